# Model-written; docs/language.md describes the format.
headache:
  label: Headache
  kind: symptom
  parents: [pain]
  terms: [headache, cephalgia, head (splitting|exploding)]
  pairs: [head + pain, head + pounding, head + pressure]
thunderclap_headache:
  label: Thunderclap headache
  kind: symptom
  parents: [headache]
  terms: [thunderclap headache, thunderclap, worst (ever |)headache, worst head pain,
    headache worst (of life|ever), (like|as if) (hit|kicked|struck) (in|on|over) head with,
    explosive headache, explosive (occipital |)headache,
    (hit|kicked|struck|smacked) (me |)(on|in|over) (back of |)head with (a |)(bat|hammer|brick),
    "(peak|peaked|maximal|maximum|maximum intensity) (within|in) (a minute|seconds|one minute|# seconds)"]
  near:
    [(headache|head pain) ~~ (like thunderclap|like explosion|hit by bat|hit with hammer|worst of my life|worst ever|worst pain|worst i have),
    worst ~ headache, never had ~ (headache like|headache this bad|headache so bad),
    headache ~~ (never had one like|never had anything like), headache ~~ (the worst|worst he|worst she),
    (headache|head) ~ (like bomb|like gunshot|like lightning|like explosion|exploded)]
dizziness:
  label: Dizziness
  kind: symptom
  terms: [dizziness, dizzy, light (headed|headedness), lightheaded, lightheadedness, woozy, giddy, giddiness,
    head rush]
vertigo:
  label: Vertigo
  plain: The room seems to spin
  kind: symptom
  parents: [dizziness]
  terms: [vertigo, (room|everything|world|head) spinning, spinning (sensation|feeling), dix hallpike,
    spinning (sensations|episodes|attacks|dizziness), (feel|be|like|everything) spinning]
loss_of_balance:
  label: Loss of balance
  kind: symptom
  terms: [loss of balance, (off|poor|lost|losing|trouble|trouble with) balance, balance (trouble|off|issues),
    unsteady, unsteadiness, ataxia, ataxic, wobbly, staggering, stumbling,
    (loss of|poor|lack of) coordination, uncoordinated, clumsy, cant walk straight]
difficulty_walking:
  label: Difficulty walking
  kind: symptom
  terms: [difficulty walking, trouble walking, (cant|barely|hardly) (walk|stand),
    gait (disturbance|abnormality), limp when walking, limping, with a limp]
confusion:
  label: Confusion
  kind: symptom
  terms: [confusion, confused, disoriented, disorientated, disorientation, delirium, delirious,
    altered (mental status|mental state|mentation|sensorium), mental status changes, ams,
    not making (any |)sense, muddled, incoherent, talking (nonsense|gibberish|rubbish),
    not (know|knowing) (where|who|what day), not (recognize|recognizing) (me|us|family|anyone),
    (acting|behaving) (strangely|strange|oddly|weird), (odd|bizarre|strange|abnormal) behavior,
    not making sense, slow to respond,
    not (recognize|recognized|recognizing|know) (my |)(own |)(daughter|son|wife|husband|family|home|children)]
drowsiness:
  label: Drowsiness
  kind: symptom
  terms: [drowsiness, drowsy, sleepy, sleepiness, somnolence, somnolent, groggy, grogginess, sedated,
    sedation, hypersomnia, sleeping (too much|all day|a lot|all time|more), excessive sleep, dazed,
    sleeping (much|most) of (time|day)]
lethargy:
  label: Lethargy
  kind: symptom
  parents: [drowsiness]
  terms: [lethargy, lethargic, listless]
