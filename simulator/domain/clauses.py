"""Cuts a typed or spoken message into the things that it says and asks."""

import re
from functools import cache
from typing import NamedTuple

from clinicassist.language.tokens import PUNCTUATION, tokenise
from simulator.domain.library import library

MOST_CLAUSES = 8
_AUXILIARY = r"(?:do|does|did|have|has|had|are|is|was|were|can|could|would|will|may|shall)(?:n't)?"
_OPEN = (
    r"(?:what|what's|whats|when|where|where's|wheres|whereabouts|who|why|which|how|how's|hows|tell|describe)"
)
_ANY = r"(?:any|anything|anyone|anybody|ever)"
_SUBJECT = r"(?:you|u|it|there|the|that|this|they|your|he|she|his|her|i|we|any\w*)"
_NEW_CLAUSE = re.compile(
    r"(?:,? (?:and|or|but)(?: also)?|,| -|:) "
    rf"(?=(?:{_AUXILIARY} {_SUBJECT}|{_OPEN}(?! you\b| it\b)|any|anything(?! else| like|$))\b)"
)
_LEAD_IN = re.compile(
    r"^(?:(?:and|but|then|well|now|yes|good|great|sure|i see|also)\b[ ,]*|(?:no|right|sorry|so|thanks), *)+(?=\w)"
)
_TAG = re.compile(
    r"(?:you (?:said|mentioned|say)|"
    r"(?:anything like that|is it|is that (?:right|correct)|right|correct|have i got that right)$)"
)
_ECHO = rf"(?:{_AUXILIARY}|can't|won't|dont|havent|arent|isnt) (?:you|u|it|he|she|they|there)(?: not)?"
_PRONOUN = r"(?:i|im|we|you|youre|your|u|it|its|that|thats|this|he|she|they|there)\b"
# The "do you" of "you don't smoke, do you?". With no comma, it must follow a plain statement.
_QUESTION_TAG = re.compile(
    rf"(.+), ?{_ECHO}|((?:(?:so|and) )?(?:{_PRONOUN}|no\b)(?:(?!\b{_OPEN}\b|,).)+) {_ECHO}"
)


class Clause(NamedTuple):
    text: str
    asks: bool
    typed: str = ""  # before its spelling was corrected


def plain(text: str) -> str:
    return " ".join(token.word for token in tokenise(text) if token.word not in PUNCTUATION)


def is_yes_or_no(clause: str) -> bool:
    return not re.match(
        rf"(?:so )?{_OPEN}\b|(?:can|could|would) you (?:please )?(?:tell|describe|show|point|say)", clause
    )


@cache
def _fillers() -> re.Pattern[str]:
    sounds, lead_ins = library().language["fillers"], library().language["lead_ins"]
    return re.compile(
        rf"(?<!do )\b(?:{'|'.join(sounds)})\b,?|^\W*(?:(?:{'|'.join(lead_ins)})\b(?! if| to| with)[ ,]*)+"
    )


def split_sentences(text: str) -> list[str]:
    folded = re.sub(r"\b(dr|mr|mrs|ms)\.", r"\1", text.casefold().replace("’", "'"))
    return [one.strip() for one in re.findall(r"(?:[^.?!;\n]|\.(?=\d))+[.?!;]?", folded) if one.strip()]


def split_clauses(sentence: str) -> list[Clause]:
    """Each clause without its ums and repeats."""
    words = " ".join(_fillers().sub(" ", sentence).split()).strip(" ,.?!;")
    words = re.sub(r"\b(\w+(?: \w+){0,2}),?(?: \1\b,?)+", r"\1", words)
    if tagged := _QUESTION_TAG.fullmatch(words):
        words = tagged[1] or tagged[2]
    parts = [part for one in _NEW_CLAUSE.split(words) if plain(part := _LEAD_IN.sub("", one).strip(" ,"))]
    parts = [part for part in parts if part != "sorry"] or parts  # before a question, it is no condolence
    clauses = []
    for part in parts[-MOST_CLAUSES:]:
        opens = re.match(rf"(?:{_AUXILIARY}|{_OPEN}|{_ANY})\b", part)
        if part is parts[-1]:
            asks = bool(opens or tagged or sentence.endswith("?"))
        else:  # the first of "occupation, and do you drive" is a question too
            is_joined = f"{part} and " in words or (len(part.split()) <= 3 and f"{part}, and " in words)
            asks = bool(opens or (is_joined and not re.match(rf"(?:so )?{_PRONOUN}", part)))
        clauses.append(Clause(part, asks and not _TAG.match(part)))
    return clauses


def statements(text: str) -> list[str]:
    """Each thing that a message asserts, less the questions in it."""
    parts = (
        part.strip()
        for sentence in split_sentences(text)
        for part in re.split(r"[,:.?!;]|\b(?:and|but|with)\b", sentence)
    )
    return [
        part
        for part in parts
        if part and not re.match(rf"(?:{_AUXILIARY} {_SUBJECT}|{_OPEN}|{_ANY})\b", part)
    ]


def list_items(clause: str) -> list[str]:
    """ "Any fever, chills or sweats" as three questions. "To medicines or food" only goes on with the first."""
    first, *rest = re.split(r" ?[,/+&] ?(?:(?:or|and|then) )?| (?:or|and) ", clause, maxsplit=MOST_CLAUSES)
    is_of_places = (
        len(rest) == 1
        and " " not in rest[0]
        and re.search(r"\b(?:in|on|of) (?:your|his|her|the) \w+$", first)
    )
    if is_of_places or any(
        re.match(r"(?:to|like|such as|for|with|in|at|when|on)\b", part) for part in rest[:1]
    ):
        return [clause]
    aside = r"(?:any ?thing|any ?one|something|similar|so|the like|not|at all|else|otherwise|that|before)\b"
    return [
        first,
        *(f"any {part.removeprefix('any ')}" for part in rest if part and not re.match(aside, part)),
    ]
