"""Reading results, and ordering nothing needless."""

from collections import defaultdict
from collections.abc import Iterator

from simulator.domain.case import Criterion
from simulator.domain.engine import Run, Step
from simulator.domain.marking.mark import Mark
from simulator.domain.marking.rubric import UNASSESSED, criterion_items, has_assessed, line_mark
from simulator.domain.scenario import Scenario

READING_POINTS = 6
KEY_READING_POINTS = 3
TRYING_POINTS = 1
THRIFT_POINTS = 6
LONGEST_FAIR_WAIT_MINUTES = 60


def _misread(run: Run, step: Step) -> str:
    wrong = "; ".join(run.scenario.findings[key].label for key in step.misread)
    return wrong and f"Misread: {wrong}."


def _readings(run: Run) -> list[Step]:
    return [step for step in run.steps if step.action.kind == "interpret"]


def _wanted_tests(scenario: Scenario) -> list[Criterion]:
    return [
        line
        for line in scenario.case.rubric
        if not line.avoid
        and all(scenario.items[key].kind == "test" for key in criterion_items(scenario, line))
    ]


def reading_marks(run: Run, *, charged_once: bool) -> Iterator[Mark]:
    """The case fixes which results are marked, so leaving one unread can never beat misreading it.

    With `charged_once`, an unread result has no line here if it has already cost its line of the rubric."""
    scenario = run.scenario
    has_earned: dict[tuple[str, ...], bool] = defaultdict(bool)
    for line in _wanted_tests(scenario):
        tests = tuple(
            key
            for key in criterion_items(scenario, line)
            if scenario.settles.get(key) and scenario.items[key].wait <= LONGEST_FAIR_WAIT_MINUTES
        )
        has_earned[tests] |= line_mark(run, line).earned > 0
    for tests in filter(None, has_earned):
        title = f"Read: {' / '.join(map(scenario.name, tests))}"
        firsts = {step.action.target: step for step in _readings(run)[::-1] if step.action.target in tests}
        if step := min(firsts.values(), key=lambda one: len(one.misread), default=None):
            earned, number = TRYING_POINTS if step.misread else KEY_READING_POINTS, step.number
            lost = _misread(run, step)
        elif charged_once and not (has_earned[tests] and run.done.keys() & tests):
            continue
        else:
            earned, number, lost = 0, len(run.steps), "You did not read it."
        yield Mark("investigation", title, earned, KEY_READING_POINTS, number, lost=lost)


def first_reading_marks(run: Run) -> Iterator[Mark]:
    """The first scheme shares its points among the results that were read."""
    readings = _readings(run)
    for step in readings:
        share, lost = READING_POINTS / len(readings), _misread(run, step)
        yield Mark("investigation", step.label, 0 if lost else share, share, step.number, lost=lost)


def needless_tests(run: Run) -> list[Step]:
    case = run.scenario.case
    fair = {key for line in case.rubric if not line.avoid for key in criterion_items(run.scenario, line)}
    fair |= set(case.reasonable_tests)
    return [step for step in run.steps if step.action.kind == "order" and step.action.target not in fair]


def thrift_marks(run: Run, *, idle_earns: bool) -> Iterator[Mark]:
    """Unless `idle_earns`, ordering nothing is thrift only in a patient who was assessed, and needed no test."""
    needless = needless_tests(run)
    for step in needless:
        share, lost = max(2, THRIFT_POINTS / len(needless)), "This patient did not need it."
        yield Mark("investigation", f"Not needed: {step.label}", 0, share, step.number, lost=lost)
    is_neglect = not run.orders and _wanted_tests(run.scenario)
    if needless or (is_neglect and not idle_earns):
        return
    earned, lost = (THRIFT_POINTS, "") if idle_earns or has_assessed(run) else (0, UNASSESSED)
    yield Mark("investigation", "Ordered no needless test", earned, THRIFT_POINTS, len(run.steps), lost=lost)
