"""A person's values as they were given, checked and put into the models' units."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from clinicassist.language.types import Person
from clinicassist.language.units import analytes, convert, from_canonical, read_result
from clinicassist.language.values import Level, judge
from clinicassist.language.values.limits import bands
from clinicassist.tabular import parse_number
from explain.risk.domain.guideline import Input, guideline

UNIT_SYSTEMS = ("si", "conventional")
HBA1C_UNITS = ("%", "mmol/mol")
FLAGS = {
    "known_diabetes": "Known diabetes",
    "pregnant": "Pregnant",
    "gestational_diabetes": "Diabetes in a past pregnancy",
}
BODY = {
    "weight": Input(
        label="Weight", plain="", direction=0, unit="kg", conventional="lb", analyte="weight", fresh_days=365
    ),
    "height": Input(
        label="Height",
        plain="",
        direction=0,
        unit="cm",
        conventional="in",
        analyte="height",
        fresh_days=36500,
        decimals=0,
    ),
}
ALIASES = {
    "gender": "sex",
    "age_years": "age",
    "fasting_glucose": "fbg",
    "fpg": "fbg",
    "a1c": "hba1c",
    "triglycerides": "tg",
    "systolic": "sbp",
    "systolic_bp": "sbp",
    "diastolic": "dbp",
    "diastolic_bp": "dbp",
    "diabetes": "known_diabetes",
    "hdl_cholesterol": "hdl",
    "ldl_cholesterol": "ldl",
    "waist_circumference": "waist",
    "pregnancy": "pregnant",
    "smoker": "smoking",
    "smoking_status": "smoking",
    "family_history_of_diabetes": "family_history",
    "regular_exercise": "exercise",
}
# A value this near a limit for referral has reached it: a laboratory may report 126 mg/dL as 6.99 mmol/L.
ROUNDING = {"fbg": 0.01}
_MOST_DECIMALS = 3
# What people write where there is no value. "None" and "nil" are left out, since they may mean no.
_BLANK = re.compile(
    r"[-–—?. ]*|#?n[/.]?[adk]|nan|null|unk(nown)?|missing|pending|awaited|tb[acd]|declined|refused|ha?emolys[ei][ds]"
    r"|no (result|data|sample|record)|insufficient( sample)?|unavailable|don'?t know"
    r"|not (yet )?(done|known|tested|taken|measured|recorded|available|checked|asked|requested|stated|applicable)"
)
_SPELLINGS = {
    **dict.fromkeys(("1", "1.0", "true", "y"), "yes"),
    **dict.fromkeys(("0", "0.0", "false", "n"), "no"),
    "f": "female",
    "woman": "female",
    "m": "male",
    "man": "male",
}
# No digits: a 1 means a smoker in some files and a former smoker in others. A plain no is read as the record reads it.
_SMOKING = {
    **dict.fromkeys(("no", "n", "false", "non smoker", "nonsmoker", "never smoked", "never smoker"), "never"),
    **dict.fromkeys(("ex", "ex smoker", "former smoker", "past", "quit"), "former"),
    **dict.fromkeys(("yes", "y", "true", "smoker", "current smoker"), "current"),
}
_FEET_AND_INCHES = re.compile(
    r"([3-7]) ?(?:['’′]|ft\.?|foot|feet)[ -]?(?:(\d\d?(?:[.,]\d+)?) ?(?:[\"”″]|['’]{2}|in\.?|inches)?)?",
    re.IGNORECASE,
)


class InputError(ValueError):
    def __init__(self, problems: dict[str, str], readable: "Profile | None" = None) -> None:
        super().__init__(" ".join(problems.values()))
        self.problems = problems
        self.readable = readable or Profile({})  # a bad value must not hide a dangerous one beside it


@dataclass(frozen=True)
class Profile:
    values: dict[str, float]
    flags: frozenset[str] = field(default_factory=frozenset)
    written_in: dict[str, str] = field(
        default_factory=dict, compare=False
    )  # each value's unit, as it was given

    def as_written(self, name: str) -> str:
        return worded_in(name, self.values[name], self.written_in.get(name, specs()[name].unit))


@cache
def specs() -> dict[str, Input]:
    return guideline().inputs | BODY


def unit_of(name: str, units: str, hba1c_unit: str = "%") -> str:
    spec = specs()[name]
    return hba1c_unit if name == "hba1c" else (units == "conventional" and spec.conventional) or spec.unit


def in_unit(name: str, value: float, unit: str) -> float:
    """A value in the models' unit, expressed in another."""
    spec = specs()[name]
    if unit == spec.unit:
        return value
    return from_canonical(spec.analyte, analytes()[spec.analyte].units[spec.unit].apply(value), unit)


