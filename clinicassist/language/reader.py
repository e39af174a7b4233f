"""Clinical text in, findings out: the steps, in their order."""

from collections.abc import Sequence

from clinicassist.language.concepts import lexicon
from clinicassist.language.document import Document
from clinicassist.language.layout import read_layout
from clinicassist.language.measured import find_measures, is_current, with_scores
from clinicassist.language.mentions import Mention
from clinicassist.language.people import People
from clinicassist.language.sentences import find_mentions, find_tokens
from clinicassist.language.tagger.merging import merge
from clinicassist.language.tagger.model import tagger
from clinicassist.language.tokens import Token
from clinicassist.language.types import Finding, Person, Quantity, Reading, Register, Status, Subject, Time

_CARRIED = frozenset(
    {"severe", "sudden", "worsening", "improving", "persistent", "unstoppable", "intermittent", "gradual"}
)


def read(
    text: str, *, question: str = "", register: Register = Register.MESSAGE, use_encoder: bool = True
) -> Reading:
    """Every finding and quantity in a message or note, and who it is about.

    With a `question`, the text is a reply to it. Without `use_encoder`, only the rules read.
    """
    document = Document(text, register)
    for step in (find_tokens, find_mentions, find_measures, _read_context, _carry_qualifiers, read_layout):
        step(document)
    reading = _conclude(document, People(document))
    return merge(reading, *tagger().tag(text, question)) if use_encoder else reading


def _read_context(document: Document) -> None:
    for context in document.sentences:
        context.apply()


def _conclude(document: Document, people: People) -> Reading:
    text, sentences = document.text, document.sentences
    found = dict.fromkeys(
        _finding(text, one.sentence.tokens, mention) for one in sentences for mention in one.mentions
    )
    own = tuple(
        one
        for one in document.quantities
        if people.describes_patient(one.start) and is_current(one, document)
    )
    findings = with_scores([one for one in found if document.understood or not _is_by_chance(one)], own)
    foreign = any(mention.foreign for one in sentences for mention in one.mentions)
    return Reading(
        text, findings, own, _person(text, people, findings, own), document.understood and not foreign
    )


def _is_by_chance(finding: Finding) -> bool:
    """Nonsense and other languages are full of near misses, and of pairs of letters such as "cp"."""
    is_a_false_friend = finding.kind == "allergen" and len(finding.quote) <= 3  # Spanish "soy" is "I am"
    return (
        is_a_false_friend
        or finding.method == "spelling"
        or (finding.quote.isascii() and len(finding.quote) <= 2)
    )


def _carry_qualifiers(document: Document) -> None:
    """ "I have a headache. It came on suddenly" qualifies the headache."""
    last: list[Mention] = []
    for context in document.sentences:
        symptoms = [
            m for m in context.mentions if m.kind in ("symptom", "event") and m.status is not Status.ABSENT
        ]
        specific = [mention for mention in symptoms if not lexicon()[mention.concept].generic]
        said = {name for mention in symptoms if mention.concept == "pain" for name in mention.qualifiers}
        if not context.mentions and {"not", "no"}.isdisjoint(context.keys[:3]):
            said = {name for match in context.sentence.qualifiers for _, name in match.labels}
        pains = [mention for mention in specific + last if lexicon().is_a(mention.concept, "pain")]
        for mention in (pains or last)[:1]:
            mention.qualifiers |= said & _CARRIED
        last = specific or last


def _finding(text: str, tokens: Sequence[Token], mention: Mention) -> Finding:
    span = tokens[mention.first : mention.stop]
    start, end = span[0].start, span[-1].end
    return Finding(
        concept=mention.concept,
        kind=mention.kind,
        quote=text[start:end],
        start=start,
        end=end,
        status=mention.status,
        subject=mention.subject,
        time=mention.time,
        qualifiers=frozenset(mention.qualifiers),
        method="spelling" if any(token.corrected for token in span) else mention.method,
    )


def _person(text: str, people: People, findings: Sequence[Finding], quantities: Sequence[Quantity]) -> Person:
    stated = {quantity.name: quantity.value for quantity in reversed(quantities)}
    own = [f for f in findings if f.subject is Subject.PATIENT and f.time is Time.CURRENT]
    statuses = {finding.status for finding in own if finding.concept == "pregnant"}
    delivered = any(finding.concept == "postpartum" and finding.status is Status.PRESENT for finding in own)
    pregnant = None
    if Status.PRESENT in statuses or ("gestation" in stated and not delivered):
        pregnant = True
    elif statuses == {Status.ABSENT}:
        pregnant = False
    return Person(
        age_years=stated.get("age"),
        sex="female" if pregnant or delivered else people.sex(text),
        pregnant=pregnant,
        gestation_weeks=stated.get("gestation") if pregnant else None,
        written_by_other=people.relative is not None,
    )
