"""Who is to be scored: what was given, what the record holds, and what the free text rules out."""

from dataclasses import replace
from math import isclose
from typing import Any

from django.utils.translation import gettext as _

from clinicassist.language import check_red_flags, read
from clinicassist.language.types import Person, Status, Subject, Time
from explain.risk.domain.contract import ContextFinding, RiskRequest
from explain.risk.domain.gates import Referral
from explain.risk.domain.inputs import (
    ALIASES,
    FLAGS,
    InputError,
    Profile,
    in_unit,
    read_profile,
    shown_value,
    specs,
    unit_of,
)
from explain.risk.models import Explanation
from explain.risk.prefill import Prefill, history_input

_NEAR, _MOST_DECIMALS = 0.006, 10


def profile_of(explanation: Explanation) -> Profile:
    inputs = explanation.inputs
    return Profile(inputs["values"], frozenset(inputs["flags"]), inputs.get("written_in", {}))


def profile_for(request: RiskRequest, record: Prefill) -> tuple[Profile, dict[str, Any]]:
    """What was given wins, and a null leaves a value out. A flag in the record cannot be talked away."""
    given = {ALIASES.get(name.lower(), name.lower()): value for name, value in request.inputs.items()}
    if unknown := given.keys() - specs().keys() - FLAGS.keys():
        raise InputError({"inputs": _("These inputs are not known: %s.") % ", ".join(sorted(unknown))[:200]})
    recorded = {
        name: shown_value(name, value, request.units, request.hba1c_unit)
        for name, value in record.values.items()
    }
    profile = read_profile(recorded | given, units=request.units, hba1c_unit=request.hba1c_unit)
    kept = {
        name
        for name, value in record.values.items()
        if name in profile.values and _is_recorded(name, profile.values[name], value, request)
    }
    values = profile.values | {name: record.values[name] for name in kept}
    sources = {name: source for name, source in record.sources.items() if name in kept | record.flags}
    return replace(profile, values=values, flags=profile.flags | record.flags), sources


def _is_recorded(name: str, given: float, recorded: float, request: RiskRequest) -> bool:
    """Whether a value is the record's, perhaps rounded. A new one that is only near it must not take its date."""
    if abs(given - recorded) > _NEAR * max(recorded, 1):
        return False
    unit = unit_of(name, request.units, request.hba1c_unit)
    typed, exact = (in_unit(name, one, unit) for one in (given, recorded))
    return any(isclose(typed, round(exact, decimals)) for decimals in range(_MOST_DECIMALS))


def read_context(text: str, profile: Profile) -> tuple[Profile, list[ContextFinding], Referral | None]:
    """Free text is never scored, but what rules out a score, or is an emergency, counts wherever it is written."""
    reading = read(text, use_encoder=False)
    findings = [
        ContextFinding(
            concept=one.concept, quote=one.quote, status=one.status, subject=one.subject, time=one.time
        )
        for one in reading.findings
    ]
    flags = {
        name
        for one in reading.findings
        if (one.status, one.subject) == (Status.PRESENT, Subject.PATIENT) and one.time != Time.HYPOTHETICAL
        if (name := history_input(one.concept)) in FLAGS and (name != "pregnant" or one.time == Time.CURRENT)
    }
    raised = check_red_flags([reading], Person(age_years=profile.values["age"]))
    emergency = (
        Referral(_("Emergency: %s. Get medical help now.") % raised[0].title, "emergency") if raised else None
    )
    return replace(profile, flags=profile.flags | {flag for flag in flags if flag}), findings, emergency
