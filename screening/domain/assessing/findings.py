"""Conditions, medicines and procedures: what all the records of one, and their denials, come to."""

from datetime import date, timedelta

from clinicassist.records.importers import Entry
from screening.domain.assessing.chart import Chart, day_of
from screening.domain.assessing.complete_lists import list_without
from screening.domain.assessing.measures import age_years
from screening.domain.assessing.one_record import (
    DAYS,
    asks_about_now,
    in_window,
    last_happened,
    qualifies,
    record_answer,
)
from screening.domain.assessing.tumour import assess_stage
from screening.domain.assessing.verdict import MET, Verdict, conflict, decided, unknown
from screening.domain.rules import Has, Stage
from screening.domain.staging import stages_between
from screening.domain.vocabulary import (
    concepts,
    convention,
    course,
    is_a,
    is_treatment,
    knowledge,
    label,
    lineage,
)


def assess_has(rule: Has, chart: Chart) -> Verdict:
    if (
        rule.concept not in ("smoker", "cancer")
        and not chart.under(rule.concept)
        and chart.denied.isdisjoint(lineage(rule.concept))
    ):
        return _undenied(rule, [], chart)  # by far the most common case
    if spread := _true_of_stage_iv(rule, chart):
        return spread
    about = [
        fact for fact in chart.under(rule.concept) if not any(is_a(fact.concept, one) for one in rule.sparing)
    ]
    present = [fact for fact in about if fact.status == "present"]
    if rule.concept == "smoker" and rule.when == "ever":
        present += chart.with_status("present", "ex_smoker")
    answers = [(record_answer(rule, fact, chart), fact) for fact in present]
    if holding := [fact for answer, fact in answers if answer]:
        return _against_denials(rule, holding, chart)
    denials = [f for f in chart.with_status("absent", *lineage(rule.concept)) if _denies(f, rule, chart)]
    if rule.sparing and not present and any(f.status == "present" for f in chart.under(rule.concept)):
        denials += chart.with_status("absent", rule.concept)  # "Vitiligo. No other autoimmune disease."
    last_denied = max(map(day_of, denials), default=date.min)
    if doubts := [f for f in about if f.status == "uncertain" and day_of(f) >= last_denied]:
        reason = doubts[0].limits or "It is suspected or awaited, not established."
        return unknown(label(rule.concept), reason, doubts[:2])
    if vague := [fact for answer, fact in answers if answer is None]:
        return _of_vague_records(rule, vague, denials, present[0])
    return decided(False, [*denials[:2], *present[:1]]) if denials else _undenied(rule, present, chart)


def _true_of_stage_iv(rule: Has, chart: Chart) -> Verdict | None:
    if rule.concept != "cancer" or not set() < set(rule.qualifiers) <= set(convention("true_of_stage_iv")):
        return None
    spread = assess_stage(Stage(stages_between("IVA", "IVC")), chart)
    is_resectable = any(qualifies("resectable", one, [one], chart) for one in chart.cancers)
    return spread if spread.status == MET and not is_resectable else None


def _of_vague_records(rule: Has, vague: list[Entry], denials: list[Entry], newest: Entry) -> Verdict:
    """A denial settles what they leave open only if it is of a kind that can be true alongside them."""
    subject, last = label(rule.concept), max(map(day_of, vague))
    if bounded := [one for one in denials if day_of(one) >= last and _is_bounded(one, rule)]:
        return decided(False, [*bounded[:2], newest])
    if clash := [one for one in denials if one.details.get("ever") and day_of(one) > day_of(vague[0])]:
        return conflict(subject, vague[:1], clash[:1])
    return unknown(
        f"{subject}: {_missing_detail(rule)}", "It is recorded, but not in enough detail.", vague[:3]
    )


