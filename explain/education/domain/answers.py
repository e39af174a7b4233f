"""The words of a reply: a few approved sentences, the patient's own value, and what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from clinicassist.language.encoder import Encoder
from explain.education.domain.articles import Article, Section, questions_in
from explain.education.domain.index import Index
from explain.education.domain.own_values import OwnValue, value_lines
from explain.education.domain.question import Question
from explain.education.domain.ranges import is_measured_at_rest
from explain.education.domain.routing import Decision, Route
from explain.education.domain.words import intent_of, terms

_MOST_SENTENCES, _MOST_CHARACTERS, _MOST_SECTIONS = 4, 700, 12

NEXT_STEPS = {
    "self_care": "Next step: try one small change, and measure again in a few weeks.",
    "repeat": "Next step: measure again on another day, after five minutes of rest.",
    "retest": "Next step: ask the clinic when this should be checked again.",
    "appointment": "Next step: to go through this with a clinician, ask for an appointment.",
}
_WHY_HANDED_OVER = {
    "medicine": "Questions about medicines need a clinician.",
    "symptom": "How you feel needs a clinician, not an article.",
    "diagnosis": "Only a clinician can say what this means for you.",
    "value": "A clinician should see that reading today. Call {clinic_number} now, and do not wait for a reply here.",
    "condition": "Only a clinician can say what this means for you.",
    "request": "Of course.",
    "unhelpful": "Of course.",
    "appointment": "I have asked for an appointment.",
    "not_understood": "I could not read that, and I do not want to guess.",
    "gap": "I don't know: the clinic's articles do not answer that.",
}
IF_WORSE = "If you feel worse while you wait, call {clinic_number}. In an emergency, call {emergency_number}."
DECLINED = "I can only help with your results and your health. Try asking what one of your results means."
COURTESY = "Ask me about any of your results, whenever you like."


@dataclass(frozen=True)
class Answer:
    article: Article
    section_number: int
    passage: str
    own_values: str
    next_step: str

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, [self.own_values, self.passage, NEXT_STEPS[self.next_step]]))


def hand_over_words(reason: str) -> str:
    why = _WHY_HANDED_OVER.get(reason, "That is one for a clinician.")
    return f"{why} I have passed your message to the clinic, and the reply will appear here.\n\n{IF_WORSE}"


def reply_without_article(decision: Decision) -> str:
    if decision.route == Route.EMERGENCY:
        return decision.screened.red_flags[0].advice
    if decision.route == Route.CLINICIAN:
        return hand_over_words(decision.reason)
    return COURTESY if decision.reason == "courtesy" else DECLINED


def compose(decision: Decision, index: Index, values: Sequence[OwnValue]) -> Answer:
    article, question = decision.found.ranked[0][0], decision.screened.question
    weights = index.weights(question.search_text)
    # The article's own name is in every section, so it cannot tell them apart.
    wanted = {
        term: 0.2 if term in terms(article.title) else max(weight, 0.3) for term, weight in weights.items()
    }
    sections = article.sections[:_MOST_SECTIONS]
    number = int(np.argmax([_fit(section, article, question, wanted, index.encoder) for section in sections]))
    lines = value_lines(values)
    if any(one.is_estimate for one in values):
        lines.append("A camera scan is an estimate, so it cannot rule anything out.")
    next_step = _next_step(article, question, values)
    return Answer(article, number, _passage(sections[number], wanted), "\n".join(lines), next_step)


def _next_step(article: Article, question: Question, values: Sequence[OwnValue]) -> str:
    if outside := [one for one in values if one.place in ("low", "high")]:
        repeatable = all(one.is_estimate or is_measured_at_rest(one.measure) for one in outside)
        return "repeat" if repeatable else "appointment"
    measures = article.measure_ids or question.measures
    if article.next_step == "repeat" and measures and not any(map(is_measured_at_rest, measures)):
        return "retest"
    return article.next_step


@lru_cache(maxsize=4096)
def _heading_vector(encoder: Encoder, heading: str) -> np.ndarray:
    return encoder.encode([heading])[0]


def _overlap(text: str, wanted: dict[str, float]) -> float:
    return sum(wanted.get(term, 0) for term in set(terms(text))) / (sum(wanted.values()) or 1)


def _fit(
    section: Section, article: Article, question: Question, wanted: dict[str, float], encoder: Encoder | None
) -> float:
    heading = section.heading or article.title
    fit = 0.3 * _overlap(heading, wanted) + 0.25 * _overlap(" ".join(section.sentences), wanted)
    parts = questions_in(heading.lower())
    # A value with no other question asks how it compares.
    asked = intent_of(question.search_text)
    asked = "range" if question.values and asked in ("", "meaning") else asked
    if asked and asked in map(intent_of, parts):
        fit += 0.3
    if encoder and question.vector is not None:
        fit += max(float(_heading_vector(encoder, part) @ question.vector) for part in parts)
    return fit


def _passage(section: Section, wanted: dict[str, float]) -> str:
    """Neighbouring sentences, so that none loses what it refers to. The opening wins a tie."""
    sentences = section.sentences
    starts = range(max(len(sentences) - _MOST_SENTENCES, 0) + 1)
    start = max(starts, key=lambda at: _overlap(" ".join(sentences[at : at + 2]), wanted) - 0.1 * (at > 0))
    chosen = list(sentences[start : start + _MOST_SENTENCES])
    while len(chosen) > 1 and len(" ".join(chosen)) > _MOST_CHARACTERS:
        chosen.pop()
    return " ".join(chosen)
