# Model-written; docs/language.md describes the format.
pregnant:
  label: Pregnant
  kind: state
  terms: [pregnant, pregnancy, expecting a baby, weeks (gestation|along),
    (first|second|third|1st|2nd|3rd) trimester, positive (pregnancy test|hcg), pregnancy test positive,
    gravid, primigravida]
  denied_by: [negative pregnancy test, pregnancy test negative]
  near: [(period|periods) ~~ (test be positive|test positive|positive test),
    "(old|woman|primigravida) at ~ (# weeks has|# weeks presents|# weeks with|# weeks reports)"]
postpartum:
  label: Postpartum
  kind: state
  terms: [postpartum, post partum, postnatal, gave birth, given birth, just had baby,
    (after|since) (giving birth|delivery|childbirth|birth of|having baby), since baby (came|arrived),
    "(had|delivered) baby (#|last|two|three|a week|yesterday)",
    "had (my |)baby (#|five|four|six|ten) (days|weeks) ago", lochia]
  near:
    [(days after|week after|weeks after|days post|days since) ~ (cesarean|c section|delivery|giving birth|childbirth)]
breastfeeding:
  label: Breastfeeding
  kind: state
  terms: [breastfeeding, breast feeding, lactating, nursing mother]
trying_to_conceive:
  label: Trying to conceive
  kind: state
  terms: [trying to conceive, trying (for baby|to get pregnant),
    (planning|plan) (pregnancy|to become pregnant)]
menopause:
  label: Menopause
  kind: state
  terms: [menopause, menopausal, perimenopause, perimenopausal]
postmenopausal:
  label: Postmenopausal
  kind: state
  parents: [menopause]
  terms: [postmenopausal, post menopausal, (after|since|through) menopause]
newborn:
  label: Newborn
  kind: state
  terms: [newborn, neonate, new born]
premature_baby:
  label: Premature baby
  kind: state
  terms: [premature baby, born (early|premature|prematurely), preemie, preterm infant]
intrauterine_device:
  label: Intrauterine device
  kind: state
  terms: [intrauterine device, iud, mirena, copper coil]
vaginal_bleeding:
  label: Vaginal bleeding
  kind: symptom
  parents: [bleeding]
  terms: [vaginal bleeding, spotting, pv (bleed|bleeding), bleeding (between periods|after sex),
    (intermenstrual|postcoital) bleeding]
  pairs: [vagina + bleeding]
  near: [(bleeding|blood) ~ (per vagina|from vagina|vaginally|down below),
    blood ~ (knickers|underwear|pants|panties|down legs|pad)]
heavy_vaginal_bleeding:
  label: Heavy vaginal bleeding
  kind: symptom
  parents: [vaginal_bleeding, heavy_bleeding]
  terms: [heavy vaginal bleeding,
    "(soaking|soaked|soak|filling|bleeding) (through |)(more than |)(#|a|one|two|three|) (maxi |)(pad|pads|tampon)",
    (large|big|golf ball sized) clots, pad (every|an|per) hour]
postmenopausal_bleeding:
  label: Postmenopausal bleeding
  kind: symptom
  parents: [vaginal_bleeding]
  terms: [postmenopausal bleeding, bleeding (after|since) menopause]
heavy_periods:
  label: Heavy periods
  kind: symptom
  terms: [heavy periods, menorrhagia, periods heavy, heavy (menstrual|flow), heavier periods]
period_pain:
  label: Period pain
  kind: symptom
  parents: [pain]
  terms: [period pain, (painful periods|dysmenorrhea), (period|menstrual) (cramps|pain),
    (first day|start) of (each |every |)period, on my period,
    (onset|start|beginning|first days) of (menses|menstruation), (during|with) (menses|menstruation|periods)]
missed_period:
  label: Missed period
  kind: symptom
  terms: [missed period, (late|missed|skipped) period, "period (late|# (days|weeks) late|stopped)",
    amenorrhea, (no|not had) period,
    (last period|last menstrual period|lmp) (was |)(6|7|8|9|six|seven|eight|nine|ten) weeks ago]
  near: [period ~ (weeks late|days late|week late|overdue)]
