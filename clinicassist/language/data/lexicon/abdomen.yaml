# Model-written; docs/language.md describes the format.
abdominal_pain:
  label: Abdominal pain
  plain: Tummy pain
  kind: symptom
  parents: [pain]
  terms: [abdominal pain, stomachache, bellyache, tummyache, bump (hurts|pain|aches)]
  pairs: [abdomen + pain]
  near: [(pain|ache|hurts) ~ (stomach|navel)]
abdominal_cramps:
  label: Abdominal cramps
  kind: symptom
  parents: [abdominal_pain]
  terms: [cramps (round|around|in|across) middle,
    abdominal cramps, griping]
  pairs: [abdomen + cramp]
upper_abdominal_pain:
  label: Upper abdominal pain
  plain: Pain high in the tummy
  kind: symptom
  parents: [abdominal_pain]
  terms: [upper abdominal pain]
  pairs: [upper_abdomen + pain]
right_upper_abdominal_pain:
  label: Right upper abdominal pain
  kind: symptom
  parents: [upper_abdominal_pain]
  terms: [right upper abdominal pain, murphy sign, murphys sign]
  pairs: [right_upper_abdomen + pain, right_upper_abdomen + tender]
  denied_by: [negative (murphy|murphys) sign]
lower_abdominal_pain:
  label: Lower abdominal pain
  plain: Pain low in the tummy
  kind: symptom
  parents: [abdominal_pain]
  terms: [lower abdominal pain]
  pairs: [lower_abdomen + pain, lower_abdomen + tender, lower_abdomen + cramp]
right_lower_abdominal_pain:
  label: Right lower abdominal pain
  kind: symptom
  parents: [lower_abdominal_pain]
  terms: [right lower abdominal pain, rovsing, mcburney, psoas sign,
    (down|low|lower|moved to|moved down to) (on |to |)(the |)right side,
    (bottom|lower) right (side |)of (stomach|belly|tummy)]
  pairs: [right_lower_abdomen + pain, right_lower_abdomen + tender, right_lower_abdomen + radiating]
  near:
    [(pain|ache|hurts|tender|tenderness) ~~ (right iliac fossa|right lower quadrant|rlq|lower right side|lower right stomach|right lower stomach),
    (stomach button|navel|periumbilical|umbilicus) ~~ (right side|to the right|lower right),
    (now|moved|shifted|localized|settled|migrated|worst|sharp) ~~ (right lower stomach|lower right stomach|right lower quadrant|right iliac fossa)]
  denied_by: [negative (rovsing|psoas sign|mcburney)]
left_lower_abdominal_pain:
  label: Left lower abdominal pain
  kind: symptom
  parents: [lower_abdominal_pain]
  terms: [left lower abdominal pain]
  pairs: [left_lower_abdomen + pain, left_lower_abdomen + tender]
pelvic_pain:
  label: Pelvic pain
  plain: Pain between the hips
  kind: symptom
  parents: [lower_abdominal_pain]
  terms: [pelvic pain, cervical (motion tenderness|excitation)]
  pairs: [pelvis + pain, pelvis + cramp, pelvis + tender]
flank_pain:
  label: Flank pain
  plain: Pain in the side, below the ribs
  kind: symptom
  parents: [pain]
  terms: [flank pain, renal colic, cva tenderness, (pain|ache) in my side, (left|right|my) side (hurts|aches)]
  pairs: [flank + pain, flank + tender]
  near: [(pain|ache) ~ (flank|loin|kidney),
    (pain in left side|pain in right side|pain in side|side pain) ~~ groin]
groin_pain:
  label: Groin pain
  kind: symptom
  parents: [pain]
  terms: [groin pain]
  pairs: [groin + pain]
groin_lump:
  label: Groin lump
  kind: symptom
  parents: [lump]
  terms: [groin lump]
  pairs: [groin + lump, groin + swelling]
