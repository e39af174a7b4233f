"""The diagnosis, its alternatives, and the findings given as grounds."""

from collections.abc import Iterator
from dataclasses import replace

from simulator.domain.agents.blackboard import describe
from simulator.domain.engine import Run
from simulator.domain.evidence import Evidence
from simulator.domain.marking.mark import Mark

DIAGNOSIS_POINTS = 25
ALTERNATIVE_POINTS = 3
GROUND_POINTS = 3
GROUNDS_WANTED = 3
IDLE_GROUND_POINTS = 1
TELLING_RISE = 1.02  # a smaller gain in the diagnosis's probability is no support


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


def _lift(run: Run, evidence: Evidence) -> float:
    """By what factor it alone would raise the diagnosis given."""
    reasoner, chosen = run.scenario.reasoner, run.steps[-1].action.target
    return reasoner.beliefs([evidence]).get(chosen, 0) / reasoner.beliefs([]).get(chosen, 1)


def grounds_mark(run: Run, *, negatives_count: bool) -> Mark:
    """Citing everything does not pay: a finding that does nothing for the diagnosis given costs a point."""
    scenario, last = run.scenario, run.steps[-1]
    reasoner, chosen = scenario.reasoner, last.action.target
    cited = [run.evidence[key] for key in dict.fromkeys(last.action.cited)]
    direct = {pull.evidence.finding for pull in reasoner.pulls(chosen, cited) if pull.ratio > 1}
    others = [one for one in cited if one.finding not in direct]
    negatives = [one for one in others if negatives_count and not one.present]
    # It is fair to mention what weakens a rival, or the absence of what would have told against the diagnosis.
    pertinent = [one for one in negatives if _lift(run, replace(one, present=True)) < 1]
    idle = [describe(run, one) for one in others if _lift(run, one) <= 1 and one not in pertinent]
    true = [Evidence(key, True, 0, "") for key in scenario.true_findings()]
    obtainable = sum(pull.ratio > 1 for pull in reasoner.pulls(scenario.case.diagnosis, true))
    wanted = max(1, min(GROUNDS_WANTED, obtainable))
    # Ruling rivals out is not enough by itself, so one ground must speak for the diagnosis.
    supporting = len(direct) + min(wanted - 1, sum(_lift(run, one) >= TELLING_RISE for one in negatives))
    earned = max(0, GROUND_POINTS * min(wanted, supporting) - IDLE_GROUND_POINTS * len(idle))
    reasons = []
    if supporting < wanted:
        reasons.append(f"You cited {supporting} that support your diagnosis, of the {wanted} wanted.")
    if supporting and not direct:
        reasons.append("At least one must speak for it, and not just against its rivals.")
    if idle:
        reasons.append(f"These do nothing for it: {'; '.join(idle)}.")
    title = "Gave findings that support the diagnosis"
    return Mark("diagnosis", title, earned, GROUND_POINTS * wanted, last.number, lost=" ".join(reasons))
