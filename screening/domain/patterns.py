"""Regular expressions that are not tried on a text that lacks the letters they need.

A line of a protocol meets some 150 patterns and matches a few. What each needs is worked out from the
pattern itself, so skipping it never changes a result.
"""

import re
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from itertools import repeat
from operator import or_
from re import _parser  # type: ignore[attr-defined]
from typing import Any

Choice = frozenset[str]  # a text must hold at least one of these
_PIECE = re.compile(r"[a-z]+|\S")
_LONGEST_PIECE = 8  # letters; more would seldom tell two words apart
_ANY_DIGIT = " "  # no piece of a text is a space
_choices_met_by: dict[str, int] = {}  # one bit for each choice
_bits: dict[Choice, int] = {}
_numbering = threading.Lock()


def _choices(nodes: Iterable[tuple[Any, Any]]) -> list[Choice]:
    """What every match of a parsed pattern holds. A node of any other kind asks for nothing."""
    found: list[Choice] = []
    spelled = ""
    for operation, argument in nodes:
        spelled += chr(argument) if operation.name == "LITERAL" else " "
        match operation.name:
            case "SUBPATTERN" | "ASSERT":
                found += _choices(argument[-1])
            case "MAX_REPEAT" | "MIN_REPEAT" if argument[0]:
                found += _choices(argument[-1])
            case "IN" if argument == [(_parser.CATEGORY, _parser.CATEGORY_DIGIT)]:
                found.append(frozenset(_ANY_DIGIT))
            case "IN" | "BRANCH":
                branches = argument[1] if operation.name == "BRANCH" else [[node] for node in argument]
                if all(options := [_choices(branch) for branch in branches]):
                    found.append(frozenset().union(*(max(each, key=_rarity) for each in options)))
    return found + [frozenset({piece[:_LONGEST_PIECE]}) for piece in _PIECE.findall(spelled.casefold())]


def _rarity(choice: Choice) -> float:
    return min(len(piece) if piece.isalpha() else 1.5 if piece in " ,.-" else 3.5 for piece in choice)


def _bit(choice: Choice) -> int:
    with _numbering:
        if choice not in _bits:
            bit = 1 << len(_bits)
            for piece in choice:
                _choices_met_by[piece] = _choices_met_by.get(piece, 0) | bit
            _bits[choice] = bit
        return _bits[choice]


@lru_cache(maxsize=50_000)
def _met_by_word(word: str, _choices_known: int) -> int:
    met = 0
    for piece in _PIECE.findall(word):
        met |= _choices_met_by.get(_ANY_DIGIT, 0) if piece.isdecimal() else 0
        for start in range(len(piece)):
            for end in range(start + 1, min(len(piece), start + _LONGEST_PIECE) + 1):
                met |= _choices_met_by.get(piece[start:end], 0)
    return met


@lru_cache(maxsize=64)
def _met_by_words(text: str, choices_known: int) -> int:
    return reduce(or_, map(_met_by_word, text.casefold().split(), repeat(choices_known)), 0)


def _met_by_text(text: str) -> int:
    """Cached under the number of choices, since another thread may be adding a pattern."""
    return _met_by_words(text, len(_bits))


class Pattern:
    """Ignores case unless told otherwise, and is compiled when it is first of use."""

    def __init__(self, source: str, flags: int = re.I) -> None:
        self.source, self.flags = source, flags
        self.needs = reduce(or_, map(_bit, _choices(_parser.parse(source, flags))), 0)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.source, self.flags)

    def may_match(self, text: str) -> bool:
        return _met_by_text(text) & self.needs == self.needs

    def search(self, text: str, *span: int) -> re.Match[str] | None:
        return self.regex.search(text, *span) if self.may_match(text) else None

    def match(self, text: str, *span: int) -> re.Match[str] | None:
        return self.regex.match(text, *span)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self.regex.fullmatch(text)

    def finditer(self, text: str, *span: int) -> Iterator[re.Match[str]]:
        return self.regex.finditer(text, *span) if self.may_match(text) else iter(())

    def sub(self, replacement: "Replacement", text: str, count: int = 0) -> str:
        return self.regex.sub(replacement, text, count) if self.may_match(text) else text

    def split(self, text: str, maxsplit: int = 0) -> list[str]:
        return self.regex.split(text, maxsplit) if self.may_match(text) else [text]


def any_word(words: str) -> Pattern:
    return Pattern(rf"\b(?:{words})(?![a-z])")


Replacement = str | Callable[[re.Match[str]], str]
Rewrite = tuple[str, Replacement]


class Rewriter:
    """Replacements that are made in turn, each on what the one before left."""

    def __init__(self, *rewrites: Rewrite) -> None:
        patterns = [(Pattern(source), replacement) for source, replacement in rewrites]
        self._steps = [(pattern.needs, pattern, replacement) for pattern, replacement in patterns]

    def __call__(self, text: str) -> str:
        met = _met_by_text(text)
        for needs, pattern, replacement in self._steps:
            if met & needs == needs and (changed := pattern.regex.sub(replacement, text)) != text:
                text, met = changed, _met_by_text(changed)
        return text.strip()
