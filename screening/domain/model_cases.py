"""Shipped cases for a language model's uses in pre-screening."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from clinicassist.language.model_check import Case, Outcome
from clinicassist.language.model_client import ModelClient
from clinicassist.language.model_uses import Use
from clinicassist.records.importers import Entry
from screening.domain import proposals
from screening.domain.assessing import Assessor
from screening.domain.assessing.chart import Chart
from screening.domain.assessing.verdict import UNKNOWN
from screening.domain.cases import chart_from_row
from screening.domain.examples import Example, line_example
from screening.domain.parsing import parse_criterion
from screening.domain.screen import judge_line
from screening.domain.suggestions import Suggestion, suggest
from screening.domain.vocabulary import is_a, knowledge


def _patients() -> Iterator[tuple[str, dict[str, Any], Chart]]:
    shipped = knowledge("model_cases")
    today = str(shipped["today"])
    for number, patient in enumerate(shipped["patients"]):
        row = {"as_of": today, "notes": [{"date": today, "text": patient["note"]}]}
        yield f"invented-{number}", patient, chart_from_row(row)


def cases() -> Iterator[Case]:
    for _name, patient, chart in _patients():
        yield Case(Use.ONCOLOGY_SUMMARY, partial(_summary, chart, patient["summary"]))
        for kind, text, status, _quote in patient["lines"]:
            yield Case(Use.SUGGESTIONS, partial(_suggestion, chart, text, kind, status))
        for kind, text, status in patient["wordings"]:
            yield Case(Use.RULE_WORDING, partial(_wording, chart, text, kind, status))


def _by_rules(chart: Chart, text: str, kind: str) -> tuple[str, Suggestion | None]:
    criterion, assessor = parse_criterion(text, kind), Assessor(chart)
    verdict = judge_line(criterion, assessor)
    return verdict.status, suggest(criterion, verdict, assessor)


def _suggestion(chart: Chart, text: str, kind: str, right: str, client: ModelClient) -> Outcome:
    status, by_rules = _by_rules(chart, text, kind)
    if status != UNKNOWN:
        return Outcome(status == right, status == right, [])
    criterion = parse_criterion(text, kind)
    by_model, call = proposals.propose_status(client, criterion, chart)
    before, after = (
        one.status if one else UNKNOWN for one in (by_rules, proposals.weighed(by_rules, by_model, criterion))
    )
    return Outcome(before == right, after == right, [call])


def _wording(chart: Chart, text: str, kind: str, right: str, client: ModelClient) -> Outcome:
    sentence, call = proposals.propose_wording(client, text, kind)
    before, after = (_by_rules(chart, words, kind)[0] for words in (text, sentence or text))
    return Outcome(before == right, after == right, [call])


def _summary(chart: Chart, wanted: list[list[str]], client: ModelClient) -> Outcome:
    def holds_all(facts: list[Entry]) -> bool:
        return all(
            any(is_a(fact.concept, concept) and fact.status == status for fact in facts)
            for concept, status in wanted
        )

    drafted, call = proposals.draft_summary(client, chart.notes[0], chart)
    added = [fact for sentence, quote in drafted for fact in proposals.facts_restated(sentence, quote, chart)]
    return Outcome(holds_all(chart.facts), holds_all([*chart.facts, *added]), [call])


def line_examples() -> Iterator[Example]:
    for name, patient, chart in _patients():
        for kind, text, right, quote in patient["lines"]:
            status, suggestion = _by_rules(chart, text, kind)
            lines = sorted(patient["note"].splitlines(), key=lambda line: quote not in line)
            quotes = [(str(chart.as_of), line) for line in lines[:2]]
            yield line_example(
                name, text, quotes, chart.as_of, right, (suggestion and suggestion.status) or status
            )


def note_examples() -> Iterator[Example]:
    return ({"patient": name, "text": patient["note"]} for name, patient, _chart in _patients())
