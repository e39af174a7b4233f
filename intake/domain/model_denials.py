"""One wrong "not" can turn an allergy into its denial, so a translation denies nothing. The patient is asked."""

from dataclasses import replace

from clinicassist.language.model_gates import NEGATION
from clinicassist.language.stance import Side, stance_of
from clinicassist.language.types import Reading, Status
from clinicassist.triage.picture import STATEMENT, Fact
from intake.domain import history
from intake.domain.state import Interview, Reply


def without_denials(readings: dict[str, Reading]) -> dict[str, Reading]:
    """A box that holds only a no is left empty, so that its question is asked again."""
    return {
        box: replace(
            one, findings=tuple(found for found in one.findings if found.status is not Status.ABSENT)
        )
        for box, one in readings.items()
        if not _is_only_a_no(one)
    }


def _is_only_a_no(reading: Reading) -> bool:
    stance = stance_of(reading.text.strip())
    return stance.is_all and stance.side in (Side.NO, Side.ENOUGH)


def undo_denials(interview: Interview, before: Interview, reply: Reply) -> None:
    """Words can also deny by choosing an answer, or as a line of the history. What was tapped stands."""
    facts = dict(interview.facts)
    for key, fact in interview.facts.items():
        is_typed = fact.start is not None or not reply.choices
        if fact.message_id != reply.message_id or not is_typed:
            continue
        if fact.status is Status.ABSENT or (fact.kind == STATEMENT and _is_worded_as_a_no(fact)):
            del facts[key]
            facts |= {key: before.facts[key]} if key in before.facts else {}
            interview.answers.pop(history.topic_of(fact), None)  # so that the note lists it as not known
        elif _is_worded_as_a_no(fact):
            facts[key] = fact.model_copy(update={"words": fact.quote})
    interview.change_picture(facts=facts)
    if not reply.choices:
        interview.struck = dict(before.struck)
    if interview.picture.person.pregnant is False and "finding:pregnant" not in facts:
        interview.change_person(pregnant=before.picture.person.pregnant)


def _is_worded_as_a_no(fact: Fact) -> bool:
    return bool(history.topic_of(fact) and NEGATION.search(fact.words))
