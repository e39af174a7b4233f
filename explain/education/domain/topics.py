"""The articles' sections by what their headings ask, for a result that is known to be low or high."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import itemgetter

from clinicassist.language.units import analytes
from explain.education.domain.aims import OF_THE_CLINIC, Aim
from explain.education.domain.articles import SIMPLE, Article, Section
from explain.education.domain.files import load
from explain.education.domain.question import measures_named
from explain.education.domain.ranges import article_for, with_covered
from explain.education.domain.words import plain, side_asked, side_of, things_in, without_things

_PATTERN = re.compile(r"(low|high|normal) (.+) with (low|high|normal) (.+)")
_MOST_SENTENCES = 4
_COLLECTED = (Aim.DEFINITION, Aim.RELATION, Aim.RECOVERY, Aim.MEANING, Aim.UNITS, *OF_THE_CLINIC)
_FEWEST_COLLECTED, _COLLECTED_SHARE = 5, 0.8
_A_LIMIT = re.compile(r"\b\d(?![\d.]*(?: (?:to|or) \d+)? (?:minutes|hours|days|weeks|months|portions)\b)")
_ASIDE_WITH_A_FIGURE = re.compile(r", (?:and is )?usually .*\d.*")


@dataclass(frozen=True)
class Passage:
    article: Article
    section_number: int
    text: str
    is_exact: bool = False  # its heading asks this very question, so its figures are the answer

    @classmethod
    def of(cls, article: Article, number: int) -> "Passage":
        return cls(article, number, " ".join(article.sections[number].sentences[:_MOST_SENTENCES]))

    @property
    def section(self) -> Section:
        return self.article.sections[self.section_number]

    @property
    def key(self) -> str:
        return f"{self.article.id}#{self.section_number}"

    def without_figures(self) -> "Passage | None":
        """An article's usual limits may differ from the laboratory's, which are the ones on the page."""
        if self.is_exact:
            return self
        cut = (_ASIDE_WITH_A_FIGURE.sub(".", one) for one in self.section.sentences if one in self.text)
        kept = [one for one in cut if not _A_LIMIT.search(one)]
        return replace(self, text=" ".join(kept)) if kept else None


def answers_to(section: Section, aim: Aim) -> bool:
    wording = load("words.yaml")["headings"].get(aim)
    return bool(wording and re.search(wording, section.heading.lower()))


def is_pattern(article: Article) -> bool:
    return len(article.measure_ids) > 1 and bool(_PATTERN.fullmatch(article.title.lower()))


def _is_on_any_test(article: Article) -> bool:
    return not article.measure_ids and bool(re.search(load("words.yaml")["any_test"], article.title.lower()))


def is_of_questions(article: Article) -> bool:
    """Each of its parts answers one narrow question, and is quoted when a message asks the same."""
    return bool(re.search(load("words.yaml")["collection"], article.title.lower()))


def is_collection(article: Article) -> bool:
    """Short parts on several tests, each of which is found by its heading. A search finds it only by name."""
    if is_of_questions(article):
        return True
    if not (article.measure_ids or _is_on_any_test(article)) or len(article.sections) < _FEWEST_COLLECTED:
        return False
    by_heading = [
        one
        for one in article.sections
        if things_in(plain(one.heading)) or any(answers_to(one, aim) for aim in _COLLECTED)
    ]
    return len(by_heading) >= _COLLECTED_SHARE * len(article.sections)


def _places_in(article: Article) -> dict[str, str]:
    """Of a title such as "High TSH with normal T4": where each of the two results stands."""
    title = _PATTERN.fullmatch(article.title.lower())
    halves = [(measures_named(title[name]), title[name - 1]) for name in (2, 4)] if title else []
    return {named[0]: side.replace("normal", "within") for named, side in halves if named}


def sections_for(article: Article, aim: Aim) -> Iterator[Passage]:
    """With `more`, all but the simple version."""
    for number, section in enumerate(article.sections):
        if answers_to(section, aim) or (aim is Aim.MORE and not answers_to(section, Aim.SIMPLER)):
            yield Passage.of(article, number)


class Topics:
    def __init__(self, articles: Iterable[Article]) -> None:
        self._by_side: defaultdict[tuple[str, str], list[Article]] = defaultdict(list)
        self._patterns: list[tuple[dict[str, str], Article]] = []
        self._on_any_test: list[Article] = []
        for article in articles:
            if is_pattern(article):
                self._patterns += [(places, article)] if len(places := _places_in(article)) == 2 else []
                continue
            if _is_on_any_test(article):
                self._on_any_test.append(article)
            for measure in article.measure_ids:
                self._by_side[measure, side_of(article.title.lower())].append(article)
        for (measure, _side), some in self._by_side.items():
            some.sort(
                key=lambda one: (
                    one.id != article_for(measure),
                    SIMPLE not in one.headings,
                    measure not in measures_named(", ".join(one.names)),
                    measure not in measures_named(one.title),
                    len(one.title),
                )
            )

    def passages(self, measure: str, side: str, aim: Aim) -> list[Passage]:
        """From articles on that side of the range, then those on the test. Never from the other side."""
        on_side = self._by_side.get((measure, side), []) if side else []
        found = [passage for article in on_side for passage in sections_for(article, aim)]
        return found + [
            passage
            for article in self._by_side.get((measure, ""), ())
            for passage in sections_for(article, aim)
            if _is_about(passage, measure)
            and (aim is not Aim.SIMPLER or article is self._by_side[measure, ""][0])
            and side_asked(article.title.lower()) in ("", side)
            and (aim is Aim.IDEAL or side_asked(passage.section.heading.lower()) in ("", side))
        ]

    def on_any_test(self, aim: Aim) -> list[Passage]:
        return [passage for article in self._on_any_test for passage in sections_for(article, aim)]

    def parts(self, measure: str, side: str) -> list[Passage]:
        """All that may be said of this test, on this side of its range or, with no side, on either."""
        sides = ("", side) if side else ("", "low", "high")
        return [
            passage
            for one in ("", side)[: 1 + bool(side)]
            for article in self._by_side.get((measure, one), ())
            for passage in sections_for(article, Aim.MORE)
            if measure in with_covered(tests_named(passage.section.heading) or [measure])
            and side_of(without_things(plain(passage.section.heading))) in sides
        ]

    def relation(self, measures: Sequence[str]) -> Passage | None:
        """The part whose heading names most of these tests, at least two, and fewest others."""
        parts = []
        for passage in (one for measure in measures for one in self.passages(measure, "", Aim.RELATION)):
            named = tests_named(passage.section.heading)
            places = [at for at, name in enumerate(named) if name in measures]
            parts += [(len(places), -len(named), -sum(places), passage)] if len(places) > 1 else []
        return max(parts, key=itemgetter(0, 1, 2))[-1] if parts else None

    def definition(self, measure: str) -> Passage | None:
        """The part that says what it measures, or else the sentences around its first mention."""
        if defined := self.passages(measure, "", Aim.DEFINITION):
            return defined[0]
        names = re.compile(rf"\b({'|'.join(map(re.escape, analytes()[measure].names))})s?\b", re.IGNORECASE)
        articles = [one for one in self._by_side.get((measure, ""), ()) if not is_collection(one)]
        for article in articles:
            for number, section in enumerate(article.sections):
                if naming := [one for one in section.sentences if names.search(one)]:
                    sentences = dict.fromkeys([section.sentences[0], naming[0], *section.sentences[1:]])
                    return Passage(article, number, " ".join(list(sentences)[:3]))
        return Passage.of(articles[0], 0) if articles else None

    def explanation(self, measure: str, place: str) -> Passage | None:
        on_side = self._by_side.get((measure, place), []) if place else []
        meanings = (passage for article in on_side for passage in sections_for(article, Aim.MEANING))
        return next(meanings, None) or self.definition(measure)

    def patterns(self, places: Mapping[str, str]) -> list[Passage]:
        """Those that the results fit, in which both are outside their range first."""
        fitting = [pair for pair in self._patterns if pair[0].items() <= places.items()]
        fitting.sort(key=lambda pair: "within" in pair[0].values())
        return [Passage.of(article, 0) for _places, article in fitting]


@lru_cache(maxsize=4096)
def tests_named(text: str) -> tuple[str, ...]:
    """In a heading, weight and sugar may be everyday things and no tests."""
    is_a_food = "sugar" in things_in(plain(text))
    return tuple(
        one for one in measures_named(text) if one != "weight" and not (one == "glucose" and is_a_food)
    )


def _is_about(passage: Passage, measure: str) -> bool:
    section = passage.section
    if named := tests_named(section.heading):
        if answers_to(section, Aim.RECOVERY):
            return measure in with_covered(named)
        is_exact = any(answers_to(section, aim) for aim in (Aim.DEFINITION, Aim.RELATION, Aim.IDEAL))
        return measure in named or (not is_exact and measure in tests_named(passage.text))
    return measure in measures_named(", ".join(passage.article.names))
