# Scores and measures that protocols set limits on, beyond the shared analytes. Model-written.
#
#   range    the values that it can take      whole    only whole numbers occur
#   fixed    it describes the tumour, so a second value is a disagreement rather than a new measurement
#   stage_of the illness that it stages, which a note that gives it thereby states
#   days     it is a length of time, held in days
#   written  regular expressions for a note that gives the number (#) first; `only_before`: it never follows
#   positive_from   the least that "positive" means          kind     the ledger's, if not an observation

scores:
  age: {label: Age, unit: years, range: [0, 130], only_before: true, terms: age; aged}
  ecog: {label: ECOG performance status, range: [0, 5], whole: true, written: ['(?-i:\b(?:WHO|OMS)) #(?=[.,;]|$)'], terms: (ECOG|zubrod|eastern cooperative oncology group|eastern co operative oncology group|eastern cooperative group) (PS|performance status|performance|); (who|world health organization) (PS|performance status|performance score); performance (status|score); performance status of (ECOG|eastern cooperative oncology group); PS}
  karnofsky: {label: Karnofsky performance status, unit: "%", range: [10, 100], whole: true, terms: karnofsky (performance status|performance score|performance scale|performance|PS|); KPS}
  pdl1_tps: {label: PD-L1 tumour proportion score, unit: "%", range: [0, 100], fixed: true, kind: genomics, positive_from: 1, written: ['# ?% (?:of tumou?r cells (?:\w+ ){1,3})?pd-?l1'], terms: (pd l1|pdl1|pdl 1|programmed death ligand 1|programmed cell death ligand 1) (TPS|tumor proportion score|TC|); TPS; tumor proportion score}
  pdl1_cps: {label: PD-L1 combined positive score, range: [0, 100], fixed: true, kind: genomics, terms: (pd l1 |pdl1 |)(CPS|combined positive score)}
  tmb: {label: Tumour mutational burden, unit: mut/Mb, range: [0, 1000], fixed: true, kind: genomics, terms: TMB; tumor (mutational|mutation) burden}
  gleason: {label: Gleason score, range: [2, 10], whole: true, fixed: true, terms: gleason (score|sum|)}
  tumour_size: {label: Tumour size, unit: cm, range: [0, 50], terms: tumor (size|diameter)}
  nyha: {label: NYHA class, range: [1, 4], whole: true, written: ['class # (?:\(?NYHA|(?:congestive )?heart failure|CHF)'], terms: (NYHA|new york heart association) (functional |)(class|classification|)}
  child_pugh: {label: Child-Pugh class, range: [1, 3], whole: true, letters: ABC, terms: child (turcotte |)pugh}
  ckd_stage: {label: Chronic kidney disease stage, range: [1, 5], whole: true, stage_of: chronic_kidney_disease, written: ['stage #[ab]? (?:CKD|chronic kidney)'], terms: (CKD|chronic kidney disease) stage}
  gold_stage: {label: GOLD stage, range: [1, 4], whole: true, terms: gold (stage|grade)}
  hoehn_yahr: {label: Hoehn and Yahr stage, range: [0, 5], terms: hoehn (and |)yahr}
  asa: {label: ASA physical status, range: [1, 6], whole: true, terms: ASA (physical status|class|grade|score|); american society of anesthesiologists (physical status|)}
  neuropathy_grade: {label: Peripheral neuropathy grade, range: [0, 4], whole: true, written: ['\b(?:G|gr\.? ?|grade )# (?:[\w-]+ ){0,2}(?:(?:poly)?neuropathy|(?-i:(?:CI)?PN\b)|para?esthesia)', '(?:neuropathy|(?-i:\bCIPN)|para?esthesias?)(?:[ ,(:=]+(?:is|now|ctcae|ctc|of|in|the|hands|feet|fingers|fingertips|toes|soles|and|both|which|remains|persists|persisting|at|still|stable|unchanged|sensory))*[ ,(:=]+(?:grade |gr\.? ?|G|°)#'], terms: neuropathy grade}
  life_expectancy: {label: Life expectancy, unit: days, range: [0, 40000], days: true, terms: (life expectancy|expected survival|estimated survival|predicted survival|anticipated survival|life expectation|expected life span|expected lifespan) (time|period|); prognosis}
  therapy_lines: {label: Prior lines of systemic therapy, range: [0, 20], whole: true, written: ['(?<!no )(?<![\w/.-])# (?:(?:prior|previous|systemic|treatment) )*(?:lines?|regimens?)\b(?! ?\d)'], terms: lines of therapy}
  gestation: {label: Gestational age, unit: weeks, range: [0, 45], only_before: true, written: ['#(?:\+\d)? weeks?''? (?:of )?(?:pregnant|gestation)'], terms: gestational age; gestation}
  pack_years: {label: Pack-years smoked, range: [0, 300], only_before: true, written: ['#[ -]pack[ -]years?'], terms: pack year}
  fev1: {label: FEV1, unit: "% of predicted", range: [5, 160], terms: FEV1; fev 1}
  fev1_fvc: {label: FEV1/FVC, range: [0, 1], ratio: true, terms: fev1 fvc (ratio|)}
  fvc: {label: FVC, unit: "% of predicted", range: [5, 160], terms: FVC; forced vital capacity}
  dlco: {label: DLCO, unit: "% of predicted", range: [5, 160], terms: DLCO}
  mmse: {label: MMSE, range: [0, 30], whole: true, terms: MMSE; mini mental (state|status) (examination|exam)}
  moca: {label: MoCA, range: [0, 30], whole: true, terms: moca; montreal cognitive assessment}
  gcs: {label: Glasgow Coma Scale, range: [3, 15], whole: true, terms: GCS; glasgow coma (scale|score)}
  nihss: {label: NIH Stroke Scale, range: [0, 42], whole: true, terms: NIHSS; NIH stroke scale}
  rankin: {label: Modified Rankin Scale, range: [0, 6], whole: true, terms: modified rankin (scale|score); mRS}
  edss: {label: EDSS, range: [0, 10], terms: EDSS; expanded disability status scale}
  phq9: {label: PHQ-9, range: [0, 27], whole: true, terms: phq 9}
  gad7: {label: GAD-7, range: [0, 21], whole: true, terms: gad 7}
  hamd: {label: Hamilton depression score, range: [0, 52], whole: true, terms: ham d (17|); hamd; hdrs}
  madrs: {label: MADRS, range: [0, 60], whole: true, terms: MADRS}
  das28: {label: DAS28, range: [0, 10], terms: das28 (crp|esr|)}
  pasi: {label: PASI, range: [0, 72], terms: PASI}
  meld: {label: MELD score, range: [6, 40], whole: true, terms: MELD}
  chads_vasc: {label: CHA2DS2-VASc, range: [0, 9], whole: true, terms: cha2ds2 vasc; chads vasc}
  ahi: {label: Apnoea-hypopnoea index, range: [0, 200], terms: AHI; apnea hypopnea index}

