"""Where the rules' results meet the trained second opinion on which value is the latest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from clinicassist.language.notes.cues import NAME, word_list
from clinicassist.language.notes.result import WHICH, Result
from clinicassist.language.notes.result_dates import past_moments
from clinicassist.language.notes.series import SENTENCES_BACK, Value, values_in
from clinicassist.language.notes.standing import Standing
from clinicassist.language.notes.statements import Statement
from clinicassist.language.quantities.measurements import NOT_A_RESULT, unit_at
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.language.tokens import PUNCTUATION

_LIKELY = 0.5


def second_opinion(statement: Statement, results: list[Result], refused: list[Result]) -> Iterator[Result]:
    """Marks the results that a later value outdates, and gives the latest values that the rules did not read."""
    limits, in_parts = thresholds(), [one for one in results if one.in_parts]
    values = [
        value
        for value in values_in(statement)
        if not any(one.start <= value.start < one.end for one in in_parts)
    ]
    read = {
        value: result
        for value in values
        for result in results
        if result.start <= value.start < result.end and result.value == value.number
    }
    latest = [
        value
        for value in values
        if value.chances[Standing.NOW] >= limits.standing_doubt
        and not any(one.start <= value.start < one.end for one in refused)
        and (value in read or not _is_another_tests(statement, value, read))
    ]
    for value in values:
        chance, result = value.chances[Standing.NOW], read.get(value)
        rivals = [one for one in latest if one.measure == value.measure and one is not value]
        has_unread_rival = any(one not in read for one in rivals)
        if result is None and value in latest and _follows_on(statement, value):
            doubt = WHICH if rivals or chance < limits.standing_sure else ""
            yield from _latest_value(statement, value, values, doubt)
        elif result and (result.period or (result.comparator and not rivals)):
            continue  # its own date places it, and "over 60" only looks like a target
        elif result and chance < 1 - limits.standing_sure:
            result.is_earlier = True
        elif result and (chance < _LIKELY or has_unread_rival):
            result.doubt = result.doubt or WHICH


def _is_another_tests(statement: Statement, value: Value, read: Iterable[Value]) -> bool:
    """In "potassium 4.1, osmolar gap 7.2", a word that is not known names the second number."""
    is_settled = any(
        one.measure == value.measure and one.chances[Standing.NOW] >= thresholds().standing_sure
        for one in read
    )
    before = statement.cues.keys(0, value.start)
    is_a_dose = NAME in before[-2:] and before[-1] not in PUNCTUATION
    return is_a_dose or (is_settled and not word_list("in_a_series").issuperset(before[-1:]))


def _follows_on(statement: Statement, value: Value) -> bool:
    """A number in another sentence than its test is that test's only if the value there is outdated."""
    for earlier in () if value.is_named_here else statement.earlier(SENTENCES_BACK):
        if own := [one for one in values_in(earlier) if one.measure == value.measure]:
            return all(one.chances[Standing.NOW] < thresholds().standing_sure for one in own)
    return value.is_named_here


def _latest_value(statement: Statement, value: Value, values: list[Value], doubt: str) -> Iterator[Result]:
    text = statement.without_dates
    unit, end = unit_at(text, value.end, value.measure)
    units = (unit_at(text, one.end, one.measure)[0] for one in values if one.measure == value.measure)
    result = Result(value.measure, value.start, end, value.number, next(filter(None, (unit, *units)), ""))
    if (not unit and NOT_A_RESULT.match(text, end)) or value.measure.endswith("_bp"):
        return
    first = max((one.end for one in values if one.end <= value.start), default=0)
    last = min((one.start for one in values if one.start >= value.end), default=len(text))
    near = [one for one in past_moments(statement) if first <= one.start < last]
    near = [
        one
        for one in near
        if not re.search("[,;]| and | but ", text[min(one.end, end) : max(one.start, value.start)])
    ]
    if not statement.is_about_relative(value.start):
        yield replace(result, period=near[-1].period if near else None, is_current=True, doubt=doubt)
