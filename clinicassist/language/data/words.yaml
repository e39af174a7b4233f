# The words that phrases are built from. Model-written; docs/language.md describes the format.

# Each variant is read as the word before it, in the lexicon's terms and in the text alike.
same_word:
  cant: [cant seem to, cannot seem to,
    cannot, can not, couldnt, could not, unable to, not able to, inability to, not been able to,
    havent been able to, hasnt been able to, isnt able to, wasnt able to, impossible to, can no longer]
  not: [dont, doesnt, didnt, isnt, arent, wasnt, werent, hasnt, havent, hadnt, wont, wouldnt, aint]
  trouble: [trouble with, difficulty, difficulties, difficulty in, difficulty with, problem, problems,
    problems with, hard to, difficult to, hard time, issues with]
  struggle: [struggling to, struggles to, struggled to, struggling with]
  # Slips that land on another English word, which the speller therefore leaves alone.
  barely: [barley, barly, bearly]
  heart: [hart]
  pain: [pane]
  faint: [feint]
  seizure: [seisure, ceasure]
  my: [his, her, their, your, our]
  myself: [himself, herself, themselves, themself, yourself]
  i: [im, ive]
  he: [hes]
  she: [shes]
  be: [is, are, was, were, am, been]
  have: [has]
  a: [an]
  feel: [felt]
  go: [goes]
  throw: [threw, thrown]
  wake: [woke, woken]
  bleed: [bled]
  pee: [peeing, peed, wee, weeing, piss, urine, urinary, urinate, urinating, urinated, urination,
    micturition, voiding, pass urine, passing urine, passed urine, pass water, passing water]
  stool: [poo, poos, pooing, poop, pooping, pooped, feces, faeces, bowel movement, bowel movements,
    bowel motion, bowel motions, bm]
  stomach: [tummy, belly, abdomen, abdominal, abdo, abd, gut]
  vision: [sight, eyesight, visual]
  diaper: [nappy, nappies]
  mother: [mum, mom, mommy, mummy]
  father: [dad, daddy]
  foot: [feet]
  tooth: [teeth]
  calf: [calves]
  gray: [grey]
  temperature: [temp, temps]
  without: [w/o]
  teetotal: [dont drink, do not drink]

# Nouns whose singular is not made by dropping an "s".
singular: {metastases: metastasis, mets: mets, aids: aids, women: woman, viruses: virus, diatheses: diathesis,
  emboli: embolus, thromboses: thrombosis}

# A word that is tried as another where no phrase continues with the word itself.
stands_for: {struggle: trouble, barely: cant, hardly: cant, never: not}

# Their endings change their meaning.
unstemmed: [blues, scared, pumping, spinning, spine, gaping, tenting, raped, rape, sobbing, pudding, crackling, depressing,
  confusing, possessed, chapped, squirting, ejected, corned, scrap, heroine, exhaust, ticked, chilled, chilling,
  digging, griping, forgetting, overwhelmed, stumbling,
  severed, skinned, stabbed, tripped, panting, teething, clubbing, smiling, sliced, nicked, mugged,
  gardening, isolating, charred, seizing, limping, flushing, hacking, streaking, poisoned, stressed,
  guarding, grazing, burning, fits, fitting, aids, piles, shingles, hives, tired, stroking, stinging, falls, boils,
  runs, shakes, sores, being, having, spotting, drained, stuffed, mets, winded, lives, drunk, bit, barking,
  ripping, tears, tearing, nursing, used, passed, headed, warts, heading, backed, handed, armed, legged,
  faced, facing, fasting, paling, numbing, nits, changing, ms, dts, bps, cuts, cutting, flushed, wound, ticks,
  ticking, striking, cared, caring, noted, notes, note, tiring, willing, shoulder, pes, bite, bites, biting]
capitals_only: [ms, aids, si, icd, od, af]

# May stand between the words of a phrase.
fillers: [a, the, my, its, be, being, have, had, having, feel, like, it, i, he, she, they, got, get, gone,
  went, go, become, became, seem, look, keep, kept, do, does, did, will, very, really, so, quite, bit, little,
  some, any, all, that, this, just, also, still, now, even, both, kind of, sort of, pretty, too, of, turned,
  turning, started, starting to, started to, appears, absolutely, completely, totally, literally, much, "/"]
