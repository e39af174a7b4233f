# Model-written. No clinician has reviewed it, and its timings are estimates.
id: heart_block
title: A fall that was complete heart block
presentation: older_fall
diagnosis: heart_block
urgency: emergency
persona: {name: Edith Lomax, age: 81, sex: female, vagueness: 0.3, age_range: [76, 87]}
opening: I've had a fall, and my daughter brought me in.
openings: ["I ended up on the floor this morning.", "I've had a bit of a tumble, that's all.", "I had a fall, and my daughter says I'm not right."]
incidentals: {job: [seamstress, typist, primary teacher], task: [doing the crossword, buttering toast, writing a card], hobby: [bridge, knitting, gardening]}
complaint: [balance, fainting]
facts:
  worse: []
  better: []
  timing: [intermittent, sudden, worsening]
responses:
  tell_more: One minute I was {task}, and the next I was looking up at my daughter. I don't remember falling.
  why_now: My daughter saw it happen this time, and it frightened her.
  onset: I fell about two hours ago. The funny turns began a fortnight ago.
  onset_speed: It happened all at once, like a light going off.
  onset_activity: I was sitting at the kitchen table, {task}. [fell_seated]
  site: Only my left elbow is sore, where I landed.
  character: It's like being switched off. Nothing spins.
  severity: My elbow is only two out of ten. It's the turns that bother me.
  pattern: The turns come and go. I've had two blackouts and a few near ones in a fortnight. [fainted]
  episode_length: "Her daughter adds: “She was out for about twenty seconds.” [fainted]"
  course: The turns are coming more often.
  wakes: No, the turns haven't woken me.
  aggravating: Nothing seems to bring the turns on. They come whether I'm sitting or standing.
  relieving: Nothing stops a turn. It passes by itself.
  positional: No, the turns come whether I'm sitting or standing.
  movement: No, turning my head or moving about doesn't bring on a turn.
  balance: Yes, I fell off my chair today, though I'm steady on my feet as a rule.
  fainting:
    say: "Yes, I must have blacked out, because I don't remember falling."
    findings: [fainted]
    since: "I blacked out two hours ago, and once last week."
    amount: "I've blacked out twice."
    more: "My daughter says I was out for about twenty seconds."
  fainting_length: "I came round within a minute. Her daughter adds: “She was out for about twenty seconds.” [fainted, quick_recovery]"
  fainting_before:
    say: "Yes, I must have blacked out last week too. I found myself on the hall floor."
    findings: [fainted, similar_before]
    withheld: "I don't like to say. My daughter will only fuss."
    since: "That was six days ago."
    amount: "It's happened once before today."
    more: "I had no warning then either, and I told nobody."
  previous_episodes:
    say: "Yes, I found myself on the hall floor last week."
    findings: [similar_before]
    withheld: "I don't like to say. My daughter will only fuss."
    since: "That was six days ago."
    amount: "It's happened once before today."
    more: "I had no warning then either, and I told nobody."
  previous_falls:
    say: "Yes, I found myself on the hall floor last week."
    findings: [similar_before]
    withheld: "I don't like to say. My daughter will only fuss."
    since: "That was six days ago."
    amount: "I've fallen once before today."
    more: "I had no warning then either, and I told nobody."
  fall_warning: No, I had no warning at all.
  tripped: No, I didn't trip. I was sitting down. [fell_seated]
  witness: "Yes, my daughter saw it. Her daughter adds: “She went white and slid off the chair, limp. Her lips went blue, and then she flushed and woke.” [fainted, went_blue]"
  cyanosis:
    say: "Yes, my daughter says my lips went blue while I was out."
    findings: [went_blue]
    since: "That was during today's turn."
    amount: "It lasted only a few seconds."
  pallor:
    say: "Yes, my daughter says I went white, and then flushed as I came round."
    since: "That was during today's turn."
  recovery: I came round within a minute, and knew at once where I was. [quick_recovery]
  time_on_floor: I was on the floor for about five minutes, and my daughter helped me up.
  head_strike: No, I didn't hit my head. My daughter caught my shoulders.
  seizures: No, I've never had a fit, and my daughter saw no jerking.
  injury:
    say: "Yes, I bruised my left elbow."
    since: "I did it when I fell today."
    amount: "It's only a little sore."
  any_pain:
    say: "Yes, my left elbow is a little sore."
    since: "It's been sore since I fell."
    amount: "It's two out of ten."
  arm_pain:
    say: "Yes, my left elbow is a little sore where I landed. My jaw is fine."
    since: "It's been sore since I fell."
  joint_pain: Yes, my left elbow is bruised, but my other joints are fine.
  dizziness:
    say: "Yes, I get sudden light-headed spells, even sitting down."
    since: "I've had them for a fortnight."
    amount: "I've had four or five, of a few seconds each."
    more: "Nothing spins. I just feel I'm fading."
  standing_dizziness: No, the spells have nothing to do with standing up.
  other_symptoms:
    say: "I've been tired, and I get puffed on the stairs."
    findings: [effort_breathless]
    since: "Both began a fortnight ago."
  fatigue:
    say: "Yes, I've no energy at all."
    since: "I've been tired for a fortnight."
    amount: "I have to sit down after making the bed."
  breathless:
    say: "Yes, I get puffed when I do anything."
    findings: [short_of_breath, effort_breathless]
    since: "I've been puffed for a fortnight."
    amount: "I have to stop halfway up the stairs."
  breathless_onset: I've been getting puffed for a fortnight.
  breathless_exertion:
    say: "Yes, I have to stop halfway up the stairs."
    findings: [effort_breathless]
    since: "I've had to stop for a fortnight."
  breathless_rest: No, my breathing's fine when I sit still.
  palpitations:
    say: "No, my heart doesn't race, but I feel a slow thump in my neck sometimes."
    since: "I've noticed it for a fortnight."
  recent_illness: No, I've had no colds or bugs. I've just been tired for a fortnight.
  ideas: I thought I was just getting old.
  concerns: I'm afraid they'll say I can't live on my own any more.
  impact: I've stopped going to the shops, in case I have a turn.
  past_history:
    say: "Yes, I have high blood pressure."
    findings: [high_pressure]
    since: "It was found fifteen years ago."
    more: "I take amlodipine for it."
  hypertension:
    say: "Yes, I have high blood pressure."
    findings: [high_pressure]
    since: "It was found fifteen years ago."
    more: "I take amlodipine for it."
  medicines:
    say: "Yes, I take amlodipine, and no other tablets or eye drops."
    since: "I've taken it for fifteen years."
    amount: "I take one a day."
    more: "It's for my blood pressure."
  doses: I take 5 milligrams of amlodipine each morning.
  adherence: Yes, I take one every morning, and never any extra.
  operations:
    say: "Yes, I've had both cataracts done."
    since: "That was four years ago."
  appendix: Yes, I still have my appendix.
  admissions: Yes, I stayed in when I had my daughter, but never otherwise.
  periods: My periods stopped when I was about fifty.
  parents: My parents both died of old age.
  alcohol:
    say: "Yes, I have a sherry at Christmas, and that's all."
    amount: "It's one or two glasses a year."
  occupation:
    say: "I'm retired. I was a {job}."
    since: "I retired at sixty."
  household:
    say: "I live alone. My daughter calls in most mornings."
    since: "I've been on my own for eight years."
  relationship: I'm a widow.
  children: Yes, I have one daughter, who's here with me.
  sexual_activity: No, I've had no partner since my husband died.
  exercise: I walked to the shops every day, until a fortnight ago.
  driving:
    say: "Yes, I still drive, but my daughter brought me today."
    amount: "I drive about twice a week."
  hobbies: I like {hobby}.
  appearance: Pale but alert, and speaking in full sentences.
  pulses: Very slow, regular and full. Equal at both wrists and groins.
  jvp: Seen 3 cm above the sternal angle, with a sudden large wave every few beats. [cannon_waves]
  heart_sounds: Very slow. The first sound varies in loudness from beat to beat. No murmur.
  skin: A fresh bruise on the left elbow. No rash.
  joints: The left elbow is bruised, but moves fully with no bony tenderness.
  gait: She takes a few steady steps with someone beside her, and asks to sit down.
  lying_standing: The pressure falls by 8 mmHg on standing. The pulse does not rise at all.
  ecg: Regular P waves bear no relation to the QRS complexes, which are fewer, regular and 140 ms wide. The axis is leftward. [dissociated_p_waves]
  holter: P waves and QRS complexes are unrelated throughout, with pauses of up to six seconds. [dissociated_p_waves]
