"""The gate on a language model's question: it asks how things are or were, in words that are known to be safe."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from clinicassist.language import lexicon, read
from clinicassist.language.support import numbers_in
from clinicassist.language.tokens import Token, keys_of, tokenise
from clinicassist.language.types import Finding
from clinicassist.language.vocabulary import vocabulary
from intake.domain.state import interview_data

_ONE_QUESTION = re.compile(r"[A-Za-z0-9 ,'’-]+\?")
_GIVES_A_REASON = re.compile(r"\bsince\b.*(?:\b(?:is|are|seems?|looks?|sounds?)|['’](?:s|re))\b", re.I)
_ASKABLE_KINDS = ("symptom", "sign", "state", "event")


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(interview_data("model_questions.yaml")[name].split())


def question_fault(question: str, known: str) -> str:
    """`known` is what the patient has said."""
    if not _ONE_QUESTION.fullmatch(question):
        return "not one question"
    if question.split()[0].lower() not in listed("openings") or _GIVES_A_REASON.search(question):
        return "not about the past or present"
    if not numbers_in(question) <= numbers_in(known) | {0, 1, 10}:  # "from 0 to 10"
        return "a new number"
    told = {finding.concept for finding in read(known, use_encoder=False).findings}
    named = read(question, use_encoder=False).findings
    if any(one.kind not in _ASKABLE_KINDS and one.concept not in told for one in named):
        return "a new illness or medicine"
    return "" if _has_only_safe_words(question, named, known) else "a word not known to be safe"


def _has_only_safe_words(question: str, named: Sequence[Finding], known: str) -> bool:
    tokens, theirs = tokenise(question), keys_of([known])
    of_the_body = {
        tokens[index].start for one in vocabulary().parts.find(tokens) for index in range(one.first, one.stop)
    }

    def is_safe(before: Token, token: Token) -> bool:
        if any(one.start <= token.start < one.end and token.key in _wordings(one.concept) for one in named):
            return True
        if token.word == "to":  # "Is it better to rest?" advises
            return before.word in listed("before_to")
        return (
            token.word in listed("words")
            or token.is_number
            or token.word in ",?"
            or token.start in of_the_body
            or (token.key in theirs and before.word in listed("before_a_patients_word"))
        )

    return all(is_safe(before, token) for before, token in pairwise(tokens))


@cache
def _wordings(concept: str) -> frozenset[str]:
    entry = lexicon()[concept]
    return keys_of([entry.label, *entry.terms, *entry.near])
