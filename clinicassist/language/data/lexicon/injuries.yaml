# Model-written; docs/language.md describes the format.
injury:
  label: Injury
  kind: event
  terms: [trauma]
  pairs: [injury]
  denied_by: [atraumatic]
fall:
  label: Fall
  kind: event
  terms: [(had|have|after|from|recent|following|took|since|bad|no) (a |)fall, falls, fell, fallen,
    falling over, tripped, slipped (on|and|over|in), took a tumble, fell over,
    came off (bike|bicycle|scooter|horse|skateboard), slipped, rolled off, (dropped|tumbled) (off|down|from),
    toppled]
fall_from_height:
  label: Fall from height
  kind: event
  parents: [fall, major_trauma]
  terms: [fall from height,
    "(fell|fallen|fall) (off|from) (ladder|roof|height|balcony|tree|scaffolding|window|horse|# (feet|ft|meters|m))",
    (fell|fallen|fall) down (flight of |)(stairs|staircase)]
  near:
    [(fell|fallen|fall|jumped|thrown) ~ (window|balcony|roof|ladder|scaffold|cliff|second floor|first floor|storey)]
major_trauma:
  label: Major trauma
  kind: event
  parents: [injury]
  terms: [major trauma, (hit|struck|knocked down|knocked over) by (car|truck|bus|van|vehicle), run over,
    high speed (crash|collision|accident), (crush|crushing) injury, thrown from, rollover, ejected,
    unrestrained (driver|passenger), (hit|struck) by (a |)(lorry|motorbike|train),
    thrown (off|from) (horse|motorbike|motorcycle)]
road_accident:
  label: Road accident
  kind: event
  parents: [injury]
  terms: [road accident,
    (car|motorbike|motorcycle|bike|traffic|motor vehicle|road traffic) (accident|crash|collision|wreck), mva,
    mvc, rta, rear ended]
head_injury:
  label: Head injury
  kind: event
  parents: [injury]
  terms: [head injury, head trauma,
    (hit|banged|bumped|knocked|struck|smacked|cracked|bashed|whacked) (back of |side of |)head,
    (blow|bump|knock|bang|hit|kicked|punched|fell|landed) (to|on|in) head, skull fracture, tbi, brain injury,
    head (strike|knock)]
  pairs: [head + injury]
  near:
    [(hit|struck|banged|bumped|knocked|smacked|kicked|whacked|landed on|blow to|cracked) ~ (head|temple|forehead|skull|occiput)]
knocked_out:
  label: Knocked out
  kind: event
  parents: [head_injury, fainting]
  terms: [knocked out, knocked unconscious]
neck_injury:
  label: Neck injury
  kind: event
  parents: [injury]
  terms: [neck injury, whiplash, (spinal|spinal cord) injury, landed on neck]
  pairs: [neck + injury]
back_injury:
  label: Back injury
  kind: event
  parents: [injury]
  terms: [back injury, (threw|put) back out, (pulled|tweaked) back, did (my |)back in]
  pairs: [back + injury]
  near: [(twinge|strained|pulled|wrenched|tweaked) ~ back]
chest_injury:
  label: Chest injury
  kind: event
  parents: [injury]
  terms: [chest injury]
  pairs: [chest + injury, rib + injury]
  near: [(kicked|punched|hit|struck|elbowed) ~ (in chest|on chest|in ribs), (stabbed|crushed) in chest ~ (with|by)]
abdominal_injury:
  label: Abdominal injury
  kind: event
  parents: [injury]
  terms: [abdominal injury]
  pairs: [abdomen + injury]
  near: [(kicked|punched|hit|struck|elbowed|handlebar) ~ (in stomach|on stomach|into stomach)]
eye_injury:
  label: Eye injury
  kind: event
  parents: [injury]
  terms: [eye injury, (hit|poked|scratched|stuck) (in |)eye, (metal|glass|splinter) in eye, corneal abrasion]
  pairs: [eye + injury]
  near: [(hit|struck|poked|scratched|flew into|flew in|jabbed) ~ eye]
chemical_in_eye:
  label: Chemical in eye
  kind: event
  parents: [eye_injury]
  terms: [chemical in eye,
    (bleach|acid|chemical|cleaner|alkali|lye|ammonia|cement|lime|detergent) (splashed |got |went |sprayed |splash |)(in|into|to) eye,
    splashed eye with]
  near:
    [(bleach|acid|chemical|cleaner|alkali|ammonia|cement|detergent|solvent|superglue) ~ (in|into|to) (left |right |both |)eye,
    (splashed|sprayed) ~ eye with,
    (bleach|acid|chemical|cleaner|ammonia|solvent) ~~ (face and eyes|in eyes|into eyes)]
