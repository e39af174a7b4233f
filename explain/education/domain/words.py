"""Search terms, and how rare a word is."""

import math
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import cast

from clinicassist.language.spelling import english
from clinicassist.language.tokens import normalise
from explain.education.domain.files import load

WORD = re.compile(r"\b[^\W\d_][^\W_]*")
_DENIAL = re.compile(
    r"\b(i dont|i do not|i not|never|barely|hardly|im not|am not) (even |really )?(eat )?(much |any )?$"
    r"|\bwithout (?!giving|cutting)(\w+ ){0,3}$"
)
SELDOM = 1_000  # uses in the English word list


def plain(text: str) -> str:
    return " ".join(re.sub(r"['’`]", "", text.lower()).split())


@cache
def ignored_words() -> frozenset[str]:
    return frozenset(load("words.yaml")["ignored"].split())


@cache
def asking_terms() -> frozenset[str]:
    return frozenset(terms(load("words.yaml")["asking"]))


@lru_cache(maxsize=200_000)
def term_of(word: str) -> str:
    return "" if word in ignored_words() else normalise(word)[1]


def terms(text: str) -> list[str]:
    return [term for word in WORD.findall(plain(text)) if (term := term_of(word))]


@cache
def _everyday() -> dict[str, re.Pattern[str]]:
    return {
        name: re.compile(rf"\b({wordings.replace(', ', '|')})s?\b")
        for name, wordings in load("everyday.yaml").items()
    }


def things_in(text: str) -> frozenset[str]:
    """The everyday things that plain text names, such as alcohol or fasting, and does not deny."""
    return frozenset(
        name
        for name, wording in _everyday().items()
        if any(not _DENIAL.search(text[: match.start()][-30:]) for match in wording.finditer(text))
    )


def without_things(text: str) -> str:
    for wording in _everyday().values():
        text = wording.sub("", text)
    return text


def intents_of(text: str) -> list[str]:
    """What a question or a heading is after, the most telling first."""
    intents = load("words.yaml")["intents"]
    return [name for name, wording in intents.items() if re.search(wording.replace("| ", "|"), text)]


def side_of(text: str, wordings: str = "sides") -> str:
    """ "low" or "high", where the words say one and not the other."""
    sides = [side for side, wording in load("words.yaml")[wordings].items() if re.search(wording, text)]
    return sides[0] if len(sides) == 1 else ""


def side_asked(text: str, *, of_a_cause: bool = False) -> str:
    """Whoever asks how to lower something has it high. Whoever asks what lowers it means low."""
    remedied = side_of(text, "remedies")
    return ({"low": "high", "high": "low"}.get(remedied) if of_a_cause else remedied) or side_of(text)


def uses_of(word: str) -> int:
    return cast(Mapping[str, int], english()).get(word, 0)


def is_nearly_english(text: str) -> bool:
    """One word that the list lacks, such as a test's name, does not make a sentence foreign."""
    words = WORD.findall(text)
    return len(words) >= 3 and sum(uses_of(word) < SELDOM for word in words) <= 1


def rarity(word: str) -> float:
    """From 0 for the commonest English words to 1 for those that the word list lacks."""
    return min(max((6 - math.log10(uses_of(word) + 100)) / 4, 0), 1)


def are_opposites(asked: set[str], title: set[str]) -> bool:
    """Whether a question says "high" or "hyper-" where a title says only "low" or "hypo-", or the like."""

    def has(words: set[str], start: str) -> bool:
        return start in words or (start.startswith("hyp") and any(word.startswith(start) for word in words))

    return any(
        has(asked, one) and has(title, other) and not has(asked, other) and not has(title, one)
        for pair in load("words.yaml")["opposites"]
        for one, other in (pair, pair[::-1])
    )
