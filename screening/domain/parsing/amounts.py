"""Each number joined to what it counts: a measure, an age, a length of time or a dose."""

from dataclasses import replace

from clinicassist.language.quantities.times import days_in
from clinicassist.language.units import analytes
from screening.domain import rules
from screening.domain.parsing.limits import Cursor
from screening.domain.parsing.pieces import LINKS, Piece, Row, has, index_of, named, words_of
from screening.domain.rules import Has, If, Measure, Rule, Sex, Unread, all_of, any_of
from screening.domain.vocabulary import convention, is_a

Folded = tuple[Row, int] | None  # the pieces that stand for some others, and the index after those
_OPENS_AN_AMOUNT = ("sign", "number", "scale", "between", "within")
ANY_THERAPY = (Has("anticancer_therapy"), Has("cancer_treatment"))
_MAY_BE_IDLE = ("sign", "by", "measure", "ago", "scale", "normal", "daily", "or")
_NEW_CLAUSE = ("open", "close", "stop", "semicolon", "except")


class _Folder(Cursor):
    def __init__(self, row: Row, text: str) -> None:
        super().__init__(row, text)
        self.done: Row = []
        self.names: list[str] = []  # the last measures that were named

    def fold(self) -> Row:
        at = 0
        while at < len(self.row):
            if self._is_sign_before_a_scale(at):  # "worse than NYHA class II"
                self.row[at : at + 2] = self.row[at + 1], self.row[at]
            piece, found = self.row[at], None
            if piece.kind == "old" and (age := self.limits(at + 1, "age")):
                found = self._piece("atom", at, age[1], age[0], "limit")
            elif piece.kind in ("measure", "pressure"):
                found = self._pressure(at) or self._measures(at)
            elif piece.kind in _OPENS_AN_AMOUNT:
                found = (
                    self._age(at)
                    or self._time(at)
                    or self._dose(at)
                    or self._name_last(at)
                    or self._again(at)
                )
            pieces, at = found or (
                [] if piece.kind in _MAY_BE_IDLE and self._is_idle(at) else [piece],
                at + 1,
            )
            self.done += pieces
        return self.done

    def _is_sign_before_a_scale(self, at: int) -> bool:
        is_named = self[at].kind == "sign" and self[at + 1].kind == "measure"
        return is_named and self[at + 1].value != "age" and self[self.past(at + 2, "scale")].kind == "number"

    def _is_idle(self, at: int) -> bool:
        """Words that add nothing to a limit beside them, such as its measure's name again."""
        piece, following = self[at], self[at + 1]
        heads_a_measure = (
            piece.kind in ("sign", "by", "measure") and self[self.past(at + 1, "colon")].kind == "measure"
        )
        is_repeated = (
            piece.value in self.names
            and self[at - 1].kind != "not"
            and following.kind not in _OPENS_AN_AMOUNT
        )
        return (
            heads_a_measure
            or is_repeated
            or piece.kind == "ago"
            or (piece.kind == "daily" and piece.value == "or")
            or piece.value == "stage"
            or (
                piece.value == "/" and self[at - 1].kind == following.kind == "word"
            )  # a unit that was not read
            or (piece.kind == "normal" and self[at - 1].kind == "open")
        )

    def _piece(self, kind: str, at: int, stop: int, value: object, family: str = "") -> Folded:
        return [Piece(kind, self[at].start, self[stop - 1].end, value, family, self[at].lead)], stop

    def _past_bracket(self, at: int) -> int:
        """A bracket between a name and its limit only explains the name."""
        close = at + index_of(self.row[at:], "close")
        return at if has(self.row[at:close], "sign", "number") else close + 1

    def _measures(self, at: int) -> Folded:
        """Several names may share one limit, as in "AST and ALT ≤ 2.5 ULN"."""
        names, links, after = list[str](), set[str](), at
        while self[after].kind == "measure":
            is_listed = after > at and self[after - 1].kind in LINKS
            names = (
                [*names, self[after].value] if is_listed else [*names[:-1], self[after].value]
            )  # "PD-L1 CPS"
            links |= {self[after - 1].value} if is_listed else set()
            stop = after + 1
            while self[stop].kind == "open" and (past := self._past_bracket(stop)) > stop:
                stop = self.past(past, "close")
            after = self.past(stop, *LINKS, "function")
        if not names:
            return None
        stop += self[stop].kind == "open"  # "PD-L1 (≥ 50%)"
        found = [self._by_sex(stop, name) for name in dict.fromkeys(names)]
        if not (found[-1] and all(found)):
            return None
        self.names, parts, end = names, [each[0] for each in found if each], found[-1][1]
        end += self[stop - 1].kind == "open" and self[end].kind == "close"
        if (
            self[close := end + index_of(self.row[end:], "close")].kind == "close"
            and self[end].kind == "open"
        ):
            inside = self.row[end + 1 : close]  # the same limit in other units
            end = (
                close + 1
                if has(inside, "number")
                and not has(inside, "atom", "unit", "normal", "measure", "female", "male")
                else end
            )
        return self._piece(
            "atom", at, end, (any_of if "or" in links and "and" not in links else all_of)(*parts), "limit"
        )

    def _by_sex(self, at: int, name: str) -> tuple[Rule, int] | None:
        if not (first := self.limits(at, name)) or self[
            sex := self.past(first[1], "open", "if")
        ].kind not in ("female", "male"):
            return first
        second = self.limits(self.past(sex + 1, *LINKS, "people", "open", "close", "semicolon"), name)
        if not second or {self[sex].kind, self[other := self.past(second[1], "open", "if")].kind} != {
            "female",
            "male",
        }:
            return None
        rule = If(Sex("female" if self[sex].kind == "female" else "male"), first[0], second[0])
        return rule, self.past(other + 1, "people", "close")

    def _pressure(self, at: int) -> Folded:
        first = self.amount(
            self.past(at + (self[at].kind == "pressure"), "colon", "verb", "must"), "systolic_bp"
        )
        second = first and self[first.stop].value == "/" and self.amount(first.stop + 1, "diastolic_bp")
        if not (first and second and first.sign and first.value > 90):
            return None
        is_floor, is_inclusive = first.sign in "≥>", first.sign in "≥≤"
        parts = [
            Measure(name, low=value, low_inclusive=is_inclusive)
            if is_floor
            else Measure(name, high=value, high_inclusive=is_inclusive)
            for name, value in (("systolic_bp", first.value), ("diastolic_bp", second.value))
        ]
        return self._piece("atom", at, second.stop, (any_of if is_floor else all_of)(*parts), "limit")

    def _age(self, at: int) -> Folded:
        if self[at].kind == "within":
            return None
        if self[at + 1].value == "age" and self[at].kind == "sign":  # "over the age of 18"
            turned = Cursor([self[at], *self.row[at + 2 :]], self.text).limits(0, "age")
            return turned and self._piece("atom", at, at + turned[1] + 1, turned[0], "limit")
        if not (found := self.limits(at, "age")):
            return None
        own, words = self.row[at : found[1]], self.text[self[at].start : self[found[1] - 1].end].lower()
        is_said = has(own, "old") or "older" in words or "younger" in words
        opens = any(piece.value == "year" for piece in own) and not has(
            self.done, "atom", "word", "treatment", "ever"
        )
        opens = (
            opens
            and self[found[1]].kind not in ("ago", "since", "ever")
            and self[found[1]].lead not in ("of", "from")
        )
        return self._piece("atom", at, found[1], found[0], "limit") if is_said or opens else None

    def _time(self, at: int) -> Folded:
        is_within = self[at].kind == "within" or self[at].lead == "in"
        after = self.past(at, "within", "ever", "half_lives")
        amount = self.amount(
            after + 2 * (self[after + 1].kind == "dash" and is_within)
        )  # the longer of "2-4 weeks"
        if is_within and self[after].kind == "unit":  # "in the past month"
            days, sign, stop = days_in(1, self[after].value), "", after + 1
        elif amount and amount.unit not in ("", "uln", "lln"):
            days, sign, stop = days_in(amount.value, amount.unit), amount.sign, amount.stop
        else:
            return None
        if self[stop].kind == "open_end":
            sign, stop = self[stop].value, stop + 1
        counts_back = self[stop].kind == "ago" or self[stop].value in ("earlier", "previously", "prior")
        stop, days = stop + counts_back, max(1, round(days))
        if (sign in ("≥", ">") or (not sign and has(self.done, "window") and not is_within)) and self[
            stop
        ].kind == "since":  # a wash-out: none of it in that time
            return [Piece(kind, self[at].start, self[stop].end, days) for kind in ("not", "window")], stop + 1
        if sign in ("≥", ">"):
            is_lasting = self[at].lead in ("for", "of") and not has(self.done[-3:], "ended")
            kind = (
                "lasting" if is_lasting else "beyond" if counts_back or has(self.done[-3:], "ended") else ""
            )
        elif counts_back and not (is_within or sign) and has(self.done[-4:], "ended"):
            kind = "beyond"
        else:
            follows = (
                sign
                and self[at].lead != "for"
                and (self[stop].kind == "since" or has(self.done[-2:], "atom", "qualifier"))
            )
            follows = follows or [one.kind for one in self.done[-2:]] == ["window", "open"]
            kind, stop = (
                "window" if is_within or counts_back or follows else "",
                stop + (self[stop].kind == "since" and not is_within),
            )
        self.done += [one for one in self.row[at:after] if one.kind == "half_lives" and kind]
        return self._piece(kind, at, stop, days) if kind else None

    def _dose(self, at: int) -> Folded:
        """A daily dose of prednisone, with the drug's name on either side."""
        amount, sign = self.amount(self.past(at + 1, "atom", "daily")), self[at].value
        if not (
            amount
            and sign in ("≥", ">")
            and self[amount.stop].value == "mg"
            and "predniso" in self.text.lower()
        ):
            return None
        stop = amount.stop
        while (
            self[stop].kind in ("daily", "dose")
            or self[stop].value in (Has("prednisone"), Has("prednisolone"))
            or (self[stop].kind in ("open", "comma") and self[stop + 1].kind == "daily")
        ):
            stop += 3 if self[stop].kind == "open" and self[stop + 2].kind == "close" else 1
        while has(self.done[-1:], "dose", "daily"):
            self.done.pop()
        return self._piece("prednisone", at, stop, amount.value - 0.01 * (sign == "≥"))

    def _name_last(self, at: int) -> Folded:
        """The limit comes first in "grade ≥ 2 neuropathy", "2 prior lines" and "≥ 10 pack-years"."""
        after = self.past(
            at, "sign", "scale", "number", "dash", "open_end", "percent", "between", "or", "and"
        )
        after = self.past(after, "ever") if self[after].kind == "ever" else after
        following, before = self[after], self.done[-1] if self.done else None
        is_graded = has(self.row[at:after], "scale")
        for piece, is_before in ((following, False), (before, True)) if is_graded else ():
            graded = [
                name
                for name, signs in convention("graded_when_present").items()
                if piece and piece.value == Has(signs[0])
            ]
            if graded and (found := self.limits(at, graded[0])):
                del self.done[len(self.done) - is_before :]
                del self.done[len(self.done) - has(self.done[-1:], "qualifier") :]  # the grade says how bad
                return self._piece("atom", at, found[1] if is_before else after + 1, found[0], "limit")
        is_counted = isinstance(following.value, Has) and is_a(following.value.concept, "anticancer_therapy")
        is_general = following.kind in ("lines", "treatment") or following.value in ANY_THERAPY
        is_followed = is_counted and self[after + 1].kind == "lines"
        if following.kind == "lines" or is_followed or (is_general and self[after - 1].kind == "ever"):
            found = self.limits(at, "therapy_lines")
            stop = after + 1 + is_followed
            kinds = [] if is_general else [following]
            counted = found and self._piece("atom", at, stop, found[0], "lines")
            return counted and (
                [*counted[0], *(replace(one, start=self[stop - 1].end) for one in kinds)],
                stop,
            )
        if (
            following.kind == "measure"
            and self[after - 1].kind not in LINKS
            and not self.limits(after + 1, following.value)
        ):
            found = self.limits(at, following.value)
            return found and self._piece("atom", at, after + 1, found[0], "limit")
        amount = self.amount(at)
        if (
            amount
            and amount.value == 1
            and amount.sign in ("", "≥")
            and after == amount.stop
            and following.kind in ("atom", "disease", "dose")
        ):
            return [], after + (following.kind == "dose")  # "at least one" of something asks only for it
        return None

    def _again(self, at: int) -> Folded:
        """A further limit on the measures that were last named."""
        if not self.names and (found := self._pressure(at)):
            return found
        amount = self.amount(at, self.names[-1]) if self.names and self.names[-1] in analytes() else None
        if not (amount and amount.unit):
            return None
        earlier = next(piece for piece in reversed(self.done) if piece.family in ("limit", "again"))
        bound = rules.leaves(earlier.value)[-1]
        sign = (
            []
            if amount.sign
            else [replace(self[at], kind="sign", value="≥" if getattr(bound, "high", None) is None else "≤")]
        )
        limits = [
            Cursor([*sign, *self.row[at:]], self.text).limits(0, name) for name in dict.fromkeys(self.names)
        ]
        parts = [each[0] for each in limits if each]
        if len(parts) < len(limits):
            return None
        is_other_choice = self.done[-2:-1] == [earlier] and self.done[-1].kind == "or"
        is_for_some = self[amount.stop].lead or self[amount.stop].kind in ("if", "with")
        if (
            is_other_choice
            and not is_for_some
            and len({getattr(one, "relative_to", "") for one in (parts[-1], bound)}) == 1
        ):
            self.done.pop()  # the same limit in other units
            return [], amount.stop
        join = any_of if isinstance(earlier.value, rules.AnyOf) else all_of
        return self._piece("atom", at, amount.stop, join(*parts), "again")


