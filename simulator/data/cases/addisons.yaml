# Model-written. No clinician has reviewed it, and its timings are estimates.
id: addisons
title: Addison's disease on the edge of a crisis
presentation: tired_adult
diagnosis: addisons
urgency: emergency
audience: resident
persona: {name: Nina Hartley, age: 38, sex: female, vagueness: 0.3, age_range: [30, 46]}
opening: I'm just so tired all the time.
openings: ["I've got no energy, and I don't feel right.", "I feel completely worn out.", "I haven't felt well for a while, and I'm exhausted."]
complaint: [fatigue]
incidentals: {job: [librarian, dental nurse, shop manager], snack: [crisps, olives, pickled onions], sport: [running, swimming, hillwalking]}
facts: {worse: [exertion, standing], better: [rest, lying], timing: [constant, gradual, worsening]}
responses:
  tell_more: I've been fading for months, and people say that it's stress. This week I've felt sick, and I can barely stay on my feet.
  onset: The tiredness began about six months ago, and it's been much worse for four days.
  onset_speed: It crept up so slowly that I hardly noticed.
  site: The tiredness is all over me.
  character: I feel weak and heavy, as if I were wading through mud.
  severity: The tiredness is nine out of ten this week.
  pattern: I'm tired all the time.
  course: It's getting steadily worse.
  time_of_day: I'm tired when I wake, and I have even less left as the day goes on.
  aggravating: Standing up for long, or any effort, makes it worse.
  relieving: Lying down and resting helps a bit.
  other_symptoms: I feel sick, and I go dizzy when I stand up.
  why_now: I nearly passed out in the shower this morning.
  ideas: I was told that it was stress, but I don't feel stressed. I feel ill.
  concerns: {say: "I'm afraid that nobody believes me, and that you'll send me home again.", withheld: "It doesn't matter. I don't want to waste your time."}
  impact: I've cut my hours at work, and I go to bed as soon as I get home.
  seen_anyone: Yes, I saw my GP two months ago, who thought that it was stress.
  previous_tests: Yes, I had a blood count two months ago, and it was normal.
  family_doctor: Yes, I have a GP, and I last went two months ago.
  tried: Yes, I've tried a multivitamin, but it did nothing.
  supplements: {say: "Yes, I take a multivitamin.", since: "I've taken it for two months.", amount: "I take one a day."}
  fatigue: Yes, I've been exhausted for six months.
  recent_illness: Yes, I had a cold last week, and it knocked me flat. The tiredness began long before that.
  any_pain: {say: "Yes, I have a vague tummy ache, and my muscles ache.", since: "They've ached on and off for two months.", amount: "It's about three out of ten."}
  abdominal_pain: {say: "Yes, I get a vague ache across my tummy.", since: "It's been on and off for two months.", amount: "It's about three out of ten."}
  body_aches: {say: "Yes, my muscles ache, and my legs cramp.", findings: [aching], since: "They've ached for a couple of months."}
  weakness: {say: "Yes, I feel weak all over, the same on both sides.", since: "I've felt weak for three or four months."}
  dizziness: {say: "Yes, I go light-headed whenever I stand up.", since: "It began two months ago, and it's worse this week.", amount: "It happens several times a day.", more: "My sight goes grey, and it clears when I sit down."}
  fainting: No, I haven't passed out, but I very nearly did this morning.
  balance: I'm wobbly when I first stand, but I haven't fallen.
  nausea: {say: "Yes, I feel sick most of the day.", since: "I've felt sick on and off for two months."}
  vomiting: {say: "Yes, I've been sick.", findings: [vomited], since: "The vomiting began yesterday.", amount: "I've been sick three times.", more: "It was only food and fluid, with no blood."}
  vomit_content: The vomit was only food and fluid.
  pain_then_vomit: The ache came first, weeks before any vomiting.
  appetite: {say: "I've hardly any appetite.", findings: [off_food], since: "I've been off my food for about four months."}
  last_meal: I had a little soup last night, and sips of water today.
  fluid_intake: No, I've only managed sips since yesterday.
  thirst: No, I'm not especially thirsty, though my mouth is dry today.
  urine_output: Yes, I've passed less water since yesterday.
  weight_change: {say: "Yes, I've lost weight without trying.", findings: [weight_loss], since: "It's come off over six months.", amount: "I've lost about six kilos."}
  weight_height: I'm 168 centimetres, and down to 54 kilos.
  salt_craving: {say: "Yes, I crave salt, and I can't leave {snack} alone.", findings: [craves_salt], since: "I've craved it for three or four months.", more: "I've even licked salt off my hand."}
  salt: {say: "Yes, I put salt on everything now. I crave it.", findings: [craves_salt], since: "I've craved it for three or four months."}
  diet: I only pick at things, mostly {snack} and anything else salty.
  darker_skin: {say: "Yes, I look tanned, though I haven't been in the sun.", findings: [reports_tan], since: "It's come on over about six months.", more: "People keep telling me how well I look. Even an old scar on my knee has gone brown."}
  rash: {say: "No, I have no rash, but I look tanned without any sun, apart from my old white patches.", findings: [reports_tan], since: "The tan has come on over about six months."}
  pallor: No, I'm not pale. People say that I look tanned. [reports_tan]
  mouth: Yes, I've noticed some dark marks on my gums, though they don't hurt.
  hair_nails: {say: "Yes, the hair under my arms has thinned.", since: "It's thinned over the past few months."}
  sleep: I sleep ten hours, and wake up just as tired.
  mood: I'm fed up with feeling ill, but I'm not down in myself.
  concentration: My concentration is poor by the afternoon.
  past_history: {say: "I have vitiligo, which gives me white patches on my hands.", since: "I've had it for about ten years.", more: "I don't need any treatment for it."}
  hypertension: No, my blood pressure was on the low side when the GP took it.
  steroid_use: No, I've never taken steroids of any kind.
  periods: {say: "My last period was five weeks ago. They've become irregular.", since: "They changed about four months ago."}
  pregnancy: No, I don't think that I'm pregnant. I have a copper coil.
  hormones: No, I take no hormones. I have a copper coil.
  family_history: My mum has an underactive thyroid, and needs B12 injections.
  family_glands: Yes, my mum has an underactive thyroid, and needs B12 injections.
  family_diabetes: No, there's no diabetes in the family.
  parents: Yes, both my parents are alive. Mum has thyroid tablets and B12 injections.
  alcohol: No, I haven't fancied alcohol for months.
  occupation: I work as a {job}.
  exercise: No, I can't exercise now. I used to go {sport} every weekend.
  appearance: Thin, tanned and listless. She prefers to lie flat.
  hydration: Dry tongue and cool hands. Refill takes 3 seconds. [dry]
  hands: Dark palmar creases and knuckles, with sharply edged white patches on the backs. No tremor or pallor. [pigmented]
  skin: Bronzed even where the sun does not reach, and darkest in the creases and an old scar. White patches on the hands. [pigmented]
  mouth_exam: Blue-brown patches on the gums and inside the cheeks. The breath is unremarkable. [pigmented]
  standing_pressure: The systolic pressure falls by 28 mmHg on standing, and she has to sit down. [postural_drop]
  pulses: Regular and of small volume. Equal on both sides.
  jvp: Not visible until she lies flat.
  abdomen: Soft, with slight tenderness all over. No masses.
  reflexes: Normal reflexes. She is too light-headed to squat.
  glucose: 3.9 mmol/L.
  ketones: 0.5 mmol/L (under 0.6).
  electrolytes: Na 126, K 5.7, urea 10.8 mmol/L. Creatinine 108 µmol/L. [salt_pattern]
  venous_gas: pH 7.33, bicarbonate 19 mmol/L, sodium 126 mmol/L, potassium 5.7 mmol/L. [salt_pattern]
  blood_gas: pH 7.35, PaCO2 4.6 kPa, PaO2 12.8 kPa, bicarbonate 19 mmol/L.
  blood_count: Hb 118 g/L, white cells 6.4 ×10⁹/L (4–10) with eosinophils 0.7 (under 0.5), platelets 240 ×10⁹/L.
  cortisol: 48 nmol/L (over 350 is reassuring). [low_cortisol]
  synacthen: Cortisol is 48 nmol/L before, and 56 nmol/L at 30 minutes (over 450). [low_cortisol]
  thyroid_tests: TSH 6.8 mU/L (0.4–4.0), free T4 13 pmol/L (10–22).
  bone_profile: Adjusted calcium 2.56 mmol/L (2.20–2.60), phosphate 1.4 mmol/L (0.8–1.5).
  chest_xray: Clear lung fields, and a small heart.
