"""The third phase: the history that matters to these problems, confirmed on one card.

Typed words only add. An entry leaves the record when the patient ticks the line that names it.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import BaseModel

from clinicassist.language.concepts import lexicon
from clinicassist.language.stance import Side, stance_of
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Finding, Reading, Status, Subject, Time
from clinicassist.language.vocabulary import any_relative
from clinicassist.triage.gathering import absorb_finding, key_of
from clinicassist.triage.picture import RECORD, STATEMENT, Fact, Standing
from intake.domain.model_marks import mark_of, with_mark
from intake.domain.pieces import Piece, is_a_dose, pieces_of, without_opening
from intake.domain.questions import NONE, Option, Phase, Prompt, Question, card
from intake.domain.recording import report
from intake.domain.state import (
    Answer,
    Grounds,
    Interview,
    RecordEntry,
    Said,
    Setting,
    interview_data,
)

HISTORY = "history"
UNCHANGED = "unchanged"
_FOR_OTHERS = {"{Do you}": "Do they", "{do you}": "do they", "{Have you}": "Have they"}


class Topic(BaseModel):
    label: str
    ask: str
    frame: str
    ledger: str
    example: str = ""
    none: str = ""
    from_age: float = 0
    pathways: tuple[str, ...] = ()
    settled_by: tuple[str, ...] = ()
    named_by: tuple[str, ...] = ()
    answers: dict[str, dict[str, tuple[str, ...]]] = {}


@cache
def topics() -> dict[str, Topic]:
    return {name: Topic(**topic) for name, topic in interview_data("history.yaml")["topics"].items()}


@cache
def topic_settled_by(concept: str) -> str:
    settled = (
        name
        for name, topic in topics().items()
        if any(lexicon().is_a(concept, one) for one in topic.settled_by)
    )
    return next(settled, "")


def topic_of(fact: Fact) -> str:
    """The part of the history that a fact belongs to, wherever in the chat it was said."""
    if fact.topic or fact.problem or not fact.is_finding:
        return fact.topic
    if fact.subject is Subject.OTHER:
        return "family" if fact.kind == "condition" and fact.status is Status.PRESENT else ""
    if fact.key.startswith("allergy:") or fact.concept in ("allergy", "food_allergy"):
        return "allergies"
    if name := topic_settled_by(fact.concept):
        return name
    if fact.status is Status.ABSENT:
        return ""
    if fact.kind == "condition" and (fact.time is Time.PAST or "known" in fact.qualifiers):
        return "conditions"
    if fact.kind == "medicine" and fact.time is Time.CURRENT:
        return "" if fact.only_named else "medicines"
    return "operations" if fact.kind == "procedure" else ""


def told(interview: Interview, name: str) -> dict[str, list[Fact]]:
    """What this chat has said under a topic, as the facts behind each wording."""
    facts = [
        fact
        for fact in interview.facts.values()
        if fact.message_id != RECORD and fact.standing is not Standing.REMOVED and topic_of(fact) == name
    ]
    named = any(fact.concept != "allergy" and fact.status is not Status.ABSENT for fact in facts)
    lines: dict[str, list[Fact]] = {}
    for fact in facts:
        # "Allergic to penicillin" is one allergy, and it takes the place of "no known allergies".
        is_denial = fact.status is Status.ABSENT and fact.concept in ("", "allergy")
        if not (named and (is_denial or (fact.concept == "allergy" and not fact.words))):
            lines.setdefault(fact.words or _wording(fact), []).append(fact)
    return lines


def _wording(fact: Fact) -> str:
    if fact.status is Status.ABSENT:
        return topics()["allergies"].none if fact.concept == "allergy" else f"Not {fact.label.lower()}"
    words = fact.label if topics()[topic_of(fact)].answers else fact.quote
    return f"{words}, in the past" if fact.time is Time.PAST and fact.kind == "condition" else words


def on_record(interview: Interview, setting: Setting, name: str) -> list[RecordEntry]:
    """A denial on record gives way to anything that is there."""
    entries = (
        [entry for entry in setting.on_record if entry.topic == name] if interview.is_about_patient else []
    )
    said = [fact for facts in told(interview, name).values() for fact in facts]
    if any(not entry.is_denial for entry in entries) or any(
        fact.status is not Status.ABSENT for fact in said
    ):
        return [entry for entry in entries if not entry.is_denial]
    return [] if said else entries


def recall_record(interview: Interview, setting: Setting) -> None:
    """Rules weigh what is on record from the first message, before the patient has confirmed it."""
    facts = dict(interview.facts)
    for entry in setting.on_record:
        for concept in (
            lexicon()[name] for name in entry.concepts if name in lexicon() and not entry.is_denial
        ):
            finding = Finding(
                concept.id,
                concept.kind,
                concept.label,
                0,
                0,
                subject=Subject.OTHER if entry.topic == "family" else Subject.PATIENT,
                time=Time.PAST if entry.is_past else Time.CURRENT,
                qualifiers=frozenset({"allergy" if entry.topic == "allergies" else "known"}),
            )
            absorb_finding(facts, key_of(finding), finding, RECORD)
    interview.change_picture(facts=facts)


def wanted(interview: Interview, pathways: Sequence[str]) -> list[str]:
    """The topics that bear on these pathways."""
    age = interview.picture.person.age_years
    return [
        name
        for name, topic in topics().items()
        if (not topic.pathways or set(topic.pathways) & set(pathways))
        and (age is None or age >= topic.from_age)
    ]


def _mentioned(interview: Interview, setting: Setting, name: str) -> dict[str, list[Fact]]:
    """What was said in passing, and has not been shown for confirmation."""
    return {
        words: facts
        for words, facts in told(interview, name).items()
        if not any(interview.is_hidden(fact, setting) for fact in facts)
        and any(
            fact.standing is Standing.HEARD and not interview.is_settled(f"listed:{fact.key}")
            for fact in facts
        )
    }


def next_prompt(interview: Interview, setting: Setting, needed: Sequence[str]) -> Prompt | None:
    names = [
        name
        for name in topics()
        if (name in needed and not interview.is_settled(name))
        or (name != "family" and _mentioned(interview, setting, name))
        or interview.is_settled(f"query:{name}")
    ]
    if not names:
        return None
    names = [name for name in names if interview.is_settled(f"query:{name}")] or names
    parts = [_part(interview, setting, name) for name in names]
    parts = parts[:1] if HISTORY in interview.misses else parts
    why = "Other conditions and medicines can make an illness more serious, and change the treatment."
    if len(parts) == 1:
        return card(HISTORY, Phase.HISTORY, "", why, [_alone(parts[0])])
    if any(part.keys for part in parts):
        whole = Option(
            value=UNCHANGED, label="All of this is right", means=(Side.YES, Side.ENOUGH), alone=True
        )
        return card(
            HISTORY,
            Phase.HISTORY,
            "Is this right? Tick anything that is not, and add what is missing.",
            why,
            parts,
            whole,
        )
    whole = Option(value=NONE, label="No to all of these", means=(Side.NO, Side.ENOUGH), alone=True)
    return card(HISTORY, Phase.HISTORY, "Now a little background.", why, parts, whole)


def _part(interview: Interview, setting: Setting, name: str) -> Question:
    topic, text = topics()[name], topics()[name].ask
    for marker, theirs in _FOR_OTHERS.items():
        text = text.replace(
            marker, theirs if interview.picture.person.written_by_other else marker.strip("{}")
        )
    entries = [entry for entry in on_record(interview, setting, name) if entry.ids[0] not in interview.struck]
    said = {
        words: facts
        for words, facts in told(interview, name).items()
        if not any(interview.is_hidden(fact, setting) for fact in facts)
    }
    shown = {entry.text: entry.ids[:1] for entry in entries}
    shown |= {words: (*shown.get(words, ()), *(fact.key for fact in facts)) for words, facts in said.items()}
    marked = [with_mark(words, mark_of(interview, said.get(words, ()))) for words in shown]
    denials = {topic.none, *(entry.text for entry in entries if entry.is_denial)}
    if topic.answers:
        options = [
            Option.model_validate({"value": label, "label": label, **answer})
            for label, answer in topic.answers.items()
        ]
    else:
        options = [
            Option(value=f"wrong:{place}", label=f"Take off: {words}", keys=keys)
            for place, (words, keys) in enumerate(shown.items(), 1)
            if words not in denials
        ]
        options += (
            [] if shown else [Option(value=NONE, label=topic.none, means=(Side.NO, Side.ENOUGH), alone=True)]
        )
    return Question(
        name=name,
        id=name,
        text=f"{topic.label}: {'; '.join(marked)}" if shown else text,
        kind="single" if topic.answers else "checklist",
        options=tuple(options),
        hint="Add any others" if shown and not topic.answers else topic.example,
        label=topic.label,
        has_box=not topic.answers,
        optional=bool(topic.answers),
        frame=topic.frame,
        keys=tuple(key for keys in shown.values() for key in keys),
    )


def _alone(part: Question) -> Question:
    if not part.keys:
        return part.model_copy(update={"optional": False})
    right = Option(value=UNCHANGED, label="That is right", means=(Side.YES, Side.ENOUGH), alone=True)
    hint = "Tick anything that is not, or type what is missing." if part.has_box else ""
    changed = {"text": f"{part.text}. Is that right?", "options": (*part.options, right), "hint": hint}
    return part.model_copy(update=changed | {"optional": False})


def left_blank(question: Question, whole: str, said: Said, *, is_sent: bool) -> Said:
    """Sending the card confirms what it showed. Only an answer to the whole card is a no to the rest."""
    if question.keys and is_sent:
        return replace(said, chosen=(Option(value=UNCHANGED, label=""),))
    none = tuple(option for option in question.options if whole and option.value == NONE)
    return replace(said, chosen=none, quote=said.quote or "; ".join(option.label for option in none))


def take_reply(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    name, topic = question.id, topics()[question.id]
    if not (said.chosen or said.words or said.doubt):
        return False
    wrong = [key for option in said.chosen for key in option.keys]
    strike(interview, grounds.setting, wrong, said.message_id)
    if not said.doubt:
        interview.mark((key for key in question.keys if key not in wrong), standing=Standing.CONFIRMED)
    interview.settle(*(f"listed:{key}" for key in question.keys))
    interview.forget(f"query:{name}")
    if said.reading and not add_words(interview, name, said.reading, said.message_id) and not said.chosen:
        return False
    for option in said.chosen:
        if option.value == NONE and not said.reading:
            _state(interview, name, topic.none, said, Status.ABSENT)
        elif option.value in topic.answers:
            _choose_habit(interview, name, option, said)
    interview.answers[name] = Answer(code=said.doubt or UNCHANGED, text="", message_id=said.message_id)
    return True


def _choose_habit(interview: Interview, name: str, option: Option, said: Said) -> None:
    interview.forget(*(key for key, fact in interview.facts.items() if topic_of(fact) == name))
    place: dict[str, Any] = {"topic": name, "words": option.label}
    report(interview, option.present, option.label, said.message_id, **place)
    report(interview, option.absent, option.label, said.message_id, Status.ABSENT, **place)
    if not (option.present or option.absent):
        _state(interview, name, option.label, said, Status.PRESENT)


def tell_habit(
    interview: Interview,
    name: str,
    reading: Reading,
    pieces: Sequence[Piece],
    message_id: str,
    standing: Standing,
) -> None:
    """Their own words say more than any answer on offer, and take its place."""
    words = ", ".join(without_opening(piece.words) for piece in pieces)
    named = [one for piece in pieces for one in piece.findings if topic_settled_by(one.concept) == name]
    interview.forget(
        *(key for key, fact in interview.facts.items() if topic_of(fact) == name and not fact.concept)
    )
    facts = {key: fact for key, fact in interview.facts.items() if not (named and topic_of(fact) == name)}
    for finding in named:
        absorb_finding(facts, key_of(finding), finding, message_id)
    interview.change_picture(facts=facts)
    if not named:
        quote = reading.text[pieces[0].start : pieces[-1].end]
        _state(interview, name, words, Said(message_id, quote=quote), Status.PRESENT, pieces[0].start)
    interview.mark([*map(key_of, named)] or [name], topic=name, words=words, standing=standing)
    if standing is Standing.CONFIRMED:
        interview.settle(name)


def _state(
    interview: Interview, name: str, words: str, said: Said, status: Status, start: int | None = None
) -> None:
    is_whole = status is Status.ABSENT or topics()[name].answers
    key = name if is_whole else f"{name}:{'_'.join(re.findall(r'[a-z0-9]+', words.lower()))[:80]}"
    interview.put(
        Fact(
            key=key,
            kind=STATEMENT,
            concept="",
            label=topics()[name].label,
            value=words,
            status=status,
            quote=said.quote or words,
            start=start,
            words=words,
            message_id=said.message_id,
            topic=name,
            standing=Standing.CONFIRMED,
        )
    )


def strike(interview: Interview, setting: Setting, keys: Sequence[str], message_id: str) -> None:
    """Take off what this chat said, and note which entries of the record they say are no longer right."""
    interview.mark(keys, standing=Standing.REMOVED)
    for entry in (entry for entry in setting.on_record if entry.ids[0] in keys):
        interview.struck[entry.ids[0]] = Answer(code=entry.topic, text=entry.text, message_id=message_id)


def queried(interview: Interview) -> set[str]:
    return {name for name in topics() if interview.is_settled(f"query:{name}")}


def query_record(interview: Interview, setting: Setting, reading: Reading) -> bool:
    """ "I stopped the ramipril" brings up the line that takes it off."""
    ended = {
        finding.concept
        for finding in reading.findings
        if finding.status is Status.ABSENT or (finding.kind == "medicine" and finding.time is Time.PAST)
    }
    names = {
        entry.topic
        for entry in setting.on_record
        if not entry.is_denial and ended.intersection(entry.concepts) and entry.ids[0] not in interview.struck
    }
    interview.settle(*(f"query:{name}" for name in names))
    return bool(names)


def add_words(interview: Interview, name: str, reading: Reading, message_id: str) -> bool:
    """Each piece of a typed list is an entry in the patient's words. Says whether any belonged to this topic."""
    facts = dict(interview.facts)
    # What an allergen does stays in the entry's words, and is no illness of its own.
    unreal = (Time.HYPOTHETICAL, Time.PAST) if name == "allergies" else (Time.HYPOTHETICAL,)
    for finding in (one for one in reading.findings if one.time not in unreal or "allergy" in one.qualifiers):
        key, earlier = key_of(finding), facts.get(key_of(finding))
        if not (earlier and earlier.problem):
            absorb_finding(facts, key, finding, message_id)
            facts[key] = facts[key].model_copy(
                update={"qualifiers": tuple(sorted({*facts[key].qualifiers, "known"}))}
            )
    interview.change_picture(facts=facts)
    added = False
    for start, end in _entries(interview, name, reading):
        words = without_opening(reading.text[start:end])
        keys = _keys_within(interview, name, reading, start, end)
        if not keys and _is_beside_the_point(reading, start, end):
            continue
        interview.mark(keys, topic=name, words=words, standing=Standing.CONFIRMED)
        # "Ramipril" under conditions is a medicine, and is shown for confirmation there.
        elsewhere = any(
            _keys_within(interview, other, reading, start, end) for other in ("medicines", "allergies")
        )
        if not (keys or (elsewhere and name != "family")):
            _state(interview, name, words, Said(message_id), Status.PRESENT, end - len(words))
        added = added or bool(keys) or not elsewhere
    return added


