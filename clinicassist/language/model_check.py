"""Whether a connected language model helps: each use is tried on shipped cases, with it and without."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, NamedTuple

from clinicassist.language.model_client import ModelClient
from clinicassist.language.model_uses import Use


class Outcome(NamedTuple):
    right_without: bool
    right_with: bool
    calls: Sequence[dict[str, Any]]


@dataclass(frozen=True)
class Case:
    use: Use
    run: Callable[[ModelClient], Outcome]


def says_all(text: str, wanted: Sequence[str]) -> bool:
    """Each of `wanted` lists its spellings, parted by |."""
    return all(any(words in text.lower() for words in spellings.split("|")) for spellings in wanted)


def tally(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    calls = [call for outcome in outcomes for call in outcome.calls if call]
    totals = ("offered", "rejected", "prompt_tokens", "completion_tokens")
    return {
        "cases": len(outcomes),
        "right_without": sum(outcome.right_without for outcome in outcomes),
        "right_with": sum(outcome.right_with for outcome in outcomes),
        **{name: sum(call.get(name) or 0 for call in calls) for name in totals},
        "rejected_because": dict(sum((Counter(call.get("rejected_because")) for call in calls), Counter())),
        "failures": dict(Counter(call["failure"] for call in calls if call["failure"])),
        "median_seconds": round(median(call["milliseconds"] for call in calls) / 1000, 1) if calls else None,
    }
