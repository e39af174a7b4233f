# What the reasoner knows. No clinician has checked it.
#   from     the questions, examinations or tests that settle the finding
#   vital    or the vital sign that does: [name, above or below, limit]
#   cluster  correlated findings; only the strongest for, and the strongest against, count for each diagnosis
#   lr       per diagnosis: [likelihood ratio if present, if absent, source]. With no source, it is an estimate.
# Published figures were transcribed by a model from abstracts and summaries, and hold for the populations studied.
sources:
  wagner: Wagner JM et al., JAMA 1996;276:1589 (from a compilation; not checked against the paper)
  andersson: Andersson, Br J Surg 2004, doi:10.1002/bjs.4464
  colic_review: Meta-analysis of suspected renal colic, PROSPERO CRD42017055153
  wong: Wong C et al., Acad Emerg Med 2018;25:684
  colic_signs: Emerg Med Australas 2020;32:573 (computed from sensitivity and specificity)
  kartal: Kartal M et al. 2006, as summarised by BestBETs (computed from sensitivity and specificity)
  wang: Wang CS et al., JAMA 2005;294:1944
  straus: Straus SE et al., J Gen Intern Med 2002;17:684
  durham: Diagnosis of obstructive airways disease from the clinical examination (Durham Veterans Affairs study)
  ebell: Ebell MH et al., Acad Emerg Med 2020
  rce_acs: JAMAevidence, The Rational Clinical Examination, Acute Coronary Syndrome
  swap: Swap CJ, Nagurney JT, JAMA 2005, PMID 16304077
  west: West J, Goodacre S, Sampson F, QJM 2007;100:763
