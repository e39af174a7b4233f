# Vital signs and laboratory tests. Model-written, and not yet reviewed by a clinician.
#
#   names      how people write it, in any letter case
#   symbols    short forms that count in running text only in exactly this case
#   unit       the unit that every value is converted to
#   units      other units: a factor to multiply by, or [factor, offset]
#   plausible  bounds outside which a value is a mistake, in `unit` (estimates)
#   bare       which unit a number written without one is in. By default every unit is tried against
#              `plausible`. Where more than one fits, the unit stays unknown.
#   loinc      the codes that mean it, from memory and not checked against a LOINC release
#   forms      tests that share its limits but keep their own name, each with a pattern for its words and codes
#   meter      what a home meter's words stand for, in `unit`
#
# When a value needs a clinician is in limits.yaml.

# Spellings of one unit. Letter case, spaces, brackets, µ, "per", "x10^9" or "10*9" and a remark such
# as "{creat}" or "(calc)" need no entry.
spellings:
  10^9/L: [K/uL, K/mm3, K/cumm, K, 10^3/uL, 10^3/mm3, thou/uL, thousand/uL, 1000/uL, /nL, bil/L, giga/L, Gpt/L]
  10^12/L: [M/uL, 10^6/uL, 10^6/mm3, million/uL, mil/uL, /pL, Tpt/L]
  /uL: [/mm3, /cumm, cells/uL, cells/mm3, per microliter, per microlitre]
  /min: [bpm, beats/min, beats per minute, breaths/min, breaths per minute, per minute, a minute, br/min]
  "%": [percent, per cent, pct, "% of total Hgb", "% of total Hb"]
  L/L: ["1", ratio]
  °C: [C, Cel, celsius, centigrade, deg C, degrees C, degrees celsius, degrees centigrade]
  °F: [F, degF, fahrenheit, deg F, degrees F, degrees fahrenheit]
  U/L: [IU/L, units/L]
  mIU/L: [uIU/mL, mU/L, uU/mL]
  ug/L: [ng/mL, ng/mL FEU, ug/L FEU]
  ng/L: [pg/mL]
  mg/L: [ug/mL, ug/mL FEU, mg/L FEU]
  mmol/L: [mmol]
  g/dL: [gm/dL, g%]
  mg/dL: [mg%]
  mL/min/1.73m2: [mL/min/1.73, mL/min/1.73 sq m]
  kg: [kgs, kilo, kilos, kilogram, kilograms]
  lb: [lbs, pound, pounds, "[lb_av]"]
  st: [stone, stones]
  oz: [ounce, ounces, "[oz_av]"]
  g: [gram, grams]
  cm: [cms, centimetres, centimeters]
  m: [metre, metres, meter, meters]
  in: [inch, inches, "[in_i]"]
  s: [sec, secs, seconds]
  mm/h: [mm/hr, mm/hour]
  ratio: [INR, "1"]

