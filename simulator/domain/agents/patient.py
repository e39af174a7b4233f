"""The patient's reply to typed words. The engine supplies the answers."""

from dataclasses import dataclass

from simulator.domain.agents.hearing import MOST_QUESTIONS, Heard, hear
from simulator.domain.bank import Phrasings
from simulator.domain.engine import Action, Run, Step


@dataclass
class Reply:
    words: str
    heard: Heard
    steps: list[Step]


def ask(run: Run, text: str, taught: Phrasings = ()) -> Reply:
    """Put free text to the patient. What is not understood takes no time, and leaves no step."""
    heard = hear(run, text, taught)
    steps = [run.do(Action("ask", key, text=text[:500])) for key in heard.questions]
    words = list(dict.fromkeys(step.words for step in steps))
    if heard.unknown_word:
        words = [f"Sorry, what does “{heard.unknown_word}” mean?"]
    elif heard.suggestions:
        words.append(f"{'And the other thing: do' if steps else 'Sorry, do'} you mean…?")
    elif not steps:
        words = ["Sorry, I don't follow. Could you put it another way?"]
    elif len(steps) == MOST_QUESTIONS and heard.missed:
        words.append("That's a lot at once. What else was there?")
    return Reply(" ".join(words), heard, steps)
