# Names for codes that senders often leave without one. Model-written from LOINC, SNOMED CT and HGNC.
names:
  21908-9: Clinical stage
  21902-2: Pathological stage
  21914-7: Stage
  21905-5: Clinical T category
  21906-3: Clinical N category
  21907-1: Clinical M category
  21899-0: Pathological T category
  21900-6: Pathological N category
  21901-4: Pathological M category
  89247-1: ECOG performance status
  89262-0: ECOG performance status
  89243-0: Karnofsky performance status
  "254637007": Non-small cell lung cancer
  "254632001": Small cell lung cancer
  "35917007": Adenocarcinoma
  "1187425009": Carcinoma
  "28899001": Squamous cell carcinoma
  "2667000": Absent
  "260385009": Negative
  "260415000": Not detected
  "131194007": Non-reactive
  "373067005": "No"
  "52101004": Present
  "10828004": Positive
  "260373001": Detected
  "11214006": Reactive
  "373066001": "Yes"
  "82334004": Indeterminate
  "42425007": Equivocal
  LA32-8: "No"
  LA33-6: "Yes"
  LA6576-8: Positive
  LA6577-6: Negative
  LA9633-4: Present
  LA9634-2: Absent
  C146985: AJCC 8th edition
  HGNC:427: ALK
  HGNC:1097: BRAF
  HGNC:1100: BRCA1
  HGNC:1101: BRCA2
  HGNC:3236: EGFR
  HGNC:3430: ERBB2
  HGNC:3467: ESR1
  HGNC:6407: KRAS
  HGNC:7029: MET
  HGNC:7989: NRAS
  HGNC:8975: PIK3CA
  HGNC:9967: RET
  HGNC:10261: ROS1
  HGNC:11998: TP53

# SNOMED CT's codes for what FHIR's statuses say.
states: {"410594000": refuted, "410516002": refuted, "413322009": resolved, "73425007": inactive,
         "277022003": remission, "415684004": provisional, "410590009": provisional}

# Codes that say that there is no allergy.
no_allergy: ["716186003", "409137002", "429625007", "428607008"]

# The parts of a variant observation, by LOINC code.
variant: {gene: [48018-6], change: [48005-3, 48004-6, 81290-9], type: [48019-4], region: [47999-8]}

# Other ways in which laboratories write a unit.
units: {giga.l-1: 10^9/L, tera.l-1: 10^12/L, g.l-1: g/L, g.dl-1: g/dL, mmol.l-1: mmol/L, umol.l-1: umol/L}

# In each table below, a meaning is followed by the ways of writing it. Case and punctuation do not count.

systems:
  http://loinc.org: [LN, LOINC, 2.16.840.1.113883.6.1]
  http://snomed.info/sct: [SCT, SNM, SNOMED-CT, 2.16.840.1.113883.6.96]
  http://hl7.org/fhir/sid/icd-10: [I10, 2.16.840.1.113883.6.3]
  http://hl7.org/fhir/sid/icd-10-cm: [I10C, ICD10CM, 2.16.840.1.113883.6.90]
  http://www.nlm.nih.gov/research/umls/rxnorm: [RXNORM, 2.16.840.1.113883.6.88]
  http://hl7.org/fhir/sid/cvx: [CVX, 2.16.840.1.113883.12.292]

# A laboratory's flags, as the codes of HL7 table 0078, gravest first.
flags:
  HH: [HH, HU, H*, "*H", H!, "!H", CH, HC, PH, critical high, high critical, critically high, crit high, panic high,
       high panic, alert high, very high, "↑↑"]
  LL: [LL, LU, L*, "*L", L!, "!L", CL, LC, PL, critical low, low critical, critically low, crit low, panic low,
       low panic, alert low, very low, "↓↓"]
  AA: [AA, critical, crit, panic, critical abnormal, critical value, alert, "**", "***", "!!"]
  H: [H, hi, high, raised, elevated, above range, above high normal, "↑"]
  L: [L, lo, low, below range, below low normal, "↓"]
  A: [A, abn, abnormal, "*", "!"]
  "N": ["N", normal]

