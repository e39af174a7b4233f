# Model-written; docs/language.md describes the format.
vision_change:
  label: Vision change
  plain: A change in sight
  kind: symptom
  terms: [vision change, (change|changes|trouble|trouble with) (in |to |)vision,
    vision (trouble|disturbance|funny|weird|issues), trouble seeing, scotoma, scotomata]
blurred_vision:
  label: Blurred vision
  kind: symptom
  parents: [vision_change]
  terms: [blurred vision, blurry, blurred, blurriness, (fuzzy|hazy|cloudy|foggy) vision,
    vision (blurry|blurred|fuzzy|hazy|cloudy), blurry vision]
vision_loss:
  label: Vision loss
  kind: symptom
  parents: [vision_change]
  terms: [vision (went|gone) away,
    vision loss, (loss of|lost|losing|reduced|decreased|no) vision,
    vision (gone|went black|went dark|lost|going dark), cant see (out of|anything|from|at all|properly|in),
    (gone|went|going|suddenly) blind, blind in, blindness, amaurosis, hemianopia, vision field (loss|defect),
    blind spot, painless loss of vision]
  near: [(lost|loss of|losing) ~ vision, vision ~ (gone black|went black|went dark|disappeared|blacked out),
    (went dark|went black|gone dark|gone black|blacked out) ~ eye]
curtain_over_vision:
  label: Curtain over vision
  kind: symptom
  parents: [vision_loss]
  terms: [curtain over vision,
    (curtain|shadow|veil|shade) (coming |came |come |falling |moving |)(down |)(over|across|in) (part of |half of |half |)(vision|eye),
    dark curtain, like a curtain, curtain]
  near: [(shadow|dark area|black patch) ~ (vision|half eye|half of eye)]
double_vision:
  label: Double vision
  kind: symptom
  parents: [vision_change]
  terms: [double vision, diplopia, seeing double]
flashing_lights:
  label: Flashing lights
  kind: symptom
  parents: [vision_change]
  terms: [flashing lights, flashes (of light|in eye|in vision|and floaters), (light|seeing|see) flashes,
    photopsia, (seeing|see) (stars|spots|sparkles), spots (in|before) vision]
floaters:
  label: Floaters
  plain: Specks floating in the sight
  kind: symptom
  parents: [vision_change]
  terms: [floaters, (black|dark|floating) (spots|specks|dots) in (vision|eye)]
halos:
  label: Halos
  kind: symptom
  parents: [vision_change]
  terms: [rings around lights, (halos|haloes) (around|round), (seeing|see|sees) (halos|haloes),
    (and|with|colored) (halos|haloes)]
eye_pain:
  label: Eye pain
  kind: symptom
  parents: [pain]
  terms: [eye pain]
  pairs: [eye + pain]
  near: [(painful|sore|aching) ~~ (red eye|watering eye|watery eye|red right eye|red left eye)]
red_eye:
  label: Red eye
  kind: symptom
  terms: [red eye, bloodshot, conjunctival injection, injected conjunctiva,
    (red|blood) (patch|spot) (on|in) white of eye, subconjunctival hemorrhage,
    (pink|irritated) (left |right |)eye]
  pairs: [eye + red]
  near: [red ~~ (watering eye|watery eye|itchy eye|gritty eye|sticky eye|painful eye|sore eye),
    (pink|red|bloodshot) ~~ (irritated left eye|irritated right eye|irritated eye)]
itchy_eyes:
  label: Itchy eyes
  kind: symptom
  parents: [itching]
  terms: [itchy eyes]
  pairs: [eye + itch]
watery_eyes:
  label: Watery eyes
  kind: symptom
  terms: [watery eyes, eyes (watering|watery|streaming|running), (watering|runny|streaming) eyes,
    lacrimation]
