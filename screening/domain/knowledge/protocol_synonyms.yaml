# Wordings that protocols use, each with the plainer words that it `means` and an `example` that the tests read.
# Terms are written as in conditions.yaml. Model-written, and not yet reviewed by a clinician.

synonyms:
  # Denials and tenses
  - terms: (tested|test|) (negative|seronegative) (test|result|serology|) for (both|); free (of|from); absence of; lack of; missing; wild type for
    means: "no"
    example: Free of brain metastases
  - terms: (must|should|may|shall) not; cannot have; (shouldn't|mustn't)
    means: must no
    example: Patients cannot have ascites
  - terms: >-
      (current|currently|active|ongoing|present) (,|) (or|and) (a|) (prior|previous|past|history of|prior history of|past history of); (history of|history|prior|previous|past) (,|) (or|and) (current|currently|active|ongoing|present|presence|current evidence);
      now or (at any time|) in the past; (currently|now) or previously; (current evidence|currently receiving) or (previous history|has received)
    means: prior
    example: Current or past pneumonitis
  - terms: (history of|prior|previous) (or|and) concurrent
    means: prior other
    example: Prior or concurrent malignancy
  - terms: (been|) (previously|) treated with
    means: received
    example: Previously treated with docetaxel
  - terms: currently (being|) treated with; (active|ongoing) treatment with
    means: receiving
    example: Currently treated with warfarin
  - terms: naive (to|for); (previously|) untreated with
    means: no prior
    example: Naive to osimertinib
  - terms: twice
    means: 2 x
    example: Bilirubin below twice the upper limit of normal

  # Habits and abilities
  - terms: never (smoker|smoked)
    means: no history of smoking
    example: Never smokers
  - terms: non (smoker|smoking); nonsmoker
    means: no smoking
    example: Non-smokers
  - terms: (current|active) (or|/) (former|ex|past) smoker; (former|ex) (or|/) current smoker; smoking history
    means: history of smoking
    example: Current or former smokers
  - terms: (unable to|inability to|not able to|cannot) (swallow|take|tolerate|swallow and retain) (whole|) (oral medication|tablet|capsule|pill|oral drug|medication); difficulty (in|) swallowing (tablet|capsule|pill|); (unable|inability) to swallow
    means: not swallow tablets
    example: Unable to swallow capsules
  - terms: (able to|ability to|capable of|can) (safely|) (swallow|swallowing|take|swallow and retain|swallow and tolerate|swallow and keep down) (whole|) (oral medication|tablet|capsule|pill|oral drug|medication|oral tablet|oral capsule|study drug) (whole|intact|by mouth|orally|)
    means: swallow tablets
    example: Can take tablets by mouth

  # Pregnancy
  - terms: non pregnant; nonpregnant
    means: not pregnant
    example: Non-pregnant women
  - terms: non (lactating|breastfeeding|nursing)
    means: not breastfeeding
    example: Non-lactating women
  - terms: nursing
    means: breastfeeding
    example: Pregnant or nursing
  - terms: (expecting|planning|plan|intend|intending) to (conceive|become pregnant|get pregnant) (or father children|or father a child|) (within the projected duration of the study|within the projected duration of the trial|during the study|during the trial|)
    means: planning a pregnancy
    example: Planning to become pregnant during the study
  - terms: (who|) (can|could|able to|are able to|capable of) (conceive|conceiving|bear children|become pregnant|becoming pregnant|get pregnant); fertile (woman|women|female)
    means: childbearing potential
    example: Women who can conceive
  - terms: (serum|urine|blood|serum or urine|urine or serum|) pregnancy test (is|must be|was) negative
    means: negative pregnancy test
    example: A serum pregnancy test is negative

  # Measures
  - terms: (hepatic|liver|serum|) (transaminase|aminotransferases)
    means: AST and ALT
    example: Transaminases ≤ 3 x ULN
  - terms: expected to (live|survive) (for|); survival (is|was) expected to be
    means: life expectancy
    example: Expected to live for at least 3 months
  - terms: (mean|) (resting|) (heart rate|) (corrected|) (qt|qtc|qtcf|qtcb) (interval|) (corrected|)
    means: QTc
    example: Mean resting corrected QT interval > 470 ms
  - terms: (pd l|pdl) 1 (expression|) (positive|positivity)
    means: PD-L1 ≥ 1%
    example: PD-L1 positive NSCLC
  - terms: (pd l|pdl) 1 negative
    means: PD-L1 < 1%
    example: PD-L1 negative NSCLC
  - terms: systolic (pressure|)
    means: systolic blood pressure
    example: Systolic pressure above 160 mmHg
  - terms: diastolic (pressure|)
    means: diastolic blood pressure
    example: Diastolic pressure above 100 mmHg

  # Cancer and its treatment
  - terms: mixed (small cell|sclc|small cell lung cancer|small cell carcinoma) (and|/) (non small cell|nsclc|non small cell lung cancer) (histology|); (mixed|) small cell (element|component|transformation)
    means: small cell histology
    example: Mixed SCLC and NSCLC histology
  - terms: (systemic|) (treatment|therapy) naive; previously untreated
    means: ; no prior systemic therapy
    example: Treatment-naive
  - terms: (in|for) (the|their|) (advanced|metastatic|advanced or metastatic|advanced / metastatic|recurrent or metastatic|recurrent / metastatic) setting
    means: in advanced setting
    example: No prior chemotherapy in the metastatic setting
  - terms: (basal|squamous) (cell|) (carcinoma|) (of the skin|) (or|and|/|,) (basal|squamous) (cell|) (skin cancer|carcinoma of the skin|skin carcinoma|carcinoma|cancer of the skin|cancer)
    means: non-melanoma skin cancer
    example: Another malignancy, except basal or squamous cell skin cancer
  - terms: (bacterial|viral|fungal) (,|/|or) (bacterial|viral|fungal) (, or|or|,|/|) (bacterial|viral|fungal|parasitic|other|) infection
    means: infection
    example: Active bacterial, viral or fungal infection
  - terms: live (,|or|/) (live|) attenuated (vaccine|vaccination)
    means: live vaccine
    example: A live or live-attenuated vaccine within 30 days
  - terms: (compound|drug|agent) (of|with) (a|) similar (chemical|biologic|chemical or biologic|chemical or biological) (composition|structure) (to|as|)
    means: study drug,
    example: Allergy to compounds of similar chemical or biologic composition to osimertinib
  - terms: between the ages of
    means: age between
    example: Between the ages of 18 and 75 years
  - terms: non controlled; not controlled (by|with) (medication|medical therapy); inadequately controlled with medication
    means: uncontrolled
    example: Hypertension not controlled by medication
  - terms: (requiring|requires|required|need for|requirement of|requirement for) systemic (treatment|therapy|immunosuppression) with (either|)
    means: requiring
    example: A condition requiring systemic treatment with corticosteroids
  - terms: (actionable|targetable) (genomic|genetic|) (alteration|mutation) (for which|with) (an|) (approved|available|approved available|) (targeted|) (therapy|treatment) (is available|are available|exists|)
    means: actionable mutation
    example: No actionable genomic alterations for which targeted therapies are available
  - terms: (medication|drug) (,|or|and) herbal (supplement|medicine|remedy) (known to be|that are|which are)
    means: any
    example: Medications or herbal supplements known to be strong inducers of CYP3A4
  - terms: esophagogastric (cancer|carcinoma); oesophagogastric cancer
    means: gastric cancer / esophageal cancer / GEJ cancer
    example: Metastatic esophagogastric cancer
  - terms: (inhibit|induce) (or|and / or) (induce|inhibit) (cyp 3 a|cyp 3 a 4) (activity|)
    means: inhibitors or inducers of CYP3A
    example: Drugs that inhibit or induce CYP3A4
  - terms: (can not|cannot) be (well|adequately|) controlled (by|with|through) (antihypertensive|) (drug|medication|treatment|therapy)
    means: uncontrolled
    example: Hypertension that cannot be controlled by medication
  - terms: with (clinical|) symptoms
    means: symptomatic
    example: Pleural effusion with clinical symptoms
  - terms: tnbc
    means: triple negative breast cancer
    example: Metastatic TNBC
