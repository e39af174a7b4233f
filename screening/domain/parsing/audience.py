"""Whom a line is for: "Women who can conceive must…" asks nothing of anyone else."""

from dataclasses import replace

from screening.domain import rules
from screening.domain.parsing.items import unknown_in
from screening.domain.parsing.lists import ListReader
from screening.domain.parsing.pieces import Row, cut, flat, has, has_family, index_of, named, values
from screening.domain.parsing.words import is_about
from screening.domain.rules import Has, Rule, Sex, all_of, any_of, understanding

_FERTILE = Has("childbearing_potential")
_PEOPLE = ("people", "female", "male")


def audience_of(row: Row, reader: ListReader) -> tuple[Rule | None, Row]:
    """Who is meant and what is asked of them, which is nothing where the sentence only lets them in."""
    if last := [one for one in row[1:] if one.value == _FERTILE and one is row[-1] and reader.inclusion]:
        at = len(row) - 1 - has(row[-2:-1], *_PEOPLE) - (has(row[-3:-2], "female") and len(row) > 3)
        if row[at].lead in ("for", "in"):  # "…, for women who can conceive"
            return last[0].value, row[:at]
    opens_with_people = (
        has(row[: index_of(row, "atom", "word", "verb") + 2], *_PEOPLE) or row[0].value == _FERTILE
    )
    if row[0].kind == "if" or (row[0].lead in ("for", "in") and has(row[:1], *_PEOPLE)):
        at = index_of(row, "comma", "colon", "must")
    elif (at := index_of(row, "permits")) < index_of(row, "except", "semicolon", "must", "if", "not"):
        proviso = row[at + index_of(row[at:], "if") :]
        subject = (
            row[:at]
            if has(row[:at], "atom", "word", "female", "male")
            else row[at + 1 : len(row) - len(proviso)]
        )
        who = (
            None
            if has(subject, "sign") or has_family(subject[:2], "limit", "lines")
            else who_is(subject, reader.text)
        )
        if has(row, "either_sex") or has_family(subject[:2], "lines"):
            return None, subject
        if not proviso and subject == row[:at] and (has(row[at:], "atom", "word") or has(subject, "judged")):
            proviso = row[at:]
        if (
            reader.inclusion and has(proviso[:1], "if") and not unknown_in(proviso[1:])
        ):  # "…if treated and stable" speaks of the same thing
            proviso = (
                proviso[1:]
                + [
                    one
                    for one in subject
                    if one.kind == "atom" and has(proviso, "qualifier") and not has(proviso, "atom")
                ][:1]
            )
        return (who, proviso) if who else (None, row)
    else:
        at = index_of(row, "must") if opens_with_people and reader.inclusion else len(row)
    is_named = at < len(row) - 1 and not has(row[:at], "toxicity")  # "those with side effects" is anyone
    who = who_is(row[row[0].kind == "if" : at], reader.text) if is_named else None
    return (who, row[at + 1 :]) if who else (None, row)


def who_is(row: Row, text: str) -> Rule | None:
    row = [
        replace(one, kind="or") if one.kind == "and" and not has(row, "with", "relative") else one
        for one in row
        if one.kind != "bracket"
    ]
    if _FERTILE in named(row):
        return None if has(row, "not", "male", "either_sex") else _FERTILE
    if not has(row, "atom", "female", "male") or any(
        one.family == "limit" and getattr(one.value, "name", "") != "age" for one in row[:1]
    ):
        return (
            ListReader(text, inclusion=True).unread(row)
            if has(row, "word") and has(row, "with", "relative")
            else None
        )
    reader = ListReader(text, inclusion=True)
    described = reader.clause(cut(row, "examples", "judged", "partner")[0])
    if described is None or understanding(described) == "needs_review":
        # Whatever else the words ask, someone who never had the first thing that they name is outside the group.
        first = [rules.fill(_as_history(rule), when="ever") for rule in values(row, "atom")][:1]
        is_plain = not has(row[: index_of(row, "atom") + 2], "not", "or", "if", "word")
        return all_of(*first * is_plain, reader.unread(row))
    described = rules.map_leaves(_first_reading(described), _as_history)
    return all_of(described, reader.unread(row)) if has(row, "partner") else described


def _first_reading(rule: Rule) -> Rule:
    """ "Those with treated metastases" do have them."""
    if isinstance(rule, rules.Readings) and isinstance(rule.rules[0], Has):
        return rule.rules[0]
    parts = rules.children(rule)
    return rules.with_children(rule, list(map(_first_reading, parts))) if parts else rule


def _as_history(leaf: Rule) -> Rule:
    """Being outside a group takes a record that says so, which a cancer of another site is not."""
    return (
        rules.Cancer(leaf.site, leaf.histology, bool(leaf.histology))
        if isinstance(leaf, rules.Cancer)
        else leaf
    )


def by_sex(row: Row, who: Rule | None, text: str) -> Rule | None:
    """A line about contraception or a pregnancy test is for men, for women who can conceive, or for both."""
    pieces = flat(row)
    if (
        any(one.family == "limit" and getattr(one.value, "name", "") not in ("age", "hcg") for one in pieces)
        and not who
    ):
        return None
    if any(one.kind == "not" and _FERTILE in named(pieces[at : at + 3]) for at, one in enumerate(pieces)):
        return who  # the line speaks of those who cannot conceive too
    opening = named(cut(row, "must", "stop")[0])
    if {Has("pregnant"), Has("breastfeeding")} & set(opening) and opening[0] != _FERTILE:
        return who
    is_test = not is_about(text, "contraception")
    is_anyone = (has(row, "partner") or "reproductive" in text) and not has(row, "female")
    men = (has(row, "male", "either_sex") or is_anyone) and not is_test
    women = has(row, "female", "either_sex") or is_test or (_FERTILE in named(row) and not has(row, "male"))
    return any_of(*[Sex("male")] * (men or not women), *[_FERTILE] * (women or not men))
