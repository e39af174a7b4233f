"""When a merge is undone, what one patient wrote in the other's chat moves to their own record."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from clinicassist.agents.models import Conversation, Message
from clinicassist.records.grants import SELF
from clinicassist.records.models import Patient
from clinicassist.triage import shipped_library, triage_text
from clinicassist.urgency import Urgency, most_urgent
from review import storage
from review.models import Decision, ReviewItem
from review.services import promises_discharge
from review.submissions import item_submit

# What a later message rewrites, and so could hold its words.
_OF_A_CHAT = ("title", "view", "emergency_advice")
_OF_AN_ITEM = (
    "title",
    "summary",
    "data",
    "marks",
    "red_flags",
    "trace_id",
    "attention",
    "urgency",
    "machine_urgency",
)


def summaries_of(patient: Patient) -> dict[str, Any]:
    """Each chat and its items as they stand, by their ids."""
    chats = patient.conversations.values("id", *_OF_A_CHAT)
    items = patient.review_items.exclude(conversation=None).values("id", *_OF_AN_ITEM)
    return {str(row.pop("id")): row for row in (*chats, *items)}


def stray_words_move(*, messages: Sequence[Message], writer: Patient, before: dict[str, Any]) -> None:
    """The replies and decisions that followed go too. `before` is `summaries_of` the record as it was merged."""
    first, words = messages[0], [message.text for message in messages]
    chat = Conversation.objects.get(pk=first.conversation_id)
    own = _own_chat(chat, first, writer)
    judged = (triage_text(one, shipped_library())[1].urgency for one in words)
    item = item_submit(
        kind="message",
        key=own.pk,
        patient=writer,
        conversation=own,
        title=own.title,
        summary=Truncator(" / ".join(words)).chars(300) * (not any(one.confidential for one in messages)),
        urgency=most_urgent(
            Urgency.ROUTINE, *judged, *(Urgency.EMERGENCY for one in messages if one.data.get("raised"))
        ),
    )
    Decision.objects.filter(item__conversation=chat, signed_at__gte=first.created_at).update(item=item)
    raised = chain.from_iterable(chat.review_items.values_list("red_flags", flat=True))
    moved = {str(one.pk) for one in messages}
    item.red_flags = [flag for flag in raised if flag.get("message_id") in moved]
    promises_discharge(item, [])
    storage.save(item)
    # Nobody can write in it again, so it needs no memory.
    forgotten = {"is_withheld": True, "checkpoint": b"", "watch": {}, "question": {}, "doubt_until": None}
    Conversation.objects.filter(pk=chat.pk).update(**before[str(chat.pk)], **forgotten)
    for earlier in ReviewItem.objects.select_for_update(no_key=True).filter(conversation=chat):
        _put_back(earlier, before.get(str(earlier.pk)))


def _own_chat(chat: Conversation, first: Message, writer: Patient) -> Conversation:
    grant = writer.access.filter(relationship=SELF).order_by("-granted_at").first()
    own = Conversation.objects.create(
        kind=chat.kind,
        owner_id=grant.user_id if grant and not chat.by_carer else chat.owner_id,
        patient=writer,
        by_carer=chat.by_carer,
        is_withheld=True,
        title=_("Wrote in another patient's chat while their records were merged"),
        last_sequence=chat.last_sequence,
    )
    later = chat.messages.filter(sequence__gte=first.sequence)
    chat.attachments.filter(message__in=later).update(conversation=own)
    # The machine's replies and notes mix both people's details, so neither record keeps them.
    chat.traces.filter(created_at__gte=first.created_at).delete()
    later.filter(author__in=(Message.Author.ASSISTANT, Message.Author.EVENT)).delete()
    later.update(conversation=own, trace_id=None, state=Message.State.DONE)
    return own


def _put_back(item: ReviewItem, before: dict[str, Any] | None) -> None:
    if before is None:
        item.delete()
        return
    for name, value in before.items():
        setattr(item, name, value)
    item.decision = item.decisions.order_by("signed_at").last()
    item.unread_message_id = item.unread_deadline = None
    promises_discharge(item, [])
    storage.place(item, most_urgent(item.urgency, *([item.decision.urgency] if item.decision else [])))
    storage.reopen(item, "")
    item.add_attention(_("A merge was undone, and another patient's words were taken out"))
    storage.save(item)
