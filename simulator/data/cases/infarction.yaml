# Model-written. No clinician has reviewed it, and its timings are estimates.
id: infarction
title: An inferior myocardial infarction
presentation: chest_pain
diagnosis: infarction
urgency: emergency
persona: {name: Graham Bell, age: 59, sex: male, vagueness: 0.2, age_range: [50, 64]}
opening: I've got a pain in my chest, and it's worrying me.
openings: ["I've come about a pain in my chest.", "It's my chest, doctor. It hurts.", "I need someone to look at this pain in my chest."]
incidentals: {job: [delivery driver, caretaker, shopkeeper], load: [boxes, suitcases, the shopping], hobby: [fishing, darts, gardening]}
complaint: [chest_pain]
facts:
  character: [heavy, tight, dull]
  site: [chest, middle]
  radiation: [arm, jaw, left, right]
  worse: [exertion]
  better: []
  timing: [constant, gradual, unchanged]
responses:
  tell_more: The pain came on while I was carrying {load}. I put it down to my stomach, but it hasn't let up.
  why_now: The pain wouldn't go, and my wife didn't like the look of me.
  onset: The pain started an hour and a half ago.
  onset_speed: The pain built up over ten minutes.
  onset_activity: I was carrying {load} upstairs when it started. [effort_pain]
  site: The pain is right across the middle of my chest.
  chest_pain: Yes, I have a pain right across the middle of my chest.
  chest_tightness: Yes, my chest feels tight and heavy. [pressure_pain]
  any_pain: Yes, my chest hurts badly, and my arms and jaw ache.
  character: It's a heavy, tight ache, like someone sitting on me. [pressure_pain]
  radiation: Yes, the pain goes down both arms, and up into my jaw. [to_both_arms]
  arm_pain:
    say: "Yes, both arms and my jaw ache."
    findings: [to_both_arms]
    since: "They began to ache with the chest pain, an hour and a half ago."
    amount: "They're not as bad as my chest."
  severity: The pain is eight out of ten.
  pattern: The pain is constant.
  episode_length: This pain hasn't stopped since it began. The twinges on hills went in a couple of minutes.
  course: The pain has stayed just as bad since the first ten minutes.
  wakes: No, the pain has never woken me.
  aggravating: Walking in from the car made the pain worse. [effort_pain]
  relieving: Nothing eases it, not even sitting still.
  exertional:
    say: "Yes, effort makes it worse, and I've had twinges on hills for a fortnight."
    findings: [effort_pain]
    since: "The twinges began a fortnight ago."
    amount: "I've had five or six of them."
    more: "They went after a couple of minutes' rest."
  previous_episodes:
    say: "No, I've had nothing like this, only twinges on hills this past fortnight."
    since: "The twinges began a fortnight ago."
    amount: "I've had five or six of them."
    more: "They went after a couple of minutes' rest."
  antacids:
    say: "No, antacids did nothing."
    since: "I took them an hour ago."
    amount: "I took two."
  tried:
    say: "Yes, I took some antacids, and they did nothing."
    since: "I took them an hour ago."
    amount: "I took two."
  over_the_counter: No, I buy nothing regularly. I only took some antacids today.
  ideas: I hoped it was something I ate.
  concerns:
    say: "My father died of his heart at 55, and I'm frightened I'm going the same way."
    withheld: "I don't want to make a fuss."
  impact: I can't do anything with this pain.
  recent_illness: No, I'd been well, apart from some twinges on hills.
  other_symptoms:
    say: "I feel sick, and I'm sweating."
    findings: [sweaty]
    since: "Both came on with the pain."
  sweating:
    say: "Yes, I'm drenched in a cold sweat."
    findings: [sweaty]
    since: "The sweating came on with the pain."
    amount: "My shirt is soaked through."
  nausea:
    say: "Yes, I feel sick."
    since: "I've felt sick since the pain began."
    amount: "It's quite bad, but I haven't vomited."
  appetite: I couldn't face food now, but I was eating well until today.
  fatigue:
    say: "Yes, I feel drained."
    since: "I've felt drained since the pain began."
  pallor:
    say: "Yes, my wife said I'd gone grey."
    since: "She said so soon after the pain began."
  breathless:
    say: "Yes, I'm a little short of breath."
    findings: [short_of_breath]
    since: "It came on with the pain."
    amount: "It's only slight."
  breathless_onset: The breathlessness crept on with the pain, an hour and a half ago.
  breathless_exertion: Yes, I was puffed walking in from the car. [effort_breathless]
  past_history:
    say: "Yes, I have diabetes, high blood pressure and high cholesterol."
    findings: [diabetic, high_pressure]
    since: "They were all found about eight years ago."
    more: "I take a tablet for each."
  condition_control: They were found eight years ago. The nurse says my sugars run a bit high.
  diabetes:
    say: "Yes, I have type 2 diabetes."
    findings: [diabetic]
    since: "I've had diabetes for eight years."
    amount: "My sugars run a bit high."
    more: "I take metformin for it, and no insulin."
  hypertension:
    say: "Yes, I have high blood pressure."
    findings: [high_pressure]
    since: "It was found eight years ago."
    amount: "It's usually about 140 on the tablet."
    more: "I take amlodipine for it."
  cholesterol:
    say: "Yes, my cholesterol is high."
    since: "It was found eight years ago."
    more: "I take atorvastatin for it."
  medicines:
    say: "Yes, I take metformin, amlodipine and atorvastatin."
    since: "I've been on them for about eight years."
    amount: "I take the metformin twice a day, and the others once."
    more: "They're for my sugar, blood pressure and cholesterol."
  doses: I take metformin 1 gram twice a day, amlodipine 5 milligrams and atorvastatin 20.
  adherence: Yes, I take my tablets every day.
  family_doctor: Yes, I see the practice nurse once a year about my diabetes.
  previous_tests: Yes, I have blood tests every year for the diabetes.
  smoking:
    say: "Yes, I smoke."
    findings: [smoker]
    since: "I've smoked for thirty years."
    amount: "I smoke fifteen a day."
    more: "I've tried to stop twice."
  smoking_amount: I've smoked fifteen a day for thirty years.
  smoking_quit: Yes, I've tried to stop twice, but it didn't last.
  family_history: Yes, my father died of his heart at 55.
  family_heart: Yes, my father died of his heart at 55.
  family_sudden_death: Yes, my father died suddenly at 55. It was his heart.
  family_diabetes: Yes, my mother has diabetes.
  parents: My father died of his heart at 55. My mother is alive, and has diabetes.
  occupation:
    say: "I'm a {job}."
    since: "I've done that for twenty years."
  household: I live with my wife.
  relationship: Yes, I'm married.
  exercise: No, I don't take much exercise outside work.
  hobbies: I like {hobby}.
  appearance: Grey and sweating, with a fist held to his chest.
  hydration: Moist tongue. Cool, clammy hands, with refill in 2 seconds.
  mental_state: Oriented to time, place and person. Frightened.
  glucose: 11.2 mmol/L.
  ecg: Sinus rhythm. The ST segment is 3 mm above the baseline in II, III and aVF, and 1 mm below it in aVL. [st_elevation]
  troponin: 186 ng/L (under 14). [high_troponin]
  echo: Ejection fraction 52%. The inferior wall moves poorly. Normal aortic root.
