"""A question as the gates and retrieval see it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from operator import itemgetter
from typing import TYPE_CHECKING

from clinicassist.language import read
from clinicassist.language.encoder import Encoder
from clinicassist.language.types import Quantity, Reading, Time
from clinicassist.language.units import analytes
from clinicassist.language.vocabulary import any_relative
from explain.education.domain.article_words import ArticleWords
from explain.education.domain.files import load
from explain.education.domain.thread import Thread
from explain.education.domain.values import PRESSURE, bare_value, is_a_distance, with_result_values
from explain.education.domain.words import plain, terms, things_in, without_things

if TYPE_CHECKING:
    import numpy as np

_NUMBER = re.compile(r"(?<![a-z\d])(?<!type )\d[\d.,]*(?: ?(?:/|over) ?\d+)?%?")
# Neither "good for cholesterol" nor "a good cholesterol" means HDL.
_GOOD_FOR = re.compile(r"\b(good|bad) for\b|\ba good (?=cholesterol)")
_NAME_WORDS = 3
_ONE_VITAMIN = re.compile(r"\bvitamin [bcd]\d*\b")


@dataclass(frozen=True)
class Question:
    typed: Reading
    corrected: Reading
    search_text: str
    vector: "np.ndarray | None"
    measures: tuple[str, ...]  # the analytes that it names or gives a value of
    values: tuple[Quantity, ...]
    panel: tuple[str, ...] = ()  # the analytes of the panels that it names

    @cached_property
    def things(self) -> frozenset[str]:
        """As typed too, since mending may turn a food into another word."""
        return things_in(plain(self.typed.text)) | things_in(plain(self.corrected.text))


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(load("triggers.yaml")[name].replace("| ", "|").replace("{relative}", any_relative()))


def is_general(text: str) -> bool:
    """Whether plain text asks for knowledge and mentions nobody."""
    return bool(pattern("general").search(text)) and not pattern("personal").search(text)


def as_asked(reading: Reading) -> Reading:
    """A message as it is meant in a chat about results."""
    text, findings = plain(reading.text), reading.findings
    if is_general(text) and pattern("definition").search(text) and not re.search(r"[.?!,;] \w", text):
        # "What causes a heart attack?" names an illness without reporting one. Symptoms always count.
        findings = tuple(
            replace(one, time=Time.HYPOTHETICAL) if one.kind == "condition" else one for one in findings
        )
    lowered = reading.text.lower()
    findings = tuple(
        one
        for one in findings
        if not pattern("misread").match(lowered, one.start)
        and (one.kind == "medicine" or plain(one.quote) not in _lay_names())
    )
    return replace(reading, findings=findings, quantities=with_result_values(reading))


@cache
def _lay_names() -> frozenset[str]:
    return frozenset(
        name for entry in load("ranges.yaml")["measures"].values() for name in entry.get("called", ())
    )


@cache
def _measure_names() -> list[tuple[str, str]]:
    names = [
        (" ".join(terms(name)), key)
        for key, entry in load("ranges.yaml")["measures"].items()
        for name in (*analytes()[key].names, *entry.get("called", ()))
    ]
    names += [(" ".join(terms("blood pressure")), key) for key in PRESSURE]
    return sorted(((name, key) for name, key in names if len(name) > 1), key=lambda pair: -len(pair[0]))


def measures_named(text: str) -> list[str]:
    """In their order. The longest name wins, so that "heart rate variability" is not also "heart rate"."""
    text = _GOOD_FOR.sub("", text)
    rest, found, places = f" {' '.join(terms(text))} ", [], dict[str, int]()
    for name, key in _measure_names():
        if name in places or f" {name} " in rest:
            found.append((places.setdefault(name, rest.find(f" {name} ")), key))
            rest = rest.replace(f" {name} ", f" {'|' * len(name)} ")
    return list(dict.fromkeys(key for _place, key in sorted(found, key=itemgetter(0))))


def panel_named(text: str) -> tuple[str, ...]:
    said = f" {' '.join(terms(text))} "
    return tuple(
        measure
        for panel in (*load("ranges.yaml")["panels"], *load("ranges.yaml")["groups"])
        if any(f" {' '.join(terms(name))} " in said for name in panel["names"])
        for measure in panel["measures"]
    )


def subject_name(measure: str) -> str:
    return "blood pressure" if measure in PRESSURE else analytes()[measure].label


def _without_the_test_not_meant(text: str) -> str:
    """ "Not the LDL, I meant vitamin D" asks about vitamin D alone."""
    if not (found := pattern("not_meant").search(text)):
        return text
    after = re.split(r"[,.;?!]| - |\b(?=(?:i|but|the|my|what|how)\b)", text[found.end() :], maxsplit=1)[0]
    rest = f"{text[: found.start()]} {text[found.end() + len(after) :]}".strip(" ,.;-")
    is_a_name = len(after.split()) <= _NAME_WORDS and not _NUMBER.search(after)
    if not (is_a_name and all(measures_named(one) or panel_named(one) for one in (after, rest))):
        return text
    if pattern("i_meant").search(rest):
        return rest
    if len(terms(rest)) <= _NAME_WORDS - 1 and not pattern("asks").search(rest):
        return f"i meant {rest}"
    return text if re.search(r"\b(?:but|and|why) $", text[: found.start()]) else rest


def understand(text: str, words: ArticleWords, encoder: Encoder | None) -> Question:
    typed = as_asked(read(text, use_encoder=False))
    mended = _without_the_test_not_meant(words.correct(text))
    corrected = typed if mended == text.lower() else as_asked(read(mended, use_encoder=False))
    given = {
        (one.name, one.value): one
        for reading in (typed, corrected)
        for one in reading.quantities
        if not is_a_distance(one, reading.text)
    }
    values = tuple(one for one in given.values() if one.name in analytes())
    named, panel = measures_named(mended), panel_named(_ONE_VITAMIN.sub("", without_things(mended)))
    if pattern("other_specimen").search(mended):
        named, panel = [one for one in named if one.startswith("urine")], ()
        values = tuple(one for one in values if one.name.startswith("urine"))
    if len(named) == 1 and not values:
        values = bare_value(mended, named[0])
    unnamed = [one.name for one in values if one.name not in named]
    labels = dict.fromkeys(map(subject_name, unnamed))
    search_text = " ".join([*labels, *_NUMBER.sub(" ", mended).split()]).lower()
    vector = _encoded(search_text, encoder)
    return Question(typed, corrected, search_text, vector, (*named, *unnamed), values, panel)


def about(question: Question, thread: Thread, encoder: Encoder | None) -> Question:
    """A follow-up, such as "is that bad?", with the subject that it leaves out."""
    subject = thread.subject.lower()
    text, replaced = re.subn(r"\b(it|that|this|mine|them)\b", subject, question.search_text, count=1)
    text = text if replaced else f"{subject} {text}"
    measures = tuple(dict.fromkeys([*question.measures, *(thread.measures or measures_named(subject))]))
    values = bare_value(question.corrected.text.lower(), measures[0]) if len(measures) == 1 else ()
    given = tuple(
        Quantity(name, value, analytes()[name].unit, "", 0, 0) for name, value in thread.typed.items()
    )
    return replace(
        question, search_text=text, vector=_encoded(text, encoder), measures=measures, values=values or given
    )


def naming(question: Question, measures: Sequence[str], encoder: Encoder | None) -> Question:
    """As if it had named these tests, and no others."""
    names = dict.fromkeys(subject_name(one).lower() for one in measures if one not in question.measures)
    text = " ".join([*names, question.search_text])
    vector = _encoded(text, encoder) if names else question.vector
    return replace(question, search_text=text, vector=vector, measures=tuple(measures))


def _encoded(text: str, encoder: Encoder | None) -> "np.ndarray | None":
    return encoder.encode([text])[0] if encoder else None
