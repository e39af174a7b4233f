# Codes for exported measurements. Model-written, and not checked against a release of LOINC or UCUM.

# The LOINC code of a result that came without one. A mass and an amount of substance have different codes, so
# those tests list one for each unit. Troponin and D-dimer have none, since their names do not say which assay.
loinc:
  temperature: 8310-5
  heart_rate: 8867-4
  respiratory_rate: 9279-1
  systolic_bp: 8480-6
  diastolic_bp: 8462-4
  oxygen_saturation: 59408-5
  weight: 29463-7
  height: 8302-2
  bmi: 39156-5
  waist: 8280-0
  hrv_sdnn: 80404-7
  lvef: 10230-1
  qtc: 8636-3
  hemoglobin: {g/dL: 718-7, g/L: 718-7, mmol/L: 59260-0}
  hematocrit: 20570-8
  rbc: 789-8
  mcv: 787-2
  mch: 785-6
  wbc: 6690-2
  neutrophils: 751-8
  lymphocytes: 731-0
  eosinophils: 711-2
  platelets: 777-3
  cd4: 24467-3
  sodium: 2951-2
  potassium: 2823-3
  chloride: 2075-0
  bicarbonate: 1963-8
  anion_gap: 33037-3
  calcium: {mg/dL: 17861-6, mmol/L: 2000-8, mEq/L: 2000-8}
  ionized_calcium: {mg/dL: 17863-2, mmol/L: 1995-0}
  magnesium: {mg/dL: 19123-9, mmol/L: 2601-3, mEq/L: 2601-3}
  phosphate: {mg/dL: 2777-1, mmol/L: 14879-1}
  urea: {mg/dL: 3091-6, mmol/L: 22664-7}
  bun: {mg/dL: 3094-0, mmol/L: 14937-7}
  creatinine: {mg/dL: 2160-0, umol/L: 14682-9}
  egfr: 69405-9
  creatinine_clearance: 2164-2
  urine_acr: {mg/g: 9318-7, mg/mmol: 32294-1}
  urate: {mg/dL: 3084-1, umol/L: 14933-6, mmol/L: 14933-6}
  alt: 1742-6
  ast: 1920-8
  alp: 6768-6
  ggt: 2324-2
  bilirubin: {mg/dL: 1975-2, umol/L: 14631-6}
  direct_bilirubin: {mg/dL: 1968-7, umol/L: 14629-0}
  albumin: 1751-7
  total_protein: 2885-2
  ldh: 2532-0
  lipase: 3040-3
  amylase: 1798-8
  creatine_kinase: 2157-6
  glucose: {mg/dL: 2345-7, mmol/L: 14749-6}
  fasting_glucose: {mg/dL: 1558-6, mmol/L: 14771-0}
  hba1c: {"%": 4548-4, mmol/mol: 59261-8}
  ketones: {mmol/L: 6873-4}
  total_cholesterol: {mg/dL: 2093-3, mmol/L: 14647-2}
  ldl: {mg/dL: 2089-1, mmol/L: 22748-8}
  hdl: {mg/dL: 2085-9, mmol/L: 14646-4}
  non_hdl: {mg/dL: 43396-1, mmol/L: 70204-3}
  triglycerides: {mg/dL: 2571-8, mmol/L: 14927-8}
  tsh: 3016-3
  free_t4: {ng/dL: 3024-7, pmol/L: 14920-3}
  free_t3: {ng/L: 3051-0, pmol/L: 14928-6}
  hcg: 19080-1
  psa: 2857-1
  ferritin: 2276-4
  iron: {ug/dL: 2498-4, umol/L: 14798-3}
  transferrin_saturation: 2502-3
  vitamin_b12: {ng/L: 2132-9, pmol/L: 14685-2}
  folate: {ug/L: 2284-8, nmol/L: 14732-2}
  vitamin_d: {ug/L: 62292-8, nmol/L: 68438-1}
  inr: 6301-6
  prothrombin_time: 5902-2
  aptt: 14979-9
  fibrinogen: 3255-7
  bnp: 30934-4
  nt_probnp: 33762-6
  crp: 1988-5
  esr: 30341-2
  lactate: {mmol/L: 2524-7, mg/dL: 14118-4}
  blood_ph: 11558-4
  pco2: 11557-6
  lithium: 14334-7

# UCUM's spelling of a unit, where it is not ours.
ucum:
  °C: Cel
  °F: "[degF]"
  mmHg: mm[Hg]
  lb: "[lb_av]"
  st: "[stone_av]"
  oz: "[oz_av]"
  in: "[in_i]"
  msec: ms
  10^9/L: 10*9/L
  10^12/L: 10*12/L
  mEq/L: meq/L
  mL/min/1.73m2: mL/min/{1.73_m2}
  mIU/L: m[IU]/L
  mIU/mL: m[IU]/mL
  ratio: "{INR}"
  pH: "[pH]"
