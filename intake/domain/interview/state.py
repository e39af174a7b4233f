"""What the interview knows. It holds no transcript, so its size does not grow with the number of turns."""

from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel

from clinicassist.language.types import Reading
from intake.domain.picture import Picture
from intake.domain.questions import DECLINED, UNSURE, Question

ANSWER_WORDS = {UNSURE: "Not sure", DECLINED: "Prefers not to say"}


class Phase(StrEnum):
    BASICS = "basics"
    SYMPTOMS = "symptoms"
    HISTORY = "history"
    SUMMARY = "summary"
    DONE = "done"


class RecordEntry(BaseModel):
    """Something that the clinic holds already, and that this person may see."""

    topic: str
    key: str = ""
    concept: str = ""
    text: str
    is_past: bool = False
    is_denial: bool = False


class Setting(BaseModel):
    """What the clinic knew when the chat began."""

    name: str = ""
    born: str = ""
    age_years: float | None = None
    sex: str | None = None
    phone: str = ""
    typist: Literal["self", "carer", "staff"] = "self"
    typist_name: str = ""
    identity_verified: bool = True
    on_record: tuple[RecordEntry, ...] = ()


class Answer(BaseModel):
    """The reply to one question of the basics or the history. `code` is the tapped value, or "typed"."""

    code: str
    text: str
    quote: str = ""
    message_id: str = ""

    @property
    def is_known(self) -> bool:
        return self.code not in ANSWER_WORDS


class Correction(BaseModel):
    was: str
    message_id: str


class Prompt(BaseModel):
    """A question ready to be put. `symptom` holds the pathway's own form of it."""

    id: str
    phase: Phase
    text: str
    why: str = ""
    hint: str = ""
    choices: tuple[dict[str, Any], ...] = ()
    multiple: bool = False
    frame: str = ""
    symptom: Question | None = None


class Interview(BaseModel):
    picture: Picture = Picture()
    answers: dict[str, Answer] = {}
    corrections: dict[str, list[Correction]] = {}
    misses: dict[str, int] = {}  # replies that did not answer a question of the basics or history
    doubted_subject: bool = False  # something typed did not fit the patient on record
    private_messages: list[str] = []
    acknowledged: bool = False
    emergencies: list[str] = []  # only ever added to
    model_urgency: str = ""  # the highest that a language model has suggested
    model_facts: list[str] = []  # keys of the facts that only a language model found
    shown_urgency: str = ""

    def draft(self) -> "Interview":
        """A copy to change. What its mappings and lists hold is only ever replaced, so that is shared."""
        return self.model_copy(
            update={name: copy(value) for name, value in self if isinstance(value, dict | list)}
        )

    @property
    def is_about_patient(self) -> bool:
        """Facts about anyone else must stay out of this patient's record."""
        subject = self.answers.get("subject")
        if subject is None or not subject.is_known:
            return not self.doubted_subject
        return subject.code != "someone_else"


@dataclass(frozen=True)
class Reply:
    message_id: str
    text: str
    choices: tuple[str, ...]
    reading: Reading


def offered(*labelled: tuple[str, str], doubts: bool = True) -> tuple[dict[str, Any], ...]:
    """Answers to tap. Not knowing, and not wanting to say, are answers too."""
    choices: list[dict[str, Any]] = [{"value": value, "label": label} for value, label in labelled]
    for value, label in ((UNSURE, "I'm not sure"), (DECLINED, "Prefer not to say")) if doubts else ():
        choices.append({"value": value, "label": label, "exclusive": True, "quiet": True})
    return tuple(choices)
