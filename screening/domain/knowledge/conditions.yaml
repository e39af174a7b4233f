# Conditions as protocols name them. Model-written, and not yet reviewed by a clinician.
#
# The shared lexicon groups wordings by what they mean for triage; a protocol needs them kept apart. So a
# lexicon condition is matched by its own name only, and its exact synonyms are listed here.
#
#   terms    wordings, apart by ";". "(a|b) c" is both "a c" and "b c". A short term in capitals counts only so.
#   is       broader concepts. They replace the lexicon's.
#   course   event (happens on a day), passing (comes and goes) or lasting. Narrower concepts inherit it.
#   narrow   a denial of it does not deny its lasting kinds: "no infection" says nothing of HIV
#   active   the qualifiers of which any one makes it "active"
#   treated_by     named in one sentence with it, these count as its systemic treatment
#   is_serious, is_mild   for suggestions: it is severe by nature, or seldom needs the immune system calmed
#   is_test        it counts only with a result          is_agreement   it counts only once it is given

# Spread of cancer
metastasis: {terms: (distant|extrathoracic) (metastasis|mets|spread|metastatic disease); metastasis; mets, course: lasting}
cns_metastasis: {label: CNS metastases, is: [metastasis], active: [untreated, symptomatic, progressive], terms: (CNS|central nervous system|intracranial) (metastasis|mets|metastatic disease|involvement|disease spread); (intracranial|CNS) disease; metastatic (CNS|central nervous system) (disease|lesion|tumor); metastasis (to|in) (the |)(CNS|central nervous system)}
brain_metastasis: {label: Brain metastases, is: [cns_metastasis], terms: (brain|cerebral|cerebellar|brainstem|frontal|parietal|occipital|temporal|frontal lobe|parietal lobe|occipital lobe|temporal lobe|parenchymal brain|brain parenchymal) (metastasis|mets|met|secondaries|metastatic disease); (metastasis|metastatic|metastatic disease|spread|metastasized|secondary malignant neoplasm|metastatic malignant neoplasm) (to|in|of) (the |)(brain|cerebellum); metastatic brain (disease|lesion|tumor)}
leptomeningeal_disease: {is: [metastasis], terms: (leptomeningeal|meningeal) (disease|metastasis|carcinomatosis|spread|involvement|enhancement); carcinomatous meningitis; LMD}
liver_metastasis: {label: Liver metastases, is: [metastasis], terms: (liver|hepatic) (metastasis|mets|met|secondaries|involvement|metastatic disease|tumor involvement); (tumor|) involvement (of|in) the liver; (metastasis|metastatic|metastatic disease|spread|secondary malignant neoplasm|metastatic malignant neoplasm) (to|in|of) (the |)liver}
bone_metastasis: {label: Bone metastases, is: [metastasis], terms: (bone|bony|osseous|skeletal|vertebral|spinal|rib) (metastasis|mets|secondaries|involvement); (metastasis|metastatic|metastatic disease|spread|secondary malignant neoplasm|metastatic malignant neoplasm) (to|in|of) (the |)(bone|spine)}
adrenal_metastasis: {is: [metastasis], terms: adrenal mets}
lung_metastasis: {is: [metastasis], terms: pulmonary metastasis; lung mets; (secondary|metastatic) malignant neoplasm (to|of) lung}
nodal_metastasis: {terms: (lymph node|nodal|node|regional) (metastasis|mets); secondary malignant neoplasm of (axillary |)lymph node}
cord_compression: {label: Spinal cord compression, terms: (spinal |)cord compression; compression of the (spinal |)cord, course: passing}
measurable_disease: {course: passing, terms: measurable (disease|lesion|tumor|tumor lesion|target lesion|extracranial lesion|extracranial disease|area of disease|site of disease|metastatic disease); target lesion; measurable}
evaluable_disease: {course: passing, terms: evaluable (disease|lesion); evaluable}
progression: {label: Disease progression, course: passing, terms: (disease|tumor|radiographic|radiological|radiologic) progression; progressive disease; progression of disease}
tumour_pain: {label: Pain from the tumour, course: passing, terms: (tumor|cancer) (related |)pain}
pleural_effusion: {course: passing, terms: (malignant|right|left|R|L|right sided|left sided) effusion}
pericardial_effusion: {course: passing}
ascites: {course: passing, terms: peritoneal effusion}
superior_vena_cava_syndrome: {course: passing, terms: SVC (syndrome|obstruction)}
haemoptysis: {course: event, terms: (cough|coughing|coughed) up (some |fresh |)blood}
tumour_tissue: {label: Tumour tissue available, course: lasting, terms: (archival|archived|FFPE) (tumor |)(tissue|sample|specimen|block) (sample|specimen|block|); tumor tissue (sample|specimen|block)}

