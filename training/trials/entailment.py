"""Gathers the network's examples, and fits it on all but the charts that are held back."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from evaluation.screening_charts import Row, criteria_by_trial, rows_of
from screening.domain.assessing import Assessor
from screening.domain.assessing.verdict import UNKNOWN
from screening.domain.cases import chart_from_row
from screening.domain.parsing import parse_criterion
from screening.domain.screen import judge_line
from screening.domain.suggestions import cited_by_rules
from screening.domain.suggestions.entailment import excerpts_for
from screening.domain.suggestions.leanings import leaning_of
from training.trials import network
from training.trials.examples import Example, from_chart, held_back, written


def _from_charts(rows: Sequence[Row]) -> Iterator[Example]:
    unseen = held_back(rows)
    for row in (row for row in rows if row["chart"] not in unseen):
        criterion, assessor = parse_criterion(row["criterion"], row["kind"]), Assessor(chart_from_row(row))
        verdict = judge_line(criterion, assessor)
        cited = cited_by_rules(leaning_of(criterion, assessor), verdict)
        excerpts = excerpts_for(criterion, assessor.chart, cited)
        yield from_chart(row, excerpts, is_open=verdict.status == UNKNOWN)


def fit(folder: Path) -> None:
    examples = [*written(), *_from_charts(list(rows_of("development", folder)))]
    network.fit(examples, criteria_by_trial(folder).values())
