"""One line of a protocol: whom it is for, what it asks, and which answer lets a patient through.

line      = [audience] sentence, then riders that allow, bar or ask more    (sentences.py)
sentence  = clause {";" clause}
clause    = list [examples] [judgement] ["if" …] [exception]
list      = ["no"] item {("and" | "or" | ",") item}                         (lists.py)
item      = {qualifier | tense} name {qualifier | time} [bracket]           (items.py, brackets.py)
"""

from functools import lru_cache
from itertools import permutations, starmap
from typing import NamedTuple

from screening.domain import rules
from screening.domain.cancers import sites_overlap
from screening.domain.parsing.amounts import folded
from screening.domain.parsing.audience import audience_of, by_sex
from screening.domain.parsing.brackets import nested
from screening.domain.parsing.criterion import usually_passes_when
from screening.domain.parsing.pieces import Row, cut, has, parted, pieces_of, values, words_of
from screening.domain.parsing.sentences import SentenceReader
from screening.domain.parsing.set_forms import consent_rule, with_enzymes
from screening.domain.parsing.words import is_about, plain, unescape
from screening.domain.rules import Checklist, Rule, Unread, names_in, negate, understanding

_LONGEST_LINE = 3000
_WANTED = {"measurable_disease", "evaluable_disease", "informed_consent"}


class Parsed(NamedTuple):
    rule: Rule
    passes_when: str  # the status that lets a patient through, or "" if the wording leaves that unclear


@lru_cache(maxsize=512)
def row_of(line: str) -> tuple[str, Row]:
    """A line's plain text and its pieces."""
    text = plain(line[:_LONGEST_LINE])
    return text, nested(folded(with_enzymes(pieces_of(text)), text), len(text))


@lru_cache(maxsize=4096)
def parse_line(line: str, kind: str) -> Parsed:
    inclusion, passes_when = kind == "inclusion", usually_passes_when(kind)
    text, row = row_of(line)
    if len(line) > _LONGEST_LINE or not parted(row, "stop"):
        return Parsed(Unread(unescape(line)), passes_when)
    main, riders = _sentences(row, text)
    if consent := consent_rule(main):
        return Parsed(consent, passes_when)
    subject, barring = cut(main, "bars")
    # "Must not have X" under Exclusion is true of those who may join, although its heading says otherwise.
    demands = not (inclusion or barring) and "must" in values(
        cut(main, "except", "semicolon", "permits")[0], "must"
    )
    reader = SentenceReader(text, inclusion=(inclusion and not barring) or demands)
    who, asked = (None, subject) if barring or demands else audience_of(main, reader)
    asked = asked + (barring[2:] if has(barring[1:2], "if") else cut(barring, "except")[1])
    rule = reader.sentence(asked) if asked else who if who and inclusion else Unread(text)
    for rider in riders:
        rule = reader.with_rider(rule, rider)
    words = words_of(text, main)
    is_about_conceiving = is_about(text, "contraception", "pregnancy_test")
    is_contraception = (
        is_about_conceiving and is_about(words, "contraception") and "pregnan" not in words.lower()
    )
    if is_contraception or understanding(rule) == "needs_review" or _is_impossible(rule):
        rule = (Checklist if is_about(words, "judgement", "contraception") else Unread)(unescape(line))
    elif barring and inclusion:
        rule = negate(rule)
    elif (
        not reader.inclusion
        and main[0].value == "no"
        and not (names_in(rule) & _WANTED or has(main, "tissue"))
    ):
        passes_when = ""  # "No X" under Exclusion may be a demand or a reason to refuse
    passes_when = "met" if demands else passes_when
    who = by_sex(row, who, text) if is_about_conceiving else who
    return Parsed(rules.only_for(who, rule, passes_when) if who else rule, passes_when)


def _sentences(row: Row, text: str) -> tuple[Row, list[Row]]:
    main, *riders = parted(row, "stop")
    first, rest = cut(main, "semicolon")
    if first and has(rest, "bars") and not has(first, "bars") and has(rest[1:2], "people"):
        main, riders = first, [rest[1:], *riders]  # "X; patients with Y are not eligible" does not bar X
    if (ages := [one for one in main if getattr(one.value, "name", "") == "age"]) and is_about(
        text, "legal_age"
    ):
        return main[: main.index(ages[0]) + 1], []  # a pre-screen does not know the local law
    return main, riders


def _is_impossible(rule: Rule) -> bool:
    """A rule that nobody could meet, such as two cancers under study at once, is a list that was misread."""
    return any(
        any(starmap(_exclude_each_other, permutations(each.rules, 2)))
        for each in rules.walk(rule)
        if isinstance(each, rules.AllOf)
    )


def _exclude_each_other(one: Rule, other: Rule) -> bool:
    match one, other:
        case rules.Cancer(primary=True), rules.Cancer(primary=True):
            return not sites_overlap(one.site, other.site)
        case rules.Stage(), rules.Stage():
            return set(one.stages).isdisjoint(other.stages)
        case rules.Measure(low=float() | int() as low), rules.Measure(high=float() | int() as high):
            is_same = (one.name, one.relative_to) == (other.name, other.relative_to)
            return is_same and (low > high or (low == high and not other.high_inclusive))
    return isinstance(other, rules.Not) and other.rule == one
