"""A finished run as its debrief shows it."""

from html import escape
from typing import Any

from django.utils.translation import gettext as _

from simulator.domain import debrief
from simulator.domain.agents.blackboard import describe
from simulator.domain.engine import Run, describe_minutes
from simulator.domain.marking import mark_run, skill_scores, totals
from simulator.domain.marking.investigation import needless_tests
from simulator.presenters.exhibits import shown_exhibits
from simulator.presenters.reasoning import shown_moment
from simulator.presenters.transcript import transcript

_COLOURS = ("#0f6b68", "#c9771a", "#1f5799", "#b3261e", "#6d4fa3", "#526466", "#22683a", "#b0467f")


def _belief_plots(run: Run, path: list[debrief.Moment]) -> tuple[dict[str, Any], dict[str, Any] | None]:
    scenario, numbers = run.scenario, [0, *(moment.step.number for moment in path)]
    history = [scenario.reasoner.beliefs([]), *(moment.beliefs for moment in path)]
    chosen = run.steps[-1].action.target
    rankings = [(), *(moment.step.ranking for moment in path)]
    rankings[-1] = (chosen, *(key for key in rankings[-1] if key != chosen))
    ranked = list(dict.fromkeys(key for ranking in rankings for key in ranking))
    shown = [key for key in history[-1] if key in ranked or max(beliefs[key] for beliefs in history) >= 0.15]
    colours = {
        key: _COLOURS[index % len(_COLOURS)] for index, key in enumerate(dict.fromkeys(shown + ranked))
    }

    def line(key: str, values: list[Any], mode: str) -> dict[str, Any]:
        style = {"color": colours[key], "shape": "hv", "width": 3 if key == scenario.case.diagnosis else 1.8}
        return {
            "type": "scatter",
            "mode": mode,
            "name": escape(scenario.label(key)),
            "x": numbers,
            "y": values,
            "line": style,
        }

    firsts = [
        beliefs.get(ranking[0], 0) if ranking else None
        for ranking, beliefs in zip(rankings, history, strict=True)
    ]
    kept_a_differential = any(step.ranking for step in run.steps)
    rings = {"symbol": "circle-open", "size": 11, "color": "#17292b", "line": {"width": 2}}
    yours = {
        "type": "scatter",
        "mode": "markers",
        "name": _("Your first choice") if kept_a_differential else _("Your diagnosis"),
        "x": numbers,
        "y": firsts,
        "marker": rings,
    }
    steps = {"title": {"text": _("Step")}, "range": [-0.3, numbers[-1] + 0.5]}
    reasoner_plot = {
        "data": [
            *(line(key, [round(beliefs[key], 3) for beliefs in history], "lines") for key in shown),
            yours,
        ],
        "layout": {"height": 360, "xaxis": steps, "yaxis": {"tickformat": ".0%", "range": [-0.04, 1.04]}},
    }
    places = {
        key: [ranking.index(key) + 1 if key in ranking else None for ranking in rankings] for key in ranked
    }
    student_plot = {
        "data": [line(key, values, "lines+markers") for key, values in places.items()],
        "layout": {
            "height": 230,
            "showlegend": True,
            "xaxis": steps,
            "yaxis": {"autorange": "reversed", "dtick": 1, "tickprefix": "No. "},
        },
    }
    return reasoner_plot, student_plot if kept_a_differential else None


def debrief_context(run: Run, scheme: int, run_id: Any) -> dict[str, Any]:
    scenario, path, marks = run.scenario, debrief.moments(run), mark_run(run, scheme)
    needless = [(step, scenario.items[step.action.target].cost) for step in needless_tests(run)]
    anchored = debrief.anchoring(path)
    reasoner_plot, student_plot = _belief_plots(run, path)
    final = run.steps[-1].action
    return {
        "case": scenario.case,
        "teaching": run.cast.fill(scenario.case.teaching),
        "answer": scenario.label(scenario.case.diagnosis),
        "chosen": scenario.label(final.target),
        "correct": final.target == scenario.case.diagnosis,
        "grounds_given": final.text,
        "cited": [describe(run, run.evidence[key]) for key in final.cited],
        "total": totals(marks),
        "stage": run.stage,
        "clock": describe_minutes(run.minute),
        "cost": run.cost,
        "reasoner_plot": reasoner_plot,
        "student_plot": student_plot,
        "turning_points": [shown_moment(run, moment) for moment in debrief.turning_points(path)],
        "missed": [mark for mark in marks if mark.finding and not mark.earned],
        "unsafe": [mark for mark in marks if mark.unsafe],
        "needless": needless,
        "needless_cost": sum(cost for _step, cost in needless),
        "anchoring": anchored
        and {
            "first": anchored[0].step.number,
            "last": anchored[-1].step.number,
            "kept": scenario.label(anchored[0].step.ranking[0]),
            "leader": scenario.label(anchored[-1].leader),
        },
        "rubric": [
            (skill, totals(own), own)
            for skill in skill_scores(marks)
            for own in [[mark for mark in marks if mark.skill == skill]]
        ],
        "steps": [
            shown_moment(run, moment)
            | {"line": line, "exhibits": shown_exhibits(run, moment.step, run_id, credited=True)}
            for moment, line in zip(path, transcript(run.steps), strict=True)
        ],
    }
