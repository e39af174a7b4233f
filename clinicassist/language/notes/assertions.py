"""What a statement says of a name: a result, a doubt, a plan, a denial, or that it is somebody else's.

The shared context decides first. A note is then read with more caution than a message, since what it says goes
into the record with nobody to ask: words that were not understood leave a name unsaid or in doubt.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from clinicassist.language.context import NEGATIONS
from clinicassist.language.mentions import JOINERS, Mention
from clinicassist.language.notes.cues import DATE, NAME, Cue, word_list
from clinicassist.language.notes.denials import Denial, Reach, find_denial
from clinicassist.language.notes.statements import Span, Statement
from clinicassist.language.tokens import PUNCTUATION
from clinicassist.language.types import Status, Time

UNSAID = ""
_TESTED_TOGETHER = ("hiv", "hepatitis", "hepatitis_b_core_antibody", "tuberculosis", "syphilis")
_SIGN = re.compile(r"((?: [\w/]+){0,2}):? ?(?:\(([-+])\)|([-+])ve\b)")  # "HCV Ab (-)", "HIV -ve"
_LISTS = ("coded", "history", "medicines", "treatments")
_PLURAL = frozenset({"are", "were", "all", "both"})


class Placed(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


@dataclass(slots=True)
class Assertion:
    status: str = "present"  # present, absent or uncertain; UNSAID if it is no statement about anyone
    relative: bool = False
    stated: bool = False  # the words after it give the result outright
    reach: Reach = Reach()  # noqa: RUF009 (a tuple)


def asserted(
    statement: Statement, place: Placed, others: Sequence[Span] = (), *, topic: bool = True
) -> Assertion:
    """`others` are names that the glossary lacks. Without `topic`, "EGFR test" is about EGFR itself."""
    start, end, cues = place.start, place.end, statement.cues
    first, last = statement.clause(start, end)
    said = Assertion(relative=statement.is_about_relative(start))
    mention = _in_context(statement, start, end)
    denial = find_denial(statement, mention, (start, end), (first, last), others)
    doubt, coming = (_governing(statement, name, first, start) for name in ("doubt", "to_come"))
    is_granted = mention.kind == "condition" and _is_granted(statement, start, end)
    doubt, coming = (None, None) if is_granted else (doubt, coming)
    conditional = _governing(statement, "only_if", first, start) and coming
    result = _result(statement, start, end)
    if (
        cues.before("other_sense", start)
        or cues.last("supposed", first, start)
        or _is_unanswered(statement, end)
    ):
        said.status = UNSAID
    elif _is_doubted_after(statement, start, end, others):
        said.status = "uncertain"
    elif result and not (denial and result[0] == "present" and "," not in cues.keys(denial.end, start)):
        said.status, said.stated = UNSAID if conditional else result[0], True
        said.reach = Reach(ever=not {"naiv", "never"}.isdisjoint(cues.keys(*result[1])))
    elif doubt and (not denial or _outweighs(statement, doubt, denial)):
        said.status = "uncertain"
    elif (
        _is_to_come(statement, end, others, denied=bool(denial))
        or (topic and statement.text[end : end + 1] in (" ", "-") and cues.after("topic_after", end))
        or (coming and (not denial or coming.start > denial.start or conditional))
        or (_is_talked_over(statement, start, end) and not (denial or is_granted))
        or (mention.time is Time.HYPOTHETICAL and not (denial or is_granted))
    ):
        said.status = UNSAID
    elif denial:
        said.status, said.reach = denial.status, denial.reach
    elif _has_unread_answer(statement, end) or not (is_granted or _stands(statement, mention)):
        said.status = "uncertain"
    return said


def _in_context(statement: Statement, start: int, end: int) -> Mention:
    places = statement.cues.places(start, end)
    for mention in statement.context.mentions:
        if (mention.first, mention.stop) == (places.start, places.stop):
            return mention
    mention = Mention("", places.start, max(places.stop, places.start), given_kind="condition")
    if places:
        statement.context.judge(mention)
    return mention


def _is_granted(statement: Statement, start: int, end: int) -> bool:
    """ "Discussed radiosurgery for her brain metastases" leaves no doubt that she has them."""
    cues = statement.cues
    owner = cues.last("granted", cues.back(start, 4, ",;:"), start)
    is_named = any((name.start, name.end) == (start, end) for name in statement.names)
    return bool(
        owner
        and is_named
        and {"of", "for", "to", "and", "or", "with"}.isdisjoint(cues.keys(owner.end, start))
    )


def _is_talked_over(statement: Statement, start: int, end: int) -> bool:
    """ "Reviewed rash and pneumonitis" lists side effects, but "History, reviewed: asthma" lists illnesses."""
    cues, framing = statement.cues, word_list("framing")
    if statement.heading in _LISTS or statement.moments or ":" in statement.text:
        return False
    return any(
        (
            framing.issuperset(cues.keys(0, cue.start))
            and cue.end <= start
            and statement.reaches(cue.end, start)
        )
        or (end <= cue.start and framing.issuperset(cues.keys(cue.end)))
        for cue in cues.all("talked_over")
    )


def _stands(statement: Statement, mention: Mention) -> bool:
    """A denial before it that the shared context applied has been weighed already."""
    if mention.status is Status.ABSENT:
        return any(cue.names & NEGATIONS and cue.stop <= mention.first for cue in statement.context.cues)
    return mention.status is Status.PRESENT


def _list_end(statement: Statement, end: int, others: Sequence[Span]) -> int:
    """Where "A, B and C" ends, so that what is said after C is said of A."""
    cues, reached = statement.cues, end
    for start, stop in sorted([*others, *((name.start, name.end) for name in statement.names)]):
        if start >= reached:
            if not (between := set(cues.keys(reached, start))) or not between <= JOINERS | {"plus"}:
                break
            reached, end = stop, stop if between != {","} else end
    return end


def _governing(statement: Statement, name: str, first: int, start: int) -> Cue | None:
    cue = statement.cues.last(name, first, start)
    return cue if cue and statement.reaches(cue.end, start) else None


def _outweighs(statement: Statement, doubt: Cue, denial: Denial) -> bool:
    """ "Cannot exclude pneumonia" is a doubt, and "no suspicious nodule" a denial."""
    return doubt.end >= denial.end - 12 and statement.text[denial.start : denial.end].lower() != "no"


def _links() -> frozenset[str]:
    return word_list("before_a_result") | {DATE}


def _is_unanswered(statement: Statement, end: int) -> bool:
    """A heading with nothing under it, or a field that does not apply."""
    keys = statement.cues.keys(end)
    return bool(
        (":" in keys and (PUNCTUATION | {"pm"}).issuperset(keys))
        or (
            statement.cues.after("unanswered", end, _links() - {"be"}) and (":" in keys[:4] or len(keys) <= 3)
        )
    )


def _is_doubted_after(statement: Statement, start: int, end: int, others: Sequence[Span]) -> bool:
    links = _links() - {"?", "on"}
    doubt = statement.cues.after("doubt_after", end, links)
    doubt = doubt or statement.cues.after("doubt_after", _list_end(statement, end, others), links - {","})
    answered = doubt and statement.text[doubt.start] == "?" and _result(statement, start, end)
    return bool(doubt and not answered) or statement.text[start - 1 : start] == "?"


def _result(statement: Statement, start: int, end: int) -> tuple[str, Cue] | None:
    """ "HIV, HBV and HCV negative" denies all three, but "diabetes, HIV negative" only the last."""
    cues = statement.cues
    if own := _result_at(statement, end, _links() | {"in"}):
        return own
    if answer := _form_answer(statement, end):
        return answer
    if not JOINERS.isdisjoint(cues.keys(end)[:4]):
        shared = _result_at(statement, end, _links() | JOINERS | {NAME})
        shared = shared or _sign_after_list(statement, end)
        if shared:
            words = [cues.tokens[index].word for index in cues.places(end, shared[1].start)]
            tested = [
                any(statement.glossary.is_a(name.id, kind) for kind in _TESTED_TOGETHER)
                for name in statement.names
                if start <= name.start < shared[1].start
            ]
            return shared if (tested and all(tested)) or not _PLURAL.isdisjoint(words) else None
    return None


def _form_answer(statement: Statement, end: int) -> tuple[str, Cue] | None:
    """A form's "Stroke / TIA    N" denies both, and its "Y" does not say which."""
    cues = statement.cues
    for name, status in (
        ("absent_alone", "absent"),
        ("present_alone", "uncertain"),
        ("present", "uncertain"),
    ):
        for cue in cues.all(name, end)[:1]:
            between = cues.keys(end, cue.start)
            is_apart = statement.text[cue.start - 2 : cue.start] in ("  ", ": ") and not cues.keys(
                cue.end, cue.end + 2
            )
            if is_apart and between[:1] in (["/"], ["or"]) and len(between) <= 6 and "," not in between:
                return status, cue
    return None


