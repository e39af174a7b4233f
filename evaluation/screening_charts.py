"""Whole charts against every line of a trial. Each chart is one row: its notes, and its `lines` with their labels.

A line's `expected` is a status, or `person` where only a person can judge; `also` lists other fair answers. A line
of a real trial has no words here: it names the `trial`, and its `spans` in that trial's criteria.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evaluation.counts import Count
from screening.management.commands.parse_trials import trials_in

CHARTS = Path(__file__).parent / "charts"
SETTLED = ("met", "not_met", "not_applicable")
Row = dict[str, Any]


def read_jsonl(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as file:
        return list(map(json.loads, file))


def criteria_by_trial(folder: Path) -> dict[str, str]:
    """A trial that is in both copies of the registry has the words of the text copy."""
    files = [
        folder / name.format(group)
        for name in ("ctgov_v2/{}.json", "ctgov_text/{}.jsonl")
        for group in ("oncology", "nsclc")
    ]
    studies = {trial.id: trial.criteria for trial in trials_in([str(file) for file in files[:2]])}
    return studies | {one["nct_id"]: one["criteria"] for file in files[2:] for one in read_jsonl(file)}


def rows_of(split: str, folder: Path | None) -> Iterator[Row]:
    """The charts for real trials need the `folder` of public data."""
    files = sorted(CHARTS.glob(f"{split}*.jsonl" if folder else f"{split}.jsonl"))
    charts = [chart for file in files for chart in read_jsonl(file)]
    trials = criteria_by_trial(folder) if folder else {}
    for chart in charts:
        shared = {name: chart[name] for name in ("as_of", "patient", "notes")} | {"chart": chart["id"]}
        for number, line in enumerate(chart["lines"], 1):
            words = line.get("criterion") or " ".join(trials[line["trial"]][a:b] for a, b in line["spans"])
            yield line | shared | {"id": f"{chart['id']}-{number}", "criterion": words}


def assess(rows: list[Row], project: Path) -> list[Row]:
    """What a checkout's own `assess_criteria` prints."""
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
        file.flush()
        command = [sys.executable, "manage.py", "assess_criteria", file.name]
        printed = subprocess.run(
            command,
            cwd=project,
            capture_output=True,
            text=True,
            check=True,
            env=os.environ | {"PYTHONPATH": str(project)},
        ).stdout
    return [json.loads(line) for line in printed.splitlines()]


def _is_fair(row: Row, answer: str | None) -> bool:
    return answer in (row["expected"], *row["also"])


def _rules_out(row: Row) -> bool:
    return bool(row["expected"] == ("not_met" if row["kind"] == "inclusion" else "met"))


def _answer(result: Row) -> str | None:
    return result["status"] if result["status"] in SETTLED else result.get("suggestion")


def score(rows: list[Row], results: list[Row]) -> dict[str, str]:
    pairs = list(zip(rows, results, strict=True))
    settled = [(row, result) for row, result in pairs if row["expected"] in SETTLED]
    unsettled = [(row, result) for row, result in pairs if row["expected"] not in SETTLED]
    failing = [(row, result) for row, result in settled if _rules_out(row)]
    counts = {
        "settled rightly by the machine": (
            r["status"] in SETTLED and _is_fair(row, r["status"]) for row, r in settled
        ),
        "the same, with suggestions": (_is_fair(row, _answer(r)) for row, r in settled),
        "definite answers that are wrong": (
            not _is_fair(row, r["status"]) for row, r in pairs if r["status"] in SETTLED
        ),
        "wrong suggestions, where the chart settles the line": (
            not _is_fair(row, r["suggestion"]) for row, r in settled if r.get("suggestion")
        ),
        "lines that the chart leaves open, given a suggestion": (
            bool(r.get("suggestion")) and not _is_fair(row, r["suggestion"]) for row, r in unsettled
        ),
        "lines that rule out, caught by either": (_answer(r) == row["expected"] for row, r in failing),
        "the same, or marked to be read first": (
            _answer(r) == row["expected"] or bool(r.get("may_rule_out")) for row, r in failing
        ),
        "marked lines that do rule out": (_rules_out(row) for row, r in pairs if r.get("may_rule_out")),
    }
    return {name: str(Count.of(outcomes)) for name, outcomes in counts.items()}


def misses(rows: list[Row], results: list[Row]) -> Iterator[str]:
    for row, result in zip(rows, results, strict=True):
        answer = _answer(result)
        if not _is_fair(row, answer) and (answer or row["expected"] in SETTLED):
            said = f"{result['status']}, suggesting {result.get('suggestion')}"
            yield f"{row['id']}: {row['expected']}, not {said}: {row['criterion']} => {result['meaning']}"
