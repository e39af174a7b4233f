# Model-written. No clinician has reviewed it, and its timings are estimates.
id: copd
title: A first flare of undiagnosed COPD
presentation: breathlessness
diagnosis: copd
urgency: emergency
audience: resident
persona: {name: Joan Pryce, age: 71, sex: female, vagueness: 0.3, age_range: [66, 77]}
opening: I just can't seem to get my breath lately.
openings: ["I'm so short of breath these days.", "I keep feeling that I can't get enough air.", "It's my breathing. It isn't right."]
complaint: [breathless]
incidentals: {workplace: [pub, café, newsagent's], hobby: [crosswords, darts on the television, card games], child: [son, daughter]}
facts: {character: [tight], worse: [exertion, movement, morning], better: [rest, sitting_up], timing: [constant, gradual, worsening]}
responses:
  tell_more: I've been slowing down for years, but since a cold last week I can hardly cross the room. [effort_breathless, short_of_breath]
  onset: My breathing's been much worse for five days, though it's been poor for years.
  onset_speed: It built up over a few days.
  onset_activity: It came on after a cold.
  site: It's not a pain. It's my breathing.
  character: My chest feels tight, and it's hard to get the air out.
  severity: My breathing's about seven out of ten.
  pattern: I've been breathless all the time this week.
  course: It's getting worse.
  aggravating: Any effort makes it worse, and so does cold air. [effort_breathless]
  relieving: Sitting forward and resting helps.
  exertional: No, effort doesn't give me any pain, but it takes my breath away. [effort_breathless]
  positional: Yes, sitting forward eases my breathing a little, but I can lie flat.
  movement: No, moving about doesn't hurt, but it makes me breathless.
  time_of_day: Mornings are worst, until I've cleared my chest.
  any_pain: No, I'm not in pain.
  ideas: I think that the cold's gone to my chest.
  concerns: I'm afraid that it's lung cancer, and that I've brought it on myself.
  impact: I can't manage the stairs or the housework this week.
  why_now: I couldn't get dressed this morning without stopping for breath.
  tried: Yes, I've tried cough mixture, but it did nothing.
  previous_episodes: {say: "Yes, my chest plays up most winters, but never this badly.", findings: [similar_before], since: "It's done that for five or six years."}
  chest_infections: {say: "Yes, most winters a cold goes to my chest.", since: "That's been so for five or six years.", amount: "It happens once or twice a winter.", more: "I just sit it out at home."}
  recent_illness: {say: "Yes, I had a cold.", since: "The cold began nine days ago.", more: "It was a runny nose and a sore throat, and those have cleared up."}
  other_symptoms: I'm coughing more, and my chest whistles. [reports_wheeze]
  breathless: Yes, I've been short of breath for years, and much worse these five days. [short_of_breath]
  breathless_onset: The breathlessness has crept up over years, and got much worse over five days.
  breathless_exertion: Yes, I'm breathless just crossing the room. I used to manage a hundred yards. [effort_breathless]
  breathless_rest: Yes, I'm a bit breathless even sitting.
  cough: {say: "Yes, I cough every morning, and more this week.", since: "I've had the cough for years.", amount: "I'm coughing all day this week.", more: "It's a loose, rattly cough."}
  cough_onset: I've had a cough for years, and it's been worse for five days.
  cough_character: It's a loose, rattly cough.
  cough_pattern: I cough most first thing in the morning.
  cough_course: Yes, the cough's been worse this week.
  sputum: {say: "Yes, I bring up phlegm, and it's gone from grey to green.", findings: [coloured_sputum], since: "I've had phlegm for years, and it turned green four days ago.", amount: "I bring up an eggcupful a day."}
  sputum_colour: {say: "The phlegm's gone from grey to green.", findings: [coloured_sputum], since: "It turned green four days ago."}
  sputum_amount: I bring up an eggcupful a day, which is twice my usual.
  wheeze: {say: "Yes, I whistle like a kettle.", findings: [reports_wheeze], since: "I've wheezed on and off for years, and all the time this week."}
  chest_tightness: {say: "Yes, my chest feels tight, but it doesn't hurt.", since: "It's been tight for five days."}
  fatigue: {say: "Yes, I'm tired out.", since: "I've been tired all week."}
  sleep: The cough has been breaking my sleep this week.
  appetite: I'm eating a bit less this week, because it puffs me out.
  weight_height: I've always been thin. I'm about eight stone.
  smoking: {say: "Yes, I do smoke.", findings: [smoker], since: "I've smoked since I was seventeen."}
  smoking_amount: {say: "I've smoked twenty-five a day since I was seventeen, if I'm honest.", findings: [heavy_smoker, smoker], withheld: "Oh, just a few. Everyone goes on at me about it."}
  smoking_quit: {say: "Yes, I would like to stop. I've tried twice.", findings: [smoker], more: "I lasted a month each time, on willpower alone."}
  passive_smoke: No, my husband gave up, but I worked among smokers for years.
  past_history: I've nothing with a name. I keep away from doctors.
  hypertension: No, I've never been told that my blood pressure is high, but it hasn't been checked for years.
  family_doctor: Yes, I'm registered with a doctor, but I haven't been for years.
  vaccines: No, I've had none of the jabs for older people, only the childhood ones.
  flu_vaccine: No, I've never had the flu jab.
  screening: No, I've never gone for any screening.
  parents: No, my parents both died years ago, of old age.
  occupation: I'm retired. I ran a {workplace}.
  household: I live with my husband.
  relationship: Yes, I'm married.
  dependants: Nobody depends on me for care. My husband can look after himself.
  children: Yes, I have one grown-up {child}.
  admissions: Yes, I stayed in hospital once, when I had my {child}.
  independence: No, my husband has had to help me dress this week. I usually manage, slowly.
  hobbies: I like {hobby}.
  periods: My periods stopped long ago.
  exercise: No, I can't do much exercise these days.
  appearance: Thin, leaning forward and breathing out through pursed lips.
  hands: Tar-stained fingers. No clubbing or pallor.
  chest_wall: A barrel-shaped chest that expands poorly. No tenderness.
  percussion: Very resonant on both sides equally, with no dullness over the heart.
  heart_sounds: Two quiet heart sounds, with no murmur or rub.
  lung_sounds: Quiet breath sounds, with a long expiration and wheeze throughout. [heard_wheeze]
  expiratory_time: 11 seconds. [slow_expiration]
  chest_xray: Flat diaphragms, with eight ribs visible in front. A narrow heart. No consolidation. [hyperinflation]
  ct_pulmonary: The pulmonary arteries fill normally. Both upper lobes hold many small air spaces with no walls.
  blood_gas: pH 7.36, PaCO2 6.9 kPa, PaO2 7.4 kPa, bicarbonate 30 mmol/L. [high_co2]
  spirometry: FEV1 44% of predicted, FEV1/FVC 0.52. [fixed_obstruction]
  crp: 22 mg/L (under 5).
  bnp: 72 pg/mL (under 100).
stages:
  - {id: flare, title: Exacerbation, vitals: {pulse: 96, systolic: 138, breathing: 24, spo2: 87, temperature: 37.2}}
  - id: narcosis
    title: Retaining carbon dioxide
    outcome: worse
    says: I'm so sleepy... and my head's pounding.
    look: [drowsy, flushed]
    vitals: {pulse: 112, systolic: 150, breathing: 10, spo2: 88, temperature: 37.2}
    responses:
      blood_gas: pH 7.22, PaCO2 10.4 kPa, bicarbonate 31 mmol/L. [high_co2]
      mental_state: Drowsy, and unsure where she is.
      appearance: Flushed and drowsy, with slow, shallow breaths.
      hands: Warm, tar-stained hands, with a coarse flap.
      headache: Yes, my head's pounding now.
      any_pain: Yes, my head's pounding now.
      confusion: Yes, I'm sleepy and muddled.
  - {id: easing, title: Responding, outcome: better, says: That's loosened my chest., vitals: {pulse: 94, breathing: 19, spo2: 91, temperature: 37.1}}
transitions:
  - {source: flare, target: narcosis, after: 300}
  - {source: flare, target: narcosis, after: 15, treatments: [high_flow_oxygen, sedative, morphine]}
  - {source: flare, target: easing, after: 20, treatments: [bronchodilator]}
  - {source: easing, target: narcosis, after: 30, treatments: [high_flow_oxygen, sedative, morphine]}
  - {source: narcosis, target: easing, after: 40, treatments: [ventilation]}
alternatives: [heart_failure, pneumonia]
reasonable_tests: [ecg, chest_xray, blood_gas, blood_count, crp, electrolytes, bnp, spirometry, viral_swab]
reasonable_care: [amoxicillin, doxycycline, ventilation, lifestyle_advice, safety_net]
rubric:
  - {finding: heavy_smoker, points: 5, why: Count the pack-years. She plays them down until she feels that she will not be judged.}
  - {finding: coloured_sputum, points: 3, why: A change in colour bears on whether antibiotics will help.}
  - {finding: heard_wheeze, why: Narrowed airways close early in expiration.}
  - {finding: high_co2, points: 5, why: "A high bicarbonate shows that the retention is long-standing, and warns you about oxygen."}
  - {do: [chest_xray], why: "It looks for consolidation, a collapsed lung and congestion."}
  - {do: [bronchodilator], points: 6, within: 60, why: Short-acting bronchodilators come first.}
  - {do: [prednisolone], why: Five days of steroid shortens recovery (NICE NG115).}
  - {do: [oxygen], points: 3, why: "She needs oxygen, but titrated."}
  - {do: [stop_smoking], points: 3, why: Stopping is among the most valuable treatments (NICE NG115).}
  - {do: [admit], why: She is hypoxic and retaining carbon dioxide. Her gases need repeating.}
  - {avoid: [high_flow_oxygen, sedative, morphine, home], points: 8, why: "Uncontrolled oxygen and sedatives raise her carbon dioxide, and she is too hypoxic to go home."}
teaching: >-
  Many people meet the diagnosis at their first admission. NICE NG115 says to suspect it over the age of 35 in a smoker with
  breathlessness on exertion, a chronic cough, sputum or wheeze, and to support it with spirometry. A normal BNP and a narrow heart
  argue against the main rival.
