"""Sentences about a person's results. Every number and every "above" or "below" comes from the record."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from math import inf

from clinicassist.language.quantities import find_quantities
from explain.education.domain.ranges import gap_words, label_of, lower_label, number_in
from explain.education.domain.record import Result, Value
from explain.education.domain.values import PRESSURE
from explain.periods import Period, day_words

PLACES = {"low": "below", "high": "above", "within": "within"}
_NOTICEABLE = 0.1  # a smaller change within the range is ordinary variation. An estimate
_ORDINARY = " Results often vary this much from one test to the next."
_NO_SHARE = ("%", "°C", "°F")
_DAYS_A_MONTH = 30.4
_MOST_EARLIER, _MOST_NAMED = 4, 14
ESTIMATE = "A camera scan is an estimate, so it cannot rule anything out."


def listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def names_of(results: Sequence[Result]) -> str:
    both = {one.measure for one in results} >= set(PRESSURE)
    names = (
        "blood pressure" if both and one.measure in PRESSURE else lower_label(one.measure) for one in results
    )
    return listed(list(dict.fromkeys(names)))


def _name(result: Result) -> str:
    return label_of(result.measure) + (
        " by camera" if result.is_estimate and result.latest.evidence_id else ""
    )


def _origin(result: Result) -> str:
    if not result.latest.evidence_id:
        return " (as you typed it)" if result.is_beside_a_record else ""
    how = (
        "your scan"
        if result.is_estimate
        else "your preliminary result"
        if result.is_preliminary
        else "your result"
    )
    return f" ({how} of {day_words(result.latest.day)})" if result.latest.day else f" ({how})"


def _value_line(result: Result) -> str:
    start = f"{label_of(result.measure)}: {result.latest.words}{_origin(result)}."
    if not result.place:
        return start if result.usual else f"{start} No one range fits everyone here."
    limits = f", {result.range_words}" if result.usual else ""
    return f"{start} That is {PLACES[result.place]} the usual range{result.whose}{limits}."


def _pressure_line(top: Result, bottom: Result) -> str:
    start = f"Blood pressure: {top.latest.number:.0f}/{bottom.latest.number:.0f} mmHg{_origin(top)}."
    if not (top.place and bottom.place):
        return start
    if top.place == bottom.place:
        return f"{start} Both numbers are {PLACES[top.place]} the usual range{top.whose}."
    first = f"The top number is {PLACES[top.place]} the usual range{top.whose}"
    return f"{start} {first}, and the bottom one is {PLACES[bottom.place]} it."


def value_lines(results: Sequence[Result]) -> list[str]:
    """The two numbers of one blood pressure are read together."""
    tops, bottoms = ([one for one in results if one.measure == measure] for measure in PRESSURE)
    pairs = list(zip(tops, bottoms, strict=False))
    if len(tops) != len(bottoms) or any(_origin(top) != _origin(bottom) for top, bottom in pairs):
        lines = list(map(_value_line, results))
    else:
        others = [one for one in results if one.measure not in PRESSURE]
        lines = [*(_pressure_line(*pair) for pair in pairs), *map(_value_line, others)]
    return lines + [ESTIMATE] * any(one.is_estimate for one in results)


def not_found(what: str) -> str:
    """The same words whether or not a result is withheld."""
    return f"I can see no {what} in your record. A test appears there once a clinician has looked at it."


def _bullet(result: Result, latest: date | None) -> str:
    when = "" if result.latest.day == latest else f" on {day_words(result.latest.day)}"
    limits = f" (usual: {result.range_words})" if result.usual else ""
    place = {"within": ", in range", "": ""}.get(result.place, f", {result.place}")
    return f"• {_name(result)}: {result.latest.words}{when}{place}{limits}"


def _in_range_by_day(within: Sequence[Result], latest: date | None) -> list[str]:
    """An older result is dated, so that it cannot pass for part of the latest tests."""
    lines = []
    for day in sorted({one.latest.day for one in within}, key=lambda day: day or date.min, reverse=True):
        same = [one for one in within if one.latest.day == day]
        when = "" if day == latest else f" on {day_words(day)}"
        names = names_of(same) if len(same) <= _MOST_NAMED else f"{len(same)} results"
        lines.append(f"In range{when}: {names}.")
    return lines


def latest_day(results: Sequence[Result]) -> date | None:
    return max((one.latest.day for one in results if one.latest.day), default=None)


def bullets(results: Sequence[Result], day: date | None) -> list[str]:
    """Any that is not from that day is dated."""
    return [_bullet(one, day) for one in results]


def summary(results: Sequence[Result], *, in_full: bool) -> list[str]:
    """What is outside its range, then the rest: `in_full` with their values."""
    day = latest_day(results)
    outside = [one for one in results if one.is_outside]
    within, unplaced = ([one for one in results if one.place == place] for place in ("within", ""))
    count = {0: "None is outside its usual range.", 1: "One is outside its usual range:"}.get(
        len(outside), f"{len(outside)} are outside their usual range:"
    )
    lines = [f"The latest of these results is from {day_words(day)}. {count}", *bullets(outside, day)]
    if in_full:
        lines += ["The rest:"] * bool(outside and (within or unplaced))
        lines += bullets(within + unplaced, day)
    else:
        lines += _in_range_by_day(within, day)
        if unplaced:
            lines.append(f"With no range to compare: {names_of(unplaced)}.")
    return lines + [ESTIMATE] * any(one.is_estimate for one in results)


def in_short(results: Sequence[Result]) -> str:
    sides = [f"Your {lower_label(one.measure)} result is {one.place}." for one in results if one.is_outside]
    if within := [one for one in results if one.place == "within"]:
        sides.append(
            f"In range: {names_of(within)}."
            if len(within) <= _MOST_NAMED
            else f"{len(within)} results are in range."
        )
    return " ".join(["In short:", *sides]) if sides else ""


def _earlier_values(result: Result) -> list[Value]:
    return [one for one in result.values[1:] if one.day != result.latest.day] or list(result.values[1:])


def day_meant(text: str, today: date) -> date | None:
    """Roughly when "last year" or "the first time" was."""
    words = re.findall(r"[a-z]+|\d+", text.lower())
    if days := next((one.value for one in find_quantities(text) if one.name == "duration"), None):
        return today - timedelta(days=min(days, 36_500))
    if {"year", "years", "yr"} & set(words):
        return today - timedelta(days=365)
    return date.min if {"first", "oldest", "earliest"} & set(words) else None


def then_of(result: Result, day: date | None) -> Value | None:
    earlier = _earlier_values(result)
    if day and earlier:
        return min(earlier, key=lambda one: abs((one.day or date.max) - day))
    return next(iter(earlier), None)


def _only_one(result: Result) -> str:
    return f"{_value_line(result)} I can see no earlier one to compare it with."


def direction(then: Value, now: Value) -> str:
    if then.words == now.words:
        return "the same"
    if not (then.is_bound or now.is_bound):
        return "up" if now.number > then.number else "down"
    (then_low, then_high), (now_low, now_high) = _span(then), _span(now)
    return "up" if now_low >= then_high else "down" if now_high <= then_low else "different"


def _span(value: Value) -> tuple[float, float]:
    """All that it could be: ">90" is surely up from 82, but may not be from 95."""
    if not value.is_bound:
        return value.number, value.number
    return (value.number, inf) if value.words[0] in ">≥" else (-inf, value.number)


def progress(then: Value, now: Value) -> str:
    """ "better" is into or towards the range, and "worse" out of or away from it. Any other change is neither."""
    went = direction(then, now)
    if not (then.place and now.place) or went not in ("up", "down"):
        return ""
    if then.place != now.place:
        return "better" if now.place == "within" else "worse" if then.place == "within" else ""
    return "" if now.place == "within" else "better" if (went == "up") == (now.place == "low") else "worse"


def _amount(result: Result, then: Value) -> str:
    now = result.latest
    change = {"up": "rise", "down": "fall"}.get(direction(then, now))
    if then.is_bound or now.is_bound:
        return ""
    if not (change and (gap := gap_words(result.measure, now.number, then.number, result.unit))):
        return ""
    months = round((now.day - then.day).days / _DAYS_A_MONTH) if now.day and then.day else 0
    before, after = (float(number_in(result.measure, one.number, result.unit)) for one in (then, now))
    share = round(100 * abs(after - before) / before) if before > 0 and result.unit not in _NO_SHARE else 0
    span, size = f" in about {months} months" * (months > 1), f", or {share}%" * bool(share)
    is_small = 0 < share < 100 * _NOTICEABLE and then.place == now.place == "within"
    return f" That is a {change} of {gap}{span}{size}.{_ORDINARY * is_small}"


def _places_then_and_now(then: Value, now: Value) -> str:
    if not (then.place and now.place):
        return ""
    if then.place != now.place:
        return f" It was {PLACES[then.place]} the usual range, and is now {PLACES[now.place]} it."
    if not (way := progress(then, now)):
        return f" It was {PLACES[now.place]} the usual range both times."
    nearer = way == "better"
    return f" It is still {PLACES[now.place]} the usual range, {'but nearer to' if nearer else 'and further from'} it."


def trend_line(result: Result, day: date | None = None) -> str:
    if (then := then_of(result, day)) is None:
        return _only_one(result)
    now = result.latest
    return (
        f"{_name(result)} is {direction(then, now)}: {then.words} on {day_words(then.day)}, "
        f"and {now.words} on {day_words(now.day)}.{_amount(result, then)}{_places_then_and_now(then, now)}"
    )


def _dated(values: Sequence[Value]) -> str:
    return listed(
        [
            f"{one.words} on {day_words(one.day)}"
            + (f" ({PLACES[one.place]} the usual range)" if one.place else "")
            for one in values[:_MOST_EARLIER]
        ]
    )


def none_from(results: Sequence[Result], periods: Sequence[Period]) -> list[str]:
    """So that the nearest result cannot pass for one of the time that was asked about."""
    return [
        f"I can see no result from {period} for {names_of(without)}."
        for period in periods
        if (without := [one for one in results if not any(period.holds(value.day) for value in one.values)])
    ]


def period_lines(results: Sequence[Result], periods: Sequence[Period], *, with_others: bool) -> list[str]:
    found, others = [], []
    for result in results:
        inside = [one for one in result.values if any(period.holds(one.day) for period in periods)]
        rest = [one for one in result.values if one not in inside]
        found += [f"{_name(result)} was {_dated(inside)}."] if inside else []
        others += [f"At other times, {lower_label(result.measure)} was {_dated(rest)}."] if rest else []
    estimate = [ESTIMATE] * any(one.is_estimate for one in results)
    return [*found, *none_from(results, periods), *(others if with_others else []), *estimate]


def earlier_line(result: Result, day: date | None) -> str:
    if (then := then_of(result, day)) is None:
        return _only_one(result)
    values = _dated([then] if day else _earlier_values(result)[:_MOST_EARLIER])
    now = result.latest
    return f"{_name(result)} was {values}. The latest is {now.words}, on {day_words(now.day)}."


def has_changed(result: Result, day: date | None) -> bool:
    then, now = then_of(result, day), result.latest
    if then is None or then.words == now.words:
        return False
    return (
        result.is_outside
        or then.is_bound != now.is_bound
        or then.place != now.place
        or abs(now.number - then.number) > _NOTICEABLE * abs(then.number)
    )
