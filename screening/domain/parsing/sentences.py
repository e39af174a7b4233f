"""A sentence into a rule: its clauses, their examples and exceptions, and the riders that follow it."""

from dataclasses import replace

from screening.domain import rules
from screening.domain.parsing import set_forms
from screening.domain.parsing.audience import audience_of
from screening.domain.parsing.brackets import Unbracketed, only_explains
from screening.domain.parsing.groups import ABOUT_PREGNANCY
from screening.domain.parsing.items import grades_in, is_kind_of, unknown_in
from screening.domain.parsing.lists import ListReader
from screening.domain.parsing.pieces import LINKS, Row, cut, flat, has, named, parted, values
from screening.domain.rules import (
    Has,
    Rule,
    Unread,
    all_of,
    any_of,
    fill,
    leaves,
    negate,
    readings,
    understanding,
)

_TOXICITY, _MEASURABLE = Has("unresolved_toxicity"), Has("measurable_disease")
_YEAR_DAYS = 365


class SentenceReader(ListReader):
    def lenient(self, rule: Rule, row: Row, cue: str = "") -> Rule:
        """Unread words may let more patients through, so the rule alone can no longer turn one away."""
        return (any_of if self.inclusion else all_of)(rule, Unread(cue + self.unread(row).text))

    def strict(self, *parts: Rule) -> Rule:
        return (all_of if self.inclusion else any_of)(*parts)

    def with_rider(self, rule: Rule, rider: Row) -> Rule:
        if only_explains(rider, self.text) or set_forms.is_only_local_steroids(rule, rider):
            return rule
        if rider[0].kind == "except":
            return self._excepting(rule, rider[1:])
        if self.inclusion and has(rider, "except") and has(cut(rider, "permits", "except", "if")[0], "must"):
            return self.strict(rule, self.unread(rider))
        if has(rider, "permits", "except", "if") or self._is_remark(rule, rider):
            return self.lenient(rule, rider)
        if has(rider, "bars"):
            barred = SentenceReader(self.text, inclusion=False).sentence(cut(rider, "bars")[0] or rider)
            return self.strict(rule, negate(barred) if self.inclusion else barred)
        if not self.inclusion and has(rider, "must"):
            return self.lenient(rule, rider)
        who, asked = audience_of(rider, self)
        more = self.sentence(asked or rider)
        return self.strict(rule, rules.only_for(who, more, "met") if who and asked else more)

    def _is_remark(self, rule: Rule, row: Row) -> bool:
        """After an exclusion for pregnancy, the rest is its reasons and precautions."""
        is_pregnancy = not self.inclusion and {"pregnant"} <= rules.names_in(rule) <= ABOUT_PREGNANCY
        return is_pregnancy and (has(row, "must") or self.misleads(unknown_in(row)))

    def sentence(self, row: Row) -> Rule:
        if (
            has(cut(row, "semicolon")[0], "except") and not self.inclusion
        ):  # the semicolons part its exceptions
            row = [replace(one, kind="comma") if one.kind == "semicolon" else one for one in row]
        first, *others = parted(row, "semicolon") or [row]
        rule = self._clause(first) or self.unread(row)
        join = any_of if any(other[0].kind == "or" for other in others) else self.strict
        for other in others:
            if (
                has(other, "permits", "bars", "if")
                or has(other[:1], "except")
                or self._is_remark(rule, other)
            ):
                rule = self.with_rider(rule, other)
            elif more := self._clause(other):
                rule = join(rule, more)
        return rule

    def _clause(self, whole: Row) -> Rule | None:
        parts = Unbracketed(whole, self.text, self.inclusion, self.sentence)
        row, exceptions, doubts = parts.row, parts.exceptions, parts.doubts
        while (optional := cut(row, "optional"))[1]:  # "with or without X" asks nothing
            row = optional[0] + cut(optional[1], "comma", "except", "relative", "window", "verb")[1]
        row, excepted = cut(row, "except")
        for at, words in enumerate(parted(excepted, "except")):
            last = [one for one in words if one.kind != "comma"][-1:]
            if not at and not has(row, "window") and max(values(last, "window"), default=0) >= _YEAR_DAYS:
                row, words = (
                    row + last,
                    words[: words.index(last[0])],
                )  # "cancer, other than X, within 5 years"
            exceptions.append(words)
        if has(row, "permits"):
            at = max((at for at, one in enumerate(cut(row, "permits")[0]) if one.kind == "comma"), default=0)
            row, doubts = row[:at], [*doubts, row[at:]]
        row, condition = cut(set_forms.without_assessors(set_forms.with_toxicity(row)), "if")
        half_lives = [piece for piece in row if piece.kind in ("half_lives", "whichever")]
        row = [piece for piece in row if piece not in half_lives]
        if not (rule := set_forms.allergy_rule(row, self.text) or self._with_examples(row)):
            return self.unread(whole) if exceptions or doubts or condition else None
        for words in exceptions:
            rule = self._excepting(rule, words)
        for words in filter(None, [*doubts, condition]):
            rule = self.lenient(rule, words)
        if has(half_lives, "half_lives"):
            bounded = fill(rule, half_lives="".join(values(half_lives, "whichever")[:1]))
            rule = bounded if bounded != rule else readings(rule, self.unread(half_lives))
        return rule

    def _judged(self, row: Row) -> Rule | None:
        """Words that leave something to judgement narrow the item before them."""
        subject, judged = cut(row, "judged")
        if not ((head := self.clause(subject)) and judged):
            return self.unread(row) if judged else head
        *others, last = head.rules if isinstance(head, rules.AnyOf) and not self.inclusion else [head]
        return any_of(*others, all_of(last, self.unread(judged)))

    def _with_examples(self, row: Row) -> Rule | None:
        subject, examples = cut(row, "examples")
        head, tail = self._judged(subject), self._with_examples(examples[1:]) if examples else None
        if head is None or tail is None:
            return head or tail
        if self.inclusion and all(
            one.kind in ("function", "verb", "must", "people", "with", *LINKS) for one in subject
        ):
            return tail  # "adequate organ function, including…"
        cue, unread, is_whole = (
            examples[0].value,
            self.unread(examples[1:]),
            understanding(head) == "complete",
        )
        first = next((leaf for leaf in leaves(head) if isinstance(leaf, Has)), Has(""))
        if cue == "meaning" and is_whole and first == _MEASURABLE:
            return head
        if cue == "meaning" and (self.inclusion or not isinstance(tail, rules.AnyOf | rules.Readings)):
            return tail if understanding(tail) == "complete" else readings(head, all_of(head, unread))
        if isinstance(tail, rules.Readings) and not self.inclusion:
            tail = tail.rules[-1]  # among examples, "and" lists alternatives
        windows = {days for leaf in leaves(tail) if (days := getattr(leaf, "within_days", None))}
        timed = fill(
            head, within_days=windows.pop() if len(windows) == 1 and has(examples[-2:], "window") else None
        )
        grades, is_narrowed = (
            grades_in(subject),
            any(getattr(leaf, "qualifiers", ()) for leaf in leaves(tail)),
        )
        if (
            is_whole
            and not grades
            and (cue == "such_as" or all(is_kind_of(leaf, first) for leaf in leaves(tail)))
        ):
            return readings(head, tail) if is_narrowed and cue != "such_as" and head.type != "not" else timed
        if has(subject, "not") or (self.inclusion and not is_whole):
            return all_of(head, unread)
        perhaps = () if is_narrowed or grades == ("significant",) else grades
        tail = fill(tail, perhaps=perhaps, within_days=first.within_days, when=first.when)
        judged = cut(subject, "judged")[1]
        return self.strict(timed, all_of(tail, self.unread(judged)) if judged else tail)

    def _excepting(self, rule: Rule, row: Row) -> Rule:
        if not row or set_forms.is_only_local_steroids(rule, row):
            return rule
        about, pieces = leaves(rule), flat(row)
        kinds = [leaf for leaf in named(pieces) if isinstance(leaf, Has)]
        if others := [leaf for leaf in about if isinstance(leaf, rules.OtherCancer)]:
            spared, is_whole = set_forms.spared_cancers(pieces)
            subject = rule.rule if isinstance(rule, rules.Not) else rule
            subject = fill(
                any_of(*others) if isinstance(subject, rules.Readings) else subject, sparing=spared
            )
            rule = negate(subject) if isinstance(rule, rules.Not) else subject
        elif _TOXICITY in about:
            sparing = replace(_TOXICITY, sparing=tuple(kind.concept for kind in kinds))
            rule = rules.map_leaves(rule, lambda leaf: sparing if leaf == _TOXICITY else leaf)
            is_whole = not has(pieces, "word")
        elif self.inclusion and rule.type != "not" and not any(leaf.type == "measure" for leaf in about):
            return readings(rule, Unread("except " + self.unread(row).text))  # it may cut either way
        elif isinstance(rule, Has) and not rule.qualifiers and (states := set_forms.only_states(row)):
            return all_of(rule, negate(replace(rule, qualifiers=states)))  # "unless treated and stable"
        else:
            spared = tuple(
                kind.concept for kind in kinds if any(one != kind and is_kind_of(kind, one) for one in about)
            )
            is_narrowed = has(pieces, "qualifier", "number", "prednisone", "window", "not")
            rule = rule if is_narrowed else fill(rule, sparing=spared)
            is_whole = not (is_narrowed or unknown_in(pieces)) and 0 < len(spared) == len(named(pieces))
        return rule if is_whole else self.lenient(rule, row, "except ")
