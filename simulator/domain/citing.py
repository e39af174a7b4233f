"""Finds which of the uncovered findings a student names in their written grounds, for them to confirm."""

import re
from functools import cache, lru_cache

from clinicassist.language import read
from clinicassist.language.tokens import keys_of
from clinicassist.language.types import Status
from simulator.domain.engine import Run
from simulator.domain.library import DATA, Finding, read_yaml
from simulator.domain.wording import keys

_EMPTY_WORDS = keys_of(
    [
        "a an the of on in to by or and with from that at for it its has is reports takes over under more up into"
    ]
)
# They are in many labels, so they cannot name one by themselves.
_WEAK_WORDS = keys_of(["pain both one going through raised high low new recent known area side"])
_WEAK_WEIGHT = 0.3
_ENOUGH_OF_A_LABEL = 0.65
_DENIALS = keys_of(
    [
        "no not non without normal negative neg absent nil denies never equal clear",
        "isnt doesnt hasnt didnt wasnt",
    ]
)
_RAISED, _LOWERED = keys_of(["high raised elevated over"]), keys_of(["low reduced under"])
_OPPOSITES = ((_RAISED, _LOWERED), (_LOWERED, _RAISED))
_THRESHOLD = re.compile(r"(?<=\w) (?:over|under|of) \d.*")  # "glucose 28" names "Glucose over 11"
_CLAUSE_END = re.compile(r"[,;+\n]|\.(?!\d)|\b(?:but|so)\b|\b(?=(?:no|without|denies)\b)", re.IGNORECASE)
_NEGATIVE = re.compile(r"[-\N{MINUS SIGN}\N{EN DASH}]ve\b", re.IGNORECASE)
_NON = re.compile(r"\bnon[- ](\w+)", re.IGNORECASE)  # it denies one word, so that is a clause of its own
_JOIN = re.compile(r"\b(?:and|with|plus)\b", re.IGNORECASE)


@cache
def other_names() -> dict[str, list[str]]:
    return {key: words.split(", ") for key, words in read_yaml(DATA / "finding_names.yaml")["names"].items()}


@lru_cache(maxsize=2048)
def _concepts(text: str) -> dict[str, str]:
    """Each concept, with the words that gave it."""
    found = read(text, use_encoder=False).findings
    return {
        one.concept: one.quote
        for one in found
        if one.concept != "pain" and one.status is not Status.UNCERTAIN
    }


def _weight(words: set[str]) -> float:
    return sum(_WEAK_WEIGHT if word in _WEAK_WORDS else 1 for word in words)


def _words_naming(finding: Finding, clause: str) -> set[str]:
    """Those of the clause that give one of the finding's names, most of its label, or its one concept."""
    words, label = set(keys(clause)), set(keys(finding.label))
    if any(words & one and label & other and not words & other for one, other in _OPPOSITES):
        return set()
    spaced, naming = f" {' '.join(keys(clause))} ", set[str]()
    for name in other_names().get(finding.id, ()):
        if f" {' '.join(keys(name))} " in spaced:
            naming.update(keys(name))
    for alternative in _THRESHOLD.sub("", finding.label).split(" or "):
        telling = set(keys(alternative)) - _EMPTY_WORDS
        if telling - _WEAK_WORDS and _weight(telling & words) >= _ENOUGH_OF_A_LABEL * _weight(telling):
            naming |= telling & words
        for concept in _concepts(alternative).keys() & _concepts(clause).keys():
            # The reader lumps a psoas sign with the pain that it goes with, so only a one-word label is its concept.
            if len(telling) == 1:
                naming.update(keys(_concepts(clause)[concept])[:1])
    return naming


def _named_in(run: Run, clause: str) -> list[str]:
    naming = {key: _words_naming(run.scenario.findings[key], clause) for key in run.evidence}
    return [
        key
        for key, words in naming.items()
        if words
        and run.evidence[key].present == _DENIALS.isdisjoint(set(keys(clause)) - words)
        and not any(
            words < others or (words == others and run.evidence[rival].present > run.evidence[key].present)
            for rival, others in naming.items()
        )
    ]


def findings_named(run: Run, text: str) -> list[str]:
    """A clause must agree on whether the finding is there. Of two that share its words, the fuller match wins."""
    clauses: list[str] = []
    spelt_out = _NON.sub(r", non \1,", _NEGATIVE.sub(" negative", text))
    for clause in filter(str.strip, _CLAUSE_END.split(spelt_out)):
        # A denial stops at "and". Without one the clause stays whole, as in "an empty uterus with a mass".
        clauses += [clause] if _DENIALS.isdisjoint(keys(clause)) else filter(str.strip, _JOIN.split(clause))
    return list(dict.fromkeys(key for clause in clauses for key in _named_in(run, clause)))
