"""Turns a clinic's own scikit-learn model into our plain-data form: exactly if it can, else as a distilled proxy."""

import io
from dataclasses import dataclass
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd
import skops.io
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import r2_score

from clinicassist.tabular import Row, normalise_key, parse_number
from explain.risk.domain.curves import Basis
from explain.risk.domain.guideline import guideline
from explain.risk.domain.inputs import ALIASES, read_profile
from explain.risk.domain.model import Definition, Model
from explain.risk.domain.trees import MOST_SPLITS, Array
from explain.risk.training.cohorts import Cohort
from explain.risk.training.fitting import (
    Sample,
    describe_features,
    describe_population,
    filled,
    fit_curves,
    fit_trees,
    scaled_trees,
    trees_of,
)
from explain.risk.training.validation import FEWEST_CASES, performance

FEWEST_ROWS = 200
MOST_ROWS = 100_000
LARGEST_UNPACKED_BYTES = 500 * 2**20
_EXACT = 1e-6
_TRUSTED_MODULES = (
    "sklearn.ensemble.",
    "sklearn.tree.",
    "sklearn._loss.",
    "sklearn.calibration.",
    "sklearn.compose.",
    "sklearn.neural_network.",
    "numpy.dtype",
    "numpy.random.",
)


@dataclass(frozen=True)
class Reference:
    """The clinic's sample rows: as the model takes them, and in our clinical variables."""

    frame: Any
    cohort: Cohort


def load_estimator(content: bytes) -> Any:
    """skops runs no code from the file, and only scikit-learn's and NumPy's own types are let in."""
    try:
        if (
            sum(member.file_size for member in ZipFile(io.BytesIO(content)).infolist())
            > LARGEST_UNPACKED_BYTES
        ):
            raise ValueError("The model unpacks to more than 500 MB.")
        unknown = skops.io.get_untrusted_types(data=content)
    except (BadZipFile, KeyError) as error:
        raise ValueError(
            "This is not a skops file. Save the model with skops.io.dump; pickle is not accepted."
        ) from error
    if foreign := [name for name in unknown if not name.startswith(_TRUSTED_MODULES)]:
        raise ValueError(f"The model holds types that are not scikit-learn's own: {', '.join(foreign)}.")
    estimator = skops.io.loads(content, trusted=unknown)
    if not hasattr(estimator, "predict_proba") or len(getattr(estimator, "classes_", ())) != 2:
        raise ValueError("The model must be a fitted classifier of two classes, with predict_proba.")
    if not hasattr(estimator, "feature_names_in_"):
        raise ValueError("Fit the model on a table with named columns, so that its inputs can be matched.")
    return estimator


def read_reference(rows: list[Row], columns: list[str]) -> Reference:
    if not FEWEST_ROWS <= len(rows) <= MOST_ROWS:
        raise ValueError(f"The sample needs from {FEWEST_ROWS} to {MOST_ROWS:,} rows; it has {len(rows):,}.")
    keys = [ALIASES.get(normalise_key(column), normalise_key(column)) for column in columns]
    if absent := [key for key in [*keys, "outcome"] if not any(key in row.values for row in rows)]:
        raise ValueError(f"The sample has no column for: {', '.join(absent)}.")
    profiles = []
    for row in rows:
        try:
            if row.error or str(row.values.get("outcome")).strip() not in ("0", "1"):
                raise ValueError(row.error or "The outcome must be 0 or 1.")
            profiles.append(read_profile(row.values).values)
        except ValueError as error:
            raise ValueError(f"Row {row.number} of the sample: {error}") from error
    names = [
        name for name in guideline().inputs if len({profile.get(name) for profile in profiles} - {None}) > 1
    ]
    # The model's own clinical inputs come first and in its order, so that its trees can be read as they are.
    names = keys if set(keys) <= set(names) else names
    outcomes = np.array([float(row.values["outcome"]) for row in rows])
    if min(outcomes.sum(), (1 - outcomes).sum()) < FEWEST_CASES:
        raise ValueError(f"The sample needs at least {FEWEST_CASES} people with each outcome.")
    frame = pd.DataFrame(
        {
            column: _column([row.values.get(key) for row in rows])
            for column, key in zip(columns, keys, strict=True)
        }
    )
    clinical = np.array([[profile.get(name, np.nan) for name in names] for profile in profiles])
    return Reference(frame, Cohort(names, clinical, outcomes, None, {}))


def _column(cells: list[Any]) -> list[Any]:
    try:
        return [np.nan if cell in (None, "") else parse_number(cell) for cell in cells]
    except ValueError:
        return cells  # words, for the pipeline's own encoder


