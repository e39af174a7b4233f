"""A clause into a rule: what "and", "or", "not" and a time limit each reach."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from screening.domain import rules
from screening.domain.parsing.groups import ABOUT_PREGNANCY, grouped
from screening.domain.parsing.items import ItemReader, dosed, is_a_treatment, tense_of, unknown_in
from screening.domain.parsing.pieces import LINKS, Row, cut, has, has_family, index_of, values
from screening.domain.rules import (
    Has,
    Rule,
    Unread,
    all_of,
    any_of,
    fill,
    leaves,
    map_leaves,
    negate,
    readings,
)
from screening.domain.vocabulary import course, knowledge

_MOST_UNKNOWN_WORDS = 24
_MOST_DENIALS = 6  # each may double the readings
_AUXILIARY = ("verb", "must", "with", "relative")


def _says_something(row: Row) -> bool:
    return has(row, "atom", "prednisone") or bool(unknown_in(row))


class ListReader(ItemReader):
    def clause(self, row: Row) -> Rule | None:
        """None if the words ask nothing."""
        if len(values(row, "word")) > _MOST_UNKNOWN_WORDS or len(values(row, "not")) > _MOST_DENIALS:
            return self.unread(row)
        return self._negations(grouped(row, inclusion=self.inclusion))

    def _negations(self, row: Row) -> Rule | None:
        if (at := index_of(row, "not")) == len(row):
            return self._list(row)
        left, rest = row[:at], row[at + 1 :]
        if not _says_something(rest):  # "HIV negative"
            denied = (
                self._list(left + rest, denied=True)
                if row[at].value == "negative" and not has(left, "and")
                else None
            )
            return negate(denied) if denied else self.unread(row)
        end = _reach_of_denial(rest)
        inner = self._list(
            [replace(one, kind="or") if one.value == "nor" else one for one in rest[:end]], denied=True
        )
        if inner is None or any(one.kind == "not" and one.value != "nor" for one in rest[:end]):
            return self.unread(row)
        rule, following = negate(not_primary(inner)), self._negations(rest[end + 1 :])
        if following and left and [one.kind for one in rest[end - 1 : end + 1]] == ["comma", "or"]:
            return any_of(self._negations(row[: at + end]) or self.unread(row), following)
        return self._after(left, _followed(rule, following, rest[end:]) if following else rule, row)

    def _after(self, left: Row, rule: Rule, row: Row) -> Rule:
        """A denial, with the words that come before it in the `row`."""
        while left and left[-1].kind in (*_AUXILIARY, "ever", "now"):
            left = left[:-1]
        if not (before := self._list(left)):
            return rule
        if unknown_in(left[-1:]):
            return self.unread(row)
        if left[-1].kind not in LINKS and isinstance(before, rules.AnyOf):
            return readings(all_of(before, rule), any_of(*before.rules[:-1], all_of(before.rules[-1], rule)))
        is_choice = left[-1].kind == "or" or (left[-1].kind == "comma" and not self.inclusion)
        return (any_of if is_choice else all_of)(before, rule)

    def _list(self, row: Row, *, denied: bool = False) -> Rule | None:
        items, links = _items(row)
        found = [self.item(item, denied) for item in items if item]
        if not any(found):
            return None
        if len(items) > 1 and any(has(item, "allergy") and has(item, "atom") for item in items[:-1]):
            return self.unread(row)  # the later names may be allergens too
        parts = [rule or self.unread(item) for rule, item in zip(found, items, strict=True)]
        parts[1:] = [Unread(part.text) if isinstance(part, rules.Phrase) else part for part in parts[1:]]
        parts = self._shared(items, parts, links) if links else parts
        for dose in values(row, "prednisone"):
            parts = [map_leaves(part, partial(dosed, dose)) for part in parts]
        are_cancers = sum(has_family(item, "cancer") for item in items) > 1
        default = "and" if self.inclusion and not (denied or are_cancers) else "or"
        for at in reversed(range(len(links))):
            default = links[at] = default if links[at] == "comma" else links[at]
        if "and" not in links:
            return any_of(*parts)
        if "or" in links:
            nestings = _nest(parts, links, "or", any_of, all_of), _nest(parts, links, "and", all_of, any_of)
            return readings(*nestings, *([] if self.inclusion else [any_of(*parts)]))
        if denied or (
            not self.inclusion and all(getattr(part, "concept", "") in ABOUT_PREGNANCY for part in parts)
        ):
            return any_of(*parts)
        return all_of(*parts) if self.inclusion else readings(all_of(*parts), any_of(*parts))

    def _shared(self, items: list[Row], parts: list[Rule], links: list[str]) -> list[Rule]:
        """Words at either end of a list may speak for all of it."""
        sides = [(cut(item, "atom")[0], item[index_of(item, "atom") % len(item) :]) for item in items]
        tense, window = "", None
        for at, item in enumerate(items):
            is_own_state = ("active",) in values(item, "qualifier") or (
                has(sides[at][0], "qualifier") and tense == "now"
            )
            tense = tense_of(item) or ("" if is_own_state else tense)
            window = next(iter(values(sides[at][0], "window")), window) if has(item, "atom") else window
            parts[at] = fill(parts[at], when=tense, within_days=window)
        window = None
        # In "fibrosis, pneumonitis or a stroke within 6 months", the limit is hardly meant for what lasts.
        is_apart = len(items) > 2 or any(map(is_a_treatment, leaves(parts[-1])))
        for at, item in reversed(list(enumerate(items))):
            own = values(sides[at][1], "window")
            window = (
                own[0]
                if own
                else None
                if tense_of(item) == "now"
                and len(items) > 2
                and not all(map(is_a_treatment, leaves(parts[at])))
                else window
            )
            is_lasting = not own and is_apart and all(map(_lasts, leaves(parts[at])))
            if not is_lasting and (not has(item, "qualifier") or all(map(is_a_treatment, leaves(parts[at])))):
                parts[at] = fill(parts[at], within_days=window)
        opening, closing = (
            [names[0] for names in values(side, "qualifier")] for side in (sides[0][0], sides[-1][1])
        )
        for at, item in enumerate(items):
            bare = next(
                (leaf for leaf in leaves(parts[at]) if isinstance(leaf, Has) and not leaf.qualifiers), None
            )
            if bare and not has(item, "qualifier") and not (at and has(item, "verb")):
                is_reached = (
                    (len(items) < 4 or "uncontrolled" in opening)
                    and not (at and tense_of(item))
                    and bare.concept != "leptomeningeal_disease"
                )
                names = tuple(name for name in (*opening * is_reached, *closing) if _may_qualify(name, bare))
                is_sure = names in (("advanced_setting",), ("progressed",), ("this_cancer",))
                parts[at] = fill(parts[at], **{"qualifiers" if is_sure else "perhaps": names})
        for at, words in ((0, unknown_in(sides[0][0])), (len(items) - 1, unknown_in(sides[-1][1]))):
            if at == 0 and self.misleads(words):
                return [self.unread(item) for item in items]
            if words and has(items[at], "atom") and "and" not in links:
                parts = [
                    part
                    if index == at or isinstance(part, Unread)
                    else readings(part, all_of(part, self.unread(words)))
                    for index, part in enumerate(parts)
                ]
        return parts


def _followed(denial: Rule, following: Rule, rest: Row) -> Rule:
    """In "no A and B", B may be denied too."""
    is_bare = rest[0].kind == "and" and not has(rest[1:], "not", "verb", "must")
    if is_bare and all(isinstance(leaf, Has | Unread | rules.Phrase) for leaf in leaves(following)):
        following = readings(following, negate(following))
    return (any_of if rest[0].kind == "or" else all_of)(denial, following)


def _items(row: Row) -> tuple[list[Row], list[str]]:
    items: list[Row] = [[]]
    links: list[str] = []
    for piece in row:
        last = items[-1]
        if piece.kind not in LINKS:
            last.append(piece)
        elif (
            _says_something(last)
            or has(last, "disease")
            or (has(last, "other") and piece.kind == "or" and last[-1].kind != "ever")
            or (links and has(last, "qualifier") and piece.kind != "comma")
        ):
            items.append([])
            links.append(piece.kind)
        elif links and has(last[-1:], "window") and piece.kind != "comma":  # "A or B, within 4 weeks, or C"
            items[-2:], links[-1] = [items[-2] + last, []], piece.kind
        elif piece.kind != "comma" and links:
            links[-1] = piece.kind
    if links and not (_says_something(items[-1]) or has(items[-1], "qualifier", "disease", "treatment")):
        links.pop()
        items[-2:] = [items[-2] + items[-1]]
    return items, links


def _reach_of_denial(rest: Row) -> int:
    for at, piece in enumerate(rest):
        following = next((one for one in rest[at + 1 :] if one.kind not in (*_AUXILIARY, *LINKS)), None)
        if not (piece.kind in LINKS and following and _says_something(rest[:at])):
            continue
        is_another_sort = piece.kind == "comma" and following.family in ("limit", "lines")
        # "Not fit for surgery or radiotherapy, or stage IV" begins another choice.
        is_another_choice = piece.kind == "comma" and rest[at + 1].kind == "or" and has(rest[:at], "or")
        closes_a_list = has(rest[: max(0, at - 1)], "comma") and not has(rest[at:], "verb", "must")
        is_denied_anew = following.kind == "not" and following.value != "nor"
        if (
            is_denied_anew
            or is_another_sort
            or is_another_choice
            or (piece.kind == "and" and not closes_a_list)
        ):
            return at + (rest[at + 1].kind in LINKS)
    return len(rest)


def _may_qualify(name: str, rule: Has) -> bool:
    is_for_treatments = knowledge("qualifiers")[name].get("treatment", False)
    return is_for_treatments == is_a_treatment(rule) and (
        is_for_treatments or course(rule.concept) != "event"
    )


def _lasts(rule: Rule) -> bool:
    return isinstance(rule, Has) and course(rule.concept) == "lasting" and not is_a_treatment(rule)


def not_primary(rule: Rule) -> Rule:
    return map_leaves(
        rule, lambda leaf: replace(leaf, primary=False) if isinstance(leaf, rules.Cancer) else leaf
    )


def _nest(
    parts: list[Rule], links: list[str], loose: str, outer: Callable[..., Rule], inner: Callable[..., Rule]
) -> Rule:
    groups = [[parts[0]]]
    for link, part in zip(links, parts[1:], strict=True):
        groups.append([part]) if link == loose else groups[-1].append(part)
    return outer(*(inner(*group) for group in groups))
