"""What reading a piece of clinical text yields."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

BY_LANGUAGE_MODEL = "A language model"  # the source of a red flag that rests on one


class Status(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"
    UNCERTAIN = "uncertain"


class Subject(StrEnum):
    PATIENT = "patient"
    OTHER = "other"


class Time(StrEnum):
    CURRENT = "current"
    PAST = "past"
    HYPOTHETICAL = "hypothetical"


class Register(StrEnum):
    """Who is writing. A reply is a message that is read with its question."""

    MESSAGE = "message"  # a patient or carer: a relative who is ill may be the patient
    NOTE = "note"  # a clinician: a relative never is


class Role(StrEnum):
    """What a phrase about health is doing in the text."""

    PROBLEM = "problem"  # the patient has it now, or it keeps recurring
    DENIED = "denied"
    PAST = "past"
    OTHER = "other"  # someone else's
    SUPPOSED = "supposed"  # feared, warned of, asked about in general, or a figure of speech
    REQUEST = "request"


@dataclass(frozen=True, slots=True)
class Phrase:
    """Whole words that the model marked. `text[start:end]` is always `quote`."""

    quote: str
    start: int
    end: int
    role: Role
    alarm: float = 0.0  # the chance that these words are a reason to be seen today or sooner
    concept: str = ""  # empty where none fits
    nearest: str = ""  # the closest concept, however far: a hint, never a fact
    certainty: float = 1.0  # that it is a problem now or, in any other role, that it is not
    nearby: tuple[str, ...] = field(default=(), compare=False, repr=False)  # the concepts that it could mean


@dataclass(frozen=True, slots=True)
class Opinion:
    """The model's chance of each urgency. They add up to one."""

    emergency: float
    urgent: float
    routine: float
    self_care: float


@dataclass(frozen=True, slots=True)
class Finding:
    """One mention of a lexicon concept. `text[start:end]` is always `quote`."""

    concept: str
    kind: str  # symptom, sign, condition, procedure, event, state, request, medicine or allergen
    quote: str
    start: int
    end: int
    status: Status = Status.PRESENT
    subject: Subject = Subject.PATIENT
    time: Time = Time.CURRENT
    qualifiers: frozenset[str] = frozenset()  # such as severe, mild, sudden, worsening, left
    method: str = (
        "lexicon"  # lexicon, spelling, layout, encoder (the trained model) or model (a language model)
    )


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number with its meaning, converted to the one unit that its `name` always uses."""

    name: str
    value: float
    unit: str
    quote: str
    start: int
    end: int
    comparator: str = ""  # <, <=, > or >= where the text gives a bound, not a value
    dated: str = ""  # the heading of its column in a table, as written
    written: tuple[str, str] = field(default=("", ""), compare=False)  # its number and unit, unconverted


@dataclass(frozen=True, slots=True)
class Person:
    """What is known of the patient. None is unknown, never "no"."""

    age_years: float | None = None
    sex: str | None = None  # female or male
    pregnant: bool | None = None
    gestation_weeks: float | None = None
    written_by_other: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    findings: tuple[Finding, ...] = ()
    quantities: tuple[Quantity, ...] = ()  # only those that describe the patient
    person: Person = Person()
    understood: bool = True  # False for nonsense or another language
    phrases: tuple[Phrase, ...] = ()
    opinion: Opinion | None = None  # None where only the rules have read
    overruled: tuple[Finding, ...] = ()  # what the rules took for true and the model did not

    def with_overruled(self) -> "Reading":
        """What emergency rules are held against, so that the model alone never silences one."""
        return replace(self, findings=(*self.findings, *self.overruled), overruled=())


@dataclass(frozen=True, slots=True)
class RedFlag:
    """An emergency rule that fired, with the words that fired it."""

    id: str
    title: str
    advice: str  # may hold {emergency_number} and {crisis_number}
    source: str
    quotes: tuple[str, ...]
    crisis: bool = False  # show the clinic's crisis line too
    confidential: bool = False  # a safeguarding disclosure, hidden from carers
    ask: str = ""  # completes "If …, call now", where there is doubt
    stays_urgent: bool = False  # even once the patient has said no to that
