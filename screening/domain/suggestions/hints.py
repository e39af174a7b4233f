"""The chance that one thing which the records leave open is so, by the situation that they leave it in."""

import re
from datetime import date
from functools import partial
from typing import NamedTuple

from clinicassist.records.importers import Entry
from screening.domain import rules
from screening.domain.assessing import Assessor
from screening.domain.assessing.chart import Chart, day_of
from screening.domain.assessing.measures import age_years, within
from screening.domain.assessing.one_record import (
    DAYS,
    asks_about_now,
    last_happened,
    qualifies,
    record_answer,
)
from screening.domain.assessing.others import other_cancers
from screening.domain.assessing.tumour import assess_stage
from screening.domain.assessing.verdict import MET
from screening.domain.rules import Has, Rule
from screening.domain.staging import stages_between
from screening.domain.treatment_lines import lines_given, was_given_to_cure
from screening.domain.vocabulary import convention, course, is_a, is_treatment, knowledge, lineage, trait

_GRADE = re.compile(r"\b(?:grade |G|gr\.? ?)([1-4])\b", re.I)
_SIZE = re.compile(r"\d ?[cm]m\b")


class Guess(NamedTuple):
    chance: float
    situation: str = ""
    evidence: tuple[Entry, ...] = ()
    is_whole: bool = True  # no part of it rests on silence, or on words that were not understood

    def negated(self) -> "Guess":
        return self._replace(chance=1 - self.chance)


def in_situation(situation: str, *evidence: Entry) -> Guess:
    return Guess(knowledge("chances")["situations"][situation], situation, evidence, bool(evidence))


def _present(chart: Chart, *concepts: str) -> list[Entry]:
    return [fact for concept in concepts for fact in chart.under(concept) if fact.status == "present"]


def _is_lately_so(fact: Entry, chart: Chart, days: int = DAYS["nothing_since"]) -> bool:
    is_over = fact.is_past or "ended" in fact.details or "inactive" in fact.details.get("qualifiers", ())
    return not is_over and chart.days_since(day_of(fact)) <= days


def _may_be_current(fact: Entry, chart: Chart) -> bool:
    if course(fact.concept) != "passing":
        return True
    span = last_happened(fact, chart)
    last = min(span[1], day_of(fact)) if span else date.min if fact.is_past else day_of(fact)
    return chart.days_since(last) <= DAYS["infection_current"]


def hint(rule: Rule, evidence: tuple[Entry, ...], assessor: Assessor, *, hope: bool) -> Guess:
    """For a leaf that the assessor left unknown. `hope` is the answer that passes."""
    match rule:
        case Has():
            return (
                _BY_CONCEPT[rule.concept](rule, assessor)
                if rule.concept in _BY_CONCEPT
                else _finding(rule, assessor.chart, hope=hope)
            )
        case rules.OtherCancer():
            return _other_cancer(rule, assessor.chart)
        case rules.Allergy():
            return in_situation("allergy_of_unknown_severity" if evidence else "unmentioned", *evidence)
        case rules.Cancer(primary=False) if not evidence:
            return in_situation("unmentioned")
        case rules.Cancer() | rules.Stage() if evidence:
            return in_situation("tumour_nearly_so" if hope else "open", *evidence)
        case rules.Biomarker() if not hope:
            return in_situation("biomarker_unreported")
        case rules.Measure() if rule.name == "therapy_lines" or not evidence:
            return _unmeasured(rule, assessor.chart)
    return in_situation("open")


def _unmeasured(rule: rules.Measure, chart: Chart) -> Guess:
    if rule.name == "therapy_lines":
        lines = lines_given(chart)
        fits = within(rule, len(lines), len(lines))
        return in_situation(
            "line_count_fits" if fits else "line_count_does_not_fit", *lines or chart.cancers[:1]
        )
    if rule.name not in convention("graded_when_present"):
        return in_situation("open")
    signs = chart.with_status("present", *convention("graded_when_present")[rule.name])
    high = in_situation("ungraded" if signs else "unmentioned", *signs)
    return high.negated() if rule.low is None else high


def _fertility(rule: Has, assessor: Assessor) -> Guess:
    is_young = (age := age_years(assessor.chart)) and age[0] < convention("usual_menopause_years")
    is_fertile = in_situation("fertile_by_age" if is_young else "infertile_by_age", *age[1:] if age else ())
    return is_fertile.negated() if rule.concept == "postmenopausal" else is_fertile


