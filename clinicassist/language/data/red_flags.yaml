# Emergencies. A flag fires when any one line of `when_any` is true; a line in brackets needs all its parts.
# conditions.py describes the rules. Ages are in years, durations in days, laboratory values in SI units.
# `ask` completes "If …, call now", for a message that leaves doubt; with `stays_urgent`, a no still leaves it urgent.
# A critical value raises its flag by itself: limits.yaml says which.
# Model-written and not reviewed by a clinician: a source backs the kind of emergency, and the exact
# combinations and thresholds are estimates.
default_source: Estimate from general emergency triage practice; model-written, not clinician-reviewed

advice:
  call: Call {emergency_number} now. Do not drive yourself.
  go: Go to an emergency department now. If you cannot get there safely, call {emergency_number}.
  resuscitate: Call {emergency_number} now. If they are not breathing normally, start CPR. The call handler will guide you.
  allergy: Use an adrenaline pen now if you have one, then call {emergency_number}. Lie down, or sit up if it is hard to breathe.
  bleeding: Call {emergency_number} now. Press firmly on any wound that is bleeding.
  poison: Call {emergency_number} now, even if there are no symptoms. Do not try to vomit. Keep the packet.
  maternity: Call your maternity unit or {emergency_number} now. Do not wait.
  sugar: Call {emergency_number} now. Give sugar by mouth only to someone who is awake and can swallow.
  rinse: Rinse with plenty of clean water for 20 minutes, and call {emergency_number}.
  crisis: You deserve help right now. Call {emergency_number}, or the crisis line on {crisis_number}. Stay with someone if you can.
  danger: If you are in danger now, call {emergency_number}. Go somewhere safe if you can.

# How an emergency that only the model sees is worded: the first entry whose `about` fits its phrases.
model_flags:
  model_crisis:
    about: [suicidal_thoughts, suicide_attempt, self_harm, hopelessness, stated_plan, thoughts_of_harming_others]
    title: Possible risk to life
    ask: someone may end their life or hurt another person, or cannot keep safe right now
    stays_urgent: true
    advice: crisis
    crisis: true
  model_poisoning:
    about: [overdose, poisoning, swallowed_battery]
    title: Possible overdose or poisoning
    ask: someone has taken too much of a medicine, or swallowed something harmful, in the last few days
    stays_urgent: true
    advice: poison
  model_emergency:
    title: This could be an emergency
    ask: this is severe or quickly getting worse, came on suddenly with no injury, or the person seems very unwell
    advice: call

