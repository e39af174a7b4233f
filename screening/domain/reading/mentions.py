"""Conditions, medicines and procedures in a sentence, with their qualifiers and their times."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from clinicassist.records.importers import Entry
from screening.domain.reading.affirming import is_affirmed
from screening.domain.reading.context import Context, clause_around, read_context
from screening.domain.reading.sentences import Sentence
from screening.domain.reading.times import Moment
from screening.domain.vocabulary import (
    Term,
    concepts,
    convention,
    course,
    is_a,
    is_treatment,
    knowledge,
    label,
    trait,
)

Span = tuple[int, int]
_PAST = re.compile(
    r"\b(?:history|hx|h/o|pmh|prior|previous\w*|past|remote|former\w*|old|s/p|status post|had|took"
    r"|received|underwent|completed|"
    r"treated with|was on|after|following|post|used to)\b",
    re.I,
)
_ENDED = re.compile(
    r"\b(?:stopp\w+|discontinu\w+|complet\w+|finish\w+|ended|ceased|until|final|last (?:dose|cycle"
    r"|infusion|fraction|treatment|given|taken)|"
    r"tapered off|weaned off|withdrawn|held|quit|resolved|took|(?:switched|changed) from)\b",
    re.I,
)
_REPLACED = re.compile(r" (?:was |has been )?(?:(?:switched|changed) to|replaced)\b", re.I)
_ONGOING = re.compile(
    r"\b(?:(?<!was )(?<!were )(?<!progressed )(?<!progression )(?<!previously )on|takes|taking"
    r"|receiving|receives|uses|using|continu\w+|"
    r"remains|currently|ongoing|undergoing|start\w*|beg[au]n|commenc\w+|maintenance)\b",
    re.I,
)
_DOSED = re.compile(r"\b(?:daily|twice|bid|tid|nightly|weekly|every|ongoing|continu\w+|a day|/day)\b", re.I)
_JUST_NOW = re.compile(r"\b(?:admitted (?:with|for)|present(?:s|ed|ing) with|new|newly|acute)\b", re.I)
_ALLERGY_BEFORE = re.compile(
    r"\b(?:allerg\w+|hypersensitiv\w+|anaphyla\w+|reactions?)(?: reactions?)?(?: to|:)[\w ,/-]{0,50}$", re.I
)
_ALLERGY_AFTER = re.compile(r"[ -](?:allerg\w+|hypersensitivity)", re.I)
_DOSE = re.compile(
    r"[ ,(]*(?:at |dose |to )?(\d+(?:\.\d+)?) ?mg(?: po| orally)?[ /]*(?:(?P<twice>twice|bid|bd"
    r"|b\.i\.d)|(?P<thrice>three times|tid|tds)|(?P<four>four times|qid|qds|every 6)|(?P<once>daily"
    r"|once (?:a )?da|a day|per day|day|qd|od|d\b|every (?:day|morning)|each morning))",
    re.I,
)
_ON_THE_SURFACE = re.compile(
    r"\b(?:topical|inhaled|intranasal|nasal|ophthalmic|intra-?articular)\b[\w ]{0,12}$", re.I
)
_SURFACE_FORM = re.compile(r"[\d.% ]*(?:cream|ointment|inhaler|eye drops|gel|spray|lotion)", re.I)
_SAME_LIST = re.compile(r"[ ,/+-]*(?:and|or|plus|with|then|followed by)?[ ,]*", re.I)


@cache
def _qualifier_patterns(treatment: bool) -> list[tuple[str, re.Pattern[str]]]:
    entries = knowledge("qualifiers").items()
    return [
        (name, re.compile(e["note"], re.I)) for name, e in entries if e.get("treatment", False) == treatment
    ]


def qualifiers_in(words: str, *, treatment: bool = False) -> list[str]:
    found = []
    for name, pattern in _qualifier_patterns(treatment):
        if match := pattern.search(words):
            denied = re.search(r"\b(?:not|no longer|never|non)[ -](?:\w+ )?$", words[: match.start()], re.I)
            found += [] if denied else [name]
            words = pattern.sub(" ", words)
    return found


def own_words(text: str, span: Span, others: list[Span]) -> Span:
    """The stretch of a sentence that is about one mention, rather than its neighbours."""
    start, end = span
    first = max((other_end for _s, other_end in others if other_end <= start), default=0)
    if first and (breaks := list(re.finditer(r"[,;]| and | or | but ", text[first:start]))):
        first += breaks[-1].end()
    last = min((other_start for other_start, _e in others if other_start >= end), default=len(text))
    if last < len(text):
        breaks = list(re.finditer(r"[,;]| and | or | but ", text[end:last]))
        last = end + breaks[-1].start() if breaks else end
    return first, last


def timing(sentence: Sentence, span: Span, peers: list[Span], moments: list[Moment]) -> dict[str, Any] | None:
    """The details that say when a mention happened, or None if that is after the note was written."""
    text, (start, end) = sentence.text, span
    first, _last = clause_around(text, start, end)
    for peer_start, peer_end in peers:
        if (peer_start >= end and _SAME_LIST.fullmatch(text, end, peer_start)) or (
            peer_start >= end
            and text[end:peer_start]
            in (
                " for ",
                " with ",
            )
        ):
            end = peer_end
    following = min((peer_start for peer_start, _e in peers if peer_start >= end), default=len(text))
    previous = max((peer_end for _s, peer_end in peers if peer_end <= start), default=0)
    own = [moment for moment in moments if end <= moment.start < following]
    own = own or [
        m
        for m in moments
        if first <= m.start < start and (not previous or m.start > previous + 12 or m.start < 12)
    ]
    own = [m for m in own if not re.search(r"\b(?:now|currently|today)\b", text[m.end : start], re.I)]
    if sentence.day and own and all(moment.period.first > sentence.day for moment in own):
        return None
    own = [moment for moment in own if not sentence.day or moment.period.first <= sentence.day]
    details: dict[str, Any] = {}
    if own:
        began = min(own, key=lambda moment: moment.period.first).period
        details["began"] = [began.first.isoformat(), began.last.isoformat()]
    ended = _ENDED.search(text, max(first, previous), max(following, end))
    if dated := [moment for moment in own if not moment.begins]:
        details |= max(dated, key=lambda moment: moment.period.last).period.as_details()
    if ended or _REPLACED.match(text, span[1]):
        details["ended"] = True
    elif own and not dated and not _PAST.search(text[first:start].replace("history of", "")):
        details["ongoing"] = True
    return details


def describe(fact: Entry, context: Context) -> Entry:
    """Record on a denial how far it reaches."""
    if context.status == "absent":
        reach = {name: getattr(context, name) for name in ("ever", "only_now", "limited", "within_days")}
        fact.details |= {name: value for name, value in reach.items() if value}
    return fact


def read_mentions(
    sentence: Sentence, terms: list[Term], cancers: list[Span], moments: list[Moment]
) -> Iterator[Entry]:
    text = sentence.text
    named = [term for term in terms if term.kind == "concept"]
    everything = [(term.start, term.end) for term in terms if term.kind in ("concept", "qualifier")] + cancers
    for term in named:
        span, treatment = (term.start, term.end), is_treatment(term.id)
        context = read_context(text, *span, everything, topic=term.id != "positive_pregnancy_test")
        if term.id in ("informed_consent", "protocol_compliance"):
            context = _agreement(text, term, context)
        if context.relative or sentence.heading == "family":
            if context.status == "present" and not treatment:
                yield sentence.fact("family_history", "", f"In a relative: {label(term.id)}", *span)
            continue
        if treatment and _is_allergy(sentence, term):
            status = read_context(text, *_allergy_words(text, term), everything).status
            yield from (
                [sentence.fact("allergy", term.id, label(term.id), *span, status=status)] if status else []
            )
            continue
        planned = sentence.heading == "plan" and not re.search(r"\bcontinu", text, re.I)
        untested = (
            term.id == "positive_pregnancy_test"
            and not context.stated
            and not re.search("negative|positive", text, re.I)
        )
        if not context.status or planned or untested or (treatment and _is_topical(text, term)):
            continue
        if (
            context.status == "present"
            and not context.stated
            and not is_affirmed(sentence, term, terms, moments)
        ):
            continue
        peers = [(t.start, t.end) for t in named if t is not term and is_treatment(t.id) == treatment]
        fact = sentence.fact(concepts()[term.id].kind, term.id, label(term.id), *span, status=context.status)
        if _add_details(fact, sentence, span, peers + ([] if treatment else cancers), moments):
            if (
                context.status == "present"
                and not treatment
                and _on_systemic_treatment(sentence, term, named)
            ):
                fact.details["qualifiers"] = [*fact.details.get("qualifiers", ()), "systemic_treatment"]
            yield describe(fact, context)


def _add_details(
    fact: Entry, sentence: Sentence, span: Span, peers: list[Span], moments: list[Moment]
) -> bool:
    text, (start, end), treatment = sentence.text, span, is_treatment(fact.concept)
    first, last = own_words(text, span, peers)
    clause_start, clause_end = clause_around(text, start, end)
    if fact.status == "absent":
        words = text[max(first, clause_start) : start].rpartition(",")[2].rpartition(" or ")[2]
        after = re.match(r" (?:requiring|needing|for|in the) [\w ]+", text[end:clause_end])
        opening = re.search(
            r"\b(?:no|without) (active|symptomatic|untreated|severe|uncontrolled)\b",
            text[clause_start:start],
            re.I,
        )
        words = re.sub(r"(?i)\b(?:no|not|never|without|treated)\b", " ", words)
        found = qualifiers_in(
            f"{opening[1] if opening else ''} {words} ; {after[0] if after else ''}", treatment=treatment
        )
        fact.details |= {"qualifiers": found} if found else {}
        return True
    if (details := timing(sentence, span, peers, moments)) is None:
        return False
    around = (
        text[clause_start:start] + " " + text[end:]
        if treatment
        else text[first:start] + " ; " + text[end:last]
    )
    if found := qualifiers_in(around, treatment=treatment):
        details["qualifiers"] = found
    before = text[clause_start:start]
    past, ongoing = list(_PAST.finditer(before)), list(_ONGOING.finditer(before))
    said_past = bool(past) and not (ongoing and ongoing[-1].start() > past[-1].start())
    if treatment:
        taking = (
            (ongoing and not said_past)
            or sentence.heading == "medicines"
            or (not past and _DOSED.search(text, end, last))
        )
        if taking and "ended" not in details and not re.search(r"\bprogress\w+ (?:\w+ ){0,2}$", before):
            details = {name: value for name, value in details.items() if name not in ("from", "to")} | {
                "ongoing": True
            }
        fact.is_past = "ongoing" not in details and (said_past or "to" in details or "ended" in details)
        if (factor := trait(fact.concept, "prednisone")) and (dose := _DOSE.match(text, end)):
            times = 2 if dose["twice"] else 3 if dose["thrice"] else 4 if dose["four"] else 1
            details["prednisone_mg"] = round(float(dose[1]) * times * factor, 1)
    else:
        long_ago = (
            sentence.day
            and "to" in details
            and (sentence.day - sentence.day.fromisoformat(details["to"])).days > 30
        )
        fact.is_past = bool(
            (said_past and "ongoing" not in details)
            or sentence.heading == "history"
            or long_ago
            or "ended" in details
        )
        if sentence.day and not fact.is_past and "to" not in details:
            if course(fact.concept) != "event":
                details["ongoing"] = True
            elif _JUST_NOW.search(before):
                details |= {"from": sentence.day.isoformat(), "to": sentence.day.isoformat()}
        if re.search(r"\bnew\b|\bnow\b|develop|progress", text, re.I):
            details["change"] = True
    fact.details |= details
    return True


def _agreement(text: str, term: Term, context: Context) -> Context:
    """Consent counts once it is given or promised, not when it is merely mentioned."""
    if re.search(r"\b(?:declin\w+|refus\w+|withdr[ae]w\w*|unwilling|unable|lacks)\b", text, re.I):
        return Context("absent")
    given = re.search(
        r"\b(?:signed|obtained|gave|given|provided|(?:will|to) (?:provide|give|sign|$)|will $)",
        text[: term.start],
        re.I,
    )
    given = given or re.match(r" (?:was |has been )?(?:signed|obtained|given)", text[term.end :])
    return Context(
        "present"
        if given
        and context.status in ("present", "")
        and not re.search(r"\b(?:not|if|yet|needs?)\b", text, re.I)
        else ""
    )


def _is_allergy(sentence: Sentence, term: Term) -> bool:
    before = _ALLERGY_BEFORE.search(sentence.text, 0, term.start)
    tolerated = before and re.search(r"\b(?:takes|taking|on|given|tolerat\w+|received|treated)\b", before[0])
    return bool(
        sentence.heading == "allergy"
        or (before and not tolerated)
        or _ALLERGY_AFTER.match(sentence.text, term.end)
    )


def _allergy_words(text: str, term: Term) -> Span:
    before = _ALLERGY_BEFORE.search(text, 0, term.start)
    return before.start() if before else term.start, term.end


def _is_topical(text: str, term: Term) -> bool:
    return is_a(term.id, "corticosteroid") and bool(
        _ON_THE_SURFACE.search(text, 0, term.start) or _SURFACE_FORM.match(text, term.end)
    )


def _on_systemic_treatment(sentence: Sentence, condition: Term, named: list[Term]) -> bool:
    classes = convention("systemic_treatment")["infection" if is_a(condition.id, "infection") else "other"]
    return any(
        any(is_a(term.id, name) for name in classes)
        and not _is_topical(sentence.text, term)
        and read_context(sentence.text, term.start, term.end, []).status == "present"
        for term in named
    )
