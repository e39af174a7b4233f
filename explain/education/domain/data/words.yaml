# How questions are read before retrieval. Model-written.

# Words that say nothing about the subject.
ignored: >-
  a about after again all also am an and any anyone anything are around as at be because been before being bit but by
  came can cant could dear did didnt do does doesnt doing dont each else even ever exactly for from get gets getting give go
  going got had has have having he hello her here hey hi him his how i id if im in info information into is isnt it its
  ive just kindly know let like little look looking madam many may me might mine more most much must my need no not now of
  off oh ok okay on one only or other our out over please quite rather really regarding s said same say saying says see she
  should show showed showing shows sir so some someone something still such t tell than thank thanks that thats the
  their them then there these they thing things think this those to today told too up us very want was wasnt hasnt havent arent werent wouldnt way we were
  what whats when where whether which while who why will with wonder wondering would yes you your

# Words that say what is asked about a subject. They count for little in finding the subject itself.
asking: >-
  advice affect age answer average away bad best better cause caused causes common concern concerned considered curable cure
  cured dangerous deal define difference different disease disorder early effect effects expectancy explain fatal feel fine
  first five fix four good happen happens healthy help last level life live long boost care decent ideal instead reliable tips untreated main major make mean meaning means
  normal number people person prevent problem question range reading reason recheck rechecked relieve retest retested retesting result rid risk score serious sign
  signs stage stages start stop suffer suffering survival symptom symptoms three treat treated treatment trigger two type
  types usual usually value versus vs warning worried worry worse

# Shorthand, and slips that are English words or too short to correct by spelling.
shorthand:
  abt: about
  b4: before
  barley: barely
  bc: because
  bld: blood
  billyrubin: bilirubin
  blod: blood
  bp: blood pressure
  coz: because
  cuz: because
  def: definitely
  dr: doctor
  hart: heart
  hav: have
  heartrate: heart rate
  bloodpressure: blood pressure
  hr: heart rate
  hrt: heart
  hvr: hrv
  bim: bmi
  hw: how
  iz: is
  mi: my
  plz: please
  pls: please
  r: are
  presher: pressure
  preshure: pressure
  resp: respiratory
  respitary: respiratory
  respitory: respiratory
  rhr: resting heart rate
  shud: should
  tldr: summary
  u: you
  ur: your
  wat: what
  wats: whats
  wht: what
  wot: what
  wut: what
  y: why
  yr: year

# A title with one of these is not about a question with the other.
opposites:
  - [high, low]
  - [fast, slow]
  - [overactive, underactive]
  - [overweight, underweight]
  - [acute, chronic]
  - [hyper, hypo]

# What a question or a heading is after. The first that fits a question counts; a section with the same is preferred.
intents:
  timing: \bhow (long|soon|quickly) (does|will|until|before|should it)\b
  measuring: >-
    \b(how (often|do i (check|take|measure|count)|long should i (sit|rest|wait))|when (and|should|is the best)|best time|right way|
    how (\w+ ){1,5}measur\w+|which arm|calculat\w+|work(ed|s)? (it |that )?out\W*$)
  accuracy: \b(accura\w+|trust|reliable|believe|(who|which) is right|with a cuff|(scan|app)\b.*\bdiffer\w*|differ\w*\b.*\b(watch|cuff))\b
  changing: >-
    \b((how|what) (can|do|to|2|else)\b.*\b(lower|raise|reduce|improve|increase|bring|get|lose|slow|prevent\w*)|what can i do|(can i|to) (improve|lower)|
    tips|ways? to|(to|i) eat|foods?|(good|bad) for (my )?(ldl|hdl|cholesterol|blood)|treat\w*|cured?|rid of)\b
  cause: \b(why(?! (does|is it called) .*(matter|cholesterol$))|caus\w+|how come|what (can |would )?(makes?|affects?)|reasons?|would \w+ \w+ explain|triggers?)\b
  signs: \b(signs?|symptoms?|feel like)\b
  range: >-
    \b(normal|ok|okay|fine|alright|good|bad(?! cholesterol)|healthy|ideal|perfect|satisfactory|decent|hows that|happy with|range|counts? as|considered|too (high|low|fast|slow)|
    should (it|my [\w ]+) be|worr\w+|concern\w*|dangerous\w*|my [\w ]+ mean)\b
  meaning: ^(what (is|are|does|do)|whats|explain)\b(?! (that|this|it) mean)|\bstands? for\b|\bdifference between\b

# The side of the range that a question or a title is about, and the side that a wish to change it implies.
sides:
  low: \b(low|slow|below|deficien\w+)\b
  high: \b(high|fast|raised|elevated|above)\b
remedies:
  low: \b(raises?|boost|increases?|(get|bring|build|put|push) (\w+ ){1,3}up)\b
  high: \b(lower|lowering|reduce|(get|bring)s? (\w+ ){1,3}down)\b

# The headings that answer each aim of a question about one's own result.
headings:
  definition: ^what (does|do) .* measure\?$
  relation: ^how are .* related\?$
  meaning: ^what does .*\b(high|low)\b.* mean|\bserious\b|^why does (high|low) .* matter|^what counts as|^is a low|\bwhat is too fast
  outlook: ^why do(es)? .* matter\?
  ideal: \bwhat is ideal\?$
  flag: \ba flag mean|^what is the usual range|^who decides what is normal
  cause: ^why is (?!a result|only|\w+ normal)|\bcauses?\b
  action: ^what can i do|^how can i|\bfoods?\b|\bwhat helps\b|^what should i eat|^how do i keep
  recovery: \bgo back to normal\b|^how long does it take
  next: ^what happens next|^what should i do|^how (long|often)\b
  contact: ^who do i speak to
  ask: ^what should i ask
  missing: ^why (is|would) a result (missing|be held)
  units: ^what do units
  simpler: ^in simple words
# An article with such a title and no `measures` is about any test.
any_test: \b(a blood test|a test result|your results)$

# An article with such a title is found only by its headings, and never by a search.
collection: ^questions about

# What a question that takes a yes or a no ends by asking, of one's own result.
closed:
  within: ok|okay|alright|all right|fine|normal|good|in range|within range|within limits|enough
  high: high|raised|elevated|over|above
  low: low|under|below
  outside: flagged|abnormal|out of range
  up: up|risen|increased|higher
  down: down|dropped|fallen|decreased|lower
  better: better|improved|improving|the right way
  worse: worse|worsened
  changed: changed|different|moved

# How people point at one of the tests that the chat has just been about: by its place, or by a nickname.
places: {first: 0, former: 0, second: 1, third: 2, last: -1, latter: -1}
nicknames: {bad: ldl, good: hdl, total: total_cholesterol, d: vitamin_d, sun: vitamin_d, sunshine: vitamin_d}
# All that is said beside a test's name when the last question is asked again, of this test.
likewise: and even also too as well same for what how about wb with now then the my one other first second last ok please no sorry i meant mean asked asking oops
# The same, beside a time.
beside_a_time: since from in back compared compare to against than vs versus of at for but so it that was ones result results
