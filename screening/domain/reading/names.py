"""The names in an oncology note: each cancer as one name, and each site to which it has spread."""

import re

from clinicassist.language.notes import Name
from screening.domain.cancers import PARTS, CancerName, find_cancers
from screening.domain.vocabulary import TrialGlossary, convention, find_terms, is_a, is_treatment

_SITE_LIST = re.compile(
    r"\b(?:metasta\w+|mets|spread) (?:disease )?(?:to|in|involving) ((?:the |and |or "
    r"|\w+,? ){1,8}\w+)|\b((?:\w+(?:,| and| or) ){1,8}(?!no\b)\w+) (?:metastas[ie]s|mets)",
    re.I,
)
_SPREAD = re.compile(r"\b(?:metastatic|met|stage (?:iv|4)[a-c]?|M1[a-c]?)\b", re.I)
_LISTED_SITE = re.compile(r"(?:[(,+/]| and) ?(?:[LR] |left |right )?(\w+)(?= ?[),+/.;]| and |$)", re.I)
_RESULT = re.compile(r"[A-Z]{2,3}:? \d{1,2}\.\d(?![\d.]| ?[cm]m)")
_GRAY = re.compile(r"\d ?c?Gy\b")
_ONE_PLACE = re.compile(
    r"\b(?:(brain|head|cranial|intracranial)|nodes?|nodal|liver|bone|abdom\w+|chest)\b", re.I
)


class NoteGlossary(TrialGlossary):
    def find(self, text: str) -> list[Name]:
        return find_terms(text)  # one trie serves notes and protocols

    def names_in_note(self, text: str) -> list[Name]:
        names = [one for one in super().names_in_note(text) if not _is_a_result(text, one)]
        cancers = [Name("neoplasm", one.site, one.start, one.end) for one in find_cancers(text, names)]
        names = _with_sites_of_spread(text, [name for name in names if name.kind not in PARTS])
        is_named = any(is_a(name.id, "radiotherapy") for name in names)
        if not is_named and (dose := _GRAY.search(text)):
            names.append(Name("concept", "radiotherapy", dose.end() - 2, dose.end()))
        return sorted(names + cancers, key=lambda name: name.start)


def _is_a_result(text: str, name: Name) -> bool:
    """Among blood results, "TB 0.5" is total bilirubin."""
    return name.kind == "concept" and not is_treatment(name.id) and bool(_RESULT.match(text, name.start))


def cancers_in(text: str) -> list[CancerName]:
    return find_cancers(text, find_terms(text))


def _with_sites_of_spread(text: str, names: list[Name]) -> list[Name]:
    """ "Metastases to liver and bone" and "stage IV (liver, bone)" name two concepts each."""
    if not re.search(r"(?i)met|spread|stage|M1", text):
        return names
    lists = (re.compile(r"\w+").finditer(text, *match.span()) for match in _SITE_LIST.finditer(text))
    spans = [word.span() for words in lists for word in words]
    if spread := _SPREAD.search(text):
        spans += [match.span(1) for match in _LISTED_SITE.finditer(text, spread.end())]
    for start, end in spans:
        site = convention("sites_of_spread").get(text[start:end].lower())
        if site and not any(one.kind == "concept" and one.start <= start < one.end for one in names):
            names = [*names, Name("concept", site, start, end)]
    if place := _ONE_PLACE.search(text):  # an unqualified "no metastases" then speaks only of that place
        general = [
            one
            for one in names
            if one.id == "metastasis" and "distant" not in text[one.start : one.end].lower()
        ]
        names = [name for name in names if name not in general]
        names += [
            one._replace(id="brain_metastasis") for one in general if place[1] and place.start() < one.start
        ]
    return names