stages:
  - {id: depleted, title: Short of salt and water, vitals: {pulse: 104, systolic: 94, diastolic: 58, breathing: 17, spo2: 98, temperature: 36.9}}
  - id: crisis
    title: Shock
    outcome: worse
    says: Everything's going grey... I can't lift my head.
    look: [drowsy, sweaty]
    ecg: {t: {V2: 11, V3: 12, V4: 11}}
    vitals: {pulse: 130, systolic: 70, diastolic: 40, breathing: 24, spo2: 96, temperature: 37.7}
    responses:
      appearance: Drowsy, clammy and retching.
      mental_state: Drowsy, and slow to answer.
      confusion: Yes, I feel muddled now.
      sweating: Yes, I've gone cold and clammy.
      standing_pressure: She cannot stand. The systolic pressure falls by over 20 mmHg on sitting up. [postural_drop]
      glucose: 2.8 mmol/L.
      electrolytes: Na 123, K 6.5, urea 13.2 mmol/L. Creatinine 138 µmol/L. [salt_pattern]
      venous_gas: pH 7.31, bicarbonate 17 mmol/L, sodium 123 mmol/L, potassium 6.5 mmol/L. [salt_pattern]
      ecg: Sinus rhythm. Tall, narrow, pointed T waves in V2 to V4. Narrow QRS complexes. [tented_t]
  - {id: restored, title: Responding, outcome: better, says: I feel better than I have for months., vitals: {pulse: 86, systolic: 110, diastolic: 68, breathing: 15, spo2: 98}, responses: {glucose: 5.4 mmol/L., appearance: Thin and tanned. Now sitting up and alert.}}
