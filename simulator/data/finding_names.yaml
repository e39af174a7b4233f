# What students call findings in their written reasoning, where a finding's label would not find it. Model-written.
names:
  measured_fever: fever, temperature, temp, febrile, pyrexia, pyrexial, high temperature
  child_high_fever: fever, febrile, pyrexia, high temperature
  fast_pulse: tachycardia, tachycardic, tachy, fast pulse, high heart rate
  child_fast_pulse: tachycardia, tachycardic, fast pulse
  very_slow_pulse: bradycardia, bradycardic, slow pulse
  fast_breathing: tachypnoea, tachypnoeic, fast breathing, raised rr, high respiratory rate
  child_fast_breathing: tachypnoea, tachypnoeic, fast breathing
  low_oxygen: hypoxia, hypoxic, hypoxaemia, low sats, low saturations, low oxygen, desaturating
  child_low_oxygen: hypoxia, hypoxic, low sats
  shock: hypotension, hypotensive, shock, low bp, low blood pressure
  low_pressure: hypotension, hypotensive, low bp, low blood pressure
  raised_pressure: hypertension, hypertensive, high bp, raised bp
  postural_drop: postural drop, postural hypotension, orthostatic
  rlq_pain: rif pain, rlq pain, right iliac fossa pain
  rlq_tender: rif tenderness, rlq tenderness, tender rif, tender in rif, tender in the rif, mcburney
  migrating_pain: migratory, migrating, migration, migrating to rif, migrating to the rif, moved to the right, moved to rif, moved to the rif
  off_food: anorexia, off food, off his food, off her food
  colicky: colic, colicky
  loin_pain: loin pain, loin to groin
  to_groin: to groin, to the groin
  tender_loin: loin tenderness, renal angle tenderness, cva tenderness
  dip_blood: haematuria, blood on dip, blood on dipstick
  dip_infection: nitrites, leucocytes, positive dip, positive dipstick
  painful_urination: dysuria
  guarding: peritonism, peritonitic
  high_white_cells: leucocytosis, wcc, wbc, white count
  hydronephrosis: hydronephrosis
  flat_breathless: orthopnoea
  wakes_breathless: pnd, paroxysmal nocturnal dyspnoea
  raised_jvp: jvp
  third_sound: s3, gallop
  basal_crackles: crackles, creps, crepitations, bibasal
  focal_crackles: crackles, creps, crepitations
  leg_oedema: oedema
  venous_congestion: pulmonary oedema
  big_heart: cardiomegaly
  high_bnp: bnp
  smoker: smoker, smokes, smoking
  heavy_smoker: pack years, heavy smoker
  pressure_pain: crushing, heavy pain, heavy chest, heaviness, pressing pain, pressure like, squeezing
  sharp_pain: sharp, stabbing
  tearing_pain: tearing, ripping
  burning_pain: burning, heartburn
  abrupt_pain: abrupt, thunderclap, maximal at onset, sudden onset pain, sudden pain
  sweaty: sweaty, sweating, clammy, diaphoresis, diaphoretic
  pleuritic_pain: pleuritic, pleurisy, on inspiration
  posture_pain: positional, worse lying, worse on lying, worse when lying
  after_meals: postprandial, post prandial, after eating, after food, after meals
  acid_taste: acid taste, regurgitation, waterbrash, acid in
  antacid_relief: antacids, gaviscon
  unequal_pressure: unequal bp, bp difference, bp different, bp differential, unequal blood pressure
  wide_mediastinum: widened mediastinum
  unequal_pulses: pulse deficit, radio radial delay
  st_elevation: stemi, st elevation, ste
  right_strain: s1q3t3, rv strain
  high_troponin: troponin, trop
  coughs_blood: haemoptysis
  sore_calf: calf pain, sore calf, calf ache, tender calf
  swollen_leg: swollen calf, calf swelling, unilateral leg swelling
  vein_clot: dvt
  immobile: flight, long haul, immobile, immobility, long journey, bed rest
  oestrogen: cocp, ocp, the pill, combined pill, contraceptive, hrt, oestrogen
  filling_defect: filling defect, positive ctpa, clot on ctpa
  rigors: rigors
  coloured_sputum: green sputum, rusty sputum, purulent sputum, yellow sputum, green phlegm, productive cough
  lobar_shadow: consolidation
  dullness: dull to percussion, dullness
  neck_stiff: meningism, nuchal rigidity
  light_hurts: photophobia
  noise_hurts: phonophobia
  zigzags: aura, zigzags
  one_sided_head: unilateral headache, one sided headache
  chewing_pain: jaw claudication
  brief_blindness: amaurosis
  high_esr: esr
  room_spins: vertigo
  limb_ataxia: ataxia, dysmetria, past pointing
  central_eye_signs: nystagmus
  one_side_weak: hemiparesis
  dissociated_p_waves: av dissociation
  thirsty: polydipsia, thirsty, thirst
  much_urine: polyuria
  less_urine: oliguria
  high_glucose: hyperglycaemia, high glucose, raised glucose, high sugar
  high_ketones: ketones, ketonaemia
  acidosis: acidosis, acidotic
  high_calcium: hypercalcaemia, high calcium, raised calcium
  high_pth: pth
  high_potassium: hyperkalaemia, high potassium
  very_low_sodium: hyponatraemia, low sodium
  high_creatinine: raised creatinine, high creatinine
  low_platelets: thrombocytopenia, low platelets
  low_albumin: hypoalbuminaemia, low albumin
  dip_protein: proteinuria
  heavy_dip_protein: proteinuria
  takes_nsaid: nsaid, ibuprofen, naproxen
  big_spleen: splenomegaly
  vegetation: vegetation
  splinters: splinters
  goitre: goitre
  low_tsh: low tsh, suppressed tsh
  feels_hot: heat intolerance
  fixed_spots: non blanching, purpura, purpuric, petechiae, petechial
  red_lips: strawberry tongue, cracked lips
  red_eyes: conjunctivitis, red eyes
  big_node: lymphadenopathy
  cervical_tenderness: cervical excitation, cervical motion tenderness
  bleeding_vaginally: pv bleeding, pv bleed
  reports_stiff_neck: stiff neck, neck pain
  puffy_hands: swollen hands
  early_waking: early waking, early morning waking
  stiff_girdles: pmr, polymyalgia, stiff shoulders
  tented_t: tented, peaked t
  no_heartbeat: no heartbeat, collapsed sac
  needs_no_sleep: little sleep, reduced need for sleep
  inconsolable: irritable, inconsolable
  reports_oedema: ankle swelling, swollen ankles, leg swelling
