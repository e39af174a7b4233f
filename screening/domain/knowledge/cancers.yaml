# Cancers by site and by histology. Model-written, and not yet reviewed by a clinician.
# A site is read from an `organ` word beside a word for cancer, or from one of its `names`.

cancer_words: cancer; carcinoma; malignancy; malignant (neoplasm|tumor|disease); primary malignant neoplasm; neoplasm; tumor

sites:
  cancer: {label: Cancer}
  solid_tumour: {label: Solid tumour, is: cancer, organ: solid, names: solid (tumor|malignant tumor)}
  lung_cancer: {is: solid_tumour, organ: lung; pulmonary; bronchogenic; bronchial; bronchus}
  breast_cancer: {is: solid_tumour, organ: breast; mammary, names: MBC}
  inflammatory_breast_cancer: {is: breast_cancer, organ: inflammatory breast}
  bowel_cancer: {label: Colorectal cancer, is: solid_tumour, organ: colorectal; bowel, names: CRC; mCRC}
  colon_cancer: {is: bowel_cancer, organ: colon; colonic; sigmoid; sigmoid colon; cecal; cecum; (ascending|transverse|descending) colon}
  rectal_cancer: {is: bowel_cancer, organ: rectal; rectum}
  prostate_cancer: {is: solid_tumour, organ: prostate; prostatic, names: CRPC; mCRPC; mHSPC; mCSPC}
  pancreatic_cancer: {is: solid_tumour, organ: pancreas; pancreatic; pancreatic ductal}
  stomach_cancer: {is: solid_tumour, organ: stomach; gastric}
  junction_cancer: {label: Gastro-oesophageal junction cancer, is: solid_tumour, organ: gastroesophageal junction; gastro esophageal junction; GEJ; GOJ; gastroesophageal; esophagogastric junction}
  oesophageal_cancer: {is: solid_tumour, organ: esophagus; esophageal, names: ESCC}
  liver_cancer: {is: solid_tumour, organ: hepatocellular; liver, names: HCC}
  biliary_cancer: {is: solid_tumour, organ: biliary; biliary tract; bile duct; gallbladder, names: cholangiocarcinoma; BTC}
  kidney_cancer: {is: solid_tumour, organ: kidney; renal; renal cell; clear cell renal cell, names: RCC; ccRCC; mRCC; nccRCC}
  bladder_cancer: {label: Urothelial cancer, is: solid_tumour, organ: bladder; urothelial; transitional cell, names: NMIBC; MIBC; TCC; UTUC}
  ovarian_cancer: {is: gynaecological_cancer, organ: ovary; ovarian; epithelial ovarian; tubo ovarian, names: HGSOC}
  fallopian_tube_cancer: {is: gynaecological_cancer, organ: fallopian tube}
  peritoneal_cancer: {is: solid_tumour, organ: primary peritoneal}
  gynaecological_cancer: {is: solid_tumour, organ: gynecologic; gynecological}
  womb_cancer: {label: Endometrial cancer, is: gynaecological_cancer, organ: endometrial; endometrium; uterine; uterus}
  cervical_cancer: {is: gynaecological_cancer, organ: cervix; cervical; uterine cervix}
  head_and_neck_cancer: {is: solid_tumour, organ: head and neck; head neck; oropharyngeal; oropharynx; laryngeal; larynx; oral cavity; hypopharynx; tongue; tonsil, names: HNSCC; SCCHN}
  nasopharyngeal_cancer: {is: solid_tumour, organ: nasopharyngeal; nasopharynx}
  thyroid_cancer: {is: solid_tumour, organ: thyroid; papillary thyroid}
  testicular_cancer: {is: solid_tumour, organ: testicular; testis, names: seminoma; NSGCT}
  anal_cancer: {is: solid_tumour, organ: anal; anus}
  skin_cancer: {is: solid_tumour, organ: skin; cutaneous}
  non_melanoma_skin_cancer: {is: skin_cancer, organ: non melanoma skin; nonmelanoma skin; non melanomatous skin; basal cell; basal cell skin, names: BCC; cSCC}
  kaposi_sarcoma: {is: sarcoma, names: kaposi sarcoma}
  melanoma: {is: skin_cancer, names: (malignant |cutaneous |)melanoma}
  brain_tumour: {label: Primary brain tumour, is: solid_tumour, names: primary (brain|CNS|central nervous system) (tumor|malignancy|cancer)}
  glioma: {is: brain_tumour, names: glioma; astrocytoma; oligodendroglioma; ependymoma}
  glioblastoma: {is: glioma, names: glioblastoma (multiforme|); GBM}
  sarcoma: {is: solid_tumour, names: (soft tissue |)sarcoma; ewing sarcoma; synovial sarcoma}
  osteosarcoma: {is: sarcoma, names: osteosarcoma}
  leiomyosarcoma: {is: sarcoma, names: (soft tissue |)leiomyosarcoma}
  liposarcoma: {is: sarcoma, names: liposarcoma}
  gastrointestinal_stromal_tumour: {is: sarcoma, names: gastrointestinal stromal tumor; GIST}
  neuroblastoma: {is: solid_tumour, names: neuroblastoma}
  thymic_cancer: {is: solid_tumour, organ: thymic, names: thymoma}
  adrenal_cancer: {is: solid_tumour, organ: adrenocortical}
  vulval_cancer: {is: gynaecological_cancer, organ: vulva; vulvar; vulval}
  penile_cancer: {is: solid_tumour, organ: penile; penis}
  mesothelioma: {is: solid_tumour, names: (malignant |)(pleural |)mesothelioma}
  blood_cancer: {is: cancer, organ: hematologic; hematological; blood}
  leukaemia: {is: blood_cancer, names: leukemia}
  acute_myeloid_leukaemia: {is: leukaemia, names: acute (myeloid|myelogenous) leukemia; AML}
  acute_lymphoblastic_leukaemia: {is: leukaemia, names: (b cell |t cell |b |t |)acute (b |t |)(lymphoblastic|lymphocytic) leukemia; (b|t|b cell|b precursor) ALL}
  chronic_lymphocytic_leukaemia: {is: leukaemia, names: chronic lymphocytic leukemia; CLL; small lymphocytic lymphoma; SLL}
  chronic_myeloid_leukaemia: {is: leukaemia, names: chronic (myeloid|myelogenous) leukemia; CML}
  chronic_myelomonocytic_leukaemia: {is: leukaemia, names: chronic myelomonocytic leukemia; CMML}
  prolymphocytic_leukaemia: {is: leukaemia, names: (b |t |)prolymphocytic leukemia}
  hairy_cell_leukaemia: {is: leukaemia, names: hairy cell leukemia}
  myelofibrosis: {is: blood_cancer, names: myelofibrosis}
  burkitt_lymphoma: {is: non_hodgkin_lymphoma, names: burkitt lymphoma}
  t_cell_lymphoma: {label: T-cell lymphoma, is: non_hodgkin_lymphoma, names: (peripheral |cutaneous |)t cell lymphoma; PTCL; CTCL}
  waldenstrom_macroglobulinaemia: {is: non_hodgkin_lymphoma, names: waldenstrom macroglobulinemia}
  lymphoma: {is: blood_cancer, names: lymphoma}
  cns_lymphoma: {label: CNS lymphoma, is: lymphoma, names: (primary |)(CNS|central nervous system) lymphoma}
  hodgkin_lymphoma: {is: lymphoma, names: hodgkin (lymphoma|disease)}
  non_hodgkin_lymphoma: {is: lymphoma, names: (b cell |)non hodgkin lymphoma; NHL}
  diffuse_large_b_cell_lymphoma: {is: non_hodgkin_lymphoma, names: diffuse large b cell lymphoma; DLBCL}
  follicular_lymphoma: {is: non_hodgkin_lymphoma, names: follicular lymphoma}
  mantle_cell_lymphoma: {is: non_hodgkin_lymphoma, names: mantle cell lymphoma; MCL}
  marginal_zone_lymphoma: {is: non_hodgkin_lymphoma, names: marginal zone lymphoma; MZL}
  merkel_cell_carcinoma: {is: skin_cancer, organ: merkel cell}
  uveal_melanoma: {is: solid_tumour, names: (uveal|ocular|choroidal) melanoma}
  myeloma: {is: blood_cancer, names: (multiple |)myeloma}
  myelodysplastic_syndrome: {is: blood_cancer, names: myelodysplastic syndrome; MDS}

