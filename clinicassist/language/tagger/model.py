"""Runs the model that `python -m training reader` fits. Its weights are part of the package."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from clinicassist.language.concepts import DATA, lexicon
from clinicassist.language.networks import open_network
from clinicassist.language.tagger.pieces import Splitter, Word
from clinicassist.language.tagger.spans import spans
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.language.types import Opinion, Phrase, Role

if TYPE_CHECKING:
    import numpy as np

SHIPPED = DATA / "model"
NO_CONCEPT = "none"
LINK_SHARPNESS = 20  # turns cosines into log-odds
# The columns of a word's marks.
_OUTSIDE, _ROLES, _BEGINS, _ALARM = 0, slice(1, 1 + len(Role)), -2, -1
_MOST_NEARBY = 10
NO_OPINION = Opinion(emergency=0, urgent=0, routine=1, self_care=0)


@cache
def splitter() -> Splitter:
    """Every shipped network takes the same word pieces."""
    return Splitter(SHIPPED / "tokenizer.json")


class Tagger:
    """Safe to share between threads."""

    def __init__(self) -> None:
        import numpy as np

        self._splitter = splitter()
        self._session = open_network(SHIPPED / "reader.onnx")
        with np.load(SHIPPED / "concepts.npz") as concepts:
            kept = [name in lexicon() or name == NO_CONCEPT for name in concepts["names"]]
            self._concepts: list[str] = concepts["names"][kept].tolist()
            self._vectors = concepts["vectors"][kept].astype(np.float32)

    def tag(self, text: str, question: str = "") -> tuple[list[Phrase], Opinion]:
        """The phrases of a text, and the opinion on its most worrying window."""
        import numpy as np

        words = self._splitter.words(text)
        windows = list(self._splitter.windows(words, question))
        phrases: list[Phrase] = []
        opinions = []
        done = 0
        for window, following in zip(windows, [*windows[1:], None], strict=False):
            inputs = {"pieces": window.pieces, "segments": window.segments}
            urgency, marks, meanings = self._session.run(
                None, {name: np.array(values, np.int64) for name, values in inputs.items()}
            )
            opinions.append(Opinion(*urgency.tolist()))
            seen = words[window.first_word : window.first_word + len(window.heads)]
            # Two windows divide the words that they share, so each is read with context on both sides.
            limit = (words[following.first_word].start + seen[-1].end) // 2 if following else len(text)
            for phrase in self._phrases(text, seen, marks[window.heads], meanings[window.heads]):
                if done <= phrase.start < limit:
                    phrases.append(phrase)
                    done = phrase.end
            done = max(done, limit)
        return phrases, max(opinions, key=_worry, default=NO_OPINION)

    def _phrases(
        self, text: str, words: Sequence[Word], marks: np.ndarray, meanings: np.ndarray
    ) -> Iterator[Phrase]:
        import numpy as np

        written = [text[word.start : word.end] for word in words]
        for span in spans(written, 1 - marks[:, _OUTSIDE], marks[:, _BEGINS]):
            roles, meaning = marks[span, _ROLES].sum(axis=0), meanings[span].sum(axis=0)
            role, is_problem = list(Role)[roles.argmax()], float(roles[0] / roles.sum())
            odds = np.exp(LINK_SHARPNESS * self._vectors @ meaning / np.linalg.norm(meaning))
            nearest = int(odds[:-1].argmax())  # the last stands for no concept
            start, end = words[span.start].start, words[span.stop - 1].end
            yield Phrase(
                quote=text[start:end],
                start=start,
                end=end,
                role=role,
                alarm=float(marks[span, _ALARM].mean()),
                concept=self._concepts[nearest] if odds[nearest] >= thresholds().link * odds.sum() else "",
                nearest=self._concepts[nearest],
                certainty=is_problem if role is Role.PROBLEM else 1 - is_problem,
                nearby=tuple(self._concepts[place] for place in np.argsort(-odds[:-1])[:_MOST_NEARBY]),
            )


def _worry(opinion: Opinion) -> float:
    return 9 * opinion.emergency + 2 * opinion.urgent + opinion.routine


@cache
def tagger() -> Tagger:
    return Tagger()
