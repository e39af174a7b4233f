"""A run in progress, as its workspace and the API show it."""

from typing import Any

from clinicassist.accounts.request import UserRequest
from clinicassist.agents.models import Conversation
from simulator.domain.engine import Order, Run, describe_minutes
from simulator.domain.library import Item
from simulator.domain.scenario import Scenario
from simulator.knowledge import replay
from simulator.models.teaching import Mode
from simulator.presenters.exhibits import shown_exhibits
from simulator.presenters.portrait import BODY_REGIONS, portrait
from simulator.presenters.reasoning import position, scale
from simulator.presenters.transcript import latest_line

_PITCHES = {"female": "1.15", "male": "0.8", "parent": "1"}
_NORMAL = {
    "pulse": (50, 100),
    "systolic": (90, 160),
    "breathing": (12, 20),
    "spo2": (95, 100),
    "temperature": (35.5, 37.7),
}


def noted_findings(run: Run) -> list[dict[str, Any]]:
    """An answer settles findings of every presentation, and only this one's are worth noting as absent."""
    return [
        {"id": key, "label": run.scenario.findings[key].label, "present": one.present}
        for key, one in sorted(run.evidence.items(), key=lambda pair: not pair[1].present)
        if one.present or key in run.scenario.reasoner.findings
    ]


def run_state(run: Run, context: dict[str, Any]) -> dict[str, Any]:
    """Only what the student has uncovered, so it is safe to show in an exam."""
    scenario, credited = run.scenario, context["mode"] == Mode.GUIDED or run.finished
    noted = noted_findings(run)

    def result(order: Order) -> dict[str, Any]:
        exhibits = shown_exhibits(run, run.steps[order.step - 1], context["run"], credited=credited)
        return {
            "id": order.item.id,
            "label": order.item.label,
            "result": order.response.say,
            "exhibits": exhibits,
            "step": order.step,
        }

    return {
        "minute": run.minute,
        "cost": run.cost,
        "finished": run.finished,
        "vitals": run.vitals(),
        "done": list(run.done),
        "ranking": [{"id": key, "label": scenario.label(key)} for key in run.ranking],
        "present": [one["label"] for one in noted if one["present"]],
        "absent": [one["label"] for one in noted if not one["present"]],
        "findings": noted,
        "examined": [
            {"label": step.label, "step": step.number, "exhibits": exhibits}
            for step in run.steps
            if scenario.case.media and step.action.kind == "examine"
            if (exhibits := shown_exhibits(run, step, context["run"], credited=credited))
        ],
        "awaited": [
            {"label": one.item.label, "due_in": describe_minutes(one.ready_at - run.minute)}
            for one in run.awaited
        ],
        "unread": [
            {
                **result(one),
                "options": [
                    {"id": key, "label": scenario.findings[key].label}
                    for key in scenario.settles[one.item.id]
                ],
            }
            for one in run.unread
        ],
        "results": [
            {
                **result(one),
                "report": run.report(one) if scenario.settles.get(one.item.id) else one.response.report,
            }
            for one in reversed(run.orders)
            if one.read_as is not None
        ],
    }


def _by_section(items: list[Item]) -> list[Item]:
    sections = list(dict.fromkeys(item.section for item in items))
    return sorted(items, key=lambda item: sections.index(item.section))


def catalogue(scenario: Scenario) -> dict[str, Any]:
    kinds = ("examination", "test", "treatment", "disposition")
    offered: dict[str, Any] = {
        kind: _by_section([item for item in scenario.items.values() if item.kind == kind]) for kind in kinds
    }
    return offered | {"diagnoses": sorted(scenario.diagnoses.values(), key=lambda one: one.label.casefold())}


def workspace(request: UserRequest, conversation: Conversation) -> dict[str, Any]:
    run = replay(conversation)
    state, case = run_state(run, conversation.context), run.scenario.case
    vitals = state["vitals"] or {}
    context = {
        "state": state,
        "run_id": conversation.context["run"],
        "cast": run.cast,
        "portrait": portrait(run),
        # The monitor's lines are fetched again only when they would look different.
        "lines": vitals
        and f"{vitals['pulse'] // 8}-{vitals['breathing']}-{sum(len(step.entered) for step in run.steps)}",
        "reviewer": case.reviewer,
        "clock": describe_minutes(run.minute),
        "abnormal": [
            name for name, (low, high) in _NORMAL.items() if vitals and not low <= vitals[name] <= high
        ],
        "last": latest_line(run.steps),
        "guided": conversation.context["mode"] == Mode.GUIDED,
    }
    if not request.htmx:
        context["catalogue"] = catalogue(run.scenario)
        context["body_regions"] = BODY_REGIONS
        context["pitch"] = _PITCHES[run.cast.sex if not case.persona.informant else "parent"]
    # The reasoning tab is worked out only while it is open.
    if context["guided"] and request.GET.get("reasoning"):
        context["reasoning"] = position(run) | {
            "scale": scale(run, request.GET.get("left"), request.GET.get("right"))
        }
    return context
