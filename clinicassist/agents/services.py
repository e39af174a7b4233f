"""Starting conversations and taking messages in. The turns themselves run in `runner`."""

import time
import uuid
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import CharField, UUIDField
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist import registry
from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.agents.models import Conversation, Message
from clinicassist.agents.signals import message_received
from clinicassist.agents.tasks import run_turns
from clinicassist.agents.transcript import Transcript
from clinicassist.agents.watch import emergency_advise, emergency_announce, new_red_flags, read_message
from clinicassist.audit.services import audit_change
from clinicassist.celery import enqueue
from clinicassist.errors import RateLimited, Refusal, TooLarge
from clinicassist.queries import Prepared, together
from clinicassist.records.access import relationship_to
from clinicassist.records.models import Patient, PatientAccess

LONGEST_MESSAGE = 8000
MOST_MESSAGES_A_MINUTE = 120
_RECENT_MESSAGES = 12

# The exclusion repeats the unique index's condition, without which no database would use that index.
_sent_before = Prepared(
    lambda pk, client_id: (
        Message.objects.filter(conversation=pk, client_id=client_id).exclude(client_id="").order_by()
    ),
    UUIDField(),
    CharField(),
)


@transaction.atomic
def conversation_start(
    *,
    kind: str,
    owner: User,
    patient: Patient | None = None,
    title: str = "",
    context: dict[str, Any] | None = None,
) -> Conversation:
    """The caller has checked that the owner may open the patient's record. The first turn gets a "start" event."""
    by_carer = (
        patient is not None
        and owner.role == Role.PATIENT
        and relationship_to(owner, patient.pk) != PatientAccess.Relationship.SELF
    )
    conversation = Conversation.objects.create(
        kind=kind, owner=owner, patient=patient, by_carer=by_carer, title=title, context=context or {}
    )
    audit_change(
        f"conversation.start.{kind}", actor=owner, patient_id=conversation.patient_id, target=conversation
    )
    event_send(conversation=conversation, event={"type": "start"})
    conversation.refresh_from_db(fields=["last_sequence"])
    return conversation


@transaction.atomic
def event_send(*, conversation: Conversation, event: dict[str, Any]) -> Message:
    """Run a turn that no one typed, such as the resumption of a graph after a review."""
    transcript = Transcript(conversation.pk)
    message = transcript.add(Message.Author.EVENT, data={"event": event})
    transcript.save(started=message.sequence)
    enqueue(run_turns, conversation.pk)
    return message


def message_send(
    *,
    conversation: Conversation,
    text: str = "",
    choices: Sequence[str] = (),
    answers: str | None = None,
    client_id: str = "",
    event: dict[str, Any] | None = None,
    frame: str | None = None,
    shown_as: str = "",
) -> Message:
    """Store the owner's message once, check it for red flags, and queue its turn.

    `answers` is the id of the question that they were looking at; by default, the one now open. `event`,
    `frame` and `shown_as` (the transcript's wording, where a form made the message) come from our own
    views, never from the client.
    """
    text, client_id = text.replace("\0", "").strip(), client_id or uuid.uuid4().hex
    if len(text) > LONGEST_MESSAGE:
        raise TooLarge(_("A message can be at most %d characters. Send it in parts.") % LONGEST_MESSAGE)
    if not (text or choices or event):
        raise Refusal(_("Type a message, or choose an answer."))
    question = _question_answered(conversation, answers)
    tapped = _tapped(question, choices)
    watched = conversation.agent.watches_red_flags
    frame = question.get("frame", "") if frame is None else frame
    reading = read_message(text, frame, tapped) if watched else None
    if reading and conversation.agent.rereads:
        reading = registry.call(conversation.agent.rereads, reading)

    with transaction.atomic():
        transcript = Transcript(conversation.pk)
        transcript.conversation.patient = conversation.patient
        if stored := _sent_before.first(conversation.pk, client_id):
            return stored
        flags = new_red_flags(transcript, reading, tapped) if reading else []
        _count_send(
            transcript, exempt=any(flag.id not in transcript.conversation.watch["raised"] for flag in flags)
        )
        data = {"answers": question.get("id", ""), "choices": list(choices), "typed": text, "frame": frame}
        data |= {"raised": bool(flags), "to_clinician": "from_clinician" in question, "event": event}
        message = transcript.add(
            Message.Author.PERSON,
            shown_as or "\n".join(filter(None, [text, "; ".join(choice["label"] for choice in tapped)])),
            client_id=client_id,
            data={name: value for name, value in data.items() if value},
            confidential=any(flag.confidential for flag in flags),
        )
        if flags:
            emergency_advise(transcript, flags)
        with together():
            transcript.save(started=message.sequence)
            if conversation.patient_id:
                actor = User(pk=conversation.owner_id)
                audit_change("message.send", actor=actor, patient_id=conversation.patient_id, target=message)
        message_received.send(Conversation, conversation=transcript.conversation, message=message)
        if flags:
            emergency_announce(transcript.conversation, message, flags)
        enqueue(run_turns, conversation.pk)
    return message


def _question_answered(conversation: Conversation, question_id: str | None) -> dict[str, Any]:
    if question_id is None or question_id == conversation.question.get("id"):
        return conversation.question
    if not question_id:
        return {}
    recent = conversation.messages.order_by("-sequence").values_list("data", flat=True)[:_RECENT_MESSAGES]
    return next(
        (data["question"] for data in recent if data.get("question", {}).get("id") == question_id), {}
    )


def _tapped(question: dict[str, Any], choices: Sequence[str]) -> list[dict[str, Any]]:
    offered = {choice["value"]: choice for choice in question.get("choices", [])}
    if not set(choices) <= set(offered):
        raise Refusal(_("That answer is not one of those offered. Look at the latest question."))
    if len(choices) > 1 and (
        not question["multiple"] or any(offered[one].get("exclusive") for one in choices)
    ):
        raise Refusal(_("Those answers cannot be chosen together."))
    return [offered[choice] for choice in dict.fromkeys(choices)]


def _count_send(transcript: Transcript, *, exempt: bool) -> None:
    """A new emergency is never turned away by the rate limit."""
    minute, (counted_minute, count) = int(time.time() // 60), transcript.conversation.recent_sends or (0, 0)
    count = count + 1 if counted_minute == minute else 1
    if count > MOST_MESSAGES_A_MINUTE and not exempt:
        raise RateLimited(_("That is a lot of messages. Wait a minute, then send it again."))
    transcript.change(recent_sends=[minute, count])


def messages_mark_read(*, conversation: Conversation, through: int) -> None:
    unread = conversation.messages.filter(
        author=Message.Author.CLINICIAN, read_at=None, sequence__lte=through
    )
    if unread.exists():
        unread.update(read_at=timezone.now())


def messages_sweep() -> None:
    """Queue again each conversation whose message has waited too long: a broker can forget, and a worker can die."""
    stale = Message.objects.filter(state=Message.State.PENDING, retry_at__lte=timezone.now())
    for conversation_id in stale.order_by().values_list("conversation_id", flat=True).distinct():
        enqueue(run_turns, conversation_id)