def _is_beside_the_point(reading: Reading, start: int, end: int) -> bool:
    """ "That is right" and "ring me in the morning" are no part of a history."""
    words = reading.text[start:end]
    asking = interview_data("history.yaml")["asking"]
    return stance_of(words.strip()).is_all or any(token.word in asking for token in tokenise(words))


def _keys_within(interview: Interview, name: str, reading: Reading, start: int, end: int) -> list[str]:
    keys = [key_of(finding) for finding in reading.findings if start <= finding.start < end]
    facts = [
        interview.facts[key]
        for key in keys
        if key in interview.facts and topic_of(interview.facts[key]) == name
    ]
    return [fact.key for fact in facts if fact.concept != "allergy" or fact.status is Status.ABSENT]


def _entries(interview: Interview, name: str, reading: Reading) -> list[tuple[int, int]]:
    """The pieces, with each that only goes on from the one before joined to it."""
    continuing, spans = interview_data("history.yaml")["continuing"], list[tuple[int, int]]()
    for piece in pieces_of(reading):
        first = piece.words.lower().split()[0]
        goes_on = first in continuing or first[0].isdigit() or is_a_dose(piece.words)
        names_one = _keys_within(interview, name, reading, piece.start, piece.end)
        # "Mum has diabetes and asthma" is one entry, so that the asthma stays hers.
        if name == "family" and not re.search(rf"\b{any_relative()}", piece.words.lower()):
            names_one = []
        if spans and not names_one and (goes_on or name in ("allergies", "family")):
            spans[-1] = (spans[-1][0], piece.end)
        else:
            spans.append((piece.start, piece.end))
    return spans