def _undenied(rule: Has, present: list[Entry], chart: Chart) -> Verdict:
    """Every record of it, if there is any, fails the rule."""
    if present and _nothing_since(rule, present, chart):
        return decided(False, [*present[:3], *chart.with_status("absent", *lineage(rule.concept))[:1]])
    if implied := _implied(rule, chart):
        return implied
    if mark := list_without(rule, chart):
        return decided(False, [mark, *present[:2]], "It is not on a list that is said to be complete.")
    return unknown(label(rule.concept), evidence=present[:2])


def _missing_detail(rule: Has) -> str:
    if rule.within_days is not None:
        return "the latest date"
    return (
        f"whether {qualifier_words(rule.qualifiers + rule.perhaps)}"
        if rule.qualifiers + rule.perhaps
        else "the present state"
    )


def qualifier_words(names: tuple[str, ...]) -> str:
    return " and ".join(knowledge("qualifiers")[name].get("label", name.replace("_", " ")) for name in names)


def _denies(fact: Entry, rule: Has, chart: Chart) -> bool:
    """Whether a denial is broad enough, and recent enough, to answer the rule."""
    details = fact.details
    if details.get("limited") or (
        "qualifiers" in details and not set(details["qualifiers"]) <= _demanded(rule)
    ):
        return False
    if (
        fact.concept != rule.concept
        and concepts()[fact.concept].traits.get("narrow")
        and (course(rule.concept) == "lasting" or rule.when == "ever" or rule.concept == "tuberculosis")
    ):
        return False
    if rule.within_days is not None:
        stale = fact.effective_on is not None and chart.days_since(fact.effective_on) > rule.within_days
        if rule.concept == "positive_pregnancy_test":
            return fact.effective_on is not None and not stale
        stale = stale or (rule.half_lives == "longer" and "within_days" in details)
        return (
            not stale
            and not details.get("only_now")
            and details.get("within_days", 10**6) >= rule.within_days - 3
        )
    if asks_about_now(rule):
        return (
            course(rule.concept) == "lasting"
            or not fact.effective_on
            or chart.days_since(fact.effective_on) <= DAYS["denial_current"]
        )
    return (
        not details.get("only_now")
        and "within_days" not in details
        and (bool(details.get("ever")) or course(rule.concept) != "passing" or not is_treatment(rule.concept))
    )


def _demanded(rule: Has) -> set[str]:
    now = {"active"} if rule.when == "now" or (not rule.when and is_a(rule.concept, "infection")) else set()
    return {*rule.qualifiers, *now}


def _is_bounded(denial: Entry, rule: Has) -> bool:
    details = denial.details
    return bool(
        details.get("qualifiers")
        or "within_days" in details
        or (asks_about_now(rule) and not details.get("ever"))
    )


def _against_denials(rule: Has, holding: list[Entry], chart: Chart) -> Verdict:
    """A denial conflicts with a finding unless time explains it: the thing began later, or has since ended."""
    standing = []
    for fact in holding:
        ended = False
        for denial in chart.with_status("absent", *lineage(fact.concept)):
            details = denial.details
            narrow = denial.concept != fact.concept and concepts()[denial.concept].traits.get("narrow")
            together = (
                denial.source == fact.source
                and denial.effective_on == fact.effective_on
                and denial.concept != fact.concept
            )
            if (
                details.get("limited")
                or narrow
                or together
                or not set(details.get("qualifiers", ())) <= set(fact.details.get("qualifiers", ()))
            ):
                continue
            gap = (day_of(denial) - day_of(fact)).days
            happened = last_happened(fact, chart)
            if "within_days" in details:
                clash = (
                    gap >= 0 and happened and (day_of(denial) - happened[0]).days <= details["within_days"]
                )
            elif gap < 0:
                before = details.get("ever") and happened and happened[1] < day_of(denial)
                lasting = (
                    course(fact.concept) == "lasting"
                    and -gap <= DAYS["same_episode"]
                    and not fact.details.get("change")
                )
                clash = before or lasting
            elif details.get("ever") or (
                course(fact.concept) == "lasting" and "treated" not in fact.details.get("qualifiers", ())
            ):
                clash = True
            else:
                clash = (gap == 0 and not fact.is_past) or (
                    course(fact.concept) == "event" and not details.get("only_now")
                )
                if not clash and asks_about_now(rule):
                    ended = True
                    last_word = denial
            if clash:
                return conflict(label(rule.concept), [fact], [denial])
        standing += [] if ended else [fact]
    if not standing:
        return decided(False, [last_word, holding[0]], "A later record says that it has ended.")
    spans = [last_happened(fact, chart) for fact in standing]
    finished = rule.within_days is not None and all(
        "to" in fact.details and "end_unknown" not in fact.details for fact in standing
    )
    clears = (
        max(span[1] for span in spans if span) + timedelta(days=rule.within_days + 1)
        if finished and rule.within_days
        else None
    )
    return Verdict(MET, tuple(standing[:3]), clears_on=clears)


