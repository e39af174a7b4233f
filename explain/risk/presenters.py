"""An explanation as a clinician reads it, and as a patient does."""

from typing import Any

from django.utils.translation import gettext as _

from explain.risk import plots
from explain.risk.domain import answers
from explain.risk.domain.answers import Subject
from explain.risk.domain.explanation import DOUBT
from explain.risk.domain.inputs import in_unit, unit_of
from explain.risk.domain.published import readings
from explain.risk.prefill import day_of
from explain.risk.selectors import Trend

_ROW = 10


def headline(subject: Subject) -> dict[str, Any]:
    result = subject.result
    assert result.risk is not None and result.confidence_interval
    spread = [
        answers.percent(end) for end in (result.confidence_interval.low, result.confidence_interval.high)
    ]
    return {
        "result": result,
        "model": subject.model,
        "percent": answers.percent(result.risk),
        "spread": spread,
    }


def for_clinician(subject: Subject, sources: dict[str, Any]) -> dict[str, Any]:
    result = subject.result
    dated = {name: source | {"day": day_of(source)} for name, source in sources.items()}
    titles = {
        "can_change": _("Can be changed"),
        "cannot_change": _("Cannot be changed"),
        "measurement_doubt": _("Measurement doubt"),
    }
    groups = [
        (title, [(one, dated.get(one.name)) for one in result.primary_drivers if one.group == group])
        for group, title in titles.items()
    ]
    return headline(subject) | {
        "groups": [
            (title, rows, sum(driver.percentage_points for driver, _source in rows))
            for title, rows in groups
            if rows
        ],
        "waterfall": plots.waterfall(result),
        "against_cohort": plots.against_cohort(result),
        "sliders": sliders(subject),
        "published": readings(subject.profile, subject.population),
    }


def sliders(subject: Subject) -> list[dict[str, Any]]:
    found, values = [], subject.profile.values
    for feature in subject.model.definition.features:
        name, spec = feature.name, subject.table.inputs[feature.name]
        if spec.change and name in values:
            unit = unit_of(name, subject.units, subject.hba1c_unit)
            ceiling = subject.table.diabetes_from.get(name, float("inf")) - 0.1
            ends = (
                min(feature.low, values[name]),
                max(min(feature.high, ceiling), values[name]),
                values[name],
            )
            digits = 0 if spec.categories else spec.decimals if unit == spec.unit else 0
            low, high, value = (f"{in_unit(name, end, unit):.{digits}f}" for end in ends)
            shown = subject.worded(name, values[name])
            found.append(
                {
                    "name": name,
                    "label": spec.label,
                    "low": low,
                    "high": high,
                    "value": value,
                    "step": f"{10**-digits:g}",
                    "shown": shown,
                    "unit": unit,
                    "words": ",".join(spec.categories),
                }
            )
    return found


def for_patient(subject: Subject) -> dict[str, Any]:
    result, table = subject.result, subject.table
    assert result.risk is not None
    affected = answers.people_affected(result.risk)
    reasons: dict[str, Any] = {}
    for driver in (one for one in result.primary_drivers if one.name != DOUBT):
        reasons.setdefault(table.inputs[driver.name].plain, driver)
    return headline(subject) | {
        "band": _("Not certain")
        if result.risk_level == "uncertain"
        else _("%s risk") % result.risk_level.capitalize(),
        "band_words": answers.band_words(result),
        "rough": answers.ROUGH,
        "published": readings(subject.profile, subject.population)[:1],
        "in_hundred": answers.in_hundred(result.risk),
        "outcome": answers.outcome_words(result.horizon),
        "people": [(30 * (place % _ROW), 34 * (place // _ROW), place < affected) for place in range(100)],
        "reasons": list(reasons.items())[:3],
    }


def trend_context(trend: Trend | None) -> dict[str, Any]:
    return {"trend_plot": plots.over_time(trend), "trend_parts": trend.change.parts[:3]} if trend else {}
