# Model-written. No clinician has reviewed it, and its timings are estimates.
id: ectopic
title: One-sided pain at seven weeks
presentation: unwell_in_pregnancy
diagnosis: ectopic
urgency: emergency
persona: {name: Hannah Reid, age: 29, sex: female, vagueness: 0.2, age_range: [24, 36]}
opening: I'm pregnant, and I've got a pain in my tummy.
openings: ["I'm expecting, and my stomach's been hurting.", "Something doesn't feel right. I'm pregnant and I'm in pain.", "I've got this tummy pain, and I'm worried because I'm pregnant."]
incidentals: {job: [hairdresser, teaching assistant, receptionist], hobby: [swimming, baking, singing in a choir]}
complaint: [abdominal_pain]
facts: {character: [sharp], site: [abdomen, lower_abdomen, left], radiation: [shoulder], worse: [movement, coughing, pressing], better: [rest], timing: [constant, gradual, worsening]}
responses:
  tell_more: It began as a niggle low on the left two days ago. This morning it turned sharp, and I went light-headed when I stood up. [one_sided_pain]
  onset: The pain started two days ago, and it's been much worse for the last three hours.
  onset_speed: The pain built up gradually from a niggle.
  site: The pain is low down in my tummy, on the left. [one_sided_pain]
  abdominal_pain: Yes, I have a pain low down on the left of my tummy. [one_sided_pain]
  any_pain: Yes, my tummy hurts low on the left, and the tip of my shoulder aches. [one_sided_pain, shoulder_tip_pain]
  character: The pain is sharp, like being stabbed. [sharp_pain]
  radiation: Yes, I feel it at the tip of my left shoulder too, oddly. [shoulder_tip_pain]
  severity: The pain is seven out of ten.
  pattern: The pain is there all the time.
  course: The pain is getting worse.
  aggravating: Moving and coughing make the pain worse. [lies_still]
  relieving: Keeping still eases the pain a little.
  movement: Yes, moving hurts. I felt every bump in the car. [lies_still]
  positional: No, my tummy hurts the same in any position, though my shoulder aches more lying flat.
  tender_to_touch: Yes, it's very sore to press on the left.
  other_symptoms: I've had some brown spotting, and I go dizzy when I stand. [bleeding_vaginally]
  shoulder_tip: {say: "Yes, the tip of my left shoulder aches, and I haven't knocked it.", findings: [shoulder_tip_pain], since: "My shoulder started aching this morning.", amount: "The shoulder is about four out of ten.", more: "My shoulder is worse when I lie flat, and moving my arm makes no difference."}
  arm_pain: {say: "Yes, the tip of my left shoulder aches, and I haven't knocked it.", findings: [shoulder_tip_pain], since: "My shoulder started aching this morning.", amount: "The shoulder is about four out of ten.", more: "My shoulder is worse when I lie flat, and moving my arm makes no difference."}
  vaginal_bleeding: {say: "Yes, I've had some dark brown spotting from down below.", findings: [bleeding_vaginally], since: "The spotting began yesterday.", amount: "It's much less than a period. One panty liner lasts all day.", more: "The blood is dark and watery, with no clots."}
  bleeding: {say: "Yes, I've had some dark brown spotting from down below.", findings: [bleeding_vaginally], since: "The spotting began yesterday.", amount: "It's much less than a period. One panty liner lasts all day.", more: "The blood is dark and watery, with no clots."}
  discharge: No, I've had no discharge or sores, only the brown spotting. [bleeding_vaginally]
  dizziness: {say: "Yes, I go dizzy when I stand up.", since: "The dizziness began this morning.", amount: "I've had to sit down quickly three times.", more: "Everything goes grey, but I haven't blacked out."}
  nausea: {say: "Yes, I feel a bit queasy in the mornings.", since: "I've been queasy for about a week.", amount: "The queasiness is mild, and I haven't been sick."}
  bowel_habit: My poo is normal, but since this morning I keep feeling I need to go and nothing comes.
  last_stool: I opened my bowels yesterday evening.
  appetite: {say: "I haven't felt like eating today.", findings: [off_food], since: "I went off my food this morning."}
  last_meal: I had a cup of tea four hours ago, and no food since last night.
  fatigue: {say: "Yes, I've been more tired than usual.", since: "I've been tired for a couple of weeks."}
  pallor: {say: "Yes, my partner said I looked white.", since: "He noticed it this morning."}
  sleep: I slept badly last night because of the pain.
  wakes: Yes, the pain woke me twice last night.
  pregnancy: {say: "Yes, I'm about seven weeks pregnant. I did a test at home.", findings: [first_trimester], since: "I found out two weeks ago.", amount: "I'm about seven weeks along.", more: "I haven't had a scan yet."}
  gestation: I'm about seven weeks pregnant, going by my last period. [first_trimester]
  periods: My last period began seven weeks ago. They're normally regular. [first_trimester]
  fetal_movements: It's too early for me to feel the baby move.
  antenatal_care: I haven't had a scan or seen the midwife yet.
  conception: Yes, we planned it. It took eighteen months, but we didn't need treatment.
  hormones: No, I stopped the pill nearly two years ago.
  sexual_activity: {say: "Yes, I have sex with my partner, and nobody else.", since: "We've been together five years."}
  protection: No, we don't use anything. We were trying for a baby.
  sexual_infections: {say: "Yes, I had chlamydia once, and it spread to my pelvis.", findings: [tubal_risk], withheld: "Do I have to go into that? It was a long time ago.", since: "It was about six years ago.", more: "I had two weeks of antibiotics, and later tests were clear. My partner doesn't know."}
  tried: Yes, I took two paracetamol this morning, and they didn't help.
  over_the_counter: Yes, I took two paracetamol this morning, and they didn't help.
  medicines: {say: "Yes, I take folic acid, and nothing else regularly.", since: "I've taken folic acid since we started trying.", amount: "I take one folic acid tablet a day."}
  supplements: {say: "Yes, I take folic acid, and nothing else regularly.", since: "I've taken folic acid since we started trying.", amount: "I take one folic acid tablet a day."}
  doses: The folic acid is 400 micrograms, once a day.
  adherence: Yes, I take the folic acid every day.
  smoking: {say: "No, I used to smoke, but I stopped when the test was positive.", findings: [smoker], since: "I smoked for about eight years.", amount: "I smoked five a day."}
  smoking_amount: I smoked five a day for about eight years.
  smoking_quit: I stopped smoking two weeks ago.
  alcohol: No, I haven't had a drink since I found out I was pregnant.
  alcohol_amount: I drink nothing now. It used to be two glasses of wine a week.
  occupation: I work as a {job}.
  hobbies: I enjoy {hobby}.
  ideas: I thought it was just things stretching, but now I think I might be losing the baby.
  concerns: It took us so long to get pregnant. I'm scared I won't get another chance.
  expectations: I'd like a scan, to see if the baby's all right.
  appearance: Pale and anxious, lying still with a hand over the left lower abdomen.
  hydration: Moist tongue, cool hands, refill 3 seconds.
  hands: Cool hands and slightly pale conjunctivae. [pale]
  abdomen: Tender in the left iliac fossa and above the pubis. No mass.
  peritonism: Guarding and percussion tenderness in the left iliac fossa. [guarding]
  groins: No hernia. A trace of dark blood at the vulva.
  rectal: Tender in front, high up. No mass or blood.
  uterus: The uterus cannot be felt above the pubis.
  fetal_heart: Nothing is heard. It is too early for a hand-held Doppler.
  speculum: The cervical os is closed, with a little dark blood in the vagina.
  bimanual: Gently moving the cervix causes sharp pain. Very tender to the left of a small uterus, with no mass felt. [cervical_tenderness, adnexal_tenderness]
  pregnancy_test: Positive.
  serum_hcg: 5,600 IU/L.
  ctg: No trace can be made this early in pregnancy.
  blood_count: Hb 104 g/L, white cells 9.6 ×10⁹/L (4–10), platelets 260 ×10⁹/L.
  lactate: 2.1 mmol/L (under 2).
  d_dimer: 920 µg/L (under 500). [high_d_dimer]
  pregnancy_scan: The uterus is empty, with a thick lining. A 38 mm ring-shaped mass lies beside the left ovary and moves separately from it. Moderate echogenic free fluid. [empty_with_mass]
  abdominal_ultrasound: Free fluid in the pelvis and beneath the spleen. Normal kidneys and gallbladder.
  ct_abdomen: Dense free fluid in the pelvis and beneath the diaphragm, and a 4 cm mass to the left of the uterus. Normal kidneys and ureters.
  ct_kidneys: Dense free fluid in the pelvis and beneath the diaphragm, and a 4 cm mass to the left of the uterus. Normal kidneys and ureters.
