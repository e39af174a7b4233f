"""The answer to one question: what the record says, then an approved passage that fits the question and the value."""

from collections.abc import Sequence
from dataclasses import replace

from explain.education.domain import figures, overviews, verdicts
from explain.education.domain import record_words as words
from explain.education.domain.aims import OF_A_FIGURE, OF_THE_CLINIC, WHOLE_RECORD, Aim
from explain.education.domain.comments import comments_on
from explain.education.domain.question import pattern, subject_name
from explain.education.domain.ranges import lower_label
from explain.education.domain.record import Result
from explain.education.domain.setting import Answer, Setting, value_key
from explain.education.domain.topics import sections_for
from explain.education.domain.words import side_of

_FEW, _MOST_VALUES = 3, 8
_SURE, _PERHAPS = 0.8, 0.1
_OF_EVERYTHING = {
    Aim.VALUE: Aim.OVERVIEW,
    Aim.TREND: Aim.CHANGES,
    Aim.EARLIER: Aim.CHANGES,
    Aim.MORE: Aim.OVERVIEW,
}
_FIGURED = frozenset(["diabetes line", "weight"])
_OF_THE_VALUE = (Aim.VALUE, Aim.MEANING, *WHOLE_RECORD)
_NEEDS_A_RESULT = (Aim.VALUE, Aim.TREND, Aim.EARLIER, Aim.DATE, Aim.DISTANCE, Aim.MISSING, *WHOLE_RECORD)
_WHATEVER_IS_NAMED = (Aim.COMMENT, Aim.WORST, Aim.LISTING)
_WITH_THE_COMMENT = (Aim.NEXT, Aim.CONTACT, Aim.ASK)
NO_MORE = "The clinic's articles say no more about that. A clinician can tell you more."
_NO_LINK = (
    "The clinic's articles do not say that these are linked. A clinician can tell you whether they are."
)
_NO_CONCERN = "A result in its usual range is seldom a concern by itself."
_NO_NEWER = "I can see no newer one. A test appears in your record once a clinician has looked at it."


