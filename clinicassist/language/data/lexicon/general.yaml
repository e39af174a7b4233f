# Model-written; docs/language.md describes the format.
pain:
  label: Pain
  kind: symptom
  pairs: [pain]
tenderness:
  label: Tenderness
  kind: symptom
  parents: [pain]
  pairs: [tender]
burning_sensation:
  label: Burning sensation
  kind: symptom
  parents: [pain]
  pairs: [burning]
swelling:
  label: Swelling
  kind: symptom
  pairs: [swelling]
lump:
  label: Lump
  kind: symptom
  pairs: [lump]
bleeding:
  label: Bleeding
  kind: symptom
  terms: [blood loss, losing blood]
  pairs: [bleeding]
discharge:
  label: Discharge
  kind: symptom
  pairs: [discharge]
heavy_bleeding:
  label: Heavy bleeding
  kind: symptom
  parents: [bleeding]
  terms: [heavy bleeding, bleeding (heavily|a lot|badly|profusely|everywhere),
    (lots of|lot of|loads of|pool of|so much) blood, (gushing|spurting|pouring) (with |)blood,
    blood (gushing|spurting|pouring|everywhere), (profuse|massive|severe) (bleeding|hemorrhage), hemorrhaging,
    (mouthfuls|cupful|cupfuls|cup|bowl|bowlful|pints) of (bright red |fresh |)blood]
  near: [blood ~ (everywhere|pouring|gushing|spurting|pumping|squirting),
    (losing|lost) ~ (lot of blood|loads of blood)]
uncontrolled_bleeding:
  label: Uncontrolled bleeding
  kind: symptom
  parents: [heavy_bleeding]
  terms: [uncontrolled bleeding, (bleeding|blood|nosebleed) (that |which |)(not|cant) stop,
    (cant|not) stop bleeding, cant get bleeding to stop,
    (soaking|soaked|bleeding|bled) through (towel|bandage|dressing|cloth|two towels),
    still bleeding (after|despite), arterial bleeding, bleeding (really|very) (badly|heavily|bad),
    "(soaked|soaking|bled) through (#|three|several|multiple) (towels|bandages|dressings)",
    pouring (with |)blood, (gushing|spurting|squirting|pumping) blood,
    (it|its|cut|wound|be) (gushing|spurting)]
  near:
    [(bleeding|blood|nosebleed) ~~ (not stop|cant stop it|not stopping|not slowing|cant get it to stop|soaked through|soaking through|despite pressure),
    (cut|wound|gash|slashed) ~~ (gushing|spurting|squirting)]
fever:
  label: Fever
  kind: symptom
  terms: [feel (a bit|a little|bit) hot,
    fever, febrile, pyrexia, pyrexial, feverish,
    (high|raised|elevated|running a|running|got a|have a|low grade) temperature, temperature elevation,
    burning up, hot to touch, burning hot, boiling hot, (feel|be) (really |very |)(hot|roasting) and,
    spiking temperatures, "temperature of # (degrees|)",
    (he|she|baby|son|daughter|child) (be |feel |)(really|very|so) hot,
    (slight|mild|bit of a|has a|with a) temperature]
  denied_by: [afebrile, apyrexial, temperature normal, normal temperature, no temperature]
high_fever:
  label: High fever
  kind: symptom
  parents: [fever]
  terms: [high fever, hyperpyrexia, very high temperature, raging fever]
chills:
  label: Chills
  kind: symptom
  terms: [chills, shivery, shivering, shivers, hot and cold, feel cold all time]
rigors:
  label: Rigors
  kind: symptom
  parents: [chills]
  terms: [rigors, shaking chills, (uncontrollable|violent) (shivering|shaking),
    (shivering|shaking) (uncontrollably|violently), teeth chattering, cant stop shivering]
sweating:
  label: Sweating
  kind: symptom
  terms: [sweating, sweaty, sweats, diaphoresis, diaphoretic, perspiring, perspiration, hyperhidrosis,
    drenched]
cold_sweat:
  label: Cold sweat
  kind: symptom
  parents: [sweating]
  terms: [cold sweat, clammy, (drenched|dripping|soaked|pouring) (in|with) sweat,
    sweating (profusely|buckets), diaphoresis]
