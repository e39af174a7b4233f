"""The results in a statement. The shared reader finds each; a note adds its range, its date and any later value."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from clinicassist.language.mentions import JOINERS
from clinicassist.language.notes.addenda import days_meant
from clinicassist.language.notes.cues import DATE, word_list
from clinicassist.language.notes.scores import score_after, scores_before_their_names
from clinicassist.language.notes.series import Value, values_in
from clinicassist.language.notes.standing import Standing
from clinicassist.language.notes.statements import Statement
from clinicassist.language.quantities import find_quantities
from clinicassist.language.quantities.dates import Moment, Period, find_moments
from clinicassist.language.quantities.measurements import NOT_A_RESULT, unit_at
from clinicassist.language.quantities.numbers import DIGITS, find_numbers, fold, value_of
from clinicassist.language.quantities.tables import Row
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.language.tokens import keys_of
from clinicassist.language.types import Quantity
from clinicassist.language.units import analytes

_RANGE = re.compile(
    r"[ ,;|]*(?:\(?[HL*]{1,2}\)?[ |]+)?(?P<opened>[(\[] ?|(?=ref|normal|uln|upper|range))?"
    r"(?(opened)(?:[a-z][a-z .]{0,30}[ :=]*)?)"
    rf"(?:(?P<low>{DIGITS}) ?(?:-|–|to) ?(?P<high>{DIGITS})(?![\d-])"
    rf"|(?:(?<=uln )|(?<=uln: )|(?<=uln = )|(?<=normal )|(?<=limit )|[<≤]=? ?|(?<=up to ))(?P<limit>{DIGITS}))",
    re.I,
)
_FLAG = re.compile(r"[ |]*(?:\(?[HL*]{1,2}\)?(?=[ |]))?[ |]*")
_TIMES_LIMIT = re.compile(
    rf"[\w :=]{{0,20}}?(?P<sign>[<>]?) ?({DIGITS}) ?(?:x|×|times) ?(?:the )?(?:uln|upper limit)", re.I
)
_NUMBER = re.compile(rf"(?<![\w.^/]){DIGITS}")
_ASIDE = re.compile(r"\((?:previous|earlier|prior|was)[^()]*\)", re.I)
_THEN_AND_NOW = re.compile(
    rf"[ ,:(]*(?:(?:level|which|was|previously|formerly|had been|of) )*{DIGITS}(?P<between>[^;.]{{0,60}}?)"
    rf"\b(?:now|today|currently)(?: is| it is| at|:)? (?P<now>{DIGITS})",
    re.I,
)
_IONS = {"K+": "potassium", "Na+": "sodium"}
_ION = re.compile(
    r"\b(K\+|Na\+)(?: (?:level|result|today|has|have|had|come|came|back|returned|risen|fallen|is|was|now|at|as|of|to))+"
    rf" ({DIGITS})"
)
_TAKEN_BACK = re.compile(
    r"\b(?:disregard|ignore|(?:previously|originally|incorrectly|erroneously|wrongly) reported)\b[^,;:.]*$",
    re.I,
)
_OF_TIME = re.compile(
    r"\b(?:and|but|is|it|last|a|in|on|at|ago|before|previously|earlier|yesterday|\d+|two|three|six"
    r"|(?:day|week|month|year)s?|time|visit)\b|\W",
    re.I,
)
_PLANNED = re.compile(
    r"\b(?:will|shall|should|please|plan\w*|book\w*|schedul\w+|arrang\w+|due|next|until|before|ahead|by|appointment"
    r"|follow[- ]?up|to (?:be|have|repeat|re-?check|see)|(?:listed|set) for)\b[^;]*$",
    re.I,
)
_TO_BE_REPEATED = re.compile(r"\b(?:repeat|re-?check|re-?test|review|see|again|clinic|for)\b\D*$", re.I)
_WHICH = "It has several values here, and nothing says which is the latest."
_LIKELY = 0.5
_CELLS = ("wbc", "rbc")
_OF_BLOOD = re.compile(r"\b(?:bloods?|serum|fbc|cbc)\b", re.I)
_BEFORE_NORMAL = JOINERS | keys_of(["be all both :"])


@dataclass(slots=True)
class Result:
    """`value` is in `unit`, as it was written. With no value, it was only said to be normal."""

    measure: str
    start: int
    end: int
    value: float | None = None
    unit: str = ""
    comparator: str = ""
    upper: float | None = None  # of "8 to 9"
    usual: tuple[float | None, float | None] = (None, None)
    period: Period | None = None  # its own date, if it has one
    as_late_as: date | None = None  # the most recent reading of a date that is in doubt
    is_times_limit: bool = False  # in multiples of the upper limit of normal
    is_earlier: bool = False
    is_repeat: bool = False
    is_paired: bool = False  # with its number, in a list of several
    is_current: bool = False  # it is said to be today's, after an earlier value
    doubt: str = ""


def find_results(statement: Statement) -> list[Result]:
    if statement.row:
        return list(_in_row(statement, statement.row))
    written = sorted(_as_written(statement), key=lambda result: result.start)
    found = [
        result
        for result in written
        if not statement.is_about_relative(result.start) and _was_measured(statement, result)
    ]
    starts = sorted(
        {*(result.start for result in found), *(name.start for name in statement.named("measure"))}
    )
    results = []
    for result in found:
        limit = next((start for start in starts if start >= result.end), len(statement.text))
        results += _with_later_values(statement, result, limit)
    asides = [aside.span() for aside in _ASIDE.finditer(statement.text)]
    if any(
        not any(first < cue.start < last for first, last in asides) for cue in statement.cues.all("spoilt")
    ):
        for result in results:
            result.doubt = "The note casts doubt on this sample."
    results += _second_opinion(statement, results, [one for one in written if one not in found])
    for result in results:
        result.as_late_as = _latest_reading(statement, result)
    return results


def _second_opinion(statement: Statement, results: list[Result], refused: list[Result]) -> Iterator[Result]:
    """Marks the results that a later value outdates, and gives the latest values that the rules did not read."""
    values, limits = values_in(statement), thresholds()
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
            doubt = _WHICH if rivals or chance < limits.standing_sure else ""
            yield from _latest_value(statement, value, values, doubt)
        elif result and not result.period and chance < 1 - limits.standing_sure:
            result.is_earlier = True
        elif result and not result.period and (chance < _LIKELY or has_unread_rival):
            result.doubt = result.doubt or _WHICH


def _is_another_tests(statement: Statement, value: Value, read: Iterable[Value]) -> bool:
    """In "potassium 4.1, osmolar gap 7.2", a word that is not known names the second number."""
    is_settled = any(
        one.measure == value.measure and one.chances[Standing.NOW] >= thresholds().standing_sure
        for one in read
    )
    before = statement.cues.keys(0, value.start)[-1:]
    return is_settled and not word_list("in_a_series").issuperset(before)


def _follows_on(statement: Statement, value: Value) -> bool:
    """A number in another sentence than its test is that test's only if the value there is outdated."""
    earlier = statement
    while not value.is_named_here and (earlier := earlier.previous):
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
    near = [one for one in _past_moments(statement) if first <= one.start < last]
    near = [
        one
        for one in near
        if not re.search("[,;]| and | but ", text[min(one.end, end) : max(one.start, value.start)])
    ]
    if not statement.is_about_relative(value.start) and _was_measured(statement, result):
        yield replace(result, period=near[-1].period if near else None, is_current=True, doubt=doubt)


