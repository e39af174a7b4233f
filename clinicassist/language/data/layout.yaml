# The headings of notes and forms, and their one-word answers. Model-written.
headings:
  family: [(family|family medical|relevant family) (history|hx), fh, fhx, fam hx, family]
  history: [(past|past medical|previous medical|medical|past surgical|surgical) (history|hx), pmh, pmhx, psh, pshx, pmh/psh, background, problem list, comorbidities,
    co-morbidities, other (problems|diagnoses|medical history|history), past medical and surgical history]
  allergies: [allergies, (drug|known|medication) allergies, allergies and (intolerances|sensitivities|adverse reactions), adverse reactions,
    (drug |)allergy, (drug |)sensitivities, intolerances]
  plan: [plan, recommendations, next steps, options discussed, recommendation, orders, to do, (treatment|management|proposed) plan,
    (treatment |)options, (planned|proposed) treatment, differential, differential (diagnosis|diagnoses), differentials]
  medicines: [(current |regular |home |active |discharge |d/c |)(outpatient |)(medication|medications|medicines|meds|drugs)(| list), drug history, rx,
    repeat (prescriptions|medication), (medication|medications|medicines|meds|drugs) on (discharge|admission), (new|continued|continuing|unchanged) (medication|medications|medicines|meds|drugs),
    (medication|medications|medicines|meds|drugs) (to continue|continued|unchanged|started|added|at discharge)]
  stopped: [no longer taking, (discontinued|stopped|ceased|withheld|previous|past|prior) (medication|medications|medicines|meds|drugs), discontinued, stopped, ceased, d/c'd,
    withheld, held, suspended, on hold,
    (medication|medications|medicines|meds|drugs) (stopped|discontinued|ceased|withheld|held|on hold|to stop)(| in hospital| this admission| during admission| on discharge)]
  treatments: [(complete |full |)(treatment|oncologic|oncology|oncological|therapy|cancer treatment) (history|hx|summary)(| in full),
    (prior|previous|past) (treatment|treatments|therapy|therapies), (all anticancer |all |)treatment (so far|to date)]
  # What stands under these is about medicine or a protocol, and not about the patient.
  general: [(possible|potential|common|serious|rare|known) (side effects|side-effects|risks|complications|toxicities),
    (side effects|side-effects|risks|toxicities) (discussed|explained|include|to watch for), risks, risks and benefits, references,
    (inclusion|exclusion|eligibility) criteria, methodology, (test |assay |)limitations, disclaimer, general (comment|comments|information)]
  # These end another section, and change nothing under them.
  other: [social history, sh, social, pe, findings, conclusion, summary, diagnoses, impression/plan, assessment/plan, a/p, imaging,
    interval history, (physical |)(exam|examination), review of systems, ros,
    assessment, assessment and plan, impression, (chief|presenting) complaint, history of (present illness|presenting complaint), hpi,
    investigations, results, labs, (current |)symptoms, today, reason for (visit|referral), diagnosis]
  # These may describe the label above them, as in "Chest pain:" then "Onset: an hour ago".
  detail: [onset, duration, severity, vitals, vital signs, observations]
answers:
  "yes": ["yes", "y", yeah, yep, present, positive]
  "no": ["no", "n", none, nope, nil, never, denied, denies, negative, absent]
