"""A filled-in form becomes the first message of a chat, so it meets the emergency check and can be replied to."""

from dataclasses import asdict, replace
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.agents.emergencies import advice_for
from clinicassist.agents.models import Conversation, Message
from clinicassist.agents.services import message_send
from clinicassist.agents.transcript import Transcript
from clinicassist.agents.watch import message_check
from clinicassist.audit.services import audit_change
from clinicassist.errors import Conflict
from clinicassist.language.frames import ASIDE, HISTORY, Asked, read_reply
from clinicassist.language.types import RedFlag
from clinicassist.records.ledger import evidence_add
from clinicassist.records.models import Evidence
from clinicassist.records.values import circumstances_of
from intake.correspondence.domain.answers import Answers, Reason
from intake.correspondence.knowledge import approved_forms
from intake.correspondence.models import FormCopy
from intake.services import check_intake_open
from review.submissions import item_submit

_FORM = "form"


def _flag(copy: FormCopy, number: int, reason: Reason) -> RedFlag:
    usual = (
        _("You deserve help right now. Call {emergency_number}, or the crisis line on {crisis_number}.")
        if reason.crisis
        else _("Call {emergency_number} now. Do not drive yourself.")
    )
    name = f"form.{copy.release.key}.{number}"
    return RedFlag(
        name, reason.text, reason.advice or usual, reason.source, (), reason.crisis, reason.confidential
    )


def _as_message(copy: FormCopy, answers: Answers, reasons: list[Reason]) -> tuple[str, dict[str, Any]]:
    """The typed words, each in the box of its question, and one choice that carries the rules' emergencies."""
    typed = answers.typed()
    # A line asks for the name of something, so "stroke clinic" is no stroke.
    frames = {name: HISTORY if answers.applying[name].type == "line" else ASIDE for name in typed}
    flags = [
        asdict(_flag(copy, number, one)) for number, one in enumerate(reasons) if one.urgency == "emergency"
    ]
    asked = {
        "parts": [
            {"id": name, "label": name, "text": answers.applying[name].text, "frame": frames[name]}
            for name in typed
        ],
        "choices": [{"value": _FORM, "label": "", "red_flags": flags}],
    }
    return "\n".join(f"{name}: {words}" for name, words in typed.items()), asked


def _chat_for(copy: FormCopy, user: User) -> Conversation:
    definition = copy.definition
    return Conversation(
        kind=definition.kind,
        owner=user,
        patient=copy.patient,
        by_carer=copy.carer_id is not None,
        title=definition.title,
    )


def advice_before_sending(*, copy: FormCopy, user: User, answers: Answers) -> list[str]:
    """Emergency advice does not wait for the rest of the form to be right."""
    chat = _chat_for(copy, user)
    text, asked = _as_message(copy, answers, answers.reasons(*circumstances_of(copy.patient)))
    check = message_check(chat, read_reply(text, Asked.of(asked)).values(), asked["choices"])
    return advice_for(chat, check.emergencies) if check.emergencies else []


@transaction.atomic
def form_submit(*, copy: FormCopy, user: User, answers: Answers) -> Conversation:
    """`copy` is unsaved for a request. Sending it twice gives the first one's chat."""
    copy.patient.lock()
    if stored := FormCopy.objects.filter(pk=copy.pk).first():
        if stored.conversation and stored.conversation.owner == user:
            return stored.conversation
        if (
            copy._state.adding
            or stored.conversation
            or stored.withdrawn_at
            or copy.release.key not in approved_forms()
        ):
            raise Conflict(_("The clinic no longer needs this form."))
    else:
        check_intake_open(user)
    definition, reasons = copy.definition, answers.reasons(*circumstances_of(copy.patient))
    (chat := _chat_for(copy, user)).save()
    text, asked = _as_message(copy, answers, reasons)
    shown = "\n\n".join(
        [definition.title, *(f"{question}\n{answer}" for question, answer in answers.shown())]
    )
    message = message_send(conversation=chat, text=text, choices=[_FORM], asked=asked, shown_as=shown)
    if definition.private or any(reason.confidential for reason in reasons):
        Message.objects.filter(pk=message.pk).update(confidential=True)
    copy.conversation, copy.answers, copy.answered_at, copy.remind_at = (
        chat,
        answers.kept,
        timezone.now(),
        None,
    )
    copy.is_unchecked = definition.is_for_reception
    copy.save()
    audit_change("form.answer", actor=user, patient_id=copy.patient_id, target=copy)
    _record_values(copy, answers, message, user)
    is_wanted = definition.always_review or (definition.kind == "request" and not definition.is_for_reception)
    if is_queued := bool(is_wanted or reasons or chat.review_items.exists()):
        _queue(copy, answers, reasons, message)
    _acknowledge(copy, reasons, is_queued=is_queued)
    return chat


def _record_values(copy: FormCopy, answers: Answers, message: Message, user: User) -> None:
    now = timezone.localtime()
    entries = [
        Evidence(
            kind=Evidence.Kind.OBSERVATION,
            concept=value.measure,
            label=value.label,
            value=value.number,
            unit=value.unit if value.out_of is None else "points",
            details={"form": copy.release.key} | ({} if value.out_of is None else {"out_of": value.out_of}),
            effective_on=now.date(),
            effective_time=now.time(),
            origin=Evidence.Origin.PATIENT_REPORTED,
            source=_("%(title)s, version %(number)d") % {"title": copy, "number": copy.release.number},
            message_id=message.pk,
            excerpt=value.as_given,
            limits=copy.definition.notice[:500],
            confidential=copy.carer_id is None,
        )
        for value in answers.values()
    ]
    evidence_add(patient=copy.patient, entries=entries, actor=user)


def _queue(copy: FormCopy, answers: Answers, reasons: list[Reason], message: Message) -> None:
    assert copy.conversation
    values = [
        f"{one.label} {one.as_given or f'{one.number:g} {one.unit}'}".strip()
        + (f" of {one.out_of:g}" if one.out_of else "")
        for one in answers.values()
    ]
    said = [reason.text for reason in reasons] + values
    item_submit(
        kind=copy.conversation.kind,
        key=copy.conversation.pk,
        patient=copy.patient,
        conversation=copy.conversation,
        title=str(copy),
        urgency=reasons[0].urgency if reasons else "routine",
        summary="; ".join(said + answers.gist() if copy.definition.kind == "request" or not said else said),
        data={
            "form": copy.release.key,
            "version": copy.release.number,
            "notice": copy.definition.notice,
            "answers": [list(pair) for pair in answers.shown()],
            "values": values,
            "reasons": [asdict(replace(reason, advice="")) for reason in reasons],
        },
        marks=[_("Filled in by a carer")] * bool(copy.carer_id),
    )


def _acknowledge(copy: FormCopy, reasons: list[Reason], *, is_queued: bool) -> None:
    assert copy.conversation_id
    transcript = Transcript(copy.conversation_id)
    if transcript.conversation.emergency_advice:
        return
    pressing = [
        one for one in reasons if one.urgency == "urgent" and not (one.confidential and copy.carer_id)
    ]
    card = {
        "template": "correspondence/result_card.html",
        "urgency": "urgent" if pressing else "routine",
        "reader": "reception" if copy.is_unchecked else "clinician" if is_queued else "",
        "advice": [one.advice for one in pressing if one.advice],
        "crisis": any(one.crisis for one in pressing),
    }
    if pressing or not transcript.conversation.doubt_until:
        transcript.add(Message.Author.ASSISTANT, data={"card": card})
        transcript.save()
