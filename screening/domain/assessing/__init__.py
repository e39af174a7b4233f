"""Rules against a chart. Silence is unknown, and two records that disagree are a conflict."""

from collections.abc import Callable
from typing import Any

from screening.domain import rules
from screening.domain.assessing import findings, measures, others, tumour
from screening.domain.assessing.chart import Chart
from screening.domain.assessing.verdict import (
    CONFLICT,
    MET,
    NOT_MET,
    UNKNOWN,
    Verdict,
    combine,
    decided,
    merged,
    unknown,
)

_FOR_A_PERSON = {
    "unread": unknown("", "Part of this line needs a person to read it."),
    "checklist": unknown("", "Only a person can judge this."),
}
_SETTLED_BY = {"all": NOT_MET, "any": MET}


class Assessor:
    """Remembers each verdict, since many protocols ask the same things of one patient.

    A ranking shows no line, so one that `is_brief` keeps of an open verdict only what would settle it.
    """

    def __init__(self, chart: Chart, *, is_brief: bool = False) -> None:
        self.chart, self._is_brief = chart, is_brief
        self._verdicts: dict[rules.Rule, Verdict] = {}

    def assess(self, rule: Any) -> Verdict:
        kind = rule.type
        if kind in _LEAVES:
            if (verdict := self._verdicts.get(rule)) is None:
                verdict = self._verdicts[rule] = _LEAVES[kind](rule, self.chart)
            return verdict
        if kind in _FOR_A_PERSON:
            return _FOR_A_PERSON[kind]
        if kind in ("all", "any", "readings"):
            return self._joined(kind, list(map(self.assess, rule.rules)))
        if kind == "not":
            return self.assess(rule.rule).negated()
        return self._conditional(rule) if kind == "if" else Verdict(rule.passing)

    def _joined(self, kind: str, parts: list[Verdict]) -> Verdict:
        statuses, settled_by = {part.status for part in parts}, _SETTLED_BY.get(kind, "")
        if self._is_brief and UNKNOWN in statuses and not (settled_by in statuses or CONFLICT in statuses):
            return Verdict(UNKNOWN, (), (), tuple([need for part in parts for need in part.needs]))
        if kind == "readings":
            return _if_all_agree(parts, "The sentence can be read in more than one way.")
        return combine(parts, settled_by=settled_by)

    def _conditional(self, rule: rules.If) -> Verdict:
        when, then, otherwise = (self.assess(part) for part in (rule.when, rule.then, rule.otherwise))
        if then.status == otherwise.status:
            return otherwise if otherwise.evidence else then
        if when.definite:
            branch = then if when.status == MET else otherwise
            return merged(branch.status, [branch, when])
        return _if_all_agree([then, otherwise, when], "Which limit applies is not known.")


def _if_all_agree(parts: list[Verdict], reason: str) -> Verdict:
    statuses = {part.status for part in parts}
    if len(statuses) == 1:
        return merged(parts[0].status, parts)
    verdict = merged(CONFLICT if CONFLICT in statuses else UNKNOWN, parts)
    return verdict._replace(reasons=(*verdict.reasons, reason))


def _sex(rule: rules.Sex, chart: Chart) -> Verdict:
    return decided(chart.sex.value_text == rule.sex, [chart.sex]) if chart.sex else unknown("Sex")


_LEAVES: dict[str, Callable[[Any, Chart], Verdict]] = {
    "measure": measures.assess_measure,
    "sex": _sex,
    "cancer": tumour.assess_cancer,
    "stage": tumour.assess_stage,
    "tnm": tumour.assess_tnm,
    "biomarker": tumour.assess_biomarker,
    "has": findings.assess_has,
    "other_cancer": others.assess_other_cancer,
    "allergy": others.assess_allergy,
    "phrase": others.assess_phrase,
}
