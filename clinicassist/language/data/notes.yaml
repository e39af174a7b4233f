# The words of clinicians' notes. Model-written. Terms are written as in the lexicon, and meet their inflections;
# one that begins with "=" counts only as it is spelt.

# Added to the cues of context.yaml when a clinician is writing.
context:
  negation: [(rules|ruled) out, excludes, cant, naive to, wild type for, negative, "off"]
  denial: [naive to, wild type for]
  pseudo: [family (doctor|physician|medicine|practice|meeting|present), off (label|study|trial|work), triple negative]
  verb_negation: [not (demonstrate|identify|detect|visualize)]
  stop: [";"]
  family: [family, familial]
  relative: [donor, relative, grandparent, stepmother, stepfather]
  patient: [personal, personally, myself, patient, pt, (he|she) (has|had|is|takes|denies|does|never)]

# These hold the name of an illness or a treatment, and mean something else.
not_names: ["# RA", (at|on|by|until|since|before|after|following|prior to|post|pre|fit for|ready for) discharge, discharge (summary|letter|date|plan|planning|medication), date of discharge, on RA, CKD EPI, (with|without|non|post|pre) (IV |)contrast, contrast enhanced, with gadolinium]
# These are names, and cues as well: "anaphylaxis to contrast".
also_cues: [anaphylaxis, hospital_admission]

lists:
  # These may stand between a denial and a name. Any other word may limit what is denied.
  plain: >-
    demonstrate identify detect visualize observe find see a the any known prior previous previously past personal
    history hx h o of evidence sign clinical radiographic radiological convincing definite documented be being ever yet
    had have having receive given treated treatment therapy with taken take used use using on currently current
    presently now longer exposure exposed to undergone diagnosed diagnosis for either or nor and both other further new
    additional more recent recently started require need experienced developed suffered show reveal mutation alteration
    variant detectable provide give participate participation enrolled enrolment in kind form line all found feature
    finding symptom suggest suggestive indicate pathogenic reportable actionable obvious overt
  # These may stand before a cue that opens a statement, or after one that closes it.
  framing: we i also then have today again with the patient him her them in detail at length .
  articles: a the any further more starting possible
  # Between a name and what is said of it: "HIV antibody test was negative".
  before_a_result: >-
    : = ( ) ? - / , status test screen serology result antibody antigen pcr ab ag be have all both also today on history
    combo rna dna core surface 1 2 4th gen generation eia elisa total igg igm cab sab anti hbc analysis remain still seem pm
  before_a_plan: ": , ( - be have being also now not therapy treatment test provisionally tentatively then again briefly only"
  # Between a scale's name and its score, beyond those that link any name to its number.
  before_a_score: >-
    : = , - ( ) score status grade class scale index assessed rated expression positive negative ihc staining 22c3 sp263
    sp142 clone dako ventana tumor cell thought judged expected likely tps symptoms ps
  # Between two results of one test.
  in_a_series: >-
    , ; : ( ) - at the last visit in on and but be have it then previously baseline month week year now repeat recheck
    improve recover rise risen fall fallen fell drop to today h l discharge admission diagnosis

# Labels of a line that gives the result of the test named above it, and of those that may come between.
result_labels: [(test |final |)(result|results), interpretation, status, outcome, value, finding]
detail_labels: [method, methodology, specimen, (specimen|sample) type, sample, date, collected, platform, assay, technique, accession]

