"""What the assistant says, and the thought bubbles that tell what it has just done."""

from typing import Any

from django.utils.translation import gettext as _

from clinicassist.agents.emergencies import public_source
from clinicassist.agents.turn import Turn
from clinicassist.clinic.selectors import with_numbers
from clinicassist.triage import Library, Urgency
from intake.asking import as_question
from intake.domain import closing, story, symptoms
from intake.domain.hearing import Heard
from intake.domain.model_marks import with_mark
from intake.domain.note import paragraphs_of
from intake.domain.questions import Phase, Prompt
from intake.domain.state import Grounds, Interview
from intake.domain.summary import NOT_REPORTED, SECTIONS, Row, rows_in

_MOST_NAMED = 5
_ON_THE_RESULT = (
    "urgency",
    "time_frame",
    "warning_signs",
    "advice",
    "administrative",
    "not_understood",
    "crisis_line",
)


def greet(turn: Turn) -> None:
    turn.say(
        _(
            "Hello. I am the clinic's automated assistant, not a doctor. "
            "I will ask a few questions, and a clinician will read your answers."
        )
    )


def speak(
    turn: Turn,
    interview: Interview,
    grounds: Grounds,
    summary: dict[str, Any],
    prompt: Prompt,
    heard: Heard | None,
    corrected: list[str],
) -> dict[str, Any]:
    """Say whatever comes before the next question, and return that question."""
    if prompt.name != story.CONFIRM:
        _think_aloud(turn, summary, corrected, prompt, grounds.library)
    if remark := _remark(turn, interview, prompt, heard):
        turn.say(with_numbers(remark))
    if prompt.name == closing.SUMMARY:
        _offer_photo(turn, interview, summary, grounds.library)
    if prompt.phase is Phase.DONE:
        _conclude(turn, interview, summary, heard)
    elif prompt.name == closing.SUMMARY and (
        summary["rows"] != turn.conversation.view.get("rows")
        or not turn.answers.startswith("summary.summary")
    ):
        visible = summary | {"rows": [row.model_dump() for row in _visible(turn, summary)], "unknown": []}
        lines = [[one.name, one.heading, one.text] for one in paragraphs_of(visible, for_patient=True)]
        turn.say("", card={"template": "intake/summary_card.html", "lines": lines})
    if not prompt.parts or (prompt.name == closing.GO_ON and turn.conversation.reviewed_through):
        return {}
    return as_question(prompt)


def _offer_photo(turn: Turn, interview: Interview, summary: dict[str, Any], library: Library) -> None:
    wishes = {library.pathways[name].photo for name in summary["pathways"]} - {None}
    is_wanted = wishes == {True} and summary["urgency"] != Urgency.EMERGENCY
    if is_wanted and turn.conversation.patient_id and not interview.was_offered_photo:
        interview.was_offered_photo = True
        card = {"template": "attachments/offer.html", "conversation": str(turn.conversation.pk)}
        turn.say(_("A photo can help the clinician. You can send one now, or go on without."), card=card)


def _visible(turn: Turn, summary: dict[str, Any]) -> list[Row]:
    return rows_in(summary, hide_private=turn.conversation.by_carer)


def _remark(turn: Turn, interview: Interview, prompt: Prompt, heard: Heard | None) -> str:
    subject = interview.answers.get(story.SUBJECT)
    if turn.answers_clinician:
        return _("Thank you. I have passed that to the clinician.")
    if subject and subject.message_id == str(turn.message.pk) and not interview.is_about_patient:
        return _(
            "They need a record of their own, which the clinic can set up. "
            "I will go on, and keep these answers out of this record."
        )
    if heard is Heard.QUESTION:
        return _("I cannot answer that myself, so I have passed your question to the clinician.")
    if prompt.phase is Phase.DONE or turn.message.data.get("raised"):
        return ""
    if heard is Heard.KEPT and prompt.name in symptoms.CHECKLISTS:
        return _(
            "I have passed those words on to the clinician. If a line below says the same, please tick it."
        )
    if heard is Heard.KEPT and prompt.name != story.LANGUAGE:
        return _("I have passed those words on to the clinician, just as you wrote them.")
    if heard is Heard.MISSED and prompt.id == turn.answers and prompt.name != closing.SUMMARY:
        is_list = len(prompt.parts) == 1 and prompt.parts[0].kind == "checklist"
        return _("Please tell me which.") if is_list else _("Please tell me a little more, or tap an answer.")
    return prompt.why if heard is Heard.WHY else ""