analytes:
  # Vital signs and body measures
  temperature: {label: Temperature, names: [temp, temps, temperatures, body temperature, fever, fevers, febrile, pyrexia, tmax, thermometer], symbols: [T], loinc: [8310-5, 8331-1, 8332-9, 8328-7, 8333-7, 76011-6, 75539-7], unit: °C, units: {°F: [0.5555555556, -17.7777777778]}, plausible: [25, 45]}
  heart_rate: {label: Heart rate, names: [pulse, pulse rate, heartrate, heartbeat, heart beat, hr, tachycardic, tachycardia, bradycardic, bradycardia], symbols: [P], loinc: [8867-4, 8889-8, 40443-4], unit: /min, plausible: [15, 320]}
  respiratory_rate: {label: Breathing rate, names: [respiratory rate, breathing rate, resp rate, respirations, respiration rate, resps, resp, rr], symbols: [R], loinc: [9279-1], unit: /min, plausible: [3, 110]}
  systolic_bp: {label: Systolic blood pressure, names: [systolic, systolic bp, sbp, top number], loinc: [8480-6], unit: mmHg, plausible: [40, 320]}
  diastolic_bp: {label: Diastolic blood pressure, names: [diastolic, diastolic bp, dbp, bottom number], loinc: [8462-4], unit: mmHg, plausible: [15, 220]}
  oxygen_saturation: {label: Oxygen saturation, names: [spo2, sp02, sao2, o2, o2 sat, o2 sats, o2 saturation, oxygen, oxygen sat, oxygen sats, sats, saturation, saturations, saturating, satting, pulse ox, pulse oximetry, oximeter], symbols: [Sat, sat], loinc: [59408-5, 2708-6, 2710-2], unit: "%", plausible: [40, 100]}
  weight: {label: Weight, names: [body weight, weigh, weighs, weighed, weighing, wt], loinc: [29463-7, 3141-9], unit: kg, units: {lb: 0.45359237, st: 6.35029318, oz: 0.028349523, g: 0.001}, plausible: [0.3, 450], bare: {kg: [0.3, 250], lb: [3, 900]}}
  height: {label: Height, names: [body height, ht], loinc: [8302-2], unit: cm, units: {m: 100, in: 2.54}, plausible: [25, 250]}
  bmi: {label: Body mass index, names: [], loinc: [39156-5], unit: kg/m2, plausible: [8, 120]}
  waist: {label: Waist circumference, names: [], loinc: [8280-0], unit: cm, units: {in: 2.54}, plausible: [30, 250]}
  hrv_sdnn: {label: Heart rate variability, names: [hrv, sdnn], loinc: [80404-7], unit: ms, plausible: [1, 500]}
  peak_flow: {label: Peak flow, names: [pefr, pef, peak expiratory flow], unit: L/min, plausible: [30, 900]}
  lvef: {label: Left ventricular ejection fraction, names: [ejection fraction, lv ejection fraction], symbols: [EF], loinc: [10230-1], unit: "%", plausible: [5, 90]}
  qtc: {label: Corrected QT interval, names: [qtc interval, qtcf, qtcb, corrected qt], loinc: [8636-3], unit: ms, units: {msec: 1, s: 1000}, plausible: [200, 800]}

  # Blood count
  hemoglobin: {label: Haemoglobin, names: [hb, hgb], loinc: [718-7, 59260-0, 30313-1, 30350-3, 20509-6, 55782-7], unit: g/dL, units: {g/L: 0.1, mmol/L: 1.611}, plausible: [1.5, 26], bare: {g/dL: [1.5, 24], g/L: [25, 260]}}
  hematocrit: {label: Haematocrit, names: [hct, packed cell volume], loinc: [4544-3, 20570-8, 31100-1, 4545-0, 48703-3], unit: "%", units: {L/L: 100}, plausible: [5, 80]}
  rbc: {label: Red cell count, names: [red blood cells, red blood cell count, erythrocytes], loinc: [789-8], unit: 10^12/L, plausible: [0.5, 10]}
  mcv: {label: Mean cell volume, names: [mean corpuscular volume], loinc: [787-2], unit: fL, plausible: [40, 160]}
  mch: {label: Mean cell haemoglobin, names: [mean corpuscular hemoglobin], loinc: [785-6], unit: pg, plausible: [10, 60]}
  wbc: {label: White cell count, names: [wcc, white count, white cells, white blood cells, white blood cell count, white blood count, leukocytes, leucocytes, leukocyte count], loinc: [6690-2, 26464-8, 804-5], unit: 10^9/L, units: {/uL: 0.001}, plausible: [0.01, 900], bare: {10^9/L: [0.01, 500], /uL: [100, 900000]}}
  neutrophils: {label: Neutrophil count, names: [anc, neuts, neutrophil, absolute neutrophil count, absolute neutrophils, neut, granulocyte count, absolute granulocyte count], loinc: [751-8, 26499-4, 753-4], unit: 10^9/L, units: {/uL: 0.001}, plausible: [0, 200], bare: {10^9/L: [0, 25], /uL: [101, 200000]}}
  lymphocytes: {label: Lymphocyte count, names: [absolute lymphocyte count, lymphs, lymph], symbols: [ALC], loinc: [731-0], unit: 10^9/L, units: {/uL: 0.001}, plausible: [0, 800], bare: {10^9/L: [0, 8], /uL: [300, 800000]}}
  eosinophils: {label: Eosinophil count, names: [absolute eosinophil count], loinc: [711-2], unit: 10^9/L, units: {/uL: 0.001}, plausible: [0, 100], bare: {10^9/L: [0, 0.9], /uL: [100, 100000]}}
  platelets: {label: Platelet count, names: [platelet, plt, plts, thrombocytes], loinc: [777-3, 26515-7, 778-1, 49497-1], unit: 10^9/L, units: {/uL: 0.001}, plausible: [1, 3000], bare: {10^9/L: [1, 1999], /uL: [2000, 3000000]}}
  cd4: {label: CD4 count, names: [cd4 cell count], loinc: [24467-3], unit: /uL, units: {10^9/L: 1000}, plausible: [0, 5000], bare: {/uL: [5, 5000]}}

  # Chemistry and kidneys
  sodium: {label: Sodium, names: [], symbols: [Na, NA], loinc: [2951-2, 2947-0, 39791-9, 32717-1, 39792-7, 77139-4], unit: mmol/L, units: {mEq/L: 1}, plausible: [90, 200]}
  potassium: {label: Potassium, names: [], symbols: [K], loinc: [2823-3, 6298-4, 39789-3, 32713-0, 39790-1, 75940-7, 77142-8], unit: mmol/L, units: {mEq/L: 1}, plausible: [1, 12]}
  chloride: {label: Chloride, names: [], symbols: [Cl], loinc: [2075-0, 2069-3], unit: mmol/L, units: {mEq/L: 1}, plausible: [50, 160]}
  bicarbonate: {label: Bicarbonate, names: [bicarb, hco3, total co2, co2], loinc: [1963-8, 2028-9, 1959-6, 1960-4, 14627-4, 20565-8], unit: mmol/L, units: {mEq/L: 1}, plausible: [1, 70]}
  anion_gap: {label: Anion gap, names: [], loinc: [33037-3], unit: mmol/L, units: {mEq/L: 1}, plausible: [0, 60]}
  calcium: {label: Calcium, names: [corrected calcium, adjusted calcium], symbols: [Ca], forms: {Adjusted calcium: '\b(adj|corr(ected|\b))|29265-6|46099-8|18281-6'}, loinc: [17861-6, 2000-8, 49765-1, 1996-8, 29265-6, 46099-8, 18281-6], unit: mmol/L, units: {mg/dL: 0.2495, mEq/L: 0.5}, plausible: [0.7, 6], bare: {mmol/L: [0.7, 5], mg/dL: [4, 24]}}
  ionized_calcium: {label: Ionised calcium, names: [free calcium, calcium ionized, ica], loinc: [1994-3, 1995-0, 17864-0, 17863-2, 12180-6, 34581-9, 38230-9], unit: mmol/L, units: {mg/dL: 0.2495}, plausible: [0.3, 3]}
  magnesium: {label: Magnesium, names: [], symbols: [Mg], loinc: [19123-9, 2601-3, 21377-7, 2597-3], unit: mmol/L, units: {mg/dL: 0.4114, mEq/L: 0.5}, plausible: [0.1, 6]}
  phosphate: {label: Phosphate, names: [phosphorus, phos], loinc: [2777-1, 14879-1, 24519-1], unit: mmol/L, units: {mg/dL: 0.3229}, plausible: [0.05, 8]}
  urea: {label: Urea, names: [], loinc: [22664-7, 3091-6], unit: mmol/L, units: {mg/dL: 0.1665}, plausible: [0.3, 120]}
  bun: {label: Blood urea nitrogen, names: [urea nitrogen], loinc: [3094-0, 6299-2, 14937-7], unit: mg/dL, units: {mmol/L: 2.801}, plausible: [1, 340], bare: {mg/dL: [1, 340]}}
  creatinine: {label: Creatinine, names: [creat, scr], symbols: [Cr], loinc: [2160-0, 14682-9, 38483-4, 59826-8], unit: mg/dL, units: {umol/L: 0.011312}, plausible: [0.1, 35], bare: {mg/dL: [0.1, 20], umol/L: [15, 3000]}}
  egfr: {label: Estimated glomerular filtration rate, names: [gfr, estimated gfr, glomerular filtration rate], symbols: [eGFR, egfr, Egfr, eGfr], not_when_written: [EGFR], loinc: [33914-3, 62238-1, 98979-8, 48642-3, 48643-1, 69405-9], unit: mL/min/1.73m2, units: {mL/min: 1}, plausible: [1, 250]}
  creatinine_clearance: {label: Creatinine clearance, names: [crcl, clcr, cr clearance, cockcroft gault], loinc: [2164-2, 35591-7], unit: mL/min, units: {mL/s: 60}, plausible: [1, 300], bare: {mL/min: [4, 300]}}
  urine_acr: {label: Urine albumin to creatinine ratio, names: [acr, uacr, albumin creatinine ratio], loinc: [9318-7, 14959-1, 32294-1], unit: mg/mmol, units: {mg/g: 0.113}, plausible: [0, 3000]}
  urate: {label: Urate, names: [uric acid], loinc: [3084-1, 14933-6], unit: umol/L, units: {mg/dL: 59.48, mmol/L: 1000}, plausible: [30, 1800], bare: {umol/L: [30, 1800], mg/dL: [1.5, 29], mmol/L: [0.05, 1.2]}}

  # Liver, pancreas and muscle
  alt: {label: Alanine aminotransferase, names: [sgpt, alanine transaminase, alat, glutamic pyruvic transaminase], loinc: [1742-6, 1743-4, 1744-2], unit: U/L, units: {ukat/L: 60}, plausible: [1, 30000], bare: {U/L: [1, 30000]}}
  ast: {label: Aspartate aminotransferase, names: [sgot, aspartate transaminase, asat, aspartate amino transferase, glutamic oxaloacetic transaminase], loinc: [1920-8, 30239-8], unit: U/L, units: {ukat/L: 60}, plausible: [1, 30000], bare: {U/L: [1, 30000]}}
  alp: {label: Alkaline phosphatase, names: [alk phos, alk phosphatase], loinc: [6768-6], unit: U/L, units: {ukat/L: 60}, plausible: [3, 6000], bare: {U/L: [3, 6000]}}
  ggt: {label: Gamma-glutamyl transferase, names: [gamma gt], loinc: [2324-2], unit: U/L, units: {ukat/L: 60}, plausible: [1, 6000], bare: {U/L: [1, 6000]}}
  bilirubin: {label: Total bilirubin, names: [bili, tbili, bilirubin total, tbil], loinc: [1975-2, 14631-6, 42719-5], unit: mg/dL, units: {umol/L: 0.05848}, plausible: [0.05, 70], bare: {mg/dL: [0.05, 40], umol/L: [3, 1200]}}
  direct_bilirubin: {label: Direct bilirubin, names: [conjugated bilirubin, bilirubin direct], loinc: [1968-7, 14629-0], unit: mg/dL, units: {umol/L: 0.05848}, plausible: [0, 50]}
  albumin: {label: Albumin, names: [alb], loinc: [1751-7], unit: g/dL, units: {g/L: 0.1}, plausible: [0.8, 7]}
  total_protein: {label: Total protein, names: [], loinc: [2885-2], unit: g/dL, units: {g/L: 0.1}, plausible: [2, 16]}
  ldh: {label: Lactate dehydrogenase, names: [], loinc: [2532-0, 14804-9], unit: U/L, units: {ukat/L: 60}, plausible: [20, 30000], bare: {U/L: [20, 30000]}}
  lipase: {label: Lipase, names: [], loinc: [3040-3], unit: U/L, units: {ukat/L: 60}, plausible: [1, 50000], bare: {U/L: [1, 50000]}}
  amylase: {label: Amylase, names: [], loinc: [1798-8], unit: U/L, units: {ukat/L: 60}, plausible: [1, 20000], bare: {U/L: [1, 20000]}}
  creatine_kinase: {label: Creatine kinase, names: [cpk], symbols: [CK], loinc: [2157-6], unit: U/L, units: {ukat/L: 60}, plausible: [3, 500000], bare: {U/L: [3, 500000]}}

  # Glucose and lipids. Home meters show about 1 to 33 mmol/L or 20 to 600 mg/dL, so 20 to 34 could be either.
  glucose: {label: Glucose, names: [sugar, sugars, blood sugar, blood sugars, blood glucose, random glucose, glucometer, fingerstick, finger stick, bgl, bsl, cbg], symbols: [BG, bg], loinc: [2345-7, 2339-0, 14749-6, 15074-8, 41653-7, 2340-8, 14743-9, 32016-8, 41652-9, 41651-1, 39480-9, 39481-7, 51596-5, 74774-1], unit: mmol/L, units: {mg/dL: 0.0555556}, plausible: [0.3, 150], bare: &glucose {mmol/L: [0.5, 34], mg/dL: [20, 2700]}, meter: &meter {HI: ">33.3", LO: "<1.1"}}
  fasting_glucose: {label: Fasting glucose, names: [fpg, fbg, fbs, fasting plasma glucose, fasting blood glucose, fasting blood sugar, fasting sugar], loinc: [1558-6, 14771-0, 1556-0, 14770-2, 41604-0, 76629-5], unit: mmol/L, units: {mg/dL: 0.0555556}, plausible: [0.3, 150], bare: *glucose, meter: *meter}
  hba1c: {label: HbA1c, names: [a1c, hba1c ifcc, hba1c dcct, hba1c ngsp, hb a1c, hgba1c, hemoglobin a1c, glycated hemoglobin, glycosylated hemoglobin], loinc: [4548-4, 17856-6, 59261-8], unit: "%", units: {mmol/mol: [0.09148, 2.152]}, plausible: [3, 20], bare: {"%": [3, 20], mmol/mol: [18, 195]}}
  ketones: {label: Blood ketones, names: [ketone, beta hydroxybutyrate, bhb], loinc: [6873-4, 53061-8], unit: mmol/L, units: {mg/dL: 0.096}, plausible: [0, 20], bare: {mmol/L: [0, 10]}}
  total_cholesterol: {label: Total cholesterol, names: [cholesterol, chol, cholesterol total], loinc: [2093-3, 14647-2], unit: mmol/L, units: {mg/dL: 0.02586}, plausible: [1, 30]}
  ldl: {label: LDL cholesterol, names: [ldl c, bad cholesterol], loinc: [13457-7, 18262-6, 2089-1, 22748-8, 39469-2], unit: mmol/L, units: {mg/dL: 0.02586}, plausible: [0.1, 25], bare: {mmol/L: [0.1, 15], mg/dL: [12, 950]}}
  hdl: {label: HDL cholesterol, names: [hdl c, good cholesterol], loinc: [2085-9, 14646-4], unit: mmol/L, units: {mg/dL: 0.02586}, plausible: [0.1, 6], bare: {mmol/L: [0.1, 5], mg/dL: [5, 230]}}
  non_hdl: {label: Non-HDL cholesterol, names: [], loinc: [43396-1, 70204-3], unit: mmol/L, units: {mg/dL: 0.02586}, plausible: [0.7, 25]}
  triglycerides: {label: Triglycerides, names: [triglyceride, trigs], symbols: [TG], loinc: [2571-8, 14927-8], unit: mmol/L, units: {mg/dL: 0.01129}, plausible: [0.1, 150], bare: {mmol/L: [0.1, 40], mg/dL: [20, 13000]}}

  # Hormones, iron and vitamins
  tsh: {label: Thyroid-stimulating hormone, names: [thyrotropin], loinc: [3016-3], unit: mIU/L, plausible: [0, 1000]}
  free_t4: {label: Free T4, names: [ft4, free thyroxine], loinc: [3024-7, 14920-3], unit: pmol/L, units: {ng/dL: 12.87}, plausible: [0.5, 160], bare: {pmol/L: [4, 160], ng/dL: [0.1, 8]}}
  free_t3: {label: Free T3, names: [ft3], loinc: [3051-0, 14928-6], unit: pmol/L, units: {ng/L: 1.536}, plausible: [0.3, 60]}
  hcg: {label: hCG, names: [beta hcg, bhcg], loinc: [19080-1, 21198-7], unit: U/L, units: {mIU/mL: 1}, plausible: [0, 3000000]}
  psa: {label: Prostate-specific antigen, names: [], loinc: [2857-1], unit: ug/L, plausible: [0, 20000]}
  ferritin: {label: Ferritin, names: [], loinc: [2276-4], unit: ug/L, plausible: [0.5, 200000]}
  iron: {label: Serum iron, names: [], loinc: [2498-4, 14798-3], unit: umol/L, units: {ug/dL: 0.179}, plausible: [0.5, 300]}
  transferrin_saturation: {label: Transferrin saturation, names: [tsat, iron saturation], loinc: [2502-3], unit: "%", plausible: [1, 100]}
  vitamin_b12: {label: Vitamin B12, names: [b12, cobalamin], loinc: [2132-9, 14685-2], unit: ng/L, units: {pmol/L: 1.355}, plausible: [20, 10000]}
  folate: {label: Folate, names: [], loinc: [2284-8, 14732-2], unit: ug/L, units: {nmol/L: 0.4413}, plausible: [0.2, 100]}
  vitamin_d: {label: Vitamin D, names: [vit d, 25 oh vitamin d, 25 hydroxyvitamin d], loinc: [62292-8, 1989-3, 14635-7, 68438-1], unit: nmol/L, units: {ug/L: 2.496}, plausible: [3, 900]}

  # Clotting, heart, inflammation and blood gases
  inr: {label: INR, names: [international normalized ratio], loinc: [6301-6, 34714-6, 38875-1, 46418-0], unit: ratio, plausible: [0.5, 25]}
  prothrombin_time: {label: Prothrombin time, names: [], symbols: [PT], loinc: [5902-2], unit: s, plausible: [6, 200]}
  aptt: {label: Activated partial thromboplastin time, names: [ptt, partial thromboplastin time], loinc: [14979-9, 3173-2], unit: s, plausible: [12, 300]}
  fibrinogen: {label: Fibrinogen, names: [], loinc: [3255-7, 48664-7], unit: g/L, units: {mg/dL: 0.01}, plausible: [0.2, 15]}
  d_dimer: {label: D-dimer, names: [], loinc: [48065-7, 48067-3], unit: ug/L, units: {mg/L: 1000}, plausible: [10, 200000], bare: {ug/L: [50, 200000], mg/L: [0.01, 35]}}
  troponin: {label: Troponin, names: [trop, trop i, trop t, ctni, ctnt, troponin i, troponin t, tni, tnt, hs troponin, high sensitivity troponin], forms: {Troponin T: '(trop\w*\W*|tn)t\b|6598-7|67151-1|6597-9|48425-3', Troponin I: '(trop\w*\W*|tn)i\b|10839-9|89579-7|42757-5|49563-0'}, loinc: [10839-9, 6598-7, 89579-7, 67151-1, 42757-5, 49563-0, 6597-9, 48425-3], unit: ng/L, units: {ug/L: 1000}, plausible: [0, 500000], bare: {ng/L: [1, 500000], ug/L: [0, 50]}}
  bnp: {label: B-type natriuretic peptide, names: [], loinc: [30934-4], unit: ng/L, plausible: [1, 50000]}
  nt_probnp: {label: NT-proBNP, names: [probnp, nt pro bnp], loinc: [33762-6], unit: ng/L, plausible: [1, 200000]}
  crp: {label: C-reactive protein, names: [hs crp], loinc: [1988-5, 30522-7], unit: mg/L, units: {mg/dL: 10}, plausible: [0, 700], bare: {mg/L: [0, 700], mg/dL: [0, 50]}}
  esr: {label: Erythrocyte sedimentation rate, names: [sed rate], loinc: [4537-7, 30341-2], unit: mm/h, plausible: [0, 200]}
  lactate: {label: Lactate, names: [lactic acid], loinc: [2524-7, 32693-4, 2518-9, 2519-7, 14118-4, 59032-3], unit: mmol/L, units: {mg/dL: 0.111}, plausible: [0.1, 35], bare: {mmol/L: [0.1, 30], mg/dL: [9, 300]}}
  blood_ph: {label: Blood pH, names: [ph, venous ph, arterial ph], loinc: [2744-1, 2746-6, 11558-4, 2745-8, 2753-2], unit: pH, plausible: [6.5, 7.9]}
  pco2: {label: Carbon dioxide pressure, names: [paco2], loinc: [2019-8, 11557-6, 2020-6], unit: mmHg, units: {kPa: 7.50062}, plausible: [8, 200]}
  lithium: {label: Lithium level, names: [], loinc: [14334-7, 3719-2], unit: mmol/L, units: {mEq/L: 1}, plausible: [0, 10]}
