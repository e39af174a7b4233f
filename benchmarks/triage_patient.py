"""A scripted patient who opens with one line and then answers only what is asked, from a case."""

from dataclasses import dataclass
from typing import Any

from clinicassist.language import read
from clinicassist.language.concepts import lexicon
from clinicassist.language.conditions import Facts, Has
from clinicassist.language.types import Finding, Person, Quantity, Status
from intake.domain import NONE, UNSURE, Library, Picture, Question, absorb, answer, assess, next_question

_MAX_QUESTIONS = 40


@dataclass(frozen=True)
class Outcome:
    right: bool
    questions: int
    found: list[str]
    missed: list[str]
    invented: list[str]


def checklist_lines(library: Library) -> dict[str, Any]:
    """The condition behind each line that a checklist can offer, by the line's value."""
    rules = (rule for pathway in library.pathways.values() for _, _, rule in pathway.rules if rule.ask)
    return {rule.check_key: rule.condition for rule in rules}


class ScriptedPatient:
    """A case's `facts` map each true concept to the words for it, which are empty if the opening says it."""

    def __init__(self, case: dict[str, Any], library: Library) -> None:
        self.case = case
        self.person = Person(age_years=case["age"], sex=case["sex"])
        findings = [
            Finding(
                concept,
                lexicon()[concept].kind,
                "",
                0,
                0,
                qualifiers=frozenset([] if place else [case["severity"]]),
            )
            for place, concept in enumerate(case["facts"])
        ]
        self.truth = Facts(findings, [Quantity("duration", case["days"], "days", "", 0, 0)], self.person)
        self.lines = checklist_lines(library)

    def reply(self, question: Question, picture: Picture) -> tuple[list[str], str]:
        if question.id == "duration":
            days = self.case["days"]
            return [], f"about {days:g} days" if days >= 1 else f"{round(days * 24)} hours"
        if question.id == "severity":
            return [], self.case["severity"]
        if question.id == "anything_else":
            # People rarely list everything, so an open question draws out one more fact at most.
            untold = [
                words
                for concept, words in self.case["facts"].items()
                if words and not self.told(concept, picture)
            ]
            return [], untold[0] if untold else "no, that's all"
        true = [option.value for option in question.options if self._is_true(option.value, option.present)]
        return true or [NONE if question.kind == "checklist" else UNSURE], ""

    def _is_true(self, value: str, findings: tuple[str, ...]) -> bool:
        if value in self.lines:
            return self.lines[value].holds(self.truth)
        return bool(findings) and all(":" not in test and Has(test).holds(self.truth) for test in findings)

    def told(self, concept: str, picture: Picture) -> bool:
        """Whether the picture holds the concept, or a ticked line that names it."""
        kinds = {concept, *lexicon().ancestors(concept)}
        return any(
            lexicon().is_a(fact.concept, concept) or (key in self.lines and kinds & self.lines[key].names())
            for key, fact in picture.facts.items()
            if fact.status is Status.PRESENT
        )

    def invented(self, picture: Picture) -> list[str]:
        """Denials that contradict the case, and tapped findings that are not in it."""
        return [
            fact.key
            for fact in picture.facts.values()
            if fact.is_finding
            and (fact.status is Status.ABSENT) == Has(fact.concept).holds(self.truth)
            and (fact.start is None or fact.status is Status.ABSENT)
        ]


def interview(case: dict[str, Any], library: Library) -> Outcome:
    patient = ScriptedPatient(case, library)
    picture = absorb(Picture(person=patient.person), read(case["opening"]), message_id=0, library=library)
    asked = 0
    while (question := next_question(picture, library)) and asked < _MAX_QUESTIONS:
        asked += 1
        choices, text = patient.reply(question, picture)
        picture = answer(
            picture, question, choices=choices, text=text, message_id=asked, library=library
        ).picture
    found = [concept for concept in case["facts"] if patient.told(concept, picture)]
    return Outcome(
        right=assess(picture, library, interactive=True).urgency == case["urgency"],
        questions=asked,
        found=found,
        missed=[concept for concept in case["facts"] if concept not in found],
        invented=patient.invented(picture),
    )
