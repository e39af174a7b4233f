"""What kind of message this is: a logistic model over its words and its sentence vector."""

from functools import cache
from itertools import pairwise

import numpy as np

from explain.education.domain.files import DATA
from explain.education.domain.gate import model_name
from explain.education.domain.question import Question, is_general
from explain.education.domain.words import WORD, plain

KINDS = ("education", "personal", "emergency", "off_topic")
VECTOR_SCALE = 3.0


def features(question: Question) -> dict[str, float]:
    text = plain(question.corrected.text)
    words = ["^", *WORD.findall(text)]
    grams = {*words[1:], *map(" ".join, pairwise(words))}
    marks = {f"#{one.kind}" for one in question.corrected.findings}
    marks |= {"#measure"} if question.measures else set()
    marks |= {"#value"} if question.values else set()
    marks |= {"#general"} if is_general(text) else set()
    return dict.fromkeys(grams, 3 / len(grams) ** 0.5 if grams else 0) | dict.fromkeys(marks, 1.0)


@cache
def _model(name: str) -> tuple[dict[str, np.ndarray], np.ndarray, np.ndarray]:
    with np.load(DATA / f"classifier_{name}.npz") as stored:
        return (
            dict(zip(stored["names"].tolist(), stored["words"], strict=True)),
            stored["vector"],
            stored["bias"],
        )


def classify(question: Question) -> dict[str, float]:
    by_feature, by_dimension, bias = _model(model_name(question.vector is not None))
    scores = bias + sum(
        by_feature[name] * value for name, value in features(question).items() if name in by_feature
    )
    if question.vector is not None:
        scores = scores + VECTOR_SCALE * question.vector @ by_dimension
    odds = np.exp(scores - scores.max())
    return {kind: round(float(share), 3) for kind, share in zip(KINDS, odds / odds.sum(), strict=True)}