ankle_injury:
  label: Ankle injury
  kind: event
  parents: [injury]
  terms: [(inverted|everted|wrenched|tweaked) ankle, inversion injury,
    ankle injury, (rolled|turned|went over on) ankle, ankle (rolled|turned|twisted|gave way)]
  pairs: [ankle + injury]
  near: [ankle ~ (after stumble|after trip|after twist|after fall)]
knee_injury:
  label: Knee injury
  kind: event
  parents: [injury]
  terms: [knee injury, (acl|meniscus|meniscal) tear]
  pairs: [knee + injury]
arm_injury:
  label: Arm injury
  kind: event
  parents: [injury]
  terms: [arm injury]
  pairs: [arm + injury, shoulder + injury]
hand_injury:
  label: Hand injury
  kind: event
  parents: [injury]
  terms: [hand injury, jammed finger]
  pairs: [hand + injury]
leg_injury:
  label: Leg injury
  kind: event
  parents: [injury]
  terms: [leg injury]
  pairs: [leg + injury, hip + injury]
foot_injury:
  label: Foot injury
  kind: event
  parents: [injury]
  terms: [foot injury, stubbed toe]
  pairs: [foot + injury]
sprain:
  label: Sprain
  kind: event
  parents: [injury]
  terms: [sprain, (pulled|strained|torn) (muscle|hamstring|ligament), muscle strain]
  near: [(pulled|strained|tweaked) ~ (muscle|hamstring|calf|groin|quad|shoulder|neck)]
fracture:
  label: Fracture
  kind: event
  parents: [injury]
  terms: [fracture]
  pairs: [bone + broken, arm + broken, leg + broken, rib + broken, nose + broken, shoulder + broken,
    jaw + broken]
hip_fracture:
  label: Hip fracture
  kind: event
  parents: [fracture]
  terms: [hip fracture, (femur|neck of femur) fracture]
  pairs: [hip + broken]
open_fracture:
  label: Open fracture
  kind: event
  parents: [fracture]
  terms: [open fracture, compound fracture, bone (sticking|poking|coming|showing|protruding|visible|exposed),
    (see|exposed) bone, bone (looks like |)(its |)(poking|sticking) (out|through)]
dislocation:
  label: Dislocation
  kind: event
  parents: [injury]
  terms: [dislocation, dislocated, popped out of (socket|place)]
cut:
  label: Cut
  kind: event
  parents: [injury]
  terms: [(a|small|paper|minor|shallow|little) cut, cut (my|on|to|myself), laceration, wound, sliced, nicked,
    scratched (my|by), scratch on, nick]
deep_cut:
  label: Deep cut
  kind: event
  parents: [cut]
  terms: [deep cut, (deep|gaping|large) (wound|laceration|gash), gash, cut (deep|gaping), need stitches,
    gaping, (quite|very|really|pretty) deep]
graze:
  label: Graze
  kind: event
  parents: [injury]
  terms: [graze, abrasion, scrape, skinned, a scratch]
puncture_wound:
  label: Puncture wound
  kind: event
  parents: [cut]
  terms: [puncture wound, stepped on nail, needlestick, needle stick,
    (stepped|stood|trod) on (rusty |)(nail|glass|needle), rusty (nail|fork|wire|metal), fish hook]
penetrating_injury:
  label: Penetrating injury
  kind: event
  parents: [major_trauma]
  terms: [penetrating injury, stabbed, stab wound, gunshot, (been|got|was) shot, impaled, knife wound,
    shot in]
  near:
    [(knife|blade|arrow|spike|screwdriver|rod|bullet) ~ (stuck in|sticking out|lodged in|embedded in|went into|through)]
amputation_injury:
  label: Amputation injury
  kind: event
  parents: [major_trauma]
  terms: [amputation injury, (cut|chopped|sliced) off (finger|thumb|toe|hand),
    (finger|thumb|toe|hand|fingertip) (cut off|severed), severed]
  near: [(cut|chopped|sliced|sawed|ripped|torn) off ~ (finger|thumb|toe|hand|ear|fingertip)]
burn:
  label: Burn
  kind: event
  parents: [injury]
  terms: [(a|small|minor|thermal|first degree|second degree|superficial) burn, burn (on|to|from),
    (burned|burnt) (my|on|by|with), burns (on|to|over), scald, scalded, (boiling|hot) (water|oil) (on|over),
    (spilled|spilt) (hot |boiling |)(tea|coffee|water|oil|soup), boiling water,
    (burnt|burned) (finger|hand|arm|thumb|wrist|leg|tongue), touched (hot|oven|iron|stove), red burn,
    little burn, boiling (oil|fat|milk|soup|liquid)]
  near: [(caught|touched|brushed) ~ (on iron|on oven|on stove|on hob|hot pan|straighteners|curling iron),
    (poured|spilled|spilt|splashed|tipped) ~ (boiling|scalding|hot oil|hot water|hot fat)]
