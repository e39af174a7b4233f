"""The values that a what-if points to: normal ones, earlier ones, or ones just tried."""

import re
from dataclasses import replace
from datetime import date, timedelta

from explain.periods import PERIOD, day_words, periods_named
from explain.risk.domain.changes import normal_value
from explain.risk.domain.inputs import specs
from explain.risk.domain.questions import Question
from explain.risk.domain.replies.occasion import Occasion
from explain.risk.domain.suppositions import Supposition
from explain.risk.domain.vocabulary import says, words_beyond
from explain.risk.domain.what_ifs import Pointer

Found = tuple[list[Supposition], list[str]]  # the changes, and what to say of where they came from
Reading = tuple[date, float]

_DAYS = {"week": 7, "month": 30.4, "year": 365, "yr": 365}
_AGO = re.compile(r"\b(?:last|a|(\d{1,2})) (week|month|year|yr)'?s?\b")
_MOST_LISTED = 4


def resolved(occasion: Occasion) -> Question:
    """The question, with a value for each thing that it points to, or a note of why there is none."""
    question, changes, notes = occasion.question, list(occasion.question.suppositions), []
    given = {one.name for one in changes}
    pointers = [
        _in_full(one, occasion) for one in question.supposed.pointers if one.to or given.isdisjoint(one.names)
    ]
    is_blank = not (changes or pointers or question.supposed.kept or question.supposed.unread)
    if is_blank and question.facet in ("normal", "earlier"):
        pointers = [Pointer(question.inputs, question.facet)]
    for pointer in pointers:
        found, said = (_earlier if pointer.to == "earlier" else _normal)(pointer, occasion)
        changes += [one for one in found if one.input not in {other.input for other in question.suppositions}]
        notes += said
    if (
        question.facet == "both"
        and not question.supposed.kept
        and len(occasion.scenarios) + bool(changes) > 1
    ):
        tried = [one for scenario in occasion.scenarios[-2:] for one in scenario]
        changes = list({one.input: one for one in [*tried, *changes]}.values())
    when = next((one.words for one in pointers if one.to == "earlier"), "")
    return replace(question, suppositions=list(dict.fromkeys(changes)), notes=notes, when=when)


def _in_full(pointer: Pointer, occasion: Occasion) -> Pointer:
    """An input that is only named goes where the others do, in this question or the last."""
    question, last = occasion.question, occasion.last
    if pointer.to:
        named = [name for one in question.supposed.pointers if not one.to for name in one.names]
        of_it = last.inputs if not (says("everything", pointer.words) or question.inputs) else []
        return replace(pointer, names=pointer.names or named or of_it)
    if other := next((one for one in question.supposed.pointers if one.to), None):
        return replace(other, names=pointer.names)
    if last.when and not words_beyond(pointer.words):
        return Pointer(pointer.names, "earlier", last.when)
    return pointer


def _changeable(occasion: Occasion) -> list[str]:
    subject = occasion.subject
    return [name for name in subject.model.names if subject.table.inputs[name].change]


def _normal(pointer: Pointer, occasion: Occasion) -> Found:
    subject, values = occasion.subject, occasion.subject.profile.values
    if not pointer.to and not says("improves", pointer.words) and words_beyond(pointer.words):
        return [], [f"I did not take in “{pointer.words}”. Give me a value to try."]
    if not pointer.names and not says("everything", pointer.words) and words_beyond(pointer.words, "normal"):
        return [], [f"I did not take in “{pointer.words}”."]
    named = ["bmi" if name == "weight" else name for name in pointer.names]
    normal = {
        name: normal_value(name, values, subject.table)
        for name in named or _changeable(occasion)
        if name in values and name in subject.table.inputs
    }
    changes = [Supposition(name, to=value) for name, value in normal.items() if value != values[name]]
    if changes:
        return changes, [] if pointer.to else ["No value was given, so I tried the nearest normal one."]
    return [], [
        f"I have no better value to try for {subject.named(name)}."
        if name in values
        else f"{specs()[name].label} is not known, so give me a value to try."
        for name in named
    ]


def _earlier(pointer: Pointer, occasion: Occasion) -> Found:
    subject, changes, notes = occasion.subject, [], []
    for name in pointer.names or _changeable(occasion):
        readings, label = sorted(set(occasion.readings(name)), reverse=True), specs()[name].label
        fitting = _fitting(name, readings, pointer.words, occasion)
        if len({value for _day, value in fitting}) == 1:
            day, value = fitting[0]
            changes.append(Supposition(name, to=value))
            notes.append(f"{label} was {subject.worded(name, value)} on {day_words(day)}.")
        elif pointer.names:
            listed = "; ".join(
                f"{subject.worded(name, value)} on {day_words(day)}"
                for day, value in (fitting or readings)[:_MOST_LISTED]
            )
            problem = "I cannot tell which value is meant" if fitting else "I can see no value from that time"
            known = f" I can see {listed}." if listed else ""
            notes.append(f"For {label}, {problem}, so I have not changed it.{known} Give me a value to try.")
    if changes and not pointer.names:
        notes.append("The other inputs are left as they are.")
    return changes, notes or ["I can see no values from that time. Give me a value to try."]


def _fitting(name: str, readings: list[Reading], words: str, occasion: Occasion) -> list[Reading]:
    """Those that the words could mean, the newest first."""
    if periods := periods_named(words, occasion.today):
        return [one for one in readings if any(period.holds(one[0]) for period in periods)]
    if ago := _AGO.search(words):
        span = timedelta(days=int(ago[1] or 1) * _DAYS[ago[2]])
        then = occasion.today - span
        near = sorted(
            (one for one in readings if abs(one[0] - then) <= span / 2), key=lambda one: abs(one[0] - then)
        )
        is_last_year = ago[0].startswith("last y")
        return near[:1] or [one for one in readings if is_last_year and one[0].year == then.year]
    if words_beyond(
        PERIOD.sub("", words), "earlier", "first", "lowest", "highest", "down", "up", "everything"
    ):
        return readings if len(readings) > 1 else []  # such as "before the baby"
    if says("lowest", words) or says("highest", words):
        return sorted(readings, key=lambda one: one[1], reverse=says("highest", words))[:1]
    return readings[1:][-1:] if says("first", words) else readings[1:2]