stages:
  - id: blocked
    title: A slow escape rhythm
    look: [pale]
    vitals: {pulse: 34, systolic: 148, diastolic: 58, breathing: 16, spo2: 96}
    ecg: {rhythm: complete_block, axis: -50, qrs: 140, qtc: 450}
  - id: failing
    title: The escape rhythm fails
    outcome: worse
    says: I'm going again...
    look: [drowsy, pale, sweaty]
    vitals: {pulse: 22, systolic: 72, diastolic: 38, breathing: 22, spo2: 91}
    ecg: {rhythm: complete_block, axis: -50, qrs: 140, qtc: 480}
    responses:
      appearance: Grey and clammy, drifting in and out of consciousness.
      mental_state: Drowsy. Answers in single words.
      four_at: Too drowsy to answer. Scores 12 of 12. [inattentive]
      confusion: Yes, I can't... think. [newly_muddled]
      pulses: Extremely slow and weak, with long pauses.
      hydration: Cold hands, with refill in 5 seconds.
      gait: Too unwell to stand.
      lying_standing: Too unwell to stand.
  - id: paced
    title: Paced
    outcome: better
    says: My head feels clearer than it has for a fortnight.
    vitals: {pulse: 70, systolic: 136, diastolic: 72, spo2: 97}
    ecg: {rhythm: junctional, axis: -70, qrs: 160, qtc: 470}
    responses:
      ecg: Regular QRS complexes, 160 ms wide, with a leftward axis. Recorded during pacing.
      holter: A paced rhythm throughout, with no pauses.
      appearance: Pink and alert.
      pulses: Regular, with a beat for every paced complex.
      heart_sounds: Regular. The first sound varies in loudness. No murmur.
      course: I've had no more turns since they took over my heartbeat.