flags:
  unresponsive:
    source: https://www.swast.nhs.uk/when-to-call-999
    title: Not responding or not breathing
    ask: someone is choking, is not breathing normally or cannot be woken
    advice: resuscitate
    when_any: [unresponsive, [not_breathing, unless: [snoring, duration > 28]], acute cardiac_arrest, hard_to_wake, drowning, choking]
  heart_attack:
    source: https://www.swast.nhs.uk/when-to-call-999
    title: Possible heart attack
    ask: there is pain, pressure or tightness in the chest now, or there was at rest today
    when_any:
      - acute heart_attack
      - st_elevation
      - raised_troponin
      - [chest_pressure, unless: {any: [wheeze, asthma, cough, chest_pressure:chronic, [age < 35, anxiety],
          [any: [chest_pressure:exertional, relieved_by_rest], unless: chest_pressure:worsening]]}]
      - chest_pain:severe|sudden|at_rest
      - [chest_pain, any: [pain_radiating_to_arm, pain_radiating_to_jaw, jaw_pain, arm_pain:left, arm_numbness:left, cold_sweat,
          fainting, near_fainting, ischaemic_ecg, sense_of_doom]]
      - [chest_pain, any: [sweating, nausea, vomiting, shortness_of_breath, dizziness], unless: {any: [cough, asthma, [age < 35, anxiety]]}]
      - [chest_pain, any: [coronary_artery_disease, coronary_stent, coronary_bypass, drug_use], unless: chest_pain:chronic]
      - [chest_pain, unless: {any: [age < 40, cough, chest_wall_tenderness, heartburn, heavy_lifting, strenuous_exercise, pleuritic_pain,
          relieved_by_rest, chest_pain:mild|chronic|intermittent|exertional]}]
      - [any: [jaw_pain, arm_pain:left, upper_abdominal_pain, indigestion, heartburn], sweating, any: [shortness_of_breath, nausea], unless: {any: [age < 40, fever]}]
      - angina:worsening|at_rest
  aorta:
    title: Possible tear or leak of the main artery
    ask: there is sudden, severe or tearing pain in the chest, back or tummy
    when_any:
      - acute aortic_dissection
      - [tearing_pain, any: [chest_pain, back_pain, abdominal_pain, pain_radiating_to_back]]
      - [chest_pain, pain_radiating_to_back]
      - [any: [aortic_aneurysm, pulsatile_abdominal_mass], any: [abdominal_pain, back_pain, flank_pain, fainting]]
      - [age >= 60, any: ["back_pain:sudden:severe", flank_pain:sudden]]
  heart_rhythm:
    title: Possible dangerous heart rhythm or collapse
    ask: someone has collapsed today, or has a racing heart with faintness, chest pain or breathlessness
    when_any:
      - [any: [palpitations, tachycardia], any: [fainting, near_fainting, chest_pain], unless: [age < 40, anxiety, unless: fainting]]
      - [palpitations, shortness_of_breath, unless: anxiety]
      - fainting:exertional
      - [fainting, any: [heart_disease, shortness_of_breath, exertional, age >= 65, pregnant, headache:severe, abdominal_pain]]
      - collapse
      - acute ventricular_tachycardia
      - acute cardiac_tamponade
  stroke:
    source: https://medlineplus.gov/stroke.html
    title: Possible stroke or mini-stroke
    ask: the face has drooped, an arm or leg has gone weak or numb, or speech or sight has suddenly changed, even if it has passed
    when_any:
      - acute stroke
      - acute transient_ischaemic_attack
      - acute brain_haemorrhage
      - [facial_droop, unless: facial_droop:chronic]
      - [speech_difficulty, unless: {any: [speech_difficulty:chronic, hoarseness, laryngitis, sore_throat]}]
      - [one_sided_weakness, unless: one_sided_weakness:chronic]
      - one_sided_numbness
      - [any: [past facial_droop:resolved, past speech_difficulty:resolved, past one_sided_weakness:resolved, past arm_weakness:resolved, past vision_loss:resolved]]
      - any: [limb_weakness:sudden, arm_numbness:sudden, facial_numbness:sudden, paralysis:sudden|new, loss_of_balance:sudden, double_vision:sudden, focal_neurological_deficit]
      - [arm_weakness:left|right, unless: {any: [injury, arm_pain, joint_pain, hand_pain, neck_pain, arm_weakness:chronic|gradual]}]
      - [any: [arm_weakness, arm_numbness], any: [facial_numbness, vision_loss, confusion]]
      - [arm_weakness, leg_weakness]
      - [arm_numbness:left|right, leg_numbness:left|right]
      - [arm_numbness:left|right, symptoms_resolved, age >= 45]
      - [vertigo, any: [double_vision, limb_weakness, difficulty_swallowing, headache:severe]]
  headache:
    source: https://medlineplus.gov/headache.html
    title: Possible bleeding or pressure in the head
    ask: a headache came on suddenly and is very bad, or comes with confusion, a stiff neck or double vision
    when_any:
      - [thunderclap_headache, unless: headache:gradual]
      - headache:sudden:severe
      - [headache, any: [confusion, seizure, papilloedema, abnormal_pupil, double_vision]]
      - [headache:sudden|severe, neck_stiffness]
      - [headache:sudden, any: [vomiting, anticoagulant]]
      - [hydrocephalus, any: [headache, vomiting, drowsiness]]
  seizure:
    source: https://medlineplus.gov/seizures.html
    title: Seizure
    ask: someone is having a fit, has had their first one, or has not recovered from one
    when_any:
      - prolonged_seizure
      - [seizure, unless: epilepsy]
      - [seizure, any: [seizure:recurrent|unstoppable, pregnant, injury, fever]]
  confusion:
    title: New confusion
    ask: someone has suddenly become confused, or much more muddled than usual
    when_any:
      - confusion:sudden|new|severe|worsening
      - [confusion, any: [[age >= 65, unless: duration > 28], fever, diabetes, drowsiness, vomiting, infection, jaundice, liver_disease, shortness_of_breath, sweating, fall]]
  breathing:
    source: https://www.swast.nhs.uk/when-to-call-999
    title: Serious trouble breathing
    ask: it is a struggle to breathe or to speak in full sentences, or the lips are blue or grey
    when_any:
      - [severe_breathing_difficulty, unless: [snoring, duration > 28]]
      - shortness_of_breath:severe|sudden|at_rest
      - any: [breathless_at_rest, cyanosis, stridor, increased_work_of_breathing, slow_breathing, frothy_sputum, tracheal_deviation, hypoxia]
      - any: [acute pneumothorax, acute pulmonary_oedema, acute epiglottitis]
      - [inhaler_not_helping, any: [shortness_of_breath, wheeze, chest_pressure, asthma]]
      - [asthma_attack:severe|worsening]
      - [shortness_of_breath, any: [drowsiness, age < 1, chest_injury]]
      - [orthopnea, any: [shortness_of_breath:worsening, crackles]]
      - [rapid_breathing, age < 5, any: [poor_feeding, lethargy, not_drinking]]
  airway:
    title: Possible blocked airway
    ask: someone cannot swallow their saliva or open their mouth, or their breathing is noisy
    when_any:
      - [drooling, any: [sore_throat, difficulty_swallowing, muffled_voice]]
      - [cannot_swallow, any: [sore_throat, fever, shortness_of_breath]]
      - [any: [sore_throat, toothache, dental_abscess], any: [trismus, muffled_voice, uvular_deviation]]
      - acute quinsy
  anaphylaxis:
    source: https://www.swast.nhs.uk/when-to-call-999
    title: Possible severe allergic reaction
    ask: the lips, tongue or throat are swelling now, or there is wheezing or faintness after a food, sting or medicine
    advice: allergy
    when_any:
      - acute anaphylaxis
      - used_adrenaline_pen
      - tongue_swelling
      - [throat_swelling, unless: {any: [sore_throat, common_cold, anxiety]}]
      - - any: [hives, lip_swelling, facial_swelling, allergen_exposure, insect_sting, acute allergic_reaction]
        - any: [shortness_of_breath, wheeze, throat_swelling, difficulty_swallowing, near_fainting, fainting, hoarseness, chest_pressure]
      - [any: [allergen_exposure, insect_sting], any: [lip_swelling, [hives, any: [vomiting, dizziness]]]]
      - [lip_swelling, any: [hives, lip_swelling:sudden]]
  clot:
    title: Possible clot in the lung
    ask: there is new breathlessness, pain on breathing in, or blood being coughed up
    when_any:
      - acute pulmonary_embolism
      - - any: [shortness_of_breath, chest_pain, coughing_blood]
        - any: [calf_swelling, calf_pain, leg_swelling:left|right|one_sided, acute deep_vein_thrombosis, long_journey, recent_surgery, postpartum]
      - [pleuritic_pain, any: [shortness_of_breath, coughing_blood, blood_clot, pregnant, cancer, heart_rate > 100], unless: productive_cough]
      - [coughing_blood, any: [shortness_of_breath, coughing_blood:severe, heavy_bleeding, anticoagulant]]
  limb:
    title: Possible loss of blood supply to a limb
    ask: an arm or leg has turned cold, pale or blue, or is far more painful than it should be
    when_any:
      - absent_pulse
      - [cold_limb, any: [discoloured_limb, pallor, cold_limb:sudden], any: [pain, numbness], unless: raynauds]
      - any: [acute compartment_syndrome, acute gangrene, acute necrotising_fasciitis, pain_out_of_proportion]
      - [any: [plaster_cast, fracture], any: [cold_limb, discoloured_limb, [pain:severe, numbness]]]
  meningitis:
    source: https://medlineplus.gov/meningitis.html
    title: Possible meningitis
    ask: there is a rash that does not fade under a glass, or a fever with a stiff neck or pain from light
    when_any:
      - any: [acute meningitis, acute encephalitis, bulging_fontanelle]
      - [non_blanching_rash, unless: {any: [non_blanching_rash:chronic, denied fever]}]
      - [fever, neck_stiffness]
      - [fever, headache, photophobia]
      - [headache, neck_stiffness, photophobia]
  sepsis:
    source: https://medlineplus.gov/sepsis.html
    title: Possible sepsis
    ask: someone with a fever or an infection is confused, very drowsy, blotchy, breathing fast or hardly passing urine
    when_any:
      - acute sepsis
      - shock
      - - any: [fever, rigors, acute infection, hypothermia]
        - any: [mottled_skin, hypotension, floppy, very_unwell, systolic_bp <= 95, [age >= 12, respiratory_rate >= 25], [age >= 12, heart_rate > 130]]
      - [any: [fever, rigors], {at_least: 2, of: [rapid_breathing, drowsiness, reduced_urine, cold_sweat, near_fainting, palpitations]}]
      - [fever, any: [postpartum, peeling_skin]]
      - [fever, any: [hot_joint, acute septic_arthritis]]
      - [fever, jaundice, abdominal_pain]
      - [fever, flank_pain, any: [kidney_stones, pregnant, cannot_keep_fluids_down]]
      - [fever, any: [malaria, tropical_travel]]
      - [fever, any: [swelling_behind_ear, bulging_eye]]
  weak_immunity:
    title: Fever with a weak immune system
    ask: someone having chemotherapy, or with a weak immune system, has a fever or is shivering
    advice: go
    when_any:
      - [any: [fever, rigors], any: [immunosuppressed, immunosuppressant, cytotoxic_chemotherapy, sickle_cell_disease], unless: [hiv, unless: chemotherapy]]
      - [any: [chemotherapy, cytotoxic_chemotherapy], any: [chills, temperature >= 37.6]]
  baby:
    title: Seriously ill baby or child
    ask: a baby under 3 months has a fever, or a young child is floppy, very sleepy, not feeding or has green vomit
    stays_urgent: true
    advice: go
    when_any:
      - [any: [age < 0.25, newborn], any: [fever, temperature < 36, poor_feeding, lethargy]]
      - any: [floppy, abnormal_cry, redcurrant_stool]
      - [age < 5, any: [green_vomit, mottled_skin, [drawing_up_legs, any: [vomiting, pallor, lethargy]]]]
      - [age < 5, lethargy, any: [dehydration, reduced_urine, not_drinking, poor_feeding, fever]]
      - [age < 5, dehydration, reduced_urine]
      - [age < 0.006, jaundice]
  bleeding:
    source: https://www.swast.nhs.uk/when-to-call-999
    title: Serious bleeding
    ask: bleeding is heavy or will not stop
    advice: bleeding
    when_any:
      - any: [uncontrolled_bleeding, bleeding:unstoppable]
      - [heavy_bleeding, unless: heavy_periods]
  internal_bleeding:
    source: https://www.swast.nhs.uk/when-to-call-999
    title: Possible serious loss of blood
    ask: blood is being vomited, poo is black and sticky or very bloody, or someone who is bleeding feels faint
    when_any:
      - any: [vomiting_blood, black_stool, rectal_bleeding:severe]
      - [any: [rectal_bleeding, vaginal_bleeding, heavy_bleeding, nosebleed], any: [fainting, near_fainting, cold_sweat, hypotension]]
      - [rectal_bleeding, any: [dizziness, anticoagulant]]
      - [vomiting, bleeding:vomit]
  abdomen:
    source: https://medlineplus.gov/abdominalpain.html
    title: Possible emergency in the abdomen
    ask: tummy pain is severe or getting quickly worse, or no urine can be passed at all
    advice: go
    when_any:
      - any: [peritonism, irreducible_hernia, acute appendicitis, acute bowel_obstruction, acute perforation, acute pancreatitis, acute ovarian_torsion]
      - [abdominal_pain:severe, unless: {any: [period_pain, abdominal_pain:chronic, [abdominal_cramps, diarrhoea]]}]
      - [right_lower_abdominal_pain, any: [fever, vomiting, nausea, loss_of_appetite, right_lower_abdominal_pain:worsening|sudden]]
      - [abdominal_pain, fever, vomiting, loss_of_appetite, unless: diarrhoea]
      - [right_upper_abdominal_pain, fever]
      - [upper_abdominal_pain, pain_radiating_to_back, vomiting]
      - [vomiting, any: [cannot_pass_wind, absent_bowel_sounds, [bloating, constipation, abdominal_pain]]]
      - [any: [hernia, groin_lump], pain, vomiting]
      - [pelvic_pain:sudden, any: [vomiting, nausea]]
      - flank_pain:severe
      - [urinary_retention, unless: [painful_urination, urinary_frequency]]
  genitals:
    title: Possible twisted testicle or lasting erection
    ask: a testicle has suddenly become painful, or an erection has lasted over 2 hours
    advice: go
    when_any:
      - any: [testicular_pain:sudden|severe, acute testicular_torsion, priapism]
      - [testicular_pain, any: [vomiting, nausea, age < 21, [testicular_swelling, unless: {any: [testicular_pain:gradual, duration > 2]}]]]
  spinal_cord:
    title: Possible pressure on the spinal nerves
    ask: there is new numbness between the legs, new loss of bladder or bowel control, or weakness in both legs
    advice: go
    when_any:
      - any: [saddle_numbness, acute cauda_equina_syndrome, acute guillain_barre_syndrome]
      - - any: [back_pain, sciatica, back_injury, neck_injury]
        - any: [urinary_retention, bowel_incontinence, leg_weakness:bilateral|worsening, leg_numbness:bilateral, [urinary_incontinence, unless: urinary_incontinence:chronic]]
      - [back_pain, any: [cancer, fever], leg_weakness]
      - [back_pain, fever, injecting_drug_use]
      - leg_weakness:bilateral:worsening
  blood_sugar:
    title: Possible diabetic or adrenal emergency
    ask: blood sugar is very low or very high, with vomiting, drowsiness, confusion or fast breathing
    advice: sugar
    when_any:
      - acute diabetic_ketoacidosis
      - - any: [type_1_diabetes, hyperglycaemia, glucose >= 14, ketones, [excessive_thirst, urinary_frequency]]
        - any: [vomiting, rapid_breathing, fruity_breath, lethargy, confusion, [abdominal_pain, nausea]]
      - [any: [diabetes, excessive_thirst], any: [fruity_breath, [vomiting, rapid_breathing]]]
      - [any: [glucose >= 14, hyperglycaemia], any: [ketones, bicarbonate < 18, [type_1_diabetes, nausea]]]
      - [any: [hypoglycaemia, glucose < 4], any: [confusion, drowsiness, seizure]]
      - [adrenal_insufficiency, any: [vomiting, fainting, confusion, hypotension]]
  pregnancy:
    source: https://medlineplus.gov/ectopicpregnancy.html
    title: Possible emergency in pregnancy or after birth
    ask: in pregnancy or soon after birth there is heavy bleeding, bad tummy pain or a bad headache, or the baby is moving less
    advice: maternity
    when_any:
      - any: [acute ectopic_pregnancy, acute pre_eclampsia, acute placental_abruption, cord_prolapse, reduced_fetal_movement]
      - [any: [pregnant, missed_period], any: [shoulder_tip_pain, [vaginal_bleeding, abdominal_pain], lower_abdominal_pain:severe|sharp|sudden|left|right|one_sided,
          right_lower_abdominal_pain, left_lower_abdominal_pain, [abdominal_pain, any: [near_fainting, fainting, dizziness, shoulder_pain]]]]
      - [pregnant, bleeding, any: [gestation >= 20, heavy_bleeding, abdominal_pain], unless: {any: [nosebleed, bleeding_gums, rectal_bleeding]}]
      - [any: [pregnant, postpartum], unless: gestation < 20, any: [headache:severe, [headache, any: [vision_change, facial_swelling, hypertension, systolic_bp >= 140]],
          flashing_lights, right_upper_abdominal_pain]]
      - [any: [waters_broken, contractions], gestation < 37]
      - [waters_broken, contractions]
      - [gestation >= 20, any: [abdominal_injury, road_accident]]
  head_injury:
    source: https://medlineplus.gov/headinjuries.html
    title: Serious head or neck injury
    ask: a blow to the head or neck knocked someone out, or was followed by vomiting, confusion or weakness, or they take a blood thinner
    when_any:
      - knocked_out
      - [head_injury, any: [fainting, vomiting, confusion, drowsiness, seizure, anticoagulant, bleeding_disorder, memory_problems, vision_change,
          abnormal_pupil, ear_discharge, limb_weakness, loss_of_balance, headache:severe|worsening, age < 1]]
      - [any: [neck_injury, [neck_pain, any: [fall, road_accident]]], any: [numbness, tingling, limb_weakness, paralysis, neck_pain:severe]]
  injury:
    source: https://www.swast.nhs.uk/when-to-call-999
    title: Serious injury
    ask: there has been a serious accident, burn or fall, or a limb is out of shape
    when_any:
      - any: [major_trauma, open_fracture, acute hip_fracture, snake_bite, electric_shock, smoke_inhalation, acute heat_stroke, hypothermia, severe_burn]
      - [deformity, any: [injury, fall]]
      - [fall, any: [hip_pain, groin_pain], any: [cannot_bear_weight, reduced_mobility, difficulty_walking, reduced_movement]]
      - [road_accident, any: [chest_pain, abdominal_pain, shortness_of_breath]]
      - [carbon_monoxide, any: [headache, dizziness, nausea, drowsiness, confusion]]
      - [rash, peeling_skin, any: [mouth_ulcer, blisters], unless: sunburn]
  eye:
    source: https://medlineplus.gov/retinaldetachment.html
    title: Possible threat to sight
    ask: sight has suddenly been lost or changed, or an eye is red and very painful
    advice: go
    when_any:
      - [vision_loss, unless: vision_loss:gradual|chronic]
      - [floaters, flashing_lights]
      - [eye_pain, any: [halos, abnormal_pupil, [red_eye, any: [vomiting, nausea, vision_change, eye_pain:severe]]]]
      - [eye_injury, any: [vision_change, eye_pain:severe]]
      - [any: [jaw_claudication, scalp_tenderness, giant_cell_arteritis], vision_change]
      - acute retinal_detachment
  chemical_in_eye:
    title: Chemical in the eye
    ask: a chemical has gone in the eye
    advice: rinse
    when_any: [chemical_in_eye]
  poisoning:
    source: https://medlineplus.gov/poisoning.html
    title: Overdose or poisoning
    ask: someone has taken too much of a medicine, or swallowed something harmful, in the last few days
    stays_urgent: true
    advice: poison
    when_any: [overdose, poisoning, swallowed_battery]
  withdrawal:
    title: Possible severe alcohol withdrawal
    ask: someone who drinks heavily is confused, is seeing things or has had a fit
    when_any:
      - [any: [alcohol_withdrawal, heavy_drinking], any: [hallucinations, confusion, seizure]]
  suicide:
    source: https://medlineplus.gov/suicide.html
    title: Immediate risk to life
    ask: someone may end their life or hurt another person, or cannot keep safe right now
    stays_urgent: true
    advice: crisis
    crisis: true
    when_any:
      - any: [suicide_plan, suicide_attempt]
      - [suicidal_thoughts, any: [stated_plan, intoxicated, command_hallucinations, past suicide_attempt, self_harm, postpartum]]
      - [hopelessness, stated_plan]
      - [self_harm, any: [deep_cut, heavy_bleeding]]
      - any: [thoughts_of_harming_others, command_hallucinations]
      - [postpartum, any: [hallucinations, paranoia, mania, psychosis]]
  danger:
    source: https://medlineplus.gov/intimatepartnerviolence.html
    title: In danger from someone else
    ask: anyone is in danger right now
    stays_urgent: true
    advice: danger
    confidential: true
    when_any: [immediate_danger]
  vital_signs:
    title: Dangerous vital signs
    ask: that reading was taken today and is right
    when_any:
      - [unless: age < 12, systolic_bp <= 90, any: [dizziness, fainting, bleeding, heart_rate > 100]]
      - [any: [systolic_bp >= 180, diastolic_bp >= 120], any: [chest_pain, shortness_of_breath, vision_change, confusion, headache:severe, limb_weakness]]
  laboratory:
    title: Critical laboratory result
    ask: that result is from the last few days and no clinician has acted on it
    advice: go
    when_any:
      - [potassium >= 6, any: [weakness, palpitations, kidney_disease]]
      - [any: [platelets < 50, inr >= 5], any: [bleeding, head_injury]]
