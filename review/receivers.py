"""The shared layers ask for a person by signal, inside their own transaction."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.dispatch import receiver
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.accounts.signals import account_access_ended
from clinicassist.agents.models import Conversation, Message
from clinicassist.agents.signals import doubt_raised, emergency_raised, message_received, turn_failed
from clinicassist.attachments.signals import attachment_added, attachment_removed
from clinicassist.language.stance import Side, Stance, stance_of
from clinicassist.language.types import RedFlag
from clinicassist.language.values import Judgement
from clinicassist.records.models import Evidence, Merge, Patient
from clinicassist.records.signals import (
    abnormal_results_arrived,
    carer_being_erased,
    records_joined,
    records_parted,
    values_need_attention,
    words_withheld,
)
from clinicassist.urgency import Urgency
from review import storage
from review.doubted_entries import doubted_entries_submit
from review.health_record.models import Filing
from review.kinds import item_kinds
from review.models import Decision, ReviewItem
from review.services import claims_end
from review.stray_words import stray_words_move, summaries_of
from review.submissions import item_escalate
from review.transitions import State
from review.values import abnormal_results_submit, values_submit


def _subject(conversation: Conversation) -> dict[str, Any]:
    """An app whose conversations have one item each names its kind of item as it names its kind of conversation."""
    kind = conversation.kind if conversation.kind in item_kinds else "message"
    return {
        "kind": kind,
        "key": conversation.pk,
        "patient": conversation.patient,
        "conversation": conversation,
    }


@receiver(emergency_raised)
def _emergency(
    conversation: Conversation, message: Message, flags: Sequence[RedFlag], **_kwargs: Any
) -> None:
    if conversation.patient_id:
        red_flags = [
            {
                "title": flag.title,
                "quotes": list(flag.quotes),
                "source": flag.source,
                "message_id": str(message.pk),
            }
            for flag in flags
        ]
        item_escalate(
            **_subject(conversation),
            title=flags[0].title,
            urgency=Urgency.EMERGENCY,
            attention=flags[0].title,
            red_flags=red_flags,
        )


@receiver(doubt_raised)
def _doubt(conversation: Conversation, flags: Sequence[RedFlag], **_kwargs: Any) -> None:
    if conversation.patient_id:
        item_escalate(**_subject(conversation), title=flags[0].title, urgency=Urgency.URGENT, attention="")


@receiver(turn_failed)
def _unhandled(conversation: Conversation, **_kwargs: Any) -> None:
    if conversation.patient_id:
        # Nobody has judged the message, so it must not wait like a routine one.
        reason = _("A message could not be processed: read it")
        item_escalate(**_subject(conversation), title=reason, urgency=Urgency.URGENT, attention=reason)


@receiver(message_received)
def _patient_wrote(conversation: Conversation, message: Message, **_kwargs: Any) -> None:
    is_thanks = stance_of(message.text) == Stance(Side.THANKS, is_all=True)
    items = ReviewItem.objects.select_for_update(no_key=True).filter(conversation=conversation.pk)
    for item in items.only("kind", "state", "revision") if conversation.patient_id else ():
        if item.state in (State.OPEN, State.CLAIMED):
            item.revision += 1  # nobody may sign it without having seen the latest message
            item.save(update_fields=["revision"])
        elif item.state == State.ASKED or (item.spec.reopens_on_message and not is_thanks):
            item.refresh_from_db(fields=item.get_deferred_fields())
            storage.reopen(item, _("The patient answered") if item.state == State.ASKED else _("New message"))
            item.unread_message_id = item.unread_deadline = None
            storage.save(item)


@receiver(attachment_added)
def _attachment_added(conversation: Conversation, message: Message, **_kwargs: Any) -> None:
    """No machine reads it, so a clinician must."""
    _patient_wrote(conversation, message)
    of_care = [name for name, kind in item_kinds.items() if "call" in kind.outcomes]
    waiting = conversation.review_items.filter(kind__in=of_care).exclude(state=State.SIGNED)
    if not waiting.exclude(urgency=Urgency.SELF_CARE).exists():
        reason = _("A photo or document to look at")
        item_escalate(**_subject(conversation), title=reason, urgency=Urgency.ROUTINE, attention=reason)
    _attachments_changed(conversation)


@receiver(attachment_removed)
def _attachments_changed(conversation: Conversation, **_kwargs: Any) -> None:
    for item in conversation.review_items.select_for_update(no_key=True):
        item.revision += 1
        storage.save(item)


@receiver(account_access_ended)
def _access_ended(user: User, actor: User | None, **_kwargs: Any) -> None:
    held = ReviewItem.objects.filter(claimed_by=user)
    claims_end(
        items=held, attention=_("An earlier claimant's access ended"), action="claim_ended", actor=actor
    )


@receiver(words_withheld)
def _words_withheld(
    user: User, chats: Sequence[Conversation], entries: Iterable[Evidence], **_kwargs: Any
) -> None:
    doubted_entries_submit(account=user, chats=chats, entries=entries)


@receiver(words_withheld)
def _read_by_another(opened: Sequence[UUID], period: tuple[datetime, datetime], **_kwargs: Any) -> None:
    """Advice that only someone else may have seen has not reached the patient."""
    replies = Message.objects.filter(
        conversation__in=opened, author=Message.Author.CLINICIAN, read_at__range=period
    )
    items = ReviewItem.objects.filter(conversation__in=list(replies.values_list("conversation", flat=True)))
    replies.update(read_at=None)
    for item in items.select_for_update(no_key=True):
        storage.reopen(item, "")
        item.add_attention(_("Someone else may have read your message, and the patient may not: call them"))
        storage.save(item)


@receiver(values_need_attention)
def _values(
    patient: Patient, judged: Sequence[tuple[Evidence, Judgement]], doubt: str, **_kwargs: Any
) -> None:
    values_submit(patient=patient, judged=judged, doubt=doubt)


@receiver(abnormal_results_arrived)
def _abnormal_results(patient: Patient, entries: Sequence[Evidence], **_kwargs: Any) -> None:
    abnormal_results_submit(patient=patient, entries=entries)


@receiver(records_joined)
def _records_joined(merge: Merge, **_kwargs: Any) -> None:
    merge.rows["summaries"] = summaries_of(merge.patient)


@receiver(records_parted)
def _records_parted(
    merge: Merge, duplicate: Patient, strays: Iterable[tuple[Sequence[Message], Patient]], **_kwargs: Any
) -> None:
    """A key can hold its patient's id, and must not draw the other person's next score or worksheet."""
    kept = merge.patient
    for item in ReviewItem.objects.select_for_update(no_key=True).filter(patient__in=(kept, duplicate)):
        if item.patient_id == duplicate.pk and str(kept.pk) in item.key:
            item.key = str(item.pk)
        if item.state != State.SIGNED:
            item.add_attention(_("A merge was undone: check whose this is"))
            item.revision += 1
        storage.save(item)
    for messages, writer in strays:
        stray_words_move(messages=messages, writer=writer, before=merge.rows["summaries"])


@receiver(carer_being_erased)
def _carer_being_erased(user: User, unname: Callable[..., None], **_kwargs: Any) -> None:
    records = Q(patient__in=user.patient_access.values("patient"), kind="doubted_entries")
    items = ReviewItem.objects.filter(Q(conversation__owner=user) | records)
    unname(items, "summary", "data", "marks")
    unname(Decision.objects.filter(item__in=items), "seen")
    unname(Filing.objects.filter(decision__item__in=items), "note")
