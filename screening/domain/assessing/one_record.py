"""What one record of a condition or treatment answers: whether it is of the time and kind that a rule asks."""

from datetime import date

from clinicassist.records.importers import Entry
from screening.domain.assessing.chart import Chart, day_of
from screening.domain.cancers import sites_overlap
from screening.domain.rules import Has
from screening.domain.vocabulary import convention, course, is_a, is_treatment, knowledge, trait

DAYS = convention("days")


def asks_about_now(rule: Has) -> bool:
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
    if details.get("end_unknown") and not details.get("ended"):
        return date.fromisoformat(details["from"]), chart.as_of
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


def record_answer(rule: Has, fact: Entry, chart: Chart) -> bool | None:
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


def _ends(other: Entry, fact: Entry) -> bool:
    """Whether another record gives the end of the course that this one gives the start of."""
    began, ended = fact.details.get("began"), other.details.get("to")
    return bool(
        began
        and ended
        and other.details.get("ended")
        and "end_unknown" not in other.details
        and began[0] <= ended
    )


def _timely(rule: Has, fact: Entry, same: list[Entry], chart: Chart) -> bool | None:
    stopped = [
        o
        for o in same
        if o is not fact
        and day_of(o) >= day_of(fact)
        and (o.details.get("ended") or (o.is_past and "to" in o.details and "end_unknown" not in o.details))
    ]
    is_open_ended = "ongoing" in fact.details or "end_unknown" in fact.details
    if is_open_ended and not fact.details.get("open") and any(_ends(other, fact) for other in stopped):
        return rule.within_days is None and not asks_about_now(rule)  # that record answers for it
    if rule.within_days is not None:
        return _in_time(rule, rule.within_days, fact, stopped, chart)
    if not asks_about_now(rule):
        is_cured = (
            not rule.when and is_a(fact.concept, "hepatitis") and qualifies("inactive", fact, same, chart)
        )
        return None if is_cured else True
    return _is_so_now(rule, fact, stopped, chart)


def _in_time(rule: Has, days: int, fact: Entry, stopped: list[Entry], chart: Chart) -> bool | None:
    answer, is_ongoing = in_window(fact, days, chart), fact.details.get("ongoing")
    if answer is None:  # another record of the same thing may give its date, and answer for it
        dated = [
            one for one in chart.history(fact.concept) if "to" in one.details and day_of(one) >= day_of(fact)
        ]
        return False if "to" not in fact.details and (stopped if is_ongoing else dated) else None
    is_onset = not answer and rule.qualifiers and is_a(fact.concept, "autoimmune_disease")
    turns_on_half_life = rule.half_lives == ("shorter" if answer else "longer") and not is_ongoing
    return None if is_onset or turns_on_half_life else answer


def _is_so_now(rule: Has, fact: Entry, stopped: list[Entry], chart: Chart) -> bool | None:
    over = fact.details.get("ended") or "inactive" in fact.details.get("qualifiers", ())
    if course(fact.concept) == "lasting":
        over = over or qualifies("inactive", fact, chart.history(fact.concept), chart)
        return False if over and "active" in rule.qualifiers else None if over else True
    if over or (stopped and not fact.details.get("open") and day_of(stopped[0]) > day_of(fact)):
        return False
    is_course = course(fact.concept) == "event" and is_treatment(fact.concept)
    if fact.is_past or (is_course and not (fact.details.get("ongoing") or fact.details.get("open"))):
        return None  # "oxaliplatin neuropathy" does not say that the drug goes on
    days = DAYS["infection_current" if is_a(fact.concept, "infection") else "current"]
    if is_a(fact.concept, "infection") and any(
        day_of(other) >= day_of(fact)
        and (other.details.get("ended") or other.details.get("qualifiers") in (["inactive"], ["treated"]))
        for other in chart.under("infection")
        if course(other.concept) == "passing"
    ):
        return None  # notes call one infection by several names, and this one may be over
    recent = fact.details.get("open") or not fact.effective_on or chart.days_since(fact.effective_on) <= days
    return True if recent else None


def _was_for_this_cancer(fact: Entry, chart: Chart) -> bool | None:
    """With two cancers, only a treatment that is written beside one of them can be placed."""
    primary = chart.primary_site or "cancer"
    sites = {one.concept for one in chart.cancers if not is_a(one.concept, "non_melanoma_skin_cancer")}
    if all(sites_overlap(site, primary) for site in sites):
        return True
    beside = {
        sites_overlap(one.concept, primary)
        for one in chart.cancers
        if one.excerpt in fact.excerpt and one.concept != "cancer"
    }
    return beside.pop() if len(beside) == 1 else None


def qualifies(name: str, fact: Entry, same: list[Entry], chart: Chart) -> bool | None:
    """The newest record that speaks to a qualifier decides it."""
    if name == "active" and (meanings := trait(fact.concept, "active")):
        parts = [qualifies(meaning, fact, same, chart) for meaning in meanings]
        if any(parts) or parts.count(False) == len(parts) or (parts[0] is False and False in parts[1:]):
            return any(parts)
    if name == "this_cancer":
        return _was_for_this_cancer(fact, chart)
    unlike = set(knowledge("qualifiers")[name].get("unlike", ()))
    for other in same:
        said = set(other.details.get("qualifiers", ()))
        if name in said or said & unlike:
            return None if name in said and said & unlike else name in said
    said = set(fact.details.get("qualifiers", ()))
    if (
        name == "active"
        and not fact.is_past
        and ("treated" not in said or "systemic_treatment" in said)
        and (course(fact.concept) == "passing" or said & {"uncontrolled", "systemic_treatment"})
    ):
        return True
    if name == "symptomatic" and is_a(fact.concept, "heart_failure") and (graded := chart.exactly("nyha")):
        return None if graded[0].value is None else graded[0].value > 1
    if name == "significant" and "severe" in said:
        return True
    return None