hard_to_wake:
  label: Hard to wake
  kind: symptom
  parents: [drowsiness]
  terms: [hard to wake, (trouble|barely|hardly) (wake|rouse|arouse|waking) (him|my|them),
    (hard|difficult|harder) to (wake|rouse|arouse|keep awake),
    barely (awake|conscious|responsive|responding|rousable), (drifting |)in and out of consciousness,
    obtunded, stupor, stuporous, (reduced|decreased|altered) (level of |)consciousness,
    (unusually|abnormally) (drowsy|sleepy), semi conscious, responds only to (pain|voice),
    cant keep (him|my) awake, less responsive, (difficult|hard) to (rouse|arouse|wake), not wake up properly,
    (really|very|extremely|increasingly) (drowsy|lethargic), poorly responsive, reduced alertness,
    (gcs|glasgow coma scale|glasgow coma score) (of |)(3|4|5|6|7|8|9|10|11|12|13)]
unresponsive:
  label: Unresponsive
  kind: symptom
  terms: [unresponsive, unconscious, not (responding|responsive|waking|wake up|coming round|come round),
    cant (wake|rouse) (him|my|them), unrousable, unarousable, comatose, coma, out cold, lifeless]
  near: [(cant|not) (get|seem to) ~ (to wake|wake up|to respond)]
seizure:
  label: Seizure
  kind: symptom
  terms: [seizure, convulsion, convulsing, (having|had|have) a fit, fitting, (having|had|have) fits, seizing,
    tonic clonic, grand mal, epileptic fit, (jerking|shaking) (all over|uncontrollably) and, postictal,
    post ictal, eyes rolled back, (had|having|has) (a |)(funny turn and |)convulsions,
    (twitching|jerking) (all over|and foaming), foaming at mouth]
prolonged_seizure:
  label: Prolonged seizure
  kind: symptom
  parents: [seizure]
  terms: [prolonged seizure, status epilepticus, (seizure|fit|fitting|seizing) (not|cant) stop,
    still (fitting|seizing|convulsing), back to back seizures]
facial_droop:
  label: Facial droop
  kind: symptom
  terms: [facial droop, facial (asymmetry|palsy), smile (uneven|crooked|lopsided|wonky),
    (uneven|crooked|lopsided) smile, face (dropped|fallen),
    (face|mouth) (sagging|lopsided|wonky|crooked|twisted),
    (half|side) of face (dropped|not moving|fallen|frozen)]
  pairs: [face + droop, mouth + droop, lip + droop, face + weak]
  near: [(face|mouth|smile|cheek) ~ (droop|drooping|dropped|sagging|lopsided|wonky|fallen|crooked),
    (mouth|face|smile) ~ (gone down on one side|down on one side|pulled to one side|to one side)]
speech_difficulty:
  label: Speech difficulty
  kind: symptom
  terms: [speech difficulty,
    (cant|trouble) (speak|speaking|talk|talking|get words out|getting words out|find words|finding words|find right words|finding right words|understanding speech|form words),
    speech (trouble|garbled|jumbled|disturbance|changes|strange|funny|weird|off),
    (garbled|jumbled|muddled) (speech|words),
    words (coming out|came out|come out) (wrong|jumbled|garbled|funny),
    words (jumbled|garbled|not come out|not coming out), aphasia, aphasic, dysphasia, word finding,
    talking funny, talking gibberish, (speaking|talking) in (jumbled|garbled) words, cant get words out,
    cant get (my |)words (straight|right)]
  near:
    [(words|speech) ~ (jumbled|garbled|muddled|not making sense|nonsense|nonsensical|unintelligible|all wrong|thick)]
slurred_speech:
  label: Slurred speech
  kind: symptom
  parents: [speech_difficulty]
  terms: [slurred speech, slurring, slurred, dysarthria, dysarthric, slurry, (sounds|sounding) drunk]
one_sided_weakness:
  label: One sided weakness
  kind: symptom
  parents: [limb_weakness]
  terms: [one sided weakness, hemiparesis, hemiplegia, pronator drift,
    cant (move|lift|use|raise) (left|right|one) side, (left|right) sided (weakness|paralysis),
    (dragging|dragged|drags) (left|right|one) (foot|leg)]
  pairs: [one_side + weak]
  near:
    [(cant move|cant lift|cant use|weakness|weak|paralyzed|no strength|no power) ~ (left side|right side|one side|left arm and leg|right arm and leg)]