def _think_aloud(
    turn: Turn, summary: dict[str, Any], corrected: list[str], prompt: Prompt, library: Library
) -> None:
    message_id = str(turn.message.pk)
    touched = [
        row for row in summary["rows"] if row.get("message_id") == message_id or row["key"] in corrected
    ]
    rows = [row for row in _visible(turn, {"rows": touched}) if row.section not in ("notes", "translated")]
    fresh = [row for row in rows if not (row.key in corrected and row.was)]
    if noted := [_named(row) for row in fresh if row.section not in NOT_REPORTED]:
        turn.think(_("Noted: %s") % "; ".join(noted[:_MOST_NAMED]))
    if denied := [row.label.lower() for row in fresh if row.section == "negatives"]:
        turn.think(
            _("Noted as not there: %s") % "; ".join(denied)
            if len(denied) < 4
            else _("Noted that %d signs are not there") % len(denied)
        )
    for row in (row for row in rows if row not in fresh):
        turn.think(_("Corrected: %(now)s (it was “%(was)s”)") % {"now": _named(row), "was": row.was[-1]})
    is_private = turn.conversation.by_carer and "Safeguarding" in summary["marks"]
    if turn.answers.startswith(f"{Phase.BASICS}.") and prompt.phase is Phase.SYMPTOMS and not is_private:
        titles = [library.pathways[name].title.lower() for name in summary["pathways"]]
        turn.think(_("Using the clinic's questions for: %s") % (", ".join(titles) or _("any problem")))
    if prompt.why and fresh:
        turn.think(_("Why I ask next: %s") % prompt.why)


def _named(row: Row) -> str:
    if row.section == "negatives":
        return _("no %s") % row.label.lower()
    return with_mark((row.text if row.label else f"{SECTIONS[row.section]}: {row.value}")[:120], row.mark)


def _conclude(turn: Turn, interview: Interview, summary: dict[str, Any], heard: Heard | None) -> None:
    urgency, shown = Urgency(summary["urgency"]), interview.shown_urgency and Urgency(interview.shown_urgency)
    # Once a clinician has spoken, the machine speaks of urgency again only to raise it.
    is_news = not shown or (
        urgency.rank > shown.rank if turn.conversation.reviewed_through else urgency != shown
    )
    if is_news and urgency is Urgency.EMERGENCY:
        turn.say(_("This is at the top of the clinic's queue, not yet reviewed by a clinician."))
    elif is_news:
        card = {name: summary[name] for name in _ON_THE_RESULT}
        turn.say(
            _("Thank you. Your answers are with the clinic."),
            card={"template": "intake/result_card.html", **card, **_grounds_for_patient(turn, summary)},
        )
    elif heard is Heard.COURTESY:
        turn.say(_("You are welcome."))
    elif not (turn.replies or turn.red_flags or turn.message.data.get("raised")):
        still = (
            _("Please still follow the emergency advice above.") if turn.conversation.emergency_advice else ""
        )
        turn.say(f"{_('Thank you. I have added that, and the clinic will see it.')} {still}".strip())
    if is_news:
        interview.shown_urgency = urgency.value


def _grounds_for_patient(turn: Turn, summary: dict[str, Any]) -> dict[str, list[str]]:
    """Their own words, and pages that they could open. A rule's wording is for the clinician."""
    reasons = [
        reason
        for reason in summary["reasons"]
        if reason["urgency"] == summary["urgency"] and not (reason["private"] and turn.conversation.by_carer)
    ]
    quotes = dict.fromkeys(quote for reason in reasons for quote in reason["quotes"] if quote)
    # The name of a page about a warning sign can itself be a frightening guess.
    advising = reasons if summary["advice"] else ()
    sources = dict.fromkeys(filter(None, (public_source(reason["source"]) for reason in advising)))
    return {"quotes": list(quotes)[:6], "sources": list(sources)[:3]}
