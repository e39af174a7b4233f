"""Whose phone a text may go to. A record's number is often a relative's, and a text can let its reader in."""

from django.db import transaction
from django.utils.translation import gettext as _

from clinicassist.accounts.ending import links_void
from clinicassist.accounts.models import User
from clinicassist.audit.services import audit_change
from clinicassist.clinic.texts import mobile_of
from clinicassist.errors import Refusal
from clinicassist.records.grants import SELF
from clinicassist.records.models import Patient, PatientAccess

ADULT_YEARS = 18


def mobiles_on_record(patient: Patient) -> list[str]:
    return list(dict.fromkeys(filter(None, map(mobile_of, (patient.phone, patient.other_phone)))))


def _carers_mobiles(patient: Patient) -> set[str]:
    """Past carers' too: what staff noted for them on any record, and the numbers on their own."""
    carers = patient.access.exclude(relationship=SELF).values("user")
    theirs = PatientAccess.objects.filter(user__in=carers).select_related("patient")
    return {
        number
        for grant in theirs
        for number in (
            grant.mobile,
            *(mobiles_on_record(grant.patient) if grant.relationship == SELF else ()),
        )
    }


def numbers_to_call(patient: Patient, given: str = "", *, carer_wrote: bool = False) -> dict[str, bool]:
    """The best first, each with whether it is a carer's. Those stay, since an emergency may have no other."""
    carers = _carers_mobiles(patient) - {""}
    on_record = [patient.phone, patient.other_phone]
    is_carers = {one: bool(carers) and mobile_of(one) in carers for one in (given, *on_record) if one}
    if not carer_wrote:
        on_record.sort(key=lambda one: is_carers.get(one, False))
    return {one: is_carers[one] for one in (given, *on_record) if one}


def mobile_for(grant: PatientAccess) -> str:
    """Raises Refusal, which says why there is none."""
    patient = grant.patient
    if not grant.wants_texts:
        raise Refusal(_("They asked for no texts."))
    if patient.deceased or not patient.identity_verified:
        raise Refusal(_("The patient has died, or nobody has checked their identity."))
    if grant.relationship != SELF:
        if not grant.mobile:
            raise Refusal(_("No mobile number is noted for them."))
        return grant.mobile
    on_record, carers = mobiles_on_record(patient), _carers_mobiles(patient)
    own = [number for number in on_record if number not in carers]
    if not own:
        raise Refusal(
            _("The record's number is a carer's.") if on_record else _("The record has no mobile number.")
        )
    if grant.mobile in own:
        return grant.mobile
    if carers or patient.age_years() < ADULT_YEARS:
        raise Refusal(
            _("The record's number may be a parent's or carer's. Staff can confirm that it is their own.")
        )
    return own[0]


def mobiles_forget(*, patient: Patient, before: Patient, actor: User | None) -> None:
    """A number that leaves someone's own record leaves their access as a carer too, or texts would still go there."""
    if not (given_up := set(mobiles_on_record(before)) - set(mobiles_on_record(patient))):
        return
    own = patient.access.filter(relationship=SELF).values("user")
    added = [one for one in mobiles_on_record(patient) if one not in mobiles_on_record(before)]
    for grant in PatientAccess.objects.filter(user__in=own, mobile__in=given_up).exclude(relationship=SELF):
        _mobile_replace(grant, added[0] if len(added) == 1 else "", actor)


def carers_mobile_change(*, carer: User, old: str, new: str, actor: User) -> None:
    """For a checked change of number that a carer asked for."""
    if (given_up := mobile_of(old)) and given_up != mobile_of(new):
        for grant in carer.patient_access.filter(mobile=given_up).exclude(relationship=SELF):
            _mobile_replace(grant, mobile_of(new), actor)


def _mobile_replace(grant: PatientAccess, mobile: str, actor: User | None) -> None:
    links_void(user=grant.user)
    PatientAccess.objects.filter(pk=grant.pk).update(mobile=mobile)
    audit_change("access.set_texts", actor=actor, patient_id=grant.patient_id, target=grant.user)


@transaction.atomic
def texting_set(*, grant: PatientAccess, actor: User, wants_texts: bool, written: str | None = None) -> None:
    """Only staff give `written`, so that no unchecked number gets a link."""
    mobile = grant.mobile if written is None else mobile_of(written)
    if written and not mobile:
        raise Refusal(_("Enter a mobile number, such as 07700 900123."))
    if written and grant.relationship == SELF:
        if mobile not in mobiles_on_record(grant.patient):
            raise Refusal(_("Put that number on the patient's record first, under Change details."))
        if mobile in _carers_mobiles(grant.patient):
            raise Refusal(_("That is a carer's number."))
    if grant.mobile and mobile != grant.mobile:
        links_void(user=grant.user)
    grant.mobile, grant.wants_texts = mobile, wants_texts
    grant.save(update_fields=["mobile", "wants_texts"])
    audit_change("access.set_texts", actor=actor, patient_id=grant.patient_id, target=grant.user)
    if mobile and grant.relationship != SELF:
        # A link to the patient's own chats may have gone there before anyone knew whose phone it was.
        for own in grant.patient.access.filter(relationship=SELF, texts__mobile=mobile).distinct():
            links_void(user=own.user)
