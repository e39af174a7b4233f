"""All that an answer may draw on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from explain.risk.domain.answers import Subject
from explain.risk.domain.explanation import Knowledge
from explain.risk.domain.inputs import specs
from explain.risk.domain.questions import Question
from explain.risk.domain.suppositions import Supposition


@dataclass(frozen=True)
class Visit:
    when: str  # of the score, which may be long after its inputs
    values: dict[str, float]
    days: Mapping[str, str]  # when each input was measured, where that is known


@dataclass(frozen=True)
class Occasion:
    subject: Subject
    question: Question
    knowledge: Knowledge
    for_clinician: bool = False
    days: Mapping[str, str] = field(default_factory=dict)  # when each input was measured
    standing: str = ""  # the score's date, and whether it was reviewed
    visits: Callable[[], list[Visit]] = (
        list  # every score so far, oldest first; empty if there is only this one
    )
    scenarios: Sequence[list[Supposition]] = ()  # the changes tried so far, oldest first
    last: Question = field(default_factory=lambda: Question(""))  # the subject that a follow-up goes on from
    readings: Callable[[str], list[tuple[date, float]]] = (
        lambda _name: []
    )  # an input's, as the asker may see them
    today: date = date.max

    @property
    def asked_inputs(self) -> list[str]:
        """The models know weight only as BMI."""
        names = ("bmi" if name == "weight" else name for name in self.question.about if name in specs())
        return list(dict.fromkeys(names))


def led_by(facet: str, parts: Mapping[str, str], usual: Sequence[str]) -> str:
    """The part that was asked for, and then the usual ones, in case the question was misread."""
    return "\n".join(filter(None, (parts.get(name) for name in dict.fromkeys([facet, *usual]))))
