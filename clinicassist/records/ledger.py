"""Writing to the evidence ledger."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.audit.services import audit_change
from clinicassist.errors import Conflict, Refusal
from clinicassist.records.models import Evidence, Patient
from clinicassist.records.selectors import person_of
from clinicassist.records.signals import abnormal_results_arrived, evidence_changed, values_need_attention
from clinicassist.records.values import is_abnormal, values_of_concern


def sha256_of(original: str | bytes) -> str:
    return hashlib.sha256(original.encode() if isinstance(original, str) else original).hexdigest()


@transaction.atomic(savepoint=False)
def evidence_add(
    *, patient: Patient, entries: Sequence[Evidence], actor: User | None, withdrawn_keys: Collection[str] = ()
) -> None:
    """Store unsaved entries. One with a `key` replaces earlier entries with that key, which stay as history."""
    if not (entries or withdrawn_keys):
        return
    now = timezone.now()
    for entry in entries:
        entry.patient, entry.recorded_by, entry.recorded_at = patient, actor, now
        entry.original_sha256 = entry.original_sha256 or sha256_of(entry.excerpt)
        if entry.origin in (Evidence.Origin.PATIENT_REPORTED, Evidence.Origin.CAMERA):
            entry.released_at = now  # the patient gave it, so there is nothing to hold back
    if keys := {entry.key for entry in entries if entry.key} | set(withdrawn_keys):
        replaced = Evidence.objects.filter(patient=patient, key__in=keys, retracted_at=None)
        replaced.update(
            retracted_at=now,
            retracted_by=actor,
            retraction_reason=_("Corrected by a later statement"),
            retraction_cause=Evidence.Cause.REPLACED,
        )
    Evidence.objects.bulk_create(entries)
    audit_change("evidence.add", actor=actor, patient_id=patient.pk)
    evidence_changed.send(Evidence, patient=patient)
    values_alert(patient=patient, entries=entries)


def values_alert(*, patient: Patient, entries: Sequence[Evidence], doubt: str = "") -> None:
    """Tell staff of critical and urgent values, stored or not. `doubt` says why these are not in the record."""
    # What is typed in a chat has been judged there.
    judged = values_of_concern(patient, [entry for entry in entries if entry.message_id is None])
    by_doubt = defaultdict(list)
    for entry, judgement in () if patient.deceased else judged:
        by_doubt[doubt or (entry.limits if entry.is_value_in_doubt else "")].append((entry, judgement))
    for why, values in by_doubt.items():
        values_need_attention.send(Evidence, patient=patient, judged=values, doubt=why)


def abnormal_results_announce(*, patient: Patient, entries: Iterable[Evidence]) -> None:
    """For results that nobody saw arrive. Critical and urgent ones were announced as they were stored."""
    person = person_of(patient)
    abnormal = [entry for entry in entries if is_abnormal(entry, person)]
    announced = {entry.pk for entry, _judgement in values_of_concern(patient, abnormal)}
    if (rest := [entry for entry in abnormal if entry.pk not in announced]) and not patient.deceased:
        abnormal_results_arrived.send(Evidence, patient=patient, entries=rest)


def statement_of(entry: Evidence) -> QuerySet[Evidence]:
    """All that was read from the typed statement, or the note in a file, which this entry came from."""
    together = Evidence.objects.filter(patient=entry.patient_id, recorded_at=entry.recorded_at)
    if entry.document_id is None:
        is_typed = entry.origin == Evidence.Origin.CLINICIAN
        return (
            together.filter(origin=entry.origin, source=entry.source)
            if is_typed
            else together.filter(pk=entry.pk)
        )
    if entry.kind != Evidence.Kind.NOTE or entry.excerpt_start is None:
        return together.filter(pk=entry.pk)
    within = (entry.excerpt_start, entry.excerpt_start + len(entry.excerpt) - 1)
    return Evidence.objects.filter(document=entry.document_id, excerpt_start__range=within)


@transaction.atomic
def evidence_retract(*, entry: Evidence, reason: str, actor: User, whole_statement: bool = False) -> None:
    if not reason.strip():
        raise Refusal(_("Say why this entry is wrong."))
    entries = statement_of(entry) if whole_statement else Evidence.objects.filter(pk=entry.pk)
    if not entries.filter(retracted_at=None).update(
        retracted_at=timezone.now(),
        retracted_by=actor,
        retraction_reason=reason,
        retraction_cause=Evidence.Cause.WRONG,
    ):
        raise Conflict(_("This entry has been retracted already."))
    audit_change("evidence.retract", actor=actor, patient_id=entry.patient_id, target=entry)
    evidence_changed.send(Evidence, patient=entry.patient)


@transaction.atomic
def evidence_release(*, patient: Patient, entries: QuerySet[Evidence], actor: User) -> int:
    """Let the patient see these entries."""
    released = entries.filter(patient=patient, released_at=None).update(released_at=timezone.now())
    if released:
        audit_change("evidence.release", actor=actor, patient_id=patient.pk)
    return released
