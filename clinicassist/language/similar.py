"""Wording that the lexicon lacks, matched by meaning. The reader works without it."""

import re
from functools import cache
from typing import TYPE_CHECKING

from clinicassist.language.concepts import lexicon
from clinicassist.language.encoder import Encoder, get_encoder
from clinicassist.language.mentions import Mention, Sentence
from clinicassist.language.phrases import expand
from clinicassist.language.tokens import PUNCTUATION, keys_of

if TYPE_CHECKING:
    import numpy as np

LEAST_SIMILARITY = 0.75
_WORDINGS_PER_CONCEPT = 5
_MOST_WORDS = 8
_SEPARATORS = PUNCTUATION | {"and", "but", "or"}
# The encoder cannot tell "can sleep" from "cannot sleep", nor well from ill.
_UNSAFE = keys_of(
    [
        "no",
        "not",
        "never",
        "without",
        "deny",
        "normal",
        "full",
        "unchanged",
        "unaffected",
        "intact",
        "clear",
        "unremarkable",
        "regular",
        "negative",
        "equal",
        "normally",
        "fine",
        "well",
        "good",
        "ok",
        "can",
        "better",
        "improv",
    ]
)


_LACKING = re.compile(
    r"\b(?:not?|can'?t|cannot|unable|trouble|refus\w+|stop\w*|barely|hardly|struggl\w+|off|less|poor)\b", re.I
)


@cache
def _index(encoder: Encoder) -> "tuple[list[tuple[str, str]], np.ndarray]":
    entries = [
        (concept.id, wording)
        for concept in lexicon().values()
        if concept.kind == "symptom" and not concept.generic
        for wording in (
            concept.label.lower(),
            *(expand(term)[0] for term in concept.terms[1:_WORDINGS_PER_CONCEPT]),
        )
        if len(wording) > 4 and "#" not in wording
    ]
    return entries, encoder.encode_cached("lexicon", [text for _, text in entries])


def add_similar(sentence: Sentence, text: str) -> None:
    """Adds a mention for each short clause of a sentence without any, if it is close to one symptom."""
    if sentence.covered or sentence.mentions:
        return
    keys, tokens, first = sentence.keys, sentence.tokens, 0
    for stop in [index for index, key in enumerate(keys) if key in _SEPARATORS] + [len(keys)]:
        content = [index for index in range(first, stop) if keys[index] not in sentence.words.fillers]
        plain = _UNSAFE.isdisjoint(keys[:stop]) and not any(token.is_number for token in tokens[first:stop])
        heading = keys[stop : stop + 1] == [":"]
        first = stop + 1
        if not plain or heading or not 1 <= len(content) <= _MOST_WORDS or sentence.only_names_sites(content):
            continue
        if len(content) == 1 and keys[content[0]] in sentence.words.known_keys:
            continue  # half of a wording, such as "heavy", could describe anything
        if (encoder := get_encoder()) is None:
            return
        entries, vectors = _index(encoder)
        words = text[tokens[content[0]].start : tokens[stop - 1].end]
        scores = vectors @ encoder.encode([words])[0]
        concept, wording = entries[int(scores.argmax())]
        # "A drink" lies close to "not drinking", and means the opposite.
        if scores.max() >= LEAST_SIMILARITY and (_LACKING.search(words) or not _LACKING.search(wording)):
            sentence.mentions.append(Mention(concept, content[0], stop, method="encoder"))
