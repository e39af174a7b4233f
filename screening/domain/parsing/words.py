"""A protocol's text as words, and the wordings that `knowledge/protocol_*.yaml` give them."""

import html
import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from clinicassist.language.notes.glossary import wordings
from clinicassist.language.phrases import Phrases
from clinicassist.language.quantities.numbers import BELOW_100, DIGITS, value_of
from clinicassist.language.tokens import Token, noun_key
from screening.domain.biomarkers import find_biomarkers
from screening.domain.vocabulary import find_terms, knowledge

_SIGNS = str.maketrans("≧≦⩾⩽–—‑‐−’[]μ、。", "≥≤≥≤-----'()µ,.", '®™"')
_TAG = re.compile(r"</?(?:b|i|u|p|em|strong|su[bp]|br) ?/?>|<!-- -->", re.I)
_ACRONYM = re.compile(r" ?\(([a-z]{0,2}[A-Z][A-Za-z\d-]{0,7}[A-Z][\d-]{0,3}s?|[A-Z][a-z]{1,2})\)")
_EXTENT_AFTER_A_STAGE = re.compile(r"(?<=[IV][IVABC]) \((?i:locally[- ]advanced|metastatic)\)")
_WORD = re.compile(
    rf"(?=[A-Za-z]{{3,5}}ty[- ])(?i:{BELOW_100})|[xX](?=I?[UL]LN)|[^\W\d_]+(?:'[a-z]\b|\(e?s\))?"
    rf"|\d{{1,3}} [05]00\b|{DIGITS}|\(L\)"
    r"|[≥≤<>=%+/,;:()×*~&]|-(?<=[\dIV ]-)(?= ?[\dIV])|-(?<= -)(?= )|\.(?= [A-Z(])"
)
_NUMBER = re.compile(rf"\.?\d.*|{BELOW_100}", re.I)
_ABBREVIATIONS = ("e.g", "i.e", " vs", " etc", " eg", "(eg", " ie", "(ie", " v")


def unescape(text: str) -> str:
    """Markdown's escapes and emphasis, as the registry's JSON has them."""
    return (re.sub(r"\\+([^\w\s]|_)", r"\1", text) if "\\" in text else text).replace("**", "")


def plain(text: str) -> str:
    """One spelling for each character, and no markup or bracket that only shortens the words before it."""
    text = html.unescape(_TAG.sub(" ", unescape(text).replace("<sup>", "^")))
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).split())
    text = _EXTENT_AFTER_A_STAGE.sub("", text)
    return _ACRONYM.sub(lambda match: "" if _shortens(match) else match[0], text)


def _shortens(acronym: re.Match[str]) -> bool:
    before = acronym.string[: acronym.start()].replace("-", " ").split()[-8:]
    if acronym[1][0].lower() not in (word[0].lower() for word in before):
        return False
    return not find_terms(acronym[1]) or _ends_in_a_name(" ".join(before))


def _ends_in_a_name(words: str) -> bool:
    return len(words) in [one.end for one in find_terms(words)] + [one.end for one in find_biomarkers(words)]


@lru_cache(maxsize=50_000)
def _word_and_key(written: str) -> tuple[str, str]:
    if _NUMBER.fullmatch(written):
        digits = f"{value_of(written.replace(' ', ',') if written[0].isdigit() else written):.10g}"
        return digits, digits
    return written.lower(), "and" if written == "&" else noun_key(written.partition("(")[0] or written)


@lru_cache(maxsize=64)
def split(text: str) -> list[Token]:
    """Words, numbers and signs. The word of a number is its value in digits."""
    return [
        Token(*_word_and_key(match[0]), *match.span())
        for match in _WORD.finditer(text)
        if match[0] != "." or not text.endswith(_ABBREVIATIONS, 0, match.start())
    ]


@cache
def _split_word(word: str) -> list[Token]:
    return split(word.translate(_SIGNS))


def _split_term(term: str) -> list[Token]:
    """The thousands of wordings are made of a few hundred words."""
    return [token for word in term.split() for token in _split_word(word)]


def protocol_words(name: str) -> Any:
    return knowledge("protocol_words")[name]


@cache
def keys_in(words: str) -> frozenset[str]:
    return frozenset(token.key for token in split(words))


@cache
def small_words() -> dict[str, tuple[str, str]]:
    """The single words that name nothing, each with its kind and value."""
    rows = protocol_words("kinds")
    return {
        key: (row["kind"], row.get("value", key)) for row in rows for key in keys_in(row.get("words", ""))
    }


@cache
def protocol_phrases() -> Phrases:
    """Each wording is labelled with its kind and value; the first label of a wording counts."""
    phrases = Phrases(keys_in(protocol_words("skipped")), split=_split_term)
    targets = protocol_words("targets")
    for row in knowledge("protocol_synonyms")["synonyms"]:
        for term in row["terms"].split(";"):
            phrases.add(term, ("synonym", row["means"]))
    for row in reversed(protocol_words("kinds")):
        # A method's words go in too, since they must win over names such as "fish".
        for term in (*row.get("words", "").split() * (row["kind"] == "method"), *wordings(row.get("terms"))):
            phrases.add(term, (row["kind"], row.get("value", "")))
    for concept, names in targets["classes"].items():
        for name in wordings(names):
            phrases.add(f"anti {name}", ("concept", concept))
            phrases.add(f"(anti|) {name} {targets['nouns']}", ("concept", concept))
    return phrases


@cache
def _topic(name: str) -> tuple[Phrases, frozenset[str]]:
    """Its wordings, and the longest word of each, without one of which a text need not be searched."""
    phrases, terms = Phrases(split=_split_term), list(wordings(protocol_words("topics")[name]))
    for term in terms:
        phrases.add(term, ("topic", name))
    return phrases, frozenset(max((token.key for token in _split_term(term)), key=len) for term in terms)


def is_about(text: str, *topics: str) -> bool:
    tokens = split(text)
    keys = {token.key for token in tokens}
    return any(
        not keys.isdisjoint(needed) and phrases.find(tokens) for phrases, needed in map(_topic, topics)
    )