limb_weakness:
  label: Limb weakness
  kind: symptom
  parents: [weakness]
  terms: [limb weakness, (focal|motor) weakness, paresis]
arm_weakness:
  label: Arm weakness
  kind: symptom
  parents: [limb_weakness]
  terms: [arm weakness, cant (lift|raise|move|use) (arm|hand),
    (arm|hand) (not work|not move|gone limp|limp|gone dead|went dead|drifts), weak grip, dropping things,
    arm feel dead, dead arm, cant (pick up|hold|grip) (fork|cup|pen|spoon)]
  pairs: [arm + weak]
leg_weakness:
  label: Leg weakness
  kind: symptom
  parents: [limb_weakness]
  terms: [leg weakness, cant (move|lift) leg, legs (giving|gave|give) (way|out), dragging (leg|foot),
    foot drop, paraparesis, foot (slaps|drags|slapping|dragging), cant (lift|dorsiflex) (foot|toes),
    weak dorsiflexion, leg (feel|gone|went) dead]
  pairs: [leg + weak]
paralysis:
  label: Paralysis
  kind: symptom
  parents: [weakness]
  terms: [paralysis, paralyzed, paraplegia, quadriplegia, cant (feel or move|move or feel) (legs|arms),
    cant feel (my |both |)legs (at all|)]
focal_neurological_deficit:
  label: Focal neurological deficit
  kind: symptom
  terms: [focal neurological deficit,
    (focal|neurologic|neurological|focal neurologic|focal neurological) (deficit|signs),
    gaze (preference|deviation), hemineglect, hemispatial neglect, (upgoing|extensor) plantar,
    positive babinski]
  denied_by: [nonfocal]
numbness:
  label: Numbness
  kind: symptom
  terms: [sensory (loss|deficit), (lost|loss of|no|lost all) (feeling|sensation),
    cant feel (legs|feet|arm|hand|face|fingers|toes)]
  pairs: [numb]
one_sided_numbness:
  label: One sided numbness
  kind: symptom
  parents: [numbness]
  terms: [one sided numbness]
  pairs: [one_side + numb]
  near: [(cant feel|no feeling|lost feeling) ~ (left side|right side|one side|half of)]
facial_numbness:
  label: Facial numbness
  kind: symptom
  parents: [numbness]
  terms: [facial numbness, face feel (weird|funny|strange|odd|dead)]
  pairs: [face + numb, lip + numb]
arm_numbness:
  label: Arm numbness
  kind: symptom
  parents: [numbness]
  terms: [(feeling|sensation) in (left |right |)(arm|hand) gone (now|),
    arm numbness]
  pairs: [arm + numb]
hand_numbness:
  label: Hand numbness
  kind: symptom
  parents: [numbness]
  terms: [hand numbness]
  pairs: [hand + numb]
leg_numbness:
  label: Leg numbness
  kind: symptom
  parents: [numbness]
  terms: [(feeling|sensation) in (left |right |)(leg|foot) gone (now|),
    leg numbness, cant feel (my |)legs]
  pairs: [leg + numb]
  near: [(lost feeling|no feeling|cant feel) ~ legs]
foot_numbness:
  label: Foot numbness
  kind: symptom
  parents: [numbness]
  terms: [foot numbness]
  pairs: [foot + numb]
saddle_numbness:
  label: Saddle numbness
  kind: symptom
  parents: [numbness]
  terms: [saddle numbness, saddle (anesthesia|paresthesia), cant feel (when wipe|toilet paper|myself wipe),
    numb when wipe, (reduced|decreased|loss of|absent|altered) (perianal|perineal|saddle) sensation,
    (reduced|decreased|lax|poor) (anal|rectal|sphincter) tone]
  pairs: [saddle + numb, groin + numb, anus + numb, genitals + numb, buttock + numb, saddle + tingling]
  near:
    [(numb|numbness|cant feel|no feeling|tingling|loss of sensation) ~ (between legs|genitals|perineum|saddle|private parts|around bottom|around bum|buttocks|anus|down there)]