# What an answer in words says of the thing that was asked about.
answers:
  absent: ["false", "no", none, nil, absent, negative, neg, not detected, none detected, undetected, non-reactive,
           not present, not found, not seen, not identified, none seen, denied, denies, ruled out, -ve]
  uncertain: [indeterminate, equivocal, inconclusive, borderline, invalid, unknown, not known, pending, not done,
              not tested, not performed, not assessed, not applicable, n/a, insufficient, insufficient sample, qns,
              asked but unknown, suspected, possible, to follow]
  present: ["true", "yes", present, positive, pos, detected, reactive, +ve]

# A result in these words needs no clinician's eye.
normal_words:
  normal: [normal, no growth, no significant growth, no bacterial growth, sterile, no pathogens isolated, NAD,
           no abnormality detected, within normal limits, immune, clear, yellow, straw]

# Words which show that a name with a disease in it is a laboratory test's.
named_tests:
  antibody: [IgG, IgM, IgA, IgE, Ab, Abs, antibody, antibodies, serology, titre, titer, immunity]
  method: [Ag, antigen, PCR, NAAT, NAA, RNA, DNA, test, screen, swab, culture, toxin, assay, EIA, ELISA, IGRA]
  answer: [positive, pos, +ve, negative, neg, -ve, detected, not detected, none detected, undetected, reactive,
           non-reactive, weakly reactive, weak positive, immune, non-immune, not immune, equivocal, indeterminate]
  # What a pathologist finds is a diagnosis.
  tumour: [metastasis, metastases, metastatic, tumour, tumor, cancer, carcinoma, adenocarcinoma, malignancy, malignant,
           melanoma, lymphoma, leukaemia, leukemia, sarcoma, residual, invasion, margin, margins, node, nodes]
# Trials ask about these as their tests show them, so each is stored beside its result.
shown_by_a_test: [hiv, hepatitis_b, hepatitis_b_immunity, hepatitis_c, pregnant]
# Antibodies to these can come from a vaccine.
not_shown_by_an_antibody: [hepatitis_b]
# Trials ask about these too, but a positive test only raises the question.
suggested_by_a_test: [tuberculosis, latent_tuberculosis, syphilis]
# These are no more than a test's outcome, so the result itself stands for them.
test_outcomes: [positive_pregnancy_test, hepatitis_b_core_antibody, lupus_anticoagulant]

# The status of a result in a table.
statuses:
  preliminary: [P, prelim, preliminary, provisional, interim, partial, unverified, not verified, unvalidated]
  final: [F, final, complete, completed, verified, validated, authorised, authorized, resulted]
  corrected: [C, corrected, correction, amended, revised, modified, edited, edited result - final, final - corrected]
  withdrawn: [W, D, X, withdrawn, retracted, cancelled, canceled, deleted, void, voided, wrong, wrong patient,
              rejected, error, in error, entered in error]
  pending: [I, pending, in progress, ordered, awaited, registered]

# Specimens other than blood, whose values must never meet the limits for blood: words, then codes.
specimen_words: [urine, urinary, urinalysis, ur, msu, csf, cerebrospinal, spinal, fluid, fld, pleural, ascitic, ascites,
                 peritoneal, pericardial, synovial, amniotic, dialysate, drain, stool, faeces, feces, faecal, fecal,
                 saliva, salivary, sweat, semen, sputum, gastric, vaginal]
specimens:  # HL7 table 0487, SNOMED CT, and the LOINC codes of tests that share a name with a blood test
  Urine: [UR, URC, URT, URNS, RANDU, "122575003", 24356-8, 24357-6, 5803-2, 2756-5, 50560-2, 2350-7, 5792-7, 25428-4,
          15076-3, 53328-1, 2349-9, 2161-8, 14683-7, 2162-6, 2955-3, 2956-1, 2828-2, 2829-0, 2078-4, 5797-6, 2514-8,
          5821-4, 30405-5, 20408-1, 13945-1, 5808-1, 2888-6, 5804-0, 20454-5, 1754-1, 14957-5, 2695-5, 3095-7,
          17862-4, 5770-3, 20505-4, 5794-3, 725-2, 3086-6, 2778-9, 19124-7]
  Cerebrospinal fluid: [CSF, "258450006", 2342-4, 14744-7, 2880-3, 806-0, 26465-5, 792-2, 26454-9, 2520-5]
  Body fluid: [FLU, PLR, PRT, SNV, AMN, 2344-0, 2748-2, 12190-5, 1747-5, 2881-1, 26466-3, 2529-6]
  Stool: [STL]
  Blood: [BLD, BLDA, BLDV, BLDC, WB, "119297000"]
  Serum: [SER, "119364003"]
  Plasma: [PLAS, "119361006"]