# Heart and vessels
cardiovascular_disease: {terms: cardiovascular (disorder|condition|illness|event); CVD}
heart_disease: {is: [cardiovascular_disease], terms: (cardiac|heart) (disease|disorder|condition|illness|problem|trouble|history|hx|dz)}
coronary_artery_disease: {terms: CAD; (coronary|coronary heart|ischemic heart) disease; IHD}
acute_coronary_syndrome: {is_serious: true, is: [coronary_artery_disease], course: event, terms: ACS}
heart_attack: {label: Myocardial infarction, is: [acute_coronary_syndrome, ischaemic_event], terms: (acute |)myocardial (infarction|infarct); MI; STEMI; NSTEMI; AMI}
angina: {terms: angina pectoris}
unstable_angina: {label: Unstable angina, is: [angina, acute_coronary_syndrome], terms: unstable angina pectoris}
heart_failure: {is_serious: true, terms: CHF; CCF; HF; (congestive heart|cardiac|congestive cardiac) failure; cardiac insufficiency}
hfref: {label: Heart failure with reduced ejection fraction, is: [heart_failure], terms: systolic heart failure}
hfpef: {label: Heart failure with preserved ejection fraction, is: [heart_failure], terms: diastolic heart failure}
arrhythmia: {terms: cardiac (arrhythmia|dysrhythmia); dysrhythmia; arrythmia}
atrial_fibrillation: {terms: afib; a fib; AF}
atrial_flutter: {is: [arrhythmia]}
ventricular_arrhythmia: {is_serious: true, is: [arrhythmia], terms: ventricular tachyarrhythmia}
ventricular_tachycardia: {is: [ventricular_arrhythmia], terms: VT}
ventricular_fibrillation: {is: [ventricular_arrhythmia], terms: VF}
torsades_de_pointes: {is: [ventricular_arrhythmia], terms: torsade}
long_qt_syndrome: {label: Long QT syndrome, is: [arrhythmia], terms: (congenital |)(long|prolonged) (QT|QTc) syndrome; congenital long QT}
heart_block: {is: [arrhythmia], terms: (AV|atrioventricular) block}
bundle_branch_block: {is: [heart_disease]}
valve_disease: {terms: (valvular|heart valve|valvular heart) disease}
aortic_stenosis: {is: [valve_disease], terms: aortic valve stenosis}
mitral_stenosis: {is: [valve_disease], terms: mitral valve stenosis}
mitral_regurgitation: {is: [valve_disease]}
myocarditis: {is_serious: true, course: passing}
pericarditis: {course: passing}
cardiac_arrest: {is_serious: true, course: event}
hypertension: {terms: HTN; high blood pressure; (essential|arterial|systemic) hypertension; hypertensive}
pulmonary_hypertension: {terms: pulmonary arterial hypertension}
portal_hypertension: {is: [liver_disease]}
hypertensive_encephalopathy: {course: event}
hypertensive_crisis: {course: event, terms: hypertensive emergency}
high_cholesterol: {terms: hyperlipidemia; hypercholesterolemia; dyslipidemia}
aortic_aneurysm: {is: [cardiovascular_disease]}
aortic_dissection: {is: [cardiovascular_disease], course: event}
cardiac_tamponade: {is: [heart_disease], course: event}
peripheral_arterial_disease: {is: [cardiovascular_disease], terms: peripheral (vascular|artery) disease; PVD; PAD}
blood_clot: {label: Thromboembolism, course: event, terms: thrombosis; (thromboembolic|thrombotic) (event|disease)}
venous_thromboembolism: {is: [blood_clot], terms: VTE; venous (thrombosis|thromboembolic event|thrombotic event)}
arterial_thromboembolism: {is: [blood_clot], terms: arterial (thrombosis|thromboembolic event|thrombotic event)}
deep_vein_thrombosis: {is: [venous_thromboembolism], terms: DVT; thrombus in the (right |left |)(common |)(femoral|popliteal|iliac); deep venous (thrombosis|thromboembolic event)}
pulmonary_embolism: {is: [venous_thromboembolism], terms: PE; pulmonary (embolus|emboli|thromboembolism)}
ischaemic_event: {label: An ischaemic event, course: event, terms: ischemic event}
cerebrovascular_disease: {is: [cardiovascular_disease], terms: cerebrovascular event}
stroke: {is_serious: true, is: [cerebrovascular_disease], course: event, terms: CVA; (cerebrovascular|cerebral vascular) accident}
ischaemic_stroke: {is: [stroke, ischaemic_event, arterial_thromboembolism], terms: (cerebral|MCA|lacunar) (infarct|infarction)}
haemorrhagic_stroke: {is: [stroke, brain_haemorrhage]}
transient_ischaemic_attack: {is: [cerebrovascular_disease, ischaemic_event], course: event, terms: TIA}
bleeding: {course: event, terms: hemorrhage; bleed; bleeding event}
brain_haemorrhage: {is_serious: true, label: Intracranial haemorrhage, is: [bleeding], terms: intracranial (bleed|bleeding); (CNS|central nervous system|brain) (hemorrhage|bleeding); ICH}
intracerebral_haemorrhage: {is: [brain_haemorrhage], terms: cerebral hemorrhage}
subarachnoid_haemorrhage: {is: [brain_haemorrhage], terms: SAH}
subdural_haematoma: {is: [brain_haemorrhage], terms: subdural hemorrhage}
gastrointestinal_bleeding: {is_serious: true, is: [bleeding], terms: (gastrointestinal|GI|variceal) (bleed|bleeding|hemorrhage); melena; hematemesis}
bleeding_disorder: {terms: bleeding (diathesis|tendency); coagulopathy; coagulation disorder}
haemophilia: {is: [bleeding_disorder]}
von_willebrand_disease: {is: [bleeding_disorder]}

