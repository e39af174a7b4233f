"""Patients from the ledger against approved trials. What is kept between requests is keyed by all it rests on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields
from datetime import date
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, F, Max, TextField
from django.db.models.functions import Cast
from django.utils import timezone
from pydantic_core import from_json

from clinicassist.content.models import Release
from clinicassist.content.selectors import version_caches
from clinicassist.records.importers import Entry
from clinicassist.records.models import Evidence, Patient
from screening.domain.assessing import Assessor
from screening.domain.assessing.chart import Chart
from screening.domain.parsing import Criterion
from screening.domain.screen import Screening, screen
from screening.models import Protocol, Resolution

_PATIENTS_KEPT = 32
_RELEASES_A_QUERY = 500
# Read as text, since Django's own conversion of these costs more than all the rest of a chart.
_AS_TEXT = ("patient_id", "details", "effective_on", "id")
# No rule reads the fields from here on, which say how the sender wrote a result.
_JUDGED = takewhile(lambda name: name != "reported_value", (field.name for field in fields(Entry)))
_COLUMNS = [Cast(name, TextField()) if name in _AS_TEXT else name for name in ("patient_id", *_JUDGED)]


@lru_cache(maxsize=1)
def _known_criteria() -> dict[int, list[Criterion]]:
    """A release never changes, so its rules are built once in each process."""
    return {}


@lru_cache(maxsize=_PATIENTS_KEPT)
def _known_screenings(record_version: tuple[Any, ...]) -> dict[int, Screening]:
    return {}


version_caches += [_known_criteria, _known_screenings]


def criteria_of_all(release_ids: Sequence[int]) -> list[list[Criterion]]:
    known = _known_criteria()
    missing = [release_id for release_id in release_ids if release_id not in known]
    for start in range(0, len(missing), _RELEASES_A_QUERY):
        releases = Release.objects.filter(pk__in=missing[start : start + _RELEASES_A_QUERY])
        for release_id, snapshot in releases.values_list("pk", "snapshot"):
            known[release_id] = [Criterion.from_json(each) for each in (snapshot or {})["criteria"]]
    return [known[release_id] for release_id in release_ids]


def criteria_of(release_id: int) -> list[Criterion]:
    return criteria_of_all([release_id])[0]


def charts_of(patients: Sequence[Patient]) -> list[Chart]:
    """Today's charts, in one query: what stands in the ledger, less what a resolved conflict set aside."""
    ids = [patient.pk for patient in patients]
    resolved = Resolution.objects.filter(patient__in=ids, kept__retracted_at=None)
    standing = Evidence.objects.filter(patient__in=ids, retracted_at=None).exclude(
        pk__in=resolved.values("set_aside")
    )
    facts: dict[str, list[Entry]] = defaultdict(list)
    in_order = standing.order_by("recorded_at", F("excerpt_start").asc(nulls_first=True))
    for row in in_order.values_list(*_COLUMNS):
        fact = _entry(*row[1:])
        facts[row[0].replace("-", "")].append(fact)
    today = timezone.localdate()
    return [
        Chart(facts[each.pk.hex], as_of=today, birth_date=each.birth_date, sex=each.sex) for each in patients
    ]


def _entry(*values: Any) -> Entry:
    fact: Any = Entry(*values)
    fact.details = from_json(fact.details)
    fact.effective_on = fact.effective_on and date.fromisoformat(fact.effective_on)
    fact.id = str(UUID(fact.id))
    return fact


def _record_version(patient: Patient) -> tuple[Any, ...]:
    """All that a screening reads of a patient. Evidence is only ever added or retracted, so counts show any change."""
    ledger = Evidence.objects.filter(patient=patient).aggregate(
        Count("patient"), Count("retracted_at"), Max("recorded_at")
    )
    resolutions = Resolution.objects.filter(patient=patient).aggregate(Count("pk"), Max("resolved_at"))
    person = (patient.pk, patient.birth_date, patient.sex, patient.deceased)
    return *person, *ledger.values(), *resolutions.values(), timezone.localdate()


def screenings_of(patient: Patient, release_ids: Sequence[int]) -> list[Screening]:
    """Only releases that this state of the record has not met are judged."""
    known = _known_screenings(_record_version(patient))  # first, so that no chart is older than its version
    if missing := [release_id for release_id in release_ids if release_id not in known]:
        assessor = Assessor(charts_of([patient])[0], is_brief=True)
        for release_id, criteria in zip(missing, criteria_of_all(missing), strict=True):
            known[release_id] = screen(criteria, assessor, deceased=patient.deceased)
    return [known[release_id] for release_id in release_ids]


class Match(NamedTuple):
    protocol_id: int
    key: str
    title: str
    release_id: int
    screening: Screening


def ranked_trials(patient: Patient, *, everywhere: bool = False) -> list[Match]:
    """Approved trials, best first. By default, only those recruiting at this site."""
    approved = Protocol.objects.exclude(live=None).order_by("title", "pk")
    listed = approved if everywhere else approved.filter(recruiting=True)
    trials: list[Any] = list(listed.values_list("pk", "key", "title", "live"))
    screenings = screenings_of(patient, [trial[-1] for trial in trials])
    matches = (Match._make((*trial, found)) for trial, found in zip(trials, screenings, strict=True))
    return sorted(matches, key=lambda match: match.screening.rank)