def bring(estimator: Any, reference: Reference, **about: Any) -> Definition:
    try:
        risks = np.clip(estimator.predict_proba(reference.frame)[:, 1], 1e-12, 1 - 1e-12)
    except Exception as error:
        raise ValueError(f"The model could not score the sample: {str(error)[:300]}") from error
    cohort, logits = reference.cohort, np.log(risks / (1 - risks))
    complete = ~np.isnan(cohort.rows).any(axis=1)
    if complete.sum() < FEWEST_ROWS // 2:
        raise ValueError(f"The sample needs at least {FEWEST_ROWS // 2} rows with no missing clinical value.")
    blank = Definition(
        features=describe_features(cohort.names, cohort.rows, straight=True),
        population=describe_population(cohort.rows),
        population_group="local",
        intercept=0,
        weights=[0] * len(cohort.names),
        term_means=[0] * len(cohort.names),
        **about,
    )
    definition = _as_it_is(estimator, blank, cohort.rows[complete], logits[complete])
    notes = []
    if definition and (wrong := _wrong_way(definition, cohort.rows[complete])):
        definition = None
        notes = [f"As uploaded, its risk moved the wrong way with: {', '.join(wrong)}. The proxy's does not."]
    fidelity: dict[str, Any] = {"exact": True}
    if definition is None:
        definition, fidelity = _distilled(blank, cohort, risks)
        notes.append(
            "It is a proxy: scores and reasons are the proxy's, not those of the model that was uploaded."
        )
    served = Model(definition.model_dump_json()).score(cohort.rows).risk
    figures = performance(cohort, served) | {"method": "The sample that was uploaded with it"}
    figures["comparisons"] = {"The uploaded model": performance(cohort, risks)["auc"]}
    limits = [
        *notes,
        "If the sample was also used for fitting, these figures flatter it.",
        "Its interval covers missing values only.",
    ]
    definition.card = {
        "population": "This clinic's own sample.",
        "source": "Uploaded.",
        "limits": limits,
        "fidelity": fidelity,
        "validation": figures,
    }
    return definition


def _as_it_is(estimator: Any, blank: Definition, rows: Array, logits: Array) -> Definition | None:
    """A model that is linear in log-odds, or a booster of small trees, is kept exactly. The sample proves it."""
    terms = Basis([feature.curve for feature in blank.features]).terms(rows)
    line = np.linalg.lstsq(np.column_stack([np.ones(len(rows)), terms]), logits, rcond=None)[0]
    candidate = blank.model_copy(
        update={"intercept": line[0], "weights": line[1:].tolist(), "term_means": terms.mean(axis=0).tolist()}
    )
    if isinstance(estimator, HistGradientBoostingClassifier) and estimator.n_features_in_ == rows.shape[1]:
        start, trees = trees_of(estimator)
        if all(len(tree.splits) <= MOST_SPLITS and np.isfinite(tree.threshold).all() for tree in trees):
            candidate = blank.model_copy(update={"intercept": start, "trees": trees})
    model = Model(candidate.model_dump_json())
    return (
        candidate
        if np.abs(model.base_logit + model.shap_values(rows).sum(axis=1) - logits).max() < _EXACT
        else None
    )


def _wrong_way(definition: Definition, rows: Array) -> list[str]:
    model, rows, wrong = Model(definition.model_dump_json()), rows[:500], []
    for index, feature in enumerate(definition.features):
        swept = np.repeat(rows[:, None, :], 12, axis=1)
        swept[:, :, index] = np.linspace(feature.low, feature.high, 12)
        logits = model.shap_values(swept.reshape(-1, rows.shape[1])).sum(axis=1).reshape(len(rows), -1)
        if (feature.direction * np.diff(logits) < -_EXACT).any():
            wrong.append(guideline().inputs[feature.name].label)
    return wrong


def _distilled(blank: Definition, cohort: Cohort, risks: Array) -> tuple[Definition, dict[str, Any]]:
    """Learns the model's risks from the clinical variables. Fidelity is measured on a fifth that is held out."""
    features, held_out = describe_features(cohort.names, cohort.rows), np.arange(len(risks)) % 5 == 0
    rows, taught = filled(cohort.rows, blank.population, features)[~held_out], risks[~held_out]
    # Each row counts as a case by its risk, and as a non-case by the rest.
    sample = Sample(
        np.vstack([rows, rows]), np.repeat([1.0, 0.0], len(rows)), np.concatenate([taught, 1 - taught])
    )
    curves = fit_curves(sample, features, strength=100)
    start, trees = fit_trees(sample, features, depth=3, count=200)
    means = Basis([feature.curve for feature in features]).terms(rows).mean(axis=0).tolist()
    candidates = []
    for share in (0, 0.5):
        parts = {
            "intercept": (1 - share) * curves[0] + share * start,
            "weights": ((1 - share) * curves[1:]).tolist(),
        }
        proxy = blank.model_copy(
            update=parts
            | {
                "features": features,
                "term_means": means,
                "trees": scaled_trees(trees, share) if share else [],
            }
        )
        model = Model(proxy.model_dump_json())
        candidates.append((r2_score(taught, model.score(rows).risk), proxy, model))
    _fit, proxy, model = max(candidates, key=lambda candidate: candidate[0])
    theirs, ours = risks[held_out], model.score(cohort.rows[held_out]).risk
    return proxy, {
        "exact": False,
        "r_squared": round(float(r2_score(theirs, ours)), 3),
        "mean_gap_points": round(100 * float(np.abs(theirs - ours).mean()), 2),
        "largest_gap_points": round(100 * float(np.abs(theirs - ours).max()), 1),
    }
