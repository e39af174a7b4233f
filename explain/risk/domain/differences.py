"""Why two scores differ: one person's over time, or two people's."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from explain.risk.domain.guideline import Guideline
from explain.risk.domain.inputs import worded

if TYPE_CHECKING:
    from explain.risk.domain.model import Model

_NOTICEABLE_POINTS = 0.05


@dataclass(frozen=True)
class Difference:
    risks: tuple[float, float]
    parts: list[tuple[str, float]]  # words, and percentage points from the first to the second; largest first
    together: list[tuple[str, float]]  # the share of those parts that pairs of inputs make


def difference(
    model: Model,
    first: dict[str, float],
    second: dict[str, float],
    table: Guideline,
    units: str,
    hba1c_unit: str = "%",
) -> Difference:
    """Both are scored by one model, so the parts add up to the whole gap."""
    scores = model.score(model.rows([first, second]))
    gaps, change = scores.shap[1] - scores.shap[0], 100 * float(scores.risk[1] - scores.risk[0])
    factor = change / gaps.sum() if abs(gaps.sum()) > 1e-9 else 100 * scores.slope[0]

    def words(name: str) -> str:
        before, after = (
            worded(name, one[name], units, hba1c_unit) if name in one else "not measured"
            for one in (first, second)
        )
        return (
            f"{table.inputs[name].label} ({before} against {after})"
            if before != after
            else f"{table.inputs[name].label} ({before} in both)"
        )

    before, after = model.interactions(first), model.interactions(second)
    together = [
        (
            " with ".join(table.inputs[name].label for name in pair),
            float(2 * factor * (after.get(pair, 0) - before.get(pair, 0))),
        )
        for pair in before | after
    ]
    return Difference(
        (float(scores.risk[0]), float(scores.risk[1])),
        _largest([(words(name), float(gap * factor)) for name, gap in zip(model.names, gaps, strict=True)]),
        _largest(together),
    )


def _largest(parts: list[tuple[str, float]]) -> list[tuple[str, float]]:
    return sorted(
        (part for part in parts if abs(part[1]) >= _NOTICEABLE_POINTS), key=lambda part: -abs(part[1])
    )
