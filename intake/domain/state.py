"""What the interview knows. It holds no transcript, so its size does not grow with the number of turns."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel

from clinicassist.language.types import Reading
from clinicassist.triage.assessment import Reason
from clinicassist.triage.library import Library
from clinicassist.triage.picture import Fact, Picture
from intake.domain.questions import DECLINED, UNSURE, Option

TYPED = "typed"
ANSWER_WORDS = {UNSURE: "Not sure", DECLINED: "Prefers not to say"}
LONGEST_ANSWER = 500


@cache
def interview_data(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))


class RecordEntry(BaseModel):
    """A line of the history that the clinic holds already, and that this person may see."""

    topic: str
    text: str
    ids: tuple[str, ...]  # of its entries in the ledger
    keys: tuple[str, ...] = ()  # theirs, where this person may replace them
    concepts: tuple[str, ...] = ()
    is_past: bool = False
    is_denial: bool = False


class Setting(BaseModel):
    """What the clinic knew when the chat began."""

    name: str = ""
    born: str = ""
    age_years: float | None = None
    sex: str | None = None
    phone: str = ""
    last_phone: str = ""  # given at an earlier intake, where it is not the one on record
    typist: Literal["self", "carer", "staff"] = "self"
    typist_name: str = ""
    identity_verified: bool = True
    on_record: tuple[RecordEntry, ...] = ()
    handed_over: dict[str, Any] | None = None  # the summary of a chat that now only takes additions


@dataclass(frozen=True)
class Grounds:
    """What a chat began with and keeps."""

    setting: Setting
    library: Library


class Answer(BaseModel):
    """A reply that is no finding. `code` is the value that was chosen, or "typed"."""

    code: str
    text: str
    label: str = ""
    quote: str = ""
    message_id: str = ""
    problem: str = ""

    @property
    def is_known(self) -> bool:
        return self.code not in ANSWER_WORDS


class Conflict(BaseModel):
    """Words that deny something said earlier, without taking it back."""

    quote: str
    message_id: str
    outcome: str = ""


class Drafted(BaseModel):
    """A sentence that a language model wrote about a problem. `source` is all that it was given."""

    problem: str
    text: str
    quote: str
    message_id: str
    source: str


class Interview(BaseModel):
    picture: Picture = Picture()
    answers: dict[str, Answer] = {}
    story: str = ""  # what they first wrote
    story_ids: list[str] = []  # the messages that named a problem or a request
    detour: str = ""  # what they asked to do to the list: add, remove or search
    misses: dict[
        str, int
    ] = {}  # replies that did not answer a prompt, by its name; a card here is asked in parts
    corrections: dict[str, list[str]] = {}  # what each fact or answer said before
    conflicts: dict[str, Conflict] = {}
    struck: dict[str, Answer] = {}  # entries of the record that they say are no longer right, by id
    typed_age: float | None = None
    doubted_subject: bool = False  # something typed did not fit the patient on record
    private_messages: list[str] = []
    has_unread: bool = False  # some of what they wrote was not read, and may tell of any sign
    unread_hints: list[str] = []  # the words and nearest concepts of the rest that was not read
    acknowledged: bool = False
    going_on: bool = False  # with the questions, after emergency advice
    emergencies: list[str] = []  # only ever added to
    worries: list[Reason] = []  # what a model found urgent
    held: list[Reason] = []  # what has been found so far, which only a correction lets go
    lowered: list[Reason] = []  # what a correction let go
    model_facts: list[str] = []  # keys of the facts that only a language model found
    model_questions: list[str] | None = None  # None until a language model has been asked for any
    drafts: list[Drafted] = []
    language: str = ""  # the patient's, once a language model translates for them
    translations: dict[str, str] = {}  # each message's English, by its id
    shown_urgency: str = ""
    has_photo: bool = False
    was_offered_photo: bool = False

    def draft(self) -> "Interview":
        """A copy to change. What its mappings and lists hold is only ever replaced, so that is shared."""
        return self.model_copy(
            update={name: copy(value) for name, value in self if isinstance(value, dict | list)}
        )

    @property
    def facts(self) -> dict[str, Fact]:
        return self.picture.facts

    @property
    def is_about_patient(self) -> bool:
        """Facts about anyone else must stay out of this patient's record."""
        subject = self.answers.get("subject")
        if subject is None or not subject.is_known:
            return not self.doubted_subject
        return subject.code != "someone_else"

    def is_hidden(self, fact: Fact, setting: Setting) -> bool:
        """A disclosure is never repeated on a carer's screen."""
        return setting.typist == "carer" and fact.message_id in self.private_messages

    def is_settled(self, name: str) -> bool:
        return name in self.picture.settled

    def put(self, *facts: Fact) -> None:
        self.picture = self.picture.with_facts(*facts)

    def mark(self, keys: Iterable[str], **fields: Any) -> None:
        self.put(*(self.facts[key].model_copy(update=fields) for key in keys if key in self.facts))

    def forget(self, *keys: str) -> None:
        self.picture = self.picture.without(*keys)
        for key in keys:
            self.answers.pop(key, None)

    def settle(self, *names: str) -> None:
        self.change_picture(settled=tuple(dict.fromkeys((*self.picture.settled, *names))))

    def change_picture(self, **fields: Any) -> None:
        self.picture = self.picture.model_copy(update=fields)

    def change_person(self, **fields: Any) -> None:
        self.change_picture(person=replace(self.picture.person, **fields))


@dataclass(frozen=True)
class Reply:
    """One message. `readings` holds the words typed in each box of a card, and any others."""

    message_id: str
    text: str
    choices: tuple[str, ...]
    readings: dict[str, Reading]
    fills_a_box: bool = False


@dataclass(frozen=True)
class Said:
    """What a reply says to one question: the options chosen, or a doubt, and any words that are meant for it."""

    message_id: str
    chosen: tuple[Option, ...] = ()
    doubt: str = ""  # unsure or declined
    reading: Reading | None = None
    quote: str = ""

    @property
    def words(self) -> str:
        return self.reading.text.strip()[:LONGEST_ANSWER] if self.reading else ""

    def as_answer(self, label: str = "", problem: str = "") -> Answer | None:
        labels = [option.label for option in self.chosen]
        if text := ", ".join(filter(None, [*labels, self.words])) or ANSWER_WORDS.get(self.doubt):
            code = TYPED if self.words else self.chosen[0].value if self.chosen else self.doubt
            return Answer(
                code=code,
                text=text,
                label=label,
                quote=self.quote,
                message_id=self.message_id,
                problem=problem,
            )
        return None