# Lungs
lung_disease: {terms: (pulmonary|respiratory|lung) (disease|disorder|dz)}
interstitial_lung_disease: {is: [lung_disease], terms: ILD; interstitial (pneumonia|pulmonary disease|lung disorder)}
pulmonary_fibrosis: {is: [interstitial_lung_disease], terms: idiopathic pulmonary fibrosis; IPF; (lung|interstitial) fibrosis; usual interstitial pneumonia; UIP}
pneumonitis: {is: [lung_disease], course: passing, terms: (non infectious|noninfectious|interstitial) (pneumonitis); (non infectious|noninfectious) pneumonia}
radiation_pneumonitis: {is: [pneumonitis], terms: radiation induced pneumonitis}
drug_induced_pneumonitis: {is: [pneumonitis], terms: (immune related|immune mediated|checkpoint inhibitor|drug related|treatment related) pneumonitis; drug induced (ILD|interstitial lung disease|interstitial pneumonia)}
idiopathic_pneumonitis: {is: [pneumonitis]}
organising_pneumonia: {is: [interstitial_lung_disease]}
copd: {label: COPD, terms: chronic obstructive (pulmonary|lung|airways) disease}
copd_exacerbation: {label: COPD exacerbation, is: [copd], course: event, terms: (acute |)exacerbation of (COPD|chronic obstructive pulmonary disease); AECOPD}
emphysema: {is: [copd]}
asthma: {terms: asthmatic; bronchial asthma}
asthma_attack: {course: event, terms: asthma exacerbation; exacerbation of asthma}
sleep_apnoea: {terms: obstructive sleep apnea; OSA}
oxygen_therapy: {course: passing, terms: (home|supplemental|long term|continuous|supplementary) oxygen (therapy|); LTOT}
mechanical_ventilation: {course: passing, terms: intubated; mechanically ventilated; intubation}
lung_nodule: {terms: pulmonary nodule}