eye_discharge:
  label: Eye discharge
  kind: symptom
  parents: [discharge]
  terms: [eye discharge, (sticky|crusty|gunky|goopy) eyes, (eyes|eyelids) (stuck|crusted|sticky|crusty|glued),
    lashes matted]
  pairs: [eye + discharge]
  near: [(crusting|crusted|matted|sticky|gunk|goop) ~ (eyelashes|lashes|eyelids|eyes)]
dry_eyes:
  label: Dry eyes
  kind: symptom
  terms: [dry eyes]
  pairs: [eye + dry]
  near: [(dry|gritty) ~~ (tired eyes|gritty eyes)]
gritty_eye:
  label: Gritty eye
  kind: symptom
  terms: [gritty eye, eye gritty, foreign body sensation, something in eye]
eyelid_swelling:
  label: Eyelid swelling
  kind: symptom
  parents: [swelling]
  terms: [eyelid swelling]
  pairs: [eye + swelling]
drooping_eyelid:
  label: Drooping eyelid
  kind: symptom
  terms: [drooping eyelid, ptosis]
  pairs: [eye + droop]
ear_pain:
  label: Ear pain
  kind: symptom
  parents: [pain]
  terms: [ear pain, earache, otalgia, (pulling|tugging) (at |on |)ear]
  pairs: [ear + pain]
  near: [(holding|clutching|rubbing|pulling|tugging|grabbing) ~ ear]
ear_discharge:
  label: Ear discharge
  kind: symptom
  parents: [discharge]
  terms: [ear discharge, otorrhea]
  pairs: [ear + discharge, ear + bleeding]
blocked_ear:
  label: Blocked ear
  kind: symptom
  terms: [blocked ear, ear (fullness|full|wax), earwax, cerumen, ears (pop|not pop)]
  pairs: [ear + blocked, ear + pressure]
  near: [(fullness|wax|water|plugged|blocked) ~ ear]
hearing_loss:
  label: Hearing loss
  kind: symptom
  terms: [hearing gone (now|),
    hearing loss, (loss of|lost|reduced|muffled|decreased|trouble|cant) hearing, deaf, deafness,
    hard of hearing, hearing (muffled|gone|trouble)]
tinnitus:
  label: Tinnitus
  plain: Ringing in the ears
  kind: symptom
  terms: [tinnitus, (ringing|buzzing|humming) (noise |sound |)in (ear|head), ears (ringing|buzzing)]
swelling_behind_ear:
  label: Swelling behind ear
  kind: symptom
  parents: [swelling]
  terms: [swelling behind ear, (swelling|swollen|redness|red|tender) behind ear,
    mastoid (tenderness|swelling), ear sticking out, mastoiditis]
runny_nose:
  label: Runny nose
  kind: symptom
  terms: [runny nose, rhinorrhea, coryza, coryzal, nose (running|runny|dripping|streaming),
    (snotty|drippy|streaming) nose, sniffles, sniffly, snot, runny, nasal (discharge|drainage), blowing nose]
  pairs: [nose + discharge]
blocked_nose:
  label: Blocked nose
  kind: symptom
  terms: [(cant|trouble) breathe (through|out of) nose, blocked nose, congestion, congested, stuffy,
    stuffed up, bunged up, stuffiness, nasal obstruction, cant breathe through nose, head (feel |)stuffy]
  pairs: [nose + blocked, sinus + blocked]
sneezing:
  label: Sneezing
  kind: symptom
  terms: [sneezing]
postnasal_drip:
  label: Postnasal drip
  kind: symptom
  terms: [postnasal drip, post (nasal|nose) drip, catarrh]
sinus_pain:
  label: Sinus pain
  kind: symptom
  parents: [facial_pain]
  terms: [sinus pain]
  pairs: [sinus + pain, sinus + pressure, face + pressure, sinus + tender]
nosebleed:
  label: Nosebleed
  kind: symptom
  parents: [bleeding]
  terms: [nosebleed, epistaxis]
  pairs: [nose + bleeding]
loss_of_smell:
  label: Loss of smell
  kind: symptom
  terms: [loss of smell, anosmia, (lost|no|loss of) (sense of |)(smell|taste), cant (smell|taste)]
