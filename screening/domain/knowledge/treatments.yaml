# Treatments that protocols name, beyond the shared lexicon's medicines. The format is that of
# conditions.yaml; `also` adds broader concepts to the lexicon's. Model-written, not yet reviewed.
# Each is a medicine, unless it or a broader concept is a procedure here (`kind`) or in the lexicon.
# `prednisone` is the number of mg of prednisone that one mg equals (the usual equivalence table).

cancer_treatment: {label: Anticancer treatment, course: event, terms: (anticancer|anti cancer|antitumor|anti tumor|cancer|antineoplastic|anti neoplastic|cancer directed|oncological) (treatment|therapy)}
anticancer_therapy: {is: [cancer_treatment], terms: systemic (anticancer|anti cancer|antitumor|anti tumor|cancer|antineoplastic|anti neoplastic|) (treatment|therapy|agent|regimen|drug); (anticancer|anti cancer|antitumor|anti tumor|antineoplastic) (drug|agent|medication|systemic therapy); SACT}
cytotoxic_chemotherapy: {terms: (systemic|cytotoxic|systemic cytotoxic) chemotherapy; chemotherapy regimen; cytotoxic (agent|drug); chemotherapeutic agent}
platinum: {terms: platinum (based|containing|doublet|based doublet|) (chemotherapy|regimen|therapy|doublet|agent|treatment|chemotherapy regimen|)}
nitrosourea: {is: [cytotoxic_chemotherapy]}
lomustine: {also: [nitrosourea]}
carmustine: {is: [nitrosourea]}
mitomycin: {terms: mitomycin c}
carboplatin: {terms: carbo}
pembrolizumab: {also: [monoclonal_antibody], terms: pembro}
nivolumab: {also: [monoclonal_antibody], terms: nivo}
atezolizumab: {also: [monoclonal_antibody], terms: atezo}
durvalumab: {also: [monoclonal_antibody], terms: durva}
ipilimumab: {also: [monoclonal_antibody]}
bevacizumab: {also: [monoclonal_antibody], terms: bev}
cetuximab: {also: [monoclonal_antibody]}
trastuzumab: {also: [monoclonal_antibody]}
chemoradiotherapy: {is: [cytotoxic_chemotherapy, radiotherapy], terms: (concurrent |)(chemoradiation|chemoradiotherapy|chemo radiation|chemo radiotherapy) (therapy|); CRT; cCRT; chemoRT; chemo RT; combined chemotherapy and radiation therapy}
chemoimmunotherapy: {is: [cytotoxic_chemotherapy, cancer_immunotherapy], terms: chemo immunotherapy}
cancer_immunotherapy: {terms: immune therapy; immuno oncology (therapy|agent); IO}
checkpoint_inhibitor: {terms: (immune |)(checkpoint|check point) (inhibitor|blockade|inhibition) (therapy|treatment|); ICI; CPI}
pd1_or_pdl1_inhibitor: {label: PD-1 or PD-L1 inhibitor, is: [checkpoint_inhibitor]}
pd1_inhibitor: {is: [pd1_or_pdl1_inhibitor]}
pdl1_inhibitor: {is: [pd1_or_pdl1_inhibitor]}
pdl2_inhibitor: {label: PD-L2 inhibitor, is: [checkpoint_inhibitor]}
ctla4_inhibitor: {terms: ctla 4 inhibitor}
egfr_tki: {terms: egfr tki}
third_generation_egfr_tki: {label: Third-generation EGFR TKI, is: [egfr_tki], terms: (third|3rd) generation (egfr |)(tki|inhibitor)}
osimertinib: {also: [third_generation_egfr_tki], terms: osi}
lazertinib: {also: [third_generation_egfr_tki]}
tyrosine_kinase_inhibitor: {terms: TKI}
nintedanib: {is: []}  # far more often for lung fibrosis than for cancer
doxorubicin: {terms: PLD}
piperacillin: {terms: piptaz; pip tazo}
alk_inhibitor: {terms: alk tki}
ros1_inhibitor: {terms: ros1 tki}
met_inhibitor: {terms: met (tki|inhibitor)}
ret_inhibitor: {terms: ret (tki|inhibitor)}
kras_inhibitor: {terms: kras (g12c |p g12c |)inhibitor}
her2_therapy: {terms: her2 inhibitor}
vegf_inhibitor: {terms: (vegf|vascular endothelial growth factor) inhibitor; (antiangiogenic|anti angiogenic) (therapy|agent|drug)}
vegfr_tki: {label: VEGFR tyrosine kinase inhibitor, is: [vegf_inhibitor, tyrosine_kinase_inhibitor], terms: vegf tki}
regorafenib: {also: [vegfr_tki]}
fruquintinib: {also: [vegfr_tki]}
sunitinib: {also: [vegfr_tki]}
sorafenib: {also: [vegfr_tki]}
pazopanib: {also: [vegfr_tki]}
axitinib: {also: [vegfr_tki]}
lenvatinib: {also: [vegfr_tki]}
cabozantinib: {also: [vegfr_tki]}
car_t_cell_therapy: {terms: car t cell (therapy|infusion|); axi cel; liso cel; tisa cel}
targeted_therapy: {terms: targeted (small molecule |)(therapy|agent|treatment|drug)}
endocrine_therapy: {terms: (hormonal|hormone|endocrine) (therapy|treatment)}
biologic_therapy: {terms: (biologic|biological) (therapy|agent|treatment|drug); biologic, course: passing}
tnf_inhibitor: {also: [biologic_therapy], terms: tnf inhibitor}
rituximab: {also: [biologic_therapy, monoclonal_antibody]}
cell_therapy: {is: [cancer_immunotherapy], terms: (car t|car t cell|cellular|adoptive cell|chimeric antigen receptor t cell) therapy}
investigational_drug: {course: passing, terms: (investigational|experimental|unapproved|non approved) (anticancer |anti cancer |study |)(agent|drug|product|therapy|treatment|medicinal product|medication|compound); research drug}
investigational_device: {course: passing}
topoisomerase_1_inhibitor: {is: [anticancer_therapy], terms: (topoisomerase|topo) (i|1) inhibitor}
irinotecan: {also: [topoisomerase_1_inhibitor]}
topotecan: {also: [topoisomerase_1_inhibitor]}
other_trial: {label: Taking part in another trial, course: passing, terms: (another|other|any other|a) (interventional |therapeutic |investigational |)(clinical trial|clinical study|drug trial|drug clinical trial|drug clinical study); (another|any other) (interventional |therapeutic |investigational |)(trial|study)}