# What laboratories call the tests that can be critical, beyond the names that count in running text too.
tests:
  glucose: [glu, gluc, glukose, glucosa]
  potassium: [pot, potas, kalium, potasio]
  sodium: [sod, natrium, sodio]
  calcium: [calc, ca adj, ca corr, adj ca, corr ca, adj calcium, calcium adj, kalzium, calcio]
  ionized_calcium: [ca++, ca2+, ca ion, ion ca, ionised ca, ionized ca]
  bicarbonate: [carbon dioxide, total carbon dioxide, carbon dioxide total, co2 total, tco2, bic]
  phosphate: [inorganic phosphate, inorganic phosphorus, po4]
  magnesium: [mag, magn]
  creatinine: [crea, cre, kreatinin, creatinina]
  neutrophils: [neut, "neut#", neu]
  lactate: [lac, lact]
  troponin: [ctni, ctnt, trop i, trop t, hstni, hstnt]

# Words in a test's name that do not change which test it is.
idle_words: [serum, plasma, blood, bld, whole, venous, arterial, capillary, ser, plas, se, sr, pl, s, p, b, level, levels, estimation,
             concentration, conc, concn, lvl, measurement, result, test, poc, poct, point, of, care, in, or, ifcc, dcct, ngsp,
             standardised, standardized, calculated, calc, automated, auto, abs, absolute, random]

# What the columns of a table of results hold, besides those about its person, which every table shares.
headings:
  test: [test, test name, tests, analyte, analyte name, component, component name, observation, description, lab,
         lab test, parameter, investigation, assay, test description, examination, measurement, marker, biomarker]
  value: [value, result, results, result value, numeric value, observation value, your value, your result, reading,
          test result, current result, measured value, current, current value, latest, latest result, new result]
  unit: [unit, units, uom, result unit, result units, unit of measure, units of measure]
  date: [date, collected, collection date, collected on, collected at, date collected, sample date, specimen date,
         effective date, test date, datetime, date time, observed, date of test, date of collection, date taken, taken,
         drawn, date drawn, draw date, sampled, date sampled, observation date, collection date time, date and time,
         collected date, date of sample, timestamp, lab date, visit date]
  reported: [result date, reported, report date, date reported, reported on, resulted, issued, received, date received]
  time: [time, collection time, time collected, sample time, time taken, time of test]
  range: [range, reference range, ref range, normal range, reference, reference interval, ref interval, standard range,
          normal values, reference values, ref, normal]
  low: [low, reference low, ref low, lower limit, lln, normal low, range low, min]
  high: [high, reference high, ref high, upper limit, uln, normal high, range high, max]
  flag: [flag, flags, abnormal flag, abnormal, interpretation, h/l, abn, result flag]
  specimen: [specimen, specimen type, sample, sample type, specimen source, material]
  panel: [panel, panel name, profile, battery, order name, category]
  comments: [comment, comments, note, notes, remark, remarks, lab comment, lab comments]
  loinc: [loinc, code, loinc code, test code]
  status: [status, result status]
  accession: [accession, accession number, accession no, sample id, specimen id, lab number, lab no, order number, order id]
  record_number: [subject, subject id]

# Words that end a name in a letter's heading, or show that it is none.
not_names: [dob, d.o.b, mrn, nhs, date, sex, gender, age, aged, born, male, female, patient, name, id, "no", number, hospital,
            record, address, ward, accession, collected, reported, received, specimen, page, the, this, your, our,
            and, of, for, is, was, has, had, not, unknown, anonymous, redacted, none, she, he, clinic, clinical, letter,
            report, results, result, review, referral, summary, discharge, follow-up, consultation, appointment, note,
            notes, details, information, history, diagnosis, treatment, therapy, trial, study, laboratory, lab,
            pathology, radiology, oncology, cardiology, department, centre, center, surgery, practice, road, street,
            re, dear, test, medical, health, scan, ct, mri, cancer, carcinoma, disease, syndrome, confidential,
            outpatient, inpatient, denies, reports, states, today, mother, father, consultant, gp, tel, phone]
