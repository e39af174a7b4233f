# Model-written; docs/language.md describes the format.
rash:
  label: Rash
  kind: symptom
  terms: [exanthem, (red|itchy|pink) (spots|bumps|patches|blotches|dots), spots (all over|on), maculopapular,
    papules, macules, faint rash]
  pairs: [rash]
non_blanching_rash:
  label: Non blanching rash
  kind: symptom
  parents: [rash]
  terms: [non blanching rash, (non blanching|nonblanching|non blanchable), not (fade|blanch), petechiae,
    petechial, purpura, purpuric, (purple|purplish|dark purple) (rash|spots|dots|blotches|marks),
    (not|not go|not disappear) (away |)(when|under|with) (press|pressed|glass),
    (fails|failed) (glass|tumbler) test,
    (still visible|stays|still there) (under|through|when press) (glass|),
    not (fade|disappear|blanch|go away) (under|with|when|on) (a |the |)(glass|press|pressure|tumbler)]
  denied_by: [(fades|blanches|disappears) (when|on|with|under), blanching]
  near:
    [(rash|spots|dots|marks) ~~ (not fade|not go away when|not disappear when|not blanch|like bruises|like little bruises|like tiny bruises|stay when),
    (rash|spots) ~~ (not go when|not go away if|not fade if|not go white|not turn white),
    (rash|spots|dots|marks) ~~ (stay there when|stay when|remain when|still see them through|still see them under|still show through|still show under)]
hives:
  label: Hives
  kind: symptom
  parents: [rash]
  terms: [hives, urticaria, urticarial, welts, wheals, weals, nettle rash]
blisters:
  label: Blisters
  kind: symptom
  terms: [blisters, vesicles, vesicular, bullae, blistering]
peeling_skin:
  label: Peeling skin
  kind: symptom
  terms: [peeling skin, skin (peeling|sloughing|coming off), desquamation, nikolsky]
bullseye_rash:
  label: Bullseye rash
  kind: symptom
  parents: [rash]
  terms: [bullseye rash, erythema migrans, bullseye, bull eye, bulls eye, target (lesion|shaped rash),
    central clearing, expanding (circular|annular|ring)]
itching:
  label: Itching
  kind: symptom
  pairs: [itch]
  terms: [scratching, scratches at]
redness:
  label: Redness
  kind: symptom
  pairs: [red]
spreading_redness:
  label: Spreading redness
  kind: symptom
  parents: [redness]
  terms: [spreading redness, redness (spreading|spread|getting bigger|expanding),
    red (streaks|streaking|line), (spreading|expanding) (erythema|red area), lymphangitis,
    red area (spreading|growing|getting bigger), (rapidly |)spreading area of (dusky |)(erythema|redness),
    red streaking]
  near:
    [(red patch|red area|redness|red mark|erythema|red and hot|hot and red) ~~ (getting bigger|spreading|growing|enlarged|enlarging|expanding|extending|tracking)]
warmth:
  label: Warmth
  kind: symptom
  terms: [warm to touch, (red|swollen) (and |)(warm|hot), warmth]
  pairs: [leg + hot, arm + hot, skin + hot, wound + hot, breast + hot]
pus:
  label: Pus
  kind: symptom
  parents: [discharge]
  terms: [pus, purulent, pustules]
  pairs: [wound + discharge]
dry_skin:
  label: Dry skin
  kind: symptom
  terms: [dry skin, (flaky|scaly|cracked) (skin|patches), flaking, chapped,
    dry (itchy |scaly |red |)(patches|skin), (dry and cracked|cracked and dry|rough and dry), scaling,
    (rough|flaky) (patch|patches)]
  pairs: [skin + dry, hand + dry]
ulcer:
  label: Ulcer
  kind: symptom
  pairs: [ulcer]
leg_ulcer:
  label: Leg ulcer
  kind: symptom
  parents: [ulcer]
  terms: [leg ulcer, venous ulcer]
  pairs: [leg + ulcer]
foot_ulcer:
  label: Foot ulcer
  kind: symptom
  parents: [ulcer]
  terms: [foot ulcer]
  pairs: [foot + ulcer]
non_healing_wound:
  label: Non healing wound
  kind: symptom
  terms: [non healing wound, not (healing|heal|healed), (non healing|nonhealing)]
mole:
  label: Mole
  kind: symptom
  terms: [mole, nevus, freckle]
changing_mole:
  label: Changing mole
  kind: symptom
  parents: [mole]
  terms: [changing mole, new mole, (pearly|rolled) (nodule|edges|border|papule),
    irregular (border|borders|edges)]
  pairs: [mole + changing, mole + bleeding, mole + irregular, mole + itch, mole + black]
