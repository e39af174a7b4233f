"""Criteria with a set form of their own: consent, allergies, and the cancers that an exception spares."""

import re

from screening.domain import rules
from screening.domain.cancers import find_cancers
from screening.domain.patterns import Pattern
from screening.domain.rules import (
    Has,
    Rule,
    Unread,
    all_of,
    any_of,
    negate,
)
from screening.domain.vocabulary import find_terms

BRACKET = re.compile(r"\(([^()]*)\)")


_CONSENT = Pattern(r"(?:(?:\w+[ ,/]+){0,14}?)(?:informed consent|consent form|ICF)\b")
_ABOUT_CONSENT = frozenset(
    """
    patient patients subject subjects participant participants must be is are has have able ability capable
    capacity willing willingness to of and or the a an understand understanding comprehend sign signed
    signing date dated provide provided provides providing provision give given gave giving written
    voluntary voluntarily obtained informed consent form document icf from for in this study trial
    participate participation prior before any specific related procedures procedure legally authorized
    authorised acceptable representative their entering entry enrollment approved irb with by personally
    assent initiation conducting activities guardian parent institutional federal local guidelines according
    accordance ethics committee board review independent iec ec performing performed fully which includes as
    described appendix must should will legal can on behalf screening regulatory requirement who that been
    being freely document documentation evidence
    """.split()  # noqa: SIM905
)
_SKIN = re.compile(
    r"\b(?:basal|squamous)(?:[- ]cell)?(?: (?:skin )?(?:carcinomas?|cancers?))?(?: of the skin)?(?:,"
    r"| or| and|/) ?(?:basal|squamous)(?:[- ]cell)? (?:skin )?(?:carcinomas?"
    r"|cancers?)(?: of the skin)?",
    re.I,
)
_ALLERGY = re.compile(
    r"(?:(?:patients?|subjects?|participants?|those|who|has|have|had|with|an?|any|known|suspected|or"
    r"|history|of|prior|previous|are|is|be|to|"
    r"documented|confirmed|been|(?P<severe>severe|serious|life-threatening))\s+)*"
    r"(?:(?:allerg(?:y|ies|ic)|hypersensitivit(?:y|ies)|anaphyla\w+|reactions?|or"
    r"|and)[\s/,]+)+(?:attributed )?to (?P<things>[^;:]+)",
    re.I,
)
_ABOUT_A_DRUG = re.compile(
    r"\b(?:any|of|the|its|their|other|to|in|either|a|known|active|inactive|study|trial|test|drugs?"
    r"|treatments?|interventions?|medications?|"
    r"products?|excipients?|components?|ingredients?|formulations?|substances?|agents?|analog\w+"
    r"|investigational|used|this|contained)\b",
    re.I,
)
_CURED = re.compile(
    r"\b(?:adequately|appropriately|curatively|successfully|completely|definitively|treated|resected"
    r"|excised|cured|locali[sz]ed|local|ductal|for|of|the|and|or|an?|that|which|has|have|been"
    r"|undergone|potentially|curative|therapy|with|in[- ]situ|CIS)\b|\W",
    re.I,
)


def consent_rule(sentence: str) -> Rule | None:
    if not _CONSENT.may_match(sentence):
        return None
    words = re.findall(r"[a-z]+", BRACKET.sub("", sentence).lower())
    negative = {
        "no",
        "not",
        "unable",
        "inability",
        "unwilling",
        "missing",
        "lack",
        "refusal",
        "without",
    } & set(words[:6])
    if not _CONSENT.match(BRACKET.sub("", sentence).replace("  ", " ")) or len(words) > 45:
        return None
    rest = set(words) - _ABOUT_CONSENT - negative
    if not rest:
        return negate(Has("informed_consent")) if negative else Has("informed_consent")
    following = {
        "comply",
        "protocol",
        "requirements",
        "all",
        "compliance",
        "follow",
        "adhere",
        "visits",
        "scheduled",
        "restrictions",
        "listed",
    }
    if negative or not rest <= following:
        return None
    return (
        Has("informed_consent")
        if rest == {"all"}
        else all_of(Has("informed_consent"), Has("protocol_compliance"))
    )


def allergy_rule(text: str) -> Rule | None:
    """ "Hypersensitivity to A, B or any of their excipients": the first words reach the whole list."""
    if not (
        match := _ALLERGY.fullmatch(
            BRACKET.sub(lambda m: "" if re.search(r"(?i)grade|e\.g", m[0]) else f", {m[1]}", text)
        )
    ):
        return None
    found: list[Rule] = []
    things = re.sub(
        r"(?i)(?:compounds|drugs|agents) (?:of|with) (?:a )?similar [\w ]{5,40}? (?:to|as)\b",
        "study drug,",
        match["things"],
    )
    for item in filter(None, map(str.strip, re.split(r",|/|\bor\b|\band\b", things))):
        terms = [term for term in find_terms(item) if term.kind == "concept"]
        rest = _ABOUT_A_DRUG.sub(
            "", item[: terms[0].start] + item[terms[0].end :] if len(terms) == 1 else item
        ).strip()
        named = terms[0].id if len(terms) == 1 and terms[0].id != "investigational_drug" else "study_drug"
        known = not rest or (
            not terms and re.fullmatch(r"[A-Z]{1,5}[- ]?\d{2,8}[A-Z]?|\w+(?:mab|nib|sib)", rest)
        )
        found.append(
            rules.Allergy(named, bool(match["severe"]) or "grade" in text.lower())
            if known
            else Unread(f"allergy to {item}")
        )
    return any_of(*found) if found else None


def excepted_states(words: str) -> tuple[str, ...]:
    """The qualifiers of "unless treated and stable", if that is all it says."""
    terms = find_terms(words)
    rest = words
    for term in reversed(terms):
        rest = rest[: term.start] + rest[term.end :]
    only = all(term.kind == "qualifier" for term in terms) and not re.sub(
        r"(?i)\b(?:and|they|are|is|it|have|been)\b|\W", "", rest
    )
    return tuple(term.id for term in terms) if only else ()


def spared_cancers(words: str) -> tuple[tuple[str, ...], bool]:
    """The cancers that an exception names, as "site" or "site:in_situ", and whether it says nothing more."""
    words = _SKIN.sub("non-melanoma skin cancer", words)
    spared, understood = [], True
    for item in re.split(r",|;|\bor\b|\band\b", words):
        names = find_cancers(item, find_terms(item))
        for name in reversed(names):
            spared.append(name.site + (":in_situ" if re.search(r"in[- ]situ|CIS", item) else ""))
            item = item[: name.start] + item[name.end :]
        understood = understood and not _CURED.sub("", item) and "cancer" not in spared
    return tuple(dict.fromkeys(name for name in spared if name != "cancer")), understood and bool(spared)
