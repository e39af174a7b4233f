"""A score, and the words for it that pages and chats share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from explain.risk.domain.contract import RiskResponse
from explain.risk.domain.guideline import Guideline, guideline
from explain.risk.domain.inputs import Profile, specs, worded

if TYPE_CHECKING:
    from explain.risk.domain.model import Model

ROUGH = "Any figure is only a rough guide, since the model has not been checked on this clinic's patients."


@dataclass(frozen=True)
class Subject:
    """The score that is being talked about."""

    profile: Profile
    result: RiskResponse
    model: Model
    table: Guideline
    units: str = "si"
    population: str = "general"
    hba1c_unit: str = "%"

    @property
    def risk(self) -> float:
        assert self.result.risk is not None
        return self.result.risk

    def worded(self, name: str, value: float) -> str:
        return worded(name, value, self.units, self.hba1c_unit)

    def named(self, name: str, value: float | None = None) -> str:
        """An input with its value, or with another."""
        shown = self.worded(name, self.profile.values[name] if value is None else value)
        return f"{specs()[name].label} {shown}"


def _rounded(risk: float, decimals: int) -> float:
    """As a percentage, which is never rounded up into the next band."""
    shown, step = round(100 * risk, decimals), 10**-decimals
    crosses = any(risk < limit and shown >= round(100 * limit, 6) for limit in guideline().bands.values())
    return shown - step if crosses else shown


def people_affected(risk: float) -> int:
    """Out of 100."""
    return int(_rounded(risk, 0))


def in_hundred(risk: float) -> str:
    return f"{people_affected(risk) or 'fewer than 1'} in 100"


def percent(risk: float) -> str:
    return "under 0.1%" if risk < 0.0005 else f"{_rounded(risk, 1):.1f}%"


def outcome_words(horizon: str) -> str:
    return (
        "have diabetes now without knowing it" if horizon.startswith("now") else f"develop diabetes {horizon}"
    )


def band_words(result: RiskResponse) -> str:
    outcome = (
        "having diabetes now" if result.horizon.startswith("now") else f"getting diabetes {result.horizon}"
    )
    if result.risk_level == "uncertain":
        return f"Your risk of {outcome} looks low, but that is not certain."
    return f"Your risk of {outcome} is {result.risk_level}."


def with_interval(risk: float, low: float, high: float) -> str:
    return (
        percent(risk)
        if percent(low) == percent(high)
        else f"{percent(risk)} ({percent(low)} to {percent(high)})"
    )


def score_with_interval(result: RiskResponse) -> str:
    assert result.risk is not None and result.confidence_interval
    return with_interval(result.risk, result.confidence_interval.low, result.confidence_interval.high)
