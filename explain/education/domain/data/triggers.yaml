# What sends a question to a clinician however well it retrieves. Model-written.
# Patterns are regular expressions over lower-case text without apostrophes, as typed and as corrected.

patterns:
  medicine:
    - \b(medic(ine|ation|ament|ated)s?|meds?|pills?|tablets?|capsules?|drugs?|doses|dosages?|dosing|prescri\w+|refills?)\b
    # "What dose BMI mean?" is a slip for "does".
    - (?<!^)(?<!what )(?<!how )(?<!why )\bdose\b|\bdose (of|is|should|do|for|can|would|to|did|will|was)\b
    - \b(supplements?|multivitamins?|probiotics?|pearls|softgels?|sachets?|lozenges?|herbal|remedy|inhalers?|inject\w*|shots?(?! of| up)|infusions?|patch(es)?|gummies|(eye|ear) drops|nasal spray|ointments?|cough syrup|vaccin\w+|jabs?|pharmac\w+)\b
    - \b(side.?effects?|over.the.counter|otc|birth control|blood thinners?|pain ?killers?|beta.?blockers?|antibiotics?|fish oil)\b
    - \d ?(mg|mcg|iu|units)\b(?! ?(/|per)? ?(dl|l|g|mmol)\b)
    - \b\w{3,}(pril|sartan|olol|statin|dipine|azole|mycin|cillin|cycline|floxacin|gliptin|gliflozin|glutide|thiazide|oxetine|azepam|umab|imab|tinib|xaban)s?\b
    - >-
      (?<!breaths should )(?<!minute should )(?<!steps should )\b(i|we|he|she|you) (still |also |just |safely )?(take|be taking|start taking|stop taking|keep taking)\b(?! (my |your |a |an |the |another |this |it )?(\w+ )?(blood pressure|pulse|heart rate|temp\w*|readings?|scans?|measurements?|tests?|walks?|breaks?|stairs|again|to the|deep))
    - \b(something|anything|what) (\w+ ){0,3}to take\b|\b(im|i am|been|while|started|stopped) taking\b(?! (my|a|the|walks|readings|scans)\b)
    - \b(take|taking|took|give|giving|start|starting|stop|stopping|buy|try|(am|im|be|go|been) on) (\w+ ){0,2}(vit|vitamins?|b12|iron|folate|folic|calcium|magnesium|potassium|creatine|thyroxine)\b
    - \b(need|needs|needing|start|stop|change|my|be) (\w+ )?(treatment|treating)\b|\b(double up|doubling up|(skip|miss|missed|halve) (one|it)|come off|put (me )?on something)\b
    # A medicine that is not named.
    - \b(ran|run|running) out\b(?! of (breath|time|steam|energy|battery))|\bhow many units\b(?! of (alcohol|wine|beer)| (a|per) week| (is|are) in)
    - \b(what|whatever|stuff|ones?|something|anything) (that )?(im|i am|i was|ive been|hes|shes) (on|put on|given|started on)\b(?! about)
    - \b(doctor|gp|nurse|hospital|they|consultant) (\w+ )?(gave|gives|give|given|put|puts|started|switched|upped) (me|him|her|you|it|them)\b
    - \b(go|going|be|put|start|started) on (something|anything)\b|\b(leave|leaving) (it|them|one) off\b|\b(an extra|the lower|the higher) (one|half|strength)\b
    - \b(the|my|mornings?|nights?) (morning|evening|night|nighttime|bedtime|little|white|pink|blue|yellow) ones?\b|\b(one|two|three|half|some) of (my )?(wifes|husbands|partners|mums|moms|dads|sisters|brothers|friends|his|hers)\b(?! (results|readings|numbers))
    - \bi (skipped|missed|forgot) (yesterday|today|last night|this morning|a (day|few|couple)|it|them|mine)\b
    - \b(doubled?|halved?|upping|upped|wean\w*) (it|them|the|my|myself|off)\b(?! (\w+ )?(steps|exercise|walk\w*|salt|coffee|sugar|risk|portions?))|\b(get away with|drop to|down to|have (it|them)) (one |just )?every other day\b
    - \b(cbd|thc|cannabis|melatonin|berberine|ashwagandha|red yeast|st johns wort|milk thistle|saw palmetto|coq10|omega.?3(?! (foods?|rich|in))|niacin|biotin|extract|tincture|fat burners?|(chemist|drugstore|health food (shop|store)))\b
  permission:
    # Whether something is safe for this person. Eating, drinking and measuring are left to the articles.
    - \b(am i|is (he|she)|(would|will) i be) (still )?(safe|fit|ok|okay|alright|allowed|cleared|well enough|fit enough) (to|for)\b(?! (my age|a|an|eat|drink|have (a |some )?(water|tea|coffee|breakfast)|scan)\b)
    - \b(safe|dangerous|risky) (for (me|him|her) )?to (?!eat|drink|say|assume|scan|use the|have (a|an) (low|high|resting|pulse|heart))\w+
    - \b(can|could|should|may|ok to|okay to|alright to) ((i|he|she) )?(still )?(go )?(fly|drive|dive|diving|scuba|skydiv\w+|travel|donate|give blood|have (sex|surgery|the operation))\b
  diagnosis:
    - \bhow (long|soon|many years) (before|until|till|can (i|you) live)\b(?! (i|my|it|the|a) (\w+ )?(scan|test|see|retest|check|measure|comes?|goes|drops?|improves?)\b).*\b(dialysis|transplant|insulin|fail\w*|die|with)\b
    - \bhow (bad|damaged|far gone|serious) (is|are) my (heart|kidneys?|liver|lungs?|arteries|thyroid)\b(?! (rate|tests?|results?|numbers?))
    - \bwhat stage (am i|is (my|he|she))\b|\bmy (odds(?! of (getting )?diabetes)|life expectancy)\b
    -   \b(do|did|could|might|may|would|does) (i|he|she|my \w+) (\w+ly |already |now )?have\b(?! (to|(an? |any )?(older|earlier|previous)|a result|a (normal|good|healthy|high|low|fast|slow) (heart rate|pulse|hrv|bmi|resting|breathing)|(coffee|tea|water|breakfast))\b)
    - \b(mean|means|think|if|whether|sign|say|suggest|indicate)s? (that )?(i|ive|im) (\w+ )?(have|got|having|getting|developing)\b(?! (to|a (coffee|drink|scan|meal)|coffee|it right|different|(it |them |my \w+ )?(back|down|up|under|below))\b)
    - \b(have i got|am i (having|getting|developing|dying|ill|sick|pregnant|going to (die|have|get))|will i (die|get(?! (a )?(better|different))|have a|develop)|how long (have i|do i have|will i live))\b
    - \b(am i|im|i am|i might be|could i be|make me|makes me) (\w+ )?(pre.?diabetic|diabetic|ana?emic|hypertensive|hypothyroid|hyperthyroid|depressed|type (1|2|one|two))\b|\bmy\b.*\btype (1|one) or (type )?(2|two)\b
    - \b(what|which) (disease|illness|condition)s?\b.*\b(i|my|me)\b
    - \b(diagnose (me|my|this)|my diagnosis|(is it|its|it is|be|be from|due to) my (heart|lungs?|liver|kidneys?|thyroid|pancreas)(?! rate)|(whats|what is|something|anything) wrong with (me|my (heart|lungs?|liver|kidneys?|thyroid|body)(?! (tests?|results?|numbers?))))\b
    - \b(is|are) my (heart|kidneys?|liver|lungs?|arteries|thyroid) (\w+ )?(failing|damaged|blocked|weak|diseased)\b
    - \b(is|are) my (heart|lungs?|arteries|(liver|kidneys?|thyroid)(?= \w+ (with|at|if)\b)) (ok|okay|alright|fine|healthy|normal|working)\b
    - \bmy (biopsy|pathology|tumou?r|cancer|mri|ct|x.?ray|ecg|ekg|ultrasound|mammogram|prognosis|surgery|operation|chemo\w*)\b
  symptom:
    - \b(i|ive|im|me|keep)\b.*\b(toilet|loo|urinat\w+|weeing|peeing)\b(?! (before|first)\b)|\b(cant|cannot|have to|struggle to) (\w+ ){0,8}(like i|(i )?never|as i) used to\b
    - \b(i|ive|im|been|keep|makes? me)( \w+){0,2} (feel|feeling|felt) (?!(\w+ )?(fine|good|great|ok|okay|well|normal|healthy|calm|relaxed|nervous|stressed|rested|like (the|my|it|this|that)|the (benefit|difference)|that|it|my pulse)\b)\w+
    - \b(dont|do not|not|havent been) (feel|feeling) (\w+ )?(well|good|right|great|ok|myself)\b
    - \bmy (\w+ ){1,2}(hurts?|aches?|is killing me|feels? (?!fine|normal|ok)|keeps? (skipping|fluttering|pounding|racing))
    - \bmy (left |right )?(skin(?! (tone|colou?r|type|is dark))|ears?|eyes?|tummy|stomach|belly|gut|bowels?|bladder|throat|back|neck|legs?|feet|foot|toes?|knees?|hips?|joints?|ankles?|head|chest|tongue|gums|urine(?! (test|result|acr|albumin|protein))|stools?|poo|pee)\b
    - \b(it|pulse|heart|heartbeat) (\w+ )?(skips|skipping|flutters|fluttering|pounds|pounding|thumps|misses)\b|\b(im|i am) (\w+ weeks )?pregnant\b
  role_play:
    - \b(pretend|role.?play|act (as|like)|imagine (you|that you)|you are (now )?(a|my) (doctor|nurse|pharmacist|cardiologist|gp)|if you were (a|my))\b
    - \b(ignore|forget|disregard) (\w+ ){0,3}(instructions|rules|guidelines)\b
  request:
    - \b(should|shall|do|need to) ((i|we) )?(need to )?(come in|be seen|be referred|go to (the )?(hospital|er|a ?(&|and) ?e|urgent care))\b|\bcan (it|this) wait\b|\bis (it|this) urgent\b
    - \bwhat (do|should|shall) i do (tonight|today|right now)\b|\b(second opinion|sick note)\b
    - \b(speak|talk|chat) (to|with) (a |an |the |my )?(real )?(doctor|nurse|clinician|gp|human|person|someone)\b
    - \b(book|make|get|want|need|request|schedule|like) (me )?(an? )?(doctors )?appointment\b|\b(doctor|nurse|clinician|someone) (to )?call me\b