def _latest_reading(statement: Statement, result: Result) -> date | None:
    day, period, today = statement.day, result.period, date.today()
    readings = []
    for moment in _past_moments(statement):
        if period and moment.is_written and moment.period == period:
            meant = days_meant(statement.text, moment, day, statement.day_first)
            readings += [one for one in meant if one <= today]
    is_counted = any(not one.is_written and period in (None, one.period) for one in statement.moments)
    writing = statement.as_late_as or (statement.typed_on if is_counted else None)
    if day and writing and (is_counted or not period):
        readings.append((period.last if period else day) + (writing - day))
    latest, taken = max(readings, default=None), period.first if period else day
    return latest if latest and taken and latest > taken else None


def _as_written(statement: Statement) -> Iterator[Result]:
    text, cues = statement.without_dates, statement.cues
    told = list(_respectively(statement, text))
    for ion in _ION.finditer(text):
        unit, end = unit_at(text, ion.end(), _IONS[ion[1]])
        if unit or not NOT_A_RESULT.match(text, end):
            told.append(Result(_IONS[ion[1]], ion.start(), end, value_of(ion[2]), unit))
    for name in statement.named("measure"):
        if name.id not in analytes():
            timed = statement.glossary.scales[name.id].get("days")
            score = score_after(statement, statement.text if timed else text, name)
            told += [Result(name.id, name.start, **score._asdict())] if score else []
        elif current := _current_value(text, name.id, name.start, name.end):
            told.append(current)
        elif times := _TIMES_LIMIT.match(text, name.end):
            value, end = value_of(times[2]), times.end()
            told.append(
                Result(name.id, name.start, end, value, comparator=times["sign"], is_times_limit=True)
            )
        elif normal := cues.after("normal", name.end, _BEFORE_NORMAL | _measure_keys(statement)):
            is_range = re.match(r" ?(?:range )?[:(]? ?\d", text[normal.end :])
            told += [] if is_range else [Result(name.id, name.start, name.end)]
    yield from told
    for measure, start, score in scores_before_their_names(statement, text):
        yield Result(measure, start, **score._asdict())
    for quantity in find_quantities(text):
        measure = quantity.name.removesuffix("_unit_unclear")
        taken = any(
            one.value is not None and one.start < quantity.end and quantity.start < one.end for one in told
        )
        if measure in analytes() and not taken and _is_of_the_body(statement, quantity):
            yield _with_range(text, _result(measure, quantity))


