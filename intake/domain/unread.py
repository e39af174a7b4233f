"""Words that no reader could name may say a sign, so a checklist that they could mean is not denied."""

from collections.abc import Sequence
from functools import lru_cache

from clinicassist.language.concepts import lexicon
from clinicassist.language.stance import Side, says_only_numbers, stance_of
from clinicassist.language.tokens import tokenise
from clinicassist.language.types import Finding, Quantity, Reading, Role, Status
from clinicassist.language.vocabulary import vocabulary
from clinicassist.triage.picture import Fact, finding_key
from intake.domain.choosing import content_words
from intake.domain.pieces import is_dosing
from intake.domain.problems import clauses_of
from intake.domain.questions import Option
from intake.domain.state import Interview, interview_data

_MOST_HINTS = 200


def words_left(reading: Reading) -> set[str]:
    """Those outside every finding and number. A bare quality, such as "gunk", does not name its sign."""
    if stance_of(reading.text.strip()).is_all:
        return set()
    named = (one for one in reading.findings if one.concept in lexicon() and one.kind != "allergen")
    read: list[Finding | Quantity] = [one for one in named if not lexicon()[one.concept].generic]
    text = list(reading.text)
    for one in (*read, *reading.quantities):
        text[one.start : one.end] = " " * (one.end - one.start)
    told = (
        token.word
        for token in tokenise("".join(text))
        if not (is_dosing(token) or says_only_numbers(token.word))
    )
    return content_words(" ".join(told)) - content_words(" ".join(interview_data("wording.yaml")["chatter"]))


def may_name_a_line(reading: Reading) -> bool:
    """After a no, one stray word is a manner of speaking."""
    return len(words_left(reading)) > (stance_of(reading.text.strip()).side in (Side.NO, Side.ENOUGH))


def keep_open(interview: Interview, lines: Sequence[Option]) -> None:
    """They may take it that typing was enough, and leave the line unticked."""
    interview.settle(*(f"open:{line.value}" for line in lines))


def is_kept_open(interview: Interview, line: Option) -> bool:
    return interview.is_settled(f"open:{line.value}")


def note(interview: Interview, reading: Reading, *, was_asked: bool) -> None:
    """A trouble that is alarming, or told unasked after a checklist, may be any sign. Other words hint at which."""
    clauses = [one for one in clauses_of(reading) if one.has_unread or any(map(_is_vague, one.findings))]
    is_late = not was_asked and any(fact.unticked for fact in interview.facts.values())
    if any(is_late or clause.is_alarming for clause in clauses):
        interview.has_unread = True
    phrases = (one for one in reading.phrases if one.role is Role.PROBLEM and not one.concept)
    concepts = {one.nearest for one in phrases} | {
        one.concept for one in reading.findings if one.concept in lexicon() and lexicon()[one.concept].generic
    }
    words = words_left(reading) | {
        word for one in concepts if one for word in _qualities_in(lexicon()[one].label)
    }
    words -= content_words(" ".join(interview_data("wording.yaml")["too_common"]))
    hints = [*interview.unread_hints, *sorted(words), *(finding_key(one) for one in sorted(concepts) if one)]
    interview.unread_hints = list(dict.fromkeys(hints))[:_MOST_HINTS]
    interview.has_unread |= len(interview.unread_hints) == _MOST_HINTS


def _is_vague(finding: Finding | Fact) -> bool:
    """Words that fit no concept, or a quality such as swelling with no place. A bare pain is no sign."""
    concept = finding.concept
    return not concept or (concept != "pain" and concept in lexicon() and lexicon()[concept].generic)


def words_like(interview: Interview, line: Option) -> str:
    """What they told of the line's problem, if it was only half read and has a quality that the line asks about."""
    asked = _qualities_in(line.label) - {"pain"}
    told = (one for one in interview.facts.values() if one.problem == line.problem and one.is_true_now)
    return next((one.words for one in told if _is_vague(one) and asked & _qualities_in(one.words)), "")


def _qualities_in(words: str) -> set[str]:
    """So that "puffy" and "swollen" are one."""
    found = vocabulary().parts.find(tokenise(words))
    return {name for match in found for role, name in match.labels if role != "site"}


@lru_cache(maxsize=1024)
def _hints_at(label: str, concept: str) -> frozenset[str]:
    words = f"{label} {lexicon()[concept].plain}" if concept in lexicon() else label
    return frozenset({*content_words(words), *_qualities_in(words), finding_key(concept)})


def is_only_unticked(interview: Interview, fact: Fact) -> bool:
    """Left unticked on a checklist, while something that they wrote could mean one of its lines."""
    lines = (one for one in interview.facts.values() if one.unticked and one.message_id == fact.message_id)
    return fact.unticked and (
        interview.has_unread
        or any(not _hints_at(one.label, one.concept).isdisjoint(interview.unread_hints) for one in lines)
    )


def is_disputed_denial(interview: Interview, fact: Fact) -> bool:
    """The rules read a no into words that the model took for a problem."""
    return fact.status is Status.ABSENT and any(
        (other.message_id, other.concept) == (fact.message_id, "")
        and other.is_true_now
        and (other.start or 0) < (fact.end or 0) <= (other.end or 0)
        for other in interview.facts.values()
    )