corticosteroid: {label: Systemic corticosteroid, terms: (systemic |oral |)(corticosteroid|steroid|glucocorticoid) (therapy|treatment|medication|use|)}
inhaled_steroid: {terms: (inhaled|intranasal|nasal) (corticosteroid|steroid|glucocorticoid); ICS}
topical_steroid: {terms: topical (corticosteroid|steroid|glucocorticoid); steroid cream}
prednisone: {prednisone: 1}
prednisolone: {prednisone: 1, terms: pred}
methylprednisolone: {prednisone: 1.25, terms: methylpred}
dexamethasone: {prednisone: 6.67, terms: dex}
hydrocortisone: {prednisone: 0.25}
immunosuppressant: {terms: (systemic |)(immunosuppressive|immunosuppressant) (therapy|medication|agent|drug|treatment); immunosuppression; immune suppressive (drug|therapy|agent|medication); (medication|drug) that suppress the immune system}
calcineurin_inhibitor: {is: [immunosuppressant]}
tacrolimus: {also: [calcineurin_inhibitor]}
ciclosporin: {also: [calcineurin_inhibitor]}
anticoagulant: {terms: (therapeutic |oral |systemic |full dose |)(anticoagulation|anticoagulant) (therapy|treatment|medication|)}
antiplatelet: {terms: platelet inhibitor; (antiplatelet|anti platelet) (agent|therapy|drug)}
vitamin_k_antagonist: {is: [anticoagulant]}
warfarin: {also: [vitamin_k_antagonist]}
antibiotic: {terms: (systemic |)antibiotic (therapy|treatment|); abx}
# Strong inhibitors and inducers of CYP3A, as the US FDA's tables of drug interactions class them.
cyp3a_inhibitor: {label: Moderate or strong CYP3A inhibitor, course: passing}
cyp3a_inducer: {label: Moderate or strong CYP3A inducer, course: passing}
strong_cyp3a_inhibitor: {label: Strong CYP3A inhibitor, is: [cyp3a_inhibitor]}
strong_cyp3a_inducer: {label: Strong CYP3A inducer, is: [cyp3a_inducer]}
clarithromycin: {also: [strong_cyp3a_inhibitor]}
itraconazole: {also: [strong_cyp3a_inhibitor]}
ketoconazole: {also: [strong_cyp3a_inhibitor]}
posaconazole: {also: [strong_cyp3a_inhibitor]}
voriconazole: {also: [strong_cyp3a_inhibitor]}
ritonavir: {also: [strong_cyp3a_inhibitor]}
rifampicin: {also: [strong_cyp3a_inducer], terms: rifampin}
carbamazepine: {also: [strong_cyp3a_inducer]}
phenytoin: {also: [strong_cyp3a_inducer]}
enzalutamide: {also: [strong_cyp3a_inducer, androgen_pathway_inhibitor]}
st_johns_wort: {also: [strong_cyp3a_inducer], terms: st john wort}
growth_factor: {course: event, terms: (hematopoietic |)growth factor (support|); g csf (support|); granulocyte colony stimulating factor (support|); filgrastim; pegfilgrastim}

