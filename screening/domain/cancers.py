"""Names of cancers, put together from their words: "squamous cell carcinoma of the lung"."""

import re
from functools import cache
from typing import NamedTuple

from clinicassist.language.notes import Name
from screening.domain.vocabulary import is_a, knowledge

PARTS = {"organ", "site", "histology", "histology_word", "cancer", "both"}
_BETWEEN = re.compile(
    r"[ \-]*(?:in[- ]situ |invasive )?"
    r"(?:cell |primary |(?:of (?:[\w-]+ ){1,3}(?=of ))?(?:of )?(?:the )?(?:left |right |[LR] )?)|\n",
    re.I,
)
_BILLING_MARK = re.compile(r"(?<=[(/])HCC\)")  # after any diagnosis on a problem list: "(CMS/HCC)"
_HISTOLOGY_AFTER = re.compile(
    r"[ -]*(?:cell )?(?:histolog\w+|subtype|type|component|patholog\w+|disease)"
    r"|(?: cell)?(?= and (?:\w+ ){0,2}\w*carcinoma)",
    re.I,
)
_WEAK = re.compile(r"(?:tumou?r|neoplasm)s?$", re.I)


class CancerName(NamedTuple):
    site: str
    histology: str
    start: int
    end: int
    malignant: bool = True  # "lung tumour" may be benign


@cache
def histology_lineage(histology: str) -> tuple[str, ...]:
    parent = knowledge("cancers")["histologies"][histology].get("is")
    return (histology, *(histology_lineage(parent) if parent else ()))


def histology_fits(found: str, wanted: str) -> bool | None:
    """Whether a tumour of one histology is of another; None if it may be."""
    if wanted in histology_lineage(found):
        return True
    table = knowledge("cancers")["histologies"]
    overlap = wanted in table[found].get("overlaps", ()) or found in table[wanted].get("overlaps", ())
    return None if overlap or found in histology_lineage(wanted) else False


def sites_overlap(one: str, other: str) -> bool:
    return is_a(one, other) or is_a(other, one)


def find_cancers(text: str, terms: list[Name]) -> list[CancerName]:
    runs: list[list[Name]] = []
    for term in terms:
        if term.kind not in PARTS or _BILLING_MARK.match(text, term.start):
            continue
        if runs and _BETWEEN.fullmatch(text, runs[-1][-1].end, term.start):
            runs[-1].append(term)
        else:
            runs.append([term])
    return [name for run in runs if (name := _name(text, run))]


def _name(text: str, run: list[Name]) -> CancerName | None:
    table, end = knowledge("cancers"), run[-1].end
    kinds = {term.kind for term in run}
    if "histology_word" in kinds and (after := _HISTOLOGY_AFTER.match(text, end)):
        end = after.end()
    elif kinds <= {"organ", "histology_word"} and not any("squamous" in term.id for term in run):
        return None
    site, histology = "cancer", ""
    for term in run:
        its_site, its_histology = table["both"].get(term.id) or (
            ("", term.id) if term.kind.startswith("histology") else (term.id, "")
        )
        if its_site and (site == "cancer" or is_a(its_site, site)):
            site = its_site
        if its_histology and (not histology or histology in histology_lineage(its_histology)):
            histology = its_histology
        if its_histology and site == "cancer":
            site = table["histologies"][its_histology].get("site", site)
    if site == "skin_cancer" and histology == "squamous":
        site = "non_melanoma_skin_cancer"
    words = [text[term.start : term.end] for term in run if term.kind == "cancer"]
    weak = kinds <= {"organ", "cancer"} and all(_WEAK.match(word) for word in words)
    return CancerName(site, histology, run[0].start, end, not weak)