cues:
  clause_end: [";", "-", but, however, although, though, except, apart from, other than, aside from, besides, whereas, so, because]
  # A cue does not reach a name across one of these.
  new_statement: [positive for, who, which, while, despite, =presents, =presented, =presenting, =comes, =admitted, be found, after, following, since, due to,
    "(,|and|then|:) (he |she |they |the patient |patient |there |now |then |also |currently |still |only |)(has|had|is|takes|on|with|shows|started|received|continues|reports|remains|underwent|completed|developed|known|positive|now|only|just|treated|presents)"]

  # What follows a name.
  absent: [negative, neg, non reactive, nonreactive, absent, none, nil, denied, ruled out, excluded, naive, unavailable, exhausted,
    (not|never) (been |)(seen|detected|present|identified|found|given|received|used|taken|available)]
  absent_alone: ["no", "n", never, free]
  present: [positive, pos, reactive, =present, =detected, =confirmed, "yes"]
  present_alone: ["y"]
  no_result: [(negative|neg|positive) for]
  doubt_after: ["?", suspected, possible, likely, unlikely, improbable, unknown, unclear, uncertain, pending, awaited, equivocal, indeterminate, versus, vs,
    be (a|one) (possibility|consideration), (serology|status|result|test) (be |)(not available|unavailable), tbc, tbd,
    (cant|not|not yet) (be |)(excluded|ruled out|known|confirmed|assessed|asked|documented|recorded|tested|done|determined|evaluated|performed)]
  unanswered: [not applicable, n/a, na, not (specified|stated|reported|given|answered), mx, pmx, x, see (above|below|comment|note)]
  to_come_after: [explained, planned, scheduled, recommended, advised, offered, discussed, considered, proposed, declined, refused, deferred, postponed,
    cancelled, canceled, ordered, requested, booked, rebooked, pencilled, penciled, arranged, suggested, authorized, approved, =due, to (start|begin|follow|be|commence), will, next,
    tomorrow, contraindicated, a option, indicated, prescribed but, withheld, avoided, not (advised|recommended|indicated|appropriate), =starts, =begins]
  cause_after: [due to]
  begins_later: [due to (start|begin)]
  not_begun: [(not|never) (yet |actually |)(been |)(start|begin|begun|commence|fill|collect|given|go ahead|went ahead|take it|taken|take any|had it|happen|administered|received it),
    (not|never) (actually |)(received|had|took|given) (a|a single|any) (dose|cycle), (he|she|patient|pt) (declined|refused|cancelled|canceled), on standby, decided against,
    be (now |later |then |)(cancelled|canceled|abandoned|annulled)]
  never_taken: [=never (actually |)(started|began|commenced|took|taken|collected|filled)]  # just before a medicine
  topic_after: [rechallenge, ab, antibody, ag, antigen, rna, dna, pcr, result, code, teach, class, cessation, leaflet, analysis, analyses, assay, panel, trial, study, referral, appointment, consent, eligibility, history is,
    evaluation, assessment, awareness, support group, research, fear, clinic, center, centre, risk, screen, prophylaxis, prophylactic, prevention, precaution,
    test, serology, education, team, unit, service, workup, work up, counselling, counseling, specialist, nurse, oncology, oncologist, consult, consultation, exposure, contact,
    protocol, questionnaire, like, score, scale, volume, board, marker, status, department, planning, symptoms (reiterated|explained|discussed|reviewed), advice, warning, jab, vaccine, vaccination, shot, booster]
  unreal_after: [(can|cant) (not |)(be|cause|occur|develop), could, would, might, may]
  only_if: [if, in case, should, unless]

  # What comes before a name.
  doubt: [suspect, suspicion, suspicious, possible, possibly, probable, probably, likely, presumed, presumably, presumptive, query, question, questionable,
    concern (for|about), worrisome, suggest, suggestive, rule out, r/o, =exclude, differential, may, might, could, equivocal, indeterminate, uncertain, unclear, unknown,
    unsure, not sure, whether, versus, vs, (cant|not) (be |)(exclude|rule out|recall|remember), =thinks, favor]
  to_come: [side effect (include|incl|such as|of), (reviewed|went over|possible|usual|common) (the |)(side effect|toxicity|complication), potential, (can|known to) cause, (sent|submitted) for, seen by, (refer|referral) (to|for), eligibility, trial (for|of|in), worried, afraid, frightened, fear, dread,
    read about, leaflet, explained, looking for, depends on, remain available, plan, will, would, shall, should, if, unless, consider, consideration, schedule, recommend, recommendation, advise, offer, discuss,
    discussion, candidate, eligible, await, due (for|to start|to begin), to (start|begin|receive|undergo|have|assess|evaluate|look|check|prevent|commence), about to, intend, propose, option,
    risk, (screen|test|evaluate|evaluation|workup|work up|monitor|watch|assess|assessment|listed|check|prophylaxis|vaccinated|immunized|consented) (for|against), booked, pencilled, penciled,
    order, request, counsel, counselled, warn, avoid, (wait|waiting) list, waitlist, waitlisted, approaching, nearing, heading, =needs, prepare, preparation, declined, refuse, want, wishes, hope,
    interested, ask, =trying, instructed, told to, (return|call|ring|phone) (for|if|with), "(tested|analyzed|assessed|interrogated|covered) :", (cover|interrogate|detects) the, contact with, prevent, prevention, educate, education, information, next, prefer, went through, talked (about|through), provisional, provisionally, =start, =begin, =commence]
  # At either end of a statement, these make it a list of what was talked about: "Reviewed rash and pneumonitis."
  talked_over: [=reviewed, =covered, went (over|through), touched on, ran through, outlined, mentioned, described]
  # After one of these, neither a name nor its denial is a statement of fact.
  supposed: [hope, make sure, ensure, (trial|study|protocol) (requires|excludes), cant (say|confirm|tell), doubt, mimic, mimicking, (probability|likelihood|chance) of,
    (predispose|predisposition|prone) to]
  # After one of these, an illness is taken for granted, whatever is doubted or planned about it.
  granted: [=her, =his, =their, for the, for these]
  # Just before a name, these make it mean something else, as in "heat stroke".
  other_sense: [heat, sun, st, segment, marrow, ocular, white coat, gestational, secondhand, second hand, passive, borderline]
  unreal: [to (treat with|investigate|identify|detect|monitor|reduce|seek|find|get|add|give|use), (vulnerable|susceptible|liable) to,
    (worry|concern|fear|question|aim|goal) be, against, evaluate, assess, any (sign|symptom) of]
  not_this_one: [instead of, in place of, before, prior to, ahead of, for, about, regarding, against, over, to try, sensitive to, benefit, benefit from]
  a_history: [(medical|surgical|treatment|oncologic|oncological|oncology) history]
  # "For" makes a condition the patient's only after a treatment or one of these: "admitted for", but not "reviewed for".
  has_it_for: [admitted, admission, hospitalized, hospitalization, significant, notable, remarkable, positive, known, followed, sees, under, attends, seen, presents,
    treat, treatment, therapy, take, took, "on", use, using, given, receive, underwent, undergoing, surgery, medication, medicine, care, criteria, diagnostic, stopped, discontinued, held]

  # Notes name many treatments that were never given, in more ways than can be listed. So a treatment counts only
  # with a date, in a bare list, or with one of these a few words before or after it.
  given: [receive, had, =tried, attends, exposed, due to, secondary to, got, given, gave, =treated, treatment, therapy with, took, =takes, =taking, taken, =uses, using, used, use of,
    "on", =started, =restarted, began, begun, =commenced, =initiated, =resumed, continue, complete, completion, finish, underwent, undergone, undergoing, undergoes, s/p, post, after, following, since,
    from, during, prior, previous, previously, past, history, hx, h/o, cycle, dose, course, line, fraction, stop, discontinue, held, switched, changed, =swapped, =replaced, =added, tolerate, progress, progression,
    respond, response, fail, refractory, resistant, despite, maintenance, medication, medicine, meds, managed, controlled, maintained, =required, =requires, =requiring, =needed, last, final,
    current, currently, then, followed, with, enrolled, participate, remains, transfused, prescribed, administered, consolidation, adjuvant, neoadjuvant, upfront]
  not_given: [(keen|decide|decision|advice|opinion) on, prior to]
  given_after: [daily, nightly, weekly, twice, bid, tid, every, given, administered, infused, performed, done, placed, inserted, implanted, delivered, =started, =restarted, began,
    commenced, initiated, =added, continue, continuously, ongoing, complete, finish, ended, stop, discontinue, held, =switched, =changed, taper, tolerated, induced, related, associated, dependent,
    refractory, resistant, cycle, scar, specimen, show, revealed, confirm, complicated, recipient, in situ, in place, at (the |)age, use, user, takes, =failed, =worked, =helped]

  # What a denial covers.
  denies_a_list: [deny, (negative|neg) for, neither, "no (known |prior |personal |)(history|evidence|hx)"]
  still_there: [respond, response, progress, progression, progressive, change, symptom from, complication, flare, recurrence, benefit, improve, improvement, growth, tolerate, controlled, effect,
    toxicity, problem, increase, relief, missed]
  limited: [other, further, new, additional, more, recent, recently, residual]
  limited_after: [since, during, after, before, to the, this, while, other than, except, apart from, besides, elsewhere]
  ever: [never, ever, history, hx, h/o, prior, previous, previously, past, naive, =received, had, =been treated, undergone, so far, to date, yet]
  ever_after: [so far, to date, ever, yet]
  only_now_after: [at (present|the moment), currently, now, today]
  only_now: [current, currently, presently, now, longer, =taking, =takes, "on", =receiving, using, "off", today, at present]

  # When it was so.
  past: [childhood, history, hx, h/o, pmh, pmhx, prior, previous, previously, past, remote, former, formerly, old, s/p, status post, had, took, =received, underwent, =completed, =treated with, =was on, =were on,
    after, following, post, used to, (progressed|progression|previously) on]
  begun: [start, restart, began, begun, commence, initiate]
  ongoing: [since, "on", =takes, =taking, =receiving, =receives, =uses, using, continue, remains, currently, ongoing, undergoing, maintenance]
  ended: [last, "off", ceased, stop, discontinue, discontinuation, =completed, =completing, =completion, finish, ended, ceased, until, through, final, last (dose|cycle|infusion|fraction|treatment|given|taken|received),
    (tapered|weaned|came) off, withdrawn, held, quit, resolved, took, (switched|changed) from, no longer]
  over: [resolved, resolution of, quit, no longer, ended, cleared, got over, recovered from, =settled]
  cut_short: [then, followed by, progress, progression, progressive disease, pd]
  replaced: [(be |have been |)(switched|changed) to, (be |have been |)replaced]
  # Before the first of two treatments, and between them: "switched simvastatin to atorvastatin".
  swapped: [=switched, =changed, =swapped, =converted, =replaced]
  swapped_for: [to, for, with]
  starts: [since, from, start, restart, began, begun, commence, initiate, initiation, resume, first (dose|cycle|infusion|given), cycle 1, c1, c1d1]
  still: [since, ongoing, continue, continuously, to (date|present|now), "- present", current, currently]
  dosed: [mane, nocte, daily, twice, bid, bd, od, tid, nightly, weekly, every, ongoing, continue, a day, / day, each morning]
  just_now: [admitted (with|for), present with, new, newly, acute]
  now: [now, today, currently, current]
  changed: [new, now, develop, progress, progression, progressive]
  latest: [last, last (dose|given|taken|received|infusion)]
  was_given: [received, given, gave, had, infused, administered, treated]
  last_dose: [(last|final|most recent) (dose|cycle|infusion|fraction|treatment|given)]
  stopped: [=stopped, =discontinued, =completed]
  continues: [continue]

  # Allergies, and treatments that stay on the surface.
  allergy: [(allergy|allergic|hypersensitivity|hypersensitive|anaphylaxis|anaphylactic|reaction) (reaction |)to, "(allergy|hypersensitivity|reaction) :"]
  allergy_after: [allergy, allergic, hypersensitivity]
  tolerated: [premedicate, premedication, take, "on", given, tolerate, received, treated]
  no_allergies: [nkda, nka, no (known |)(drug |medication |)allergy, "allergy : (none|nil)"]
  topical: [topical, inhaled, intranasal, nasal, ophthalmic, intra articular, intraarticular]
  topical_after: [cream, ointment, inhaler, eye drops, gel, spray, lotion]

  # After an antibiotic, these give what a culture showed, and not what the patient takes or is allergic to.
  sensitivity: [=s, =r, sensitive, susceptible, resistant, intermediate]
  of_a_germ: [(resistant|susceptible) to]

  # Consent counts once it is given or promised, and not when it is merely mentioned.
  refused: [decline, refuse, withdraw, withdrew, withdrawn, unwilling, unable, cant, lacks]
  agreed: [=signed, obtained, gave, given, =provided, will, to (provide|give|sign)]
  not_yet: [not, if, yet, need]

  # Results.
  wished_for: [target, goal, aim, hope]
  not_measured: [if, unless, require, threshold, should, must, need, keep, until, when, transfuse, hold, eligible, eligibility, urine, urinary, csf, birth, specimen]
  # In the label before a result, as in "MSU: white cells >100".
  other_specimen: [urine, urinalysis, msu, mssu, csu, dipstick, csf, lumbar puncture, fluid, aspirate, stool, sputum, swab]
  threshold: [for, safe with, at]
  earlier: [previous, previously, prior, baseline, initial, initially, at diagnosis, formerly, nadir, no longer, before, peak, (at|on) (discharge|admission)]
  later: [now, repeat, recheck, (improve|recover|rise|risen|fall|fallen|fell|drop) to, today]
  difference: [down, up, drop, fell, fallen, rose, risen, increase, decrease, decline, improve, worsen]
  level: [to, at, now]
  repeated: [repeat, recheck, re check, redraw, corrected (report|result), amended, (post|after) transfusion, rebiopsy, re biopsy]
  spoilt: [hemolyzed, =clumped, clotted, contaminated, spurious, preliminary, unverified, in error, erroneous, wrong patient]
  normal: [normal, within normal (limits|range), wnl]
  other_date: [next, until, due, dose, cycle, diagnosed, born]
  pressure: [bp, b/p, pressure, vitals, vital signs, obs, observations, hypotensive, hypertensive, mmhg, mm hg]

  # A sentence with one of these speaks of medicine at large, and not of the patient.
  general: [be (a |a common |a known |a rare |a recognized |)side effect of, be (licensed|approved for|common|rare|endemic|typical of many|typical of most), =occurs in, =occur in,
    "# of (all |these |)(patients|cases|people|cancers|tumors|carcinomas|adenocarcinomas)", (assay|test|panel) (detects|can detect|be designed|be intended|be validated),
    =(are|have been) (associated with|reported in|predictive), (predict|confer) (a |)(response|sensitivity|resistance|benefit), =patients (with|whose|who|harboring), =tumors (with|harboring), in general]
  # A sentence with one of these takes back what it names.
  withdrawn: [(entered|recorded|listed|coded) in error, misdiagnosed, misdiagnosis, de labelled, delabelled, de labeled, delabeled,
    removed from (the|his|her) (record|list|notes|allergy list), (this|that|which|it) (be|proved) (wrong|incorrect|a mistake|a error)]
