"""What the score means, why it is what it is, and how it stands against others'."""

from explain.risk.domain.answers import (
    Subject,
    in_hundred,
    outcome_words,
    people_affected,
    percent,
    score_with_interval,
)
from explain.risk.domain.changes import levers
from explain.risk.domain.contract import Driver
from explain.risk.domain.explanation import DOUBT
from explain.risk.domain.inputs import specs
from explain.risk.domain.published import readings
from explain.risk.domain.replies.occasion import Occasion, led_by
from explain.risk.domain.vocabulary import wording

_FELT_POINTS = 0.05


def meaning(subject: Subject) -> str:
    result, bands = subject.result, subject.table.bands
    share = f"About {in_hundred(subject.risk)}".replace("About fewer", "Fewer")
    level = (
        "The score is low, but it cannot be relied on."
        if result.risk_level == "uncertain"
        else f"That is a {result.risk_level} risk."
    )
    return " ".join(
        [
            f"{share} people with these results {outcome_words(result.horizon)}.",
            level,
            f"Moderate starts at {round(100 * bands['moderate'])} in 100, and high at {round(100 * bands['high'])}.",
            *(caution.text for caution in result.cautions if caution.code != "population"),
        ]
    )


def _felt(subject: Subject, sign: int) -> list[Driver]:
    return [
        one
        for one in subject.result.primary_drivers
        if sign * one.percentage_points >= _FELT_POINTS and one.name != DOUBT
    ]


def _in_people(subject: Subject) -> str:
    """The score in a patient's words."""
    result, cases = subject.result, people_affected(subject.risk)
    raising = (subject.table.inputs[one.name].plain for one in _felt(subject, 1)[:2])
    reasons = " and ".join(dict.fromkeys(raising))
    because = f" What raises it most is {reasons}." if reasons else ""
    step = next((f" {one.action}" for one in result.actionable_insight), "")
    some, rest = (f"about {cases}", f"about {100 - cases}") if cases else ("fewer than 1", "the rest")
    return (
        f"Out of 100 people with results like yours, {some} would {outcome_words(result.horizon)}, "
        f"and {rest} would not. It is an estimate, not a diagnosis.{because}{step}"
    )


def _bands(subject: Subject) -> str:
    limits, risk = subject.table.bands, subject.risk
    gaps = " and ".join(
        f"{100 * abs(risk - limit):.1f} points {'under' if risk < limit else 'over'} the line for {band}"
        for band, limit in limits.items()
        if band in ("moderate", "high")
    )
    return (
        f"Low is under {percent(limits['moderate'])}, and high starts at {percent(limits['high'])}; these bands are "
        f"estimates, not a guideline's. At {percent(risk)}, this score is {gaps}."
    )


def summary(occasion: Occasion) -> str:
    subject, result = occasion.subject, occasion.subject.result
    if occasion.question.facet == "bands":
        return f"{_bands(subject)}\n{meaning(subject)}"
    if not occasion.for_clinician:
        is_asked_again = occasion.last.intent == "meaning" or occasion.question.facet == "plain"
        return f"{_in_people(subject)}\n{meaning(subject)}" if is_asked_again else meaning(subject)
    raising = _felt(subject, 1)[:3]
    mainly = f" Mainly from: {', '.join(f'{one.label} {one.value}' for one in raising)}." if raising else ""
    note = f"Risk of type 2 diabetes {result.horizon}: {score_with_interval(result)}, {result.risk_level} band.{mainly}"
    if occasion.question.facet == "note":
        return f"{note} Model: {subject.model.definition.title}."
    if occasion.question.facet == "horizon":
        longer = [f"• {one}" for one in readings(subject.profile, subject.population)[1:]]
        others = ["Published scores look further ahead:", *longer] if longer else []
        return "\n".join([note, "This model gives no figure for any other period.", *others])
    if occasion.question.facet == "plain":
        return f"You could say: “{_in_people(subject)}”\n{note}"
    return f"{note}\n{meaning(subject)}"