tingling:
  label: Tingling
  kind: symptom
  pairs: [tingling]
electric_shock_sensations:
  label: Electric shock sensations
  kind: symptom
  terms: [electric shock sensations, brain (zaps|shivers|shocks), zaps, electric shock (feeling|sensation),
    electric shock like, like (an |)electric shock]
tremor:
  label: Tremor
  kind: symptom
  terms: [tremor, shaky, shaking, shakes, shakiness, trembling, tremulous, jittery, jitters, jitteriness]
twitching:
  label: Twitching
  kind: symptom
  terms: [twitching, twitch, jerks, jerking, myoclonus, fasciculations, tics, clonus, hyperreflexia]
restless_legs:
  label: Restless legs
  kind: symptom
  terms: [restless legs]
memory_problems:
  label: Memory problems
  kind: symptom
  terms: [memory problems, memory (loss|trouble|lapses|issues|impairment|poor|bad), forgetful, forgetfulness,
    forgetting, amnesia, (poor|bad|loss of|impaired|short term) memory, (cant|trouble) (remember|recall)]
poor_concentration:
  label: Poor concentration
  kind: symptom
  terms: [poor concentration,
    (cant|trouble|lack of|loss of|no|poor) (concentrate|concentration|focus|think|thinking), brain fog,
    foggy, fogginess, (fuzzy|cloudy) (head|headed|thinking), in a fog, spaced out, spacey, distracted]
neck_stiffness:
  label: Neck stiffness
  kind: symptom
  parents: [stiffness]
  terms: [neck stiffness, nuchal rigidity, meningism, meningismus, meningeal signs, kernig, brudzinski,
    cant (bend|move) neck, cant (touch|put) chin to chest]
  pairs: [neck + stiff]
  denied_by: [supple, negative (kernig|brudzinski),
    (kernig and brudzinski|brudzinski and kernig) (signs |)negative, negative kernig and brudzinski]
  near:
    [(resists|resistance to|resistance on|pain on|cant) ~ (flexion of neck|neck flexion|flex neck|bend neck|touch chin|chin to chest)]
photophobia:
  label: Photophobia
  plain: Light hurts the eyes
  kind: symptom
  terms: [photophobia, (sensitive|sensitivity) to (bright |)light,
    light (sensitivity|sensitive|hurts|bothers), photophobic,
    cant (stand|tolerate|bear|look at) (bright |)light]
sound_sensitivity:
  label: Sound sensitivity
  kind: symptom
  terms: [sound sensitivity, phonophobia, (sensitive|sensitivity) to (light and |)(sound|noise)]
aura:
  label: Aura
  kind: symptom
  terms: [aura, zigzag, zig zag]
facial_pain:
  label: Facial pain
  kind: symptom
  parents: [pain]
  terms: [facial pain]
  pairs: [face + pain]
insomnia:
  label: Insomnia
  plain: Trouble sleeping
  kind: symptom
  terms: [insomnia,
    (cant|trouble|not|barely|hardly|trouble with) (sleep|fall asleep|falling asleep|stay asleep|staying asleep|get to sleep|slept),
    sleepless, sleeplessness, (poor|no|lack of|broken|disturbed|restless|interrupted|little|loss of) sleep,
    sleep (trouble|disturbance|issues|poorly|badly|deprivation),
    (waking|wake) (up |)(early|at night|in night|during night|in middle of night), awake (all|at) night]
nightmares:
  label: Nightmares
  kind: symptom
  terms: [(bad|vivid|weird|strange|bizarre|crazy|intense|disturbing|odd|abnormal|wild) dreams, night terrors,
    (having|have|getting|get|and|with|frequent|terrible|horrible|vivid|bad) nightmares]
low_mood:
  label: Low mood
  kind: symptom
  terms: [low mood, feel (down|low|blue|miserable|empty), depressed, sad, sadness, unhappy, mood low, tearful,
    crying (spells|most days|every day|all time|all day), weepy, down in dumps, getting me down]
