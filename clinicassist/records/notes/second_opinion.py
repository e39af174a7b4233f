"""Where the rules' reading of a name meets the trained network's. Either can put a current fact in doubt."""

from collections.abc import Iterator

from clinicassist.language.concepts import lexicon
from clinicassist.language.notes import Name
from clinicassist.language.notes.cues import NAME
from clinicassist.language.notes.standing import Chances, Standing
from clinicassist.language.tagger.thresholds import thresholds
from clinicassist.language.tokens import PUNCTUATION
from clinicassist.records.importers import Entry
from clinicassist.records.notes.passages import Passage

IN_DOUBT = "The wording leaves it unclear whether this is so now."
_LISTS = ("history", "medicines")
_LONG_LIST = 8


def weighed(fact: Entry | None, passage: Passage, name: Name) -> Iterator[Entry]:
    """`fact` is what the rules made of the name, if anything."""
    statement = passage.statement
    is_open = _is_judged(passage, name) and (not fact or fact.status == "present")
    chances = statement.standing_at(name.start) if is_open else None
    if not chances or chances[Standing.NOTHING] >= thresholds().standing_doubt:
        yield from filter(None, [fact])
    elif fact and fact.kind == "allergy":
        yield fact if chances[Standing.REACTS] >= thresholds().standing_doubt else _doubted(fact)
    elif statement.kind_of(name.id) == "medicine":
        yield from _of_a_medicine(fact, passage, name, chances)
    elif fact:
        yield _of_an_illness(fact, chances)


def _is_judged(passage: Passage, name: Name) -> bool:
    """It has learnt medicines and illnesses. A bare name is a fact, unless strange words lead its list."""
    statement = passage.statement
    is_illness = name.id in lexicon() and lexicon()[name.id].kind in ("condition", "symptom", "sign")
    is_listed = (PUNCTUATION | {NAME}).issuperset(statement.cues.keys()) and (
        statement.heading in _LISTS
        or not any(one.text.endswith(":") for one in statement.earlier(_LONG_LIST))
    )
    return (
        bool(statement.standings)
        and (is_illness or statement.kind_of(name.id) == "medicine")
        and not (is_listed or statement.is_about_relative(name.start))
    )


def _of_an_illness(fact: Entry, chances: Chances) -> Entry:
    if fact.is_past or chances[Standing.NOW] >= thresholds().standing_doubt:
        return fact
    last_day = fact.details.get("to") or fact.details.get("began", [""])[-1]
    if not last_day or chances[Standing.OVER] < thresholds().standing_sure:
        return _doubted(fact)
    if last_day != str(fact.effective_on):
        fact.is_past = True
        fact.details.pop("ongoing", None)
    return fact


def _of_a_medicine(fact: Entry | None, passage: Passage, name: Name, chances: Chances) -> Iterator[Entry]:
    statement, limits, span = passage.statement, thresholds(), (name.start, name.end)
    label, is_taken = statement.glossary.label(name.id), chances[Standing.NOW] >= limits.standing_sure
    if chances[Standing.REACTS] >= limits.standing_sure:
        yield passage.fact("allergy", name.id, label, *span)
    # Notes weigh up many cancer drugs that are never given, and a trial's criteria turn on which were.
    is_of_cancer = statement.glossary.is_a(name.id, "anticancer_therapy")
    if fact is None:
        if is_taken and not is_of_cancer:
            yield passage.fact("medicine", name.id, label, *span, details={"ongoing": True})
        elif chances[Standing.OVER] >= limits.standing_sure and not is_of_cancer:
            yield passage.fact("medicine", name.id, label, *span, is_past=True)
    elif fact.is_past:
        yield _still_taken(fact) if is_taken and not is_of_cancer else fact
    else:
        yield fact if chances[Standing.NOW] >= limits.standing_doubt else _not_taken(fact, chances)


def _still_taken(fact: Entry) -> Entry:
    """As in "her colitis is treated with mesalazine", unless the rules saw it end."""
    if fact.details.get("ended") or "to" in fact.details:
        return _doubted(fact)
    fact.is_past, fact.details["ongoing"] = False, True
    return fact


def _not_taken(fact: Entry, chances: Chances) -> Entry:
    was_taken = 1 - chances[Standing.NOT_SO] - chances[Standing.UNSURE] >= thresholds().standing_sure
    if not was_taken or (
        fact.details.get("ongoing") and chances[Standing.REACTS] < thresholds().standing_sure
    ):
        return _doubted(fact)
    fact.is_past = True
    fact.details.pop("ongoing", None)
    return fact


def _doubted(fact: Entry) -> Entry:
    fact.status, fact.limits = "uncertain", IN_DOUBT
    return fact
