# Model-written; docs/language.md describes the format.
infection:
  label: Infection
  kind: condition
  terms: [infectious disease]
  pairs: [infected]
sepsis:
  label: Sepsis
  kind: condition
  parents: [infection]
  terms: [sepsis, septic, septicemia, blood poisoning, bacteremia, urosepsis]
influenza:
  label: Influenza
  kind: condition
  parents: [infection]
  terms: [influenza, flu]
covid:
  label: COVID-19
  kind: condition
  parents: [infection]
  terms: [covid, coronavirus, sars cov]
viral_infection:
  label: Viral infection
  kind: condition
  parents: [infection]
  terms: [viral infection, virus, viral illness]
glandular_fever:
  label: Glandular fever
  kind: condition
  parents: [infection]
  terms: [glandular fever, mononucleosis, mono, ebv]
measles:
  label: Measles
  kind: condition
  parents: [infection]
  terms: [measles]
mumps:
  label: Mumps
  kind: condition
  parents: [infection]
  terms: [mumps]
rubella:
  label: Rubella
  kind: condition
  parents: [infection]
  terms: [rubella, german measles]
malaria:
  label: Malaria
  kind: condition
  parents: [infection]
  terms: [malaria]
dengue:
  label: Dengue
  kind: condition
  parents: [infection]
  terms: [dengue, dengue fever]
lyme_disease:
  label: Lyme disease
  kind: condition
  parents: [infection]
  terms: [lyme disease, lyme]
rocky_mountain_spotted_fever:
  label: Rocky mountain spotted fever
  kind: condition
  parents: [infection]
  terms: [rocky mountain spotted fever]
tetanus:
  label: Tetanus
  kind: condition
  parents: [infection]
  terms: [tetanus]
rabies:
  label: Rabies
  kind: condition
  parents: [infection]
  terms: [rabies]
mrsa:
  label: MRSA
  kind: condition
  parents: [infection]
  terms: [mrsa]
c_difficile:
  label: C. difficile infection
  kind: condition
  parents: [infection]
  terms: [c difficile, c diff, clostridium difficile, clostridioides]
hiv:
  label: HIV
  kind: condition
  parents: [infection, immunosuppressed]
  terms: [hiv, AIDS, human immunodeficiency virus]
allergy:
  label: Allergy
  kind: condition
  terms: [allergy, allergic]
  denied_by: [nkda, nka]
allergic_reaction:
  label: Allergic reaction
  kind: condition
  parents: [allergy]
  terms: [allergic reaction, hypersensitivity]
food_allergy:
  label: Food allergy
  kind: condition
  parents: [allergy]
  terms: [food allergy]
anaphylaxis:
  label: Anaphylaxis
  kind: condition
  parents: [allergic_reaction]
  terms: [anaphylaxis, anaphylactic]
diabetes:
  label: Diabetes
  kind: condition
  terms: [diabetes, diabetic, dm, diabetes mellitus]
type_1_diabetes:
  label: Type 1 diabetes
  kind: condition
  parents: [diabetes]
  terms: [(i|he|she) type (1|one),
    type 1 diabetes, type (1|i|one) (diabetes|diabetic|dm), t1dm, t1d, iddm, dm1,
    diabetes (mellitus |)type (1|i), (insulin dependent|juvenile) diabetes]
type_2_diabetes:
  label: Type 2 diabetes
  kind: condition
  parents: [diabetes]
  terms: [type 2 diabetes, type (2|ii|two) (diabetes|diabetic|dm), t2dm, t2d, niddm, dm2,
    diabetes (mellitus |)type (2|ii), non insulin dependent diabetes]
prediabetes:
  label: Prediabetes
  kind: condition
  terms: [prediabetes, pre (diabetes|diabetic), prediabetic, borderline diabetes, impaired glucose tolerance]
diabetic_ketoacidosis:
  label: Diabetic ketoacidosis
  kind: condition
  terms: [diabetic ketoacidosis, dka, ketoacidosis]
hypoglycaemia:
  label: Hypoglycaemia
  kind: condition
  terms: [hypoglycaemia, hypoglycemic, hypo, low (blood sugar|sugar|glucose|blood glucose),
    (sugar|glucose) (low|dropped|dropping|crashed)]
