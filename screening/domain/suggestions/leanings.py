"""Which way the rules lean on an open line, and the features by which a fitted model weighs that."""

from math import log1p
from typing import NamedTuple

from screening.domain import arms, rules
from screening.domain.assessing import Assessor
from screening.domain.assessing.verdict import MET
from screening.domain.parsing import Criterion
from screening.domain.parsing.pieces import flat, values
from screening.domain.parsing.statements import row_of
from screening.domain.suggestions.guessing import (
    guess,
    lacks_a_test,
    names_only_other_cancers,
    usual_organ_function,
)
from screening.domain.suggestions.hints import Guess, in_situation
from screening.domain.vocabulary import convention, lineage

PASSES, FAILS, FOR_OTHERS, OPEN = "passes", "fails", "for_others", "open"
_CLEARLY, _LIKELY = 0.75, 0.6
_SMALL_WORD = 0.4  # the size of a feature that many lines have, against one of 1
_WORDS_ONLY = (rules.Unread, rules.Checklist, rules.Exempt)


class Leaning(NamedTuple):
    side: str
    found: Guess  # with the chance that the line passes
    features: dict[str, float]
    lacks_a_test: bool  # the line turns on a result that the records do not give


def leaning_of(criterion: Criterion, assessor: Assessor, arm: str = "") -> Leaning:
    rule, hope = arms.within_arm(criterion.rule), criterion.passes_when == MET
    may_be_anothers = rule != criterion.rule and arm not in arms.arms_of(criterion.rule)
    who = (
        guess(rule.when, assessor, hope=False)
        if isinstance(rule, rules.If) and rules.is_for_some(rule)
        else None
    )
    rule = rule.then if who and isinstance(rule, rules.If) else rule
    if hope and (cancer := names_only_other_cancers(criterion, assessor)):
        found = in_situation("of_another_cancer", *cancer)
    else:
        found = (hope and usual_organ_function(criterion, assessor)) or guess(rule, assessor, hope=hope)
        found = found if hope else found.negated()
    side = (
        PASSES
        if found.chance >= _CLEARLY
        else FAILS
        if found.evidence and 1 - found.chance >= _LIKELY
        else OPEN
    )
    if who and 1 - who.chance >= _CLEARLY:
        side, found = FOR_OTHERS, who.negated()
    elif (
        side == FAILS
        and hope
        and (may_be_anothers or who)
        and found.evidence[0].kind in ("pathology", "genomics")
    ):
        side = FOR_OTHERS  # someone whose tumour does not fit an arm is not asked what it asks
    marks = {
        "may be another arm's": may_be_anothers,
        "for some": bool(who),
        "for a person": criterion.is_for_a_person,
    }
    features = _of_the_line(criterion, rule) | {name: 1.0 for name, is_so in marks.items() if is_so}
    features |= {f"{name}, {side}": size for name, size in features.items()} | _of_the_guess(found, side, who)
    is_untested = lacks_a_test(flat(row_of(criterion.text)[1]), assessor)
    for leaf in rules.leaves(rule):
        if not isinstance(leaf, _WORDS_ONLY):
            part = guess(leaf, assessor, hope=hope)
            is_untested |= part.situation in ("open", "biomarker_unreported") and _is_a_test(leaf)
            features[f"a part is {part.situation}, {part.chance > 0.5}"] = _SMALL_WORD
    features = {f"{criterion.passes_when}: {name}": size for name, size in features.items()}
    return Leaning(side, found, features, is_untested)


def _is_a_test(leaf: rules.Rule) -> bool:
    if isinstance(leaf, rules.Has):
        return not set(lineage(leaf.concept)).isdisjoint(convention("shown_only_by_a_test"))
    return isinstance(leaf, rules.Measure | rules.Biomarker)


def _of_the_guess(found: Guess, side: str, who: Guess | None) -> dict[str, float]:
    leans = found.chance > 0.5
    kind = found.evidence[0].kind if found.evidence else "nothing"
    names = [
        side,
        f"{found.situation}, {leans}",
        f"quotes {kind}, {leans}",
        f"who is {who and who.situation}",
    ]
    return dict.fromkeys(names, 1.0) | {"chance": found.chance - 0.5}


def _of_the_line(criterion: Criterion, rule: rules.Rule) -> dict[str, float]:
    """What it is made of, and how well it was read."""
    row = flat(row_of(criterion.text)[1])
    features = {f"has {piece.kind}": _SMALL_WORD for piece in row}
    features |= {f"asks {leaf.type}": _SMALL_WORD for leaf in rules.leaves(rule)}
    features[rules.understanding(rule)] = 1.0
    return features | {"length": log1p(len(row)) / 2, "unknown words": log1p(len(values(row, "word"))) / 2}
