"""Answers that rest on many results: a panel, or the whole record."""

from collections.abc import Sequence
from dataclasses import replace

from explain.education.domain import figures, verdicts, whole_record
from explain.education.domain import record_words as words
from explain.education.domain.aims import Aim
from explain.education.domain.comments import comments_asked_for, comments_on
from explain.education.domain.question import measures_named, panel_named, pattern
from explain.education.domain.record import Record, Result
from explain.education.domain.setting import Answer, Setting, value_key
from explain.education.domain.words import side_of

_FEW = 3
_NO_COMMENT = "Your clinician has left no comment on these results here."


def of_the_record(setting: Setting, record: Record) -> Answer:
    """An answer about some of the results says which, since "none" and "the only one" are true of those alone."""
    panel = () if pattern("apart_from").search(setting.text) else setting.question.panel
    panel = panel or _few_meant(setting)
    results = record.results(panel)
    if setting.aim is Aim.COMMENT:
        return _comments(setting, record, results)
    answer = setting.in_the_period(results) or _of_these(setting, record, results, panel)
    if not (panel and results):
        return replace(answer, is_of_everything=not panel)
    return replace(answer, lines=[f"This answer covers only {words.names_of(results)}.", *answer.lines])


def _comments(setting: Setting, record: Record, results: Sequence[Result]) -> Answer:
    about = [one.measure for one in whole_record.furthest_first(results)]
    written = comments_asked_for(setting.question, record)
    text = " ".join(one.text for one in written)
    meant = [one for one in about if one in (*measures_named(text), *panel_named(text))]
    return Answer(
        [one.quoted for one in written] or [_NO_COMMENT], about=meant or setting.thread.measures or about
    )


def _of_these(setting: Setting, record: Record, results: Sequence[Result], panel: Sequence[str]) -> Answer:
    outside = whole_record.furthest_first(results)
    about = [one.measure for one in outside]
    others = 0 if panel else record.other_count()
    more = [f"Your results page has {others} more that I cannot compare with a range."] if others else []
    if not results:
        return Answer(more or [words.not_found("result for those tests" if panel else "result")])
    step = setting.step(None, (), results)
    if setting.aim is Aim.CHANGES:
        moved = [one for one in results if words.has_changed(one, setting.day())]
        about = [one.measure for one in moved if one.is_outside] or [one.measure for one in moved]
        lines = whole_record.changes(results, setting.day(), in_full=bool(panel))
        about = about or [one.measure for one in results if panel]
        return Answer([*words.none_from(results, setting.periods()), *lines], (), results, about, step)
    if setting.aim is Aim.WORST and outside:
        named = [one for one in outside if one.measure in setting.question.measures]
        outside = named if len(named) > 1 else outside
        meaning = setting.index.topics.explanation(outside[0].measure, outside[0].place)
        lines = [*whole_record.furthest_out(outside), *comments_on(outside, record)]
        return setting.answer_with(outside[:1], lines, [meaning] if meaning else [], stated=outside)
    wordings = {
        Aim.WITHIN: whole_record.in_range,
        Aim.DISTANCE: whole_record.near_the_limits,
        Aim.DATE: figures.date_lines,
    }
    if setting.aim in wordings:
        return Answer(wordings[setting.aim](results), (), results, about)
    comment = comments_on(results, record) if setting.aim is Aim.OVERVIEW and not panel else []
    return summary(setting, results, *more, *comment, in_full=bool(panel) or setting.aim is Aim.LISTING)


def _few_meant(setting: Setting) -> tuple[str, ...]:
    """ "Are both up?" and "which is worse?" are about the few tests that the chat was just on."""
    few = setting.thread.measures if len(setting.thread.measures) > 1 else setting.thread.among
    is_meant = 1 < len(few) <= _FEW and pattern("these_few").search(setting.text)
    is_wider = pattern("all_of_them").search(setting.text) or pattern("any_test").search(setting.text)
    return tuple(few) if is_meant and not is_wider else ()


def summary(setting: Setting, results: Sequence[Result], *more: str, in_full: bool) -> Answer:
    side = side_of(setting.text) if setting.aim is Aim.OUTSIDE else ""
    outside = whole_record.furthest_first(results)
    passages = setting.index.topics.patterns({one.measure: one.place for one in results})[:1]
    if outside and not passages:
        passages = list(
            filter(None, [setting.index.topics.explanation(outside[0].measure, outside[0].place)])
        )
    is_explained = setting.aim not in (Aim.OUTSIDE, Aim.LISTING) or bool(setting.question.panel)
    about = [one for one in outside if one.place == side] or outside or (results if in_full else [])
    verdict = verdicts.on_place(setting.text, results, may_reassure=setting.may_reassure(results))
    lead = whole_record.on_one_side(results, side) or (verdict if setting.question.panel else [])
    return Answer(
        [*lead, *words.summary(results, in_full=in_full), *more],
        [one for one in passages if one.key not in setting.thread.said and is_explained],
        results,
        about=[one.measure for one in about],
        step=setting.step(None, (), results),
        among=[one.measure for one in results if in_full and len(about) == 1],
        stated=list(map(value_key, about)),
    )
