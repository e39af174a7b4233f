"""Numbers with their meaning, as patients and clinicians type them.

Names and units: `age` (years), `duration` (days), `severity` (0 to 10), `gestation` (weeks),
`weight_change` (kg, negative for a loss), and each analyte in `units` in its own unit. A measurement whose
unit is in doubt, such as "sugar 25", is named `<analyte>_unit_unclear` and keeps its number as written.
Of a range ("3-4 days") the upper end is kept. Whose quantity it is, is for the caller to decide.
"""

import re
from collections import Counter
from dataclasses import replace

from clinicassist.language.quantities import measurements, tables, times
from clinicassist.language.quantities.numbers import Number, find_numbers, fold
from clinicassist.language.types import Quantity
from clinicassist.language.units import analytes

__all__ = ["find_quantities"]

_READERS = (
    measurements.blood_pressure,
    times.clinical_fraction,
    measurements.severity,
    measurements.body_size,
    times.time_span,
    measurements.labelled,
    times.bare_age,
    measurements.known_by_unit,
    measurements.bare_temperature,
    measurements.referred_to,
)
_DENIED = re.compile(r"(?:\bnot|n't|rather than|instead of) (?:been |for )*$")
_CORRECTED = re.compile(r"\W*(?:(?:no|sorry|oops|wait|actually|i meant?|make that|or rather|correction)\W+)+")
_CORRECTING = re.compile(r"sorry|oops|wait|actually|mean|make that|rather|correction|no,")


def find_quantities(text: str, *, expecting: str | None = None) -> list[Quantity]:
    """Every quantity in the text, in order.

    `expecting` names what a question asked for, so that a bare answer ("7", "eighteen months") is read.
    With `blood_pressure`, any likely pair of numbers is one.
    """
    cells = list(tables.in_dated_columns(text, _in_prose))
    taken = {one.end for one in cells}
    prose = (one for one in _in_prose(text, expecting) if one.end not in taken)
    return sorted([*cells, *prose], key=lambda quantity: quantity.start)


def _in_prose(text: str, expecting: str | None = None) -> list[Quantity]:
    folded = fold(text)
    found: list[Quantity] = []
    for number in find_numbers(text, folded):
        if found and number.start < found[-1].end:
            continue
        if found and found[-1].name == "duration":
            number.look_past(found[-1])
        for reader in _READERS:
            if read := reader(number):
                found += read
                break
        else:
            if expecting == "blood_pressure":
                found += measurements.blood_pressure(number, expected=True)
            elif (
                expecting
                and all(one.name == "duration" for one in found)
                and (not found or expecting in analytes())
            ):
                found += _bare_answer(number, expecting)
    found = sorted(found + times.durations_in_words(text, folded), key=lambda quantity: quantity.start)
    if expecting in ("age", "gestation") and [quantity.name for quantity in found] == ["duration"]:
        unit, days = ("years", times.DAYS_IN_YEAR) if expecting == "age" else ("weeks", 7)
        found = [replace(found[0], name=expecting, unit=unit, value=round(found[0].value / days, 4))]
    return _without_corrected(found, folded)


def _bare_answer(number: Number, expecting: str) -> list[Quantity]:
    bounds = {"age": ("years", 120), "severity": ("/10", 10), "gestation": ("weeks", 44)}
    if expecting not in bounds:
        # A duration needs its unit: "3" may be days or years.
        return measurements.as_analyte(number, expecting) if expecting in analytes() else []
    unit, highest = bounds[expecting]
    return [number.quantity(expecting, number.value, unit)] if number.value <= highest else []


def _without_corrected(found: list[Quantity], folded: str) -> list[Quantity]:
    """Keep only what was meant in "3 weeks, not 3 days" and "3 days, sorry, 3 weeks"."""
    kept: list[Quantity] = []
    counts = Counter(quantity.name for quantity in found)
    for quantity in found:
        denied = _DENIED.search(folded, max(0, quantity.start - 24), quantity.start)
        if denied and not quantity.quote.lower().startswith("since") and counts[quantity.name] > 1:
            continue
        if kept and kept[-1].name == quantity.name and quantity.start - kept[-1].end < 40:
            between = folded[kept[-1].end : quantity.start]
            if _CORRECTED.fullmatch(between) and _CORRECTING.search(between):
                kept.pop()
        kept.append(quantity)
    return kept
