"""How far a denial reaches. The shared context finds it; it settles a matter only as far as it was understood."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clinicassist.language.context import NEGATIONS
from clinicassist.language.mentions import JOINERS, Mention
from clinicassist.language.notes.cues import DATE, NAME, word_list
from clinicassist.language.notes.statements import Span, Statement
from clinicassist.language.quantities.dates import COUNT, count_of
from clinicassist.language.quantities.times import TIME_UNIT, days_in
from clinicassist.language.tokens import PUNCTUATION, keys_of
from clinicassist.language.types import Status

_ONLY_THE_NEXT = keys_of(["non", "off", "negative"])  # "off steroids", "negative HIV test"
_NEVER_SMOKER = re.compile(r"never[- ]smok(?:er|ing)", re.I)  # "…with lung cancer" has the cancer
_PREPOSITIONS = frozenset({"of", "to", "on", "in", "for", "from", "with"})
_UNDER_TREATMENT = keys_of(["on with from since while whilst despite"])
_BESIDE_A_TREATMENT = keys_of(["the his her taking starting so far"])
_WITHIN = re.compile(
    r"\b(?:in|within|for|during|over) (?:the )?(?:past |last |previous |preceding |over |at least "
    rf"|more than )?(?:({COUNT}) )?({TIME_UNIT})",
    re.I,
)


class Reach(NamedTuple):
    ever: bool = False  # it covers the past too
    only_now: bool = False
    limited: bool = False  # it has a limit that was not understood
    within_days: int | None = None

    def as_details(self) -> dict[str, bool | int]:
        return {name: value for name, value in self._asdict().items() if value}


class Denial(NamedTuple):
    start: int
    end: int
    status: str  # what it leaves the name: absent, uncertain, or present as in "no response to cisplatin"
    reach: Reach = Reach()


def find_denial(
    statement: Statement, mention: Mention, span: Span, clause: Span, others: Sequence[Span]
) -> Denial | None:
    """A negation that the shared context does not carry as far as the name still leaves it in doubt."""
    if not (cue := _negation_before(statement, mention, clause[0])) or not statement.reaches(cue[1], span[0]):
        return None
    cues, start = statement.cues, span[0]
    named = [*others, *((name.start, name.end) for name in statement.named("qualifier"))]
    places = [
        index
        for index in cues.places(cue[1], start)
        if not any(first <= cues.starts[index] < last for first, last in named)
    ]
    joins = [
        index for index in places if cues.tokens[index].key in JOINERS and cues.tokens[index - 1].word != "h"
    ]
    item = [cues.tokens[index].key for index in places if not joins or index > joins[-1]]
    strange = [key for key in item if key not in word_list("plain") | PUNCTUATION | {NAME, DATE, "/"}]
    closed = "/" in cues.keys(cue[1], start) or not {"or", "nor"}.isdisjoint(cues.keys(cue[1], clause[1]))
    own_start = cues.ends[joins[-1]] if joins else cue[0]
    if (
        cues.all("still_there", *cue)
        or cues.all("still_there", own_start, start)
        or _denies_its_effect(statement, own_start, start)
    ):
        return Denial(*cue, "present")
    if (
        mention.status is not Status.ABSENT
        or statement.text[cue[0] : cue[1]].lower().startswith("rather")
        or len(strange) > 2
        or (strange and not _PREPOSITIONS.isdisjoint(item[item.index(strange[-1]) :]))
        # "No fever, diabetes" may list a denial and then a diagnosis.
        or (joins and not closed and not cues.all("denies_a_list", cue[0], start))
    ):
        return Denial(*cue, "uncertain")
    return Denial(*cue, "absent", _reach(statement, cue[0], span, clause[1], has_strange_words=bool(strange)))


def _denies_its_effect(statement: Statement, first: int, start: int) -> bool:
    """ "No rash on osimertinib" denies the rash."""
    is_treatment, cues = statement.glossary.is_treatment, statement.cues
    names = [name for name in statement.named("concept") if first <= name.start <= start]
    if (
        len(names) < 2
        or names[-1].start != start
        or not is_treatment(names[-1].id)
        or is_treatment(names[-2].id)
    ):
        return False
    between = set(cues.keys(names[-2].end, start))
    return bool(between & _UNDER_TREATMENT) and between <= _UNDER_TREATMENT | _BESIDE_A_TREATMENT


def _negation_before(statement: Statement, mention: Mention, first: int) -> Span | None:
    context, cues = statement.context, statement.cues
    for cue in reversed(context.cues):
        keys = context.keys[cue.first : cue.stop]
        if cue.stop > mention.first or cues.starts[cue.first] < first or cue.first in context.answers:
            continue
        between = context.keys[cue.stop : mention.first]
        if keys[0] == "resolution" or (
            len(keys) == 1 and keys[0] in _ONLY_THE_NEXT and between[keys[0] != "non" :]
        ):
            continue
        if between[1:] and _NEVER_SMOKER.match(statement.text, cues.starts[cue.first]):
            continue
        # The shared context passes over idioms such as "not usually", which are too weak to leave a name standing.
        is_idiom = keys[0] in ("no", "not", "never", "without") and keys[1:] not in (["only"], ["just"])
        if cue.names & NEGATIONS or is_idiom:
            return cues.starts[cue.first], cues.ends[cue.stop - 1]
    return None


def _reach(statement: Statement, cue_start: int, span: Span, last: int, *, has_strange_words: bool) -> Reach:
    cues, (start, end) = statement.cues, span
    ever = bool(cues.all("ever", cue_start, start) or cues.all("ever_after", end, last))
    within = _WITHIN.search(statement.text, end, last)
    limit = cues.all("limited_after", end, cues.forward(end, 5, ";"))
    is_of_now = (
        cues.all("only_now", cues.back(cue_start, 1, ",;:"), start)
        or cues.after("now", end)
        or cues.after("only_now_after", end)
    )
    return Reach(
        ever=ever,
        only_now=not ever and bool(is_of_now),
        limited=has_strange_words or bool(cues.all("limited", cue_start, start) or (limit and not within)),
        within_days=round(days_in(count_of(within[1] or "a"), within[2])) if within else None,
    )