stages:
  - id: occluded
    title: Artery blocked
    look: [in_pain, pale, sweaty]
    vitals: {pulse: 64, systolic: 132, diastolic: 82, breathing: 18, spo2: 96}
    ecg: {st: {II: 3, III: 3, aVF: 3, aVL: -1}}
  - id: shock
    title: Heart block and shock
    outcome: worse
    says: I feel faint. Everything's going grey.
    look: [drowsy, pale, sweaty]
    vitals: {pulse: 38, systolic: 78, diastolic: 48, breathing: 24, spo2: 92}
    ecg: {rhythm: complete_block, st: {II: 4, III: 4, aVF: 4, aVL: -2}}
    responses:
      dizziness: Yes, I feel very faint.
      course: I feel much worse than when I came in.
      appearance: Grey, sweating and drowsy.
      mental_state: Drowsy, but knows where he is.
      hydration: Cold, clammy hands, with refill in 4 seconds.
      pulses: Very slow and weak, but equal at both wrists.
      ecg: P waves and QRS complexes are unrelated. The ST segment is 4 mm above the baseline in II, III and aVF, and 2 mm below it in aVL. [st_elevation, dissociated_p_waves]
  - id: reperfused
    title: Artery opened
    outcome: better
    says: The weight's lifting off my chest.
    vitals: {pulse: 72, spo2: 97}
    ecg: {st: {II: 1, III: 1, aVF: 1}, t: {III: -3, aVF: -2}, q: [III]}
    responses:
      severity: The pain was eight out of ten. Now it's a two.
      course: The pain is easing now.
      any_pain: Yes, I still have a slight ache in my chest.
      appearance: Tired, but his colour is returning.
      ecg: Sinus rhythm. The ST segment is 1 mm above the baseline in II, III and aVF. T waves are inverted in III and aVF, with a Q wave in III. [st_elevation]
transitions:
  - {source: occluded, target: shock, after: 90}
  - {source: occluded, target: shock, after: 10, treatments: [beta_blocker]}
  - {source: occluded, target: reperfused, after: 35, treatments: [call_catheter_lab, thrombolysis]}
  - {source: shock, target: reperfused, after: 45, treatments: [call_catheter_lab, thrombolysis]}
alternatives: [dissection, embolism]
reasonable_tests: [ecg, troponin, blood_count, electrolytes, glucose, clotting, chest_xray, echo]
reasonable_care: [morphine, antiemetic, nitrate, anticoagulation, thrombolysis, oxygen, iv_fluids, paracetamol, nil_by_mouth, call_cardiology, stop_smoking, lifestyle_advice]
rubric:
  - {finding: to_both_arms, why: Cardiac afferents enter the cord at T1 to T4 on both sides.}
  - {finding: sweaty, points: 3, why: Sweating shows a surge of sympathetic drive.}
  - {do: [allergies], points: 2, why: Ask before you give anything.}
  - {do: [pulses, both_arms], why: Look for a torn aorta before you thin the blood.}
  - {do: [ecg], points: 8, within: 15, why: "The ECG decides the treatment, so it comes before a full history."}
  - {do: [aspirin], points: 6, within: 30, why: It limits the growth of the clot.}
  - {do: [call_catheter_lab], points: 10, within: 40, why: Muscle dies while you wait. Do not wait for the troponin.}
  - {do: [critical_care], why: "He goes straight to the catheter lab, on a monitor."}
  - {avoid: [beta_blocker, nsaid, home, follow_up], points: 6, why: "The right coronary artery feeds the AV node, so slowing it invites heart block. He must not go home."}
teaching: >-
  Leads II, III and aVF look at the inferior wall, which the right coronary artery usually supplies along with the AV node. That is
  why nausea and a slow pulse are common, and why it is mistaken for indigestion.
