"""What a score stands on: its inputs, its uncertainty, and what leaving a test out would do."""

from dataclasses import replace

from explain.risk.domain.answers import (
    Subject,
    percent,
    score_with_interval,
)
from explain.risk.domain.explanation import Knowledge, explain
from explain.risk.domain.gates import prediabetic_inputs
from explain.risk.domain.inputs import BODY, specs, worded, worded_in
from explain.risk.domain.replies.history import beyond_noise, earlier_values
from explain.risk.domain.replies.occasion import Occasion, led_by
from explain.risk.domain.vocabulary import wording

_OTHER_UNIT = {"hba1c": "mmol/mol"}


def _with_body_size(names: list[str]) -> list[str]:
    """Weight and BMI go together."""
    return list(dict.fromkeys([*names, *(("bmi", "weight") if {"bmi", "weight"} & set(names) else ())]))


def _in_both_units(name: str, value: float) -> str:
    spec = specs()[name]
    other = _OTHER_UNIT.get(name) or spec.conventional
    return worded(name, value) + (f" or {worded_in(name, value, other)}" if other else "")


def against_thresholds(subject: Subject) -> str:
    values, table = subject.profile.values, subject.table
    lines = [
        f"{specs()[name].label} is {_in_both_units(name, values[name])} ({table.level(name, values)[0]}; "
        f"prediabetes starts at {subject.worded(name, table.prediabetes_from[name])}, "
        f"diabetes at {subject.worded(name, limit)})."
        for name, limit in table.diabetes_from.items()
        if name in values
    ]
    if not lines:
        return "No glucose test is known."
    verdict = (
        "In the prediabetes range, and under the line for diabetes."
        if prediabetic_inputs(subject.profile, table)
        else "Under the lines for both prediabetes and diabetes."
    )
    return " ".join([verdict, *lines])


def _missing(subject: Subject) -> str:
    missing = [specs()[name].label for name in subject.model.names if name not in subject.profile.values]
    if not missing:
        return "Nothing that the model uses is missing."
    return (
        f"Not measured: {', '.join(missing)}. The score averages over what those are likely to be, which widens "
        f"its interval. Knowing this would narrow it most: {subject.result.most_useful_test or missing[0]}."
    )


def _dates(occasion: Occasion, names: list[str]) -> str:
    by_day: dict[str, list[str]] = {}
    for name in (name for name in names if name not in ("age", "sex")):
        by_day.setdefault(occasion.days.get(name, ""), []).append(specs()[name].label)
    lines = [
        f"{f'Measured on {day}' if day else 'Typed in or worked out, with no date'}: {', '.join(labels)}."
        for day, labels in by_day.items()
    ]
    earlier = earlier_values(occasion, occasion.question.inputs)
    return "\n".join([*lines, *earlier, wording()["freshness"]])


def inputs(occasion: Occasion) -> str:
    subject, days = occasion.subject, occasion.days
    values, used = subject.profile.values, subject.model.names
    asked = _with_body_size(occasion.question.inputs)

    def line(name: str) -> str:
        use = "used through BMI" if name in BODY else "used" if name in used else "this model does not use it"
        if name not in values:
            use = "the model takes it, and averages over it" if name in used else use
            return f"• {specs()[name].label}: not known ({use})"
        level = (
            subject.table.level(name, values)[0]
            if name in subject.table.inputs and not specs()[name].categories
            else ""
        )
        shown = _in_both_units(name, values[name]) if name in asked else subject.worded(name, values[name])
        facts = [shown, level * (name != "age"), f"from {days[name]}" if days.get(name) else ""]
        return f"• {specs()[name].label}: {', '.join(filter(None, facts))}" + (
            f" ({use})" if name in asked or name not in used else ""
        )

    known = [name for name in dict.fromkeys([*used, *values]) if name in values]
    is_of_glucose = occasion.for_clinician and not subject.table.diabetes_from.keys().isdisjoint(asked)
    usual = ("values", "earlier" * bool(occasion.visits()), "thresholds" * is_of_glucose)
    parts = {
        "thresholds": against_thresholds(subject),
        "missing": _missing(subject),
        "dates": _dates(occasion, [name for name in asked if name in values] or known),
        "review": occasion.standing,
        "values": "\n".join(map(line, asked or known)),
        "earlier": "\n".join(
            earlier_values(occasion, asked or [name for name in known if specs()[name].analyte])
        )
        or "There is no earlier score, so I hold no earlier values.",
    }
    return led_by(occasion.question.facet, parts, usual if asked else ("values", "missing"))