night_sweats:
  label: Night sweats
  kind: symptom
  parents: [sweating]
  terms: [night sweats, sweating (at|during|in|all) night, (waking|wake) up (drenched|soaked)]
fatigue:
  label: Fatigue
  plain: Tiredness
  kind: symptom
  terms: [feel washed out, feel shattered,
    fatigue, tired, tiredness, exhausted, exhaustion,
    (no|low|poor|little|minimal|lack of|loss of|zero|decreased|less) energy, worn out, wiped out, run down,
    drained, knackered, sluggish, weary, tatt, not (much|any|a lot of) (appetite or |)energy]
malaise:
  label: Malaise
  kind: symptom
  terms: [malaise, not feel (well|right|good), unwell, feel (ill|awful|terrible|dreadful|rough|lousy|rotten|poorly|crap|horrible|bad),
    under weather, off color, out of sorts]
very_unwell:
  label: Very unwell
  kind: symptom
  parents: [malaise]
  terms: [very unwell, (seriously|critically|acutely|extremely|gravely) (ill|unwell),
    (look|appears|seems) (ill|toxic|very unwell|very sick|really unwell|really sick|really ill|very ill),
    (ill|toxic|unwell) (appearing|looking), never (felt|been) (so|this) (ill|sick|unwell), sickest ever,
    moribund, acute distress, (appears|look) (acutely|seriously|very) (ill|unwell),
    (in|appears in) (severe|marked|obvious|significant) distress, feel like (i am |im |)dying,
    (looks|appears) (septic|toxic|moribund)]
sense_of_doom:
  label: Sense of doom
  kind: symptom
  terms: [sense of doom, impending doom, (feel|think) (i|he|she) (going to die|dying)]
weakness:
  label: Weakness
  kind: symptom
  terms: [asthenia, (no|loss of|lack of) strength]
  pairs: [weak]
flu_like_symptoms:
  label: Flu like symptoms
  kind: symptom
  terms: [flu like symptoms, (flu|flue|influenza) like, fluey, flu symptoms]
weight_loss:
  label: Weight loss
  kind: symptom
  parents: [weight_change]
  terms: [weight loss, (losing|lost|loss of|dropped|dropping) (some |lot of |)weight,
    "(lost|dropped|losing) (about |over |around |)# (pounds|lb|lbs|kg|kilos|stone)", clothes (loose|looser),
    cachexia, cachectic, wasting away]
weight_gain:
  label: Weight gain
  kind: symptom
  parents: [weight_change]
  terms: [weight gain, (gained|gain in|put on|putting on|increased|increase in) (lot of |)weight,
    "(gained|put on) (about |over |almost |)# (pounds|lb|lbs|kg|kilos|stone)", pounds heavier,
    weight increase]
weight_change:
  label: Weight change
  kind: symptom
  terms: [weight change, change in weight]
loss_of_appetite:
  label: Loss of appetite
  kind: symptom
  terms: [cant (face|stomach) (food|eating|anything to eat), not fancy (food|eating),
    not eating (well|much|properly), loss of appetite,
    (no|poor|low|reduced|decreased|lost|lack of|little|decrease in|less|suppressed|diminished) appetite,
    appetite (loss|gone|poor|down|decreased|reduced|suppression), anorexia, not (hungry|eating), off food,
    cant eat, not want to eat, eating less, not (much|any|a lot of) appetite,
    (refusal|refuses|refusing|refused) (to eat|food|meals), not wanted to eat]
increased_appetite:
  label: Increased appetite
  kind: symptom
  terms: [increased appetite, (always|constantly|excessive|constant|extreme|increased) (hungry|hunger),
    polyphagia, overeating, (food|carb|carbohydrate|sugar|sweet) cravings, craving (food|carbs|sweets|sugar),
    appetite (increased|increase), increase in appetite, hungry all time, ravenous]
excessive_thirst:
  label: Excessive thirst
  plain: Being very thirsty
  kind: symptom
  terms: [excessive thirst, thirst, thirsty, polydipsia, drinking (gallons|constantly|excessively)]