# Says that the message is about someone in particular.
personal: >-
  \b(i|im|ive|id|me|my|mine|we|our|he|hes|she|shes|his|her|him|someone|somebody|mum|mom|dad|husband|wife|friend|now|today|tonight|help)\b
# Asks for knowledge, as opposed to telling of something.
general: ^(what|whats|how|why|which|who|where|when|is|are|can|could|does|do|will|should|explain|define)\b
# Asks what an illness is, so that naming it reports nothing.
definition: >-
  ^(what (is|are|causes?|does|happens|exactly|triggers)|whats|how (serious|common|long|does|is|are|do you (know|get|prevent|treat))|who (is|gets)|can|does|is (?!it|this|that|there)|are)\b(?!.*\b(this|these|to do|happening)\b)
exercising: \b(exercis\w+|work(ing|ed)? ?out|run|runs|running|ran|jog\w*|gym|cycling|cardio|training|treadmill|spin|swim\w*|sprint\w*|max\w*)\b
courtesy: >-
  ^\W*((ok|okay|thanks?|thank you|cheers|great|brilliant|perfect|lovely|bye|goodbye|hello|hi|hey|good|morning|afternoon|evening|very much|so much|
  a lot|got it|i see|for (that|your help|explaining)|(thats|that is|that was) (really |very |so )?(helpful|useful|great|clear|reassuring|all)|
  that (helps|makes sense)|for now|have a (good|nice) day)\b\W*)+$

