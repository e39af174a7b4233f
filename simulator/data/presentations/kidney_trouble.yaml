# Model-written. No clinician has reviewed it. Starting weights, times, costs and ratios without a source are estimates.
label: An adult who is swollen or passing little urine
differential: {kidney_injury: 22, heart_failure: 20, chronic_retention: 14, chronic_kidney_disease: 12, venous_insufficiency: 11, nephrotic: 9, cirrhosis: 7, nephritis: 5}
diagnoses:
  kidney_injury: {label: Acute kidney injury from medicines and fluid loss, dangerous: true, names: [acute kidney injury, AKI, acute renal failure]}
  nephrotic: {label: Nephrotic syndrome, names: [nephrotic, nephrosis]}
  chronic_retention: {label: Chronic urinary retention, dangerous: true, names: [retention]}
  chronic_kidney_disease: {label: Advanced chronic kidney disease, names: [CKD, chronic kidney disease]}
  nephritis: {label: Acute glomerulonephritis, dangerous: true, names: [glomerulonephritis, nephritic]}
  cirrhosis: {label: Cirrhosis of the liver, names: [cirrhosis]}
  venous_insufficiency: {label: Venous insufficiency}
sources:
  mcgee: "McGee S et al., JAMA 1999;281:1022 (from the abstract; the ratio is for fluid depletion, not for kidney injury itself)"
  weatherall: "Weatherall M, Harwood M, Arch Phys Med Rehabil 2002;83:1300 (from the abstract; bladders of 400 to 600 mL in healthy volunteers)"
questions:
  frothy_urine:
    ask: "Is your urine frothy? | foamy pee? | any bubbles in the toilet after you wee | have you noticed your wee looking like the head on a beer | Has your urine been foamy or sudsy? | no froth in your urine? | frothey urine | does it foam up when you pass water | tell me about any froth in the pan | is your water bubbly"
    names: "frothy urine, foamy urine, froth"
    normal: No, my wee isn't frothy.
  face_swelling:
    ask: "Has your face been swollen? | puffy eyes? | are your eyelids swollen when you wake up | any periorbital oedema | Any facial edema? | no swelling round the eyes? | face swolen at all | has anyone said you look puffy | are your hands or face puffed up | is your face bigger in the mornings"
    names: "swollen face, puffy eyes, puffiness"
    normal: No, my face hasn't been puffy.
  incomplete_emptying:
    ask: "Does your bladder still feel full after you pass urine? | incomplete emptying? | do you feel there's some left after a wee | do you have to go back again straight after | Do you feel like you can't fully void? | no feeling of not having finished? | bladder not emptyng | can you empty your bladder completely | does it feel like you never quite finish peeing | any double voiding"
    names: "incomplete emptying, emptying"
    normal: No, my bladder feels empty afterwards.
  dribbling:
    ask: "Do you dribble after passing urine? | terminal dribbling? | any drips after you've finished | does it keep trickling at the end | Any post-void dribble? | no dribbling afterwards? | any dribling | do you get a damp patch after you zip up | does it tail off in drips | tell me about any dribbling at the end of a wee"
    names: "dribbling, terminal dribbling"
    normal: No, I don't dribble afterwards.
  bedwetting:
    ask: "Have you wet the bed? | nocturnal enuresis? | do you ever wake up wet | do you leak urine in your sleep | Any bed-wetting? | no accidents in bed at night? | any bedweting | are the sheets ever damp with urine in the morning | this is common, but have you been wet overnight | do you need a pad in bed"
    names: "bedwetting, wetting the bed"
    normal: No, I haven't wet the bed.
  prostate_history:
    ask: "Have you had any prostate trouble? | BPH? | has anyone told you your prostate is enlarged | have you ever had a PSA test | Ever had a prostate exam? | no prostate problems? | any prostrate issues | has your prostate been checked | any treatment for your prostate | how is your prostate"
    names: "prostate, PSA"
    normal: No, I've never been told of any prostate trouble.
  saddle_numbness:
    ask: "Are you numb between your legs or around your bottom? | saddle anaesthesia? | can you feel the paper when you wipe | any numbness round the back passage | Any saddle anesthesia? | no numbness down below? | any sadle numbness | has the feeling changed in your private parts | any tingling in the area you sit on | perineal sensation normal?"
    names: "saddle numbness, saddle anaesthesia"
    normal: No, the feeling down there is normal.
  recent_contrast:
    ask: "Have you had a scan with dye recently? | recent contrast? | any CT with an injection lately | have you had an angiogram in the last few weeks | Any contrast dye for a CAT scan? | no scans with contrast? | any contrst recently | were you injected with anything for an X-ray | when did you last have contrast | any iodine dye lately"
    names: "contrast, dye"
    normal: No, I haven't had any scans with dye.