def _toxicity(rule: Has, assessor: Assessor) -> Guess:
    """A side effect that a recent note grades 2 or worse."""
    chart, least = assessor.chart, 3 if rule.qualifiers else 2
    for fact in chart.facts:
        is_side_effect = fact.kind == "finding" or not set(lineage(fact.concept)).isdisjoint(
            convention("side_effects")
        )
        is_counted = (
            is_side_effect
            and fact.status == "present"
            and set(lineage(fact.concept)).isdisjoint(rule.sparing)
        )
        if is_counted and _is_lately_so(fact, chart):
            grades = [min(_GRADE.findall(clause), default="0") for clause in fact.excerpt.split(";")]
            if int(max(grades)) >= least:
                return in_situation("graded_side_effect", fact)
    grade = next(iter(chart.exactly("neuropathy_grade")), None)
    if (
        grade
        and (grade.value or 0) >= least
        and "neuropathy" not in rule.sparing
        and _is_lately_so(grade, chart)
    ):
        return in_situation("graded_side_effect", grade)
    return in_situation("unmentioned")


def _measurable(_rule: Has, assessor: Assessor) -> Guess:
    spread = assessor.assess(rules.Stage(stages_between("IIIB", "IVC")))
    sized = [fact for fact in _present(assessor.chart, "metastasis", "cancer") if _SIZE.search(fact.excerpt)]
    return (
        in_situation("advanced_so_measurable", *sized[:1], *spread.evidence)
        if spread.status == MET
        else in_situation("open")
    )


def _other_cancer(rule: rules.OtherCancer, chart: Chart) -> Guess:
    found = []
    for fact, counts in other_cancers(rule, chart):
        is_slight = is_a(fact.concept, "non_melanoma_skin_cancer") or "in_situ" in fact.details.get(
            "qualifiers", ()
        )
        days = [chart.days_since(date.fromisoformat(fact.details["to"]))] if "to" in fact.details else []
        if counts is not False and not is_slight and fact.concept not in ("cancer", "solid_tumour"):
            is_recent = days and days[0] <= (rule.within_days or convention("days")["another_cancer"])
            found.append(in_situation("other_cancer_recent" if is_recent else "other_cancer_undated", fact))
    return max(found, default=in_situation("unmentioned"), key=lambda one: one.chance)


def _finding(rule: Has, chart: Chart, *, hope: bool) -> Guess:
    if not set(lineage(rule.concept)).isdisjoint(convention("shown_only_by_a_test")):
        return in_situation("open")
    present = [
        one for one in _present(chart, rule.concept) if set(lineage(one.concept)).isdisjoint(rule.sparing)
    ]
    possible = [fact for fact in present if record_answer(rule, fact, chart) is not False][:12]
    if possible:
        return max(
            (_one_record(rule, fact, chart, hope=hope) for fact in possible), key=lambda one: one.chance
        )
    doubts = [fact for fact in chart.under(rule.concept) if fact.status == "uncertain"]
    if doubts and not is_treatment(rule.concept):
        return in_situation("suspected", *doubts)
    signs = _present(chart, *convention("signs").get(rule.concept, ()))
    if signs := [fact for fact in signs if _may_be_current(fact, chart)]:
        return in_situation("signs_of_it", *signs)
    if not hope:
        broad = (name for name in lineage(rule.concept) if name == rule.concept or not trait(name, "narrow"))
        return in_situation("unmentioned", *chart.with_status("absent", *broad)[:1])
    if is_a(rule.concept, "anticancer_therapy"):
        return in_situation(
            "not_among_treatments", *lines_given(chart) or chart.with_status("absent", "cancer_treatment")
        )
    return in_situation("usual" if rule.concept in convention("usually_so") else "open")


def _one_record(rule: Has, fact: Entry, chart: Chart, *, hope: bool) -> Guess:
    """The least likely of the things that the rule asks and the record does not say."""
    same = chart.history(fact.concept)
    doubts = [
        _qualifier(name, fact, chart, hope=hope)
        for name in rule.qualifiers
        if not qualifies(name, fact, same, chart)
    ]
    doubts += [
        "perhaps_qualified"
        for name in rule.perhaps
        if not qualifies(name, fact, same, chart) and not is_treatment(rule.concept)
    ]
    if record_answer(Has(rule.concept, when=rule.when, within_days=rule.within_days), fact, chart) is None:
        doubts.append("nearly_so" if hope and rule.within_days is None else _timing(rule, fact, chart))
    if rule.above_prednisone_mg is not None and "prednisone_mg" not in fact.details:
        doubts.append("dose_unknown")
    doubts += ["duration_unknown"] * (rule.for_days is not None)
    return min((in_situation(name, fact) for name in doubts or ["nearly_so"]), key=lambda one: one.chance)


