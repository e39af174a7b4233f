# Model-written. No clinician has reviewed it, and its timings are estimates.
id: abruption
title: Sudden pain at 35 weeks
presentation: unwell_in_pregnancy
diagnosis: abruption
urgency: emergency
persona: {name: Kelly Morgan, age: 32, sex: female, vagueness: 0.2, age_range: [26, 38]}
opening: I'm pregnant, and I've got a pain in my tummy.
openings: ["I'm expecting, and my stomach's been hurting.", "Something doesn't feel right. I'm pregnant and I'm in pain.", "I've got this tummy pain, and I'm worried because I'm pregnant."]
incidentals: {job: [care assistant, cashier, cleaner], furniture: [kitchen table, worktop, banister], carer: [sister, mum]}
complaint: [abdominal_pain]
facts: {character: [sharp, tight], site: [abdomen, lower_abdomen, upper_abdomen, navel, middle, left, right], radiation: [back], worse: [movement, pressing], better: [], timing: [constant, sudden, worsening]}
responses:
  tell_more: It came on all at once, right across my bump, and it hasn't let up. My bump's gone hard, and I've bled a bit. [abrupt_pain, bleeding_vaginally]
  onset: The pain started about an hour ago.
  onset_speed: The pain came on all at once. [abrupt_pain]
  onset_activity: I was at home, lying down after a bad morning.
  site: The pain is right across my bump.
  abdominal_pain: Yes, I have a terrible pain right across my bump.
  any_pain: Yes, my whole bump hurts, and so does my back.
  character: The pain is sharp, and my bump feels tight and rock hard. [sharp_pain]
  radiation: Yes, the pain goes through to my lower back. [to_back]
  back_pain: {say: "Yes, my lower back hurts.", since: "The back pain came with the tummy pain, an hour ago."}
  severity: The pain is nine out of ten.
  pattern: The pain is constant. There's no break in it at all.
  course: The pain is getting worse.
  aggravating: Moving, or anyone touching my bump, makes the pain worse. [lies_still]
  relieving: Nothing eases the pain.
  movement: Yes, any movement makes it hurt more. [lies_still]
  tender_to_touch: Yes, I can't bear my bump being touched.
  contractions: No, it's not like labour. My bump has gone hard and it stays hard.
  other_symptoms: I've bled a little from down below, and the baby's gone quiet. [bleeding_vaginally, fewer_movements]
  vaginal_bleeding: {say: "Yes, I've had some dark blood from down below.", findings: [bleeding_vaginally], since: "The bleeding began just after the pain, an hour ago.", amount: "It's about half a pad.", more: "The blood is dark red, with no clots. I've not bled before in this pregnancy."}
  bleeding: {say: "Yes, I've had some dark blood from down below.", findings: [bleeding_vaginally], since: "The bleeding began just after the pain, an hour ago.", amount: "It's about half a pad.", more: "The blood is dark red, with no clots. I've not bled before in this pregnancy."}
  discharge: No, I've had no discharge or sores, only the blood. [bleeding_vaginally]
  fetal_movements: {say: "The baby's gone very quiet, and is normally kicking all day.", findings: [fewer_movements], since: "The baby's been quiet since the pain began.", amount: "I've felt one small movement in the last hour."}
  injury: {say: "Yes, my partner shoved me, and my bump hit the {furniture}.", findings: [belly_blow], withheld: "I'd rather not talk about this morning. Please just check the baby.", since: "It happened about three hours ago.", more: "We were arguing about money. I didn't hit my head."}
  safety: {say: "No, I don't feel safe. My partner has been pushing me around.", withheld: "Who gets to see what I tell you?", since: "It started during this pregnancy.", amount: "It's happened three or four times.", more: "He's never hit the children, but they hear it. They're with my {carer} now."}
  balance: I'm normally steady on my feet.
  dizziness: {say: "Yes, I feel light-headed.", since: "I've been light-headed for half an hour."}
  nausea: {say: "Yes, I feel sick with the pain.", since: "I've felt sick since the pain began."}
  sweating: {say: "Yes, I feel clammy.", findings: [sweaty], since: "I've been clammy since the pain began."}
  pallor: Yes, my {carer} said I'd gone white.
  rash: No, I don't have a rash.
  appetite: My appetite was fine until this started.
  last_meal: I had some cereal about five hours ago.
  fatigue: {say: "Yes, I'm tired, with the pregnancy and two children.", since: "I've been tired for a couple of months."}
  sleep: I don't sleep well, with the bump and things at home.
  wakes: No, the pain only began an hour ago.
  frequency: {say: "Yes, I wee more often, as I did with my other babies.", since: "That's been so for a couple of months."}
  nocturia: {say: "Yes, I get up once or twice in the night to wee.", since: "That's been so for a couple of months."}
  weight_change: Yes, I've put on the usual weight with the baby.
  mood: {say: "I've been low, with things at home.", since: "I've been low for a few months."}
  worry: {say: "Yes, I've been on edge a lot.", since: "I've been on edge for a few months."}
  stress: {say: "Yes, things have been hard at home.", findings: [life_stress], since: "It's been hard for about six months."}
  money: Yes, money's very tight.
  pregnancy: {say: "Yes, I'm 35 weeks pregnant.", since: "I'm 35 weeks along.", amount: "I'm 35 weeks along."}
  gestation: I'm 35 weeks pregnant.
  periods: My last period was about eight months ago, before I got pregnant.
  past_pregnancies: {say: "Yes, I've had two babies, both normal births at full term.", more: "I've never had a caesarean or lost a baby. My second was on the small side."}
  antenatal_care: My checks have been fine. The 20-week scan showed one baby, with the placenta high up.
  previous_tests: Yes, I've had the usual pregnancy scans and blood tests, and they were fine.
  family_doctor: Yes, I have a GP, and I saw the midwife last week.
  conception: No, we didn't plan it, but I want this baby. It happened naturally.
  blood_group: Yes, I'm A negative. I had the anti-D injection at 28 weeks.
  children: {say: "Yes, I have two children, aged six and three.", amount: "I have two children."}
  household: I live with my partner and our two children.
  dependants: My {carer} has the children now.
  support: Yes, my {carer} helps me. She has the children now.
  admissions: Yes, I stayed in, but only to have my two babies.
  protection: No, we don't use anything, as I'm pregnant.
  medicines: {say: "Yes, I take a pregnancy vitamin from the chemist, and nothing else.", since: "I've taken it since I found out.", amount: "I take one a day."}
  supplements: {say: "Yes, I take a pregnancy vitamin from the chemist, and nothing else.", since: "I've taken it since I found out.", amount: "I take one a day."}
  over_the_counter: {say: "Yes, I take a pregnancy vitamin from the chemist, and nothing else.", since: "I've taken it since I found out.", amount: "I take one a day."}
  doses: I take one vitamin tablet a day.
  adherence: Yes, I take the vitamin most days.
  smoking: {say: "Yes, I smoke. I've cut down for the baby.", findings: [smoker], since: "I've smoked for about twelve years.", amount: "I smoke ten a day, down from twenty."}
  smoking_amount: I smoke ten a day, down from twenty.
  smoking_quit: I've tried to stop twice, but it's been too hard with everything going on.
  passive_smoke: Yes, my partner smokes at home.
  alcohol: No, I haven't had any alcohol since I got pregnant.
  alcohol_amount: I haven't had any alcohol since I got pregnant.
  occupation: I'm a {job}, but I'm on maternity leave now.
  ideas: I thought it might be labour, but it's nothing like my other two.
  concerns: I'm terrified that the baby's died.
  expectations: Please just check that the baby's all right.
  appearance: Heavily pregnant, pale and frightened. She lies still, holding her abdomen.
  hydration: Moist tongue, cool hands, refill 3 seconds.
  hands: Cool hands and pale conjunctivae. [pale]
  skin: A fresh bruise beside the navel, and older fingertip bruises on both upper arms.
  mental_state: Oriented to time, place and person. Very frightened.
  abdomen: The pregnant uterus is tense and tender all over. There is a fresh bruise beside the navel. [hard_uterus]
  peritonism: The uterus itself is hard and tender. The flanks are soft, with no guarding.
  uterus: As hard as wood and very tender, and it does not relax. The fundal height is 37 cm. The baby's parts are hard to feel. [hard_uterus]
  fetal_heart: 165 a minute, with slow dips to 100.
  groins: No hernia. Dark blood at the vulva.
  speculum: A little dark blood is coming through a closed os. No clear fluid.
  bimanual: The cervix is long and closed, with dark blood on the glove. This examination is unsafe unless the placenta is known to lie clear of the cervix.
  pregnancy_test: Positive.
  ctg: Baseline 165, variability under 5, and repeated late decelerations. The uterine tone is high, with small, very frequent ripples. [fetal_distress]
  urinalysis: Blood +, in a sample mixed with vaginal loss. Leucocytes, nitrites and protein negative. [dip_blood]
  blood_count: Hb 94 g/L, white cells 12.8 ×10⁹/L (up to 15 in pregnancy), platelets 132 ×10⁹/L. [low_haemoglobin, high_white_cells, low_platelets]
  clotting: INR 1.3, APTT 37 s.
  fibrinogen: 1.9 g/L (3–6 in pregnancy). [low_fibrinogen]
  d_dimer: 6,800 µg/L (under 500). [high_d_dimer]
  lactate: 2.8 mmol/L (under 2).
  blood_gas: pH 7.39, PaCO2 3.7 kPa, PaO2 13.4 kPa, bicarbonate 17 mmol/L.
  liver_tests: Bilirubin 9 µmol/L, ALT 20 U/L, ALP 185 U/L (normal for late pregnancy).
  crossmatch: Group A, RhD negative. Weak anti-D, in keeping with her injection at 28 weeks.
  kleihauer: Fetal cells are present, equal to a bleed of 6 mL.
  pregnancy_scan: One live fetus in the uterus, head down. The placenta is at the fundus, well clear of the cervix. No clot can be made out behind it. [sac_in_uterus]
  abdominal_ultrasound: A pregnant uterus. Normal liver, spleen and kidneys, with no free fluid.
  abdominal_xray: A fetal skeleton, head down. Normal bowel gas pattern.
  ct_abdomen: A late pregnancy. About a third of the placenta does not take up contrast.
