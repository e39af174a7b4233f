# What each input is, and the clinical words for it. Model-written; no clinician has reviewed it.
# A stored explanation replays under the version that it was made with, so change this table by adding
# the next numbered file. Values are in the unit shown.
#
#   direction   1: risk must not fall as it rises; -1: risk must not rise; 0: not known
#   levels      [up to but not including, words, +1 adverse / 0 neutral / -1 favourable]
#   change      the largest change thought realistic: `by` in the unit, `share` of the value, or `to`;
#               nobody is pushed under `not_below`. Estimates
#   fresh_days  how long a value in the record is used for prefilling. Estimates
inputs:
  age: {label: Age, plain: your age, unit: years, direction: 1, bounds: [0, 120], decimals: 0,
        levels: [[35, under 35, -1], [45, 35 to 44, 0], [null, 45 or over, 1]]}
  sex: {label: Sex, plain: your sex, direction: 0, categories: [female, male]}
  family_history: {label: Family history of diabetes, plain: diabetes in your family, direction: 1,
                   categories: ["no", "yes"], test: Family history,
                   levels: [[1, none, -1], [null, a close relative has it, 1]]}
  bmi: {label: BMI, plain: your weight for your height, unit: kg/m2, analyte: bmi, direction: 1, log: true,
        test: Height and weight, change: {share: -0.1, not_below: 22}, fresh_days: 365, step: weight,
        levels: [[18.5, underweight, -1], [25, healthy range, -1], [30, overweight, 1], [null, obesity, 1]]}
  waist: {label: Waist, plain: your waist size, unit: cm, conventional: in, analyte: waist, direction: 1, decimals: 0,
          test: Waist size, change: {by: -8, not_below: 75}, fresh_days: 365, step: weight,
          levels: [[94, not raised, -1], [null, raised, 1]], female_levels: [[80, not raised, -1], [null, raised, 1]]}
  sbp: {label: Systolic pressure, plain: your blood pressure, unit: mmHg, analyte: systolic_bp, direction: 1, decimals: 0,
        test: Blood pressure, change: {by: -10, not_below: 115}, fresh_days: 365, step: activity,
        levels: [[120, normal, -1], [140, above ideal, 0], [null, high, 1]]}
  dbp: {label: Diastolic pressure, plain: your blood pressure, unit: mmHg, analyte: diastolic_bp, direction: 1, decimals: 0,
        test: Blood pressure, change: {by: -6, not_below: 75}, fresh_days: 365, step: activity,
        levels: [[80, normal, -1], [90, above ideal, 0], [null, high, 1]]}
  hypertension: {label: Known high blood pressure, plain: having high blood pressure, direction: 1,
                 categories: ["no", "yes"], test: History of high blood pressure,
                 levels: [[1, never diagnosed, -1], [null, diagnosed, 1]]}
  fbg: {label: Fasting glucose, plain: your blood sugar before breakfast, unit: mmol/L, conventional: mg/dL,
        analyte: fasting_glucose, direction: 1, blood: true, test: Fasting glucose, change: {by: -0.4, not_below: 5.0}, fresh_days: 365,
        step: programme, levels: [[5.55, normal, -1], [7.0, prediabetes range, 1], [null, diabetes range, 1]]}
  hba1c: {label: HbA1c, plain: your average blood sugar (HbA1c), unit: "%", analyte: hba1c, direction: 1, blood: true,
          test: HbA1c, change: {by: -0.3, not_below: 5.3}, fresh_days: 365, step: programme,
          levels: [[5.7, normal, -1], [6.5, prediabetes range, 1], [null, diabetes range, 1]]}
  tg: {label: Triglycerides, plain: a fat in your blood (triglycerides), unit: mmol/L, conventional: mg/dL,
       analyte: triglycerides, direction: 1, log: true, blood: true, test: Lipid profile, change: {share: -0.25, not_below: 1.0},
       fresh_days: 730, step: diet, levels: [[1.7, normal, -1], [null, raised, 1]]}
  hdl: {label: HDL cholesterol, plain: your "good" cholesterol (HDL), unit: mmol/L, conventional: mg/dL, analyte: hdl,
        direction: -1, log: true, blood: true, decimals: 2, test: Lipid profile, change: {share: 0.1}, fresh_days: 730,
        step: activity, levels: [[1.03, low, 1], [null, good, -1]], female_levels: [[1.29, low, 1], [null, good, -1]]}
  ldl: {label: LDL cholesterol, plain: your "bad" cholesterol (LDL), unit: mmol/L, conventional: mg/dL, analyte: ldl,
        direction: 1, blood: true, test: Lipid profile, change: {share: -0.15, not_below: 2.5}, fresh_days: 730, step: diet,
        levels: [[3.4, not raised, -1], [null, raised, 1]]}
  alt: {label: ALT, plain: a liver test (ALT), unit: U/L, analyte: alt, direction: 1, log: true, blood: true, decimals: 0,
        test: Liver tests, change: {share: -0.25, not_below: 20}, fresh_days: 730, step: weight,
        levels: [[25, normal, -1], [41, high normal, 0], [null, raised, 1]]}
  ast: {label: AST, plain: a liver test (AST), unit: U/L, analyte: ast, direction: 1, log: true, blood: true, decimals: 0,
        test: Liver tests, change: {share: -0.15, not_below: 20}, fresh_days: 730, levels: [[41, normal, -1], [null, raised, 1]]}
  creatinine: {label: Creatinine, plain: a kidney test (creatinine), unit: umol/L, conventional: mg/dL, analyte: creatinine,
               direction: 0, log: true, blood: true, decimals: 0, test: Kidney function, fresh_days: 730}
  uric_acid: {label: Uric acid, plain: uric acid in your blood, unit: umol/L, conventional: mg/dL, analyte: urate,
              direction: 1, blood: true, decimals: 0, test: Uric acid, fresh_days: 730,
              levels: [[360, normal, -1], [420, high normal, 0], [null, raised, 1]]}
  smoking: {label: Smoking, plain: smoking, direction: 1, categories: [never, former, current], test: Smoking history,
            change: {to: 1}, step: smoking, levels: [[1, never smoked, -1], [2, used to smoke, 0], [null, smokes, 1]]}
  exercise: {label: Regular exercise, plain: how active you are, direction: -1, categories: ["no", "yes"],
             test: Exercise habits, change: {to: 1}, step: activity,
             levels: [[1, no regular exercise, 1], [null, exercises regularly, -1]]}

