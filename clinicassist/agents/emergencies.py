"""What a chat does about an emergency: advice at once if it is clear, and one direct question if it is in doubt."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from enum import StrEnum
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.agents.models import Conversation, Message
from clinicassist.agents.signals import doubt_raised, emergency_raised
from clinicassist.agents.transcript import Transcript
from clinicassist.agents.turn import question
from clinicassist.clinic.selectors import with_numbers
from clinicassist.language.frames import ASIDE
from clinicassist.language.stance import Side, stance_of
from clinicassist.language.types import BY_LANGUAGE_MODEL, RedFlag

LONGEST_SILENCE = timedelta(minutes=2)
DOUBT = "doubt"  # begins the id of the question
_MOST_DOUBTS_KEPT = 20


class Outcome(StrEnum):
    """How a doubt ended. Only a no or a signature keeps it from being an emergency."""

    OPEN = ""
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    SILENCE = "silence"
    OVERTAKEN = "overtaken"  # by a clear emergency
    SIGNED = "signed"  # a clinician judged the words before the time was up


_OUTCOMES = {
    Side.YES: Outcome.YES,
    Side.NO: Outcome.NO,
    Side.ENOUGH: Outcome.NO,
    Side.UNSURE: Outcome.UNSURE,
    Side.DECLINED: Outcome.UNSURE,
}


def open_doubt(conversation: Conversation) -> list[RedFlag]:
    """The flags that wait for the person's answer."""
    flags = conversation.watch["doubts"][-1]["flags"] if conversation.doubt_until else []
    return [RedFlag(**flag) for flag in flags]


def outcome_of(choices: Sequence[str], text: str) -> Outcome:
    side = stance_of(text).side
    return Outcome(choices[0]) if choices else _OUTCOMES.get(side, Outcome.OPEN) if side else Outcome.OPEN


def advice_for(conversation: Conversation, flags: Sequence[RedFlag]) -> list[str]:
    advice = [flag.advice for flag in _shown(conversation, flags)]
    general = _("If anyone is in danger, call {emergency_number} now.")
    return [with_numbers(line) for line in dict.fromkeys(advice or [general])]


def _shown(conversation: Conversation, flags: Sequence[RedFlag]) -> list[RedFlag]:
    return [flag for flag in flags if not (flag.confidential and conversation.by_carer)]


def alarm_show(
    transcript: Transcript, message: Message, emergencies: Sequence[RedFlag], doubts: Sequence[RedFlag] = ()
) -> None:
    """Put the advice, or else the question, in the chat. Call `alarm_announce` once the transcript is saved."""
    conversation = transcript.conversation
    if emergencies:
        doubt_close(transcript, Outcome.OVERTAKEN)
        _advise(transcript, emergencies)
    elif doubts and not conversation.emergency_advice:
        _ask(transcript, message, doubts)


def alarm_announce(
    conversation: Conversation,
    message: Message,
    emergencies: Sequence[RedFlag],
    doubts: Sequence[RedFlag] = (),
) -> None:
    if emergencies:
        emergency_raised.send(Conversation, conversation=conversation, message=message, flags=emergencies)
    elif doubts and conversation.doubt_until:
        doubt_raised.send(Conversation, conversation=conversation, flags=doubts)


def _advise(transcript: Transcript, flags: Sequence[RedFlag]) -> None:
    conversation = transcript.conversation
    shown, advice = _shown(conversation, flags), advice_for(conversation, flags)
    card = {
        "template": "agents/emergency.html",
        "advice": advice,
        "reasons": [
            {"title": flag.title, "quotes": list(flag.quotes), "source": _credit(flag)} for flag in shown
        ],
        "crisis": any(flag.crisis for flag in shown),
    }
    transcript.add(Message.Author.ASSISTANT, advice[0], data={"emergency": True, "card": card})
    raised = sorted({*conversation.watch.get("raised", []), *(flag.id for flag in flags)})
    transcript.change(watch=conversation.watch | {"raised": raised}, emergency_advice=advice[0])


def _credit(flag: RedFlag) -> str:
    return flag.source if flag.source == BY_LANGUAGE_MODEL else public_source(flag.source)


def public_source(source: str) -> str:
    """A patient is shown a source only if it is a page that they could open."""
    return source if source.startswith("https://") else ""


def _ask(transcript: Transcript, message: Message, flags: Sequence[RedFlag]) -> None:
    """A doubt that is open already takes in the new flags, so that one answer settles it."""
    conversation = transcript.conversation
    doubts, waiting = list(conversation.watch.get("doubts", ())), open_doubt(conversation)
    doubt: dict[str, Any] = (
        doubts.pop() if waiting else {"message_id": str(message.pk), "outcome": Outcome.OPEN}
    )
    every = list({flag.id: flag for flag in (*waiting, *flags)}.values())
    doubts.append(doubt | {"flags": [asdict(flag) for flag in every]})
    transcript.change(watch=conversation.watch | {"doubts": doubts[-_MOST_DOUBTS_KEPT:]})
    if waiting and message.state == Message.State.DONE:
        return  # a worker found more in a message that has had its question
    signs = list(dict.fromkeys(flag.ask for flag in _shown(conversation, every) if flag.ask))[:2]
    advice = with_numbers(_("If %s, call {emergency_number} now.")) % _(", or if ").join(
        signs or [_("anyone is seriously ill or in danger")]
    )
    answers = ((Outcome.YES, _("Yes")), (Outcome.NO, _("No")), (Outcome.UNSURE, _("I'm not sure")))
    asking = question(
        _("Is that the case?"),
        id=f"{DOUBT}.{conversation.last_sequence}",
        choices=[{"value": value, "label": label} for value, label in answers],
        frame=ASIDE,
    )
    card = {
        "template": "agents/doubt.html",
        "advice": advice,
        "crisis": any(flag.crisis for flag in every),
        "by_model": all(flag.source == BY_LANGUAGE_MODEL for flag in every),
    }
    transcript.add(Message.Author.ASSISTANT, advice, data={"emergency": True, "card": card})
    transcript.add(Message.Author.ASSISTANT, asking["text"], data={"question": asking["question"]})
    transcript.change(doubt_until=timezone.now() + LONGEST_SILENCE)


def doubt_close(transcript: Transcript, outcome: Outcome, answer: Message | None = None) -> None:
    conversation = transcript.conversation
    if conversation.doubt_until:
        *earlier, doubt = conversation.watch["doubts"]
        closed = doubt | {"outcome": outcome, "answer_id": str(answer.pk) if answer else ""}
        transcript.change(
            watch=conversation.watch | {"doubts": [*earlier, closed]}, doubt_until=None, question={}
        )
