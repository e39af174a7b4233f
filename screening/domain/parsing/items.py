"""One item of a list into a rule: its name, with the qualifiers and times that hold on to it."""

from dataclasses import replace
from functools import partial

from screening.domain import rules
from screening.domain.parsing.pieces import Piece, Row, has, has_family, index_of, named, values, words_of
from screening.domain.parsing.words import keys_in, protocol_words, split
from screening.domain.rules import (
    Has,
    Measure,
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
from screening.domain.vocabulary import is_a, is_treatment, knowledge

SHAPING = frozenset(
    "atom qualifier qualifiers window beyond lasting prednisone people relative verb must with requiring "  # noqa: SIM905
    "ever ended now other allergy tissue disease treatment not or and comma colon".split()
)
_TIMES = {"window": "within_days", "lasting": "for_days", "prednisone": "above_prednisone_mg"}


def unknown_in(row: Row) -> Row:
    return [piece for piece in row if piece.kind not in SHAPING]


def is_a_treatment(rule: Rule) -> bool:
    return isinstance(rule, Has) and is_treatment(rule.concept)


def is_kind_of(rule: Rule, broad: Rule) -> bool:
    return (
        is_a(rule.concept, broad.concept)
        if isinstance(rule, Has) and isinstance(broad, Has)
        else rule == broad
    )


def grades_in(row: Row) -> tuple[str, ...]:
    """The first word that says how bad an illness must be."""
    names = (names[0] for names in values(row, "qualifier"))
    return tuple(name for name in names if name in ("significant", "severe", "uncontrolled"))[:1]


def tense_of(item: Row) -> str:
    now = [
        word
        for word in values(item, "now")
        if word != "on" or not (item[-1].value == "on" or has(item, "ever"))
    ]
    if "prior" in values(item, "ever") or (has(item, "ever", "ended") and not now):
        return "ever"
    return "now" if now or item[0].kind == "requiring" else ""


class ItemReader:
    def __init__(self, text: str, *, inclusion: bool) -> None:
        self.text, self.inclusion = text, inclusion

    def unread(self, row: Row) -> Unread:
        return Unread(words_of(self.text, row).strip(" ,;:"))

    def misleads(self, words: Row) -> bool:
        turning = keys_in(protocol_words("changes_meaning"))
        return any(
            token.key in turning for word in words for token in split(self.text[word.start : word.end])
        )

    def item(self, item: Row, denied: bool) -> Rule | None:
        words, first = unknown_in(item), index_of(item, "atom")
        if first == len(item):
            return self._nameless(item, words)
        leading = unknown_in(item[:first])
        is_governed = leading and (
            len(leading) > 3 or any(one.lead for one in item[item.index(leading[0]) + 1 : first + 1])
        )
        rule = None if is_governed or self.misleads(words) else self._shaped(item, denied)
        return self.unread(item) if rule is None else all_of(rule, self.unread(words)) if words else rule

    def _nameless(self, item: Row, words: Row) -> Rule | None:
        if has(item, "prednisone") and not words:
            return self._shaped([replace(item[0], kind="atom", value=Has("corticosteroid")), *item], False)
        content = [
            one
            for one in item
            if one in words
            or one.kind in (*_TIMES, "qualifier", "qualifiers", "disease", "treatment", "allergy", "beyond")
        ]
        if not content:
            return None
        # A few unknown words on their own are likely the name of something.
        text = words_of(self.text, content)
        is_name = has(words, "word") and all(
            one.kind in ("word", "function", "qualifier", "disease", "treatment") for one in content
        )
        is_name = (
            is_name
            and len(text) > max(4, 0.4 * len(self.text) - 12)
            and len(text.split()) <= 5
            and not has(item, "other")
        )
        is_name = is_name and all(letter.isalpha() or letter in " -'" for letter in text)
        return rules.Phrase(text) if is_name and not self.misleads(words) else self.unread(item)

    def _shaped(self, item: Row, denied: bool) -> Rule | None:
        """The item's atoms with its qualifiers and times, or None if one of those has nothing to hold on to."""
        if has(item, "allergy"):
            return None
        atoms = [
            map_leaves(atom, lambda leaf: self._cancer(leaf, item, denied)) for atom in values(item, "atom")
        ]
        if "secondary" in values(item, "other") and not any(
            isinstance(leaf, rules.Cancer) for leaf in named(item)
        ):
            return None
        if (
            len(atoms) == 2
            and isinstance(atoms[0], Has)
            and all(isinstance(leaf, Measure) for leaf in leaves(atoms[1]))
        ):
            if atoms[0].concept == "hypertension":
                return atoms[1]  # the numbers define "uncontrolled"
            item = [piece for piece in item if piece.value != ("uncontrolled",)]
        if not all(
            _qualify(atoms, item, piece) for piece in item if piece.kind in ("qualifier", "qualifiers")
        ):
            return None
        return self._timed(fill(all_of(*_narrowest(atoms)), when=tense_of(item)), item, denied)

    def _timed(self, rule: Rule, item: Row, denied: bool) -> Rule | None:
        for piece in (piece for piece in item if piece.kind in ("window", "lasting")):
            if (timed := fill(rule, **{_TIMES[piece.kind]: piece.value})) == rule or (
                denied and piece.kind == "lasting"
            ):
                return None
            rule = timed
        if self.inclusion and not denied:
            rule = map_leaves(rule, _perhaps_only_if_present)
        for days in values(item, "beyond"):
            if (recent := fill(rule, within_days=days - 1)) == rule:
                return None
            long_ago = all_of(fill(rule, when="ever"), negate(recent))
            # "Surgery must be over 4 weeks ago" may not ask for any surgery.
            is_wash_out = self.inclusion and (" must " in self.text or has(item, "ended"))
            rule = readings(long_ago, negate(recent)) if is_wash_out else long_ago
        return (
            None
            if has(item, "ended") and not has(item, "beyond") and "completed" not in values(item, "ended")
            else rule
        )

    def _cancer(self, leaf: Rule, item: Row, denied: bool) -> Rule:
        if not isinstance(leaf, rules.Cancer):
            return leaf
        is_studied = self.inclusion and not denied
        if leaf.site == "cancer" and not leaf.histology and not is_studied and len(values(item, "atom")) == 1:
            is_other = (
                has(item, "other") or "concurrent" in values(item, "now") or "prior" in values(item, "ever")
            )
            return rules.OtherCancer() if is_other else readings(Has("cancer"), rules.OtherCancer())
        if has(item, "other"):
            return self.unread(item)
        if not leaf.histology and not is_studied and has(item, "window", "qualifier"):
            return Has(leaf.site)
        return replace(
            leaf, primary=is_studied and "history" not in values(item, "ever"), confirmed=has(item, "tissue")
        )


def _narrowest(atoms: list[Rule]) -> list[Rule]:
    """ "Chemotherapy with cisplatin" and "hepatitis C infection" each name one thing."""
    for broad in [atom for atom in atoms if isinstance(atom, Has)]:
        for at, atom in enumerate(atoms):
            is_infection = broad.concept == "infection" and isinstance(atom, Has) and not is_a_treatment(atom)
            if (
                atom != broad
                and broad in atoms
                and (is_infection or all(is_kind_of(one, broad) for one in leaves(atom)))
            ):
                atoms[at] = fill(atom, qualifiers=broad.qualifiers)
                atoms.remove(broad)
    return atoms


def dosed(dose: float, leaf: Rule) -> Rule:
    is_steroid = isinstance(leaf, Has) and is_a(leaf.concept, "corticosteroid")
    return (
        replace(leaf, concept="corticosteroid", above_prednisone_mg=dose)
        if isinstance(leaf, Has) and is_steroid
        else leaf
    )


def _perhaps_only_if_present(leaf: Rule) -> Rule:
    """ "Stable cardiac condition" may ask for an illness, or only that any such illness is stable."""
    if (
        isinstance(leaf, Has)
        and not is_a(leaf.concept, "cancer")
        and any(knowledge("qualifiers")[name].get("reassures") for name in leaf.qualifiers)
    ):
        return readings(leaf, any_of(leaf, negate(Has(leaf.concept))))
    return leaf


def _qualify(atoms: list[Rule], item: Row, piece: Piece) -> bool:
    """Give a qualifier to the nearest atom that can take it. "A or B" makes two alternatives."""
    starts, names = [one.start for one in item if one.kind == "atom"], piece.value
    for at in sorted(
        range(len(starts)), key=lambda at: (starts[at] < piece.start, abs(starts[at] - piece.start))
    ):
        target = next((leaf for leaf in leaves(atoms[at]) if isinstance(leaf, Has | rules.OtherCancer)), None)
        if target is None:
            continue
        if target == Has("surgery") and names == ("significant",):
            atoms[at] = Has("major_surgery")
        elif is_a_treatment(target) and set(names) <= {"treated", "active", "chronic"}:
            when = "ever" if names == ("treated",) else "now"
            atoms[at] = fill(atoms[at], when=when, perhaps=names if names == ("chronic",) else ())
        elif all(
            knowledge("qualifiers")[name].get("treatment", False) == is_a_treatment(target) for name in names
        ):
            choices = [names] if piece.kind == "qualifiers" else [(name,) for name in names]
            atoms[at] = any_of(*(map_leaves(atoms[at], partial(_with, more)) for more in choices))
        else:
            continue
        return True
    if names in (("treated",), ("untreated",)) and any(
        isinstance(leaf, rules.Cancer) for leaf in named(item)
    ):
        treated = Has("cancer_treatment", when="ever")
        atoms.append(treated if names == ("treated",) else negate(treated))
        return True
    return names in (("this_cancer",), ("advanced_setting",)) and has_family(item, "lines")


def _with(names: tuple[str, ...], leaf: Rule) -> Rule:
    return (
        replace(leaf, qualifiers=leaf.qualifiers + names)
        if isinstance(leaf, Has | rules.OtherCancer)
        else leaf
    )
