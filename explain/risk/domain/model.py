"""A fitted model as plain data, and the arithmetic that scores and explains with it.

It loads NumPy and SciPy, so pages and rules import it for type checking only.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel

from explain.risk.domain.curves import Basis, Curve
from explain.risk.domain.trees import Array, Forest, Tree
from explain.risk.domain.unknowns import Imputer, Population

SHIPPED = Path(__file__).parent.parent / "fitted"
_Z95 = 1.959964


class Feature(BaseModel):
    name: str
    unit: str
    direction: int
    low: float  # the cohort's 0.5th and 99.5th percentiles
    high: float
    curve: Curve


class Definition(BaseModel):
    name: str
    title: str
    predicts: Literal["incidence", "prevalence"]
    horizon: str
    population_group: Literal["east_asian", "general", "local"]
    features: list[Feature]
    intercept: float
    weights: list[float]
    term_means: list[float]
    refits: list[list[float]] = []  # the intercept and weights again, on resamples of the cohort
    trees: list[Tree] = []
    population: Population
    card: dict[str, Any] = {}


def sigmoid(logit: Any) -> Any:
    return 0.5 * (1 + np.tanh(np.divide(logit, 2)))


@dataclass(frozen=True)
class Scores:
    """One row for each person. `shap` is in log-odds, and `points` in probability."""

    risk: Array
    low: Array
    high: Array
    shap: Array
    points: Array  # zero for a missing input
    doubt: Array  # what the missing inputs add, so that base + points + doubt is the risk
    narrowing: Array  # by input: the share of the variance in log-odds that measuring it would remove
    slope: Array  # probability per unit of log-odds, for this person


class Model:
    def __init__(self, text: str) -> None:
        self.text = text
        self.sha256 = hashlib.sha256(text.encode()).hexdigest()
        self.definition = definition = Definition.model_validate_json(text)
        self.name, self.names = definition.name, [feature.name for feature in definition.features]
        self.version = f"{self.name}-{self.sha256[:12]}"
        self.basis = Basis([feature.curve for feature in definition.features])
        self.forest = Forest(definition.trees, len(self.names))
        self.imputer = Imputer(definition.population, [feature.direction for feature in definition.features])
        self._weights, self._means = np.array(definition.weights), np.array(definition.term_means)
        refits = np.array(definition.refits or [[0.0] * (len(self._weights) + 1)])
        self._deviations = (refits - refits.mean(axis=0)).T / np.sqrt(max(len(refits) - 1, 1))
        self.base_logit = definition.intercept + float(self._weights @ self._means) + self.forest.base
        self.base = float(sigmoid(self.base_logit))

    @cached_property
    def preprocessing_hash(self) -> str:
        """Changes whenever the inputs, their order, their units or their transforms do."""
        inputs = [[one.name, one.unit, one.curve.model_dump()] for one in self.definition.features]
        return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()

    def rows(self, people: Iterable[Mapping[str, float]]) -> Array:
        return np.array([[values.get(name, np.nan) for name in self.names] for values in people])

    def risks(self, people: Iterable[Mapping[str, float]]) -> list[float]:
        return self.score(self.rows(people)).risk.tolist()

    def shap_values(self, rows: Array) -> Array:
        """Exact values in log-odds, for complete rows. A curve's is its height above its mean in the cohort."""
        additive = self.basis.by_input((self.basis.terms(rows) - self._means) * self._weights)
        return additive + self.forest.shap_values(rows)

    def interactions(self, values: Mapping[str, float]) -> dict[tuple[str, str], float]:
        """In log-odds, for each pair that has any. A pair's value is that of one of its two equal halves."""
        missing = tuple(index for index, name in enumerate(self.names) if name not in values)
        table = self.forest.mean_interactions(self.imputer.complete(self.rows([values]), missing)[0]).tolist()
        pairs = combinations(enumerate(self.names), 2)
        return {(one, other): table[i][j] for (i, one), (j, other) in pairs if table[i][j]}

    def score(self, rows: Array) -> Scores:
        gaps = np.isnan(rows)
        if len(rows) == 1:
            return Scores(*self._score_alike(rows, tuple(np.flatnonzero(gaps).tolist())))
        codes = gaps @ (1 << np.arange(rows.shape[1]))
        groups = [np.flatnonzero(codes == code) for code in np.unique(codes)]
        groups = [group[start : start + 256] for group in groups for start in range(0, len(group), 256)]
        parts = [
            self._score_alike(rows[group], tuple(np.flatnonzero(gaps[group[0]]).tolist())) for group in groups
        ]
        order = np.argsort(np.concatenate(groups))
        return Scores(*(np.concatenate(column)[order] for column in zip(*parts, strict=True)))

    def _score_alike(self, rows: Array, missing: tuple[int, ...]) -> tuple[Array, ...]:
        completed = self.imputer.complete(rows, missing)
        shap = self.shap_values(completed.reshape(-1, len(self.names))).reshape(completed.shape)
        logits = self.base_logit + shap.sum(axis=2)
        risk, centre = sigmoid(logits).mean(axis=1), logits.mean(axis=1)

        terms = self.basis.terms(completed.mean(axis=1))
        error = _Z95 * np.linalg.norm(self._deviations[0] + terms @ self._deviations[1:], axis=1)
        ordered, tail = np.sort(logits, axis=1), int(0.025 * logits.shape[1])
        low = np.minimum(sigmoid(centre - np.hypot(centre - ordered[:, tail], error)), risk)
        high = np.maximum(sigmoid(centre + np.hypot(ordered[:, -1 - tail] - centre, error)), risk)

        distance = centre - self.base_logit
        slope = np.full(len(rows), self.base * (1 - self.base))
        np.divide(sigmoid(centre) - self.base, distance, out=slope, where=np.abs(distance) > 1e-7)
        mean_shap = shap.mean(axis=1)
        points = mean_shap * slope[:, None]
        points[:, list(missing)] = 0
        doubt = risk - self.base - points.sum(axis=1) if missing else np.zeros(len(rows))

        own, whole = shap - mean_shap[:, None], (logits - centre[:, None])[:, :, None]
        narrowing = (own * whole).sum(axis=1) / np.maximum((whole**2).sum(axis=1), 1e-12) * np.isnan(rows)
        return risk, low, high, mean_shap, points, doubt, narrowing, slope


@cache
def shipped_models() -> dict[str, Model]:
    return {path.stem: Model(path.read_text(encoding="utf-8")) for path in sorted(SHIPPED.glob("*.json"))}