vaccine: {course: event, terms: vaccination; immunization; (flu|influenza|covid|covid 19|hepatitis b|pneumococcal) (vaccine|vaccination|shot|booster)}
open_biopsy: {is: [surgery]}
pelvic_radiotherapy: {is: [radiotherapy], terms: pelvic (external beam |)(radiation|radiotherapy|radiation therapy)}
immunostimulant: {course: event, terms: (immunostimulatory|immunomodulatory|immunomodulating) (agent|drug|therapy)}
herbal_medicine: {course: passing, terms: (traditional |)(chinese |)herbal (medicine|supplement|remedy|medication|preparation); traditional chinese medicine}
hospice_care: {course: passing, terms: hospice}
live_vaccine: {is: [vaccine], terms: (live|live attenuated|attenuated live|attenuated|live virus|live viral|live attenuated influenza|live zoster) (vaccine|vaccination); priorix; zostavax; flumist; varivax; (MMR|yellow fever|varicella|BCG|oral typhoid|measles) (vaccine|vaccination|booster); zostavax; flumist}

radiotherapy: {kind: procedure, is: [cancer_treatment], course: event, terms: radiation (therapy|treatment|); irradiation; IMRT; VMAT; EBRT; RT; PMRT; XRT; radio therapy; external beam (radiation|radiotherapy)}
thoracic_radiotherapy: {is: [radiotherapy], terms: (thoracic|chest|lung|mediastinal) (radiation|radiation therapy|radiotherapy|irradiation|RT); (radiotherapy|radiation|radiation therapy|SBRT) to the (left |right |)(chest|thorax|lung|mediastinum)}
brain_radiotherapy: {is: [radiotherapy], terms: (brain|cranial|CNS) (radiation|radiation therapy|radiotherapy|irradiation); (radiotherapy|radiation) to the brain}
whole_brain_radiotherapy: {is: [brain_radiotherapy], terms: whole brain (radiation|radiation therapy|irradiation|RT); WBRT}
radiosurgery: {is: [radiotherapy], terms: stereotactic radiosurgery; SRS; gamma knife}
stereotactic_radiotherapy: {is: [radiotherapy], terms: SBRT; SABR; stereotactic (body|ablative) (radiotherapy|radiation therapy)}