altered_taste:
  label: Altered taste
  kind: symptom
  terms: [altered taste, (metallic|metal|bad|bitter|strange|funny|sour|horrible|odd) taste, dysgeusia]
sore_throat:
  label: Sore throat
  kind: symptom
  parents: [pain]
  terms: [sore throat, (scratchy|raw|irritated|tickly) throat, throat (scratchy|raw),
    throat (bit |)(tickly|scratchy), tickle in throat, throat (like|feel like) (razor blades|glass|sandpaper)]
  pairs: [throat + pain, throat + itch]
painful_swallowing:
  label: Painful swallowing
  kind: symptom
  parents: [sore_throat]
  terms: [painful swallowing, odynophagia, (hurts|painful|pain) (to|on|when|with) swallow]
difficulty_swallowing:
  label: Difficulty swallowing
  kind: symptom
  terms: [difficulty swallowing, dysphagia, trouble swallowing, swallowing (trouble|difficult|hard),
    food (sticking|stuck|sticks|getting stuck), (only just|barely|hardly|struggle to) swallow]
cannot_swallow:
  label: Cannot swallow
  kind: symptom
  parents: [difficulty_swallowing]
  terms: [cannot swallow, cant swallow, cant (even |)swallow (own |)(saliva|spit)]
drooling:
  label: Drooling
  kind: symptom
  terms: [drooling, dribbling saliva]
throat_swelling:
  label: Throat swelling
  kind: symptom
  parents: [swelling]
  terms: [throat swelling, throat (closing|narrowing|constricting), airway (closing|swelling|compromise)]
  pairs: [throat + swelling, throat + pressure]
  near: [throat ~ (closing|swelling up|swelling shut|tightening|getting tight)]
tongue_swelling:
  label: Tongue swelling
  kind: symptom
  parents: [swelling]
  terms: [tongue swelling, tongue (thick|bigger|huge)]
  pairs: [tongue + swelling]
lip_swelling:
  label: Lip swelling
  kind: symptom
  parents: [swelling]
  terms: [lip swelling]
  pairs: [lip + swelling, mouth + swelling]
  near: [lips ~ (huge|ballooned|blown up|puffed up|puffing up|swelling)]
facial_swelling:
  label: Facial swelling
  kind: symptom
  parents: [swelling]
  terms: [facial swelling, angioedema]
  pairs: [face + swelling, jaw + swelling]
  near: [face ~ (puffing up|puffed up|blowing up|blown up|ballooned)]
hoarseness:
  label: Hoarseness
  kind: symptom
  terms: [hoarseness, hoarse, (lost|losing|loss of|croaky|raspy|husky) voice, voice (change|croaky|raspy),
    dysphonia, voice (gone|croaky|husky)]
muffled_voice:
  label: Muffled voice
  kind: symptom
  terms: [muffled voice, hot potato voice, voice muffled]
trismus:
  label: Trismus
  kind: symptom
  terms: [trismus, cant (fully |)open mouth, trouble opening mouth, lockjaw, cant open jaw,
    (locked|stiff) jaw, jaw (stiffness|locked), jaw (tightness|spasm|rigidity), risus sardonicus]
neck_lump:
  label: Neck lump
  kind: symptom
  parents: [lump]
  terms: [neck lump, goiter, thyroid nodule]
  pairs: [neck + lump, neck + swelling]
mouth_ulcer:
  label: Mouth ulcer
  kind: symptom
  parents: [ulcer]
  terms: [mouth ulcer, canker sore, aphthous, mouth sores, (erosions|sores) (of|on|in) (lips|mouth),
    (oral|mucosal) (erosions|ulcers|lesions)]
  pairs: [mouth + ulcer, lip + ulcer, tongue + ulcer, gum + ulcer]
  near: [(ulcer|sores) ~ (inside of cheek|inside cheek|buccal|tongue|inside lip|inside of lip|mouth|gum)]
