"""Reads a question about a risk score: what is asked, and which changes it supposes."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from clinicassist.language.units import analytes
from explain.risk.domain.inputs import from_ledger, specs, unit_of

_NUMBER_WORDS = dict(
    zip(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
        range(1, 11),
        strict=True,
    )
)
_NUMBER_WORDS |= {"fifteen": 15, "twenty": 20, "thirty": 30}
_NUMBER = re.compile(
    r"(?<![\w.])(\d{1,4}(?:[.,]\d{1,2})?)(?: ?/ ?(\d{2,3}))? ?(%|percent|[a-zµ]+(?:/[a-z]+)?)?"
)
_SPOKEN_UNITS = {
    "kilo": "kg",
    "kilos": "kg",
    "kgs": "kg",
    "lbs": "lb",
    "pound": "lb",
    "pounds": "lb",
    "stone": "st",
    "stones": "st",
}
_SPOKEN_UNITS |= {"inch": "in", "inches": "in", "kilograms": "kg", "percent": "%"}
_USUAL_WEIGHT_SHARE = 0.05


@cache
def _words() -> dict[str, Any]:
    return yaml.load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def _has(pattern: str, text: str) -> bool:
    return re.search(rf"(?<![a-z])(?:{pattern})\b", text) is not None


@dataclass(frozen=True)
class Supposition:
    """One change: `to` a value, `by` an amount or by a `share`, in the models' unit."""

    name: str
    to: float | None = None
    by: float = 0
    share: float = 0

    def applied(self, value: float) -> float:
        return self.to if self.to is not None else value * (1 + self.share) + self.by


@dataclass(frozen=True)
class Question:
    intent: str
    about: list[str] = field(default_factory=list)
    suppositions: list[Supposition] = field(default_factory=list)
    habits: list[str] = field(default_factory=list)


def understand(text: str, units: str = "si") -> Question:
    plain = " ".join(text.lower().replace("’", "'").split())
    plain = re.sub(r"\b(half )?a (?=stone|kilo|pound)", lambda match: "0.5 " if match[1] else "1 ", plain)
    plain = re.sub(rf"\b({'|'.join(_NUMBER_WORDS)})\b", lambda match: str(_NUMBER_WORDS[match[0]]), plain)
    clauses = re.split(r"\band\b|\bplus\b|;|, ", plain)
    suppositions = [one for clause in clauses for one in _suppositions(clause, units)]
    habits = [name for name, pattern in _words()["habits"].items() if _has(pattern, plain)]
    about = [name for name, pattern in _words()["inputs"].items() if _has(pattern, plain)] + habits
    intents = [
        name for name, pattern in _words()["intents"].items() if re.search(pattern.replace("| ", "|"), plain)
    ]
    supposes = bool(suppositions or habits)
    if "what_if" in intents and any(
        one.to or one.by for one in suppositions if one.name not in _words()["habits"]
    ):
        intents = ["what_if"]  # a stated amount leaves nothing to search for
    if "what_if" in intents and not (supposes or (about and "why" not in intents)):
        intents.remove("what_if")
    if (
        "why" in intents
        and not any(character.isdigit() for character in plain)
        and " if " not in f" {plain} "
    ):
        intents = [intent for intent in intents if intent != "what_if"]
    return Question(next(iter(intents), "what_if" if supposes else ""), about, suppositions, habits)


def _suppositions(clause: str, units: str) -> list[Supposition]:
    words = _words()
    stopping = _has(words["stop"], clause)
    if _has(words["habits"]["smoking"], clause):
        return [Supposition("smoking", to=1 if stopping else 2)]
    if _has(words["habits"]["exercise"], clause):
        return [Supposition("exercise", to=0 if stopping else 1)]
    name = next((name for name, pattern in words["inputs"].items() if _has(pattern, clause)), None)
    sign = -1 if _has(words["down"], clause) else 1 if _has(words["up"], clause) else 0
    if name is None or specs()[name].categories:
        return []
    if not (number := _NUMBER.search(clause)):
        return [Supposition(name, share=sign * _USUAL_WEIGHT_SHARE)] if name == "weight" and sign else []
    amount, unit = float(number[1].replace(",", ".")), _SPOKEN_UNITS.get(number[3], number[3] or "")
    if number[2] and name == "sbp":
        return [Supposition("sbp", to=amount), Supposition("dbp", to=float(number[2]))]
    is_target = not sign or (
        re.search(r"\b(to|at|of|was|were|is) (about |around )?$", clause[: number.start()])
        and not re.search(
            r"\b(lower|higher|less|more|older|younger|lighter|heavier)\b", clause[number.end() :]
        )
    )
    if unit == "%" and name != "hba1c":
        return [Supposition(name, share=sign * amount / 100)] if sign else []
    converted = _converted(name, amount, unit, units)
    return [
        Supposition(name, to=converted)
        if is_target
        else Supposition(name, by=sign * (converted - _converted(name, 0, unit, units)))
    ]


def _converted(name: str, amount: float, unit: str, units: str) -> float:
    """A number with no unit is in the clinic's own."""
    if not (analyte := analytes().get(specs()[name].analyte)):
        return amount
    return from_ledger(name, analyte.units[analyte.find_unit(unit) or unit_of(name, units)].apply(amount))
