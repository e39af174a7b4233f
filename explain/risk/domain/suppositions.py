"""Reads the amounts that a question supposes: "loses 5 kg", "BP 120/80", "and 10?"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from math import inf, log
from operator import itemgetter

from clinicassist.language.quantities import find_quantities
from clinicassist.language.quantities.numbers import Number, find_numbers
from clinicassist.language.units import analytes
from explain.risk.domain.inputs import from_ledger, specs, unit_of
from explain.risk.domain.vocabulary import any_input, has, inputs_named, wording

_GUESSED = ("age", "bmi", "weight", "sbp", "fbg", "hba1c")
_FAR = 1.8  # a number this many times an input's value is likelier to be another input's
_UNIT = re.compile(r" ?(%|[a-zµ]+(?:/[a-z]+)?)?")
_NO_MEASUREMENT = re.compile(
    r"[ -]?(?:y/?o|yrs?|years?|months?|weeks?|wks?|days?|hours?|min\w*|units|drinks|pints|steps|miles|km)\b"
)
_MASS_UNIT = re.compile(r"k|lb|pound|stone")
_STONES_AND_POUNDS = re.compile(r"\d ?st(?:ones?)? (1[0-3]|\d)\b")
_USUAL_WEIGHT_SHARE = 0.05
_FROM_TO = re.compile(r"(?:from )?(?<![\w./])\d[\d.]*(?: ?[a-z%/]+)? ?(?:→|->|=>|(?:down |up )?to) ?(?=\d)")
_AGE_AND_SEX = re.compile(r"\b\d\d ?[mf]\b")
_COUNTED = re.compile(r"\b(?:the|these|those|which|top|all|first|last|other|that|each|any) $")
_SAME = 0.01  # a value within this share of the person's own only repeats it


@dataclass(frozen=True)
class Supposition:
    """One change: `to` a value, `by` an amount or by a `share`, in the models' unit."""

    name: str
    to: float | None = None
    by: float = 0
    share: float = 0
    unit: str = field(default="", compare=False)  # that it was read in

    @property
    def input(self) -> str:
        return "bmi" if self.name == "weight" else self.name

    def applied(self, value: float) -> float:
        return self.to if self.to is not None else value * (1 + self.share) + self.by


def with_targets_only(words: str) -> str:
    return _FROM_TO.sub(_target_only, _AGE_AND_SEX.sub("", words))


def _target_only(match: re.Match[str]) -> str:
    """Of "85 kg to 75", only the 75 is supposed. The kg may be all that names the input."""
    verb = match.string[: match.start()].split()[-1:]
    if verb and not match[0].startswith("from") and has(f"{wording()['down']}|{wording()['up']}", verb[0]):
        return match[0]  # "loses 5 to 10 kg" is a range
    return f"{' '.join(one[0] for one in any_input().finditer(match[0]))} to "


def repeats(one: Supposition, values: Mapping[str, float]) -> bool:
    return (
        one.to is not None
        and one.name in values
        and abs(one.to - values[one.name]) <= _SAME * values[one.name]
    )


def one_change_each(clause: str) -> list[str]:
    """A list such as "TG 1.5 HDL 1.1" has no word or comma to part it."""
    names = [(one.start(), "name") for one in any_input().finditer(clause) if not _MASS_UNIT.match(one[0])]
    marks = sorted(names + [(one.start, "number") for one in find_numbers(clause, clause) if one.exact])
    runs = [next(run)[0] for _kind, run in groupby(marks, key=itemgetter(1))]
    return [clause[start:end] for start, end in pairwise([0, *runs[2:-1:2], len(clause)])]


def _is_a_count(number: Number, clause: str) -> bool:
    """In "which of the two" or "the top three", the number is no measurement."""
    unit = number.followed_by(_UNIT)
    has_unit = (
        unit and unit[1] and (_MASS_UNIT.match(unit[1]) or unit[1] in ("%", "cm", "st") or "/" in unit[1])
    )
    return number.value in (1, 2, 3) and bool(_COUNTED.search(clause[: number.start])) and not has_unit