# At or above these, there is a referral and no score.
diabetes_from: {fbg: 7.0, hba1c: 6.5}
urgent_from: {fbg: 11.1, hba1c: 10}  # the referral cannot wait for a routine appointment
prediabetes_from: {fbg: 5.55, hba1c: 5.7}  # 5.55 mmol/L is 100 mg/dL
thresholds_source: "MedlinePlus, Prediabetes. The other levels are usual reference ranges, and are estimates."

adult_from: 18
bmi: {healthy: 18.5, overweight: 25, obesity: 30}  # where each begins

# Readings that are unlikely to be right together. Any one entry of `when` is enough. Estimates.
disagreements:
  - words: "Fasting glucose and HbA1c disagree. Repeat them: a meal, or anaemia, can mislead."
    when: [{at_least: {fbg: 6.1}, under: {hba1c: 5.0}}, {at_least: {hba1c: 6.0}, under: {fbg: 4.6}}]
  - words: BMI and waist disagree. Check both, and the waist's unit.
    when: [{at_least: {bmi: 30}, under: {waist: 75}}, {over: {waist: 100}, under: {bmi: 20}}]
bmi_tolerance: 1.5  # between a given BMI and that of the height and weight

# Where "moderate" and "high" begin. Estimates: no guideline sets bands for these models.
bands: {moderate: 0.03, high: 0.10}

steps:
  test:
    action: Have a blood test for diabetes (HbA1c or fasting glucose).
    evidence: Only a blood test can tell whether you have diabetes now.
    source: MedlinePlus, Diabetes Type 2
  weight:
    action: Aim to lose about 5 kg, or 7% of your weight, slowly.
    evidence: In a large trial of people at high risk, each kilogram lost went with a 16% lower risk of diabetes.
    source: Diabetes Prevention Program; Hamman and others, Diabetes Care 2006;29:2102
  activity:
    action: Build up to 150 minutes of brisk walking, or the like, each week.
    evidence: In the same programme, people who reached the activity goal but not the weight goal had 44% less diabetes.
    source: Diabetes Prevention Program; Hamman and others, Diabetes Care 2006;29:2102
  diet:
    action: Ask the clinic for help with eating well.
    evidence: In a six-year trial of people with raised blood sugar, advice on diet cut the risk of diabetes by 31%.
    source: Da Qing study, as tabulated in PubMed Central PMC5653262
  programme:
    action: Ask the clinic about a diabetes prevention programme.
    evidence: In trials of people with raised blood sugar, support with food, activity and weight cut the risk by 58%.
    source: Diabetes Prevention Program, as reported by Hamman and others, Diabetes Care 2006;29:2102
  smoking:
    action: Ask the clinic for help to stop smoking.
    evidence: Smokers develop diabetes more often in this model's cohort. That is an association, not a trial result.
    source: The model's own cohort
