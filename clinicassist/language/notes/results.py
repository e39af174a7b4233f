"""The results in a statement. The shared reader finds each; a note adds its range, its date and any later value."""

import re
from collections.abc import Iterator
from dataclasses import replace

from clinicassist.language.mentions import JOINERS
from clinicassist.language.notes.cues import DATE, word_list
from clinicassist.language.notes.later_values import second_opinion
from clinicassist.language.notes.result import NUMBER, WHICH, Result
from clinicassist.language.notes.result_dates import is_repeat, latest_reading, past_moments, with_its_date
from clinicassist.language.notes.scores import score_after, scores_before_their_names
from clinicassist.language.notes.statements import Statement
from clinicassist.language.quantities import find_quantities
from clinicassist.language.quantities.dates import find_moments
from clinicassist.language.quantities.measurements import NOT_A_RESULT, unit_at
from clinicassist.language.quantities.numbers import DIGITS, find_numbers, fold, value_of
from clinicassist.language.quantities.tables import Row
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
_SIZES = ("weight", "height")
_CELLS = ("wbc", "rbc")
_OF_BLOOD = re.compile(r"\b(?:bloods?|serum|fbc|cbc)\b", re.I)
_BEFORE_NORMAL = JOINERS | keys_of(["be all both :"])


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
    later = list(second_opinion(statement, results, [one for one in written if one not in found]))
    results += (one for one in later if _was_measured(statement, replace(one, is_current=False)))
    for result in results:
        result.as_late_as = latest_reading(statement, result)
    return results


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
    numbers = list(NUMBER.finditer(text, names[-1].end, end)) if names else []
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
    elif measure in _SIZES:
        result.in_parts = quantity.quote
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
    number = NUMBER.search(statement.without_dates, result.start, result.end)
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
        return [replace(result, is_repeat=is_repeat(statement, limit))]
    if result.value is None or timed or result.is_paired or result.measure.endswith("_bp"):
        return series if timed else [with_its_date(statement, result, limit)]
    for number in NUMBER.finditer(text, result.end, limit):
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
    dates = [moment for moment in past_moments(statement) if result.start <= moment.start < limit]
    if len(series) > 1 and len(dates) == len(series):
        return [replace(one, period=moment.period) for one, moment in zip(series, dates, strict=True)]
    if len(series) > 1:
        last, between = series[-1], text[series[-2].end : series[-1].start]
        if cues.last("later", series[-2].end, limit) or "->" in between or "→" in between:
            return [replace(last, start=result.start, comparator="", is_repeat=is_repeat(statement, limit))]
        if not (
            cues.last("earlier", result.end, last.start)
            or {"(", "be"} & set(cues.keys(result.end, last.start))
        ):
            result.doubt = WHICH
        limit = series[1].start
    return [with_its_date(statement, result, limit)]


def _in_row(statement: Statement, row: Row) -> Iterator[Result]:
    """Each cell is read as a statement of its own, and takes its column's date."""
    offset, day = statement.start, statement.day
    cells = [(statement.text[start - offset : end - offset], dated) for (start, end), dated in row.cells]
    first_number = NUMBER.search(statement.text, len(row.name))
    for written, dated in cells or [(first_number[0] if first_number else "", "")]:
        words = f"{row.name} {written} {row.unit} ({row.usual_range})"
        moments = find_moments(f"on {dated}", day, statement.day_first)
        for result in find_results(Statement(words, 0, statement.glossary, day, statement.day_first)):
            doubt = "" if moments else "The table does not show which date this value belongs to."
            period = moments[0].period if moments else None
            yield replace(result, start=0, end=len(statement.text), period=period, doubt=doubt)
