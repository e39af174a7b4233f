"""Ending what lets a person in. Their password survives, and nothing that was ended works again.

Sessions, sign-in codes and reset links cannot be found by their owner. So each is bound to one of
the account's generations, and is ended by starting the next.
"""

from uuid import UUID

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.accounts.signals import account_access_ended
from clinicassist.audit.services import audit_change
from clinicassist.errors import Conflict
from clinicassist.live import publish_on_commit, recheck_sockets


@transaction.atomic
def access_end(*, user: User, actor: User | None, record_id: UUID | None = None) -> None:
    """End all that lets this person in or, given a record that is closed to them, what leads to that one."""
    links_void(user=user, record_id=record_id)
    if record_id:
        recheck_sockets(user.pk)
        publish_on_commit(f"user.{user.pk}", {"type": "record_closed"})
        return
    devices_sign_out(user=user)
    if user.role == Role.PATIENT:
        # Codes are for those who have signed in, so the way back is a new link and its date of birth.
        user.last_login = None
        User.objects.filter(pk=user.pk).update(last_login=None)
    audit_change("account.end_access", actor=actor, target=user)
    account_access_ended.send(User, user=user, actor=actor)


@transaction.atomic
def links_void(*, user: User, record_id: UUID | None = None) -> None:
    """Invitations (to one record, if it is given), sign-in codes, reset links and former addresses."""
    _start_next(user, "link_generation")
    (user.invitations.to_record(record_id) if record_id else user.invitations.all()).filter(
        used_at=None
    ).delete()
    # allauth notes each address that it has met, and would go on writing to them all.
    EmailAddress.objects.filter(user=user).exclude(email=user.email or "").delete()


@transaction.atomic
def devices_sign_out(*, user: User) -> None:
    """Sessions, half-finished sign-ins, API tokens, and the sockets that they opened."""
    _start_next(user, "session_generation")
    user.api_tokens.all().delete()
    recheck_sockets(user.pk)


@transaction.atomic
def second_factor_reset(*, user: User, actor: User | None) -> None:
    Authenticator.objects.filter(user=user).delete()
    audit_change("account.reset_second_factor", actor=actor, target=user)
    access_end(user=user, actor=actor)


def address_note_corrected(*, user: User) -> None:
    """Whoever has got in so far did so by another address, and may be someone else."""
    if user.was_entered:
        User.objects.filter(pk=user.pk).update(address_corrected_at=timezone.now())


def check_access_not_ended(user: User) -> None:
    """Inside a transaction, so that a request already under way cannot make a token that outlives the end."""
    if user.locked().session_generation != user.session_generation:
        raise Conflict(_("Your access has ended."))


def _start_next(user: User, generation: str) -> None:
    User.objects.filter(pk=user.pk).update(**{generation: F(generation) + 1})
    user.refresh_from_db(fields=[generation])
