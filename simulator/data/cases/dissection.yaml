# Model-written. No clinician has reviewed it, and its timings are estimates.
id: dissection
title: A type A aortic dissection
presentation: chest_pain
diagnosis: dissection
urgency: emergency
audience: resident
persona: {name: Victor Hale, age: 63, sex: male, vagueness: 0.2, age_range: [52, 64]}
opening: I've got a pain in my chest, and it's worrying me.
openings: ["I've come about a pain in my chest.", "It's my chest, doctor. It hurts.", "I need someone to look at this pain in my chest."]
incidentals: {job: [bookkeeper, surveyor, sales manager], room: [kitchen, garage, hall], hobby: [chess, birdwatching, crosswords]}
complaint: [chest_pain]
facts:
  character: [tearing]
  site: [chest, middle, back]
  radiation: [back]
  worse: []
  better: []
  timing: [constant, sudden, unchanged]
responses:
  tell_more: One moment I was fine, and the next the pain had me on my knees. [abrupt_pain]
  why_now: The pain was so bad that my wife rang for an ambulance.
  how_are_you: I feel dreadful.
  onset: The pain started fifty minutes ago.
  onset_speed: The pain came in an instant. It was at its worst straight away. [abrupt_pain]
  onset_activity: I was just standing in the {room} when it hit.
  site: The pain is in the middle, behind the breastbone, deep inside.
  chest_pain: Yes, I have a pain deep behind the breastbone.
  chest_tightness: No, my chest isn't tight or heavy.
  any_pain: Yes, I have a terrible pain in my chest and back. [to_back]
  character: It feels like something ripping. [tearing_pain]
  radiation: Yes, the pain goes straight through to my back, between the shoulder blades. [to_back]
  back_pain:
    say: "Yes, it hurts between my shoulder blades."
    findings: [to_back]
    since: "It reached my back a few minutes after the chest pain began."
    amount: "It's as bad as my chest."
  migration: Yes, the pain began in front, and now it's in my back as well. [to_back]
  severity: The pain is ten out of ten.
  pattern: The pain is constant.
  episode_length: The pain hasn't stopped since it began.
  course: The pain is as bad as when it hit.
  wakes: No, I've never had this pain at night. It only began today.
  aggravating: Nothing makes the pain worse. It couldn't be.
  relieving: Nothing eases the pain, whatever I do.
  ideas: I think it must be a heart attack.
  concerns: I think I'm going to die. My uncle went just like this.
  expectations: Please, just stop the pain.
  impact: I can't do anything with this pain.
  other_symptoms:
    say: "I'm sweating, and my right hand feels cold."
    findings: [sweaty]
    since: "Both came on just after the pain."
  sweating:
    say: "Yes, I'm soaked with sweat."
    findings: [sweaty]
    since: "The sweating began with the pain."
    amount: "It's gone through my shirt."
  dizziness:
    say: "Yes, I felt light-headed when the pain hit."
    since: "That was fifty minutes ago."
    amount: "It lasted about a minute."
    more: "I went down on my knees, but I didn't black out."
  tingling:
    say: "No, nothing's numb, but my right hand feels cold."
    since: "It went cold just after the pain began."
  arm_pain: No, my arms and jaw don't hurt, but my right hand feels cold.
  pallor:
    say: "Yes, my wife said I went white."
    since: "I went white when the pain hit."
  appetite: I couldn't eat now, but my appetite was fine until this.
  worry: Yes, I'm terrified, though I'm not normally a worrier.
  panic:
    say: "Yes, I feel that something terrible is happening. I've never been one to panic."
    since: "I've felt that only since the pain hit."
  past_history:
    say: "Yes, I've had high blood pressure for years."
    findings: [high_pressure]
    since: "It was found fifteen years ago."
    more: "It's always been hard to control."
  condition_control: My blood pressure was found fifteen years ago, and it's never been well controlled.
  hypertension:
    say: "Yes, I have high blood pressure, and it's always been hard to control."
    findings: [high_pressure]
    since: "It was found fifteen years ago."
    amount: "It was 170 over 100 when it was last checked."
    more: "I'm prescribed ramipril and amlodipine for it."
  medicines:
    say: "Yes, I'm prescribed ramipril and amlodipine."
    since: "They were first prescribed about fifteen years ago."
    amount: "It's meant to be one of each a day."
    more: "They're both for blood pressure."
  doses: The ramipril and the amlodipine are each 10 milligrams, once a day.
  adherence:
    say: "No, I haven't taken my tablets for six months."
    findings: [missed_medicines]
    withheld: "I take them, more or less."
    since: "I stopped six months ago."
    amount: "I've taken none at all."
    more: "I felt well, and never collected the next lot."
  family_doctor: Yes, I have a doctor, but I haven't been for over a year.
  smoking:
    say: "Yes, I smoke."
    findings: [smoker]
    since: "I've smoked for thirty years."
    amount: "I smoke ten a day."
  smoking_amount: I've smoked ten a day for thirty years.
  smoking_quit: No, I've never really tried to stop.
  family_history:
    say: "Yes, my uncle dropped dead at 60. Something burst."
    more: "He was my father's brother. They said it was a big blood vessel in his chest."
  family_sudden_death:
    say: "Yes, my uncle dropped dead at 60. Something burst."
    more: "He was my father's brother. They said it was a big blood vessel in his chest."
  family_heart: No, there have been no heart attacks, but my uncle died when something burst in his chest.
  family_diabetes: My father had high blood pressure. Nobody has diabetes.
  parents: My parents both died in their eighties. My father had high blood pressure.
  occupation:
    say: "I'm a {job}."
    since: "I've done that for thirty years."
  household: I live with my wife.
  relationship: Yes, I'm married.
  driving: Yes, I drive, but I came by ambulance.
  hobbies: I like {hobby}.
  appearance: Distressed, pale and sweating.
  mental_state: Oriented to time, place and person. Very frightened.
  pulses: The right radial pulse is much weaker than the left. [unequal_pulses]
  both_arms: The right arm reads 42 mmHg lower than the left. [unequal_pressure]
  hydration: The right hand is cool. The left is warm.
  hands: The right hand is paler and cooler than the left. No clubbing.
  heart_sounds: A soft, blowing murmur just after the second sound, at the left sternal edge. [diastolic_murmur]
  ecg: Sinus rhythm, with the axis at 0 degrees. ST segments level. Shallow inverted T waves in aVL, V5 and V6.
  chest_xray: The mediastinum measures 10 cm across. Clear lungs. [wide_mediastinum]
  d_dimer: 4,800 µg/L (under 500). [high_d_dimer]
  echo: Ejection fraction 60%. The aortic root measures 52 mm, and the valve leaks.
  ct_pulmonary: The pulmonary arteries fill normally. The ascending aorta is wide, and not opacified.
  ct_aorta: A thin line divides the aorta into two channels, from the root to the arch. [aortic_flap]