# Words in a report that show where the tumour is, when no site stands beside the histology.
site_clues:
  lung_cancer: lung; bronchial; bronchus; bronchoscopy; endobronchial; transbronchial; EBUS; (upper|middle|lower) lobe; lobectomy; RUL; LUL; RLL; LLL
  breast_cancer: breast; mastectomy; lumpectomy; sentinel node; no special type; nipple
  prostate_cancer: prostate; gleason
  pancreatic_cancer: pancreas; pancreatic; whipple
  stomach_cancer: stomach; gastric; gastrectomy
  oesophageal_cancer: esophagus; esophageal; oesophagus; oesophageal
  rectal_cancer: rectum; rectal
  colon_cancer: colon; colectomy
  kidney_cancer: kidney; nephrectomy
  bladder_cancer: bladder; TURBT; cystectomy
  ovarian_cancer: ovary; ovaries; ovarian

# Two histologies exclude each other unless one is a kind of the other. `site` is the site that it implies.
# `words` go before a word for cancer or "histology"; `names` stand alone.
histologies:
  non_small_cell: {label: non-small cell, site: lung_cancer, words: non small (cell|); nonsmall cell, names: NSCLC; mNSCLC; aNSCLC}
  small_cell: {label: small cell, words: small cell; oat cell}
  non_squamous: {label: non-squamous, is: non_small_cell, words: non squamous (cell|); nonsquamous (cell|); nsq}
  squamous: {is: non_small_cell, words: squamous (cell|); epidermoid, names: SCC}
  adenocarcinoma: {is: non_squamous, names: (ductal |acinar |)adenocarcinoma; adenoca; adeno; adeno carcinoma}
  large_cell: {label: large cell, is: non_squamous, words: large cell}
  adenosquamous: {is: non_small_cell, overlaps: [squamous, non_squamous, adenocarcinoma], words: adenosquamous; adeno squamous}
  sarcomatoid: {is: non_small_cell, overlaps: [squamous, non_squamous, adenocarcinoma], words: sarcomatoid; pleomorphic}
  neuroendocrine: {overlaps: [small_cell, non_small_cell, non_squamous, large_cell], words: (large cell |)neuroendocrine, names: carcinoid; LCNEC}
  ductal: {is: adenocarcinoma, words: (invasive|infiltrating) (ductal|duct); ductal}
  lobular: {is: adenocarcinoma, words: (invasive|infiltrating) lobular}

# Names that give both a site and a histology.
both:
  SCLC: [lung_cancer, small_cell]
  LUAD: [lung_cancer, adenocarcinoma]
  LUSC: [lung_cancer, squamous]
  PDAC: [pancreatic_cancer, adenocarcinoma]
  IDC: [breast_cancer, ductal]
  ILC: [breast_cancer, lobular]
  DCIS: [breast_cancer, ""]

# Stage groups from T and N, for a cancer that is M0. Non-small cell lung cancer follows the 8th edition of the TNM
# classification, from memory and not checked against it.
stage_groups:
  lung_cancer:
    edition: "8"
    N0: {T1: IA, T2a: IB, T2b: IIA, T3: IIB, T4: IIIA}
    N1: {T1: IIB, T2: IIB, T3: IIIA, T4: IIIA}
    N2: {T1: IIIA, T2: IIIA, T3: IIIB, T4: IIIB}
    N3: {T1: IIIB, T2: IIIB, T3: IIIC, T4: IIIC}
