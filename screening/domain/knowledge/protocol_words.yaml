# The words of a criterion that are not names, by the part that they play in its grammar. Any other word is
# unknown, and keeps its line from counting as wholly understood. Model-written.
#
#   words   single words, apart by spaces       terms   longer wordings, as in conditions.yaml; "#" is any number
#   value   what the grammar is told besides the kind

# These may stand inside any wording.
skipped: the also still institutional immune checkpoint directed targeted targeting based containing monoclonal blocking pathway

kinds:
  - kind: filler
    words: >-
      a an the any this these its their his her there it they them s he she be been being also either both all each known documented
      confirmed diagnosis diagnosed evidence presence present proven established definite clinical clinically radiographic radiologic
      radiological radiographically radiologically positive positivity reactive test result serology seropositive seropositivity status
      serum plasma blood urine total calculated estimated measured absolute mean average averaging resting corrected fasting laboratory lab
      value level count score medical use usage administration administered exposure exposed given histology histologic histological
      pathologic pathological type subtype primary category harboring harbouring harbor harbour carrying carries carry bearing showing
      show demonstrating demonstrated demonstrate suffering suffer experienced obtained performed done assessed recorded drawn adequately
      study trial eligible enrolled somatic germline gene genomic molecular containing based expected anticipated predicted body baseline
      screening episode event safely available decreased reduced elevated increased infected serologically homozygous acquired form
      confirmation mutation provided underway meet meeting taken collected screen underlying identified personal documentation exhibit
      exhibiting sex gender preexisting involuntarily recipient systemic implanted obtaining providing predominantly predominant
      pathologically kind occurring occurred classical related infusion serologic proof evident whole full exactly assessment reported
      consent signed addition additionally furthermore criteria criterion etc oncology institutional institution inclusive noninfectious
      concentration interval prolongation prolonged scale rating expression percentage duration functional classification rate index
      objective unequivocal approved commercial still already only one's pathogenic deleterious detected found please setting due defined
      centrally historic associated
    terms: >-
      (pre existing|non infectious|self reported|at any time (in the past|)|for any reason|in any setting|(on|at|while breathing) (room air|rest));
      of any (kind|type|grade|cause|severity|etiology); (serum|urine|blood) (or|/) (serum|urine|blood); (known|active|confirmed) (,|) or suspected;
      (germline|somatic) (or|/) (somatic|germline); treated or untreated; signed and dated; (post|pre) bronchodilator; whatever (the|its) cause; however long ago;
      with or without (blood |)(transfusion|support|growth factor support); while (participating in|on) (this|the|) (study|trial); at least; any (t|n);
      (t|n|m|tnm|ptnm|ctnm) (category|stage|classification|descriptor); (on|in|from) (the latest|the most recent|a) (sample|test|measurement) (taken|);
      (pre |step # |)registration :; (enrollment|screening) :; (ribonucleic|deoxyribonucleic) acid; (clinical |)signs or symptoms of; any form of; a course of; tumor cell; (on|in) repeated (reading|measurement); despite (optimal|adequate|maximal|) (medical|) (therapy|treatment|management); at therapeutic (level|dose); in frame; (first|front) line; for (age|the reference laboratory|the institution); (for|) mixed tumor;
      (/|per) 1.73 m (2|) (of body surface area|); (per|by|according to) (institutional|local) (standard|practice|guideline); by (central|local) lab; during the (course of the|) (study|trial|treatment) (period|); (on|in) the (ecog|karnofsky) scale
  - {kind: word, terms: "(expected|anticipated|likely|eligible) to; (candidate|eligible) for"}
  - {kind: preposition, words: of to in at as for from}
  - {kind: by, words: by per via, terms: "according to; based on; in accordance with; (as|) (assessed|determined|measured|evaluated|classified|staged|calculated|estimated|judged|verified|confirmed|documented|detected|identified|corrected) (by|per|using|on|with|according to)"}
  - {kind: relative, words: who that which whose whom}
  - {kind: people, words: patient subject participant individual person people those candidate volunteer}
  - {kind: female, words: female woman women girl}
  - {kind: male, words: male man men boy}
  - {kind: either_sex, terms: "(male|man|men|boy) (patient|subject|participant|) (or|and|/|,|and / or) (female|woman|women|girl); (female|woman|women) (or|and|/|and / or) (male|man|men); (regardless|irrespective) of (gender|sex|race); (any|either|both|all) (gender|sex|sexes); (gender|sex) (is|) (not limited|unlimited); no (gender|sex) (restriction|limit)"}
  - {kind: partner, terms: "(female|male|pregnant|wocbp|sexual|) partner (who is|who are|that is|) (of childbearing potential|of child bearing potential|of reproductive potential|a woman of childbearing potential|wocbp|pregnant|); with a (female|woman|wocbp|male|man) (partner|) (of childbearing potential|of child bearing potential|)"}
  - {kind: adult, words: adult}
  - {kind: verb, words: has have having is are was were do does did}
  - {kind: must, words: must should shall, terms: "(need|needs|required|is required|are required) to"}
  - {kind: not, words: no not without never negative cannot nor neither}
  - {kind: or, value: or, words: or, terms: "and (/|) or; or / and; or else"}
  - {kind: and, words: and but plus, terms: as well as}
  - {kind: with, words: with despite}
  - {kind: requiring, words: requiring require requires required needing needed necessitating, terms: "(requirement|need) (for|of)"}
  - {kind: ever, words: earlier priorly used history prior previous previously past received had undergone underwent ever receipt pretreated former participated}
  - {kind: ended, words: completed discontinued stopped finished ended}
  - {kind: now, words: now takes on actively current currently ongoing concurrent concomitant concurrently receiving taking using undergoing presently participating participation enrollment enrolment}
  - {kind: other, words: different other another additional second secondary synchronous}
  - {kind: allergy, words: allergy allergic hypersensitivity hypersensitive, terms: "(allergic|hypersensitivity|anaphylactic|allergic or anaphylactic) reaction; (anaphylaxis|sensitivity) to"}
  - kind: tissue
    words: histologically cytologically
    terms: >-
      (histologically|histologic|histological|histopathologically|histopathological|cytologically|pathologically|pathologic|pathological|pathology|histology|cytology|biopsy)
      (confirmed|confirmation|proven|documented|diagnosed|diagnosis|verified|documentation|evidence|proof);
      (histologically|histologic|histological|histology|pathologically|cytologically) (or|and|/|and / or) (cytologically|cytologic|cytological|cytology|histologically|pathologically) (confirmed|confirmation|proven|documented|diagnosed|diagnosis|evidence|);
      (confirmed|proven|diagnosed) (by|on) (histology|cytology|pathology|histopathology|biopsy) (or cytology|or histology|and / or cytology|) (examination|)
  # Words that only head a limit.
  - {kind: function, words: adequate inadequate sufficient acceptable normal organ function hepatic renal liver kidney bone marrow hematologic hematological hematology coagulation cardiac reserve good performance parameter electrolyte}
  - {kind: disease, words: disease lesion condition disorder illness reaction}
  - {kind: treatment, words: treatment therapy agent drug medication regimen}

  # Limits
  - {kind: sign, value: ≥, terms: "≥ (to|); > (/|or|) =; = >; (greater|more|higher|older|longer|>) (than|) or equal (to|); equal (to|) or (greater|more|higher|older|above|over) (than|); at or above; at least; (no|not|not be) (less|lower|fewer|younger) than; (a|) minimum (of|)"}
  - {kind: sign, value: ≤, terms: "≤ (to|); < (/|or|) =; = <; (less|lower|younger|<) (than|) or equal (to|); equal (to|) or (less|lower|below) (than|); at or below; at most; (no|not) (be|have|have had|have received|) (more than|greater than|higher than|older than|worse than|exceed|exceeding|above|over); (a|) maximum (of|); up to"}
  - {kind: sign, value: ">", terms: ">; (greater|more|higher|older|longer|worse) than; above; over; exceed; exceeding; in excess of"}
  - {kind: sign, value: "<", terms: "<; (less|lower|fewer|younger|shorter) than; below; under"}
  - {kind: open_end, value: ≥, terms: "+; (or|and) (more|higher|greater|older|above|over|longer|up|worse)"}
  - {kind: open_end, value: ≤, terms: "(or|and) (less|lower|younger|below|under|fewer)"}
  - {kind: open_end, value: better, terms: or better}
  - {kind: scale, words: grade class classes stage}
  - {kind: between, words: between ranging}
  - {kind: dash, words: "~ through"}
  - {kind: times, words: x × * times fold}
  - {kind: percent, words: "% percent point cm", terms: "(mut|mutations) / mb; % (of|) (predicted|normal) (value|)"}
  - {kind: normal, value: uln, words: uln unl iuln, terms: "upper limit of (normal|reference) (range|value|); upper (normal|reference) (limit|value); (institutional|laboratory) upper limit"}
  - {kind: normal, value: lln, words: lln, terms: "lower limit of normal (range|)"}
  - {kind: in_range, words: wnl, terms: "(within|in) (institutional|laboratory|local|) (normal|reference) (limit|range)"}
  - {kind: pressure, terms: "blood pressure; bp"}
  - {kind: lines, terms: "line; (line|regimen) of (prior|previous|) (standard|appropriate|) (therapy|treatment)"}
  - {kind: old, words: old, terms: "(of|in) age"}
  - {kind: daily, words: daily qd, terms: "(/|per|a) (day|d); (or|) (its|an|the|) (prednisone|) equivalent (dose|) (of|)"}
  - {kind: dose, words: dose dosing dosage mg}

  # Time
  - {kind: unit, value: hour, words: hour hr hrs}
  - {kind: unit, value: day, words: day}
  - {kind: unit, value: week, words: week wk wks}
  - {kind: unit, value: month, words: month mo}
  - {kind: unit, value: year, words: year yr yrs yo, terms: y / o}
  - {kind: within, words: within, terms: "within a period of; (within|in|during|over) (last|past|previous|preceding|prior); the (last|past)"}
  - {kind: ago, words: ago}
  - {kind: since, terms: "(must|should|) (have|has|) (elapsed|passed|) (since|after) (the|their|) (completion of|end of|last dose of|last administration of|most recent|last|receiving|completing|); (must have elapsed|have elapsed|washout|) from (completion of|end of|last dose of|last|prior|previous)"}
  - {kind: half_lives, terms: "(or|and) (within|≤|<|≥|at least|) # (drug|elimination|terminal|drug elimination|) half (life|lives) (of the drug|of that drug|of the agent|of the product|); # half (life|lives) or"}
  - {kind: whichever, value: longer, terms: "whichever is (longer|longest|greater)"}
  - {kind: whichever, value: shorter, terms: "whichever is (shorter|shortest|less); whichever (occurs|comes) first"}

  # The joints of a sentence
  - {kind: stop, terms: "(note|nb|please note) :"}
  - {kind: if, words: if when whether, terms: "provided (that|); (as|so) long as; in (case|event) of"}
  - {kind: except, words: except excepting excluding unless exception excepted, terms: "except for; with (following|) exception (of|for|); other than; (apart|aside) from; but not; exception (include|are|is|:)"}
  - {kind: examples, value: including, terms: "(including|include|includes) (,|) (but not limited to|but are not limited to|but is not limited to|without limitation|among others|)"}
  - {kind: examples, value: such_as, terms: "such as (, but not limited to|); e g; eg; for example; examples include"}
  - {kind: examples, value: meaning, terms: "(as|) (defined|evidenced|demonstrated|indicated|shown) (as|by); i e; ie; meaning"}
  - kind: permits
    words: allowed permitted permissible exempt
    terms: >-
      (are|is|be|remain|considered|still) (only|) (eligible|acceptable|accepted|enough|counted) (to participate|to enroll|for the study|for this study|for enrollment|for inclusion|); not (be|) (excluded|exclusionary|required|an exclusion|considered|mandatory|necessary);
      (may|can|could|will) (only|) (be|) (allowed|permitted|enroll|enrol|enrolled|included|participate|take part|considered|enter|qualify|continue|eligible);
      (may|can) (have|receive|use); (do|does) not (apply|count); no (limit|restriction); (is|are) an exception
  - kind: bars
    terms: >-
      (are|is|will be|would be|should be|must be) (excluded|ineligible|prohibited|not eligible|not allowed|not permitted|an exclusion|exclusionary) (from the study|from this study|from the trial|for this study|for the study|for enrollment|from participation|to participate|);
      (will|may|should) not (be eligible|be enrolled|be included|be allowed|be permitted|enter the study|participate|take part); not (allowed|permitted)
  - {kind: judged, words: where, terms: "(that|which) (,|) (would|could|may|might|will); (that|which|) (,|) in the (opinion|judgment|judgement|view) of; (that|which|) (,|) in the (investigator|physician) (opinion|judgment|judgement); at the discretion of"}
  - {kind: optional, terms: "independent of; with or without; + / -; (regardless|irrespective) of"}
  - {kind: see, words: see, terms: refer to}
  - {kind: following, value: one, terms: "(at least|) (one|any|either) (or more|) of (following|below|these) (criteria|condition|)"}
  - {kind: following, value: several, terms: "(at least|) (two|three|four) (or more|) of (following|below|these)"}
  - {kind: following, value: all, terms: "(all|both|each) (of|) the following (criteria|condition|)"}
  - {kind: following, terms: "the following (criteria|condition|requirement|); as follows; (as|) (defined|outlined|listed|described|specified) below"}

  # Set forms
  - {kind: toxicity, words: toxicity ae aes, terms: "(adverse|toxic|side) (event|effect|reaction); (acute|) effects of"}
  - {kind: unresolved, words: unresolved persistent persisting residual, terms: "(not|failure to) (yet|) (fully|adequately|) (recovered|recover|resolved|reduced|regressed|returned|improved|alleviated)"}
  - {kind: recovered, words: recovered recovery resolution returned, terms: "(resolved|improved|reduced) to"}
  - {kind: enzyme, terms: "(cyp|cytochrome p 450|cytochrome p 450 cyp) 3 a (4|4 / 5|) (family|enzyme|)"}
  - {kind: progressed, terms: "(disease|) (progressed|progression|progressive disease|progression of disease|relapsed) (while|) (on|during|after|following|upon) (or after|or following|) (receiving|treatment with|therapy with|); progressed; failed; failure of; (refractory|resistant) to"}
  - {kind: incurable, terms: "(not amenable|not suitable|not eligible|not a candidate|not candidates|unsuitable|ineligible) (to|for) (treatment with|therapy with|local therapy with|) (curative|definitive|radical) (intent|)"}
  - {kind: naive, words: naive}

  # How a thing is established, which does not change who passes.
  - kind: method
    words: ajcc uicc iaslc figo ctcae nci pcwg iwcll lugano asco cap imwg clia certified accredited guideline formula equation method ihc ngs fish pcr echo echocardiogram
      echocardiography muga ecg ekg electrocardiogram ct mri imaging scan immunohistochemistry assay triplicate tnm cockcroft gault mdrd fridericia fredericia bazett correction
    terms: >-
      (modified|) (recist|irecist|mrecist|irrecist|response evaluation criteria in solid tumor|response evaluation in solid tumor) (criteria|) (,|) (#|) (standard|); (version|v|ctcae|pcwg|iaslc|ajcc|figo) #; (# th|seventh|eighth|ninth) (edition|ed);
      american joint committee on cancer; (cancer|) staging (manual|system|criteria); national cancer institute; common (terminology|toxicity) criteria (for adverse events|); cockcroft (and|) gault; ckd epi; chronic kidney disease epidemiology collaboration;
      computed tomography; magnetic resonance (imaging|); (multigated|multi gated|multiple gated) acquisition; # lead; # d echo; (over|on) # ecg; next generation sequencing; for heart rate;
      (local|central) (or central|or local|) (laboratory|testing|test|assessment|review|radiology);
      (in|from) (tumor|) (tissue|plasma|blood) (or|and / or) (plasma|blood|tissue|ctdna|circulating tumor dna) (sample|testing|)

# A pre-screen counts every time limit from today, so the event that it counts from is passed over. Such an event
# is one of the `keys`, with any `padding`, after a word that `opens` it.
trial_events:
  opens: prior before preceding of from at on during by upon when
  keys: >-
    enrollment enrolment enrolling randomization screening registration baseline entry entering dose dosing c consent consenting icf inclusion
    initiation initiating start starting visit administration allocation assignment admission recruitment study trial signing beginning
    commencing commencement protocol cycle leukapheresis apheresis lymphodepletion
  padding: >-
    the of on in into to first st initial planned scheduled anticipated date time day d treatment therapy drug medication intervention
    investigational obtaining providing starts begins product informed form this receiving period any step is signed given or / ip

# Drugs are named by what they act on: "anti-PD-1", "EGFR-directed therapy".
targets:
  nouns: (inhibitor|inhibition|antibody|agent|therapy|treatment|drug|blockade|mab|immunotherapy|tki|tyrosine kinase inhibitor)
  classes:
    pd1_inhibitor: pd 1; programmed (cell|) death (protein|) 1 (protein|)
    pdl1_inhibitor: (pd l|pdl) 1; programmed (cell|) death ligand 1
    pdl2_inhibitor: (pd l|pdl) 2
    pd1_or_pdl1_inhibitor: pd [L] 1; pd 1 (/|or) (pd l 1|pdl 1|l 1|anti pd l 1)
    ctla4_inhibitor: ctla 4; cytotoxic t lymphocyte associated (protein|antigen) 4
    egfr_inhibitor: egfr
    alk_inhibitor: alk
    ros1_inhibitor: ros 1
    met_inhibitor: (c|) met
    ret_inhibitor: ret
    kras_inhibitor: kras (g 12 c|)
    braf_inhibitor: braf
    mek_inhibitor: mek
    her2_therapy: her 2
    vegf_inhibitor: vegf; vegfr
    parp_inhibitor: parp
    tnf_inhibitor: tnf (alpha|)

# What a line is about, wherever in it the words stand.
topics:
  judgement: investigator; physician; clinician; sponsor; opinion; judgment; judgement; judged; discretion; deemed; willing; willingness; unwilling; agree; agreement; consent; comply; compliance;
    compliant; interfere; jeopardize; compromise; confound; unsuitable; unsafe; understand; protocol; (able|ability|unable|inability) to; (adequate|acceptable) (organ|bone marrow|marrow|hematologic|hepatic|renal)
  contraception: contraception; contraceptive; birth control; condom; abstinence; abstinent; abstain; sperm; (donate|donating) (egg|ova|oocyte)
  organ_function: (adequate|acceptable|sufficient) (organ|end organ|bone marrow|marrow|hematologic|hematological|hepatic|renal)
  pregnancy_test: pregnancy (test|testing); hcg; upt
  support: transfusion; transfused; growth factor; support; erythropoietin; g csf
  legal_age: legal (adult|) age; age of (majority|consent); (local|country) (regulation|regulatory|law)
  everyone: all (patient|participant|subject|cohort|part|arm); both; 1 and (phase|part|) 2
  # Further sentences and brackets that only explain; the `aside` ones, if they name nothing.
  explains: (testing|screening|test) (at screening|for chronic conditions|) (is|are|) not (required|mandatory|necessary); testing is required unless; if the urine test is positive;
    (killed|inactivated) (flu|) vaccine; examples of live vaccines; vaccines for injection; previously irradiated area; replacement therapy; (transfusion|transfusions are|transfusion is) (allowed|permitted|acceptable); may be transfused
  aside: (should be|be|) calculated (per|by|using); based on (tumor tissue|tissue|plasma); (longest|greatest) diameter; short axis; or (legal|local|minimum); if applicable; qualitative; including (boundary|cut off|cutoff|threshold); appendix; section; table; cockcroft; investigator

# Beside these, a name no longer says that the patient has the thing, so nothing near them is read.
changes_meaning: >-
  expected anticipated likely candidate eligible until regardless irrespective may might can could would will plan planned planning intend intending intention scheduled expecting
  anticipate requirement suitable unsuitable amenable ineligible appropriate indicated risk recover recovered recovery toxicity adverse
  contraindication contraindicated intolerance intolerant intolerable refuse refused refusal decline declined willing willingness unwilling
  agree able unable inability testing tested sample specimen tissue family familial relative partner allowed permitted excluded suspected suspicion
  possible symptom sign discontinue stop washout off undetectable seronegative independent free determined non after since before following
  between than versus vs instead unknown potential become prevent prevention opinion judgment judgement discretion investigator treating
  vaccinated immunity benefit option standard cause induce provoke precipitate predispose exacerbate worsen threshold

# A line of only these words asks for consent, and with the second list also for keeping to the protocol.
consent: >-
  able ability capable capacity willing willingness understand understanding comprehend sign signing date dated provide provides provision give gave giving
  written voluntary voluntarily informed document participate before specific procedure legally authorized acceptable representative entering entry
  irb personally assent initiation conducting activity guardian parent federal local according accordance ethic committee board review independent iec ec
  performing fully described appendix will legal can behalf regulatory requirement freely
compliance: comply protocol compliance follow adhere visit scheduled restriction listed
# What an allergy to the study's own drug is called, and how a cancer that does not count was dealt with.
study_drug: active inactive intervention product excipient component ingredient constituent formulation substance analog analogue contained compound similar chemical biologic composition attributed
cured: appropriately curatively successfully completely definitively excised cured localized local ductal potentially curative intent superficial noninvasive cis
local_routes: inhaled topical intranasal nasal ocular ophthalmic intra articular intraarticular local injection spray eye drop
# Who judges that disease is measurable, or how long a patient may live.
assessors: investigator radiologist radiology bicr local site treating physician verified
# Too general to show that a note is about the same thing.
vague: >-
  cancer tumor significant serious severe uncontrolled active chronic including following opinion investigator would could within
  days weeks months years dose first requirement such than limited intercurrent abnormality situation optimal therapeutic management cohort specific exclusion inclusion safety check
