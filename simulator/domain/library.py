"""What every case shares: the question bank, the catalogues and the reasoner's knowledge."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).resolve().parents[1] / "data"
ESTIMATE = "An estimate"
_USUAL_MINUTES = {"examination": 2, "test": 1, "treatment": 2, "disposition": 0}


@dataclass(frozen=True)
class Item:
    """Something that a student can ask or do. `kind` is question, examination, test, treatment or disposition."""

    id: str
    kind: str
    label: str
    section: str = "Other"
    normal: str = ""
    minutes: int = 1
    wait: int = 0
    cost: int = 0
    effects: dict[str, float] = field(default_factory=dict)
    group: str = ""
    phrasings: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    like: str = ""
    vague: str = ""
    own: str = ""  # for a question about the family, the same one about the patient
    region: str = "general"  # where an examination is on the body map
    harmless: bool = False  # care that never costs a mark


@dataclass(frozen=True)
class Ratio:
    present: float
    absent: float = 1
    source: str = ESTIMATE


@dataclass(frozen=True)
class Finding:
    id: str
    label: str
    settled_by: tuple[str, ...]
    cluster: str
    ratios: dict[str, Ratio]
    vital: tuple[str, str, float] | None = None


@dataclass(frozen=True)
class Diagnosis:
    id: str
    label: str
    dangerous: bool = False
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Presentation:
    label: str
    differential: dict[str, float]


@dataclass(frozen=True)
class Library:
    items: dict[str, Item]
    findings: dict[str, Finding]
    diagnoses: dict[str, Diagnosis]
    presentations: dict[str, Presentation]
    language: dict[str, Any]
    child_normals: dict[str, str]

    def of_kind(self, kind: str) -> list[Item]:
        return [item for item in self.items.values() if item.kind == kind]


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def _question(question_id: str, entry: dict[str, str], section: dict[str, Any]) -> Item:
    phrasings = tuple(entry["ask"].split(" | "))
    return Item(
        question_id,
        "question",
        phrasings[0],
        section["section"],
        normal=entry.get("normal", ""),
        minutes=0 if section["group"] in ("rapport", "unanswerable") else 1,
        group=section["group"],
        phrasings=phrasings,
        names=tuple(filter(None, entry.get("names", "").split(", "))),
        like=entry.get("like", ""),
        vague=entry.get("vague", ""),
        own=entry.get("own", ""),
    )


def _ratios(entry: dict[str, Any], sources: dict[str, str]) -> dict[str, Ratio]:
    return {
        diagnosis: Ratio(values[0], values[1], sources[values[2]]) if len(values) == 3 else Ratio(*values)
        for diagnosis, values in entry["lr"].items()
    }


def _findings(file: dict[str, Any], known: dict[str, Finding]) -> dict[str, Finding]:
    """An entry for a finding that is already known adds ratios to it."""
    findings = dict(known)
    for key, entry in file["findings"].items():
        ratios = _ratios(entry, file.get("sources") or {})
        if key in known:
            findings[key] = replace(known[key], ratios=known[key].ratios | ratios)
        else:
            vital = tuple(entry["vital"]) if "vital" in entry else None
            settled_by = tuple(entry.get("from", ["vitals"]))
            findings[key] = Finding(key, entry["label"], settled_by, entry.get("cluster", key), ratios, vital)
    return findings


def _catalogue(kinds: dict[str, Any]) -> Iterator[Item]:
    for kind, sections in kinds.items():
        for section, entries in sections.items():
            for item_id, entry in entries.items():
                yield Item(item_id, kind, section=section, **{"minutes": _USUAL_MINUTES[kind]} | entry)


def _by_id(items: list[Item]) -> dict[str, Item]:
    by_id = {item.id: item for item in items}
    if twice := [item.id for item in items if by_id[item.id] is not item]:
        raise ValueError(f"Used twice in the library: {twice}")
    return by_id


def _diagnoses(file: dict[str, Any]) -> dict[str, Diagnosis]:
    return {
        key: Diagnosis(key, entry["label"], entry.get("dangerous", False), tuple(entry.get("names", ())))
        for key, entry in file["diagnoses"].items()
    }


@cache
def _presentation_files() -> dict[str, Any]:
    return {path.stem: read_yaml(path) for path in sorted((DATA / "presentations").glob("*.yaml"))}


@cache
def _shared() -> Library:
    questions = [
        _question(question_id, entry, section)
        for path in sorted((DATA / "questions").glob("*.yaml"))
        for section in read_yaml(path)
        for question_id, entry in section["questions"].items()
    ]
    diagnoses = read_yaml(DATA / "diagnoses.yaml")
    presentations = diagnoses["presentations"] | _presentation_files()
    return Library(
        _by_id([*questions, *_catalogue(read_yaml(DATA / "catalogue.yaml"))]),
        _findings(read_yaml(DATA / "findings.yaml"), {}),
        _diagnoses(diagnoses),
        {key: Presentation(entry["label"], entry["differential"]) for key, entry in presentations.items()},
        read_yaml(DATA / "language.yaml"),
        read_yaml(DATA / "child.yaml"),
    )


@cache
def _extended(presentation: str) -> Library:
    shared, file = _shared(), _presentation_files()[presentation]
    section = {"section": "This presentation", "group": "symptom"}
    added = [_question(key, entry, section) for key, entry in file.get("questions", {}).items()]
    return replace(
        shared,
        items=_by_id([*shared.items.values(), *added, *_catalogue(file.get("catalogue", {}))]),
        findings=_findings(file, shared.findings),
        diagnoses=shared.diagnoses | _diagnoses(file),
    )


def library(presentation: str = "") -> Library:
    """What a presentation's file adds is seen only by its cases, so adding one never changes another's runs."""
    return _extended(presentation) if presentation in _presentation_files() else _shared()
