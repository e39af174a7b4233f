"""A whole reply to a message, made alike for the chat and the command."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from explain.education.domain.aims import WHOLE_RECORD, Aim
from explain.education.domain.answers import NEXT_STEPS, ONLY_GENERAL, reply_without_article
from explain.education.domain.articles import DEFAULT_THRESHOLD
from explain.education.domain.clauses import tells_more
from explain.education.domain.composing import NO_MORE, Composer
from explain.education.domain.following import likeliest
from explain.education.domain.gate import Found
from explain.education.domain.index import Index
from explain.education.domain.question import subject_name
from explain.education.domain.record import Record
from explain.education.domain.routing import (
    Decision,
    Route,
    Screened,
    Triage,
    decide,
    each_question,
    retrieve,
    screen,
)
from explain.education.domain.setting import Answer
from explain.education.domain.thread import Thread
from explain.education.domain.topics import Passage, is_collection
from explain.education.domain.words import plain, side_of
from explain.periods import PERIOD

# Where only the articles' gate stood in the way, the record may still answer.
_FOR_WANT_OF_AN_ARTICLE = ("gap", "off_topic", "not_understood")
_SECOND_AIM_FROM, _MOST_SECOND_LINES, _MOST_PASSAGES = 0.18, 4, 2
_NEVER_SECOND = (Aim.SIMPLER, Aim.MORE, Aim.MISSING, Aim.UNITS, Aim.RELATION, *WHOLE_RECORD)


@dataclass(frozen=True)
class Reply:
    decision: Decision
    thread: Thread
    answers: Sequence[Answer] = ()
    closing: str = ""

    @property
    def passages(self) -> list[Passage]:
        return [passage for answer in self.answers for passage in answer.passages]

    @property
    def words(self) -> str:
        if self.decision.route != Route.ANSWER:
            return reply_without_article(self.decision)
        parts = [
            part
            for one in self.answers
            for part in ("\n".join(one.lines), *(passage.text for passage in one.passages))
        ]
        return "\n\n".join(filter(None, [*parts, self.closing]))


def respond(
    screened: Screened, found: Found, index: Index, threshold: float, record: Record | None, thread: Thread
) -> Reply:
    decision = decide(screened, found, threshold)
    if decision.route != Route.ANSWER and not (decision.aim and decision.reason in _FOR_WANT_OF_AN_ARTICLE):
        return Reply(decision, thread)
    parts = each_question(decision, index, threshold, thread, record)
    composed = [(part, Composer(part, index, record, thread).answer()) for part in parts]
    answers = [answer for _part, answer in composed if answer]
    hedge = (
        _second_reading(decision, answers[0], index, record, thread)
        if len(parts) == len(answers) == 1
        else None
    )
    if hedge:
        answers = [hedge] if NO_MORE in answers[0].lines and hedge.passages else [*answers, hedge]
    answers = _distinct(answers)
    if not answers:
        is_gap = decision.route == Route.ANSWER
        return Reply(replace(decision, route=Route.CLINICIAN, reason="gap") if is_gap else decision, thread)
    text = screened.question.typed.text
    closing = [
        f"I don't know the answer to “{part.screened.question.typed.text.strip()}”. A clinician can tell you."
        for part, answer in composed
        if answer is None
    ]
    closing += [ONLY_GENERAL] if tells_more(text) and any(one.passages for one in answers) else []
    step = max((answer.step for answer in answers), key=list(NEXT_STEPS).index)
    closing += [NEXT_STEPS[step]] if step and not (screened.follows and step in thread.said) else []
    confidence = found.confidence if decision.grounded else screened.about_own_results
    decision = replace(
        decision,
        route=Route.ANSWER,
        reason="grounded",
        grounded=True,
        found=replace(found, confidence=confidence),
    )
    return Reply(
        decision, _after(thread, screened, answers, step, parts[-1].aim), answers, "\n\n".join(closing)
    )


def _second_reading(
    decision: Decision, first: Answer, index: Index, record: Record | None, thread: Thread
) -> Answer | None:
    """A short answer to what else a question may mean, where the network is torn. The subject stays the first's."""
    aims = decision.screened.aims
    aim = likeliest({one: chance for one, chance in aims.items() if one is not decision.aim})
    is_torn = aims[aim] >= _SECOND_AIM_FROM and aim not in _NEVER_SECOND
    if decision.aim is Aim.DISTANCE and decision.screened.follows and thread.aim == Aim.TREND:
        aim, is_torn = Aim.TREND, True  # "by how much?"
    is_of_a_time = PERIOD.search(decision.screened.question.typed.text.lower())
    if is_of_a_time or not (is_torn and first.results) or decision.aim in (None, *WHOLE_RECORD):
        return None
    second = Composer(replace(decision, aim=aim), index, record, thread).answer()
    if not second or len(second.lines) > _MOST_SECOND_LINES or not set(second.about) <= set(first.about):
        return None
    passages = second.passages[:1] if len(first.passages) < _MOST_PASSAGES else []
    lines = [one for one in second.lines if one != NO_MORE]
    return replace(first, lines=lines, passages=passages, stated=second.stated)


def _distinct(answers: Sequence[Answer]) -> list[Answer]:
    """What answers two questions is said once."""
    kept, seen = [], set[str]()
    for answer in answers:
        lines = [one for one in answer.lines if one not in seen]
        passages = [one for one in answer.passages if one.key not in seen]
        seen |= {*lines, *(one.key for one in passages)}
        kept += [replace(answer, lines=lines, passages=passages)] if lines or passages else []
    return kept


def _after(
    thread: Thread, screened: Screened, answers: Sequence[Answer], step: str, aim: Aim | None
) -> Thread:
    question, last = screened.question, answers[-1]
    keys = [key for one in answers for key in (*one.stated, *(passage.key for passage in one.passages))]
    article = last.passages[0].article if last.passages else None
    if article and not last.about and is_collection(article):  # a part on any test is no new subject
        return replace(thread, aim=str(aim or ""), said=thread.and_said([*keys, step]))
    recorded = {one.measure for one in last.results if one.latest.evidence_id}
    listed = max(last.about, last.among, key=len)
    is_known = len(listed) < 2 and set(listed) <= set(thread.among)
    among = thread.among if is_known else list(listed) if len(listed) > 1 else [*thread.measures[:1], *listed]
    return Thread(
        among=among,
        aim=str(aim or ""),
        subject=subject_name(last.about[0]) if last.about else article.title if article else "",
        measures=list(last.about),
        side=side_of(plain(question.corrected.text)) or (thread.side if screened.follows else ""),
        typed={one.name: one.value for one in question.values if one.name not in recorded},
        article=article.id if article else "",
        said=thread.and_said([*keys, step]),
        is_of_everything=last.is_of_everything,
    )


def thread_around(screened: Screened, thread: Thread) -> Thread:
    """After a hand-over, "it" is the test that the message named, or else still the last one."""
    measures = list(screened.question.measures)
    if measures and not screened.follows:
        typed = {one.name: one.value for one in screened.question.values}
        return Thread(subject_name(measures[0]), measures, typed=typed, said=thread.said)
    return thread


def consider(text: str, index: Index, triage: Triage, threshold: float = DEFAULT_THRESHOLD) -> Reply:
    """One message on its own, from someone with no record."""
    screened = screen(text, index, triage)
    return respond(screened, retrieve(screened.question, index), index, threshold, None, Thread())
