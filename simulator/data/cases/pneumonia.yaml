# Model-written. No clinician has reviewed it, and its timings are estimates.
id: pneumonia
title: Lobar pneumonia with a penicillin allergy
presentation: fever_and_cough
diagnosis: pneumonia
urgency: emergency
persona: {name: Helen Carter, age: 66, sex: female, vagueness: 0.1, age_range: [65, 72]}
opening: I've had a cough and a fever, and I feel rotten.
openings: ["I've had a cough and a fever, and I can't shake it off.", "I've got a nasty cough, and I've had a temperature.", "It's this cough. I've been feverish with it, too."]
incidentals: {job: [librarian, school secretary, bookkeeper], hobby: [gardening, reading, knitting]}
complaint: [cough, chest_pain]
facts: {character: [sharp], site: [chest, right], radiation: [], worse: [breathing, coughing], better: [rest, painkillers], timing: [constant, gradual, worsening]}
responses:
  tell_more: The cough began four days ago, then the fever. Since yesterday I've been short of breath, and it hurts to cough. [reports_fever, short_of_breath, pleuritic_pain]
  onset: The cough started four days ago, and the fever a day later. [reports_fever]
  onset_speed: It built up gradually over a day or two.
  site: It's in my chest. The sore spot is low on the right.
  character: It's a deep, wet cough, with a sharp catch on the right. [sharp_pain]
  radiation: No, the pain doesn't spread anywhere.
  severity: It's about six out of ten. I haven't felt this ill in years.
  pattern: The cough's there day and night.
  course: It's getting worse each day.
  time_of_day: It's much the same day and night.
  wakes: Yes, the cough wakes me several times a night.
  aggravating: Deep breaths set off the cough, and they hurt. [pleuritic_pain]
  relieving: Resting helps a little, and paracetamol eases the pain and fever for a while.
  tried: {say: "Yes, I've tried paracetamol and cough syrup, which only help for an hour or two.", since: "I've taken them for three days.", amount: "I take two paracetamol, four times a day."}
  other_symptoms: I've had shivers, I'm short of breath and I'm worn out. [rigors, short_of_breath]
  ideas: I thought that it was flu, but it seems to have gone to my chest.
  concerns: {say: "I'm worried about being kept in, because my husband relies on me. His memory's going.", withheld: "I'd just like to get home, if I can."}
  why_now: I got short of breath yesterday, and that frightened me. [short_of_breath]
  any_pain: {say: "Yes, I have a sharp pain low on the right of my chest when I cough or breathe in.", findings: [pleuritic_pain, sharp_pain], since: "The pain began yesterday.", amount: "The pain's about five out of ten."}
  cough: Yes, I've had a deep, wet cough for four days.
  cough_onset: The cough started four days ago.
  cough_character: It's a deep, wet cough.
  cough_pattern: The cough's there day and night.
  cough_course: The cough's getting worse each day.
  sputum: {say: "Yes, I bring up thick, rusty-green phlegm.", findings: [coloured_sputum], since: "I've had the phlegm for three days.", amount: "I bring up about a teaspoon at a time, many times a day."}
  sputum_colour: The phlegm is a rusty green. [coloured_sputum]
  sputum_amount: I bring up about a teaspoon at a time, many times a day.
  haemoptysis: No, I've seen no fresh blood, though the phlegm looks rusty.
  fever: {say: "Yes, I've had a fever for three days. It was 39 last night.", findings: [reports_fever], since: "I've had the fever for three days.", amount: "It was 39 last night."}
  fever_height: My temperature was 39 last night. [reports_fever]
  fever_onset: The fever started three days ago. [reports_fever]
  chills: {say: "Yes, I shook so hard that my teeth chattered.", findings: [rigors], since: "The shaking began two nights ago.", amount: "It's happened twice."}
  sweating: {say: "Yes, I get sweaty when the fever breaks.", since: "That's been happening for three days."}
  night_sweats: I've been a bit sweaty with the fever these last nights, but not drenched, and never before.
  breathless: {say: "Yes, I've been short of breath since yesterday, mostly when I move about.", findings: [short_of_breath], since: "I've been short of breath since yesterday.", amount: "I have to stop halfway up the stairs."}
  breathless_onset: The breathlessness came on gradually yesterday. [short_of_breath]
  breathless_exertion: Yes, I have to stop halfway up the stairs, which isn't like me. [effort_breathless]
  breathless_rest: Yes, I'm a little breathless at rest, and much more when I move.
  chest_pain: {say: "Yes, I have a sharp pain low on the right when I cough or breathe in. It began yesterday.", findings: [pleuritic_pain, sharp_pain], since: "The pain began yesterday.", amount: "The pain's about five out of ten."}
  chest_tightness: No, my chest isn't tight, but there's a sharp pain on the right when I breathe in. [pleuritic_pain]
  pleuritic: Yes, it's sharp on the right when I breathe in or cough. [pleuritic_pain]
  fatigue: {say: "Yes, I've been exhausted since this began.", since: "I've been exhausted for four days."}
  appetite: {say: "I've been off my food for three days.", findings: [off_food], since: "I've been off my food for three days."}
  fluid_intake: {say: "I'm drinking, but less than I should.", amount: "I manage three or four cups a day."}
  sleep: {say: "I'm sleeping badly, because the cough keeps waking me.", since: "I've had three bad nights."}
  impact: I've been on the sofa for three days.
  past_history: {say: "I have high blood pressure, and nothing else.", findings: [high_pressure], since: "I've had it for ten years.", more: "It's well controlled on one tablet."}
  condition_control: My blood pressure's been well controlled since it was found, ten years ago. [high_pressure]
  hypertension: {say: "Yes, I have high blood pressure, but it's well controlled.", findings: [high_pressure], since: "I've had it for ten years.", more: "I take amlodipine for it."}
  medicines: {say: "I take amlodipine, 5 mg every morning, for my blood pressure.", since: "I've taken it for ten years.", amount: "I take one 5 mg tablet a day."}
  doses: I take 5 mg of amlodipine every morning.
  adherence: Yes, I take my tablet every day, and never miss it.
  allergies: {say: "Yes, I'm allergic to penicillin. My lips swelled and I came out in hives.", since: "It happened in my thirties.", more: "It came on within an hour of the first tablet. I'm not allergic to anything else."}
  allergy_reaction: With penicillin, my lips swelled and I came out in hives within an hour.
  operations: {say: "Yes, I had my gallbladder out.", since: "That was twenty years ago."}
  appendix: Yes, I still have my appendix.
  liver_history: {say: "Yes, I had my gallbladder out, but my liver's fine.", since: "That was twenty years ago."}
  admissions: {say: "Yes, I stayed in once, to have my gallbladder out.", since: "That was twenty years ago."}
  vaccines: I had all the usual ones and the COVID ones, but I missed my flu jab this year.
  flu_vaccine: No, I missed my flu jab this year.
  family_doctor: Yes, I see my doctor once a year for my blood pressure.
  smoking: {say: "I used to smoke ten a day, and stopped at forty.", findings: [smoker], since: "I smoked for twenty years, and stopped at forty.", amount: "I smoked ten a day."}
  smoking_amount: I smoked ten a day for twenty years. [smoker]
  smoking_quit: I stopped smoking at forty. [smoker]
  family_history: My mother had high blood pressure. Nothing else runs in the family.
  parents: My parents both died in their eighties. My mother had high blood pressure.
  occupation: I'm retired. I was a {job}.
  household: I live with my husband, in a small house in town.
  dependants: Nobody depends on me for care. My husband can look after himself.
  children: Yes, I have two children, both grown up.
  hobbies: I enjoy {hobby}.
  periods: My periods stopped years ago.
  appearance: Flushed and tired, and breathing quickly.
  chest_wall: The right side expands less. No tenderness.
  percussion: Dull at the right base. [dullness]
  lung_sounds: Coarse crackles and bronchial breathing at the right base. [focal_crackles]
  vocal_resonance: At the right base, “ee” is heard as “ay”. [egophony]
  abdomen: Soft and not tender, with old keyhole scars.
  blood_count: Hb 129 g/L, white cells 16.8 ×10⁹/L (4–10), platelets 340 ×10⁹/L. [high_white_cells]
  crp: 184 mg/L (under 5). [high_crp]
  electrolytes: Na 134, K 4.0, urea 8.1 mmol/L. Creatinine 92 µmol/L.
  blood_gas: pH 7.45, PaCO2 4.4 kPa, PaO2 8.4 kPa, bicarbonate 23 mmol/L.
  d_dimer: 780 µg/L (under 500). [high_d_dimer]
  spirometry: Pain and coughing prevent a reliable blow.
  abdominal_ultrasound: Normal kidneys. The gallbladder has been removed. No free fluid.
  ct_abdomen: The gallbladder has been removed. The base of the right lung is solid.
  chest_xray: A dense white area with air bronchograms hides the right diaphragm. Normal heart size. [lobar_shadow]
  ct_pulmonary: The pulmonary arteries fill normally. The right lower lobe is solid. [lobar_shadow]