def _respectively(statement: Statement, text: str) -> Iterator[Result]:
    """ "Sodium and potassium were 115 and 7.2 respectively" gives each name its own number."""
    end = text.lower().find("respectively")
    names = [name for name in statement.named("measure") if name.end < end and name.id in analytes()]
    numbers = list(_NUMBER.finditer(text, names[-1].end, end)) if names else []
    names = names[-len(numbers) :] if numbers else []
    if len(numbers) == len(names) > 1:
        for name, number in zip(names, numbers, strict=True):
            unit, number_end = unit_at(text, number.end(), name.id)
            yield Result(name.id, name.start, number_end, value_of(number[0]), unit, is_paired=True)


def _current_value(text: str, measure: str, start: int, name_end: int) -> Result | None:
    """Of "potassium was 4.4 last month and is now 6.9", where only words of time stand between the two."""
    if not (match := _THEN_AND_NOW.match(text, name_end)):
        return None
    earlier_unit, after_unit = unit_at(text, match.start("between"), measure)
    unit, end = unit_at(text, match.end(), measure)
    if _OF_TIME.sub("", text[after_unit : match.end("between")]) or (
        not unit and NOT_A_RESULT.match(text, end)
    ):
        return None
    return Result(measure, start, end, value_of(match["now"]), unit or earlier_unit, is_current=True)


def _measure_keys(statement: Statement) -> frozenset[str]:
    return frozenset(
        key for name in statement.named("measure") for key in statement.cues.keys(name.start, name.end)
    )


def _is_of_the_body(statement: Statement, quantity: Quantity) -> bool:
    """Notes also hold "60/30" of radiotherapy, specimens in grams, and the marker CA 19-9."""
    if quantity.name.endswith("_bp") and not quantity.written[0]:
        return bool(statement.cues.last("pressure"))
    if quantity.name.startswith("weight"):
        return quantity.written[1] not in ("g", "oz")
    return not (quantity.name.startswith("calcium") and re.match(r"[-.]\d", statement.text[quantity.end :]))


def _result(measure: str, quantity: Quantity) -> Result:
    result = Result(measure, quantity.start, quantity.end, quantity.value, quantity.unit, quantity.comparator)
    number, unit = quantity.written
    if number:
        ends = [
            one.value for part in re.split(r"-| to | or ", number) for one in find_numbers(part, fold(part))
        ]
        is_range = len(ends) == 2 and number[0].isdigit() and "from" not in quantity.quote
        result.value, result.unit = ends[0] if is_range else next(find_numbers(number, number)).value, unit
        result.upper = ends[1] if is_range else None
    return result


def _with_range(text: str, result: Result) -> Result:
    """A table may give the unit after a flag, or after the usual range."""
    for _side in ("before", "after"):
        if not result.unit and (flag := _FLAG.match(text, result.end)):
            result.unit, end = unit_at(text, flag.end(), result.measure)
            result.end = end if result.unit else result.end
        if result.usual == (None, None) and (usual := _RANGE.match(text, result.end)):
            low, high = usual["low"], usual["high"] or usual["limit"]
            result.usual, result.end = (value_of(low) if low else None, value_of(high)), usual.end()
    return result


def _was_measured(statement: Statement, result: Result) -> bool:
    """Not a target, a threshold ("hold for platelets < 75"), a usual range or a change ("down 3 g/dL")."""
    cues = statement.cues
    if cues.last("not_measured", cues.back(result.start, 4, ",;:"), result.start):
        return False
    if _is_of_another_specimen(statement, result):
        return False
    if cues.last("wished_for", cues.back(result.start, 8, ",;:"), result.start):
        return False
    if (result.comparator and cues.before("threshold", result.start)) or (
        result.upper and cues.before("normal", result.start)
    ):
        return False
    number = _NUMBER.search(statement.without_dates, result.start, result.end)
    if number and not result.is_current and _TAKEN_BACK.search(statement.text, 0, number.start()):
        return False
    change = cues.last("difference", result.start, number.start()) if number else None
    return not change or bool(cues.last("level", change.end, result.end))


