# Words that say whether, when and to whom a finding applies. Model-written.
cues:
  # Denies what follows, through a list.
  denial: [denies, denied, deny, denying, negative for, neg for, be negative for, ve for, free of, free from, absence of, ruled out for, not (have|had|got) any,
    cant (see|feel|find) any]
  negation: ["no", without, nil, neither, nor, zero, none, none of, no longer, lack of, resolution of, rather than, non]
  # Denies only what follows closely.
  verb_negation: [not, never, nothing, not (seen|noted|found|felt|heard|reported|observed)]
  # Denies what comes before.
  negation_after: [(be|have been) (absent|denied|negative|excluded), ruled out, (came|come) back negative, test negative,
    not (present|seen|noted|identified|found|detected|appreciated|observed|elicited|felt|heard|demonstrated|visualized|reported), free, absent]
  answer_no: ["no", none, nope, denied, denies, negative, neg, absent, nil, never, "n", "false"]
  answer_yes: ["yes", yeah, yep, "y", present, positive, "true"]
  # Looks like a cue, and is none.
  pseudo: ["no (relief|improvement|better|help|idea|doubt|increase in|matter|wonder|one|warning|reason|response|effect|end to|end in sight|time|way|clue)",
    "no (significant|interval) change", without (relief|improvement|warning|trying|reason|help|difficulty|success|stopping),
    not (only|just|help|work|go away|getting better|better|improving|stop|know why|know what|sure why|sure what|relieved|eased|like|usually|normally),
    never (stops|ends|goes away), gram negative, nothing (helps|works|but|relieves|eases|touches), social history, if not, "as (well|if)",
    (day|days|week|weeks|hour|hours|month|months|minute|recent|d|wk) (history|hx), history of (present|presenting), even if, free (fluid|air)]
  uncertain: [maybe, perhaps, possible, possibly, probably, probable, might, may, could be, not sure, unsure, not know (if|whether), suspected,
    suspect, suspicious for, suspicion of, likely, query, rule out, r/o, cant (rule out|exclude|tell), (not|shouldnt|wouldnt) (think|believe|say|have thought), i (very much |really |)doubt,
    think (i|it|he|she|my),
    wonder (if|whether), wondering (if|whether), concern for, concerning for, question of, questionable, suggestive of, could (it|this), is (it|this),
    (worried|scared|afraid|concerned) (it|this|that it|i|he|she)]
  uncertain_after: [not (be |)(ruled out|excluded), cant be (ruled out|excluded), be (possible|suspected|unlikely|likely)]
  hypothetical: [if, in case, should (i|he|she|they|you), unless, risk (of|for), risk factors for, (watch|look) (out |)for, return for, call for,
    to (prevent|avoid), prevention of, prophylaxis (for|against), (read|reading|heard|article|learning|documentary|video|essay) (about|on),
    (what are|what be) (the |)(warning |)(signs|symptoms) of, screening for, (afraid|scared|fear|terrified) of (getting|having|developing),
    (worried|worry) about (getting|having|developing), can (it |this |)cause, warned (me |)(about|of), chance of, as needed for, prn, vaccinated against]
  # Makes only a named condition hypothetical: "worried about meningitis", but not "worried about chest pain".
  feared: [(worried|concerned|scared|anxious) about, (scared|afraid|terrified) of, what (be|causes), how (do you|to) (treat|prevent|spot), gives (me|him|her)]
  hypothetical_after: [risk, prevention, prophylaxis, screening, precautions, some day, someday, in future, awareness]
  past: [history, hx, h/o, pmh, pmhx, previous, previously, prior, used to, status post, s/p, former, recovered from, survivor of, remote, old healed, once had]
  # Puts its whole clause in the past, unless the clause says that something began then.
  long_ago: [(year|years|months|decade|decades) ago, last (year|winter|summer|spring), as a (child|kid|teenager|teen|baby), in childhood, in the past,
    when (i|he|she) be (young|younger|little|a child|a kid|a teenager|#), years back, at (the |)age (of |)#, in my (teens|twenties|thirties)]
  # The same, for a condition or event, or after "had".
  some_time_ago: [(weeks|month) ago, last month]
  began: [since, started, began, begun, onset, for the past, for the last, over the past, over the last, in the past (#|few|day|week|month|hour|couple), still, noticed, developed]
  now: [now, today, tonight, currently, this (morning|evening|afternoon|week), presents, presenting, presented, complains, complaining, comes in,
    brought, yesterday, last night, (minutes|hour|hours|day|days) ago, again, at the moment, admitted]
  # A named condition is happening, not just known.
  ongoing: [having, acute, (go|gone|went) into, be in, signs of, symptoms of, just had, like a, consistent with, shows, confirmed]
  # Ends the reach of a cue.
  stop: [but, however, although, though, except, apart from, aside from, other than, besides, yet, because, "cause", which, who, whereas, until, then, instead,
    just, only, positive for, reports, endorses, admits, complains, complaining, presents, presenting, presented, despite, due to, secondary to, so, still, plus, notable for, significant for]
  never_before: [this (bad|severe|strong|much|intense|painful|badly|high), like (this|it|that), so, this (short|out|ill|unwell|sick|weak|dizzy|breathless|tired|sore), such, before, as bad]
  allergy: [allergic, allergy, allergies, intolerant, intolerance, reaction to, anaphylaxis to, cant (take|tolerate)]
  stopped: [stopped, discontinued, quit, came off]
  stopped_after: [(be|have been) (stopped|discontinued|withdrawn|completed)]
  # A medicine or operation that is only planned, offered or talked about.
  intended: [(plan|due|about|going|hoping|scheduled|want|like) to (start|begin|try|have|undergo|receive), will (start|begin|undergo|receive),
    (scheduled|listed|booked|waiting|candidate|referred|plan) for, awaiting, offered, declined, considering, (thinking|think) (about|of) (starting|trying|having),
    (talk|chat|ask|speak) about (starting|trying|going on|having), like to (talk about|discuss)]
  intended_after: [(be|have been) (planned|offered|declined|scheduled|proposed|considered|never started|not started)]
  # What is to be changed is being taken.
  changing: [stopping, (coming|come) off, changing, reducing, increasing, switching]
  family: [family (history|hx), fh, fhx, runs in (the|my) family, family members]
  died: [died, passed away, deceased, death of, late]
  self: [i, me, myself, patient, pt]
  third_person: [he, she, him]
  relative: [mother, father, parent, son, daughter, child, kid, baby, toddler, infant, newborn, boy, girl, little one, husband, wife, partner, spouse,
    hubby, boyfriend, girlfriend, fiance, fiancee, brother, sister, sibling, twin, grandmother, grandfather, grandma, grandpa, granny, gran, nan, nana,
    grandad, granddad, grandson, granddaughter, grandchild, aunt, uncle, cousin, niece, nephew, friend, roommate, flatmate, housemate, neighbor,
    colleague, coworker, co worker, classmate, children, teenager, stepson, stepdaughter, someone, somebody, everyone, "my # (year|month|week|day|yr) old"]

# May stand between "not" and what it denies.
bridges: [receive, undergo, undergone, underwent, given, treated, hear, experience, notice, see, seen, report, show, reveal, demonstrate, develop, suffer, from, with, complain, endorse, describe, note, take, taken, use, "on", in,
  ever, currently, actually, recently, been, diagnosed, known, to, associated, accompanied, by, other, more, further, new, evidence, sign, history, there, cause,
  consistent, suggest, exhibit, express, or, admit, identify, find, aware, at, particularly, significant, running, thoughts, about, appear, contain, involve, drink, real]
# These end what "no" or "without" denies.
main_verbs: [has, had, developed, noticed, woke, became, comes, attends]
# After a comma or "and", these begin a new statement.
new_statement: [i, he, she, it, my, they, we, there, the, have, had, be, feel, now, got, patient, this, can, also, with]
# Someone who does these is telling of the patient, not falling ill.
observing: [notice, think, thought, say, said, report, state, tell, told, found, find, gave, give, given, see, saw, worried, worry, concerned, scared, call, brought,
  bring, check, took, tried, try, want, need, wonder, know, write, ask, hear, heard, measure, made, describe, note, noted, notes, denies, put, recommend, suggest, sure, cant, should]
female: [woman, female, girl, lady, mother, daughter, wife, girlfriend, sister, grandmother, grandma, granny, gran, nan, nana, granddaughter, aunt, niece, she]
male: [man, male, boy, gentleman, guy, father, son, husband, hubby, boyfriend, brother, grandfather, grandpa, grandad, granddad, grandson, uncle, nephew, he]
# Their illnesses are no family history.
unrelated: [husband, wife, partner, spouse, hubby, boyfriend, girlfriend, fiance, fiancee, friend, roommate, flatmate, housemate, neighbor, colleague, coworker,
  worker, classmate, stepson, stepdaughter, someone, somebody, everyone]
# Whoever has one of these now is the patient, even if the writer is ill too.
alarming: [chest_pain, severe_breathing_difficulty, not_breathing, unresponsive, hard_to_wake, seizure, collapse, facial_droop, speech_difficulty, cyanosis,
  overdose, poisoning, suicide_plan, choking, non_blanching_rash, heavy_bleeding, throat_swelling, floppy, one_sided_weakness, confusion]
# The model may not set these aside: a disclosure that is missed costs too much.
never_overruled: [abuse, suicidal_thoughts, self_harm]
# What a worried writer feels does not make them the patient.
worry: [anxiety, stress, insomnia, fatigue, tremor]
# Short replies that are understood though they hold no finding.
replies: [ok, okay, yeah, yep, nope, nah, idk, dunno, thx, n, y, na]
