"""Whether a source bears out a sentence that a language model wrote. `clinicassist install_gate` adds it."""

import re
from functools import cache
from pathlib import Path

from clinicassist.language.encoder import cache_folder
from clinicassist.language.networks import open_network
from clinicassist.language.quantities.numbers import DIGITS, fold, in_digits, value_of
from clinicassist.language.tokens import tokenise
from clinicassist.language.vocabulary import any_relative

REPOSITORY = "cross-encoder/nli-deberta-v3-small"
REVISION = "fa2804872c3b4bd748f38c0185cc85775361e735"
# Chosen on the development split. A patient's own words need more, since the model mixes up whose illness is whose.
LEAST_ENTAILMENT, LEAST_FOR_A_PATIENTS_WORDS = 0.7, 0.99
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_MOST_SENTENCES_TRIED = 6
_MOST_PIECES, _MOST_SENTENCE_PIECES = 512, 100


def gate_folder() -> Path:
    return cache_folder() / "entailment"


def is_installed() -> bool:
    return (gate_folder() / "model.onnx").is_file()


class _Entailment:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._session = open_network(folder / "model.onnx")
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()

    def chance(self, source: str, sentence: str) -> float:
        import numpy as np

        premise, claim = (
            self._tokenizer.encode(text.encode(errors="replace").decode()).ids for text in (source, sentence)
        )
        if len(claim) > _MOST_SENTENCE_PIECES or len(premise) + len(claim) > _MOST_PIECES:
            return 0  # what was cut off might have been a "not"
        return float(self._session.run(None, {"pieces": np.array([*premise, *claim[1:]])})[0])


@cache
def _model() -> _Entailment:
    return _Entailment(gate_folder())


def entailment(source: str, sentence: str) -> float:
    return _model().chance(source, sentence)


def numbers_in(text: str) -> set[float]:
    return set(each_number_in(text))


def each_number_in(text: str) -> list[float]:
    return sorted(map(value_of, re.findall(rf"(?<![\d.]){DIGITS}", in_digits(fold(text)))))


def _people_in(text: str) -> set[str]:
    spellings = ((token.key, token.word.removesuffix("s")) for token in tokenise(text))
    return {both[0] for both in spellings if any(re.fullmatch(any_relative(), one) for one in both)}


def sentences_in(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _SENTENCE_END.split(text))))


def _premises(source: str, sentence: str) -> list[str]:
    """The likeliest of its sentences, then all of it: the model loses a fact among several others."""
    words = {token.key for token in tokenise(sentence)}
    parts = sorted(sentences_in(source), key=lambda part: -len(words & {one.key for one in tokenise(part)}))
    return list(dict.fromkeys([*parts[:_MOST_SENTENCES_TRIED], source]))


def supports(source: str, sentence: str, *, is_patients_words: bool = False) -> bool:
    return not support_fault(source, sentence, is_patients_words=is_patients_words)


def support_fault(source: str, sentence: str, *, is_patients_words: bool = False) -> str:
    """Empty if no number and nobody is new, and the entailment model is sure."""
    # The word "one" is seldom a count, and "a week" is one week.
    if numbers_in(sentence) - numbers_in(source) - ({1.0} if "1" not in sentence else set()):
        return "a new number"
    if not _people_in(sentence) <= _people_in(source):
        return "a new person"
    return "" if _is_entailed(source, sentence, is_patients_words=is_patients_words) else "not entailed"


def _is_entailed(source: str, sentence: str, *, is_patients_words: bool) -> bool:
    premises = _premises(source, sentence)
    if not is_patients_words:
        return any(entailment(premise, sentence) >= LEAST_ENTAILMENT for premise in premises)
    # Words that speak of someone else cannot vouch for a sentence that leaves that person out.
    premises = [premise for premise in premises if _people_in(premise) <= _people_in(sentence)]
    has_subject = re.match(r"(?i)(?:the patient|his|her|s?he)\b", sentence)
    claim = sentence if has_subject else f"The patient: {sentence}"
    return any(
        entailment(f'The patient says: "{premise}"', claim) >= LEAST_FOR_A_PATIENTS_WORDS
        for premise in premises
    )
