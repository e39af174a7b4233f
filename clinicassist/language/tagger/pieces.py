"""Text into the word pieces that the model takes. Training and reading share this, so they cannot differ."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

WINDOW_PIECES = 256
_OVERLAP_PIECES = 48
_QUESTION_PIECES = 48
_PIECES_PER_WORD = 8
_WORD = re.compile(r"\d+(?:[.,/]\d+)+|\w+(?:['’]\w+)*|\n\s*|[^\w\s]")
# The tokenizer drops line breaks, which carry a form's meaning, and knows the straight apostrophe best.
_SHOWN_AS = str.maketrans({"\n": "¶", "’": "'"})


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int
    pieces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Window:
    """The question, then as many words as the model reads at once."""

    pieces: list[int]
    segments: list[int]  # 1 for the question, 0 for the text
    first_word: int
    heads: list[int]  # where each word's first piece stands in `pieces`


class Splitter:
    def __init__(self, tokenizer_file: Path) -> None:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(tokenizer_file))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._pieces = lru_cache(maxsize=50_000)(self._encode)

    def _encode(self, word: str) -> tuple[int, ...]:
        valid = word.translate(_SHOWN_AS).encode(errors="replace").decode()  # JSON allows lone surrogates
        return tuple(self._tokenizer.encode(valid, add_special_tokens=False).ids[:_PIECES_PER_WORD])

    def words(self, text: str) -> list[Word]:
        return [
            Word(*match.span(), pieces)
            for match in _WORD.finditer(text)
            if (pieces := self._pieces(match[0]))
        ]

    def windows(
        self, words: Sequence[Word], question: str = "", size: int = WINDOW_PIECES
    ) -> Iterator[Window]:
        """They overlap, so that every phrase stands whole, with its context, in one of them."""
        asked = [piece for word in self.words(question) for piece in word.pieces][-_QUESTION_PIECES:]
        lead = [*asked, self._closing] if asked else []
        first = 0
        while first < len(words):
            pieces, heads, stop = [self._opening, *lead], [], first
            while stop < len(words) and len(pieces) + len(words[stop].pieces) < size:
                heads.append(len(pieces))
                pieces += words[stop].pieces
                stop += 1
            pieces.append(self._closing)
            yield Window(pieces, [int(0 < place <= len(lead)) for place in range(len(pieces))], first, heads)
            if stop == len(words):
                return
            first += sum(head < len(pieces) - _OVERLAP_PIECES for head in heads)