def amounts_in(
    clause: str, units: str, last: Supposition | None, values: Mapping[str, float] | None
) -> list[Supposition]:
    """With `values`, the clause is known to suppose something, so a number may go without its input's name."""
    words = wording()
    named = [name for name in inputs_named(clause) if not specs()[name].categories]
    numbers = (one for one in find_numbers(clause, clause) if one.exact and not _is_a_count(one, clause))
    is_of_age = named[0] == "age" if named else bool(last and last.name == "age")
    number = next((one for one in numbers if is_of_age or not one.followed_by(_NO_MEASUREMENT)), None)
    sign = -1 if has(words["down"], clause) else 1 if has(words["up"], clause) else 0
    name = next(iter(named), None)
    if name is None and number and values is not None and not has(words["height"], clause):
        name = _input_meant(number, last, values, is_change=bool(sign) and not _is_target(clause, number))
    if name is None:
        return []
    if number is None:
        return [Supposition(name, share=sign * _USUAL_WEIGHT_SHARE)] if name == "weight" and sign else []
    if name == "weight" and (stones := _STONES_AND_POUNDS.search(clause)):
        number = replace(number, value=number.value + int(stones[1]) / 14)
    read = {one.name: one.value for one in find_quantities(clause, expecting="blood_pressure")}
    if name in ("sbp", "dbp") and "diastolic_bp" in read:
        return [Supposition("sbp", to=read["systolic_bp"]), Supposition("dbp", to=read["diastolic_bp"])]
    if not sign and last and last.name == name and (last.by or last.share) and not _is_target(clause, number):
        sign = -1 if last.by + last.share < 0 else 1
    found = _change(name, number, 0 if _is_target(clause, number) else sign, units)
    if last and last.name == name and last.by and has(words["further"], clause):
        return [replace(one, by=one.by + last.by) if one.by else one for one in found]
    return found


def _input_meant(
    number: Number, last: Supposition | None, values: Mapping[str, float], *, is_change: bool
) -> str | None:
    """The input last spoken of, unless the number is nothing like it and is like another."""

    def distance(name: str) -> float:
        analyte, written = analytes().get(specs()[name].analyte), number.followed_by(_UNIT)
        if not (values.get(name) and number.value > 0):
            return inf
        if not analyte:
            return (
                inf
                if written and written[1] in ("%", "mmol/l", "mg/dl")
                else abs(log(number.value / values[name]))
            )
        own = analyte.find_unit((written and written[1]) or "")
        units = (
            [own]
            if own
            else analyte.likely_units(number.value)
            if name == "hba1c" or (last and last.name == name)
            else [specs()[name].unit]
        )
        sizes = (from_ledger(name, analyte.units[unit].apply(number.value)) for unit in units)
        return min((abs(log(size / values[name])) for size in sizes if size > 0), default=inf)

    if last and (
        is_change or last.by or last.share or last.name not in values or distance(last.name) < log(_FAR)
    ):
        return last.name
    if is_change:
        return "weight" if (unit := number.followed_by(_UNIT)) and unit[1] == "%" else None
    nearest = min(_GUESSED, key=distance)
    if distance(nearest) < log(_FAR):
        return nearest
    return last.name if last and distance(last.name) < inf else None


def _is_target(clause: str, number: Number) -> bool:
    leads_up = re.search(
        r"\b(to|at|was|were|is|hits?|reach\w*|weigh\w*|under|below) (about |around )?$",
        clause[: number.start],
    )
    return bool(leads_up) and not has(wording()["compares"], clause[number.end :])


def _change(name: str, number: Number, sign: int, units: str) -> list[Supposition]:
    """To the number, or with a `sign`, by it."""
    written, amount = number.followed_by(_UNIT), number.value
    unit = (written and written[1]) or ""
    if unit in ("%", "percent") and name != "hba1c":
        return [Supposition(name, share=sign * amount / 100)] if sign else []
    if not (analyte := analytes().get(specs()[name].analyte)):
        return [Supposition(name, by=sign * amount) if sign else Supposition(name, to=amount)]
    if not (sign or analyte.find_unit(unit) or analyte.likely_units(amount)):
        return []
    unit = analyte.find_unit(unit) or _unit_meant(name, amount, units, is_change=bool(sign))
    value, zero = (from_ledger(name, analyte.units[unit].apply(one)) for one in (amount, 0))
    return [
        Supposition(name, by=sign * (value - zero), unit=unit)
        if sign
        else Supposition(name, to=value, unit=unit)
    ]


def _unit_meant(name: str, amount: float, units: str, *, is_change: bool) -> str:
    """The clinic's own, unless the number cannot be in it."""
    own, analyte = unit_of(name, units), analytes()[specs()[name].analyte]
    if is_change:
        unit, least = wording()["large_changes"].get(name, (own, 0))
        return unit if amount >= least else own
    likely = analyte.likely_units(amount)
    return own if own in likely or not likely else likely[0]
