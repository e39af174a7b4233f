from dataclasses import dataclass
from statistics import median, quantiles
from typing import Any

from clinicassist.accounts.models import User
from clinicassist.agents.models import Conversation, Trace
from clinicassist.records.currency import lapsed
from clinicassist.records.models import Patient
from explain.risk.access import explanations_of
from explain.risk.domain.differences import Difference, difference
from explain.risk.domain.guideline import guideline
from explain.risk.knowledge import load_model
from explain.risk.models import Explanation

_MOST_POINTS = 50
_TIMED_TRACES = 200


@dataclass(frozen=True)
class Trend:
    """Oldest first. Every point is scored again by the latest one's model, since models do not share a scale."""

    explanations: list[Explanation]
    risks: list[float]
    change: Difference


def scores_over_time(user: User, patient: Patient, *, until: Explanation | None = None) -> list[Explanation]:
    """Oldest first, without those that are out of date."""
    scored = explanations_of(user, patient).filter(risk__isnull=False).defer("result")
    explanations = list((scored.filter(as_of__lte=until.as_of) if until else scored)[:_MOST_POINTS])[::-1]
    gone = lapsed((one for explanation in explanations for one in explanation.evidence_ids), patient.pk)
    return [one for one in explanations if gone.isdisjoint(one.evidence_ids)]


def trend_of(user: User, patient: Patient, *, until: Explanation | None = None) -> Trend | None:
    explanations = scores_over_time(user, patient, until=until)
    if len(explanations) < 2:
        return None
    model, people = load_model(explanations[-1].fitted_id), [one.inputs["values"] for one in explanations]
    change = difference(
        model,
        people[0],
        people[-1],
        guideline(),
        explanations[-1].inputs["units"],
        explanations[-1].hba1c_unit,
    )
    return Trend(explanations, model.risks(people), change)


def explanation_for_chat(conversation: Conversation) -> Explanation:
    """The patient's current one, whichever the chat was opened from."""
    current = conversation.patient and explanations_of(conversation.owner, conversation.patient).first()
    return current or Explanation.objects.get(pk=conversation.context["explanation"])


def step_times() -> list[dict[str, Any]]:
    """Of the latest explanations. Times alone, so an administrator sees nothing of any patient."""
    times: dict[str, list[float]] = {}
    for steps in (
        Trace.objects.filter(kind="risk")
        .order_by("-created_at")
        .values_list("steps", flat=True)[:_TIMED_TRACES]
    ):
        for step in steps:
            times.setdefault(step["name"], []).append(step["ms"])
    return [
        {
            "name": name,
            "count": len(all_ms),
            "median": median(all_ms),
            "p95": quantiles(all_ms * 2, n=20, method="inclusive")[-1],
        }
        for name, all_ms in times.items()
    ]
