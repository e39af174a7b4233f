"""A network's reading of one line against the few passages that a search finds for it.

`python -m training PUBLIC_DATA --only trial_entailment` fits it, and its weights are part of the package.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from clinicassist.language.networks import open_network
from clinicassist.records.importers import Entry
from screening.domain.assessing.chart import Chart
from screening.domain.assessing.measures import age_years
from screening.domain.assessing.verdict import MET, NOT_APPLICABLE, NOT_MET, UNKNOWN
from screening.domain.parsing import Criterion
from screening.domain.passages import Excerpt
from screening.domain.vocabulary import label

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

NETWORK = Path(__file__).with_name("entailment.onnx")
TOKENIZER = NETWORK.with_name("entailment_tokenizer.json")
STATUSES = (NOT_MET, MET, UNKNOWN, NOT_APPLICABLE)  # in the order of the network's outputs
WINDOW_PIECES = 176
_LINE_PIECES, _PASSAGE_PIECES, _ALL_PASSAGES_PIECES = 72, 44, 100
_LONGEST_TEXT = 1000  # characters; spares the tokenizer what would be cut off
_SEARCHED = 4


class Pair(NamedTuple):
    pieces: list[int]
    spans: list[slice]  # where each passage that fits stands in `pieces`


class Reading(NamedTuple):
    chances: dict[str, float]  # by status
    passages: list[tuple[float, Entry]]  # each with the chance that it settles the line, likeliest first


class Pairer:
    """Training and reading share this, so they cannot differ."""

    def __init__(self, tokenizer_file: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(tokenizer_file)).compile()
        self._opening, self._closing = self._tokenizer.encode("").ids

    def _pieces(self, text: str, most: int) -> list[int]:
        valid = " ".join(text[:_LONGEST_TEXT].split()).encode(errors="replace").decode()  # lone surrogates
        return list(self._tokenizer.encode(valid, add_special_tokens=False).ids[:most])

    def pair(self, kind: str, line: str, passages: Sequence[str]) -> Pair:
        pieces, edges = [self._opening], [1]
        for passage in passages:
            more = self._pieces(passage if passage.endswith(".") else f"{passage}.", _PASSAGE_PIECES)
            if len(pieces) + len(more) > _ALL_PASSAGES_PIECES:
                break
            pieces += more
            edges.append(len(pieces))
        pieces += [self._closing, *self._pieces(f"{kind}: {line}", _LINE_PIECES), self._closing]
        return Pair(pieces, [slice(*span) for span in pairwise(edges)])


def excerpts_for(criterion: Criterion, chart: Chart, cited: Collection[Entry]) -> list[Excerpt]:
    """Who the patient is, which many lines turn on without naming it, and then what the search finds."""
    age, known = age_years(chart), []
    if chart.sex:
        known.append(
            Excerpt(chart.sex, f"{chart.sex.value_text}, {int(age[0])}" if age else chart.sex.value_text)
        )
    if cancer := next((fact for fact in chart.cancers if fact.concept == chart.primary_site), None):
        known.append(Excerpt(cancer, label(cancer.concept)))
    found = chart.passage_index.search(criterion, cited, _SEARCHED)
    return [*known, *(one for one in found if one.entry.status == "present")]  # not from an unchecked scan


@cache
def _loaded() -> tuple[Pairer, "InferenceSession"]:
    return Pairer(TOKENIZER), open_network(NETWORK)


def read_line(criterion: Criterion, chart: Chart, cited: Collection[Entry]) -> Reading:
    import numpy as np

    pairer, session = _loaded()
    excerpts = excerpts_for(criterion, chart, cited)
    pair = pairer.pair(criterion.kind, criterion.text, [one.told for one in excerpts])
    chances, bearing = session.run(None, {"pieces": np.array(pair.pieces, np.int64)})
    passages = [
        (float(1 / (1 + np.exp(-bearing[span].mean()))), one.entry)
        for span, one in zip(pair.spans, excerpts, strict=False)
    ]
    return Reading(
        dict(zip(STATUSES, chances.tolist(), strict=True)), sorted(passages, key=lambda one: -one[0])
    )
