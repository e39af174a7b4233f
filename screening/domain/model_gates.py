"""Whether a language model's rewording of a criterion, or its reading of a note, goes against its source."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clinicassist.language.model_gates import NEGATION
from clinicassist.language.notes import Statement, asserted
from clinicassist.language.support import each_number_in
from clinicassist.language.tokens import tokenise
from clinicassist.language.vocabulary import any_relative
from screening.domain import rules
from screening.domain.parsing import Criterion, parse_criterion
from screening.domain.parsing.criterion import usually_passes_when
from screening.domain.parsing.words import plain, protocol_phrases, split
from screening.domain.vocabulary import is_a

_UNIT = re.compile(r"[^\W\d]*/[^\W\d]+|%|\b(?:hour|day|week|month|year)(?=s?\b)", re.IGNORECASE)


class _Terms(NamedTuple):
    """What a rewording has to keep."""

    numbers: list[float]
    units: set[str]
    signs: list[str]
    normals: set[str]
    negations: int
    joiners: set[str]


def _terms_of(text: str) -> _Terms:
    """The "no" of "no fewer than" and the "or" of "or more" belong to their sign."""
    text = plain(text)
    tokens, signs, normals, rest = split(text), [], set(), list(text)
    longest_first = sorted(protocol_phrases().find(tokens), key=lambda one: (one.first, -one.stop))
    taken = 0
    for match in longest_first:
        kind, value = match.labels[0]
        if match.first >= taken and kind in ("sign", "open_end", "normal"):
            taken, start, end = match.stop, tokens[match.first].start, tokens[match.stop - 1].end
            rest[start:end] = " " * (end - start)
            if kind == "normal":
                normals.add(value)
            else:
                signs.append(value)
    words = "".join(rest).lower()
    return _Terms(
        each_number_in(text),
        {unit.lower() for unit in _UNIT.findall(text)},
        signs,
        normals,
        len(NEGATION.findall(words)),
        set(re.findall(r"\b(?:and|or)\b", words)),
    )


def wording_fault(original: str, sentence: str, kind: str) -> str:
    before, after = (parse_criterion(text, kind) for text in (original, sentence))
    old, new = _terms_of(original), _terms_of(sentence)
    kept = rules.names_in(after.rule)
    is_a_grade = not old.numbers and kept == {"ecog"}  # its grades stand for words: "up and about"
    faults = {
        "not understood": after.parsed != "complete",
        "a changed number": new.numbers != old.numbers and not is_a_grade,
        "a changed unit": not new.units <= old.units or new.normals != old.normals,
        "a changed limit": bool(old.signs) and new.signs != old.signs,
        "a changed negation": new.negations != old.negations
        or after.passes_when != (before.passes_when or usually_passes_when(kind)),
        "and for or": _swaps_joiner(old.joiners - new.joiners or old.joiners, after.rule),
        "a lost condition": not all(
            any(is_a(one, name) or is_a(name, one) for one in kept) for name in rules.names_in(before.rule)
        ),
    }
    return next((fault for fault, is_so in faults.items() if is_so), "")


def _swaps_joiner(joiners: set[str], rule: rules.Rule) -> bool:
    whole = rule.rule if isinstance(rule, rules.Not) else rule
    return (joiners, whole.type) in (({"or"}, "all"), ({"and"}, "any"))


class _Place(NamedTuple):
    start: int
    end: int


def status_fault(criterion: Criterion, status: str, quoted: Sequence[tuple[Statement, int, int]]) -> str:
    """`quoted` is each statement that the quote touches, with the quote's start and end in it."""
    is_of_family = re.search(rf"\b(?:famil|relative|{any_relative()}\b)", criterion.text.lower())
    said = [
        asserted(statement, place)
        for statement, start, end in quoted
        for place in _places(criterion, statement, start, end)
    ]
    own = [one.status for one in said if is_of_family or not one.relative]
    if not own:
        return "quote is about someone else"
    if status not in ("met", "not_met"):
        return ""
    is_negative = isinstance(criterion.rule, rules.Not) or _terms_of(criterion.text).negations > 0
    if (status == "met") == is_negative:
        if {"present", "absent"}.isdisjoint(own):
            return "quote leaves it open"
        return "quote affirms it" if _is_plainly_there(criterion, quoted) else ""
    if "present" not in own:
        return "quote denies it" if "absent" in own else "quote does not say that it is so"
    return ""


def _places(criterion: Criterion, statement: Statement, start: int, end: int) -> list[_Place]:
    """What the criterion names; else what the quote names; else the quote's last word."""
    asked = rules.names_in(criterion.rule)
    names = [one for one in statement.names if any(is_a(one.id, name) for name in asked)] or [
        one for one in statement.names if start < one.end and one.start < end and one.kind != "qualifier"
    ]
    words = [one for one in tokenise(statement.text[:end]) if one.word.isalnum()]
    return [_Place(one.start, one.end) for one in names or words[-1:]]


def _is_plainly_there(criterion: Criterion, quoted: Sequence[tuple[Statement, int, int]]) -> bool:
    """With no window or qualifier to explain it, "she had a stroke" cannot mean that there was none."""
    rule = criterion.rule.rule if isinstance(criterion.rule, rules.Not) else criterion.rule
    asked = [
        one.concept
        for one in (rule.rules if isinstance(rule, rules.AnyOf) else (rule,))
        if isinstance(one, rules.Has) and one in (rules.Has(one.concept), rules.Has(one.concept, when="ever"))
    ]
    said = (
        asserted(statement, name)
        for statement, _start, _end in quoted
        for name in statement.names
        if any(is_a(name.id, concept) for concept in asked)
    )
    return any(one.status == "present" and not one.relative for one in said)
