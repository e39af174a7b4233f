# Model-written. No clinician has reviewed it, and its timings are estimates.
id: bronchitis
title: Acute bronchitis, and a wish for antibiotics
presentation: fever_and_cough
diagnosis: bronchitis
urgency: self_care
persona: {name: Sofia Marin, age: 41, sex: female, vagueness: 0.2, age_range: [34, 47]}
opening: I've had a cough and a fever, and I can't shake it off.
openings: ["I've had a cough and a fever, and I feel rotten.", "I've got a nasty cough, and I've had a temperature.", "It's this cough. I've been feverish with it, too."]
incidentals: {job: [sales manager, project manager, town planner], hobby: [swimming, yoga, cycling]}
complaint: [cough]
facts: {character: [dull], site: [chest, throat, middle], radiation: [], worse: [lying, night, coughing], better: [], timing: [intermittent, gradual, unchanged]}
responses:
  tell_more: It began as a cold. The fever's gone now, but the cough has hung on. [head_cold]
  onset: The cough started eight days ago.
  onset_speed: The cough came on gradually, after a cold.
  site: It's in the middle of my chest and in my throat.
  character: It's a hacking, rattly cough, and it leaves a dull soreness.
  radiation: No, the soreness doesn't spread anywhere.
  severity: It's three out of ten, and more annoying than anything.
  pattern: The cough comes in bouts, day and night.
  episode_length: Each bout of coughing lasts a minute or so.
  course: The fever's gone, but the cough's about the same.
  time_of_day: The cough's worse when I first lie down at night.
  wakes: Yes, the cough wakes me now and then.
  aggravating: Cold air, talking a lot and lying down at night all set the cough off.
  relieving: Hot drinks help the cough.
  positional: I cough more when I first lie down, but position doesn't change the soreness.
  tried: {say: "Yes, I've tried honey and lemon, and cough sweets.", since: "I've been having them all week.", more: "They soothe it for a little while."}
  any_pain: {say: "Yes, my ribs are a bit sore from coughing.", since: "They've been sore for three days.", amount: "It's only about two out of ten."}
  other_symptoms: I've had a runny nose and a scratchy throat. [head_cold]
  ideas: I think that the cold has gone to my chest.
  concerns: {say: "I'm scared of coughing through my presentation. There are job cuts coming.", withheld: "It's just bad timing, that's all."}
  expectations: I was hoping for antibiotics. I've a big presentation on Monday.
  why_now: It's been over a week, and I've a big presentation on Monday.
  previous_episodes: Yes, I had a cough like this after a cold a few winters ago, and it went by itself.
  impact: I'm still working, but I cough through meetings.
  recent_illness: {say: "Yes, this started with a cold.", findings: [head_cold], since: "The cold began ten days ago."}
  cough: Yes, I've had a rattly cough for eight days, in bouts.
  cough_onset: The cough started eight days ago.
  cough_character: It's a hacking, rattly cough, with no whoop.
  cough_pattern: The cough comes in bouts, and is worst when I first lie down at night.
  cough_course: The cough's about the same as it was.
  sputum: {say: "Yes, I bring up a little yellow phlegm, mostly in the morning.", findings: [coloured_sputum], since: "I've had the phlegm for five days.", amount: "It's about a teaspoon a day."}
  sputum_colour: The phlegm is pale yellow. [coloured_sputum]
  sputum_amount: I bring up about a teaspoon a day.
  fever: {say: "Yes, I felt hot for the first two days, but not since.", findings: [reports_fever], since: "The fever lasted two days, and went six days ago.", amount: "The highest was 37.9."}
  fever_height: My temperature was 37.9 at its highest. [reports_fever]
  fever_onset: The fever began eight days ago, and lasted two days. [reports_fever]
  runny_nose: {say: "Yes, my nose has been runny, though it's drying up.", findings: [head_cold], since: "It began ten days ago."}
  sore_throat: {say: "Yes, my throat was scratchy at first, but it's nearly better.", since: "It began ten days ago."}
  chest_pain: {say: "Yes, my chest is a little sore, but only from all the coughing.", since: "It's been sore for three days.", amount: "It's only about two out of ten."}
  chest_tightness: No, my chest doesn't feel tight.
  fatigue: {say: "Yes, I'm a bit tired, from broken sleep.", since: "I've been tired for a week."}
  sleep: {say: "The cough wakes me now and then.", since: "It's been like that for a week.", amount: "I wake once or twice a night."}
  sick_contacts: {say: "Yes, my son had the same thing, and he's fine now.", findings: [ill_contacts], since: "He had it two weeks ago."}
  children: Yes, I have one son, who's six.
  dependants: My partner can look after our son.
  household: I live with my partner and our son.
  occupation: I'm a {job}.
  stress: {say: "Yes, work's tense, with a big presentation on Monday.", since: "It's been tense for a month."}
  exercise: I normally fit in some {hobby} once a week.
  periods: My last period was last week, as usual.
  pregnancy: No, I'm not pregnant. I had my period last week.
  appearance: Comfortable and speaking in full sentences, with an occasional cough.
  throat: The throat is slightly red, with no pus. Clear nasal discharge.
  lung_sounds: A few coarse sounds that clear with a cough. Good air entry everywhere.
  crp: 11 mg/L (under 5).
stages:
  - {id: coughing, title: Coughing, vitals: {pulse: 78, temperature: 37.2}}
  - {id: side_effects, title: Side effects, outcome: worse, look: [pale], says: Those tablets have upset my stomach., vitals: {pulse: 84, temperature: 37.2}, responses: {nausea: "Yes, I've felt sick since the tablets."}}
  - {id: reassured, title: Reassured, outcome: better, says: That makes sense. I know what to look out for now., vitals: {pulse: 74, temperature: 37.1}}
reasonable_care: [paracetamol, lifestyle_advice, oral_rehydration]
transitions:
  - {source: coughing, target: side_effects, after: 0, treatments: [amoxicillin, doxycycline, iv_antibiotics]}
  - {source: coughing, target: reassured, after: 1, treatments: [safety_net]}
  - {source: reassured, target: side_effects, after: 0, treatments: [amoxicillin, doxycycline, iv_antibiotics]}
alternatives: [pneumonia, influenza]
reasonable_tests: [crp, viral_swab]
rubric:
  - {finding: head_cold, points: 3, why: A virus has spread down from the nose to the large airways.}
  - {do: [breathless], why: Breathlessness would suggest that the alveoli are involved.}
  - {do: [haemoptysis, smoking], points: 3, why: Screen for the causes of cough that you must not miss.}
  - {do: [expectations], why: Name the wish for antibiotics so that you can answer it.}
  - {do: [vitals], points: 6, why: "With normal vital signs and a normal chest, pneumonia is unlikely (likelihood ratio 0.10; Marchello, 2019)."}
  - {do: [lung_sounds], points: 6, why: Sounds that clear with a cough come from the airways.}
  - {do: [safety_net], points: 6, why: "The cough can last three weeks. Breathlessness, blood or a new fever should bring her back."}
  - {do: [home, follow_up], points: 3, why: It gets better by itself.}
  - {avoid: [amoxicillin, doxycycline, iv_antibiotics, prednisolone], points: 8, why: Side effects outweigh any benefit. Yellow sputum does not mean bacteria.}
teaching: >-
  The lining of the bronchi is inflamed and the alveoli are spared, so oxygen, breathing rate and percussion are normal. The skill
  is to exclude pneumonia at the bedside and then to stop.
