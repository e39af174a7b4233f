"""The interview as JSON: rows in sections, each with its source. The chat's panel and the clinician's note share it."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel

from clinicassist.language.types import Status
from clinicassist.triage.picture import CHECK, MEASURE, NOTE, RECORD, Fact, Standing
from clinicassist.triage.urgency import Urgency
from intake.domain import closing, history, model_history, model_marks, story, symptoms, unread
from intake.domain.corrections import STANDS, WITHDRAWN
from intake.domain.judging import Judgement
from intake.domain.problems import REQUEST, problems_of
from intake.domain.questions import Phase
from intake.domain.state import Answer, Interview, Setting

SECTIONS = {
    "complaint": "Problems",
    "details": "Details",
    "requests": "Requests",
    "removed": "Taken off the list",
    "notes": "Also written",
    "translated": "In English, by a language model",
    "wants": "Wants",
    "negatives": "Not present",
    "unticked": "Not ticked",
    **{name: topic.label for name, topic in history.topics().items()},
    "basics": "Other",
}
_ANSWER_SECTIONS = {
    **dict.fromkeys((closing.HELP, closing.CONTACT, closing.WHEN, closing.CALLBACK), "wants"),
    **dict.fromkeys((story.SUBJECT, story.LANGUAGE, story.INTERPRETER, symptoms.PREGNANCY), "basics"),
}
NOT_REPORTED = ("negatives", "unticked")
_MOST_SIGNS_NAMED = 3
_TYPED_ANSWERS = (closing.REQUEST, closing.CALLBACK, symptoms.DETAIL)
_CONFLICTS = {
    STANDS: "asked, and says it is there",
    WITHDRAWN: "asked, and says it is not",
    "": "not resolved",
}


class Row(BaseModel):
    key: str
    section: str
    label: str = ""
    value: str = ""
    status: str = ""
    quote: str = ""
    message_id: str = ""
    was: list[str] = []
    edit: Literal["status", "text", "ask", "remove", "restore", ""] = ""
    private: bool = False
    problem: str = ""
    concept: str = ""
    words: str = ""  # the patient's, where the label is ours
    passage: str = ""
    remark: str = ""
    mark: str = ""  # a language model's part in it, which the patient sees too
    confirmed: bool = True
    is_general: bool = False  # a line of a checklist that is no emergency sign of this problem
    evidence: list[str] = []  # the ids of the record's entries that it shows

    @property
    def text(self) -> str:
        return ": ".join(filter(None, [self.label, self.value]))


def _section_of(interview: Interview, fact: Fact) -> str:
    """Empty for what rules weigh but nobody is shown, such as a passing word taken for "eating normally"."""
    if fact.message_id == RECORD or history.topic_of(fact):
        return ""
    if fact.standing is Standing.REMOVED:
        return "removed" if fact.problem else ""
    if fact.concept == "pregnant":
        return "negatives" if fact.status is Status.ABSENT else "details"
    if fact.kind == NOTE:
        return "notes"
    if fact.status is Status.ABSENT:
        is_sign = fact.key.startswith(("finding:", "words:", "topic:", CHECK))
        if not is_sign or fact.kind in ("state", "medicine") or unread.is_disputed_denial(interview, fact):
            return ""
        return "unticked" if unread.is_only_unticked(interview, fact) else "negatives"
    if fact.kind in (MEASURE, CHECK):
        return "details"
    if fact.problem:
        return "requests" if fact.kind == REQUEST else "complaint" if fact.words else "details"
    return "details" if fact.is_complaint or fact.standing is Standing.CONFIRMED else ""


def shown_keys(interview: Interview, setting: Setting) -> list[str]:
    """The facts that the patient confirms by accepting the summary."""
    return [
        key
        for key, fact in interview.facts.items()
        if _section_of(interview, fact) and not interview.is_hidden(fact, setting)
    ]


def _fact_rows(interview: Interview) -> Iterator[Row]:
    worded = {fact.words for fact in interview.facts.values() if fact.concept and fact.problem}
    for fact in interview.facts.values():
        section = _section_of(interview, fact)
        # A clause that was partly understood is shown once, by the part that was.
        if not section or (fact.is_finding and not fact.concept and fact.words in worded):
            continue
        conflict = interview.conflicts.get(fact.key)
        remarks = [f"later wrote “{conflict.quote}”; {_CONFLICTS[conflict.outcome]}"] if conflict else []
        by_words = fact.kind in (MEASURE, NOTE, REQUEST) and section != "removed"
        yield Row(
            key=fact.key,
            section=section,
            label=fact.label,
            value=_value_of(fact, section),
            status="" if section == "removed" else fact.status,
            quote=fact.quote,
            message_id=fact.message_id,
            edit="text" if by_words else "status",
            problem=fact.problem,
            concept=fact.concept,
            words=fact.words,
            passage=fact.passage,
            remark="; ".join(remarks),
            mark=model_marks.mark_of(interview, [fact]),
            confirmed=fact.standing is not Standing.HEARD or fact.kind == NOTE,
            is_general=fact.kind == CHECK and not fact.pathway,
        )


def _value_of(fact: Fact, section: str) -> str:
    """Under "Problems" a bare "Yes" says nothing, nor does "No" under "Not present"."""
    if fact.kind in (MEASURE, NOTE):
        return fact.value
    if fact.status is Status.UNCERTAIN:
        return "not sure"
    return (
        ""
        if fact.words
        else ", ".join(
            part
            for part in fact.value.lower().split(", ")
            if part not in ("yes", "no") and part not in fact.label.lower()
        )
    )


def _history_rows(interview: Interview, setting: Setting) -> Iterator[Row]:
    for name, topic in history.topics().items():
        told = history.told(interview, name)
        checked = name in interview.answers and interview.answers[name].is_known
        for entry in history.on_record(interview, setting, name):
            struck = interview.struck.get(entry.ids[0])
            if not (told and (topic.answers or entry.text in told)):
                yield Row(
                    key=f"{RECORD}:{entry.ids[0]}",
                    section=name,
                    value=entry.text,
                    remark="on record; says it is no longer right"
                    if struck
                    else ""
                    if checked
                    else "on record",
                    message_id=struck.message_id if struck else "",
                    edit="restore" if struck else "" if entry.is_denial or topic.answers else "remove",
                    evidence=[] if struck else list(entry.ids),
                )
        for words, (fact, *others) in told.items():
            if name == "family" and fact.standing is not Standing.CONFIRMED:
                continue  # someone else's illness is a family history only once it was asked about as one
            yield Row(
                key=fact.key,
                section=name,
                value=words,
                quote=fact.quote,
                message_id=fact.message_id,
                edit="ask" if topic.answers else "text",
                mark=model_marks.mark_of(interview, [fact, *others]),
                confirmed=fact.standing is Standing.CONFIRMED,
            )


def _answer_rows(interview: Interview) -> Iterator[Row]:
    for key, answer in interview.answers.items():
        name = key.partition("@")[0]
        is_translated = model_marks.is_translated(interview, answer.message_id, answer.quote)
        if answer.text:
            yield Row(
                key=key,
                section=_ANSWER_SECTIONS.get(key, "requests" if name == closing.REQUEST else "details"),
                label=answer.label,
                value=answer.text,
                quote=answer.quote,
                message_id=answer.message_id,
                edit="text" if name in _TYPED_ANSWERS or answer.code == "typed" else "ask",
                problem=answer.problem,
                mark=model_marks.TRANSLATED if is_translated else "",
            )


def _rows(interview: Interview, setting: Setting, confidential: tuple[str, ...]) -> list[Row]:
    facts = sorted(_fact_rows(interview), key=lambda row: int(row.problem or 0))
    rows = [*facts, *_history_rows(interview, setting), *_answer_rows(interview)]
    rows += [
        Row(key=f"translated:{message_id}", section="translated", value=english, message_id=message_id)
        for message_id, english in interview.translations.items()
    ]
    for row in rows:
        row.was = interview.corrections.get(row.key, [])
        row.private = row.key in confidential or row.message_id in interview.private_messages
    earlier = (setting.handed_over or {}).get("rows", ())
    return [*(Row(**row | {"key": f"earlier:{row['key']}", "edit": ""}) for row in earlier), *rows]


def _unknown(interview: Interview, setting: Setting, judgement: Judgement, rows: list[Row]) -> list[str]:
    if setting.handed_over or all(problem.is_request for problem, _evaluation in judgement.evaluations):
        return (setting.handed_over or {}).get("unknown", [])
    covered = {row.section for row in rows}
    unanswered = Answer(code="unsure", text="")
    topics = [
        history.topics()[name].label
        for name in history.wanted(interview, ())
        if not interview.answers.get(name, unanswered).is_known and name not in covered
    ]
    unknown = [*judgement.assessment.unknown]
    signs = {check.rule.ask for _problem, one in judgement.evaluations for check in one.open_checks}
    if len(signs.intersection(unknown)) > _MOST_SIGNS_NAMED:
        unknown = [*(line for line in unknown if line not in signs), "Warning signs"]
    return (
        []
        if judgement.assessment.urgency is Urgency.EMERGENCY and not interview.going_on
        else [*unknown, *topics]
    )


def _marks(interview: Interview, setting: Setting, judgement: Judgement, rows: list[Row]) -> list[str]:
    assessment, interpreter = judgement.assessment, interview.answers.get(story.INTERPRETER)
    marks = {
        "Not finished": not interview.acknowledged and assessment.urgency is not Urgency.EMERGENCY,
        "Not in English": interview.picture.unreadable,
        f"Translated from {interview.language}": bool(interview.language),
        "Needs an interpreter": interpreter is not None and interpreter.code == "yes",
        "May be about someone else": not interview.is_about_patient,
        "Identity unverified": not setting.identity_verified,
        "Request": assessment.administrative,
        "Safeguarding": bool(interview.private_messages) or any(row.private for row in rows),
        f"Taken by {setting.typist_name}": setting.typist == "staff",
        f"Typed by {setting.typist_name}": setting.typist == "carer",
    }
    earlier = (setting.handed_over or {}).get("marks", ())
    return list(dict.fromkeys([*earlier, *(mark for mark, applies in marks.items() if applies)]))


def _headline(rows: list[Row]) -> tuple[str, str]:
    """The start of each problem and request, and then how long and how bad the first is."""
    shown = [row for row in rows if not row.private]
    named: dict[str, list[str]] = {}
    for row in shown:
        if row.section == "complaint" or (row.section == "requests" and row.label != "Details"):
            named.setdefault(row.problem, []).append(row.words or row.label.lower())
    title = "; ".join(", ".join(list(dict.fromkeys(words))[:2]) for words in named.values())
    title = title or next((f"“{row.value[:80]}”" for row in shown if row.section == "notes"), "")
    first = [
        row.value.lower()
        for row in shown
        if row.key in ("measure:duration", "measure:severity", symptoms.COURSE)
    ]
    return title[:1].upper() + title[1:], ", ".join(value for value in first if value not in title.lower())


def summarise(interview: Interview, setting: Setting, judgement: Judgement, phase: Phase) -> dict[str, Any]:
    assessment = judgement.assessment
    rows = _rows(interview, setting, assessment.confidential)
    title, line = _headline(rows)
    by_key = {row.key: row for row in rows}
    callback = interview.answers.get(closing.CALLBACK)
    reasons = [
        {"text": reason.text, "urgency": reason.urgency.value, "source": reason.source, "rule": reason.rule}
        | {
            "quotes": list(reason.quotes),
            "private": reason.confidential
            or any(by_key[key].private for key in reason.fact_keys if key in by_key),
            "message_id": next((by_key[key].message_id for key in reason.fact_keys if key in by_key), ""),
        }
        for reason in {(reason.rule, reason.text): reason for reason in assessment.reasons}.values()
    ]
    shown = [row.model_dump(mode="json", exclude_defaults=True) for row in rows]
    return {
        "phase": phase.value,
        "title": title,
        "line": line,
        "story_ids": interview.story_ids,
        "urgency": assessment.urgency.value,
        "problems": {one.id: judgement.urgency_of(one.id) or "" for one in problems_of(interview.picture)},
        "lowered": [{"urgency": one.urgency.value, "text": one.text} for one in interview.lowered],
        "time_frame": assessment.time_frame,
        "reasons": reasons,
        "warning_signs": list(assessment.warning_signs),
        "advice": list(assessment.advice),
        "crisis_line": assessment.crisis_line,
        "administrative": assessment.administrative,
        "not_understood": assessment.not_understood,
        "pathways": list(assessment.pathways),
        "rows": shown,
        "drafts": model_history.standing(interview.drafts, shown),
        "unknown": _unknown(interview, setting, judgement, rows),
        "marks": _marks(interview, setting, judgement, rows),
        "callback_number": callback.text
        if callback
        else (setting.handed_over or {}).get("callback_number", ""),
    }


def rows_in(summary: dict[str, Any], *, hide_private: bool = False) -> list[Row]:
    return [Row(**row) for row in summary.get("rows", []) if not (hide_private and row.get("private"))]


def sections_of(summary: dict[str, Any], *, hide_private: bool = False) -> list[tuple[str, str, list[Row]]]:
    """Each section that has rows: its name, its heading and its rows."""
    rows = rows_in(summary, hide_private=hide_private)
    grouped = (
        (name, heading, [row for row in rows if row.section == name]) for name, heading in SECTIONS.items()
    )
    return [section for section in grouped if section[2]]
