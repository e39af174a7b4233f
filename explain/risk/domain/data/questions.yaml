# The words that questions about a risk score use, and the clinical words of the answers. Model-written.

# Words for each input. Longer ones come first where they overlap.
inputs:
  hba1c: hba1c|a1c|average (blood )?sugar
  fbg: (fasting )?(blood )?(glucose|sugars?)|fbg|fpg|fbs|ifg|glyca?emia|fast(ing|ed)?
  dbp: diastolic|dbp
  sbp: systolic|blood pressure|s?bp|htn|hypertension
  hdl: hdl|good cholesterol
  ldl: ldl|bad cholesterol|cholesterol|chol
  tg: lipids?|dyslipida?emia|triglycerides?|trigs?|tgs?
  waist: waist(line)?|central (adiposity|obesity)|belly
  bmi: bmi|body mass
  ast: ast
  alt: alt|liver|lfts?
  creatinine: creat(inine)?|kidneys?|renal
  sex: sex|gender|male|female
  uric_acid: uric acid|urate
  age: age|older|younger|young|years old
  family_history: family|fhx?|genes|relatives|(a|close|degree|no|one) relative|parents?|{relative}s?
  weight: weigh\w*|wt|adiposity|obes\w+|kgs?|kilos?|kilograms?|lbs?|pounds?|stones?|st|tbwl|regain\w*|slim\w*|heavier|lighter

# Words for several inputs at once.
panels:
  lipids?|dyslipida?emia: [tg, hdl, ldl]
  bp|blood pressure|htn|hypertension: [sbp, dbp]

habits:
  exercise: walk\w*|exercis\w*|active|activity|gym|run(?! (it|on|that|this|the|with|again)\b)|running|jog\w*|swim\w*|cycl\w*|sport|work(s|ing|ed)? out(?! (the|her|his|my|again|what)\b)|steps|sedentary|inactive|runs|sports
  smoking: (non-?|ex-?)?smok\w*|cigarettes?|cig(gie|gy|ar)?s?|fags?|tobacco|roll-?ups|rollies|baccy
  diet: diet|eat\w*|ate|food|carb\w*|sweets|drinks?|vegetables

down: minus|shift\w*|los[et]s?|losing|loss|knock\w*|drop\w*|lower\w*|reduc\w*|cut\w*|shed\w*|down|less|fell|falls?|lighter|younger|off|smaller|slim\w*
up: regain\w*|gain\w*|put(s|ting)? (\w+ )?on|rais\w*|rises?|rose|up|increas\w*|higher|heavier|older|bigger

# What is said of a habit, or of a value without a number.
stop: "stop\\w*|quit(s|ting|ted)?|g[ia]v(es?|en|ing) (it |them )?up|pack\\w* (it |them )?in|cut\\w* out|kick\\w*|ditch\\w*|\
  chuck\\w*|ceas\\w+|cessation|drop\\w*|cancel\\w*|skip\\w*|off|no longer|ex|exsmoker|former|non|nonsmoker|free|sedentary|inactive"
start: start\w*|beg[iau]n\w*|t(akes?|ook|aking) up|resum\w+|restart\w*|back (to|on)|relaps\w+|join\w*
keep: keep\w*|kept|carr\w+ on|continu\w+|still|stay\w*|remain\w*|go(es)? on
smokes: smokes|smoked|smoker|(i|to|not|n'?t|[a-z]+n'?t|never) smoke|(no|without|is|was|were|not) smoking
never_smoked: never (\w+ )?(smoked|smoker)
partly: "less|fewer|cut\\w* (down|back)|reduc\\w+|halv\\w+|tr(y|ies|ied|ying)|attempt\\w*|vap\\w+|e-?cig\\w*|almost|nearly|hardly|\
  barely|rarely|seldom|occasional\\w*|sometimes|think\\w* (of|about)|put\\w* off|delay\\w*|struggl\\w+"
more: more(?<!any more)|extra
relapses: relaps\w+|(starts?|started|begins?) again|back on|goes back
someone_else: partner|husband|wife|{relative}s?
of_diabetes: diabet\w+|t?2?dm|t2d?|family|fhx?|history|genes|relatives?|it
negations: "not|no(?! longer)|never|neither|nor|nothing|without|cannot|\
  (do|does|did|wo|ca|could|would|is|was|were|are|has|have|had|ai)n'?t|fail\\w*|refus\\w+|declin\\w+(?= to)|unable|unwilling|instead of|rather than"
