# Everyday words for choosing among answers, and for telling one problem from the next. Model-written.
places:
  - [first, 1st, "1", top]
  - [second, 2nd, "2"]
  - [third, 3rd, "3"]
  - [fourth, 4th, "4"]
  - [fifth, 5th, "5"]
  - [sixth, 6th, "6"]
  - [seventh, 7th, "7"]
  - [eighth, 8th, "8"]
  - [ninth, 9th, "9"]
  - [tenth, 10th, "10"]
last: [last, bottom, final]
every: [all, both, everything]
around_a_place: [the, one, ones, and, number, numbers, option, "yes", yeah, yep, just, only, also, of, them, these,
  those, above, i, have, think, it, s, is, he, she, has, got, please, really, a, bit]
little_words: [a, an, the, of, or, and, with, in, "on", at, to, is, are, was, has, have, had, got, it, i, he, she, my,
  his, her, that, than, for, from, any, anything, very, some, "yes", yeah, "no", not, one, been, do, does, dont, but,
  so, as, by, be, bit, more, such, when]
# Left over beside what was read, these tell of no sign.
chatter: [also, quite, bad, little, today, nope, else, other, get, feel, having, mild, same, apart, thanks, hi, hello,
  none, nothing, take, sure, maybe, left, right]
# With those of a correction, all that stands around a score out of ten.
around_a_score: [maybe, probably, perhaps, id, or, guess, reckon, moment, right, today, worst, bad, solid, good]

# A clause ends at one of these, unless it is inside a phrase that was read.
joining: [and, but, also, plus, so, because, though, although]
# Left off the front of a clause on the list.
lead_ins: [i, he, she, ive, im, have, has, had, got, a, an, the, am, is, also, and, then, now, hi, hello, well, just, oh,
  "yes", "no", yeah, sorry, basically, um, uh, secondly, thirdly, separately, lastly, finally, ps, btw]
# Between two complaints, these begin a new problem, unless a pathway links the two.
new_problem: [also, plus, ps, btw, by the way, as well as that, oh and]
# These begin one even then.
separate_problem: [secondly, thirdly, second thing, third thing, another thing, other thing, separately, separate,
  unrelated, different matter, another matter, while i, whilst i, lastly, finally]
# A clause that opens with one of these says more of the problem before it.
pointing_back: [it, its, which, same]
# Before a duration in a sentence of its own, these show that it is the illness's.
timing: [start, begin, came, happening, lasted, feeling, felt, ill, unwell, poorly, same, maybe, probably, there, way]
# With no such words, a clause begins a new problem only if it shares none of these with the one before.
systems:
  head: {pathways: [headache, head_injury, dizziness, fainting, falls, seizure, memory_and_confusion, nerves, eye],
    sites: [head, scalp, face, jaw, eye, eyelid, one_side]}
  ear_nose_and_throat: {pathways: [cold_and_flu, cough, ear, sinus_and_allergy, sore_throat, nosebleed, mouth],
    sites: [ear, nose, sinus, throat, tonsil, gland, mouth, lip, tongue, gum, tooth, jaw, face]}
  chest: {pathways: [breathlessness, chest_pain, cough, palpitations, fainting, leg_swelling, vital_signs],
    sites: [chest, heart, lung, rib, breathing, sputum]}
  abdomen: {pathways: [abdominal_pain, bowel, indigestion, vomiting_and_diarrhoea],
    sites: [abdomen, upper_abdomen, right_upper_abdomen, lower_abdomen, right_lower_abdomen, left_lower_abdomen, bowel,
      anus, stool, vomit]}
  pelvis: {pathways: [urinary, periods, pregnancy, sexual_health, testicle_and_penis, abdominal_pain],
    sites: [pelvis, lower_abdomen, flank, urine, groin, saddle, genitals, vagina, penis, testicle, prostate]}
  limbs_and_spine: {pathways: [back_and_neck, joints_and_muscles, limb_injury, leg_swelling, nerves, falls],
    sites: [neck, back, lower_back, upper_back, buttock, shoulder, arm, elbow, wrist, hand, finger, hip, leg, knee, calf,
      ankle, foot, toe, heel, joint, muscle, bone]}
  skin: {pathways: [rash, childhood_rashes, skin_hair_and_nails, bites_and_stings, burns], sites: [mole],
    words: [skin, rash, itch, itchy, nail, toenail, toenails, fingernail, fingernails, rough, flaky, scaly, spots]}
  breast: {pathways: [breast], sites: [breast, armpit]}
  mind: {pathways: [low_mood, anxiety_and_sleep, psychosis, alcohol_and_drugs]}