def certainty(occasion: Occasion) -> str:
    subject, result, interval = (
        occasion.subject,
        occasion.subject.result,
        occasion.subject.result.confidence_interval,
    )
    assert interval
    low, high = subject.table.band(interval.low), subject.table.band(interval.high)
    bands = (
        f"all of which is in the {low} band"
        if low == high
        else f"which runs from the {low} band to the {high}"
    )
    facet = "change" if occasion.last.intent == "trend" else occasion.question.facet
    parts = {
        "interval": f"The score is {percent(subject.risk)}, and the risk is likely to lie between "
        f"{percent(interval.low)} and {percent(interval.high)} (a 95% interval), {bands}."
        if interval.low < interval.high
        else f"The score is {percent(subject.risk)}. This model's own uncertainty is not known.",
        "missing": " ".join(
            [
                *(
                    worth_of(occasion, name)
                    for name in occasion.asked_inputs
                    if name not in subject.profile.values
                ),
                _missing(subject),
            ]
        ),
        "change": beyond_noise(occasion) if facet == "change" else "",
        "readings": wording()["single_readings"]
        + (
            f" The inputs are from {' and '.join(dict.fromkeys(filter(None, occasion.days.values())))}."
            if any(occasion.days.values())
            else ""
        ),
        "cautions": " ".join(caution.text for caution in result.cautions),
    }
    return led_by(facet, parts, ("interval", "missing", "cautions"))


def worth_of(occasion: Occasion, name: str) -> str:
    """Of measuring something that is not known."""
    subject, label = occasion.subject, specs()[name].label
    if name in subject.model.names:
        share = subject.model.score(subject.model.rows([subject.profile.values])).narrowing[
            0, subject.model.names.index(name)
        ]
        return f"{label} accounts for about {min(max(share, 0), 1):.0%} of the doubt that comes from missing values."
    other = next((one for one in occasion.knowledge.models.values() if name in one.names), None)
    return (
        f"This model does not use {label}, so it would not narrow this interval."
        + (f" “{other.definition.title}” does use it." if other else "")
        + (" It would be a direct check for diabetes now." if name in subject.table.diabetes_from else "")
    )


def without(occasion: Occasion) -> str:
    """The same model with the input unknown, and the model that would then be chosen, if that is another."""
    subject, knowledge = occasion.subject, occasion.knowledge
    values, now = subject.profile.values, score_with_interval(subject.result)
    asked = _with_body_size([name for name in occasion.question.inputs if name != "age"])
    named = asked or [name for name, spec in subject.table.inputs.items() if spec.blood]
    if not (known := [name for name in named if name in values]):
        labels = ", ".join(specs()[name].label for name in named) if asked else "any blood test"
        worth = [worth_of(occasion, name) for name in named if asked and name not in BODY]
        return " ".join(
            [f"The score already does without {labels}, and stays at {now}.", *worth, _missing(subject)]
        )
    profile = replace(
        subject.profile, values={name: value for name, value in values.items() if name not in known}
    )
    same = explain(
        profile, Knowledge({subject.model.name: subject.model}, subject.table), model_name=subject.model.name
    )
    labels = ", ".join(specs()[name].label for name in known if name != "weight") or "Weight"
    lines = [
        f"With {labels} unknown, this model gives {score_with_interval(same)}, against {now} now. "
        "The brackets are 95% intervals, and the score with more measured is the one to trust."
        if set(known) & set(subject.model.names)
        else f"This model does not use {labels}, so without it the score stays at {now}, and is no less precise."
    ]
    chosen = explain(profile, knowledge) if knowledge.models else same
    if chosen.model != subject.model.name and chosen.risk is not None:
        lines.append(
            f"Worked out afresh, “{knowledge.models[chosen.model or ''].definition.title}” would be used, and would "
            f"give {score_with_interval(chosen)}. {chosen.model_choice}"
        )
    else:
        lines.append("The same model would be used.")
    if set(known) & subject.table.diabetes_from.keys():
        left = [specs()[name].label for name in subject.table.diabetes_from if name in profile.values]
        lines.append(
            f"{left[0]} can still check for diabetes itself."
            if left
            else "With no glucose test, diabetes itself could not be found or ruled out."
        )
    return "\n".join(lines)
