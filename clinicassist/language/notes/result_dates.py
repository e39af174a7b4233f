"""Which day a result in a note belongs to."""

import re
from datetime import date

from clinicassist.language.notes.addenda import days_meant
from clinicassist.language.notes.result import NUMBER, Result
from clinicassist.language.notes.statements import Statement
from clinicassist.language.quantities.dates import Moment, Period
from clinicassist.language.tokens import keys_of

_PLANNED = re.compile(
    r"\b(?:will|shall|should|please|plan\w*|book\w*|schedul\w+|arrang\w+|due|next|until|before|ahead|by|appointment"
    r"|follow[- ]?up|to (?:be|have|repeat|re-?check|see)|(?:listed|set) for)\b[^;]*$",
    re.I,
)
_TO_BE_REPEATED = re.compile(r"\b(?:repeat|re-?check|re-?test|review|see|again|clinic|for)\b\D*$", re.I)


def latest_reading(statement: Statement, result: Result) -> date | None:
    day, period, today = statement.day, result.period, date.today()
    readings = []
    for moment in past_moments(statement):
        if period and moment.is_written and moment.period == period:
            meant = days_meant(statement.text, moment, day, statement.day_first)
            readings += [one for one in meant if one <= today]
    is_counted = any(not one.is_written and period in (None, one.period) for one in statement.moments)
    writing = statement.as_late_as or (statement.typed_on if is_counted else None)
    if day and writing and (is_counted or not period):
        readings.append((period.last if period else day) + (writing - day))
    latest, taken = max(readings, default=None), period.first if period else day
    return latest if latest and taken and latest > taken else None


def is_repeat(statement: Statement, limit: int) -> bool:
    return bool(statement.cues.last("repeated", 0, limit))


def _if_past(statement: Statement, moment: Moment) -> Moment | None:
    """A date after the note's own dates a result too, unless it is still to come or is that of a plan."""
    if not statement.day or moment.period.first <= statement.day:
        return moment
    text = statement.without_dates
    before, after = text[: moment.start], text[moment.end :]
    is_reported = re.match(r"[ ,:)]*(?:was|is|showed|at|of)? *\d", after)
    if _PLANNED.search(before) and not is_reported:
        return None
    if NUMBER.search(before) and _TO_BE_REPEATED.search(before) and not is_reported:
        return None
    meant = days_meant(statement.text, moment, statement.day, statement.day_first)
    days = [one for one in meant if one <= date.today()]
    return moment._replace(period=Period(days[0], days[0])) if days else None


def past_moments(statement: Statement) -> list[Moment]:
    cues = statement.cues
    return [
        moment
        for moment in filter(None, (_if_past(statement, one) for one in statement.moments))
        if (not moment.begins or statement.text[: moment.start].endswith("from "))
        and not re.search(
            r"\((?:was )?[\d.]+ (?:in|on) $", statement.text[: moment.start]
        )  # "88 kg (94 in May)"
        and not cues.last("other_date", cues.back(moment.start, 3, ",;:"), moment.start)
    ]


def with_its_date(statement: Statement, result: Result, limit: int) -> Result:
    """A value that is quoted with its own date belongs to that date, and not to the note's."""
    cues, past = statement.cues, past_moments(statement)
    own = [one for one in past if result.start <= one.start < limit] or [
        one
        for one in past
        if one.start < min([result.start, *(name.start for name in statement.named("concept", "neoplasm"))])
    ][-1:]
    own = own or (past if len(past) == 1 and past[0].end >= len(statement.text) - 2 else [])
    if own and not cues.last("now", cues.back(result.start, 2), limit):
        result.period = own[-1 if {"from", "to"} <= set(cues.keys(result.start, limit)) else 0].period
    else:
        result.is_earlier = bool(
            cues.last("earlier", cues.back(result.start, 3, ",;:"), result.end)
            or cues.keys()[0] == "befor"
            or cues.after("earlier", result.end, keys_of(["be"]))
        )
    result.is_repeat = is_repeat(statement, limit)
    return result
