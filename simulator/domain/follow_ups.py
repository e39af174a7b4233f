"""Short follow-ups that only the answer before can settle. Each gives None where it does not."""

import re

from simulator.domain.case import DETAILS
from simulator.domain.engine import Run
from simulator.domain.facts import values_asked

_AN_AGE = re.compile(
    r"\b(?:at|aged|was|is|he's|she's|in (?:his|her|their)) (?:about |only |nearly |just )?"
    r"(?:\d\d\b|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ies))",
    re.IGNORECASE,
)


def _answers(run: Run, question_id: str) -> dict[str, str]:
    """By detail. The answer itself has none."""
    response = run.respond(question_id)[1]
    return {"": response.say} | {name: getattr(response, name) for name in DETAILS}


def detail_with_an_age(run: Run, question_id: str) -> str | None:
    return next((name for name, text in _answers(run, question_id).items() if _AN_AGE.search(text)), None)


def detail_with_a_place(run: Run, question_id: str, *, side: bool) -> str | None:
    for name, text in _answers(run, question_id).items():
        if re.search(r"\b(?:left|right|both)\b", text, re.IGNORECASE) if side else values_asked("site", text):
            return name
    return None