# Pathways that belong to no one system.
whole_person: [baby, fever, tiredness, after_vaccination, heat_illness]
# A clause that names no illness has a subject of its own only if it opens with one of these.
subjects: [my, his, her, the, a, an, i, ive, im, he, she, hes, shes, got, has, have, there, theres, left, right, both, now]
# A sentence that opens with one of these, and names a complaint and its place, is new after a problem with no place.
new_subjects: [my, his, her, a, an, ive]
# These go with any illness, so they join the problem that is being told.
accompanying: [fever, chills, rigors, sweating, fatigue, malaise, weakness, nausea, vomiting, dizziness, insomnia,
  loss_of_appetite, lethargy, drowsiness, irritability, pallor, poor_feeding, not_drinking, anxiety, near_fainting]

# What may have brought an illness on. Unless the model marks one as a problem, it is only ever part of another.
circumstances: [heavy_lifting, strenuous_exercise, late_night]
# With a part of the body and those of a correction, all that stands around a side or a time that is being put right.
around_a_side: [left, right, side, other, hand, isnt, its]
# Shared with a line of a checklist, these do not show that unread words could mean it.
too_common: [pain, hurt, sore, ache, problem, new, keep, go, come, back, up, out, "off", like, cant, can, need, want, work,
  last, after, before, you, your, will, wont, made, make, getting, feeling, worse, usual, much, few]

# A request made of these alone is for advice.
advice: [advice, advise, reassurance, tips, guidance, want, wanted, need, like, just, only, some, after, looking, please, what, do,
  really, bit, would, id]

# Before and after a medicine, these ask whether to start it.
asking_about: [is, would, will, does, are]
suitable: [alright, ok, okay, any good, help, work, do anything, worth, an option, something you]

# These get a kind word, a direct question on safety, and the crisis line.
low_spirits: [low_mood, hopelessness, anhedonia, bereavement, depression, postnatal_depression, self_harm,
  suicidal_thoughts, emotional_numbness, guilt]
loss: [died, passed away, death of, funeral, bereavement, bereaved, grief, grieving, widowed, lost my wife,
  lost my husband, lost my partner, lost my mum, lost my mother, lost my dad, lost my father, lost my son,
  lost my daughter, lost the baby, lost my baby]
# With a loss, these are how it shows.
grieving: [insomnia, anxiety, stress, fatigue, loss_of_appetite, poor_concentration, social_withdrawal, apathy]

# A band stands for a value inside it, away from the limits that rules use.
durations:
  Less than a day: 0.5
  1 to 3 days: 2
  4 to 7 days: 6
  1 to 3 weeks: 15
  3 to 6 weeks: 30
  Longer than 6 weeks: 90
# Before the words below are looked for, the first of these become "not", and the second are taken out.
is_not: [isnt, arent, wasnt, aint]
of_time: [a little while, a little over, a little under, a little later, a little earlier, a little longer,
  a little before, a little after]
severities:
  "Mild: it does not get in the way":
    score: 2
    words: [mild, slight, minor, manageable, bearable, annoying, not bad, not too bad, not that bad, not very bad,
      not so bad, not severe, not terrible, nothing major, nuisance, niggle, a little, can cope]
  "Moderate: it makes usual things hard":
    score: 5
    words: [moderate, medium, middling, bad, quite bad, fairly bad, pretty bad, uncomfortable, so so, painful]
  "Severe: it is too bad to do anything else":
    score: 8
    words: [severe, really bad, very bad, so bad, extremely bad, really painful, very painful, awful, terrible,
      unbearable, agony, excruciating, worst, horrible, horrendous]
courses:
  Getting better: {qualifier: improving, words: [better, improving, easing, settling]}
  About the same: {words: [same, no change, no different, no better, not getting better, no worse]}
  Getting worse: {qualifier: worsening, words: [worse, worsening]}
  Comes and goes: {qualifier: intermittent, words: [comes and goes, on and off, off and on]}

help:
  advice: {label: Advice, words: [advice, reassurance, what to do]}
  call: {label: A phone call, words: [call, ring, phone, speak to]}
  appointment: {label: An appointment, words: [appointment, be seen, see someone, see a doctor, come in, face to face]}
  prescription: {label: A prescription, words: [prescription, medicine, antibiotics, tablets]}
times:
  any_time: {label: Any time, words: [any time, anytime, whenever]}
  morning: {label: Mornings, words: [morning, mornings]}
  afternoon: {label: Afternoons, words: [afternoon, afternoons]}