def _nothing_since(rule: Has, present: list[Entry], chart: Chart) -> bool:
    """Whether records that all fail the rule can be taken as the whole story."""
    if rule.within_days is None:
        if is_treatment(rule.concept) and rule.qualifiers:
            return False  # an adjuvant course does not show that no other was given
        specific = (
            all(fact.concept == rule.concept for fact in present)
            or rule.qualifiers
            or rule.above_prednisone_mg
        )
        return bool(specific) or all(fact.details.get("ended") for fact in present)
    written = max(day_of(fact) for fact in present)
    if any("open" in fact.details for fact in present):
        return True
    return chart.days_since(written) <= max(rule.within_days, DAYS["nothing_since"]) or all(
        fact.details.get("ended") for fact in present
    )


def _implied(rule: Has, chart: Chart) -> Verdict | None:
    # Only the sex on the patient's record will do: "man" in a note need not mean male at birth.
    if (
        rule.concept in convention("women_only")
        and chart.sex
        and chart.sex.source == "patient"
        and chart.sex.value_text == "male"
    ):
        return decided(False, [chart.sex], "The patient is male.")
    if (
        rule.concept in convention("only_when_fertile")
        and (age := age_years(chart))
        and age[0] >= convention("past_childbearing_years")
    ):
        return decided(False, [age[1]], f"Aged {int(age[0])}.")
    wanted = "pregnant" if rule.concept == "positive_pregnancy_test" else rule.concept
    if (rule.when != "ever" or course(wanted) == "lasting") and wanted in chart.ruled_out:
        return decided(False, [chart.ruled_out[wanted]])
    if rule.concept == "smoker" and (quit_ := chart.with_status("present", "ex_smoker")):
        answer = (
            False
            if rule.within_days is None
            else in_window(quit_[0], rule.within_days, chart)
            if "to" in quit_[0].details
            else None
        )
        return None if answer is None else decided(answer, quit_[:1])
    if rule.concept == "unresolved_toxicity" and not any(
        one.status == "present" for one in chart.under("cancer_treatment")
    ):
        never = [
            one
            for one in chart.exactly("cancer_treatment")
            if one.details.get("ever") and _denies(one, rule, chart)
        ]
        return decided(False, never[:1], "There has been no treatment.") if never else None
    if rule.concept == "ex_smoker" and (
        never := [f for f in chart.exactly("smoker") if f.details.get("ever")]
    ):
        return decided(False, never[:1])
    if rule.concept == "cns_metastasis" and (
        clear := [f for f in chart.with_status("absent", "brain_metastasis") if _denies(f, rule, chart)]
    ):
        return decided(False, clear[:1])
    if (
        rule.concept == "heart_failure"
        and rule.when != "ever"
        and not rule.qualifiers
        and (graded := chart.exactly("nyha"))
    ):
        return decided(True, graded[:1]) if (graded[0].value or 0) > 1 else None
    return None
