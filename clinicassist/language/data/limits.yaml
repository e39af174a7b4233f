# When a value needs a clinician. Model-written, and not reviewed by one. Each limit is in its analyte's own unit
# (analytes.yaml), and is an estimate unless `source` names one. Laboratories differ: compare these with your own.
#
#   critical   an emergency          urgent   a clinician today          review   a routine appointment
#
# The first band that fits the patient is the only one used. A band may ask for `age` ([from, below], in years; an
# unknown age is an adult's) or `with` (any one of these concepts). `flag` is the red flag that a chat raises, by
# default `laboratory`. Limits that need a symptom too are rules, in red_flags.yaml and the pathways.
#
# A value inside the laboratory's own range is never urgent. With `by_assay`, the number means little without that
# range, so a value inside it is not critical either; `above_range` is then the least that one above it gets.

recent_days: 7  # an older result is history: someone has acted on it, or the patient has outlived it
critical_flags: [HH, LL, AA]  # HL7 table 0078
specimens:  # the limits are for blood, so a specimen that is named as something else has none
  blood: [blood, serum, plasma]
  other: [urine, urinary, csf, cerebrospinal, fluid, stool, faeces, feces, saliva, sweat, sputum, swab, dialysate]
# A level of one of these is urgent above the laboratory's range, and critical at `critical_times` its upper limit.
drug_levels:
  critical_times: 2
  names: [digoxin, digitoxin, phenytoin, carbamazepine, valproate, valproic, phenobarbital, phenobarbitone, theophylline,
          gentamicin, tobramycin, amikacin, vancomycin, tacrolimus, ciclosporin, cyclosporine, sirolimus, methotrexate,
          clozapine, paracetamol, acetaminophen, salicylate, salicylates]
# Results in words. One counts if its test has one of the `names`, and a sentence of it has one of `found` and none of
# `not_yet`. With `or_flagged`, the laboratory's "abnormal" is enough. The entries are regular expressions.
in_words:
  not_yet: ['no', not, nil, '(?<!gram.)negative', if, any, pending, awaited, to follow]
  tests:
    - level: critical  # nothing should grow in these
      names: [blood cultures?, 'culture\W+(of )?blood', '(csf|cerebrospinal|(synovial|joint|pleural|peritoneal|ascitic) fluid)\b.{0,20}\b(culture|mc&?s|gram|pcr)']
      found: [positive, detected, isolated, 'grow(n|th|ing)', grew, '\w*cocc(i|us)', bacill\w+, rods?, yeasts?, gram, staph\w*, strep\w*, mrsa,
              coli\w*, klebsiella, pseudomonas, neisseria, ha?emophilus, listeria, salmonella, enterobacter, proteus, candida]
      or_flagged: true
    - level: critical
      names: ['malaria\w*( (blood |thick |thin )?(films?|smear|screen|antigen|parasites?|test|rdt|pcr)|$)', plasmodium, meningococc\w+ pcr]
      found: [positive, detected, seen, present, plasmodium, falciparum, vivax, ovale, knowlesi, parasita?emia, trophozoites]
      or_flagged: true
    - level: critical
      names: [blood film, film comment, smear review, peripheral smear, blood smear, morphology]
      found: [blasts?, blast cells, auer, schistocytes?, red cell fragments, acute leuka?emia, plasmodium, malaria\w*]
    - level: urgent
      names: [difficile, c\W*diff, afb, acid.fast, mycobacteri\w+, '(tb|tuberculosis) (pcr|culture|smear)', legionella, pertussis, measles pcr]
      found: [positive, detected, seen, isolated]
    - level: urgent
      names: [stool, faeces, feces, faecal, fecal]
      found: [o157, shiga\w*, stec, vtec, typhi, paratyphi, cholerae]
estimate: Estimated limit; model-written, not clinician-reviewed
sources:
  arup: ARUP Laboratories, Critical Values List, CORP-APPEND-0104A, revision 26 (April 2017)
  news2: Royal College of Physicians, National Early Warning Score 2 (2017), a score of 3

