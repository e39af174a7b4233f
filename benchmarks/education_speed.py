"""Indexing and answering at scale: `python -m benchmarks education_speed DATA/education`.

Times are processor times on one thread. `ratio` is how many times as fast the library is indexed after
one article changes, with the kept vectors as without them. Both build the same index of the same articles.
"""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from clinicassist.language.encoder import get_encoder
from clinicassist.language.values import Range
from clinicassist.triage import emergencies_in
from explain.education.domain.articles import DEFAULT_THRESHOLD
from explain.education.domain.importers import read_articles, shipped_articles
from explain.education.domain.index import Index
from explain.education.domain.record import Record, Result, Value
from explain.education.domain.responding import respond
from explain.education.domain.routing import retrieve, screen
from explain.education.domain.thread import Thread
from training.education_cases import retrieval_cases, written_cases
from training.public import json_lines

_CONVERSATIONS = Path(__file__).parents[1] / "evaluation" / "conversations" / "development.jsonl"
_DAY = date(2026, 1, 1)
_RESULTS = [
    Result(
        measure, [Value(f"{number} {unit}", number, usual.place(number), _DAY, False, measure)], usual, unit
    )
    for measure, number, unit, usual in (
        ("ferritin", 8, "ug/L", Range(15, 150)),
        ("ldl", 4.5, "mmol/L", Range(None, 3)),
        ("tsh", 6.8, "mIU/L", Range(0.4, 4.2)),
        ("alt", 28, "U/L", Range(None, 40)),
    )
]
_RECORD = Record(
    lambda wanted: [one for one in _RESULTS if not wanted or one.measure in wanted], list, int, _DAY
)


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _turn_milliseconds(texts: list[str], index: Index) -> list[float]:
    thread, times = Thread(), []
    for text in texts:
        started = time.process_time()
        screened = screen(text, index, emergencies_in, thread=thread, record=_RECORD)
        found = retrieve(screened.question, index)
        thread = respond(screened, found, index, DEFAULT_THRESHOLD, _RECORD, thread).thread
        times.append(1000 * (time.process_time() - started))
    return times


def main(argv: list[str]) -> None:
    if len(argv) != 1 or (encoder := get_encoder()) is None:
        sys.exit(f"{__doc__}\nIt needs the encoder.")
    data = Path(argv[0])
    topics, more = (
        read_articles(name, (data / name).read_bytes()) for name in ("corpus.jsonl", "corpus_nih.jsonl")
    )
    Index(topics[:1], encoder)  # loads the word lists, which are not what is compared
    with tempfile.TemporaryDirectory() as empty:
        os.environ["XDG_CACHE_HOME"] = empty
        build = partial(Index, encoder=encoder, cache_name="benchmark")
        changed = [replace(topics[0], text="Changed."), *topics[1:1000]]
        afresh = _seconds(lambda: build(changed))
        again = _seconds(lambda: build(topics[:1000]))
        copies = (replace(one, id=str(number)) for number, one in enumerate(cycle(topics + more)))
        large = build([*shipped_articles(), *islice(copies, 10_000 - len(shipped_articles()))])
    chats = [[one.text] for one in retrieval_cases(data, held_out=True) + written_cases("held_out")]
    chats += [
        [turn[0] for turn in row["turns"]] for row in json_lines(_CONVERSATIONS) if row["role"] == "patient"
    ]
    times = [one for chat in chats for one in _turn_milliseconds(chat, large)]
    figures = {"ratio": afresh / again, "index_1000_seconds": afresh, "one_changed_seconds": again}
    figures |= {f"p{share}_ms_at_10000": float(np.percentile(times, share)) for share in (50, 95)}
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))
