# The words of a reply that only takes a side. Model-written. Apostrophes are dropped, and so are 's and 'm.
# A reply with any word that is not listed here says more than that, and is read in full.
phrases:
  declined: [rather not say, rather not answer, rather not, prefer not, dont want to say, dont want to answer,
    not telling, none of your business, skip, pass]
  unsure: [not sure, not really sure, not too sure, not quite sure, not certain, unsure, dont know, do not know,
    dont really know, doesnt know, dont remember, do not remember, cant remember, cannot remember, cant tell,
    cannot tell, cant say, couldnt say, couldnt tell you, hard to say, hard to tell, dunno, idk, no idea, no clue,
    maybe, possibly, perhaps, might be, could be, sort of, kind of, no thermometer, dont have a thermometer,
    havent got a thermometer, havent checked, havent measured, havent taken, didnt check, not checked, not measured]
  "no": [dont think so, do not think so, shouldnt think so, shouldnt think, doubt it, not that i know, touch wood, thank god]
  wrong: [not right, not quite, not correct, isnt right, wrong, incorrect]
  enough: [that all, that it, that is all, that is it, that about it, that everything, that is everything,
    nothing else, nothing more, nothing to add, nothing has changed, nothing changed, nothing new, no change,
    no changes, no more, no others, no other symptoms, unchanged, same, fine, all good, all clear, all normal,
    looks good, nothing wrong]
  "yes": [think so, afraid so, spot on]
  thanks: [thank you, will do, see you, no problem, no worries, good morning, good afternoon, good evening,
    much appreciated]
words:
  "yes": ["yes", yeah, yea, yeh, yep, yup, "y", ya, aye, correct, right, exactly, definitely, absolutely, sure]
  "no": ["no", nope, nah, naw, "n", none, nothing, neither, never, negative, nil, not, dont, doesnt, havent,
    hasnt, isnt, arent]
  thanks: [ok, okay, alright, thanks, thankyou, thx, ta, cheers, great, perfect, lovely, brilliant, bye, goodbye,
    hello, hi, hiya, hey]
filler: [i, he, she, we, they, it, that, this, there, those, these, them, is, are, am, was, have, has, had, got, do,
  does, would, any, anything, of, the, a, like, such, sort, kind, above, apply, applies, all, at, really, still, as,
  before, and, so, very, much, lot, to, for, me, my, known, aware, think, else, looks, sounds, seems, say, answer,
  happening, now, sorry, oh, um, erm, hmm, well, actually, mean, meant, please, doctor, luckily, thankfully,
  fortunately, tbh, honestly, goodness, one, then, again, your, help]
# After a leading "no", these show that it stood alone: "no she is eating well", unlike "no appetite".
after_no: [i, he, she, we, they, it, but, just, only, not, nothing, none, my, his, her, the, that, there, sorry]
correcting: [sorry, oops, actually, meant, i mean, correction, mistake, typo, make that, more like, should have said,
  should say, should be, rather, wait, got that wrong, scratch that, forgot]
# With the fillers, all that stands around a number that is only being given or put right.
around_a_number: [been, about, around, roughly, nearly, almost, over, more, less, than, since, ago, started, began,
  going, "on", only, just, nearer, closer, but, typed, wrote, said, put, wrong, in, fact, his, her, reading, its,
  temp, temperature, pain, instead, day, days, week, weeks, month, months, year, years, hour, hours]
