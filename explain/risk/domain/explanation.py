"""From a person's values to the whole result: a referral, or a score with its reasons."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from explain.risk.domain import gates
from explain.risk.domain.contract import Caution, Driver, Insight, Interaction, Interval, RiskResponse
from explain.risk.domain.guideline import Guideline
from explain.risk.domain.inputs import InputError, Profile, worded

if TYPE_CHECKING:
    from explain.risk.domain.model import Model, Scores

DOUBT = "not_measured"
SOURCE = (
    "Exact SHAP values in log-odds, each multiplied by one factor (the change in risk over the change in "
    "log-odds) so that they add up to the risk less the base."
)
SOURCE_OF_A_FOREST = (
    "Exact SHAP values in probability. If the model was recalibrated, one factor scales them all, "
    "so that they add up to the risk less the base."
)
_INTERVAL = (
    "95%: the spread of the model's curves over resamples of its cohort, "
    "widened by what missing values could be."
)
_INTERVAL_WITHOUT_REFITS = "95% of what missing values could be. The model's own uncertainty is not known."
_NOTICEABLE_POINTS = 0.01


@dataclass(frozen=True)
class Knowledge:
    models: Mapping[str, Model]
    table: Guideline
    population: str = "general"

    def pick(self, profile: Profile, name: str | None = None) -> tuple[Model, str]:
        if not self.models:
            raise InputError(
                {"model": "No risk model is in use. A clinician must approve one on the Content page."}
            )
        if name and name not in self.models:
            raise InputError({"model": f"There is no model “{name}”. Choose from: {', '.join(self.models)}."})
        if name:
            return self.models[name], "It was asked for by name."
        return gates.choose_model(profile, self.models, self.table, self.population)


def not_scored(referral: gates.Referral, table: Guideline) -> RiskResponse:
    return RiskResponse(
        risk_level="not_scored",
        referral=referral.reason,
        referral_urgency=referral.urgency,
        explanation_source=f"Rules, before any model. Thresholds: {table.thresholds_source}",
        guideline_version=table.version,
    )


def contributions(model: Model, profile: Profile, scores: Scores, row: int) -> dict[str, float]:
    """In probability. Missing inputs get no credit or blame of their own: together they are one doubt."""
    points = scores.points[row].tolist()
    known = {name: points[index] for index, name in enumerate(model.names) if name in profile.values}
    return known | ({DOUBT: float(scores.doubt[row])} if len(known) < len(model.names) else {})


def most_useful_test(
    model: Model, profile: Profile, scores: Scores, row: int, table: Guideline
) -> str | None:
    gains: dict[str, float] = {}
    for index, name in enumerate(model.names):
        if name not in profile.values and (test := table.inputs[name].test):
            gains[test] = gains.get(test, 0) + scores.narrowing[row, index]
    return max(gains, key=lambda test: gains[test], default=None)


def risk_level(risk: float, high: float, cautions: list[tuple[str, str]], table: Guideline) -> str:
    doubtful = any(code != "population" for code, _words in cautions) or table.band(high) != "low"
    return "uncertain" if table.band(risk) == "low" and doubtful else table.band(risk)


def explain(
    profile: Profile,
    knowledge: Knowledge,
    *,
    model_name: str | None = None,
    units: str = "si",
    hba1c_unit: str = "%",
) -> RiskResponse:
    table = knowledge.table
    if referral := gates.referral_for(profile, table):
        return not_scored(referral, table)
    return scored(profile, knowledge, model_name=model_name, units=units, hba1c_unit=hba1c_unit)


def scored(
    profile: Profile, knowledge: Knowledge, *, model_name: str | None, units: str, hba1c_unit: str = "%"
) -> RiskResponse:
    """For someone whom the gates have let through."""
    table, (model, why) = knowledge.table, knowledge.pick(profile, model_name)
    scores = model.score(model.rows([profile.values]))
    risk, high = float(scores.risk[0]), float(scores.high[0])
    cautions = gates.cautions(profile, model, risk, table, knowledge.population)
    drivers = _drivers(model, profile, scores, table, units, hba1c_unit)
    level = risk_level(risk, high, cautions, table)
    return RiskResponse(
        risk_level=level,  # type: ignore[arg-type]
        risk=risk,
        horizon=model.definition.horizon,
        base=model.base,
        primary_drivers=drivers,
        interactions=_interactions(model, profile, float(scores.slope[0]), table),
        confidence_interval=Interval(
            low=scores.low[0],
            high=high,
            method=_INTERVAL if model.definition.refits else _INTERVAL_WITHOUT_REFITS,
        ),
        most_useful_test=most_useful_test(model, profile, scores, 0, table),
        explanation_source=SOURCE if model.definition.output == "log_odds" else SOURCE_OF_A_FOREST,
        clinical_relevance_score=_relevance(drivers, profile, table),
        actionable_insight=_steps(model, profile, drivers, level, table),
        cautions=[Caution(code=code, text=text) for code, text in cautions],
        model=model.name,
        model_choice=why,
        model_version=model.version,
        guideline_version=table.version,
        preprocessing_hash=model.preprocessing_hash,
    )


def _drivers(
    model: Model, profile: Profile, scores: Scores, table: Guideline, units: str, hba1c_unit: str
) -> list[Driver]:
    drivers, line = [], model.definition.recalibration
    stretch = line.slope if line else 1
    for name, points in contributions(model, profile, scores, 0).items():
        if name == DOUBT:
            missing = ", ".join(table.inputs[one].label for one in model.names if one not in profile.values)
            words = "What they are likely to be, given the rest"
            drivers.append(
                Driver(
                    name=name,
                    label="Not measured",
                    value=missing,
                    group="measurement_doubt",
                    percentage_points=100 * points,
                    log_odds=None,
                    clinical_words=words,
                )
            )
            continue
        spec, index, value = table.inputs[name], model.names.index(name), profile.values[name]
        drivers.append(
            Driver(
                name=name,
                label=spec.label,
                value=worded(name, value, units, hba1c_unit),
                group="can_change" if spec.change else "cannot_change",
                percentage_points=100 * points,
                log_odds=scores.shap[0, index] * stretch if model.definition.output == "log_odds" else None,
                clinical_words=table.level(name, profile.values)[0],
                percentile=None if spec.categories else round(model.imputer.percentile(index, value)),
            )
        )
    return sorted(drivers, key=lambda driver: -abs(driver.percentage_points))


def _interactions(model: Model, profile: Profile, slope: float, table: Guideline) -> list[Interaction]:
    found = [
        Interaction(
            names=(one, other),
            label=f"{table.inputs[one].label} with {table.inputs[other].label}",
            percentage_points=points,
        )
        for (one, other), half in model.interactions(profile.values).items()
        if abs(points := 200 * slope * half) >= _NOTICEABLE_POINTS and {one, other} <= profile.values.keys()
    ]
    return sorted(found, key=lambda pair: -abs(pair.percentage_points))[:5]


def _relevance(drivers: list[Driver], profile: Profile, table: Guideline) -> float:
    def agrees(driver: Driver) -> bool:
        if driver.name == DOUBT:
            return False
        return table.level(driver.name, profile.values)[1] * driver.percentage_points >= 0

    total = sum(abs(driver.percentage_points) for driver in drivers)
    return (
        round(sum(abs(driver.percentage_points) for driver in drivers if agrees(driver)) / total, 3)
        if total
        else 1.0
    )


def _steps(
    model: Model, profile: Profile, drivers: list[Driver], level: str, table: Guideline
) -> list[Insight]:
    """Only what the guideline calls adverse leads to advice: nobody of a healthy weight is told to lose some."""
    values = profile.values
    ranked = [*(driver.name for driver in drivers), *values]
    adverse = [
        name
        for name in ranked
        if name in values and name in table.inputs and table.level(name, values)[1] > 0
    ]
    untested = level != "low" and not {"fbg", "hba1c"} & values.keys()
    names = [*(["test"] if untested else []), *(table.inputs[name].step for name in adverse)]
    wanted = [
        name
        for name in dict.fromkeys(names)
        if name and (name != "weight" or values.get("bmi", 0) >= table.bmi.overweight)
    ]
    return [Insight(**table.steps[name].model_dump()) for name in wanted[:3]]
