"""A likely answer to an open line. It is a guess for a person to accept, and changes no status.

The rules read a line more boldly than the assessor does, and lean one way. A small logistic model, fitted on labelled
charts, says how often such a leaning is right. One that is often wrong shows its passage and proposes nothing.
"""

from pathlib import Path
from typing import Any, NamedTuple

from clinicassist.records.importers import Entry
from screening.domain import arms
from screening.domain.assessing import Assessor
from screening.domain.assessing.chart import Chart
from screening.domain.assessing.verdict import MET, NOT_APPLICABLE, NOT_MET, UNKNOWN, Verdict
from screening.domain.parsing import Criterion
from screening.domain.rules import Rule
from screening.domain.screen import citation
from screening.domain.suggestions.guessing import names_something
from screening.domain.suggestions.leanings import FAILS, FOR_OTHERS, OPEN, PASSES, Leaning, leaning_of
from screening.domain.vocabulary import knowledge

MODEL = Path(__file__).parent / "weights"
_SURE_ENOUGH = knowledge("chances")["to_suggest"]
_MOST_QUOTES = 3


class Suggestion(NamedTuple):
    status: str | None  # None: the evidence may rule the patient out, but too often does not
    evidence: tuple[Entry, ...] = ()  # none: it rests on the records' silence
    is_plain: bool = False  # a pass that its quotes bear out, so it may be accepted with others
    is_by_model: bool = False  # a language model made it


def suggest(criterion: Criterion, verdict: Verdict, assessor: Assessor, arm: str = "") -> Suggestion | None:
    from clinicassist.language.linear import chances

    if verdict.status != UNKNOWN or not (assessor.chart.facts and criterion.passes_when):
        return None
    if not arm and (named := _arm_in_notes(criterion.rule, assessor)):
        if arms.is_for_another(criterion.rule, named[0]):
            return Suggestion(NOT_APPLICABLE, named[1:])
        arm = named[0]
    if not names_something(criterion.text):
        return None
    leaning = leaning_of(criterion, assessor, arm)
    return proposed(criterion, leaning, chances(MODEL, leaning.features, None))


def proposed(criterion: Criterion, leaning: Leaning, odds: dict[str, float]) -> Suggestion | None:
    """The model can only hold back what the rules lean to: silence rules nobody out, and no test is guessed."""
    side, found, passing = leaning.side, leaning.found, criterion.passes_when
    share = {name: odds[name] / max(1 - odds[OPEN], 0.01) for name in (PASSES, FAILS, FOR_OTHERS)}
    evidence = found.evidence[:_MOST_QUOTES]
    may_settle = odds[OPEN] < 0.5 and (not criterion.is_for_a_person or found.situation == "usual_results")
    if side == FOR_OTHERS and share[FOR_OTHERS] >= _SURE_ENOUGH[FOR_OTHERS]:
        return Suggestion(NOT_APPLICABLE, evidence)
    if may_settle and side == PASSES and share[PASSES] >= _SURE_ENOUGH[PASSES]:
        is_borne_out = passing == MET or all(fact.status == "absent" for fact in found.evidence)
        return Suggestion(passing, evidence, bool(evidence and is_borne_out and found.is_whole))
    if may_settle and side == FAILS and share[FAILS] >= _SURE_ENOUGH[FAILS]:
        return Suggestion(NOT_MET if passing == MET else MET, evidence)
    is_worrying = side == FAILS or share[FAILS] >= _SURE_ENOUGH["to_warn"]
    return Suggestion(None, evidence) if evidence and is_worrying else None


def suggestion_json(suggestion: Suggestion | None, chart: Chart) -> dict[str, Any]:
    if not suggestion:
        return {"suggestion": None}
    quotes = {fact.excerpt: citation(fact) | {"id": fact.id} for fact in suggestion.evidence}
    return {
        "suggestion": suggestion.status,
        "may_rule_out": not suggestion.status,
        "suggestion_evidence": list(quotes.values()),
        "suggestion_is_plain": suggestion.is_plain,
        "documents_searched": chart.source_count,
    }


def _arm_in_notes(rule: Rule, assessor: Assessor) -> tuple[str, Entry] | None:
    """The newest note's arm, of the kind that the line names."""
    kinds = {arm.split()[0] for arm in arms.arms_of(rule)}
    for kind in kinds:
        for passage, start, end in assessor.chart.note_index.find(kind):
            if len(named := [one for one in arms.arms_in(passage.text) if one.startswith(kind)]) == 1:
                return named[0], passage.fact("note", "", named[0], start, end, id=passage.note.id)
    return None