hopelessness:
  label: Hopelessness
  kind: symptom
  parents: [low_mood]
  terms: [(not|cant) see (the |a |any )(point|way out|future), hopelessness, hopeless, despair, worthless,
    worthlessness, no (hope|way out|future), be a burden, helpless,
    cant (do|take) (this|it) (anymore|any more), cant go on, cant cope anymore]
anhedonia:
  label: Anhedonia
  plain: Not enjoying things any more
  kind: symptom
  terms: [anhedonia, (loss of|lost|no|lack of|little|losing) (interest|pleasure|enjoyment|joy),
    (cant|not) enjoy]
apathy:
  label: Apathy
  kind: symptom
  terms: [apathy, apathetic,
    (no|lack of|low|loss of|decreased|lost|zero|less) (motivation|drive|ambition|initiative), unmotivated,
    not (motivated|care about anything), indifferent, indifference]
emotional_numbness:
  label: Emotional numbness
  kind: symptom
  terms: [emotional numbness, emotionally (numb|flat|dead|blunted), emotionless,
    (no|lack of|void of|loss of) (emotion|feelings), zombie, cant cry, flat affect,
    emotional (blunting|flatness)]
guilt:
  label: Guilt
  kind: symptom
  terms: [guilt, guilty]
anxiety:
  label: Anxiety
  kind: symptom
  terms: [anxiety, anxious, nervous, nervousness, on edge, (constant|excessive|cant stop) worrying, dread,
    edgy, jumpy, fearful]
panic_attack:
  label: Panic attack
  kind: symptom
  parents: [anxiety]
  terms: [panic attack, panic, panicky, panicking, anxiety attack]
stress:
  label: Stress
  kind: symptom
  terms: [stress, stressed, overwhelmed, burnout, (burnt|burned) out, stressful]
irritability:
  label: Irritability
  kind: symptom
  terms: [irritability, irritable, short (tempered|temper|fuse), snappy, cranky, grumpy, anger, rage, fussy,
    grizzly]
agitation:
  label: Agitation
  kind: symptom
  terms: [agitation, agitated, restless, restlessness, akathisia, cant sit still, fidgety, fidgeting]
aggression:
  label: Aggression
  kind: symptom
  terms: [aggression, aggressive, aggressiveness, violent, hostile, combative]
mood_swings:
  label: Mood swings
  kind: symptom
  terms: [mood swings, moody, moodiness, mood changes, emotional lability]
mania:
  label: Mania
  kind: symptom
  terms: [mania, manic, hypomania, hypomanic, euphoria, euphoric, grandiose, pressured speech,
    (dont need|no need for|stopped needing|reduced need for) (much |)sleep]
racing_thoughts:
  label: Racing thoughts
  kind: symptom
  terms: [racing thoughts, (mind|thoughts) racing]
intrusive_thoughts:
  label: Intrusive thoughts
  kind: symptom
  terms: [intrusive thoughts, (obsessive|unwanted) thoughts, ruminating, compulsions, obsessions]
depersonalisation:
  label: Depersonalisation
  kind: symptom
  terms: [depersonalisation, derealization, detached, detachment, dissociation, disconnected,
    not feel like myself, out of body]
social_withdrawal:
  label: Social withdrawal
  kind: symptom
  terms: [social withdrawal, withdrawn, isolating, avoiding (people|friends)]
hallucinations:
  label: Hallucinations
  kind: symptom
  terms: [hallucinations, hallucinating, (hearing|hear) voices, seeing things,
    seeing (insects|bugs|spiders|people who|shadows), seeing people in]
  near: [(seeing|hearing|sees|hears) ~ (not there|nobody else|no one else)]
command_hallucinations:
  label: Command hallucinations
  kind: symptom
  parents: [hallucinations]
  terms: [command hallucinations, voices (telling|tell|told|saying|commanding) (me|him|my|to)]
