"""The patient's reply to typed words. The engine supplies the answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from simulator.domain import allergies
from simulator.domain.agents.hearing import Heard, hear
from simulator.domain.engine import CORRECTED, OBJECTED, PLANS, UNCHECKED, Action, Run, Step
from simulator.domain.speech import speak, statement
from simulator.domain.subject import COURTESIES, Ask
from simulator.domain.summaries import claims
from simulator.domain.taught import Phrasings
from simulator.domain.wording import keys

_LONGEST_KEPT = 500
_MOST_CORRECTIONS = 3
_FEWEST_WORDS_OF_A_REPEAT = 4
_COVER_ALLERGIES = {allergies.QUESTION, "allergy_reaction", "summary"}


@dataclass
class Reply:
    words: str
    heard: Heard
    steps: list[Step] = field(default_factory=list)
    said: list[str] = field(default_factory=list)  # for each thing that was heard

    def spoken_as(self, words: str) -> None:
        """The run keeps the words, since a replay gives only the case's answers."""
        self.words = words
        for step in self.steps[:1]:
            step.action = replace(step.action, said=words)


def ask(run: Run, text: str, taught: Phrasings = ()) -> Reply:
    """Put free text to the patient. What is not understood takes no time, and leaves no step."""
    heard = hear(run, text, taught)
    alone = sum(run.scenario.items[one.item].group not in COURTESIES for one in heard.asks) == 1
    reply, taken, given = Reply("", heard), len(run.steps), set()
    objection = _objection(run, text, heard)
    if objection:
        heard.asks = [_refused(run, one) for one in heard.asks]
    for one in heard.asks:
        words, group = (
            _answer(run, one, text[:_LONGEST_KEPT], alone=alone),
            run.scenario.items[one.item].group,
        )
        # Two questions of one message may share an answer.
        is_repeat = run.steps[-1].words in given and group != "attribute"
        reply.said.append("" if is_repeat or (objection and group in COURTESIES) else words)
        given.add(run.steps[-1].words)
    reply.steps = run.steps[taken:]
    reply.spoken_as(
        " ".join(filter(None, [objection, *_each_sentence_once(reply.said), _about_the_rest(heard)]))
    )
    return reply


def _each_sentence_once(answers: list[str]) -> Iterator[str]:
    """Answers on one subject overlap. A very short sentence is kept, since it leans on the one before."""
    said = set()
    for answer in dict.fromkeys(answers):
        for sentence in re.split(r"(?<=[.!?]) +", answer):
            gist = keys(re.sub(r"^(?:Yes|No|As I said|Like I told you|I did say)[,:] ", "", sentence))
            if gist not in said or len(gist) < _FEWEST_WORDS_OF_A_REPEAT:
                yield sentence
            said.add(gist)


def _objection(run: Run, text: str, heard: Heard) -> str:
    """It takes no step, so it does not earn the marks for having asked about allergies."""
    if _COVER_ALLERGIES & set(heard.questions) or not allergies.offers_an_allergen(run, text[:_LONGEST_KEPT]):
        return ""
    giver, response = run.respond(allergies.QUESTION)
    return f"Wait. {statement(run, giver, response.say)}"


def _refused(run: Run, one: Ask) -> Ask:
    """However kindly it was put, what offered the allergen is a plan. Kind words beside it still count."""
    is_a_courtesy = run.scenario.items[one.item].group in COURTESIES
    if one.item in PLANS or (is_a_courtesy and allergies.offers_an_allergen(run, one.clause)):
        return Ask("explanation", one.clause, OBJECTED)
    return one


def _answer(run: Run, one: Ask, text: str, *, alone: bool) -> str:
    items = run.scenario.items
    if items[one.item].kind == "examination":
        run.do(Action("examine", one.item, text=text))
        return "Yes, go ahead."
    if one.item == "summary":
        return _answer_summary(run, one, text)
    earlier = [
        step
        for step in run.steps
        if step.action.kind == "ask" and items[step.action.target].group not in COURTESIES
    ]
    words = speak(
        run, one, run.do(Action("ask", one.item, (one.detail,) * bool(one.detail), text)), alone=alone
    )
    if one.item == "repeat_that" and earlier:
        return f"{words} {statement(run, items[earlier[-1].action.target], earlier[-1].words)}"
    return words


def _answer_summary(run: Run, one: Ask, text: str) -> str:
    checked = claims(run, text)
    wrong = list(dict.fromkeys(key for key, is_true in checked if not is_true))[:_MOST_CORRECTIONS]
    step = run.do(Action("ask", one.item, (CORRECTED,) if wrong else () if checked else (UNCHECKED,), text))
    if wrong:
        return " ".join(["Not quite.", *(_put_right(run, key, text) for key in wrong)])
    if checked:
        return speak(run, one, step)
    return "I couldn't say whether that's right. Ask me about any part of it."


def _put_right(run: Run, question_id: str, text: str) -> str:
    action, item = Action("ask", question_id, text=text), run.scenario.items[question_id]
    step = run.do(action)
    if step.words == item.vague:  # which would correct nothing, and is said only once
        step = run.do(action)
    return statement(run, item, step.words)


def _about_the_rest(heard: Heard) -> str:
    if heard.unknown_word:
        return f"Sorry, what does “{heard.unknown_word}” mean?"
    if heard.asks and heard.missed:
        return f"I didn't follow “{heard.missed[-1][:80]}”." + (" Do you mean…?" if heard.suggestions else "")
    if heard.missed and heard.lacks_a_subject:
        return f"Sorry, what do you mean by “{heard.missed[-1][:80]}”?"
    if heard.suggestions:
        return "Sorry, do you mean…?"
    if not heard.asks:
        return "Sorry, I don't follow. Could you put it another way?"
    return "That's a lot at once. What else was there?" if heard.left_over else ""
