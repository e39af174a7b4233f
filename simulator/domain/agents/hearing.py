"""Works out what a whole message asks and says."""

from dataclasses import dataclass, field

from simulator.domain.clauses import Clause, plain, split_clauses, split_sentences
from simulator.domain.engine import Run
from simulator.domain.intents import respelt
from simulator.domain.listening import Listener
from simulator.domain.subject import Ask
from simulator.domain.taught import Phrasings

MOST_QUESTIONS = 6
MOST_SENTENCES = 8
SURE_OF_A_SPEECH = 0.5
_SPEECHES = ("summary", "explanation", "advice")  # they name symptoms, and ask about none
_SMALL_TALK = ("acknowledgement", "thanks", "greeting")


@dataclass
class Heard:
    asks: list[Ask] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)  # for "do you mean...?"
    unknown_word: str = ""
    missed: list[str] = field(default_factory=list)  # the clauses that were not understood
    lacks_a_subject: bool = False  # the last of those was a follow-up, and it is not sure to what
    left_over: bool = False  # there was more than a patient answers at once
    scores: dict[str, dict[str, float]] = field(default_factory=dict)

    @property
    def questions(self) -> list[str]:
        return [ask.item for ask in self.asks]


def hear(run: Run, text: str, taught: Phrasings = ()) -> Heard:
    sentences = split_sentences(text)
    split = [
        [clause for clause in _respelt_clauses(one) if not _unknown_word(run, clause.text)]
        for one in sentences[-MOST_SENTENCES:]
    ]
    word = _unknown_word(run, respelt(text.casefold()))
    if not any(split):
        return Heard(unknown_word=word) if word else Heard([Ask("acknowledgement")])
    listener = Listener(run, taught)
    pairs = [
        pair
        for clauses, sentence in zip(split, sentences[-MOST_SENTENCES:], strict=True)
        for pair in _in_sentence(listener, clauses, asks=sentence.endswith("?"))
    ]
    heard = _weigh(listener, pairs)
    # What was taught for a whole message is one of its questions, and the others are still heard.
    if exact := [key for key, wording in taught if key in listener.items and plain(wording) == plain(text)]:
        heard = Heard([*heard.asks * (len(pairs) > 1), Ask(exact[0], text)])
    # Two yes-or-no questions about the same aspect of the complaint each get their answer.
    distinct = {
        (ask.item, ask.detail, ask.clause * (listener.group(ask) == "attribute")): ask for ask in heard.asks
    }
    asks = [ask for ask in distinct.values() if ask.item not in _SMALL_TALK] or heard.asks[:1]
    if set(heard.suggestions[:1]) & {
        ask.item for ask in asks
    }:  # a false start, or the same thing asked twice
        heard.suggestions, heard.missed = [], []
    heard.asks, heard.scores, heard.unknown_word = asks[:MOST_QUESTIONS], listener.scores, word
    heard.left_over = len(asks) > MOST_QUESTIONS or len(sentences) > MOST_SENTENCES
    return heard


def _respelt_clauses(sentence: str) -> list[Clause]:
    clauses, typed = split_clauses(respelt(sentence)), split_clauses(sentence)
    if len(clauses) != len(typed):
        return clauses
    return [clause._replace(typed=one.text) for clause, one in zip(clauses, typed, strict=True)]


def _in_sentence(listener: Listener, clauses: list[Clause], *, asks: bool) -> list[tuple[Clause, list[Ask]]]:
    whole, pairs = " ".join(clause.text for clause in clauses), []
    if len(clauses) > 1 and (speech := listener.best(whole, SURE_OF_A_SPEECH)) and speech.item in _SPEECHES:
        pairs, clauses = (
            [(Clause(whole, asks=False), [speech])],
            [one for one in clauses[1:] if one.asks and asks],
        )
    return pairs + [(clause, listener.listen(clause.text)) for clause in clauses]


def _weigh(listener: Listener, pairs: list[tuple[Clause, list[Ask]]]) -> Heard:
    """Beside a question or a speech, a statement asks nothing: "Dry, I see. Any blood?" echoes, then asks."""
    heard = Heard()
    has_a_point = any(clause.asks or any(ask.item in _SPEECHES for ask in asks) for clause, asks in pairs)
    for clause, asks in pairs:
        if has_a_point and not clause.asks:
            is_sure = listener.is_sure_of(clause.text)
            heard.asks += [ask for ask in asks if is_sure and not listener.is_question(ask)]
        elif asks:
            heard.asks += asks
        else:
            heard.missed.append(clause.typed or clause.text)
            heard.lacks_a_subject = listener.is_a_follow_up(clause.text)
            heard.suggestions = listener.suggestions(clause.text) or heard.suggestions
    return heard


def _unknown_word(run: Run, text: str) -> str:
    jargon, literacy = run.scenario.library.language["jargon"], run.scenario.case.persona.literacy
    unknown = {"high": [], "average": jargon["average"], "low": jargon["average"] + jargon["low"]}[literacy]
    return next((word for word in plain(text).split() if word in unknown), "")
