"""When there must be no score, which model to use, and what to warn of. All of it comes before any model's word."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from clinicassist.language.values import Level
from explain.risk.domain.guideline import Guideline
from explain.risk.domain.inputs import ROUNDING, Profile, levels_of, measured_bmi

if TYPE_CHECKING:
    from explain.risk.domain.model import Model

_GLUCOSE_TESTS = ("fbg", "hba1c")


@dataclass(frozen=True)
class Referral:
    reason: str
    urgency: str | None  # None: no score applies, and nobody need be asked to act


def _named(names: list[str], profile: Profile, table: Guideline) -> str:
    return " and ".join(f"{table.inputs[name].label} {profile.as_written(name)}" for name in names)


def _referral_for_values(profile: Profile, table: Guideline) -> Referral | None:
    levels = levels_of(profile)
    gravest = max(levels.values(), default=Level.NONE)
    if gravest < Level.URGENT:
        return None
    named = _named([name for name in levels if levels[name] is gravest], profile, table)
    if gravest is Level.CRITICAL:
        return Referral(f"Emergency: {named} is a critical value. Get medical help now.", "emergency")
    return Referral(f"{named} needs a clinician today, so there is no risk score.", "urgent")


def referral_for(profile: Profile, table: Guideline) -> Referral | None:
    """It also takes what could be read of a faulty row, whose age may be missing."""
    values, is_child = profile.values, profile.values.get("age", table.adult_from) < table.adult_from
    if referral := _referral_for_values(profile, table):
        return referral
    diabetic = _at_or_over(values, table.diabetes_from)
    if diabetic and "known_diabetes" not in profile.flags:
        # A child, a pregnancy or a very high value cannot wait for a routine appointment.
        pressing = (
            is_child
            or "pregnant" in profile.flags
            or any(values.get(name, 0) >= limit for name, limit in table.urgent_from.items())
        )
        named = _named(diabetic, profile, table)
        reason = f"{named} is in the diabetes range. A clinician must confirm it, so there is no risk score."
        return Referral(reason, "urgent" if pressing else "routine")
    if "known_diabetes" in profile.flags:
        return Referral(
            "Diabetes is already known, so there is no risk score. A clinician should review its care.",
            "routine",
        )
    if "pregnant" in profile.flags:
        raised = _at_or_over(values, table.prediabetes_from)
        reason = (
            "There is no score in pregnancy: the models were not made for it. "
            "The maternity team tests for diabetes."
        )
        return Referral(
            f"{reason} {_named(raised, profile, table)} is raised." if raised else reason,
            "urgent" if raised else None,
        )
    if is_child:
        return Referral("There is no score under 18: the models were made for adults.", None)
    return None


def pressing_referral(readable: Profile, table: Guideline) -> Referral | None:
    """What cannot wait for a bad value beside it to be corrected."""
    referral = referral_for(readable, table)
    return referral if referral and referral.urgency in ("emergency", "urgent") else None


def _at_or_over(values: Mapping[str, float], limits: Mapping[str, float]) -> list[str]:
    return [name for name, limit in limits.items() if values.get(name, 0) >= limit - ROUNDING.get(name, 0)]


def prediabetic_inputs(profile: Profile, table: Guideline) -> list[str]:
    return _at_or_over(profile.values, table.prediabetes_from)


def outside_range(model: Model, values: Mapping[str, float]) -> list[str]:
    return [
        one.name
        for one in model.definition.features
        if not one.low <= values.get(one.name, one.low) <= one.high
    ]


def choose_model(
    profile: Profile, models: Mapping[str, Model], table: Guideline, population: str
) -> tuple[Model, str]:
    """The first of these that is in use, and why: the order is from most to least fitting."""
    values, candidates = profile.values, []
    has_fbg, has_hba1c, obese = "fbg" in values, "hba1c" in values, values.get("bmi", 0) >= table.bmi.obesity
    for name, model in models.items():
        if model.definition.population_group == "local" and set(model.names) <= values.keys():
            candidates.append((name, "It is this clinic's own model, and all of its inputs are known."))
    if not (has_fbg or has_hba1c):
        candidates.append(
            ("nhanes", "No glucose test is known, so the first question is whether diabetes is there now.")
        )
    elif population != "east_asian" and obese and not has_hba1c and not prediabetic_inputs(profile, table):
        why = (
            "The incidence models saw few people with a BMI of 30 or more, "
            "and this clinic's population is not East Asian."
        )
        candidates.append(("nhanes", why))
    if values.get("fbg", 0) >= 6.1:
        candidates.append(
            ("rich_healthcare", "Only this cohort had people with a fasting glucose of 6.1 mmol/L or more.")
        )
    if has_hba1c:
        candidates.append(("nagala", "HbA1c is known, and only this model uses it."))
    if has_fbg:
        candidates.append(("rich_healthcare", "Fasting glucose is known and HbA1c is not."))
    candidates += [(name, "The model that fits best is not in use at this clinic.") for name in models]
    return next((models[name], why) for name, why in candidates if name in models)


def cautions(
    profile: Profile, model: Model, risk: float, table: Guideline, population: str
) -> list[tuple[str, str]]:
    """Each is a code and its words. Any code but "population" means that a low score must not reassure."""
    values, found = profile.values, []
    for name in outside_range(model, values):
        shown = f"{table.inputs[name].label} {profile.as_written(name)}"
        found.append(
            (
                "out_of_range",
                f"{shown} is outside the range that this model learned from, so the score is an extrapolation.",
            )
        )
    if "gestational_diabetes" in profile.flags:
        found.append(
            (
                "gestational_diabetes",
                "Diabetes in a past pregnancy raises the risk, and no model here counts it.",
            )
        )
    raised = prediabetic_inputs(profile, table)
    if raised and (table.band(risk) == "low" or not set(raised) <= set(model.names)):
        labels = " and ".join(table.inputs[name].label for name in raised)
        found.append(
            (
                "guideline",
                f"{labels} is in the guideline's prediabetes range, which this score does not reflect.",
            )
        )
    if not raised and all(name in values for name in _GLUCOSE_TESTS) and table.band(risk) == "high":
        found.append(
            ("guideline", "The score is high, although both glucose tests are normal by the guideline.")
        )
    found += [("readings_disagree", words) for words in _disagreements(values, table)]
    if model.definition.population_group == "east_asian" and values.get("bmi", 0) >= table.bmi.obesity:
        found.append(("few_like_this", "Under 4% of this model's cohort had a BMI of 30 or more."))
    if not model.is_checked and {model.definition.population_group, population} == {"east_asian", "general"}:
        origin = "an East Asian" if population == "general" else "a US"
        found.append(
            (
                "population",
                f"The model comes from {origin} cohort, and has not been checked in this clinic's population.",
            )
        )
    return found


def _disagreements(values: Mapping[str, float], table: Guideline) -> list[str]:
    found = [one.words for one in table.disagreements if any(limits.hold_for(values) for limits in one.when)]
    if (measured := measured_bmi(values)) and abs(
        values.get("bmi", measured) - measured
    ) > table.bmi_tolerance:
        found.append("The BMI does not match the height and weight.")
    return found