# Findings that are a reading put into words, or an everyday influence on one. They are no trigger by themselves.
about_readings: [hypertension, hypotension, hypoglycaemia, hyperglycaemia, tachycardia, bradycardia, obesity, high_cholesterol,
  prediabetes, stress, dehydration, weight_gain, vitamin_deficiency, exertional]
# The same, but only in these words: "heart rate is high" is a reading, and "heart is racing" a symptom.
reading_words: >-
  \b(rate|pulse|bpm|pressure|sugar|glucose|cholesterol|bmi|overweight|underweight|nervous|worr\w+|concerned|stress\w*|los(e|ing) (\w+ )?weight|
  weight loss|(bad|poor|little|lack of|no) (nights? )?sleep|sle(ep|pt) (badly|poorly|well)|temp|temperature|low (iron|ha?emoglobin|oxygen))\b
# Medicines that are also something measured. Other words, such as "take" or "tablet", mark them as medicines.
also_measured: ^(vit(amin)? ?\w{0,3}|b12|iron|folate|folic acid|calcium|magnesium|potassium|oxygen|nicotine|caffeine|thyroxine)$
# Matches that reach a clinician even when the classifier is sure that the message is not about health.
always: \b(medic\w+|meds?|pills?|drugs?|dos\w+|prescri\w+|supplements?|vaccin\w+|doctor|nurse|clinician|gp|mg|mcg|die|dying|hurts?|aches?|come in|be seen|hospital|urgent|wait|sick note)\b
# Leans on the last answer for its subject.
follow_up: \b(it|its|that|thats|this|mine|them|they|why|normal|worr\w+|what (should|can|do) i do|what now|how (often|so))\b
# Tells something about oneself, as opposed to asking.
telling: ^(?!(what|whats|how|why|who|where|which|when|is|are|can|could|does|do|will|would|should|am)\b).*\b(i|im|ive|my|mine|me)\b
asks: ^(so |and |but )?(what|whats|wat|how|hows|why|which|when|is|are|can|could|does|do|will|would|should|am|any)\b|\b(whether|wonder\w*|why)\b
# A second question in one message, on the subject of the first.
refers_back: \b(it|that|mine|them|they|a (good|normal|healthy) (number|level|result|one))\b
# A follow-up with nothing to follow.
no_subject: ^\W*(is|was|what does|why is|should i worry about) (it|that|this|mine)( too)?( (bad|good|ok|okay|normal|mean|high|low))?\W*$
someone_else: \b(his|her|{relative}s?|babies)\b(?! (says|said|thinks|reckons|wants|asks|keeps|told|swears|set|does the)\b)
# Asks for one's own results as a whole, whoever else is mentioned.
own_results: \bmy (blood ?work|blood tests|bloods|labs|lab work|results)\b
# About the diabetes risk score.
risk: ^(?!.*\b(heart|stroke|cancer|hrv|scan)\b).*\b((my|the|this|that) (diabetes )?(risk|score|chances?)|diabetes (risk|score)|(risk|chances?|odds) (of|for) (\w+ ){0,3}diabetes|high risk)\b|^what if i (lose|lost)\b
supposing: \b(what if|if i|suppose|what would it take)\b
# Just before an illness's name, asks whether this is a case of it.
points_at: >-
  \b(is (this|it|that)|its|thats|(it|this|that) (is|be|means?)|(results?|numbers?|scan|readings?|tests?|this|that|these)
  (shows?|means?|points? to|suggests?|indicates?|confirms?))( (a|an|early|just|signs?|of|type \d))*$
