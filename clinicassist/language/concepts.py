"""The lexicon: every concept, its wordings and its place in the is-a hierarchy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"
# Set by the reader itself, not by a word of their own.
_DERIVED_QUALIFIERS = frozenset({"allergy", "known"})


@cache
def load_data(name: str) -> Any:
    """One YAML file of the data folder, by its path there."""
    return yaml.load((DATA / name).read_text(encoding="utf-8"), yaml.CSafeLoader)


@dataclass(frozen=True, slots=True)
class Concept:
    id: str
    label: str
    kind: str
    parents: tuple[str, ...] = ()
    codes: Mapping[str, str] = field(default_factory=dict)
    terms: tuple[str, ...] = ()
    pairs: tuple[str, ...] = ()  # "site + quality", or a quality alone
    near: tuple[str, ...] = ()  # "first ~ second", with other words between
    denied_by: tuple[str, ...] = ()  # wordings that hold their own negation, such as "afebrile"
    rules_out: tuple[str, ...] = ()  # concepts that are absent when this one is present

    plain: str = ""  # for a patient, where the label is a clinical word

    @property
    def generic(self) -> bool:
        """A quality with no site, such as pain or swelling."""
        return any("+" not in pair for pair in self.pairs)


class Lexicon(Mapping[str, Concept]):
    def __init__(self, concepts: Mapping[str, Concept], qualifiers: frozenset[str]) -> None:
        self._concepts = dict(concepts)
        self._ancestors: dict[str, frozenset[str]] = {}
        self.qualifiers = qualifiers

    def __getitem__(self, concept: str) -> Concept:
        return self._concepts[concept]

    def __contains__(self, concept: object) -> bool:
        return concept in self._concepts

    def __iter__(self) -> Iterator[str]:
        return iter(self._concepts)

    def __len__(self) -> int:
        return len(self._concepts)

    def ancestors(self, concept: str) -> frozenset[str]:
        """Every broader concept, without the concept itself."""
        if concept not in self._ancestors:
            parents = self[concept].parents if concept in self else ()
            self._ancestors[concept] = frozenset(parents).union(*map(self.ancestors, parents))
        return self._ancestors[concept]

    def is_a(self, concept: str, broader: str) -> bool:
        return concept == broader or broader in self.ancestors(concept)


@cache
def lexicon() -> Lexicon:
    concepts: dict[str, Concept] = {}
    codes = load_data("codes.yaml")
    for path in sorted((DATA / "lexicon").glob("*.yaml")):
        for name, entry in load_data(f"lexicon/{path.name}").items():
            if name in concepts:
                raise ValueError(f"{path.name} defines {name!r}, which another lexicon file defines too.")
            lists: dict[str, Any] = {
                key: tuple(map(str, entry.get(key, ())))
                for key in ("parents", "terms", "pairs", "near", "denied_by", "rules_out")
            }
            known_codes = codes.get(name, {}) | entry.get("codes", {})
            concepts[name] = Concept(
                name, entry["label"], entry["kind"], codes=known_codes, plain=entry.get("plain", ""), **lists
            )
    words = load_data("words.yaml")
    return Lexicon(concepts, frozenset({*words["qualifiers"], *words["sites"], *_DERIVED_QUALIFIERS}))
