# Model-written. No clinician has reviewed it, and its timings are estimates.
id: miscarriage
title: Cramps and bleeding at ten weeks
presentation: unwell_in_pregnancy
diagnosis: miscarriage
urgency: urgent
persona: {name: Amira Hussain, age: 33, sex: female, vagueness: 0.2, age_range: [26, 39]}
opening: I'm pregnant, and I've got a pain in my tummy.
openings: ["I'm expecting, and my stomach's been hurting.", "Something doesn't feel right. I'm pregnant and I'm in pain.", "I've got this tummy pain, and I'm worried because I'm pregnant."]
incidentals: {job: [librarian, primary school teacher, shop manager], child: [son, daughter], load: [a box of books, a suitcase, a bag of compost]}
complaint: [abdominal_pain]
facts: {character: [cramping], site: [abdomen, lower_abdomen, middle], radiation: [back], worse: [], better: [painkillers], timing: [intermittent, gradual, worsening]}
responses:
  tell_more: I started spotting two days ago. This morning the cramps began, and now I'm bleeding heavily, with clots. [bleeding_vaginally, passed_clots]
  onset: The cramps started about six hours ago.
  onset_speed: The cramps built up gradually over the morning.
  site: The pain is low down, in the middle of my tummy.
  abdominal_pain: Yes, I have cramps low down in the middle of my tummy.
  any_pain: Yes, I have cramps low in my tummy, and they go into my back.
  character: The pain is crampy, like a really bad period.
  radiation: Yes, the pain goes into my lower back. [to_back]
  back_pain: {say: "Yes, my lower back aches with each cramp.", since: "My back has ached since the cramps began this morning."}
  severity: The cramps are six out of ten.
  pattern: The pain comes in waves, every five or ten minutes. [colicky]
  episode_length: Each cramp lasts about a minute.
  course: The cramps are getting stronger.
  aggravating: Nothing I do makes the cramps worse. They just come.
  relieving: Paracetamol and a hot water bottle took the edge off.
  contractions: No, it's not like the tightenings I had in labour. It's more like period cramps.
  other_symptoms: I'm bleeding from down below, with clots. [bleeding_vaginally, passed_clots]
  vaginal_bleeding: {say: "Yes, I'm bleeding from down below, and it's heavier than a period.", findings: [bleeding_vaginally], since: "It began as spotting two days ago, and turned heavy this morning.", amount: "I've soaked four pads in six hours.", more: "The blood is bright red, with clots in it. It doesn't smell."}
  bleeding: {say: "Yes, I'm bleeding from down below, and it's heavier than a period.", findings: [bleeding_vaginally], since: "It began as spotting two days ago, and turned heavy this morning.", amount: "I've soaked four pads in six hours.", more: "The blood is bright red, with clots in it. It doesn't smell."}
  tissue_passed: {say: "Yes, I've passed clots, and a piece of something greyish.", findings: [passed_clots], since: "The clots began about three hours ago.", amount: "I've passed three or four, the biggest like a plum.", more: "The grey piece was about the size of a grape."}
  discharge: No, I've had no discharge or sores, only the bleeding. [bleeding_vaginally]
  haematuria: No, I don't think there's blood in my wee, though it's hard to tell with the bleeding.
  nausea: No, I don't feel sick. My morning sickness stopped last week.
  appetite: {say: "I haven't wanted to eat today.", findings: [off_food], since: "I went off my food this morning."}
  last_meal: I had a slice of toast about seven hours ago, and some water since.
  fatigue: {say: "Yes, I feel drained.", since: "I've felt drained since this morning."}
  sleep: I've hardly slept for worrying since the spotting began.
  wakes: No, the cramps only began after I got up.
  mood: {say: "I've been in tears all day. I was so happy before this.", since: "I've been upset since the spotting began."}
  pregnancy: {say: "Yes, I'm ten weeks pregnant.", findings: [first_trimester], since: "I found out five weeks ago.", amount: "I'm ten weeks along.", more: "An early scan showed a heartbeat."}
  gestation: I'm ten weeks pregnant. [first_trimester]
  periods: My last period began ten weeks ago. They're normally regular. [first_trimester]
  fetal_movements: It's too early for me to feel the baby move.
  antenatal_care: I paid for a scan at seven weeks. There was one baby, in the womb, with a heartbeat.
  previous_tests: Yes, I had a scan three weeks ago, and blood tests with the midwife. They were fine.
  family_doctor: Yes, I have a GP, and I saw the midwife two weeks ago.
  past_pregnancies: {say: "Yes, I've had one baby, a normal birth three years ago. I've never lost one.", more: "That pregnancy went smoothly, and I gave birth on my due date."}
  children: {say: "Yes, I have a {child} who is three.", amount: "I have one child."}
  dependants: My husband can look after our {child}.
  household: I live with my husband and our {child}.
  relationship: Yes, I'm married.
  admissions: Yes, I stayed one night when I had my {child}.
  blood_group: Yes, my blood group is O positive.
  sexual_activity: Yes, I have sex with my husband, but not in the past week.
  protection: No, we don't use anything. We wanted another baby.
  tried: Yes, I took two paracetamol four hours ago, and they helped a little.
  over_the_counter: Yes, I took two paracetamol four hours ago, and they helped a little.
  medicines: {say: "Yes, I take folic acid and vitamin D, and nothing else regularly.", since: "I started them about four months ago.", amount: "I take one of each a day."}
  supplements: {say: "Yes, I take folic acid and vitamin D, and nothing else regularly.", since: "I started them about four months ago.", amount: "I take one of each a day."}
  doses: The folic acid is 400 micrograms and the vitamin D is 10 micrograms, once a day.
  adherence: Yes, I take my vitamins every day.
  alcohol: No, I don't drink alcohol at all.
  alcohol_amount: I don't drink alcohol at all.
  occupation: I work as a {job}.
  ideas: I think I'm losing the baby.
  concerns: {say: "I lifted {load} at the weekend, and I keep thinking that I caused this.", withheld: "It's silly. I'd rather not say."}
  expectations: I need to know whether the baby's still alive.
  appearance: Tearful and alert. She winces with each cramp.
  abdomen: Soft, with mild tenderness above the pubis. No mass.
  groins: No hernia. Fresh blood at the vulva, and a soaked pad.
  uterus: The uterus cannot be felt above the pubis.
  fetal_heart: Nothing is heard. A hand-held Doppler is unreliable this early.
  speculum: Fresh blood and clots in the vagina. The cervical os is open, with pale tissue sitting in it. [open_os]
  bimanual: The os admits a finger. The uterus is bulky. Moving the cervix does not hurt, and there is no tenderness or mass on either side. [open_os]
  pregnancy_test: Positive.
  serum_hcg: 8,200 IU/L, which is low for the dates.
  ctg: No trace can be made this early in pregnancy.
  urinalysis: Blood ++, in a sample mixed with vaginal loss. Leucocytes, nitrites and protein negative. [dip_blood]
  blood_count: Hb 114 g/L, white cells 9.4 ×10⁹/L (4–10), platelets 245 ×10⁹/L.
  d_dimer: 840 µg/L (under 500). [high_d_dimer]
  pregnancy_scan: A collapsed sac lies low in the uterus and reaches into the cervix. It holds a 16 mm embryo with no heartbeat, confirmed by a second observer. Normal ovaries, and no free fluid. [sac_in_uterus, no_heartbeat]
  ct_abdomen: A bulky uterus with mixed material low in its cavity. No free fluid.