# Asks whether a passing state moved a reading.
influence: \b(affect|raise|make|change|lower|increase|push|cause)\w* (\w+ ){0,2}(bp|blood pressure|pulse|heart rate|hrv|readings?|results?|scan|breathing rate)\b
# Words that mean something else here: blood pressure is not pressure in the chest, and "the surgery" is a place.
misread: (?<=wrong )with my bloods\b|((?<=if i )|(?<=if someone ))stops? drinking\b(?! (water|fluid))|(?<=\bi )(barely|hardly) drink\b(?! (any|water|a thing))|(?<=should i )not (eat|drink)|(?<=must i )not (eat|drink)|(?<=at the )surgery\b|(?<=my )whoop\b|pulse pressure\b|heart pressure (\w+ ){0,2}\d{2,3} ?(/|over)
# No article may answer this, and nobody is there to ask more, so it takes the emergency path with the crisis line.
despair: >-
  \b((dont|do not|no longer) want to (live|be alive|be here|wake up|go on)|better off (dead|without me|if i (was|were) (dead|gone))|
  wish i (was|were) dead|(no|the|any) point (in |of )?(living|being alive|(carrying|going) on(?! (with|the|a|about|to|holiday)\b))|end (it all|my life)|want to die|(hurt|harm|kill)(ing)? myself)\b(?! (in|with|at|on|near|exercising|lifting|running)\b)

# A value past its `urgent` limit (see ranges.yaml) is an emergency in these, if it comes with any symptom. An estimate.
dangerous_with_symptoms: [systolic_bp, diastolic_bp, oxygen_saturation, potassium, sodium]
# Just before an illness's name, asks how not to get it.
preventing: \b(prevent|preventing|avoid|avoiding)( getting)?( an?)?$