stages:
  - {id: concealed, title: Concealed bleeding, vitals: {pulse: 112, systolic: 108, diastolic: 70, breathing: 22}, look: [in_pain, pale, anxious]}
  - id: shocked
    title: Shocked and not clotting
    outcome: worse
    says: I feel so cold and faint. I can't feel the baby at all.
    vitals: {pulse: 138, systolic: 80, diastolic: 46, breathing: 28, spo2: 96, temperature: 36.0}
    look: [pale, sweaty, drowsy]
    responses:
      fetal_movements: I can't feel the baby move at all now. [fewer_movements]
      appearance: Grey and drowsy. Blood oozes from the needle sites.
      hydration: Cold hands, refill 5 seconds.
      mental_state: Drowsy, but oriented.
      fetal_heart: 70 a minute, and not recovering.
      ctg: Late decelerations give way to a steady rate of 70, with no variability. [fetal_distress]
      blood_count: Hb 68 g/L, white cells 14.0 ×10⁹/L (up to 15 in pregnancy), platelets 70 ×10⁹/L. [low_haemoglobin, high_white_cells, low_platelets]
      clotting: INR 2.0, APTT 58 s.
      fibrinogen: 0.8 g/L (3–6 in pregnancy). [low_fibrinogen]
      lactate: 5.6 mmol/L (under 2).
  - {id: for_theatre, title: Going for an emergency caesarean, outcome: better, says: "They're going to get the baby out now. Please ring my family, but not my partner.", vitals: {pulse: 104, systolic: 110, diastolic: 70, breathing: 20}, look: [pale, anxious]}
