"""Puts an answer together: what was asked, and what the last answer makes it mean."""

from collections.abc import Callable
from dataclasses import replace

from explain.risk.domain.questions import Question
from explain.risk.domain.replies import (
    follow_up,
    history,
    model_facts,
    pointing,
    provenance,
    scenarios,
    score,
)
from explain.risk.domain.replies.occasion import Occasion
from explain.risk.domain.vocabulary import wording

ANSWERS: dict[str, Callable[[Occasion], str]] = {
    "meaning": score.summary,
    "why": score.why,
    "typical": score.typical,
    "what_if": scenarios.what_if,
    "smallest_change": scenarios.least_change,
    "trend": history.trend,
    "next_steps": follow_up.next_steps,
    "inputs": provenance.inputs,
    "certainty": provenance.certainty,
    "without": provenance.without,
    "model": model_facts.model,
    "out_of_scope": lambda _occasion: wording()["out_of_scope"],
}
# After an answer of the first kind, a short question of these kinds may well be about that answer.
_GOES_ON_WITH = {
    "what_if": ("meaning", "certainty", "why", "smallest_change"),
    "without": ("meaning", "certainty", "model"),
    "trend": ("why", "certainty", "inputs"),
}
_NAMES_AN_INPUT = ("inputs", "why", "without", "certainty", "next_steps", "trend")
_LINES_OF_A_SECOND_ANSWER = 5


def in_context(occasion: Occasion) -> Question:
    """The question, with what it leaves unsaid taken from the last one."""
    question, last = occasion.question, occasion.last
    is_bare = not question.about and question.facet != "bloods"
    points_back = question.intent == "without" or (
        question.refers_back and question.intent in ("inputs", "trend", "what_if")
    )
    points_back |= question.intent == "inputs" and question.facet in ("earlier", "dates", "latest")
    names_an_input = last.intent in _NAMES_AN_INPUT or (last.intent, question.intent) == ("what_if", "inputs")
    if is_bare and points_back and names_an_input and not question.suppositions:
        question = replace(question, about=last.inputs)
    supposes = question.suppositions or question.supposed.is_definite
    is_vague = not (supposes or question.habits) and question.facet in ("general", "again")
    if question.intent == "what_if" and is_vague and last.intent == "trend":
        return replace(last, about=question.about)
    if question.intent == "what_if":
        question = pointing.resolved(replace(occasion, question=question))
        if not (supposes or question.suppositions or occasion.question.about) and last.intent == "without":
            return last
    return question


def goes_on(occasion: Occasion) -> bool:
    question, last = occasion.question, occasion.last
    if question.intent not in _GOES_ON_WITH.get(last.intent, ()) or question.facet in (
        "actual",
        "plain",
        "note",
        "horizon",
    ):
        return False
    if question.intent == "inputs" and (question.inputs or question.facet in ("dates", "review")):
        return False  # the answer gives the earlier values itself
    if question.intent in ("why", "inputs", "smallest_change"):
        return question.refers_back and (last.intent == "trend" or not question.about)
    if set(question.inputs) - set(last.inputs) and last.intent == "without":
        return False
    return question.intent != "model" or question.facet == "general"


def _about_the_last_answer(occasion: Occasion) -> list[str]:
    last = occasion.last
    if last.intent == "what_if" and occasion.scenarios:
        return [scenarios.last_tried(occasion), "As things stand:"]
    if last.intent == "without":
        return [provenance.without(replace(occasion, question=last)), "As things stand:"]
    if last.intent == "trend" and occasion.question.intent != "certainty" and occasion.visits():
        return [history.trend(occasion), "In today's score:"]
    return []


def _second_answer(occasion: Occasion, also: Question, first: str) -> str:
    other = replace(occasion, question=in_context(replace(occasion, question=also)))
    if other.question.intent == occasion.question.intent:
        return ""
    supposed = also.suppositions if occasion.question.intent == "without" else other.question.suppositions
    if also.intent == "what_if" and not (supposed or occasion.last.intent == "what_if"):
        return ""
    try:
        lines = ANSWERS[other.question.intent](other).splitlines()[:_LINES_OF_A_SECOND_ANSWER]
    except scenarios.NeedsBodySize:
        return ""
    news = [line for line in lines if line not in first]
    return "\n".join([wording()["second_answers"][other.question.intent], *news]) if news else ""


def answer(occasion: Occasion) -> str:
    question, parts = occasion.question, []
    if question.scores:
        parts.append(model_facts.published(occasion))
    is_cause = question.intent == "what_if" and (
        question.suppositions or question.supposed.is_definite
    )  # "15% off on these tablets"
    if question.unmodelled and not is_cause and question.intent != "out_of_scope":
        parts.append(wording()["unmodelled_reply"].format(factors=", ".join(question.unmodelled)))
        if question.intent == "what_if":
            return "\n".join([*parts, score.best_levers(occasion.subject)]).strip()
    if goes_on(occasion):
        parts += _about_the_last_answer(occasion)
    words = "\n".join([*parts, ANSWERS[question.intent](occasion)])
    second = _second_answer(occasion, question.also, words) if question.also else ""
    return f"{words}\n\n{second}" if second else words