def folded(row: Row, text: str) -> Row:
    return _relaxed(_Folder(row, text).fold(), text)


def _measured(piece: Piece) -> set[str]:
    return {leaf.name for leaf in named([piece]) if isinstance(leaf, Measure)}


def _relaxed(row: Row, text: str) -> Row:
    """Limits that give way for some patients: "≤ 2.5 x ULN (≤ 5 x ULN with liver metastases)"."""
    reasons = convention("relaxed_limits")
    for at, piece in enumerate(row):
        if piece.kind != "atom" or not (eased := set(reasons.get(getattr(piece.value, "concept", ""), ()))):
            continue
        if (base := next((index for index in range(at) if _measured(row[index]) & eased), None)) is None:
            continue
        first = next((i for i in range(at, base, -1) if row[i].kind in _NEW_CLAUSE), None)
        limits = [i for i in range(base + 1, at) if row[i].family in ("limit", "again")]
        if has(row[max(base, at - 2) : at], "not") and not limits:  # the usual limit is for those without it
            cut = base + 1 + (row[base + 1].kind == "open")
            return _relaxed([*row[:cut], *row[at + 1 :]], text)
        if limits and (
            first is None
            or first < limits[-1]
            or (row[first].kind == "open" and row[first - 1].family == "again")
        ):
            first = (
                first
                if first is not None
                and first < limits[-1]
                and row[first].kind != "close"
                and first > [base, *limits][-2]
                else limits[-1]
            )
        first = base + 1 if first is None else first
        stop, looser = at + 1, next((one for one in row[first:at] if _measured(one)), None)
        while stop < len(row) and row[stop].kind not in ("close", "stop", "semicolon"):
            if _measured(row[stop]) and (looser or not _measured(row[stop]) & {*eased, "direct_bilirubin"}):
                break
            looser, stop = row[stop] if _measured(row[stop]) else looser, stop + 1
        stop += stop < len(row) and row[stop].kind == "close" and has(row[first:stop], "open")
        while row[stop - 1].kind in LINKS:
            stop -= 1
        while first - 1 > base and row[first - 1].kind in LINKS:
            first -= 1
        clause = row[first:stop]
        reason = any_of(*(one for one in named(clause) if getattr(one, "concept", "") in reasons))
        kept = [
            replace(one, value=_eased(one.value, eased, reason, looser, clause, text))
            if one.kind == "atom"
            else one
            for one in row[:first]
        ]
        return _relaxed([*kept, *row[stop:]], text)
    return row


def _eased(rule: Rule, names: set[str], reason: Rule, looser: Piece | None, clause: Row, text: str) -> Rule:
    if isinstance(rule, If):
        return replace(rule, otherwise=_eased(rule.otherwise, names, reason, looser, clause, text))
    if parts := rules.children(rule):
        return rules.with_children(
            rule, [_eased(part, names, reason, looser, clause, text) for part in parts]
        )
    if not (isinstance(rule, Measure) and rule.name in names):
        return rule
    if looser:
        same = [one for one in named([looser]) if isinstance(one, Measure) and one.name.endswith(rule.name)]
        return If(reason, same[0], rule) if same else rule
    if has(clause, "except") and not has(clause, "word", "measure", "number"):
        return any_of(rule, reason) if rule.low is None else all_of(rule, rules.Not(reason))
    unread = Unread(words_of(text, clause).strip(" ;,.()"))
    return If(reason, (any_of if rule.low is None else all_of)(rule, unread), rule)
