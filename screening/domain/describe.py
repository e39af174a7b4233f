"""A rule in plain words, for the person who checks it against its sentence."""

import re
import textwrap

from screening.domain import rules
from screening.domain.arms import APPLIES
from screening.domain.assessing.findings import qualifier_words
from screening.domain.staging import stage_words
from screening.domain.vocabulary import knowledge, label, scores, unit_of

_TENSES = {"ever": "at any time", "now": "now", "": ""}


def describe(rule: rules.Rule, *, nested: bool = False) -> str:
    if isinstance(rule, rules.AllOf | rules.AnyOf | rules.Readings):
        link = {"all": " AND ", "any": " OR ", "readings": " — or, read another way — "}[rule.type]
        words = link.join(describe(part, nested=True) for part in rule.rules)
        return f"({words})" if nested else words
    if isinstance(rule, rules.Not):
        return f"NOT {describe(rule.rule, nested=True)}"
    if isinstance(rule, rules.If) and isinstance(rule.otherwise, rules.Exempt):
        words = f"Only if {describe(rule.when, nested=True)}: {describe(rule.then, nested=True)}"
        return f"({words})" if nested else words
    if isinstance(rule, rules.If):
        when, then, otherwise = (describe(part, nested=True) for part in rules.children(rule))
        words = f"{otherwise}; but if {when}: {then}"
        return f"({words})" if nested else words
    return _leaf(rule)


def length_of_time(days: float) -> str:
    for unit, length in (("year", 365.25), ("month", 30.4375), ("week", 7)):
        count = round(days / length)
        if count and abs(days - count * length) < 0.6 and (unit != "month" or count > 1) and days > 28:
            return f"{count} {unit}{'s' * (count != 1)}"
    return f"{days:g} day{'s' * (days != 1)}"


def _leaf(rule: rules.Rule) -> str:
    match rule:
        case rules.Measure():
            return _measure(rule)
        case rules.Sex():
            return rule.sex.capitalize()
        case rules.Cancer() | rules.Stage() | rules.Tnm() | rules.Biomarker():
            return _of_the_tumour(rule)
        case rules.Has() | rules.OtherCancer():
            return _finding(rule)
        case rules.Allergy():
            return f"{'Severe allergy' if rule.severe else 'Allergy'} to {label(rule.concept).lower()}"
        case rules.Phrase():
            return f"A note says “{rule.text}”"
        case rules.Checklist():
            return "For a person to judge"
    return _unread(getattr(rule, "text", ""))


def _of_the_tumour(rule: rules.Cancer | rules.Stage | rules.Tnm | rules.Biomarker) -> str:
    if isinstance(rule, rules.Cancer):
        histology = knowledge("cancers")["histologies"].get(rule.histology, {}).get("label", rule.histology)
        return ", ".join(filter(None, [label(rule.site), histology, "proven by tissue" * rule.confirmed]))
    if isinstance(rule, rules.Stage):
        doubtful = f" ({stage_words(rule.doubtful)} needs review)" if rule.doubtful else ""
        return f"Stage {stage_words(rule.stages)}{doubtful}"
    if isinstance(rule, rules.Tnm):
        return " or ".join(rule.prefix + category for category in rule.categories)
    grouped = rule.variant.isalpha() and rule.variant.islower()
    return f"{rule.gene} {rule.variant + ' mutation' * grouped or rule.alteration or 'positive'}"


def _unread(text: str) -> str:
    """In the protocol's own words, without the marks that stored rules may hold."""
    if text.startswith(APPLIES):
        return (
            f"it is only for {textwrap.shorten(text.removeprefix(APPLIES).strip(' :'), 90, placeholder='…')}"
        )
    words = (
        re.sub(r"⟦\d+⟧", "(…)", text)
        .replace("⚓", "before the trial")
        .replace("tissueproven", "proven by tissue")
    )
    words = words.replace("anysex", "either sex").replace("therapy line count", "lines of therapy")
    return f"“{textwrap.shorten(words, 90, placeholder='…')}” (for a person to read)"


def _measure(rule: rules.Measure) -> str:
    scale = scores().get(rule.name, {})

    def amount(value: float) -> str:
        if scale.get("days"):
            return length_of_time(value)
        return (
            scale["letters"][int(value) - 1]
            if 0 < value <= len(scale.get("letters", ""))
            else f"{round(value, 2):g}"
        )

    limits = []
    if rule.low is not None:
        limits.append(f"{'at least' if rule.low_inclusive else 'above'} {amount(rule.low)}")
    if rule.high is not None:
        limits.append(f"{'at most' if rule.high_inclusive else 'below'} {amount(rule.high)}")
    if rule.low is not None and rule.high is not None and rule.low_inclusive and rule.high_inclusive:
        limits = [amount(rule.low) if rule.low == rule.high else f"{amount(rule.low)} to {amount(rule.high)}"]
    relative = {"uln": "× the upper limit of normal", "lln": "× the lower limit of normal"}.get(
        rule.relative_to
    )
    unit = relative or ("" if scale.get("days") else unit_of(rule.name))
    window = f", measured in the last {length_of_time(rule.within_days)}" if rule.within_days else ""
    return f"{label(rule.name)} {' and '.join(limits)} {unit}".strip().replace(" %", "%") + window


def _finding(rule: rules.Has | rules.OtherCancer) -> str:
    parts = [
        label(rule.concept) if isinstance(rule, rules.Has) else "Another cancer",
        qualifier_words(rule.qualifiers),
    ]
    if isinstance(rule, rules.Has):
        parts.append(f"perhaps only if {qualifier_words(rule.perhaps)}" if rule.perhaps else "")
        parts.append(
            f"above {round(rule.above_prednisone_mg, 2):g} mg of prednisone a day"
            if rule.above_prednisone_mg
            else ""
        )
        parts.append(f"for at least {length_of_time(rule.for_days)}" if rule.for_days else "")
    parts.append(
        f"in the last {length_of_time(rule.within_days)}" if rule.within_days else _TENSES[rule.when]
    )
    if isinstance(rule, rules.Has) and rule.half_lives:
        parts.append(f"or in the stated half-lives if that is {rule.half_lives}")
    spared = [label(name.partition(":")[0]).lower() + " in situ" * (":" in name) for name in rule.sparing]
    parts.append(f"not counting {' or '.join(spared)}" if spared else "")
    return ", ".join(filter(None, parts))
