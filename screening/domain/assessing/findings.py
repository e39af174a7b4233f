"""Conditions, medicines and procedures: whether, when and of what kind."""

from datetime import date, timedelta
from itertools import islice

from clinicassist.records.importers import Entry
from screening.domain.assessing.chart import Chart, day_of
from screening.domain.assessing.verdict import MET, Verdict, conflict, decided, unknown
from screening.domain.rules import Has
from screening.domain.vocabulary import (
    concepts,
    course,
    is_a,
    is_treatment,
    knowledge,
    label,
    lineage,
    trait,
)

# How long a statement that something is so "now" is taken to hold (estimates).
_CURRENT_DAYS = 90
_SAME_EPISODE_DAYS = 14
_WOMEN_ONLY = {
    "pregnant",
    "breastfeeding",
    "childbearing_potential",
    "positive_pregnancy_test",
    "postmenopausal",
    "premenopausal",
}


def assess_has(rule: Has, chart: Chart) -> Verdict:
    subject = label(rule.concept)
    about = chart.under(rule.concept)
    for spared in rule.sparing:
        about = [fact for fact in about if not is_a(fact.concept, spared)]
    present = [fact for fact in about if fact.status == "present"]
    if rule.concept == "smoker" and rule.when == "ever":
        present += chart.with_status("present", "ex_smoker")
    denials = [f for f in chart.with_status("absent", *lineage(rule.concept)) if _denies(f, rule, chart)]
    if (
        rule.sparing and not present and any(f.status == "present" for f in chart.under(rule.concept))
    ):  # "Vitiligo. No other autoimmune disease."
        denials += chart.with_status("absent", rule.concept)
    answers = [(_answer(rule, fact, chart), fact) for fact in present]
    if holding := [fact for answer, fact in answers if answer]:
        return _against_denials(rule, holding, chart)
    last_denied = max(map(day_of, denials), default=date.min)
    if doubts := [f for f in about if f.status == "uncertain" and day_of(f) >= last_denied]:
        return unknown(
            subject, doubts[0].limits or "It is suspected or awaited, not established.", doubts[:2]
        )
    open_facts = [fact for answer, fact in answers if answer is None]
    last_open = max(map(day_of, open_facts), default=date.min)
    # A denial settles what is left open only if it is of a kind that can be true alongside the other record.
    bounded = list(islice((d for d in denials if day_of(d) >= last_open and _is_bounded(d, rule)), 2))
    if denials and (not open_facts or bounded):
        return decided(False, [*(bounded or denials)[:2], *present[:1]])
    if open_facts:
        if clash := [d for d in denials if d.details.get("ever") and day_of(d) > day_of(open_facts[0])]:
            return conflict(subject, [open_facts[0]], [clash[0]])
        return unknown(
            f"{subject}: {_missing_detail(rule)}", "It is recorded, but not in enough detail.", open_facts[:3]
        )
    if present and _nothing_since(rule, present, chart):
        limited = chart.with_status("absent", *lineage(rule.concept))
        return decided(False, [*present[:3], *limited[:1]])
    return _implied(rule, chart) or unknown(subject, evidence=present[:2])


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
    if _asks_about_now(rule):
        return (
            course(rule.concept) == "lasting"
            or not fact.effective_on
            or chart.days_since(fact.effective_on) <= 2 * _CURRENT_DAYS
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
        or (_asks_about_now(rule) and not details.get("ever"))
    )


def _asks_about_now(rule: Has) -> bool:
    passing = course(rule.concept) == "passing" and rule.when != "ever"
    return rule.within_days is None and (rule.when == "now" or passing or "active" in rule.qualifiers)


def last_happened(fact: Entry, chart: Chart) -> tuple[date, date] | None:
    """The earliest and latest day on which a fact may last have been so."""
    details = fact.details
    lasts = course(fact.concept) != "event" or is_treatment(fact.concept)
    if details.get("open") and lasts:
        # Orders for a course of treatment often stay "active" long after it has ended.
        doubtful = course(fact.concept) == "event" and fact.effective_on
        return (fact.effective_on or chart.as_of if doubtful else chart.as_of), chart.as_of
    if "to" in details:
        return date.fromisoformat(details["from"]), min(date.fromisoformat(details["to"]), chart.as_of)
    if (
        fact.effective_on
        and lasts
        and (details.get("ongoing") or (not fact.is_past and not is_treatment(fact.concept)))
    ):
        return fact.effective_on, chart.as_of
    return None


def in_window(fact: Entry, days: int, chart: Chart) -> bool | None:
    if not (span := last_happened(fact, chart)):
        return (
            False
            if fact.is_past
            and "open" not in fact.details
            and fact.details.get("ended")
            and fact.effective_on
            and chart.days_since(fact.effective_on) > days
            else None
        )
    return True if chart.days_since(span[0]) <= days else False if chart.days_since(span[1]) > days else None


