"""When something that a note names was so, how it is qualified, and its dose."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from clinicassist.language.notes import Glossary, Name, Statement
from clinicassist.language.notes.cues import DATE
from clinicassist.language.notes.statements import Span
from clinicassist.language.quantities.dates import Moment
from clinicassist.records.importers import Entry

_DOSE = re.compile(
    r"[ ,(]*(?:at |dose |to |now )?(\d+(?:\.\d+)?) ?mg(?: po| orally)?[ /]*(?:(?P<twice>twice|bid|bd"
    r"|b\.i\.d)|(?P<thrice>three times|tid|tds)|(?P<four>four times|qid|qds|every 6)|(?P<once>daily"
    r"|once (?:a )?da|a day|per day|day|qd|od|d\b|om\b|mane|qam|every (?:day|morning)|each morning))",
    re.I,
)
_SAME_LIST = re.compile(r"[ ,/+-]*(?:and|or|plus|with|then|followed by)?[ ,]*| for ", re.I)
_NEXT_ITEM = re.compile(r"[,;]| and | or | but ")
_CYCLES = re.compile(r"\bx ?(\d)\b(?! ?(?:y|mo))|\b(\d{1,2}) cycles", re.I)
_LONGEST_CYCLE_DAYS = 56  # an estimate, with room for delays
_WHOSE = frozenset({"the", "his", "her", "their", "my", "from"})
_NEXT_WORDS = 20  # characters
_LONG_AGO_DAYS = 30
_RECENT_START_DAYS = (
    90  # an estimate: a course that began longer ago may have ended without the note saying so
)


def qualifiers_in(words: str, glossary: Glossary, *, treatment: bool = False) -> list[str]:
    found = []
    for name, entry in glossary.qualifiers.items():
        if entry.get("treatment", False) == treatment and (match := re.search(entry["note"], words, re.I)):
            denied = re.search(r"\b(?:not|no longer|never|non)[ -](?:\w+ )?$", words[: match.start()], re.I)
            found += [] if denied else [name]
            words = re.sub(entry["note"], " ", words, flags=re.I)
    return found


def own_words(text: str, span: Span, others: Sequence[Span]) -> Span:
    """The stretch of a statement that is about one name, rather than its neighbours."""
    start, end = span
    first = max((other_end for _start, other_end in others if other_end <= start), default=0)
    if first and (breaks := list(_NEXT_ITEM.finditer(text, first, start))):
        first = breaks[-1].end()
    last = min((other_start for other_start, _end in others if other_start >= end), default=len(text))
    if last < len(text):
        breaks = list(_NEXT_ITEM.finditer(text, end, last))
        last = breaks[-1].start() if breaks else end
    return first, last


def _peers(statement: Statement, name: Name) -> list[Span]:
    """The other names that could own the same words: treatments for a treatment, and illnesses for an illness."""
    is_treatment = statement.glossary.is_treatment
    return [
        (other.start, other.end)
        for other in statement.names
        if other != name
        and other.kind not in ("measure", "qualifier")
        and is_treatment(other.id) == is_treatment(name.id)
    ]


def timing(
    statement: Statement, span: Span, peers: Sequence[Span], *, is_treatment: bool = False
) -> dict[str, Any] | None:
    """The details that say when something happened, or None if that is after the note was written."""
    cues, day, start = statement.cues, statement.day, span[0]
    first, _last = statement.clause(*span)
    stretch = _stretch(statement, span, peers)
    own = _moments_of(statement, span, stretch)
    if day and own and all(moment.period.first > day for moment in own):
        is_begun = cues.last("begun", first, start) or cues.last("ongoing", first, start)
        # "Started cefalexin, until Friday"
        return {"ongoing": True} if is_begun and cues.last("ended", stretch[1]) else None
    own = [moment for moment in own if not day or moment.period.first <= day]
    details: dict[str, Any] = {}
    if own:
        began = min(moment.period for moment in own)
        details["began"] = [began.first.isoformat(), began.last.isoformat()]
    if dated := [moment for moment in own if not moment.begins]:
        details |= max(dated, key=lambda moment: moment.period.last).period.as_details()
    if _has_ended(statement, span, stretch, is_treatment=is_treatment) or (
        is_treatment and _was_swapped(statement, span, peers)
    ):
        details["ended"] = True
    elif own and not dated and not is_treatment and not _says_past(statement, first, start, unless="history"):
        details["ongoing"] = True
    return details


def _moments_of(statement: Statement, span: Span, stretch: tuple[int, int, int]) -> list[Moment]:
    """The dates that follow the name, or else those before it that are no other name's."""
    cues, start, (previous, end, following) = statement.cues, span[0], stretch
    first, _last = statement.clause(*span)
    opens, closes = _entry_around(statement, span)
    moments = [moment for moment in statement.moments if opens <= moment.start < closes]
    own = [
        moment for moment in moments if (span[1] if closes < end else end) <= moment.start < following
    ] or [
        moment
        for moment in moments
        if (first <= moment.start or not cues.keys(0, moment.start))
        and moment.start < start
        and (not previous or not 12 <= moment.start <= previous + 12)
    ]
    return [moment for moment in own if not cues.last("now", moment.end, start)]