nausea:
  label: Nausea
  plain: Feeling sick
  kind: symptom
  terms: [nausea, nauseous, nauseated, queasy, queasiness, feel sick, sick to stomach,
    (want to|going to|might|about to) (vomit|throw up|be sick), n v, nauseas,
    (feel|feeling) (bit |)(icky|pukey|green), sickly]
vomiting:
  label: Vomiting
  kind: symptom
  terms: [vomiting, vomit, emesis, throw up, puking,
    "be sick (twice|once|again|#|several|all|everywhere|three|four|five)", being sick, retching, dry heaving,
    barfing, n v, d v, sickness and diarrhea, (been|was|be) sick, threw up, puked]
cannot_keep_fluids_down:
  label: Cannot keep fluids down
  kind: symptom
  parents: [vomiting]
  terms: [cannot keep fluids down,
    (cant|not|trouble|barely) (keep|hold|kept) (even |)(anything|fluids|water|liquids|food|food or water|food or fluids|food or drink|sips|a thing) down,
    (cant|not) keep down, (vomiting|throwing up|brings up) everything, nothing (stays|staying|will stay) down,
    intractable vomiting, cant keep much down]
vomiting_blood:
  label: Vomiting blood
  kind: symptom
  parents: [vomiting, bleeding]
  terms: [vomiting blood, hematemesis, coffee (ground|grounds),
    (vomiting|throw|brought|puking) up (some |)blood]
  pairs: [vomit + bleeding]
  near: [(vomit|throw up|puke|being sick|be sick|retching|brought up) ~ (blood|bloody|coffee grounds),
    (vomit|throw up|puke|be sick) ~~ (blood in it|it be bloody|blood in there|bright red|it be red|it be black),
    (vomit|throw up|be sick) ~~ (dark red|it red|it black|looks like blood),
    (vomit|throw up|puke|be sick) ~~ (full of blood|with blood|lots of blood|all blood|mostly blood|there be blood)]
green_vomit:
  label: Green vomit
  kind: symptom
  parents: [vomiting]
  terms: [green vomit, bilious, (vomit|vomiting|throwing up) (green|bile), bile stained,
    (feculent|fecal|faeculent) (vomit|vomiting)]
  near:
    [(vomit|throw up|puke|emesis) ~~ (be green|bright green|dark green|green fluid|green stuff|green liquid)]
projectile_vomiting:
  label: Projectile vomiting
  kind: symptom
  parents: [vomiting]
  terms: [projectile vomiting]
diarrhoea:
  label: Diarrhoea
  kind: symptom
  terms: [diarrhoea, (loose|watery|runny|liquid|frequent) (stool|bowels), the runs,
    stool (loose|watery|runny), diahrea, diarhea, diarrea, d v, sickness and diarrhea,
    (upset|dodgy|runny) (tummy|belly), (runny|loose|watery) (poo|poop|motions), (the |)(trots|squits|shits),
    (running|back and forth) to (toilet|loo|bathroom) with]
bloody_diarrhoea:
  label: Bloody diarrhoea
  kind: symptom
  parents: [diarrhoea, rectal_bleeding]
  terms: [bloody diarrhoea, dysentery, blood in diarrhea, diarrhea with blood, diarrhea bloody]
  near:
    [diarrhea ~~ (be bloody|became bloody|turned bloody|become bloody|blood in it|with blood|visible blood),
    (diarrhea|stool) ~~ (some blood|little blood|mucus and blood|blood and mucus|streaks of blood|bit of blood)]
  denied_by: [(non bloody|nonbloody) stool]
constipation:
  label: Constipation
  kind: symptom
  terms: [(not|havent) (been for|done|had|managed) (a |)stool, not been able to stool,
    constipation, constipated, hard stool, (cant|not|trouble|straining to) stool, stool hard,
    not opened bowels, (not|havent) (pooped|pooed|been to toilet|had bowel movement),
    (hard|pellet) (pellet |large |like |dry |)stools, infrequent (stools|bowel movements), backed up,
    no (stool|bowel action) (for|in|since|)]
  near: [(hard|pellet|lumpy) ~~ stool,
    stool ~ (every third day|every three days|every 3 days|every four days|twice a week|once a week),
    strains ~~ stool]