def from_ledger(name: str, canonical: float) -> float:
    spec = specs()[name]
    return from_canonical(spec.analyte, canonical, spec.unit)


def worded(name: str, value: float, units: str = "si", hba1c_unit: str = "%") -> str:
    return worded_in(name, value, unit_of(name, units, hba1c_unit))


def worded_in(name: str, value: float, unit: str) -> str:
    spec = specs()[name]
    if spec.categories:
        return spec.categories[round(value)]
    shown = int(value) if name == "age" else _on_its_side(name, value, unit)
    return f"{shown:g}{'' if unit == '%' else ' '}{unit}"


@cache
def _limits(name: str) -> dict[float, float]:
    """Each limit at which an input's label changes, with the value from which it counts as reached."""
    table, spec = guideline(), specs()[name]
    limits = [limit for limit, _words, _lean in (*spec.levels, *spec.female_levels)]
    limits += [table.prediabetes_from.get(name), table.urgent_from.get(name)]
    referred = table.diabetes_from.get(name)
    return {one: one - ROUNDING.get(name, 0) * (one == referred) for one in (*limits, referred) if one}


def _on_its_side(name: str, value: float, unit: str) -> float:
    """Rounded, but never across a limit: an HbA1c of 6.46%, which is no diabetes, is not shown as 6.5%."""
    spec = specs()[name]

    def usual_decimals(number: float) -> int:
        return spec.decimals if unit == spec.unit else int(number < 20)

    exact = in_unit(name, value, unit)
    options = [round(exact, decimals) for decimals in range(usual_decimals(exact), _MOST_DECIMALS + 1)]
    for limit, reached_from in _limits(name).items():
        edge = in_unit(name, limit, unit)
        edge = edge if unit == spec.unit else round(edge, usual_decimals(edge))
        is_under = value < reached_from
        nearest = round(edge - is_under * 10 ** -(usual_decimals(edge) + 1), _MOST_DECIMALS)
        options = [one for one in options if (one < edge) == is_under] or [nearest]
    return options[0]


def is_blank(raw: object) -> bool:
    return raw is None or bool(_BLANK.fullmatch(str(raw).strip().lower().removesuffix(".")))


def read_profile(
    given: Mapping[str, Any],
    *,
    units: str = "si",
    hba1c_unit: str = "%",
    own_units: Mapping[str, str] | None = None,
) -> Profile:
    """Unknown fields are ignored. Raises InputError with every value that cannot be right, by name."""
    if units not in UNIT_SYSTEMS or hba1c_unit not in HBA1C_UNITS:
        raise InputError({"units": "Give units as si or conventional, and hba1c_unit as % or mmol/mol."})
    units_of = {
        name: (own_units or {}).get(name) or unit_of(name, units, hba1c_unit)
        for name in given
        if name in specs()
    }
    values, flags, written_in, problems = _read_each(given, units_of)
    if "age" not in values:
        problems.setdefault("age", "Give the age: there is no score under 18.")
    if values.get("dbp", 0) >= values.get("sbp", float("inf")):
        problems["dbp"] = "The diastolic pressure must be below the systolic. Are they swapped?"
    if problems:
        readable = {name: value for name, value in values.items() if name not in problems}
        raise InputError(problems, Profile(readable, frozenset(flags), written_in))
    if "bmi" not in values and (bmi := measured_bmi(values)):
        values["bmi"] = bmi
    return Profile(values, frozenset(flags), written_in)


def _read_each(
    given: Mapping[str, Any], units_of: Mapping[str, str]
) -> tuple[dict[str, float], set[str], dict[str, str], dict[str, str]]:
    """The values, the flags, each value's unit, and what is wrong with the rest."""
    values, flags, written_in, problems = {}, set(), {}, {}
    for name, raw in given.items():
        if is_blank(raw):
            continue
        try:
            if name in FLAGS:
                flags |= {name} if category_of(FLAGS[name], raw, ("no", "yes")) else set()
            elif name in units_of:
                values[name], written_in[name] = _value(specs()[name], raw, units_of[name])
        except ValueError as error:
            problems[name] = str(error)
    return values, flags, written_in, problems


