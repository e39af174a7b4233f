"""The format of a request or a questionnaire, as a clinician writes it in YAML."""

import operator
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    ValidationError,
    model_validator,
)

from clinicassist.language.units import analytes
from clinicassist.triage.pathway import ConceptId, Identifier, explain_error
from clinicassist.yaml_check import check_structure

LONGEST_DEFINITION = 100_000
YES, NO = "Yes", "No"
PRESSURE_FIGURES = ("systolic", "diastolic", "count")
_TEST = re.compile(r"([a-z][\w.]*) *(?:(>=|<=|!=|=|>|<) *(.+))?")
_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Given(_Part):
    """An answer, as tests see it."""

    words: tuple[str, ...] = ()
    number: float | None = None


def _as_tests(written: Any) -> Any:
    return (
        {"all": [written] if isinstance(written, str) else written}
        if isinstance(written, str | list)
        else written
    )


class Condition(_Part):
    """Each test is `name`, for any answer but no, or `name SIGN value`. One about a missing answer never holds."""

    all: tuple[str, ...] = ()
    any: tuple[str, ...] = ()

    def tests(self) -> Iterator[tuple[str, str, str]]:
        return map(_parts, (*self.all, *self.any))

    def holds(self, given: Mapping[str, Given]) -> bool:
        every, some = ([_holds(*_parts(test), given) for test in tests] for tests in (self.all, self.any))
        return all(every) and (any(some) or not some)


def _parts(test: str) -> tuple[str, str, str]:
    if not (found := _TEST.fullmatch(test.strip())):
        raise ValueError(f"{test!r} is not a test. Write one such as `score >= 10` or `smokes = Yes`.")
    return found[1], found[2] or "", found[3] or ""


def _holds(name: str, sign: str, value: str, given: Mapping[str, Given]) -> bool:
    if (answer := given.get(name)) is None:
        return False
    if sign in _COMPARISONS:
        return answer.number is not None and _COMPARISONS[sign](answer.number, float(value))
    if not sign:
        return answer.words != (NO,)
    return (value in answer.words if answer.words else answer.number == float(value)) == (sign == "=")


When = Annotated[Condition, BeforeValidator(_as_tests)]
Options = Annotated[
    dict[str, FiniteFloat | None],
    BeforeValidator(lambda one: dict.fromkeys(map(str, one)) if isinstance(one, list) else one),
]


class Question(_Part):
    text: str = Field(min_length=1)
    type: Literal[
        "choice",
        "choices",
        "yes_no",
        "text",
        "line",
        "number",
        "date",
        "medicines",
        "blood_pressures",
        "note",
    ] = "choice"
    hint: str = ""
    required: bool = True
    when: When | None = None
    options: Options = {}  # each with its points, if it has any
    min: FiniteFloat | None = None
    max: FiniteFloat | None = None
    not_before: str = ""  # an earlier question's date
    measure: str = ""
    unit: str = ""
    confirms: Literal["", "pregnant", "diabetes"] = ""  # a yes changes the limits for this form's values
    changes: Literal["", "phone", "email", "given_name", "family_name", "address", "remark"] = ""

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.type in ("choice", "choices") and not self.options:
            raise ValueError("Give its `options`, or another `type`.")
        if self.options and self.type not in ("choice", "choices", "yes_no"):
            raise ValueError(f"A question of type {self.type} has no `options`.")
        if self.type == "yes_no" and self.options and self.options.keys() != {YES, NO}:
            raise ValueError("Its `options` can only give points to Yes and No.")
        if self.measure and (self.type != "number" or self.measure not in analytes()):
            raise ValueError(
                f"`measure` needs the type number, and a known measurement in place of {self.measure!r}."
            )
        if self.measure and not analytes()[self.measure].find_unit(self.unit):
            raise ValueError(f"Give its `unit`: {' or '.join(analytes()[self.measure].units)}.")
        if self.changes and self.type != "line":
            raise ValueError("`changes` needs the type line.")
        return self

    @property
    def offered(self) -> dict[str, float | None]:
        return self.options or (dict.fromkeys((YES, NO)) if self.type == "yes_no" else {})

    @property
    def is_scored(self) -> bool:
        return any(points is not None for points in self.options.values())


