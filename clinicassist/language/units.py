"""Vital signs and laboratory tests: their names, units and plausible bounds.

Each analyte has its own table of units, since a general library cannot turn mg/dL into mmol/L, and reads
K/uL as kelvin. The tables are in `data/analytes.yaml`.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from clinicassist.language.concepts import load_data
from clinicassist.tabular import parse_number

_REMARK = re.compile(r"\{[^{}]*\}|\((?:calc\w*|est\w*|feu)\.?\)", re.IGNORECASE)
_STONES_AND_POUNDS = re.compile(
    r"(\d\d?) ?(?:st|stones?) ?(\d\d?(?:[.,]\d)?) ?(?:lbs?|pounds?)?", re.IGNORECASE
)
_NUMBER_THEN_UNIT = re.compile(r"((?:[<>≤≥]=?)? ?-?[\d.,]*\d) ?([^\d.,].*)")


class UnitError(ValueError):
    """A value cannot be converted. The message says why, in words for the person who entered it."""


class AmbiguousUnitError(UnitError):
    """The number may be real, but its unit is missing or looks wrong."""


class Scale(NamedTuple):
    factor: float
    offset: float = 0.0

    def apply(self, value: float) -> float:
        return round(value * self.factor + self.offset, 4)


class Value(NamedTuple):
    value: float
    comparator: str = ""


@dataclass(frozen=True, slots=True)
class Analyte:
    id: str
    label: str
    names: tuple[str, ...]
    symbols: tuple[str, ...]
    not_when_written: tuple[str, ...]  # EGFR is a gene; eGFR is kidney function
    loinc: tuple[str, ...]
    unit: str
    units: Mapping[str, Scale]
    plausible: tuple[float, float]
    bare: Mapping[str, tuple[float, float]]
    meter: Mapping[str, str]
    forms: Mapping[str, str]

    def label_for(self, words: str) -> str:
        """An adjusted calcium is judged as calcium is, but must not be shown as one."""
        return next((form for form, sign in self.forms.items() if re.search(sign, words, re.I)), self.label)

    def is_plausible(self, canonical_value: float) -> bool:
        return self.plausible[0] <= canonical_value <= self.plausible[1]

    def find_unit(self, spelling: str) -> str | None:
        """This analyte's own name for a unit, however it is spelt."""
        known = _units_by_spelling(self.id)
        return known.get(_unit_key(spelling)) or known.get(_unit_key(_REMARK.sub("", spelling)))

    def likely_units(self, value: float) -> list[str]:
        """The units, differing in size, that a number written without one could be in."""
        if self.bare:
            return [unit for unit, (low, high) in self.bare.items() if low <= value <= high]
        fitting = {scale: unit for unit, scale in reversed(list(self.units.items()))}
        return [unit for scale, unit in fitting.items() if self.is_plausible(scale.apply(value))][::-1]


def _data() -> dict[str, Any]:
    return load_data("analytes.yaml")


@cache
def analytes() -> Mapping[str, Analyte]:
    """Every analyte, by id."""
    return {key: _analyte(key, entry) for key, entry in _data()["analytes"].items()}


def _analyte(key: str, entry: dict[str, Any]) -> Analyte:
    scales = {entry["unit"]: 1} | entry.get("units", {})
    return Analyte(
        id=key,
        label=entry["label"],
        names=(key.replace("_", " "), entry["label"], *entry.get("names", ())),
        symbols=tuple(entry.get("symbols", ())),
        not_when_written=tuple(entry.get("not_when_written", ())),
        loinc=tuple(entry.get("loinc", ())),
        unit=entry["unit"],
        units={unit: Scale(*by) if isinstance(by, list) else Scale(by) for unit, by in scales.items()},
        plausible=tuple(entry["plausible"]),
        bare={unit: tuple(bounds) for unit, bounds in entry.get("bare", {}).items()},
        meter=entry.get("meter", {}),
        forms=entry.get("forms", {}),
    )


def name_key(name: str) -> str:
    """A name without its case, punctuation or British spelling."""
    return (
        re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).lower())
        .replace("haem", "hem")
        .replace("ised", "ized")
    )


@cache
def _index() -> dict[str, Analyte]:
    return {
        name_key(name): analyte
        for analyte in analytes().values()
        for name in (*analyte.names, *analyte.symbols, *analyte.loinc)
    }


