"""One question beside the record and the thread: the results that it is about, and how an answer is put together."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from explain.education.domain import record_words as words
from explain.education.domain import whole_record
from explain.education.domain.aims import WHOLE_RECORD, Aim
from explain.education.domain.answers import next_step
from explain.education.domain.articles import Article
from explain.education.domain.choosing import BY_SIDE, Chooser
from explain.education.domain.index import Index
from explain.education.domain.question import pattern
from explain.education.domain.ranges import stand_ins
from explain.education.domain.record import Record, Result, has_laboratory_range, typed_results
from explain.education.domain.routing import Decision
from explain.education.domain.specifics import is_taken_up
from explain.education.domain.thread import Thread
from explain.education.domain.topics import Passage
from explain.education.domain.words import plain
from explain.periods import Period, periods_named

_RECENT_DAYS, _FEW = 30, 3
_OF_A_TIME = (
    Aim.VALUE,
    Aim.EARLIER,
    Aim.DATE,
    Aim.DISTANCE,
    Aim.MISSING,
    Aim.TREND,
    Aim.MEANING,
    *WHOLE_RECORD,
)
_TESTS_OF = {"diabetes line": ("hba1c", "fasting_glucose"), "ratio": ("total_cholesterol", "hdl")}
_OF_WHAT_IS_OUTSIDE = (
    *BY_SIDE,
    Aim.RELATION,
    Aim.RANGE,
    Aim.UNITS,
    Aim.DANGER,
    Aim.CONTACT,
    Aim.ASK,
)  # where no test is named or followed


@dataclass(frozen=True)
class Answer:
    lines: Sequence[str] = ()  # from the record
    passages: Sequence[Passage] = ()
    results: Sequence[Result] = ()  # those that it rests on
    about: Sequence[str] = ()  # the measures that a follow-up will mean
    step: str = ""
    among: Sequence[str] = ()  # those that it lists, if more than `about`
    stated: Sequence[str] = field(default_factory=list)  # keys of the values that it gives
    is_of_everything: bool = False


class Setting:
    def __init__(self, decision: Decision, index: Index, record: Record | None, thread: Thread) -> None:
        self.decision, self.index, self.thread = decision, index, thread
        self.question, self.aim = decision.screened.question, decision.aim
        self.text = plain(self.question.corrected.text)
        # The record, and the ranges for its age and sex, are not a relative's.
        asks_for_all = pattern("own_results").search(self.text) and not self.question.measures
        mentions_only = self.aim in (*WHOLE_RECORD, Aim.CAUSE, Aim.UNITS) and not self.question.values
        whose = pattern("someone_elses" if mentions_only else "someone_else")
        self.is_own = bool(asks_for_all) or not whose.search(self.text)
        self.record = record if self.is_own else None
        self.checks_a_number = bool(
            self.record and pattern("checks_a_number").search(self.question.typed.text.lower().strip())
        )
        self.follows = decision.screened.follows
        self.said = set(thread.said) if self.follows else set()

    def chooser(self, results: Sequence[Result]) -> Chooser:
        return Chooser(self.decision, self.aim, results, self.index, self.thread)

    def day(self) -> date | None:
        if periods := self.periods():
            return periods[0].middle
        return words.day_meant(self.question.corrected.text, self.record.today) if self.record else None

    def periods(self) -> list[Period]:
        """As typed first, since mending may turn "sept" into another word."""
        if not self.record:
            return []
        typed, today = self.question.typed.text, self.record.today
        return periods_named(typed, today) or periods_named(self.question.corrected.text, today)

    def in_the_period(self, results: Sequence[Result]) -> Answer | None:
        """The values of a month or year that is named. None if the usual answer, from the latest values, is of it."""
        periods = self.periods()
        if not (periods and results and results[0].latest.evidence_id) or self.aim not in _OF_A_TIME:
            return None
        if len(periods) == 1:
            is_of_the_latest = all(periods[0].holds(one.latest.day) for one in results)
            if pattern("since").search(self.text) or (is_of_the_latest and self.aim is not Aim.EARLIER):
                return None
        lines = words.period_lines(results, periods, with_others=len(results) <= _FEW)
        return Answer(lines, (), results, [one.measure for one in results])

    def is_old(self, results: Sequence[Result]) -> bool:
        """An old result reassures nobody: a later one may be waiting for release."""
        days = [one.latest.day for one in results if one.latest.day]
        return bool(self.record and days and (self.record.today - min(days)).days > _RECENT_DAYS)

    def may_reassure(self, results: Sequence[Result]) -> bool:
        return not (self.is_old(results) or self.decision.screened.person.pregnant)

    def results(self) -> list[Result]:
        question = self.question
        wanted = question.measures or question.panel
        if self.aim is Aim.RELATION:
            wanted = (*question.measures, *question.panel)
        wanted = wanted or next(
            (_TESTS_OF[one] for one in _TESTS_OF if one in question.things and self.record), ()
        )
        recorded = self.record.results([*wanted, *stand_ins(wanted)]) if self.record and wanted else []
        if question.values and not (self.checks_a_number and recorded):
            return self._typed(recorded) if self.is_own else []
        if not wanted and self.record and pattern("scan").search(self.text):
            return [one for one in self.record.results(()) if one.is_estimate]
        if not wanted and self.record and self.aim in _OF_WHAT_IS_OUTSIDE:
            return self._unnamed(self.record.results(()))
        have = {one.measure for one in recorded}
        meant = [*wanted, *stand_ins(measure for measure in wanted if measure not in have)]
        return sorted(
            (one for one in recorded if one.measure in meant), key=lambda one: meant.index(one.measure)
        )

    def _typed(self, recorded: Sequence[Result]) -> list[Result]:
        """A number that they misremember must not pass for their result, so one outside its range is given too."""
        typed = typed_results(self.question, self.decision.screened.person, recorded)
        if not self.record:
            return typed
        unrecorded = {one.measure for one in typed if not one.latest.evidence_id}
        others = [one for one in recorded if one.measure in unrecorded and not one.is_estimate]
        marked = [replace(one, is_beside_a_record=one.measure in unrecorded) for one in typed]
        return marked + (others if any(one.is_outside for one in others) else [])

    def _unnamed(self, everything: Sequence[Result]) -> list[Result]:
        """A question that names no test is about those outside their range, unless an article is on it."""
        outside = whole_record.furthest_first(everything)
        points_at_them = pattern("refers_back").search(self.text) and not pattern("other_specimen").search(
            self.text
        )
        bears_on_them = not pattern("on_its_own").search(self.text) and is_taken_up(
            self.question, [one.measure for one in outside], self.index
        )
        if self.decision.grounded and not (self.question.things and (points_at_them or bears_on_them)):
            return []
        return outside or (list(everything) if self.aim in (Aim.ACTION, Aim.NEXT, Aim.CONTACT) else [])

    def step(self, article: Article | None, measures: Sequence[str], results: Sequence[Result]) -> str:
        step = next_step(article, measures, results)
        return "" if step == "none" and self.is_old(results) else step

    def answer_with(
        self,
        results: Sequence[Result],
        lines: Sequence[str],
        passages: Sequence[Passage],
        *,
        stated: Sequence[Result],
        measures: Sequence[str] = (),
    ) -> Answer:
        about = list(dict.fromkeys(one.measure for one in results)) or measures
        step = self.step(passages[0].article if passages else None, about, results)
        if has_laboratory_range(results):
            plainer = [cut for one in passages if (cut := one.without_figures())]
            passages, lines = plainer, lines or ([] if plainer else words.value_lines(results))
        among = [one.measure for one in stated]
        return Answer(lines, passages, results, about, step, among, list(map(value_key, stated)))


def value_key(result: Result) -> str:
    return f"{result.measure}={result.latest.evidence_id or result.latest.words}"