dehydration:
  label: Dehydration
  kind: symptom
  terms: [dehydration, dehydrated, dry mucous membranes, sunken (eyes|fontanelle|soft spot),
    (eyes|fontanelle|soft spot) sunken, (no|without) tears, (poor|reduced|decreased) skin turgor,
    volume depleted, mucous membranes dry, tenting]
not_drinking:
  label: Not drinking
  kind: symptom
  terms: [not drinking (well|much|enough),
    not drinking, (cant|refusing to|refuses|stopped|barely|hardly|trouble) (drink|fluids),
    not (taking|tolerating) fluids, poor (oral|fluid) intake, not (eating or|eat or) drinking,
    refusing (all |)(fluids|drinks), drinking (less|very little), not (had anything to|want to) drink]
pallor:
  label: Pallor
  kind: symptom
  terms: [pallor, ashen, white as (a |)(sheet|ghost), pale conjunctivae]
  pairs: [pale]
cyanosis:
  label: Cyanosis
  kind: symptom
  terms: [cyanosis, cyanotic, cyanosed, (turning|gone|going|went|look|baby|newborn|toddler) (blue|gray|dusky)]
  pairs: [lip + blue, face + blue, tongue + blue, skin + blue, mouth + blue]
  denied_by: [acyanotic]
  near: [(lips|tongue|face|fingertips) ~ (blue|bluish)]
mottled_skin:
  label: Mottled skin
  kind: symptom
  terms: [mottled skin, mottled, mottling, blotchy and cold, (delayed|prolonged) capillary refill,
    capillary refill (delayed|prolonged|sluggish)]
jaundice:
  label: Jaundice
  kind: symptom
  terms: [jaundice, jaundiced, icterus, icteric, (turning|gone|look) yellow]
  pairs: [skin + yellow, eye + yellow, face + yellow]
  denied_by: [anicteric]
swollen_glands:
  label: Swollen glands
  kind: symptom
  parents: [swelling]
  terms: [swollen glands, lymphadenopathy, adenopathy]
  pairs: [gland + swelling, gland + lump, gland + tender, gland + pain, gland + enlarged]
hot_flushes:
  label: Hot flushes
  kind: symptom
  terms: [hot flushes, hot (flashes|flash), flushing, flushed]
cold_intolerance:
  label: Cold intolerance
  kind: symptom
  terms: [cold intolerance, always cold, sensitive to cold]
heat_intolerance:
  label: Heat intolerance
  kind: symptom
  terms: [heat intolerance, always hot, cant tolerate heat]
bruising:
  label: Bruising
  kind: symptom
  terms: [bruising, bruise, ecchymosis, ecchymoses, contusion, hematoma, black and blue]
easy_bruising:
  label: Easy bruising
  kind: symptom
  parents: [bruising]
  terms: [easy bruising, bruise easily, unexplained (bruising|bruises), bruises (for|with) no reason]
yawning:
  label: Yawning
  kind: symptom
  terms: [yawning]
fruity_breath:
  label: Fruity breath
  kind: symptom
  terms: [fruity breath, breath (smells |)(fruity|sweet|of pear drops|of acetone),
    (acetone|ketotic|sweet smelling) breath, pear drops, fruity (smell|odor|smelling)]
ketones:
  label: Ketones
  kind: symptom
  terms: [ketones, ketonuria, ketosis]
night_pain:
  label: Night pain
  kind: symptom
  parents: [pain]
  terms: [night pain, pain (at night|wakes me|waking me|keeps me awake), woken by pain]
exertional:
  label: Brought on by exertion
  kind: symptom
  terms: [exertional, on exertion, with (exertion|exercise|activity),
    (when|while|on) (walking uphill|climbing stairs|exercising|walking up)]
  near:
    [(when|whenever|while|on|after|with) ~ (walk up|walking up|uphill|climb|climbing|up hill|up stairs|brisk walk|walk fast|exert|exertion|mowing)]
