"""How soon a value needs a clinician."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from clinicassist.language.types import Person
from clinicassist.language.units import UnitError, analytes, read_result
from clinicassist.language.values.limits import Band, Level, Limit, band_for, limits_data
from clinicassist.language.values.ranges import LABORATORY, Range

_ANYONE = Person()
_FLAGGED = "The laboratory flagged it as critical"


@dataclass(frozen=True, slots=True)
class Judgement:
    level: Level = Level.NONE
    side: str = ""  # low or high, where that is known
    source: str = ""
    red_flag: str = "laboratory"  # which one a chat raises, if it is critical


NO_CONCERN = Judgement()


def recent_for() -> timedelta:
    return timedelta(days=limits_data()["recent_days"])


def is_recent(taken_on: date | None, today: date) -> bool:
    """An undated result could be today's."""
    return taken_on is None or today - taken_on <= recent_for()


def judge(
    measure: str,
    value: float | None,
    *,
    comparator: str = "",
    person: Person = _ANYONE,
    conditions: Container[str] = (),
    specimen: str = "",
    laboratory_range: Range | None = None,
    flag: str = "",
    name: str = "",
) -> Judgement:
    """`measure` is an analyte's id, or "" for a test known only by `name`. The value and range are in one unit.

    >>> judge("potassium", 6.9).level, judge("potassium", 6.9, specimen="Urine").level
    (<Level.CRITICAL: 3>, <Level.NONE: 0>)
    """
    if flag in limits_data()["critical_flags"]:
        return Judgement(Level.CRITICAL, {"HH": "high", "LL": "low"}.get(flag, ""), _FLAGGED)
    if value is None or (specimen and _is_not_blood(specimen)):
        return NO_CONCERN
    band = band_for(measure, person, conditions)
    place = laboratory_range.place(value, comparator) if laboratory_range else ""
    if not measure and is_drug_level(name) and (place == "high" or flag == "H"):
        upper = laboratory_range.high if laboratory_range else None
        is_toxic = bool(upper and value >= upper * limits_data()["drug_levels"]["critical_times"])
        return Judgement(Level.CRITICAL if is_toxic else Level.URGENT, "high", limits_data()["estimate"])
    within = laboratory_range if place == "within" else None
    found = NO_CONCERN
    for limit in band.limits:
        if limit.is_passed_by(value, comparator) and (level := _level(limit, band, comparator, within)):
            source = band.critical_source if level is Level.CRITICAL else ""
            found = Judgement(level, limit.side, source or limits_data()["estimate"], band.red_flag)
            break
    if band.above_range > found.level and (place == "high" or flag == "H"):
        return Judgement(band.above_range, "high", LABORATORY, band.red_flag)
    return found


@lru_cache(maxsize=4096)
def is_drug_level(name: str) -> bool:
    return not set(re.findall(r"[a-z]+", name.lower())).isdisjoint(limits_data()["drug_levels"]["names"])


def _has(patterns: Sequence[str], words: str) -> bool:
    return bool(re.search(rf"\b(?:{'|'.join(patterns)})\b", words, re.I))


@lru_cache(maxsize=4096)
def tests_in_words(name: str) -> tuple[dict[str, Any], ...]:
    """The rules for a test of this name whose result is no number."""
    return tuple(one for one in limits_data()["in_words"]["tests"] if _has(one["names"], name))


def judge_words(name: str, words: str, flag: str = "") -> Judgement:
    if flag in limits_data()["critical_flags"]:
        return judge("", None, flag=flag)
    not_yet = limits_data()["in_words"]["not_yet"]
    stated = [one for one in re.split(r"[;,\n]|\. ", words) if not _has(not_yet, one)]
    levels = [
        Level[test["level"].upper()]
        for test in tests_in_words(name)
        if (flag == "A" and test.get("or_flagged")) or any(_has(test["found"], one) for one in stated)
    ]
    return Judgement(max(levels), "", limits_data()["estimate"]) if levels else NO_CONCERN


def _level(limit: Limit, band: Band, comparator: str, within: Range | None) -> Level:
    vouched_for = within is not None and getattr(within, limit.side) is not None
    if vouched_for and (band.by_assay or limit.level is not Level.CRITICAL):
        return Level.NONE
    if comparator and comparator[0] != limit.sign[0]:
        # "Above 85" may well be safe, but only a person can tell. An assay's "<0.30" is its way to say "none".
        return Level.URGENT if limit.level is Level.CRITICAL and not band.by_assay else Level.NONE
    return limit.level


@lru_cache(maxsize=1024)
def _is_not_blood(specimen: str) -> bool:
    words = set(re.findall(r"[a-z]+", specimen.lower()))
    known = limits_data()["specimens"]
    return words.isdisjoint(known["blood"]) and not words.isdisjoint(known["other"])


def judge_as_written(measure: str, written: str, unit: str = "", **circumstances: Any) -> Judgement:
    """For a result whose unit is missing or looks wrong, and a meter's "HI".

    It is judged in each unit that it could be in. If it needs a clinician today in all of them, the gravest counts.
    """
    try:
        number, comparator, unit = read_result(measure, written, unit)
    except UnitError:
        return judge(measure, None, **circumstances)
    analyte = analytes()[measure]
    stated = analyte.find_unit(unit)
    if stated and analyte.is_plausible(analyte.units[stated].apply(number)):
        units = [stated]
    else:
        units = analyte.likely_units(number) or ([stated] if stated else [])
    circumstances = {"comparator": comparator} | circumstances
    each = sorted(
        (judge(measure, analyte.units[one].apply(number), **circumstances) for one in units),
        key=lambda judgement: judgement.level,
    ) or [judge(measure, None, **circumstances)]
    return each[-1] if each[0].level >= Level.URGENT else each[0]