irregular_periods:
  label: Irregular periods
  kind: symptom
  terms: [irregular periods, periods irregular, irregular (cycle|menses|menstrual)]
vaginal_discharge:
  label: Vaginal discharge
  kind: symptom
  parents: [discharge]
  terms: [vaginal discharge, (cottage cheese|fishy|thick white) (discharge|smell|odor)]
  pairs: [vagina + discharge]
vaginal_itching:
  label: Vaginal itching
  kind: symptom
  parents: [itching]
  terms: [vaginal itching]
  pairs: [vagina + itch, vagina + pain]
vaginal_dryness:
  label: Vaginal dryness
  kind: symptom
  terms: [vaginal dryness]
  pairs: [vagina + dry]
painful_sex:
  label: Painful sex
  kind: symptom
  parents: [pain]
  terms: [painful sex, dyspareunia, (pain|hurts) (during|with) (sex|intercourse), painful intercourse]
genital_sores:
  label: Genital sores
  kind: symptom
  terms: [genital sores]
  pairs: [genitals + ulcer, genitals + lump, genitals + rash]
penile_discharge:
  label: Penile discharge
  plain: Fluid from the penis
  kind: symptom
  parents: [discharge]
  terms: [penile discharge, urethral discharge]
  pairs: [penis + discharge]
testicular_pain:
  label: Testicular pain
  kind: symptom
  parents: [pain]
  terms: [testicular pain]
  pairs: [testicle + pain, testicle + tender]
  near: [(left ball|right ball|my balls|my nuts|testicle|scrotum|testis) ~ (hurt|pain|agony|ache|killing)]
testicular_swelling:
  label: Testicular swelling
  kind: symptom
  parents: [swelling]
  terms: [testicular swelling]
  pairs: [testicle + swelling]
testicular_lump:
  label: Testicular lump
  kind: symptom
  parents: [lump]
  terms: [testicular lump]
  pairs: [testicle + lump]
priapism:
  label: Priapism
  kind: symptom
  terms: [priapism, "erection (not go|lasting|that not go|for #|lasted)",
    (prolonged|painful|persistent) erection]
sexual_dysfunction:
  label: Sexual dysfunction
  kind: symptom
  terms: [sexual dysfunction, sexual (trouble|side effects|issues)]
erectile_dysfunction:
  label: Erectile dysfunction
  kind: symptom
  parents: [sexual_dysfunction]
  terms: [erectile dysfunction, impotence, impotent, (cant|trouble) (get|keep|maintain|getting) erection,
    erection trouble]
low_libido:
  label: Low libido
  kind: symptom
  parents: [sexual_dysfunction]
  terms: [low libido, libido, sex drive,
    (no|low|loss of|lack of|decreased|reduced|lost|zero) (libido|sex drive|sexual (desire|interest|drive)|interest in sex|desire for sex)]
orgasm_difficulty:
  label: Orgasm difficulty
  kind: symptom
  parents: [sexual_dysfunction]
  terms: [orgasm difficulty, anorgasmia,
    (cant|trouble|no|delayed) (reach |achieve |)(orgasm|climax|ejaculate|ejaculation)]
breast_lump:
  label: Breast lump
  kind: symptom
  parents: [lump]
  terms: [breast lump]
  pairs: [breast + lump, armpit + lump]
breast_pain:
  label: Breast pain
  kind: symptom
  parents: [pain]
  terms: [breast pain, mastalgia]
  pairs: [breast + pain, breast + tender]
breast_change:
  label: Breast change
  kind: symptom
  terms: [breast change, nipple (inverted|inversion|retraction|change), inverted nipple, dimpling,
    peau orange]
  pairs: [breast + red, breast + swelling]
nipple_discharge:
  label: Nipple discharge
  kind: symptom
  parents: [discharge]
  terms: [nipple discharge, galactorrhea]
  pairs: [breast + discharge, breast + bleeding]
