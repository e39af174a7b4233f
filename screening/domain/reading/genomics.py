"""Biomarker results in a sentence, with their specimen and what the assay covered."""

import re
from collections.abc import Iterator
from typing import Any

from clinicassist.records.importers import Entry
from screening.domain.biomarkers import Mention, find_biomarkers
from screening.domain.reading.context import clause_around, read_context
from screening.domain.reading.sentences import Sentence
from screening.domain.reading.tumour import CHANGE
from screening.domain.vocabulary import Term

_PLASMA = re.compile(r"plasma|ctdna|cfdna|liquid biopsy|circulating|cell-free|guardant|blood-based", re.I)
_TISSUE = re.compile(r"tissue|(?<!liquid )biopsy|resection|ffpe|tumou?r (?:sample|block|ngs)", re.I)
_TESTED = re.compile(
    r"genes? (?:tested|analy[sz]ed|covered|assayed|examined)|panel (?:covers|covered|includes"
    r"|included|of)|assay covers",
    re.I,
)

NOTHING_ELSE = re.compile(
    r"\bno (?:other |additional |further )?(?:reportable |pathogenic |actionable "
    r"|genomic )*(?:alterations|variants|mutations)(?: (?:was|were))? (?:detected|found|identified)",
    re.I,
)


def read_biomarkers(sentence: Sentence, terms: list[Term]) -> Iterator[Entry]:
    text = sentence.text
    drugs = [(term.start, term.end) for term in terms if term.kind == "concept"]
    mentions = [m for m in find_biomarkers(text) if not any(start <= m.start < end for start, end in drugs)]
    spans = [(mention.start, mention.end) for mention in mentions]
    if _TESTED.search(text) and (nothing_else := NOTHING_ELSE.search(sentence.note.excerpt)):
        covered = [mention.gene for mention in mentions]
        for mention in (m for m in mentions if not m.variant and not m.result):
            details = {"covered": covered, "unless_reported": nothing_else[0]}
            yield _biomarker_fact(sentence, mention, "absent", details)
    for mention in mentions:
        context = read_context(text, mention.start, mention.end, spans, topic=not mention.result)
        if not mention.result and re.match(
            r"\W*(?:\w+\W+){0,3}(?:not sufficient|qns|inadequate|cancell?ed)", text[mention.end :], re.I
        ):
            mention.result = "uncertain"
        first, _last = clause_around(text, mention.start, mention.end)
        said_positive = re.search(r"positive for [\w ,]*$", text[first : mention.start], re.I)
        status = mention.result or (
            context.status if mention.alteration or said_positive or context.status != "present" else ""
        )
        if (
            mention.result == "present"
            and context.status == "absent"
            and "," not in text[first : mention.start]
        ):
            status = "absent"  # "no ALK fusion detected"
        if mention.result and (re.search(r"\b(?:if|unless|whether)\b", text[first : mention.start], re.I)):
            status = ""
        if (
            re.search(r"uncertain significance|unknown significance|\bvus\b", text, re.I)
            and status == "present"
        ):
            status = "uncertain"
        if status and not context.relative and sentence.heading != "family":
            others_only = status == "absent" and re.search(
                r"\bno (?:other|additional|further)\b", text[first : mention.start], re.I
            )
            yield _biomarker_fact(
                sentence, mention, status, {"unless_reported": "no other"} if others_only else {}
            )


def _biomarker_fact(sentence: Sentence, mention: Mention, status: str, details: dict[str, Any]) -> Entry:
    first, last = clause_around(sentence.text, mention.start, mention.end)
    specimen = ""
    for text in (
        sentence.text[first:last],
        sentence.text[:last],
        sentence.note.excerpt[: sentence.start],
        sentence.note.excerpt,
    ):
        plasma, tissue = list(_PLASMA.finditer(text)), list(_TISSUE.finditer(text))
        if plasma or tissue:
            specimen = (
                "plasma"
                if plasma and (not tissue or plasma[-1].end() >= tissue[-1].start() - 12)
                else "tissue"
            )
            break
    details |= {
        "gene": mention.gene,
        "variant": mention.variant,
        "alteration": mention.alteration,
        "specimen": specimen,
    }
    details["change"] = bool(
        CHANGE.search(
            sentence.note.excerpt[max(0, sentence.start - 150) : sentence.start + len(sentence.text)]
        )
    )
    name = " ".join(filter(None, [mention.gene, mention.variant or mention.alteration]))
    fact = sentence.fact(
        "genomics", mention.gene.lower() + "_biomarker", name, mention.start, mention.end, status=status
    )
    fact.details = {key: value for key, value in details.items() if value}
    return with_plasma_limit(fact)


def with_plasma_limit(fact: Entry) -> Entry:
    if fact.status == "absent" and _PLASMA.search(fact.details.get("specimen", "")):
        fact.details["specimen"] = "plasma"
        fact.limits = "A negative plasma test does not rule this out in the tumour."
    return fact
