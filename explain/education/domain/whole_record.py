"""Sentences about the results as a whole: what is out, what is fine, what is furthest out, and what changed."""

from collections.abc import Sequence
from datetime import date

from explain.education.domain import record_words as words
from explain.education.domain.figures import distance_lines, distance_words, is_near_a_limit, share_outside
from explain.education.domain.ranges import lower_label
from explain.education.domain.record import Result

_ONLY_A_DISTANCE = (
    "The furthest out is not always the most important. A clinician can say which to deal with first."
)


def _notes(results: Sequence[Result]) -> list[str]:
    dated = f"The latest of these results is from {words.day_words(words.latest_day(results))}."
    return [dated] + [words.ESTIMATE] * any(one.is_estimate for one in results)


def on_one_side(results: Sequence[Result], side: str) -> list[str]:
    """For "am I low in anything?"."""
    there = [one for one in results if one.place == side]
    return (
        [f"{side.title()}: {words.names_of(there)}." if there else f"None that I can see is {side}."]
        if side
        else []
    )


def in_range(results: Sequence[Result]) -> list[str]:
    within, outside = (
        [one for one in results if one.place == "within"],
        [one for one in results if one.is_outside],
    )
    start = (
        f"{len(within)} of these results {'is in its' if len(within) == 1 else 'are in their'} usual range:"
    )
    return [
        start if within else "I can see none of these in its usual range.",
        *words.bullets(within, words.latest_day(results)),
        *([f"Outside the range: {words.names_of(outside)}."] if outside else []),
        *_notes(results),
    ]


def furthest_first(results: Sequence[Result]) -> list[Result]:
    return sorted((one for one in results if one.is_outside), key=share_outside, reverse=True)


def furthest_out(outside: Sequence[Result]) -> list[str]:
    first, *others = outside
    start = "Furthest from its range" if others else "The only one outside its range"
    how_far = f", which is {distance}" if (distance := distance_words(first)) else ""
    lines = [f"{start} is {lower_label(first.measure)}: {first.latest.words}{how_far}."]
    rest = ["Then:", *words.bullets(others, words.latest_day(outside)), _ONLY_A_DISTANCE] if others else []
    return lines + rest + _notes(outside)


def near_the_limits(results: Sequence[Result]) -> list[str]:
    near = [one for one in results if one.place == "within" and is_near_a_limit(one)]
    inside = ["In range, but near a limit:", *(f"• {line}" for line in distance_lines(near))]
    return [
        *distance_lines(furthest_first(results)),
        *(inside if near else ["None of those in range is near a limit."]),
        *_notes(results),
    ]


def changes(results: Sequence[Result], day: date | None, *, in_full: bool) -> list[str]:
    """`in_full` gives the values of those that held steady too."""
    pairs = [(one, then) for one in results if (then := words.then_of(one, day))]
    if not pairs:
        return [
            "I can see only one result for each of these tests, so there is nothing to compare yet.",
            *(words.value_lines(results) if in_full else []),
        ]
    moved = [(one, then) for one, then in pairs if words.has_changed(one, day)]
    moved.sort(key=lambda pair: -abs(pair[0].latest.number - pair[1].number) / (abs(pair[1].number) or 1))
    better, worse = (
        words.names_of([one for one, then in moved if words.progress(then, one.latest) == way])
        for way in ("better", "worse")
    )
    lines = [f"Moved the right way: {better or 'none'}. Moved the wrong way: {worse or 'none'}."] * bool(
        better or worse
    )
    lines += (
        [f"The largest change, for its size, is in {lower_label(moved[0][0].measure)}."]
        if len(moved) > 1
        else []
    )
    lines += [f"• {words.trend_line(one, day)}" for one, _then in moved]
    steady = [one for one, then in pairs if (one, then) not in moved]
    lines += [f"Much the same as before: {words.names_of(steady)}."] if steady else []
    lines += [f"• {words.trend_line(one, day)}" for one in steady if in_full]
    single = [one for one in results if not words.then_of(one, day)]
    return lines + [f"I can see no earlier result for {words.names_of(single)}."] * bool(single)
