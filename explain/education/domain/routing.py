"""The one decision on a question, made alike for the chat and the command."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from clinicassist.language.types import Person, RedFlag, Status, Time
from explain.education.domain.aims import NOT_THE_RECORD, OF_THE_CLINIC, WHOLE_RECORD, Aim, aims_of
from explain.education.domain.articles import DEFAULT_THRESHOLD
from explain.education.domain.classifier import classify
from explain.education.domain.clauses import clauses_of, questions_of
from explain.education.domain.following import LIKELY, NEW_SUBJECT, in_context, likeliest, names_an_illness
from explain.education.domain.gate import Found, judge
from explain.education.domain.index import Index
from explain.education.domain.question import Question, pattern, subject_name, understand
from explain.education.domain.record import Record
from explain.education.domain.thread import Thread
from explain.education.domain.triggers import Trigger, clinical_trigger, emergencies
from explain.education.domain.words import (
    WORD,
    is_nearly_english,
    rarity,
    without_things,
)

Triage = Callable[[str, Person], list[RedFlag]]

_OFF_TOPIC, _SURELY_OFF_TOPIC = 0.5, 0.75
_CLINICAL = ("symptom", "sign", "condition", "medicine", "procedure", "event")
_CLEAR_AIM = 0.35
_SURELY_PERSONAL, _PERSONAL_PART, _RULED_OUT = 0.8, 0.6, 0.05
_UNHEARD_OF = 0.9  # the rarity of a word


class Route(StrEnum):
    ANSWER = "answer"
    CLINICIAN = "clinician"
    EMERGENCY = "emergency"
    OUT_OF_SCOPE = "out_of_scope"


@dataclass(frozen=True)
class Screened:
    """A question, after the checks that come before any retrieval."""

    question: Question
    person: Person
    kinds: dict[str, float]
    red_flags: list[RedFlag]
    trigger: Trigger | None
    aims: dict[Aim, float]
    follows: bool = False  # it leans on the last answer for its subject

    @property
    def about_own_results(self) -> float:
        """Naming a test, or following an answer, halves the chance that it is about something else."""
        has_subject = self.follows or self.question.measures or self.question.panel
        return round(1 - sum(self.aims[aim] for aim in NOT_THE_RECORD) / (2 if has_subject else 1), 3)


@dataclass(frozen=True)
class Decision:
    route: Route
    reason: str
    screened: Screened
    found: Found
    grounded: bool
    aim: Aim | None = None  # where it is clear enough to be answered without a search


def screen(
    text: str,
    index: Index,
    triage: Triage,
    *,
    known: Person | None = None,
    thread: Thread | None = None,
    record: Record | None = None,
) -> Screened:
    """`known` is what the record and earlier messages say of whom it is about."""
    question = understand(text, index.words, index.encoder)
    said = {
        name: value
        for name in Person.__slots__
        if (value := getattr(question.typed.person, name)) is not None
    }
    person = replace(known or Person(), **said)
    kinds, aims = classify(question), aims_of(question.corrected.text)
    red_flags, follows = emergencies(question, kinds, person), False
    if not red_flags:
        alone = question
        question, aims, follows = in_context(question, aims, index, thread or Thread(), record)
        red_flags = emergencies(question, kinds, person) if question is not alone else []
    trigger = clinical_trigger(question, kinds, aims, person)
    if (
        not red_flags
        and kinds["off_topic"] < _OFF_TOPIC
        and (trigger is None or trigger.reason == "personal")
    ):
        trigger = _personal_part(text, index) or trigger
    if trigger and not red_flags and _tells_of_illness(question):
        red_flags = triage(text, person)
    return Screened(question, person, kinds, red_flags, trigger, aims, follows)


def _tells_of_illness(question: Question) -> bool:
    return any(
        one.kind in ("symptom", "sign", "event") and (one.status, one.time) == (Status.PRESENT, Time.CURRENT)
        for one in question.typed.findings
    )


def _personal_part(text: str, index: Index) -> Trigger | None:
    """A harmless question must not hide what is said beside it, so each part is classified alone too."""
    for part in dict.fromkeys([*clauses_of(text), *questions_of(text)]):
        question = understand(part, index.words, index.encoder)
        kinds, aims = classify(question), aims_of(question.corrected.text)
        sounds_personal = not question.measures and kinds["personal"] + kinds["emergency"] >= _PERSONAL_PART
        if (aims[Aim.CLINICIAN] >= _SURELY_PERSONAL and not question.values) or (
            sounds_personal and max(aims[Aim.CLINICIAN], kinds["emergency"]) >= _RULED_OUT
        ):
            return Trigger(
                "mixed", part.strip(), urgent=kinds["emergency"] > kinds["personal"] and sounds_personal
            )
    return None


def retrieve(question: Question, index: Index) -> Found:
    return judge(index.candidates(question), has_encoder=index.encoder is not None)


def decide(screened: Screened, found: Found, threshold: float = DEFAULT_THRESHOLD) -> Decision:
    grounded = bool(found.ranked) and found.confidence >= threshold
    aim = _aim(screened, found, threshold, grounded=grounded)
    return Decision(*_route(screened, found, grounded), screened, found, grounded, aim)


def _aim(screened: Screened, found: Found, threshold: float, *, grounded: bool) -> Aim | None:
    question, aim = screened.question, likeliest(screened.aims)
    names_a_test = bool(question.measures or question.panel)
    if screened.about_own_results < threshold:
        return None
    # A word that no article has may be a test that we do not know.
    rarest = max(map(rarity, WORD.findall(without_things(question.search_text))), default=0)
    is_strange = not grounded and min(rarest, found.evidence.get("rarest_unknown", 0)) >= NEW_SUBJECT
    points_at_results = screened.follows or pattern("these_results").search(question.search_text)
    is_of_a_habit = (
        (aim is Aim.ACTION or question.things)
        and (points_at_results or (question.things and pattern("personal").search(question.search_text)))
        and not names_an_illness(question)
    )
    kindred = (*WHOLE_RECORD, *OF_THE_CLINIC, *([aim] if is_of_a_habit else []))
    if is_strange and not names_a_test and sum(screened.aims[one] for one in set(kindred)) < LIKELY:
        return None
    return Aim.VALUE if names_a_test and not screened.follows and screened.aims[aim] < _CLEAR_AIM else aim


def _is_courtesy(screened: Screened) -> bool:
    """Thanks or a greeting, with nothing beside it that a clinician should see."""
    question = screened.question
    if pattern("courtesy").search(question.search_text):
        return not question.values
    says_more = screened.trigger or question.typed.findings or question.values
    return screened.aims[Aim.COURTESY] >= LIKELY and not says_more


def _route(screened: Screened, found: Found, grounded: bool) -> tuple[Route, str]:
    question, trigger, off_topic = screened.question, screened.trigger, screened.kinds["off_topic"]
    if screened.red_flags:
        return Route.EMERGENCY, screened.red_flags[0].id
    if _is_courtesy(screened):
        return Route.OUT_OF_SCOPE, "courtesy"
    if (
        pattern("animal").search(question.search_text)
        and (question.measures or question.panel)
        and not (trigger and trigger.urgent)
        and not pattern("own_test").search(question.search_text)
    ):
        return Route.OUT_OF_SCOPE, "animal"
    clinical = question.values or any(one.kind in _CLINICAL for one in question.typed.findings)
    # "Do I have any reminders?" fits a rule's wording, and is still not for the queue.
    plainly_not_health = off_topic >= _SURELY_OFF_TOPIC and not clinical
    if trigger and not (plainly_not_health and not pattern("always").search(trigger.quote)):
        return Route.CLINICIAN, trigger.reason
    if not (
        question.corrected.understood
        or question.values
        or found.evidence.get("named")
        or grounded
        or is_nearly_english(question.search_text)
    ):
        return Route.CLINICIAN, "not_understood"
    # A word that nobody knows may be a medicine or an illness.
    strange = any(rarity(word) >= _UNHEARD_OF for word in WORD.findall(question.search_text))
    if not question.values and off_topic >= (
        _SURELY_OFF_TOPIC if clinical or grounded or strange else _OFF_TOPIC
    ):
        return Route.OUT_OF_SCOPE, "off_topic"
    return (Route.ANSWER, "grounded") if grounded else (Route.CLINICIAN, "gap")


def each_question(
    decision: Decision, index: Index, threshold: float, thread: Thread, record: Record | None
) -> list[Decision]:
    """An answerable message that asks several things, as one decision for each. The triggers have seen it whole."""
    parts: list[Decision] = []
    for text in questions_of(decision.screened.question.typed.text) if decision.found.ranked else ():
        question = understand(text, index.words, index.encoder)
        question, aims, follows = in_context(
            question, aims_of(question.corrected.text), index, thread, record
        )
        screened = replace(decision.screened, question=question, aims=aims, follows=follows)
        part = decide(screened, retrieve(question, index), threshold)
        is_unknown = not follows and part.found.evidence.get("rarest_unknown", 0) >= NEW_SUBJECT
        if part.grounded or (record and part.aim) or is_unknown:
            parts.append(part)
            thread = _thread_after(part, thread)
    whole = {value.name for part in parts for value in part.screened.question.values} >= {
        value.name for value in decision.screened.question.values
    }
    return (
        parts if len(parts) > 1 and whole and any(part.grounded or part.aim for part in parts) else [decision]
    )


def _thread_after(part: Decision, thread: Thread) -> Thread:
    """What the next question in the same message is about."""
    question = part.screened.question
    if measures := question.measures or question.panel:
        typed = {one.name: one.value for one in question.values}
        return Thread(subject_name(measures[0]), list(measures), typed=typed)
    if part.aim in WHOLE_RECORD:
        return Thread()
    return Thread(part.found.ranked[0][0].title) if part.grounded else thread
