"""Fits the model by which a simulated patient knows what was asked."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from clinicassist.language.encoder import get_encoder
from clinicassist.language.spelling import english
from evaluation.simulator_conversations import DEVELOPMENT, Expected, conversations
from evaluation.simulator_students import questions
from simulator.domain import shipped_cases
from simulator.domain.clauses import list_items, split_clauses, split_sentences
from simulator.domain.intents import (
    ENCODER_WEIGHT,
    EXAMINE,
    FOLLOW_UP,
    MODEL,
    WORDS,
    Context,
    features,
    respelt,
)
from simulator.domain.library import library
from training.linear import Row, fit_linear

PHRASINGS = Path(__file__).with_name("simulator_phrasings.txt")

Example = tuple[str, str, Context]  # label, clause, context
_SPEECHES = ("summary", "explanation", "advice", "introduction", "empathy", "reassurance", "confidentiality")


def _clauses(text: str) -> list[str]:
    return [one.text for sentence in split_sentences(text) for one in split_clauses(sentence)]


def _phrasings() -> Iterator[tuple[str, str]]:
    for presentation in library().presentations:
        shared = library(presentation)
        for item in shared.of_kind("question"):
            yield from ((item.id, text) for text in item.phrasings)
            for name in item.names if item.group in ("symptom", "background", "family") else ():
                yield item.id, f"any {name}" + " in the family" * (item.group == "family")
        yield from (
            (EXAMINE + item.id, f"can I check: {item.label}") for item in shared.of_kind("examination")
        )
    for line in PHRASINGS.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            label, _, texts = line.partition(": ")
            yield from ((label, text) for text in texts.split(" | "))


def _label(options: list[Expected], clause: str, after: str) -> str:
    """A detail of the subject in hand is a follow-up. Of any other, the clause has to name the subject."""
    if f"{options[0].item}." == FOLLOW_UP:
        return FOLLOW_UP + options[0].detail
    detailed = [one for one in options if one.detail]
    if detailed and (len(clause.split()) < 4 or any(one.item == after for one in detailed)):
        return FOLLOW_UP + detailed[0].detail
    return EXAMINE * options[0].examines + options[0].item if options[0].item != "none" else "unanswerable"


def _paired(text: str, expected: list[list[Expected]]) -> list[tuple[list[Expected], str]]:
    """A turn's labels with its clauses, if they pair off."""
    clauses = _clauses(text)
    if len(expected) == 1 and len(clauses) > 1 and expected[0][0].item in _SPEECHES:
        parts = clauses if expected[0][0].item == "introduction" else []
        return [(expected[0], one) for one in (" ".join(clauses), *parts) if len(one.split()) > 2]
    for parts in (clauses, [item for clause in clauses for item in list_items(clause)]):
        if len(parts) == len(expected):
            return list(zip(expected, parts, strict=True))
    return [(expected[0], clauses[-1])] if len(expected) == 1 and clauses else []


def _turns() -> Iterator[Example]:
    for key, turns in conversations(DEVELOPMENT):
        case = shipped_cases()[key]
        items, context = library(case.presentation).items, Context(complaint=next(iter(case.complaint), ""))
        for text, expected in turns:
            for options, clause in _paired(text, expected) or [(options, "") for options in expected]:
                yield _label(options, clause, context.after), clause, context
                if (item := items.get(options[0].item)) and item.group != "rapport":
                    after = (item.id, item.section) if item.kind == "question" else ("", "")
                    context = Context(*after, context.complaint)


def _write_words(clauses: list[str]) -> None:
    uses = Counter(word for clause in clauses for word in re.findall(r"[a-z]{2,}", clause))
    shorthand = {word for item in library().items.values() for name in item.names for word in name.split()}
    words = [
        word for word, count in uses.most_common() if word in english() or word in shorthand or count >= 2
    ]
    WORDS.write_text("\n".join(words) + "\n", encoding="utf-8")


def fit(public: Path) -> None:
    written = [(label, " ".join(_clauses(text)), Context()) for label, text in dict.fromkeys(_phrasings())]
    written += _turns()
    _write_words([clause for _, clause, _ in written])
    real = [
        (label, "".join(_clauses(text)[-1:]), Context()) for label, text in questions(public, held_out=False)
    ]
    labelled = [(label, respelt(clause), context) for label, clause, context in (*written, *real) if clause]
    for encoder in (get_encoder(), None):
        clauses = [clause for _, clause, _ in labelled]
        vectors = ENCODER_WEIGHT * encoder.encode_cached("intents", clauses) if encoder else None
        rows = [
            Row(clause, features(clause, context), None if vectors is None else vectors[index], label)
            for index, (label, clause, context) in enumerate(labelled)
        ]
        fit_linear(rows, MODEL, freedom=30, fewest_uses=2, smallest_weight=0.02)
