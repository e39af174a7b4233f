"""Adding and correcting patients, and inviting people to their records."""

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist import registry
from clinicassist.accounts.ending import access_end, address_note_corrected, links_void
from clinicassist.accounts.invitations import InvitationLink, invitation_create
from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.audit.services import audit_change
from clinicassist.errors import Refusal
from clinicassist.records.addresses import address_for, address_hand_on, address_take_from_children
from clinicassist.records.erased import former_mark
from clinicassist.records.grants import (
    SELF,
    access_give,
    access_revoke,
    carers_named,
    grant_end,
    grants_standing,
    is_same_name,
)
from clinicassist.records.growing_up import carers_review
from clinicassist.records.models import Patient, PatientAccess
from clinicassist.records.texting.numbers import mobiles_forget
from clinicassist.records.withholding import words_withhold


@transaction.atomic
def patient_save(*, patient: Patient, actor: User | None, was_wrong_person: bool = False) -> Patient:
    """`was_wrong_person` says that the contact details being replaced let someone else in."""
    stored = Patient.objects.select_for_update(no_key=True).filter(pk=patient.pk)
    before = None if patient._state.adding else stored.get()
    patient.save()
    address_take_from_children(patient.email)
    if before:
        if was_wrong_person and (grant := grants_used(patient).first()):
            access_revoke(grant=grant, actor=actor, is_wrong_person=True)
        if patient.deceased and not before.deceased:  # someone else now has their phone and their mail
            for own in _own_grants(patient).filter(revoked_at=None):
                grant_end(grant=own, actor=actor, signs_out=True)
        _correct_accounts(patient, before)
        mobiles_forget(patient=patient, before=before, actor=actor)
        if before.email.lower() != patient.email.lower():
            address_hand_on(before.email)
        former_mark(patient, before)
    audit_change("patient.change" if before else "patient.add", actor=actor, patient_id=patient.pk)
    return patient


def _own_grants(patient: Patient) -> QuerySet[PatientAccess]:
    """A merge can leave several. One that is in use comes first."""
    own = patient.access.filter(relationship=SELF).select_related("user")
    return own.order_by(F("revoked_at").desc(nulls_first=True), "pk")


def grants_used(patient: Patient) -> QuerySet[PatientAccess]:
    return _own_grants(patient).filter(revoked_at=None, user__last_login__isnull=False)


def is_readdressed(before: Patient, after: Patient) -> bool:
    """For a patient with no e-mail address, the phone number is where links go."""
    new_phone = bool(before.phone) and before.phone != after.phone
    return before.email.lower() != after.email.lower() or (new_phone and not before.email)


def _correct_accounts(patient: Patient, before: Patient) -> None:
    """A link or code that went to the wrong place, or asks for the wrong date, must stop working."""
    was_misdirected = (before.email and before.email.lower() != patient.email.lower()) or (
        before.phone and before.phone != patient.phone
    )
    for position, grant in enumerate(_own_grants(patient)):
        user = grant.user
        if is_readdressed(before, patient):
            address_note_corrected(user=user)
        if position == 0 or user.email == before.email.lower():
            # Sign-in codes go to the account's address, so a corrected address must reach it.
            user.name, user.email = str(patient), address_for(patient, owner=user)
            user.save()
        if was_misdirected:
            links_void(user=user)
    if before.birth_date != patient.birth_date:
        for grant in patient.access.select_related("user"):
            links_void(user=grant.user, record_id=patient.pk)
        transaction.on_commit(lambda: carers_review(patient))


def unmet_preconditions() -> list[str]:
    """What the clinic must still do before it lets patients in."""
    return [problem for check in registry.preconditions for problem in check()]