severe_burn:
  label: Severe burn
  kind: event
  parents: [burn]
  terms: [severe burn, (third degree|full thickness|deep|large|major|chemical|electrical|acid|extensive) burn,
    charred, (badly|severely) (burned|burnt|scalded), caught fire, burn (to|on) face]
  near:
    [(boiling|scalding|kettle|hot oil|chip pan|fire) ~~ (over chest|over face|all over|chest and arms|skin coming off|skin came off),
    (boiling|burn|burnt|burned|scald|scalded) ~~ (skin white|skin be white|gone white|leathery|charred|blackened)]
sunburn:
  label: Sunburn
  kind: event
  terms: [sunburn, sunburnt, sun burn, (too much|too long in|day in|day at|out in) (sun|beach), sunbathing,
    sunburned, (without|forgot|no) (sunscreen|suncream|sun cream|sunblock), (caught|in) the sun]
smoke_inhalation:
  label: Smoke inhalation
  kind: event
  terms: [smoke inhalation, (inhaled|breathed in) (smoke|fumes|chlorine), house fire, soot,
    singed (nasal |)(hair|hairs|eyebrows), burning (building|apartment|house|car|flat)]
  near: [(breathed in|inhaled|breathing in) ~ (smoke|fumes)]
carbon_monoxide:
  label: Carbon monoxide
  kind: event
  terms: [carbon monoxide, co (alarm|poisoning|detector), gas leak]
  near:
    [(headache|dizzy|nausea|sleepy) ~~ (boiler|gas heater|furnace|generator|space heater|gas fire|wood stove),
    (boiler|gas heater|furnace|generator|space heater|gas fire) ~~ (headache|dizzy|nausea|sleepy)]
electric_shock:
  label: Electric shock
  kind: event
  terms: [electric shock, electrocuted, electrocution, struck by lightning]
drowning:
  label: Drowning
  kind: event
  terms: [drowning, drowned, pulled (from|out of) (water|pool)]
heat_stroke:
  label: Heat stroke
  kind: event
  terms: [heat stroke, heatstroke, sunstroke, hyperthermia]
heat_exhaustion:
  label: Heat exhaustion
  kind: event
  terms: [heat exhaustion, overheated]
frostbite:
  label: Frostbite
  kind: event
  terms: [frostbite]
animal_bite:
  label: Animal bite
  kind: event
  parents: [injury]
  terms: [animal bite, (dog|cat|bat|rat|human|monkey|raccoon|fox) (bite|bit|scratch),
    bitten by (dog|cat|bat|rat|animal|monkey|stray|neighbor),
    (dog|cat|bat|puppy|kitten|hamster|squirrel) (bit|bite|nipped)]
snake_bite:
  label: Snake bite
  kind: event
  parents: [injury]
  terms: [snake bite, snakebite, bitten by (snake|rattlesnake|adder|viper|copperhead),
    (snake|rattlesnake|adder) bit, scorpion sting]
insect_bite:
  label: Insect bite
  kind: event
  terms: [insect bite, (mosquito|bug|flea|spider|midge|ant|bedbug|horsefly) bite,
    bitten by (mosquito|insect|bug|spider|something), (mosquito|bug|gnat|mozzie|insect|chigger) bites,
    bites (on|all over)]
  near: [(midge|mosquito|gnat|flea|bug|insect|ant|mozzie) ~ (bites|bite|bitten),
    bitten ~ (midges|mosquitoes|insects|bugs|fleas|ants)]
insect_sting:
  label: Insect sting
  kind: event
  terms: [insect sting, (bee|wasp|hornet|jellyfish) sting, stung, (wasp|bee|hornet) got me,
    (stepped|stood|trod|sat) on (bee|wasp), sting site]
tick_bite:
  label: Tick bite
  kind: event
  terms: [tick bite, tick, bitten by tick]
allergen_exposure:
  label: Allergen exposure
  kind: event
  terms: [allergen exposure,
    (ate|eating|eaten|had|after|contained) (some |something with |)(peanut|peanuts|nuts|shellfish|shrimp|prawns|sesame|cashew|walnut|lobster|crab|peanut butter)]
  near:
    [(ate|eating|eaten|had|after|bite of) ~ (peanut|nuts|shellfish|shrimp|prawn|sesame|cashew|walnut|lobster|crab|satay),
    (minutes after|shortly after|soon after|right after) ~ (amoxicillin|penicillin|antibiotic|injection|contrast|first dose|eating)]
