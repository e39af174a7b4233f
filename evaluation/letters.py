"""What the record makes of passages from letters: `python -m evaluation letters [--test]`.

Each passage is labelled with its latest results, and with what the patient does and does not take or have. Without
`--test`, each development passage that was misread is printed.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from clinicassist.records.importers import Entry
from clinicassist.records.notes import Specialty, interpret
from evaluation.counts import Count

PASSAGES = Path(__file__).with_name("letter_passages")
WRITTEN_ON = date(2026, 12, 17)
FAULTS = ("Read as current, and is not", "A result that is not the latest stands as the latest")


@dataclass
class Read:
    facts: list[Entry]
    specialty: Specialty

    def about(self, words: str, *, allergy: bool = False) -> list[Entry] | None:
        """None where the vocabulary lacks the name."""
        named = {name.id for name in self.specialty.glossary.find(words)}
        found = [one for one in self.facts if one.concept in named and (one.kind == "allergy") == allergy]
        return found if named else None


def _is_current(fact: Entry) -> bool:
    return fact.status == "present" and (not fact.is_past or bool(fact.details.get("may_go_on")))


def _latest(facts: list[Entry]) -> Entry | None:
    """The one that a reader of the record would take for it."""
    standing = [one for one in facts if one.status == "present" and not one.is_past and one.value is not None]
    return max(
        standing, key=lambda one: (one.effective_on or date.min, "corrected" in one.details), default=None
    )


def _has_value(fact: Entry, value: float) -> bool:
    return fact.value == value or fact.reported_value.lstrip("<>=") == f"{value:g}"


def outcomes(row: dict[str, Any], specialty: Specialty) -> Iterator[tuple[str, str, bool]]:
    """Each measure, the name that it was taken on, and whether it holds."""
    note = Entry("note", "Letter", excerpt=row["text"], effective_on=WRITTEN_ON)
    read = Read(interpret([note], specialty, day_first=True)[1:], specialty)
    for name in (*row.get("not_taking", ()), *row.get("not_has", ()), *row.get("unmeasured", ())):
        if (facts := read.about(name)) is not None:
            yield FAULTS[0], name, any(_is_current(one) and not one.is_past for one in facts)
    for measure, label in (("Medicines found", "taking"), ("Conditions found", "has")):
        for name in row.get(label, ()):
            if (facts := read.about(name)) is not None:
                yield measure, name, any(map(_is_current, facts))
    for name in row.get("allergy", ()):
        if (facts := read.about(name, allergy=True)) is not None:
            yield "Allergies found", name, any(one.status == "present" for one in facts)
    for name, value in row.get("latest", {}).items():
        if (facts := read.about(name)) is not None:
            latest = _latest(facts)
            yield FAULTS[1], name, bool(latest and not _has_value(latest, value))
            yield "Latest results found", name, any(_has_value(one, value) for one in facts)


def main(argv: list[str]) -> None:
    is_test, specialty = "--test" in argv, Specialty()
    lines = (PASSAGES / ("test.jsonl" if is_test else "development.jsonl")).read_text(encoding="utf-8")
    counts = defaultdict(list)
    for row in map(json.loads, lines.splitlines()):
        for measure, name, holds in outcomes(row, specialty):
            counts[measure].append(holds)
            if holds == (measure in FAULTS) and not is_test:
                print(measure, name, repr(row["text"]), sep="\t", file=sys.stderr)
    for measure, held in sorted(counts.items()):
        print(f"| {measure} | {Count.of(held)} |")