skin_lesion:
  label: Skin lesion
  kind: symptom
  terms: [skin lesion, lesion, skin (growth|tag)]
hair_loss:
  label: Hair loss
  kind: symptom
  terms: [hair loss, alopecia, (losing|thinning) hair, hair (falling out|thinning|shedding), bald]
nail_problem:
  label: Nail problem
  kind: symptom
  terms: [nail problem, (ingrown|ingrowing|fungal|thick|brittle) (toenail|nail), paronychia, nail fungus]
back_pain:
  label: Back pain
  kind: symptom
  parents: [pain]
  terms: [back pain, backache, bad back]
  pairs: [back + pain, back + tender]
low_back_pain:
  label: Low back pain
  kind: symptom
  parents: [back_pain]
  terms: [low back pain, lumbago, lbp]
  pairs: [lower_back + pain]
upper_back_pain:
  label: Upper back pain
  kind: symptom
  parents: [back_pain]
  terms: [upper back pain]
  pairs: [upper_back + pain]
neck_pain:
  label: Neck pain
  kind: symptom
  parents: [pain]
  terms: [neck pain, cricked neck, crick in neck]
  pairs: [neck + pain, neck + tender]
joint_pain:
  label: Joint pain
  kind: symptom
  parents: [pain]
  terms: [joint pain, arthralgia, polyarthralgia]
  pairs: [joint + pain]
shoulder_pain:
  label: Shoulder pain
  kind: symptom
  parents: [joint_pain]
  terms: [shoulder pain]
  pairs: [shoulder + pain]
elbow_pain:
  label: Elbow pain
  kind: symptom
  parents: [joint_pain]
  terms: [elbow pain]
  pairs: [elbow + pain]
wrist_pain:
  label: Wrist pain
  kind: symptom
  parents: [joint_pain]
  terms: [wrist pain]
  pairs: [wrist + pain]
hip_pain:
  label: Hip pain
  kind: symptom
  parents: [joint_pain]
  terms: [hip pain]
  pairs: [hip + pain]
knee_pain:
  label: Knee pain
  kind: symptom
  parents: [joint_pain]
  terms: [knee pain]
  pairs: [knee + pain]
ankle_pain:
  label: Ankle pain
  kind: symptom
  parents: [joint_pain]
  terms: [ankle pain]
  pairs: [ankle + pain]
arm_pain:
  label: Arm pain
  kind: symptom
  parents: [pain]
  terms: [arm pain]
  pairs: [arm + pain]
hand_pain:
  label: Hand pain
  kind: symptom
  parents: [pain]
  terms: [hand pain]
  pairs: [hand + pain]
leg_pain:
  label: Leg pain
  kind: symptom
  parents: [pain]
  terms: [leg pain]
  pairs: [leg + pain]
foot_pain:
  label: Foot pain
  kind: symptom
  parents: [pain]
  terms: [foot pain]
  pairs: [foot + pain]
toe_pain:
  label: Toe pain
  kind: symptom
  parents: [foot_pain]
  terms: [toe pain]
  pairs: [toe + pain]
heel_pain:
  label: Heel pain
  kind: symptom
  parents: [foot_pain]
  terms: [heel pain]
  pairs: [heel + pain]
bone_pain:
  label: Bone pain
  kind: symptom
  parents: [pain]
  terms: [bone pain]
  pairs: [bone + pain]
bony_tenderness:
  label: Bony tenderness
  kind: symptom
  parents: [tenderness]
  terms: [bony tenderness, point tenderness, snuffbox, (tender|tenderness) over (lateral |medial |)malleolus]
  pairs: [bone + tender]
muscle_pain:
  label: Muscle pain
  kind: symptom
  parents: [pain]
  terms: [muscle pain, myalgia, aches and pains, achy, legs (be |)dead after, doms]
  pairs: [muscle + pain, body + pain]
muscle_cramps:
  label: Muscle cramps
  kind: symptom
  terms: [charley horse]
  pairs: [cramp]
stiffness:
  label: Stiffness
  kind: symptom
  pairs: [stiff]
joint_stiffness:
  label: Joint stiffness
  kind: symptom
  parents: [stiffness]
  terms: [joint stiffness, morning stiffness]
  pairs: [joint + stiff]
back_stiffness:
  label: Back stiffness
  kind: symptom
  parents: [stiffness]
  terms: [back stiffness]
  pairs: [back + stiff, back + cramp]
joint_swelling:
  label: Joint swelling
  kind: symptom
  parents: [swelling]
  terms: [joint swelling, joint effusion]
  pairs: [joint + swelling, knee + swelling, toe + swelling, wrist + swelling]