surgery: {course: event, terms: surgical (procedure|intervention|operation); operation}
major_surgery: {is: [surgery], terms: major (surgical procedure|operation|surgical operation|surgical intervention|abdominal surgery|thoracic surgery)}
minor_surgery: {is: [surgery], terms: minor (surgical procedure|procedure); port (placement|insertion)}
lung_resection: {is: [major_surgery], terms: pulmonary resection}
lobectomy: {is: [lung_resection]}
pneumonectomy: {is: [lung_resection]}
thoracotomy: {is: [major_surgery]}
craniotomy: {is: [major_surgery]}
laparotomy: {is: [major_surgery]}
colectomy: {is: [major_surgery], terms: hemicolectomy}
gastrectomy: {is: [major_surgery]}
hysterectomy: {is: [major_surgery], excludes: [pregnant, childbearing_potential], terms: TAH; TLH}
bilateral_oophorectomy: {is: [major_surgery], excludes: [childbearing_potential], terms: bilateral (surgical|salpingo) oophorectomy; BSO; RRSO}
nephrectomy: {is: [major_surgery]}
mastectomy: {is: [major_surgery]}
joint_replacement: {is: [major_surgery]}
hip_replacement: {terms: hip (arthroplasty|prosthesis); THR}
knee_replacement: {terms: knee arthroplasty}
appendicectomy: {terms: appendectomy}
bariatric_surgery: {is: [major_surgery], terms: gastric bypass; sleeve gastrectomy; weight loss surgery}
coronary_bypass: {is: [major_surgery, coronary_revascularisation], terms: CABG; coronary artery bypass (graft|grafting|surgery|graft surgery|)}
coronary_revascularisation: {kind: procedure, course: event}
coronary_stent: {label: Coronary angioplasty or stent, is: [coronary_revascularisation], course: event, terms: PCI; percutaneous coronary intervention; coronary (angioplasty|stenting); drug eluting stent}
valve_replacement: {is: [major_surgery], terms: (prosthetic|artificial) (heart |)valve}
mechanical_valve: {label: Mechanical heart valve, is: [valve_replacement], terms: mechanical (aortic|mitral) valve; mechanical (AVR|MVR)}
pacemaker: {course: lasting, terms: (cardiac|permanent) pacemaker; PPM}
defibrillator: {kind: procedure, label: Implanted defibrillator, course: lasting, terms: implantable (cardioverter |)defibrillator}
transplant: {kind: procedure, course: event, terms: transplantation; (allogeneic|allogenic) (tissue |)(transplant|transplantation)}
organ_transplant: {is: [transplant], terms: (allogeneic |allogenic |)(solid |)organ (transplant|transplantation|allograft)}
kidney_transplant: {is: [organ_transplant], terms: (kidney|renal) (transplant|transplantation)}
liver_transplant: {is: [organ_transplant], terms: liver transplantation}
heart_transplant: {is: [organ_transplant], terms: (heart|cardiac) (transplant|transplantation)}
lung_transplant: {is: [organ_transplant], terms: lung transplantation}
stem_cell_transplant: {is: [transplant], terms: (hematopoietic |)(stem cell|bone marrow) (transplant|transplantation); HSCT}
allogeneic_stem_cell_transplant: {is: [stem_cell_transplant], terms: (allogeneic|allogenic|allo) (hematopoietic |)(stem cell|bone marrow) (transplant|transplantation); (allo|allogeneic) (HSCT|SCT)}
autologous_stem_cell_transplant: {is: [stem_cell_transplant], terms: autologous (hematopoietic |)(stem cell|bone marrow) (transplant|transplantation); ASCT; autologous (transplant|HSCT|SCT)}
blood_transfusion: {course: event, terms: transfusion (support|); (red blood cell|red cell|RBC|platelet|blood product|packed red blood cell) transfusion; transfused}
dialysis: {kind: procedure, course: passing, terms: hemodialysis; peritoneal dialysis; renal replacement therapy}
prostatectomy: {is: [major_surgery], terms: RALP; RARP}
cystectomy: {is: [major_surgery]}
pancreatectomy: {is: [major_surgery], terms: whipple; pancreaticoduodenectomy; pancreatoduodenectomy}
hepatectomy: {is: [major_surgery], terms: (liver|hepatic) resection}
oesophagectomy: {is: [major_surgery], terms: esophagectomy}
bowel_resection: {is: [major_surgery], terms: (anterior|abdominoperineal|small bowel|sigmoid) resection; sigmoidectomy}
debulking_surgery: {is: [major_surgery], terms: (interval |primary |)debulking; cytoreductive surgery}
thyroidectomy: {is: [major_surgery]}
cholecystectomy: {is: [major_surgery]}
lumpectomy: {is: [surgery], terms: breast conserving surgery}
orchidectomy: {is: [surgery], terms: orchiectomy}
tubal_sterilisation: {is: [surgery], excludes: [childbearing_potential], terms: (bilateral |)tubal (ligation|occlusion); (laparoscopic|surgical|female) (sterilization|sterilisation); bilateral salpingectomy}
brachytherapy: {is: [radiotherapy]}

