# The history that is confirmed after the symptoms, in this order. Model-written.
#   frame       how a typed answer is read: under "history", a stroke is a past one
#   ledger      the kind of evidence that the answer is stored as
#   pathways    asked only when one of these is open; with none listed, of everyone who is unwell
#   from_age    not asked of anyone younger
#   answers     offered answers, each with the findings that it reports
#   settled_by  concepts that belong to the topic wherever they were mentioned
#   named_by    words that tell of a habit where no concept is found
topics:
  conditions:
    label: Conditions
    ask: "{Do you} have any long-term conditions, or past serious illnesses?"
    example: Such as asthma or diabetes
    frame: history
    ledger: condition
    none: None
  operations:
    label: Operations
    ask: "{Have you} had any operations?"
    example: Say roughly when
    frame: history
    ledger: procedure
    none: None
    pathways: [abdominal_pain, breathlessness, chest_pain, leg_swelling]
  medicines:
    label: Medicines
    ask: "{Do you} take any medicines?"
    example: Bought ones too
    frame: history
    ledger: medicine
    none: None
  allergies:
    label: Allergies
    ask: "{Do you} have any allergies?"
    example: Say what happens
    frame: allergy
    ledger: allergy
    none: No known allergies
  family:
    label: Family history
    ask: Does any serious illness run in the family?
    example: In parents, brothers or sisters
    frame: family
    ledger: family_history
    none: None
    pathways: [bowel, breast, chest_pain, fainting, lumps, palpitations, tiredness]
  smoking:
    label: Smoking
    ask: "{Do you} smoke?"
    frame: history
    ledger: social
    from_age: 13
    pathways: [breathlessness, chest_pain, cough, indigestion, lumps, mouth, sore_throat]
    settled_by: [smoker, ex_smoker]
    answers:
      Never smoked: {absent: [smoker], words: [never], means: ["no"]}
      Used to smoke: {present: [ex_smoker], words: [used to, gave up, quit, stopped]}
      Smokes now: {present: [smoker], words: [a day], means: ["yes"]}
  alcohol:
    label: Alcohol
    ask: "How much alcohol {do you} drink?"
    frame: history
    ledger: social
    from_age: 16
    pathways: [abdominal_pain, alcohol_and_drugs, anxiety_and_sleep, falls, indigestion, low_mood, palpitations, seizure]
    settled_by: [alcohol_use]
    named_by: [alcohol, wine, beer, beers, pint, pints, lager, lagers, cider, vodka, whisky, gin, rum, brandy, sherry,
      booze, units a week, units per week, drinks a week, drinks a night, teetotal, dont drink at all, i drink about,
      i drink most, drink socially]
    answers:
      None: {words: [teetotal, never], means: ["no"]}
      Now and then: {words: [rarely, occasionally, socially, not much]}
      Most weeks: {words: [weekends, weekly]}
      Most days: {words: [daily, every day, every night]}

# In a list, a piece that begins with one of these goes on from the piece before.
continuing: [it, they, which, when, if, as, for, since, in, at, but, once, twice, three, one, two, daily, every, each,
  do, dont, please, diagnosed, only, with, from, that, so, morning, night, mild, severe, well, controlled]
# A medicine's strength, form and timing, and the small words that stand among them.
dosing: [mg, mcg, microgram, micrograms, milligrams, g, ml, iu, unit, units, tablet, tablets, capsule, capsules, pills,
  puff, puffs, inhaler, spray, cream, ointment, gel, drops, patch, patches, injection, injections, pen, liquid, syrup,
  sachet, sachets, dose, release, strength, daily, nightly, weekly, monthly, day, night, week, morning, mornings,
  evening, bedtime, needed, required, hours, food, meals, od, bd, tds, qds, prn]
within_a_dose: [the, a, an, of, in, at, per, each, every, once, twice, times, when, as, if, with, slow, modified, low,
  high, half, ones, up, to, x]
# Beside alcohol or smoking, these tell of a habit and not of one evening.
habitual: [a day, a night, a week, per day, per week, every, most, daily, weekends, socially, teetotal]
# After "my", what a parent calls the patient.
own_child: {male: [son, boy, child, baby], female: [daughter, girl, child, baby]}
# Allergies that a record lists as conditions.
allergic_conditions: [hay_fever]
# Beside a medicine or an allergen, these tell of a reaction to it.
causing: [gives me, gives him, gives her, gave me, gave him, gave her, makes me, made me, makes him, makes her,
  brings me out, brought me out, react to, reacts to, reacted to, disagrees with, rash with, rash from]
# A piece that names no illness or medicine, and has one of these, asks for something.
asking: [call, ring, phone, text, email, appointment, letter, note, form, prescription, advice, thanks]
# After "no", these answer a whole part.
called:
  conditions: [conditions, illnesses, problems]
  medicines: [medicines, medication, medications, meds, tablets, pills]
  operations: [operations, ops, surgery]
# Whether a medicine that a story names is taken now.
taking:
  now: [take, takes, taking, use, uses, using, im on, am on, is on, hes on, shes on, been on, still on, put me on,
    started, starting, giving, helps, helping, working, touching, doesnt help, doesnt touch]
  # These say so too, unless the sentence is about another time.
  just_before: ["on", on the, on a, my, his, her, usual, regular]
  likely: [meds, medication, medications, medicines, prescribed, today, this morning, tonight,
    run out, running out, ran out, missed, despite]
  long_ago: [last year, last time, last month, years ago, months ago, before, previously, in the past, as a child]
  not_now: [was on, were on, was taking, was using, used to, had to take, can i take, should i take, could i take,
    can i use, should i use]
  # After a medicine that was stopped, these tell what it did, unless a word in `lasting` says that it goes on.
  effects: [upset, gave (me|him|her), made (me|my|him|his|her), caused, brought (me|him|her) out,
    "(was|were|kept) (giving|making|causing|upsetting)"]
  lasting: [still, now, since, today, tonight, hasnt, wont, havent, not gone, not stopped]