paranoia:
  label: Paranoia
  kind: symptom
  terms: [paranoia, delusions, delusional,
    (people|they|someone|neighbors|government) (watching|following|spying on|poisoning|out to get) me,
    possessed, (seemed|seems|appears|increasingly|very|really|becoming|became|acting|be|feel|and) paranoid,
    paranoid (thoughts|ideas|ideation|delusions|beliefs)]
suicidal_thoughts:
  label: Suicidal thoughts
  kind: symptom
  terms: [(not|cant) see (the |a |any |)point (in |)(carrying on|going on|living|being here|being alive),
    wish (not|never) wake up, suicidal thoughts, suicidal, suicide, suicidal ideation, si,
    (kill|killing|off|top) myself, (end|ending|take|taking) my (own |)life, (end|ending) it all,
    (want|wanting|wish|ready) to (die|be dead|end it|disappear forever), wish dead,
    better off (dead|without me), better (off |)if (i |)be gone, better (off |)if (i |)(dead|died|die|gone|not here|not around|never born|disappeared),
    not want to (live|be here|be alive|wake up|go on|exist),
    (no|not see) (reason|point) (to|in) (live|living|going on), life not worth living, not worth living,
    (thoughts|thinking|think) (of|about) (death|dying|ending it|ending things|not being here),
    sleep and (not|never) wake up, cant go on (anymore|living), unalive, kms,
    not see (the |)point (any more|anymore), not trust myself, (no|not) reason to (live|carry on),
    (must|should|deserve to|deserves to|needs to) die]
suicide_plan:
  label: Suicide plan
  kind: symptom
  parents: [suicidal_thoughts]
  terms: [(tablets|meds|medication) (lined up|laid out|counted out), pills (laid out|counted out),
    (written|wrote|writing|left) (my |)(goodbye|farewell|last) (letters|notes|messages), (picked|chosen|chose|know) (the |which |)(bridge|spot|place|day|date) (to|i will|where i will) (jump|die|do it|end it), (said|saying) (my |)goodbyes,
    suicide plan,
    (going|plan|planning|intend|about to|decided|ready|gonna) (to |on |)(kill myself|end my life|end it|take my own life|take my life|hang myself|shoot myself|overdose|jump off|commit suicide|take all pills|take all tablets|take them all),
    will (kill myself|end my life|end it), suicidal (plan|intent), suicide (note|intent),
    goodbye (note|letter),
    (stockpiling|stockpiled|saving up|saved up|hoarding) (pills|tablets|medication|meds),
    (cant|not think can|not sure can|not know if can) keep myself safe,
    (kill myself|end my life|end it|end it all) (tonight|today|now|tomorrow),
    (thought|thinking|think) (about|of) (taking|swallowing) (all|lot of|bunch of|bottle of) (pills|tablets|medication|meds),
    (hang|hanging|shoot|shooting) myself, (jump|jumping) (off bridge|in front of train|off building|off roof),
    (written|wrote|left) (the |a |)(note|goodbye letters), pills lined up,
    (have|got|bought|holding) (a |)(rope|noose|loaded gun),
    (gun|rope|pills|knife) and (i |)(not trust myself|decided), standing on (a |)(bridge|ledge|roof),
    said (my |)goodbyes]
  near:
    [(point in carrying on|point in living|point in going on|better off without me|cant go on) ~~ (written|wrote) (letters|notes|note),
    (going to|gonna|about to|intend to|intends to|plan to|plans to|planning to|decided to|ready to) ~ (jump off|jump from|jump in front|drive off|into river|into tree|into traffic|crash car|slit wrists|cut wrists|end things|end life|kill myself|hang myself|shoot myself|take own life|drown myself),
    (bridge|roof|ledge|cliff|railway|train tracks|platform) ~~ (going to jump|want to jump|about to jump|gonna jump),
    (given away|giving away|gave away) ~ (belongings|possessions),
    (rope|noose|gun|pills|tablets) ~~ (i decided|i have decided|not trust myself|going to use it|going to take them all|tonight is the night),
    (saving|saved|collecting|collected|counted out) ~~ (going to take them|take them all|take them tonight),
    (bought|got|have|ordered|collected|found) (some |)(pills|tablets|rope|gun|poison|knife) ~ (to kill myself|to end it|to end my life|to do it),
    (gun|shotgun|rifle|pistol|knife|rope) ~~ (use it on myself|turn it on myself)]
