"""The facts in a note, statement by statement."""

import re
from collections.abc import Iterator
from datetime import date

from clinicassist.records.importers import Entry
from clinicassist.records.notes.details import qualifiers_in
from clinicassist.records.notes.mentions import read_mentions
from clinicassist.records.notes.passages import Passage, Specialty, passages_of
from clinicassist.records.notes.results import read_person, read_results

IGNORED_INSTRUCTION = "This reads as an instruction to software. It was not followed, and it is not evidence."
_OPENING = 400  # characters in which a note introduces its patient
_NEARBY = 500
_TREATMENTS = ("medicine", "procedure")
_MEDICINES_AT = re.compile(
    r"^ *(?:medications?|medicines|meds|drugs) (?:on|at) (?P<when>admission|discharge):\s*"
    r"(?P<list>.*(?:\n(?![\w ]+:).+)*)",
    re.I | re.M,
)
_REFERS_BACK = re.compile(
    r"\b(?:as (?:above|before|on admission)|unchanged|no change|same|other\w*|usual|plus)\b", re.I
)


def read_prose(note: Entry, specialty: Specialty, day_first: bool | None) -> list[Entry]:
    facts: list[Entry] = []
    previous: list[Entry] = []
    for passage in passages_of(note, specialty.glossary, day_first):
        statement = passage.statement
        if statement.is_instruction:
            facts.append(
                passage.fact("note", "instruction", "Instruction in a note", 0, 0, limits=IGNORED_INSTRUCTION)
            )
            continue
        found = [] if statement.is_general else read_passage(passage, specialty)
        withdrawn = statement.cues.last("withdrawn")
        if withdrawn and not re.search(
            r"(?i)\((?:previous|earlier|prior)[^()]*$", passage.text[: withdrawn.start]
        ):
            for fact in found:
                fact.status, fact.limits = "uncertain", "The note says that something here was a mistake."
        if statement.start < _OPENING and not any(fact.concept == "age" for fact in facts):
            found += read_person(passage)
        _carry_on(passage, found, previous)
        previous = found or previous
        facts += found
    _mark_outdated(facts)
    _end_admission_medicines(facts, note.excerpt)
    distinct = {
        (
            one.kind,
            one.concept,
            one.label,
            one.status,
            one.value,
            one.value_text,
            one.effective_on,
            repr(one.details),
        ): one
        for one in reversed(specialty.review(facts))
    }
    return list(reversed(distinct.values()))


def _mark_outdated(facts: list[Entry]) -> None:
    """A dangerous value needs no alarm if the same note gives the one that followed it."""
    results = [fact for fact in facts if fact.kind == "observation" and fact.value is not None]
    latest: dict[str, date] = {}
    for fact in results:
        if fact.status == "present" and not fact.is_past and fact.effective_on:
            latest[fact.concept] = max(fact.effective_on, latest.get(fact.concept, date.min))
    for fact in results:
        day, last = fact.effective_on, latest.get(fact.concept)
        if (
            day
            and last
            and "as_late_as" not in fact.details
            and (day < last or (fact.is_past and day == last))
        ):
            fact.details["outdated"] = True


def _end_admission_medicines(facts: list[Entry], text: str) -> None:
    """Where a summary lists both, only the medicines on discharge are current."""
    lists = {found["when"].lower(): found["list"] for found in _MEDICINES_AT.finditer(text)}
    if lists.keys() != {"admission", "discharge"} or _REFERS_BACK.search(lists["discharge"]):
        return

    def listed_on(when: str) -> list[Entry]:
        return [fact for fact in facts if fact.excerpt.rpartition(":")[2].strip() in lists[when]]

    kept = {fact.concept for fact in listed_on("discharge")}
    for fact in listed_on("admission"):
        if fact.kind == "medicine" and fact.concept not in kept:
            fact.is_past = True
            fact.details.pop("ongoing", None)


def read_passage(passage: Passage, specialty: Specialty) -> list[Entry]:
    found = list(read_mentions(passage))
    found += [*read_results(passage), *_set_phrases(passage, found)]
    own = list(specialty.read(passage, found))
    return [*found, *own]


def _set_phrases(passage: Passage, named: list[Entry]) -> Iterator[Entry]:
    """Words that state a concept without naming it, such as "never smoked"."""
    statement, glossary = passage.statement, passage.statement.glossary
    for phrase in glossary.set_phrases:
        concept, status = phrase["concept"], phrase["status"]
        if not (match := re.search(phrase["words"], passage.text, re.I)):
            continue
        if statement.is_about_relative(match.start()) or statement.cues.last("only_if", 0, match.end()):
            continue
        if phrase.get("alone") and any(not glossary.is_treatment(fact.concept) for fact in named):
            continue  # it is the condition beside it that is untreated
        kind = glossary.entities[concept].kind if concept in glossary.entities else "social"
        details = {"ever": True} if phrase.get("ever") else {"ongoing": True} if status == "present" else {}
        yield passage.fact(
            kind, concept, glossary.label(concept), *match.span(), status=status, details=details
        )
    if (none := statement.cues.last("no_allergies")) and not statement.is_about_relative(none.start):
        yield passage.fact("allergy", "any_medicine", "Allergy to any medicine", *none, status="absent")


def _carry_on(passage: Passage, found: list[Entry], previous: list[Entry]) -> None:
    """A statement with no subject of its own, such as "Last dose on 2 March", goes on about the one before."""
    statement, glossary, cues = passage.statement, passage.statement.glossary, passage.statement.cues
    earlier = [
        fact for fact in previous if fact.status == "present" and fact.kind in ("condition", *_TREATMENTS)
    ]
    if (cues.last("last_dose") or cues.after("stopped", 0)) and not any(
        fact.kind in _TREATMENTS for fact in found
    ):
        moments = [moment for moment in statement.moments if not moment.begins]
        for fact in earlier:
            if glossary.is_treatment(fact.concept) and _extend_quote(fact, passage):
                fact.details |= moments[0].period.as_details() if moments else {"ended": True}
                fact.details.pop("ongoing", None)
    conditions = [fact for fact in earlier if not glossary.is_treatment(fact.concept)]
    has_subject = any(
        fact.kind == "observation" or (fact.kind not in _TREATMENTS and fact.status == "present")
        for fact in found
    )
    if len({fact.concept for fact in conditions}) == 1 and not has_subject and ":" not in passage.text[:30]:
        words = {
            name for name in qualifiers_in(passage.text, glossary) if glossary.qualifiers[name].get("carries")
        }
        for fact in conditions if words else ():
            if _extend_quote(fact, passage):
                fact.details["qualifiers"] = sorted({*fact.details.get("qualifiers", ()), *words})


def _extend_quote(fact: Entry, passage: Passage) -> bool:
    """Whether the fact is near enough for one quote to hold both."""
    text, here = passage.note.excerpt, passage.statement.start
    start = text.rfind(fact.excerpt, max(0, here - _NEARBY), here + 1)
    if start < 0 or text.count("\n", start + len(fact.excerpt), here) > 1:
        return False
    fact.excerpt = text[start : here + len(passage.text)]
    return True