stages:
  - {id: consolidated, title: Consolidated, look: [flushed], vitals: {pulse: 106, systolic: 118, diastolic: 72, breathing: 24, spo2: 92, temperature: 38.8}}
  - {id: septic, title: Septic, outcome: worse, look: [drowsy, pale, sweaty], says: "I feel so muddled. Where's my husband?", vitals: {pulse: 128, systolic: 86, diastolic: 50, breathing: 32, spo2: 87, temperature: 39.4}, responses: {confusion: "Yes, I can't think straight.", mental_state: She does not know the day or the place., lactate: 3.8 mmol/L (under 2).}}
  - {id: allergic, title: Allergic reaction, outcome: worse, look: [rash, anxious], says: My lips are swelling and I'm itching all over!, vitals: {pulse: 130, systolic: 84, diastolic: 48, breathing: 30, spo2: 88, temperature: 38.8}, responses: {skin: Widespread hives., rash: "Yes, a rash has just come up all over.", itch: "Yes, I'm itching all over."}}
  - {id: treated, title: Treated, outcome: better, says: I think I feel a little better., vitals: {pulse: 94, breathing: 20, spo2: 94, temperature: 38.1}}
reasonable_care: [oxygen, iv_fluids, oral_rehydration, paracetamol]
transitions:
  - {source: consolidated, target: septic, after: 270}
  - {source: consolidated, target: allergic, after: 5, treatments: [amoxicillin, iv_antibiotics]}
  - {source: consolidated, target: treated, after: 90, treatments: [doxycycline]}
  - {source: septic, target: allergic, after: 5, treatments: [amoxicillin, iv_antibiotics]}
  - {source: septic, target: treated, after: 120, treatments: [doxycycline]}
  - {source: treated, target: allergic, after: 5, treatments: [amoxicillin, iv_antibiotics]}
alternatives: [bronchitis, influenza]
reasonable_tests: [chest_xray, blood_count, crp, electrolytes, blood_cultures, lactate, viral_swab, blood_gas, ecg, liver_tests]
rubric:
  - {finding: pleuritic_pain, points: 3, why: "The lung feels no pain, so this means that inflammation has reached the pleura."}
  - {finding: rigors, points: 2, why: Shaking chills suggest bacteria.}
  - {do: [allergies], points: 6, why: The usual first antibiotic would harm her.}
  - {finding: low_oxygen, why: Blood passes through alveoli that hold no air.}
  - {finding: focal_crackles, points: 5, why: Solid lung carries the sound of the large airways to the chest wall.}
  - {finding: lobar_shadow, points: 5, why: The X-ray separates this from an infection of the airways.}
  - {do: [electrolytes], points: 3, why: Urea is part of the CURB-65 severity score.}
  - {do: [doxycycline], points: 8, within: 240, why: She needs an antibiotic that is not a penicillin.}
  - {do: [admit], why: "She is 65 or over and hypoxic, with a raised urea."}
  - {avoid: [amoxicillin, iv_antibiotics], points: 8, why: "Both are penicillins, which made her lips swell."}
teaching: >-
  Exudate fills the alveoli of one lobe. That one change explains the dullness, the bronchial breathing, the egophony, the shadow
  and the low oxygen. Because these signs share a cause, finding three of them is not three times the evidence.
