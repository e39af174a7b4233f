"""Starting conversations and taking messages in. The turns themselves run in `runner`."""

import time
import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.agents import emergencies, storage
from clinicassist.agents.emergencies import DOUBT, Outcome
from clinicassist.agents.models import Conversation, Message
from clinicassist.agents.runner import MOST_ATTEMPTS
from clinicassist.agents.signals import message_received
from clinicassist.agents.tasks import run_turns
from clinicassist.agents.transcript import Transcript
from clinicassist.agents.watch import Check, message_check
from clinicassist.audit.services import audit_change
from clinicassist.celery import enqueue
from clinicassist.clock import has_come
from clinicassist.errors import NotStored, RateLimited, Refusal, TooLarge
from clinicassist.language.frames import Asked, read_reply
from clinicassist.language.types import Reading
from clinicassist.records.access import relationship_to
from clinicassist.records.models import Patient, PatientAccess

LONGEST_MESSAGE = 8000
MOST_MESSAGES_A_MINUTE = 120
_RECENT_MESSAGES = 12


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
    asked: dict[str, Any] | None = None,
    shown_as: str = "",
) -> Message:
    """Store the owner's message once, check it for an emergency, and queue its turn.

    `answers` is the id of the question that they were looking at; by default, the one now open. Where a form
    made the message, `asked` stands for that question and `shown_as` is the transcript's wording. Those two
    and `event` come from our own views, never from the client.
    """
    text, client_id = text.replace("\0", "").strip(), client_id or uuid.uuid4().hex
    if len(text) > LONGEST_MESSAGE:
        raise TooLarge(_("A message can be at most %d characters. Send it in parts.") % LONGEST_MESSAGE)
    if not (text or choices or event):
        raise Refusal(_("Type a message, or choose an answer."))
    question = _question_answered(conversation, answers) if asked is None else asked
    tapped = _tapped(question, choices)
    data = {
        "answers": question.get("id", ""),
        "choices": list(choices),
        "typed": text,
        "asked": text and _as_stored(Asked.of(question)),
        "to_clinician": "from_clinician" in question,
        "event": event,
    }
    fields = {
        "text": shown_as or "\n".join(filter(None, [text, "; ".join(choice["label"] for choice in tapped)])),
        "client_id": client_id,
        "data": {name: value for name, value in data.items() if value},
    }
    readings = _readings(conversation, text, question)
    try:
        return _message_store(conversation, fields, readings, tapped)
    except (OperationalError, InterfaceError) as error:
        _advise_unstored(conversation, readings, tapped, error)
        raise


def _as_stored(asked: Asked) -> dict[str, Any]:
    stored = asdict(asked)
    return stored | {"parts": stored.pop("boxes")}


def _readings(conversation: Conversation, text: str, question: dict[str, Any]) -> list[Reading]:
    agent = conversation.agent
    readings = read_reply(text, Asked.of(question)).values() if agent.watches_red_flags else ()
    return [agent.rereads(reading) if agent.rereads else reading for reading in readings]


@transaction.atomic
def _message_store(
    conversation: Conversation, fields: dict[str, Any], readings: list[Reading], tapped: list[dict[str, Any]]
) -> Message:
    transcript = Transcript(conversation.pk)
    transcript.conversation.patient = conversation.patient
    conversation = transcript.conversation
    if stored := storage.sent_before(conversation.pk, fields["client_id"]):
        return stored
    check = message_check(conversation, readings, tapped)
    transcript.change(watch=check.watch)
    message = transcript.add(Message.Author.PERSON, **fields)
    if conversation.doubt_until and message.data.get("answers", "").startswith(DOUBT):
        _doubt_answer(transcript, message, check)
    _count_send(transcript, exempt=any(flag.id not in check.watch["raised"] for flag in check.emergencies))
    message.confidential = any(flag.confidential for flag in (*check.emergencies, *check.doubts))
    message.data |= {"raised": True} if check.emergencies else {}
    emergencies.alarm_show(transcript, message, check.emergencies, check.doubts)
    transcript.save(started=message.sequence)
    if conversation.patient_id:
        actor = User(pk=conversation.owner_id)
        audit_change("message.send", actor=actor, patient_id=conversation.patient_id, target=message)
    message_received.send(Conversation, conversation=conversation, message=message)
    emergencies.alarm_announce(conversation, message, check.emergencies, check.doubts)
    enqueue(run_turns, conversation.pk)
    return message


def _doubt_answer(transcript: Transcript, message: Message, check: Check) -> None:
    waiting = emergencies.open_doubt(transcript.conversation)
    outcome = emergencies.outcome_of(message.data.get("choices", ()), message.data.get("typed", ""))
    if outcome is Outcome.OPEN:
        check.doubts = [*waiting, *check.doubts]
        return
    emergencies.doubt_close(transcript, outcome, message)
    if outcome is Outcome.NO:
        # "No, the chest pain was last year" repeats the words that were in doubt.
        check.doubts = [flag for flag in check.doubts if flag.id not in {one.id for one in waiting}]
    else:
        check.emergencies += waiting


def _advise_unstored(
    conversation: Conversation, readings: list[Reading], tapped: list[dict[str, Any]], error: Exception
) -> None:
    """Emergency advice does not wait for the database."""
    check = message_check(conversation, readings, tapped)
    if flags := check.emergencies or check.doubts:
        warning = _("Your message could not be saved, so the clinic has not been told.")
        raise NotStored(" ".join([*emergencies.advice_for(conversation, flags), warning])) from error


def doubts_sweep() -> None:
    """Someone who does not answer the question about an emergency may be unable to."""
    silent = Conversation.objects.exclude(doubt_until=None).filter(
        has_come("doubt_until", longest_wait=emergencies.LONGEST_SILENCE)
    )
    for pk, until in silent.values_list("pk", "doubt_until"):
        with transaction.atomic():
            transcript = Transcript(pk)
            conversation = transcript.conversation
            if conversation.doubt_until != until:
                continue
            flags = emergencies.open_doubt(conversation)
            message = conversation.messages.get(pk=conversation.watch["doubts"][-1]["message_id"])
            if message.sequence <= conversation.reviewed_through:
                emergencies.doubt_close(transcript, Outcome.SIGNED)
                transcript.save()
                continue
            emergencies.doubt_close(transcript, Outcome.SILENCE)
            emergencies.alarm_show(transcript, message, flags)
            transcript.save()
            emergencies.alarm_announce(conversation, message, flags)
            event_send(conversation=conversation, event={"type": "silence"})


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
    in_part = Counter(offered[one].get("part") for one in set(choices))
    if len(choices) > 1 and (
        not question["multiple"]
        or any(offered[one].get("exclusive") for one in choices)
        or any(part.get("single") and in_part[part["id"]] > 1 for part in question.get("parts", ()))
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
    longest_wait = timedelta(seconds=settings.CONFIG.retry_seconds * 2 ** (MOST_ATTEMPTS + 1))
    overdue = has_come("retry_at", longest_wait=longest_wait) | Q(created_at__gt=timezone.now())
    stale = Message.objects.filter(overdue, state=Message.State.PENDING)
    for conversation_id in stale.order_by().values_list("conversation_id", flat=True).distinct():
        enqueue(run_turns, conversation_id)
