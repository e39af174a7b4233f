"""The diagnosis, its alternatives, and the findings given as grounds."""

from collections.abc import Iterator

from simulator.domain.agents.blackboard import describe
from simulator.domain.engine import Run
from simulator.domain.evidence import Evidence
from simulator.domain.marking.mark import Mark

DIAGNOSIS_POINTS = 25
ALTERNATIVE_POINTS = 3
GROUND_POINTS = 3
GROUNDS_WANTED = 3
IDLE_GROUND_POINTS = 1


def diagnosis_marks(run: Run) -> Iterator[Mark]:
    scenario, last = run.scenario, run.steps[-1]
    answer = scenario.case.diagnosis
    earned: float = DIAGNOSIS_POINTS
    lost = ""
    if last.action.target != answer:
        earned, lost = 0, f"You gave {scenario.label(last.action.target)}."
    elif scenario.reasoner.beliefs(run.evidence.values()).get(answer, 0) < 0.5:
        earned, lost = DIAGNOSIS_POINTS / 2, "Right, but what you had uncovered did not yet support it."
    title = f"The diagnosis: {scenario.label(answer)}"
    yield Mark("diagnosis", title, earned, DIAGNOSIS_POINTS, last.number, lost=lost)
    for key in scenario.case.alternatives:
        title = f"Had {scenario.label(key)} in the differential"
        listed = next((step.number for step in run.steps if key in step.ranking), 0)
        earned, lost = (ALTERNATIVE_POINTS, "") if listed else (0, "You never listed it under Notes.")
        yield Mark("diagnosis", title, earned, ALTERNATIVE_POINTS, listed or last.number, lost=lost)


def grounds_mark(run: Run) -> Mark:
    """Citing everything does not pay: a finding that does nothing for the diagnosis given costs a point."""
    scenario, last = run.scenario, run.steps[-1]
    reasoner, chosen = scenario.reasoner, last.action.target
    cited = [run.evidence[key] for key in dict.fromkeys(last.action.cited)]
    start = reasoner.beliefs([]).get(chosen, 1)
    direct = {pull.evidence.finding for pull in reasoner.pulls(chosen, cited) if pull.ratio > 1}
    # One that only weakens a rival is fair to mention, and neither earns nor costs.
    idle = [
        describe(run, one)
        for one in cited
        if one.finding not in direct and reasoner.beliefs([one]).get(chosen, 0) <= start
    ]
    true = [Evidence(key, True, 0, "") for key in scenario.true_findings()]
    obtainable = sum(pull.ratio > 1 for pull in reasoner.pulls(scenario.case.diagnosis, true))
    wanted = max(1, min(GROUNDS_WANTED, obtainable))
    earned = max(0, GROUND_POINTS * min(wanted, len(direct)) - IDLE_GROUND_POINTS * len(idle))
    reasons = []
    if len(direct) < wanted:
        reasons.append(f"You cited {len(direct)} that support your diagnosis, of the {wanted} wanted.")
    if idle:
        reasons.append(f"These do nothing for it: {'; '.join(idle)}.")
    title = "Gave findings that support the diagnosis"
    return Mark("diagnosis", title, earned, GROUND_POINTS * wanted, last.number, lost=" ".join(reasons))
