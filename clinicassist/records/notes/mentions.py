"""The conditions, medicines, procedures and allergies that a statement gives the patient or a relative."""

from collections.abc import Iterator

from clinicassist.language.mentions import JOINERS
from clinicassist.language.notes import Assertion, Name, Statement, asserted
from clinicassist.language.notes.affirming import is_affirmed
from clinicassist.language.notes.assertions import UNSAID
from clinicassist.language.notes.cues import NAME, Cue
from clinicassist.language.notes.denials import Reach
from clinicassist.records.importers import Entry
from clinicassist.records.notes.details import add_details, qualifiers_denied
from clinicassist.records.notes.named_tests import names_only_a_test
from clinicassist.records.notes.passages import Passage
from clinicassist.records.notes.second_opinion import weighed

_WHOSE = frozenset({"the", "his", "her", "their", "any"})


def read_mentions(passage: Passage) -> Iterator[Entry]:
    statement = passage.statement
    for name in statement.named("concept"):
        is_disease = statement.glossary.entities[name.id].kind == "condition"
        is_a_test = is_disease and names_only_a_test(name.id, statement.text[name.end : name.end + 40])
        if is_a_test or _is_a_sensitivity(statement, name):
            continue
        fact = _by_rules(passage, name)
        yield from filter(None, [fact]) if _is_topical(statement, name) else weighed(fact, passage, name)


def _by_rules(passage: Passage, name: Name) -> Entry | None:
    statement, glossary, span = passage.statement, passage.statement.glossary, (name.start, name.end)
    said, label, is_treatment = (
        _said_of(statement, name),
        glossary.label(name.id),
        glossary.is_treatment(name.id),
    )
    if said.relative:
        is_inherited = (
            said.status == "present" and not is_treatment and statement.is_kins(statement.start + name.start)
        )
        return passage.fact("family_history", "", f"In a relative: {label}", *span) if is_inherited else None
    if is_treatment and (allergy := _allergy_words(statement, name)):
        status = asserted(statement, allergy).status
        return passage.fact("allergy", name.id, label, *span, status=status) if status else None
    if not _counts(statement, name, said):
        return None
    fact = passage.fact(glossary.entities[name.id].kind, name.id, label, *span, status=said.status)
    if said.status == "absent":
        fact.details = qualifiers_denied(statement, name) | said.reach.as_details()
    elif not add_details(fact, statement, name):
        return None
    if said.status == "present" and not is_treatment and _has_systemic_treatment(statement, name):
        fact.details["qualifiers"] = [*fact.details.get("qualifiers", ()), "systemic_treatment"]
    return fact


def _is_a_sensitivity(statement: Statement, name: Name) -> bool:
    cues = statement.cues
    if not statement.glossary.is_a(name.id, "antibiotic"):
        return False
    found = cues.after("sensitivity", name.end, frozenset({":", "-", "(", "="}))
    stands_alone = found and cues.keys(found.end)[:1] in ([], [","], [";"], ["."], [")"], [NAME])
    return bool(stands_alone or cues.before("of_a_germ", name.start, JOINERS | {NAME}))


def _said_of(statement: Statement, name: Name) -> Assertion:
    glossary, cues = statement.glossary, statement.cues
    is_test = glossary.trait(name.id, "is_test")
    said = asserted(statement, name, topic=not is_test)
    if is_test and not (
        said.stated or cues.last("absent") or cues.last("present") or "positive" in statement.text.lower()
    ):
        said.status = UNSAID
    if glossary.is_treatment(name.id) and cues.before("never_taken", name.start, _WHOSE):
        said.status, said.reach = "absent", Reach(ever=True)
    if glossary.trait(name.id, "is_agreement"):
        given = cues.last("agreed", 0, name.start) or cues.after("agreed", name.end, frozenset({"be", "hav"}))
        agreed = given and said.status in ("present", UNSAID) and not cues.last("not_yet")
        said.status = "absent" if cues.last("refused") else "present" if agreed else UNSAID
    return said


def _counts(statement: Statement, name: Name, said: Assertion) -> bool:
    is_planned = statement.heading == "plan" and not statement.cues.last("continues")
    is_reaction = statement.heading == "allergies" and statement.glossary.entities[name.id].kind == "finding"
    if not said.status or is_planned or is_reaction or _is_topical(statement, name):
        return False
    return said.status != "present" or said.stated or is_affirmed(statement, name)


def _allergy_words(statement: Statement, name: Name) -> Cue | None:
    """The name, with the words before it that make it an allergy."""
    cues = statement.cues
    before = cues.last("allergy", cues.back(name.start, 5, ";"), name.start)
    if before and not cues.all("tolerated", before.end, name.start):
        return Cue(before.start, name.end)
    is_listed = statement.heading == "allergies" and not cues.all("tolerated", 0, name.start)
    return Cue(name.start, name.end) if is_listed or cues.after("allergy_after", name.end) else None


def _is_topical(statement: Statement, name: Name) -> bool:
    cues = statement.cues
    return statement.glossary.is_a(name.id, "corticosteroid") and bool(
        cues.all("topical", cues.back(name.start, 2, ",;"), name.start)
        or cues.all("topical_after", name.end, cues.forward(name.end, 3, ",;"))
    )


def _has_systemic_treatment(statement: Statement, condition: Name) -> bool:
    glossary = statement.glossary
    classes = glossary.trait(condition.id, "treated_by") or (
        "immunosuppressant",
        "corticosteroid",
        "biologic_therapy",
    )
    return any(
        any(glossary.is_a(name.id, each) for each in classes)
        and not _is_topical(statement, name)
        and asserted(statement, name).status == "present"
        for name in statement.named("concept")
    )
