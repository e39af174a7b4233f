"""What the network learns from: written blocks, and the lines of the development charts."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from evaluation.screening_charts import Row
from screening.domain.assessing.verdict import MET, NOT_APPLICABLE, NOT_MET, UNKNOWN
from screening.domain.passages import Excerpt

BLOCKS = Path(__file__).with_name("criteria")
_KINDS = {"I": "inclusion", "X": "exclusion"}
_LABELS = {"T": MET, "F": NOT_MET, "U": UNKNOWN, "N": NOT_APPLICABLE}


class Example(NamedTuple):
    kind: str
    line: str
    passages: Sequence[str]
    fair: Sequence[str]  # the best status, and then any others that are fair
    quoted: Sequence[bool] = ()  # for each passage, whether the label rests on it, where that is known
    share: float = 1.0  # of the epochs that show it


def written() -> Iterator[Example]:
    for path in sorted(BLOCKS.glob("*.txt")):
        kind = line = ""
        for mark, _, text in (row.partition(" ") for row in path.read_text("utf-8").splitlines() if row):
            if mark in _KINDS:
                kind, line = _KINDS[mark], text
            else:
                yield Example(kind, line, [text], [_LABELS[mark]])


def from_chart(row: Row, excerpts: Sequence[Excerpt], *, is_open: bool) -> Example:
    """Most lines pass, so fewer of those are shown, and fewest of the ones that the rules settle."""
    fair = [UNKNOWN if status == "person" else status for status in (row["expected"], *row["also"])]
    texts = [one.entry.excerpt for one in excerpts] if "quotes" in row else []
    quoted = [
        any(quote in text or (len(text) > 10 and text in quote) for quote in row["quotes"]) for text in texts
    ]
    fails = row["expected"] == (NOT_MET if row["kind"] == "inclusion" else MET)
    share = 1.0 if fails else 0.65 if is_open else 0.2
    return Example(row["kind"], row["criterion"], [one.told for one in excerpts], fair, quoted, share)


def held_back(rows: Sequence[Row]) -> set[str]:
    """About a fifth of the charts, to choose thresholds on. They share no trial with the rest."""
    trials = defaultdict[str, set[str]](set)
    for row in rows:
        trials[row["chart"]].add(row.get("trial") or row["chart"])
    groups: list[set[str]] = []
    for own in trials.values():
        groups = [own.union(*(one for one in groups if one & own)), *(one for one in groups if not one & own)]
    kept = {trial for one in groups if zlib.crc32(min(one).encode()) % 8 < 2 for trial in one}
    return {chart for chart, own in trials.items() if own & kept}
