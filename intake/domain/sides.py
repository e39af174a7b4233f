"""Putting left and right right: "sorry, it's the right knee, not the left"."""

import re
from dataclasses import replace

from clinicassist.language import read
from clinicassist.language.stance import is_correcting
from clinicassist.language.types import Reading
from clinicassist.triage.gathering import absorb_finding, key_of
from clinicassist.triage.picture import Fact
from intake.domain.pieces import pieces_of
from intake.domain.problems import only_points, problems_of, sites_in
from intake.domain.state import Interview

_OTHER = {"left": "right", "right": "left"}
_SIDE = re.compile(r"(?<!\ball )\b(left|right)\b(?! (?:now|away)\b)", re.IGNORECASE)
_DENIED = re.compile(
    r"(?:\bnot|\bisn.?t|instead of|rather than|\bsaid|\bput|\bwrote|\btyped)"
    r"(?: (?:on|in|the|my|his|her))* (left|right)\b",
    re.IGNORECASE,
)
_MEANT = re.compile(r"\b(?:meant?|should be)(?: (?:on|the|my|his|her))* $", re.IGNORECASE)
_AS_WELL = re.compile(r"\b(?:also|too(?! bad)|as well|both|forgot)\b", re.IGNORECASE)


def take_side(interview: Interview, reading: Reading, in_hand: str, message_id: str) -> Reading:
    """Returns the reading without the words that only made the correction."""
    side = _side_meant(reading.text)
    facts = _told_of(interview, _OTHER[side], reading, in_hand) if side else []
    # "My right knee hurts, not the left" repeats a side, and "actually my right eye is red" adds a problem.
    spent = [piece for piece in pieces_of(reading) if only_points(piece.words)]
    if not facts or not (_DENIED.search(reading.text) or any(_SIDE.search(one.words) for one in spent)):
        return reading
    for fact in facts:
        _turn(interview, fact, side)
    for fact in {fact.words: fact for fact in facts}.values():
        _read_again(interview, fact, side, message_id)
    text = reading.text
    for piece in spent:
        text = text[: piece.start].ljust(piece.following) + text[piece.following :]
    phrases = tuple(one for one in reading.phrases if not only_points(one.quote))
    findings = tuple(one for one in reading.findings if text[one.start : one.end].strip())
    return replace(reading, text=text.rstrip(" ,"), phrases=phrases, findings=findings)


def _side_meant(text: str) -> str:
    denied = {found.start(1): found[1].lower() for found in _DENIED.finditer(text)}
    said = [found for found in _SIDE.finditer(text) if found.start() not in denied]
    if denied:
        wrong = set(denied.values())
        return next((one[1].lower() for one in said if wrong == {_OTHER[one[1].lower()]}), "")
    if len(said) != 1 or _AS_WELL.search(text) or not is_correcting(text):
        return ""
    is_of_the_body = sites_in(text[said[0].start() :]) or _MEANT.search(text, 0, said[0].start())
    return said[0][1].lower() if is_of_the_body else ""


def _told_of(interview: Interview, side: str, reading: Reading, in_hand: str) -> list[Fact]:
    """The facts with that side, of the part that is named. With none named, there must be only one problem to mean."""
    sided = (piece.words for piece in pieces_of(reading) if _SIDE.search(piece.words))
    sites = sites_in(", ".join(sided)) - {"one_side"}
    facts = [
        fact
        for problem in problems_of(interview.picture)
        for fact in problem.standing
        if _turned(fact.words, _OTHER[side]) != fact.words
    ]
    if sites:
        return [fact for fact in facts if sites & sites_in(fact.words)]
    is_one = len({fact.problem for fact in facts}) == 1
    return facts if is_one else [fact for fact in facts if fact.problem == in_hand]


def _turned(words: str, side: str) -> str:
    return _SIDE.sub(lambda found: side if found[1].lower() == _OTHER[side] else found[0], words)


def _turn(interview: Interview, fact: Fact, side: str) -> None:
    interview.corrections[fact.key] = [fact.words]
    words = _turned(fact.words, side)
    interview.mark(
        [fact.key],
        words=words,
        passage=fact.passage.replace(fact.words, words),
        label=fact.label if fact.concept else _turned(fact.label, side),
        value=_turned(fact.value, side),
        qualifiers=tuple(sorted({_turned(name, side) for name in fact.qualifiers})),
    )


def _read_again(interview: Interview, fact: Fact, side: str, message_id: str) -> None:
    """Pain low on the right of the belly is another finding than pain low on the left, with other rules."""
    turned = interview.facts[fact.key]
    old, new = (
        {key_of(one): one for one in read(words, use_encoder=False).findings}
        for words in (fact.words, _turned(fact.words, side))
    )
    for key in new.keys() - old.keys():
        facts = dict(interview.facts)
        absorb_finding(facts, key, replace(new[key], start=0, end=0), message_id)
        interview.change_picture(facts=facts)
        interview.mark([key], **turned.model_dump(include={"problem", "words", "passage", "standing"}))
        interview.corrections[key] = [fact.words]
    if new.keys() - old.keys():
        interview.forget(*(old.keys() - new.keys()))
