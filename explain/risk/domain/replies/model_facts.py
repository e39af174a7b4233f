"""The model: whom it was made for, how well it does, what it leaves out, and what other scores say."""

from explain.risk.domain import gates
from explain.risk.domain.answers import (
    Subject,
    percent,
)
from explain.risk.domain.cards import figures_of, other_cohorts
from explain.risk.domain.inputs import specs
from explain.risk.domain.published import published_scores, reading, readings
from explain.risk.domain.replies.occasion import Occasion, led_by
from explain.risk.domain.replies.provenance import worth_of
from explain.risk.domain.vocabulary import wording


def _performance(subject: Subject) -> str:
    card, figures = subject.model.definition.card, subject.model.definition.card["validation"]
    lines = [
        f"Its AUC is {figures['auc']:.2f}, observed over expected {figures['observed_over_expected']:.2f} and "
        f"calibration slope {figures['slope']:.2f}, in {figures['people']:,} people with {figures['cases']} cases "
        f"({figures['method'].lower()})."
    ]
    if others := [f"{name} {auc:.2f}" for name, auc in figures["comparisons"].items() if auc]:
        lines.append(f"On the same people: {'; '.join(others)}.")
    if elsewhere := other_cohorts().get(subject.model.version):
        lines.append(f"In another East Asian cohort its AUC was {elsewhere['auc']:.2f}.")
    if "local_check" in card:
        lines.append(f"On this clinic's outcomes its AUC is {figures_of(card)['auc']:.2f}.")
    return " ".join(lines)


def _population(subject: Subject) -> str:
    card = subject.model.definition.card
    checked = (
        "It has been checked on this clinic's own outcomes, though not by ancestry."
        if subject.model.is_checked
        else "It has not been checked in this clinic or in other ancestries, so for them the figure may be too high "
        "or too low: go by the band."
    )
    return f"It learned from: {card['population']} {card['source']} {checked}"


def _outside(subject: Subject) -> str:
    outside = ", ".join(map(subject.named, gates.outside_range(subject.model, subject.profile.values)))
    return (
        f"Outside its range here: {outside}."
        if outside
        else "All of this person's inputs are inside its range."
    )


def _range(occasion: Occasion) -> str:
    subject = occasion.subject
    ranges = [
        f"{subject.named(one.name, one.low)} to {subject.worded(one.name, one.high)}"
        for one in subject.model.definition.features
        if one.name in (occasion.asked_inputs or ("age", "bmi", "fbg")) and not specs()[one.name].categories
    ]
    by_age = [
        f"{one['name'].lower()} {one['auc']:.2f} and {one['observed_over_expected']:.2f}"
        if one["auc"]
        else f"{one['name'].lower()} too few cases"
        for one in subject.model.definition.card["validation"]["subgroups"]
        if one["name"] in ("Under 45", "45 to 64", "65 or over")
    ]
    return " ".join(
        [
            f"99% of its cohort had: {'; '.join(ranges)}." if ranges else "",
            _outside(subject),
            f"AUC and observed over expected, by age: {'; '.join(by_age)}.",
        ]
    ).strip()


def _other_models(occasion: Occasion) -> str:
    subject, lines = occasion.subject, []
    for other in occasion.knowledge.models.values():
        if other.name != subject.model.name:
            [risk] = other.risks([subject.profile.values])
            outside = " (outside its range)" * bool(gates.outside_range(other, subject.profile.values))
            lines.append(f"• {other.definition.title}: {percent(risk)}{outside}.")
    lines += [f"• {one}" for one in readings(subject.profile, subject.population)]
    start = f"This score is {percent(subject.risk)} {subject.result.horizon}. Others differ in outcome and period:"
    return "\n".join([start, *lines])


def published(occasion: Occasion) -> str:
    """The scores that the question names."""
    subject, lines = occasion.subject, []
    for name in occasion.question.scores:
        score = published_scores().get(
            f"{name}_asian" if subject.population == "east_asian" else name
        ) or published_scores().get(name)
        lines.append(str(reading(score, subject.profile)) if score else f"I cannot work out {name}.")
    ours = f"Our score is a separate model, and gives {percent(subject.risk)} {subject.result.horizon}."
    return "\n".join([*lines, ours])


def model(occasion: Occasion) -> str:
    subject, facet = occasion.subject, occasion.question.facet
    definition = subject.model.definition
    parts = {
        "which": f"The model is “{definition.title}” ({subject.model.version}). {subject.result.model_choice}",
        "population": _population(subject),
        "performance": _performance(subject),
        "limits": f"Limits: {' '.join(definition.card['limits'])}",
        "range": _range(occasion),
        "outside": "" if facet == "range" else _outside(subject),
        "causal": wording()["causal"],
        "approval": wording()["approval"],
        "method": f"{wording()['method'] if definition.refits else 'This clinic brought it.'} It takes: "
        f"{', '.join(specs()[name].label for name in subject.model.names)}. Only age is required.",
        "others": _other_models(occasion) if facet == "others" and occasion.for_clinician else "",
    }
    whole = ("which", "population", "outside", "performance", "limits")
    words = led_by(facet, parts, ("which",) if facet in ("causal", "others") else whole)
    named = occasion.asked_inputs if facet in ("general", "method", "limits") else []
    return "\n".join([*(_use_of(occasion, name) for name in named), words])


def _use_of(occasion: Occasion, name: str) -> str:
    is_used = name in occasion.subject.model.names
    if name in occasion.subject.profile.values:
        return f"This model {'uses' if is_used else 'does not use'} {specs()[name].label}."
    return worth_of(occasion, name)