def _is_of_another_specimen(statement: Statement, result: Result) -> bool:
    """Cells are counted in any fluid. Anything else may be of blood again, unless it follows the label at once."""
    colon = statement.text.find(":", 0, result.start)
    if colon < 0 or not statement.cues.last("other_specimen", 0, colon):
        return False
    between = statement.text[colon + 1 : result.start]
    return not between.strip() or (result.measure in _CELLS and not _OF_BLOOD.search(between))


def _with_later_values(statement: Statement, result: Result, limit: int) -> list[Result]:
    """ "9.1 on 3 May, 8.4 on 9 May" is two results, "was 9.1, now 8.4" is one, and "9.1 8.4" is in doubt."""
    text, cues, series = statement.without_dates, statement.cues, [result]
    timed = statement.glossary.scales.get(result.measure, {}).get("days")
    if result.is_current:
        return [replace(result, is_repeat=_is_repeat(statement, limit))]
    if result.value is None or timed or result.is_paired or result.measure.endswith("_bp"):
        return series if timed else [_dated(statement, result, limit)]
    for number in _NUMBER.finditer(text, result.end, limit):
        gap = cues.keys(series[-1].end, number.start())
        unit, end = (
            unit_at(text, number.end(), result.measure)
            if result.measure in analytes()
            else ("", number.end())
        )
        if not (word_list("in_a_series") | {DATE}).issuperset(gap) or unit not in ("", result.unit):
            break
        if (
            not unit
            and (
                NOT_A_RESULT.match(text, end)
                or text[series[-1].end : number.start()].strip()[-1:] in ("<", ">", "=")
            )
            and "->" not in text[series[-1].end : number.start()]
        ):
            break
        series.append(replace(result, start=number.start(), end=end, value=value_of(number[0]), upper=None))
    dates = [moment for moment in _past_moments(statement) if result.start <= moment.start < limit]
    if len(series) > 1 and len(dates) == len(series):
        return [replace(one, period=moment.period) for one, moment in zip(series, dates, strict=True)]
    if len(series) > 1:
        last, between = series[-1], text[series[-2].end : series[-1].start]
        if cues.last("later", series[-2].end, limit) or "->" in between or "→" in between:
            return [replace(last, start=result.start, comparator="", is_repeat=_is_repeat(statement, limit))]
        if not (
            cues.last("earlier", result.end, last.start)
            or {"(", "be"} & set(cues.keys(result.end, last.start))
        ):
            result.doubt = _WHICH
        limit = series[1].start
    return [_dated(statement, result, limit)]


def _is_repeat(statement: Statement, limit: int) -> bool:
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
    if _NUMBER.search(before) and _TO_BE_REPEATED.search(before) and not is_reported:
        return None
    meant = days_meant(statement.text, moment, statement.day, statement.day_first)
    days = [one for one in meant if one <= date.today()]
    return moment._replace(period=Period(days[0], days[0])) if days else None


def _past_moments(statement: Statement) -> list[Moment]:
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


def _dated(statement: Statement, result: Result, limit: int) -> Result:
    """A value that is quoted with its own date belongs to that date, and not to the note's."""
    cues, past = statement.cues, _past_moments(statement)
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
    result.is_repeat = _is_repeat(statement, limit)
    return result


def _in_row(statement: Statement, row: Row) -> Iterator[Result]:
    """Each cell is read as a statement of its own, and takes its column's date."""
    offset, day = statement.start, statement.day
    cells = [(statement.text[start - offset : end - offset], dated) for (start, end), dated in row.cells]
    first_number = _NUMBER.search(statement.text, len(row.name))
    for written, dated in cells or [(first_number[0] if first_number else "", "")]:
        words = f"{row.name} {written} {row.unit} ({row.usual_range})"
        moments = find_moments(f"on {dated}", day, statement.day_first)
        for result in find_results(Statement(words, 0, statement.glossary, day, statement.day_first)):
            doubt = "" if moments else "The table does not show which date this value belongs to."
            period = moments[0].period if moments else None
            yield replace(result, start=0, end=len(statement.text), period=period, doubt=doubt)