def _entry_around(statement: Statement, span: Span) -> Span:
    """In a past history such as "asthma, stroke 2019, gout", each entry keeps its date to itself."""
    text, starts = statement.text, [name.start for name in statement.names if name.kind != "qualifier"]
    commas = [text.rfind(",", 0, start) for start in starts if statement.heading == "history"]
    edges = [at for at in commas if at > starts[0] and text.count("(", 0, at) == text.count(")", 0, at)]
    return max((at for at in edges if at < span[0]), default=0), min(
        (at for at in edges if at >= span[1]), default=len(text)
    )


def _was_swapped(statement: Statement, span: Span, peers: Sequence[Span]) -> bool:
    """Only for another treatment, since "changed ramipril to 10 mg" goes on."""
    cues = statement.cues
    following = min((start for start, _end in peers if start >= span[1]), default=None)
    return bool(
        following and cues.before("swapped", span[0], _WHOSE) and cues.before("swapped_for", following)
    )


def _has_ended(
    statement: Statement, span: Span, stretch: tuple[int, int, int], *, is_treatment: bool
) -> bool:
    if statement.heading == "stopped":
        return True
    cues, (previous, end, following) = statement.cues, stretch
    since, reach = max(statement.clause(*span)[0], previous), max(following, end)
    if not is_treatment:
        return bool(cues.last("over", since, reach) or cues.before("stopped", span[0]))
    is_listed = statement.heading == "medicines"
    reach = len(statement.text) if is_listed and not previous else reach
    ended = cues.last("ended", since, reach) or cues.after("replaced", span[1])
    if (is_listed or cues.last("still", end, reach)) and ended in cues.all("latest"):
        ended = cues.last("ended", since, end)  # "daily, last dose today" goes on
    return bool(ended)


def _stretch(statement: Statement, span: Span, peers: Sequence[Span]) -> tuple[int, int, int]:
    """Where the name before ends, where this one's list ends, and where the words about something else begin."""
    text, cues, (start, end) = statement.text, statement.cues, span
    for peer_start, peer_end in sorted(peers):
        if peer_start >= end and _SAME_LIST.fullmatch(text, end, peer_start):
            end = peer_end
    others = [peer_start for peer_start, _end in peers] + [name.start for name in statement.named("measure")]
    following = min((other for other in others if other >= end), default=len(text))
    if (mark := text.find(";", end, following)) >= 0 and not (
        cues.last("ended", mark, following) or cues.last("over", mark, following)
    ):
        following = mark
    return max((peer_end for _start, peer_end in peers if peer_end <= start), default=0), end, following


def _says_past(statement: Statement, first: int, start: int, unless: str = "") -> bool:
    past, ongoing = (statement.cues.last(name, first, start) for name in ("past", "ongoing"))
    if not past or statement.text[past.start : past.end].lower() == unless:
        return False
    return not (ongoing and ongoing.start >= past.end)


def qualifiers_denied(statement: Statement, name: Name) -> dict[str, Any]:
    """ "No active infection" denies only an active one."""
    text, glossary, start, end = statement.text, statement.glossary, name.start, name.end
    first, _last = own_words(text, (start, end), _peers(statement, name))
    clause_start, clause_end = statement.clause(start, end)
    words = text[max(first, clause_start) : start].rpartition(",")[2].rpartition(" or ")[2]
    after = re.match(r" (?:requiring|needing|for|in the) [\w ]+", text[end:clause_end])
    opening = re.search(
        r"\b(?:no|without) (active|symptomatic|untreated|severe|uncontrolled)\b",
        text[clause_start:start],
        re.I,
    )
    words = re.sub(r"(?i)\b(?:no|not|never|without|treated)\b", " ", words)
    around = f"{opening[1] if opening else ''} {words} ; {after[0] if after else ''}"
    found = qualifiers_in(around, glossary, treatment=glossary.is_treatment(name.id))
    return {"qualifiers": found} if found else {}


def add_details(fact: Entry, statement: Statement, name: Name) -> bool:
    """False if it is dated after the note, and so has not happened."""
    text, glossary, span, peers = (
        statement.text,
        statement.glossary,
        (name.start, name.end),
        _peers(statement, name),
    )
    is_treatment = glossary.is_treatment(name.id)
    if (details := timing(statement, span, peers, is_treatment=is_treatment)) is None:
        return False
    first, last = own_words(text, span, peers)
    clause_start, _end = statement.clause(*span)
    around = (
        f"{text[clause_start : name.start]} {text[name.end :]}"
        if is_treatment
        else f"{text[first : name.start]} ; {text[name.end : last]}"
    )
    if found := qualifiers_in(around, glossary, treatment=is_treatment):
        details["qualifiers"] = found
    fact.details |= details
    if is_treatment:
        _add_course(fact, statement, name, clause_start, last)
    else:
        _add_state(fact, statement, name, clause_start)
    return True