stages:
  - id: torn
    title: Torn
    look: [in_pain, pale, sweaty, anxious]
    vitals: {pulse: 96, systolic: 188, diastolic: 84, breathing: 20, spo2: 97}
    ecg: {axis: 0, t: {aVL: -1, V5: -1.5, V6: -1.5}}
  - id: controlled
    title: Pressure controlled
    says: It's eased a little.
    look: [in_pain, pale]
    vitals: {pulse: 64, systolic: 118, diastolic: 62, spo2: 97}
    responses: {severity: "The pain was ten out of ten. Now it's a seven.", course: The pain has eased a little since that drip., relieving: Only that drip has eased the pain.}
  - id: tamponade
    title: Tamponade
    outcome: worse
    says: I can't... stay awake.
    look: [drowsy, pale, sweaty]
    vitals: {pulse: 132, systolic: 72, diastolic: 54, breathing: 28, spo2: 90}
    responses:
      jvp: Distended to the jaw. [raised_jvp]
      echo: A large effusion is compressing the right ventricle.
      appearance: Grey, sweating and barely awake.
      mental_state: Drowsy. Answers in single words.
      hydration: Both hands are cold, with refill in 5 seconds.
      heart_sounds: The sounds are muffled. The early diastolic murmur is just audible. [diastolic_murmur]
      breathless: Yes, I can't get my breath. [short_of_breath]
      dizziness: Yes, I feel very faint.
      course: I feel much worse.
  - id: theatre
    title: Accepted for surgery
    outcome: better
    says: They're taking me to theatre. Please ring my wife.
    look: [anxious, pale]
    vitals: {pulse: 70, systolic: 116, diastolic: 62}
    responses: {severity: "The pain was ten out of ten. Now it's a six.", course: The pain has eased a little.}
transitions:
  - {source: torn, target: tamponade, after: 120}
  - {source: torn, target: tamponade, after: 15, treatments: [thrombolysis, anticoagulation]}
  - {source: torn, target: controlled, after: 10, treatments: [beta_blocker]}
  - {source: torn, target: theatre, after: 30, treatments: [call_cardiothoracic]}
  - {source: controlled, target: tamponade, after: 240}
  - {source: controlled, target: tamponade, after: 15, treatments: [thrombolysis, anticoagulation]}
  - {source: controlled, target: theatre, after: 30, treatments: [call_cardiothoracic]}
alternatives: [infarction, embolism]
reasonable_tests: [ecg, troponin, chest_xray, ct_aorta, echo, blood_count, electrolytes, clotting, d_dimer, lactate]
reasonable_care: [antiemetic, paracetamol, oxygen, nil_by_mouth, nitrate, iv_fluids, call_cardiology, stop_smoking]
rubric:
  - {finding: abrupt_pain, points: 5, why: A tear is at its worst at once; ischaemia builds.}
  - {finding: to_back, points: 3, why: The pain follows the tear along the aorta.}
  - {do: [pulses, both_arms], points: 6, why: The false channel can narrow the origin of an arm's artery.}
  - {do: [ecg], within: 15, why: "Infarction is commoner, and a tear can also block a coronary artery."}
  - {do: [ct_aorta], points: 6, within: 60, why: It confirms the tear and shows the surgeon its extent.}
  - {do: [beta_blocker], points: 6, why: A slower and softer pulse puts less shear on the wall.}
  - {do: [morphine], points: 2, why: Pain drives the pressure up.}
  - {do: [call_cardiothoracic], points: 8, within: 90, why: A tear in the ascending aorta needs emergency surgery.}
  - {do: [critical_care], why: "He needs theatre, and close control of his pressure on the way."}
  - {avoid: [thrombolysis, anticoagulation, aspirin, nsaid, home, follow_up], points: 10, why: Anything that hinders clotting can cause fatal bleeding into the pericardium.}
teaching: >-
  Blood enters the media through a tear and strips it apart. What it passes gives the signs: a weak pulse from a branch, a
  diastolic murmur from the valve, tamponade from the pericardium. Severe pain with an unremarkable ECG should make you feel both wrists.
