"""What a sentence says of a cancer: its site, its histology and the size of its lesions."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from clinicassist.language.notes import asserted
from clinicassist.language.notes.cues import Cue
from clinicassist.language.notes.glossary import wordings
from clinicassist.records.importers import Entry
from clinicassist.records.notes import Passage
from clinicassist.records.notes.details import own_words, qualifiers_in, timing
from screening.domain.cancers import CancerName
from screening.domain.vocabulary import convention, find_terms, knowledge, label

CHANGE = re.compile(
    r"progress|restag|re-stag|upstag|recurr|relaps|\bnow\b|\bnew\b|re-?biopsy|repeat biopsy|acquired"
    r"|resistance|amended|corrected|addendum|revised|transform",
    re.I,
)
_OTHER = re.compile(
    r"\b(?:other|second|secondary|another|additional|prior|previous|concurrent"
    r"|synchronous) (?:(?:primary|invasive|active|known) )*$",
    re.I,
)
_CYTOLOGY_OR_TISSUE = re.compile(
    r"biops|patholog|histolog|cytolog|resect|ectomy|specimen|\bfna\b|aspirat|microscop", re.I
)
_UNPROVEN = re.compile(
    r"\b(?:no|without|not|awaiting|declined|refused)\b[^.;]{0,20}\b(?:biops|tissue|histolog|patholog)"
    r"|(?:clinical|radiolog\w+|radiographic) diagnosis|biopsy (?:is )?(?:pending|planned|scheduled)",
    re.I,
)
_ORIGIN = re.compile(
    r"\b(?:[a-z-]+ ){1,2}(?:origin|primary)\b|\b(?:origin|primary) (?:in|from) (?:\w+ ){1,2}\w+", re.I
)
_SECONDARY = re.compile(
    r"(?::|\bshow\w*|\bis|\bwith)\s+metastatic (?:[\w-]+ ){0,2}\w*carcinoma\b(?! of)|metastasis from", re.I
)
_SCAN = re.compile(r"\b(?:ct|mri|tomography)\b", re.I)
_EARLIER_SIZE = re.compile(r"\b(?:previous\w*|was|from|prior)\b", re.I)
_LESION = re.compile(r"(?<![\d.])(?<!x )(\d+(?:\.\d+)?)(?: ?[x×] ?[\d.]+)* ?-?(cm|mm)\b", re.I)


@cache
def _site_clues() -> dict[str, re.Pattern[str]]:
    clues = knowledge("cancers")["site_clues"]
    return {site: re.compile(rf"\b(?:{'|'.join(wordings(words))})\b", re.I) for site, words in clues.items()}


def _site_from_clues(passage: Passage) -> str:
    """A metastasis belongs to the organ that it came from, and not to the one where it was found."""
    for text in (passage.text, passage.note.excerpt[:3000]):
        for origin in _ORIGIN.finditer(text):
            if organs := [term.id for term in find_terms(origin[0]) if term.kind in ("organ", "site")]:
                return organs[0]
    if _SECONDARY.search(passage.text):
        return "cancer"
    for text in (passage.text, passage.note.excerpt[:3000]):
        if len(sites := [site for site, clue in _site_clues().items() if clue.search(text)]) == 1:
            return sites[0]
    return "cancer"


def read_cancers(passage: Passage, names: list[CancerName]) -> Iterator[Entry]:
    text = passage.text
    spans = [(name.start, name.end) for name in names]
    statement = passage.statement
    for name, span in zip(names, spans, strict=True):
        other = _OTHER.search(text, 0, name.start)
        if other and name.site != "cancer" and other[0].lower().startswith(("prior", "previous")):
            other = None  # "previous lung cancer" may be the one that has come back
        context = asserted(statement, Cue(other.start() if other else name.start, name.end))
        general = name.site == "cancer" and not name.histology
        if context.relative:
            if context.status == "present":
                yield passage.fact("family_history", "", f"In a relative: {label(name.site)}", *span)
            continue
        if not context.status or (general and not name.malignant):
            continue
        if context.status == "absent":
            # A clear margin or node says nothing of the patient as a whole.
            if general and (other or context.reach.ever):
                besides = other or re.search(r"besides|other than|apart from|except", text, re.I)
                yield passage.fact(
                    "condition",
                    "other_cancer" if besides else "cancer",
                    "Another cancer" if other else "Cancer",
                    *span,
                    status="absent",
                    details=context.reach._replace(limited=False).as_details(),
                )
            elif context.reach.ever or (name.histology and not re.search(r"node|margin|pleura", text, re.I)):
                denied = {"histology": name.histology} | context.reach.as_details()
                yield passage.fact(
                    "pathology", name.site, _cancer_label(name), *span, status="absent", details=denied
                )
            continue
        peers = [each for each in spans if each != span]
        first, last = own_words(text, span, peers)
        treatments = [(term.start, term.end) for term in statement.named("concept")]
        details: dict[str, Any] = (
            timing(statement, span, peers + (treatments if len(statement.moments) > 1 else [])) or {}
        )
        details |= {
            "histology": name.histology,
            "qualifiers": qualifiers_in(text[first:last], statement.glossary),
        }
        details |= {
            "change": bool(CHANGE.search(text)),
            "other": bool(other),
            "unproven": bool(passage.in_note(_UNPROVEN)),
        }
        details["unproven"] &= not (
            name.histology and _CYTOLOGY_OR_TISSUE.search(text) and not _UNPROVEN.search(text)
        )
        site = _site_from_clues(passage) if name.site == "cancer" and name.histology else name.site
        past = re.search(
            r"\b(?:history of|h/o|s/p|status post|prior|previous|remote|survivor|had)\b",
            text[first : name.start],
            re.I,
        )
        yield passage.fact(
            "pathology",
            site,
            _cancer_label(name._replace(site=site)),
            *span,
            status=context.status if name.malignant else "uncertain",
            is_past=bool(past) or "inactive" in details["qualifiers"],
            details={key: value for key, value in details.items() if value},
        )


def _cancer_label(name: CancerName) -> str:
    histology = knowledge("cancers")["histologies"].get(name.histology, {}).get("label", name.histology)
    return f"{label(name.site)}, {histology}" if histology else label(name.site)


def read_lesions(passage: Passage) -> Iterator[Entry]:
    """A lesion on CT or MRI that is large enough to be measurable."""
    text = passage.text
    imaged = passage.in_note(_SCAN) and re.search(
        r"mass\b|metasta|mets\b|lesion|tumou?r|primary|node\b|implant\b|deposit", text, re.I
    )
    if not imaged or re.search(
        r"bone|osse|sclerotic|cyst|benign|irradiat|resect|measurable|effusion|brain|cereb|frontal|parietal|hemangioma",
        text,
        re.I,
    ):
        return
    node = re.search(r"\bnodes?\b", text, re.I)
    for size in _LESION.finditer(_EARLIER_SIZE.split(text)[0]):
        millimetres = float(size[1]) * (10 if size[2].lower() == "cm" else 1)
        if (
            millimetres >= convention("measurable_mm")["node" if node else "lesion"]
            and (not node or "short" in text)
            and asserted(passage.statement, Cue(*size.span())).status == "present"
        ):
            yield passage.fact(
                "imaging",
                "measurable_disease",
                "A lesion of measurable size",
                *size.span(),
                details={"ongoing": True},
            )
            return