stated_plan:
  label: A plan or means to act
  kind: symptom
  terms: [(have|made|making|got|with|specific|worked out) plan, know how (i would|to) do it,
    (intend|going|planning) to (act|do it), pills (ready|lined up|in front of me|next to me),
    (have|bought|got) (rope|gun), (pills|tablets|knife|blade|gun) (in|on) my (hand|lap)]
self_harm:
  label: Self harm
  kind: symptom
  terms: [self harm, (self|deliberate self) (harming|injury|mutilation),
    (cutting|harming|harm|burning) myself,
    (want to|urge to|urges to|thoughts of|thinking about|tried to|thinking of|might) (hurt|cut) myself,
    (cut|hurt|burned) myself (on purpose|deliberately)]
thoughts_of_harming_others:
  label: Thoughts of harming others
  kind: symptom
  terms: [thoughts of harming others, homicidal,
    (want to|going to|thoughts of|thinking about|thinking of|urge to|might|thoughts about) (kill|hurt|harm) (someone|somebody|others|people|him|them|baby|wife|husband|child|kids)]
disordered_eating:
  label: Disordered eating
  kind: symptom
  terms: [disordered eating, binge eating, bingeing, purging, making myself (sick|vomit|throw up),
    starving myself]
teeth_grinding:
  label: Teeth grinding
  kind: symptom
  terms: [teeth grinding, bruxism, (grinding|clenching) (teeth|jaw), jaw clenching]
withdrawal_symptoms:
  label: Withdrawal symptoms
  kind: symptom
  terms: [withdrawal symptoms, withdrawal, withdrawals]
stroke:
  label: Stroke
  kind: condition
  terms: [stroke, cva, cerebrovascular accident, cerebral (infarct|infarction), brain attack]
transient_ischaemic_attack:
  label: Transient ischaemic attack
  kind: condition
  terms: [transient ischaemic attack, tia, mini stroke, ministroke]
brain_haemorrhage:
  label: Brain haemorrhage
  kind: condition
  terms: [brain haemorrhage,
    (subarachnoid|intracranial|intracerebral|subdural|cerebral|epidural) (hemorrhage|hematoma|bleed),
    brain bleed, bleed (on|in) brain, sah]
brain_aneurysm:
  label: Brain aneurysm
  kind: condition
  terms: [brain aneurysm, (cerebral|intracranial) aneurysm]
migraine:
  label: Migraine
  kind: condition
  parents: [headache]
  terms: [migraine]
tension_headache:
  label: Tension headache
  kind: condition
  parents: [headache]
  terms: [tension headache, tension type headache, band like headache, band (squeezing|around|round) head]
cluster_headache:
  label: Cluster headache
  kind: condition
  parents: [headache]
  terms: [cluster headache]
epilepsy:
  label: Epilepsy
  kind: condition
  terms: [epilepsy, epileptic, seizure disorder]
febrile_convulsion:
  label: Febrile convulsion
  kind: condition
  parents: [seizure]
  terms: [febrile convulsion, febrile seizure]
meningitis:
  label: Meningitis
  kind: condition
  parents: [infection]
  terms: [meningitis, meningococcal]
encephalitis:
  label: Encephalitis
  kind: condition
  parents: [infection]
  terms: [encephalitis]
concussion:
  label: Concussion
  kind: condition
  parents: [head_injury]
  terms: [concussion, concussed]
dementia:
  label: Dementia
  kind: condition
  terms: [dementia, alzheimer, alzheimers, cognitive (impairment|decline)]
parkinsons_disease:
  label: Parkinson's disease
  kind: condition
  terms: [parkinsons disease, parkinson, parkinsons, parkinsonism]