mouth_pain:
  label: Mouth pain
  kind: symptom
  parents: [pain]
  terms: [mouth pain]
  pairs: [mouth + pain, tongue + pain, gum + pain]
dry_mouth:
  label: Dry mouth
  kind: symptom
  terms: [dry mouth, xerostomia, cotton mouth, cottonmouth]
  pairs: [mouth + dry, lip + dry, throat + dry]
toothache:
  label: Toothache
  kind: symptom
  parents: [pain]
  terms: [toothache]
  pairs: [tooth + pain]
bleeding_gums:
  label: Bleeding gums
  kind: symptom
  parents: [bleeding]
  terms: [bleeding gums]
  pairs: [gum + bleeding]
jaw_pain:
  label: Jaw pain
  kind: symptom
  parents: [pain]
  terms: [jaw pain, tmj]
  pairs: [jaw + pain]
jaw_claudication:
  label: Jaw claudication
  kind: symptom
  parents: [jaw_pain]
  terms: [jaw claudication, jaw (pain|aches|hurts|tired) (when|on|with|while) (chewing|eating|chew|eat)]
scalp_tenderness:
  label: Scalp tenderness
  kind: symptom
  parents: [tenderness]
  terms: [scalp tenderness, hurts to (brush|comb) hair]
  pairs: [scalp + tender]
bad_breath:
  label: Bad breath
  kind: symptom
  terms: [bad breath, halitosis]
tonsillar_exudate:
  label: Tonsillar exudate
  kind: sign
  terms: [tonsillar exudate, exudate, exudates, exudative, (white|pus) (spots |patches |)on (tonsils|throat),
    white patches (in|at back of) throat, white (spots|patches|stuff|bits) on (my |)tonsils]
  near: [(tonsils|throat) ~ (white bits|white spots|white patches|white stuff|pus|coating)]
swollen_tonsils:
  label: Swollen tonsils
  kind: sign
  parents: [swelling]
  terms: [swollen tonsils]
  pairs: [tonsil + swelling, tonsil + enlarged]
  near: [tonsils ~ (huge|massive|big|enlarged)]
red_throat:
  label: Red throat
  kind: sign
  terms: [red throat, (injected|erythematous|inflamed) (pharynx|oropharynx), pharyngeal (erythema|injection)]
  pairs: [throat + red, tonsil + red]
bulging_eardrum:
  label: Bulging eardrum
  kind: sign
  terms: [bulging eardrum, (bulging|red|erythematous) (tympanic membrane|eardrum|ear drum|tm),
    (tympanic membrane|eardrum) (bulging|red|erythematous),
    (erythematous|red|opaque|inflamed) (right |left |)(eardrum|tympanic membrane)]
  near: [(eardrum|ear drum|tympanic membrane) ~~ (bulging|inflamed|erythematous|perforated)]
abnormal_pupil:
  label: Abnormal pupil
  kind: sign
  terms: [abnormal pupil, (unequal|fixed|dilated|pinpoint|blown|mid dilated|uneven) pupil,
    pupils (unequal|fixed|dilated|pinpoint|different sizes), anisocoria, one pupil (bigger|larger)]
  denied_by: [perrla, perrl, pupils equal]
papilloedema:
  label: Papilloedema
  kind: sign
  terms: [papilloedema, optic disc swelling]
bulging_eye:
  label: Bulging eye
  kind: sign
  terms: [bulging eye, proptosis, exophthalmos, eye bulging, proptotic]
uvular_deviation:
  label: Uvular deviation
  kind: sign
  terms: [uvular deviation, uvula (deviated|deviation|displaced)]
common_cold:
  label: Common cold
  kind: condition
  parents: [infection]
  terms: [common cold, (have|got|caught|with|just|getting|catching) a cold, head cold,
    (bad|mild|slight|heavy|stinking) cold, cold symptoms, upper respiratory (tract |)(infection|symptoms),
    uri, urti, cough and cold, (caught|catching) (kids|childs|sons|daughters|wifes|husbands) cold,
    (following|after|from) a cold, man flu, usual cold, bit of a cold, (full of|down with|had a|has a) cold,
    (viral|simple) (uri|cold|upper respiratory illness), lurgy,
    (snotty|rotten|nasty|little|horrible|streaming|chesty) cold]
