"""A finished run's marks. Every line names the step that earned or lost it, and says why it lost any."""

from simulator.domain.engine import Run
from simulator.domain.marking.care import care_marks
from simulator.domain.marking.communication import communication_marks
from simulator.domain.marking.investigation import first_reading_marks, reading_marks, thrift_marks
from simulator.domain.marking.mark import SKILLS, Mark
from simulator.domain.marking.reasoning import diagnosis_marks, grounds_mark
from simulator.domain.marking.rubric import rubric_marks

SCHEME = 3  # a run is always marked by the scheme that it began under


def mark_run(run: Run, scheme: int = SCHEME) -> list[Mark]:
    is_third = scheme >= 3
    marks = [*rubric_marks(run, idle_earns=not is_third), *diagnosis_marks(run)]
    if scheme == 1:
        marks += first_reading_marks(run)
    else:
        marks += [
            *reading_marks(run, charged_once=is_third),
            grounds_mark(run, negatives_count=is_third),
            *care_marks(run),
            *communication_marks(run),
        ]
    marks += thrift_marks(run, idle_earns=not is_third)
    return sorted(marks, key=lambda mark: SKILLS.index(mark.skill))


def totals(marks: list[Mark]) -> tuple[float, float]:
    return sum(mark.earned for mark in marks), sum(mark.possible for mark in marks)


def score(marks: list[Mark]) -> int:
    earned, possible = totals(marks)
    return max(0, round(100 * earned / possible)) if possible else 0


def skill_scores(marks: list[Mark]) -> dict[str, float]:
    by_skill = {skill: [mark for mark in marks if mark.skill == skill] for skill in SKILLS}
    return {skill: score(own) / 100 for skill, own in by_skill.items() if own}
