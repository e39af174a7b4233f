"""Where a value stands against its usual range, and how it is written."""

from dataclasses import dataclass
from typing import Any

from clinicassist.language.types import Person
from clinicassist.language.units import analytes, from_canonical
from explain.education.domain.files import load

ADULT_AGES = (18, 130)
LABORATORY = "The laboratory's own range"
ESTIMATE = "An estimate of the usual range"
CRITICAL_ADVICE = (
    "A reading could be dangerous. Get medical help now: call {emergency_number}, or go to an emergency "
    "department. Do not drive yourself."
)
_UNIT_WORDS = {"/min": "a minute", "kg/m2": "", "ratio": "", "10^9/L": "×10⁹/L", "10^12/L": "×10¹²/L"}


@dataclass(frozen=True)
class Range:
    low: float | None
    high: float | None
    source: str

    def place(self, value: float, comparator: str = "") -> str:
        """One of "low", "high" and "within"; or "", for a bound such as "<5" that does not settle it."""
        below = self.low is not None and (value < self.low or (value == self.low and comparator == "<"))
        above = self.high is not None and (value > self.high or (value == self.high and comparator == ">"))
        if comparator.startswith("<"):
            return "low" if below else "" if above or self.low else "within"
        if comparator.startswith(">"):
            return "high" if above else "" if below or self.high is not None else "within"
        return "low" if below else "high" if above else "within"


def _entry(measure: str) -> dict[str, Any]:
    return load("ranges.yaml")["measures"].get(measure, {})


def measures_in_order() -> list[str]:
    return list(load("ranges.yaml")["measures"])


def label_of(measure: str) -> str:
    return _entry(measure).get("label") or analytes()[measure].label


def article_for(measure: str) -> str:
    return _entry(measure).get("article", "")


def is_measured_at_rest(measure: str) -> bool:
    return _entry(measure).get("at_rest", False)


def usual_range(measure: str, person: Person) -> Range | None:
    """Someone of unknown age is taken for an adult, and the wording must say so."""
    age = ADULT_AGES[0] + 12 if person.age_years is None else person.age_years
    for rule in _entry(measure).get("rules", ()):
        youngest, too_old = rule.get("age", ADULT_AGES)
        if (
            youngest <= age < too_old
            and rule.get("sex", person.sex) == person.sex
            and rule.get("pregnant", False) in ("either", bool(person.pregnant))
        ):
            source = load("ranges.yaml")["sources"].get(rule.get("source"), ESTIMATE)
            return Range(rule.get("low"), rule.get("high"), source)
    return None


def is_urgent(measure: str, value: float, person: Person) -> bool:
    if person.pregnant and value >= _entry(measure).get("urgent_in_pregnancy", float("inf")):
        return True
    low, high = _entry(measure).get("urgent", (None, None))
    return (low is not None and value <= low) or (high is not None and value >= high)


def shown_unit(measure: str, system: str) -> str:
    return _entry(measure).get("si" if system == "si" else "us") or analytes()[measure].unit


def unit_words(unit: str) -> str:
    return _UNIT_WORDS.get(unit, unit)


def number_in(measure: str, value: float, unit: str) -> str:
    shown = from_canonical(measure, value, unit)
    whole = abs(shown) >= 20 and unit not in ("°C", "°F", "kg/m2", "kg", "%")
    return f"{round(shown, 0 if whole else 1 if abs(shown) >= 10 else 2):.10g}"


def written(measure: str, value: float, unit: str) -> str:
    return with_unit(number_in(measure, value, unit), unit)


def with_unit(number: str, unit: str) -> str:
    return f"{number}{'' if unit == '%' else ' '}{unit_words(unit)}".strip()


def range_words(measure: str, usual: Range, unit: str) -> str:
    when = f" {_entry(measure)['when']}" if "when" in _entry(measure) and usual.source != LABORATORY else ""
    if usual.low is not None and usual.high is not None:
        return f"{number_in(measure, usual.low, unit)} to {written(measure, usual.high, unit)}{when}"
    if usual.high is not None:
        return f"up to {written(measure, usual.high, unit)}{when}"
    return f"{written(measure, usual.low or 0, unit)} or more{when}"