stages:
  - {id: bleeding, title: Bleeding with an open cervix, vitals: {pulse: 92, systolic: 114, diastolic: 70, breathing: 16}, look: [in_pain, low]}
  - id: cervical_shock
    title: Faint from a stretched cervix
    outcome: worse
    says: I feel really faint and sick, and the bleeding's heavier.
    vitals: {pulse: 50, systolic: 82, diastolic: 48, breathing: 18}
    look: [pale, sweaty, in_pain]
    responses:
      dizziness: Yes, I feel as if I'm about to faint.
      nausea: Yes, I've just started to feel sick.
      sweating: Yes, I've come over clammy. [sweaty]
      appearance: Pale, clammy and faint.
      hydration: Moist tongue, cool hands, refill 3 seconds.
  - id: settling
    title: Tissue passed and bleeding settling
    outcome: better
    says: The cramps have eased right off. I just feel so sad.
    vitals: {pulse: 80, systolic: 116, diastolic: 72}
    look: [low]
    responses:
      severity: The cramps were six out of ten, and now they're a two.
      course: The cramps are much easier now.
      vaginal_bleeding: Yes, I'm still bleeding, but it's much lighter now. [bleeding_vaginally]
      bleeding: Yes, I'm still bleeding, but it's much lighter now. [bleeding_vaginally]
      appearance: Tearful, but comfortable.
      speculum: The os is still a little open, but clear. Light bleeding only. [open_os]
      pregnancy_scan: A scrap of collapsed sac remains in the uterus, with no embryo or heartbeat. Normal ovaries, and no free fluid. [sac_in_uterus, no_heartbeat]
