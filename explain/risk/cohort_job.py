"""Scores a file of people on Celery: a summary, a download, and a sample for the plots."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import tee
from typing import Any

from django.urls import reverse

from clinicassist.downloads import csv_chunks
from clinicassist.errors import Refusal
from clinicassist.jobs.runner import JobRun
from explain.risk.cohort_alerts import row_alert
from explain.risk.domain.bulk import ROWS_AT_ONCE, Result, score_rows
from explain.risk.domain.columns import label_of, read_row, unused_columns
from explain.risk.domain.explanation import DOUBT
from explain.risk.domain.guideline import guideline
from explain.risk.jobs import rows_of
from explain.risk.knowledge import current_knowledge

SPREAD_FILE = "spread.json"
SCORES_FILE = "scores.csv"
_COLUMNS = (
    "id",
    "model",
    "risk",
    "risk_level",
    "horizon",
    "referral",
    "referral_urgency",
    "error",
    "most_useful_test",
    "base",
)
_MOST_LISTED = 50
_MOST_URGENT_LISTED = 1000


class _Summary:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.histogram = [0] * 21
        self.sizes: dict[str, float] = defaultdict(float)
        self.listed: dict[str, list[list[Any]]] = {"referral": [], "error": []}

    def add(self, result: Result, label: str) -> None:
        kind = next((name for name in self.listed if name in result), None)
        self.counts[kind or result["risk_level"]] += 1
        if kind is None:
            self.counts[f"model:{result['model']}"] += 1
            self.histogram[min(int(result["risk"] * 50), 20)] += 1
            for name, points in result["contributions"].items():
                self.sizes[name] += 100 * abs(points)
            return
        urgency = result.get("referral_urgency")
        self.counts[f"{kind}:{urgency}"] += 1
        most = _MOST_URGENT_LISTED if urgency == "urgent" else _MOST_LISTED
        if urgency == "emergency" or self.counts[f"{kind}:{urgency}"] <= most:
            self.listed[kind].append([label, result[kind], urgency])


def score_cohort(work: JobRun) -> dict[str, Any]:
    """It writes its scores only at the end, so an interrupted run simply starts again."""
    from explain.risk.domain.spread import Spread

    total, summary, headings = 0, _Summary(), dict[str, str]()
    for row in rows_of(work, "people"):
        total += 1
        headings |= {key: row.headings[key] for key in row.values}
    if not total:
        raise Refusal("The file has no rows of people.")
    names = [*guideline().inputs, DOUBT]
    units = {name: work.job.parameters[name] for name in ("units", "hba1c_unit")}

    knowledge, spread = current_knowledge(), Spread()
    carried = [key for key in headings if key != "id"]

    def lines() -> Iterator[list[Any]]:
        rows, scored = tee(rows_of(work, "people"))
        results = score_rows(scored, knowledge, **work.job.parameters)
        for done, (row, result) in enumerate(zip(rows, results, strict=True), 1):
            is_pressing = result.get("referral_urgency") in ("emergency", "urgent")
            if is_pressing and row_alert(row, **units):
                result["referral"] += " In the queue."
            summary.add(result, label_of(row))
            if "risk" in result:
                spread.offer(result, partial(read_row, row.values, **units))
            parts = result.get("contributions", {})
            yield [
                *map(({"error": result.get("not_read")} | result).get, _COLUMNS),
                *result.get("interval", (None, None)),
                " ".join(result.get("cautions", ())),
                *map(parts.get, names),
                *map(row.values.get, carried),
            ]
            if done % ROWS_AT_ONCE == 0:
                with work.step(done=done, total=total):
                    pass

    header = [*_COLUMNS, "low", "high", "cautions", *(f"from_{name}" for name in names)]
    header += [f"your_{headings[key]}" if key in header else headings[key] for key in carried]
    content = b"".join(chunk.encode() for chunk in csv_chunks(header, lines()))
    sample = json.dumps(spread.by_model()).encode()
    with work.step(done=total, total=total):
        work.job.files.update_or_create(name=SPREAD_FILE, defaults={"content": sample})
        work.job.files.update_or_create(name=SCORES_FILE, defaults={"content": content})
    about = {"total": total, "unused": [headings[key] for key in unused_columns(headings)[:_MOST_LISTED]]}
    return {"url": reverse("risk:cohort", args=[work.job.pk]), **about, **vars(summary)}
