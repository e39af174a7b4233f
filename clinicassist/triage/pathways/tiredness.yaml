# Model-written and not clinician-reviewed. Thresholds are estimates. Format: docs/triage.md.
id: tiredness
title: Tiredness and weight change
sources:
  - https://medlineplus.gov/fatigue.html
complaints: [weight_change, pallor, weakness, loss_of_appetite, cold_intolerance, heat_intolerance, fatigue]
related: [weight_loss, low_mood, excessive_thirst, insomnia, night_sweats]

urgent:
  heart:
    ask: A heartbeat that races at rest, or getting out of breath with little effort
    when: [{any: [fatigue, weight_loss]}, {any: [palpitations, shortness_of_breath]}, {unless: anxiety_disorder}]
  marrow:
    because: Tiredness or pallor with easy bruising needs a blood count today
    when:
      - {any: [fatigue, pallor]}
      - {any: [easy_bruising, non_blanching_rash, bleeding_gums]}
    source: https://medlineplus.gov/cancer.html