hyperglycaemia:
  label: Hyperglycaemia
  kind: condition
  terms: [hyperglycaemia, hyperglycemic, (high|elevated|raised) (blood sugar|sugars|glucose|blood glucose),
    (sugar|glucose) (high|running high|through roof|elevated), meter (says|reads) (hi|high)]
  near: [(sugar|glucose|meter) ~ (says hi|reads hi|reading hi|sky high|off the scale|very high|really high)]
thyroid_disease:
  label: Thyroid disease
  kind: condition
  terms: [thyroid disease, thyroid (trouble|condition|disorder)]
hypothyroidism:
  label: Hypothyroidism
  kind: condition
  parents: [thyroid_disease]
  terms: [hypothyroidism, hypothyroid, (underactive|low) thyroid, hashimoto]
hyperthyroidism:
  label: Hyperthyroidism
  kind: condition
  parents: [thyroid_disease]
  terms: [hyperthyroidism, hyperthyroid, overactive thyroid, graves disease, thyrotoxicosis]
adrenal_insufficiency:
  label: Adrenal insufficiency
  kind: condition
  terms: [adrenal insufficiency, addison, addisons, adrenal crisis]
cushings_syndrome:
  label: Cushing's syndrome
  kind: condition
  terms: [cushings syndrome, cushing]
obesity:
  label: Obesity
  kind: condition
  terms: [obesity, obese, overweight]
malnutrition:
  label: Malnutrition
  kind: condition
  terms: [malnutrition, malnourished, underweight]
vitamin_deficiency:
  label: Vitamin deficiency
  kind: condition
  terms: [vitamin deficiency, (vitamin d|b12|folate) deficiency, low (vitamin d|b12)]
hyperkalaemia:
  label: Hyperkalaemia
  kind: condition
  terms: [hyperkalaemia, high potassium]
hypokalaemia:
  label: Hypokalaemia
  kind: condition
  terms: [hypokalaemia, low potassium]
hyponatraemia:
  label: Hyponatraemia
  kind: condition
  terms: [hyponatraemia, low sodium]
hypercalcaemia:
  label: Hypercalcaemia
  kind: condition
  terms: [hypercalcaemia, high calcium]
anaemia:
  label: Anaemia
  kind: condition
  terms: [anaemia, anemic, (aplastic|pernicious|hemolytic|microcytic|macrocytic|megaloblastic) anemia,
    low (hemoglobin|blood count)]
iron_deficiency:
  label: Iron deficiency
  kind: condition
  terms: [iron deficiency, low (iron|ferritin)]
sickle_cell_disease:
  label: Sickle cell disease
  kind: condition
  terms: [sickle cell disease, sickle cell, sickle crisis]
thalassaemia:
  label: Thalassaemia
  kind: condition
  terms: [thalassaemia]
bleeding_disorder:
  label: Bleeding disorder
  kind: condition
  terms: [bleeding disorder, hemophilia, von willebrand, coagulopathy, clotting disorder, bleeding diathesis]
thrombocytopenia:
  label: Thrombocytopenia
  kind: condition
  terms: [thrombocytopenia, low platelets, itp]
neutropenia:
  label: Neutropenia
  kind: condition
  parents: [immunosuppressed]
  terms: [neutropenia, neutropenic,
    low (white count|white cells|neutrophils|white blood cells|white cell count)]
leukocytosis:
  label: Leukocytosis
  kind: condition
  terms: [leukocytosis, (high|raised|elevated) (white count|white cell count|wbc)]
autoimmune_disease:
  label: Autoimmune disease
  kind: condition
  terms: [autoimmune disease, autoimmune]
lupus:
  label: Lupus
  kind: condition
  parents: [autoimmune_disease]
  terms: [lupus, sle]
vasculitis:
  label: Vasculitis
  kind: condition
  parents: [autoimmune_disease]
  terms: [vasculitis]
sjogrens_syndrome:
  label: Sjögren's syndrome
  kind: condition
  parents: [autoimmune_disease]
  terms: [sjogrens syndrome, sjogren]
