"""What the dashboard counts."""

from collections.abc import Iterable
from datetime import datetime
from operator import itemgetter
from typing import Any

from django.db.models import Case, Count, Max, Q, QuerySet, When

from explain.education.models import Exchange
from review.models import Decision

THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.9)
_MOST_SUBJECTS = 15


def _percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


def _tally(exchanges: QuerySet[Exchange]) -> list[Any]:
    """Counts of like exchanges, in one pass. `passes` is the highest threshold that the confidence reached."""
    passes = Case(*(When(confidence__gte=one, then=one) for one in reversed(THRESHOLDS)), default=0.0)
    alike = exchanges.annotate(passes=passes).values("route", "reason", "needed", "passes")
    return list(alike.annotate(count=Count("*")))


def _total(groups: Iterable[Any]) -> int:
    return sum(group["count"] for group in groups)


def _verdicts(groups: list[Any]) -> dict[str, int]:
    return {
        "count": _total(groups),
        "judged": _total(one for one in groups if one["needed"] is not None),
        "was_needed": _total(one for one in groups if one["needed"]),
    }


def _at_threshold(threshold: float, gated: list[Any]) -> dict[str, float]:
    passing = [one for one in gated if one["passes"] >= threshold]
    return {
        "value": threshold,
        "answered": _total(passing),
        "handed": _total(gated) - _total(passing),
        "missed": _total(one for one in passing if one["reason"] == "gap" and one["needed"]),
    }


def answer_figures(since: datetime) -> dict[str, Any]:
    exchanges = Exchange.objects.filter(created_at__gte=since)
    groups = _tally(exchanges)
    handed = [one for one in groups if one["route"] == "clinician"]
    gated = [one for one in groups if one["reason"] in ("grounded", "gap")]  # the threshold decided no others
    verdicts = _verdicts(handed)
    reasons = [
        {"reason": reason, **_verdicts([one for one in handed if one["reason"] == reason])}
        for reason in sorted({one["reason"] for one in handed})
    ]
    audits = Decision.objects.filter(
        item__kind="education_audit", signed_at__gte=since, amended_by=None
    ).aggregate(audited=Count("pk"), sound=Count("pk", filter=Q(outcome="sound")))
    return {
        **audits,
        "asked": _total(groups),
        "answered": _total(one for one in groups if one["route"] == "answer"),
        "judged": verdicts["judged"],
        "handed_share": _percent(verdicts["count"], _total(groups)),
        "needed_share": _percent(verdicts["was_needed"], verdicts["judged"]),
        "thresholds": [_at_threshold(threshold, gated) for threshold in THRESHOLDS],
        "reasons": sorted(reasons, key=itemgetter("count"), reverse=True),
        "subjects": exchanges.exclude(subject="")
        .values("subject")
        .annotate(count=Count("*"), latest=Max("created_at"))
        .order_by("-count", "-latest")[:_MOST_SUBJECTS],
    }
