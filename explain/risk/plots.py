"""Plotly figures, as the JSON that the page draws."""

from html import escape
from typing import Any

from explain.risk.domain.answers import percent
from explain.risk.domain.contract import RiskResponse
from explain.risk.domain.explanation import DOUBT
from explain.risk.domain.guideline import guideline
from explain.risk.selectors import Trend

Figure = dict[str, Any]

RAISES, LOWERS, NEUTRAL, DOUBTFUL = "#b3261e", "#1f5799", "#0f6b68", "#879897"
_WATERFALL_BARS = 8


def _bars(labels: list[str], lengths: list[float], title: str, **trace: Any) -> Figure:
    data = {"type": "bar", "orientation": "h", "y": labels, "x": lengths, **trace}
    layout = {
        "height": 70 + 30 * len(labels),
        "xaxis": {"title": {"text": title}},
        "yaxis": {"autorange": "reversed"},
    }
    return {"data": [data], "layout": layout}


def waterfall(result: RiskResponse) -> Figure:
    assert result.base is not None and result.risk is not None
    shown, rest = result.primary_drivers[:_WATERFALL_BARS], result.primary_drivers[_WATERFALL_BARS:]
    steps = [
        (
            one.label if one.name == DOUBT else f"{one.label} {one.value}",
            one.percentage_points,
            one.name == DOUBT,
        )
        for one in shown
    ]
    steps += [(f"{len(rest)} others", sum(one.percentage_points for one in rest), False)] if rest else []
    starts = [100 * result.base]
    for _label, points, _doubt in steps:
        starts.append(starts[-1] + points)
    colours = [DOUBTFUL if doubt else RAISES if points > 0 else LOWERS for _label, points, doubt in steps]
    figure = _bars(
        ["Typical person", *(escape(label) for label, _points, _doubt in steps), "This person"],
        [starts[0], *(points for _label, points, _doubt in steps), starts[-1]],
        "Risk (%)",
        base=[0, *starts[:-1], 0],
        marker={"color": [NEUTRAL, *colours, NEUTRAL]},
        text=[
            f"{starts[0]:.1f}%",
            *(f"{points:+.1f}" for _label, points, _doubt in steps),
            percent(result.risk or 0),
        ],
        textposition="outside",
        cliponaxis=False,
        hoverinfo="y+text",
    )
    figure["layout"]["xaxis"]["range"] = [min(0, *starts) * 1.3, max(starts) * 1.25]
    return figure


def against_cohort(result: RiskResponse) -> Figure:
    placed = [driver for driver in result.primary_drivers if driver.percentile is not None]
    figure = _bars(
        [one.label for one in placed],
        [one.percentile or 0 for one in placed],
        "Percentile in the model's cohort",
    )
    figure["data"][0] |= {
        "type": "scatter",
        "mode": "markers",
        "marker": {"size": 11},
        "text": [one.value for one in placed],
    }
    middle_half = {
        "type": "rect",
        "x0": 25,
        "x1": 75,
        "y0": 0,
        "y1": 1,
        "yref": "paper",
        "fillcolor": "#e1f1ef",
        "layer": "below",
        "line": {"width": 0},
    }
    figure["layout"] |= {"shapes": [middle_half], "height": 70 + 24 * len(placed)}
    figure["layout"]["xaxis"]["range"] = [-3, 103]
    return figure


def over_time(trend: Trend) -> Figure:
    line = {
        "x": [one.as_of.isoformat() for one in trend.explanations],
        "y": [round(100 * risk, 2) for risk in trend.risks],
    }
    return {
        "data": [{"mode": "lines+markers", **line}],
        "layout": {
            "height": 220,
            "xaxis": {"nticks": 3},
            "yaxis": {"title": {"text": "Risk (%)"}, "rangemode": "tozero"},
        },
    }


def _against_diagonal(points: list[list[float]], mode: str, x_title: str, y_title: str) -> Figure:
    top = max(max(axis) for axis in points)
    diagonal = {
        "x": [0, top],
        "y": [0, top],
        "mode": "lines",
        "line": {"color": DOUBTFUL, "dash": "dot"},
        "hoverinfo": "skip",
    }
    axes = {
        name: {"title": {"text": title}, "tickformat": ".0%"}
        for name, title in (("xaxis", x_title), ("yaxis", y_title))
    }
    return {
        "data": [{"x": points[0], "y": points[1], "mode": mode}, diagonal],
        "layout": {"showlegend": False, **axes},
    }


def roc(figures: dict[str, Any]) -> Figure:
    return _against_diagonal(figures["roc"], "lines", "False positives", "Cases found")


def calibration(figures: dict[str, Any]) -> Figure:
    return _against_diagonal(figures["calibration"], "lines+markers", "Predicted", "Observed")


def recalibration(before: dict[str, Any], after: dict[str, Any] | None) -> Figure:
    figure = calibration(before)
    if after:
        (predicted, observed), (as_it_was, diagonal) = after["calibration"], figure["data"]
        ends = [0, max(diagonal["x"][1], *predicted)]
        figure["data"] = [
            as_it_was | {"name": "As it was", "line": {"dash": "dash", "color": RAISES}},
            {
                "x": predicted,
                "y": observed,
                "mode": "lines+markers",
                "name": "Recalibrated",
                "line": {"color": NEUTRAL},
            },
            diagonal | {"x": ends, "y": ends, "showlegend": False},
        ]
        figure["layout"]["showlegend"] = True
    return figure


def cohort_risks(histogram: list[int]) -> Figure:
    labels = [
        *(f"{2 * step}–{2 * step + 2}" for step in range(len(histogram) - 1)),
        f"{2 * len(histogram) - 2}+",
    ]
    layout = {
        "xaxis": {"title": {"text": "Risk (%)"}, "type": "category"},
        "yaxis": {"title": {"text": "People"}},
    }
    return {"data": [{"type": "bar", "x": labels, "y": histogram}], "layout": layout}


def cohort_drivers(sizes: dict[str, float], people: int) -> Figure:
    ranked = sorted(sizes, key=lambda name: -sizes[name])[:10]
    labels = ["Not measured" if name == DOUBT else guideline().inputs[name].label for name in ranked]
    return _bars(
        labels, [round(sizes[name] / people, 3) for name in ranked], "Mean size of its share (points)"
    )
