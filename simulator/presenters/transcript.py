"""What was typed and said at each step, as the chat showed it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from simulator.domain.engine import Step


class Line(NamedTuple):
    label: str
    typed: str
    words: str


def transcript(steps: Sequence[Step]) -> Iterator[Line]:
    """A message and its reply stand once, at the first of its steps. A run that kept no replies gives the
    case's answers."""
    answered = ""
    for step in steps:
        action = step.action
        found = step.words if action.kind != "ask" else ""
        if action.said:
            answered = action.text
            yield Line(step.label, action.text, f"“{action.said}” {found}" if found else action.said)
        elif answered and action.text == answered and action.kind != "finish":
            yield Line(step.label, "", found)
        else:
            answered = ""
            yield Line(step.label, action.text if action.kind == "ask" else "", step.words)


def _share_a_message(first: Step, second: Step) -> bool:
    return bool(first.action.text) and first.action.text == second.action.text


def latest_line(steps: Sequence[Step]) -> Line | None:
    """A step that shares its reply with the one before adds nothing to read."""
    start = len(steps) - 1
    while start > 0 and not steps[start].action.said and _share_a_message(steps[start - 1], steps[start]):
        start -= 1
    latest = steps[start:]
    lines = [
        line
        for step, line in zip(latest, transcript(latest), strict=True)
        if line.words or step.action.kind != "ask"
    ]
    return lines[-1] if lines else None