more_than: (more|less|higher|lower) than|enough|only|just
moves: chang\w+|budg\w+|mov(e|es|ed)|improv\w+|better|worse
stays: stay\w*|remain\w*|unchanged|held( equal)?|(the )?same(?! (as|again|for|pt|patient|woman|man|numbers))|keeps?|kept|maintain\w*|as (it|she|he) is
normal: normal\w*|healthy|ideal|optimal|perfect|(to|on|at) (target|goal)|in range|controlled|under control
improves: "treat\\w*|fix\\w*|sort\\w*|improv\\w+|better|lower\\w*|down|reduc\\w+|drop\\w*|f[ae]ll\\w*|control\\w*|tackl\\w+|\
  correct\\w*|help\\w*|rais\\w+|up|good|fine|ok"
worsens: worse\w*|(?<!not )(high|bad(?! chol))|^(?!.*\b(hdl|good chol)).*\b(up|ris(e|es|ing)|rose|increas\w+|higher|rais\w+|climb\w*|doubl\w+)|(hdl|good cholesterol) .*(down|drop\w*|f[ae]ll\w*|lower)
earlier: "(what|where|how|as) (\\w+ ){1,2}(was|were|weighed|had|used to be)|used to( be)?|back (down |up )?(to|at)|(go(es)?|went) back(?! on| up| down)|\
  revert\\w*|return\\w*|previous\\w*|earlier|as before|like before|before$|ago|old(?<!years old)|original\\w*|last (time|year|yr|month|week|test|result|reading|one)'?s?|\
  (its|her|his|my) (lowest|highest|best|worst|peak|first)|levels?(?= (from|of|in) [a-z])"
drifts: (go(es)?|went|comes?|came|creeps?) (up|down)|ris(es?|ing)|rose|f[ae]lls?|climbs?|(in|de)creases?|worsens?|improves?|gets? (worse|better)
swaps: instead|use|using|swap\w*
ahead: by|until|till|next|before|for
first: first|original\w*|earliest|oldest
lowest: lowest|lightest
highest: highest|heaviest|peak
everything: everything|all|values|numbers|results|bloods|things|case
# Verbs that a negation before an "and" may also reach.
bare_verbs: lose|gain|put|stop|quit|give|start|take|exercise|walk|smoke|get|drop|keep
opens_a_what_if: what (happens |about )?if|if|suppos(e|ing)|imagine|assum(e|ing)|say
corrections: sorry|actually|really|typo|mistyp\w+|mistake|wrong|correct\w*|oops|should (be|have been|read|say)|update|in fact
# A clause that only asks for the answer.
asks: "^(so |then )?(what(?! (about )?if)|what'?s|how(?! about if)|where|which|would|will|does|is|can you|could you)|risk|score|figure|chances?|odds|\
  effect|delta|payoff|combine|tell me|new number|(use|pop|put) (that|it)|(best|worst) case|together|both|difference|worth|redo|rerun|recalc\\w*|please|pls|thanks|sorry|oops|typo|mistake|actually"
small_words: "i'?m|i'?ve|s?he'?[sd]|it'?s|i|s?he|they|we|you|it|its|him|them|me|pt|patient|a|an|to|of|at|in|on|any|all|ever|even|\
  is|was|were|be|been|am|are|do|does|did|doing|has|have|had|will|would|can|get\\w*|got|go|goes|going|went|comes?|came|manag\\w+|able|want\\w*|bother\\w*|\
  happens?|regular\\w*|again|anymore|more|anything|that|this|with|by|so|still|back|before|last|levels?|values?|results?|readings?|\
  risk|score|diabetes|cm|else|really|yes|no|but|from|try"

supposes: if|suppose|supposing|imagine|say|would|were|what about|how about
compares: lower|higher|less|more|older|younger|lighter|heavier

# A change of at least this size, with no unit, is in this unit. Estimates.
large_changes: {hba1c: [mmol/mol, 2.5], fbg: [mg/dL, 4]}
adds: ^(and|plus|add)\b|\b(too|as well|also|on top|both)\b

quits: quit(s|ting)?\W*$|^(would|does|will) quitting
height: height|ht|tall
# All that is left of "and what about the HDL?" without its input, which then asks the last question again.
filler: and|what|how|about|the|her|his|their|my|as|well|too|also|instead|then|ok|same|for|alone|just|only|or|now
further: another|further|on top
none: "no|not|without|negative"
halve: halve\w*|half
goal: (?:under|below|less than|down to|to) (\d\d?(?:\.\d)?) ?(?:%|percent|in 100)
refers_back: it|that|those|these|them|then|before|change|rise|fall|drop|jump|improvement|difference|gap|increase

# Diabetes scores that are not in published_scores.yaml, and the words that show a score to be of something else.
other_scores: {QDiabetes: q-?diabetes, the Leicester score: leicester, AUSDRISK: ausdrisk, CANRISK: canrisk, the Cambridge score: cambridge}
other_outcomes: cv|cvd|chd|ascvd|cardi\w+|heart|coronary|stroke|qrisk\d?|cancer|ckd|fractures?|dementia