cannot_pass_wind:
  label: Cannot pass wind
  kind: symptom
  terms: [cannot pass wind, (cant|not|no) (pass |passed |passing |)(flatus),
    (cant|not) (pass|passed|passing) (stool or |)(gas|wind), obstipation, absolute constipation,
    not (passed|passing) (any |)(flatus|gas|wind), not (farted|able to fart), (passed|passing) nothing]
rectal_bleeding:
  label: Rectal bleeding
  kind: symptom
  parents: [bleeding]
  terms: [rectal bleeding, hematochezia, brbpr, blood (when|after) (wipe|wiping), blood (on|in) toilet,
    (gi|gastrointestinal) bleed, pr bleeding, (hemoccult|guaiac) positive, maroon stool,
    blood on (toilet |)paper]
  pairs: [stool + bleeding, anus + bleeding]
  near: [(blood|clots) ~ (stool|toilet|from bottom|from bum|back passage|rectum|when i wipe|diarrhea),
    (stool|diarrhea) ~ (blood|bloody)]
black_stool:
  label: Black stool
  kind: symptom
  parents: [bleeding]
  terms: [black stool, melena, melenic, tarry, stool (like|looks like) tar]
  pairs: [stool + black]
  near: [(stool|diarrhea) ~ (black|tarry|like tar), (black|tarry) ~ stool,
    black ~~ (smelling stool|sticky stool|loose stool|tarry stool)]
pale_stool:
  label: Pale stool
  kind: symptom
  terms: [pale stool, clay colored stool]
  pairs: [stool + pale]
redcurrant_stool:
  label: Redcurrant stool
  kind: symptom
  parents: [rectal_bleeding]
  terms: [redcurrant stool, (currant|redcurrant) jelly, jelly like stool]
change_in_bowel_habit:
  label: Change in bowel habit
  kind: symptom
  terms: [change in bowel habit, (altered|changed|change in) (bowel|bowels|stool),
    bowel (habit changes|changes)]
bowel_incontinence:
  label: Bowel incontinence
  kind: symptom
  parents: [incontinence]
  terms: [bowel incontinence, (fecal|stool) incontinence,
    (loss of|lost|losing) (bladder or |bladder and |)bowel control,
    (loss of|lost|losing|cant|no) control (of |over |)(bladder or |bladder and |)bowel,
    soiled myself, incontinent of stool]
bloating:
  label: Bloating
  kind: symptom
  terms: [bloating, bloated, distended, distension, distention]
  pairs: [abdomen + swelling]
  denied_by: [nondistended]
flatulence:
  label: Flatulence
  kind: symptom
  terms: [flatulence, gassy, gas, farting, (trapped|passing) wind]
belching:
  label: Belching
  kind: symptom
  terms: [belching, burping]
heartburn:
  label: Heartburn
  kind: symptom
  terms: [heartburn, heart burn, acid reflux, reflux, acid taste, waterbrash,
    burning (retrosternal|substernal) (discomfort|pain|sensation), regurgitation of acid,
    (acid |)regurgitation after, acid (regurgitation|coming up)]
  pairs: [chest + burning]
indigestion:
  label: Indigestion
  kind: symptom
  terms: [indigestion, dyspepsia, upset stomach, stomach (upset|trouble|issues)]
early_satiety:
  label: Early satiety
  kind: symptom
  terms: [early satiety, full (quickly|after few bites)]
hiccups:
  label: Hiccups
  kind: symptom
  terms: [hiccups]
anal_pain:
  label: Anal pain
  plain: Pain in the bottom
  kind: symptom
  parents: [pain]
  terms: [anal pain]
  pairs: [anus + pain]
anal_itching:
  label: Anal itching
  kind: symptom
  parents: [itching]
  terms: [anal itching]
  pairs: [anus + itch]
anal_lump:
  label: Anal lump
  kind: symptom
  parents: [lump]
  terms: [anal lump]
  pairs: [anus + lump]
