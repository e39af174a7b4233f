"""Works out which of the bank's questions were asked."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from simulator.domain.bank import Phrasings, bank_matcher
from simulator.domain.clauses import plain, split_clauses
from simulator.domain.engine import Run
from simulator.domain.library import Item, library

if TYPE_CHECKING:
    from simulator.domain.matcher import Match

SURE = 0.3
CLEAR_LEAD = 0.06
WIDE_LEAD = 0.14  # so far ahead of its rivals that a low score will do
LEAST_SCORE = 0.2
UNLIKE_BELOW = 0.4
CLOSELY_ALIKE = 0.59
WORTH_SUGGESTING = 0.12
MOST_QUESTIONS = 6
MOST_CLAUSES = 8
_ASIDE = re.compile(
    r"\b(?:besides|other than|apart from|aside from|with|you mentioned|you said|allerg\w+,? to) (?:\w+ ){0,2}$"
)
_SOMEONE_ELSE = re.compile(
    r"\byour (?:son|daughter|child|children|kids|husband|wife|partner|brother|sister|friend)\b"
)
_RELATIVES = re.compile(
    r"\b(?:family(?! (?:doctor|physician))|relatives?|parents?|mother|father|mum|mom|dad)\b"
)


@dataclass
class Heard:
    questions: list[str] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)  # for "do you mean...?"
    unknown_word: str = ""
    missed: bool = False  # some question in the message was not understood
    scores: dict[str, list["Match"]] = field(default_factory=dict)


@cache
def _names(group: str) -> tuple[re.Pattern[str], dict[str, str]]:
    groups = ("symptom", "background") if group in ("symptom", "background") else (group,)
    named = {
        name: item.id for item in library().items.values() if item.group in groups for name in item.names
    }
    longest_first = "|".join(map(re.escape, sorted(named, key=len, reverse=True))) or r"(?!)"
    return re.compile(rf"\b(?:{longest_first})\b"), named


def _named_in(clause: str, group: str, *, in_passing: bool = False) -> list[str]:
    """The subjects that a clause names, less those that it only mentions in passing."""
    pattern, named = _names(group)
    found = [
        match
        for match in pattern.finditer(clause)
        if in_passing or not _ASIDE.search(clause[: match.start()])
    ]
    return list(dict.fromkeys(named[match[0]] for match in found))


@dataclass
class _Thread:
    """What earlier words were about, since "where is it?" and "any cancers?" lean on them."""

    last_asked: list[str]
    symptom: list[str] = field(default_factory=list)
    family: bool = False


@lru_cache(maxsize=1)
def _by_wording(taught: Phrasings) -> dict[str, str]:
    return {plain(text): key for key, text in taught}


def hear(run: Run, text: str, taught: Phrasings = ()) -> Heard:
    items, heard = run.scenario.items, Heard()
    if word := _unknown_word(run, text):
        return Heard(unknown_word=word)
    if exact := _by_wording(taught).get(plain(text)):
        return Heard([exact])
    matcher = bank_matcher(taught + run.scenario.own_questions)
    clauses = split_clauses(text)[-MOST_CLAUSES:] or [("i see", False)]
    # "Dry, I see. Any blood?" echoes the last answer before it asks.
    has_question = any(asks for _, asks in clauses)
    previous = items.get(run.steps[-1].action.target) if run.steps else None
    thread = _Thread([previous.id] if previous and previous.group == "symptom" and previous.names else [])
    for clause, asks in clauses:
        ranked = heard.scores[clause] = matcher.rank(clause)
        found = _questions_in(run, clause, ranked, thread) if ranked else []
        inherits = any(items[key].group == "family" for key in found)
        thread.symptom = _named_in(clause, "symptom", in_passing=True)[-1:] or thread.symptom
        thread.family = "family history" in clause or (thread.family and (not asks or inherits))
        if has_question and not asks:
            found = [key for key in found if key in ("empathy", "confidentiality", "introduction")]
        elif not found:
            heard.missed = True
            likely = [
                key for key, score, _ in ranked if score >= WORTH_SUGGESTING and _is_question(items[key])
            ]
            heard.suggestions = likely or heard.suggestions
        heard.questions += found
    heard.questions = list(dict.fromkeys(heard.questions))
    if any(_is_question(items[key]) for key in heard.questions):
        heard.questions = [
            key for key in heard.questions if key not in ("acknowledgement", "signpost", "thanks")
        ]
    if set(heard.suggestions) & set(heard.questions):  # a false start, or the same thing asked twice
        heard.suggestions, heard.missed = [], False
    heard.missed |= len(heard.questions) > MOST_QUESTIONS or not heard.questions
    heard.questions = heard.questions[:MOST_QUESTIONS]
    return heard


def _is_question(item: Item) -> bool:
    return item.group not in ("rapport", "unanswerable")


def _unknown_word(run: Run, text: str) -> str:
    jargon, literacy = library().language["jargon"], run.scenario.case.persona.literacy
    unknown = {"high": [], "average": jargon["average"], "low": jargon["average"] + jargon["low"]}[literacy]
    return next((word for word in re.findall(r"\w+", text.casefold()) if word in unknown), "")


def _is_sure(items: dict[str, Item], ranked: list["Match"]) -> bool:
    top, *others = ranked
    if top.label == "unanswerable" or top.score < LEAST_SCORE or top.likeness < UNLIKE_BELOW:
        return False
    subject = items[top.label].like or top.label
    rivals = [one.score for one in others if (items[one.label].like or one.label) != subject]
    lead = top.score - max(rivals, default=0)
    return top.likeness >= CLOSELY_ALIKE or lead >= (CLEAR_LEAD if top.score >= SURE else WIDE_LEAD)


def _questions_in(run: Run, clause: str, ranked: list["Match"], thread: _Thread) -> list[str]:
    items = run.scenario.items
    best, sure = items[ranked[0].label], _is_sure(items, ranked)
    if best.group == "identity" and _SOMEONE_ELSE.search(clause):
        return []
    if (
        thread.family
        and not re.search(r"\byou(?:rself)?\b(?! know)", clause)
        and (inherited := _named_in(clause, "family"))
    ):
        return inherited
    if _RELATIVES.search(clause):
        if sure and best.id == "sick_contacts":
            return [best.id]
        if best.group == "family" or re.search(r"history|\bruns?\b|in (?:the|your) family", clause):
            return _named_in(clause, "family") or [best.id if best.group == "family" else "family_history"]
        return [best.id] if sure and (not best.names or best.id in ("household", "past_history")) else []
    symptoms = _named_in(clause, "symptom")
    if "sputum" in symptoms and re.search(r"\bblood(?:y)?\b", clause):
        return ["sputum", "haemoptysis"]
    if re.search(r"\b(?:makes?|made)\b", clause) and len(both := _named_in(clause, "attribute")) > 1:
        return both
    if sure and best.group == "attribute":
        return [_about_the_right_symptom(run, clause, best, symptoms, thread)]
    asks_detail = next((items[key] for key, _, _ in ranked[:2] if items[key].group == "attribute"), None)
    if not sure and asks_detail and len(symptoms) == 1 and symptoms[0] in [one.label for one in ranked]:
        return [_about_the_right_symptom(run, clause, asks_detail, symptoms, thread)]
    if sure and not best.names:
        listed = symptoms if len(symptoms) > 1 and best.id in ("other_symptoms", "recent_illness") else []
        return listed or [best.id]
    if sure:
        named = _named_in(clause, best.group)
        if len(named) == 1 and not re.search(r",| or | and ", clause):
            return [best.id]
        return named if best.id in named or len(named) > 1 else [best.id, *named]
    # A plain "any X or Y?" needs no confidence from the matcher.
    is_open = re.match(r"(?:what|when|where|who|why|which|how)\b(?! about)", clause)
    return symptoms if not is_open and (len(symptoms) > 1 or best.id in symptoms) else []


def _about_the_right_symptom(run: Run, clause: str, best: Item, named: list[str], thread: _Thread) -> str:
    """A question about when the diarrhoea began must not be answered with the start of the cough."""
    items, complaint = run.scenario.items, run.scenario.case.complaint
    named = [key for key in named or thread.symptom if items[key].group == "symptom"]
    if not named and re.search(r"\bpain\b", clause) and complaint and not complaint[0].endswith("pain"):
        named = ["any_pain"] if best.id in run.scenario.case.responses else []
    if not named and best.id == "onset" and re.search(r"\b(?:that|those)\b", clause):
        named = thread.last_asked
    if named and not set(named) & set(complaint):
        return specific if (specific := f"{named[0]}_{best.id}") in items else named[0]
    return best.id
