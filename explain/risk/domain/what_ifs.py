"""Accounts for each clause of a what-if: a change, no change, a value pointed to, or not taken in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from clinicassist.language.quantities.numbers import find_numbers
from explain.periods import PERIOD
from explain.risk.domain.inputs import specs
from explain.risk.domain.suppositions import (
    Supposition,
    amounts_in,
    one_change_each,
    repeats,
    with_targets_only,
)
from explain.risk.domain.vocabulary import any_input, has, inputs_named, named, says, wording, words_beyond

_JOINS = re.compile(
    r"(\band\b(?! a half)|\b(?:plus|n?or|vs|versus|but|yet|while|whilst|(?:al)?though|however|except|unless)\b"
    r"|(?=\b(?:without|instead of|rather than)\b)|[;&]| \+ |[,.?!] "
    r"| (?=(?:what'?s|what (?:is|would|will|does)|(?:how|where) (?:does|would))\b))"
)
_OLD_VALUE = re.compile(
    r",? ?\b(?:and not|not|isn'?t|wasn'?t|instead of|rather than) \d[\d./]*\d?(?: ?(?:cm|kg|lbs?|%|mmol/\w+))?"
    r"(?:,| but)?(?: it'?s| it is)?"
)
_NO_VALUE = re.compile(r"\b(?:[\d.]+ \w+ ago|(?:the|these|those|all) [23](?![\d.]| ?k|%))\b")
THE_REST = "all else"
_HABITS = ("smoking", "exercise")


@dataclass(frozen=True)
class Pointer:
    """A value that is not given as a number."""

    names: list[str]  # with none, it is of the last inputs spoken of, or else of them all
    to: str  # "normal", "earlier", or empty where the input is only named
    words: str = ""


@dataclass
class WhatIf:
    changes: list[Supposition] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the inputs that are said to stay as they are
    pointers: list[Pointer] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    corrects: bool = False  # it says that an input is wrong, and supposes nothing

    @property
    def is_definite(self) -> bool:
        """Whether it is a what-if even with no number in it."""
        has_a_habit = any(one.name in _HABITS for one in self.changes)
        holds_still = set(self.kept) - {THE_REST} or (self.kept and not self.unread)
        return bool(holds_still or has_a_habit or any(one.to == "earlier" for one in self.pointers))


def read_what_if(
    words: str, units: str, tried: Sequence[Supposition], values: Mapping[str, float], *, is_what_if: bool
) -> WhatIf:
    has_two_numbers = len(re.findall(r"(?<![a-z\d./])\d", words)) > 1
    meant = _OLD_VALUE.sub(" ", words) if has_two_numbers else words
    whole, before, last_clause = WhatIf(), WhatIf(), ""
    for join, clause in _clauses(with_targets_only(meant)):
        measured = [one for one in (*tried, *whole.changes) if not specs()[one.name].categories]
        if _takes_back(clause) and before.changes:
            whole.changes = [one for one in whole.changes if one not in before.changes]
            part = WhatIf(unread=[f"{last_clause} {join} {clause}"])
        elif join in ("or", "nor") and says("negations", last_clause):
            clause = clause if says("negations", clause) else f"not {clause}"
            part = _negated(clause)
        elif _may_share_a_verb(last_clause, join, clause):
            part = WhatIf(unread=[clause])
        else:
            part = _read(clause, units, next(reversed(measured), None), values if is_what_if else None)
        whole.changes += part.changes
        whole.kept += part.kept
        whole.pointers += part.pointers
        whole.unread += part.unread
        before, last_clause = part, clause
    news = [one for one in whole.changes if not repeats(one, values)]
    same = [one.name for one in whole.changes if one.name in _HABITS and one not in news]
    is_asked = words.endswith("?") and all(one.name in _HABITS for one in news)
    is_stated = (says("corrections", words) or meant != words) and not is_asked
    return replace(
        whole,
        changes=news or (whole.changes if is_what_if and not same else []),
        kept=list(dict.fromkeys([*whole.kept, *same])),
        unread=[re.sub(rf"^.*?\b(?:{wording()['opens_a_what_if']}) ", "", one) for one in whole.unread],
        corrects=is_stated and not says("opens_a_what_if", words) and any(one.to is not None for one in news),
    )


def _clauses(words: str) -> Iterator[tuple[str, str]]:
    """Each with the word that joins it to the last."""
    parts = ["", *_JOINS.split(words)]
    for join, part in zip(parts[::2], parts[1::2], strict=True):
        pieces = (piece.strip(" ,.?!") for one in _one_habit_each(part) for piece in one_change_each(one))
        yield from (("" if place else join.strip(), one) for place, one in enumerate(filter(None, pieces)))


def _one_habit_each(clause: str) -> list[str]:
    """Parts "quits smoking loses 5 kg" where the second verb starts."""
    habits = [
        (*one.span(), name)
        for name in _HABITS
        for one in re.finditer(rf"\b(?:{wording()['habits'][name]})\b", clause)
    ]
    inputs = [(*one.span(), "") for one in any_input().finditer(clause) if not says("someone_else", one[0])]
    verb = re.compile(
        rf"\b(?:{'|'.join(wording()[key] for key in ('negations', 'stop', 'start', 'keep', 'down'))})\b"
    )
    cuts = []
    for (_start, end, first), (start, _end, second) in pairwise(sorted(habits + inputs)):
        if first != second:
            found = verb.search(clause, end, start)
            cuts.append(found.start() if found else end)
    return [clause[start:end] for start, end in pairwise([0, *cuts, len(clause)])]


def _topics(clause: str) -> list[str]:
    habits = [name for name in _HABITS if has(wording()["habits"][name], clause)]
    return habits or inputs_named(clause) or ["smoking"] * says("quits", clause)


def _takes_back(clause: str) -> bool:
    """As in "stops smoking but can't keep it up"."""
    return (says("negations", clause) or says("relapses", clause)) and not (
        _topics(clause) or says("asks", clause) or named("unmodelled", clause) or named("habits", clause)
    )


def _may_share_a_verb(last: str, join: str, clause: str) -> bool:
    """In "doesn't quit and lose 5 kg" or "stops smoking and exercising", the first verb may reach the second part."""
    if join not in ("and", "") or not _topics(clause) or says("negations", clause):
        return False
    if says("negations", last):
        return bool(re.match(rf"(?:{wording()['bare_verbs']})\b", clause))
    return (
        says("stop", last) and bool(re.fullmatch(r"\w+ing|the \w+", clause)) and _topics(clause)[0] in _HABITS
    )


def _read(clause: str, units: str, last: Supposition | None, values: Mapping[str, float] | None) -> WhatIf:
    topics = _topics(clause)
    if topics == ["family_history"]:
        return _family_history(clause)
    if has(rf"(?:{wording()['someone_else']}) (?:{wording()['down']}|{wording()['up']})", clause):
        return WhatIf(unread=[clause])
    if says("negations", clause) and (topics or not says("asks", clause)):
        return _negated(clause)
    if topics and topics[0] in _HABITS:
        return _habit(topics[0], clause)
    names = [name for name in topics if not specs()[name].categories]
    timeless = _NO_VALUE.sub("", PERIOD.sub("", re.sub(r"\bwhen .*", "", clause)))
    has_number = any(one.exact for one in find_numbers(timeless, timeless))
    if not has_number and (pointed := _without_a_number(clause, names)):
        return pointed
    if changes := amounts_in(PERIOD.sub("", clause), units, last, values):
        covered = {one.input for one in changes} | {"dbp", "weight"}
        is_whole = covered.issuperset(names) or len(list(any_input().finditer(clause))) == 1
        return WhatIf(changes, unread=[] if is_whole else [clause])
    if names and not has_number and not says("worsens", clause):
        return WhatIf(pointers=[Pointer(names, "", clause)])
    is_an_aside = not (topics or has_number) and (says("asks", clause) or not words_beyond(clause))
    return WhatIf(unread=[] if is_an_aside else [clause])


def _without_a_number(clause: str, names: list[str]) -> WhatIf | None:
    if says("normal", clause):
        return WhatIf(pointers=[Pointer(names, "normal", clause)])
    is_dated = PERIOD.search(clause) and not says("ahead", clause)
    if says("earlier", clause) or is_dated:
        return WhatIf(pointers=[Pointer(names, "earlier", clause)])
    moves = says("down", clause) or says("up", clause)
    if says("stays", clause) and not moves and (names or not words_beyond(clause, "stays", "everything")):
        return WhatIf(kept=names or [THE_REST])
    return None


def _family_history(clause: str) -> WhatIf:
    if says("stop", clause) or not says("of_diabetes", clause):
        return WhatIf(unread=[clause])
    return WhatIf(
        [Supposition("family_history", to=float(not (says("negations", clause) or says("none", clause))))]
    )


def _negated(clause: str) -> WhatIf:
    """A negation is read only where every word beside it is known."""
    topics, verbs = _topics(clause), ("stop", "start", "keep", "down", "up", "moves")
    is_single = len(re.findall(rf"\b(?:{wording()['negations']})\b", clause)) == 1
    if not is_single or words_beyond(clause, "negations", *verbs) or says("more_than", clause):
        return WhatIf(unread=[clause])
    if topics and topics[0] in _HABITS:
        return _habit(topics[0], clause, is_negated=True)
    is_a_move = says("moves", clause) or (topics and (says("down", clause) or says("up", clause)))
    if is_a_move and not says("keep", clause) and not re.search(r"\b(?:stop|quit)", clause):
        return WhatIf(kept=topics or [THE_REST])
    return WhatIf(unread=[clause])


def _habit(name: str, clause: str, *, is_negated: bool = False) -> WhatIf:
    """The models know a habit only as a yes or a no, so cutting down or trying is neither."""
    stops, starts, keeps = (says(verb, clause) for verb in ("stop", "start", "keep"))
    is_plain = name == "exercise" or stops or starts or keeps or says("smokes", clause)
    if says("partly", clause) or says("someone_else", clause) or (stops and starts) or not is_plain:
        return WhatIf(unread=[clause])
    if is_negated and (starts or says("more", clause)):
        return WhatIf(kept=[name])
    does_it = stops == is_negated
    if name == "exercise":
        return WhatIf([Supposition(name, to=float(does_it))])
    return WhatIf([Supposition(name, to=2 if does_it else 0 if says("never_smoked", clause) else 1)])
