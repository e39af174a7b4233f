# The only forms and words in which a language model may ask a patient something. Model-written.
# A question may also use the reader's own wordings for symptoms and parts of the body, and a patient's word for a
# thing ("your holiday"). Add no word that could advise, reassure or speak of the future: could, try, wait, serious.
openings: do does did is are was were has have had what which when where who how
before_a_patients_word: the your their his her that this new
before_to: unable spread spreads moved moves close hurt hurts painful tender hard difficult sensitive allergic compared 0 1
about_others: anyone anybody someone family
words: >-
  a an the any anything anywhere anyone anybody someone all both each either other else same similar one some
  you your yourself they them their he him his she her it its this that these those there
  do does did done is are was were be been has have had having
  what which when where who how long often many much far
  and or of in on at by for from with into over under through up down out off around near between
  after before during since while until ago than
  now today yesterday recent recently lately ever already still again first last usual usually normally always
  sometimes time times minute minutes hour hours day days daytime week weeks month months year years
  morning mornings afternoon evening evenings night nights constant constantly sudden suddenly gradually quickly slowly
  start started starts begin began begun happen happened happens happening lasted lasts come comes came go goes gone went
  get gets got getting become became change changed changes changing spread spreads spreading move moves moved moving
  make makes made bring brings brought trigger triggers triggered ease eases eased affect affects affected affecting
  notice noticed feel feels felt feeling look looks looked smell smells sound seem seems seen
  better worse worst bad badly more less most bigger smaller larger new different unusual high low heavy
  hard difficult difficulty trouble unable sensitive allergic compared close exactly scale
  eat eats ate eaten eating drink drinks drank drunk drinking sleep sleeps slept sleeping wake wakes woke woken waking awake
  walk walks walked walking run ran running stand stands stood standing sit sitting lie lying bend bending turn turning
  lift lifted lifting carry carrying climb climbing press pressed pressing touch touched touching put putting bear
  breathe breathing swallow swallowing chew chewing speak speaking talk talking pass passed passing keep keeps keeping kept
  wear wears wore worn wearing use used using take taken took taking travel travelled traveled travelling visited
  work worked working exercise exercising rest resting drive driving swim swimming play playing doing live lived
  injure injured injury hit knock knocked twist twisted fall fell fallen bitten stung hurt hurts lose lost gained smoke
  symptom symptoms problem problems episode episodes attack ill unwell illness pain painful tender sore
  sharp dull burning throbbing aching itchy dry wet hot warm cold red pale dark colour color size shape kind type sort
  part place places area side sides left right body skin weight appetite temperature blood urine stool stools period periods
  food foods meal meals water fluid fluids alcohol coffee medicine medicines medication tablets
  home house job school bed stairs toilet abroad country countries outdoors contact people family pets animals
  sport sports activity activities daily shoes clothes gloves soap soaps product products chemicals light noise stress room spin
