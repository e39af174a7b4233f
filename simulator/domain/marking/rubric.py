"""The lines that a case's author wrote."""

from collections.abc import Iterator
from dataclasses import replace

from simulator.domain.case import Criterion
from simulator.domain.engine import Run, describe_minutes
from simulator.domain.marking.mark import Mark
from simulator.domain.scenario import Scenario
from simulator.domain.subject import COURTESIES

UNASSESSED = "Holding back earns nothing, since you did not assess the patient."
_SKILL_OF_KIND = {"question": "history", "examination": "examination", "test": "investigation"}


def criterion_items(scenario: Scenario, line: Criterion) -> tuple[str, ...]:
    return scenario.findings[line.finding].settled_by if line.finding else line.do or line.avoid


def criterion_skill(scenario: Scenario, line: Criterion) -> str:
    return _SKILL_OF_KIND.get(scenario.items[criterion_items(scenario, line)[0]].kind, "management")


def has_assessed(run: Run) -> bool:
    items = (run.scenario.items[key] for key in run.done)
    return any(item.kind in _SKILL_OF_KIND and item.group not in COURTESIES for item in items)


def line_mark(run: Run, line: Criterion) -> Mark:
    """What was left undone is charged to the last step, at which the student chose to stop."""
    return (_finding_mark if line.finding else _act_mark)(run, line)


def rubric_marks(run: Run, *, idle_earns: bool) -> Iterator[Mark]:
    for line in run.scenario.case.rubric:
        mark = line_mark(run, line)
        is_unearned = line.avoid and mark.earned and not (idle_earns or has_assessed(run))
        yield replace(mark, earned=0, lost=UNASSESSED) if is_unearned else mark


def _finding_mark(run: Run, line: Criterion) -> Mark:
    skill, finding = criterion_skill(run.scenario, line), run.scenario.findings[line.finding]
    if (evidence := run.evidence.get(line.finding)) and evidence.present:
        return Mark(skill, finding.label, line.points, line.points, evidence.step, line.why, "", finding.id)
    source = run.scenario.items[finding.settled_by[0]]
    if source.id not in run.done:
        lost = f"You did not {'ask' if source.kind == 'question' else 'try'}: {source.label}"
    elif run.done[source.id].evasive:
        lost = "The patient was vague or held back, and you did not come back to it."
    elif source.kind == "test":
        lost = "You did not read a result that showed it."
    else:
        lost = "It was not there to find when you looked."
    return Mark(skill, finding.label, 0, line.points, len(run.steps), line.why, lost, finding.id)


def _act_mark(run: Run, line: Criterion) -> Mark:
    keys, skill = line.do or line.avoid, criterion_skill(run.scenario, line)
    title = " / ".join(map(run.scenario.name, keys))
    first = min((key for key in keys if key in run.done), key=lambda key: run.done[key].number, default="")
    number = run.done[first].number if first else len(run.steps)
    earned: float = line.points
    lost = ""
    if line.avoid:
        title = f"Avoid: {title}"
        if first:
            earned, lost = 0, f"You chose: {run.scenario.name(first)}."
    elif not first:
        earned, lost = 0, "You did not do this."
    elif line.within is not None and run.done[first].minute > line.within:
        earned, lost = (
            line.points / 2,
            f"Half, because it came at {describe_minutes(run.done[first].minute)}.",
        )
    if line.do and line.within is not None:
        title += f", within {describe_minutes(line.within)}"
    return Mark(skill, title, earned, line.points, number, line.why, lost, unsafe=bool(line.avoid and first))
