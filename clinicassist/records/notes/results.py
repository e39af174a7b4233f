"""A note's results, and the patient's age and sex, as entries. A result is judged as one from a laboratory is."""

import re
from collections.abc import Iterator
from typing import Any

from clinicassist.language.notes import asserted
from clinicassist.language.notes.cues import Cue
from clinicassist.language.notes.result import Result
from clinicassist.language.notes.results import find_results
from clinicassist.language.people import introductions, sex_of
from clinicassist.language.quantities import find_quantities
from clinicassist.language.quantities.dates import Period
from clinicassist.language.types import Person
from clinicassist.language.units import analytes
from clinicassist.language.values import usual_range
from clinicassist.records.importers import Entry
from clinicassist.records.importers.dates import dated, doubt_date, possible_days
from clinicassist.records.importers.letterhead import ADMITTED
from clinicassist.records.importers.results import result_entry
from clinicassist.records.notes.passages import Passage

_CONVERTED = (
    "status",
    "value",
    "comparator",
    "unit",
    "value_text",
    "reference_low",
    "reference_high",
    "limits",
    "reported_value",
    "reported_unit",
)
_IN_THE_STAY = re.compile(
    r"\b(?:(?P<admission>(?:(?:on|at) )?admission)|(?:(?:on|at) )?discharge|today|now|repeat)", re.I
)
_LAST_WORD = re.compile(r"[a-z]+\.? $", re.I)
_LONGEST_WORD = 20
_INTRODUCTION = 160  # characters


def read_results(passage: Passage) -> Iterator[Entry]:
    for result in find_results(passage.statement):
        if not (fact := _entry(passage, result)):
            continue
        if period := result.period or _admission(passage, result):
            for name, value in dated(period).items():
                setattr(fact, name, value)
            fact.details |= period.as_details() if period.first != period.last else {}
        if result.as_late_as:
            doubt_date(fact, result.as_late_as)
        if result.upper and fact.value is not None:
            fact.details["upper"] = fact.value * result.upper / result.value if result.value else result.upper
        if result.is_repeat:
            fact.details["corrected"] = True
        if result.doubt:
            fact.status, fact.limits = "uncertain", result.doubt
        fact.is_past = result.is_earlier
        yield from _with_its_illness(passage, fact, Cue(result.start, result.end))


def _with_its_illness(passage: Passage, fact: Entry, place: Cue) -> list[Entry]:
    """A stage says that its illness is present, and can be denied or only feared as that can."""
    glossary = passage.statement.glossary
    if not (illness := glossary.scales.get(fact.concept, {}).get("stage_of")):
        return [fact]
    if asserted(passage.statement, place).status != "present":
        return []
    stated: dict[str, Any] = {"status": fact.status, "is_past": fact.is_past}
    return [fact, passage.fact("condition", illness, glossary.label(illness), *place, **stated)]


def _admission(passage: Passage, result: Result) -> Period | None:
    """A summary's "sodium on admission" belongs to the day on which it says that the stay began."""
    moments = list(_IN_THE_STAY.finditer(passage.text))
    before = [one for one in moments if one.start() < result.end]
    after = [one for one in moments if 0 <= one.start() - result.end <= 1]
    if result.is_current or not (said := after or before[-1:]) or not said[0]["admission"]:
        return None
    days = {
        day for one in passage.in_note(ADMITTED) for day in possible_days(one[1], passage.statement.day_first)
    }
    return Period(min(days), min(days)) if len(days) == 1 else None


def _entry(passage: Passage, result: Result) -> Entry | None:
    measure, span, label = (
        result.measure,
        (result.start, result.end),
        passage.statement.glossary.label(result.measure),
    )
    if result.value is None:
        return passage.fact("observation", measure, label, *span, value_text="normal")
    if result.is_times_limit:
        relative: dict[str, Any] = {
            "value_text": f"{result.value:g} × ULN",
            "details": {"times_uln": result.value},
        }
        return passage.fact("observation", measure, label, *span, comparator=result.comparator, **relative)
    if measure not in analytes():
        return measured(passage, measure, result.value, *span, comparator=result.comparator)
    low, high = ("" if end is None else _plain(end) for end in result.usual)
    sent = result_entry(
        measure,
        result.comparator + _plain(result.value),
        result.unit or _unit_of_range(result),
        bounds=(low, high),
        decimal_mark=".",
    )
    fields = {name: getattr(sent, name) for name in _CONVERTED}
    if result.in_parts:
        fields |= {"reported_value": result.in_parts, "reported_unit": ""}
    word_before = _LAST_WORD.search(passage.text, max(0, result.start - _LONGEST_WORD), result.start)
    label = analytes()[measure].label_for(
        passage.text[word_before.start() if word_before else result.start : result.end]
    )
    return passage.fact("observation", measure, label, *span, **fields) if sent.concept else None


def _unit_of_range(result: Result) -> str:
    """Bilirubin "7 (<20)" is in µmol/L, since no laboratory's limit is 20 mg/dL."""
    usual, high, analyte = (
        usual_range(result.measure, Person(age_years=50, sex="male")),
        result.usual[1],
        analytes()[result.measure],
    )
    if not (usual and usual.high and high and result.value):
        return ""
    fitting = [
        unit
        for unit in analyte.likely_units(result.value)
        if 0.5 < analyte.units[unit].apply(high) / usual.high < 2
    ]
    return fitting[0] if len(fitting) == 1 else ""


def _plain(number: float) -> str:
    return f"{number:f}".rstrip("0").rstrip(".")


def measured(passage: Passage, name: str, value: float, start: int, end: int, **fields: Any) -> Entry:
    glossary = passage.statement.glossary
    kind, unit = glossary.scales.get(name, {}).get("kind", "observation"), glossary.unit_of(name)
    return passage.fact(kind, name, glossary.label(name), start, end, value=value, unit=unit, **fields)


def read_person(passage: Passage) -> Iterator[Entry]:
    """The age and sex with which a note introduces its patient."""
    statement, opening = passage.statement, passage.text[:_INTRODUCTION]
    age = next((quantity for quantity in find_quantities(opening) if quantity.name == "age"), None)
    if not age or statement.is_about_relative(age.start) or statement.cues.keys(0, age.start)[-1:] == ["my"]:
        return
    yield measured(passage, "age", age.value, age.start, age.end)
    for offset, word in introductions(opening)[:1]:
        if (sex := sex_of(word)) and not statement.is_about_relative(offset):
            yield passage.fact("social", "sex", "Sex", offset, offset, value_text=sex)