# Infection
infection: {treated_by: [antibiotic, antifungal, antiviral], course: passing, narrow: true, terms: infectious disease; (bacterial|systemic|fungal|viral) infection}
pneumonia: {terms: (community|hospital) acquired pneumonia}
urinary_tract_infection: {terms: UTI; cystitis; urine infection}
kidney_infection: {terms: pyelonephritis}
sepsis: {is_serious: true, terms: septicemia; urosepsis; septic shock}
bacteraemia: {is_serious: true, is: [infection]}
covid: {label: COVID-19, terms: (covid 19|covid|sars cov 2) (infection|)}
hiv: {label: HIV infection, is: [infection], course: lasting, terms: (HIV|HIV 1|HIV 1 2|human immunodeficiency virus|human immune deficiency virus|immunodeficiency virus) (infection|disease|antibody|); anti HIV}
aids: {label: AIDS, is: [hiv], terms: (acquired immunodeficiency syndrome|acquired immune deficiency syndrome) (related illness|)}
hepatitis: {is: [liver_disease], terms: viral hepatitis}
hepatitis_a: {label: Hepatitis A, is: [hepatitis], course: passing}
hepatitis_b: {label: Hepatitis B, is: [hepatitis], terms: (hepatitis b|hep b|HBV) (virus|viral|) (infection|); HBsAg; (hepatitis b|hepatitis b virus|HBV) surface antigen; HBV DNA}
hepatitis_b_core_antibody: {label: Hepatitis B core antibody, is_test: true, terms: anti hbc; hbcab; (hepatitis|hep) b core (antibody|ab)}
hepatitis_b_immunity: {label: Immune to hepatitis B, terms: (hepatitis b|HBV) surface antibody; anti HBs; HBsAb}
lupus_anticoagulant: {}
hepatitis_c: {label: Hepatitis C, is: [hepatitis], terms: (hepatitis c|hep c|HCV) (virus|viral|) (infection|); (hepatitis c|hepatitis c virus|HCV) (RNA|antibody); anti HCV}
tuberculosis: {terms: TB; (pulmonary|bacillus|mycobacterium) tuberculosis; (tuberculosis|TB) infection}
latent_tuberculosis: {course: lasting, terms: latent (TB|tuberculosis) (infection|); LTBI}
syphilis: {is: [infection]}
immunosuppressed: {label: Immunodeficiency, terms: immune deficiency; immunocompromised; (primary|congenital|secondary) immunodeficiency; immunodeficiency (disorder|syndrome|disease)}