class Composer(Setting):
    def answer(self) -> Answer | None:
        """None if neither the record nor an article answers it."""
        self.aim = self._aim_meant()
        if self.record and self._is_of_the_whole_record():
            return overviews.of_the_record(self, self.record)
        if self.aim in WHOLE_RECORD and not self.question.values and not self._is_of_named_tests():
            return self._explained([], [])
        results = self.results()
        if of_that_time := self.in_the_period(results):
            return of_that_time
        # "What brings it down?" asks for a cause, unless the result is high.
        remedied = "" if self.text.startswith("why") else side_of(self.text, "remedies")
        if self.aim is Aim.CAUSE and remedied and {one.place for one in results} == {remedied}:
            self.aim = Aim.ACTION
        answer = self._about(results)
        worked_out = self._worked_out(results)
        return replace(answer, lines=[*worked_out, *answer.lines]) if answer and worked_out else answer

    def _has_subject(self) -> bool:
        """ "Is it bad?" with nothing before it has one too, which must be asked for."""
        question = self.question
        is_named = question.measures or question.panel or self.follows or self.decision.grounded
        return bool(is_named or pattern("no_subject").search(question.search_text))

    def _aim_meant(self) -> Aim | None:
        question = self.question
        if self.checks_a_number and question.measures:
            return Aim.VALUE
        if self.aim is Aim.DEFINITION and question.panel and set(question.measures) - set(question.panel):
            return Aim.RELATION
        if self.aim in (Aim.OVERVIEW, Aim.LISTING) and pattern("back_then").search(self.text):
            return Aim.CHANGES if self.decision.screened.aims[Aim.CHANGES] >= _PERHAPS else self.aim
        if self.record and self.aim and not self._has_subject():
            if self.aim is Aim.DEFINITION and pattern("these_results").search(self.text):
                return Aim.OVERVIEW
            return _OF_EVERYTHING.get(self.aim, self.aim)
        return self.aim

    def _is_of_the_whole_record(self) -> bool:
        question = self.question
        if self.aim in (Aim.DISTANCE, Aim.DATE):
            return not (question.measures or question.panel or question.things & _FIGURED)
        if self.aim is Aim.MEANING:
            return not (self._has_subject() or question.things or self.results())
        return self.aim in WHOLE_RECORD and not question.values and not self._is_of_named_tests()

    def _about(self, results: Sequence[Result]) -> Answer | None:
        question = self.question
        measures = list(
            dict.fromkeys([one.measure for one in results] or question.measures or question.panel)
        )
        if self.aim is Aim.SIMPLER:
            return self._simpler(results)
        if self.record and not results and self._asks_for_own_value(measures):
            how_to_ask = self.index.topics.on_any_test(Aim.MISSING)[:1] if self.aim is Aim.MISSING else []
            return Answer([words.not_found(self._missing(measures))], how_to_ask, about=measures)
        if self.aim in (Aim.TREND, Aim.EARLIER, Aim.CHANGES) and results and results[0].latest.evidence_id:
            return self._history(results)
        if self.aim in OF_A_FIGURE and results:
            return self._figures(results)
        is_of_two = any(len(set(map(subject_name, some))) > 1 for some in (measures, question.measures))
        if is_of_two and (self.aim is Aim.RELATION or (self.aim is Aim.DEFINITION and question.measures)):
            return self._relation(measures, results)
        if question.panel and not question.measures and results and self.aim in (Aim.VALUE, Aim.MEANING):
            return overviews.summary(self, results, in_full=True)
        return self._explained(measures, results)

    def _worked_out(self, results: Sequence[Result]) -> list[str]:
        """Figures that take two results."""
        if not self.record or self.question.values:
            return []
        if "ratio" in self.question.things:
            return figures.ratio_lines(self.record.results(["total_cholesterol", "hdl"]))
        is_of_weight = "weight" in self.question.things or {"bmi", "weight"} & {
            one.measure for one in results
        }
        if is_of_weight and self.aim in (Aim.DISTANCE, Aim.RANGE, Aim.IDEAL) and self.may_reassure(results):
            return figures.weight_lines(self.record.results(["bmi", "weight"]))
        return []

    def _is_of_named_tests(self) -> bool:
        question = self.question
        is_named = bool(question.measures) and not self.follows and not question.panel
        is_beside = pattern("apart_from").search(self.text) or self.aim in _WHATEVER_IS_NAMED
        return is_named and not is_beside

    def _asks_for_own_value(self, measures: Sequence[str]) -> bool:
        is_said_so = pattern("personal").search(self.text) or pattern("was_tested").search(self.text)
        is_theirs = (
            self.follows
            or is_said_so
            or self.aim is not Aim.VALUE
            or self.decision.screened.aims[Aim.VALUE] >= _SURE
        )
        return bool(measures and self.aim in _NEEDS_A_RESULT and is_theirs and not self.question.values)

    def _missing(self, measures: Sequence[str]) -> str:
        names = list(
            dict.fromkeys("blood pressure" if "_bp" in one else lower_label(one) for one in measures)
        )
        return f"{' or '.join(names)} result" if len(names) <= 2 else "result for those tests"

    def _history(self, results: Sequence[Result]) -> Answer:
        line = words.earlier_line if self.aim is Aim.EARLIER else words.trend_line
        shown = sorted(results, key=lambda one: len(one.values) == 1)[:_MOST_VALUES]
        chooser = self.chooser(results)
        lacking = words.none_from(shown, self.periods())
        is_undated = not self.day() and pattern("since_an_event").search(self.text)
        is_settled = self.aim is not Aim.EARLIER and not (self.is_old(shown) or lacking or is_undated)
        verdict = verdicts.on_change(self.text, shown, self.day()) if is_settled else []
        return self.answer_with(
            results,
            [*lacking, *verdict, *(line(one, self.day()) for one in shown)],
            chooser.with_the_same_question(chooser.specific()),
            stated=shown,
        )

    def _figures(self, results: Sequence[Result]) -> Answer:
        shown, chooser = results[:_MOST_VALUES], self.chooser(results)
        passages = chooser.with_the_same_question(chooser.specific())
        if self.aim is Aim.RANGE:
            lines = figures.range_lines(shown)
        elif self.aim is Aim.IDEAL:
            lines = figures.range_lines(shown)
            passages = chooser.each(Aim.IDEAL) or passages or chooser.on_any_test(Aim.IDEAL)
        elif self.aim is Aim.DANGER:
            person = self.decision.screened.person
            lines = [*figures.danger_lines(shown[:_FEW], person), *words.value_lines(shown[:_FEW])]
            passages = passages or ([] if chooser.is_well else chooser.each(Aim.MEANING)[:1])
        elif self.aim is Aim.DISTANCE:
            lines = [*figures.distance_lines(shown), *words.value_lines(shown)]
        elif self.aim is Aim.DATE:
            lines = [
                *figures.date_lines([one for one in shown if one.latest.day]),
                *words.value_lines(shown[:_FEW]),
            ]
        else:
            lines = figures.unit_lines(shown, self.question.typed.text.lower())
            if not passages and (not lines or pattern("what_it_means").search(self.text)):
                lines, passages = lines[:1], self.index.topics.on_any_test(Aim.UNITS)[:1]
            lines = lines or words.value_lines(shown)
        return self.answer_with(results, lines, passages, stated=shown)

    def _relation(self, measures: Sequence[str], results: Sequence[Result]) -> Answer | None:
        topics, chooser = self.index.topics, self.chooser(results)
        named = list(dict.fromkeys([*self.question.measures, *measures]))
        fitting = (
            topics.patterns({one.measure: one.place for one in results}) if self.aim is Aim.RELATION else []
        )
        in_general = list(filter(None, [topics.relation(named)]))
        found = [*in_general, *fitting[:1]] if self.question.measures or not fitting else fitting[:1]
        passages = chooser.with_the_same_question(chooser.specific() or chooser.unsaid(found) or found)
        if not passages and (self.aim is Aim.DEFINITION or pattern("difference").search(self.text)):
            passages = chooser.definitions()
        if not results and not passages:
            return self._explained(measures, results)
        fresh = [one for one in results if value_key(one) not in self.said][:_MOST_VALUES]
        lines = words.value_lines(fresh) + ([] if passages else [_NO_LINK])
        explained = (topics.explanation(one.measure, one.place) for one in fresh[:1])
        passages = passages or chooser.unsaid(filter(None, explained))
        return self.answer_with(results, lines, passages, stated=results, measures=measures)

    def _simpler(self, results: Sequence[Result]) -> Answer | None:
        named = not self.follows and (self.question.measures or self.question.panel)
        article = None if named else self.index.by_id.get(self.thread.article)
        side = side_of(article.title.lower()) if article else ""
        fits = not (side and results) or any(one.place == side for one in results)
        passages = list(sections_for(article, Aim.SIMPLER)) if article and fits else []
        passages = passages or self.chooser(results).each(Aim.SIMPLER)
        if not (results or passages) and self.record and not named and not self.thread.article:
            results = self.record.results(())
        short = words.in_short(results)
        lines = [short] if short and short not in self.thread.said else []
        passages = [one for one in passages if one.key not in self.thread.said]
        lines += [f"{passages[0].article.title}, in simple words:"] if passages and not results else []
        if not (lines or passages):
            return Answer([NO_MORE], about=self.question.measures) if self.thread.subject else None
        about = self.question.measures or [one.measure for one in results if one.is_outside]
        return Answer(lines, passages, results, about, stated=[short])

    def _explained(self, measures: Sequence[str], results: Sequence[Result]) -> Answer | None:
        chooser, aim = self.chooser(results), self.aim
        passages = chooser.passages()
        shown = self._to_state(results)
        lines = words.value_lines(shown)
        if aim in _OF_THE_VALUE:
            lines = [*self._verdict(results), *lines]
            lines += [_NO_NEWER] * (self.is_old(results) and len(results) == 1)
        if aim is Aim.MEANING:
            lines += figures.distance_lines([one for one in results if one.is_outside][:_FEW])
        if aim in _WITH_THE_COMMENT and self.record and (passages or results):
            lines += comments_on(results, self.record)
        if passages or (lines and aim in (*_OF_THE_VALUE, *_WITH_THE_COMMENT)):
            answer = self.answer_with(results, lines, passages, stated=shown, measures=measures)
            is_all_well = aim is Aim.CONTACT and answer.step == "none"
            return replace(answer, step="") if aim in OF_THE_CLINIC and not is_all_well else answer
        is_spent = aim is Aim.MORE or any(
            self.index.topics.passages(*one, aim or Aim.MORE) for one in chooser.subjects
        )
        return (
            Answer([*lines, NO_MORE], results=results, about=measures) if self.follows and is_spent else None
        )

    def _verdict(self, results: Sequence[Result]) -> list[str]:
        may_reassure = self.may_reassure(results)
        if verdict := verdicts.on_place(self.text, results, may_reassure=may_reassure):
            return verdict
        is_well = results and all(one.place == "within" and not one.is_estimate for one in results)
        is_own = self.aim is Aim.MEANING and not side_of(self.text)
        return [_NO_CONCERN] if is_well and is_own and may_reassure else []

    def _to_state(self, results: Sequence[Result]) -> list[Result]:
        """A question about something other than the value is not made to wait behind a list of them."""
        fresh = [
            one for one in results if value_key(one) not in self.said or self.aim in (Aim.VALUE, Aim.MEANING)
        ]
        if len(fresh) > _FEW:
            fresh = [one for one in fresh if one.is_outside] or fresh
        is_wanted = self.aim in _OF_THE_VALUE or self.question.values or len(fresh) < _FEW
        return fresh[:_MOST_VALUES] if is_wanted else []
