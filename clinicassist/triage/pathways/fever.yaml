# Model-written and not clinician-reviewed. Thresholds are estimates. Format: docs/triage.md.
id: fever
title: Fever
sources:
  - https://medlineplus.gov/fever.html
  - https://medlineplus.gov/sepsis.html
  - https://medlineplus.gov/meningitis.html
complaints: [rigors, high_fever, night_sweats]
minor: [fever, chills]
expected: [headache, muscle_pain, sweating, loss_of_appetite, runny_nose, cough, warmth, high_fever]
related: [cough, sore_throat, ear_pain, painful_urination, rash, vomiting, diarrhoea]
home_care_days: 4
advice:
  - Rest and drink plenty. Do not wrap up too warmly.
  - A pharmacist can suggest a medicine if the fever is uncomfortable. Do not give aspirin to children.
questions:
  temperature:
    text: What is the temperature, if it has been measured?
    why: How high a fever is can change the advice.
    when: fever
    measure: temperature

emergency:
  meningitis:
    ask: A fever with a stiff neck, or with pain from bright light
    when: [fever, {any: [neck_stiffness, photophobia]}]
    source: https://medlineplus.gov/meningitis.html
  non_blanching:
    ask: A fever with a rash that does not fade when pressed with a glass
    when: [fever, non_blanching_rash]
    source: https://medlineplus.gov/meningitis.html
  young_baby:
    because: A fever in a baby under 3 months
    when: [fever, age < 0.25]
  kawasaki:
    because: Five days of fever in a child, with red eyes and a rash
    when:
      - age < 8
      - fever
      - duration >= 5
      - {at_least: 2, of: [red_eye, rash, hand_swelling, strawberry_tongue, peeling_skin]}
  toxic:
    because: A fever with a rash and signs of shock
    when:
      any:
        - [fever, rash, {any: [hypotension, near_fainting, confusion, systolic_bp < 100]},
          {unless: age < 12}]
        - [high_fever, rash, dizziness, {any: [vomiting, diarrhoea]}]
  rigid:
    because: A fever with rigid muscles or agitation can be a reaction to a medicine or a thyroid storm
    when:
      - fever
      - agitation
      - {any: [tremor, twitching, stiffness, tachycardia, hyperthyroidism]}
  bone_infection:
    because: A fever with a limb that cannot be used
    when: [fever, cannot_bear_weight, {unless: injury}]
    source: https://medlineplus.gov/infectiousarthritis.html

urgent:
  fluids:
    ask: Drinking very little, or passing much less urine than usual
    when: {any: [dehydration, reduced_urine, not_drinking]}
  travel:
    ask: Travel abroad in the last few months
    when: [fever, past recent_travel]
    source: https://medlineplus.gov/travelershealth.html
  baby:
    because: A high fever in a baby under 6 months, or any fever in an older person
    when: [fever, {any: [age < 0.5, age >= 70]}]
  lasting:
    because: A fever for 5 days or more
    when: [fever, duration >= 5, {unless: {any: [duration > 28, cough, runny_nose]}}]
  prolonged:
    because: A measured fever that has gone on for weeks
    when: [temperature >= 38, duration >= 14]
  heart_valve:
    because: A fever that keeps on, in someone with a heart murmur or a valve that is faulty or replaced
    when: [fever, {any: [heart_murmur, valve_disease, past valve_replacement]}, {unless: {any: [duration < 5, age < 16]}}]
  rigors:
    ask: Violent shivering that cannot be stopped
    when: rigors

routine:
  high:
    because: A high fever should be discussed with a clinician
    when:
      any:
        - temperature >= 39.4
        - [{any: [temperature >= 39, high_fever]}, {unless: {any: [playing_normally, drinking_normally]}}]
