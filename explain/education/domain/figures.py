"""Sentences about a result's figure: its range, its distance from that, its date and its other units."""

import re
from collections.abc import Sequence

from clinicassist.language.types import Person
from clinicassist.language.units import analytes, from_canonical
from clinicassist.language.values.limits import Level, band_for
from explain.education.domain.ranges import (
    gap_words,
    label_of,
    lower_label,
    number_in,
    shown_unit,
    with_unit,
    written,
)
from explain.education.domain.record import Result
from explain.education.domain.record_words import PLACES, day_words, names_of, value_lines

_NEAR = 0.1  # of the range's width, or of its one limit. An estimate
_UNITS_IN_WORDS = {"%": "percent|%", "st": "stone", "lb": "pound|lb", "in": "inch", "kg": "kilo|kg"}
_SELDOM_WANTED = ("oz", "g", "ukat/L", "mEq/L", "mL/min")


def _limit(result: Result) -> tuple[str, float] | None:
    """The limit that it has passed, or is nearest to."""
    if not (result.usual and result.place) or result.latest.is_bound:
        return None
    limits = [(name, one) for name, one in (("lower", result.usual.low), ("upper", result.usual.high)) if one]
    return min(limits, key=lambda limit: abs(limit[1] - result.latest.number), default=None)


def _times(result: Result, limit: float) -> float:
    """Of the numbers as they are shown, since HbA1c's two units do not share a zero."""
    value, shown_limit = (
        float(number_in(result.measure, one, result.unit)) for one in (result.latest.number, limit)
    )
    return value / shown_limit if shown_limit else 1


def share_outside(result: Result) -> float:
    limit = _limit(result)
    return abs(_times(result, limit[1]) - 1) if limit and result.is_outside else 0


def distance_words(result: Result) -> str:
    """Such as "12 g/L (10%) below the lower limit"."""
    if (limit := _limit(result)) is None:
        return ""
    name, number = limit
    if not (gap := gap_words(result.measure, result.latest.number, number, result.unit)):
        return f"right at the {name} limit"
    if not result.is_outside:
        return f"{gap} inside the {name} limit"
    times, share = _times(result, number), round(100 * share_outside(result))
    if times >= 2:
        return f"{gap} above the upper limit, or {times:.1f} times that limit"
    as_share = f" (about {share}%)" if share and result.unit != "%" else ""
    return f"{gap}{as_share} {PLACES[result.place]} the {name} limit"


def distance_lines(results: Sequence[Result]) -> list[str]:
    return [
        f"{label_of(one.measure)}{_when(one)} is {words}."
        for one in results
        if (words := distance_words(one))
    ]


def is_near_a_limit(result: Result) -> bool:
    if not (result.usual and (limit := _limit(result))):
        return False
    low, high = result.usual.low, result.usual.high
    return abs(result.latest.number - limit[1]) <= _NEAR * (high - low if low and high else limit[1])


def range_lines(results: Sequence[Result]) -> list[str]:
    return [
        f"The usual range for {lower_label(one.measure)}{one.whose} is {one.range_words}."
        + (
            f" Yours is {one.latest.words}"
            + _when(one)
            + (f", {PLACES[one.place]} it." if one.place else ".")
        )
        if one.usual and one.latest.evidence_id and not one.is_estimate and not one.is_preliminary
        else " ".join(value_lines([one]))
        for one in results
    ]


def danger_lines(results: Sequence[Result], person: Person) -> list[str]:
    """The limits at which the clinic is alerted, on the side that each result is on."""
    lines = []
    for one in results:
        band, name = band_for(one.measure, person, ()), lower_label(one.measure)
        pressing = [limit for limit in band.limits if limit.level >= Level.URGENT and not band.by_assay]
        mildest = {limit.side: limit for limit in pressing if not one.is_outside or limit.side == one.place}
        edges = " or ".join(
            f"{PLACES[side]} about {written(one.measure, limit.number, one.unit)}"
            for side, limit in mildest.items()
        )
        lines.append(
            f"As a rough guide, {name} needs a clinician the same day if it is {edges}."
            if edges
            else f"I have no one figure at which {name} is an emergency."
        )
    return [*lines, "Whatever the number, get help if you feel unwell."]


def ratio_lines(results: Sequence[Result]) -> list[str]:
    """Total cholesterol over HDL, if both are from one day."""
    latest = {one.measure: one.latest for one in results if not one.latest.is_bound}
    total, hdl = latest.get("total_cholesterol"), latest.get("hdl")
    if not (total and hdl and hdl.number and total.day == hdl.day):
        return []
    return [
        f"Your cholesterol ratio is about {total.number / hdl.number:.1f}: a total of {total.words} "
        f"divided by an HDL of {hdl.words} ({day_words(total.day)})."
    ]


def weight_lines(results: Sequence[Result]) -> list[str]:
    """The weight at which a high BMI would be in its range, if both are from one day."""
    by_measure = {one.measure: one for one in results if not one.is_estimate}
    bmi, weight = by_measure.get("bmi"), by_measure.get("weight")
    if not (bmi and weight and bmi.place == "high" and bmi.usual and bmi.latest.day == weight.latest.day):
        return []
    goal = weight.latest.number * (bmi.usual.high or 0) / bmi.latest.number
    there, less = (
        with_unit(f"{from_canonical('weight', one, weight.unit):.0f}", weight.unit)
        for one in (goal, weight.latest.number - goal)
    )
    return [
        f"Your body mass index would be in range at about {there}, which is about {less} less than "
        f"your {weight.latest.words}. Losing even part of that helps."
    ]


def _when(result: Result) -> str:
    return f" ({day_words(result.latest.day)})" if result.latest.day else ""


def date_lines(results: Sequence[Result]) -> list[str]:
    days = dict.fromkeys(one.latest.day for one in results)
    lines = [
        f"Taken on {day_words(day)}: {names_of([one for one in results if one.latest.day == day])}."
        for day in days
    ]
    earlier = sorted({value.day for one in results for value in one.values[1:2] if value.day} - days.keys())
    return lines + [f"The test before that was on {day_words(day)}." for day in earlier[-1:]]


def _other_unit(result: Result, text: str) -> str:
    """The one that was asked for, or else the usual one elsewhere."""
    measure, number = result.measure, result.latest.number
    units = [shown_unit(measure, "us"), shown_unit(measure, "si"), *analytes()[measure].units]
    others = [
        one for one in units if number_in(measure, number, one) != number_in(measure, number, result.unit)
    ]
    asked = [
        one for one in others if re.search(_UNITS_IN_WORDS.get(one, rf"\b{re.escape(one.lower())}\b"), text)
    ]
    return next(iter(asked or [one for one in others if one not in _SELDOM_WANTED]), "")


def unit_lines(results: Sequence[Result], text: str) -> list[str]:
    """The latest value and the one before it. A bound such as "<5" is not converted."""
    return [
        f"{label_of(one.measure)}: {value.words} is about {written(one.measure, value.number, unit)}"
        + (f" ({day_words(value.day)})." if value.day else ".")
        for one in results
        if (unit := _other_unit(one, text))
        for value in one.values[:2]
        if not value.is_bound
    ]