# Autoimmune and endocrine
autoimmune_disease: {terms: (autoimmune|auto immune|autoimmune or inflammatory) (disease|disorder|condition|illness|history|hx|dz); autoimmunity}
rheumatoid_arthritis: {is: [autoimmune_disease, arthritis], terms: RA}
psoriatic_arthritis: {is: [autoimmune_disease, arthritis]}
ankylosing_spondylitis: {is: [autoimmune_disease]}
lupus: {terms: (systemic |)lupus (erythematosus|); SLE}
lupus_nephritis: {is: [lupus, kidney_disease]}
inflammatory_bowel_disease: {is: [autoimmune_disease, gastrointestinal_disease], terms: IBD}
crohns_disease: {terms: crohn (disease|)}
colitis: {course: passing}
multiple_sclerosis: {is: [autoimmune_disease, neurological_disease], terms: MS; RRMS}
myasthenia_gravis: {is: [autoimmune_disease]}
guillain_barre_syndrome: {is: [autoimmune_disease]}
psoriasis: {is: [autoimmune_disease]}
vitiligo: {is_mild: true, is: [autoimmune_disease]}
coeliac_disease: {is_mild: true, is: [autoimmune_disease]}
scleroderma: {terms: systemic sclerosis}
sjogrens_syndrome: {terms: sjogren (syndrome|disease|)}
autoimmune_hepatitis: {is: [autoimmune_disease, liver_disease]}
myositis: {is: [autoimmune_disease], terms: dermatomyositis; polymyositis}
graves_disease: {is_mild: true, is: [autoimmune_disease, hyperthyroidism]}
hashimoto_thyroiditis: {is_mild: true, is: [autoimmune_disease, thyroid_disease], terms: hashimoto (disease|); autoimmune thyroiditis}
antiphospholipid_syndrome: {is: [autoimmune_disease], terms: antiphospholipid antibody syndrome}
granulomatosis_with_polyangiitis: {is: [autoimmune_disease], terms: wegener granulomatosis}
glomerulonephritis: {is: [kidney_disease]}
autoimmune_haemolytic_anaemia: {is: [autoimmune_disease], terms: autoimmune hemolytic anemia; AIHA}
immune_thrombocytopenia: {is: [autoimmune_disease], terms: ITP; (immune|idiopathic) thrombocytopenic purpura}
stevens_johnson_syndrome: {label: Stevens-Johnson syndrome, course: event, terms: SJS; toxic epidermal necrolysis}
haemophagocytic_lymphohistiocytosis: {course: event, terms: hemophagocytic lymphohistiocytosis; HLH}
sinusoidal_obstruction_syndrome: {course: event, terms: veno occlusive disease; VOD}
lynch_syndrome: {}
hypothyroidism: {terms: hypothyroid; underactive thyroid}
thyroid_disease: {terms: thyroid (disorder|dysfunction)}
eczema: {terms: atopic (dermatitis|eczema)}
diabetes: {terms: diabetic; DM; diabetes mellitus}
type_1_diabetes: {is_mild: true, is: [diabetes, autoimmune_disease], excludes: [type_2_diabetes], terms: type (1|i|one) (diabetes|diabetes mellitus|diabetic|dm); T1DM; T1D; diabetes (mellitus |)type (1|i)}
type_2_diabetes: {excludes: [type_1_diabetes], terms: type (2|ii|two) (diabetes|diabetes mellitus|diabetic|dm); T2DM; T2D; DM2; NIDDM; diabetes (mellitus |)type (2|ii)}
diabetes_insipidus: {}
prediabetes: {terms: pre (diabetes|diabetic); prediabetic}
diabetic_ketoacidosis: {course: event, terms: DKA; ketoacidosis}
hypoglycaemia: {course: event, terms: hypoglycemic (episode|event)}
retinopathy: {terms: diabetic retinopathy}
hypophysitis: {}
progressive_multifocal_leukoencephalopathy: {terms: PML}
cardiac_dysfunction: {label: Impaired heart function, is: [heart_disease], terms: impaired (cardiac|heart) function}
abdominal_abscess: {is: [infection], course: event, terms: intra abdominal abscess}
end_stage_liver_disease: {is: [liver_failure]}
narcolepsy: {}
delirium: {course: passing}
pituitary_disease: {terms: pituitary (dysfunction|disorder)}
paraneoplastic_syndrome: {terms: (neurologic|neurological) paraneoplastic syndrome}
castleman_disease: {terms: multicentric castleman disease}
hypotension: {course: passing}
unresolved_toxicity: {label: Toxicity of earlier treatment that is still above grade 1, course: passing}
adrenal_insufficiency: {terms: addison disease}
obesity: {terms: obese}
hypercalcaemia: {course: passing}
anaemia: {course: passing, terms: anemic}
thrombocytopenia: {course: passing}
neutropenia: {is: [], course: passing}
febrile_neutropenia: {is_serious: true, is: [neutropenia, infection], terms: neutropenic (fever|sepsis)}
sickle_cell_disease: {terms: sickle cell anemia}

