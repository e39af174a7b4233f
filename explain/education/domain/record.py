"""A person's results as the page shows them, which is all that an answer may say of them."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date

from clinicassist.language.types import Person, Quantity
from clinicassist.language.units import analytes
from clinicassist.language.values import LABORATORY, Range, usual_range
from explain.education.domain.question import Question, pattern
from explain.education.domain.ranges import range_words, shown_unit, stand_ins, written
from explain.periods import day_words


@dataclass(frozen=True)
class Value:
    words: str  # with its unit
    number: float  # in the analyte's own unit
    place: str  # low, high, within, or empty
    day: date | None = None
    is_bound: bool = False  # such as "<5"
    evidence_id: str = ""  # empty for one that was typed


@dataclass(frozen=True)
class Result:
    measure: str
    values: Sequence[Value]  # the newest first
    usual: Range | None
    unit: str
    is_estimate: bool = False
    is_preliminary: bool = False
    is_beside_a_record: bool = False  # it was typed by someone whose record says otherwise, or nothing
    whose: str = ""  # whom the range is for, when the record does not say who is meant

    @property
    def latest(self) -> Value:
        return self.values[0]

    @property
    def place(self) -> str:
        return self.latest.place

    @property
    def is_outside(self) -> bool:
        return self.place in ("low", "high")

    @property
    def range_words(self) -> str:
        return range_words(self.measure, self.usual, self.unit, self.latest.number) if self.usual else ""


@dataclass(frozen=True)
class Comment:
    author: str
    day: date
    text: str
    evidence_ids: Collection[str] = ()  # the results that it was released with

    @property
    def quoted(self) -> str:
        return f"{self.author} wrote on {day_words(self.day)}: “{self.text}”"


@dataclass(frozen=True)
class Record:
    """Read only when an answer needs it."""

    results: Callable[[Collection[str]], list[Result]]  # of these measures; with none, of all
    comments: Callable[[], list[Comment]]  # the newest first
    other_count: Callable[[], int]  # results that are no number of a known test
    today: date


def has_laboratory_range(results: Sequence[Result]) -> bool:
    return any(one.usual and one.usual.source == LABORATORY for one in results)


def typed_results(question: Question, person: Person, recorded: Sequence[Result]) -> list[Result]:
    """Judged by the range on their page, if they have that test."""
    # Resting ranges say nothing about a reading taken during exercise.
    resting = not pattern("exercising").search(question.search_text)
    from_scan = bool(re.search(r"\b(scan\w*|camera)\b", question.search_text))
    on_page = {one.measure: one for one in recorded if not one.is_estimate}
    how_far_back = None if pattern("looks_back").search(question.search_text) else 1  # "down from 62"
    results = []
    for one in question.values:
        known = on_page.get(one.name)
        unit = _typed_unit(one) or (known.unit if known else shown_unit(one.name, "si"))
        usual = known.usual if known else usual_range(one.name, person)
        # "Sugar 5.9" is the fasting glucose of 5.9 that is on their page.
        alike = [name for name in stand_ins([one.name]) if analytes()[name].unit == analytes()[one.name].unit]
        same = [
            on_page[name]
            for name in (one.name, *alike)
            if name in on_page
            and written(one.name, one.value, unit)
            in (written(one.name, value.number, unit) for value in on_page[name].values[:how_far_back])
        ]
        if same and not one.comparator:
            results.append(same[0])
        elif usual and (resting or one.name not in ("heart_rate", "respiratory_rate")):
            words = one.comparator + written(one.name, one.value, unit)
            value = Value(words, one.value, usual.place(one.value, one.comparator))
            whose = " for adults" if person.age_years is None else ""
            results.append(Result(one.name, [value], usual, unit, is_estimate=from_scan, whose=whose))
    return results


def _typed_unit(quantity: Quantity) -> str:
    """The unit in which the value reads as it was typed."""
    numbers = [float(number) for number in re.findall(r"\d+(?:\.\d+)?", quantity.quote)]
    units = analytes()[quantity.name].units
    fitting = [
        unit
        for unit, scale in units.items()
        if any(abs(scale.apply(n) - quantity.value) < 0.01 for n in numbers)
    ]
    return next(iter(fitting), "")