def measured_bmi(values: Mapping[str, float]) -> float | None:
    return values["weight"] / (values["height"] / 100) ** 2 if BODY.keys() <= values.keys() else None


def category_of(label: str, raw: object, categories: tuple[str, ...]) -> int:
    word = str(raw).strip().lower().removesuffix(".")
    word = (
        _SMOKING.get(word.replace("-", " ").replace("_", " "), word)
        if "former" in categories
        else _SPELLINGS.get(word, word)
    )
    if word not in categories:
        raise ValueError(f"{label} must be {' or '.join(categories)}, not “{str(raw)[:30]}”.")
    return categories.index(word)


def _value(spec: Input, raw: object, unit: str) -> tuple[float, str]:
    """In the models' unit, with the unit that it was written in."""
    if spec.categories:
        return category_of(spec.label, raw, spec.categories), ""
    try:
        number, comparator, unit = _number(spec, str(raw).strip(), unit)
    except ValueError as error:
        raise ValueError(f"{spec.label}: {error}") from error
    if spec.bounds and not spec.bounds[0] <= number <= spec.bounds[1]:
        raise ValueError(f"{spec.label} must be from {spec.bounds[0]:g} to {spec.bounds[1]:g} {spec.unit}.")
    if not spec.analyte:
        return number, unit
    canonical = convert(spec.analyte, number, unit)
    if _is_critical(spec.analyte, canonical, comparator):
        _check_unit(spec, number, unit)
    elif comparator:
        raise ValueError(f"{spec.label}: “{raw}” is a bound. A score needs the number itself.")
    return number if unit == spec.unit else from_canonical(spec.analyte, canonical, spec.unit), unit


def _number(spec: Input, written: str, unit: str) -> tuple[float, str, str]:
    """A unit in the cell wins over the column's."""
    if spec.analyte == "height" and (parts := _FEET_AND_INCHES.fullmatch(written)):
        if (inches := parse_number(parts[2] or "0")) >= 12:
            raise ValueError(f"“{written}” has 12 inches or more.")
        return 12 * int(parts[1]) + inches, "", "in"
    if spec.conventional == "in" and written.endswith(('"', "”", "″")):
        written = f"{written[:-1]} in"
    if not spec.analyte or (written[-1].isdigit() and written[0].isdigit()):
        return parse_number(written.removesuffix(unit)), "", unit
    number, comparator, own_unit = read_result(spec.analyte, written)
    return number, comparator, own_unit or unit


def _is_critical(analyte_id: str, canonical: float, comparator: str = "") -> bool:
    return judge(analyte_id, canonical, comparator=comparator).level is Level.CRITICAL


def _check_unit(spec: Input, number: float, unit: str) -> None:
    """A glucose of 95 "mmol/L" is an ordinary one in mg/dL. One that is critical either way is let through."""
    analyte = analytes()[spec.analyte]
    likely = analyte.likely_units(number)
    ordinary = [other for other in likely if not _is_critical(analyte.id, analyte.units[other].apply(number))]
    if ordinary and unit not in likely:
        raise ValueError(f"{spec.label} {number:g} {unit} would be an emergency. Is it in {ordinary[0]}?")


def levels_of(profile: Profile) -> dict[str, Level]:
    """The shared judgement of each measured input."""
    person = Person(age_years=profile.values.get("age"), pregnant="pregnant" in profile.flags or None)
    conditions = ("diabetes",) if "known_diabetes" in profile.flags else ()
    return {
        name: judge(
            spec.analyte,
            analytes()[spec.analyte].units[spec.unit].apply(value),
            person=person,
            conditions=conditions,
        ).level
        for name, value in profile.values.items()
        if (spec := specs()[name]).analyte in bands()
    }


def shown_value(name: str, value: float, units: str, hba1c_unit: str = "%") -> float | str:
    spec = specs()[name]
    return (
        spec.categories[round(value)]
        if spec.categories
        else in_unit(name, value, unit_of(name, units, hba1c_unit))
    )
