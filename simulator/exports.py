"""A class's finished runs as a table for a spreadsheet."""

from collections.abc import Iterator
from typing import Any

from simulator.domain.marking import SKILLS
from simulator.models import CaseRun, Course
from simulator.selectors import MARK

_STORED: dict[str, Any] = {
    "student": "student__name",
    "email": "student__email",
    "assignment": "assignment__title",
    "purpose": "assignment__purpose",
    "case": "case_key",
    "case_version": "release__number",
    "rubric_score": "score",
    "educator_score": "educator_score",
    "mark": MARK,
    "comment": "educator_comment",
    "rating": "rating",
}
_SUMMARISED = ("diagnosis", "correct", "minutes", "cost")
MARKS_HEADER = (*_STORED, "finished", "late", *_SUMMARISED, *(f"{skill}_skill" for skill in SKILLS))


def marks_rows(course: Course) -> Iterator[list[Any]]:
    runs = CaseRun.objects.filter(assignment__course=course).exclude(finished_at=None)
    rows = runs.order_by("student__name", "started_at").values_list(
        *_STORED.values(), "finished_at", "assignment__due_at", "summary"
    )
    for *stored, finished_at, due_at, summary in rows.iterator():
        yield [
            *stored,
            finished_at.isoformat(timespec="seconds"),
            bool(due_at and finished_at > due_at),
            *map(summary.get, _SUMMARISED),
            *map(summary["skills"].get, SKILLS),
        ]
