"""A run in progress, as its workspace and the API show it."""

from typing import Any

from clinicassist.accounts.request import UserRequest
from clinicassist.agents.models import Conversation
from simulator.domain.engine import Run, describe_minutes
from simulator.domain.scenario import Scenario
from simulator.knowledge import replay
from simulator.models.teaching import Mode
from simulator.presenters.reasoning import position, scale

_NORMAL = {
    "pulse": (50, 100),
    "systolic": (90, 160),
    "breathing": (12, 20),
    "spo2": (95, 100),
    "temperature": (35.5, 37.7),
}


def run_state(run: Run) -> dict[str, Any]:
    """Only what the student has uncovered, so it is safe to show in an exam."""
    scenario = run.scenario
    return {
        "minute": run.minute,
        "cost": run.cost,
        "finished": run.finished,
        "vitals": run.vitals(),
        "done": list(run.done),
        "ranking": [{"id": key, "label": scenario.label(key)} for key in run.ranking],
        "present": [scenario.findings[key].label for key, one in run.evidence.items() if one.present],
        "absent": [scenario.findings[key].label for key, one in run.evidence.items() if not one.present],
        "awaited": [
            {"label": one.item.label, "due_in": describe_minutes(one.ready_at - run.minute)}
            for one in run.awaited
        ],
        "unread": [
            {
                "id": one.item.id,
                "label": one.item.label,
                "result": one.response.say,
                "options": [
                    {"id": key, "label": scenario.findings[key].label}
                    for key in scenario.settles[one.item.id]
                ],
            }
            for one in run.unread
        ],
        "results": [
            {
                "label": one.item.label,
                "result": one.response.say,
                "report": run.report(one) if scenario.settles.get(one.item.id) else one.response.report,
            }
            for one in reversed(run.orders)
            if one.read_as is not None
        ],
    }


def catalogue(scenario: Scenario) -> dict[str, Any]:
    kinds = ("examination", "test", "treatment", "disposition")
    offered: dict[str, Any] = {
        kind: [item for item in scenario.items.values() if item.kind == kind] for kind in kinds
    }
    return offered | {"diagnoses": sorted(scenario.diagnoses.values(), key=lambda one: one.label.casefold())}


def workspace(request: UserRequest, conversation: Conversation) -> dict[str, Any]:
    run = replay(conversation)
    state, case = run_state(run), run.scenario.case
    vitals = state["vitals"] or {}
    context = {
        "state": state,
        "run_id": conversation.context["run"],
        "persona": case.persona,
        "reviewer": case.reviewer,
        "clock": describe_minutes(run.minute),
        "abnormal": [
            name for name, (low, high) in _NORMAL.items() if vitals and not low <= vitals[name] <= high
        ],
        "last": run.steps[-1] if run.steps else None,
        "guided": conversation.context["mode"] == Mode.GUIDED,
    }
    if not request.htmx:
        context["catalogue"] = catalogue(run.scenario)
    # The reasoning tab is worked out only while it is open.
    if context["guided"] and request.GET.get("reasoning"):
        context["reasoning"] = position(run) | {
            "scale": scale(run, request.GET.get("left"), request.GET.get("right"))
        }
    return context
