"""Giving and ending one person's access to one record."""

from datetime import datetime
from typing import Any

from dateutil.relativedelta import relativedelta
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from clinicassist.accounts.ending import access_end, devices_sign_out
from clinicassist.accounts.models import Invitation, User
from clinicassist.accounts.signals import invitation_accepted
from clinicassist.audit.services import audit_change
from clinicassist.clinic.selectors import clinic_today, get_clinic
from clinicassist.records.keys import unaccented
from clinicassist.records.models import Patient, PatientAccess
from clinicassist.records.withholding import words_withhold

SELF = PatientAccess.Relationship.SELF
RENEWAL = relativedelta(years=1)
_NOT_ENDED = Q(revoked_at=None) | Q(awaits_first_link=True)


def grants_standing(patient: Patient) -> QuerySet[PatientAccess]:
    """Those who can open the record, and those who can again once they use their new link."""
    links = Invitation.objects.to_record(patient.pk).filter(
        user=OuterRef("user"), used_at=None, expires_at__gt=timezone.now()
    )
    return patient.access.filter(Q(revoked_at=None) | Exists(links)).select_related("user")


def is_same_name(one: str, other: str) -> bool:
    return unaccented(one).split() == unaccented(other).split()


def carers_named(patient: Patient, name: str) -> list[PatientAccess]:
    """On one record, one name is one carer. The latest comes first."""
    carers = patient.access.exclude(relationship=SELF).select_related("user").order_by("-granted_at")
    return [grant for grant in carers if grant.user.is_active and is_same_name(grant.user.name, name)]


def access_give(
    *, patient: Patient, user: User, relationship: str, actor: User | None, waits_for_link: bool = False
) -> PatientAccess:
    """Access that was ended stays ended until the person uses a new link, as does new access that `waits_for_link`."""
    given: dict[str, Any] = {"relationship": relationship}
    if relationship == SELF or patient.age_years() < get_clinic().carer_access_ends_at_age:
        given["is_for_child"] = relationship != SELF
    now = timezone.now()
    new = given | {
        "granted_at": now,
        "revoked_at": now if waits_for_link else None,
        "awaits_first_link": waits_for_link,
    }
    grant, _created = PatientAccess.objects.update_or_create(given, new, user=user, patient=patient)
    audit_change("access.give", actor=actor, patient_id=patient.pk, target=user)
    return grant


@transaction.atomic
def access_revoke(*, grant: PatientAccess, actor: User | None, is_wrong_person: bool = False) -> None:
    """End this person's access to the record, through every account that they have to it.

    Whoever should not be in an account's own record should not be in its others, so they are signed out.
    """
    patient = grant.patient
    patient.lock()
    own = patient.access.filter(relationship=SELF)
    for one in own if grant.relationship == SELF else carers_named(patient, grant.user.name):
        grant_end(grant=one, actor=actor, signs_out=is_wrong_person or one.relationship == SELF)
        if is_wrong_person and one.user_id == grant.user_id:
            words_withhold(user=one.user, actor=actor, before=timezone.now())


def grant_end(*, grant: PatientAccess, actor: User | None, signs_out: bool = False) -> None:
    user = grant.user.locked()
    PatientAccess.objects.filter(_NOT_ENDED, pk=grant.pk).update(
        revoked_at=timezone.now(), awaits_first_link=False
    )
    audit_change("access.revoke", actor=actor, patient_id=grant.patient_id, target=user)
    stays_in = not signs_out and user.patient_access.filter(_NOT_ENDED).exists()
    access_end(user=user, actor=actor, record_id=grant.patient_id if stays_in else None)


def _withhold_if_readdressed(grant: PatientAccess, corrected_at: datetime | None) -> None:
    if grant.revoked_at and corrected_at and corrected_at > grant.granted_at:
        patient = None if grant.relationship == SELF else grant.patient
        words_withhold(user=grant.user, actor=None, before=grant.revoked_at, patient=patient)


@receiver(invitation_accepted)
def _give_back(invitation: Invitation, **_: Any) -> None:
    user = invitation.user
    corrected_at = user.locked().address_corrected_at
    for grant in user.patient_access.exclude(revoked_at=None):
        # Whichever record the link is to, it opens the whole account.
        _withhold_if_readdressed(grant, corrected_at)
        if user.invitations.to_record(grant.patient_id).filter(pk=invitation.pk).exists():
            # A device that stayed signed in for another record must not get this one back.
            if not grant.awaits_first_link:
                devices_sign_out(user=user)
            grant.revoked_at, grant.granted_at, grant.ends_on = None, timezone.now(), None
            grant.awaits_first_link = False
            if grant.is_for_child and grant.due_on <= clinic_today():
                grant.renewed_until = clinic_today() + RENEWAL
            grant.save()
            audit_change("access.give_back", actor=user, patient_id=grant.patient_id, target=user)
