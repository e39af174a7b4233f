"""The five roles of a run. Each is handed only its own tools and what the roles before it found."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from clinicassist.language.model_client import ModelClient
from clinicassist.records.importers import Entry
from screening.domain.assessing import Assessor
from screening.domain.assessing.chart import Chart
from screening.domain.assessing.verdict import CONFLICT, UNKNOWN, Verdict
from screening.domain.parsing import Criterion
from screening.domain.proposals import propose_status, weighed
from screening.domain.screen import NOT_CANDIDATE, audited, judge_line
from screening.domain.suggestions import Suggestion, suggest
from screening.matching import Match

Say = Callable[..., None]


@dataclass(frozen=True)
class Assessed:
    verdict: Verdict
    passages: tuple[Entry, ...] = ()
    suggestion: Suggestion | None = None


def protocol_reader(say: Say, *, load_criteria: Callable[[], list[Criterion]]) -> list[Criterion]:
    """Sees the protocol, and never the patient."""
    criteria = load_criteria()
    whole = sum(criterion.parsed == "complete" for criterion in criteria)
    say(
        _("Read %(all)d approved criteria; %(whole)d are wholly rules.")
        % {"all": len(criteria), "whole": whole}
    )
    return criteria


def evidence_curator(say: Say, *, load_chart: Callable[[], Chart]) -> Chart:
    """Sees the patient, and never the protocol."""
    chart = load_chart()
    sources = {fact.source for fact in chart.facts}
    say(
        _("Gathered %(facts)d entries from %(sources)d sources.")
        % {"facts": len(chart.facts), "sources": len(sources)}
    )
    if chart.exactly("instruction"):
        say(_("A note holds instructions addressed to software. They were ignored."))
    return chart


def trial_finder(say: Say, *, rank_others: Callable[[], list[Match]]) -> None:
    others = [match.title for match in rank_others() if match.screening.outcome != NOT_CANDIDATE]
    say(
        _("Also worth a look: %s.") % "; ".join(others[:3])
        if others
        else _("No other trial open here is within reach.")
    )


def assessor(say: Say, criteria: list[Criterion], *, judge: Assessor, arm: str = "") -> list[Assessed]:
    verdicts = [judge_line(criterion, judge, arm) for criterion in criteria]
    assessed = [Assessed(verdict) for verdict in verdicts]
    for number, (criterion, verdict) in enumerate(zip(criteria, verdicts, strict=True)):
        if verdict.status == UNKNOWN:
            cited = {fact.excerpt for fact in verdict.evidence}
            nearest = judge.chart.passage_index.nearest(criterion)
            passages = tuple(one for one in nearest if one.excerpt not in cited)
            assessed[number] = Assessed(verdict, passages, suggest(criterion, verdict, judge, arm))
    still_open = sum(verdict.status in (UNKNOWN, CONFLICT) for verdict in verdicts)
    say(
        _("Decided %(decided)d lines from the records, and left %(open)d open.")
        % {"decided": len(verdicts) - still_open, "open": still_open}
    )
    return assessed


def second_reader(
    criteria: list[Criterion], assessed: list[Assessed], *, chart: Chart, model: ModelClient
) -> tuple[list[Assessed], list[dict[str, Any]]]:
    """A language model's suggestion for each open line, and the record of each call."""
    lines, calls = list(assessed), []
    for number, (criterion, line) in enumerate(zip(criteria, assessed, strict=True)):
        if line.verdict.status == UNKNOWN and chart.notes and not criterion.is_for_a_person:
            suggestion, call = propose_status(model, criterion, chart, line.passages)
            lines[number] = replace(line, suggestion=weighed(line.suggestion, suggestion, criterion))
            calls.append(call)
    return lines, calls


def auditor(
    say: Say, assessed: list[Assessed], *, quotes_in_ledger: Callable[[set[str]], dict[str, Any]]
) -> list[Assessed]:
    """Looks each citation up again, and rejects a judgement whose words are not in the ledger."""
    standing = quotes_in_ledger({fact.id for line in assessed for fact in line.verdict.evidence if fact.id})
    checked, rejected = [], 0
    for line in assessed:
        real = all(
            fact.source == "patient" or fact.excerpt in standing.get(fact.id, "")
            for fact in line.verdict.evidence
        )
        verdict = audited(line.verdict if real else line.verdict._replace(evidence=()))
        rejected += verdict.status != line.verdict.status
        checked.append(replace(line, verdict=verdict))
    say(
        _("Rejected %d judgements that cite no record.") % rejected
        if rejected
        else _("Every judgement cites a record that stands.")
    )
    return checked
