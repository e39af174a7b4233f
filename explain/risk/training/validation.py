"""How well predictions match outcomes: the figures and plots on a model's card."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score, roc_curve
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from explain.risk.domain.guideline import guideline
from explain.risk.domain.model import Model
from explain.risk.domain.trees import Array
from explain.risk.training.cohorts import RECIPES, Cohort
from explain.risk.training.published_scores import ada_points, framingham_points
from explain.risk.training.train import train

FEWEST_CASES = 10


def auc(outcomes: Array, risks: Array, weights: Array) -> float | None:
    if min(outcomes[weights > 0].sum(), (1 - outcomes)[weights > 0].sum()) < FEWEST_CASES:
        return None
    return round(float(roc_auc_score(outcomes, risks, sample_weight=weights)), 4)


def performance(cohort: Cohort, risks: Array) -> dict[str, Any]:
    outcomes, weights = cohort.at_horizon()
    bounded = np.clip(risks, 1e-9, 1 - 1e-9)
    line = LogisticRegression(C=1e6).fit(np.log(bounded / (1 - bounded))[:, None], outcomes, weights)
    false_alarms, caught, _cuts = roc_curve(outcomes, risks, sample_weight=weights)
    grid = np.linspace(0, 1, 51) ** 2
    # Finer towards the top, where the cases are.
    bins = np.split(
        np.argsort(risks), (len(risks) * np.array([0.4, 0.6, 0.75, 0.85, 0.9, 0.95, 0.98])).astype(int)
    )
    return {
        "people": len(risks),
        "cases": int(outcomes.sum()),
        "auc": auc(outcomes, risks, weights),
        "observed_over_expected": _ratio(outcomes, risks, weights),
        "slope": round(float(line.coef_[0, 0]), 2),
        "roc": [grid.round(4).tolist(), np.interp(grid, false_alarms, caught).round(4).tolist()],
        "calibration": [
            [round(np.average(one[rows], weights=weights[rows]), 5) for rows in bins]
            for one in (risks, outcomes)
        ],
        "subgroups": [
            {"name": name, "people": int(rows.sum()), "cases": int(outcomes[rows].sum())}
            | {"auc": auc(outcomes[rows], risks[rows], weights[rows])}
            | {"observed_over_expected": _ratio(outcomes[rows], risks[rows], weights[rows])}
            for name, rows in _subgroups(cohort)
            if weights[rows].any()
        ],
    }


def _ratio(outcomes: Array, risks: Array, weights: Array) -> float:
    return round(float(weights @ outcomes / (weights @ risks)), 2)


def _subgroups(cohort: Cohort) -> Iterator[tuple[str, Any]]:
    age, bmi, sex = (cohort.column(name) for name in ("age", "bmi", "sex"))
    yield from {
        "Women": sex == 0,
        "Men": sex == 1,
        "Under 45": age < 45,
        "45 to 64": (age >= 45) & (age < 65),
    }.items()
    yield from {
        "65 or over": age >= 65,
        "BMI under 25": bmi < 25,
        "BMI 25 to 30": (bmi >= 25) & (bmi < 30),
    }.items()
    yield "BMI 30 or more", bmi >= 30
    for column in cohort.groups.values():
        yield from (
            (str(value).replace("_", " ").capitalize(), column == value) for value in np.unique(column)
        )


def cross_validate(name: str, cohort: Cohort) -> dict[str, Any]:
    """Five folds, the same for the model and for logistic regression. Every figure is of held-out people."""
    ours, plain, bloodless = (np.zeros(len(cohort.rows)) for _each in range(3))
    blood = [guideline().inputs[one].blood for one in cohort.names]
    for fitted_on, held_out in StratifiedKFold(5, shuffle=True, random_state=0).split(
        cohort.rows, cohort.outcomes
    ):
        part, rows = cohort.subset(fitted_on), cohort.rows[held_out]
        model = Model(train(name, part, RECIPES[name]).model_dump_json())
        ours[held_out] = model.score(rows).risk
        if name == "nhanes":
            bloodless[held_out] = model.score(np.where(blood, np.nan, rows)).risk
        regression = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), LogisticRegression())
        plain[held_out] = regression.fit(part.rows, part.outcomes).predict_proba(rows)[:, 1]
    outcomes, weights = cohort.at_horizon()
    rivals = {
        "Logistic regression": plain,
        "ADA score": ada_points(cohort.column, asian=RECIPES[name].about["population_group"] == "east_asian"),
        "Framingham score": framingham_points(cohort.column),
    }
    untuned = np.arange(len(ours)) % 3 == 0  # the settings were chosen on the other two thirds
    figures: dict[str, Any] = performance(cohort, ours) | {
        "method": "Five-fold cross-validation",
        "comparisons": {label: auc(outcomes, risks, weights) for label, risks in rivals.items()},
        "untuned_third": [
            auc(outcomes[untuned], risks[untuned], weights[untuned]) for risks in (ours, plain)
        ],
    }
    if bloodless.any():
        figures["comparisons"]["This model with no blood test"] = auc(outcomes, bloodless, weights)
        figures["no_blood_observed_over_expected"] = _ratio(outcomes, bloodless, weights)
    if cohort.followup_days is not None:
        figures["any_time"] = [auc(cohort.outcomes, risks, np.ones(len(ours))) for risks in (ours, plain)]
    return figures
