"""What the chat says and records on each route."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.agents.composing import composed
from clinicassist.agents.turn import Turn, question
from clinicassist.clinic.selectors import clinic_today, with_numbers
from clinicassist.language.types import Person, RedFlag
from clinicassist.records.models import Patient
from clinicassist.records.selectors import evidence_visible_to
from clinicassist.urgency import Urgency
from explain.education.domain.answers import STILL_AN_EMERGENCY, hand_over_words, reply_without_article
from explain.education.domain.record import Comment, Record, Result
from explain.education.domain.responding import Reply
from explain.education.domain.routing import Decision
from explain.education.domain.setting import Answer
from explain.education.domain.topics import Passage
from explain.education.models import Exchange
from explain.education.presenters import as_result, reason_words
from explain.education.releasing import comments_for
from explain.education.selectors import other_results, result_series
from review.submissions import item_escalate


def patient_of(turn: Turn) -> Patient:
    assert turn.conversation.patient
    return turn.conversation.patient


def record(turn: Turn, route: str, reason: str, **fields: Any) -> None:
    turn.route = turn.route or route
    turn.outputs["reason"] = reason
    fields |= {"route": route, "reason": reason, "knowledge_version": turn.versions["knowledge"]}
    turn.when_stored(Exchange(patient=patient_of(turn), message=turn.message, **fields).save)


def _escalate(turn: Turn, title: str, urgency: str) -> None:
    chat = turn.conversation
    subject: dict[str, Any] = {
        "kind": "education",
        "key": chat.pk,
        "patient": chat.patient,
        "conversation": chat,
    }
    turn.when_stored(partial(item_escalate, **subject, title=title, urgency=urgency, attention=title))


def raise_emergency(turn: Turn, flags: Sequence[RedFlag]) -> None:
    turn.red_flags = flags
    turn.confidential = any(flag.confidential for flag in flags)
    if all(flag.id in turn.conversation.watch.get("raised", []) for flag in flags):
        # The shared path shows each flag once, and this message must not go unanswered.
        turn.say(with_numbers(_("If anyone is in danger, call {emergency_number} now.")))
        _escalate(turn, flags[0].title, Urgency.EMERGENCY)
    record(turn, "emergency", flags[0].id)


def hand_over(turn: Turn, reason: str, *, urgent: bool = False, **fields: Any) -> None:
    turn.route = "clinician"
    turn.say(with_numbers(hand_over_words(reason)))
    _escalate(turn, reason_words(reason), Urgency.URGENT if urgent else Urgency.ROUTINE)
    record(turn, "clinician", reason, **fields)


def answer(turn: Turn, reply: Reply) -> None:
    """A message for each passage, with its own citation. What the record says leads up to it."""
    used = [
        value.evidence_id for one in reply.answers for result in one.results for value in result.values[:2]
    ]
    used = list(filter(None, used))
    turn.note("Own values", evidence=used)
    *earlier, (text, card) = [message for one in reply.answers for message in _messages(turn, one)]
    for words, source in earlier:
        turn.say(words, card=source, evidence=used)
    wanted = any(one.step == "appointment" for one in reply.answers)
    choices = [
        {"value": "appointment", "label": _("Ask for an appointment"), "quiet": not wanted},
        _to_a_clinician(),
    ]
    closing = STILL_AN_EMERGENCY if turn.conversation.emergency_advice else reply.closing
    turn.say(**question(f"{text}\n\n{closing}".strip(), choices=choices, card=card), evidence=used)
    article = reply.passages[0].article.id if reply.passages else ""
    record(turn, "answer", "grounded", confidence=reply.decision.found.confidence, article_key=article)


def _messages(turn: Turn, one: Answer) -> Iterator[tuple[str, dict[str, Any]]]:
    lead = "\n".join(one.lines)
    if not one.passages:
        yield lead, {"template": "education/from_record.html", "patient": str(patient_of(turn).pk)}
    for passage in one.passages:
        # The patient's own values stand as the code wrote them, whoever words the article.
        words, card = composed(turn, passage.text, _citation(turn, passage))
        yield f"{lead}\n\n{words}".strip(), card
        lead = ""


def decline(turn: Turn, decision: Decision) -> None:
    """What was wrongly taken for off-topic is still one tap from a person."""
    turn.say(**question(reply_without_article(decision), choices=[_to_a_clinician()]))


def _to_a_clinician() -> dict[str, Any]:
    return {"value": "unhelpful", "label": _("Ask a clinician instead"), "quiet": True}


def _citation(turn: Turn, passage: Passage) -> dict[str, Any]:
    article = passage.article
    turn.note("Quoted", article=article.id, passage=passage.text)
    turn.think(_("Quoting “%s”") % article.title)
    return {
        "template": "education/citation.html",
        "key": article.id,
        "title": article.title,
        "section": passage.section_number,
        "version": turn.versions["knowledge"],
    }


def record_seen_by(user: User, patient: Patient, person: Person) -> Record:
    def results(measures: Collection[str]) -> list[Result]:
        entries = evidence_visible_to(user, patient)
        entries = entries.filter(concept__in=measures) if measures else entries
        return [as_result(one, patient, person) for one in result_series(entries, patient, person)]

    def comments() -> list[Comment]:
        standing = (one.comment for one in comments_for(user, patient) if not one.is_out_of_date)
        return [
            Comment(one.author.name, timezone.localdate(one.written_at), one.text, one.evidence_ids)
            for one in standing
        ]

    return Record(
        results, comments, lambda: other_results(evidence_visible_to(user, patient)).count(), clinic_today()
    )