hay_fever:
  label: Hay fever
  kind: condition
  parents: [allergy]
  terms: [hay fever, hayfever, allergic rhinitis, (seasonal|pollen) allergies, rhinitis, (each|every) spring,
    pollen, allergic shiners, seasonal (nasal|sneezing|itching|symptoms),
    allergies (acting|playing|flaring) up]
  near:
    [(sneezing|congestion|itching|symptoms) ~~ (in spring|in april|in may|in summer|springtime|around cats|around dogs|dust|mowing lawn|cut grass)]
sinusitis:
  label: Sinusitis
  kind: condition
  parents: [infection]
  terms: [sinusitis, sinus infection, rhinosinusitis]
tonsillitis:
  label: Tonsillitis
  kind: condition
  parents: [infection]
  terms: [tonsillitis, pharyngitis, strep throat, strep, throat infection]
quinsy:
  label: Quinsy
  kind: condition
  parents: [infection]
  terms: [quinsy, peritonsillar abscess]
epiglottitis:
  label: Epiglottitis
  kind: condition
  parents: [infection]
  terms: [epiglottitis]
laryngitis:
  label: Laryngitis
  kind: condition
  terms: [laryngitis]
ear_infection:
  label: Ear infection
  kind: condition
  parents: [infection]
  terms: [ear infection, otitis (media|externa|), swimmer ear]
  pairs: [ear + infected]
conjunctivitis:
  label: Conjunctivitis
  kind: condition
  terms: [conjunctivitis, pink eye, pinkeye]
  pairs: [eye + infected]
stye:
  label: Stye
  kind: condition
  terms: [stye, sty, chalazion, hordeolum]
  pairs: [eye + lump]
  near: [(lump|bump|pimple|pustule|spot|nodule|localized swelling) ~ (eyelid|lash line|lid margin|eyelash),
    (tender swelling|painful swelling|red swelling) ~ (edge of|margin of|lash line)]
blepharitis:
  label: Blepharitis
  kind: condition
  terms: [blepharitis]
glaucoma:
  label: Glaucoma
  kind: condition
  terms: [glaucoma]
cataract:
  label: Cataract
  kind: condition
  terms: [cataract]
macular_degeneration:
  label: Macular degeneration
  kind: condition
  terms: [macular degeneration]
retinal_detachment:
  label: Retinal detachment
  kind: condition
  terms: [retinal detachment, detached retina]
retinopathy:
  label: Retinopathy
  kind: condition
  terms: [retinopathy]
uveitis:
  label: Uveitis
  kind: condition
  terms: [uveitis, iritis]
labyrinthitis:
  label: Labyrinthitis
  kind: condition
  terms: [labyrinthitis, vestibular neuritis, bppv, meniere]
cold_sore:
  label: Cold sore
  kind: condition
  terms: [cold sore, (have|got|with|getting) a cold sore, fever blister, herpes labialis,
    (vesicles|blisters|blister) on (border of |edge of |corner of |upper |lower |)lip,
    (a|got a|have a|getting a) cold sore]
  near: [(blister|vesicles) ~ (lip|vermilion)]
dental_abscess:
  label: Dental abscess
  kind: condition
  parents: [abscess]
  terms: [dental abscess, tooth abscess]
  pairs: [tooth + infected]
oral_thrush:
  label: Oral thrush
  kind: condition
  terms: [oral thrush, oral candidiasis]
sore_eyelid:
  label: Sore eyelid
  kind: symptom
  pairs: [eyelid + pain, eyelid + tender, eyelid + red]
mouth_patch:
  label: White or red patch in the mouth
  kind: symptom
  terms: [leukoplakia]
  near: [(white patch|red patch) ~ (tongue|gum|mouth|inside cheek)]