# Things to which people are allergic, beyond medicines.
contrast: {label: Contrast medium, terms: (iodinated|IV|intravenous|gadolinium) contrast (media|agent|dye|); contrast (media|agent|dye)}
study_drug: {label: "The study drug, its ingredients or its like"}
monoclonal_antibody: {course: event, terms: mab; (anticancer|anti cancer) monoclonal antibody; (therapeutic|humanized|chimeric) (monoclonal |)antibody}
antibody_drug_conjugate: {terms: ADC; antibody conjugated drug}
fluid_drainage: {kind: procedure, course: event, terms: thoracentesis; paracentesis; pleurodesis; (ascitic|pleural) (drain|tap|catheter); pleurx}

# Regimens, by the drugs in them, and other short names.
folfox: {label: FOLFOX, is: [oxaliplatin, fluorouracil], terms: mfolfox (6|)}
folfiri: {label: FOLFIRI, is: [irinotecan, fluorouracil]}
folfirinox: {label: FOLFIRINOX, is: [oxaliplatin, irinotecan, fluorouracil], terms: mfolfirinox; folfoxiri}
capox: {label: CAPOX, is: [oxaliplatin, capecitabine], terms: xelox}
gemox: {label: GemOx, is: [oxaliplatin, gemcitabine]}
chop: {label: CHOP, is: [cyclophosphamide, doxorubicin, vincristine], terms: CHOP}
flot: {label: FLOT, is: [oxaliplatin, docetaxel, fluorouracil], terms: FLOT}
r_chop: {label: R-CHOP, is: [chop, rituximab], terms: rchop}
ac_t: {label: AC-T, is: [doxorubicin, cyclophosphamide, taxane], terms: ddac t}
trifluridine_tipiracil: {label: Trifluridine with tipiracil, is: [cytotoxic_chemotherapy], terms: trifluridine (tipiracil|); tipiracil; lonsurf; tas 102}
radionuclide_therapy: {is: [anticancer_therapy], terms: (radioligand|radiopharmaceutical|radionuclide) (therapy|)}
radium_223: {label: Radium-223, is: [radionuclide_therapy], terms: xofigo}
lutetium_psma: {label: Lutetium PSMA, is: [radionuclide_therapy], terms: pluvicto; (177 lu|lu 177|lu) psma (therapy|)}

