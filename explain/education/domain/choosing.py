"""The passages for a question about these results: by what it names, then by its aim, then by retrieval."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from explain.education.domain.aims import OF_THE_CLINIC, WHOLE_RECORD, Aim
from explain.education.domain.index import Index
from explain.education.domain.likeness import closest_part
from explain.education.domain.passages import best_passage
from explain.education.domain.question import pattern
from explain.education.domain.ranges import is_measured_at_rest
from explain.education.domain.record import Result, has_laboratory_range
from explain.education.domain.routing import Decision
from explain.education.domain.specifics import specific_passages
from explain.education.domain.thread import Thread
from explain.education.domain.topics import Passage, answers_to, is_of_questions, sections_for
from explain.education.domain.words import plain, side_asked, without_things

_MOST_PASSAGES, _MOST_SUBJECTS = 2, 3
_NO_HABIT = frozenset(["age", "family", "chance", "common"])
BY_SIDE = (Aim.MEANING, Aim.OUTLOOK, Aim.CAUSE, Aim.ACTION, Aim.RECOVERY, Aim.NEXT)
_IN_ITS_PLACE = {Aim.OUTLOOK: (Aim.MEANING,), Aim.MEANING: (Aim.NEXT,)}  # when its own passages are spent
_SAID_AGAIN = {
    Aim.NEXT: Aim.NEXT,
    Aim.OUTLOOK: Aim.MEANING,
}  # since it holds the answer, and nothing else does
_LEFT_TO_THE_AIM = (Aim.IDEAL, Aim.OUTLOOK)
_MUCH_THE_SAME, _THE_SAME = 0.66, 0.78  # cosines between two questions, set on the development conversations


class Chooser:
    def __init__(
        self, decision: Decision, aim: Aim | None, results: Sequence[Result], index: Index, thread: Thread
    ) -> None:
        self.decision, self.aim, self.results, self.index, self.thread = decision, aim, results, index, thread
        self.question, self.follows = decision.screened.question, decision.screened.follows
        self.said: Collection[str] = set(thread.said) if self.follows else ()
        self.is_well = bool(results) and all(one.place == "within" for one in results)
        self.subjects = self._subjects()

    def _subjects(self) -> list[tuple[str, str]]:
        """Each measure with its side: the value's, or for want of one the side that was asked about."""
        text = plain(self.question.corrected.text)
        sided = without_things(text) if "fasting" in self.question.things else text
        asked = side_asked(sided, of_a_cause=self.aim is Aim.CAUSE) or (
            self.thread.side if self.follows else ""
        )
        is_general = asked and not (self.follows or pattern("personal").search(text) or self.question.values)
        outside = [one for one in self.results if one.is_outside]
        if outside and not (is_general and self.question.measures):
            # "How do I raise it?" is about the one that is low.
            meant = [one for one in outside if one.place == asked and self.aim is Aim.ACTION]
            return [(one.measure, one.place) for one in meant or outside]
        measures = [one.measure for one in self.results] or self.question.measures or self.question.panel
        asked = "" if self.is_well and pattern("keeping").search(text) else asked
        return [(measure, asked) for measure in dict.fromkeys(measures)]

    def passages(self) -> list[Passage]:
        found = self.specific()
        is_on_any_test = not any(one.article.measure_ids for one in found)
        if not found or (self.aim is Aim.ACTION and is_on_any_test):
            found = [*self._by_heading(), *found]
        elif self.aim is Aim.MEANING and not self.is_well:
            found = list({one.key: one for one in (*found, *self._by_heading())}.values())[:_MOST_PASSAGES]
        found = self.with_the_same_question(found)
        if (
            not found
            and self.decision.grounded
            and not (self.follows and self.aim is Aim.VALUE and self.results)
        ):
            side = next((side for _measure, side in self.subjects if side), "")
            best = best_passage(self.question, self.decision.found.quotable, self.index, side, self.said)
            found = [best] if best else []
        return found or (self.definitions()[:1] if self.aim is Aim.DEFINITION else [])

    def with_the_same_question(self, found: Sequence[Passage]) -> list[Passage]:
        """Adds a part whose heading asks this very thing, whatever the aim was taken to be."""
        if not (self.subjects and self.results):
            return list(found)
        topics = self.index.topics
        own = (one for subject in self.subjects[:_MOST_SUBJECTS] for one in topics.parts(*subject))
        is_taken_at_home = all(is_measured_at_rest(measure) for measure, _side in self.subjects)
        parts = [
            one
            for one in (*own, *(() if is_taken_at_home else topics.on_any_test(Aim.MORE)))
            if is_of_questions(one.article)
            and not any(answers_to(one.section, aim) for aim in _LEFT_TO_THE_AIM)
        ]
        likeness, same = closest_part(self.question, parts, self.index)
        if not same or likeness < _MUCH_THE_SAME or same.key in {*self.said, *(one.key for one in found)}:
            return list(found)
        same = replace(same, is_exact=True)
        return [same, *found[:1]] if likeness >= _THE_SAME else [*found[:1], same]

    def specific(self) -> list[Passage]:
        """A passage on how soon a result recovers holds the habits that bring that about."""
        if self.aim is Aim.RECOVERY and self.each(Aim.RECOVERY) and not self.question.things & _NO_HABIT:
            return []
        if self.aim is Aim.VALUE and self.question.values and not self.follows:
            return []
        is_on_a_test = self.subjects or (
            not self.decision.grounded and pattern("on_a_test").search(self.question.search_text)
        )
        return (
            specific_passages(self.question, self.aim, self.subjects, self.index, self.said)
            if is_on_a_test
            else []
        )

    def unsaid(self, passages: Iterable[Passage]) -> list[Passage]:
        return [one for one in passages if one.key not in self.said]

    def each(self, aim: Aim) -> list[Passage]:
        """The best passage not yet said for each subject, and no article twice."""
        fitting = (self.unsaid(self.index.topics.passages(*subject, aim)) for subject in self.subjects)
        firsts = (sorted(some, key=self._loses_most)[:1] for some in fitting)
        by_article: dict[str, Passage] = {}
        for passage in (one for some in firsts for one in some):
            by_article.setdefault(passage.article.id, passage)
        return list(by_article.values())[:_MOST_PASSAGES]

    def _loses_most(self, passage: Passage) -> bool:
        """Beside a laboratory's range its figures are left out, and little may remain."""
        plainer = passage.without_figures()
        return has_laboratory_range(self.results) and 2 * len(plainer.text if plainer else "") < len(
            passage.text
        )

    def definitions(self) -> list[Passage]:
        measures = self.question.measures or [measure for measure, _side in self.subjects]
        measures = [one.measure for one in self.results if not self.question.panel] or measures
        defined = list(filter(None, map(self.index.topics.definition, measures)))
        wanted = self.unsaid(defined) or (defined if self.aim is Aim.DEFINITION and self.results else [])
        return list({one.key: one for one in wanted}.values())[: _MOST_PASSAGES + 1]

    def on_any_test(self, aim: Aim) -> list[Passage]:
        """The closest of those for this aim, and one that was not yet said if there is one."""
        parts = self.index.topics.on_any_test(aim)
        parts = self.unsaid(parts) or (parts if aim in OF_THE_CLINIC else [])
        closest = closest_part(self.question, parts, self.index)[1] if aim is Aim.FLAG else None
        return [closest] if closest else parts[:1]

    def _by_heading(self) -> list[Passage]:
        """The passages whose headings ask what was asked, of that side of the range."""
        aim, is_sided = self.aim, any(side for _measure, side in self.subjects)
        if aim in OF_THE_CLINIC and (self.follows or self.results or not self.decision.grounded):
            return self.on_any_test(aim)
        if aim is Aim.RECOVERY:
            return self.each(aim) or self.each(Aim.NEXT)
        if aim is Aim.MORE:
            return self._more()
        return self._of_a_side() if is_sided else self._of_no_side()

    def _more(self) -> list[Passage]:
        rest = (one for subject in self.subjects for one in self.index.topics.passages(*subject, Aim.MORE))
        last = self.index.by_id.get(self.thread.article) if self.follows and not self.results else None
        return self.unsaid([*(sections_for(last, Aim.MORE) if last else ()), *rest])[:1]

    def _of_a_side(self) -> list[Passage]:
        aim = self.aim
        if aim in (Aim.VALUE, *WHOLE_RECORD) and self.results and not self.is_well:
            return self.each(Aim.MEANING)[:1]
        if aim not in BY_SIDE or (self.is_well and aim is Aim.MEANING):
            return self._of_no_side()
        for one in (aim, *_IN_ITS_PLACE.get(aim, ())):
            if found := self.each(one):
                return found
        if aim not in _SAID_AGAIN:
            return []
        return [
            one for subject in self.subjects for one in self.index.topics.passages(*subject, _SAID_AGAIN[aim])
        ][:1]

    def _of_no_side(self) -> list[Passage]:
        aim, is_named = self.aim, self.follows or self.question.measures or self.question.panel
        if aim in (Aim.ACTION, Aim.NEXT) and self.is_well:
            return (self.each(aim)[:1] if aim is Aim.ACTION and is_named else []) or self.on_any_test(aim)
        if aim in (Aim.ACTION, Aim.NEXT):
            return self.each(aim)[:1]
        if self.results and aim in (Aim.DEFINITION, Aim.OUTLOOK):
            is_of_a_panel = self.decision.grounded and not self.question.measures
            return [] if is_of_a_panel else self.definitions()
        is_recorded = self.results and all(one.latest.evidence_id for one in self.results)
        return self.definitions() if is_recorded and aim in (Aim.VALUE, Aim.MEANING) else []
