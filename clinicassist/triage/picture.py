"""What is known so far about one intake: small, serialisable, and free of the transcript."""

from dataclasses import replace
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from clinicassist.language.concepts import lexicon
from clinicassist.language.measured import FEVER_CELSIUS, MILD_SCORE, SEVERE_SCORE
from clinicassist.language.types import Finding, Person, Quantity, Reading, Status, Subject, Time

MEASURE = "measure"
CHECK = "check"
NOTE = "note"
STATEMENT = "statement"
OF_ONE_PROBLEM = ("duration", "severity")  # other measures describe the whole patient
RECORD = "record"  # stands for a message's id on facts that came from the record
STATUS_WORDS: dict[str, str] = {Status.PRESENT: "Yes", Status.ABSENT: "No", Status.UNCERTAIN: "Not sure"}
COMPLAINT_KINDS = ("symptom", "sign", "event")


class Standing(StrEnum):
    """Rules weigh what was only heard, but it is no fact until the patient has confirmed it."""

    HEARD = "heard"
    CONFIRMED = "confirmed"
    REMOVED = "removed"


class Fact(BaseModel):
    """One thing that was said or tapped.

    `kind` is a lexicon kind, `measure`, `check` (a line of a checklist), `statement` (a piece of history that
    names no concept) or `note` (words kept as typed). A problem that fits no concept has an empty one.
    A tapped answer has the option's label as its quote, and no span.
    """

    model_config = ConfigDict(frozen=True)

    key: str
    kind: str
    concept: str
    label: str
    value: str
    status: Status = Status.PRESENT
    subject: Subject = Subject.PATIENT
    time: Time = Time.CURRENT
    qualifiers: tuple[str, ...] = ()
    number: float | None = None
    unit: str = ""
    comparator: str = ""
    quote: str = ""
    start: int | None = None
    end: int | None = None
    message_id: str = ""
    guessed: bool = False  # matched by meaning alone, so it is no ground for home care
    standing: Standing = Standing.HEARD
    words: str = ""  # the clause that it was read from
    passage: str = ""  # that clause, with the rest of its sentence up to the next that was read
    problem: str = ""  # the problem or request that it belongs to
    topic: str = ""  # the part of the history that it was given under
    pathway: str = ""  # chosen from the list of topics, or the one that an emergency sign belongs to
    follows: str = ""  # the pathway's question that it answers
    only_named: bool = False  # a medicine that rules weigh, though no words said that it is taken now
    unticked: bool = False  # absent only because a checklist was sent without it

    @property
    def is_finding(self) -> bool:
        return self.kind not in (MEASURE, CHECK, NOTE, STATEMENT)

    @property
    def is_true_now(self) -> bool:
        return (
            self.is_finding
            and self.standing is not Standing.REMOVED
            and self.status is not Status.ABSENT
            and self.subject is Subject.PATIENT
            and self.time is Time.CURRENT
        )

    @property
    def is_current(self) -> bool:
        """True of the patient now, or possibly so, and not merely a long-standing condition."""
        return self.is_true_now and "known" not in self.qualifiers

    @property
    def is_complaint(self) -> bool:
        return self.kind in COMPLAINT_KINDS and self.is_current


class Picture(BaseModel):
    model_config = ConfigDict(frozen=True)

    person: Person = Person()
    facts: dict[str, Fact] = {}
    settled: tuple[str, ...] = ()  # questions and checklist lines that are not asked again
    doubted: tuple[str, ...] = ()  # words that raised a doubt: the answer to that decides, and no rule
    unreadable: bool = False  # a text was nonsense or in another language
    focus: str = ""  # the one problem that is being judged

    @property
    def in_focus(self) -> list[Fact]:
        return [fact for fact in self.facts.values() if not self.focus or fact.problem in ("", self.focus)]

    @property
    def complaints(self) -> list[Fact]:
        return [fact for fact in self.in_focus if fact.is_complaint]

    def about(self, problem: str) -> "Picture":
        """Everything that is known, with this problem's duration and severity and no other's."""
        facts = {
            key: fact
            for key, fact in self.facts.items()
            if fact.concept not in OF_ONE_PROBLEM or fact.problem in ("", problem)
        }
        return self.model_copy(update={"facts": facts, "focus": problem})

    def measure(self, name: str) -> Fact | None:
        return next(
            (fact for fact in self.facts.values() if (fact.kind, fact.concept) == (MEASURE, name)), None
        )

    def with_facts(self, *facts: Fact) -> "Picture":
        return self.model_copy(update={"facts": self.facts | {fact.key: fact for fact in facts}})

    def without(self, *keys: str) -> "Picture":
        """Forget facts, so that they are asked for again if they matter."""
        facts = {key: fact for key, fact in self.facts.items() if key not in keys}
        forgotten = {*keys, *(key.removeprefix("measure:") for key in keys)}
        settled = tuple(key for key in self.settled if key not in forgotten)
        return self.model_copy(update={"facts": facts, "settled": settled})

    def as_reading(self) -> Reading:
        """The facts in the form that rules read, so typed and tapped answers are judged alike."""
        findings = [
            Finding(
                fact.concept,
                fact.kind,
                fact.quote,
                fact.start or 0,
                fact.end or 0,
                fact.status,
                fact.subject,
                fact.time,
                frozenset(fact.qualifiers),
            )
            for fact in self.facts.values()
            if fact.is_finding and fact.standing is not Standing.REMOVED
        ]
        # A measured fever stands, whatever is said of fever afterwards.
        findings += [
            Finding("fever", "symptom", fact.quote, fact.start or 0, fact.end or 0)
            for fact in self.facts.values()
            if fact.concept == "temperature"
            and (fact.number or 0) >= FEVER_CELSIUS
            and "<" not in fact.comparator
        ]
        quantities = (
            Quantity(
                fact.concept,
                fact.number,
                fact.unit,
                fact.quote,
                fact.start or 0,
                fact.end or 0,
                fact.comparator,
            )
            for fact in self.facts.values()
            if fact.number is not None
        )
        return Reading("", tuple(self._graded(findings)), tuple(quantities), self.person)

    def _graded(self, findings: list[Finding]) -> list[Finding]:
        """A severity given on its own describes the main complaint: the first pain, else the first of any."""
        severity, complaints = self.measure("severity"), self.complaints
        if severity is None or severity.number is None or not complaints:
            return findings
        main = next((fact for fact in complaints if lexicon().is_a(fact.concept, "pain")), complaints[0])
        grade = (
            "severe"
            if severity.number >= SEVERE_SCORE
            else "mild"
            if severity.number <= MILD_SCORE
            else "moderate"
        )
        return [
            replace(finding, qualifiers=finding.qualifiers | {grade})
            if finding.concept == main.concept
            else finding
            for finding in findings
        ]


def finding_key(concept: str, subject: Subject = Subject.PATIENT, time: Time = Time.CURRENT) -> str:
    group = "family" if subject is Subject.OTHER else "past" if time is Time.PAST else "finding"
    return f"{group}:{concept}"
