# Usual ranges, in each analyte's own unit (see clinicassist/language/data/analytes.yaml). Model-written.
# The first rule that fits wins. A rule is for adults who are not pregnant, unless it gives `age` ([from, below]) or
# `pregnant` (true, or `either`). With no fitting rule there is no range, and nothing is called high or low.
# A range with no `source` is an estimate. `urgent` limits, all estimates, send a typed value to a clinician today.
# `at_rest` marks what the patient can measure again at home, after a rest.
# `si` and `us` are the units shown; `article` is where the explanation is first looked for.

good_signal: 0.5  # the least quality, from 0 to 1, at which a camera scan is kept. An estimate
oldest_child: 16  # under this age a reading goes to a clinician, since the articles' figures are for adults

sources:
  vitals: "MedlinePlus Medical Encyclopedia: Vital signs"
  pressure: "MedlinePlus: High Blood Pressure; Low Blood Pressure"
  lipids: "MedlinePlus: Cholesterol Levels: What You Need to Know"
  a1c: "MedlinePlus: A1C"
  metabolic: "MedlinePlus: Metabolic Syndrome"

measures:
  systolic_bp:
    label: Blood pressure, top number
    article: blood-pressure
    at_rest: true
    urgent: [null, 180]
    urgent_in_pregnancy: 140
    rules: [{low: 90, high: 119, source: pressure}, {pregnant: true, low: 90, high: 139}]
  diastolic_bp:
    label: Blood pressure, bottom number
    article: blood-pressure
    at_rest: true
    urgent: [null, 110]
    urgent_in_pregnancy: 90
    rules: [{low: 60, high: 79, source: pressure}, {pregnant: true, low: 60, high: 89}]
  heart_rate:
    article: heart-rate
    at_rest: true
    si: bpm
    us: bpm
    rules:
      - {low: 60, high: 100, source: vitals}
      - {pregnant: true, low: 60, high: 110}
      - {age: [0, 1], low: 100, high: 160}
      - {age: [1, 3], low: 90, high: 150}
      - {age: [3, 6], low: 80, high: 140}
      - {age: [6, 12], low: 70, high: 120}
      - {age: [12, 18], low: 60, high: 100}
  respiratory_rate:
    at_rest: true
    urgent: [null, 25]
    rules:
      - {pregnant: either, low: 12, high: 20}
      - {age: [0, 1], low: 30, high: 60}
      - {age: [1, 3], low: 24, high: 40}
      - {age: [3, 6], low: 22, high: 34}
      - {age: [6, 12], low: 18, high: 30}
      - {age: [12, 18], low: 12, high: 20}
  hrv_sdnn: {article: hrv, at_rest: true, rules: []}
  oxygen_saturation: {at_rest: true, urgent: [93, null], rules: [{age: [0, 130], pregnant: either, low: 95}]}
  temperature: {at_rest: true, us: °F, urgent: [null, 39.5], rules: [{age: [0, 130], pregnant: either, low: 36, high: 37.9}]}
  bmi: {article: bmi, rules: [{low: 18.5, high: 24.9}]}
  weight: {us: lb, rules: []}
  waist: {us: in, rules: [{sex: female, high: 88, source: metabolic}, {sex: male, high: 101, source: metabolic}]}
  fasting_glucose: {article: glucose, us: mg/dL, urgent: [3.5, 16.7], rules: [{low: 3.9, high: 5.5}]}
  glucose: {article: glucose, us: mg/dL, urgent: [3.5, 16.7], when: when not fasting, rules: [{low: 3.9, high: 7.7}]}
  hba1c: {rules: [{high: 5.6, source: a1c}]}
  total_cholesterol: {article: cholesterol, us: mg/dL, rules: [{age: [2, 20], high: 4.37, source: lipids}, {high: 5.15, source: lipids}]}
  ldl: {article: ldl, us: mg/dL, rules: [{age: [2, 20], high: 2.82, source: lipids}, {high: 2.57, source: lipids}]}
  non_hdl: {us: mg/dL, rules: [{age: [2, 20], high: 3.08, source: lipids}, {high: 3.34, source: lipids}]}
  hdl:
    us: mg/dL
    rules: [{age: [2, 20], low: 1.17, source: lipids}, {sex: female, low: 1.29, source: lipids}, {sex: male, low: 1.03, source: lipids}]
  triglycerides: {us: mg/dL, rules: [{high: 1.69, source: lipids}]}
  hemoglobin:
    si: g/L
    urgent: [8, null]
    rules: [{pregnant: true, low: 11, high: 15}, {sex: female, low: 12, high: 15.5}, {sex: male, low: 13.5, high: 17.5}, {age: [1, 12], low: 11, high: 14.5}]
  hematocrit: {rules: [{sex: female, low: 36, high: 46}, {sex: male, low: 41, high: 53}]}
  mcv: {rules: [{low: 80, high: 100}]}
  wbc: {urgent: [2, 25], rules: [{low: 4, high: 11}, {pregnant: true, low: 6, high: 16}]}
  neutrophils: {urgent: [1, null], rules: [{low: 1.8, high: 7.5}]}
  lymphocytes: {rules: [{low: 1, high: 4}]}
  platelets: {urgent: [50, null], rules: [{age: [1, 130], pregnant: either, low: 150, high: 400}]}
  ferritin: {rules: [{sex: female, low: 30, high: 200}, {sex: male, low: 30, high: 300}]}
  vitamin_b12: {rules: [{low: 200, high: 900}]}
  folate: {rules: [{low: 4}]}
  vitamin_d: {us: ng/mL, rules: [{age: [1, 130], pregnant: either, low: 50, high: 125}]}
  sodium: {urgent: [128, 152], rules: [{age: [1, 130], low: 135, high: 145}]}
  potassium: {urgent: [3, 5.8], rules: [{age: [1, 130], low: 3.5, high: 5.1}]}
  calcium: {us: mg/dL, urgent: [1.9, 3], rules: [{low: 2.15, high: 2.55}]}
  magnesium: {us: mg/dL, rules: [{low: 0.7, high: 1}]}
  creatinine: {si: umol/L, rules: [{sex: female, low: 0.6, high: 1.1}, {sex: male, low: 0.7, high: 1.3}, {pregnant: true, low: 0.4, high: 0.8}]}
  egfr: {label: Kidney filtering (eGFR), urgent: [29, null], rules: [{low: 60}]}
  urea: {rules: [{low: 2.5, high: 7.8}]}
  bun: {rules: [{low: 7, high: 20}]}
  urine_acr: {us: mg/g, rules: [{high: 3}]}
  urate: {us: mg/dL, rules: [{sex: female, high: 360}, {sex: male, high: 420}]}
  alt: {label: Liver enzyme (ALT), urgent: [null, 300], rules: [{high: 40}]}
  ast: {label: Liver enzyme (AST), urgent: [null, 300], rules: [{high: 40}]}
  alp: {label: Liver and bone enzyme (ALP), rules: [{low: 30, high: 130}]}
  ggt: {label: Liver enzyme (GGT), rules: [{high: 60}]}
  bilirubin: {si: umol/L, urgent: [null, 3], rules: [{high: 1.2}]}
  albumin: {si: g/L, rules: [{low: 3.5, high: 5}]}
  tsh: {label: Thyroid signal (TSH), rules: [{low: 0.4, high: 4}]}
  free_t4: {us: ng/dL, rules: [{low: 10, high: 23}]}
  crp: {urgent: [null, 100], rules: [{high: 5}]}
