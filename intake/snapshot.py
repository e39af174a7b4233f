"""An intake as the clinician has it. The page, the print, the text and the FHIR document all come from this."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from clinicassist.agents.emergencies import DOUBT, Outcome
from clinicassist.agents.models import Message
from clinicassist.language.stance import is_correcting, says_only_numbers, stance_of
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Reading
from intake.domain.note import Paragraph, paragraphs_of, unseen_paragraph
from intake.domain.pieces import pieces_of, without_opening
from intake.domain.summary import rows_in
from intake.ledger import unseen_history
from review.models import ReviewItem

_SHORT_ANSWER_WORDS = 14


@dataclass(frozen=True)
class Snapshot:
    story: list[Message]
    paragraphs: list[Paragraph]
    doubts: list[dict[str, Any]]
    later: list[Message]  # typed words that nothing above holds
    typed: list[Message]
    red_flags: list[str]
    reasons: list[str]  # for the machine's urgency, where they say more than that a clinician should look
    evidence: list[str]  # the ids of the record's entries that the paragraphs show


def snapshot_of(item: ReviewItem) -> Snapshot:
    """The messages are read afresh, so that words which no worker has reached are there too."""
    assert item.conversation
    written = list(item.conversation.messages.filter(author=Message.Author.PERSON))
    typed = [message for message in written if message.data.get("typed") and "event" not in message.data]
    telling = [message for message in typed if not stance_of(message.data["typed"]).is_all]
    story = [message for message in telling if str(message.pk) in item.data.get("story_ids", ())] or telling[
        :1
    ]
    paragraphs = list(paragraphs_of(item.data))
    held = {token.key for one in paragraphs for token in tokenise(f"{one.heading} {one.text}")}
    rows = list(rows_in(item.data))
    sources = {row.message_id for row in rows if row.section != "notes"}
    corrections = {row.message_id for row in rows if row.was}
    later = [
        message
        for message in telling
        if message not in story
        and not message.data.get("answers", "").startswith(DOUBT)
        and (
            _is_untaken_correction(message, corrections)
            or not (_is_held(message, held) or _is_short_answer(message, sources))
        )
    ]
    by_id = {str(message.pk): message for message in written}
    doubts = [_doubt(doubt, by_id) for doubt in item.conversation.watch.get("doubts", ())]
    evidence = [one for row in rows for one in row.evidence]
    if written and (unseen := unseen_history(item.conversation, written[-1].created_at)):
        paragraphs.append(unseen_paragraph(unseen, private=item.conversation.by_carer))
        evidence += [one for entry in unseen for one in entry.ids]
    flags = list(dict.fromkeys(flag["title"] for flag in item.red_flags))
    reasons = [
        reason["text"]
        for reason in item.data.get("reasons", ())
        if reason["urgency"] == item.machine_urgency
        and reason["text"] not in flags
        and reason["urgency"] != "routine"
        and reason["rule"] not in ("policy.emergency_stands", "policy.doubt")
    ]
    return Snapshot(story, paragraphs, doubts, later, typed, flags, list(dict.fromkeys(reasons)), evidence)


def _is_untaken_correction(message: Message, taken: set[str]) -> bool:
    return is_correcting(message.data["typed"]) and str(message.pk) not in taken


def _is_held(message: Message, held: set[str]) -> bool:
    """Whether the paragraphs have each of its words that says anything."""
    typed = "\n".join(line.partition(": ")[2] or line for line in message.data["typed"].splitlines())
    lines = " ".join(without_opening(piece.words) for piece in pieces_of(Reading(typed)))
    rest = [token for token in tokenise(lines) if token.key not in held]
    return says_only_numbers(" ".join(token.word for token in rest)) and not any(
        one.is_number for one in rest
    )


def _is_short_answer(message: Message, sources: set[str]) -> bool:
    """ "Not too bad" is in the note as "mild"."""
    answered = message.data.get("answers", "").startswith("symptoms.") and str(message.pk) in sources
    return answered and len(message.data["typed"].split()) <= _SHORT_ANSWER_WORDS


def _doubt(doubt: dict[str, Any], messages: dict[str, Message]) -> dict[str, Any]:
    outcomes = {
        Outcome.OPEN: _("no answer yet"),
        Outcome.SILENCE: _("no answer in two minutes"),
        Outcome.SIGNED: _("no answer, and a clinician had signed"),
        Outcome.OVERTAKEN: _("a clear emergency followed"),
    }
    answer = messages.get(doubt.get("answer_id", ""))
    return {
        "asked": "; ".join(flag["ask"] or flag["title"] for flag in doubt["flags"][:2]),
        "quotes": list(dict.fromkeys(quote for flag in doubt["flags"] for quote in flag["quotes"])),
        "message_id": doubt["message_id"],
        "answer": f"“{answer.text}”" if answer else outcomes.get(doubt["outcome"], ""),
    }
