"""A class's marks and habits, as tables and plots."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from statistics import fmean
from textwrap import wrap
from typing import Any

from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from simulator.models import Assignment, CaseRun, Course
from simulator.selectors import MARK, class_runs, counted_runs

MOST_BARS = 8
MOST_COMMENTS = 5


@dataclass(frozen=True)
class Gain:
    """Over the students who sat both tests."""

    pre_test: Assignment
    post_test: Assignment
    students: int
    before: float
    after: float

    @property
    def points(self) -> float:
        return self.after - self.before

    @property
    def normalised(self) -> float | None:
        """The share of the room for improvement that was taken."""
        return self.points / (100 - self.before) if self.before < 100 else None


def _pre_test_for(post: Assignment, assignments: list[Assignment]) -> Assignment | None:
    """One of the same case if there is any. Of those, the last set before it, or else the first."""
    every = [one for one in assignments if one.purpose == Assignment.Purpose.PRE_TEST]
    fitting = [one for one in every if one.case_id == post.case_id] or every
    earlier = [one for one in fitting if one.created_at <= post.created_at]
    return earlier[-1] if earlier else next(iter(fitting), None)


def gains(marks: Iterable[tuple[Any, Any, int | None]], assignments: list[Assignment]) -> list[Gain]:
    """From (student, assignment's id, mark). Cases differ in difficulty, so each post-test has its own."""
    sat: dict[Any, dict[Any, int]] = defaultdict(dict)
    for student, assignment, mark in marks:
        sat[assignment][student] = mark or 0
    found = []
    for post in (one for one in assignments if one.purpose == Assignment.Purpose.POST_TEST):
        pre = _pre_test_for(post, assignments)
        if pre and (both := sat[pre.pk].keys() & sat[post.pk].keys()):
            before, after = (fmean(sat[test.pk][student] for student in both) for test in (pre, post))
            found.append(Gain(pre, post, len(both), before, after))
    return found


def _bars(rows: list[tuple[str, float]], axis: str, colour: str) -> dict[str, Any] | None:
    if not rows:
        return None
    labels = ["<br>".join(map(escape, wrap(label, 26))) for label, _value in rows]
    bar = {
        "type": "bar",
        "orientation": "h",
        "y": labels,
        "x": [value for _label, value in rows],
        "marker": {"color": colour},
    }
    layout = {
        "height": 80 + 42 * len(rows),
        "yaxis": {"autorange": "reversed", "type": "category", "ticksuffix": " "},
        "xaxis": {"title": {"text": axis}},
    }
    return {"data": [bar], "layout": layout}


def class_plots(summaries: list[dict[str, Any]]) -> list[tuple[str, dict[str, Any] | None]]:
    missed = Counter(title for summary in summaries for title in summary["missed"])
    needless = Counter(f"{label} (£{cost})" for summary in summaries for label, cost in summary["needless"])
    places = defaultdict(list)
    for summary in summaries:
        for place, label in enumerate(summary["asked"], 1):
            places[label].append(place)
    commonest = sorted(places, key=lambda label: -len(places[label]))[:MOST_BARS]
    order = sorted(((label, round(fmean(places[label]), 1)) for label in commonest), key=lambda row: row[1])
    return [
        (
            _("Most-missed findings"),
            _bars([*missed.most_common(MOST_BARS)], _("Runs that missed it"), "#b3261e"),
        ),
        (_("Order of the commonest questions"), _bars(order, _("Average place"), "#0f6b68")),
        (_("Needless tests"), _bars([*needless.most_common(MOST_BARS)], _("Times ordered"), "#c9771a")),
    ]


def class_report(course: Course, assignments: list[Assignment]) -> dict[str, Any]:
    counted = counted_runs(class_runs(course)).order_by()
    rows = list(counted.values_list("student", "assignment", MARK, "rating", "summary"))
    ratings = [rating for *_mark, rating, _summary in rows if rating]
    commented = class_runs(course).exclude(rating_comment="")
    return {
        "finished": len(rows),
        "gains": gains((row[:3] for row in rows), assignments),
        "rating": fmean(ratings) if ratings else None,
        "ratings": len(ratings),
        "comments": commented[:MOST_COMMENTS],
        "plots": class_plots([row[-1] for row in rows]),
    }


def gradebook(
    students: list[User], assignments: list[Assignment]
) -> list[tuple[User, list[CaseRun | None], list[Gain]]]:
    by_id = {one.pk: one for one in assignments}
    counted: dict[Any, dict[Assignment, CaseRun]] = defaultdict(dict)
    for run in counted_runs(CaseRun.objects.filter(assignment__in=assignments, student__in=students)):
        assert run.assignment_id
        run.assignment = by_id[run.assignment_id]
        counted[run.student_id][run.assignment] = run
    return [
        (
            student,
            [own.get(one) for one in assignments],
            gains(((student, one.pk, run.mark) for one, run in own.items()), assignments),
        )
        for student in students
        for own in [counted[student.pk]]
    ]