def find_analyte(name: str | None = None, loinc: str | None = None) -> Analyte | None:
    """Look up by LOINC code, then by id, name or abbreviation. "Urine sodium" is not sodium."""
    if loinc and (coded := _index().get(name_key(loinc))):
        return coded
    written = re.sub(r"(?i)^(serum|plasma)\s|[\s,]+(level|serum|plasma)$", "", (name or "").strip())
    analyte = _index().get(name_key(name or "")) or _index().get(name_key(written))
    return None if analyte is None or written in analyte.not_when_written else analyte


@lru_cache(maxsize=2048)
def _unit_key(spelling: str) -> str:
    key = unicodedata.normalize("NFKC", spelling.replace("º", "°")).lower()
    key = re.sub(r"μ|mc(?=[gl]|mol)|micro(?=mol)", "u", re.sub(r"\bper\b", "/", key))
    key = re.sub(r"\{(beats|breaths|cells)\}|[\s\[\]{}()^*_°]|(?<=10)[e+](?=\d)", "", key)
    return re.sub(r"^[x×](?=10)", "", key)


@cache
def _units_by_spelling(analyte_id: str) -> dict[str, str]:
    return {
        _unit_key(spelling): unit
        for unit in analytes()[analyte_id].units
        for spelling in (unit, *_data()["spellings"].get(unit, ()))
    }


def _known(analyte_id: str) -> Analyte:
    if analyte_id not in analytes():
        raise UnitError(f'"{analyte_id}" is not a known measurement.')
    return analytes()[analyte_id]


def _known_unit(analyte: Analyte, spelling: str) -> str:
    if unit := analyte.find_unit(spelling):
        return unit
    raise UnitError(
        f'{analyte.label} is not measured in "{spelling[:30]}". Use {" or ".join(analyte.units)}.'
    )


def convert(analyte_id: str, value: float, unit: str | None = None) -> float:
    """The value in the analyte's own unit. A missing unit is inferred only if just one is plausible."""
    analyte = _known(analyte_id)
    if unit and unit.strip():
        unit = _known_unit(analyte, unit)
    elif len(likely := analyte.likely_units(value)) == 1:
        unit = likely[0]
    elif likely:
        raise AmbiguousUnitError(
            f"{analyte.label} {value:g} could be in {' or '.join(likely)}. Give the unit."
        )
    else:
        choices = " or ".join(analyte.units)
        raise UnitError(
            f"{analyte.label} {value:g} is not a likely value. Check it, and its unit: {choices}."
        )
    converted = analyte.units[unit].apply(value)
    if analyte.is_plausible(converted):
        return converted
    problem = f"{analyte.label} {value:g} {unit} is not a possible value."
    if others := [other for other in analyte.likely_units(value) if other != unit]:
        raise AmbiguousUnitError(f"{problem} Is it in {' or '.join(others)}?")
    low, high = (from_canonical(analyte_id, bound, unit) for bound in analyte.plausible)
    raise UnitError(f"{problem} It should be from {round(low, 2):,.10g} to {round(high, 2):,.10g} {unit}.")


def from_canonical(analyte_id: str, value: float, unit: str) -> float:
    """A value in the analyte's own unit, expressed in another."""
    analyte = _known(analyte_id)
    scale = analyte.units[_known_unit(analyte, unit)]
    return (value - scale.offset) / scale.factor


def parse_value(text: object) -> Value:
    """Read a result such as "5,6", "<5" or "≥ 90" as (value, comparator)."""
    written = str(text).strip().replace("≤", "<=").replace("≥", ">=")
    comparator = next((sign for sign in ("<=", ">=", "<", ">") if written.startswith(sign)), "")
    try:
        return Value(parse_number(written.removeprefix(comparator or "=")), comparator)
    except ValueError as error:
        raise UnitError(str(error)) from error


def read_result(analyte_id: str, written: str, unit: str = "") -> tuple[float, str, str]:
    """The number, comparator and unit of a result as people type it: "88%", "72 bpm", ">600" or a meter's "HI"."""
    analyte, written, unit = _known(analyte_id), written.strip(), unit.strip()
    if bound := analyte.meter.get({"HIGH": "HI", "LOW": "LO"}.get(written.upper(), written.upper())):
        return *parse_value(bound), analyte.unit
    if analyte_id == "weight" and (parts := _STONES_AND_POUNDS.fullmatch(written)):
        return int(parts[1]) * 14 + parse_number(parts[2]), "", "lb"
    if both := _NUMBER_THEN_UNIT.fullmatch(written):
        own = _known_unit(analyte, both[2])
        if unit and _known_unit(analyte, unit) != own:
            raise UnitError(f"The result is in {own}, but the unit says {unit}. Give one unit.")
        written, unit = both[1], own
    return *parse_value(written), unit
