from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.ending import access_end
from clinicassist.accounts.models import User
from clinicassist.audit.services import audit_change
from clinicassist.clinic.models import Department
from clinicassist.errors import Conflict
from clinicassist.records.copies import row_from
from clinicassist.records.grants import SELF
from clinicassist.records.keys import number_key
from clinicassist.records.merging.files import twin_part
from clinicassist.records.merging.joining import address_set
from clinicassist.records.merging.later import DUPLICATE, KEPT, Entry, added_since
from clinicassist.records.merging.rows import rows_of, tables, turns_restart, update_each
from clinicassist.records.models import Evidence, Merge, Patient, PatientAccess
from clinicassist.records.patients import patient_save
from clinicassist.records.signals import evidence_changed, records_parted
from clinicassist.records.storing import STANDING_AGAIN
from clinicassist.records.withholding import merged_words_withhold


def check_can_undo(merge: Merge) -> None:
    if merge.patient.merges.filter(merged_at__gt=merge.merged_at).exists():
        raise Conflict(_("Another record was merged into this one afterwards. Undo that merge first."))
    number = merge.details["record_number"]
    if number and Patient.objects.filter(record_number=number).exclude(pk=merge.patient_id).exists():
        raise Conflict(_("Another patient now has the record number %s. Change theirs first.") % number)


@transaction.atomic
def merge_undo(*, merge: Merge, whose: Mapping[str, str], actor: User) -> Patient:
    """Each record gets back what it had. `whose` gives KEPT or DUPLICATE for each later entry, by its key."""
    turns_restart(merge.patient)
    kept = Patient.objects.select_for_update().get(pk=merge.patient_id)
    if (stored := kept.merges.filter(pk=merge.pk).first()) is None:
        raise Conflict(_("This merge has been undone already."))
    merge = stored
    check_can_undo(merge)
    later = added_since(merge)
    if any(whose.get(entry.key) not in (KEPT, DUPLICATE) for entry in later.entries):
        raise Conflict(_("Something was added to this record meanwhile. Say whose it is."))
    shared = list(kept.access.select_related("user"))
    duplicate = _restore_records(merge, kept, actor)
    theirs = [row for entry in later.entries if whose[entry.key] == DUPLICATE for row in entry.rows]
    for label, model in tables().items():
        added = [row.pk for row in (*later.duplicates, *theirs) if type(row) is model]
        update_each(rows_of(model, kept), [*merge.rows[DUPLICATE].get(label, ()), *added], patient=duplicate)
    for note in merge.rows["twins"]:
        twin_part(note)
    _restore_access(merge, duplicate, shared, actor)
    for one, other in ((kept, duplicate), (duplicate, kept)):
        _restore_corrected(merge, one, other)
        audit_change("patient.unmerge", actor=actor, patient_id=one.pk, target=other)
    strays = _strays(later.entries, whose, {KEPT: kept, DUPLICATE: duplicate})
    records_parted.send(Patient, merge=merge, duplicate=duplicate, strays=strays)
    for one, other in ((kept, duplicate), (duplicate, kept)):
        merged_words_withhold(patient=one, merged_at=merge.merged_at, actor=actor)
        _give_later_chats(merge, one, other)
        evidence_changed.send(Patient, patient=one)
    merge.delete()
    return duplicate


def _strays(
    entries: list[Entry], whose: Mapping[str, str], patients: dict[str, Patient]
) -> list[tuple[list[Any], Patient]]:
    """Messages that one person typed into a chat that has gone back to the other's record."""
    said = ((entry.messages, patients[whose[entry.key]]) for entry in entries if entry.messages)
    return [
        (messages, writer)
        for messages, writer in said
        if not writer.conversations.filter(pk=messages[0].conversation_id).exists()
    ]


def _restore_records(merge: Merge, kept: Patient, actor: User) -> Patient:
    """What someone has changed by hand since then stays, but the duplicate's numbers go back to it."""
    duplicate = merge.duplicate
    for name, (before, after) in merge.filled.items():
        if getattr(kept, name) == after:
            setattr(kept, name, before)
    brought = set(map(number_key, duplicate.numbers))
    brought -= set(map(number_key, merge.filled.get("other_numbers", [kept.other_numbers])[0].split(",")))
    others = (one.strip() for one in kept.other_numbers.split(","))
    kept.other_numbers = ", ".join(one for one in others if one and number_key(one) not in brought)
    if kept.record_number == duplicate.record_number:
        kept.record_number = ""
    kept.save()
    if not Department.objects.filter(pk=duplicate.department_id or 0).exists():
        duplicate.department = None
    return patient_save(patient=duplicate, actor=actor)


def _restore_access(merge: Merge, duplicate: Patient, shared: list[PatientAccess], actor: User) -> None:
    """Nobody keeps what the merge opened to them, and what it ended needs a new link."""
    for grant in shared:
        user = grant.user
        # Either patient may have been let in to the one account since, by a link or by the other's address.
        was_let_in = Q(last_login__gte=merge.merged_at) | Q(invitations__used_at__gte=merge.merged_at)
        is_in_doubt = grant.relationship == SELF and User.objects.filter(was_let_in, pk=user.pk).exists()
        access_end(user=user, actor=actor, record_id=None if is_in_doubt else merge.patient_id)
    for stored in merge.accounts["grants"]:
        grant = row_from(PatientAccess, stored)
        is_let_in_anew = PatientAccess.objects.filter(user=grant.user_id, patient=grant.patient_id).exists()
        if User.objects.filter(pk=grant.user_id).exists() and not is_let_in_anew:
            grant.revoked_at = grant.revoked_at or timezone.now()
            grant.save(force_insert=True)
    for user_id, chats in merge.accounts["chats"].items():
        for patient in (merge.patient, duplicate) if User.objects.filter(pk=user_id).exists() else ():
            update_each(patient.conversations.all(), chats, owner=user_id)
    _restore_addresses(merge.accounts["addresses"], duplicate, merge.patient)


def _restore_addresses(addresses: dict[str, Any], *patients: Patient) -> None:
    """An account that now has the other record's name or address loses it first."""
    for one, other in (patients, patients[::-1]):
        for grant in one.access.filter(relationship=SELF).select_related("user"):
            grant.user.name = str(one)
            if grant.user.email == other.email.lower() != one.email.lower():
                grant.user.email = None
            grant.user.save()
    for user_id, address in sorted(addresses.items(), key=lambda pair: bool(pair[1])):
        if not (address and User.objects.filter(email=address).exists()):
            address_set(user_id, address)


def _restore_corrected(merge: Merge, patient: Patient, other: Patient) -> None:
    """An entry stands again if what replaced it turns out to be about the other person."""
    since = Evidence.even_hidden.filter(key=OuterRef("key"), recorded_at__gte=merge.merged_at)
    replaced = Evidence.even_hidden.filter(
        patient=patient, retraction_cause=Evidence.Cause.REPLACED, retracted_at__gte=merge.merged_at
    ).exclude(key="")
    successors = since.filter(patient=patient, recorded_at__gt=OuterRef("recorded_at"))
    replaced.filter(Exists(since.filter(patient=other)), ~Exists(successors)).update(**STANDING_AGAIN)


def _give_later_chats(merge: Merge, patient: Patient, other: Patient) -> None:
    """A chat that was typed in the joined account goes to the account of the person whose chat it is."""
    if own := patient.access.filter(relationship=SELF).order_by("-granted_at").first():
        typists = other.access.filter(relationship=SELF).values("user")
        patient.conversations.filter(created_at__gte=merge.merged_at, owner__in=typists).update(
            owner=own.user
        )