catalogue:
  examination:
    Bedside:
      standing_pressure: {label: Lying and standing blood pressure, minutes: 4, normal: No fall on standing., region: arms}
      axillae: {label: Feel the armpits for sweat, minutes: 1, normal: Both are moist., region: arms}
      face: {label: Look at the face and eyelids, minutes: 1, normal: No puffiness or jaundice., region: head}
    Abdomen:
      bladder: {label: Palpate and percuss the bladder, minutes: 2, normal: The bladder cannot be felt or percussed., region: abdomen}
      shifting_dullness: {label: Test for shifting dullness, minutes: 2, normal: No shifting dullness., region: abdomen}
    Nerves and joints:
      flap: {label: Test for a flapping tremor, minutes: 1, normal: No flap., region: arms}
      saddle: {label: "Perineal sensation and anal tone, with a chaperone", minutes: 3, normal: Both are normal., region: pelvis}
  test:
    Bedside:
      bladder_scan: {label: Bladder scan after voiding, minutes: 3, wait: 3, cost: 10, normal: 30 mL remains.}
      venous_gas: {label: Venous gas with potassium, minutes: 2, wait: 5, cost: 15, normal: "pH 7.37, bicarbonate 24 mmol/L, K 4.2 mmol/L."}
    Laboratory:
      albumin: {label: Serum albumin, wait: 40, cost: 5, normal: 40 g/L (35–50).}
      urine_pcr: {label: Urine protein to creatinine ratio, wait: 60, cost: 8, normal: 10 mg/mmol (under 15).}
      lipids: {label: Lipid profile, wait: 60, cost: 8, normal: Total cholesterol 4.7 mmol/L.}
      hba1c: {label: HbA1c, wait: 60, cost: 8, normal: 36 mmol/mol (under 42).}
      creatine_kinase: {label: Creatine kinase, wait: 40, cost: 7, normal: 95 U/L (under 200).}
      immune_screen: {label: "Renal immunology, paraprotein and blood-borne virus screen", wait: 1440, cost: 140, normal: All are negative or normal.}
      psa: {label: Prostate-specific antigen, wait: 120, cost: 15, normal: 1.2 µg/L.}
      urine_culture: {label: Urine culture, wait: 1440, cost: 12, normal: No growth.}
  treatment:
    Support:
      catheter: {label: Urinary catheter, minutes: 10, cost: 15}
      fluid_chart: {label: Chart fluid balance and daily weight, minutes: 1}
      salt_restriction: {label: Restrict salt and fluid, minutes: 3}
      dialysis: {label: Emergency dialysis, minutes: 15, cost: 900}
      stockings: {label: Compression stockings, cost: 20}
    Medicines:
      calcium: {label: Intravenous calcium gluconate, minutes: 5, cost: 6}
      insulin_glucose: {label: Insulin and glucose infusion, minutes: 5, cost: 10}
      salbutamol: {label: Nebulised salbutamol, cost: 3, effects: {pulse: 6}}
      potassium_binder: {label: Sodium zirconium cyclosilicate, cost: 15}
      hold_medicines: {label: Stop the medicines that may be doing harm, minutes: 3}
      oral_diuretic: {label: Oral furosemide, cost: 1}
      ace_inhibitor: {label: Ramipril, cost: 1, effects: {systolic: -6}}
      spironolactone: {label: Spironolactone, cost: 1}
      tamsulosin: {label: Tamsulosin, cost: 2}
      oxybutynin: {label: Oxybutynin, cost: 2}
      clot_prevention: {label: Preventive-dose heparin, cost: 5}
    Referral and advice:
      call_renal: {label: Refer to the kidney team, minutes: 5}
