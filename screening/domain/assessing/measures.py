"""Limits on laboratory values, scores and age."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import lru_cache

from dateutil.relativedelta import relativedelta

from clinicassist.records.importers import Entry
from screening.domain.assessing.chart import Chart, day_of
from screening.domain.assessing.verdict import CONFLICT, UNKNOWN, Verdict, agreed, decided, unknown
from screening.domain.rules import Measure
from screening.domain.treatment_lines import was_given_to_cure
from screening.domain.vocabulary import convention, knowledge, label, scores

_CURRENT_DAYS = convention("days")["current"]
_NUDGE = 1e-6
_ROUNDING = 2e-4  # unit conversion rounds; a value this near a limit is on it


def within(rule: Measure, low: float, high: float) -> bool | None:
    """Whether every value from `low` to `high` passes (True), none does (False), or only some do."""

    def above_floor(value: float) -> bool:
        return rule.low is None or (value >= rule.low if rule.low_inclusive else value > rule.low)

    def below_ceiling(value: float) -> bool:
        return rule.high is None or (value <= rule.high if rule.high_inclusive else value < rule.high)

    if low == high:
        limits = (limit for limit in (rule.low, rule.high) if limit is not None)
        low = high = next((limit for limit in limits if math.isclose(low, limit, rel_tol=_ROUNDING)), low)
    if above_floor(low) and below_ceiling(high):
        return True
    return False if not above_floor(high) or not below_ceiling(low) else None


def assess_measure(rule: Measure, chart: Chart) -> Verdict:
    if rule.name == "age":
        return _age(rule, chart)
    name = label(rule.name)
    facts = chart.exactly(rule.name)
    if (
        rule.name in _DERIVED
        and (not facts or rule.name == "therapy_lines")
        and (derived := _DERIVED[rule.name](rule, chart))
    ):
        return derived
    if not facts:
        return unknown(name)
    current = [fact for fact in facts if not fact.is_past]
    fixed = scores().get(rule.name, {}).get("fixed")
    if not current:
        return unknown(name, "Only an earlier value is recorded.", facts[:1])
    newest = (
        current
        if fixed
        else [fact for fact in current if day_of(fact) == day_of(current[0]) or not fact.effective_on]
    )
    corrected = [
        fact for fact in newest if fact.result_status == "corrected" or fact.details.get("corrected")
    ]
    if len(times := [fact.effective_time for fact in newest if fact.effective_time]) == len(newest):
        newest = [fact for fact in newest if fact.effective_time == max(times)]
    newest = [fact for fact in newest if fact in corrected][:1] or newest
    if rule.within_days is not None and chart.days_since(day_of(newest[0])) > rule.within_days:
        reason = f"The latest {name} is not shown to be from the last {rule.within_days} days."
        return unknown(f"{name}: a new result", reason, newest[:1])
    usable = [fact for fact in newest if fact.status == "present"]
    if not usable:
        return unknown(name, newest[0].limits, newest[:1])
    verdict = agreed([(_answer(rule, fact, facts), fact) for fact in usable], name)
    if verdict.status == UNKNOWN and rule.relative_to:
        return unknown(
            f"The laboratory's reference range for {name}", "No limit of normal is recorded.", usable[:1]
        )
    if (
        verdict.status != CONFLICT
        and usable[0].effective_on
        and not fixed
        and chart.days_since(usable[0].effective_on) > _CURRENT_DAYS
    ):
        return verdict._replace(
            reasons=(f"The latest {name} is over {_CURRENT_DAYS} days old; the protocol sets no time limit.",)
        )
    return verdict


def _span(fact: Entry, value: float) -> tuple[float, float]:
    scale = scores().get(fact.concept, {})
    lowest, highest = scale.get("range", (0, math.inf))
    step = 1 if scale.get("whole") else _NUDGE
    bounds = {
        "<": (lowest, value - step),
        "<=": (lowest, value),
        ">": (value + step, highest),
        ">=": (value, highest),
    }
    return bounds.get(fact.comparator, (value, fact.details.get("upper", value)))


def _answer(rule: Measure, fact: Entry, others: list[Entry]) -> bool | None:
    if rule.relative_to == "uln" and "times_uln" in fact.details:
        return within(rule, *_span(fact, fact.details["times_uln"]))
    if fact.value is None:
        normal = {"uln": (0.0, 1.0), "lln": (1.0, math.inf)}.get(rule.relative_to)
        return within(rule, *normal) if normal and fact.value_text.lower() == "normal" else None
    low, high = _span(fact, fact.value)
    if not rule.relative_to:
        return within(rule, low, high)
    field = "reference_high" if rule.relative_to == "uln" else "reference_low"
    same_day = (getattr(other, field) for other in others if other.effective_on == fact.effective_on)
    if limit := getattr(fact, field) or next(filter(None, same_day), None):
        return within(rule, low / limit, high / limit)
    usual = knowledge("measures")["usual_upper_limits"].get(rule.name) if rule.relative_to == "uln" else None
    return within(rule, low / usual[1], high / usual[0]) if usual else None


@lru_cache(maxsize=1)
def _years_between(born: date, day: date) -> float:
    lived = relativedelta(day, born)
    return lived.years + lived.months / 12 + lived.days / 366


def age_years(chart: Chart) -> tuple[float, Entry] | None:
    if chart.birth_date and chart.born:
        return _years_between(chart.birth_date, chart.as_of), chart.born
    stated = next((fact for fact in chart.exactly("age") if fact.value is not None), None)
    if not stated or stated.value is None:
        return None
    return stated.value + (
        chart.days_since(stated.effective_on) / 365.25 if stated.effective_on else 0
    ), stated


def _age(rule: Measure, chart: Chart) -> Verdict:
    if not (age := age_years(chart)):
        return unknown("Date of birth")
    years, source = age
    # People are "75" until their 76th birthday, and "23 months" until the 24th is complete.
    limit = rule.high if rule.high is not None else rule.low or 0
    per_year = next(
        (n for n in (1, 12, 365.25 / 7) if abs(limit * n - round(limit * n)) < 0.01 and limit * n > 1.5),
        365.25,
    )
    value = round(math.floor(years * per_year + _NUDGE) / per_year, 4)
    if rule.low is not None and value < rule.low <= years:
        value = years
    return decided(bool(within(rule, value, value)), [source], f"Aged {math.floor(years + _NUDGE)}.")


def _latest(chart: Chart, name: str) -> tuple[float, Entry] | None:
    facts = chart.exactly(name)
    same_day = {fact.value for fact in facts if day_of(fact) == day_of(facts[0])}
    if len(same_day) != 1 or facts[0].value is None or facts[0].status != "present" or facts[0].comparator:
        return None
    return facts[0].value, facts[0]


def _clearance(rule: Measure, chart: Chart) -> Verdict | None:
    """Cockcroft and Gault (Nephron 1976), from actual body weight."""
    creatinine, weight, age = _latest(chart, "creatinine"), _latest(chart, "weight"), age_years(chart)
    if not (creatinine and weight and age and chart.sex) or rule.relative_to:
        return None
    if (
        rule.within_days is not None
        and chart.days_since(creatinine[1].effective_on or date.min) > rule.within_days
    ):
        return None
    value = (
        (140 - math.floor(age[0]))
        * weight[0]
        / (72 * creatinine[0])
        * (0.85 if chart.sex.value_text == "female" else 1)
    )
    reason = f"Cockcroft-Gault gives {value:.0f} mL/min."
    return decided(bool(within(rule, value, value)), [creatinine[1], weight[1], age[1]], reason)


def _bmi(rule: Measure, chart: Chart) -> Verdict | None:
    weight, height = _latest(chart, "weight"), _latest(chart, "height")
    if not (weight and height) or rule.within_days is not None:
        return None
    value = round(weight[0] / (height[0] / 100) ** 2, 1)
    return decided(
        bool(within(rule, value, value)), [weight[1], height[1]], f"Height and weight give a BMI of {value}."
    )


def _lines(rule: Measure, chart: Chart) -> Verdict | None:
    counts = chart.exactly("therapy_lines")
    stated = [fact for fact in counts if not fact.comparator and day_of(fact) == day_of(counts[0])]
    given = [fact for fact in chart.under("anticancer_therapy") if fact.status == "present"]
    denied = [
        f
        for name in ("anticancer_therapy", "cancer_treatment")
        for f in chart.exactly(name)
        if f.details.get("ever")
    ]
    if not counts and given and not any(map(was_given_to_cure, given)):
        counts = [replace(given[0], concept="therapy_lines", value=1, comparator=">=")]
    elif not counts and not given:
        counts = [
            replace(f, concept="therapy_lines", value=0) for f in denied if not f.details.get("limited")
        ][:1]
    return agreed([(_answer(rule, fact, []), fact) for fact in stated or counts], label("therapy_lines"))


def _ecog(rule: Measure, chart: Chart) -> Verdict | None:
    """From a Karnofsky score, where every ECOG grade that it may stand for gives the same answer."""
    if not (score := _latest(chart, "karnofsky")) or rule.within_days is not None or score[1].is_past:
        return None
    grades = convention("ecog_for_karnofsky").get(round(score[0]))
    answer = within(rule, *grades) if grades else None
    return None if answer is None else decided(answer, [score[1]], "Worked out from the Karnofsky score.")


def _graded(condition: str) -> Callable[[Measure, Chart], Verdict | None]:
    """Someone who does not have a condition is below any grade of it."""

    def assess(rule: Measure, chart: Chart) -> Verdict | None:
        facts = chart.under(condition)
        denied = facts and all(
            f.status == "absent" and not f.details.get("limited") and not f.details.get("qualifiers")
            for f in facts
        )
        return decided(bool(within(rule, 0, 0)), facts[:1]) if denied else None

    return assess


_DERIVED: dict[str, Callable[[Measure, Chart], Verdict | None]] = {
    "creatinine_clearance": _clearance,
    "bmi": _bmi,
    "ecog": _ecog,
    "neuropathy_grade": _graded("neuropathy"),
    "therapy_lines": _lines,
}
