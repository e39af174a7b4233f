# What a careful reader assumes where a protocol or a note does not spell it out.
# Model-written, and not yet reviewed by a clinician. A figure with no source is an estimate.

days:
  current: 90  # a finding or result is taken to hold "now" for this long
  infection_current: 14  # but an infection that comes and goes, only this long
  denial_current: 180  # and a denial of something that comes and goes
  same_episode: 14  # a lasting condition that is denied this soon before it is recorded is a conflict
  recent_course: 365  # a course this recent is thought to be for the cancer as it now is
  support: 14  # a count "without transfusion" means none for this long
  same_line: 45  # drugs that start this close together are one line of therapy
  another_cancer: 1826  # an earlier cancer is thought to count for this long, where a line sets no limit
  nothing_since: 45  # a record this recent of an old treatment is taken to show that none has followed

# Words for how far a cancer has spread, as ranges of stages. In a protocol, `asks` passes and `doubtful` goes
# to a person. In a note, the words mean some stage within `says`.
extents:
  local: {words: '(?:locally|loco-?regionally)[- ]advanced', asks: [IIIA, IIIC], doubtful: [IIA, IIB, IIC], says: [IIIA, IIIC]}
  none: {words: 'non-?metastatic', asks: ["0", IIIC], says: ["0", IIIC]}
  early: {words: 'early[- ]stage', asks: [IA, IIC], doubtful: ["0", IIIA], says: [IA, IIIA]}
  spread: {words: 'metastatic|extensive[- ]stage', asks: [IVA, IVC], says: [IVA, IVC]}
  advanced: {words: 'advanced(?:[- ]stage)?(?! setting)', asks: [IIIB, IVC], doubtful: [IIIA], says: [IIIA, IVC]}

# "Metastases to liver and bone" names each of these.
sites_of_spread: {brain: brain_metastasis, liver: liver_metastasis, hepatic: liver_metastasis, bone: bone_metastasis, bones: bone_metastasis, osseous: bone_metastasis, adrenal: adrenal_metastasis, adrenals: adrenal_metastasis, peritoneum: peritoneal_metastasis}

# The smallest measurable lesion, and short axis of a lymph node, as RECIST 1.1 has them.
measurable_mm: {lesion: 10, node: 15}

# The best and worst ECOG grade that a Karnofsky score stands for. Tables differ, so these are estimates, set wide.
ecog_for_karnofsky: {100: [0, 0], 90: [0, 1], 80: [1, 1], 70: [1, 2], 60: [2, 2], 50: [2, 3], 40: [3, 3], 30: [3, 4], 20: [4, 4], 10: [4, 4]}

# Why a protocol may relax a laboratory limit, and which limits it can mean.
relaxed_limits: {gilbert_syndrome: [bilirubin], liver_metastasis: [ast, alt, alp, bilirubin], bone_metastasis: [alp]}

# Taken to be true of a stage IV cancer, unless a record calls it resectable.
true_of_stage_iv: [invasive, unresectable, incurable]

# Before a word for a cancer, these describe the cancer under study.
states_of_a_cancer: [incurable, recurrent, unresectable, resectable, resected, refractory, newly_diagnosed, invasive, progressive]

# "Within normal limits" asks only that these are not high.
harmless_when_low: [alt, ast, alp, bilirubin, direct_bilirubin, creatinine]

# Not true of a patient who has reached this age (an estimate, set high).
past_childbearing_years: 60
only_when_fertile: [pregnant, breastfeeding, childbearing_potential, trying_to_conceive, premenopausal]

# A complete list of treatments, medicines or past illnesses does not settle these, or any kind of them.
on_no_list: [metastasis, measurable_disease, evaluable_disease, progression, tumour_tissue, positive_pregnancy_test, pregnant, breastfeeding,
  childbearing_potential, postmenopausal, premenopausal, hiv, hepatitis, tuberculosis, syphilis, vaccine, blood_transfusion, growth_factor, informed_consent,
  protocol_compliance, smoker, ex_smoker, unresolved_toxicity, neuropathy, study_drug, contrast, long_qt_syndrome, heart_block, cyp3a_inhibitor, cyp3a_inducer]

# For suggestions. Silence suggests nothing of the first, and a low grade of the second unless one of its signs is recorded.
shown_only_by_a_test: [positive_pregnancy_test, tumour_tissue]
graded_when_present: {nyha: [heart_failure], neuropathy_grade: [neuropathy, numbness, tingling], child_pugh: [cirrhosis], ckd_stage: [chronic_kidney_disease]}
# Where the records do not name the first, a recent record of one of the others keeps silence from passing for "no".
signs:
  infection: [antibiotic, antifungal]
  bleeding: [haemoptysis]
  arterial_thromboembolism: [stroke, heart_attack, transient_ischaemic_attack]
  cns_metastasis: [brain_lesion, brain_radiotherapy, radiosurgery]
  brain_metastasis: [brain_lesion, brain_radiotherapy, radiosurgery]
  neuropathy: [numbness, tingling, nerve_damage]
  autoimmune_disease: [disease_modifying_drug, tnf_inhibitor]
  immunosuppressed: [hiv, organ_transplant]
  investigational_drug: [other_trial]
  other_trial: [investigational_drug]
  pleural_effusion: [fluid_drainage]
  ascites: [fluid_drainage]
  malabsorption: [bariatric_surgery, gastrectomy, crohns_disease]
  interstitial_lung_disease: [pneumonitis]
  hepatitis_b: [hepatitis_b_core_antibody, entecavir]
# What "adequate organ function" most often means where a protocol gives no limits (estimates).
usual_organ_function: [Neutrophils ≥ 1.5 x 10^9/L, Platelets ≥ 100 x 10^9/L, Haemoglobin ≥ 9 g/dL, Creatinine ≤ 1.5 x ULN,
  ALT ≤ 3 x ULN, AST ≤ 3 x ULN, Bilirubin ≤ 1.5 x ULN]
usual_menopause_years: 52
usually_so: [swallowing]
# A grade beside one of these, or beside any symptom, is taken for that of a side effect.
side_effects: [neuropathy, pneumonitis, colitis, hepatitis, anaemia, neutropenia, thrombocytopenia, cancer_treatment_toxicity]
calm_the_immune_system: [immunosuppressant, corticosteroid, biologic_therapy, disease_modifying_drug]
# Most patients have these, so a line that names one in passing is not about it.
too_broad_to_mention: [cancer_treatment, anticancer_therapy, cancer_immunotherapy, targeted_therapy, cytotoxic_chemotherapy, progression, metastasis, pain, surgery, radiotherapy]

# Not true of a patient whose record says male.
women_only: [pregnant, breastfeeding, childbearing_potential, positive_pregnancy_test, postmenopausal, premenopausal]
