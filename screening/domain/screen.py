"""A patient against a trial: each line's verdict, the outcome, and what would settle the rest."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain
from typing import Any

from clinicassist.records.importers import Entry
from screening.domain import arms, rules
from screening.domain.assessing import Assessor
from screening.domain.assessing.verdict import MET, NOT_APPLICABLE, NOT_MET, UNKNOWN, Verdict, unknown
from screening.domain.parsing import Criterion
from screening.domain.vocabulary import convention

CANDIDATE, NEEDS_REVIEW, NOT_CANDIDATE = "candidate", "needs_review", "not_candidate"
PASSES, FAILS, OPEN = "passes", "fails", "open"
_PARTLY_READ = "This seems to rule the patient out, but part of the line needs a person to read it."
OUTCOME_ORDER = {CANDIDATE: 0, NEEDS_REVIEW: 1, NOT_CANDIDATE: 2}


def effect_of(status: str, passes_when: str) -> str:
    if status == NOT_APPLICABLE:
        return PASSES
    if status not in (MET, NOT_MET) or not passes_when:
        return OPEN
    return PASSES if status == passes_when else FAILS


def outcome_of(effects: Iterable[str], *, deceased: bool = False) -> str:
    """A candidate passes every line. One open line, even a checklist item, leaves it for review."""
    seen = set(effects)
    if deceased or FAILS in seen:
        return NOT_CANDIDATE
    return CANDIDATE if seen == {PASSES} else NEEDS_REVIEW


def audited(verdict: Verdict) -> Verdict:
    """No source, no claim: a judgement that cites nothing is put back to unknown."""
    if verdict.status == UNKNOWN or any(fact.excerpt for fact in verdict.evidence):
        return verdict
    return Verdict(UNKNOWN, reasons=("A judgement without evidence was rejected.",))


@dataclass(frozen=True, slots=True)
class Screening:
    """What a trial's lines come to. It quotes no records, so it is small enough to keep."""

    statuses: tuple[str, ...]
    effects: tuple[str, ...]
    outcome: str
    rank: tuple[int, float]  # best first: by outcome, then by the share of lines that pass
    needs: tuple[str, ...]
    clears_on: date | None  # the day after which nothing fails, if only wash-outs do


def judge_line(criterion: Criterion, assessor: Assessor, arm: str = "") -> Verdict:
    """`arm` is the one that a person chose for the patient."""
    verdict = _by_rule(criterion, assessor, arm)
    fails = verdict.status != UNKNOWN and effect_of(verdict.status, criterion.passes_when) == FAILS
    if fails and not _can_rule_out(criterion, verdict):
        return unknown("", _PARTLY_READ, verdict.evidence)
    return verdict


def _can_rule_out(criterion: Criterion, verdict: Verdict) -> bool:
    """Words that were not understood too often narrow what is named beside them, though seldom a limit."""
    is_measured_or_verbatim = all(fact.value is not None or fact.kind == "note" for fact in verdict.evidence)
    return is_measured_or_verbatim or rules.understanding(arms.within_arm(criterion.rule)) == "complete"


def _by_rule(criterion: Criterion, assessor: Assessor, arm: str) -> Verdict:
    rule, passes_when = criterion.rule, criterion.passes_when
    if arm and arms.is_for_another(rule, arm):
        chosen = Entry("social", "Arm", source="patient", excerpt=arm)
        return Verdict(NOT_APPLICABLE, (chosen,), ("This line is for another arm.",))
    if arm and arm in arms.arms_of(rule):
        rule = arms.within_arm(rule)
    if (own := arms.within_arm(rule)).type == "if" and own.otherwise.type == "exempt":
        who = assessor.assess(own.when)
        if who.status == NOT_MET:
            return audited(
                Verdict(NOT_APPLICABLE, who.evidence, (*who.reasons, "This line is for other patients."))
            )
    verdict = audited(assessor.assess(rule))
    if verdict.status == NOT_MET and verdict.evidence[0].source == "patient" and _is_about_pregnancy(rule):
        return verdict._replace(status=NOT_APPLICABLE) if passes_when == NOT_MET else verdict
    return verdict


def _is_about_pregnancy(rule: rules.Rule) -> bool:
    named = [leaf for leaf in rules.leaves(rule) if not isinstance(leaf, rules.Unread)]
    return all(getattr(leaf, "concept", "") in convention("only_when_fertile") for leaf in named)


def judge(criteria: Sequence[Criterion], assessor: Assessor, arm: str = "") -> list[Verdict]:
    return [judge_line(criterion, assessor, arm) for criterion in criteria]


def summarise(
    criteria: Sequence[Criterion], verdicts: Sequence[Verdict], *, deceased: bool = False
) -> Screening:
    effects = tuple(effect_of(v.status, c.passes_when) for c, v in zip(criteria, verdicts, strict=True))
    needs: list[str] = []
    ends = []
    for verdict, effect in zip(verdicts, effects, strict=True):
        if effect == OPEN:
            needs += verdict.needs
        elif effect == FAILS:
            ends.append(verdict.clears_on)
    outcome = outcome_of(effects, deceased=deceased)
    return Screening(
        tuple(verdict.status for verdict in verdicts),
        effects,
        outcome,
        (OUTCOME_ORDER[outcome], (len(ends) - effects.count(PASSES)) / max(1, len(effects))),
        tuple(dict.fromkeys(needs)),
        max(filter(None, ends)) if ends and all(ends) and not deceased else None,
    )


def screen(criteria: Sequence[Criterion], assessor: Assessor, *, deceased: bool = False) -> Screening:
    return summarise(criteria, judge(criteria, assessor), deceased=deceased)


def most_needed(screenings: Iterable[Screening]) -> list[tuple[str, int]]:
    """Missing facts, by the number of trials still in reach that wait on each."""
    in_reach = (each for each in screenings if each.outcome == NEEDS_REVIEW or each.clears_on)
    return Counter(chain.from_iterable(each.needs for each in in_reach)).most_common()


def citation(fact: Entry) -> dict[str, Any]:
    day = (
        fact.effective_on.isoformat()[: {"year": 4, "month": 7}.get(fact.date_precision, 10)]
        if fact.effective_on
        else None
    )
    return {"quote": fact.excerpt, "source": fact.source, "date": day}


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    cited = {tuple(quote.values()): quote for quote in map(citation, verdict.evidence)}
    result = {
        "status": verdict.status,
        "evidence": list(cited.values()),
        "reasons": list(verdict.reasons),
        "needs": list(verdict.needs),
    }
    return result | ({"clears_on": verdict.clears_on.isoformat()} if verdict.clears_on else {})