reduced_mobility:
  label: Reduced mobility
  kind: symptom
  terms: [reduced mobility, off (legs|feet), cant get (up|out of bed), bedbound, bedridden, housebound,
    immobile, immobility, barely get out of bed, (prolonged|recent) (immobility|immobilization|bed rest),
    bed rest, (confined|stuck) (to|in) bed, immobilized, "in bed for (a week|#|two|three|several|days)"]
hypothermia:
  label: Hypothermia
  kind: sign
  terms: [hypothermia, hypothermic, abnormally cold, cold to touch]
shock:
  label: Shock
  kind: sign
  terms: [(in|septic|cardiogenic|hypovolemic|hemorrhagic) shock, hemodynamically unstable, thready pulse,
    weak pulse, peripherally shut down, pulse (weak|thready|faint)]
otherwise_well:
  label: Otherwise well
  kind: state
  terms: [otherwise well, otherwise (fine|healthy|ok|okay|good|normal|fit and well),
    feel (fine|well|ok|okay|normal|great|good), (well|fine|ok|okay) (otherwise|in myself),
    well (appearing|looking), (appears|look|seems) (well|fine|comfortable),
    no other (symptoms|problems|complaints), fit and well, asymptomatic, thriving, systemically well,
    in good spirits, no (acute |)distress, not in (any |)distress, nothing major, previously (healthy|well)]
  rules_out: [very_unwell]
drinking_normally:
  label: Drinking normally
  kind: state
  terms: [drinking normally, (drinking|feeding|breastfeeding) (well|fine|ok|okay|plenty|as usual),
    (keeping|can keep|able to keep|tolerating) (fluids|liquids|water), still drinking, well hydrated,
    moist mucous membranes, (taking|tolerating|managing) (sips|oral fluids|drinks),
    keeping (food and |)(fluids|water|drinks) down, drinking (and eating |)normally]
  rules_out: [not_drinking, cannot_keep_fluids_down, poor_feeding]
eating_normally:
  label: Eating normally
  kind: state
  terms: [eating normally, eating (and drinking |)(well|fine|ok|okay|normally), (good|normal) appetite,
    appetite (good|normal|fine)]
  rules_out: [loss_of_appetite]
playing_normally:
  label: Playing normally
  kind: state
  terms: [playing normally, playful, (still|happily|happy and|alert and|be) playing, running around,
    (acting|behaving) (normally|normal|fine), my usual self, smiling, active and (playful|alert|eating|happy),
    happy (and|in), in good spirits, be (active|content|happy|playing)]
  rules_out: [floppy, unresponsive]
urinating_normally:
  label: Urinating normally
  kind: state
  terms: [urinating normally, pee (normally|normal|fine|ok|as usual),
    (normal|plenty of|usual|lots of) wet diapers, normal pee output]
  rules_out: [reduced_urine, urinary_retention]
breathing_normally:
  label: Breathing normally
  kind: state
  terms: [breathing normally, (breathing|breathe) (fine|ok|okay|normal|comfortably|easily|well),
    normal breathing, (speaking|talking|can speak|can talk) in full sentences]
  rules_out: [shortness_of_breath]
can_bear_weight:
  label: Can bear weight
  kind: state
  terms: [can bear weight,
    (can|able to|can still|still able to) (walk|bear weight|weight bear|put weight|stand on),
    walking (fine|normally|ok)]
  rules_out: [cannot_bear_weight]
alert:
  label: Alert
  kind: state
  terms: [alert, oriented, orientated, fully conscious]
  rules_out: [unresponsive]
normal_examination:
  label: Normal examination
  kind: state
  terms: [normal examination, (exam|examination) (normal|unremarkable),
    (normal|unremarkable) (physical |)(exam|examination), lungs clear, chest clear, clear to auscultation,
    neurologically intact, regular rate and rhythm, neck supple, abdomen soft]
symptoms_resolved:
  label: Symptoms resolved
  kind: state
  terms: [symptoms resolved, (completely|fully|now|since|all) resolved, back to normal, went away,
    gone (now|away), resolved (completely|on its own|spontaneously|after|within)]
immunosuppressed:
  label: Immunosuppressed
  kind: state
  terms: [immunosuppressed, immunocompromised, immunosuppression, immunodeficiency, immune deficiency,
    (weak|weakened|low|compromised|suppressed|poor) immune system]
