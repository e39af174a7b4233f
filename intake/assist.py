"""What an optional language model adds to a turn. It can raise an urgency and never lower one."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from clinicassist.agents.turn import Turn
from clinicassist.language.concepts import load_data
from clinicassist.language.frames import STORY
from clinicassist.language.model_extraction import extract_findings
from clinicassist.language.model_uses import Use, model_for
from clinicassist.language.stance import stance_of
from clinicassist.language.types import BY_LANGUAGE_MODEL, Reading, RedFlag, Status
from clinicassist.triage import Reason, Urgency
from clinicassist.triage.assessment import POLICY
from clinicassist.triage.gathering import key_of
from clinicassist.triage.picture import finding_key
from intake.domain import model_history, model_questions
from intake.domain.questions import Phase
from intake.domain.state import Interview
from intake.domain.summary import NOT_REPORTED, rows_in

_RULE = "model"
_MOST_HISTORIES = 3


def widen(turn: Turn, interview: Interview, reading: Reading) -> tuple[Reading, list[RedFlag]]:
    """Add complaints that the rules missed. What the model calls an emergency comes back as a doubt to ask about."""
    found = {finding_key(finding.concept) for finding in reading.findings}
    own = {key_of(finding) for finding in reading.findings if finding.status is Status.PRESENT}
    interview.model_facts = [key for key in interview.model_facts if key not in own]
    client = model_for(Use.FINDINGS)
    if client is None or turn.asked.frame not in ("", STORY) or stance_of(reading.text).is_all:
        return reading, []
    extraction = extract_findings(client, reading.text)
    turn.note_model_call(extraction.record)
    judged = Urgency(extraction.raised_urgency(Urgency.SELF_CARE.value))
    is_alarmed = judged is Urgency.EMERGENCY
    worry = Reason(
        rule=_RULE,
        urgency=Urgency.URGENT if is_alarmed else judged,
        text=f"A language model judged this {'a possible emergency' if is_alarmed else judged}",
        source=POLICY,
    )
    if judged is not Urgency.SELF_CARE and worry not in interview.worries:
        interview.worries = [*interview.worries, worry]
    known = found | interview.facts.keys()
    added = [finding for finding in extraction.findings if finding_key(finding.concept) not in known]
    interview.model_facts = [*interview.model_facts, *(finding_key(finding.concept) for finding in added)]
    return replace(reading, findings=(*reading.findings, *added)), [_doubt()] if is_alarmed else []


def _doubt() -> RedFlag:
    data = load_data("red_flags.yaml")
    general = data["model_flags"]["model_emergency"]
    title = _("A language model thought that this may be an emergency")
    return RedFlag(_RULE, title, data["advice"][general["advice"]], BY_LANGUAGE_MODEL, (), ask=general["ask"])


def choose_questions(turn: Turn, interview: Interview, summary: dict[str, Any]) -> bool:
    """Once in a chat, when the clinic's own questions about the illness are over. Says whether it chose any."""
    is_over = summary["phase"] in (Phase.HISTORY, Phase.SUMMARY) and summary["urgency"] != Urgency.EMERGENCY
    known = model_history.source_of(
        [told for one in summary["problems"] for told in model_history.told_of(one, summary["rows"])]
    )
    is_due = is_over and known and interview.model_questions is None and not interview.acknowledged
    if not (is_due and (client := model_for(Use.FOLLOW_UPS))):
        return False
    turn.think(_("Seeing whether anything is missing"), passing=True)
    denied = [row.label.lower() for row in rows_in(summary, hide_private=True) if row.section in NOT_REPORTED]
    interview.model_questions, call = model_questions.propose(
        client, "\n".join([known, *(f"No {one}" for one in denied)])
    )
    turn.note_model_call(call)
    return bool(interview.model_questions)


def draft_histories(turn: Turn, interview: Interview, summary: dict[str, Any]) -> bool:
    """For the clinician, once the patient has confirmed the summary. Says whether it drafted any."""
    if interview.language or not (client := model_for(Use.HISTORY)):
        return False
    turn.think(_("Writing this up for the clinician"), passing=True)
    for problem in list(summary["problems"])[:_MOST_HISTORIES]:
        # Words that were corrected or contradicted still stand in the passage, and would bear out the wrong thing.
        is_disputed = any(
            row.problem == problem and (row.was or row.remark or row.mark) for row in rows_in(summary)
        )
        if not is_disputed and (told := model_history.told_of(problem, summary["rows"])):
            drafted, call = model_history.draft(client, problem, told)
            interview.drafts = [*interview.drafts, *drafted]
            turn.note_model_call(call)
    return bool(interview.drafts)
