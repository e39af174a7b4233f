"""Where the rules' reading of a name meets the trained network's. Either can put a current fact in doubt."""

from clinicassist.language.notes import Name
from clinicassist.language.notes.standing import Chances, Standing
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.records.importers import Entry
from clinicassist.records.notes.passages import Passage

IN_DOUBT = "The wording leaves it unclear whether this is so now."
_JUDGED_KINDS = ("medicine", "condition", "finding")


def weighed(fact: Entry | None, passage: Passage, name: Name) -> Entry | None:
    """`fact` is what the rules made of the name, if anything."""
    statement = passage.statement
    kind = statement.glossary.entities[name.id].kind
    if kind not in _JUDGED_KINDS or not statement.standings:
        return fact
    if fact and (fact.status != "present" or fact.kind == "family_history"):
        return fact
    chances = statement.standing_at(name.start)
    total = 1 - chances[Standing.NOTHING] or 1  # it is known to be a name
    chances = {standing: chance / total for standing, chance in chances.items()}
    if fact and fact.kind == "allergy":
        return fact if chances[Standing.REACTS] >= thresholds().standing_doubt else _doubted(fact)
    if kind == "medicine" and (other := _of_a_medicine(fact, passage, name, chances)):
        return other
    return fact and _of_a_present_fact(fact, chances)


def _of_a_medicine(fact: Entry | None, passage: Passage, name: Name, chances: Chances) -> Entry | None:
    """An allergy in other words than "allergic", or a current medicine in words that the rules do not know."""
    statement, sure = passage.statement, thresholds().standing_sure
    if statement.is_about_relative(name.start):
        return None
    label = statement.glossary.label(name.id)
    if chances[Standing.REACTS] >= sure:
        return passage.fact("allergy", name.id, label, name.start, name.end)
    if chances[Standing.NOW] < sure or (fact and not fact.is_past):
        return None
    if fact and (fact.details.get("ended") or "to" in fact.details):
        return _doubted(fact)
    return passage.fact(
        "medicine",
        name.id,
        label,
        name.start,
        name.end,
        details=(fact.details if fact else {}) | {"ongoing": True},
    )


def _of_a_present_fact(fact: Entry, chances: Chances) -> Entry:
    limits = thresholds()
    if fact.is_past:
        happened = chances[Standing.NOW] + chances[Standing.OVER] + chances[Standing.REACTS]
        return fact if happened >= 1 - limits.standing_sure else _doubted(fact)
    if chances[Standing.NOW] >= limits.standing_doubt:
        return fact
    if chances[Standing.OVER] < limits.standing_sure:
        return _doubted(fact)
    fact.is_past, fact.details["ended"] = True, True
    fact.details.pop("ongoing", None)
    return fact


def _doubted(fact: Entry) -> Entry:
    fact.status, fact.limits = "uncertain", IN_DOUBT
    return fact
