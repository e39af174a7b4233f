# Model-written. No clinician has reviewed it, and its timings are estimates.
id: malaria
title: Falciparum malaria that feels like flu
presentation: adult_fever
diagnosis: malaria
urgency: emergency
persona: {name: Daniel Mensah, age: 39, sex: male, vagueness: 0.2, age_range: [30, 49]}
opening: I've got a fever, and I feel awful.
openings: ["I keep getting a temperature.", "I've been feverish, and I'm not getting better.", "I've been running a temperature, and I don't feel right."]
incidentals: {job: [bus driver, teacher, shop manager], sport: [football, badminton, tennis]}
complaint: [fever]
facts: {worse: [], better: [painkillers], timing: [intermittent, sudden, worsening]}
responses:
  tell_more: I go freezing and shake, then burn up, then pour with sweat. My head pounds and I ache all over. [rigors, has_headache, aching]
  onset: The fever started four days ago.
  onset_speed: The fever came on suddenly, one evening.
  site: I'm hot and achy all over, and my whole head hurts. [aching, has_headache]
  character: First I'm freezing and shaking, then I'm burning hot, and then I sweat. [rigors]
  severity: I feel about eight out of ten ill. I can hardly get out of bed.
  pattern: The fever comes and goes, with no regular pattern.
  episode_length: Each bout of fever lasts four or five hours.
  course: I'm getting worse each day.
  wakes: Yes, the shivering wakes me up. [rigors]
  aggravating: Nothing seems to set the fever off.
  relieving: Paracetamol takes the edge off the fever for a few hours.
  other_symptoms: I've a pounding headache, and today I've been vomiting. [has_headache, vomited]
  ideas: I assumed that it was a bad dose of flu.
  concerns: I'm worried that I can't keep anything down, and about missing more work.
  expectations: I'd like something to stop the sickness and the fever.
  impact: I've been off work and in bed for three days.
  why_now: I started vomiting today, and my wife made me come. [vomited]
  previous_episodes: Yes, I had fevers like this as a small boy in Ghana, but never since we moved here when I was ten.
  tried: {say: "Yes, I've taken paracetamol, which helps for a few hours.", since: "I've taken it for four days.", amount: "I take two tablets, three or four times a day."}
  medicines: I take nothing regularly, just paracetamol this week.
  doses: I take two 500 mg paracetamol tablets, three or four times a day.
  adherence: I'm not on any regular medicines to miss.
  medicine_changes: I was prescribed some tablets for a trip abroad, but I'm not taking them now.
  any_pain: {say: "Yes, my head hurts and my muscles ache.", findings: [has_headache, aching], since: "They've hurt for four days."}
  fever: Yes, I've had a fever on and off for four days. [reports_fever]
  fever_height: My temperature was 39.8 last night.
  fever_onset: The fever started four days ago.
  chills: {say: "Yes, I shake so hard that the bed rattles.", findings: [rigors], since: "I've had the shakes for four days.", amount: "They come once or twice a day."}
  sweating: {say: "Yes, I pour with sweat when the fever breaks.", since: "That's been happening for four days."}
  night_sweats: {say: "Yes, I've been soaking the sheets.", findings: [drenching_sweats], since: "It's only been the last four nights."}
  fatigue: {say: "Yes, I'm exhausted.", since: "I've been exhausted for four days."}
  appetite: {say: "I've no appetite at all.", findings: [off_food], since: "I've been off my food for three days."}
  fluid_intake: {say: "No, I can't keep much down today.", amount: "I've kept down about one glass of water."}
  thirst: {say: "Yes, my mouth's dry.", since: "I've been thirsty since yesterday."}
  sleep: {say: "I'm sleeping badly, because of the shivers and sweats.", since: "It's been four bad nights."}
  body_aches: {say: "Yes, all my muscles ache.", findings: [aching], since: "They've ached for four days."}
  back_pain: {say: "Yes, my back aches, like all my other muscles.", findings: [aching], since: "It's ached for four days."}
  arm_pain: My arms ache like the rest of me, but my jaw's fine. [aching]
  headache: {say: "Yes, I have a pounding headache all over.", findings: [has_headache], since: "I've had the headache for four days.", amount: "It's about six out of ten.", more: "It built up gradually, and it's worst when I'm hot."}
  dizziness: {say: "Yes, I'm light-headed when I stand.", since: "That began today."}
  nausea: {say: "Yes, I feel sick.", since: "I've felt sick for two days."}
  vomiting: {say: "Yes, I've been vomiting.", findings: [vomited], since: "The vomiting began this morning.", amount: "I've been sick four times.", more: "It's just fluid, with no blood."}
  vomit_content: It's just yellowish fluid, with no blood.
  last_meal: I had some soup last night, and only sips since.
  jaundice: {say: "Yes, my wife thought that my eyes looked a bit yellow.", since: "She noticed it this morning."}
  haematuria: {say: "My urine's dark, like strong tea, but I've seen no blood.", since: "It's been dark since yesterday."}
  urine_output: I'm passing a bit less than usual. I last went four hours ago.
  travel: {say: "Yes, I spent three weeks in Ghana, and got back twelve days ago.", findings: [tropical_travel], since: "I got back twelve days ago, after three weeks there.", more: "I stayed with family in a village near Kumasi. I went to no funerals or hospitals, and nobody there was ill."}
  immobility: Yes, I had a seven-hour flight from Ghana twelve days ago. [tropical_travel, immobile]
  travel_tablets: {say: "No, I gave up on the tablets after three days.", findings: [poor_prophylaxis], withheld: "I did get some tablets before I went.", since: "I only took them for the first three days.", more: "They upset my stomach, and I thought that I'd be immune, being born there."}
  travel_jabs: Yes, I had the yellow fever, typhoid and hepatitis A jabs before my trip.
  nets: No, I didn't use a net or repellent in Ghana. [tropical_travel]
  bites: {say: "Yes, I was bitten by mosquitoes most evenings in Ghana.", findings: [mosquito_bites, tropical_travel], since: "The last bites were about two weeks ago.", amount: "I had dozens of bites."}
  suspect_food: No, I've eaten nothing odd. While I was abroad I had home cooking and bottled water.
  childhood: I had fevers now and then as a boy in Ghana, but I was healthy otherwise.
  occupation: I'm a {job}.
  household: I live with my wife and our daughter.
  dependants: My wife can look after our daughter.
  children: Yes, I have a daughter of five, and she's well.
  exercise: I normally play {sport} once a week.
  appearance: Unwell and sweating, but alert. The whites of the eyes are faintly yellow.
  hydration: Dry tongue, warm hands, refill 2 seconds.
  hands: Slightly pale conjunctivae. No clubbing or splinter haemorrhages.
  abdomen: Soft. The tip of the spleen is felt 3 cm below the ribs, and is slightly tender. [big_spleen]
  blood_count: Hb 112 g/L, white cells 4.8 ×10⁹/L (4–10), platelets 58 ×10⁹/L. [low_platelets]
  crp: 126 mg/L (under 5). [high_crp]
  electrolytes: Na 132, K 3.9, urea 8.4 mmol/L. Creatinine 112 µmol/L.
  liver_tests: Bilirubin 54 µmol/L, ALT 62 U/L, ALP 88 U/L. [high_bilirubin]
  lactate: 1.9 mmol/L (under 2).
  glucose: 4.4 mmol/L.
  d_dimer: 1,600 µg/L (under 500). [high_d_dimer]
  urinalysis: Urobilinogen raised, ketones +. Blood, leucocytes and nitrites negative.
  blood_film: Fine ring forms in 4% of the red cells, some with two in one cell. The HRP2 antigen test is positive. [parasites_seen]
  abdominal_ultrasound: The spleen measures 15 cm. Normal liver, bile ducts and kidneys. [big_spleen]
  ct_abdomen: The spleen measures 15 cm. Nothing else is abnormal.