findings:
  less_urine: {label: Passing less urine, from: [urine_output], lr: {kidney_injury: [2, 0.3], nephritis: [1.6, 0.6], venous_insufficiency: [0.2, 1.6]}}
  takes_nsaid: {label: Takes an anti-inflammatory, from: [anti_inflammatories], cluster: drugs, lr: {kidney_injury: [3, 0.6]}}
  kidney_drugs: {label: Takes an ACE inhibitor or a diuretic, from: [medicines], cluster: drugs, lr: {kidney_injury: [2.5, 0.4], heart_failure: [1.5]}}
  sedating_antihistamine: {label: Takes an anticholinergic medicine, from: [over_the_counter], lr: {chronic_retention: [2.5, 0.9]}}
  froth: {label: Frothy urine, from: [frothy_urine], lr: {nephrotic: [5, 0.4], nephritis: [1.8]}}
  puffy_eyes: {label: Puffy eyelids, from: [face_swelling, face], lr: {nephrotic: [5, 0.4], nephritis: [3, 0.6], heart_failure: [0.4], venous_insufficiency: [0.1]}}
  poor_stream: {label: "A weak, hesitant stream", from: [stream], cluster: voiding, lr: {chronic_retention: [4, 0.2]}}
  not_emptying: {label: The bladder does not feel empty, from: [incomplete_emptying], cluster: voiding, lr: {chronic_retention: [3, 0.6]}}
  wet_at_night: {label: New bedwetting, from: [bedwetting], lr: {chronic_retention: [10, 0.6]}}
  known_kidney_damage: {label: Long-standing kidney damage, from: [kidney_history], lr: {chronic_kidney_disease: [8, 0.25], kidney_injury: [1.5]}}
  heavy_drinker: {label: Drinks heavily, from: [alcohol_amount], lr: {cirrhosis: [5, 0.4]}}
  dry_axilla: {label: Dry armpits, from: [axillae], cluster: dry, lr: {kidney_injury: [2.8, 1, mcgee]}}
  dry_mouth: {label: A dry mouth and tongue, from: [hydration], cluster: dry, lr: {kidney_injury: [1, 0.3, mcgee]}}
  postural_drop: {label: Blood pressure falls on standing, from: [standing_pressure], cluster: dry, lr: {kidney_injury: [3, 0.6], heart_failure: [0.5], nephritis: [0.3]}}
  full_bladder: {label: A bladder that can be felt or percussed, from: [bladder], cluster: bladder, lr: {chronic_retention: [1.62, 1, weatherall]}}
  bladder_to_navel: {label: A dull swelling from the pelvis to the navel, from: [bladder, abdomen], cluster: bladder, lr: {chronic_retention: [15, 0.4]}}
  big_residual: {label: Over 300 mL left after voiding, from: [bladder_scan], cluster: bladder, lr: {chronic_retention: [30, 0.02]}}
  big_prostate: {label: An enlarged prostate, from: [rectal], lr: {chronic_retention: [2.5, 0.4]}}
  free_fluid: {label: Shifting dullness, from: [shifting_dullness], lr: {cirrhosis: [6, 0.3], nephrotic: [1.5], venous_insufficiency: [0.1]}}
  vein_changes: {label: Varicose veins with stained skin, from: [legs], lr: {venous_insufficiency: [8, 0.2]}}
  heavy_dip_protein: {label: Protein +++ or more in the urine, from: [urinalysis], cluster: protein, lr: {nephrotic: [12, 0.03], nephritis: [2.5, 0.6], chronic_kidney_disease: [1.5], venous_insufficiency: [0.1], heart_failure: [0.3], cirrhosis: [0.2]}}
  very_high_pcr: {label: Protein to creatinine ratio over 300 mg/mmol, from: [urine_pcr], cluster: protein, lr: {nephrotic: [25, 0.02], nephritis: [2]}}
  low_albumin: {label: Albumin under 30 g/L, from: [albumin], lr: {nephrotic: [8, 0.03], cirrhosis: [5, 0.3], venous_insufficiency: [0.2]}}
  very_high_cholesterol: {label: Cholesterol over 7.5 mmol/L, from: [lipids], lr: {nephrotic: [5, 0.3]}}
  high_creatinine: {label: Creatinine over 150 µmol/L, from: [electrolytes], lr: {kidney_injury: [4, 0.03], chronic_kidney_disease: [4, 0.02], nephritis: [2.5, 0.3], chronic_retention: [1.8, 0.7], nephrotic: [0.5], venous_insufficiency: [0.1]}}
  quick_rise: {label: Creatinine has more than doubled within weeks, from: [electrolytes], lr: {kidney_injury: [6, 0.2], nephritis: [2.5, 0.6], chronic_kidney_disease: [0.15]}}
  high_potassium: {label: Potassium of 6.0 mmol/L or more, from: [electrolytes, venous_gas], cluster: potassium, lr: {kidney_injury: [4, 0.8], chronic_kidney_disease: [2.5], venous_insufficiency: [0.1]}}
  tented_t: {lr: {kidney_injury: [4], chronic_kidney_disease: [2.5], venous_insufficiency: [0.1]}}
  small_kidneys: {label: Small kidneys with thin cortex, from: [abdominal_ultrasound], lr: {chronic_kidney_disease: [15, 0.3]}}
  nodular_liver: {label: A small nodular liver, from: [abdominal_ultrasound], lr: {cirrhosis: [20, 0.2]}}
  hydronephrosis: {lr: {chronic_retention: [15, 0.6]}}
  dip_blood: {lr: {nephritis: [8, 0.04]}}
  watery_stool: {lr: {kidney_injury: [5, 0.6]}}
  vomited: {lr: {kidney_injury: [2, 0.8], chronic_kidney_disease: [1.5]}}
  reports_oedema: {lr: {nephrotic: [2, 0.05], venous_insufficiency: [2, 0.05], cirrhosis: [1.5, 0.4], kidney_injury: [0.4, 2]}}
  leg_oedema: {lr: {nephrotic: [2, 0.05], venous_insufficiency: [2, 0.05], cirrhosis: [1.5, 0.4], kidney_injury: [0.4, 2]}}
  weight_gain: {lr: {nephrotic: [2, 0.4], cirrhosis: [1.5], kidney_injury: [0.3]}}
  low_haemoglobin: {lr: {chronic_kidney_disease: [4, 0.5]}}
