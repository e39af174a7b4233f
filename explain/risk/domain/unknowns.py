"""What a missing value could be, given the values that are known. It is never replaced by an average."""

from functools import lru_cache
from statistics import NormalDist

import numpy as np
from pydantic import BaseModel

from explain.risk.domain.trees import Array

DRAWS = 64
GRID = np.linspace(-3, 3, 61)  # the normal scores at which each input's quantiles are kept
_ROUNDS = 150


class Population(BaseModel):
    """A cohort as a Gaussian copula: each input's quantiles, and the correlations of their normal scores."""

    quantiles: list[list[float]]
    correlation: list[list[float]]


def normal_scores(values: Array, quantiles: Array) -> Array:
    """Tied quantiles, such as those of a yes or no, share the score of their middle rank."""
    distinct, first, counts = np.unique(quantiles, return_index=True, return_counts=True)
    edges = np.array([0, *(NormalDist().cdf(z + 0.05) for z in GRID[:-1]), 1])
    middles = [NormalDist().inv_cdf(share) for share in (edges[first] + edges[first + counts]) / 2]
    return np.interp(values, distinct, middles)


class Imputer:
    def __init__(self, population: Population, directions: list[int]) -> None:
        self.quantiles, self.correlation = np.array(population.quantiles), np.array(population.correlation)
        self.directions = np.array(directions)
        self._distinct = [np.unique(column) for column in self.quantiles]
        self._scores = [normal_scores(*pair) for pair in zip(self._distinct, self.quantiles, strict=True)]
        self._plan = lru_cache(maxsize=1024)(self._make_plan)
        # Evenly spaced scores, each input's in its own fixed order: the same draws at every call, on any machine.
        spaced = np.array([NormalDist().inv_cdf((draw + 0.5) / DRAWS) for draw in range(DRAWS)])
        primes = [n for n in range(2, 200) if all(n % divisor for divisor in range(2, n))][: len(directions)]
        self._noise = spaced[np.argsort(np.outer(np.arange(1, DRAWS + 1), np.sqrt(primes)) % 1, axis=0)]

    def _slopes(self, missing: list[int], known: list[int]) -> Array:
        """Least squares, held to the signs under which a worse known value can never imply a better unknown one."""
        among, towards = self.correlation[np.ix_(known, known)], self.correlation[np.ix_(known, missing)]
        signs = np.outer(self.directions[known], self.directions[missing])
        free = self.directions[known, None] == 0
        lowest, highest = np.where(free | (signs < 0), -np.inf, 0), np.where(free | (signs > 0), np.inf, 0)
        slopes, step = np.zeros_like(towards), 1 / np.linalg.eigvalsh(among).max(initial=1)
        for _round in range(_ROUNDS):
            slopes = np.minimum(np.maximum(slopes + step * (towards - among @ slopes), lowest), highest)
        return slopes.T

    def _make_plan(self, missing: tuple[int, ...]) -> tuple[list[int], Array, Array]:
        known = [index for index in range(len(self.directions)) if index not in missing]
        slopes = self._slopes(list(missing), known)
        residual = np.zeros((len(missing), len(self.directions)))
        residual[:, list(missing)], residual[:, known] = np.eye(len(missing)), -slopes
        spread = np.linalg.cholesky(residual @ self.correlation @ residual.T + 1e-9 * np.eye(len(missing)))
        return known, slopes, self._noise[:, list(missing)] @ spread.T

    def complete(self, rows: Array, missing: tuple[int, ...]) -> Array:
        """Rows by draws by inputs, for rows that all lack the same inputs."""
        if not missing:
            return rows[:, None, :]
        known, slopes, noise = self._plan(missing)
        scores = np.array([np.interp(rows[:, one], self._distinct[one], self._scores[one]) for one in known])
        drawn = (slopes @ scores.reshape(len(known), len(rows))).T[:, None, :] + noise
        completed = np.repeat(rows[:, None, :], DRAWS, axis=1)
        for place, index in enumerate(missing):
            completed[:, :, index] = np.interp(drawn[:, :, place], GRID, self.quantiles[index])
        return completed

    def percentile(self, index: int, value: float) -> float:
        return 100 * NormalDist().cdf(float(np.interp(value, self._distinct[index], self._scores[index])))
