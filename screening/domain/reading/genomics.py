"""Biomarker results in a sentence, with their specimen and what the assay covered."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from clinicassist.language.notes import asserted
from clinicassist.records.importers import Entry
from clinicassist.records.notes import Passage
from screening.domain.biomarkers import Mention, find_biomarkers, is_named_variant
from screening.domain.reading.tumour import CHANGE

_PLASMA = re.compile(r"plasma|ctdna|cfdna|liquid biopsy|circulating|cell-free|guardant|blood-based", re.I)
_TISSUE = re.compile(r"tissue|(?<!liquid )biopsy|resection|ffpe|tumou?r (?:sample|block|ngs)", re.I)
_TESTED = re.compile(
    r"genes? (?:tested|analy[sz]ed|covered|assayed|examined)|panel (?:covers|covered|includes"
    r"|included|of)|assay covers",
    re.I,
)

_A_DRUG = re.compile(r"[ -](?:ab|mab|antibod\w+|inhibitors?|tkis?|directed|targeted|therapy)\b", re.I)
_NEVER_TESTED = re.compile(
    r"\bno known\b|\bnot (?:yet |been )*(?:sent|tested|done|performed|requested)|\buntested", re.I
)
_TOO_LITTLE = re.compile(r"\W*(?:\w+\W+){0,3}(?:not sufficient|qns|inadequate|cancell?ed)", re.I)
_UNCLEAR_VARIANT = re.compile(r"uncertain significance|unknown significance|\bvus\b", re.I)
_NO_OTHER = re.compile(r"\bno (?:other|additional|further)\b", re.I)
_LIST_OF_NEGATIVES = re.compile(
    r"\W*(?:\w+ )?(?:negatives?|not detected|wild[- ]?type)(?: \w+)?:[^:;]*$", re.I
)
_FOUND = re.compile(
    r"\b(?:ha[sd]|with|harbou?r\w*|carr\w+|show\w*|reveal\w*|found|identified|detected|demonstrat\w+|known|confirm\w*"
    r"|positive|mutant|mutated|rearranged|amplified|persists?|vaf|diagnosis|dx)\b|-mut|\b(?:fish|ngs|pcr|ihc|molecular|genomics?|biomarkers?):",
    re.I,
)
_REMARK = re.compile(
    r"^(?:test|assay|indication|reason|request\w*)\b[\w ]{0,15}:"
    r"|\b(?:may|can|usually|typically|commonly|often|generally|is an? (?:common|frequent|known))\b"
    r"|\b(?:mutations|alterations|fusions|rearrangements)\b.{0,40}\b(?:are|occur|predict|confer|account)\b"
    r"(?! (?:both |also |all )?(?:present|detected|identified|seen))",
    re.I,
)

NOTHING_ELSE = re.compile(
    r"\bno (?:other |additional |further )?(?:reportable |pathogenic |actionable "
    r"|genomic )*(?:alterations|variants|mutations)(?: (?:was|were))? (?:detected|found|identified)",
    re.I,
)


def read_biomarkers(passage: Passage) -> Iterator[Entry]:
    text = passage.text
    drugs = [(term.start, term.end) for term in passage.statement.named("concept")]
    mentions = [m for m in find_biomarkers(text) if not any(start <= m.start < end for start, end in drugs)]
    mentions = [mention for mention in mentions if not _A_DRUG.match(text, mention.end)]
    spans = [(mention.start, mention.end) for mention in mentions]
    if _TESTED.search(text) and (nothing_else := passage.in_note(NOTHING_ELSE)):
        covered = [mention.gene for mention in mentions]
        for mention in (m for m in mentions if not m.variant and not m.result):
            details = {"covered": covered, "unless_reported": nothing_else[0][0]}
            yield _biomarker_fact(passage, mention, "absent", details)
    for mention in mentions:
        first, _last = passage.statement.clause(mention.start, mention.end)
        if status := _status(passage, mention, spans, text[first : mention.start]):
            is_of_the_rest = status == "absent" and _NO_OTHER.search(text, first, mention.start)
            yield _biomarker_fact(
                passage, mention, status, {"unless_reported": "no other" * bool(is_of_the_rest)}
            )


def _status(passage: Passage, mention: Mention, spans: list[tuple[int, int]], before: str) -> str:
    """What a sentence reports of one gene, if anything. `before` is its clause up to the gene."""
    text, context = passage.text, asserted(passage.statement, mention, spans, topic=not mention.result)
    result = mention.result or "uncertain" * bool(_TOO_LITTLE.match(text, mention.end))
    if context.relative or (result and re.search(r"\b(?:if|unless|whether)\b", before, re.I)):
        return ""
    if _LIST_OF_NEGATIVES.match(text) and not result:
        return "absent"
    if result == "present" and context.status == "absent" and "," not in before:
        return "absent"  # "no ALK fusion detected"
    status = result or context.status
    if status == "present" and not (result or re.search(r"positive for [\w ,]*$", before, re.I)):
        status = status if mention.alteration and _is_reported(passage, mention) else ""
    is_untested = status == "absent" and not result and _NEVER_TESTED.search(text)
    return "uncertain" if is_untested or (status == "present" and _UNCLEAR_VARIANT.search(text)) else status


def _is_reported(passage: Passage, mention: Mention) -> bool:
    """With no result after it, "EGFR mutation" may be a test's name or a remark about tumours in general."""
    statement = passage.statement
    if _REMARK.search(passage.text):
        return False
    return bool(
        is_named_variant(mention.variant) or statement.named("neoplasm") or _FOUND.search(passage.text)
    )


def _biomarker_fact(passage: Passage, mention: Mention, status: str, details: dict[str, Any]) -> Entry:
    details |= {
        "gene": mention.gene,
        "variant": mention.variant,
        "alteration": mention.alteration,
        "specimen": _specimen(passage, mention),
    }
    details["change"] = bool(
        CHANGE.search(
            passage.note.excerpt[
                max(0, passage.statement.start - 150) : passage.statement.start + len(passage.text)
            ]
        )
    )
    name = " ".join(filter(None, [mention.gene, mention.variant or mention.alteration]))
    fact = passage.fact(
        "genomics", mention.gene.lower() + "_biomarker", name, mention.start, mention.end, status=status
    )
    fact.details = {key: value for key, value in details.items() if value}
    return fact


def _specimen(passage: Passage, mention: Mention) -> str:
    """The last one named up to the end of the result's clause, or else the note's last."""
    place = passage.statement.start + passage.statement.clause(mention.start, mention.end)[1]
    found = [passage.in_note(pattern) for pattern in (_PLASMA, _TISSUE)]
    plasma, tissue = (
        each[index - 1] if (index := bisect_left(each, place, key=re.Match.start)) else None for each in found
    )
    if not (plasma or tissue):
        plasma, tissue = (each[-1] if each else None for each in found)
    is_plasma = plasma and (not tissue or plasma.end() >= tissue.start() - 12)
    return "plasma" if is_plasma else "tissue" if tissue else ""


def reviewed(facts: list[Entry]) -> list[Entry]:
    """A gene that a panel covers is not negative if the report has a finding for it."""
    for fact in facts:
        if (
            fact.kind == "genomics"
            and fact.status == "absent"
            and _PLASMA.search(fact.details.get("specimen", ""))
        ):
            fact.details["specimen"] = "plasma"
            fact.limits = "A negative plasma test does not rule this out in the tumour."
    reported = {fact.concept for fact in facts if fact.status != "absent"}
    return [fact for fact in facts if not ("covered" in fact.details and fact.concept in reported)]
