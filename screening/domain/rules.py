"""The typed rules that a criterion becomes, and their JSON form."""

import json
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from typing import Annotated, Any, Literal

Tense = Literal["", "ever", "now"]


@dataclass(frozen=True, slots=True)
class AllOf:
    rules: tuple["Rule", ...]
    type: Literal["all"] = "all"


@dataclass(frozen=True, slots=True)
class AnyOf:
    rules: tuple["Rule", ...]
    type: Literal["any"] = "any"


@dataclass(frozen=True, slots=True)
class Readings:
    """A sentence that can be read in several ways. It is decided only where they all agree."""

    rules: tuple["Rule", ...]
    type: Literal["readings"] = "readings"


@dataclass(frozen=True, slots=True)
class Not:
    rule: "Rule"
    type: Literal["not"] = "not"


@dataclass(frozen=True, slots=True)
class If:
    when: "Rule"
    then: "Rule"
    otherwise: "Rule"
    type: Literal["if"] = "if"


@dataclass(frozen=True, slots=True)
class Unread:
    """Words that were not understood. Always unknown."""

    text: str
    type: Literal["unread"] = "unread"


@dataclass(frozen=True, slots=True)
class Checklist:
    """Something that only a person can judge. Always unknown."""

    text: str
    type: Literal["checklist"] = "checklist"


@dataclass(frozen=True, slots=True)
class Exempt:
    """The `otherwise` of a line that is only for some patients. Inside a larger rule it counts as `passing`."""

    passing: Literal["met", "not_met"] = "met"
    type: Literal["exempt"] = "exempt"


@dataclass(frozen=True, slots=True)
class Measure:
    """Limits in the measure's own unit or, with `relative_to`, in multiples of a limit of normal."""

    name: str
    low: float | None = None
    high: float | None = None
    low_inclusive: bool = True
    high_inclusive: bool = True
    relative_to: Literal["", "uln", "lln"] = ""
    within_days: int | None = None
    type: Literal["measure"] = "measure"


@dataclass(frozen=True, slots=True)
class Sex:
    sex: Literal["female", "male"]
    type: Literal["sex"] = "sex"


@dataclass(frozen=True, slots=True)
class Cancer:
    """With `primary`, it names the cancer under study, so a cancer of another site fails it."""

    site: str = "cancer"
    histology: str = ""
    primary: bool = True
    confirmed: bool = False
    type: Literal["cancer"] = "cancer"


@dataclass(frozen=True, slots=True)
class Stage:
    """`doubtful` stages neither pass nor fail, as IIIA is or is not "advanced"."""

    stages: tuple[str, ...]
    doubtful: tuple[str, ...] = ()
    type: Literal["stage"] = "stage"


@dataclass(frozen=True, slots=True)
class Tnm:
    categories: tuple[str, ...]
    prefix: Literal["", "c", "p"] = ""
    type: Literal["tnm"] = "tnm"


@dataclass(frozen=True, slots=True)
class Biomarker:
    gene: str
    variant: str = ""
    alteration: str = ""
    type: Literal["biomarker"] = "biomarker"


@dataclass(frozen=True, slots=True)
class Has:
    """A condition, medicine or procedure.

    `perhaps` holds qualifiers that may have been meant for it too, as in "uncontrolled diabetes or
    hypertension". `sparing` lists the kinds that do not count. With `half_lives`, the real window may be
    longer or shorter than `within_days`, by the drug.
    """

    concept: str
    qualifiers: tuple[str, ...] = ()
    perhaps: tuple[str, ...] = ()
    when: Tense = ""
    within_days: int | None = None
    for_days: int | None = None
    half_lives: Literal["", "longer", "shorter"] = ""
    above_prednisone_mg: float | None = None
    sparing: tuple[str, ...] = ()
    type: Literal["has"] = "has"


@dataclass(frozen=True, slots=True)
class OtherCancer:
    """A cancer besides the one under study."""

    when: Tense = ""
    within_days: int | None = None
    qualifiers: tuple[str, ...] = ()
    sparing: tuple[str, ...] = ()
    type: Literal["other_cancer"] = "other_cancer"


