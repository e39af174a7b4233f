"""Typing errors, put right against the words that the articles use."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby, pairwise
from typing import cast

from rapidfuzz import process
from rapidfuzz.distance import OSA

from clinicassist.language.spelling import english
from clinicassist.language.vocabulary import vocabulary
from explain.education.domain.files import load
from explain.education.domain.words import SELDOM, WORD, ignored_words, plain, uses_of

_EVERYDAY = 2_000  # uses in the English word list


class Speller:
    def __init__(self, used: Counter[str], names: Iterable[str]) -> None:
        self._used = used
        self._known = {*used, *vocabulary().clinical_words, *ignored_words()}
        self._followers: dict[str, set[str]] = {}
        self._leaders: dict[str, set[str]] = {}
        self._named: set[str] = set()
        self._run_together: dict[str, str] = {}
        for name in names:
            self._named.update(words := WORD.findall(plain(name)))
            for first, second in pairwise(words):
                self._run_together[first + second] = f"{first} {second}"
                self._followers.setdefault(first, set()).add(second)
                self._leaders.setdefault(second, set()).add(first)

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        """Made at the first typing error, which many runs never meet."""
        everyday = (word for word, uses in cast(Mapping[str, int], english()).items() if uses >= _EVERYDAY)
        words = sorted({*self._known, *everyday})
        return {initial: list(some) for initial, some in groupby(words, key=lambda word: word[:1])}

    def correct(self, text: str) -> str:
        """Plain text with shorthand spelt out and typing errors mended."""
        shorthand = load("words.yaml")["shorthand"]
        text = self._respaced(plain(text))
        text = WORD.sub(lambda word: shorthand.get(word[0]) or self._nearest(word[0]), text)
        words = ["", *WORD.findall(text), ""]
        mended = iter([self._in_name(*words[at : at + 3]) for at in range(len(words) - 2)])
        return WORD.sub(lambda _word: next(mended), text)

    def _respaced(self, text: str) -> str:
        """“Chicken pox” and “hear trate” are spaced as the articles' names are."""
        done: list[str] = []
        for word in text.split():
            first = done[-1] if done else ""
            second = word.rstrip("?.,!")
            joined = first + second
            meant = self._run_together.get(joined) or (joined if joined in self._named else "")
            if meant and min(len(first), len(second)) >= 3 and not {first, second} & ignored_words():
                done[-1] = meant + word[len(second) :]
            else:
                done.append(word)
        return " ".join(done)

    def _nearest(self, word: str) -> str:
        if word in self._run_together and word not in self._named and uses_of(word) < SELDOM:
            return self._run_together[word]
        if word in self._known or not word.isalpha() or not 3 <= len(word) <= 30 or uses_of(word) >= SELDOM:
            return word
        is_english = word in english()
        if is_english and len(word) > 5:
            return word
        near = process.extract(
            word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=2, limit=40
        )
        likely = [
            (
                distance,
                other not in self._named,
                sorted(other) != sorted(word),
                -self._used[other],
                -uses_of(other),
                other,
            )
            for other, distance, _ in near
            if self._is_likely(word, other, distance) and (not is_english or self._used[other])
        ]
        return min(likely)[-1] if likely else word

    def _is_likely(self, word: str, meant: str, edits: float) -> bool:
        """The shorter the word, the less is changed: a rare illness must not become a common one."""
        if _opposed(word, meant):
            return False
        if edits == 2:
            return meant in self._named if len(word) in (6, 7) else len(word) > 7 and meant in self._used
        dropped_or_swapped = len(meant) > len(word) or sorted(meant) == sorted(word)
        return len(word) > 4 or (dropped_or_swapped and (meant in self._used or uses_of(meant) >= _EVERYDAY))

    def _in_name(self, before: str, word: str, after: str) -> str:
        """A slip can make another English word, as in "heat rate": its neighbour gives it away."""
        expected = self._followers.get(before, set()) | self._leaders.get(after, set())
        if word in self._named or word in ignored_words() or len(word) < 3:
            return word
        near = [other for other in sorted(expected) if other[0] == word[0] and OSA.distance(word, other) == 1]
        return near[0] if near and not _opposed(word, near[0]) and not word.startswith(near[0]) else word


def _opposed(word: str, other: str) -> bool:
    return {word[:4], other[:4]} == {"hype", "hypo"}