# Words that show a name or a birth date to be someone else's, or a thing's.
other_people: [mother, father, son, daughter, sister, brother, wife, husband, partner, spouse, child, baby, twin, kin,
               mum, mom, dad, aunt, uncle, cousin, grandmother, grandfather, proband, relative, carer, guardian,
               parent, donor, guarantor, subscriber, insured, interpreter, witness, contact]
other_headings: [next, emergency, carer, guardian, parent, mother, father, guarantor, insurance, subscriber, referrer,
                 referring, requesting, ordering, requester, physician, clinician, doctor, consultant, gp, signed,
                 signature, authorised, authorized, completed, medication, medications, family]
# First names that a spelling dictionary also knows, so that "Re: John Smith" is not taken for a topic.
first_names: [aaron, abdul, abigail, adam, adrian, ahmed, aisha, alan, albert, alex, alexander, alexandra, alfie, ali,
              alice, alison, amanda, amber, amelia, amy, ana, andrea, andrew, angela, anita, ann, anna, anne, anthony,
              antonio, arthur, ashley, audrey, barbara, barry, ben, benjamin, bernard, beth, betty, beverley, bill,
              bob, bonnie, bradley, brandon, brenda, brian, bruce, carl, carlos, carmen, carol, caroline, carolyn,
              catherine, charles, charlie, charlotte, cheryl, chloe, chris, christina, christine, christopher, claire,
              clara, clare, clive, colin, connor, craig, cynthia, daisy, dan, daniel, danielle, darren, dave, david,
              dawn, dean, deborah, debra, denise, dennis, derek, diana, diane, donald, donna, doreen, doris, dorothy,
              douglas, dylan, edith, edward, eileen, elaine, eleanor, elena, elizabeth, ella, ellen, emily, emma,
              eric, ethan, eva, evelyn, fatima, fiona, florence, frances, francis, frank, fred, frederick, gail,
              gareth, gary, gemma, geoffrey, george, georgia, gerald, gillian, gloria, gordon, grace, graham, gregory,
              hannah, harold, harry, hazel, heather, helen, henry, holly, howard, hugh, ian, irene, isaac, isabel,
              isabella, jack, jacob, jacqueline, jake, james, jamie, jan, jane, janet, janice, jason, jean, jeffrey,
              jennifer, jenny, jeremy, jerry, jessica, jill, jim, joan, joanna, joanne, joe, john, jonathan, jordan,
              jorge, jose, joseph, joshua, joyce, juan, judith, judy, julia, julie, justin, karen, kate, katherine,
              kathleen, kathryn, katie, keith, kelly, kenneth, kevin, kim, kimberly, kyle, larry, laura, lauren,
              lawrence, lee, leo, leonard, lesley, lewis, liam, lily, linda, lisa, lois, lorraine, louis, louise,
              lucy, luis, luke, lynn, malcolm, margaret, maria, marie, marilyn, marion, marjorie, mark, martha,
              martin, mary, matthew, maureen, max, megan, melanie, melissa, michael, michelle, miguel, mike, mohamed,
              mohammed, molly, muhammad, nancy, natalie, nathan, neil, nicholas, nick, nicola, nicole, nigel, noah,
              norma, norman, oliver, olivia, omar, oscar, owen, pamela, pat, patricia, patrick, paul, paula, pauline,
              pedro, peter, philip, phyllis, rachel, ralph, raymond, rebecca, richard, rita, robert, robin, roger,
              ronald, rosa, rose, rosemary, roy, russell, ruth, ryan, sally, sam, samantha, samuel, sandra, sara,
              sarah, scott, sean, sharon, sheila, shirley, simon, sofia, sophia, sophie, stanley, stephanie, stephen,
              steve, steven, stuart, sue, susan, suzanne, sylvia, teresa, terry, theresa, thomas, tim, timothy, tina,
              tom, tony, tracy, trevor, tyler, valerie, vanessa, vera, veronica, victor, victoria, vincent, virginia,
              walter, wayne, wendy, william, yvonne, zoe]
