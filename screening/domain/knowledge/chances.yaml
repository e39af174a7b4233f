# For suggestions. No clinician has reviewed these.

# The powers to which each model's chances are raised before they are multiplied.
say: {rules: 0.8, network: 0.4}

# How sure the two must be, if the chart settles a line at all, to propose an answer or only to show a passage as one
# that may rule the patient out; and how sure the network must be that a passage bears on the line, to quote it.
to_suggest: {passes: 0.88, fails: 0.6, for_others: 0.7, to_warn: 0.2, to_quote: 0.4}

# The chance that a part of a line is true of the patient, by the situation that the records leave it in. These
# estimates decide which part speaks for a line, and which way the rules lean.
situations:
  open: 0.5  # a test that was not done, a conflict, or nothing to go on
  of_another_cancer: 0.1  # the line names cancers, and not the patient's
  unmentioned: 0.05  # an illness or treatment that no record names
  suspected: 0.4
  signs_of_it: 0.4  # see `signs` in conventions.yaml
  usual_results: 0.8  # "adequate organ function", by the usual limits
  unusual_result: 0.5
  usual: 0.8  # nearly every patient can do it, and no record says otherwise
  not_among_treatments: 0.2
  biomarker_unreported: 0.3
  tumour_nearly_so: 0.8  # the diagnosis or stage is recorded, but less exactly than the line asks
  advanced_so_measurable: 0.8
  fertile_by_age: 0.7
  infertile_by_age: 0.2
  line_count_fits: 0.8
  line_count_does_not_fit: 0.3
  ungraded: 0.4
  graded_side_effect: 0.8
  allergy_of_unknown_severity: 0.6
  other_cancer_recent: 0.7
  other_cancer_undated: 0.3

  # It is recorded, but not when.
  nearly_so: 0.8
  lately_ongoing: 0.55
  once_ongoing: 0.3
  lately_written: 0.7
  course_with_no_end: 0.4
  near_the_limit: 0.5
  undated: 0.4
  long_past: 0.15
  dose_unknown: 0.4
  duration_unknown: 0.7

  # It is recorded, but not as severe, stable, treated or whatever else the line asks.
  usually_qualified: 0.8
  serious_by_nature: 0.7
  treated_elsewhere_in_the_chart: 0.75
  perhaps_qualified: 0.2
  current_but_not_said_to_be: 0.4
  not_said_to_be: 0.2

  # Words that were not understood, in a line that rules out.
  unread_and_unmentioned: 0.1
  unread_and_may_be_recorded: 0.4  # they speak of a cancer, an allergy or a limit
  unread_names_what_is_recorded: 0.5
  unread_limit_is_passed: 0.7

  # The same, in a line that asks for something.
  unread_requirement: 0.6
  unread_detail: 0.8
  unread_second_requirement: 0.6
  unread_names_some_of_it: 0.6
  unread_names_what_is_lacking: 0.5
  unread_limit_fails: 0.3

  # The chance that a reason to rule out still stands, given further words that were not understood.
  exception_of_another_kind: 0.8
  exception_like_the_record: 0.6
  narrowed_by_judgement: 0.5
  narrowed: 0.4
  limit_not_understood: 0.5
