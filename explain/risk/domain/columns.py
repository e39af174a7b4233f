"""The columns of a file of people, as clinics head them: "fbg", or "Fasting glucose (mg/dL)"."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from itertools import product
from typing import Any

from clinicassist.language.units import analytes, find_analyte
from clinicassist.language.values import Level
from clinicassist.tabular import PERSON_HEADINGS, Row, normalise_key
from explain.risk.domain.inputs import (
    ALIASES,
    FLAGS,
    HBA1C_UNITS,
    UNIT_SYSTEMS,
    InputError,
    Profile,
    is_blank,
    levels_of,
    read_profile,
    specs,
)

EXPECTED_COLUMNS = ("age", "bmi", "fbg", "hba1c", "sbp")
COLUMN_ALIASES = (
    ALIASES | dict.fromkeys(PERSON_HEADINGS["sex"], "sex") | {"age_yrs": "age", "patient_id": "id"}
)
_SHORT_NUMBERS = product(("pt", "pat", "patient", "hosp", "rec"), ("no", "nr", "num", "number", "id", "ref"))
_NUMBERS = tuple(
    dict.fromkeys(
        ["id", *map(normalise_key, PERSON_HEADINGS["record_number"]), *map("_".join, _SHORT_NUMBERS)]
    )
)
_SHORTHAND = {
    **dict.fromkeys(("fh", "fhx", "famhx"), "family history"),
    **dict.fromkeys(("dm", "t2dm", "t2d", "dm2", "diabetic"), "diabetes"),
    "fam": "family",
    "hx": "history",
    "htn": "hypertension",
    "gdm": "gestational diabetes",
    "wt": "weight",
    "fbs": "fbg",
    "trigs": "tg",
    "circ": "circumference",
}
_FAMILY_HISTORY = re.compile(r"(diabetes_)?family_history(_of)?(_type_2)?(_diabetes)?|diabetes_in_family")
_BLOOD_PRESSURE = (
    "bp",
    "bp_mmhg",
    "bp_mm_hg",
    "blood_pressure",
    "blood_pressure_mmhg",
    "blood_pressure_mm_hg",
)
_ABOUT_THE_ROW = (*_NUMBERS, "units", "hba1c_unit")


def identifier_of(row: Row) -> Any:
    return next((row.values[key] for key in _NUMBERS if row.values.get(key) not in (None, "")), row.number)


def label_of(row: Row) -> str:
    """A bare row number could be taken for a patient's."""
    place = f"Line {row.line} of the file" if row.line else f"Row {row.number} of the file"
    return next(iter(numbers_of(row)), f"{place} (no patient number)")


def numbers_of(row: Row) -> list[str]:
    return [str(row.values[key]) for key in _NUMBERS if row.values.get(key) not in (None, "")]


def _input_named(words: list[str]) -> str | None:
    if words == ["fh"]:
        return None  # alone, it may be familial hypercholesterolaemia
    key = "_".join(_SHORTHAND.get(word, word) for word in words).replace(" ", "_").removesuffix("_y_n")
    name = "family_history" if _FAMILY_HISTORY.fullmatch(key) else ALIASES.get(key, key)
    if name in specs() or name in FLAGS:
        return name
    analyte = find_analyte(" ".join(words))
    return next((name for name, spec in specs().items() if analyte and spec.analyte == analyte.id), None)


@lru_cache(maxsize=1024)
def input_of(key: str) -> tuple[str, str | None] | None:
    """The input that a column holds, and its unit if the heading ends in one."""
    words = unicodedata.normalize("NFKC", key).split("_")
    if name := _input_named(words):
        return name, None
    for start in (-3, -2, -1):
        name = _input_named(words[:start]) if len(words) > -start else None
        analyte = analytes().get(specs()[name].analyte) if name in specs() else None
        unit = analyte and (
            analyte.find_unit(f"{words[start]}/{''.join(words[start:][1:])}")
            or analyte.find_unit("".join(words[start:]))
        )
        if name and unit:
            return name, unit
    return None


def unused_columns(values: Mapping[str, Any]) -> list[str]:
    return [key for key in values if key not in (*_ABOUT_THE_ROW, *_BLOOD_PRESSURE) and not input_of(key)]


def _cells(values: Mapping[str, Any]) -> Iterator[tuple[str, Any, str | None]]:
    """Each input that a row gives, with its heading's unit. A blood pressure such as 150/95 gives two."""
    for key, value in values.items():
        if is_blank(value):
            continue
        name, unit = input_of(key) or ("", None)
        if key in _BLOOD_PRESSURE or (name == "sbp" and "/" in str(value)):
            systolic, _slash, diastolic = str(value).partition("/")
            yield from ((half, cell, None) for half, cell in (("sbp", systolic), ("dbp", diastolic)) if cell)
        elif name:
            yield name, value, unit


def read_row(values: Mapping[str, Any], *, units: str, hba1c_unit: str, fault: str = "") -> Profile:
    """A unit in a heading wins over the row's own `units` and `hba1c_unit`, and those win over the file's.

    Whatever is wrong, a `fault` in the row as a whole included, the InputError holds all that could be read.
    """
    problems, settings = {"row": fault} if fault else {}, {"units": units, "hba1c_unit": hba1c_unit}
    for key, allowed in (("units", UNIT_SYSTEMS), ("hba1c_unit", HBA1C_UNITS)):
        if (own := str(values.get(key) or settings[key]).strip().lower()) in allowed:
            settings[key] = own
        else:
            problems[key] = f"Give {key} as {' or '.join(allowed)}."

    def read(cells: dict[str, tuple[Any, str | None]]) -> tuple[Profile, dict[str, str]]:
        given = {name: value for name, (value, _unit) in cells.items()}
        headed = {name: unit for name, (_value, unit) in cells.items() if unit}
        try:
            return read_profile(given, own_units=headed, **settings), {}
        except InputError as error:
            return error.readable, error.problems

    def danger(name: str, cell: tuple[Any, str | None]) -> tuple[int, float]:
        alone = read({name: cell})[0]
        return levels_of(alone).get(name, Level.NONE), alone.values.get(name, 0)

    cells: dict[str, tuple[Any, str | None]] = {}
    for name, value, unit in _cells(values):
        first = cells.setdefault(name, (value, unit))
        if first[0] != value:
            problems[name] = f"Two columns give different values for {name}. Keep one of them."
            cells[name] = max(first, (value, unit), key=partial(danger, name))
        elif unit:
            cells[name] = value, unit
    profile, unread = read(cells)
    if problems or unread:
        raise InputError(unread | problems, profile)
    return profile