# Newer drugs, and the classes by which protocols name them.
trastuzumab_deruxtecan: {also: [topoisomerase_1_inhibitor], terms: t dxd}
trastuzumab_emtansine: {terms: t dm1}
sacituzumab_govitecan: {also: [topoisomerase_1_inhibitor], terms: sacituzumab}
datopotamab_deruxtecan: {also: [topoisomerase_1_inhibitor], terms: dato dxd; datopotamab}
enfortumab_vedotin: {terms: enfortumab}
polatuzumab_vedotin: {is: [antibody_drug_conjugate], terms: polatuzumab}
inotuzumab_ozogamicin: {is: [antibody_drug_conjugate], terms: inotuzumab}
mirvetuximab_soravtansine: {is: [antibody_drug_conjugate], terms: mirvetuximab}
tisotumab_vedotin: {is: [antibody_drug_conjugate], terms: tisotumab}
loncastuximab_tesirine: {is: [antibody_drug_conjugate], terms: loncastuximab}
bispecific_antibody: {is: [cancer_immunotherapy, monoclonal_antibody], terms: (bispecific |)t cell engager; bispecific}
blinatumomab: {also: [bispecific_antibody], terms: blina}
tarlatamab: {also: [bispecific_antibody]}
glofitamab: {is: [bispecific_antibody]}
epcoritamab: {is: [bispecific_antibody]}
mosunetuzumab: {is: [bispecific_antibody]}
teclistamab: {is: [bispecific_antibody]}
btk_inhibitor: {label: BTK inhibitor, is: [tyrosine_kinase_inhibitor], terms: btki; bruton tyrosine kinase (btk |)inhibitor}
ibrutinib: {also: [btk_inhibitor]}
acalabrutinib: {also: [btk_inhibitor]}
zanubrutinib: {also: [btk_inhibitor]}
pirtobrutinib: {is: [btk_inhibitor]}
bcl2_inhibitor: {label: BCL-2 inhibitor, is: [targeted_therapy], terms: bcl2 inhibitor}
venetoclax: {also: [bcl2_inhibitor]}
pi3k_inhibitor: {label: PI3K inhibitor, is: [targeted_therapy]}
alpelisib: {also: [pi3k_inhibitor]}
inavolisib: {is: [pi3k_inhibitor]}
idelalisib: {is: [pi3k_inhibitor]}
duvelisib: {is: [pi3k_inhibitor]}
capivasertib: {is: [targeted_therapy]}
belzutifan: {is: [targeted_therapy]}
mtor_inhibitor: {label: mTOR inhibitor, is: [targeted_therapy]}
everolimus: {also: [mtor_inhibitor]}
temsirolimus: {is: [mtor_inhibitor]}
ponatinib: {is: [tyrosine_kinase_inhibitor]}
bosutinib: {is: [tyrosine_kinase_inhibitor]}
ruxolitinib: {is: [tyrosine_kinase_inhibitor]}
tivozanib: {is: [vegfr_tki]}
anlotinib: {is: [vegfr_tki]}
divarasib: {is: [kras_inhibitor]}
elacestrant: {is: [endocrine_therapy]}
androgen_pathway_inhibitor: {label: Androgen receptor pathway inhibitor, is: [endocrine_therapy], terms: ARPI; ARSI; NHA; (AR|androgen receptor) (pathway|signaling|targeted) (inhibitor|therapy|agent); (novel|second generation|next generation) (hormonal agent|hormonal therapy|antiandrogen|anti androgen)}
abiraterone: {also: [androgen_pathway_inhibitor], terms: abiraterone acetate}
apalutamide: {also: [androgen_pathway_inhibitor, strong_cyp3a_inducer]}
darolutamide: {also: [androgen_pathway_inhibitor]}
relugolix: {is: [androgen_deprivation]}
triptorelin: {is: [androgen_deprivation]}
sipuleucel_t: {label: Sipuleucel-T, is: [cancer_immunotherapy]}