@dataclass(frozen=True, slots=True)
class Allergy:
    concept: str
    severe: bool = False
    type: Literal["allergy"] = "allergy"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A name that the vocabulary lacks. Only the same words in a note can settle it."""

    text: str
    type: Literal["phrase"] = "phrase"


Leaf = Measure | Sex | Cancer | Stage | Tnm | Biomarker | Has | OtherCancer | Allergy
Rule = AllOf | AnyOf | Readings | Not | If | Unread | Checklist | Exempt | Phrase | Leaf
_BRANCHES = frozenset({"all", "any", "readings", "not", "if"})


def all_of(*rules: Rule) -> Rule:
    return _joined(AllOf, rules)


def any_of(*rules: Rule) -> Rule:
    return _joined(AnyOf, rules)


def readings(*rules: Rule) -> Rule:
    return _joined(Readings, rules)


def _joined(kind: type[AllOf | AnyOf | Readings], rules: tuple[Rule, ...]) -> Rule:
    if len(rules) == 1:
        return rules[0]
    flat = tuple(
        dict.fromkeys(part for rule in rules for part in (rule.rules if isinstance(rule, kind) else (rule,)))
    )
    return kind(flat) if len(flat) > 1 else flat[0] if flat else Unread("")


def negate(rule: Rule) -> Rule:
    return rule.rule if isinstance(rule, Not) else Not(rule)


def is_for_some(rule: Rule) -> bool:
    return isinstance(rule, If) and isinstance(rule.otherwise, Exempt)


def only_for(who: Rule, rule: Rule, passes_when: str) -> Rule:
    """A line that asks nothing of anyone outside a group."""
    if isinstance(rule, If) and isinstance(rule.otherwise, Exempt):
        who, rule = all_of(who, rule.when), rule.then
    return If(who, rule, Exempt("met" if passes_when == "met" else "not_met"))


def children(rule: Rule) -> tuple[Rule, ...]:
    if rule.type not in _BRANCHES:
        return ()
    if isinstance(rule, If):
        return rule.when, rule.then, rule.otherwise
    return (rule.rule,) if isinstance(rule, Not) else rule.rules  # type: ignore[union-attr]


def with_children(rule: Rule, parts: list[Rule]) -> Rule:
    if isinstance(rule, AllOf | AnyOf | Readings):
        return _joined(type(rule), tuple(parts))
    return If(parts[0], parts[1], parts[2]) if isinstance(rule, If) else Not(parts[0])


def walk(rule: Rule) -> list[Rule]:
    return (
        [rule, *(below for part in children(rule) for below in walk(part))]
        if rule.type in _BRANCHES
        else [rule]
    )


def leaves(rule: Rule) -> list[Rule]:
    return [leaf for part in children(rule) for leaf in leaves(part)] if rule.type in _BRANCHES else [rule]


def names_in(rule: Rule) -> set[str]:
    """The concepts and measures that a rule asks about."""
    return {
        leaf.concept if leaf.type == "has" else leaf.name
        for leaf in leaves(rule)
        if isinstance(leaf, Has | Measure)
    }


def map_leaves(rule: Rule, change: Callable[[Rule], Rule]) -> Rule:
    parts = children(rule)
    return with_children(rule, [map_leaves(part, change) for part in parts]) if parts else change(rule)


def fill(rule: Rule, **values: Any) -> Rule:
    """Give these values to every leaf that has such a field and has left it empty."""
    if not any(values.values()):
        return rule
    if isinstance(rule, If):
        return If(rule.when, fill(rule.then, **values), fill(rule.otherwise, **values))
    if parts := children(rule):
        return with_children(rule, [fill(part, **values) for part in parts])
    if isinstance(rule, Measure) and rule.name in ("age", "life_expectancy", "therapy_lines", "nyha"):
        return rule
    empty = {
        name: value for name, value in values.items() if value and getattr(rule, name, 0) in (None, "", ())
    }
    return replace(rule, **empty) if empty else rule


def understanding(rule: Rule) -> str:
    """How much of its sentence a rule captures: complete, partial or needs_review."""
    kinds = {part.type for part in walk(rule)} - {"all", "any", "not", "if", "exempt"}
    if kinds <= {"unread", "checklist", "readings"}:
        return "needs_review"
    return "partial" if kinds & {"unread", "checklist", "phrase", "readings"} else "complete"


def to_json(rule: Rule) -> dict[str, Any]:
    data: dict[str, Any] = {"type": rule.type}
    for field in fields(rule):
        value = getattr(rule, field.name)
        if value == field.default:
            continue
        if isinstance(value, tuple):
            data[field.name] = [item if isinstance(item, str) else to_json(item) for item in value]
        else:
            data[field.name] = to_json(value) if isinstance(value, Rule) else value
    return data


@cache
def _leaf_adapter() -> Any:
    from pydantic import Field, TypeAdapter

    return TypeAdapter(Annotated[Leaf | Phrase | Exempt, Field(discriminator="type")])


@lru_cache(maxsize=20_000)
def _leaf_from(text: str) -> Rule:
    """Protocols ask the same things, and one shared object is quicker to build and to look up than many."""
    return _leaf_adapter().validate_json(text)


def from_json(data: Any) -> Rule:
    """Raises ValueError for anything that is not a rule."""
    kind = data.get("type") if isinstance(data, dict) else None
    if kind in ("all", "any", "readings") and isinstance(data.get("rules"), list) and data["rules"]:
        parts = tuple(map(from_json, data["rules"]))
        return AllOf(parts) if kind == "all" else AnyOf(parts) if kind == "any" else Readings(parts)
    if kind == "not":
        return Not(from_json(data.get("rule")))
    if kind == "if":
        return If(from_json(data.get("when")), from_json(data.get("then")), from_json(data.get("otherwise")))
    if kind in ("unread", "checklist") and isinstance(data.get("text"), str):
        return Unread(data["text"]) if kind == "unread" else Checklist(data["text"])
    return _leaf_from(json.dumps(data))
