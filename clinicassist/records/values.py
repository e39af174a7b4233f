"""The shared judgement of a value, applied to ledger entries and to entries that a file is about to give."""

import re
from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

from django.utils import timezone

from clinicassist.language.concepts import lexicon
from clinicassist.language.types import Person
from clinicassist.language.units import Scale, analytes, find_analyte
from clinicassist.language.values import (
    Judgement,
    Level,
    Range,
    is_recent,
    judge,
    judge_as_written,
    usual_range,
)
from clinicassist.language.values.judging import is_drug_level, judge_words, tests_in_words
from clinicassist.language.values.limits import bands, concepts_that_matter
from clinicassist.records.importers.codebook import meaning_of
from clinicassist.records.importers.results import other_specimen
from clinicassist.records.models import Evidence, Patient
from clinicassist.records.selectors import current_evidence, person_of

if TYPE_CHECKING:
    from clinicassist.records.importers import Entry

LONGEST_PREGNANCY = timedelta(weeks=42)
# How long a statement of a passing state holds. Any other state is about the moment at which it was said.
_STATES_LAST = {"pregnant": LONGEST_PREGNANCY, "postpartum": timedelta(weeks=6), "dialysis": timedelta.max}
_ANYONE = Person()


def laboratory_range(entry: "Evidence | Entry") -> Range | None:
    given = entry.reference_low is not None or entry.reference_high is not None
    return Range(entry.reference_low, entry.reference_high) if given else None


def is_abnormal(entry: Evidence, person: Person) -> bool:
    """By the laboratory's flag or range, or else the usual one. Words count unless something shows them normal."""
    if entry.flag:
        return entry.flag != "N" or _is_outside(entry, laboratory_range(entry))
    if entry.value is not None:
        usual = (
            None if entry.specimen and other_specimen(entry.specimen) else usual_range(entry.concept, person)
        )
        return _is_outside(entry, laboratory_range(entry) or usual)
    if entry.kind == Evidence.Kind.NOTE:
        return True
    answer = meaning_of(entry.value_text, "answers")
    is_expected = meaning_of(entry.value_text, "normal_words") or (
        answer and answer == meaning_of(entry.reported_range, "answers")
    )
    is_a_result = entry.kind == Evidence.Kind.OBSERVATION or meaning_of(entry.value_text, "named_tests")
    return bool(is_a_result and entry.value_text and answer != "absent" and not is_expected)


def _is_outside(entry: Evidence, usual: Range | None) -> bool:
    return bool(
        usual and entry.value is not None and usual.place(entry.value, entry.comparator) in ("low", "high")
    )


def _seeming_test(entry: "Evidence | Entry") -> tuple[str, Scale] | None:
    """An unknown name that holds a known one, with its unit and a range that suits it, is judged as that test."""
    usual = None if entry.concept or entry.value is None else laboratory_range(entry)
    if (
        not usual
        or usual.place(entry.value or 0, entry.comparator) == "within"
        or other_specimen(entry.label)
    ):
        return None
    named = {one.id for word in re.findall(r"\w{4,}", entry.label) if (one := find_analyte(word))}
    if len(named) != 1 or not (unit := analytes()[measure := named.pop()].find_unit(entry.unit)):
        return None
    scale = analytes()[measure].units[unit]
    ends = [scale.apply(end) for end in (usual.low, usual.high) if end]
    return (measure, scale) if all(judge(measure, end).level < Level.URGENT for end in ends) else None


def _latest_day(entry: "Evidence | Entry") -> date | None:
    """Where its date is in doubt, the more recent reading decides."""
    latest = entry.details.get("as_late_as") or entry.details.get("to")
    return date.fromisoformat(latest) if latest and entry.effective_on else entry.effective_on