contractions:
  label: Contractions
  kind: symptom
  terms: [contractions, in labor, labor pains, (regular|painful) tightenings, urge to push]
waters_broken:
  label: Waters broken
  kind: symptom
  terms: [waters broken, (water|waters) (broke|broken|gone|breaking),
    (gush|leaking|leak|trickle) (of |)(clear |amniotic |)fluid, (ruptured|rupture of) membranes]
reduced_fetal_movement:
  label: Reduced fetal movement
  kind: symptom
  terms: [reduced fetal movement, (decreased|reduced|no|less|fewer|absent) (fetal|baby) (movement|kicks),
    baby (not|stopped|barely|hardly) (moving|kicking), baby (moving|kicking) less,
    (not|cant) (felt|feel) baby (move|kick), movements (slowed|reduced|stopped), baby not moved]
  denied_by: [baby (moving|kicking) (normally|well|fine)]
  near: [(baby|bump) ~ (not moved|not moving|not kicked|not kicking|stopped moving|moving less|gone quiet),
    (not feel|cant feel) ~ (baby move|baby kick|any movement|any kicks)]
cord_prolapse:
  label: Cord prolapse
  kind: symptom
  terms: [cord prolapse, cord (hanging|coming) out]
shoulder_tip_pain:
  label: Shoulder tip pain
  kind: symptom
  parents: [shoulder_pain]
  terms: [shoulder tip pain, (pain|hurts) (in|at) (tip of shoulder|shoulder tip), tip of shoulder]
morning_sickness:
  label: Morning sickness
  kind: symptom
  parents: [nausea]
  terms: [morning sickness, hyperemesis]
poor_feeding:
  label: Poor feeding
  kind: symptom
  terms: [poor feeding,
    (not|stopped|refusing|refusing to|barely|trouble|hardly) (feeding|feeds|nurse|breastfeed|latch),
    feeding (poorly|less), off feeds, (refusing|not taking|not take) (bottle|milk|breast)]
inconsolable_crying:
  label: Inconsolable crying
  kind: symptom
  terms: [inconsolable crying, inconsolable, (not|cant) stop (crying|screaming),
    (crying|screaming) (nonstop|non stop|constantly|for hours), cant (console|settle)]
abnormal_cry:
  label: Abnormal cry
  kind: symptom
  terms: [abnormal cry, (high pitched|weak) (cry|crying|scream)]
floppy:
  label: Floppy
  kind: symptom
  terms: [floppy, (gone|went|be|and) limp, hypotonia, hypotonic, rag doll, ragdoll]
bulging_fontanelle:
  label: Bulging fontanelle
  kind: symptom
  terms: [bulging fontanelle, (fontanelle|fontanel|soft spot) (on head |)(bulging|swollen|tense),
    (bulging|tense) (anterior |)(soft spot|fontanel|fontanelle), fontanelle (full|tense|bulging)]
drawing_up_legs:
  label: Drawing up legs
  kind: symptom
  terms: [drawing up legs, (pulling|drawing|pulls|draws) (legs|knees) up, (pulling|drawing) up (legs|knees),
    drawing up of legs]
teething:
  label: Teething
  kind: symptom
  terms: [teething, cutting (a |)tooth, tooth (coming|erupting) (through|in)]
  near: [(drooling|dribbling) ~~ (chewing|gnawing)]
spitting_up:
  label: Spitting up
  kind: symptom
  terms: [spitting up, posseting, (brings|bringing) up (small amounts of |little |some |)milk, spit up]
faltering_growth:
  label: Faltering growth
  kind: symptom
  terms: [faltering growth, failure to thrive, not gaining weight, poor weight gain]
ectopic_pregnancy:
  label: Ectopic pregnancy
  kind: condition
  terms: [ectopic pregnancy, ectopic, tubal pregnancy]
miscarriage:
  label: Miscarriage
  kind: condition
  terms: [miscarriage, miscarrying, miscarried, spontaneous abortion, pregnancy loss]
