# Model-written. No clinician has reviewed it. Starting weights, times, costs and ratios without a source are estimates.
label: An adult who is tired all the time
differential: {depression: 21, anaemia: 19, post_viral: 16, hypothyroidism: 14, thyrotoxicosis: 9, ketoacidosis: 8, hyperparathyroidism: 7, addisons: 6}
diagnoses:
  depression: {label: Depression, names: [depressive]}
  post_viral: {label: Post-viral fatigue, names: [chronic fatigue syndrome]}
  hypothyroidism: {label: Hypothyroidism, names: [myxoedema]}
  thyrotoxicosis: {label: Thyrotoxicosis, dangerous: true, names: [hyperthyroidism, hyperthyroid, Graves]}
  ketoacidosis: {label: New diabetes with ketoacidosis, dangerous: true, names: [DKA, ketoacidosis, type 1 diabetes]}
  hyperparathyroidism: {label: Hypercalcaemia from hyperparathyroidism, dangerous: true, names: [hypercalcaemia, hypercalcemia, hyperparathyroidism]}
  addisons: {label: Addison's disease, dangerous: true, names: [Addison, Addisonian, adrenal insufficiency, adrenal crisis]}
sources:
  arora: Arora S et al., Diabetes Care 2011, as summarised by Reuters Health (computed from sensitivity and specificity, in emergency patients with a high glucose)
  eyelids: As summarised in an AccessMedicine chapter on hyperthyroidism (the lower end of 17 to 32; the ratio if absent is computed from sensitivity and specificity)
  arroll: Arroll B et al., BMJ 2003;327:1144 (two spoken questions, in general practice)
questions:
  enjoyment: {ask: "Do you still enjoy things? | Have you lost interest in things that you used to like? | any anhedonia | Does anything give you pleasure at the moment? | still enjoying your hobbies? | Do you look forward to anything? | lost intrest in stuff? | Have you had little interest or pleasure in doing things? | no loss of enjoyment? | Can you still have fun?", names: "enjoyment, anhedonia, loss of interest", normal: "Yes, I still enjoy things when I have the energy."}
  concentration: {ask: "How is your concentration? | Can you focus? | any brain fog | Do you find it hard to keep your mind on things? | concentrating ok? | Can you follow a book or a programme? | trouble concentraiting? | Is your thinking slower than usual? | no problems focusing at work? | Are you easily distracted?", names: "concentration, focus, brain fog", normal: "I can concentrate well enough."}
  salt_craving: {ask: "Do you crave salt? | Any food cravings? | salt cravings? | Have you been wanting salty things? | Do you find yourself longing for crisps or pickles? | craving anything unusual | no craving for salt? | any salt cravng | Have you developed a taste for salty food? | Is there any food that you can't get enough of?", names: "salt craving, cravings", normal: "No, I haven't had any cravings."}
  darker_skin: {ask: "Has your skin become darker? | Do you look more tanned than usual? | any hyperpigmentation | Has anyone commented on your tan? | Have your scars or palm creases darkened? | any dark patches on your skin or gums | no darkening of the skin? | skin pigmentaton? | Have you gone brown without being in the sun? | Is that tan new?", names: "darker skin, tan, pigmentation", normal: "No, my skin hasn't darkened."}
  bone_pain: {ask: "Do your bones ache? | any bone pain | Do you get a deep ache in your shins or hips? | Are your bones sore? | no bony pain? | any pain in the bones | boan pain at all | Does it feel as if the ache is in the bone? | Have you had aching deep in your limbs? | Any tenderness in your bones?", names: "bone pain, aching bones", normal: "No, my bones don't ache."}
  neck_swelling: {ask: "Have you noticed a swelling in your neck? | any goitre | Does the front of your neck look fuller? | Are your collars getting tight? | neck swelling? | Has anyone said that your neck looks bigger? | no goiter? | any swellng at the front of the throat | Is there a bulge below your Adam's apple? | Has your neck changed shape?", names: "neck swelling, goitre", normal: "No, my neck looks the same as ever."}
  thrush: {ask: "Have you had thrush or boils lately? | any yeast infections | Do you keep getting skin infections? | recurrent thrush? | Are cuts slow to heal? | no boils or abscesses? | any thursh | Have you had any fungal infections? | Any candida recently? | Have you been picking up lots of minor infections?", names: "thrush, boils, yeast infection", normal: "No, I haven't had thrush, boils or slow healing."}
  family_glands: {ask: "Does anyone in your family have thyroid or other gland trouble? | Any autoimmune disease in the family? | fhx of thyroid disease? | Do hormone problems run in your family? | Does any relative have coeliac disease or pernicious anaemia? | any endocrine conditions in your relatives | no thyroid problems in the family? | family histroy of autoimmune conditions | Has any relative had a high calcium? | Does your mum have a thyroid problem?", names: "family thyroid, family autoimmune", normal: "No, there's no gland trouble in the family that I know of."}
catalogue:
  examination:
    Bedside:
      standing_pressure: {label: Lying and standing blood pressure, minutes: 4, normal: No fall in pressure on standing., region: arms}
      mouth_exam: {label: Look at the gums and smell the breath, minutes: 1, normal: Pink gums and cheeks. The breath is unremarkable., region: head}
      eyelids: {label: Eyelids and eye movements, minutes: 2, normal: The lids sit normally and follow the gaze down. Full eye movements., region: head}
    Nerves and joints:
      reflexes: {label: Reflexes and rising from a squat, minutes: 2, normal: Normal reflexes. Rises without using the arms., region: legs}
      fundi: {label: Look at the fundi, minutes: 3, normal: Sharp discs and normal vessels., region: head}
  test:
    Bedside:
      ketones: {label: Capillary ketones, wait: 2, cost: 3, normal: 0.2 mmol/L (under 0.6).}
      urine_sugar: {label: Urine glucose and ketones, wait: 5, cost: 2, normal: Both are negative.}
      venous_gas: {label: Venous blood gas, wait: 8, cost: 15, normal: "pH 7.38, bicarbonate 25 mmol/L."}
    Laboratory:
      bone_profile: {label: Calcium and phosphate, wait: 40, cost: 7, normal: "Adjusted calcium 2.36 mmol/L (2.20–2.60), phosphate 1.1 mmol/L (0.8–1.5)."}
      pth: {label: Parathyroid hormone, wait: 90, cost: 20, normal: 3.9 pmol/L (1.6–6.9).}
      cortisol: {label: Cortisol, wait: 60, cost: 12, normal: 520 nmol/L (over 350 is reassuring).}
      synacthen: {label: Short Synacthen test, minutes: 5, wait: 120, cost: 70, normal: Cortisol rises to 710 nmol/L at 30 minutes (over 450).}
      hba1c: {label: HbA1c, wait: 90, cost: 8, normal: 35 mmol/mol (under 42).}
      thyroid_antibodies: {label: TSH-receptor antibodies, wait: 1440, cost: 25, normal: Not detected.}
      ferritin: {label: "Ferritin, B12 and folate", wait: 90, cost: 15, normal: All are within range.}
      vitamin_d: {label: Vitamin D, wait: 240, cost: 18, normal: 62 nmol/L (over 50).}
      paraprotein: {label: Protein electrophoresis and light chains, wait: 1440, cost: 35, normal: No paraprotein. Normal light-chain ratio.}
      coeliac_screen: {label: Coeliac antibodies, wait: 1440, cost: 15, normal: Negative.}
      monospot: {label: Glandular fever test, wait: 60, cost: 8, normal: Negative.}
  treatment:
    Medicines:
      insulin_infusion: {label: Fixed-rate insulin infusion, minutes: 5, cost: 15}
      basal_insulin: {label: Long-acting insulin, cost: 8}
      potassium: {label: Potassium chloride in the drip, cost: 5}
      iv_glucose: {label: Intravenous 10% glucose, cost: 5}
      bicarbonate: {label: Intravenous sodium bicarbonate, cost: 12}
      metformin: {label: Metformin, cost: 2}
      hydrocortisone: {label: Hydrocortisone 100 mg by injection, cost: 4}
      fludrocortisone: {label: Fludrocortisone, cost: 5}
      propranolol: {label: Propranolol by mouth, cost: 2}
      carbimazole: {label: "Carbimazole, with a warning about sore throat and fever", cost: 6}
      levothyroxine: {label: Levothyroxine, cost: 2}
      amiodarone: {label: Amiodarone, cost: 15}
      bisphosphonate: {label: Intravenous zoledronic acid, cost: 40}
      calcium_tablets: {label: Calcium and vitamin D tablets, cost: 3}
      iron: {label: Iron tablets, cost: 2}
      antidepressant: {label: Sertraline, cost: 2}
      clot_prevention: {label: Preventive-dose heparin, cost: 4}
    Referral and advice:
      call_endocrinology: {label: Refer to the diabetes and endocrine team, minutes: 5}
      review_medicines: {label: Stop medicines and supplements that may be contributing, minutes: 3}
      sick_day_rules: {label: Teach sick-day rules, minutes: 5}
findings:
  fast_pulse: {lr: {thyrotoxicosis: [4, 0.4], ketoacidosis: [3, 0.3], addisons: [2, 0.7], hypothyroidism: [0.1], depression: [0.2], post_viral: [0.3]}}
  fast_breathing: {lr: {ketoacidosis: [6, 0.3], depression: [0.3], hypothyroidism: [0.3]}}
  low_pressure: {label: Systolic pressure under 100, vital: [systolic, below, 100], cluster: pressure, lr: {addisons: [6, 0.4], ketoacidosis: [2], depression: [0.4]}}
  postural_drop: {label: Systolic pressure falls by 20 or more on standing, from: [standing_pressure], cluster: pressure, lr: {addisons: [6, 0.25], ketoacidosis: [3, 0.6], depression: [0.4]}}
  weight_loss: {lr: {thyrotoxicosis: [3, 0.3], ketoacidosis: [3, 0.2], addisons: [3, 0.2], hypothyroidism: [0.2, 1.2], post_viral: [0.5]}}
  off_food: {lr: {addisons: [2, 0.25], hyperparathyroidism: [1.6, 0.6], depression: [1.6, 0.6], ketoacidosis: [1.5], thyrotoxicosis: [0.3, 1.4]}}
  hungry: {label: Eating more than usual, from: [appetite], lr: {thyrotoxicosis: [6, 0.6]}}
  vomited: {lr: {ketoacidosis: [4, 0.4], addisons: [3, 0.6], hyperparathyroidism: [1.5], depression: [0.3]}}
  thirsty: {label: Marked thirst, from: [thirst], cluster: water, lr: {ketoacidosis: [7, 0.08], hyperparathyroidism: [4, 0.5]}}
  much_urine: {label: Passing large amounts of urine, from: [frequency], cluster: water, lr: {ketoacidosis: [7, 0.1], hyperparathyroidism: [4, 0.5]}}
  dry: {label: Dry tongue, from: [hydration], lr: {ketoacidosis: [3, 0.2], addisons: [2, 0.6], hyperparathyroidism: [2, 0.6], depression: [0.4]}}
  constipated: {label: Constipation, from: [constipation], lr: {hyperparathyroidism: [3, 0.5], hypothyroidism: [2.5, 0.6], thyrotoxicosis: [0.3]}}
  feels_hot: {label: Cannot bear the heat, from: [heat_intolerance], lr: {thyrotoxicosis: [6, 0.4], hypothyroidism: [0.2]}}
  feels_cold: {label: Cannot bear the cold, from: [heat_intolerance], lr: {hypothyroidism: [3, 0.5], anaemia: [1.4]}}
  racing_heart: {label: Palpitations, from: [palpitations], lr: {thyrotoxicosis: [3.5, 0.35], anaemia: [1.6]}}
  craves_salt: {label: Craves salt, from: [salt_craving], lr: {addisons: [10, 0.7]}}
  reports_tan: {label: Has noticed darker skin, from: [darker_skin], cluster: pigment, lr: {addisons: [10, 0.4]}}
  pigmented: {label: "Dark creases, scars or gums", from: [skin, mouth_exam], cluster: pigment, lr: {addisons: [18, 0.25]}}
  past_stones: {lr: {hyperparathyroidism: [4, 0.8]}}
  aching_bones: {label: Aching bones, from: [bone_pain], lr: {hyperparathyroidism: [3, 0.7]}}
  low_spirits: {label: Low mood or loss of interest, from: [mood, enjoyment], lr: {depression: [2.9, 0.05, arroll]}}
  after_virus: {label: Began with a viral illness, from: [recent_illness], lr: {post_viral: [5, 0.1]}}
  sweet_breath: {label: Breath that smells of pear drops, from: [mouth_exam], lr: {ketoacidosis: [10, 0.6]}}
  lid_lag: {label: Lid lag or retraction, from: [eyelids], lr: {thyrotoxicosis: [17, 0.82, eyelids]}}
  fine_tremor: {label: Warm hands with a fine tremor, from: [hands], lr: {thyrotoxicosis: [8, 0.35]}}
  goitre: {label: An enlarged thyroid, from: [nodes], lr: {thyrotoxicosis: [5, 0.3], hypothyroidism: [2.5, 0.7]}}
  slow_reflexes: {label: Slowly relaxing reflexes, from: [reflexes], lr: {hypothyroidism: [4, 0.6]}}
  fibrillation: {lr: {thyrotoxicosis: [6, 0.9]}}
  short_qt: {lr: {hyperparathyroidism: [8, 0.7]}}
  high_glucose: {label: Glucose over 11 mmol/L, from: [glucose], lr: {ketoacidosis: [25, 0.02]}}
  high_ketones: {label: Raised blood ketones, from: [ketones], cluster: ketones, lr: {ketoacidosis: [4.6, 0.02, arora]}}
  urine_ketones: {label: Ketones in the urine, from: [urine_sugar], cluster: ketones, lr: {ketoacidosis: [1.5, 0.05, arora]}}
  acidosis: {label: pH under 7.3 with a low bicarbonate, from: [venous_gas, blood_gas], lr: {ketoacidosis: [20, 0.03]}}
  salt_pattern: {label: Sodium under 130 with a high potassium, from: [electrolytes], lr: {addisons: [12, 0.35]}}
  low_cortisol: {label: A low cortisol, from: [cortisol, synacthen], lr: {addisons: [40, 0.03]}}
  low_tsh: {label: Suppressed TSH with a high free T4, from: [thyroid_tests], lr: {thyrotoxicosis: [60, 0.02]}}
  high_tsh: {label: High TSH with a low free T4, from: [thyroid_tests], lr: {hypothyroidism: [50, 0.02]}}
  high_calcium: {label: Adjusted calcium over 2.6 mmol/L, from: [bone_profile], lr: {hyperparathyroidism: [30, 0.02], addisons: [1.5], thyrotoxicosis: [1.5]}}
  high_pth: {label: Raised parathyroid hormone, from: [pth], lr: {hyperparathyroidism: [15, 0.15]}}
