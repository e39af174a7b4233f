"""Where a chance becomes a decision. `data/thresholds.yaml` explains each."""

from dataclasses import dataclass
from functools import cache

from clinicassist.language.concepts import load_data


@dataclass(frozen=True)
class Thresholds:
    in_phrase: float
    link: float
    overrule: float
    alarming: float
    very_alarming: float
    standing_sure: float
    standing_doubt: float
    emergency_alone: float
    emergency_against_rules: float
    emergency_with_rule: float
    emergency_if_overruled: float
    emergency_doubt: float
    emergency_unread: float
    urgent: float
    self_care_with_pathway: float
    self_care_alone: float


@cache
def thresholds() -> Thresholds:
    return Thresholds(**load_data("thresholds.yaml"))