stages:
  - {id: leaking, title: Bleeding slowly inside, vitals: {pulse: 104, systolic: 106, diastolic: 68, breathing: 18}, look: [in_pain, pale]}
  - id: ruptured
    title: Ruptured and shocked
    outcome: worse
    says: It's gone right across my tummy. I think I'm going to pass out.
    vitals: {pulse: 134, systolic: 78, diastolic: 46, breathing: 26, temperature: 36.2}
    look: [in_pain, pale, sweaty, drowsy]
    responses:
      severity: The pain is ten out of ten now.
      site: The pain began low on the left, and now it's all over my tummy. [one_sided_pain]
      sweating: Yes, I've come over cold and clammy. [sweaty]
      appearance: Grey, clammy and drowsy.
      hydration: Cold hands, refill 5 seconds.
      abdomen: Distended, and tender all over.
      peritonism: Guarding across the whole abdomen. [guarding]
      blood_count: Hb 74 g/L, white cells 13.0 ×10⁹/L (4–10), platelets 210 ×10⁹/L. [low_haemoglobin, high_white_cells]
      lactate: 5.2 mmol/L (under 2).
  - {id: for_theatre, title: Resuscitated and going to theatre, outcome: better, says: "The doctor's explained the operation. Can someone ring my partner?", vitals: {pulse: 98, systolic: 108, diastolic: 68, breathing: 18}, look: [pale, low]}