used_adrenaline_pen:
  label: Used adrenaline pen
  kind: event
  terms: [used adrenaline pen,
    (used|gave|injected|using|given) (him |)(epipen|epi pen|auto injector|adrenaline|epinephrine)]
overdose:
  label: Overdose
  kind: event
  terms: [overdose, overdosed, od,
    (took|taken|swallowed) (too many|too much|whole bottle|bottle of|whole pack|whole box|handful of|all pills|all tablets|all sleeping|lot of pills|bunch of pills|entire bottle|all of pills|packet of|box of),
    "(took|taken|swallowed|ingested) (about |around |over |)(#|two|three) (packets|packs|boxes|bottles|strips)",
    swallowed all,
    (took|taken) all (of |)(antidepressants|meds|medication|painkillers|paracetamol|tylenol|insulin),
    intentional ingestion,
    empty (pill|tablet|medication) (bottles|packets|packs)]
  near:
    [(took|taken|take|swallowed|ingested|downed|popped|had) ~~ (too many|load of|loads of|lots of|lot of|bunch of|handful of|handfuls of|bottle of|box of|pack of|packet of|all|all of|rest of|whole bottle of|large number of|unknown number of|large quantity of) (sleeping |pain |heart |)(pills|tablets|painkillers|paracetamol|acetaminophen|tylenol|aspirin|ibuprofen|antidepressants|xanax|valium|diazepam|codeine|oxycodone|amitriptyline),
    (took|taken|swallowed|ingested|downed) ~ (12|14|15|16|18|20|24|25|28|30|32|35|40|48|50|60|80|100|fifteen|twenty|thirty|forty|fifty|dozens of) (of |)(sleeping |)(pills|tablets|capsules|paracetamol|acetaminophen|tylenol|aspirin|ibuprofen|xanax|valium),
    (injected|took|gave) ~ (too much insulin|double insulin|wrong insulin),
    (took|taken|swallowed) ~ (whole strip|whole packet|whole tub|entire pack|entire box|whole lot|months supply|weeks worth|months worth),
    (found with|found beside|found next to|surrounded by) ~ empty,
    (took|taken|swallowed|ingested) (unknown|large|uncertain|excessive) (quantity|number|amount|dose) ~ (tablets|pills|capsules|medication|medicine|paracetamol|acetaminophen|aspirin)]
poisoning:
  label: Poisoning
  kind: event
  terms: [poisoning, poisoned,
    (swallowed|drank|ate|ingested|drunk|eaten|got into) (some |)(bleach|poison|detergent|antifreeze|cleaner|drain cleaner|weedkiller|weed killer|pesticide|rat poison|laundry pod|dishwasher tablet|wild mushrooms|cleaning|lighter fluid|paraffin|kerosene),
    toxic ingestion,
    (got into|swallowed|ate) (grandma|grandmother|grandpa|grandfather|mother|father|my) (pills|tablets|medication|medicine),
    got into (grandmas|grandpas|grans|nans|moms|mums|dads|) (blood pressure |heart |sleeping |pain |)(pills|tablets|medication|medicine|meds),
    (empty|open) (pill |medicine |)bottle,
    (swallowed|drank|ingested) (some |)(chemicals|white spirit|nail polish remover|mouthwash|vape liquid|gasoline|petrol|methanol|essential oil|iron tablets),
    organophosphate]
  near:
    [(swallowed|drank|drunk|ingested|ate|eaten|chewed|sipped|got into|gotten into) ~ (bleach|poison|detergent|antifreeze|cleaner|cleaning|weedkiller|pesticide|insecticide|laundry pod|tide pod|laundry capsule|dishwasher|wild mushroom|toadstool|wild berries|lamp oil|paint thinner|turpentine|chemical|nicotine liquid|medicine cabinet|edibles),
    (got into|gotten into|found with|found holding|found eating|found chewing|open container of|open bottle of|empty bottle of|empty packet of) ~ (pills|tablets|medication|medicine|meds),
    (spraying|exposed to|exposure to|inhaled) ~ (insecticide|pesticide|cyanide|chlorine gas|toxic fumes),
    (child|son|daughter|toddler|baby|kid|boy|girl|old|grandson|granddaughter) (have |just |)(ate|eaten|swallowed|chewed|found and ate) ~ (pills|tablets|medication|medicine|meds|antidepressants|painkillers|vitamins|gummies|paracetamol|tylenol|ibuprofen|aspirin),
    (swallowed|drank|drunk|ingested) ~ (remover|polish|varnish|perfume|aftershave|sanitizer|screenwash|coolant|fertilizer|rat bait|slug pellets|acid|disinfectant|fabric softener|white spirit|methylated|e liquid|eucalyptus oil|shampoo)]