def _add_course(fact: Entry, statement: Statement, name: Name, first: int, last: int) -> None:
    details, day = fact.details, statement.day
    said_past = _says_past(statement, first, name.start)
    if "ended" not in details and _is_still_taken(statement, name, first, last, details):
        details.pop("from", None)
        details.pop("to", None)
        details["ongoing"] = True
    elif (
        day
        and "began" in details
        and ("to" not in details or _opens_a_course(statement, name, last, details))
    ):
        # A start is not a last dose, which came on some day between then and the note.
        cycles = _CYCLES.search(statement.text, name.end, last + _NEXT_WORDS)
        is_all = cycles and not statement.cues.last("ongoing", first, name.start)
        longest = (
            timedelta(days=_LONGEST_CYCLE_DAYS * int(cycles[1] or cycles[2]))
            if cycles and is_all
            else timedelta.max
        )
        began = date.fromisoformat(details["began"][1])
        is_over = day - began > longest
        details |= {"from": details["began"][0], "to": (began + longest if is_over else day).isoformat()}
        details |= {} if is_over else {"end_unknown": True}
    fact.is_past = "ongoing" not in details and (said_past or "to" in details or "ended" in details)
    if (factor := statement.glossary.trait(name.id, "prednisone")) and (
        dose := _DOSE.match(statement.text, name.end)
    ):
        times = 2 if dose["twice"] else 3 if dose["thrice"] else 4 if dose["four"] else 1
        details["prednisone_mg"] = round(float(dose[1]) * times * factor, 1)


def _is_still_taken(statement: Statement, name: Name, first: int, last: int, details: dict[str, Any]) -> bool:
    cues = statement.cues
    if statement.heading == "medicines":
        return True
    if _says_past(statement, first, name.start) or cues.last("cut_short", name.end, last + _NEXT_WORDS):
        return False
    if (
        statement.kind_of(name.id) == "procedure"
        and statement.glossary.course(name.id) == "event"
        and "to" in details
    ):
        return False  # in "on warfarin, hip replacement 2017", only the drug goes on
    # "On 3 May she had it" is not "she is on it", nor is "no pain since the surgery".
    for cue in cues.all("ongoing", first, name.start):
        if cues.keys(cue.start, cue.end) == ["sinc"]:
            if cues.keys(cue.end)[:1] == [DATE]:
                return True
        elif cues.keys(cue.end)[:1] != [DATE]:
            return True
    if cues.last("still", name.end, last):
        return True
    if "began" in details and "to" not in details:
        age = statement.day and (statement.day - date.fromisoformat(details["began"][1])).days
        is_course = statement.glossary.course(name.id) == "event"
        return not _CYCLES.search(statement.text, name.end) and not (
            is_course and (age or 0) > _RECENT_START_DAYS
        )
    is_dosed = (
        cues.last("dosed", name.end, last) and statement.heading != "treatments" and "to" not in details
    )
    return bool(cues.last("begun", first, name.start) or is_dosed)


def _opens_a_course(statement: Statement, name: Name, last: int, details: dict[str, Any]) -> bool:
    """One day's date for six cycles, or for a daily tablet, may be that of the first. So may one before the name."""
    dates = [moment for moment in statement.moments if moment.is_written]
    only_leads = (
        dates and not any(name.end <= moment.start < last for moment in dates) and not dates[0].is_ranged
    )
    if only_leads and statement.kind_of(name.id) == "medicine" and not statement.cues.last("was_given"):
        return (
            "ended" not in details
            and statement.glossary.is_a(name.id, "anticancer_therapy")
            and dates[0].start < name.start
        )
    is_one_day = details["began"] == [details["from"], details["to"]] and details["from"] == details["to"]
    is_repeated = _CYCLES.search(statement.text, name.end) or statement.cues.last("dosed", name.end, last)
    return is_one_day and bool(is_repeated) and "ended" not in details


def _add_state(fact: Entry, statement: Statement, name: Name, first: int) -> None:
    details, day = fact.details, statement.day
    fact.is_past = bool(
        (_says_past(statement, first, name.start) and "ongoing" not in details)
        or statement.heading == "history"
        or (day and "to" in details and (day - date.fromisoformat(details["to"])).days > _LONG_AGO_DAYS)
        or "ended" in details
    )
    if fact.is_past and "ended" not in details and statement.glossary.course(name.id) != "event":
        details["may_go_on"] = True  # a past history lists lifelong illnesses beside those that are over
    if day and not fact.is_past and "to" not in details:
        if statement.glossary.course(name.id) != "event":
            details["ongoing"] = True
        elif statement.cues.last("just_now", first, name.start):
            details |= {"from": day.isoformat(), "to": day.isoformat()}
    if statement.cues.last("changed"):
        details["change"] = True