findings:
  # Vital signs
  measured_fever: {label: Temperature of 37.8 °C or more, vital: [temperature, above, 37.7], cluster: fever, lr: {pneumonia: [2.52, 1, ebell], appendicitis: [1.9, 1, wagner], influenza: [2.5, 0.4], pyelonephritis: [4, 0.3], gastroenteritis: [1.5], ureteric_stone: [0.3], nonspecific_pain: [0.4], anxiety: [0.1], bronchitis: [0.6], asthma: [0.4]}}
  fast_pulse: {label: Pulse over 100, vital: [pulse, above, 100], cluster: strain, lr: {pneumonia: [2, 0.7], embolism: [1.8, 0.7], bronchitis: [0.4], reflux: [0.3], chest_wall_pain: [0.4], nonspecific_pain: [0.5], perforated_ulcer: [2, 0.4]}}
  fast_breathing: {label: Breathing rate over 20, vital: [breathing, above, 20], cluster: strain, lr: {embolism: [1, 0.561, west], pneumonia: [2.2, 0.5], bronchitis: [0.4, 1.3], reflux: [0.3], chest_wall_pain: [0.4]}}
  low_oxygen: {label: Oxygen saturation under 95%, vital: [spo2, below, 95], lr: {pneumonia: [2.5, 0.6], embolism: [2.2, 0.6], heart_failure: [1.6, 0.6], copd: [1.8, 0.5], pneumothorax: [2, 0.7], anxiety: [0.08, 2], anaemia: [0.3], bronchitis: [0.25], reflux: [0.15], chest_wall_pain: [0.15]}}
  shock: {label: Systolic pressure under 90, vital: [systolic, below, 90], lr: {embolism: [4.07, 1, west], dissection: [3], infarction: [3], perforated_ulcer: [4], reflux: [0.05], chest_wall_pain: [0.05], anxiety: [0.05]}}
  # Abdomen
  rlq_pain: {label: Pain in the right lower abdomen, from: [site], cluster: right_lower, lr: {appendicitis: [8.0, 0.2, wagner]}}
  migrating_pain: {label: Pain that moved from the navel to the right, from: [migration], lr: {appendicitis: [3.2, 1, wagner]}}
  pain_first: {label: Pain before vomiting, from: [pain_then_vomit], lr: {appendicitis: [2.8, 1, wagner], gastroenteritis: [0.4, 1.5]}}
  similar_before: {label: Similar episodes before, from: [previous_episodes], lr: {appendicitis: [0.3, 1, wagner], nonspecific_pain: [1.8, 0.7], reflux: [2.5, 0.5], anxiety: [2.5, 0.5], asthma: [3, 0.3]}}
  lies_still: {label: Pain made worse by movement, from: [movement], cluster: peritoneum, lr: {appendicitis: [2, 0.5], perforated_ulcer: [3, 0.2], ureteric_stone: [0.3, 1.4], chest_wall_pain: [3, 0.4]}}
  restless: {label: Cannot keep still with the pain, from: [appearance], cluster: colic, lr: {ureteric_stone: [4, 0.6], appendicitis: [0.3], perforated_ulcer: [0.2]}}
  colicky: {label: Pain in waves, from: [pattern], cluster: colic, lr: {ureteric_stone: [2, 0.5], gastroenteritis: [1.8, 0.6], appendicitis: [0.5, 1.3], perforated_ulcer: [0.2]}}
  loin_pain: {label: Pain in the flank, from: [flank_pain], cluster: loin, lr: {ureteric_stone: [5, 0.2], pyelonephritis: [4, 0.25]}}
  to_groin: {label: Pain spreading to the groin, from: [radiation], lr: {ureteric_stone: [1.33, 0.65, kartal], torsion: [2, 0.6]}}
  past_stones: {label: Has passed a stone before, from: [stone_history], lr: {ureteric_stone: [1.79, 0.61, kartal]}}
  off_food: {label: Loss of appetite, from: [appetite], lr: {appendicitis: [1.3, 0.6]}}
  vomited: {label: Vomiting, from: [vomiting], lr: {gastroenteritis: [1.8, 0.4], nonspecific_pain: [0.5, 1.4], infarction: [1.5]}}
  watery_stool: {label: Frequent watery diarrhoea, from: [diarrhoea], lr: {gastroenteritis: [8, 0.15]}}
  ill_contacts: {label: Contacts with the same illness, from: [sick_contacts], cluster: exposure, lr: {gastroenteritis: [3.5, 0.8], influenza: [2, 0.7], bronchitis: [1.6, 0.8]}}
  risky_food: {label: A suspect meal, from: [suspect_food], cluster: exposure, lr: {gastroenteritis: [2.5, 0.8]}}
  painful_urination: {label: Pain on passing urine, from: [dysuria], cluster: urine_infection, lr: {pyelonephritis: [5, 0.4]}}
  rlq_tender: {label: Tender in the right iliac fossa, from: [abdomen], cluster: right_lower, lr: {appendicitis: [6, 0.12], gastroenteritis: [0.4]}}
  guarding: {label: Guarding or rigidity, from: [peritonism], cluster: peritoneum, lr: {appendicitis: [4.0, 1, wagner], perforated_ulcer: [6, 0.08], gastroenteritis: [0.15], nonspecific_pain: [0.15], ureteric_stone: [0.3]}}
  epigastric_tender: {label: Tender in the epigastrium, from: [abdomen], lr: {perforated_ulcer: [6, 0.12], reflux: [1.8]}}
  psoas_sign: {label: Psoas sign, from: [psoas], cluster: peritoneum, lr: {appendicitis: [2.4, 1, wagner]}}
  active_bowel: {label: Overactive bowel sounds, from: [bowel_sounds], lr: {gastroenteritis: [2.5, 0.7]}}
  tender_loin: {label: Tender renal angle, from: [renal_angles], cluster: loin, lr: {ureteric_stone: [3, 0.5], pyelonephritis: [5, 0.2]}}
  tender_testis: {label: "A high, tender testis", from: [groins], cluster: testis, lr: {torsion: [30, 0.03]}}
  no_testis_flow: {label: No blood flow to a testis, from: [scrotal_ultrasound], cluster: testis, lr: {torsion: [60, 0.1]}}
  dip_blood: {label: Blood in the urine, from: [urinalysis], lr: {ureteric_stone: [1.32, 0.38, colic_signs], gastroenteritis: [0.3], nonspecific_pain: [0.3]}}
  dip_infection: {label: Leucocytes and nitrites in the urine, from: [urinalysis], cluster: urine_infection, lr: {pyelonephritis: [12, 0.1]}}
  high_white_cells: {label: White cells over 10 ×10⁹/L, from: [blood_count], cluster: inflammation, lr: {appendicitis: [2.47, 0.25, andersson], pneumonia: [2.5, 0.5], pyelonephritis: [2.2, 0.4], perforated_ulcer: [2.2, 0.4], nonspecific_pain: [0.4, 1.4]}}
  high_crp: {label: CRP over 30 mg/L, from: [crp], cluster: inflammation, lr: {appendicitis: [2.2, 0.4], pneumonia: [3.5, 0.2], pyelonephritis: [2.5, 0.25], pericarditis: [3, 0.4], nonspecific_pain: [0.2, 1.4], bronchitis: [0.3, 1.4]}}
  thick_appendix_scan: {label: A swollen appendix on ultrasound, from: [abdominal_ultrasound], cluster: appendix_image, lr: {appendicitis: [9, 0.35]}}
  thick_appendix_ct: {label: A swollen appendix on CT, from: [ct_abdomen], cluster: appendix_image, lr: {appendicitis: [18, 0.05]}}
  hydronephrosis: {label: A dilated renal pelvis, from: [abdominal_ultrasound], cluster: stone_image, lr: {ureteric_stone: [2.85, 0.39, wong]}}
  ureter_density: {label: A dense focus in the ureter, from: [ct_kidneys, ct_abdomen], cluster: stone_image, lr: {ureteric_stone: [17, 0.08, colic_review]}}
  free_gas: {label: Gas under the diaphragm, from: [chest_xray], lr: {perforated_ulcer: [40, 0.3]}}
  # Breathlessness
  effort_breathless: {label: Breathless on exertion, from: [breathless_exertion], lr: {heart_failure: [1.3, 0.48, wang], copd: [1.4, 0.25], anaemia: [1.4, 0.2], anxiety: [0.4, 3]}}
  short_of_breath: {label: Breathlessness, from: [breathless], cluster: breathless, lr: {embolism: [1, 0.521, west], pneumonia: [1.5, 0.7], asthma: [1.6, 0.3], pneumothorax: [1.8, 0.4], reflux: [0.4], chest_wall_pain: [0.5]}}
  sudden_breathless: {label: Sudden breathlessness, from: [breathless_onset], cluster: breathless, lr: {embolism: [1.83, 0.43, west], pneumothorax: [2.2, 0.3], anxiety: [2, 0.5]}}
  flat_breathless: {label: Breathless lying flat, from: [orthopnoea], cluster: lying, lr: {heart_failure: [2.2, 0.65, wang]}}
  wakes_breathless: {label: Wakes at night breathless, from: [night_breathless], cluster: lying, lr: {heart_failure: [2.6, 0.7, wang]}}
  reports_oedema: {label: Reports swollen ankles, from: [ankle_swelling], cluster: oedema, lr: {heart_failure: [2.1, 0.64, wang]}}
  leg_oedema: {label: Oedema of both legs, from: [legs], cluster: oedema, lr: {heart_failure: [2.3, 0.64, wang]}}
  weight_gain: {label: Quick weight gain, from: [weight_change], cluster: oedema, lr: {heart_failure: [1.8]}}
  past_infarct: {label: An earlier heart attack, from: [heart_history], cluster: heart_risk, lr: {heart_failure: [3.1, 0.69, wang], infarction: [1.8]}}
  high_pressure: {label: Known high blood pressure, from: [hypertension], cluster: heart_risk, lr: {heart_failure: [1.4, 0.71, wang], dissection: [1.6, 0.5], infarction: [1.2]}}
  diabetic: {label: Diabetes, from: [diabetes], cluster: heart_risk, lr: {heart_failure: [1.7, 0.86, wang], infarction: [1.4, 0.9]}}
  missed_medicines: {label: Has stopped a prescribed medicine, from: [adherence], lr: {heart_failure: [1.5], dissection: [1.5]}}
  raised_jvp: {label: Raised jugular venous pressure, from: [jvp], cluster: filling, lr: {heart_failure: [5.1, 0.66, wang], embolism: [1.5]}}
  third_sound: {label: A third heart sound, from: [heart_sounds], cluster: filling, lr: {heart_failure: [11, 0.88, wang], infarction: [2]}}
  basal_crackles: {label: Crackles at both bases, from: [lung_sounds], lr: {heart_failure: [2.8, 0.51, wang]}}
  venous_congestion: {label: Pulmonary venous congestion, from: [chest_xray], cluster: heart_film, lr: {heart_failure: [12, 0.48, wang]}}
  big_heart: {label: An enlarged heart, from: [chest_xray], cluster: heart_film, lr: {heart_failure: [3.3, 0.33, wang]}}
  fibrillation: {label: Atrial fibrillation, from: [ecg], lr: {heart_failure: [3.8, 0.79, wang]}}
  high_bnp: {label: BNP of 100 pg/mL or more, from: [bnp], lr: {heart_failure: [2.7, 0.11, wang]}}
  weak_ventricle: {label: A reduced ejection fraction, from: [echo], lr: {heart_failure: [8, 0.4], infarction: [2]}}
  heavy_smoker: {label: Over 40 pack-years of smoking, from: [smoking_amount], cluster: tobacco, lr: {copd: [3.3, 1, straus]}}
  smoker: {label: Has smoked, from: [smoking], cluster: tobacco, lr: {copd: [1.8, 0.15], heart_failure: [0.84, 1.4, wang], infarction: [1.3, 0.85]}}
  reports_wheeze: {label: Reports wheezing, from: [wheeze], cluster: wheeze, lr: {copd: [3.1, 0.58, durham], asthma: [4, 0.2]}}
  heard_wheeze: {label: Widespread wheeze, from: [lung_sounds], cluster: wheeze, lr: {copd: [4.0, 1, straus], heart_failure: [0.52, 1.3, wang], asthma: [6, 0.3]}}
  slow_expiration: {label: Forced expiration over 9 seconds, from: [expiratory_time], cluster: obstruction, lr: {copd: [6.7, 1, straus]}}
  fixed_obstruction: {label: FEV1/FVC under 0.7, from: [spirometry], cluster: obstruction, lr: {copd: [15, 0.05], asthma: [3, 0.6]}}
  hyperinflation: {label: Hyperinflated lungs, from: [chest_xray], lr: {copd: [4, 0.6], heart_failure: [0.38, 1.1, wang]}}
  high_co2: {label: Raised PaCO2, from: [blood_gas], lr: {copd: [4, 0.8], anxiety: [0.05]}}
  overbreathing: {label: Low PaCO2 with normal oxygen, from: [blood_gas], cluster: overbreathing, lr: {anxiety: [6, 0.4]}}
  pins_and_needles: {label: Tingling in the lips and fingers, from: [tingling], cluster: overbreathing, lr: {anxiety: [5, 0.5]}}
  waves_of_fear: {label: Sudden waves of fear, from: [panic], cluster: fear, lr: {anxiety: [5, 0.4]}}
  life_stress: {label: A recent loss or strain, from: [stress], cluster: fear, lr: {anxiety: [2, 0.6]}}
  pale: {label: Pale conjunctivae, from: [hands], cluster: blood, lr: {anaemia: [4, 0.4]}}
  low_haemoglobin: {label: Haemoglobin under 100 g/L, from: [blood_count], cluster: blood, lr: {anaemia: [25, 0.02]}}
  # Chest pain
  pressure_pain: {label: "Heavy, pressing pain", from: [character], lr: {infarction: [1.6, 0.7]}}
  sharp_pain: {label: Sharp or stabbing pain, from: [character], cluster: pleura, lr: {infarction: [0.3, 1, swap], pericarditis: [2, 0.4], pneumothorax: [2, 0.4], chest_wall_pain: [1.6, 0.7]}}
  tearing_pain: {label: Tearing pain, from: [character], cluster: aortic_pain, lr: {dissection: [8, 0.6]}}
  burning_pain: {label: Burning pain, from: [character], cluster: acid, lr: {reflux: [3, 0.4]}}
  abrupt_pain: {label: Pain at its worst from the first moment, from: [onset_speed], cluster: aortic_pain, lr: {dissection: [2.6, 0.3], pneumothorax: [2, 0.4], perforated_ulcer: [3, 0.3], torsion: [2, 0.5], ureteric_stone: [2, 0.6], reflux: [0.3]}}
  to_both_arms: {label: Pain spreading to both arms, from: [radiation], lr: {infarction: [2.6, 1, rce_acs]}}
  to_back: {label: Pain going through to the back, from: [radiation], lr: {dissection: [3, 0.6]}}
  effort_pain: {label: Pain brought on by exertion, from: [exertional], lr: {infarction: [2.4, 1, swap], reflux: [0.5]}}
  sweaty: {label: Sweating with the pain, from: [sweating], lr: {infarction: [2.0, 1, swap], dissection: [1.6], reflux: [0.4], chest_wall_pain: [0.3]}}
  pleuritic_pain: {label: Pain on breathing in, from: [pleuritic], cluster: pleura, lr: {infarction: [0.2, 1, swap], embolism: [2, 0.7], pneumonia: [1.8, 0.85], pneumothorax: [2.5, 0.2], pericarditis: [2.5, 0.3], reflux: [0.3]}}
  posture_pain: {label: Pain that changes with position, from: [positional], cluster: pleura, lr: {infarction: [0.3, 1, swap], reflux: [2, 0.6], pericarditis: [2.5, 0.3]}}
  after_meals: {label: Pain after meals, from: [meals], cluster: acid, lr: {reflux: [3.5, 0.5]}}
  acid_taste: {label: Acid coming up into the mouth, from: [regurgitation], lr: {reflux: [4, 0.6]}}
  antacid_relief: {label: Relief from antacids, from: [antacids], cluster: acid, lr: {reflux: [2]}}
  wall_tender: {label: Pain reproduced by pressing, from: [chest_wall], lr: {infarction: [0.3, 1, swap], chest_wall_pain: [6, 0.15]}}
  unequal_pulses: {label: Unequal pulses, from: [pulses], cluster: branch_vessel, lr: {dissection: [5.5, 0.7]}}
  unequal_pressure: {label: Over 20 mmHg between the arms, from: [both_arms], cluster: branch_vessel, lr: {dissection: [5.5, 0.7]}}
  diastolic_murmur: {label: An early diastolic murmur, from: [heart_sounds], lr: {dissection: [2.5, 0.9]}}
  friction_rub: {label: A pericardial rub, from: [heart_sounds], lr: {pericarditis: [25, 0.7]}}
  st_elevation: {label: ST elevation in one territory, from: [ecg], lr: {infarction: [20, 0.45]}}
  saddle_st: {label: Widespread concave ST elevation, from: [ecg], lr: {pericarditis: [20, 0.35]}}
  right_strain: {label: Right heart strain, from: [ecg, echo], lr: {embolism: [4, 0.85]}}
  # Whatever an ECG can show stands here, so that its list of ticks is the same in every case.
  dissociated_p_waves: {label: P waves unrelated to the QRS complexes, from: [ecg], cluster: rhythm, lr: {}}
  tented_t: {label: "Tall, pointed T waves", from: [ecg], cluster: potassium, lr: {}}
  short_qt: {label: A short QT interval, from: [ecg], lr: {}}
  high_troponin: {label: Raised troponin, from: [troponin], lr: {infarction: [8, 0.08], embolism: [1.5], reflux: [0.1], chest_wall_pain: [0.1], anxiety: [0.1]}}
  wide_mediastinum: {label: A wide mediastinum, from: [chest_xray], lr: {dissection: [4, 0.4]}}
  aortic_flap: {label: A flap within the aorta, from: [ct_aorta], lr: {dissection: [80, 0.02]}}
  lung_edge: {label: A visible lung edge, from: [chest_xray], cluster: collapse, lr: {pneumothorax: [80, 0.08]}}
  hyperresonant: {label: One side is hyper-resonant, from: [percussion], cluster: collapse, lr: {pneumothorax: [10, 0.5]}}
  fainted: {label: Fainting, from: [fainting], lr: {embolism: [2.38, 1, west], dissection: [2]}}
  coughs_blood: {label: Coughing blood, from: [haemoptysis], lr: {embolism: [1.62, 1, west], tuberculosis: [4, 0.8]}}
  sore_calf: {label: A painful calf, from: [calf_pain], cluster: leg_vein, lr: {embolism: [1.6, 1, west]}}
  swollen_leg: {label: One swollen leg, from: [legs], cluster: leg_vein, lr: {embolism: [2.11, 1, west]}}
  vein_clot: {label: A deep vein that does not compress, from: [leg_ultrasound], cluster: leg_vein, lr: {embolism: [12, 0.6]}}
  recent_operation: {label: Recent surgery, from: [recent_surgery], cluster: clot_risk, lr: {embolism: [1.63, 1, west]}}
  immobile: {label: Recent immobility, from: [immobility], cluster: clot_risk, lr: {embolism: [2, 0.8]}}
  oestrogen: {label: Takes oestrogen, from: [hormones], cluster: clot_risk, lr: {embolism: [1.8]}}
  high_d_dimer: {label: Raised D-dimer, from: [d_dimer], lr: {embolism: [1.8, 0.08], dissection: [1.8, 0.1]}}
  filling_defect: {label: A filling defect in a pulmonary artery, from: [ct_pulmonary], lr: {embolism: [40, 0.08]}}
  # Fever and cough
  reports_fever: {label: Reports fever, from: [fever], cluster: fever, lr: {pneumonia: [1.8, 0.6], influenza: [1.8, 0.3], pyelonephritis: [2.5, 0.4], tuberculosis: [1.5, 0.6], asthma: [0.5]}}
  rigors: {label: Shaking chills, from: [chills], cluster: fever, lr: {pneumonia: [2, 0.8], influenza: [1.6, 0.7], pyelonephritis: [3, 0.6], bronchitis: [0.5]}}
  coloured_sputum: {label: Coloured sputum, from: [sputum_colour], lr: {pneumonia: [1.4, 0.7], copd: [1.6, 0.7], bronchitis: [1.2], influenza: [0.6], embolism: [0.4]}}
  head_cold: {label: A runny nose, from: [runny_nose], cluster: cold, lr: {bronchitis: [1.8, 0.6], influenza: [1.3, 0.8], pneumonia: [0.7, 1.3], embolism: [0.4]}}
  aching: {label: Aching all over, from: [body_aches], lr: {influenza: [2.2, 0.35]}}
  drenching_sweats: {label: Drenching night sweats, from: [night_sweats], cluster: wasting, lr: {tuberculosis: [4, 0.5]}}
  weight_loss: {label: Weight loss, from: [weight_change], cluster: wasting, lr: {tuberculosis: [5, 0.4]}}
  known_asthma: {label: Asthma in the past, from: [asthma], lr: {asthma: [8, 0.25]}}
  focal_crackles: {label: Crackles or bronchial breathing in one area, from: [lung_sounds], cluster: consolidation, lr: {pneumonia: [4, 0.5], bronchitis: [0.3]}}
  dullness: {label: Dullness to percussion, from: [percussion], cluster: consolidation, lr: {pneumonia: [2.62, 1, ebell]}}
  egophony: {label: Egophony, from: [vocal_resonance], cluster: consolidation, lr: {pneumonia: [6.17, 1, ebell]}}
  lobar_shadow: {label: Consolidation of one lobe, from: [chest_xray], lr: {pneumonia: [15, 0.15], bronchitis: [0.1], tuberculosis: [1.5]}}
  cavity: {label: An upper-zone cavity, from: [chest_xray], lr: {tuberculosis: [25, 0.3]}}
  virus_found: {label: A virus on the panel, from: [viral_swab], lr: {influenza: [30, 0.08]}}
