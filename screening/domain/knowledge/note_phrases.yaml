# Set phrases that state a concept without naming it, as regular expressions. Model-written.
# With `ever`, a denial covers the past too. With `alone`, it counts only where no condition is named beside it.
phrases:
  - concept: anticancer_therapy
    status: absent
    ever: true
    words: '(?<!not )\b(?:treatment|therapy)[- ]na[iï]ve|previously untreated(?! brain)'
  - concept: cancer_treatment
    status: absent
    alone: true
    ever: true
    words: '\b(?:no|not (?:yet )?(?:had|received|started) any|never (?:had|received)(?: any)?) (?:prior |previous )?(?:treatment|therapy)(?: given| started)?(?= so far| to date| yet| for (?:her|his|the|this) (?:\w+ )?(?:cancer|nsclc)|\.|$)|^never (?:been )?treated\W*$'
  - concept: anticancer_therapy
    status: absent
    ever: true
    words: '\bno (?:prior |previous )?(?:drug|systemic) (?:treatment|therapy|rx|tx)(?= so far| to date| yet| for (?:her|his|the|this) (?:\w+ )?cancer)'
  - concept: smoker
    status: absent
    ever: true
    words: 'never[- ]smok|lifelong non-?smoker'
  - concept: smoker
    status: absent
    words: '\bnonsmok'
  - concept: measurable_disease
    status: absent
    words: '\bnonmeasurable'
  - concept: cns_metastasis
    status: absent
    words: '\b(?:(?:brain|head) (?:mri?|ct)|mri? (?:of the )?(?:brain|head)|ct (?:brain|head))\b[^.;,]{0,25}?\b(?<!not )(?:normal|negative|clear|unremarkable|nad|no (?:evidence of )?(?:intracranial )?metasta)'
  - concept: metastasis
    status: absent
    words: '\bno (?:evidence of |sign of )?(?:distant )?metastatic disease\W*$'
  - concept: pregnant
    status: absent
    words: '\b(?:hcg|pregnancy test)\b[^.;]{0,20}\bnegative|negative (?:\w+ )?(?:hcg|pregnancy test)'
  - concept: pregnant
    status: present
    words: '\b(?:hcg|pregnancy test)\b[^.;]{0,20}\bpositive|positive (?:\w+ )?(?:hcg|pregnancy test)'
  - concept: swallowing
    status: present
    words: '(?<!not )(?<!no longer )\b(?:swallows?|takes) (?:(?:all|her|his|the|pills|tablets|capsules|whole) )+(?:easily|well|fine|normally|w(?:ithout|/o) (?:any )?(?:trouble|difficult|problem))|\bswallow(?:s|ing)(?: is)? (?:fine|well|normal|easily)|\bno (?:dysphagia|(?:trouble|difficulty) swallowing)'
  - concept: unresolved_toxicity
    status: absent
    words: '\bno (?:residual|ongoing|persisting|persistent|lingering|leftover|lasting) (?:toxicit|side effects)|\b(?:all )?(?:toxicit(?:y|ies)|side effects) (?:have |has )?(?:all |fully )*resolved'
  - concept: complete_treatments
    status: present
    words: '\b(?:no|nil) other (?:anti-?cancer|cancer|oncological) (?:treatment|therapy|tx|rx)s?\b(?! (?:is|was|for|since|planned|option))|^all (?:anticancer |cancer )?treatments? (?:so far|to date)|\b(?:everything|only treatment|all the treatment) (?:s?he|you) ha(?:s|ve) (?:ever )?(?:had|received)|\bno other (?:treatment|therapy|tx) for (?:this|the|her|his) (?:\w+ )?cancer'
  - concept: complete_systemic_treatments
    status: present
    words: '\b(?:no|nil) other (?:prior )?systemic (?:anti-?cancer )?(?:treatment|therap(?:y|ies)|tx|rx)s?\b(?! (?:is|was|for|since|planned|option))|\b(?:her|his|the) only (?:prior )?systemic (?:treatment|therapy|tx|rx)\b(?! option)'
  - concept: complete_medicines
    status: present
    words: '\b(?:no|nil) other (?:regular |current )?(?:medications?|medicines|meds)\b(?! (?:chang|for|were|allerg))|\btakes no (?:regular )?(?:medications?|medicines)\W*$'
  - concept: complete_history
    status: present
    words: '\b(?:no|nil) other (?:significant |relevant )?(?:(?:past )?(?:medical (?:or surgical )?)?(?:history|hx)|pmh|(?:medical|health) (?:problems|conditions)|illnesses|comorbidit\w+)\b(?! of)|\b(?:her|his) only other (?:medical|health) (?:problems?|conditions?)'

# A list is also said to be complete where its name stands beside a word for complete: "PMH (reviewed in full):".
# Terms are written as in the lexicon, and the longest wins, so that `other` keeps "family history" out.
lists:
  complete_treatments: [(treatment|therapy|tx|regimen|onc|oncologic|oncological|oncology|cancer treatment) (history|hx|record|timeline|course),
    (cancer|anticancer|cancer directed|prior|previous) (treatment|therapy|tx), (treatment|therapy|tx) (to date|so far), of (her|his) (cancer |)treatment]
  complete_systemic_treatments: [systemic (treatment|therapy|tx), lines of (therapy|treatment)]
  complete_medicines: [medication, medicine, meds, med list, (medication|drug) (history|hx), home therapy]
  complete_history: [pmh, pmhx, phx, (past|medical|past medical|other|prior) (history|hx), problem list, other (conditions|problems), background, comorbidities]
  other: [(family|social|smoking|sexual|travel) (history|hx), complete (response|remission|resection|blood count), whole (brain|breast|body|pelvis)]
complete: [=complete, in full, full, entire, entirety, =entirely, whole, =reconciled, =reconciliation, =verified, (nothing|nil) (else|further), exhaustive]
# With one of these, the statement does not vouch for the list.
incomplete: [not, never, unable, cant, could not, pending, awaited, request, partial, partly, incomplete, unverified, unavailable, need, to be, will, should, please,
  (to|must) complete, once, when, after, until, see]