transitions:
  - {source: blocked, target: failing, after: 100}
  - {source: blocked, target: failing, after: 5, treatments: [beta_blocker]}
  - {source: blocked, target: paced, after: 40, treatments: [call_cardiology, call_catheter_lab]}
  - {source: failing, target: paced, after: 5, treatments: [external_pacing]}
  - {source: failing, target: paced, after: 40, treatments: [call_cardiology, call_catheter_lab]}
alternatives: [postural_hypotension, epileptic_seizure]
reasonable_tests: [ecg, glucose, electrolytes, calcium, blood_count, troponin, thyroid_tests, chest_xray, echo, clotting]
reasonable_care: [atropine, isoprenaline, medicine_review, paracetamol, oxygen, iv_fluids, nil_by_mouth, call_catheter_lab, driving_advice, falls_team]
rubric:
  - {finding: fainted, points: 5, why: Someone who cannot remember falling has probably fainted.}
  - {do: [fall_warning, onset_activity], why: "A blackout while seated, with no warning, suggests an arrhythmia."}
  - {do: [witness, recovery, fainting_length], why: "Pallor, then a flush and quick recovery, separates it from a seizure."}
  - {do: [medicines], points: 3, why: "Beta blockers, verapamil, diltiazem and digoxin are reversible causes."}
  - {do: [vitals, pulses], within: 15, why: The pulse all but gives the diagnosis.}
  - {do: [ecg], points: 8, within: 20, why: Every unexplained fall needs an ECG.}
  - {do: [electrolytes], points: 3, why: A high potassium can block conduction.}
  - {do: [external_pacing, isoprenaline, atropine], points: 5, why: "A broad escape rhythm can stop. Atropine may fail, so have the pads on."}
  - {do: [call_cardiology, call_catheter_lab], points: 8, within: 60, why: She needs a pacemaker on this admission.}
  - {do: [critical_care], why: She needs a monitored bed in coronary care until she is paced.}
  - {avoid: [beta_blocker, sedative, haloperidol, home, follow_up], points: 8, why: "Nothing should slow her heart, lengthen her QT interval or mask a collapse, and she must not go home."}
teaching: >-
  Older people often forget a blackout and report only a fall. When no atrial beat gets through, the ventricles rely on a slow
  escape rhythm that can pause without warning. Cannon waves appear when the atria contract against closed valves.
