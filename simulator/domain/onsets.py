"""Finds answers of a case that give one symptom different onsets."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from clinicassist.language.quantities import find_quantities
from simulator.domain.scenario import Scenario
from simulator.domain.subject import names
from simulator.domain.wording import cue

SAME_WITHIN = 1.6  # "a month" for five weeks is near enough
_PARTS = re.compile(r"[.;:!?](?!\d)|,? (?:but|though|then)\b|, (?:and|with)\b|(?<=\bago)\b|(?<=s) and\b")
_COUNTED_IN = re.compile(r"minute|hour|day|week|month|year")
_ROUGH = re.compile(r"yesterday|today|last|few|couple|several|half")
_PRONOUN = re.compile(r"\W*(?:it|they|that)\b", re.IGNORECASE)
_ENDED = re.compile(r"\b(?:(?:I|he|she) (?:had|felt|was)|the first)\b", re.IGNORECASE)
_OF_THE_COMPLAINT = ("onset", "tell_more")


class Onset(NamedTuple):
    symptom: str
    days: float
    quote: str
    item: str  # whose response says it
    field: str


class Clash(NamedTuple):
    first: Onset
    second: Onset
    message: str


def _subject(scenario: Scenario, item_id: str) -> str:
    """The symptom that an answer speaks of, unless it names another."""
    if item_id in _OF_THE_COMPLAINT:
        return next(iter(scenario.case.complaint), "onset")
    root = item_id.removesuffix("_onset")
    return root if root in scenario.items and scenario.items[root].group == "symptom" else ""


def _dates_a_start(part: str, *, is_asked: bool) -> bool:
    """Unless the question was when, a bare "two days ago" may date anything."""
    if cue("not_an_onset", part) or re.search(r"\blast(?:s|ed)\b", part):
        return False
    return is_asked or cue("beginning", part) or (cue("lasting", part) and not _ENDED.search(part))


def _stated(scenario: Scenario, item_id: str, field: str, text: str) -> Iterator[Onset]:
    symptoms, subject = names(scenario.case.presentation, ("symptom",)), _subject(scenario, item_id)
    for place, part in enumerate(_PARTS.split(text) if subject else ()):
        if not _dates_a_start(part, is_asked=field == "since" or item_id.endswith("onset")):
            continue
        durations = [one for one in find_quantities(part) if one.name == "duration" and one.value]
        named = [] if _PRONOUN.match(part) else [key for key in symptoms.found_in(part) if key != "any_pain"]
        # In a story, or past an answer's first words, "it" could be anything.
        about = (
            [subject] if subject in named else named or [subject] * (place == 0 and item_id != "tell_more")
        )
        if durations and len(about) == 1:
            yield Onset(about[0], durations[-1].value, durations[-1].quote, item_id, field)


def _differ(first: Onset, second: Onset) -> bool:
    """Two counts in one unit must be equal. Anything rougher need only be near."""
    units = [_COUNTED_IN.findall(one.quote) for one in (first, second)]
    is_exact = units[0] == units[1] and not _ROUGH.search(f"{first.quote} {second.quote}".lower())
    nearest, furthest = sorted((first.days, second.days))
    if is_exact:
        return nearest != furthest
    return furthest / nearest > SAME_WITHIN and furthest - nearest > 1


def onset_clashes(scenario: Scenario) -> list[Clash]:
    """A later stage's own answers are left out, since time has passed by then."""
    onsets = [
        onset
        for key, response in scenario.case.responses.items()
        for field in ("say", "since")
        for onset in _stated(scenario, key, field, getattr(response, field))
    ]
    return [
        Clash(
            first,
            second,
            f"Different onsets: “{scenario.name(first.item)}” gets “{first.quote}”, "
            f"but “{scenario.name(second.item)}” gets “{second.quote}”.",
        )
        for first, second in combinations(onsets, 2)
        if first.symptom == second.symptom and _differ(first, second)
    ]
