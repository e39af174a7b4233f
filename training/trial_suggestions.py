"""Fits the model that says how often the rules' leaning on an open line of a trial is right."""

from collections.abc import Iterator
from pathlib import Path

from evaluation.screening_charts import rows_of
from screening.domain.assessing import Assessor
from screening.domain.assessing.verdict import NOT_APPLICABLE, UNKNOWN
from screening.domain.cases import chart_from_row
from screening.domain.parsing import parse_criterion
from screening.domain.screen import judge_line
from screening.domain.suggestions import MODEL
from screening.domain.suggestions.leanings import FAILS, FOR_OTHERS, OPEN, PASSES, leaning_of
from training.linear import Row, fit_linear

_SIDES = {NOT_APPLICABLE: FOR_OTHERS, UNKNOWN: OPEN, "person": OPEN}


def open_lines(folder: Path) -> Iterator[Row]:
    for row in rows_of("development", folder):
        criterion, assessor = parse_criterion(row["criterion"], row["kind"]), Assessor(chart_from_row(row))
        if criterion.passes_when and judge_line(criterion, assessor).status == UNKNOWN:
            side = (_SIDES | {criterion.passes_when: PASSES}).get(row["expected"], FAILS)
            yield Row(row["id"], leaning_of(criterion, assessor).features, None, side)


def fit(folder: Path) -> None:
    fit_linear(list(open_lines(folder)), MODEL, freedom=0.2, fewest_uses=3)