def _sign_at(statement: Statement, end: int) -> tuple[str, Cue] | None:
    sign = _SIGN.match(statement.text, end)
    if not sign or not (_links() | {"/"}).issuperset(statement.cues.keys(*sign.span(1))):
        return None  # in "breast cancer HER2 (-)", the sign is the receptor's
    return "absent" if "-" in sign.groups() else "present", Cue(*sign.span())


def _sign_after_list(statement: Statement, end: int) -> tuple[str, Cue] | None:
    for name in statement.names:
        if name.start >= end:
            if not JOINERS.issuperset(statement.cues.keys(end, name.start)):
                break
            end = name.end
    return _sign_at(statement, end)


def _result_at(statement: Statement, end: int, links: frozenset[str]) -> tuple[str, Cue] | None:
    cues = statement.cues
    if sign := _sign_at(statement, end):
        return sign
    for status in ("absent", "present"):
        if (cue := cues.after(status, end, links)) and not cues.after("no_result", end, links):
            return status, cue
        if (cue := cues.after(f"{status}_alone", end, links - {","})) and PUNCTUATION.issuperset(
            cues.keys(cue.end)[:1]
        ):
            return status, cue
    return None


def _is_to_come(statement: Statement, end: int, others: Sequence[Span], *, denied: bool) -> bool:
    cues = statement.cues
    links, last = word_list("before_a_plan"), _list_end(statement, end, others)
    is_cause = cues.after("cause_after", last, links) and not cues.after("begins_later", last, links)
    if cues.after("to_come_after", last, links) and not is_cause:
        return True
    if denied or not (unused := cues.last("not_begun", last)):
        return False
    reach = cues.forward(unused.end, 0)
    treatments = [name.start for name in statement.names if statement.glossary.is_treatment(name.id)]
    rivals = (
        treatments
        if any(start < end <= last for start in treatments[:1])
        else [name.start for name in statement.names]
    )
    return not any(last <= start < reach for start in (*rivals, *(start for start, _end in others)))


def _has_unread_answer(statement: Statement, end: int) -> bool:
    """A denial follows, in words that were not understood: "hepatitis B e antigen: negative"."""
    cues = statement.cues
    keys = cues.keys(end)
    if ":" in keys[:4] and not {"no", "not", "none", "cant"}.isdisjoint(keys[keys.index(":") :][1:2]):
        return NAME not in keys[: keys.index(":") + 4] and not cues.all("still_there", end)
    closing = cues.last("absent", end)
    if not closing or not PUNCTUATION.issuperset(cues.keys(closing.end)):
        return False
    between = cues.keys(end, closing.start)
    return len(between) <= 6 and {NAME, ",", "with", "and", "on", "that", "which", "no"}.isdisjoint(between)