@transaction.atomic
def patient_invite(
    *, patient: Patient, actor: User | None, relationship: str = SELF, name: str = "", email: str = ""
) -> InvitationLink:
    """Give the patient, or a named parent or carer, an account with access to this record, and a link to it."""
    if problems := unmet_preconditions():
        raise Refusal(_("Patients cannot be invited yet. %s") % " ".join(problems))
    if patient.deceased:
        raise Refusal(_("This patient is recorded as deceased."))
    patient.lock()
    patient.refresh_from_db(fields=["birth_date"])  # it may have been corrected while this waited
    address_take_from_children(email or patient.email)
    user = _own_account(patient) if relationship == SELF else _carer_account(patient, name, email, actor)
    # Whoever is in the account already must still show that they know this patient's date of birth.
    access_give(
        patient=patient, user=user, relationship=relationship, actor=actor, waits_for_link=user.was_entered
    )
    welcome = reverse(settings.PATIENT_WELCOME_PAGE, args=[patient.pk])
    return invitation_create(user=user, actor=actor, birth_date=patient.birth_date, next_path=welcome)


def _own_account(patient: Patient) -> User:
    if grant := _own_grants(patient).first():
        return grant.user
    same_person = User.objects.filter(
        role=Role.PATIENT, email=patient.email.lower(), name__iexact=str(patient)
    )
    return same_person.exclude(patient_access__relationship=SELF).first() or User.objects.create_user(
        name=str(patient), role=Role.PATIENT, email=address_for(patient)
    )


def _carer_account(patient: Patient, name: str, email: str, actor: User | None) -> User:
    """Inviting a carer again never leaves them two ways into the record."""
    if not name.strip():
        raise Refusal(_("Give the parent's or carer's name."))
    earlier = carers_named(patient, name)
    user = (
        _holder_of(email, patient, name)
        or _invited_before(earlier, email)
        or User.objects.create_user(name=name, role=Role.PATIENT, email=email)
    )
    for grant in earlier:
        if grant.user != user:
            grant_end(grant=grant, actor=actor)
    return user


def _holder_of(email: str, patient: Patient, name: str) -> User | None:
    if holder := User.objects.filter(email=email.lower()).first():
        is_patient = patient.access.filter(user=holder, relationship=SELF).exists()
        if is_patient or holder.role != Role.PATIENT or not is_same_name(holder.name, name):
            raise Refusal(
                _("Someone else's account has that e-mail address. Use another, or leave it empty.")
            )
    return holder


def _invited_before(earlier: list[PatientAccess], email: str) -> User | None:
    if not earlier:
        return None
    grant = next((one for one in earlier if one.revoked_at is None), earlier[0])
    user = grant.user
    if email:
        # A new address must not inherit other records, or the chats of someone who had another address.
        if (user.email and user.was_entered) or user.patient_access.exclude(pk=grant.pk).exists():
            return None
        user.email = email
        user.save()
        address_note_corrected(user=user)
    return user


def check_is_only_carer(user: User) -> None:
    if user.patient_access.filter(relationship=SELF).exists():
        raise Refusal(_("%s is a patient here. Change the address on their own record.") % user)


def _has_present_address_let_anyone_in(user: User) -> bool:
    """A mistyped address that nobody used casts no doubt on what was written before it."""
    if (changed_at := user.address_changed_at) is None:
        return True
    signed_in = user.last_login is not None and user.last_login > changed_at
    return signed_in or user.invitations.filter(used_at__gt=changed_at).exists()


@transaction.atomic
def carer_address_change(
    *, grant: PatientAccess, email: str, is_wrong_person: bool, actor: User
) -> InvitationLink:
    """The account keeps its records. All that the old address let in ends, and a new link is the way back."""
    grant.patient.lock()
    user = grant.user.locked()
    check_is_only_carer(user)
    if not grants_standing(grant.patient).filter(pk=grant.pk).exists():
        raise Refusal(_("Their access to this record has ended. Invite them again."))
    if User.objects.filter(email=email.lower()).exists():
        raise Refusal(_("An account already has that e-mail address. Use another."))
    has_let_in = _has_present_address_let_anyone_in(user)
    user.email, user.address_changed_at = email, timezone.now()
    user.save()
    audit_change("account.change_address", actor=actor, patient_id=grant.patient_id, target=user)
    access_end(user=user, actor=actor)
    if is_wrong_person and has_let_in:
        words_withhold(user=user, actor=actor, before=timezone.now())
    return patient_invite(
        patient=grant.patient, actor=actor, relationship=grant.relationship, name=user.name, email=email
    )
