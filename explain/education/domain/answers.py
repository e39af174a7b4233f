"""The words of a reply: a few approved sentences, the patient's own value, and what to do next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from explain.education.domain.articles import Article
from explain.education.domain.clauses import tells_more
from explain.education.domain.index import Index
from explain.education.domain.own_values import OwnValue, value_lines
from explain.education.domain.passages import best_passage
from explain.education.domain.question import Question
from explain.education.domain.ranges import is_measured_at_rest
from explain.education.domain.routing import Decision, Route

NEXT_STEPS = {  # the least pressing first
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
    "permission": "Only a clinician can say what is safe for you.",
    "pregnancy": "Readings are judged differently in pregnancy.",
    "request": "Of course.",
    "unhelpful": "Of course.",
    "appointment": "I have asked for an appointment.",
    "not_understood": "I could not read that, and I do not want to guess.",
    "gap": "I don't know: the clinic's articles do not answer that.",
}
IF_WORSE = "If you feel worse while you wait, call {clinic_number}. In an emergency, call {emergency_number}."
ONLY_GENERAL = (
    "This is general information, and does not take in the rest of what you wrote. "
    "If you feel unwell, or it is about a medicine, ask a clinician."
)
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
    def words(self) -> str:
        return "\n\n".join(filter(None, [self.own_values, self.passage]))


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
    question = decision.screened.question
    article, number, passage = best_passage(question, decision.found.quotable, index)
    lines = value_lines(values)
    if any(one.is_estimate for one in values):
        lines.append("A camera scan is an estimate, so it cannot rule anything out.")
    next_step = _next_step(article, question, values)
    return Answer(article, number, passage, "\n".join(lines), next_step)


def distinct(answers: Iterable[Answer]) -> list[Answer]:
    """Two questions that one passage answers get it once."""
    first: dict[tuple[str, int], Answer] = {}
    for answer in answers:
        first.setdefault((answer.article.id, answer.section_number), answer)
    return list(first.values())


def closing_words(text: str, parts: Sequence[Decision], answers: Sequence[Answer]) -> str:
    """What was not answered, and the most pressing of the next steps."""
    unknown = [
        f"I don't know the answer to “{part.screened.question.typed.text.strip()}”. A clinician can tell you."
        for part in parts
        if not part.grounded
    ]
    step = max((answer.next_step for answer in answers), key=list(NEXT_STEPS).index)
    return "\n\n".join([*unknown, *([ONLY_GENERAL] if tells_more(text) else []), NEXT_STEPS[step]])


def _next_step(article: Article, question: Question, values: Sequence[OwnValue]) -> str:
    if outside := [one for one in values if one.place in ("low", "high")]:
        repeatable = all(one.is_estimate or is_measured_at_rest(one.measure) for one in outside)
        return "repeat" if repeatable else "appointment"
    measures = article.measure_ids or question.measures
    if article.next_step == "repeat" and measures and not any(map(is_measured_at_rest, measures)):
        return "retest"
    return article.next_step
