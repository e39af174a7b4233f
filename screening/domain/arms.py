"""The arms of a trial: the cohorts, parts or groups that some of its lines are for."""

import re
from collections.abc import Iterable

from screening.domain import rules
from screening.domain.rules import Rule

APPLIES = "whether this applies: "  # begins the unread part that keeps one arm's line from ruling anyone out
COHORT = re.compile(
    r"\b(?:cohorts?|(?:parts?|phases?|arms?|groups?|modules?|sub-?stud(?:y|ies)"
    r"|sub-?protocols?) (?:[A-Z]\d?|\d[a-z]?|I+[ab]?)\b|(?:dose[- ])?escalation|(?:dose[- ]|safety )expansion"
    r"|\w+ (?:arms?|parts?|portions?|groups?|expansion)(?= only\b| ?:)|(?:mono|combination )therapy(?= only\b| ?:)"
    r"|healthy (?:volunteers|controls)|donors?\b(?! lymph)|strat(?:um|a)\b)",
    re.I,
)
_LABEL = r"(?:[A-Z]\d?|\d[a-z]?|I+[ab]?)\b"
_NAMED = re.compile(
    rf"\b((?i:cohort|part|arm|group|module|phase))s? ({_LABEL}(?:(?:, | and | or |/| & ){_LABEL})*)"
)


def arms_in(text: str) -> list[str]:
    """ "Cohorts A and B" names two."""
    return [
        f"{kind.capitalize()} {label}"
        for kind, labels in _NAMED.findall(text)
        for label in re.findall(_LABEL, labels)
    ]


def _scope(rule: Rule) -> rules.Unread | None:
    last = rule.rules[-1] if rule.type == "all" or rule.type == "any" else rule
    return last if last.type == "unread" and last.text.startswith(APPLIES) else None


def arms_of(rule: Rule) -> list[str]:
    """The arms that a line is for, or none if it is for everyone."""
    words = scope.text.removeprefix(APPLIES) if (scope := _scope(rule)) else ""
    return (arms_in(words) or [words.strip(" :*")[:60]]) if COHORT.search(words) else []


def arms_among(lines: Iterable[Rule]) -> list[str]:
    return sorted({arm for rule in lines for arm in arms_of(rule)})


def is_for_another(rule: Rule, arm: str) -> bool:
    """Only arms of one kind exclude each other: "Part 2" says nothing of "Cohort A"."""
    arms, kind = arms_of(rule), arm.split()[0] if arms_in(arm) else ""
    return (
        bool(arm and arms)
        and arm not in arms
        and all((one.split()[0] if arms_in(one) else "") == kind for one in arms)
    )


def within_arm(rule: Rule) -> Rule:
    """The line as it stands for a patient of its own arm."""
    parts = _scope(rule) and rules.children(rule)[:-1]
    return rules.with_children(rule, list(parts)) if parts else rule
