from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from clinicassist.accounts.ending import access_end
from clinicassist.accounts.models import User
from clinicassist.audit.models import AuditEvent
from clinicassist.audit.services import audit_change
from clinicassist.errors import Conflict
from clinicassist.records.copies import fields_of
from clinicassist.records.grants import grant_end
from clinicassist.records.merging.files import twins_join
from clinicassist.records.merging.plan import Plan, merge_plan
from clinicassist.records.merging.rows import ids_of, rows_of, tables, turns_restart
from clinicassist.records.models import Merge, Patient, PatientAccess
from clinicassist.records.signals import evidence_changed, records_joined


@transaction.atomic
def patient_merge(*, kept: Patient, duplicate: Patient, actor: User, shown: str | None = None) -> Merge:
    """Everything that points at the duplicate moves. `shown` is the fingerprint of the plan that was agreed to."""
    turns_restart(kept, duplicate)
    stored = Patient.objects.select_for_update().order_by("pk").in_bulk([kept.pk, duplicate.pk])
    if stored.keys() != {kept.pk, duplicate.pk}:
        raise Conflict(_("One of these records is no longer there."))
    kept, duplicate = stored[kept.pk], stored[duplicate.pk]
    plan = merge_plan(kept, duplicate)
    if shown not in (None, plan.fingerprint):
        raise Conflict(_("One of these records changed while you were comparing them. Compare them again."))
    merge = Merge(
        id=duplicate.pk,
        patient=kept,
        details=fields_of(duplicate),
        birth_date=duplicate.birth_date,
        number_key=duplicate.number_key,
        filled={name: [getattr(kept, name), value] for name, value in plan.details.items()},
        rows={"kept": ids_of(kept), "duplicate": ids_of(duplicate)},
        merged_by=actor,
    )
    merge.accounts = _settle_access(plan, actor)
    merge.rows["twins"] = twins_join(kept, duplicate)
    for model in tables().values():
        _move(model, kept, duplicate)
    audit_change("patient.merge", actor=actor, patient_id=kept.pk, target=duplicate)
    duplicate.delete()
    for name, value in plan.details.items():
        setattr(kept, name, value)
    kept.save()
    records_joined.send(Patient, merge=merge)
    merge.save(force_insert=True)
    evidence_changed.send(Patient, patient=kept)
    return merge


def _settle_access(plan: Plan, actor: User) -> dict[str, Any]:
    """Returns what was taken away."""
    taken: dict[str, Any] = {"grants": [], "chats": {}, "addresses": {}}
    for grant in plan.staying:
        if grant.patient == plan.duplicate:
            access_end(user=grant.user, actor=actor, record_id=plan.duplicate.pk)
    for grant in (*plan.joined, *plan.dropped):
        taken["grants"].append(fields_of(grant))
        grant_end(grant=grant, actor=actor)
        PatientAccess.objects.filter(pk=grant.pk).delete()
    for grant in plan.joined:
        assert plan.own
        chats = grant.patient.conversations.filter(owner=grant.user)
        taken["chats"][str(grant.user_id)] = list(chats.values_list("pk", flat=True))
        chats.update(owner=plan.own.user)
        if not grant.user.patient_access.exists():
            taken["addresses"][str(grant.user_id)] = grant.user.email
            address_set(grant.user_id, None)
    if plan.own and not plan.own.user.email:
        address = plan.details.get("email", plan.kept.email).lower()
        if address and address in taken["addresses"].values():
            taken["addresses"][str(plan.own.user_id)] = None
            address_set(plan.own.user_id, address)
    return taken


def address_set(user_id: UUID | str, address: str | None) -> None:
    for user in User.objects.filter(pk=user_id):
        user.email = address
        user.save()


def _move(model: Any, kept: Patient, duplicate: Patient) -> None:
    try:
        with transaction.atomic():
            rows_of(model, duplicate).update(patient=kept)
    except IntegrityError as error:
        raise Conflict(
            _("Both records have the same %s, and it cannot be merged.") % model._meta.verbose_name
        ) from error


def ids_merged_into(patient_id: UUID) -> list[UUID]:
    """This id and those of its duplicates, under which the audit log still files their entries."""
    events = AuditEvent.objects.filter(patient_id=patient_id, action__in=("patient.merge", "patient.unmerge"))
    latest = dict(events.order_by("id").values_list("object_id", "action"))
    merged = [UUID(one) for one, action in latest.items() if action == "patient.merge"]
    return [patient_id, *(one for duplicate in merged for one in ids_merged_into(duplicate))]


def events_about(patient_id: UUID) -> Q:
    """In the audit log, with what was filed under another record while this one was merged into it."""
    about = Q(patient_id__in=ids_merged_into(patient_id))
    for undone in AuditEvent.objects.filter(patient_id=patient_id, action="patient.unmerge"):
        merges = AuditEvent.objects.filter(
            patient_id=undone.object_id, action="patient.merge", pk__lt=undone.pk
        )
        if merged := merges.filter(object_id=str(patient_id)).order_by("pk").last():
            about |= Q(patient_id=undone.object_id, pk__range=(merged.pk, undone.pk))
    return about
