"""What the assistant says, and the thought bubbles that tell what it has just done."""

from typing import Any

from django.utils.translation import gettext as _

from clinicassist.agents.turn import Turn, question
from intake import assist
from intake.domain import Library, Urgency
from intake.domain.interview.state import Interview, Phase, Prompt
from intake.domain.interview.summary import SECTIONS, Row, sections_of

_MOST_NAMED = 5


def question_id(prompt: Prompt) -> str:
    return f"{prompt.phase}.{prompt.id}"


def think_aloud(
    turn: Turn, summary: dict[str, Any], corrected: list[str], prompt: Prompt, library: Library
) -> None:
    touched = [
        row
        for row in summary["rows"]
        if row.get("message_id") == str(turn.message.pk) or row["key"] in corrected
    ]
    sections = sections_of({"rows": touched}, hide_private=turn.conversation.by_carer)
    rows = [row for _name, _heading, rows in sections for row in rows]
    fresh = [row for row in rows if row.message_id == str(turn.message.pk)]
    if noted := [
        _named(row)
        for row in fresh
        if row.key not in corrected and row.section not in ("negatives", "basics")
    ]:
        turn.think(_("Noted: %s") % "; ".join(noted[:_MOST_NAMED]))
    if denied := [
        row.label.lower() for row in fresh if row.key not in corrected and row.section == "negatives"
    ]:
        turn.think(
            _("Noted as not there: %s") % "; ".join(denied)
            if len(denied) < 4
            else _("Noted that %d signs are not there") % len(denied)
        )
    for row in (row for row in rows if row.key in corrected):
        turn.think(_("Corrected: %(now)s (it was “%(was)s”)") % {"now": _named(row), "was": row.was[-1]})
    opened = [name for name in summary["pathways"] if name not in turn.conversation.view.get("pathways", [])]
    if opened and not (turn.confidential and turn.conversation.by_carer):
        turn.think(
            _("Using the clinic's questions for: %s")
            % ", ".join(library.pathways[name].title.lower() for name in opened)
        )
    if prompt.why and fresh:
        turn.think(_("Why I ask next: %s") % prompt.why)


def _named(row: Row) -> str:
    if row.key.startswith("note:"):
        return _("your words as they are, for the clinician")
    if row.section == "negatives":
        return _("no %s") % row.label.lower()
    return (row.text if row.label else f"{SECTIONS[row.section]}: {row.value}")[:120]


def speak(
    turn: Turn, interview: Interview, summary: dict[str, Any], prompt: Prompt, asked: Prompt | None
) -> dict[str, Any]:
    """Say whatever comes before the next question, and return that question."""
    if turn.answers_clinician:
        turn.say(_("Thank you. I have passed that to the clinician."))
    elif (
        asked and asked.id == "subject" and not interview.is_about_patient and "subject" in interview.answers
    ):
        turn.say(
            _(
                "They need a record of their own, which the clinic can set up. "
                "I will go on, and keep these answers out of this record."
            )
        )
    if prompt.phase is Phase.DONE:
        _conclude(turn, interview, summary)
        return {}
    text, data = prompt.text, {"hint": prompt.hint} if prompt.hint else {}
    if prompt.phase is Phase.SUMMARY and not interview.misses.get(Phase.SUMMARY):
        sections = sections_of(summary, hide_private=turn.conversation.by_carer)
        lines = [[name, heading, [row.text for row in rows]] for name, heading, rows in sections]
        turn.say("", card={"template": "intake/summary_card.html", "lines": lines})
    elif prompt.symptom and prompt.symptom.repeated and not _learned(turn, summary):
        text = (
            _("Sorry, I did not understand that. I can read only English. %s") % text
            if interview.picture.unreadable
            else _("Sorry, I did not quite follow. %s") % text
        )
    elif summary["urgency"] == Urgency.EMERGENCY:
        text = _("Only once you have called for help: %s") % text
    elif prompt.symptom:
        text = assist.reword(turn, text)
    choices, multiple = prompt.choices, prompt.multiple
    return question(
        text, id=question_id(prompt), choices=choices, multiple=multiple, frame=prompt.frame, **data
    )


def _learned(turn: Turn, summary: dict[str, Any]) -> bool:
    return any(
        row.get("message_id") == str(turn.message.pk) and not row["key"].startswith("note")
        for row in summary["rows"]
    )


def _conclude(turn: Turn, interview: Interview, summary: dict[str, Any]) -> None:
    urgency, shown = Urgency(summary["urgency"]), interview.shown_urgency and Urgency(interview.shown_urgency)
    # Once a clinician has spoken, the machine speaks of urgency again only to raise it.
    is_news = not shown or (
        urgency.rank > shown.rank if turn.conversation.reviewed_through else urgency != shown
    )
    if is_news and urgency is Urgency.EMERGENCY:
        turn.say(
            _(
                "I have no more questions, so that you can get help. "
                "This is at the top of the clinic's queue, not yet reviewed by a clinician."
            )
        )
    elif is_news:
        card = {
            name: summary[name]
            for name in (
                "urgency",
                "time_frame",
                "warning_signs",
                "advice",
                "administrative",
                "not_understood",
                "crisis_line",
            )
        }
        reasons = [
            reason for reason in summary["reasons"] if not (reason["private"] and turn.conversation.by_carer)
        ]
        turn.say(
            _("Thank you. Your answers are with the clinic."),
            card={"template": "intake/result_card.html", "reasons": reasons, **card},
        )
    elif not (turn.replies or turn.red_flags or turn.message.data.get("raised")):
        turn.say(_("Thank you. I have added that, and the clinic will see it."))
    if is_news:
        interview.shown_urgency = urgency.value