transitions:
  - {source: bleeding, target: cervical_shock, after: 150}
  - {source: bleeding, target: cervical_shock, after: 30, treatments: [anticoagulation, tocolysis]}
  - {source: bleeding, target: settling, after: 10, treatments: [remove_tissue]}
  - {source: bleeding, target: settling, after: 45, treatments: [call_obstetrics]}
  - {source: cervical_shock, target: settling, after: 10, treatments: [remove_tissue]}
  - {source: cervical_shock, target: settling, after: 25, treatments: [call_obstetrics]}
alternatives: [ectopic]
reasonable_tests: [pregnancy_test, serum_hcg, pregnancy_scan, blood_count, crossmatch, urinalysis, crp, electrolytes]
reasonable_care: [paracetamol, morphine, nsaid, antiemetic, iv_fluids, large_cannulas, misoprostol, nil_by_mouth, safety_net, talking_therapy]
rubric:
  - {finding: first_trimester, points: 3, why: The dates decide which causes of bleeding are possible.}
  - {finding: passed_clots, why: "Central cramps with heavy bleeding and tissue suggest that the uterus is emptying."}
  - {do: [antenatal_care, shoulder_tip], points: 3, why: An earlier scan with the pregnancy in the uterus makes one in the tube very unlikely.}
  - {do: [concerns], points: 3, why: "Many women blame themselves. Lifting, work and sex do not cause this."}
  - {do: [vitals], why: Both blood loss and a stretched cervix can cause shock.}
  - {finding: open_os, points: 6, why: An open os with tissue in it means that the pregnancy cannot continue.}
  - {do: [blood_count, crossmatch], points: 3, why: Heavy bleeding needs a haemoglobin and a blood group.}
  - {do: [pregnancy_scan], points: 3, why: A scan shows what remains in the uterus.}
  - {do: [remove_tissue, call_obstetrics], points: 8, within: 120, why: "Clearing the os eases the pain, the bleeding and the vagal reflex."}
  - {do: [loss_support], points: 5, why: "Say it plainly and kindly, and say that it was not her fault."}
  - {do: [follow_up, admit], why: "Observe her until the bleeding settles. She then needs the early pregnancy unit's number and a plan for follow-up."}
  - {avoid: [methotrexate, tocolysis, anticoagulation], points: 5, why: "None of these helps, and each can do harm."}
teaching: >-
  Most early losses come from a chromosomal error in the embryo. Bleeding usually comes first, and central cramps follow as the
  uterus contracts. Tissue caught in the cervix sets off a vagal reflex, so the blood pressure falls with a slow pulse, unlike in
  haemorrhage. Fluids alone do not correct that; lifting the tissue out does.