def _answer(rule: Has, fact: Entry, chart: Chart) -> bool | None:
    same = chart.history(fact.concept)
    checks = [_timely(rule, fact, same, chart)]
    said = [fact] if is_treatment(fact.concept) and course(fact.concept) != "event" else same
    checks += [qualifies(name, fact, said, chart) for name in rule.qualifiers]
    checks += [qualifies(name, fact, said, chart) or None for name in rule.perhaps]
    if rule.above_prednisone_mg is not None:
        newer = any("prednisone_mg" in other.details and day_of(other) > day_of(fact) for other in same)
        dose = fact.details.get("prednisone_mg")
        checks.append(
            False
            if newer and rule.within_days is None
            else None
            if dose is None
            else dose > rule.above_prednisone_mg
        )
    if rule.for_days is not None:
        began = [
            chart.days_since(date.fromisoformat(day))
            for other in same
            for day in other.details.get("began", ())
        ]
        checks.append(
            None
            if not began
            else True
            if min(began[:2]) >= rule.for_days
            else False
            if max(began) < rule.for_days
            else None
        )
    return False if False in checks else None if None in checks else True


def _timely(rule: Has, fact: Entry, same: list[Entry], chart: Chart) -> bool | None:
    stopped = [
        o
        for o in same
        if o is not fact
        and day_of(o) >= day_of(fact)
        and (o.details.get("ended") or (o.is_past and "to" in o.details))
    ]
    if rule.within_days is not None:
        answer = in_window(fact, rule.within_days, chart)
        if (
            rule.half_lives == ("shorter" if answer else "longer")
            and answer is not None
            and not fact.details.get("ongoing")
        ):
            return None  # it turns on the drug's half-life, which is not known here
        dated = [other for other in same if "to" in other.details and day_of(other) >= day_of(fact)]
        if (
            answer is None
            and "to" not in fact.details
            and (stopped if fact.details.get("ongoing") else dated)
        ):
            return False  # another record of the same thing gives its date, and answers for it
        return answer
    if not _asks_about_now(rule):
        return True
    over = fact.details.get("ended") or "inactive" in fact.details.get("qualifiers", ())
    if course(fact.concept) == "lasting":
        return False if over and "active" in rule.qualifiers else None if over else True
    if over or (stopped and not fact.details.get("open") and day_of(stopped[0]) > day_of(fact)):
        return False
    if fact.is_past:
        return None
    recent = (
        fact.details.get("open")
        or not fact.effective_on
        or chart.days_since(fact.effective_on) <= _CURRENT_DAYS
    )
    return True if recent else None


def qualifies(name: str, fact: Entry, same: list[Entry], chart: Chart) -> bool | None:
    """The newest record that speaks to a qualifier decides it."""
    if name == "active" and (meanings := trait(fact.concept, "active")):
        parts = [qualifies(meaning, fact, same, chart) for meaning in meanings]
        if any(parts) or parts.count(False) == len(parts) or (parts[0] is False and False in parts[1:]):
            return any(parts)
    unlike = set(knowledge("qualifiers")[name].get("unlike", ()))
    for other in same:
        said = set(other.details.get("qualifiers", ()))
        if name in said or said & unlike:
            return None if name in said and said & unlike else name in said
    said = set(fact.details.get("qualifiers", ()))
    if (
        name == "active"
        and not fact.is_past
        and (course(fact.concept) == "passing" or said & {"uncontrolled", "systemic_treatment"})
    ):
        return True
    if name == "symptomatic" and is_a(fact.concept, "heart_failure") and (graded := chart.exactly("nyha")):
        return None if graded[0].value is None else graded[0].value > 1
    if name == "significant" and "severe" in said:
        return True
    return None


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
                    and -gap <= _SAME_EPISODE_DAYS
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
                if not clash and _asks_about_now(rule):
                    ended = True
                    last_word = denial
            if clash:
                return conflict(label(rule.concept), [fact], [denial])
        standing += [] if ended else [fact]
    if not standing:
        return decided(False, [last_word, holding[0]], "A later record says that it has ended.")
    spans = [last_happened(fact, chart) for fact in standing]
    finished = rule.within_days is not None and all("to" in fact.details for fact in standing)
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
    return chart.days_since(written) <= max(rule.within_days, 45) or all(
        fact.details.get("ended") for fact in present
    )


def _implied(rule: Has, chart: Chart) -> Verdict | None:
    # Only the sex on the patient's record will do: "man" in a note need not mean male at birth.
    if (
        rule.concept in _WOMEN_ONLY
        and chart.sex
        and chart.sex.source == "patient"
        and chart.sex.value_text == "male"
    ):
        return decided(False, [chart.sex], "The patient is male.")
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
