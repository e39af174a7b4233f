"""The interview as a clinician reads it and a patient checks it: rows in sections, each with its source."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel

from clinicassist.language.types import Status, Time
from intake.domain import Assessment, Urgency
from intake.domain.interview import basics, history
from intake.domain.interview.flow import REQUEST
from intake.domain.interview.state import Answer, Interview, Phase, Setting
from intake.domain.picture import CHECK, DURATION_KEY, MEASURE, NOTE, SEVERITY_KEY, Fact

SECTIONS = {
    "complaint": "Complaint",
    "details": "History of it",
    "negatives": "Not present",
    **{name: topic.label for name, topic in history.topics().items()},
    "basics": "Basics",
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
    edit: Literal["status", "text", "ask", ""] = ""
    private: bool = False

    @property
    def text(self) -> str:
        return ": ".join(filter(None, [self.label, self.value]))


def rows_of(interview: Interview, assessment: Assessment) -> list[Row]:
    rows = [*_answer_rows(interview), *_fact_rows(interview)]
    for row in rows:
        row.was = [correction.was for correction in interview.corrections.get(row.key, [])]
        if row.key in interview.model_facts:
            row.value = ", ".join(filter(None, [row.value, "read by a language model"]))
        row.private = row.key in assessment.confidential or row.message_id in interview.private_messages
    return rows


def _answer_rows(interview: Interview) -> Iterator[Row]:
    for name, answer in interview.answers.items():
        source: dict[str, Any] = {
            "key": name,
            "value": answer.text,
            "quote": answer.quote,
            "message_id": answer.message_id,
        }
        if name in basics.LABELS:
            yield Row(section="basics", label=basics.LABELS[name], edit="ask", **source)
        elif answer.code == history.THAT_IS_ALL:
            continue
        elif name == REQUEST:
            yield Row(section="details", label="Request", edit="text", **source)
        elif name in history.topics():
            yield Row(section=name, edit="ask" if history.topics()[name].answers else "text", **source)


def _fact_rows(interview: Interview) -> Iterator[Row]:
    for fact in interview.picture.facts.values():
        topic = history.topic_of(fact)
        answer = interview.answers.get(topic or "")
        on_record = fact.message_id == basics.RECORD
        # An answer's own words are shown whole, so what was read from them needs no row of its own.
        if answer and (
            answer.message_id == fact.message_id or (on_record and answer.code == history.UNCHANGED)
        ):
            continue
        section = topic or _section_of(fact)
        yield Row(
            key=fact.key,
            section=section,
            label=fact.label,
            value="on record" if on_record else _value_of(fact, section),
            status=fact.status,
            quote=fact.quote,
            message_id="" if on_record else fact.message_id,
            edit="" if on_record else "text" if fact.kind in (MEASURE, NOTE) else "status",
        )


def _section_of(fact: Fact) -> str:
    if fact.status is Status.ABSENT:
        return "negatives"
    is_named_problem = fact.is_current and fact.kind in ("condition", "request")
    return "complaint" if fact.is_complaint or is_named_problem else "details"


def _value_of(fact: Fact, section: str) -> str:
    """Under "Complaint" a bare "Yes" says nothing, nor does "No" under "Not present"."""
    if fact.kind in (MEASURE, NOTE):
        return fact.value
    details = [part for part in fact.value.split(", ") if part != ("No" if section == "negatives" else "Yes")]
    details = [
        part
        for part in details
        if part != "allergy" and (fact.kind == CHECK or part not in fact.label.lower())
    ]
    return ", ".join([*details, *(["in the past"] if fact.time is Time.PAST else [])]).lower()


def _unknown(interview: Interview, assessment: Assessment, rows: list[Row]) -> list[str]:
    covered = {row.section for row in rows if row.key not in interview.answers}
    age = interview.picture.person.age_years
    unanswered = Answer(code="unsure", text="")
    topics = [
        topic.label
        for name, topic in history.topics().items()
        if not interview.answers.get(name, unanswered).is_known
        and name not in covered
        and (age is None or age >= topic.from_age)
    ]
    doubts = [
        label
        for name, label in basics.LABELS.items()
        if name in interview.answers and not interview.answers[name].is_known
    ]
    return [] if assessment.administrative else [*doubts, *assessment.unknown, *topics]


def _marks(interview: Interview, setting: Setting, assessment: Assessment, rows: list[Row]) -> list[str]:
    subject = interview.answers.get("subject")
    marks = {
        "Not finished": not interview.acknowledged and assessment.urgency is not Urgency.EMERGENCY,
        "Not understood": interview.picture.gave_up or interview.picture.unreadable,
        "May be about someone else": not interview.is_about_patient,
        "Identity unverified": not setting.identity_verified,
        "Typist unconfirmed": subject is not None and not subject.is_known,
        "Request": assessment.administrative,
        "Safeguarding": bool(interview.private_messages) or any(row.private for row in rows),
        f"Taken by {setting.typist_name}": setting.typist == "staff",
        f"Typed by {setting.typist_name}": setting.typist == "carer",
    }
    return [mark for mark, applies in marks.items() if applies]


def _headline(rows: list[Row]) -> tuple[str, str]:
    shown = [row for row in rows if not row.private]
    complaints = [row.label for row in shown if row.section == "complaint"]
    notes = [row.value for row in shown if row.key.startswith(NOTE)]
    title = ", ".join([*complaints[:1], *(label.lower() for label in complaints[1:3])]) or (
        notes and f"“{notes[0][:80]}”"
    )
    measures = [row.value.lower() for row in shown if row.key in (DURATION_KEY, SEVERITY_KEY)]
    return title or "", ", ".join([*measures, *(label.lower() for label in complaints[3:6])])


def summarise(interview: Interview, setting: Setting, assessment: Assessment, phase: Phase) -> dict[str, Any]:
    """As JSON, for the panel beside the chat, the queue item and the exports."""
    rows = rows_of(interview, assessment)
    title, line = _headline(rows)
    by_key = {row.key: row for row in rows}
    callback = interview.answers.get("callback")
    reasons = [
        {"text": reason.text, "urgency": reason.urgency.value, "source": reason.source, "rule": reason.rule}
        | {
            "quotes": list(reason.quotes),
            "private": reason.confidential
            or any(by_key[key].private for key in reason.fact_keys if key in by_key),
        }
        | {"message_id": next((by_key[key].message_id for key in reason.fact_keys if key in by_key), "")}
        for reason in assessment.reasons
    ]
    return {
        "phase": phase.value,
        "title": title,
        "line": line,
        "urgency": assessment.urgency.value,
        "time_frame": assessment.time_frame,
        "reasons": reasons,
        "warning_signs": list(assessment.warning_signs),
        "advice": list(assessment.advice),
        "crisis_line": assessment.crisis_line,
        "administrative": assessment.administrative,
        "not_understood": interview.picture.gave_up,
        "pathways": list(assessment.pathways),
        "rows": [row.model_dump(mode="json", exclude_defaults=True) for row in rows],
        "unknown": _unknown(interview, assessment, rows),
        "marks": _marks(interview, setting, assessment, rows),
        "callback_number": callback.text if callback and callback.is_known else "",
    }


def sections_of(summary: dict[str, Any], *, hide_private: bool = False) -> list[tuple[str, str, list[Row]]]:
    """Each section that has rows: its name, its heading and its rows."""
    rows = [Row(**row) for row in summary.get("rows", []) if not (hide_private and row.get("private"))]
    grouped = (
        (name, heading, [row for row in rows if row.section == name]) for name, heading in SECTIONS.items()
    )
    return [section for section in grouped if section[2]]