# Moderate inhibitors and inducers of CYP3A, and drugs that are known to lengthen the QT interval. From memory of the
# usual tables, and not checked against them.
qt_prolonging_drug: {label: A drug that lengthens the QT interval, course: passing, terms: (qt|qtc) prolonging (drug|medication|agent); (drug|medication|agent) (that|known to|that are known to|that may|which) prolong (the |)(qt|qtc) (interval|); (drug|medication) with qt prolonging potential}
diltiazem: {also: [cyp3a_inhibitor]}
verapamil: {also: [cyp3a_inhibitor]}
aprepitant: {also: [cyp3a_inhibitor]}
isavuconazole: {is: [antifungal, cyp3a_inhibitor]}
grapefruit: {is: [cyp3a_inhibitor], terms: grapefruit juice}
fluconazole: {also: [cyp3a_inhibitor, qt_prolonging_drug]}
erythromycin: {also: [cyp3a_inhibitor, qt_prolonging_drug]}
dronedarone: {also: [cyp3a_inhibitor, qt_prolonging_drug]}
cobicistat: {is: [strong_cyp3a_inhibitor]}
efavirenz: {also: [cyp3a_inducer]}
phenobarbital: {also: [cyp3a_inducer]}
primidone: {is: [anticonvulsant, cyp3a_inducer]}
rifabutin: {is: [antibiotic, cyp3a_inducer]}
modafinil: {is: [cyp3a_inducer]}
mitotane: {is: [anticancer_therapy, strong_cyp3a_inducer]}
amiodarone: {also: [qt_prolonging_drug]}
sotalol: {also: [qt_prolonging_drug]}
flecainide: {also: [qt_prolonging_drug]}
dofetilide: {is: [antiarrhythmic, qt_prolonging_drug]}
methadone: {also: [qt_prolonging_drug]}
citalopram: {also: [qt_prolonging_drug]}
escitalopram: {also: [qt_prolonging_drug]}
haloperidol: {also: [qt_prolonging_drug]}
ondansetron: {also: [qt_prolonging_drug]}
azithromycin: {also: [qt_prolonging_drug]}
ciprofloxacin: {also: [qt_prolonging_drug]}
levofloxacin: {also: [qt_prolonging_drug]}
chlorpromazine: {also: [qt_prolonging_drug]}
donepezil: {also: [qt_prolonging_drug]}
domperidone: {also: [qt_prolonging_drug]}
moxifloxacin: {also: [qt_prolonging_drug]}
acid_reducer: {label: A drug that lowers stomach acid, course: passing, terms: (gastric |)acid (reducing|suppressing|lowering) (agent|drug|medication|therapy)}
proton_pump_inhibitor: {also: [acid_reducer]}
antacid: {also: [acid_reducer], terms: h2 (receptor |)(antagonist|blocker)}
disease_modifying_drug: {course: passing, terms: disease modifying (antirheumatic |anti rheumatic |)(agent|drug); DMARD}
hydroxychloroquine: {also: [disease_modifying_drug]}
sulfasalazine: {also: [disease_modifying_drug]}
rosiglitazone: {is: [thiazolidinedione]}
pioglitazone: {also: [thiazolidinedione]}
thiazolidinedione: {is: [diabetes_medicine]}
toremifene: {is: [endocrine_therapy]}
megestrol: {is: [endocrine_therapy]}
flutamide: {is: [androgen_deprivation]}
nilutamide: {is: [androgen_deprivation]}
androgen_deprivation: {terms: (GnRH|LHRH|gonadotropin releasing hormone) (agonist|antagonist|analog|analogue) (therapy|); androgen deprivation therapy; medical castration}
cdk46_inhibitor: {terms: cdk 4 6 (inhibitor|i) (therapy|)}
strontium_89: {label: Strontium-89, is: [radionuclide_therapy]}
samarium_153: {label: Samarium-153, is: [radionuclide_therapy]}
trabectedin: {is: [cytotoxic_chemotherapy]}
chlorambucil: {is: [alkylating_agent]}
busulfan: {is: [alkylating_agent]}
pralatrexate: {is: [cytotoxic_chemotherapy]}
decitabine: {is: [cytotoxic_chemotherapy]}
ixazomib: {is: [targeted_therapy]}
thalidomide: {is: [targeted_therapy]}
isatuximab: {is: [targeted_therapy, monoclonal_antibody]}
zolbetuximab: {is: [targeted_therapy, monoclonal_antibody]}
pemigatinib: {is: [tyrosine_kinase_inhibitor]}
futibatinib: {is: [tyrosine_kinase_inhibitor]}
midostaurin: {is: [tyrosine_kinase_inhibitor]}
gilteritinib: {is: [tyrosine_kinase_inhibitor]}
ivosidenib: {is: [targeted_therapy]}
aumolertinib: {is: [third_generation_egfr_tki], terms: almonertinib}
furmonertinib: {is: [third_generation_egfr_tki]}
retifanlimab: {is: [pd1_inhibitor]}
talimogene: {is: [cancer_immunotherapy], terms: t vec}
interferon: {is: [immunostimulant], terms: interferon alfa}
donor_lymphocyte_infusion: {kind: procedure, course: event, terms: DLI}
prostate_radiotherapy: {is: [pelvic_radiotherapy], terms: (radiation|radiotherapy|radiation therapy|RT) to (the |)(prostate|prostate bed|prostate gland|fossa|pelvis)}
