import random

from django.db.models import Case, F, Q, QuerySet, When, Window
from django.db.models.functions import Coalesce, RowNumber
from django.db.models.lookups import IsNull

from clinicassist.accounts.models import User
from simulator.domain.learner import Advice, advise, mastery
from simulator.domain.scenario import Scenario
from simulator.models import Assignment, CaseRun
from simulator.models.teaching import Mode

MARK = Coalesce("educator_score", "score")
_REMEMBERED_RUNS = 50


def _first_tries(student: User) -> QuerySet[CaseRun]:
    return CaseRun.objects.filter(student=student, parent=None)


def skills_of(student: User) -> dict[str, float]:
    recent = (
        _first_tries(student).exclude(finished_at=None).values_list("level", "summary")[:_REMEMBERED_RUNS]
    )
    return mastery((level, summary["skills"]) for level, summary in list(recent)[::-1])


def next_case(student: User, scenarios: list[Scenario], *, shuffle: bool = False) -> Advice:
    played = list(_first_tries(student).values_list("case_key", flat=True)[:_REMEMBERED_RUNS])[::-1]
    # Practice must not rehearse a test that the student has still to sit.
    tests = Assignment.objects.filter(course__students=student, mode=Mode.EXAM).exclude(
        pk__in=_first_tries(student).exclude(Q(finished_at=None) | Q(assignment=None)).values("assignment")
    )
    reserved = set(tests.values_list("case__key", flat=True))
    scenarios = [one for one in scenarios if one.case.id not in reserved] or scenarios
    if shuffle:
        fewest = min(played.count(one.case.id) for one in scenarios)
        scenarios = [random.choice([one for one in scenarios if played.count(one.case.id) == fewest])]
    return advise(skills_of(student), scenarios, played)


def counted_runs(runs: QuerySet[CaseRun]) -> QuerySet[CaseRun]:
    """Of each student's attempts at an assignment, the one that gives the mark.

    One that an educator has marked comes first. Then it is the best in practice, and the first in a test.
    """
    best = Case(When(assignment__purpose=Assignment.Purpose.PRACTICE, then=MARK))
    order = [IsNull(F("educator_score"), True).asc(), best.desc(), F("started_at").asc()]
    place = Window(RowNumber(), partition_by=["assignment", "student"], order_by=order)
    firsts = runs.exclude(finished_at=None).order_by().alias(place=place).filter(place=1)
    return CaseRun.objects.filter(pk__in=firsts.values("pk"))
