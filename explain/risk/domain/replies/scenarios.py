"""What if: the score with other values, and the least change that would lower it."""

from collections.abc import Sequence
from dataclasses import replace

from explain.risk.domain import gates
from explain.risk.domain.answers import (
    Subject,
    percent,
    score_with_interval,
    with_interval,
)
from explain.risk.domain.changes import ASSOCIATION, smallest_change, tipping_points
from explain.risk.domain.inputs import BODY, in_unit, specs, worded
from explain.risk.domain.replies.occasion import Occasion
from explain.risk.domain.replies.provenance import worth_of
from explain.risk.domain.replies.score import best_levers, meaning
from explain.risk.domain.suppositions import Supposition
from explain.risk.domain.vocabulary import wording

_HABIT_STEPS = {"exercise": "activity", "diet": "diet", "smoking": "smoking", "weight": "weight"}


class NeedsBodySize(Exception):
    """A change in weight cannot become a change in BMI without a height or a weight."""


def _with_body_size(values: dict[str, float]) -> dict[str, float]:
    if "bmi" in values and "height" in values:
        return values | {"weight": values["bmi"] * (values["height"] / 100) ** 2}
    return values


def _supposed(values: dict[str, float], suppositions: Sequence[Supposition]) -> dict[str, float]:
    changed = dict(values)
    for one in suppositions:
        if one.name == "weight" and "bmi" in values:
            if not one.share and "weight" not in values:
                raise NeedsBodySize
            changed["bmi"] = values["bmi"] * (
                1 + one.share if one.share else one.applied(values["weight"]) / values["weight"]
            )
        elif one.name == "smoking" and one.to == 1:
            changed["smoking"] = min(1, values.get("smoking", 1))
        elif one.name != "weight" and (one.to is not None or one.name in values):
            changed[one.name] = one.applied(values.get(one.name, 0))
    return changed


def _as_understood(suppositions: Sequence[Supposition], subject: Subject) -> str:
    """Each change in the unit that it was read in, so that a misreading shows."""
    changes = []
    for one in suppositions:
        spec = specs()[one.name]
        unit = one.unit or spec.unit
        if one.share:
            changes.append(f"{spec.label} {'down' if one.share < 0 else 'up'} by {100 * abs(one.share):g}%")
        elif one.to is None:
            amount = abs(in_unit(one.name, one.by, unit) - in_unit(one.name, 0, unit))
            changes.append(f"{spec.label} {'down' if one.by < 0 else 'up'} by {round(amount, 2):g} {unit}")
        elif spec.categories:
            changes.append(f"{spec.label}: {spec.categories[round(one.to)]}")
        elif one.unit:
            changes.append(f"{spec.label} at {round(in_unit(one.name, one.to, unit), 2):g} {unit}")
        else:
            changes.append(f"{spec.label} at {subject.worded(one.name, one.to)}")
    return "; ".join(changes).replace(" %", "%")


def _refusal(subject: Subject, changed: dict[str, float]) -> str:
    values, table = subject.profile.values, subject.table
    measured = [value for name, value in changed.items() if not specs()[name].categories]
    if min(measured) <= 0 or changed.get("bmi", 99) < min(table.bmi.healthy, values.get("bmi", 0)):
        return "That would be too low to be healthy, so I will not score it. Try a smaller change."
    referral = gates.referral_for(replace(subject.profile, values=changed), table)
    return f"There would be no score. {referral.reason}" if referral else ""


def _outcome(subject: Subject, suppositions: Sequence[Supposition]) -> str:
    """One line that can be set beside others."""
    changed = _supposed(_with_body_size(subject.profile.values), suppositions)
    if refusal := _refusal(subject, changed):
        return f"{_as_understood(suppositions, subject)}. {refusal}"
    scores = subject.model.score(subject.model.rows([changed]))
    risk = float(scores.risk[0])
    return (
        f"{_as_understood(suppositions, subject)}: {with_interval(risk, scores.low[0], scores.high[0])}, "
        f"{100 * (risk - subject.risk):+.1f} points, {subject.table.band(risk)} band."
    )


def last_tried(occasion: Occasion) -> str:
    """For a follow-up that could be about the change just tried, or about the real score."""
    latest = occasion.scenarios[-1]
    options = [latest, *([[one] for one in latest] if len(latest) > 1 else occasion.scenarios[-2:-1])]
    return "\n".join(
        ["With what was just tried:", *(f"• {_outcome(occasion.subject, one)}" for one in options)]
    )