unmodelled:
  diabetes in a past pregnancy: gdm|gestational
  polycystic ovaries: pcos|polycystic
  ethnicity: ethnic\w*|ancestry|race|south asian|african|caribbean|hispanic|indian|pakistani|bangladeshi
  medicines: steroids?|pred\w*lone|statins?|olanzapine|quetiapine|thiazides?|antipsychotics?|medications?|meds|tablets|metformin
  alcohol: alcohol|etoh|units|beer|wine|pints
  sleep: sleep|osa|shift work
  stress or mood: stress|depress\w+
  deprivation: depriv\w+|socioeconomic|income
  fatty liver: masld|nafld|fatty liver
  GGT: ggt
  eGFR: e?gfr
  anaemia: ana?emi[ac]
  muscle mass: muscle|muscular
unmodelled_reply: >-
  Not an input of this model: {factors}. The score reflects that only through the values that were measured,
  so where it adds to the risk, the true risk may be higher than shown.

out_of_scope: >-
  That is outside what I can answer. This score is for type 2 diabetes only: it says nothing of other risks, or of
  medicines. I can say why it is what it is, try a change, or show the trend.
# How a second answer starts, when a question may have been asking for it too.
second_answers:
  meaning: "The score itself:"
  why: "On the reasons:"
  typical: "Against others:"
  what_if: "If you meant a change:"
  smallest_change: "On what would move it:"
  trend: "Over time:"
  next_steps: "On what to do:"
  inputs: "On the inputs:"
  certainty: "On how sure it is:"
  without: "If you meant leaving a test out:"
  model: "On the model:"

causal: >-
  It is association, not cause. A what-if compares people who differ in that one input and holds the rest still,
  so it leaves out that losing weight also lowers glucose. Trials are the evidence for a real effect: in the
  Diabetes Prevention Program, support with food, activity and weight cut the risk by 58% (Hamman and others, 2006).
method: >-
  It is a statistical model, not a points score: a smooth curve for each input, blended with small boosted trees.
  Each value counts as a number, with no cut-off, and from the latest reading alone. The reasons are exact SHAP values.
approval: >-
  It is decision support that this clinic approved for its own use. No regulator or guideline body has assessed it.
points: >-
  Points are percentage points of risk, counted from a typical person in the model's cohort. So a normal value adds
  some if it is above theirs.
prevented_share: 0.58  # by the Diabetes Prevention Program, as under `causal`
freshness: From the record, only the latest value is used, and no glucose test or weight that is over a year old.
single_readings: >-
  Each input is one reading, and the interval leaves out day-to-day variation, or a meal before a fasting test.
  Work the score out again when there is a new result; a glucose test or weight over a year old is not used.

# By the glucose tests: in the prediabetes range, normal, or not done. "high" is normal tests with a score that is
# not low. The intervals are from the source below. The rest is our own wording of usual practice.
follow_up:
  referral:
    prediabetes: >-
      a glucose test is in the prediabetes range, so a diabetes prevention programme is worth offering. Your local
      programme may set higher limits.
    high: no glucose test is in the prediabetes range, so offer lifestyle support; a programme may not accept them.
    normal: nothing here calls for one.
  tests:
    prediabetes: >-
      nothing is in the diabetes range, so no test is urgent. Repeat the fasting glucose if it may not have been
      fasted, or is near the limit. An oral glucose tolerance test is optional, and helps most if the two tests disagree.
    normal: the glucose result is normal, so no further test for diabetes is needed now.
    untested: do an HbA1c or a fasting glucose, since only a blood test can find diabetes.
  recall:
    prediabetes: test again in a year, and keep on yearly recall; sooner if HbA1c nears 6.5%, or with symptoms.
    high: test again in 1 to 3 years, and at the earlier end with this score or after earlier prediabetes.
    normal: test again within 3 years; sooner with weight gain or symptoms.
    untested: set it by the blood test. That is yearly with prediabetes, and otherwise within 3 years.
  source: >-
    The intervals follow NIDDK's Guiding Principles, principle 1, and the ADA's criteria for testing (PMC4714725).
    The decision is yours.
  for_patient: >-
    If a test for diabetes is normal, repeat it at least every 3 years. With prediabetes, repeat it every year.
    (American Diabetes Association, criteria for testing)

# For a message that corrects an input.
not_saved:
  clinician: Nothing was saved. To correct the score, open it and choose “Work out again”. The new score replaces it.
  patient: >-
    Nothing was saved. To correct your score, open it and choose “Work it out again”. If the clinic entered the value,
    please tell the clinic.
