# Words that a patient does not know, by their health literacy. A patient of low literacy knows neither list.
jargon:
  average: [dyspnoea, dyspnea, orthopnoea, orthopnea, paroxysmal, haemoptysis, hemoptysis, haematemesis, hematemesis, melaena,
    melena, haematuria, hematuria, dysuria, nocturia, syncope, diaphoresis, pleuritic, claudication, dysphagia, paraesthesia,
    myalgia, photophobia, emesis]
  low: [radiate, radiation, palpitations, oedema, edema, sputum, rigors, exertion, intermittent, anorexia, regurgitation,
    hypertension, anticoagulants, nsaids, malaise, febrile]
# Sounds that carry no meaning, and words that carry none at the start of a sentence.
fillers: [um, umm, uhm, uh, er, erm, hmm, mm, oh, ah, you know, i guess, kind of like, at all, would you say, by any chance,
  if you don't mind me asking, in particular, basically, actually, i was wondering]
lead_ins: [ok, okay, alright, all right, yeah, yep]
# Words that add nothing to a yes-or-no question.
neutral: do does did have has had are is was were be been you your he she his her it any a an the of at all get got feel felt
  notice experience suffer from with lately recently there some ever
# Classes of medicine, in the lexicon, in which a patient who is allergic to one refuses them all. An estimate.
cross_reacting: [penicillin_antibiotic, cephalosporin, nsaid]
cues:
  aside: besides, other than, apart from, aside from, with, you mentioned, allergic to
  family: family history, fhx, fh, in the family, in your family, in her family, in his family, relative, run in, family member
  oneself: yourself, do you have, have you had, have you ever, are you, personally
  complaint: the pain, pain score, this pain, your pain, all this, this all, symptom, the problem, all start, all begin, this start, this begin
  age: how old, what age, which age, how young
  choosing: which one, which side, which leg, which arm, which eye, which ear, left or right, right or left, one or both
  frequency: often, how many times, frequent, frequently, regularly, every, daily, more than once, episode, attack
  intensity: out of, scale, score, rate, bad, severe, strong, sore, painful, to ten, to 10
  taking: you take, you taking, you taken, you on, prescribed
  pointing: that, those, them, they
  easing: better, help, ease, relieve, relief, settle, improve, go away, work, easier
  worsening: worse, bring it on, bring on, brought on, set it off, sets off, trigger, come on, aggravate, hurt, worst, provoke, worsen, exacerbate
  negative: "no, not, never, isnt, doesnt, dont, didnt, hasnt, havent, wasnt, nothing"
  reversing: less, least, without, except, apart from, stop, ever, used to, before, at first, empty, miss, skip, avoid, always
  finer: upper, lower, top, bottom, high, low, part, front, behind, under, above, below, both, all over, between, begin, start
  reassuring: as prescribed, up to date, still have, managing, safe, passing wind, controlled
  since: how long, since when, when did, when was, when it was, from when, how many years, how many days, how many weeks
  amount: how many, how much, how often, how heavy, how bad, how big
  more: tell me about, tell me more, more about, describe
  sentence: it, you, your, i, we, he, she, is, so, with, pain
  unspecific: anything, anywhere, else, only, just, other, always been, start off
  working: it help, that help, they help, it work, that work, they work, any good, any difference, any use, it do anything, that do anything, edge off
  spreading: spread, radiate, radiation, go, goes, going, shoot, travel, down, began, start
  allergy: allergy, allergies, allergic, nkda, nka
  no_allergy: nkda, nka, nil, none, deny, without, arent, free
  some_allergies: other, else, apart from, except, besides, only, food, seasonal
  sparing: "no, not, never, wont, cant, cannot, dont, shouldnt, mustnt, isnt, avoid, instead of, rather than, other than, without, non, allergic to, allergy to, react to, reaction to, alternative to, stop"
  reason: because, since, as, seeing
  giving: give, prescribe, start, use, need, take
  beginning: start, began, begun, came on
  lasting: for, since
  not_an_onset: worse, worst, better, last for, each, every, at a time, stopped, until, before, later, after
  dangling: that, those, them, one, so, either, any
  speaker: i, my, me, he, she, his, her, it, we
# Other ways of saying a thing that has been said already, and what is said where a case gives no detail.
phrases:
  again: ["As I said,", "Like I told you,", "I did say:"]
  no_since: [I couldn't tell you exactly how long., I really can't put a date on it.]
  no_amount: [I couldn't put a number on it., I've not kept count.]
  no_more: [There isn't much more that I can tell you about that., That's all I can think of.]
  adherence: ["They're taken just as prescribed, as far as I know."]
  doses: [I don't know the doses by heart.]
  condition_control: [I couldn't say how well controlled things are.]
  smoking_quit: [I haven't really made plans about stopping.]
  empathy: [That's kind of you., Thanks for understanding., It has been hard.]
  reassurance: [That's good to hear., I hope so.]
  thanks: [Not at all., That's all right.]
  acknowledgement: [Mm-hm., Right.]
  signpost: [All right., Ask away.]
  next_steps: [All right., Whatever you need to do.]
  summary: [Go on., I'm with you.]
  explanation: [All right. I think I follow., I see.]
  advice: [I'll remember that., All right.]