def side_by_side(occasion: Occasion) -> str:
    subject, latest = occasion.subject, occasion.scenarios[-1]
    options = [*occasion.scenarios[-3:], *([one] for one in latest)]
    values = _with_body_size(subject.profile.values)
    changed = {_as_understood(one, subject): (one, _supposed(values, one)) for one in options}
    risks = {
        words: subject.model.risks([values if _refusal(subject, after) else after])[0]
        for words, (_one, after) in changed.items()
    }
    lines = [f"• {_outcome(subject, changed[words][0])}" for words in sorted(risks, key=risks.__getitem__)]
    after = risks[_as_understood(latest, subject)]
    share = (
        f" The last one tried changes the risk by {after / subject.risk - 1:+.0%} of itself."
        if subject.risk
        else ""
    )
    start = f"The score now is {score_with_interval(subject.result)}, in the {subject.table.band(subject.risk)} band."
    return "\n".join(
        [
            f"{start} Lowest risk first:",
            *lines,
            f"{share} Every other input is held as it is today. {ASSOCIATION}".strip(),
        ]
    )


def _by_another_model(occasion: Occasion, name: str, changed: dict[str, float]) -> str:
    values, models = occasion.subject.profile.values, occasion.knowledge.models.values()
    other = next(
        (one for one in sorted(models, key=lambda one: one.definition.predicts) if name in one.names), None
    )
    if not (other and occasion.for_clinician):
        return ""
    before, after = other.risks([values, changed])
    outside = ", ".join(specs()[one].label for one in gates.outside_range(other, changed))
    return f" “{other.definition.title}” does, and goes from {percent(before)} to {percent(after)}." + (
        f" That is a rough guide: the patient is outside its range for {outside}." if outside else ""
    )


def _unmoved(occasion: Occasion, name: str, changed: dict[str, float]) -> str:
    label = specs()[name].label if name in specs() else name
    if name not in occasion.subject.model.names:
        elsewhere = _by_another_model(occasion, name, changed) if name in changed else ""
        return f"This model does not use {label}, so the score cannot show that change.{elsewhere}"
    if name not in occasion.subject.profile.values:
        return f"{label} is not known, so I cannot work out a change from it. Give me a value to try."
    return f"That is the present value of {label}, so the score stays at {percent(occasion.subject.risk)}."


def _moved(subject: Subject, changed: dict[str, float], moved: list[str]) -> str:
    table, before, [after] = subject.table, subject.risk, subject.model.risks([changed])
    shown = " and ".join(
        f"“{table.level(name, changed)[0] or worded(name, changed[name])}”"
        if table.inputs[name].categories
        else f"{table.inputs[name].label} at {subject.worded(name, changed[name])}"
        for name in moved
    )
    verdict = (
        f"stays at about {percent(before)}"
        if percent(after) == percent(before)
        else f"goes from {percent(before)} to {percent(after)} ({100 * (after - before):+.1f} points)"
    )
    band = f"{'still ' * (table.band(after) == table.band(before))}in the {table.band(after)} band"
    lines = [f"With {shown}, and all else the same, the score {verdict}, which is {band}. {ASSOCIATION}"]
    if set(moved) & set(gates.outside_range(subject.model, changed)):
        lines.append("That value is outside the range that the model learned from.")
    values = subject.profile.values
    pulls = [
        table.inputs[name].direction * (changed[name] - values[name]) for name in moved if name in values
    ]
    if (
        len(pulls) == len(moved)
        and percent(after) != percent(before)
        and all(pull * (after - before) < 0 for pull in pulls)
    ):
        lines.append(
            "That is the opposite of what is known about diabetes. It is a quirk of this model, so do not act on it."
        )
    return " ".join(lines)


def what_if(occasion: Occasion) -> str:
    """What was not taken in comes before any figure."""
    question, supposed = occasion.question, occasion.question.supposed
    only_diet = question.habits == ["diet"] and not question.suppositions
    unread = " or ".join(f"“{one}”" for one in supposed.unread if not only_diet)
    not_saved = wording()["not_saved"]["clinician" if occasion.for_clinician else "patient"]
    lead = [not_saved] * supposed.corrects + question.notes
    if question.suppositions or supposed.kept or only_diet:
        lead += [f"I did not take in {unread}, so that is left out."] * bool(unread)
        return " ".join([*lead, _tried(occasion)])
    if occasion.scenarios and not (question.about or lead or (unread and question.facet == "general")):
        return side_by_side(occasion)
    lead += [f"I did not take in {unread}, so I have not worked it out."] * bool(unread)
    if question.when:
        return " ".join(lead)
    unknown = [name for name in occasion.asked_inputs if name not in occasion.subject.profile.values]
    lines = [*lead, *(worth_of(occasion, name) for name in unknown), best_levers(occasion.subject)]
    return " ".join(filter(None, [*lines, "Tell me a change to try, such as “what if the BMI were 27?”"]))