multiple_sclerosis:
  label: Multiple sclerosis
  kind: condition
  terms: [multiple sclerosis, MS]
motor_neurone_disease:
  label: Motor neurone disease
  kind: condition
  terms: [motor neurone disease, amyotrophic lateral sclerosis, mnd, als]
myasthenia_gravis:
  label: Myasthenia gravis
  kind: condition
  terms: [myasthenia gravis, myasthenia]
guillain_barre_syndrome:
  label: Guillain barre syndrome
  kind: condition
  terms: [guillain barre syndrome, guillain barre]
neuropathy:
  label: Neuropathy
  kind: condition
  terms: [neuropathy, nerve (damage|pain), neuralgia]
bells_palsy:
  label: Bell's palsy
  kind: condition
  terms: [bells palsy, bell palsy]
carpal_tunnel_syndrome:
  label: Carpal tunnel syndrome
  kind: condition
  terms: [carpal tunnel syndrome, carpal tunnel]
cerebral_palsy:
  label: Cerebral palsy
  kind: condition
  terms: [cerebral palsy]
hydrocephalus:
  label: Hydrocephalus
  kind: condition
  terms: [hydrocephalus, vp shunt]
encephalopathy:
  label: Encephalopathy
  kind: condition
  terms: [encephalopathy]
cauda_equina_syndrome:
  label: Cauda equina syndrome
  kind: condition
  terms: [cauda equina syndrome, cauda equina, cord compression]
giant_cell_arteritis:
  label: Giant cell arteritis
  kind: condition
  terms: [giant cell arteritis, temporal arteritis]
mental_illness:
  label: Mental illness
  kind: condition
  terms: [mental illness, (psychiatric|mental health|mental) (illness|disorder|condition|history|trouble)]
depression:
  label: Depression
  kind: condition
  parents: [mental_illness]
  terms: [depression, (major depressive|depressive) (disorder|episode), mdd, dysthymia]
postnatal_depression:
  label: Postnatal depression
  kind: condition
  parents: [depression]
  terms: [postnatal depression, postpartum depression, baby blues]
anxiety_disorder:
  label: Anxiety disorder
  kind: condition
  parents: [mental_illness]
  terms: [anxiety disorder, gad, social (anxiety|phobia), panic disorder, agoraphobia, phobia]
bipolar_disorder:
  label: Bipolar disorder
  kind: condition
  parents: [mental_illness]
  terms: [bipolar disorder, bipolar, manic depression]
psychosis:
  label: Psychosis
  kind: condition
  parents: [mental_illness]
  terms: [psychosis, psychotic]
schizophrenia:
  label: Schizophrenia
  kind: condition
  parents: [mental_illness]
  terms: [schizophrenia, schizoaffective, schizophrenic]
ptsd:
  label: PTSD
  kind: condition
  parents: [mental_illness]
  terms: [ptsd, post traumatic stress, posttraumatic stress, flashbacks]
ocd:
  label: OCD
  kind: condition
  parents: [mental_illness]
  terms: [ocd, obsessive compulsive]
personality_disorder:
  label: Personality disorder
  kind: condition
  parents: [mental_illness]
  terms: [personality disorder, borderline personality, bpd]
eating_disorder:
  label: Eating disorder
  kind: condition
  parents: [mental_illness]
  terms: [eating disorder, anorexia nervosa, bulimia, anorexic, bulimic]
adhd:
  label: ADHD
  kind: condition
  terms: [adhd, attention deficit]
autism:
  label: Autism
  kind: condition
  terms: [autism, autistic, asperger]
learning_disability:
  label: Learning disability
  kind: condition
  terms: [learning disability, (intellectual|developmental) (disability|delay)]
alcohol_withdrawal:
  label: Alcohol withdrawal
  kind: condition
  terms: [alcohol withdrawal, delirium tremens, dts, "(stopped|quit) drinking (#|two|three|four) days ago",
    "last drink (#|two|three) days ago"]
