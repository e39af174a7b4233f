"""What a lead-in or a cohort's heading says about the lines below it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from clinicassist.language.units import analytes
from screening.domain import rules
from screening.domain.arms import APPLIES, COHORT, arms_in, arms_of
from screening.domain.parsing.audience import who_is
from screening.domain.parsing.criterion import Criterion, usually_passes_when
from screening.domain.parsing.items import grades_in
from screening.domain.parsing.lines import Line
from screening.domain.parsing.pieces import (
    LINKS,
    Row,
    cut,
    flat,
    has,
    index_of,
    named,
    parted,
    values,
    words_of,
)
from screening.domain.parsing.statements import Parsed, parse_line, row_of
from screening.domain.parsing.words import is_about, unescape
from screening.domain.rules import Rule, Unread, all_of, any_of, fill, negate, understanding

_FLAT_REACH = 5
_LONGEST_LABEL = 90  # characters
_HEADINGS = ("note", "notes", "nb", "criteria", "characteristics", "requirements")


@dataclass(frozen=True, slots=True)
class Scope:
    """What the lines above say about the lines below."""

    lead_in: str = ""
    within_days: int | None = None
    only_if: str = ""  # unread words that decide whether the line applies at all
    perhaps: tuple[str, ...] = ()  # "uncontrolled illness, including:" may qualify each line
    who: Rule | None = None


def criteria_of_lines(lines: list[Line], scope: Scope) -> Iterator[Criterion]:
    doubt, reach, kind = "", 0, ""
    for group in _alternatives(_regrouped(lines)):
        line = group[0]
        reach, kind = reach if line.kind == kind else 0, line.kind
        own, reach = replace(scope, only_if=scope.only_if or doubt * (reach > 0)), reach - 1
        opens, row = line.text.rstrip("* ").endswith(":"), row_of(line.text)[1]
        if len(group) > 1:
            rule = any_of(*map(_whole, group))
            yield _scoped("\n".join(each.all_text() for each in group), line, Parsed(rule, "met"), own)
        elif line.children:
            yield from _with_children(line, own)
        elif not _is_only_a_heading(line.text):
            yield criterion_of_line(line, own)
            # A list that lost its indentation: the next lines may be choices or exceptions, not requirements.
            if (
                opens
                and not _heads_everything(line)
                and (has(row, "except", "permits") or _offers_choices(line, row))
            ):
                doubt, reach = line.text, _FLAT_REACH
            elif (
                len(line.text) < _LONGEST_LABEL
                and COHORT.search(line.text)
                and (opens or line.text.isupper())
            ):
                doubt, reach = line.text, len(lines)


def _is_only_a_heading(text: str) -> bool:
    words = text.lower().strip("*_: ").split()
    return (
        text.rstrip("*_ ").endswith(":")
        and 0 < len(words) <= 4
        and words[-1] in _HEADINGS
        and not COHORT.search(text)
    )


def _offers_choices(line: Line, row: Row) -> bool:
    return line.kind == "inclusion" and "one" in values(row, "following")


def _heads_everything(line: Line) -> bool:
    """ "Participants must meet all of the following criteria:" says nothing of its own."""
    row = row_of(line.text)[1]
    is_general = (
        has(row, "following")
        and has(row, "people", "permits", "bars")
        and not has(row, "atom", "not", "except")
    )
    return (
        is_general
        and not _offers_choices(line, row)
        and "several" not in values(row, "following")
        and not COHORT.search(line.text)
    )


def _regrouped(lines: list[Line]) -> list[Line]:
    """Give a lead-in that lost its indentation the lines that plainly belong under it."""
    kept: list[Line] = []
    adopting = ""
    for line in lines:
        if (
            kept
            and kept[-1].kind == line.kind
            and (adopting == "all" or (adopting and _names_a_test(row_of(line.text)[1])))
        ):
            kept[-1].children.append(line)
            continue
        kept.append(replace(line, children=list(line.children)))
        row = row_of(line.text)[1]
        opens = not line.children and has(row[-1:], "colon", "following")
        heads_limits = has(row, "function") or "laborator" in line.text.lower()
        if opens and not line.marker and _heads_everything(line):
            adopting = "all"
        else:
            adopting = "limits" * (
                opens
                and heads_limits
                and not has(row, "atom", "except", "permits")
                and not _offers_choices(line, row)
            )
    return kept


def _names_a_test(row: Row) -> bool:
    return any(getattr(leaf, "name", "") in analytes() for leaf in named(row))


def _alternatives(lines: list[Line]) -> list[list[Line]]:
    """Inclusion lines that are joined by a trailing, leading or lone "OR" are one criterion."""
    groups: list[list[Line]] = []
    for line in lines:
        before = groups[-1][-1].all_text().lower().strip(" *.,;").split()[-1:] if groups else []
        is_joined = groups and "or" in (*before, *line.text.lower().strip(" *-").split()[:1])
        groups[-1].append(line) if is_joined and line.kind == groups[-1][
            -1
        ].kind == "inclusion" else groups.append([line])
    return groups


def _whole(line: Line) -> Rule:
    parts = [
        part.rule for part in criteria_of_lines([Line(line.text, line.kind, children=line.children)], Scope())
    ]
    return (all_of if line.kind == "inclusion" else any_of)(*parts)


def criterion_of_line(line: Line, scope: Scope) -> Criterion:
    text, row = row_of(line.text)
    if (
        sum(bool(COHORT.search(label[-25:])) for label in text.split(":")[:-1]) > 2
    ):  # several arms' lines in one
        return _unread(line, scope)
    if found := _under_its_label(line, scope):
        *heads, last = found
        is_for_all = line.kind == "inclusion" and not (rules.is_for_some(last.rule) or arms_of(last.rule))
        rule = all_of(*(head.rule for head in heads if is_for_all), last.rule)
        return replace(last, rule=rule, text=f"{scope.lead_in} {line.text}".strip())
    own = line.text
    if cohort := COHORT.search(words_of(text, cut(row, "stop")[0]) or text):
        opening, rest = cut(row, "comma")
        if (
            opening
            and rest[1:]
            and opening[0].lead in ("for", "in")
            and COHORT.search(words_of(text, opening))
        ):
            own = text[rest[1].start :]
        elif has(row[-1:], "bracket") and COHORT.search(words_of(text, row[-1:])):
            own = text[: row[-1].start]
        if not is_about(text[: _LONGEST_LABEL // 2], "everyone"):
            scope = replace(scope, only_if=", ".join(arms_in(cohort.string)) or cohort[0])
    rule, passes_when = parse_line(own, line.kind)
    if has(row[-1:], "colon") and understanding(rule) != "needs_review":
        rule = rules.readings(rule, Unread("the lines that follow"))
    return _scoped(line.text, line, Parsed(rule, passes_when), scope)


def _under_its_label(line: Line, scope: Scope) -> list[Criterion]:
    """Words before a colon lead in to the rest of their line, as they would to a list."""
    text, row = row_of(line.text)
    label, rest = cut(row, "colon")
    end = rest[0].end if rest[1:] else text.find(": ") + 1
    is_aside = has(label, "stop") and not has(label, "following", "permits")
    is_limit = has(label[-1:], "measure") or (_names_a_test(label) and not has(label, "following", "if"))
    if (
        is_aside
        or is_limit
        or scope.lead_in.count(":") >= _FLAT_REACH
        or not (rest[1:] or COHORT.search(text[:end]))
    ):
        return []
    below = Line(text[end:].strip(), line.kind, line.cohort)
    return list(
        _with_children(Line(text[:end], line.kind, line.cohort, marker="inline", children=[below]), scope)
    )


def _unread(line: Line, scope: Scope) -> Criterion:
    words = line.all_text()
    return _scoped(words, line, Parsed(Unread(unescape(words)), usually_passes_when(line.kind)), scope)


def _scoped(text: str, line: Line, parsed: Parsed, scope: Scope) -> Criterion:
    rule = fill(parsed.rule, within_days=scope.within_days)
    if all(
        isinstance(leaf, rules.Has)
        and not (leaf.qualifiers or leaf.within_days)
        and leaf.concept != "unstable_angina"
        for leaf in rules.leaves(rule)
    ):
        rule = fill(rule, perhaps=scope.perhaps)
    rule = rules.only_for(scope.who, rule, parsed.passes_when) if scope.who else rule
    only_if = scope.only_if or line.cohort
    is_named = bool(COHORT.search(only_if))
    if (
        only_if
        and (is_named or not rules.is_for_some(rule))
        and (understanding(rule) != "needs_review" or is_named)
    ):
        rule = (any_of if parsed.passes_when == "met" else all_of)(rule, Unread(APPLIES + unescape(only_if)))
    return Criterion(f"{scope.lead_in} {text}".strip(), line.kind, rule, parsed.passes_when)


def _with_children(line: Line, scope: Scope) -> Iterator[Criterion]:
    text, row = row_of(line.text)
    last, inclusion = (parted(row, "stop") or [row])[-1], line.kind == "inclusion"
    windows = [] if is_about(text, "support") else values(row, "window")

    below = replace(
        scope,
        lead_in=f"{scope.lead_in} {line.text}".strip(),
        within_days=windows[0] if len(windows) == 1 else scope.within_days,
        perhaps=(() if inclusion else grades_in(row)) or scope.perhaps,
    )
    at = index_of(row, "following", "except", "colon")
    head = parse_line(
        words_of(text, row[: at - has(row[at - 1 : at], "examples", "with", *LINKS)]), line.kind
    )
    opens = has(last, "colon", "following", "examples", "function") or len(text) < _LONGEST_LABEL // 2
    if _heads_everything(line):
        yield from criteria_of_lines(line.children, below)
    elif COHORT.search(text) and not is_about(text, "everyone"):
        cancers = [one for one in named(flat(row)) if isinstance(one, rules.Cancer)]
        is_label = len(text) < _LONGEST_LABEL and COHORT.search(words_of(text, row[:4]))
        who = any_of(*cancers) if cancers and is_label and inclusion else scope.who
        yield from criteria_of_lines(line.children, replace(below, only_if=line.text, who=who))
    elif opens and (who := _audience(last, text, inclusion)) and not has(row, "stop"):
        yield from criteria_of_lines(line.children, replace(below, who=who))
    elif (
        not opens
        or has(last, "except", "permits")
        or {"several", "all" * (not inclusion)} & set(values(last, "following"))
    ):
        yield _scoped(
            line.all_text(),
            line,
            _with_notes(line, head if opens else parse_line(line.text, line.kind), opens),
            scope,
        )
    elif has(last, "not") and not has(last, "atom", "word", "function"):
        yield from _denied(line, below)
    elif has(last, "not") and has(last, "following"):
        yield _unread(line, scope)
    elif _offers_choices(line, last) or (inclusion and _are_choices(line.children)):
        yield _one_of(line, head.rule, below.within_days, scope)
    else:
        stands = understanding(head.rule) != "needs_review" and has(row, "atom")
        if stands and (inclusion or "including" in values(last, "examples")):
            yield _scoped(line.text, line, head, scope)
        introduces = has(row, "following", "examples", "function") or len(row) <= (
            3 if stands and not inclusion else 5
        )
        is_known = introduces and not has(row, "if", "female", "male", "not")
        yield from criteria_of_lines(line.children, below if is_known else replace(below, only_if=line.text))


def _audience(row: Row, text: str, inclusion: bool) -> Rule | None:
    """The group that a lead-in names: "Melanoma:", "Women who can conceive must:", "If on warfarin:"."""
    at = index_of(row, "must", "permits", "colon", "following")
    names_a_cancer = any(
        one.family == "cancer" and getattr(one.value, "site", "") not in ("cancer", "solid_tumour")
        for one in row[:2]
    )
    is_label = (
        at == len(row) - 1
        and len(text) < _LONGEST_LABEL
        and (
            names_a_cancer
            or has(row[:1], "if", "female", "male")
            or (inclusion and has(row[:1], "people"))
            or row[0].lead == "for"
        )
    )
    subject = row[has(row[:1], "if") : at] if at else row[1 : index_of(row, "if")]
    if is_label or (
        inclusion
        and not has(row, "not")
        and has(row[at : at + 1], "must", "permits")
        and has(subject, "atom", "female", "male")
    ):
        who = who_is(subject, text)
        return (
            rules.map_leaves(
                who, lambda leaf: replace(leaf, primary=True) if isinstance(leaf, rules.Cancer) else leaf
            )
            if who and names_a_cancer
            else who
        )
    return None


def _with_notes(line: Line, own: Parsed, are_exceptions: bool) -> Parsed:
    """The lines below make exceptions to this one, or are remarks that may cut either way."""
    if understanding(own.rule) == "needs_review":
        unread = rules.Checklist if isinstance(own.rule, rules.Checklist) else Unread
        return own._replace(rule=unread(unescape(line.all_text())))
    notes = Unread(
        "except " * are_exceptions + unescape(" ".join(child.all_text() for child in line.children))
    )
    if isinstance(own.rule, rules.If) and rules.is_for_some(own.rule):
        return own._replace(
            rule=replace(
                own.rule, then=_with_notes(line, own._replace(rule=own.rule.then), are_exceptions).rule
            )
        )
    lenient, strict = (any_of, all_of) if own.passes_when == "met" else (all_of, any_of)
    if are_exceptions or any(has(row_of(child.text)[1], "permits", "except") for child in line.children):
        return own._replace(rule=lenient(own.rule, notes))
    return own._replace(rule=rules.readings(own.rule, lenient(own.rule, notes), strict(own.rule, notes)))


def _are_choices(lines: list[Line]) -> bool:
    """Nobody has every cancer on a list, so such a list offers choices even if it does not say so."""
    cancers = (
        {leaf for leaf in named(row_of(line.text)[1]) if isinstance(leaf, rules.Cancer)} for line in lines
    )
    return len({frozenset(names) for names in cancers if names}) > 1


def _denied(line: Line, below: Scope) -> Iterator[Criterion]:
    for each in criteria_of_lines([replace(child, kind="exclusion") for child in line.children], below):
        rule = each.rule if each.parsed == "needs_review" else negate(each.rule)
        yield Criterion(each.text, line.kind, rule, "met" if each.passes_when == "not_met" else "")


def _one_of(line: Line, head: Rule, within_days: int | None, scope: Scope) -> Criterion:
    rule = any_of(*(fill(_whole(child), within_days=within_days) for child in line.children))
    if line.marker == "inline" and not isinstance(rule, rules.AnyOf):
        rule = any_of(rule, Unread(row_of(line.text)[0]))  # the other choices are on other lines
    rule = all_of(head, rule) if understanding(head) != "needs_review" else rule
    is_read = understanding(rule) != "needs_review"
    return _scoped(line.all_text(), line, Parsed(rule, "met"), scope) if is_read else _unread(line, scope)
