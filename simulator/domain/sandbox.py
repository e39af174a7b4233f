"""Proves a case sound: checks it as written, then has the agents play it blind."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean

from simulator.domain.agents.explainer import SETTLED
from simulator.domain.case import Case
from simulator.domain.checks import history_gaps, written_problems
from simulator.domain.engine import Action, Run
from simulator.domain.onsets import onset_clashes
from simulator.domain.scenario import Scenario

USUAL_RUNS = 30
MOST_RUNS = 10_000
SOLVED_ENOUGH = 0.9
CONSIDERED_ABOVE = 0.05
_MOST_MOVES = 40
_LEAST_BITS = 0.004


@dataclass(frozen=True)
class Report:
    id: str
    runs: int
    correct: int
    problems: list[str]
    difficulty: float  # from 0, plain at a glance, to 1
    mean_steps: float
    mean_minutes: float
    mean_cost: float
    mistaken_for: dict[str, int]


def play_blind(run: Run, chance: random.Random, *, noise: float = 0.8) -> Iterator[dict[str, float]]:
    """Work a case from the reasoner's advice, with a student's unevenness. Yields the beliefs before each move."""
    reasoner = run.scenario.reasoner
    tries: Counter[str] = Counter()
    for _ in range(_MOST_MOVES):
        beliefs = reasoner.beliefs(run.evidence.values())
        yield beliefs
        dangers, settled = reasoner.not_excluded(beliefs), max(beliefs.values()) >= SETTLED
        if settled and not dangers:
            return
        spent = {key for key, count in tries.items() if count >= 2}
        options = reasoner.next_steps(run.evidence, tried=spent, about=dangers[0] if settled else "")
        options = [one for one in options if one.bits >= _LEAST_BITS]
        if not options:
            return
        item = max(options, key=lambda one: one.worth * chance.lognormvariate(0, noise)).item
        tries[item.id] += 1
        kind = {"question": "ask", "examination": "examine", "test": "order"}[item.kind]
        if run.do(Action(kind, item.id)).evasive:
            run.do(Action("ask", "empathy"))
        while run.awaited:
            run.do(Action("wait"))
        for order in run.unread:
            shown = [key for key in order.response.findings if key in run.scenario.settles[order.item.id]]
            run.do(Action("interpret", order.item.id, tuple(shown)))
    yield reasoner.beliefs(run.evidence.values())


def sandbox(case: Case, runs: int = USUAL_RUNS) -> Report:
    scenario = Scenario(case)
    problems = written_problems(scenario) + history_gaps(scenario)
    problems += dict.fromkeys(clash.message for clash in onset_clashes(scenario))
    if len(scenario.reasoner.candidates) < 2:
        return Report(case.id, runs, 0, problems, 1, 0, 0, 0, {})
    played, verdicts, doubts = [], Counter[str](), []
    considered: set[str] = set()
    for seed in range(runs):
        run = Run(scenario, seed=seed, level=1 + seed % 3)
        path = list(play_blind(run, random.Random(seed)))
        considered |= {key for beliefs in path for key, share in beliefs.items() if share >= CONSIDERED_ABOVE}
        verdicts[next(iter(path[-1]))] += 1
        doubts.append(mean(1 - beliefs.get(case.diagnosis, 0) for beliefs in path))
        played.append(run)
    correct = verdicts.pop(case.diagnosis, 0)
    problems += [
        f"Never considered: {scenario.label(key)} did not reach {CONSIDERED_ABOVE:.0%} in any run."
        for key in case.alternatives
        if key not in considered and key in scenario.reasoner.candidates
    ]
    if correct < SOLVED_ENOUGH * runs:
        usual = scenario.label(verdicts.most_common(1)[0][0])
        problems.append(
            f"Not solved: the agents were right in {correct} of {runs} runs, and often chose {usual}."
        )
    steps = mean(len(run.steps) for run in played)
    difficulty = 0.5 * mean(doubts) + 0.3 * min(1, steps / 25) + 0.2 * (1 - correct / runs)
    minutes, cost = mean(run.minute for run in played), mean(run.cost for run in played)
    return Report(
        case.id,
        runs,
        correct,
        problems,
        round(difficulty, 2),
        round(steps, 1),
        round(minutes),
        round(cost),
        dict(verdicts),
    )
