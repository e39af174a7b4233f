"""Typing errors. Only a word that English lacks is corrected, so "chess" never becomes "chest"."""

from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from clinicassist.language.concepts import load_data
from clinicassist.language.tokens import Token, normalise
from clinicassist.language.vocabulary import vocabulary

# Clinical words that differ only here mean different things.
_CONTRASTS = (
    ("hyper", "hypo"),
    ("ectomy", "otomy"),
    ("ectomy", "ostomy"),
    ("itis", "osis"),
    ("phagia", "plasia"),
)
_LONGEST_WORD = 30


@cache
def english() -> Container[str]:
    return SpellChecker(language="en").word_frequency.dictionary


class Speller:
    """Corrects towards `words`. Of two that are as near, the one given first wins."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = {}
        for word in dict.fromkeys(words):
            self._by_initial.setdefault(word[:1], []).append(word)

    def nearest(self, word: str) -> str | None:
        """What was meant by a word that is known to be mistyped."""
        if not word.isalpha() or len(word) > _LONGEST_WORD:
            return None
        edits, candidates = 2 if len(word) >= 8 else 1, self._by_initial.get(word[0], ())
        near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=edits, limit=None)
        for meant, _, _ in sorted(near, key=lambda n: (n[1], sorted(n[0]) != sorted(word), n[2])):
            # A dropped or swapped letter is likelier than a wrong one, and the only error trusted in a short word.
            trusted = len(word) > 4 or len(meant) > len(word) or sorted(meant) == sorted(word)
            if trusted and not are_contrasted(word, meant):
                return meant
        return None


def are_contrasted(word: str, other: str) -> bool:
    return any((a in word and b in other) or (b in word and a in other) for a, b in _CONTRASTS)


@cache
def _clinical() -> Speller:
    words = (word for word in vocabulary().clinical_words if len(word) >= 4)
    return Speller(sorted(words, key=lambda word: (-len(word), word)))


@lru_cache(maxsize=20_000)
def _correction(word: str) -> str | None:
    return None if word in english() or word in vocabulary().foreign_words else _clinical().nearest(word)


def correct(tokens: Sequence[Token]) -> None:
    known = vocabulary().known_keys
    for token in tokens:
        if token.key not in known and len(token.word) >= 4 and (word := _correction(token.word)):
            token.key, token.corrected = normalise(word)[1], True


def has_foreign_grammar(tokens: Sequence[Token]) -> bool:
    return any(token.word in load_data("words.yaml")["foreign_small_words"] for token in tokens)


def is_english(tokens: Sequence[Token]) -> bool:
    """Whether most of the words are English or clinical. Words of two letters occur in every language."""
    words = [token for token in tokens if token.word.isalpha()]
    words = [token for token in words if len(token.word) > 2 or not token.word.isascii()] or words
    known, replies = vocabulary().known_keys, vocabulary().lists["replies"]
    familiar = sum(token.key in known or token.key in replies or token.word in english() for token in words)
    return familiar > 0.6 * len(words) if words else any(token.is_number for token in tokens)