# Names that protocols also give the shared analytes.
analyte_terms:
  ast: ASAT; GOT; aspartate amino transferase; (serum |)(glutamic|glutamate) (oxaloacetic|oxaloacetate) (transaminase|transferase)
  alt: ALAT; GPT; alanine amino transferase; (serum |)(glutamic|glutamate) (pyruvic|pyruvate) transaminase
  bilirubin: TBIL; TBL; t bili; BILITOT; total serum bilirubin
  neutrophils: (absolute |)(neutrophil|granulocyte) count; neutrophil absolute (count|value); NEUT
  wbc: white blood cell; WBC count
  hemoglobin: HGB
  albumin: ALB
  creatinine_clearance: (creatinine|cr) (clearance|cl) (rate|); CCr
  lvef: left ventricle ejection fraction; LV ejection fraction; cardiac ejection fraction
  qtc: corrected QT (interval|); (QTc|QTcF|QTcB) interval; QT interval corrected
  aptt: (activated |)partial (thromboplastin|thrombin) time
  inr: international (standardized|normalised) ratio
  creatinine: creatininemia; SCr
  platelets: thrombocyte (count|)
  cd4: cd4 (t cell |t lymphocyte |cell |)count
  calcium: corrected (serum |)calcium
  hba1c: glycohemoglobin
  oxygen_saturation: pulse oximetry

# The lowest and highest upper limits of normal that laboratories commonly use, in the analyte's own unit
# (estimates). With no range on the report, a limit in multiples of it is decided only if both agree.
usual_upper_limits:
  alt: [30, 65]
  ast: [30, 50]
  alp: [100, 150]
  bilirubin: [1.0, 1.5]
  direct_bilirubin: [0.2, 0.5]
  creatinine: [0.9, 1.4]
  inr: [1.1, 1.3]
  aptt: [32, 42]
  prothrombin_time: [12.5, 15]
