"""A measured value for other systems: the sender's own number and unit, under a code that fits that unit."""

import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from clinicassist.language.units import UnitError, analytes, from_canonical, parse_value
from clinicassist.records.fhir_export.parts import Resource
from clinicassist.records.importers.codebook import LOINC
from clinicassist.records.models import Evidence

_NUMBER = re.compile(r"\d[\d.,]*\d|\d")


@cache
def units() -> dict[str, Any]:
    return yaml.safe_load((files(__package__) / "units.yaml").read_text(encoding="utf-8"))


def _unit(entry: Evidence) -> str:
    """For a known test, its own name for the unit that was sent."""
    if not (analyte := analytes().get(entry.concept)):
        return entry.unit
    if not entry.reported_unit:
        with suppress(UnitError):
            return next(iter(analyte.likely_units(parse_value(entry.reported_value).value)), entry.unit)
    return analyte.find_unit(entry.reported_unit) or entry.unit


def loinc_of(entry: Evidence) -> list[Resource]:
    """For a result that came without a code. There is none where the name leaves the test in doubt."""
    known = units()["loinc"].get(entry.concept)
    code = known.get(_unit(entry)) if isinstance(known, dict) else known
    if not code:
        return []
    analyte, name = analytes()[entry.concept], entry.details.get("test_name", entry.label)
    return [{"system": LOINC, "code": code}] if analyte.label_for(name) == analyte.label else []


def quantity_of(entry: Evidence, value: float | None, written: str) -> Resource:
    """`value` is the entry's value or an end of its range, and `written` is how the sender put it."""
    if value is None:
        return {}
    unit = _unit(entry)
    if entry.concept not in analytes():
        return {"value": value, "unit": unit}
    if unit != entry.unit:
        value = _as_written(from_canonical(entry.concept, value, unit), written)
    code = units()["ucum"].get(unit, unit)
    return {"value": value, "unit": unit, "system": "http://unitsofmeasure.org", "code": code}


def _as_written(converted_back: float, written: str) -> float:
    """Converting there and back rounds: 88 µmol/L must not leave as 88.004."""
    readings = []
    for number in _NUMBER.findall(written):
        for plain in (number.replace(",", ""), number.replace(".", "").replace(",", ".")):
            with suppress(ValueError):
                readings.append(float(plain))
    near = (one for one in readings if abs(one - converted_back) <= abs(one) / 200)
    return next(near, round(converted_back, 4))