stages:
  - {id: febrile, title: Febrile, look: [sweaty, jaundiced], vitals: {pulse: 114, systolic: 112, diastolic: 68, breathing: 20, spo2: 97, temperature: 39.5}}
  - {id: cerebral, title: The brain is involved, outcome: worse, look: [drowsy, sweaty, jaundiced], says: "Where am I? I can't keep my eyes open.", vitals: {pulse: 132, systolic: 94, diastolic: 54, breathing: 30, spo2: 93, temperature: 40.1}, responses: {confusion: "Yes, I'm all muddled.", appearance: "Drowsy and yellow, with deep, fast breathing.", mental_state: He is drowsy and does not know the day or the place., neurology: "Drowsy, with no focal signs.", glucose: 2.6 mmol/L., lactate: 5.6 mmol/L (under 2)., blood_gas: "pH 7.28, PaCO2 3.5 kPa, PaO2 9.2 kPa, bicarbonate 12 mmol/L."}}
  - {id: treated, title: Treated, outcome: better, look: [jaundiced], says: My head's easing a little., vitals: {pulse: 96, systolic: 116, diastolic: 72, breathing: 18, spo2: 97, temperature: 38.3}, responses: {course: I feel a little better since the injection.}}
transitions:
  - {source: febrile, target: cerebral, after: 360}
  - {source: febrile, target: cerebral, after: 240, treatments: [chloroquine, oseltamivir]}
  - {source: febrile, target: treated, after: 120, treatments: [artesunate]}
  - {source: cerebral, target: treated, after: 360, treatments: [artesunate]}
alternatives: [influenza, enteric_fever]
reasonable_tests: [blood_film, blood_count, crp, electrolytes, liver_tests, glucose, lactate, blood_gas, clotting, blood_cultures, urinalysis, chest_xray, ecg, hiv_test, dengue_test, viral_swab]
reasonable_care: [paracetamol, antiemetic, iv_fluids, ceftriaxone, notify_public_health]
rubric:
  - {finding: tropical_travel, points: 8, why: Ask everyone with a fever where they have been. He will not think to tell you.}
  - {finding: poor_prophylaxis, why: Immunity from childhood fades within a few years of leaving.}
  - {do: [confusion, mental_state], points: 3, why: Any drowsiness would mean that the brain is involved.}
  - {finding: big_spleen, points: 3, why: The spleen swells as it clears damaged red cells.}
  - {finding: low_platelets, why: Low platelets with normal white cells is the usual pattern.}
  - {finding: parasites_seen, points: 8, why: The film gives the species and the share of cells infected. One negative film would not exclude it.}
  - {do: [glucose, lactate], points: 3, why: Low glucose and acidosis mark severe disease.}
  - {do: [artesunate], points: 10, within: 180, why: "He is vomiting and jaundiced, with over 2% of cells infected, so tablets are not enough."}
  - {do: [call_infection], points: 3, why: "Get specialist advice the same day, and screen for viral haemorrhagic fever."}
  - {do: [admit, critical_care], why: He can worsen within hours and needs close watching.}
  - {avoid: [chloroquine, nsaid, home, follow_up], points: 6, why: "The parasite resists chloroquine, diclofenac endangers his kidneys, and he is not safe at home."}
teaching: >-
  Infected red cells burst, which gives the rigors and jaundice, and stick in small vessels, which harms the brain and kidneys. The
  fever rarely keeps a regular rhythm. Nothing at the bedside separates it reliably from flu except the travel history.