class Rule(_Part):
    when: When
    naming: tuple[ConceptId, ...] = ()  # it also needs an answer to name one of these, or one of its kind
    urgency: Literal["routine", "urgent", "emergency"] = "routine"
    because: str = Field(min_length=1)
    source: str = ""
    advice: str = ""
    crisis: bool = False
    confidential: bool = False


class Definition(_Part):
    title: str = Field(min_length=1, max_length=150)
    kind: Literal["questionnaire", "request"] = "questionnaire"
    intro: str = ""
    notice: str = ""  # such as the owner's copyright line
    about: tuple[ConceptId, ...] = ()  # conditions by which to find a list of patients
    private: bool = False  # never sent to a carer
    always_review: bool = False
    questions: dict[Identifier, Question] = Field(min_length=1, max_length=150)
    score: tuple[Identifier, ...] = ()  # the questions whose points are added up
    rules: tuple[Rule, ...] = ()
    not_read: tuple[str, ...] = ()  # by the import; approval waits until a person has dealt with each

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        earlier: dict[str, Question] = {}
        for name, question in self.questions.items():
            _check_tests(question.when, earlier, f"questions > {name} > when")
            first = earlier.get(question.not_before)
            if question.not_before and not (first and first.type == question.type == "date"):
                raise ValueError(
                    f"questions > {name} > not_before: It needs this and an earlier question to be dates."
                )
            earlier[name] = question
        for number, rule in enumerate(self.rules, 1):
            _check_tests(rule.when, earlier, f"rules > item {number} > when", has_score=bool(self.score))
        if unscored := [name for name in self.score if name not in earlier or not earlier[name].is_scored]:
            raise ValueError(f"score: {unscored[0]!r} is not a question whose options have points.")
        if "score" in earlier:
            raise ValueError("No question can be called `score`.")
        if len({bool(one.changes) for one in earlier.values() if one.type != "note"}) > 1:
            raise ValueError("Reception reads a form that `changes` details, so it can ask nothing else.")
        return self

    @property
    def is_for_reception(self) -> bool:
        return any(question.changes for question in self.questions.values())


def _check_tests(
    when: Condition | None, known: Mapping[str, Question], place: str, *, has_score: bool = False
) -> None:
    """A test that could never hold would silence its rule."""
    if when and not (when.all or when.any):
        raise ValueError(f"{place}: Give a test.")
    for name, sign, value in when.tests() if when else ():
        stem, _dot, figure = name.partition(".")
        question = known.get(stem)
        is_figure = question is not None and question.type == "blood_pressures" and figure in PRESSURE_FIGURES
        if not ((name == "score" and has_score) or is_figure or (question and not figure)):
            raise ValueError(f"{place}: {name!r} is not an earlier question.")
        if sign in ("=", "!=") and question and question.offered:
            if value not in question.offered:
                raise ValueError(f"{place}: {value!r} is not one of the options of {name}.")
        elif sign and not (question is None or is_figure or question.type == "number" or question.is_scored):
            raise ValueError(f"{place}: {name} has no number or options to compare.")
        elif sign and not re.fullmatch(r"-?\d+(\.\d+)?", value):
            raise ValueError(f"{place}: {value!r} is not a number.")


@lru_cache(maxsize=128)
def parse_definition(text: str) -> Definition:
    """Raises a ValueError that says where it is wrong and why."""
    if len(text) > LONGEST_DEFINITION:
        raise ValueError(f"A form can have at most {LONGEST_DEFINITION:,} characters.")
    try:
        check_structure(text)
        content = yaml.load(text, yaml.CBaseLoader)  # so that Yes and No stay words
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"Line {mark.line + 1}" if mark else "The text"
        raise ValueError(f"{place} is not valid YAML: {getattr(error, 'problem', error)}.") from error
    if not isinstance(content, dict):
        raise ValueError("A form is a list of `name: value` lines, with a `title` and `questions`.")
    try:
        return Definition.model_validate(content)
    except ValidationError as error:
        raise ValueError("\n".join(explain_error(one, "form") for one in error.errors())) from error