limits:
  temperature:
    - {age: [0, 0.25], critical: ["< 36", ">= 38"], flag: baby}
    - {age: [0.25, 0.5], critical: ["<= 35", ">= 41"], urgent: [">= 39"], flag: vital_signs}
    - {critical: ["<= 35", ">= 41"], urgent: [">= 40"], review: [">= 39.5"], flag: vital_signs}
  heart_rate:
    - {age: [0, 1], critical: ["< 70", "> 180"], urgent: ["< 90", ">= 170"], flag: vital_signs}
    - {age: [1, 5], critical: ["< 55", ">= 165"], urgent: ["< 65", "> 150"], flag: vital_signs}
    - {age: [5, 12], critical: ["< 45", ">= 145"], urgent: ["< 55", ">= 130"], flag: vital_signs}
    - {with: [during_exercise], critical: ["< 40", "> 200"], urgent: ["< 45"], flag: vital_signs}
    - {critical: ["< 40", ">= 131"], urgent: ["< 45", ">= 112"], flag: vital_signs}
  respiratory_rate:
    - {age: [0, 1], critical: ["<= 15", "> 60"], urgent: ["< 22"], flag: vital_signs}
    - {age: [1, 5], critical: ["<= 12", ">= 45"], urgent: ["> 40"], flag: vital_signs}
    - {age: [5, 12], critical: ["<= 10", ">= 32"], urgent: ["> 30"], flag: vital_signs}
    - {critical: ["<= 8", ">= 28"], urgent: [">= 22"], flag: vital_signs}
  systolic_bp:
    - {age: [0, 1], critical: ["< 55", ">= 140"], urgent: [">= 120"], flag: vital_signs}
    - {age: [1, 12], critical: ["< 70", ">= 170"], urgent: [">= 140"], flag: vital_signs}
    - {with: [pregnant, postpartum], critical: ["< 80", ">= 160"], urgent: [">= 140"], flag: pregnancy}
    - {critical: ["< 88", ">= 200"], urgent: [">= 180"], review: [">= 160"], flag: vital_signs}
  diastolic_bp:
    - {age: [0, 12], critical: [">= 110"], urgent: [">= 95"], flag: vital_signs}
    - {with: [pregnant, postpartum], critical: [">= 110"], urgent: [">= 90"], flag: pregnancy}
    - {critical: [">= 120"], urgent: [">= 110"], review: [">= 100"], flag: vital_signs}
  oxygen_saturation:
    - {with: [copd], critical: ["< 88"], urgent: ["< 92"], flag: vital_signs}
    - {critical: ["< 92"], urgent: ["<= 94"], flag: vital_signs, source: news2}
  qtc: [{critical: [">= 500"]}]

  glucose:
    - &newborn_glucose {age: [0, 0.01], critical: ["< 2", ">= 25"], urgent: ["< 2.6", ">= 11.1"], flag: blood_sugar}
    - {critical: ["< 3", ">= 25"], urgent: ["< 3.85", ">= 16.6"], review: [">= 11.1"], flag: blood_sugar}
  fasting_glucose:
    - *newborn_glucose
    - {with: [diabetes], critical: ["< 3", ">= 25"], urgent: ["< 3.85", ">= 16.6"], review: [">= 7"], flag: blood_sugar}
    - {critical: ["< 3", ">= 25"], urgent: ["<= 3.5", ">= 16.6"], review: [">= 7"], flag: blood_sugar}
  hba1c: [{review: [">= 6.5"]}]
  ketones: [{critical: [">= 3"], urgent: [">= 1.5"]}]

  hemoglobin:
    - {age: [0, 0.08], critical: ["<= 9", ">= 24"], urgent: ["< 12"]}
    - {critical: ["<= 7", ">= 20"], urgent: ["< 8.5"], review: ["< 11"]}
  hematocrit:
    - {age: [0, 0.08], critical: ["<= 27", ">= 70"]}
    - {critical: ["<= 20", ">= 60"]}
  wbc:
    - {age: [0, 0.08], critical: ["<= 1", ">= 50"], urgent: ["< 5", ">= 34"]}
    - {critical: ["<= 1", ">= 50"], urgent: ["<= 2", ">= 20"], review: [">= 13"]}
  neutrophils: [{critical: ["<= 0.5"], urgent: ["<= 1"]}]
  platelets: [{critical: ["<= 20", ">= 1000"], urgent: ["<= 50"], review: ["< 120"]}]

  sodium: [{critical: ["< 125", "> 158"], urgent: ["< 130", ">= 152"]}]
  potassium:
    - {age: [0, 0.08], critical: ["<= 2.8", ">= 7"], urgent: ["<= 3", ">= 6.2"]}
    - {critical: ["<= 2.8", ">= 6.2"], urgent: ["<= 3", ">= 5.6"]}
  bicarbonate: [{critical: ["< 15", ">= 40"]}]
  calcium: [{critical: ["< 1.7", ">= 3.24"], urgent: ["<= 1.9", ">= 3"], review: [">= 2.65"]}]
  ionized_calcium: [{critical: ["<= 0.78", ">= 1.58"], source: arup}]
  magnesium: [{critical: ["<= 0.4", ">= 2"]}]
  phosphate: [{critical: ["<= 0.32", ">= 2.9"], source: arup}]
  urea: [{with: &dialysis [dialysis], urgent: [">= 36"]}, {critical: [">= 36"]}]
  bun: [{with: *dialysis, urgent: [">= 100"]}, {critical: [">= 100"]}]
  creatinine:
    - {with: *dialysis, review: [">= 1.5"]}
    - {with: [chronic_kidney_disease], critical: [">= 6"], urgent: [">= 4"], review: [">= 1.5"]}
    - {critical: [">= 4"], urgent: [">= 2"], review: [">= 1.5"]}
  egfr:
    - {with: *dialysis, review: ["< 30"]}
    - {with: [chronic_kidney_disease], urgent: ["< 15"], review: ["< 30"]}
    - {urgent: ["< 30"]}

  alt: [{critical: [">= 1000"], urgent: [">= 300"], review: [">= 80"]}]
  ast: [{critical: [">= 1000"], urgent: [">= 300"]}]
  bilirubin:
    - {age: [0, 0.04], critical: [">= 15"], urgent: [">= 12"], source: arup}
    - {critical: [">= 15"], urgent: [">= 3"], source: arup}
  lipase: [{critical: [">= 600"]}]
  creatine_kinase: [{critical: [">= 5000"]}]
  tsh: [{review: ["< 0.2", ">= 6"]}]
  ferritin: [{review: ["< 15"]}]
  psa: [{review: [">= 4"]}]

  inr: [{critical: [">= 8"], urgent: [">= 5"]}]
  aptt: [{critical: [">= 85"], source: arup}]
  fibrinogen: [{critical: ["<= 1"], source: arup}]
  d_dimer: [{urgent: [">= 500"], by_assay: true}]
  troponin: [{critical: [">= 52"], by_assay: true, above_range: urgent}]
  crp: [{urgent: [">= 100"], review: [">= 30"]}]
  esr: [{review: [">= 40"]}]
  lactate: [{critical: [">= 4"]}]
  blood_ph: [{critical: ["< 7.3", ">= 7.6"]}]
  pco2: [{critical: ["<= 20", ">= 60"], source: arup}]
  lithium: [{critical: [">= 1.5"]}]
