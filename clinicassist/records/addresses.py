"""Families share e-mail addresses, but an account is one person's, and whoever reads its mail can sign in to it."""

from django.db.models import QuerySet

from clinicassist.accounts.models import User
from clinicassist.records.grants import SELF
from clinicassist.records.models import Patient, PatientAccess
from clinicassist.records.texting.numbers import ADULT_YEARS


def _others_at_address(patient: Patient) -> QuerySet[Patient]:
    others = Patient.objects.filter(email__iexact=patient.email).exclude(pk=patient.pk)
    return others if patient.email else others.none()


def is_a_familys(patient: Patient) -> bool:
    """A child's address that is on another record too is taken for a parent's."""
    return patient.age_years() < ADULT_YEARS and _others_at_address(patient).exists()


def is_another_adults_too(patient: Patient) -> bool:
    return any(other.age_years() >= ADULT_YEARS for other in _others_at_address(patient))


def address_for(patient: Patient, *, owner: User | None = None) -> str | None:
    """For their own account. Without one, they come in by link."""
    holder = User.objects.filter(email=patient.email.lower()).first()
    return patient.email if patient.email and holder in (None, owner) and not is_a_familys(patient) else None


def address_take_from_children(email: str) -> None:
    own = PatientAccess.objects.filter(relationship=SELF, user__email=email.lower())
    for grant in own.select_related("user", "patient") if email else ():
        if is_a_familys(grant.patient):
            grant.user.email = None
            grant.user.save()


def address_hand_on(email: str) -> None:
    """To the one patient who had gone without it, now that it is nobody else's."""
    records = list(Patient.objects.filter(email__iexact=email)[:2]) if email else []
    if len(records) == 1 and records[0].identity_verified and address_for(records[0]):
        own = records[0].access.filter(relationship=SELF, revoked_at=None, user__email=None)
        for grant in own.select_related("user")[:1]:
            grant.user.email = email
            grant.user.save()