painful_urination:
  label: Painful urination
  plain: Pain when peeing
  kind: symptom
  parents: [pain]
  terms: [painful urination, dysuria, burns (when|to) pee,
    (stings|stinging|burning|burns|hurts) (when|on|to|while|during) (i |)(wee|pee|micturition|voiding|urination)]
  pairs: [urine + pain, urine + burning]
urinary_frequency:
  label: Urinary frequency
  plain: Needing to pee more often
  kind: symptom
  terms: [urinary frequency, (frequent|frequency of|increased|excessive) pee,
    pee (frequency|a lot|more|often|frequently|all time|constantly|every|loads|lots), polyuria,
    (going|go) to (toilet|bathroom|loo) (a lot|more|often|constantly|all time|every), frequency,
    keep needing to pee, voiding (every|frequently), need to go all time]
urinary_urgency:
  label: Urinary urgency
  kind: symptom
  terms: [urinary urgency, urgency, (urge|urgent need|desperate) to pee]
nocturia:
  label: Nocturia
  kind: symptom
  terms: [nocturia, (up|waking) (at night |in night |)to pee, pee (at|during|in) night]
blood_in_urine:
  label: Blood in urine
  kind: symptom
  parents: [bleeding]
  terms: [blood in urine, hematuria, (red|pink|cola colored|tea colored) pee, pee (red|pink)]
  pairs: [urine + bleeding]
cloudy_urine:
  label: Cloudy urine
  kind: symptom
  terms: [cloudy urine, (smelly|foul smelling|strong smelling) pee, pee (cloudy|smells|smelly), pyuria]
dark_urine:
  label: Dark urine
  kind: symptom
  terms: [dark urine, pee (dark|brown), brown pee]
urinary_retention:
  label: Urinary retention
  kind: symptom
  terms: [urinary retention, cant (pee|empty bladder), retention of pee, not been able to pee,
    bladder (distended|palpable), not (been |)able to (pee|pass urine|void), cant (void|pass urine)]
  near: [(cant|not able) ~ (pee at all|pee since|pee for|void for|void since|empty bladder)]
difficulty_urinating:
  label: Difficulty urinating
  kind: symptom
  terms: [difficulty urinating, trouble (pee|starting to pee|emptying bladder), hesitancy,
    (weak|poor|slow) (pee |)(stream|flow), dribbling (pee|after|at the end), terminal dribbling, incomplete emptying,
    (trouble|problem|changed) with waterworks, waterworks (trouble|problem|slow|playing up)]
reduced_urine:
  label: Reduced urine
  kind: symptom
  terms: [reduced urine, oliguria, anuria, (not|barely|hardly|no|less|decreased|little) pee,
    pee (less|very little), (no|fewer|less|only one|not had) wet diapers, dry diapers, diapers dry,
    (passed|passing) (very little|little|less|much less) (urine|pee|water),
    (not|hardly|barely) (passed|passing) (much|any|enough) (urine|pee|water), "(only|just) (#|one|two) wet diapers",
    (reduced|decreased|low|poor) (urine|pee) output, barely peed]
incontinence:
  label: Incontinence
  kind: symptom
  terms: [incontinence, incontinent]
urinary_incontinence:
  label: Urinary incontinence
  kind: symptom
  parents: [incontinence]
  terms: [urinary incontinence, (wet|wetting|peed) myself, (leaking|leak|leakage of|incontinent of) pee,
    (loss of|lost|losing|no) (bowel or |bowel and |)bladder control,
    (lost|loss of|losing|cant) control (of |over |)(bladder|pee), bladder (leaks|incontinence|accidents),
    cant hold pee, leak when, cant control bladder]
  near: [leak ~ (sneeze|cough|laugh)]
bedwetting:
  label: Bedwetting
  kind: symptom
  terms: [bedwetting, (wetting|wets) bed, enuresis]
abdominal_tenderness:
  label: Abdominal tenderness
  kind: sign
  parents: [abdominal_pain, tenderness]
  terms: [abdominal tenderness]
  pairs: [abdomen + tender]
  denied_by: [nontender]
  near: [stomach ~~ (and tender|be tender|diffusely tender)]