pre_eclampsia:
  label: Pre eclampsia
  kind: condition
  terms: [pre eclampsia, preeclampsia, eclampsia, hellp]
placental_abruption:
  label: Placental abruption
  kind: condition
  terms: [placental abruption, abruption]
placenta_praevia:
  label: Placenta praevia
  kind: condition
  terms: [placenta praevia]
gestational_diabetes:
  label: Gestational diabetes
  kind: condition
  terms: [gestational diabetes]
endometriosis:
  label: Endometriosis
  kind: condition
  terms: [endometriosis]
fibroids:
  label: Fibroids
  kind: condition
  terms: [fibroids, leiomyoma]
polycystic_ovary_syndrome:
  label: Polycystic ovary syndrome
  kind: condition
  terms: [polycystic ovary syndrome, pcos, polycystic (ovaries|ovarian)]
ovarian_cyst:
  label: Ovarian cyst
  kind: condition
  terms: [ovarian cyst]
ovarian_torsion:
  label: Ovarian torsion
  kind: condition
  terms: [ovarian torsion]
pelvic_inflammatory_disease:
  label: Pelvic inflammatory disease
  kind: condition
  parents: [infection]
  terms: [pelvic inflammatory disease, pid]
premenstrual_syndrome:
  label: Premenstrual syndrome
  kind: condition
  terms: [premenstrual syndrome, pms, pmdd, pmt, before (each|every) period, days before period]
infertility:
  label: Infertility
  kind: condition
  terms: [infertility, cant (conceive|get pregnant)]
vaginal_thrush:
  label: Vaginal thrush
  kind: condition
  terms: [vaginal thrush, thrush, yeast infection, candidiasis, candida]
bacterial_vaginosis:
  label: Bacterial vaginosis
  kind: condition
  terms: [bacterial vaginosis, bv]
sexually_transmitted_infection:
  label: Sexually transmitted infection
  kind: condition
  parents: [infection]
  terms: [sexually transmitted infection, sti, std, sexually transmitted disease, chlamydia, gonorrhea,
    syphilis, trichomonas]
herpes:
  label: Herpes
  kind: condition
  parents: [infection]
  terms: [herpes, hsv]
mastitis:
  label: Mastitis
  kind: condition
  parents: [infection]
  terms: [mastitis]
testicular_torsion:
  label: Testicular torsion
  kind: condition
  terms: [testicular torsion, twisted testicle, high riding (testis|testicle), absent cremasteric reflex,
    (testis|testicle) high riding, cremasteric reflex absent, (horizontal|transverse) lie, lies horizontally]
epididymitis:
  label: Epididymitis
  kind: condition
  terms: [epididymitis, orchitis]
infant_colic:
  label: Infant colic
  kind: condition
  terms: [infant colic, colic, colicky baby]
nappy_rash:
  label: Nappy rash
  kind: condition
  parents: [rash]
  terms: [nappy rash, diaper rash, (redness|rash) (of|on|in) (buttocks|diaper area|nappy area)]
cradle_cap:
  label: Cradle cap
  kind: condition
  terms: [cradle cap, greasy (yellow |)scales]
hand_foot_and_mouth_disease:
  label: Hand foot and mouth disease
  kind: condition
  parents: [infection]
  terms: [hand foot and mouth disease, hand foot (and |)mouth, hfmd, hands feet and mouth]
  near: [(vesicles|blisters) ~ palms and soles]
scarlet_fever:
  label: Scarlet fever
  kind: condition
  parents: [infection]
  terms: [scarlet fever, strawberry tongue, sandpaper rash]
slapped_cheek:
  label: Slapped cheek
  kind: condition
  parents: [infection]
  terms: [slapped cheek, fifth disease, bright red cheeks, lacy rash, erythema infectiosum]
kawasaki_disease:
  label: Kawasaki disease
  kind: condition
  terms: [kawasaki disease, kawasaki]