chemotherapy:
  label: Chemotherapy
  kind: state
  parents: [immunosuppressed]
  terms: [chemotherapy, chemo, cancer treatment, immunotherapy]
radiotherapy:
  label: Radiotherapy
  kind: state
  terms: [radiotherapy, radiation (therapy|treatment)]
dialysis:
  label: Dialysis
  kind: state
  terms: [dialysis, hemodialysis, haemofiltration]
smoker:
  label: Smoker
  kind: state
  terms: [smoker, smoke, smoking, tobacco, cigarettes, pack years, (pack|packs) (a|per) day, nicotine]
  denied_by: [nonsmoker, non smoker, never smoker]
ex_smoker:
  label: Ex smoker
  kind: state
  terms: [ex smoker, (former|previous|reformed) smoker, (quit|stopped|gave up) (smoking|tobacco),
    used to smoke]
vaping:
  label: Vaping
  kind: state
  terms: [vaping, vape, e cigarettes]
alcohol_use:
  label: Alcohol use
  kind: state
  terms: [drink alcohol, drink or two, (couple of|few|odd|occasional) (beers|pints|wines),
    alcohol use, alcohol, etoh, (drink|drinking) (socially|occasionally|beer|wine), social drinker]
  denied_by: [teetotal, non drinker]
heavy_drinking:
  label: Heavy drinking
  kind: state
  parents: [alcohol_use]
  terms: [heavy drinking, (drink|drinking) (heavily|too much), heavy (drinker|alcohol), binge drinking,
    alcohol (abuse|misuse|dependence|use disorder|problem), alcoholic, alcoholism]
intoxicated:
  label: Intoxicated
  kind: state
  terms: [intoxicated, intoxication, be drunk]
drug_use:
  label: Drug use
  kind: state
  terms: [drug use, (illicit|recreational|street|illegal) drugs, (drug|substance) (abuse|misuse|addiction),
    substance use, cocaine, heroin, methamphetamine, meth, cannabis, marijuana, ecstasy, mdma, using drugs]
injecting_drug_use:
  label: Injecting drug use
  kind: state
  parents: [drug_use]
  terms: [injecting drug use, (iv|intravenous) drug, ivdu, inject (drugs|heroin)]
recent_travel:
  label: Recent travel
  kind: state
  terms: [recent travel, (returned|back|came back) from (a trip|abroad|holiday|vacation|travel),
    (foreign|overseas|international) travel, traveled (to|abroad|in)]
tropical_travel:
  label: Tropical travel
  kind: state
  parents: [recent_travel]
  terms: [tropical travel,
    (from|to|in|visited) (africa|nigeria|ghana|kenya|uganda|tanzania|india|pakistan|bangladesh|thailand|southeast asia|central america|south america|west africa|tropics),
    malaria (area|zone|region),
    (from|to|in|visited|visiting) (rural |)(sierra leone|liberia|senegal|gambia|cameroon|congo|malawi|zambia|zimbabwe|mozambique|ethiopia|sudan|somalia|rwanda|angola|mali|ivory coast|madagascar|sub saharan africa|east africa|central africa|cambodia|vietnam|laos|myanmar|indonesia|papua new guinea|philippines|haiti|amazon|brazil|peru|colombia|venezuela|honduras|guatemala|nicaragua),
    safari, (malaria|antimalarial) (prophylaxis|tablets|pills)]
  near:
    [(visiting|visited|trip|travel|traveled|returned|back|holiday|vacation|backpacking|working|volunteering|spent|emigrated|arrived) ~ (africa|nigeria|ghana|kenya|uganda|tanzania|india|pakistan|bangladesh|thailand|cambodia|indonesia|amazon|central america|south america|southeast asia|tropics|jungle)]
long_journey:
  label: Long journey
  kind: state
  terms: [long journey, long (haul|flight|car journey|drive|car ride|trip),
    "# hour (flight|drive|car ride|bus ride)",
    (transatlantic|overnight|international|intercontinental) flight, flew (back|home) from, road trip]