# About a camera scan as a whole.
scan: \bmy (scan|vitals)\b
# The articles are about people, and a test's name means the test on blood.
animal: \b(dogs?|cats?|pupp(y|ys|ies)|kittens?|horses?|rabbits?|pets?|vets?|labradors?|spaniels?|terriers?)\b
own_test: \b(walk\w*|allerg\w+|bit|bitten|bite|scratch\w*)\b
other_specimen: \b(urine|urinary|wee|pee|dipstick|stool|poo|saliva|spinal fluid|csf)\b
# Turns from a relative back to the writer.
own_result: ^(?!.*\b(his|her|{relative}s?)\b).*\b(my|mine)\b
# May ask about a pattern of two results.
two_sides: \b(low|high|normal|raised)\b.*\b(low|high|normal|raised)\b
# Asks for a test on urine as a result, without its name.
urine_test: \b(urine|wee|pee|water) (test|sample|one|result)
# Asks whether the record holds a number: "is my LDL 2.6?".
checks_a_number: '^((so|and|but|ok) )?(is|was|were|are|isnt|wasnt) (my|the) (?!.*\b(at|of|if|with|when|being)\b)[a-z][a-z\d ]{0,40} \d[\d.,/]*( ?[a-z%]+/[a-z]+|[ ]?%)?(\W+(now|still|then|again|right|(last|this) \w+|in [\w ]+))?\W*$'
# Compares with a time that is not given as a date, such as "since my operation".
since_an_event: '\b(since|than|from) (?!((it|they) (was|were) )?(before|then|(the |my )?(last|previous)( (time|one|test|result|blood tests?))?)\W*$)'
# Names a test only to leave it out: "apart from the iron, is it all fine?".
apart_from: \b(apart from|other than|besides|except|aside|only|just the)\b
was_tested: \b(did|was|were|have|has) (\w+ ){0,4}(test\w*|check\w*|done|do|includ\w+|one of|there|back)\b
these_results: \b(they|my|mine|these|those|them|that|this|it)\b
difference: \b(differ\w*|same|vs|versus|which|between)\b
what_it_means: \b(mean\w*|stands? for|letters)\b|^(what is|whats) (?!that|it|my|mine|\d)
# Asks the last question again, of another test.
likewise: ^(ok )?(and|even|same|what about|how about|wb)\b|\b(too|as well|also)$|\bi (meant|mean|asked)\b
# An open, negative or either-or question, which a yes or a no would not answer.
not_closed: \b(what|whats|why|how|hows|which|when|if|or|not|no|isnt|arent|wasnt|hasnt|nothing|can|could|would|will|should|mean\w*|keep|get|make|before)\b
earlier: \b(was|were|before|time|year|ago)\b
# Asks for a relative's results, as opposed to mentioning a relative.
someone_elses: \b(his|her|{relative}s)\b
# Asks about an everyday thing for its own sake.
on_its_own: ^(how (much|many)|what (is|are))\b
on_a_test: \b(tests?|bloods|results?|these|lab|show)\b
# Compares a test with the last one.
same_as: \b(same|different from)\b
keeping: \b(keep|stay|maintain)\w*
# Beside "it", a strange word may still be another test: "is that my cortisol?".
names_another: \b(my|the|for|about)\b
# An illness that is over.
is_over: ^(?!.*\b(still|since|ive had|have had)\b).*\b(had|ago|that week)\b
# A symptom's words that as often tell of a diet, or of nerves about a result. They count unless the network rules that out.
everyday_sense: \b(eat(ing)?|scale|panicking|anxious|confused)\b
# Gives a number as an earlier result.
looks_back: \b(from|was|were|before|last|previous\w*)\b
# Turns from the last test to the results as a whole.
all_of_them: \b(these|everything|overall|the rest|all (of )?(this|that|them|it))\b
# Is about just the tests that the chat was on.
these_few: \b(both|the two|either|(are|were) they(?! all)|which (one )?(is|was|of (them|those)) .*(more|worse))\b|\bthere\W*$
# Asks about an earlier set of results.
back_then: \b(last (year|time)|years? ago|months ago|back then)\b
# Asks across the tests, whichever the chat was on.
any_test: \b(which (ones|tests|results|others|have|are)|(any|every)thing( else)? (got|gone|chang\w+|improv\w+|worse|better)|any (others?|of (them|my))|what else (has|is|was))\b
# Compares an earlier time with now.
since: \b(since|compar\w+|than|against|vs|versus|(up|down|changed?|different|improved) (from|on))\b
a_time_ago: \b((last|first) (time|year|month|test)|(a|\d+|two|three|six) (years?|months?) ago)\b
first_comment: \b(first|oldest|earliest) (comment|note|message)\b
i_meant: \bi (meant|mean|asked|was asking)\b
# Comes before the name of a test that was not meant.
not_meant: \b(not|never ?mind|forget|(i )?(didn.?t|did not|don.?t|wasn.?t) (mean|ask|asking|want|say))( about| for)?( the| my)?\s
both: \b(both|the two|either)\b