# Gut, liver and kidneys
liver_disease: {terms: hepatic (disease|disorder); liver disorder}
cirrhosis: {terms: (liver|hepatic) cirrhosis; cirrhotic}
fatty_liver: {terms: NAFLD; MASLD; (non alcoholic|nonalcoholic) fatty liver disease; fatty liver disease; hepatic steatosis}
liver_failure: {is: [liver_disease], terms: (hepatic|liver) (failure|impairment|insufficiency|dysfunction)}
hepatic_encephalopathy: {is: [liver_disease], course: passing}
gilbert_syndrome: {label: Gilbert's syndrome, terms: gilbert (disease|)}
pancreatitis: {course: passing}
bowel_obstruction: {course: event, terms: (intestinal|gastrointestinal|small bowel|large bowel) obstruction; SBO}
perforation: {label: Gastrointestinal perforation, course: event, terms: (GI|bowel|intestinal|colonic|sigmoid|cecal|gastric) perforation; perforated (bowel|colon|ulcer)}
fistula: {course: passing, terms: (abdominal|gastrointestinal|tracheoesophageal) fistula}
peptic_ulcer: {course: passing, terms: peptic ulcer disease; (gastric|duodenal|stomach|gastrointestinal|GI) ulcer}
gastro_oesophageal_reflux_disease: {terms: GERD; GORD; gastroesophageal reflux (disease|)}
irritable_bowel_syndrome: {terms: IBS}
varices: {terms: (esophageal|gastric|gastroesophageal) varices}
diverticulitis: {course: passing}
cholangitis: {course: passing}
gastric_outlet_obstruction: {course: event}
graft_versus_host_disease: {label: Graft-versus-host disease, course: passing, terms: graft vs host disease; GVHD}
amyloidosis: {}
malabsorption: {terms: malabsorption syndrome}
swallowing: {label: Able to swallow tablets, course: passing, terms: (swallow|swallowing|take|taking|tolerate) (and retain |and keep down |)(whole |)(oral medication|oral medicine|oral drug|oral tablet|oral capsule|oral study drug|medication orally); (swallow|swallowing) (and retain |)(whole |the |)(tablet|capsule|pill|medication|study drug|study medication|study treatment) (whole|intact|by mouth|)}
kidney_disease: {terms: (renal|kidney) (disease|disorder|impairment|insufficiency|dysfunction); nephropathy}
chronic_kidney_disease: {terms: CKD; chronic renal (disease|insufficiency|failure)}
kidney_failure: {terms: renal failure}
end_stage_kidney_disease: {is: [kidney_failure, chronic_kidney_disease], terms: ESRD; ESKD; end stage renal (disease|failure)}
acute_kidney_injury: {course: passing, terms: AKI; acute renal failure}
nephrotic_syndrome: {is: [kidney_disease]}
kidney_stones: {terms: nephrolithiasis; renal (stone|calculi)}

# Nerves, mind and eyes
seizure: {course: event, terms: convulsion}
epilepsy: {is: [seizure, neurological_disease], course: lasting, terms: seizure disorder; epileptic}
dementia: {is: [neurological_disease]}
alzheimers_disease: {label: Alzheimer's disease, is: [dementia], terms: alzheimer (disease|dementia|)}
cognitive_impairment: {terms: cognitive (deficit|dysfunction|decline); cognitively impaired}
mild_cognitive_impairment: {is: [cognitive_impairment], terms: MCI}
parkinsons_disease: {is: [neurological_disease], terms: parkinson (disease|)}
motor_neurone_disease: {terms: amyotrophic lateral sclerosis; ALS}
neuropathy: {label: Peripheral neuropathy, terms: (peripheral sensory|sensory peripheral|sensory|diabetic) neuropathy; polyneuropathy; CIPN}
head_injury: {terms: traumatic brain injury; TBI; head trauma}
mental_illness: {terms: (psychiatric|mental) (illness|disorder|disease|condition|history)}
depression: {also: [mood_disorder], terms: (major depressive|depressive) (disorder|episode); MDD; major depression}
anxiety_disorder: {terms: generalized anxiety disorder; GAD}
bipolar_disorder: {also: [mood_disorder], terms: bipolar (i|ii|1|2|affective) disorder; bipolar}
psychosis: {terms: psychotic (disorder|illness|episode)}
schizophrenia: {is: [psychosis]}
schizoaffective_disorder: {is: [psychosis]}
ptsd: {label: PTSD, terms: (post traumatic|posttraumatic) stress disorder}
adhd: {label: ADHD, terms: attention deficit hyperactivity disorder}
suicide_attempt: {course: event, terms: attempted suicide}
suicidal_ideation: {course: passing, terms: suicidal thought; suicide ideation; suicidality}
substance_abuse: {course: passing, terms: substance (misuse|dependence|use disorder|abuse disorder)}
heavy_drinking: {label: Alcohol misuse, is: [substance_abuse], terms: alcohol (abuse|dependence|use disorder|addiction|misuse); alcoholism; heavy (drinker|alcohol use)}
drug_use: {label: Drug misuse, is: [substance_abuse], terms: drug (abuse|addiction|dependence); (illicit|recreational|illegal) drug (use|); (opioid|cocaine) (use disorder|dependence|abuse)}
injecting_drug_use: {terms: (IV|intravenous|injection) drug (use|abuse)}
retinal_vein_occlusion: {course: event, terms: RVO}
eye_disease: {terms: (eye|ocular|ophthalmic) (disease|disorder|condition)}
corneal_disease: {is: [eye_disease], terms: corneal disorder}
retinal_detachment: {is: [eye_disease], course: event}
macular_degeneration: {is: [eye_disease]}
blepharitis: {is: [eye_disease], course: passing}
keratopathy: {is: [corneal_disease], terms: corneal keratopathy}
corneal_ulcer: {is: [corneal_disease], terms: corneal ulceration}
keratitis: {is: [corneal_disease], course: passing}
dry_eye: {label: Dry eye, terms: dry eye (syndrome|disease); keratoconjunctivitis sicca}
meibomian_gland_disease: {is: [eye_disease]}
neurological_disease: {terms: (neurological|neurologic) (disease|disorder|condition|illness)}
gastrointestinal_disease: {terms: (gastrointestinal|GI) (disease|disorder|condition)}
connective_tissue_disease: {is: [autoimmune_disease], terms: connective tissue disorder}
major_injury: {label: Major traumatic injury, course: event, terms: (significant|major|serious|severe) (traumatic injury|trauma); traumatic injury}
non_healing_ulcer: {course: passing}
non_healing_fracture: {course: passing, terms: non healing bone fracture}
incarcerated: {label: In prison, course: passing, terms: prisoner; incarceration}
driver_alteration: {label: An actionable driver alteration, terms: (actionable|targetable|oncogenic) (oncogenic |)(driver |)(genomic |genetic |molecular |gene |)(alteration|mutation|aberration); (oncogenic|actionable) driver; driver (gene |)(mutation|alteration)}
hearing_loss: {terms: hearing impairment}
osteoarthritis: {terms: OA}
fracture: {course: event, terms: bone fracture}
non_healing_wound: {course: passing, terms: (unhealed|nonhealing) wound}
hospital_admission: {label: Hospital admission, course: event, terms: hospitalization; hospitalized; admitted to (the |)hospital}
anaphylaxis: {course: event, terms: anaphylactic (reaction|shock)}

# Pregnancy, habits and circumstances
pregnant: {course: passing, terms: pregnancy; (week|weeks of) gestation; primigravida}
positive_pregnancy_test: {is_test: true, course: passing, terms: (serum|urine|blood|urinary|) (hcg|beta hcg|) pregnancy (test|testing) (result|); (serum|urine) (beta |b |)hcg (test|)}
trying_to_conceive: {label: Planning a pregnancy, course: passing, terms: planning (a |)pregnancy}
breastfeeding: {course: passing, terms: breast feeding; lactating; lactation; nursing (mother|women|woman|female|infant); still nursing; breastfeed; breastfeeding (mother|period)}
childbearing_potential: {terms: (child bearing|childbearing|reproductive) (potential|age); WOCBP; FOCBP; FCBP; POCBP; WOCP; WCBP}
postmenopausal: {excludes: [premenopausal, pregnant, childbearing_potential], terms: post menopausal; (menopause|menopausal) (at|since|in|aged|age)}
premenopausal: {excludes: [postmenopausal], terms: pre menopausal}
smoker: {label: Smoking, course: passing, terms: (cigarette|tobacco) (smoking|use|smoker); smoke; smoked; tobacco}
ex_smoker: {label: Former smoker, terms: (ex|previous|past|reformed) smoker; (quit|stopped|gave up) smoking; used to smoke}
informed_consent: {is_agreement: true, course: lasting, terms: (written |)informed consent (form|document|); consent form; written consent; ICF}
protocol_compliance: {is_agreement: true, label: Will follow the protocol, course: lasting, terms: (comply|compliant|adhere|compliance) (with|to) (the |all |)(trial |study |)(protocol|procedure|requirement) (requirement|procedure|)}

# Side effects of treatment, and other things that oncology protocols name.
cancer_treatment_toxicity: {label: Toxicity of cancer treatment, course: passing}
paronychia: {is: [cancer_treatment_toxicity]}
mucositis: {is: [cancer_treatment_toxicity], terms: stomatitis}
hand_foot_syndrome: {label: Hand-foot syndrome, is: [cancer_treatment_toxicity], terms: palmar plantar erythrodysesthesia}
hair_loss: {terms: alopecia}
endocrinopathy: {terms: endocrine (disorder|disease)}
immune_related_adverse_event: {label: An immune-related side effect, course: event, terms: irAE; immune (related|mediated) (adverse event|adverse reaction|AE|toxicity)}
immune_related_colitis: {is: [colitis, immune_related_adverse_event], terms: (immune mediated|checkpoint inhibitor|checkpoint) colitis}
immune_related_hepatitis: {is: [cancer_treatment_toxicity, immune_related_adverse_event], terms: (immune mediated|checkpoint inhibitor) hepatitis}
cytokine_release_syndrome: {course: event}
osteonecrosis_of_the_jaw: {terms: ONJ; MRONJ; jaw osteonecrosis}
visceral_crisis: {course: passing}
peritoneal_metastasis: {is: [metastasis], terms: peritoneal (carcinomatosis|mets)}
lymphangitic_carcinomatosis: {is: [metastasis], terms: lymphangitis carcinomatosa; (carcinomatous|pulmonary) lymphangitis; lymphangitic spread}
richter_transformation: {label: Richter's transformation, terms: richter (syndrome|)}
hydronephrosis: {course: passing}
urinary_obstruction: {course: passing, terms: (urinary tract|bladder outlet|ureteric|ureteral) obstruction}
acidosis: {course: event, terms: (lactic|metabolic) acidosis}
porphyria: {}
short_bowel_syndrome: {is: [malabsorption], terms: short gut syndrome}
opportunistic_infection: {is: [infection], terms: (aids defining |)opportunistic infection}
aspergillosis: {is: [opportunistic_infection], terms: (mold|mould|aspergillus) infection}
pneumocystis_pneumonia: {is: [opportunistic_infection], terms: PJP}
mood_disorder: {is: [mental_illness]}
polymyalgia_rheumatica: {also: [autoimmune_disease], terms: PMR}
loss_of_consciousness: {course: event}
claustrophobia: {}
posterior_reversible_encephalopathy: {course: event, terms: posterior reversible encephalopathy syndrome; RPLS}
brain_lesion: {course: passing, terms: (brain|cerebral|intracranial|enhancing|cerebellar) (lesion|mass|focus|foci)}
oesophagitis: {is: [cancer_treatment_toxicity]}
nerve_damage: {label: Neurotoxicity, is: [cancer_treatment_toxicity], terms: neurotoxicity; ototoxicity}
