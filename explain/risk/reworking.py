"""Working a score out again: what was typed for it, and whether the new one corrects it."""

from dataclasses import dataclass
from math import isclose

from django.utils import timezone

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.records.models import Patient
from explain.risk.access import explanations_of
from explain.risk.domain.inputs import measured_bmi, specs
from explain.risk.models import Explanation
from explain.risk.prefill import Prefill

# After this long, other values are likelier a real change than a correction. An estimate.
_CORRECTED_WITHIN_DAYS = 30


@dataclass(frozen=True)
class Rework:
    earlier: Explanation
    typed: dict[str, float]
    left_out: frozenset[str]  # in the record, but cleared from the form
    flags: frozenset[str]
    may_replace: bool
    is_likely_a_correction: bool


def can_replace(user: User, earlier: Explanation) -> bool:
    """A patient may correct their own score, but not a referral, or one that a clinician has seen."""
    is_own_draft = earlier.requested_by_id == user.pk and earlier.risk is not None and not earlier.reviewed
    return not earlier.withdrawn_at and (user.role == Role.CLINICIAN or is_own_draft)


def scored_today(user: User, patient: Patient) -> Explanation | None:
    return explanations_of(user, patient).filter(requested_by=user, as_of__date=timezone.localdate()).first()


def rework_of(user: User, earlier: Explanation, record: Prefill) -> Rework:
    """What was typed stands, unless it has gone stale or the record has a later value."""
    inputs, day = earlier.inputs, timezone.localdate(earlier.as_of)
    values, days_old = inputs["values"], (timezone.localdate() - day).days
    later = {name for name, source in record.sources.items() if source.get("date", "") > str(day)}
    not_typed = {*inputs["sources"], *later, *(["age"] if earlier.patient_id else [])}
    if "weight" in later or isclose(measured_bmi(values) or 0, values.get("bmi", 0)):
        not_typed.add("bmi")
    typed = {
        name: value
        for name, value in values.items()
        if name not in not_typed
        and value != record.values.get(name)
        and (not specs()[name].analyte or days_old <= specs()[name].fresh_days)
    }
    return Rework(
        earlier,
        typed,
        frozenset(inputs.get("left_out", ())) - later,
        frozenset(inputs["flags"]) - not_typed,
        can_replace(user, earlier),
        is_likely_a_correction=days_old <= _CORRECTED_WITHIN_DAYS and not later,
    )
