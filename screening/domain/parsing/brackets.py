"""What a bracket does to the words around it: it explains, gives examples, makes an exception or asks more."""

from collections.abc import Callable
from dataclasses import replace

from screening.domain import rules
from screening.domain.parsing.items import is_a_treatment, is_kind_of, unknown_in
from screening.domain.parsing.pieces import LINKS, Piece, Row, cut, has, has_family, named, values, words_of
from screening.domain.parsing.words import is_about
from screening.domain.rules import Has, Rule, Unread, any_of, fill, leaves, negate, understanding
from screening.domain.vocabulary import convention

_DEEPEST = 4
_GOES_ON = ("or", "window", "half_lives", "whichever", "prednisone", "qualifier")
_LONGEST_ASIDE = 8  # pieces


def nested(row: Row, end: int) -> Row:
    """With each bracket as one piece. One that is left open closes at the `end`."""
    rows: list[Row] = [[]]
    for piece in [*row, *[Piece("close", end, end)] * _DEEPEST]:
        if piece.kind == "open" and len(rows) <= _DEEPEST:
            rows.append([piece])
        elif piece.kind == "close" and len(rows) > 1:
            opening, *inside = rows.pop()
            rows[-1] += [Piece("bracket", opening.start, piece.end, inside)] if inside else []
        elif piece.kind not in ("open", "close"):
            rows[-1].append(piece)
    return rows[0]


def only_explains(row: Row, text: str) -> bool:
    words = words_of(text, row)
    refers = has(row[: 1 + has(row[:1], "or")], "see", "by", "optional")
    is_aside = not row or refers or (len(row) <= _LONGEST_ASIDE and is_about(words, "aside"))
    return (is_about(words, "explains") and not has(row, "must")) or (
        is_aside and not has(row, "atom", "permits", "bars")
    )


class Unbracketed:
    """A clause's `row` without brackets, and those that were set aside as `exceptions` or `doubts`."""

    def __init__(self, whole: Row, text: str, inclusion: bool, read: Callable[[Row], Rule]) -> None:
        self.text, self.inclusion, self.read = text, inclusion, read
        self.row, self.exceptions, self.doubts = Row(), list[Row](), list[Row]()
        for piece in whole:
            self.row += self._in_place_of(piece, piece is whole[-1]) if piece.kind == "bracket" else [piece]

    def _in_place_of(self, bracket: Piece, is_last: bool) -> Row:
        inside = cut(bracket.value, "see")[0]
        written, kinds = words_of(self.text, inside), {one.kind for one in inside}
        is_acronym = not kinds & {"atom", "qualifier"} and " " not in written and not written.islower()
        if is_acronym or kinds <= {*LINKS, "daily", "tissue"} or only_explains(inside, self.text):
            return []
        first, before = inside[0], named(self.row[-2:])
        new = [leaf for leaf in named(inside) if not any(is_kind_of(leaf, one) for one in before)]
        if first.kind == "except":
            self.exceptions.append(inside[1:])
        elif (
            self.inclusion
            and ("must" in kinds or (kinds & {"bars", "not"} and "permits" not in kinds))
            and is_about(written, "support")
        ):
            return [replace(bracket, kind="atom", value=_unsupported(inside))]
        elif kinds & {"permits", "if"} or (first.kind == "people" and kinds & {"verb", "must"}):
            self.doubts.append(inside)
        elif first.kind == "examples" and not (first.value == "meaning" and has_family(inside, "limit")):
            return self._examples(bracket, new, is_last)
        elif first.kind in _GOES_ON and all(one.kind in _GOES_ON for one in unknown_in(inside)):
            # "Within 4 weeks (6 weeks for nitrosoureas)" sets a second wash-out.
            is_second = first.kind == "window" and has(self.row[-1:], "window") and "atom" in kinds
            return [replace(first, kind="or"), *inside[1:], first] if is_second else inside
        elif first.kind == "or" and not self.inclusion:
            return inside
        elif "window" in kinds or has_family(inside, "tnm") or any(one.lead == "for" for one in inside):
            self.doubts.append(inside)
        elif (
            new
            or "atom" not in kinds
            or kinds & {"not", "qualifier", "number"}
            or isinstance(first.value, rules.Not)
        ):
            return self._asks_more(bracket, inside)
        return []

    def _examples(self, bracket: Piece, new: list[Rule], is_last: bool) -> Row:
        cue, *examples = bracket.value
        if is_last and not self.inclusion and cue.value != "meaning" and has(self.row[-3:], "qualifier"):
            # Examples of "significant heart disease" say what counts.
            return [replace(cue, value="including"), *Unbracketed(examples, self.text, False, self.read).row]
        before = named(self.row[-2:])
        are_treatments = any(map(is_a_treatment, before)) or has(self.row[-1:], "treatment")
        more = [
            one
            for one in new
            if isinstance(one, Has) and (not before or is_a_treatment(one) == are_treatments)
        ]
        follows_a_name = has(self.row[-1:], "atom", "word", "treatment") and all(
            one.type == "has" for one in before
        )
        if not (more and follows_a_name) or has(examples, "not", "number", "qualifier"):
            return []
        return [replace(bracket, kind="or", value="/"), replace(bracket, kind="atom", value=any_of(*more))]

    def _asks_more(self, bracket: Piece, inside: Row) -> Row:
        are_choices = not has(inside, "and") and not has_family(inside, "limit")
        row = [replace(one, kind="or") if are_choices and one.kind == "comma" else one for one in inside]
        rule, written = self.read(row[has(row[:1], "examples") :]), words_of(self.text, inside)
        is_extent = all(isinstance(leaf, rules.Stage) for leaf in leaves(rule))
        family = "extent" if is_extent else "limit" * has_family(inside[:1], "limit")
        atom = replace(bracket, kind="atom", family=family)
        atom.value = rule if understanding(rule) == "complete" else Unread(written)
        return [replace(bracket, kind="or"), atom] if getattr(rule, "name", "") == "karnofsky" else [atom]


def _unsupported(inside: Row) -> Rule:
    """A blood count "(without transfusion)"."""
    support = any_of(Has("blood_transfusion"), *(one for one in named(inside) if one == Has("growth_factor")))
    return negate(fill(support, within_days=[*values(inside, "window"), convention("days")["support"]][0]))
