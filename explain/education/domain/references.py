"""Which test is meant by "the other one", "the bad one", "the 52" or "the wee test"."""

import re
from collections.abc import Sequence

from clinicassist.language.units import analytes
from explain.education.domain.aims import WHOLE_RECORD, Aim
from explain.education.domain.files import load
from explain.education.domain.question import Question, measures_named, panel_named, pattern
from explain.education.domain.ranges import panel_of
from explain.education.domain.record import Record
from explain.education.domain.thread import Thread
from explain.education.domain.values import bare_value
from explain.education.domain.words import WORD, plain, rarity
from explain.periods import PERIOD

_POINTING = re.compile(r"\bthe (\w+)(?: (?:one|thing|kind|sort|bit|test|before)s?\b|\W*$)")
_A_FIGURE = re.compile(
    r"(?<![\w./])(?<!im )(?<!am )(?<!age )(?<!for )\d+(?:\.\d+)?"
    r"(?![\d/]|\.\d| ?(?:y|min|h|day|w|mon|k|lb|st|am\b|pm\b|time|unit))"
)
_SAME_START, _RARE = 4, 0.75
_OF_A_HABIT = (Aim.CAUSE, Aim.ACTION, Aim.RECOVERY)
_OF_ONES_OWN = (Aim.VALUE, Aim.TREND, Aim.EARLIER, Aim.DATE, Aim.DISTANCE, Aim.RANGE, *WHOLE_RECORD)


def measures_meant(question: Question, aim: Aim, thread: Thread, record: Record | None) -> Sequence[str]:
    """Those that it names, if it points at no others."""
    text = plain(question.corrected.text)
    if question.values or question.panel:
        return question.measures
    if question.measures:
        return _without_habits(question, aim, thread)
    if pointed := _pointed_at(text, thread):
        return pointed
    if record is None:
        return ()
    if "salt" in question.things and aim in _OF_ONES_OWN:
        return ["sodium"]
    if pattern("urine_test").search(text):
        return [
            one.measure
            for one in record.results(["urine_acr"])
            if aim in _OF_ONES_OWN or _POINTING.search(text)
        ]
    return _by_figure(text, thread, record) or _by_start_of_name(plain(question.typed.text), record)


def is_likewise(question: Question) -> bool:
    """Whether it only names a test, as in "same for ALT", and so asks the last question again."""
    words = WORD.findall(plain(question.corrected.text))
    fillers = load("words.yaml")["likewise"].split()
    rest = " ".join(word for word in words if word not in fillers)
    is_a_name = len(rest.split()) <= 2 and (measures_named(rest) or panel_named(rest))
    return bool(pattern("likewise").search(" ".join(words)) and (not rest or is_a_name))


def is_only_a_time(question: Question) -> bool:
    """As in "what about since February", which asks the last question again."""
    typed = plain(question.typed.text)
    text = typed if PERIOD.search(typed) else plain(question.corrected.text)
    rest, count = pattern("a_time_ago").subn(" ", PERIOD.sub(" last time ", text))
    fillers = f"{load('words.yaml')['likewise']} {load('words.yaml')['beside_a_time']}".split()
    return bool(count) and all(word in fillers for word in WORD.findall(rest))


def _without_habits(question: Question, aim: Aim, thread: Thread) -> Sequence[str]:
    """ "Would losing weight help?" and "is it too much sugar?" are still about the last test."""
    habits = {"weight": "weight", "glucose": "sugar"}
    tests = [one for one in question.measures if habits.get(one) not in question.things]
    return tests if aim in _OF_A_HABIT and (tests or thread.measures) else question.measures


def _pointed_at(text: str, thread: Thread) -> list[str]:
    words, among = load("words.yaml"), thread.among or thread.measures
    for word in _POINTING.findall(text):
        if word == "other":
            return [one for one in among if one not in thread.measures]
        # "The last one" and "the first one" may as well be an earlier result.
        if len(among) > max(words["places"].get(word, len(among)), 1) and not pattern("earlier").search(text):
            return [among[words["places"][word]]]
        if (named := words["nicknames"].get(word)) and panel_of(named) in map(panel_of, among):
            return [named]
    return []


def _by_figure(text: str, thread: Thread, record: Record) -> list[str]:
    """A figure that could be a new reading of the last test is left as one."""
    figures = _A_FIGURE.findall(text)
    is_a_reading = len(thread.measures) == 1 and bare_value(text, thread.measures[0])
    if len(figures) != 1 or (is_a_reading and (thread.typed or record.results(thread.measures))):
        return []
    same = [
        one.measure for one in record.results(()) if one.latest.words.split()[0].rstrip("%") == figures[0]
    ]
    return same if len(same) == 1 else []


def _by_start_of_name(text: str, record: Record) -> list[str]:
    starts = [
        word[:_SAME_START]
        for word in _POINTING.findall(text)
        if len(word) >= _SAME_START and rarity(word) >= _RARE
    ]
    alike = [
        one.measure
        for one in (record.results(()) if starts else ())
        if any(name.lower().startswith(starts[0]) for name in analytes()[one.measure].names)
    ]
    return alike if len(alike) == 1 else []