def _effect(driver: Driver) -> str:
    points = driver.percentage_points
    level = f", {driver.clinical_words}" if driver.clinical_words and driver.name != DOUBT else ""
    if abs(points) < _FELT_POINTS:
        return f"{driver.label} ({driver.value}{level}) makes almost no difference."
    return f"{driver.label} ({driver.value}{level}) {'adds' if points > 0 else 'takes off'} {abs(points):.1f} points."


def _unused(subject: Subject, name: str) -> str:
    reason = "it was not measured" if name in subject.model.names else "this model does not use it"
    label = subject.named(name) if name in subject.profile.values else specs()[name].label
    choice = (
        f" Why this model: {subject.result.model_choice}"
        if name in subject.table.diabetes_from.keys() - subject.model.names
        else ""
    )
    return f"{label} is not part of this score: {reason}.{choice}"


def _listed(title: str, drivers: list[Driver]) -> str:
    named = ", ".join(f"{one.label} ({one.percentage_points:+.1f})" for one in drivers[:5])
    return f"{title}: {named or 'nothing to speak of'}."


def best_levers(subject: Subject) -> str:
    found = levers(subject.model, subject.profile.values, subject.table)[:3]
    tried = "; ".join(
        f"{subject.named(name)} to {subject.worded(name, value)} gives {percent(risk)}"
        for name, value, risk in found
    )
    return (
        f"One realistic change at a time, the best first: {tried}, against {percent(subject.risk)} now."
        if found
        else ""
    )


def why(occasion: Occasion) -> str:
    subject, asked, facet = occasion.subject, occasion.asked_inputs, occasion.question.facet
    drivers, raising = {one.name: one for one in subject.result.primary_drivers}, _felt(subject, 1)
    others = [f"• {_effect(one)}" for one in drivers.values() if one.name not in asked]
    if asked:
        lines = [_effect(drivers[name]) if name in drivers else _unused(subject, name) for name in asked]
        ranked = [*lines, f"The largest of the other parts of the {percent(subject.risk)}:", *others[:3]]
    else:
        start = f"A typical person in the model's cohort is at {percent(subject.result.base or 0)}."
        ranked = [f"{start} This score is {percent(subject.risk)}, mainly because:", *others[:4]]
    split = [
        _listed("Raising it, and open to change", [one for one in raising if one.group == "can_change"]),
        _listed("Raising it, and fixed", [one for one in raising if one.group != "can_change"]),
    ]
    parts = {
        "ranked": "\n".join(ranked),
        "modifiable": "\n".join([*split, best_levers(subject) if facet == "modifiable" else ""]).strip(),
        "protective": _listed("Lowering it", _felt(subject, -1)),
    }
    words = led_by("ranked" if asked else facet, parts, ("ranked", facet) if asked else list(parts))
    return f"{words}\n{wording()['points']}" if occasion.for_clinician else words


def typical(occasion: Occasion) -> str:
    subject, base = occasion.subject, occasion.subject.result.base or 0
    text = (
        f"This score is {percent(subject.risk)}. A typical person in the model's cohort is at {percent(base)}, "
        f"so it is {'higher' if subject.risk > base else 'lower'} than theirs."
    )
    if "age" in subject.model.names:
        peer = {name: value for name, value in subject.profile.values.items() if name in ("age", "sex")}
        [average] = subject.model.risks([peer])
        text += f" For people there of the same age and sex, the average is {percent(average)}"
        text += f", and this is {subject.risk / average:.1f} times that." if average else "."
    places = [
        f"{one.label} {one.percentile:.0f}"
        for one in subject.result.primary_drivers
        if one.percentile is not None and one.name in (occasion.asked_inputs or subject.model.names)
    ]
    return (
        f"{text} Percentiles in that cohort: {', '.join(places[:4])}."
        if places and occasion.for_clinician
        else text
    )
