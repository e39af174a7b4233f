"""A likely answer to an open line. It is a guess for a person to accept, and changes no status.

The rules read a line more boldly than the assessor does, and a small logistic model says how often such a leaning is
right. A network reads the line against its passages. An answer is proposed where the two together are sure enough.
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
from screening.domain.suggestions.entailment import Reading, read_line
from screening.domain.suggestions.guessing import names_something
from screening.domain.suggestions.leanings import FAILS, FOR_OTHERS, OPEN, PASSES, Leaning, leaning_of
from screening.domain.vocabulary import knowledge

MODEL = Path(__file__).parent / "weights"
_SURE_ENOUGH = knowledge("chances")["to_suggest"]
_SAY = knowledge("chances")["say"]
_MOST_QUOTES = 3
_LEAST_CHANCE = 0.001  # neither model can silence the other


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
    reading = read_line(criterion, assessor.chart, cited_by_rules(leaning, verdict))
    return proposed(criterion, leaning, reading, chances(MODEL, leaning.features, None))


def cited_by_rules(leaning: Leaning, verdict: Verdict) -> tuple[Entry, ...]:
    return *leaning.found.evidence[:_MOST_QUOTES], *verdict.evidence[:_MOST_QUOTES]


def proposed(
    criterion: Criterion, leaning: Leaning, reading: Reading, by_rules: dict[str, float]
) -> Suggestion | None:
    passing, found = criterion.passes_when, leaning.found
    statuses = {PASSES: passing, FAILS: NOT_MET if passing == MET else MET, FOR_OTHERS: NOT_APPLICABLE}
    odds = {
        side: max(by_rules[side], _LEAST_CHANCE) ** _SAY["rules"]
        * max(reading.chances[status], _LEAST_CHANCE) ** _SAY["network"]
        for side, status in (statuses | {OPEN: UNKNOWN}).items()
    }
    settled = sum(odds[side] for side in statuses)
    side = max(statuses, key=odds.__getitem__)
    quoted = tuple(entry for chance, entry in reading.passages if chance >= _SURE_ENOUGH["to_quote"])
    both = tuple({one.excerpt: one for one in (*quoted[:2], *found.evidence)}.values())[:_MOST_QUOTES]
    is_sure = odds[side] / settled >= _SURE_ENOUGH[side] and (
        settled > odds[OPEN] or side == leaning.side == FOR_OTHERS
    )
    if is_sure and _may_propose(side, criterion, leaning, is_quoted=bool(quoted)):
        if side != leaning.side:
            return Suggestion(statuses[side], both)
        is_borne_out = passing == MET or all(fact.status == "absent" for fact in found.evidence)
        is_plain = side == PASSES and bool(found.evidence) and is_borne_out and found.is_whole
        return Suggestion(statuses[side], found.evidence[:_MOST_QUOTES], is_plain)
    if leaning.side == FAILS:
        return Suggestion(None, found.evidence[:_MOST_QUOTES])
    return Suggestion(None, both) if both and odds[FAILS] / settled >= _SURE_ENOUGH["to_warn"] else None


def _may_propose(side: str, criterion: Criterion, leaning: Leaning, *, is_quoted: bool) -> bool:
    """Silence rules nobody out, no test is guessed, and a record that the rules hold against a patient is shown."""
    if side != FOR_OTHERS and criterion.is_for_a_person and leaning.found.situation != "usual_results":
        return False
    if side == leaning.side:
        return True
    if side == PASSES:
        is_grounded = is_quoted or criterion.passes_when == NOT_MET
        return is_grounded and leaning.side != FAILS and not leaning.lacks_a_test
    return (is_quoted or bool(leaning.found.evidence)) and (side == FOR_OTHERS or not leaning.lacks_a_test)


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