hot_joint:
  label: Hot joint
  kind: symptom
  terms: [hot joint]
  pairs: [joint + hot, knee + hot, ankle + hot, toe + hot, wrist + hot]
  near:
    [(knee|joint|elbow|wrist|ankle|hip|shoulder) ~~ (hot and swollen|red and hot|warm and swollen|swollen and hot|swollen and warm)]
red_joint:
  label: Red joint
  kind: symptom
  parents: [redness]
  terms: [red joint]
  pairs: [joint + red, knee + red, toe + red]
leg_redness:
  label: Leg redness
  kind: symptom
  parents: [redness]
  terms: [leg redness]
  pairs: [leg + red]
arm_swelling:
  label: Arm swelling
  kind: symptom
  parents: [swelling]
  terms: [arm swelling]
  pairs: [arm + swelling]
hand_swelling:
  label: Hand swelling
  kind: symptom
  parents: [swelling]
  terms: [hand swelling]
  pairs: [hand + swelling]
cannot_bear_weight:
  label: Cannot bear weight
  kind: symptom
  terms: [(only|barely) (hobble|limp|manage|take|walk) (couple|few|two|three) steps, cant (hobble|limp),
    cannot bear weight,
    (cant|not|refusing to|refuses to) (bear weight|weight bear|put weight|stand on|walk on),
    non weight bearing, refusing to walk, cant get (up|off floor), cant (stand up|get back up),
    "cant (take|walk) (#|four|a few|any) steps"]
reduced_movement:
  label: Reduced movement
  kind: symptom
  terms: [reduced movement, (limited|reduced|decreased|restricted) (range of |)(motion|movement),
    cant (bend|straighten|move)]
joint_locking:
  label: Joint locking
  kind: symptom
  terms: [joint locking, knee (locks|locked|gives way|giving way|buckles|gave way)]
deformity:
  label: Deformity
  kind: symptom
  terms: [deformity, deformed, (wrong|odd|funny|weird|strange) angle, bent (wrong way|out of shape),
    misshapen, shortened and externally rotated, externally rotated, angulated, angulation]
  near:
    [(arm|leg|wrist|ankle|elbow|finger|shoulder|knee) ~ (wrong way|out of shape|out of place|out of socket|weird angle|funny angle|odd angle|sideways),
    (arm|leg|wrist|forearm|ankle) ~ (bent in middle|be bent|looks bent|crooked|wonky|dangling),
    (leg|foot) ~ (turned outwards|turned out|twisted outwards|looks shorter)]
pain_out_of_proportion:
  label: Pain out of proportion
  kind: symptom
  parents: [pain]
  terms: [pain out of proportion, out of proportion, pain (on|with) passive (stretch|extension|dorsiflexion)]
  near: [(pain|hurts) ~ (worse|more) than (it |)looks]
crepitus:
  label: Crepitus
  kind: symptom
  terms: [crepitus]
eczema:
  label: Eczema
  kind: condition
  terms: [eczema, dermatitis, atopic dermatitis, flexures, flexural, elbow creases, antecubital fossae,
    popliteal fossae, behind knees, lichenification, lichenified]
  near: [(dry|scaly) ~~ (itchy patches|pruritic patches|itchy skin|itchy plaques)]
psoriasis:
  label: Psoriasis
  kind: condition
  terms: [psoriasis, silvery (scale|scales|plaques)]
acne:
  label: Acne
  kind: condition
  terms: [acne, pimples, zits, blackheads, breakouts, comedones, whiteheads, spots on (chin|forehead|face),
    pimple]
rosacea:
  label: Rosacea
  kind: condition
  terms: [rosacea]
cellulitis:
  label: Cellulitis
  kind: condition
  parents: [infection]
  terms: [cellulitis, erysipelas]
  pairs: [skin + infected, leg + infected]
wound_infection:
  label: Wound infection
  kind: condition
  parents: [infection]
  terms: [wound infection]
  pairs: [wound + infected]
  near: [(stitches|wound|incision|scar|cut|piercing) ~ (leaking|oozing|pus|weeping|smells|infected),
    (cut|graze|wound|scratch) ~~ (oozy|oozing|gone red and|weeping|yellow stuff|green stuff)]
abscess:
  label: Abscess
  kind: condition
  parents: [infection]
  terms: [abscess, a boil, boils, furuncle, carbuncle, fluctuant, fluctuance, boil on]
impetigo:
  label: Impetigo
  kind: condition
  parents: [infection]
  terms: [impetigo, honey colored crust, (honey|golden) (colored |yellow |)(crusted|crusts|crust)]
shingles:
  label: Shingles
  kind: condition
  parents: [infection]
  terms: [shingles, zoster]
chickenpox:
  label: Chickenpox
  kind: condition
  parents: [infection]
  terms: [chickenpox, chicken pox, varicella]