# May join a quality to the site after it.
prepositions: [in, "on", to, at, into, inside, across, around, over, under, behind, from, down, up, along,
  near, through, throughout, between, below, above, within, when, while, during, with, towards, out, involving]

qualifiers:
  severe: [severely, terrible, horrible, awful, excruciating, unbearable, agonizing, agony, intense, extreme,
    extremely, worst, (very|really|so|this|that|real) (bad|badly|painful|strong|sore), crushing, crushed,
    massive, horrendous, blinding, splitting, profuse, marked, exquisite, doubled over, writhing, torrential,
    screaming in, incredibly, unbearably, violent]
  mild: [mildly, slight, slightly, minor, a little, a bit, small, tiny, trace, minimal, low grade,
    not (too|that|very|) bad, not severe, niggling]
  moderate: [moderately]
  sudden: [suddenly, abrupt, abruptly, out of nowhere, out of the blue, (in|within) (a few |)seconds,
    instantly, all at once, acute onset, like a switch, within a minute]
  gradual: [gradually, built up, slowly, insidious]
  worsening: [(getting|got|gotten|becoming|much|be|gets) worse, worsened, progressive, progressively,
    increasing, increasingly, deteriorating, escalating, spreading]
  improving: [(getting|got|much|bit|feeling) better, improved, easing, settling]
  resolved: [went away, gone away, (be|have|now) gone, cleared up, subsided, wore off]
  persistent: [constant, constantly, continuous, nonstop, non stop, all the time, not go away, ongoing,
    not (getting |)better, no better, not improving, persisting, unrelenting, no relief]
  unstoppable: [(not|cant) stop, cant get it to stop, uncontrollable]
  intermittent: [comes and goes, on and off, off and on, occasional, occasionally, sometimes, in waves, colicky]
  recurrent: [keeps coming back, recurring, repeated, repeatedly, (several|multiple|many) times]
  chronic: [long standing, longstanding, long term, for (#|many|several|) (years|months), usual,
    since last (spring|summer|autumn|fall|winter|year)]
  new: [new onset, first (ever|time)]
  left: [lt]
  right: [rt]
  bilateral: [bilaterally, both]
  one_sided: [unilateral, one sided]
  sharp: [stabbing, shooting]
  dull: []
  exertional: [on exertion, with (exertion|exercise|activity), 
    (when|whenever|while) (i |he |she |)(walking|climbing|running|exercising)]
  at_rest: [(while|when) (resting|sitting)]
  at_night: [nocturnal]
  unexplained: [unintentional, without trying, for no reason, unintentionally]
  widespread: [all over, generalized, diffuse, everywhere, whole body]

# A site's own name is one of its words. A pair that it lacks is looked for in the site that it is `in`.
sites:
  head: {words: [forehead, temple, skull]}
  scalp: {}
  face: {words: [facial, cheek]}
  eyelid: {in: eye, words: [(upper|lower) lid, lid margin]}
  eye: {words: [eyeball, ocular, periorbital, conjunctiva, sclera, sclerae, whites of eyes]}
  ear: {}
  nose: {words: [nasal, nostril]}
  sinus: {words: [sinuses, maxillary]}
  mouth: {words: [oral, perioral]}
  lip: {}
  tongue: {}
  gum: {}
  tooth: {words: [dental, molar]}
  jaw: {}
  throat: {words: [pharynx, pharyngeal, oropharynx]}
  tonsil: {words: [tonsillar]}
  neck: {}
  gland: {words: [lymph (node|gland), nodes]}
  shoulder: {}
  armpit: {words: [axilla, axillary, underarm]}
  arm: {words: [forearm, upper (extremity|limb), bicep]}
  elbow: {in: arm}
  wrist: {in: arm}
  hand: {in: arm, words: [palm]}
  finger: {in: hand, words: [thumb, fingertip, knuckle]}
  chest: {words: [sternum, breastbone, substernal, retrosternal, precordial, chest wall]}
  heart: {in: chest, words: [heartbeat, heart (beat|rate), pulse]}
  lung: {words: [pulmonary]}
  breast: {words: [nipple, boob]}
  rib: {words: [ribcage]}
  back: {words: [spine, spinal]}
  lower_back: {in: back, words: [low back, lumbar, lumbosacral, tailbone, small of back]}
  upper_back: {in: back, words: [shoulder blade, interscapular, scapula, thoracic spine, mid back]}
  flank: {words: [loin, kidney, costovertebral (angle|), renal angle]}
  abdomen: {words: [navel, stomach button, umbilicus, periumbilical]}
  upper_abdomen: {in: abdomen, words: [epigastric, epigastrium, (top|pit) of stomach, left upper quadrant, luq]}
  right_upper_abdomen: {in: upper_abdomen, words: [ruq, (right upper|upper right) (quadrant|side|stomach|side of stomach|part of stomach),
    right hypochondrium, under right ribs]}
  lower_abdomen: {in: abdomen, words: [suprapubic, bladder, lower quadrant, low (down |)in stomach, bottom of stomach]}
  right_lower_abdomen: {in: lower_abdomen, words: [rlq, rif, right iliac fossa, mcburney (point|),
    (right lower|lower right|bottom right) (quadrant|side|stomach|side of stomach|part of stomach|of stomach),
    right side of lower stomach]}
  left_lower_abdomen: {in: lower_abdomen, words: [llq, left iliac fossa,
    (left lower|lower left|bottom left) (quadrant|side|stomach|side of stomach|part of stomach)]}
  pelvis: {words: [pelvic, ovary, adnexal, uterus, uterine, womb]}
  bowel: {words: [colon, colorectal, colonic]}
  groin: {words: [inguinal]}
  saddle: {words: [perineum, perineal, between legs, inner thighs, crotch]}
  buttock: {words: [butt, bum, backside]}
  anus: {words: [anal, rectum, rectal, back passage, perianal]}
  genitals: {words: [genital, private parts, privates, down (there|below)]}
  vagina: {in: genitals, words: [vaginal, vaginally, vulva, vulval, vulvar, labia]}
  penis: {in: genitals, words: [penile, foreskin]}
  testicle: {in: genitals, words: [testicular, testis, testes, scrotum, scrotal, hemiscrotum, my balls, his balls,
    left ball, right ball, one ball, my nuts, left nut, right nut]}
  prostate: {}
  leg: {words: [lower (extremity|limb), shin, thigh, hamstring]}
  hip: {in: joint}
  knee: {in: leg, words: [kneecap]}
  calf: {in: leg}
  ankle: {in: leg}
  foot: {in: leg, words: [sole]}
  toe: {in: foot}
  heel: {in: foot, words: [achilles]}
  joint: {}
  muscle: {words: [muscular]}
  bone: {words: [bony, collarbone, malleolus, radius, radial, tibia, femur, humerus, vertebra, vertebral]}
  skin: {}
  body: {}
  one_side: {words: [(left|right|one) (side|sided|half), (l|r|lt|rt) sided, (left|right) arm and leg, (left|right) face and arm, half of body]}
  wound: {words: [incision, stitches, cut, surgical site]}
  mole: {words: [freckle, birthmark, pigmented lesion]}
  stool: {}
  urine: {}
  vomit: {words: [vomitus, throw up, emesis, puke]}
  sputum: {words: [phlegm, coughing up]}
  breathing: {words: [respirations]}

# `words` are findings even alone; `with_site` only beside a site. `like` is tried where a pair is lacking.
qualities:
  pain: {words: [pain, painful, hurt, ache, soreness, discomfort, throbbing, agony], with_site: [sore, killing me, achy, uncomfortable, twinge, stabbing]}
  burning: {like: pain, words: [burning, stinging], with_site: [burn, sting, on fire]}
  tender: {words: [tender, tenderness, ttp]}
  pressure: {with_site: [pressure, tight, tightness, tightening, heavy, heaviness, crushing, squeezing, constricted, vice, vise]}
  pounding: {with_site: [pounding, thumping, hammering, banging]}
  cramp: {words: [cramp, crampy, spasm]}
  swelling: {words: [swelling, swollen, edema, edematous, puffy, puffiness], with_site: [puffed up, blown up, ballooned]}
  enlarged: {with_site: [enlarged, enlargement]}
  lump: {words: [lump, mass, nodule], with_site: [bump, bulge, growth, knot]}
  red: {words: [redness, erythema, erythematous], with_site: [red, inflamed, reddened]}
  hot: {with_site: [hot, warm, warmth]}
  cold: {with_site: [cold, cool, icy, freezing]}
  itch: {words: [itch, itchy, itchiness, pruritus, pruritic]}
  rash: {words: [rash]}
  ulcer: {words: [ulcer, ulceration, sores, open sore]}
  numb: {words: [numb, numbness, (loss of|lost|no|reduced|decreased) sensation, (loss of|lost) feeling], with_site: [cant feel, no feeling]}
  tingling: {like: numb, words: [tingling, tingly, pins and needles, paresthesia, prickling]}
  weak: {words: [weak, weakness], with_site: [paralyzed, paralysis, (go|went|gone) useless, (lost|no|loss of|reduced) (strength|power)]}
  stiff: {words: [stiff, stiffness], with_site: [rigid]}
  droop: {with_site: [droop, droopy, sagging, lopsided, uneven, crooked]}
  bleeding: {words: [bleed, hemorrhage, (red|fresh) blood, (there be|see|saw|noticed|found|passing|some|with) blood],
    with_site: [blood, bloody, bloodstained]}
  discharge: {words: [discharge, drainage], with_site: [pus, oozing, leaking, weeping, draining, gunk]}
  blocked: {with_site: [blocked, stuffy, congested, congestion, clogged, plugged, stuffed up]}
  dry: {with_site: [dry, dryness, chapped]}
  blue: {with_site: [blue, bluish, gray, dusky, purple]}
  pale: {words: [pale, pallor, ashen, white as a sheet], with_site: [(gone|turned|went) white]}
  yellow: {with_site: [yellow, yellowish]}
  black: {with_site: [black, tar]}
  fast: {with_site: [fast, racing, rapid, rapidly, quick, quickly, accelerated, faster]}
  irregular: {with_site: [irregular, erratic, asymmetric, asymmetrical, ragged]}
  changing: {with_site: [changing, change, darker, bigger, larger, growing, grown, darkening]}
  injury: {words: [injury, injured], with_site: [twisted, sprained, banged, hurt my, strained, wrenched, smashed]}
  broken: {with_site: [broken, broke, fracture]}
  infected: {words: [infection]}
  cancer: {words: [cancer, carcinoma, adenocarcinoma, malignancy, malignant, tumor, neoplasm, sarcoma]}
  radiating: {words: [radiating, radiation to], with_site: [(spreading|go|moving|shooting|traveling|running|extending|migrating|shifted) (to|into|down|up|through|across|towards)]}

# Figures of speech and other senses of a word. Nothing inside them is a finding.
ignore: ["(i|im|ive) (not|stopped|no longer) breastfeeding", (be |)playing up, confused (on|about|as to|over) (how|which|whether),
  cant see anything (behind|wrong|unusual|there|inside|obvious|stuck), cant see anything (in|on) (ear|throat|mouth|nose|skin|wound|it),
  (pulse|heart) pressure (is|of|was|reading), pulse pressure,
  shake (it|this|them) off, (cant|not) shake (it|this|off|the), (milk|protein) (shake|shakes),
  breathing in (deeply|hard), at the surgery, (gp|doctors) surgery, on exercise bike,
  (my|routine|some|had) bloods (done|taken|back|be), (give|gave|donate|donated|white|red|full|complete) blood (cell|count),
  blood (panel|level|group|vessel|flow|oxygen|report|taken|drawn|labs|tests|supply|relative|film|donor),
  (fine|ok|okay|comfortable|well|never|normal|better) at rest,
  (capillary|cap) refill, wobbly tooth, scraped off, blister (pack|packs), pale (and |)(boggy|swollen|edematous|mucosa|turbinates|pink|yellow|ale), (turbinates|mucosa) (be |)pale, (bit|little|just|being) paranoid,
  be a nightmare, sore (loser|point|subject), burning (question|calories), (heavy|light) sleeper,
  blood (pressure|test|work|sugar|thinner|count|type|draw|results|cells|glucose|donation|culture|sample|gas),
  pain (killer|relief|reliever|medication|medicine|meds|clinic|score|management), pain in the (ass|arse|butt|backside),
  (come|came|go|went|get|got|call|bring|look|be|put|hear|years|months|weeks|days|while) back, back (of|from|to|home|up|then|and forth),
  right (now|away|after|before|here|there), all right, on the other hand, hand side, heads up, body (mass|weight), red flag,
  (gave|give|nearly had|almost had) (me |)a heart attack, stroke of (luck|genius), heart broken, broken heart, (be |)sick (of|and tired),
  (it|this|that|they) (not|never) wake me,
  tired of, dying (to|for|of embarrassment|of laughter), (bored|scared|worried|sick) to death, worried sick, food coma,
  (fell|fall|fallen|falls) (asleep|ill|behind|apart|pregnant|sick|in love|out with), in shock (about|over|at|that), shock to,
  killing myself (at|with|laughing|trying|to|over), (kick|kicking|shoot|shooting) myself (in the foot|for), cold (turkey|feet about|weather|water|air|drinks),
  lump in throat, hurt (anyone|others|feelings), (hurt|harm) myself (at|while|playing|lifting), (discharge|discharged) (summary|home|instructions|date|diagnosis|medications),
  (on|at|after|before|since|prior to) discharge, smoke (alarm|detector), rubbing alcohol, alcohol (gel|wipe), (coughing|sneezing|laughing) (fit|fits),
  fits (of|in|with|the|well|me), fitting (in|room), (loose|tight) fitting, (baby|newborn|toddler) blue (book|inhaler|badge|eyes|blanket), faint (line|smell|pink|red|positive|murmur|sound),
  not responding to (treatment|antibiotics|medication|therapy|cream|texts|messages|emails|calls|ibuprofen|paracetamol|tylenol|antihistamines|steroids),
  unresponsive to (treatment|antibiotics|medication|therapy), not drinking (alcohol|coffee|any alcohol), not drink (alcohol|or smoke), stress (test|echo),
  trouble waking up, not wake up (until|at night|in time|for), (lung|vertebral|lobe|lobar) collapse, collapsed (on sofa|on couch|into bed|arch|disc),
  pressure (test|ulcer risk), tick (box|the box), gas (station|stove), radiation (dose|exposure), mass (index|effect), muscle mass, in frequency,
  ripping (off|out|up), dog barking, alert (me|us|the), seizure free, suicide (prevention|awareness|hotline|squad), in labor day, sleep study,
  (took|take) too much time, (took|taken|take) (bottle|box|packet|handful) of (water|juice|milk|tissues|nuts|wine|beer), eye (drops|test|exam),
  (cough|cold|flu|allergy|nausea|sickness|diarrhea) (syrup|medicine|drops|sweets|tablets|medication|pills), pregnancy test, stool (sample|softener),
  pee (test|sample|dip|culture), pe (class|lesson|teacher|kit), in the fall, (last|this|next) fall, have a temperature of, temperature of,
  breast (milk|pump), light (weight|exercise), murmur of, cut (down|back|out), exercise stress, ibs diet]

# A phrase that the model marks is cut back until it neither starts nor ends with one of these.
never_first: [and, or, but, so, of, with, that, is, are, was, to, as, then]
never_last: [and, or, but, so, of, with, that, is, are, was, to, as, then, a, an, the, my, his, her, at, for, from, when, has, have, been, i, very, without]

# Beside one of these, a near miss such as "penicilina" is another language, and no typing error.
foreign_small_words: [la, el, los, las, del, al, una, soy, estoy, tengo, je, suis, aux, une, ich, bin, gegen, sou, tenho, sono, alla, jestem, sunt]
