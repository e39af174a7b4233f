"""Words that someone else may have typed in a person's account stay with the clinic alone, and say so."""

from datetime import datetime
from typing import Any

from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Concat, Left
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.audit.services import audit_change
from clinicassist.live import recheck_sockets
from clinicassist.records.models import Evidence, Patient, PatientAccess
from clinicassist.records.signals import words_withheld

CAUTION = _("Someone else could use this account: do not take these words as the patient's")
_SELF = PatientAccess.Relationship.SELF


def words_withhold(
    *, user: User, actor: User | None, before: datetime, patient: Patient | None = None
) -> None:
    """All that was typed in this account, about one patient or all."""
    about = Q(patient=patient) if patient else Q()
    chats = user.conversations.filter(about, created_at__lte=before)
    _withhold(user, actor, about, chats, (datetime.fromtimestamp(0, before.tzinfo), before), was_shared=True)


def chats_written_in(patient: Patient, since: datetime) -> QuerySet[Any]:
    """Patients' and carers' chats. A clinician's reply counts, since it may have been meant for the other."""
    written = patient.conversations.filter(
        messages__created_at__gte=since, messages__author__in=("person", "clinician")
    )
    return patient.conversations.filter(pk__in=written.values("pk"), owner__role=Role.PATIENT)


def merged_words_withhold(*, patient: Patient, merged_at: datetime, actor: User) -> None:
    """What was typed while this record was one with another person's."""
    chats = chats_written_in(patient, merged_at).filter(is_withheld=False)
    entries = patient.evidence.filter(recorded_at__gte=merged_at)
    typists = (
        Q(pk__in=chats.values("owner"))
        | Q(pk__in=entries.values("recorded_by"))
        | Q(pk__in=patient.access.values("user"))
    )
    for user in User.objects.filter(typists, role=Role.PATIENT):
        # A merge joins only the patients' own accounts, so a carer's words are still the carer's.
        is_carer = PatientAccess.objects.filter(user=user).exclude(relationship=_SELF).exists()
        was_shared = not is_carer or PatientAccess.objects.filter(user=user, relationship=_SELF).exists()
        period = (merged_at, timezone.now())
        _withhold(user, actor, Q(patient=patient), chats.filter(owner=user), period, was_shared=was_shared)


def _withhold(
    user: User,
    actor: User | None,
    about: Q,
    chats: QuerySet[Any],
    period: tuple[datetime, datetime],
    *,
    was_shared: bool,
) -> None:
    for chat in chats.filter(is_withheld=False).only("patient"):
        audit_change("conversation.withhold", actor=actor, patient_id=chat.patient_id, target=chat)
    # A chat in which only the clinic wrote meanwhile has no words to doubt.
    typed = chats.filter(
        messages__author="person", messages__created_at__range=period, is_writer_in_doubt=False
    )
    doubted = user.conversations.filter(pk__in=list(typed.values_list("pk", flat=True)) if was_shared else ())
    doubted.update(is_writer_in_doubt=True)
    opened = list(chats.values_list("pk", flat=True)) if was_shared else []
    # A turn under way starts again, and so learns of it.
    chats.update(is_withheld=True, version=F("version") + 1)
    recheck_sockets(user.pk)
    # A new chat would otherwise read these answers back as the new holder's own.
    entries = Evidence.even_hidden.filter(about, recorded_by=user, recorded_at__range=period)
    standing = entries.filter(retracted_at=None).exclude(released_at=None)
    words_withheld.send(
        User, user=user, about=about, period=period, chats=list(doubted), opened=opened, entries=standing
    )
    cautioned = Left(Concat(Value(f"{CAUTION}. "), "limits"), 500)
    if was_shared:
        entries.exclude(limits__startswith=str(CAUTION)).update(limits=cautioned)
    entries.update(released_at=None)
