"""How the score has moved, and whether that is more than its uncertainty."""

from collections.abc import Sequence

from explain.risk.domain.answers import (
    percent,
    with_interval,
)
from explain.risk.domain.differences import Difference, difference
from explain.risk.domain.inputs import specs
from explain.risk.domain.replies.occasion import Occasion, Visit


def gap_lines(gap: Difference, *, with_pairs: bool = False) -> list[str]:
    lines = [f"• {words}: {points:+.1f} points" for words, points in gap.parts[:5]]
    pairs = [f"{words} ({points:+.1f})" for words, points in gap.together[:2]] if with_pairs else []
    return [
        *lines,
        *([f"Part of that comes from inputs acting together: {'; '.join(pairs)}."] if pairs else []),
    ]


def earlier_values(occasion: Occasion, names: Sequence[str]) -> list[str]:
    visits = occasion.visits()[-4:]

    def at(visit: Visit, name: str) -> str:
        if name not in visit.values:
            return f"not known for the score of {visit.when}"
        value, day = occasion.subject.worded(name, visit.values[name]), visit.days.get(name)
        return f"{value} on {day}" if day else f"{value} for the score of {visit.when}"

    return [
        f"{specs()[name].label}: {', '.join(dict.fromkeys(at(one, name) for one in visits))}."
        for name in names
        if any(name in one.values for one in visits)
    ]


def beyond_noise(occasion: Occasion) -> str:
    if not (visits := occasion.visits()):
        return ""
    model = occasion.subject.model
    scores = model.score(model.rows([visits[0].values, visits[-1].values]))
    then, now = (with_interval(*ends) for ends in zip(scores.risk, scores.low, scores.high, strict=True))
    apart = scores.low.max() > scores.high.min()
    verdict = (
        "do not overlap, so the model can tell them apart"
        if apart
        else "overlap, so the size of the change is uncertain"
    )
    return (
        f"It was {then} and is {now}. The 95% intervals {verdict}. They leave out day-to-day variation in the "
        f"tests, and there are only {len(visits)} time points, so a repeat test is the way to confirm it."
    )


def trend(occasion: Occasion) -> str:
    subject, visits = occasion.subject, occasion.visits()
    if not visits:
        return f"There is no earlier score to compare with yet. This one is {percent(subject.risk)}."
    first, last, band = visits[0], visits[-1], subject.table.band
    gap = difference(
        subject.model, first.values, last.values, subject.table, subject.units, subject.hba1c_unit
    )
    before, after = gap.risks
    bands = (
        f"in the {band(after)} band both times"
        if band(before) == band(after)
        else f"from the {band(before)} band to the {band(after)}"
    )
    relative = f", or {after / before - 1:+.0%} of what it was" if before and occasion.for_clinician else ""
    risks = subject.model.risks(one.values for one in visits[-6:])
    points = "; ".join(f"{percent(risk)} in {one.when}" for one, risk in zip(visits[-6:], risks, strict=True))
    once = [
        specs()[name].label for name in subject.model.names if (name in first.values) != (name in last.values)
    ]
    return "\n".join(
        [
            *earlier_values(occasion, occasion.question.inputs),
            f"Since {first.when} the score has gone from {percent(before)} to {percent(after)} "
            f"({100 * (after - before):+.1f} points{relative}), {bands}. What moved it:",
            *gap_lines(gap),
            f"That rests on {len(visits)} scores, all worked out with today's model: {points}.",
            *([f"Measured only once, so not like for like: {', '.join(once)}."] if once else []),
        ]
    )
