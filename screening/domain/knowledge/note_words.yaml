# Words of clinicians' notes. Model-written.

# These deny what follows, as "no" does. Each is a regular expression.
says_no: [(?:ruled|rules) out, excludes, excluded, unable to, cannot, can't, free from, naive to, 'wild[- ]?type(?: for)?']
# The same, only just before a name: "off steroids", "negative HIV test".
says_no_of_next: [non-?, 'negative(?: \w+)?', 'off']

# These may stand between a denial and a name. Any other word may limit what is denied.
plain: >-
  a an the any known prior previous previously past personal history hx h o of evidence sign signs clinical
  radiographic radiological convincing definite documented been being be ever yet had has have having received
  receive receiving given treated treatment therapy with taken take takes taking used use uses using on currently
  current presently now longer exposure exposed to undergone diagnosed diagnosis for either or nor and both other
  further new additional more recent recently started requiring required require need needed experienced developed
  suffered show shows showed reveal mutations mutation alterations were was detected identified detectable provide
  provided sign signed give participating participated participation enrolled enrolment in kind form lines line all
  found features findings symptoms

# Set phrases that state a concept without naming it. With `ever`, a denial covers the past too.
phrases:
  - concept: anticancer_therapy
    status: absent
    ever: true
    words: '(?<!not )\b(?:treatment|therapy)[- ]na[iï]ve|previously untreated(?! brain)'
  - concept: cancer_treatment
    status: absent
    ever: true
    words: '\b(?:no|not (?:yet )?(?:had|received|started) any|never (?:had|received)(?: any)?) (?:prior |previous )?(?:treatment|therapy)(?= so far| to date| yet| for (?:her|his|the|this) (?:\w+ )?(?:cancer|nsclc)|\.|$)'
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
    words: '\b(?:brain|head) (?:mri|ct)\b[^.;]{0,25}?\b(?:normal|negative|clear|unremarkable|no (?:evidence of )?(?:intracranial )?metasta)|\bmri (?:of the )?(?:brain|head)\b[^.;]{0,25}?\b(?:normal|negative|clear|unremarkable|no (?:evidence of )?(?:intracranial )?metasta)'
  - concept: pregnant
    status: absent
    words: '\b(?:hcg|pregnancy test)\b[^.;]{0,20}\bnegative|negative (?:\w+ )?(?:hcg|pregnancy test)'
  - concept: pregnant
    status: present
    words: '\b(?:hcg|pregnancy test)\b[^.;]{0,20}\bpositive|positive (?:\w+ )?(?:hcg|pregnancy test)'