transitions:
  - {source: concealed, target: shocked, after: 75}
  - {source: concealed, target: shocked, after: 15, treatments: [tocolysis, nifedipine, beta_blocker, anticoagulation, ergometrine, misoprostol]}
  - {source: concealed, target: for_theatre, after: 20, treatments: [call_obstetrics]}
  - {source: shocked, target: for_theatre, after: 20, treatments: [call_obstetrics]}
alternatives: [praevia, preterm_labour]
reasonable_tests: [ctg, blood_count, crossmatch, clotting, fibrinogen, kleihauer, electrolytes, liver_tests, lactate, urinalysis, pregnancy_scan]
reasonable_care: [left_tilt, oxygen, high_flow_oxygen, morphine, paracetamol, antiemetic, nil_by_mouth, anti_d, safeguarding]
rubric:
  - {finding: bleeding_vaginally, points: 3, why: Bleeding with constant pain in late pregnancy is a separating placenta until shown otherwise.}
  - {finding: fewer_movements, why: A baby who is short of oxygen stops moving.}
  - {do: [injury, safety], why: "A blow can shear the placenta, and abuse often begins in pregnancy. Ask when she is alone."}
  - {do: [vitals], why: The pulse is a better guide to her loss than the pad.}
  - {finding: hard_uterus, points: 6, why: Blood tracking into the muscle holds the uterus in a hard contraction.}
  - {do: [ctg, fetal_heart], points: 5, why: Fetal compromise decides how fast the birth must be.}
  - {do: [crossmatch], why: "She may need several units, and an RhD-negative mother needs more anti-D."}
  - {do: [clotting, fibrinogen], points: 3, why: Tissue factor from behind the placenta uses up her clotting factors.}
  - {do: [large_cannulas, iv_fluids, transfusion], points: 6, within: 30, why: Resuscitating the mother is the first treatment for the baby.}
  - {do: [call_obstetrics], points: 10, within: 30, why: Only birth will save the baby and stop the bleeding.}
  - {do: [critical_care], why: She needs an emergency caesarean.}
  - {avoid: [tocolysis, nifedipine, anticoagulation, nsaid, aspirin, ergometrine, misoprostol, home, follow_up], points: 8, why: "These delay the birth, add to the bleeding, deepen the shock or starve the baby further."}
teaching: >-
  Blood collects between the placenta and the wall of the uterus, and most of it may stay hidden. Shock out of proportion to the
  visible loss, constant pain and a hard uterus make the diagnosis at the bedside. Fresh clot looks like placenta on ultrasound,
  so a normal scan does not exclude it. A low placenta, by contrast, bleeds brightly and painlessly from a soft uterus.