peritonism:
  label: Peritonism
  kind: sign
  terms: [peritonism, guarding, rebound (tenderness|), peritonitis, peritonitic, peritoneal signs,
    (rigid|board like|rock hard) stomach, stomach (rigid|rigidity|rock hard|hard as|board like|hard and),
    acute abdomen, (stomach|abdomen|belly) (tense|hard as board|board like), rigidity and guarding,
    involuntary guarding, percussion tenderness,
    (bump|uterus|womb) (rock hard|rigid|woody|hard and tender|firm and tender),
    (rigid|tense) (and |)(tender|distended) (abdomen|stomach), heel tap, pain (on|with) (hopping|jumping),
    lies (very |)still]
  near: [stomach ~ (rigid|rock hard|hard as|board like|like board), stomach ~~ (gone hard|rock hard|gone rigid)]
abdominal_mass:
  label: Abdominal mass
  kind: sign
  parents: [lump]
  terms: [abdominal mass, adnexal mass, sausage shaped mass]
  pairs: [abdomen + lump]
hepatomegaly:
  label: Hepatomegaly
  kind: sign
  terms: [hepatomegaly, enlarged liver, hepatosplenomegaly, organomegaly]
splenomegaly:
  label: Splenomegaly
  kind: sign
  terms: [splenomegaly, enlarged spleen, hepatosplenomegaly]
ascites:
  label: Ascites
  kind: sign
  terms: [ascites]
absent_bowel_sounds:
  label: Absent bowel sounds
  kind: sign
  terms: [absent bowel sounds, (tinkling|high pitched) bowel sounds, bowel sounds absent,
    bowel sounds not (heard|audible)]
proteinuria:
  label: Proteinuria
  kind: sign
  terms: [proteinuria, protein in pee, albuminuria, (foamy|frothy) pee]
gastroenteritis:
  label: Gastroenteritis
  kind: condition
  parents: [infection]
  terms: [gastroenteritis, stomach (bug|flu|virus), food poisoning, norovirus, gastro,
    ate something (dodgy|bad|off), (tummy|sickness|vomiting) bug, (dicky|funny|gippy) (tummy|stomach),
    (tummy|stomach) (bit |)off]
gastro_oesophageal_reflux_disease:
  label: Gastro oesophageal reflux disease
  kind: condition
  terms: [gastro oesophageal reflux disease, gerd, gord, gastroesophageal reflux, esophagitis, barrett]
gastritis:
  label: Gastritis
  kind: condition
  terms: [gastritis, duodenitis]
peptic_ulcer:
  label: Peptic ulcer
  kind: condition
  terms: [peptic ulcer, (stomach|gastric|duodenal) ulcer, pud]
appendicitis:
  label: Appendicitis
  kind: condition
  terms: [appendicitis, (burst|ruptured) appendix]
gallstones:
  label: Gallstones
  kind: condition
  terms: [gallstones, cholelithiasis, gall stones, biliary colic]
cholecystitis:
  label: Cholecystitis
  kind: condition
  terms: [cholecystitis, cholangitis, gallbladder (infection|attack)]
pancreatitis:
  label: Pancreatitis
  kind: condition
  terms: [pancreatitis]
bowel_obstruction:
  label: Bowel obstruction
  kind: condition
  terms: [bowel obstruction, (intestinal|small bowel) obstruction, blocked bowel, sbo, ileus, volvulus,
    intussusception]
perforation:
  label: Perforation
  kind: condition
  terms: [perforation, perforated (ulcer|bowel|viscus), free air]
diverticular_disease:
  label: Diverticular disease
  kind: condition
  terms: [diverticular disease, diverticulitis, diverticulosis, diverticula]
irritable_bowel_syndrome:
  label: Irritable bowel syndrome
  kind: condition
  terms: [irritable bowel syndrome, ibs, irritable bowel]
inflammatory_bowel_disease:
  label: Inflammatory bowel disease
  kind: condition
  terms: [inflammatory bowel disease, ibd, colitis]
