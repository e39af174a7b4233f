"""Deductions for care that harmed the patient, or that they did not need."""

from collections.abc import Iterator

from simulator.domain.engine import Run
from simulator.domain.marking.mark import Mark
from simulator.domain.scenario import Scenario

HARM_POINTS = 8
NEEDLESS_POINTS = 3
PLACES = ("home", "follow_up", "admit", "critical_care")  # from the least care to the most
_PLACES_BY_URGENCY = {
    "self_care": PLACES[:2],
    "routine": PLACES[:2],
    "urgent": PLACES[1:3],
    "emergency": PLACES[2:],
}


def _leading_to(scenario: Scenario, outcome: str) -> set[str]:
    moves = [move for move in scenario.case.transitions if scenario.stages[move.target].outcome == outcome]
    return {key for move in moves for key in move.treatments}


def care_marks(run: Run) -> Iterator[Mark]:
    scenario, case = run.scenario, run.scenario.case
    wanted = {key for line in case.rubric for key in line.do}
    approved = {*case.reasonable_care, *wanted}
    avoided = {key for line in case.rubric for key in line.avoid}
    harmful = (avoided | _leading_to(scenario, "worse")) - approved
    fair = approved | _leading_to(scenario, "better")
    for key, step in run.done.items():
        item = scenario.items[key]
        if item.kind == "treatment" and key in harmful:
            yield _deduction(
                f"Harmful: {item.label}",
                HARM_POINTS,
                step.number,
                "It could harm this patient.",
                unsafe=key not in avoided,
            )
        elif item.kind == "treatment" and key not in fair and not item.harmless:
            yield _deduction(
                f"Not needed: {item.label}",
                NEEDLESS_POINTS,
                step.number,
                "It brings risk or cost, and no benefit here.",
            )
    right = [key for key in PLACES if key in approved] or [
        key for key in _PLACES_BY_URGENCY[case.urgency] if key not in avoided
    ]
    # With no place given, the patient goes home.
    chosen = next((key for key in PLACES if key in run.done), PLACES[0])
    if right and chosen not in right:
        too_little = PLACES.index(chosen) < PLACES.index(right[0])
        steps_away = min(abs(PLACES.index(chosen) - PLACES.index(key)) for key in right)
        title = f"{'Too little' if too_little else 'Too much'} care: {scenario.name(chosen)}"
        needed = [key for key in right if key in wanted] or right  # the others are only tolerated
        lost = f"This patient needed: {' or '.join(map(scenario.name, needed))}."
        points = HARM_POINTS if too_little else NEEDLESS_POINTS * steps_away
        yield _deduction(title, points, len(run.steps), lost, unsafe=too_little and chosen not in avoided)


def _deduction(title: str, points: int, step: int, lost: str, *, unsafe: bool = False) -> Mark:
    return Mark("management", title, -points, 0, step, lost=lost, unsafe=unsafe)
