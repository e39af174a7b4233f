"""Changes that keep a text's labels true, so that spelling, punctuation and place predict nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from clinicassist.language.types import Role
from training.labelled import ROLES, Labelled, Tag

_MISTYPED, _UNPUNCTUATED, _JOINED, _UNASKED = 0.2, 0.15, 0.14, 0.1  # shares of the texts in an epoch
_LONGEST_JOINED_CHARACTERS = 1000  # about one window
_JOINS = (1, 1, 2, 8)


def varied(texts: Sequence[Labelled], chance: Random) -> Iterator[Labelled]:
    """One epoch's version of each text."""
    asides = [one for one in texts if _is_aside(one)]
    # Only an emergency is sure to stay what it is beside someone's lesser troubles.
    lesser = [
        one for one in texts if one.levels in (("routine",), ("self_care",)) and one.tags and not one.question
    ]
    questions = [one.question for one in texts if one.question]
    for one in texts:
        share = _JOINED * (2 if one.levels == ("emergency",) else 1)
        if one.levels and one.tags is not None and not one.question and chance.random() < share:
            others = chance.choice([asides, lesser]) if one.levels == ("emergency",) else asides
            for other in chance.choices(others, k=chance.choice(_JOINS)):
                one = _joined(one, other, chance)
        elif _stands_at_any_question(one) and chance.random() < _UNASKED:
            one = replace(one, question=chance.choice(questions))
        if chance.random() < _MISTYPED:
            one = _rewritten(
                one, lambda part: re.sub(r"[a-z]{4,}", lambda word: _typed(word[0], chance), part)
            )
        if chance.random() < _UNPUNCTUATED:
            one = _rewritten(one, lambda part: re.sub(r"['’]|[.,!?;](?!\d)", "", part))
        yield one


def _stands_at_any_question(one: Labelled) -> bool:
    """Harmless asides too, or else a reply that ignores its question would itself be a sign of danger."""
    return not one.question and (one.levels == ("emergency",) or _is_aside(one))


def _is_aside(one: Labelled) -> bool:
    """Paperwork, a general question or small talk: it says nothing about how the patient is."""
    return (
        one.levels == ("routine",)
        and one.tags is not None
        and not one.question
        and len(one.text) > 30
        and all(ROLES[tag.mark] in (Role.REQUEST, Role.SUPPOSED) for tag in one.tags)
    )


def _joined(one: Labelled, aside: Labelled, chance: Random) -> Labelled:
    if one.levels == ("self_care",) or len(one.text) + len(aside.text) > _LONGEST_JOINED_CHARACTERS:
        return one
    first, second = chance.sample([one, aside], 2)
    lead = first.text + (chance.choice(" \n") if first.text.endswith((".", "?", "!")) else ". ")
    moved = (Tag(tag.start + len(lead), tag.end + len(lead), tag.mark) for tag in second.tags or ())
    return replace(one, text=lead + second.text, tags=(*(first.tags or ()), *moved))


def _rewritten(one: Labelled, change: Callable[[str], str]) -> Labelled:
    edges = sorted({0, len(one.text), *(edge for tag in one.tags or () for edge in (tag.start, tag.end))})
    text, moved = "", {0: 0}
    for start, end in pairwise(edges):
        text += change(one.text[start:end])
        moved[end] = len(text)
    tags = one.tags and tuple(Tag(moved[tag.start], moved[tag.end], tag.mark) for tag in one.tags)
    return replace(one, text=text, tags=tags) if text.strip() else one


def _typed(word: str, chance: Random) -> str:
    if chance.random() > 0.15:
        return word
    place = chance.randrange(1, len(word) - 1)
    before, letter, following, after = word[:place], word[place], word[place + 1], word[place + 2 :]
    slips = (following, following + letter, letter * 2 + following, chance.choice("aeiou") + following)
    return before + chance.choice(slips) + after