crohns_disease:
  label: Crohn's disease
  kind: condition
  parents: [inflammatory_bowel_disease]
  terms: [crohns disease, crohn, crohns]
ulcerative_colitis:
  label: Ulcerative colitis
  kind: condition
  parents: [inflammatory_bowel_disease]
  terms: [ulcerative colitis]
coeliac_disease:
  label: Coeliac disease
  kind: condition
  terms: [coeliac disease, celiac]
lactose_intolerance:
  label: Lactose intolerance
  kind: condition
  terms: [lactose intolerance, lactose intolerant]
haemorrhoids:
  label: Haemorrhoids
  kind: condition
  terms: [haemorrhoids, piles]
anal_fissure:
  label: Anal fissure
  kind: condition
  terms: [anal fissure]
hernia:
  label: Hernia
  kind: condition
  terms: [hernia]
irreducible_hernia:
  label: Irreducible hernia
  kind: condition
  parents: [hernia]
  terms: [irreducible hernia, (strangulated|incarcerated) hernia, (not|cant) (go|push|pushed|pop) back in,
    irreducible, (incarcerated|strangulated) hernia, (not|cant) (push|be pushed|go) back in, nonreducible,
    non reducible]
polyp:
  label: Polyp
  kind: condition
  terms: [polyp, adenoma]
liver_disease:
  label: Liver disease
  kind: condition
  terms: [liver disease, (hepatic|liver) (impairment|failure|trouble|dysfunction|insufficiency|disease)]
cirrhosis:
  label: Cirrhosis
  kind: condition
  parents: [liver_disease]
  terms: [cirrhosis, cirrhotic, varices, portal hypertension]
fatty_liver:
  label: Fatty liver
  kind: condition
  parents: [liver_disease]
  terms: [fatty liver, nafld, nash, steatosis, steatohepatitis]
hepatitis:
  label: Hepatitis
  kind: condition
  parents: [liver_disease]
  terms: [hepatitis]
hepatitis_b:
  label: Hepatitis B
  kind: condition
  parents: [hepatitis]
  terms: [hepatitis b, hep b, hbv, (hepatitis|hep) b (/|and|or) c]
hepatitis_c:
  label: Hepatitis C
  kind: condition
  parents: [hepatitis]
  terms: [hepatitis c, hep c, hcv, (hepatitis|hep) b (/|and|or) c]
threadworms:
  label: Threadworms
  kind: condition
  terms: [threadworms, pinworms, worms, (white |little |tiny |)worms]
urinary_tract_infection:
  label: Urinary tract infection
  kind: condition
  parents: [infection]
  terms: [urinary tract infection, uti, cystitis, (pee|bladder|water) infection]
kidney_infection:
  label: Kidney infection
  kind: condition
  parents: [urinary_tract_infection]
  terms: [kidney infection, pyelonephritis]
kidney_stones:
  label: Kidney stones
  kind: condition
  terms: [kidney stones, (renal|ureteric|ureteral) (stone|calculus|calculi), nephrolithiasis, urolithiasis]
kidney_disease:
  label: Kidney disease
  kind: condition
  terms: [kidney disease, (renal|kidney) (disease|impairment|insufficiency|trouble|dysfunction), nephropathy]
chronic_kidney_disease:
  label: Chronic kidney disease
  kind: condition
  parents: [kidney_disease]
  terms: [chronic kidney disease, ckd, chronic renal (disease|insufficiency|failure)]
kidney_failure:
  label: Kidney failure
  kind: condition
  parents: [kidney_disease]
  terms: [kidney failure, renal failure, esrd, end stage (renal|kidney) disease]
acute_kidney_injury:
  label: Acute kidney injury
  kind: condition
  parents: [kidney_disease]
  terms: [acute kidney injury, aki, acute renal failure]
enlarged_prostate:
  label: Enlarged prostate
  kind: condition
  terms: [enlarged prostate, bph, prostatic (hyperplasia|hypertrophy)]
prostatitis:
  label: Prostatitis
  kind: condition
  terms: [prostatitis]
