"""What a form's answers come to: which questions applied, the score, the values, and why a clinician is needed."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import Any

from clinicassist.language import lexicon, read
from clinicassist.language.types import Person
from clinicassist.language.units import analytes
from clinicassist.language.values import Level, judge
from intake.correspondence.domain.definition import YES, Definition, Given, Question

URGENCIES = ("emergency", "urgent", "routine")
_BY_LEVEL = {Level.CRITICAL: "emergency", Level.URGENT: "urgent", Level.REVIEW: "routine"}
_PRESSURE = re.compile(r"(?<![\d/.])(\d{2,3}) *(?:/|\\|over) *(\d{2,3})(?![\d/])(?: *mm ?hg)?", re.IGNORECASE)
_DATE = re.compile(r"(?<!\d)(?:[0-2]?\d|3[01])/(?:[0-2]?\d|3[01])(?:/\d{2,4})?(?!\d)")
_WHEN_TAKEN = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|day|[ap]m|morning|evening|night|and)\b",
    re.I,
)
_SHORT_CHOICE = len("I'm not sure")
_MEASURES = ("systolic_bp", "diastolic_bp")
_LOOSE_NUMBER = r"(?<![\d/.:])\d{2,3}(?![\d/]|[:.]\d)"
_LOOSE_RUN = re.compile(
    rf"(?P<pulse>\b(?:pulses?|hr|rate)\W*)?{_LOOSE_NUMBER}(?:[ \t\u00a0\u2013-]+{_LOOSE_NUMBER})+", re.I
)


def _with_slashes(text: str) -> str:
    """A space or a dash also parts a reading, but only two numbers that can be nothing else."""

    def joined(run: re.Match[str]) -> str:
        numbers = re.findall(r"\d+", run[0])
        return " / ".join(numbers) if len(numbers) == 2 and not run["pulse"] else run[0]

    return "\n".join(
        line if _PRESSURE.search(_DATE.sub(" ", line)) else _LOOSE_RUN.sub(joined, line)
        for line in text.splitlines()
    )


def pressures_in(text: str) -> list[tuple[int, int]]:
    """Raises ValueError for a line whose numbers are no reading, since to skip it could hide the worst one."""
    readings = []
    for number, line in enumerate(_DATE.sub(" ", _with_slashes(text)).splitlines(), 1):
        found = [(int(top), int(bottom)) for top, bottom in _PRESSURE.findall(line)]
        are_possible = all(
            pair[0] > pair[1]
            and all(analytes()[name].is_plausible(one) for name, one in zip(_MEASURES, pair, strict=True))
            for pair in found
        )
        is_left_over = re.search(
            r"\d{3}|\d\d *[-, ] *\d\d(?![:.]\d)|\d */",
            re.sub(r"\d?\d[:.]\d\d", " ", _PRESSURE.sub("|", line)),
        )
        if not are_possible or is_left_over:
            raise ValueError(
                f"Check line {number}. Write only the top number, then the bottom one, such as 135/85."
            )
        readings += found
    if not readings:
        raise ValueError("Write each reading like this: 135/85.")
    return readings


def canonical(question: Question, number: float) -> float:
    analyte = analytes()[question.measure]
    return analyte.units[analyte.find_unit(question.unit) or ""].apply(number)


def own_words(question: Question, answer: Any) -> str:
    """What the person typed, which no rule of the form can weigh."""
    if question.type == "blood_pressures":
        rest = " ".join(_WHEN_TAKEN.sub(" ", _PRESSURE.sub(" ", _with_slashes(answer))).split())
        return rest if re.search(r"[^\W\d]{3}", rest) else ""
    if question.changes:  # a house's number is no measurement, and an e-mail address no sentence
        return (
            ""
            if question.changes in ("phone", "email")
            else " ".join(re.sub(r"\S*\d\S*", " ", answer).split())
        )
    return " ".join(answer.split()) if question.type in ("text", "line") else ""


@dataclass(frozen=True)
class Value:
    measure: str  # "" for the score
    label: str
    number: float
    unit: str = ""
    out_of: float | None = None
    as_given: str = ""


@dataclass(frozen=True)
class Reason:
    urgency: str
    text: str
    source: str = ""
    advice: str = ""
    crisis: bool = False
    confidential: bool = False


class Answers:
    """An answer to a question that turned out not to apply is left out."""

    def __init__(self, definition: Definition, offered: Mapping[str, Any]) -> None:
        self.definition = definition
        self.applying: dict[str, Question] = {}
        self.kept: dict[str, Any] = {}
        self.given: dict[str, Given] = {}
        for name, question in definition.questions.items():
            if question.when is None or question.when.holds(self.given):
                self.applying[name] = question
                if (answer := offered.get(name)) not in (None, "", []):
                    self.kept[name] = answer
                    self.given |= _as_given(name, question, answer)
        scored = [name for name in definition.score if name in self.applying]
        points = [self.given[name].number if name in self.given else None for name in scored]
        self.is_score_partial = None in points
        if definition.score:  # what was answered still counts towards a rule
            self.given["score"] = Given(number=sum(filter(None, points)))

    def shown(self) -> Iterator[tuple[str, str]]:
        for name, question in self.applying.items():
            if question.type != "note" and (name in self.kept or question.type not in ("text", "line")):
                yield question.text, _in_words(question, self.kept.get(name, "Not answered")).strip()

    def gist(self) -> list[str]:
        """The answers that can be understood without their questions."""
        return [
            _in_words(self.applying[name], answer)
            for name, answer in self.kept.items()
            if self.applying[name].type in ("text", "line", "medicines")
            or (self.applying[name].type == "choice" and len(answer) > _SHORT_CHOICE)
        ]

    def typed(self) -> dict[str, str]:
        return {
            name: words
            for name, answer in self.kept.items()
            if (words := own_words(self.applying[name], answer))
        }

    def values(self) -> Iterator[Value]:
        """A partial score is not a score."""
        if self.definition.score and not self.is_score_partial:
            most = sum(map(_most_points, (self.definition.questions[name] for name in self.definition.score)))
            yield Value("", f"{self.definition.title} score", self.given["score"].number or 0, out_of=most)
        for name, answer in self.kept.items():
            question = self.applying[name]
            if question.measure:
                analyte = analytes()[question.measure]
                yield Value(
                    analyte.id,
                    analyte.label,
                    canonical(question, answer),
                    analyte.unit,
                    as_given=f"{answer:g} {question.unit}",
                )
            elif question.type == "blood_pressures":
                for measure, figure in zip(_MEASURES, ("systolic", "diastolic"), strict=True):
                    label = f"{analytes()[measure].label}, mean of {self.given[f'{name}.count'].number:g}"
                    yield Value(measure, label, self.given[f"{name}.{figure}"].number or 0, "mmHg")

    def reasons(self, person: Person, conditions: Collection[str] = ()) -> list[Reason]:
        """The most urgent first."""
        found = [
            Reason(rule.urgency, rule.because, rule.source, rule.advice, rule.crisis, rule.confidential)
            for rule in self.definition.rules
            if rule.when.holds(self.given) and (not rule.naming or self._names(rule.naming))
        ]
        confirmed = {self.applying[name].confirms for name, answer in self.kept.items() if answer == YES}
        gravest: dict[str, tuple[Level, Reason]] = {}
        for name, words, measure, number in self._readings():
            judged = judge(measure, number, person=person, conditions={*conditions, *confirmed})
            if judged.level > gravest.get(name, (Level.NONE,))[0]:
                gravest[name] = judged.level, Reason(_BY_LEVEL[judged.level], words, judged.source)
        found += [reason for _level, reason in gravest.values()]
        if self.is_score_partial:
            found.append(Reason("routine", "A question was left out, so there is no score"))
        if self.typed() and self.definition.kind == "questionnaire":
            found.append(Reason("routine", "They wrote something that a person needs to read"))
        return sorted(dict.fromkeys(found), key=lambda reason: URGENCIES.index(reason.urgency))

    def _names(self, kinds: Collection[str]) -> bool:
        ticked = (
            one
            for name, answer in self.kept.items()
            if self.applying[name].type == "medicines"
            for one in answer
        )
        named = (
            one.concept
            for words in (*ticked, *self.typed().values())
            for one in read(words, use_encoder=False).findings
        )
        return any(lexicon().is_a(concept, kind) for concept in named for kind in kinds)

    def _readings(self) -> Iterator[tuple[str, str, str, float]]:
        """Each on its own, since a mean can hide a dangerous one."""
        for name, answer in self.kept.items():
            question = self.applying[name]
            if question.measure:
                words = f"{analytes()[question.measure].label} {answer:g} {question.unit}"
                yield name, words, question.measure, canonical(question, answer)
            for pair in pressures_in(answer) if question.type == "blood_pressures" else ():
                for measure, number in zip(_MEASURES, pair, strict=True):
                    yield name, f"Blood pressure {pair[0]}/{pair[1]}", measure, number


def _in_words(question: Question, answer: Any) -> str:
    match answer:
        case list():
            return "; ".join(answer)
        case float():
            return f"{answer:g} {question.unit}"
        case date():
            return f"{answer.day} {answer:%B %Y}"
    return str(answer)


def _most_points(question: Question) -> float:
    points = [one or 0 for one in question.options.values()]
    return sum(one for one in points if one > 0) if question.type == "choices" else max(points)


def _as_given(name: str, question: Question, answer: Any) -> dict[str, Given]:
    if question.type == "blood_pressures":
        tops, bottoms = zip(*pressures_in(answer), strict=True)
        figures = {"systolic": round(fmean(tops)), "diastolic": round(fmean(bottoms)), "count": len(tops)}
        return {name: Given()} | {f"{name}.{figure}": Given(number=one) for figure, one in figures.items()}
    if question.type == "number":
        return {name: Given(number=answer)}
    words = tuple(answer) if isinstance(answer, list) else (str(answer),)
    points = [one for word in words if (one := question.options.get(word)) is not None]
    return {name: Given(words=words, number=sum(points) if points else None)}