sick_contact:
  label: Sick contact
  kind: state
  terms: [sick contact, (contact with|exposed to|exposure to) (someone|covid|flu|measles|chickenpox|tb),
    going around]
unvaccinated:
  label: Unvaccinated
  kind: state
  terms: [unvaccinated, not (vaccinated|immunized), unimmunized]
recent_vaccination:
  label: Recent vaccination
  kind: state
  terms: [recent vaccination, vaccination, vaccine, immunization, jab, (flu|covid|booster|tetanus) shot]
missed_medication:
  label: Missed medication
  kind: state
  terms: [missed medication,
    (missed|skipped|forgot|stopped taking|not taking|not taken) (dose|doses|pills|tablets|medication|meds|medicine),
    (run|ran|running) out of, "missed (last |)(#|two|three|several) (sessions|doses|days)",
    (stopped|skipped|missed|forgot|not taken|not had) (taking |)(my |)insulin]
new_medication:
  label: New medication
  kind: state
  terms: [new medication, (started|starting) (new |)(medication|medicine|tablets|pills),
    new (medicine|tablets|pills|drug)]
  near:
    [(since starting|after starting|since taking|since i started|recently started|just started|started taking|began taking) ~ (antibiotics|amoxicillin|penicillin|tablets|pills|medication|medicine|lamotrigine|allopurinol|carbamazepine|trimethoprim|sulfa|bactrim|course)]
side_effect:
  label: Side effect
  kind: state
  terms: [side effect, adverse (effect|reaction|event)]
lives_alone:
  label: Lives alone
  kind: state
  terms: [lives alone, living on my own]
care_home_resident:
  label: Care home resident
  kind: state
  terms: [care home resident, (care|nursing|residential) home]
frailty:
  label: Frailty
  kind: state
  terms: [frailty, frail]
contact_lenses:
  label: Contact lenses
  kind: state
  terms: [contact lenses, contact lens, wear contacts]
urinary_catheter:
  label: Urinary catheter
  kind: state
  terms: [urinary catheter, catheter, foley]
unprotected_sex:
  label: Unprotected sex
  kind: state
  terms: [unprotected sex, (condom|condoms) (broke|split), sex without (condom|protection),
    new sexual partner]
repeat_prescription:
  label: Repeat prescription
  kind: request
  terms: [repeat prescription, refill,
    (renew|renewal of|repeat|reorder|new|another) (of |)(prescription|script|medication|meds),
    prescription (renewal|renewed|request),
    (running out of|run out of|ran out of|need more of|need more) (tablets|pills|medication|meds|medicine)]
sick_note:
  label: Sick note
  kind: request
  terms: [sick note, (fit|doctor|doctors|work|school) note, (medical|sick) certificate,
    note for (work|school|employer)]
form_request:
  label: Form request
  kind: request
  terms: [form request, (insurance|medical|school|camp|disability|travel|dvla|fmla) (form|letter|paperwork),
    (form|forms|paperwork) (filled|signed|completed), (fill in|fill out|sign|complete) (form|paperwork),
    letter for, medical records]
referral_request:
  label: Referral request
  kind: request
  terms: [referral request, (need|want|like|request) referral, be referred]
appointment_request:
  label: Appointment request
  kind: request
  terms: [appointment request, (book|schedule|cancel|reschedule|make|change) appointment,
    (annual|routine|yearly) (physical|check|checkup|review|exam), check up, checkup, (smear|pap) test]
test_results_request:
  label: Test results request
  kind: request
  terms: [test results request, (test|lab|blood|scan) results]
vaccination_request:
  label: Vaccination request
  kind: request
  terms: [vaccination request,
    (need|book|want|due for|due) (flu |travel |covid |)(vaccine|vaccination|jab|shot)]
contraception_request:
  label: Contraception request
  kind: request
  terms: [contraception request, (need|want|start|discuss|change) (contraception|birth control),
    (going|go|get) on (the |)pill, (coil|implant) (fitted|removed)]
emergency_contraception:
  label: Emergency contraception
  kind: request
  terms: [emergency contraception, morning after pill, plan b, condom (broke|split|came off)]
