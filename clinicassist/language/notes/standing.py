"""A trained second opinion on each name and number in a note: whether it is so now, is over, or never was."""

from bisect import bisect_right
from collections.abc import Mapping
from enum import Enum
from functools import cache, cached_property
from typing import TYPE_CHECKING

from clinicassist.language.networks import open_network
from clinicassist.language.tagger.model import SHIPPED, splitter
from clinicassist.language.tagger.pieces import Window, Word

if TYPE_CHECKING:
    import numpy as np
    from onnxruntime import InferenceSession

NETWORK = SHIPPED / "standing.onnx"
WINDOW_PIECES = 128  # what decides a name stands within a sentence or two of it


class Standing(Enum):
    """In the network's order, each with its mark in the training texts."""

    NOTHING = ""  # a dose, a date or any other word
    NOW = "+"  # of a number: the latest value of its test
    OVER = "<"
    NOT_SO = "-"
    REACTS = "!"
    UNSURE = "?"


Chances = Mapping[Standing, float]


@cache
def _network() -> "InferenceSession":
    return open_network(NETWORK)


class Standings:
    """Of one note. Only the windows that are asked about are read."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._read: dict[int, np.ndarray] = {}

    @cached_property
    def _words(self) -> list[Word]:
        return splitter().words(self._text)

    @cached_property
    def _windows(self) -> list[Window]:
        return list(splitter().windows(self._words, size=WINDOW_PIECES))

    def at(self, offset: int) -> Chances:
        """Of the word at this offset, by the window in which it stands furthest from an edge."""
        word = max(0, bisect_right(self._words, offset, key=lambda one: one.start) - 1)
        number = bisect_right(self._windows, word, key=lambda one: one.first_word) - 1
        if number:
            before, window = self._windows[number - 1 : number + 1]
            number -= 2 * word < window.first_word + before.first_word + len(before.heads)
        chances = self._chances(number)[word - self._windows[number].first_word]
        return dict(zip(Standing, chances.tolist(), strict=True))

    def _chances(self, number: int) -> "np.ndarray":
        import numpy as np

        if number not in self._read:
            window = self._windows[number]
            [chances] = _network().run(None, {"pieces": np.array(window.pieces, np.int64)})
            self._read[number] = chances[window.heads]
        return self._read[number]
