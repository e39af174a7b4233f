# Words of clinicians' notes. Model-written.

# These deny what follows, as "no" does. Each is a regular expression.
says_no: [(?:ruled|rules) out, excludes, excluded, unable to, cannot, can't, free from, naive to, 'wild[- ]?type(?: for)?']
# The same, only just before a name: "off steroids", "negative HIV test".
says_no_of_next: [non-?, 'negative(?: \w+)?', 'off']

# These may stand between a denial and a name. Any other word may limit what is denied.
plain: >-
  demonstrate demonstrated identify detect visualize visualise observe find see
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

# Notes name many treatments that were never given, in more ways than can be listed. So a treatment counts only
# with a date, in a bare list, or with one of these regular expressions a few words before or after it.
given:
  before: [
    'receiv\w+', 'has(?=(?: an?)? $)', had, tried, attends, exposed, 'due to', 'secondary to', got, given, gave,
    treated, treatment, 'therapy(?= with)', took, 'tak(?:es|ing|en)', 'us(?:es|ing|ed)', 'use(?= of)',
    '(?<!keen )(?<!decide )(?<!decided )(?<!decision )(?<!advice )(?<!opinion )on', '(?:re)?started', began, begun,
    commenced, initiated, resumed, 'continu\w+', 'complet\w+', 'finish\w+', 'under(?:went|go(?:ne|ing|es))', s/p,
    post, after, following, since, from, during, 'prior(?! to)', 'previous\w*', past, history, hx, h/o, 'cycles?',
    'c\d+d\d+', 'doses?', 'courses?', 'lines?', 'fractions?', 'stopp\w+', 'discontinu\w+', held, switched, changed,
    added, 'tolerat\w+', 'progress\w+', 'respon\w+', 'fail\w+', refractory, resistant, despite, maintenance,
    'medications?', medicine, meds, medicines, managed, controlled, maintained, 'requir(?:ed|es|ing)', needed, last,
    final, 'current\w*', then, followed, with, enrolled, 'participat\w+', remains, transfused, prescribed,
    administered]
  after: [
    '\d+ ?(?:mg|mcg|g|gy|units?|cycles?)', 'x ?\d', daily, nightly, weekly, twice, bid, tid, every, given,
    administered, infused, performed, done, placed, inserted, implanted, delivered, '(?:re)?started', began,
    commenced, initiated, added, 'continu\w+', ongoing, 'complet\w+', 'finish\w+', ended, 'stopp\w+', 'discontinu\w+',
    held, switched, changed, 'taper\w*', tolerated, induced, related, associated, dependent, refractory, resistant,
    'cycles?', scar, specimen, showed, shows, revealed, 'confirm\w+', complicated, recipient, 'in situ', 'in place',
    'at (?:the )?(?:age|of \d)', use, user, takes, taking, failed, worked, helped]

# "For" makes a condition the patient's only after a treatment or one of these: "admitted for", but not "reviewed for".
has_it_for: [
  admitted, admission, 'hospitali[sz]\w+', significant, notable, remarkable, positive, known, followed, sees, under,
  attends, seen, 'presents?', presented, 'treat\w+', therapy, 'tak(?:es|ing)', took, 'on', 'us(?:es|ing)', given,
  'receiv\w+', 'under(?:went|going)', surgery, 'medic\w+', care, criteria, diagnostic]

# A sentence with one of these speaks of medicine at large, not of the patient.
general: [
  '(?<!which )(?:is|are) (?:\w+ )?(?:a (?:\w+ )?side[- ]effect of|licensed|approved for|common|rare|endemic|typical of (?:many|most))',
  'occurs? in', '\d+ ?% of (?:\w+ ){0,2}(?:patients|cases|people|\w+omas|cancers)',
  '(?:assay|test|panel) (?:detects|can detect|is designed)']

# A sentence with one of these takes back what it names.
withdrawn: [
  '(?:entered|recorded|listed|coded) in error', 'misdiagnos\w+',
  '(?:this|that|which|it) (?:is|was|proved) (?:wrong|incorrect|a mistake|an error)']

# After one of these, neither a name nor its denial is a statement of fact.
supposed: [
  'hop(?:es?|ing)', 'make sure', ensure, '(?:trial|study|protocol) requires',
  '(?:cannot|can''t) (?:say|confirm|tell)', doubt, 'mimic\w*', '(?:probability|likelihood|chance) of',
  'predispos\w+ to', 'prone to', 'borderline(?= $)']
