# Model-written. No clinician has reviewed it, and its timings are estimates.
id: subarachnoid
title: A subarachnoid haemorrhage in an alert patient
presentation: new_headache
diagnosis: subarachnoid
urgency: emergency
persona: {name: Helen Marsh, age: 44, sex: female, vagueness: 0.2, age_range: [38, 48]}
opening: I've got a bad headache.
openings: ["It's my head. It really hurts.", "I've come about this headache.", "I've got a headache that won't shift."]
incidentals: {job: [teaching assistant, florist, receptionist], load: [a sofa, a bag of compost, a box of books], hobby: [baking, singing in a choir, sewing]}
complaint: [headache]
facts:
  character: [heavy]
  site: [head, back_of_head, left, right, middle]
  radiation: [neck]
  worse: [movement, exertion, coughing, bending, light]
  better: []
  timing: [constant, sudden, unchanged]
responses:
  tell_more: I was lifting {load} when the headache came, and I had to sit down on the floor. I've been sick since. [began_on_effort, vomited]
  why_now: I've never had a headache like it, and my husband insisted.
  how_are_you: I feel dreadful.
  onset: The headache started three hours ago.
  onset_speed: It came like a blow to the head, and was at its worst within seconds. [abrupt_pain]
  onset_activity: I was straining to lift {load} when it hit. [began_on_effort]
  site: The pain began at the back of my head, and now it's all over, on both sides.
  migration: Yes, it began at the back, and now it fills my whole head.
  radiation: Yes, the pain goes down into my neck. [reports_stiff_neck]
  headache: Yes, I have the worst headache of my life.
  any_pain: Yes, my head and neck hurt terribly. [reports_stiff_neck]
  character: It's a huge pressure, as if my head will burst.
  severity: The pain is ten out of ten. It's the worst I've ever had.
  pattern: The headache is constant.
  episode_length: The headache hasn't let up since it began.
  course: The headache is as bad as when it hit.
  wakes: No, it hasn't woken me. It only began today.
  aggravating: Moving, bending, coughing and bright light all make it worse. [lies_still, light_hurts]
  relieving: Nothing eases the headache.
  movement: Yes, moving my head makes it worse. [lies_still]
  exertional: Yes, it began as I was lifting, and any effort makes it worse. [began_on_effort, effort_pain]
  positional: Yes, bending forward makes it worse. Lying down makes no difference. [posture_pain]
  pain_then_vomit: The headache came first, and I was sick ten minutes later. [pain_first, vomited]
  previous_episodes: No, I've never had a headache anything like this.
  tried:
    say: "Yes, I took paracetamol, and it did nothing."
    since: "I took it two hours ago."
    amount: "I took two tablets."
  over_the_counter: No, I buy nothing but the odd paracetamol.
  other_symptoms:
    say: "I've been sick, and my neck is getting stiff."
    findings: [vomited, reports_stiff_neck]
    since: "I was first sick ten minutes after it began. The neck came on in the last hour."
  ideas: I wondered if I'd pulled something in my neck, but it feels much worse than that.
  concerns:
    say: "My mother died of a bleed in her head. I'm terrified it's the same."
    findings: [family_bleed]
    withheld: "I'd rather not think about it."
  expectations: I want the pain stopped, and I'd like a scan.
  impact: I can't do anything with this headache.
  nausea:
    say: "Yes, I feel very sick."
    since: "I've felt sick since the headache began."
    amount: "It comes in waves."
  vomiting:
    say: "Yes, I've been sick."
    findings: [vomited]
    since: "I was first sick ten minutes after the headache began."
    amount: "I've been sick three times."
    more: "It was just food, with no blood."
  vomit_content: The vomit was just food, with no blood.
  appetite: I can't face food now, but I was eating well until this. [off_food]
  fluid_intake: I've only managed sips since the headache began.
  neck_stiffness:
    say: "Yes, my neck is stiff and sore."
    findings: [reports_stiff_neck]
    since: "It has stiffened over the last hour."
    amount: "I can't get my chin down."
  light_sensitivity:
    say: "Yes, the light hurts my eyes."
    findings: [light_hurts]
    since: "It's hurt since soon after the headache began."
    amount: "I'd rather keep my eyes shut."
  fainting: No, I didn't pass out, though I had to sit down.
  worry: Yes, I'm frightened now, though I'm not normally a worrier.
  past_history:
    say: "Yes, I have high blood pressure."
    findings: [high_pressure]
    since: "It was found three years ago."
    more: "I take amlodipine for it."
  hypertension:
    say: "Yes, I have high blood pressure."
    findings: [high_pressure]
    since: "It was found three years ago."
    amount: "It was 150 over 90 last time."
    more: "I take amlodipine for it."
  condition_control: My blood pressure was found three years ago, and it still runs a bit high.
  medicines:
    say: "Yes, I take amlodipine."
    since: "I've taken it for three years."
    amount: "I take one a day."
    more: "It's for my blood pressure."
  doses: I take 5 milligrams of amlodipine each morning.
  adherence: Yes, I take my tablet nearly every day.
  admissions: Yes, I stayed in when I had my children, but never otherwise.
  periods: My last period was two weeks ago, and they're regular.
  pregnancy: No, I can't be pregnant. My husband has had a vasectomy.
  hormones: No, I take no pill or hormones. My husband has had a vasectomy.
  smoking:
    say: "Yes, I smoke."
    findings: [smoker]
    since: "I've smoked for twenty years."
    amount: "I smoke fifteen a day."
  smoking_amount: I've smoked fifteen a day for twenty years.
  smoking_quit: Yes, I stopped when I was pregnant, but I started again.
  family_history:
    say: "Yes, my mother died suddenly at 52, of a bleed in her head."
    findings: [family_bleed]
    more: "They said a blood vessel had burst."
  family_sudden_death:
    say: "Yes, my mother died suddenly at 52, of a bleed in her head."
    findings: [family_bleed]
    more: "They said a blood vessel had burst."
  family_heart: There's no heart trouble in the family, but my mother died of a bleed in her head. [family_bleed]
  family_diabetes: My mother had high blood pressure. Nobody has diabetes.
  parents: My father is well. My mother died at 52, of a bleed in her head. [family_bleed]
  occupation:
    say: "I'm a {job}."
    since: "I've done that for ten years."
  household: I live with my husband and our two children.
  relationship: Yes, I'm married.
  dependants: My husband and I look after our two teenagers, and he can manage without me.
  children: Yes, I have two teenagers.
  hobbies: I like {hobby}.
  appearance: Lying very still with her eyes shut, holding a sick bowl. Alert.
  mental_state: Oriented to time, place and person. Frightened. Glasgow Coma Scale 15.
  meningism: The neck resists flexion, and the chin stops well short of the chest. [neck_stiff]
  neck_muscles: The muscles at the back of the neck are tight, but not tender.
  joints: The neck resists flexion. The other joints move fully. [neck_stiff]
  gait: She walks slowly, holding her head still, but is steady.
  ct_head: Bright material fills the basal cisterns and the fissure between the frontal lobes. The ventricles are of normal size. [cistern_blood]
  ct_angiogram: A 7 mm pouch arises from the anterior communicating artery. Bright material fills the basal cisterns. [cistern_blood]
  mri_head: Abnormal signal fills the basal cisterns and nearby sulci. No mass or restricted diffusion. [cistern_blood]
  lumbar_puncture: Opening pressure 26 cm of water. All three bottles are equally bloodstained, with white cells in proportion. It is too early to rely on bilirubin.