scleroderma:
  label: Scleroderma
  kind: condition
  parents: [autoimmune_disease]
  terms: [scleroderma, systemic sclerosis]
chronic_fatigue_syndrome:
  label: Chronic fatigue syndrome
  kind: condition
  terms: [chronic fatigue syndrome, cfs, long covid]
down_syndrome:
  label: Down syndrome
  kind: condition
  terms: [down syndrome, downs syndrome, trisomy 21]
marfan_syndrome:
  label: Marfan syndrome
  kind: condition
  terms: [marfan syndrome, marfan]
cancer:
  label: Cancer
  kind: condition
  pairs: [cancer]
metastatic_cancer:
  label: Metastatic cancer
  kind: condition
  parents: [cancer]
  terms: [metastatic cancer, metastatic, metastasis, metastases, mets, stage (4|iv) cancer]
breast_cancer:
  label: Breast cancer
  kind: condition
  parents: [cancer]
  terms: [breast cancer, dcis]
  pairs: [breast + cancer]
lung_cancer:
  label: Lung cancer
  kind: condition
  parents: [cancer]
  terms: [lung cancer, nsclc, sclc, mesothelioma]
  pairs: [lung + cancer]
bowel_cancer:
  label: Bowel cancer
  kind: condition
  parents: [cancer]
  terms: [bowel cancer]
  pairs: [bowel + cancer, anus + cancer]
prostate_cancer:
  label: Prostate cancer
  kind: condition
  parents: [cancer]
  terms: [prostate cancer]
  pairs: [prostate + cancer]
skin_cancer:
  label: Skin cancer
  kind: condition
  parents: [cancer]
  terms: [skin cancer, (basal|squamous) cell carcinoma, bcc]
melanoma:
  label: Melanoma
  kind: condition
  parents: [skin_cancer]
  terms: [melanoma]
ovarian_cancer:
  label: Ovarian cancer
  kind: condition
  parents: [cancer]
  terms: [ovarian cancer, ovarian carcinoma]
cervical_cancer:
  label: Cervical cancer
  kind: condition
  parents: [cancer]
  terms: [cervical cancer, cancer of cervix]
womb_cancer:
  label: Womb cancer
  kind: condition
  parents: [cancer]
  terms: [womb cancer, (uterine|endometrial) (cancer|carcinoma)]
pancreatic_cancer:
  label: Pancreatic cancer
  kind: condition
  parents: [cancer]
  terms: [pancreatic cancer, pancreatic (adenocarcinoma|carcinoma)]
stomach_cancer:
  label: Stomach cancer
  kind: condition
  parents: [cancer]
  terms: [stomach cancer, gastric (cancer|adenocarcinoma|carcinoma)]
oesophageal_cancer:
  label: Oesophageal cancer
  kind: condition
  parents: [cancer]
  terms: [oesophageal cancer]
liver_cancer:
  label: Liver cancer
  kind: condition
  parents: [cancer]
  terms: [liver cancer, hepatocellular carcinoma, hcc]
kidney_cancer:
  label: Kidney cancer
  kind: condition
  parents: [cancer]
  terms: [kidney cancer, renal (cell carcinoma|cancer)]
bladder_cancer:
  label: Bladder cancer
  kind: condition
  parents: [cancer]
  terms: [bladder cancer, urothelial carcinoma]
thyroid_cancer:
  label: Thyroid cancer
  kind: condition
  parents: [cancer]
  terms: [thyroid cancer]
testicular_cancer:
  label: Testicular cancer
  kind: condition
  parents: [cancer]
  terms: [testicular cancer]
brain_tumour:
  label: Brain tumour
  kind: condition
  parents: [cancer]
  terms: [brain tumour, glioma, glioblastoma, brain cancer]
leukaemia:
  label: Leukaemia
  kind: condition
  parents: [cancer, immunosuppressed]
  terms: [leukaemia, aml, cll, cml]
lymphoma:
  label: Lymphoma
  kind: condition
  parents: [cancer, immunosuppressed]
  terms: [lymphoma, hodgkin]
myeloma:
  label: Myeloma
  kind: condition
  parents: [cancer, immunosuppressed]
  terms: [myeloma]