def _tried(occasion: Occasion) -> str:
    subject, question, stated = occasion.subject, occasion.question, occasion.question.suppositions
    kept = [
        f"{specs()[name].label if name in specs() else name} unchanged" for name in question.supposed.kept
    ]
    read = "; ".join(filter(None, [_as_understood(stated, subject), *kept]))
    tried = f"I read that as: {read}. " if read else ""
    if kept and not stated:
        return f"{tried}With nothing changed, the score stays at {percent(subject.risk)}."
    if len({one.input for one in stated}) < len(stated):
        return side_by_side(replace(occasion, scenarios=[[one] for one in stated]))
    values = _with_body_size(subject.profile.values)
    changed = _supposed(values, stated)
    if refusal := _refusal(subject, changed):
        return tried + refusal
    moved = [name for name in subject.model.names if changed.get(name) != values.get(name)]
    idle = [name for name in [one.input for one in stated] or question.habits if name not in moved]
    lines = [_moved(subject, changed, moved)] if moved else []
    lines += [_unmoved(occasion, name, changed) for name in idle]
    if len(moved) > 1 and occasion.for_clinician:
        lines.append(
            "\n".join(
                ["Each alone:", *(f"• {_outcome(subject, [one])}" for one in stated if one.input in moved)]
            )
        )
    losing = changed.get("bmi", 0) < values.get("bmi", 0) or any(
        one.name == "weight" and one.by + one.share < 0 for one in stated
    )
    taken_up = {one.name for one in stated if one != Supposition("exercise", to=0)} | {"diet"}
    habits = ["weight"] * losing + [one for one in question.habits if one in taken_up]
    steps = (subject.table.steps[_HABIT_STEPS[habit]] for habit in habits)
    return tried + "\n\n".join([*lines, *(f"{step.evidence} ({step.source})" for step in steps)])


def _room_to_rise(subject: Subject) -> str:
    table = subject.table
    limit = min(one for one in table.bands.values() if one > subject.risk)
    points = tipping_points(subject.model, subject.profile.values, table, limit)
    lines = [f"• {subject.named(name)} to {subject.worded(name, value)}" for name, value in points.items()]
    start = (
        f"The score is {percent(subject.risk)}, and the {table.band(limit)} band starts at {percent(limit)}."
    )
    verdict = (
        "Any one of these would take it there:" if lines else "No one input would, within the model's range."
    )
    return "\n".join([f"{start} {verdict}", *lines, ASSOCIATION])


def least_change(occasion: Occasion) -> str:
    subject, question = occasion.subject, occasion.question
    values, table = _with_body_size(subject.profile.values), subject.table
    if question.facet == "upward" and table.band(subject.risk) != "high":
        return _room_to_rise(subject)
    goal = question.goal_share * subject.risk or question.goal
    if not goal and table.band(subject.risk) == "low":
        return f"The score is in the lowest band already. {meaning(subject)} {best_levers(subject)}".strip()
    if goal > subject.risk:
        return f"The score is {percent(subject.risk)}, which is under {percent(goal)} already."
    only = [name for name in occasion.asked_inputs if name in values and name in subject.model.names]
    plan = smallest_change(subject.model, values, table, goal=goal, only=only)
    if plan is None:
        return (
            f"{'That cannot' if only else 'Nothing that was measured can'} realistically be improved further."
        )
    lines = [
        f"• {table.inputs[name].label}: "
        f"from {subject.worded(name, values[name])} to {subject.worded(name, value)}"
        + (
            f", about {subject.worded('weight', values['weight'] * (1 - value / values['bmi']))} less"
            if name == "bmi" and BODY.keys() & values.keys()
            else ""
        )
        for name, value in plan.changes.items()
    ]
    move = f"from {percent(subject.risk)} to {percent(plan.risk)}"
    if plan.reaches_goal:
        aim = f"gets under {percent(goal)}" if goal else f"reaches the {table.band(plan.risk)} band"
        start = f"The smallest realistic change that {aim} takes the score {move}:"
    else:
        aim = f"gets under {percent(goal)}" if goal else "reaches a lower band"
        start = f"No realistic change{' in that alone' * bool(only)} {aim}, but this brings the score {move}:"
    return "\n".join(
        filter(None, [start, *lines, best_levers(subject) if occasion.for_clinician else "", ASSOCIATION])
    )