transitions:
  - {source: leaking, target: ruptured, after: 120}
  - {source: leaking, target: ruptured, after: 20, treatments: [anticoagulation, thrombolysis]}
  - {source: leaking, target: for_theatre, after: 25, treatments: [call_obstetrics]}
  - {source: ruptured, target: for_theatre, after: 25, treatments: [call_obstetrics]}
alternatives: [miscarriage]
reasonable_tests: [pregnancy_test, serum_hcg, pregnancy_scan, abdominal_ultrasound, blood_count, crossmatch, clotting, fibrinogen, electrolytes, liver_tests, lactate, urinalysis, crp]
reasonable_care: [iv_fluids, large_cannulas, transfusion, oxygen, nil_by_mouth, morphine, paracetamol, antiemetic, loss_support, admit]
rubric:
  - {finding: first_trimester, why: "Pain at six to eight weeks, with no scan yet, is a pregnancy outside the uterus until shown otherwise."}
  - {finding: shoulder_tip_pain, points: 5, why: "Blood under the diaphragm irritates the phrenic nerve, and the pain is referred to C3 to C5."}
  - {finding: tubal_risk, points: 3, why: "Pelvic infection scars the tubes, though many women have no risk factor."}
  - {do: [vitals], why: A young woman holds her blood pressure until late. The pulse rises first.}
  - {finding: guarding, why: Blood in the pelvis irritates the peritoneum.}
  - {do: [pregnancy_test, serum_hcg], points: 3, why: "Confirm the pregnancy. No single hCG level tells you where it is."}
  - {finding: empty_with_mass, points: 5, why: "A transvaginal scan places the pregnancy, but must not delay surgery if she is shocked."}
  - {do: [crossmatch], why: She may need blood at short notice.}
  - {do: [large_cannulas, iv_fluids, transfusion], points: 5, within: 45, why: Gain access while the veins are still full.}
  - {do: [call_obstetrics], points: 10, within: 60, why: Only an operation will stop the bleeding.}
  - {do: [critical_care], why: Pain with blood in the peritoneum needs theatre now.}
  - {avoid: [methotrexate, misoprostol, anticoagulation, nsaid, aspirin, home, follow_up], points: 8, why: "Methotrexate is for a small, unruptured mass with little pain. Anticoagulants, aspirin and diclofenac add to the bleeding, and waiting risks her life."}
teaching: >-
  The tube cannot stretch to hold a growing pregnancy, and the placenta erodes its vessels. The blood goes into the peritoneum,
  so the scant vaginal loss, which is only the lining of the uterus shedding, says nothing about how much she has bled. Shoulder
  tip pain, an urge to open the bowels and faintness on standing all mean blood in the abdomen.