def _timing(rule: Has, fact: Entry, chart: Chart) -> str:
    days = (
        rule.within_days or DAYS["infection_current" if is_a(fact.concept, "infection") else "nothing_since"]
    )
    if "end_unknown" in fact.details:
        later = [
            one
            for one in lines_given(chart)
            if one.details.get("began", [""]) > fact.details.get("began", [""])
        ]
        return "long_past" if later or "ended" in fact.details else "course_with_no_end"
    if fact.details.get("ongoing") and not fact.is_past:
        return (
            "lately_ongoing"
            if chart.days_since(day_of(fact)) <= max(days, DAYS["infection_current"])
            else "once_ongoing"
        )
    if last_happened(fact, chart) and not asks_about_now(rule):
        return "near_the_limit"
    is_news = (
        course(fact.concept) == "event"
        and not is_treatment(fact.concept)
        and _is_lately_so(fact, chart, days)
    )
    is_undated = "to" not in fact.details and _is_lately_so(fact, chart, max(days, DAYS["infection_current"]))
    return "lately_written" if is_news else "undated" if is_undated else "long_past"


def _qualifier(name: str, fact: Entry, chart: Chart, *, hope: bool) -> str:
    entry = knowledge("qualifiers")[name]
    if name in ("systemic_treatment", "active") and not is_a(fact.concept, "infection"):
        treats = [
            one
            for one in _present(chart, *convention("calm_the_immune_system"))
            if one.concept != "dexamethasone"
        ]
        is_inflamed = any(
            is_a(fact.concept, kind) for kind in ("autoimmune_disease", "pneumonitis", "colitis")
        )
        if is_inflamed and any(
            "ongoing" in one.details or course(fact.concept) == "passing" for one in treats
        ):
            return (
                "treated_elsewhere_in_the_chart" if not trait(fact.concept, "is_mild") else "not_said_to_be"
            )
    if name in ("systemic_treatment", "active") and is_a(fact.concept, "infection"):
        treats = _present(chart, *trait("infection", "treated_by"))
        is_current = partial(_is_lately_so, chart=chart, days=DAYS["infection_current"])
        if is_current(fact) and any(map(is_current, treats)):
            return "treated_elsewhere_in_the_chart"
    if name in ("severe", "significant") and trait(fact.concept, "is_serious"):
        return "serious_by_nature"
    if name == "recent":
        return "lately_written" if _is_lately_so(fact, chart, DAYS["current"]) else "long_past"
    if name == "advanced_setting":
        return "usually_qualified" if _was_for_advanced_disease(fact, chart) else "not_said_to_be"
    if name == "progressed" and not _present(chart, "progression") and len(lines_given(chart)) < 2:
        return "open"
    if entry.get("likely") or (hope and entry.get("reassures")):
        return "usually_qualified"
    return "current_but_not_said_to_be" if _is_lately_so(fact, chart) else "not_said_to_be"


def _was_for_advanced_disease(fact: Entry, chart: Chart) -> bool:
    """A recent course, in a patient whose cancer has spread."""
    span = last_happened(fact, chart)
    is_recent = span and chart.days_since(span[1]) <= DAYS["recent_course"]
    is_denied = any(
        "advanced_setting" in one.details.get("qualifiers", ())
        for one in chart.with_status("absent", *lineage(fact.concept))
    )
    has_spread = assess_stage(rules.Stage(stages_between("IVA", "IVC")), chart).status == MET
    return bool(
        is_recent
        and has_spread
        and not is_denied
        and not any(map(was_given_to_cure, chart.history(fact.concept)))
    )


_BY_CONCEPT = {
    "unresolved_toxicity": _toxicity,
    **dict.fromkeys(("measurable_disease", "evaluable_disease"), _measurable),
    **dict.fromkeys(("childbearing_potential", "premenopausal", "postmenopausal"), _fertility),
}
