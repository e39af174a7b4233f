"""Finds what an edited answer may now contradict: its follow-ups, and other answers on its subject."""

from collections.abc import Iterator
from typing import NamedTuple

from simulator.domain.case import DETAILS, Case, Response
from simulator.domain.scenario import Scenario
from simulator.domain.wording import Phrases, keys

_ASKED_AS = {"since": "How long?", "amount": "How much?", "more": "Tell me more"}
_WORDS_OF_AN_ECHO = 5
_MOST_QUOTED = 8


class Place(NamedTuple):
    stage: str
    item: str
    field: str


class Edit(NamedTuple):
    unchanged: list[Place]
    message: str


def _texts(case: Case) -> dict[Place, str]:
    holders: list[tuple[str, dict[str, Response]]] = [("", case.responses)]
    holders += [(stage.id, stage.responses) for stage in case.stages]
    return {
        Place(stage, item, field): text
        for stage, responses in holders
        for item, response in responses.items()
        for field in ("say", *DETAILS)
        if (text := getattr(response, field))
    }


def _runs_of_words(text: str) -> set[tuple[str, ...]]:
    words = keys(text)
    return {words[start : start + _WORDS_OF_AN_ECHO] for start in range(len(words) - _WORDS_OF_AN_ECHO + 1)}


def _topic(scenario: Scenario, item_id: str) -> str:
    """Smoking, for how much they smoke. The opening complaint is too broad to be one."""
    like = scenario.items[item_id].like
    return _topic(scenario, like) if like and like != "complaint" else item_id


def _related(
    scenario: Scenario, edited: Place, was: str, now: str, texts: dict[Place, str]
) -> Iterator[Place]:
    """Those on the same topic, those that name its subject, and those that repeat words which it has lost."""
    topic = _topic(scenario, edited.item)
    subject = Phrases(dict.fromkeys(scenario.items[topic].names, topic))
    lost = _runs_of_words(was) - _runs_of_words(now)
    for place, text in texts.items():
        is_alike = (scenario.items[place.item].group == "family") == (scenario.items[topic].group == "family")
        if (
            _topic(scenario, place.item) == topic
            or (is_alike and subject.found_in(text))
            or lost & _runs_of_words(text)
        ):
            yield place


def _name(scenario: Scenario, place: Place) -> str:
    return f"“{scenario.name(place.item)}”" + (
        f" then “{_ASKED_AS[place.field]}”" if place.field != "say" else ""
    )


def edits_to_follow_up(before: Case, after: Case) -> list[Edit]:
    """One for each of the patient's answers that was reworded while something related to it was not."""
    scenario, old = Scenario(after), _texts(before)
    questions = {key for key, item in scenario.items.items() if item.kind == "question"}
    new = {place: text for place, text in _texts(after).items() if place.item in questions}
    kept = {place: text for place, text in new.items() if keys(text) == keys(old.get(place, ""))}
    edits = []
    for edited in (place for place in new if place in old and place not in kept):
        related = _related(scenario, edited, old[edited], new[edited], kept)
        if unchanged := sorted(related, key=lambda place: place.item != edited.item):
            quoted = [
                f"{_name(scenario, place)} still gets “{kept[place]}”" for place in unchanged[:_MOST_QUOTED]
            ]
            rest = f"; and {len(unchanged) - _MOST_QUOTED} more" * (len(unchanged) > _MOST_QUOTED)
            changed = f"{_name(scenario, edited)} now gets “{new[edited]}”"
            edits.append(Edit(unchanged, f"{changed} Check that these agree: {'; '.join(quoted)}{rest}."))
    return edits