def _worded_test(entry: "Evidence | Entry") -> str:
    """Its name, if it is one whose words can be urgent. A diagnosis of malaria is no such test."""
    is_a_result = entry.value is None and entry.kind in (Evidence.Kind.OBSERVATION, Evidence.Kind.NOTE)
    name = f"{entry.specimen} {entry.label}".strip()
    return name if is_a_result and tests_in_words(name) else ""


def _is_standing_and_recent(entry: "Evidence | Entry") -> bool:
    return (
        (
            entry.concept in bands()
            or bool(entry.flag)
            or (entry.value is not None and is_drug_level(entry.label))
            or bool(_seeming_test(entry))
            or bool(_worded_test(entry))
        )
        and entry.result_status != Evidence.ResultStatus.WITHDRAWN
        and not entry.details.get("outdated")
        and is_recent(_latest_day(entry), timezone.localdate())
    )


def judgement_of(
    entry: "Evidence | Entry", person: Person = _ANYONE, conditions: Container[str] = ()
) -> Judgement:
    """What the entry calls for today. It reads nothing from the database."""
    if not _is_standing_and_recent(entry):
        return Judgement()
    if name := _worded_test(entry):
        return judge_words(name, entry.value_text or entry.excerpt, entry.flag)
    measure = entry.concept if entry.kind == Evidence.Kind.OBSERVATION else ""
    given: dict[str, Any] = {
        "person": person,
        "conditions": conditions,
        "specimen": entry.specimen,
        "flag": entry.flag,
        "name": entry.label,
    }
    if seeming := _seeming_test(entry):
        return judge(seeming[0], seeming[1].apply(entry.value or 0), comparator=entry.comparator, **given)
    if entry.value is None and measure in analytes():
        written = entry.reported_value or entry.value_text.removesuffix(entry.reported_unit)
        return judge_as_written(measure, written, entry.reported_unit, **given)
    return judge(
        measure, entry.value, comparator=entry.comparator, laboratory_range=laboratory_range(entry), **given
    )


def needs_attention(entry: "Evidence | Entry", person: Person = _ANYONE) -> bool:
    """A quick sieve for large files: whether it could be urgent or critical, whatever the record says of the person."""
    return _is_standing_and_recent(entry) and any(
        judgement_of(entry, person, conditions).level >= Level.URGENT
        for conditions in ((), ("pregnant", "diabetes"))
    )


@cache
def _kinds_that_matter() -> dict[str, str]:
    """Type 2 diabetes is diabetes."""
    return {one: name for one in lexicon() for name in concepts_that_matter() if lexicon().is_a(one, name)}


def circumstances_of(patient: Patient) -> tuple[Person, set[str]]:
    """The patient, and those of their conditions that change a limit. The latest word on each counts."""
    concepts, kinds, today = lexicon(), _kinds_that_matter(), timezone.localdate()
    said = current_evidence(patient).filter(concept__in=kinds).exclude(kind=Evidence.Kind.FAMILY_HISTORY)
    holds: dict[str, bool] = {}
    for entry in said.only("concept", "status", "is_past", "effective_on", "recorded_at"):
        name = kinds[entry.concept]
        lasts = _STATES_LAST.get(name, timedelta.max if concepts[name].kind == "condition" else timedelta.min)
        fresh = today - (entry.effective_on or timezone.localdate(entry.recorded_at)) <= lasts
        holds.setdefault(name, fresh and entry.status == Evidence.Status.PRESENT and not entry.is_past)
    conditions = {name for name, held in holds.items() if held}
    return replace(person_of(patient), pregnant="pregnant" in conditions or None), conditions


def values_of_concern(patient: Patient, entries: Iterable[Evidence]) -> list[tuple[Evidence, Judgement]]:
    """The urgent and critical values among these, the gravest first."""
    recent = list(filter(_is_standing_and_recent, entries))
    if not recent:
        return []
    person, conditions = circumstances_of(patient)
    judged = ((entry, judgement_of(entry, person, conditions)) for entry in recent)
    return sorted((pair for pair in judged if pair[1].level >= Level.URGENT), key=lambda pair: -pair[1].level)
