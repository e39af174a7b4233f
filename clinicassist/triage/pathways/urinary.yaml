# Model-written and not clinician-reviewed. Thresholds are estimates. Format: docs/triage.md.
id: urinary
title: Urinary problems
sources:
  - https://medlineplus.gov/urinarytractinfections.html
  - https://medlineplus.gov/kidneystones.html
complaints: [painful_urination, urinary_frequency, urinary_urgency, blood_in_urine, cloudy_urine,
  flank_pain, urinary_retention, difficulty_urinating, urinary_incontinence, nocturia, reduced_urine,
  urinary_tract_infection, dark_urine, bedwetting]
related: [painful_urination, urinary_frequency, blood_in_urine, fever, flank_pain, lower_abdominal_pain]

emergency:
  retention:
    ask: Cannot pass urine at all
    when: urinary_retention
  urosepsis:
    ask: Pain in the side or back with a fever, and vomiting or violent shivering
    when:
      - flank_pain
      - fever
      - {any: [vomiting, rigors, pregnant, kidney_stones, heart_rate >= 120, systolic_bp < 100,
        respiratory_rate >= 24, hypotension, confusion, very_unwell]}
    source: https://medlineplus.gov/sepsis.html
  colic:
    because: Severe pain in the side can be a kidney stone or a leaking artery
    when:
      any:
        - flank_pain:severe
        - [pain:severe, pain_radiating_to_groin]
        - [pain_radiating_to_groin, vomiting]
        - [flank_pain, pain_radiating_to_groin, {any: [vomiting, nausea, flank_pain:sudden, duration < 1]}]
        - [flank_pain, pain_radiating_to_groin, {unless: {any: [flank_pain:mild, duration > 2]}}]
    source: https://medlineplus.gov/kidneystones.html
  muscle_breakdown:
    because: Dark urine with severe muscle pain
    when: [dark_urine, muscle_pain:severe]

urgent:
  infection:
    because: Signs of a urine infection, which may need antibiotics
    when:
      - {any: [painful_urination, cloudy_urine, acute urinary_tract_infection]}
      - {unless: duration > 28}
  kidney:
    ask: Pain in the side or back, or a fever
    when: {any: [flank_pain, fever]}
  blood:
    ask: Blood in the urine
    when: blood_in_urine
  overflow:
    ask: Newly wetting the bed, or a swollen lower tummy
    when: [difficulty_urinating, age >= 18, {any: [bedwetting, bloating]}]
  little_urine:
    because: Passing much less urine than usual
    when: reduced_urine