transitions:
  - {source: depleted, target: crisis, after: 240}
  - {source: depleted, target: crisis, after: 40, treatments: [levothyroxine, diuretic, insulin_infusion, propranolol, beta_blocker, potassium]}
  - {source: depleted, target: restored, after: 45, treatments: [hydrocortisone]}
  - {source: crisis, target: restored, after: 75, treatments: [hydrocortisone]}
alternatives: [depression, ketoacidosis]
reasonable_tests: [glucose, ketones, electrolytes, cortisol, synacthen, venous_gas, blood_count, crp, ecg, thyroid_tests, bone_profile, pregnancy_test, urinalysis, liver_tests, chest_xray, lactate, coeliac_screen, ferritin]
reasonable_care: [antiemetic, iv_glucose, fludrocortisone, clot_prevention, safety_net, critical_care, paracetamol]
rubric:
  - {finding: weight_loss, points: 3, why: Weight loss should stop you from settling for stress.}
  - {finding: craves_salt, points: 3, why: "Without aldosterone, the kidneys waste salt."}
  - {do: [steroid_use, medicines], points: 2, why: Stopping steroids is the commonest cause of too little cortisol.}
  - {finding: postural_drop, why: Standing reveals how empty the circulation is.}
  - {finding: pigmented, points: 5, why: "High ACTH darkens creases, scars and gums, and places the fault in the adrenal glands."}
  - {finding: salt_pattern, points: 5, why: Low sodium with high potassium is the classic pattern.}
  - {do: [cortisol, synacthen], why: "Take a sample first if you can, but never wait for the result."}
  - {do: [hydrocortisone], points: 8, within: 90, why: She is vomiting and hypotensive. Treat on suspicion.}
  - {do: [iv_fluids], points: 5, why: "Saline replaces salt and water. Recheck the sodium, so that it does not rise too fast."}
  - {do: [call_endocrinology, sick_day_rules], points: 3, why: "She needs lifelong replacement, sick-day rules, a steroid card and an injection kit."}
  - {do: [admit], why: She cannot keep tablets down and is close to shock.}
  - {avoid: [levothyroxine, potassium, diuretic, antidepressant, home, follow_up], points: 6, why: Thyroxine speeds the clearance of what little cortisol she has and can bring on a crisis.}
teaching: >-
  Each symptom is vague, and the tan makes her look well, so the diagnosis is often late. Weight loss, postural dizziness, salt
  craving and another autoimmune condition should bring it to mind. A minor infection can tip her into crisis. Give 100 mg of
  hydrocortisone and saline at once, and check the glucose. A slightly raised TSH is common and often settles with steroid alone.