stages:
  - {id: bled, title: First bleed, look: [in_pain, pale, anxious], vitals: {pulse: 84, systolic: 172, diastolic: 98, breathing: 16, temperature: 37.1}}
  - id: rebled
    title: Second bleed
    outcome: worse
    says: My head... it's happening again...
    look: [drowsy, pale]
    vitals: {pulse: 52, systolic: 204, diastolic: 110, breathing: 10, spo2: 93}
    responses:
      appearance: Drowsy, and snoring when left alone.
      mental_state: Opens her eyes to a loud voice, is confused, and localises pain. Glasgow Coma Scale 12.
      confusion: Yes, I can't... think.
      course: It's much... worse.
      neurology: Too drowsy to cooperate. Moves all four limbs. Both plantar responses are upgoing.
      gait: Too drowsy to stand.
      coordination: Too drowsy to cooperate.
      ct_head: Much bright material fills the basal cisterns and enters the ventricles, which are enlarged. [cistern_blood]
  - id: accepted
    title: Accepted by the neurosurgeons
    outcome: better
    says: They've told me they can treat it. Please tell my husband where I'm going.
    look: [in_pain]
    vitals: {pulse: 76, systolic: 148, diastolic: 86}
    responses: {severity: "The pain was ten out of ten. Now it's a seven.", course: The headache has eased a little.}
transitions:
  - {source: bled, target: rebled, after: 210}
  - {source: bled, target: rebled, after: 20, treatments: [anticoagulation, thrombolysis]}
  - {source: bled, target: rebled, after: 60, treatments: [aspirin, triptan]}
  - {source: bled, target: accepted, after: 30, treatments: [call_neurosurgery]}
alternatives: [meningitis, migraine]
reasonable_tests: [ct_head, ct_angiogram, blood_count, electrolytes, clotting, ecg, glucose, crp, pregnancy_test]
reasonable_care: [nimodipine, antiemetic, prochlorperazine, iv_fluids, nil_by_mouth, neuro_observations, dark_room, beta_blocker, laxative, oxygen, stop_smoking]
rubric:
  - {finding: abrupt_pain, points: 6, why: A headache that peaks within minutes is a bleed until shown otherwise.}
  - {do: [previous_episodes, headache_history], points: 2, why: A first or different headache needs an explanation.}
  - {finding: family_bleed, points: 3, why: Aneurysms run in families.}
  - {do: [blood_thinners, medicines], points: 2, why: An anticoagulant would need reversing at once.}
  - {do: [meningism], why: "Blood irritates the meninges, though stiffness can take hours to appear."}
  - {do: [neurology, mental_state], why: The conscious level grades the bleed and is the baseline for change.}
  - {do: [ct_head], points: 8, within: 45, why: CT is at its most sensitive in the first six hours.}
  - {do: [paracetamol, morphine, codeine], points: 3, why: Pain and retching push the blood pressure up.}
  - {do: [call_neurosurgery], points: 8, within: 120, why: The aneurysm must be secured before it bleeds again.}
  - {do: [critical_care], why: She needs close observation and transfer to a neurosurgical centre.}
  - {avoid: [aspirin, nsaid, anticoagulation, thrombolysis, triptan, home, follow_up], points: 8, why: "Thinning the blood, or treating this as migraine, risks a second bleed."}
teaching: >-
  Ask how long the pain took to reach its worst, and not only how bad it is. A patient who has bled can be alert, with no focal
  signs. Scan at once. If a scan done more than six hours after onset is clear, consider a lumbar puncture at twelve hours or later.