fungal_skin_infection:
  label: Fungal skin infection
  kind: condition
  terms: [fungal skin infection, ringworm, tinea, athlete foot, athletes foot, jock itch, fungal infection,
    between toes, ring shaped (itchy |)(scaly |)patch, groin folds,
    (pale|hypopigmented) (slightly |)(scaly |)patches, pityriasis]
  near: [(scaling|peeling|itchy|itching|fissuring|maceration|cracked) ~~ (fifth toes|toe webs|web spaces),
    (pale|white|lighter) ~~ scaly patches]
wart:
  label: Wart
  kind: condition
  terms: [wart, verruca, verrucas, verrucae, rough (painless |)papule]
scabies:
  label: Scabies
  kind: condition
  terms: [scabies, burrows]
head_lice:
  label: Head lice
  kind: condition
  terms: [head lice, nits, lice]
dandruff:
  label: Dandruff
  kind: condition
  terms: [dandruff, flaky (itchy |)scalp, seborrheic dermatitis]
heat_rash:
  label: Heat rash
  kind: condition
  parents: [rash]
  terms: [heat rash, prickly heat, sweat rash, miliaria]
  near: [(bumps|rash) ~~ (hot weather|humid weather|heatwave)]
cyst:
  label: Cyst
  kind: condition
  terms: [cyst]
vitiligo:
  label: Vitiligo
  kind: condition
  terms: [vitiligo]
pressure_sore:
  label: Pressure sore
  kind: condition
  parents: [ulcer]
  terms: [pressure sore, (pressure|decubitus) ulcer, bedsore, bed sore]
necrotising_fasciitis:
  label: Necrotising fasciitis
  kind: condition
  parents: [infection]
  terms: [necrotising fasciitis, flesh eating]
gangrene:
  label: Gangrene
  kind: condition
  terms: [gangrene, necrosis, necrotic]
arthritis:
  label: Arthritis
  kind: condition
  terms: [arthritis, arthrosis, arthropathy]
osteoarthritis:
  label: Osteoarthritis
  kind: condition
  parents: [arthritis]
  terms: [osteoarthritis, oa, degenerative joint disease, djd]
rheumatoid_arthritis:
  label: Rheumatoid arthritis
  kind: condition
  parents: [arthritis]
  terms: [rheumatoid arthritis, rheumatoid]
psoriatic_arthritis:
  label: Psoriatic arthritis
  kind: condition
  parents: [arthritis]
  terms: [psoriatic arthritis]
ankylosing_spondylitis:
  label: Ankylosing spondylitis
  kind: condition
  parents: [arthritis]
  terms: [ankylosing spondylitis]
septic_arthritis:
  label: Septic arthritis
  kind: condition
  parents: [infection]
  terms: [septic arthritis, septic joint]
gout:
  label: Gout
  kind: condition
  parents: [arthritis]
  terms: [gout, podagra, first (metatarsophalangeal|mtp) joint]
osteoporosis:
  label: Osteoporosis
  kind: condition
  terms: [osteoporosis, osteopenia, brittle bones]
osteomyelitis:
  label: Osteomyelitis
  kind: condition
  parents: [infection]
  terms: [osteomyelitis]
sciatica:
  label: Sciatica
  kind: condition
  terms: [sciatica, radiculopathy, radicular pain, (trapped|pinched) nerve]
slipped_disc:
  label: Slipped disc
  kind: condition
  terms: [slipped disc, (herniated|bulging|prolapsed|ruptured|degenerative) (disc|disk),
    (disc|disk) (herniation|bulge|prolapse)]
spinal_stenosis:
  label: Spinal stenosis
  kind: condition
  terms: [spinal stenosis]
scoliosis:
  label: Scoliosis
  kind: condition
  terms: [scoliosis]
fibromyalgia:
  label: Fibromyalgia
  kind: condition
  terms: [fibromyalgia]
polymyalgia_rheumatica:
  label: Polymyalgia rheumatica
  kind: condition
  terms: [polymyalgia rheumatica, polymyalgia, pmr]
tendinitis:
  label: Tendinitis
  kind: condition
  terms: [tendinitis, tendonitis, tendinopathy, (tennis|golfer) elbow, bursitis, shin splints]
plantar_fasciitis:
  label: Plantar fasciitis
  kind: condition
  terms: [plantar fasciitis]
frozen_shoulder:
  label: Frozen shoulder
  kind: condition
  terms: [frozen shoulder, rotator cuff]
compartment_syndrome:
  label: Compartment syndrome
  kind: condition
  terms: [compartment syndrome]
rhabdomyolysis:
  label: Rhabdomyolysis
  kind: condition
  terms: [rhabdomyolysis]
