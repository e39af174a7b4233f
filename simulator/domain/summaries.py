"""Checks a student's summary against the case: its allergies, symptoms, side and duration."""

import re
from collections.abc import Iterator

from clinicassist.language import read
from clinicassist.language.types import Reading, Status, Subject
from simulator.domain import allergies
from simulator.domain.clauses import statements
from simulator.domain.engine import Run
from simulator.domain.facts import holds, values_asked
from simulator.domain.onsets import SAME_WITHIN
from simulator.domain.subject import has_it, names, subjects_named
from simulator.domain.wording import cue

Claim = tuple[str, bool]  # the question that settles it, and whether it is true

# "Right" is also agreement, and "left" a verb, so a side needs the words around it.
_SIDE = re.compile(
    r"\b(?:(?:on|in|moved to) (?:the|your|ur|his|her) |(?:lower|upper) )(left|right)\b"
    r"|\b(left|right)[- ](?:hand )?(?:side|lower|upper)"
)


def _days(reading: Reading) -> list[float]:
    return [one.value for one in reading.quantities if one.name == "duration" and one.value]


def _symptom_claims(run: Run, reading: Reading, told: list[Reading]) -> Iterator[Claim]:
    case = run.scenario.case
    agreed = {(one.concept, one.status) for each in told for one in each.findings}
    for finding in reading.findings:
        if finding.subject is not Subject.PATIENT or finding.status is Status.UNCERTAIN:
            continue
        for key in names(case.presentation, ("symptom",)).found_in(finding.quote)[:1]:
            fits = (key in case.complaint or has_it(run, key)) == (finding.status is Status.PRESENT)
            if key != "any_pain":
                yield key, fits or (finding.concept, finding.status) in agreed


def _side_claims(run: Run, summary: str) -> Iterator[Claim]:
    """Only of the main complaint, and of where it is, not where it spreads."""
    case = run.scenario.case
    for part in statements(summary):
        if cue("spreading", part) or set(subjects_named(run, part)) - {"any_pain", *case.complaint}:
            continue
        places = set(values_asked("site", part)) - {"left", "right"}
        sides = {one[1] or one[2] for one in _SIDE.finditer(part)}
        sides |= {
            side
            for side, place in re.findall(r"\b(left|right) (\w+)", part)
            if set(values_asked("site", place)) & set(case.facts.site or ())
        }
        if len(sides) == 1 and all(holds(case.facts, "site", one) is not False for one in places):
            is_so = holds(case.facts, "site", sides.pop())
            if is_so is not None and not (is_so and cue("negative", part)):
                yield "site", is_so or cue("negative", part)


def _duration_claims(run: Run, reading: Reading, told: list[Reading]) -> Iterator[Claim]:
    said, onset = _days(reading), _days(read(run.respond("onset")[1].say, use_encoder=False))
    known = onset + [days for each in told for days in _days(each)]  # it may be another symptom's
    if len(said) == 1 and onset:
        yield "onset", any(max(said[0] / days, days / said[0]) <= SAME_WITHIN for days in known)


def claims(run: Run, summary: str) -> list[Claim]:
    """All that the patient can check in a summary, with allergies first."""
    reading = read(summary, use_encoder=False)
    told = [
        read(words, use_encoder=False) for words in (run.cast.opening, *(step.words for step in run.steps))
    ]
    return [
        *((allergies.QUESTION, is_true) for is_true in allergies.allergy_claims(run, summary)),
        *_symptom_claims(run, reading, told),
        *_side_claims(run, summary),
        *_duration_claims(run, reading, told),
    ]