swallowed_object:
  label: Swallowed object
  kind: event
  terms: [swallowed object, swallowed (coin|toy|marble|bead|something|object), foreign body]
  near: [swallowed ~ (coin|toy|marble|bead|lego|pin|screw|ring|bone|penny|quarter)]
swallowed_battery:
  label: Swallowed battery
  kind: event
  parents: [swallowed_object]
  terms: [swallowed battery, button battery, swallowed (watch |coin |small |)(battery|magnet|magnets),
    battery (be |)missing, missing battery]
  near: [(swallowed|ate|eaten|ingested) ~ (battery|magnet)]
object_in_ear_or_nose:
  label: Object in ear or nose
  kind: event
  terms: [object in ear or nose, (stuck|bead|something) (in|up) (ear|nose)]
  near: [(pushed|put|stuck|shoved|stuffed|inserted) ~ (up nose|into nose|into ear|up nostril|in nostril)]
suicide_attempt:
  label: Suicide attempt
  kind: event
  terms: [suicide attempt, attempted suicide,
    (tried|attempted|trying) to (kill myself|end my life|hang myself|take my own life|take my life|commit suicide),
    (slit|slashed) wrists, (cut|cutting) (my |both |)wrists,
    (tried|trying) to (hang|drown|gas|suffocate) myself, found hanging, (running|ran|stepped) into traffic]
abuse:
  label: Abuse
  kind: event
  terms: [abuse, abused, abusive, neglected, safeguarding]
domestic_abuse:
  label: Domestic abuse
  kind: event
  parents: [abuse]
  terms: [domestic abuse, (domestic|partner) violence,
    (husband|wife|partner|boyfriend|girlfriend|ex|father|mother|stepdad|stepfather|carer|caregiver|son|he|she) (hits|hit|beats|beat|punched|kicked|slapped|hurts|threatens|threatened|pushed|shoved|attacked) me,
    (afraid|scared|frightened|terrified) (of|to go) (husband|wife|partner|boyfriend|home),
    (not safe|unsafe) at home]
immediate_danger:
  label: Immediate danger
  kind: event
  parents: [abuse]
  terms: [immediate danger, (going|threatening|threatened|trying|tried) to kill me, (strangled|choked) me,
    strangulation, (he|she) (has|got) (knife|gun), in danger (now|right now)]
sexual_assault:
  label: Sexual assault
  kind: event
  parents: [abuse]
  terms: [sexual assault, raped, rape, sexually (assaulted|abused), molested, sexual abuse,
    forced me to have sex]
assault:
  label: Assault
  kind: event
  parents: [injury]
  terms: [assault, assaulted, beaten up, mugged, (was|got|been) (attacked|punched)]
heavy_lifting:
  label: Heavy lifting
  kind: event
  terms: [heavy lifting, lifting (heavy|boxes|weights|furniture),
    (lifted|moving|moved) (heavy|boxes|furniture), gardening, lifting, lifted, shoveling, digging,
    (moving|moved) house, yard work, diy, (painting|decorating) (fence|ceiling|house|room),
    (slept|sleeping) (funny|awkwardly|wrong), (sitting|hunched) (at|over) (desk|computer|laptop),
    carrying (heavy|shopping)]
strenuous_exercise:
  label: Strenuous exercise
  kind: event
  terms: [strenuous exercise, (hard|intense|heavy|new) (workout|exercise|training), marathon,
    after (gym|workout|working out), leg day, gym, workout, working out,
    (playing|played|after) (football|soccer|tennis|basketball|netball|golf|rugby|squash|volleyball|badminton),
    overuse, overdid it, runner, jogging, spin class, exercise class, squats, push ups, sprinting, pruning,
    raking, (long|intense) (training|practice|match|game), weightlifting, weights, yoga, pilates, crossfit,
    skiing, dancing, (long|after|since) (run|hike|bike ride|cycle), long walk,
    (started|took up|began) (swimming|running|cycling|tennis|lifting|training),
    (yesterday|morning|after a|after my|went for a) (run|ride|swim|match)]
bereavement:
  label: Bereavement
  kind: event
  terms: [bereavement, grief, grieving, bereaved]
hospital_admission:
  label: Hospital admission
  kind: event
  terms: [hospital admission, hospitalized, hospitalization, admitted to hospital, discharged from hospital]
