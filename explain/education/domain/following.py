"""What a message leaves unsaid, because the chat has just been about it."""

from dataclasses import replace

from explain.education.domain.aims import NOT_THE_RECORD, OF_THE_CLINIC, WHOLE_RECORD, Aim
from explain.education.domain.index import Index
from explain.education.domain.question import Question, about, naming, pattern, subject_name
from explain.education.domain.record import Record
from explain.education.domain.references import is_likewise, is_only_a_time, measures_meant
from explain.education.domain.specifics import is_taken_up
from explain.education.domain.thread import Thread
from explain.education.domain.words import (
    WORD,
    asking_terms,
    plain,
    rarity,
    side_of,
    term_of,
    things_in,
    without_things,
)

_FOLLOW_UP_WORDS = 2
_OF_A_NAMED_TEST = (Aim.VALUE, Aim.DEFINITION, Aim.EARLIER, Aim.TREND, Aim.MORE, Aim.RANGE, Aim.DATE)
_OF_A_CHANGE = (Aim.TREND, Aim.EARLIER, Aim.DISTANCE)
_ASKED_AGAIN = (
    Aim.TREND,
    Aim.EARLIER,
    Aim.UNITS,
    Aim.RANGE,
    Aim.DISTANCE,
    Aim.DEFINITION,
    Aim.CAUSE,
    Aim.ACTION,
    Aim.RECOVERY,
    Aim.OUTLOOK,
    Aim.IDEAL,
    Aim.DANGER,
    Aim.CHANGES,
)
LIKELY = 0.6
_EVERYDAY, NEW_SUBJECT = 0.5, 0.6  # rarities of a word


def in_context(
    question: Question, aims: dict[Aim, float], index: Index, thread: Thread, record: Record | None
) -> tuple[Question, dict[Aim, float], bool]:
    """With the test and the aim that it leaves unsaid, and whether it follows the last answer."""
    if (meant := tuple(measures_meant(question, likeliest(aims), thread, record))) != question.measures:
        question = naming(question, meant, index.encoder)
    text = plain(question.corrected.text)
    is_asked_again = thread.aim in _ASKED_AGAIN or (
        thread.aim == Aim.VALUE and pattern("i_meant").search(text)
    )
    if is_asked_again and (question.measures or question.panel) and is_likewise(question):
        aims = _as(Aim(thread.aim), aims)
    if record and (thread.measures or thread.is_of_everything) and is_only_a_time(question):
        compares = pattern("since").search(text) or (
            thread.aim in (Aim.TREND, Aim.CHANGES) and " in " not in f" {text}"
        )
        if thread.is_of_everything:
            return question, _as(Aim.CHANGES if compares else Aim.LISTING, aims), False
        return about(question, thread, index.encoder), _as(Aim.TREND if compares else Aim.EARLIER, aims), True
    if record and likeliest(aims) in (Aim.TREND, Aim.EARLIER, Aim.VALUE) and _asks_of_any_test(question):
        return question, _as(Aim.OVERVIEW if likeliest(aims) is Aim.VALUE else Aim.CHANGES, aims), False
    if record and _turns_to_the_rest(question, likeliest(aims), thread, record):
        return question, aims, False
    if thread.subject and _is_follow_up(question, aims, index, thread):
        if len(thread.among) == 2 and pattern("both").search(text):
            thread = replace(thread, measures=thread.among)
        if likeliest(aims) is Aim.RELATION and len({*question.measures, *thread.measures}) == 1:
            thread = replace(thread, measures=thread.among or thread.measures)
        return about(question, thread, index.encoder), aims, True
    return question, aims, False


def _as(meant: Aim, aims: dict[Aim, float]) -> dict[Aim, float]:
    """The chance that it needs a clinician is never lowered."""
    others = {aim: chance * (aim is Aim.CLINICIAN) for aim, chance in aims.items()}
    return others | {meant: 1 - aims[Aim.CLINICIAN]}


def _asks_of_any_test(question: Question) -> bool:
    return not (question.measures or question.panel) and bool(
        pattern("any_test").search(question.search_text)
    )


def _turns_to_the_rest(question: Question, aim: Aim, thread: Thread, record: Record) -> bool:
    """After one result that is fine, "what should I work on?" and "when are these repeated?" are about them all."""
    text = question.search_text
    if len(thread.measures) != 1 or question.measures or aim not in (Aim.ACTION, Aim.NEXT, Aim.CONTACT):
        return False
    if pattern("all_of_them").search(text):
        return True
    if question.things or thread.side or thread.typed or pattern("refers_back").search(text):
        return False
    outside = {one.measure for one in record.results(()) if one.is_outside}
    return bool(outside) and thread.measures[0] not in outside and bool(record.results(thread.measures))


def likeliest(aims: dict[Aim, float]) -> Aim:
    return max((aim for aim in aims if aim not in NOT_THE_RECORD), key=aims.__getitem__)


def names_an_illness(question: Question) -> bool:
    """A cold or hay fever is asked about as an everyday thing."""
    return any(
        one.kind == "condition" and not things_in(plain(f"a {one.quote}"))
        for one in question.corrected.findings
    )


def _is_follow_up(question: Question, aims: dict[Aim, float], index: Index, thread: Thread) -> bool:
    text, aim = question.search_text, likeliest(aims)
    refers_back = pattern("follow_up").search(text)
    compares = aim is Aim.RELATION or (aim is Aim.DEFINITION and pattern("same_as").search(text))
    if compares and len(set(map(subject_name, question.measures))) == 1 and not question.values:
        return bool(refers_back or (thread.measures and not question.panel))
    if (
        aim is Aim.RELATION
        and question.panel
        and not question.measures
        and pattern("refers_back").search(text)
    ):
        return True
    if question.measures or question.panel or pattern("other_specimen").search(text):
        return False
    words = [
        word for word in WORD.findall(without_things(text)) if term_of(word) not in {"", *asking_terms()}
    ]
    is_new = index.rarest_unknown(" ".join(words)) >= NEW_SUBJECT
    is_new = is_new or (aim not in _OF_A_CHANGE and index.names_a_subject(" ".join(words)))
    if is_taken_up(question, thread.measures, index) and not (is_new or pattern("on_its_own").search(text)):
        return not names_an_illness(question)
    if aims[Aim.OTHER] + aims[Aim.COURTESY] < LIKELY and aim not in WHOLE_RECORD:
        points_back = pattern("refers_back").search(text)
        if aim is Aim.DEFINITION:
            return not is_new and bool(points_back or not (words or question.things))
        # A food may be new to us, but "why is my cortisol high?" is about another test.
        is_a_habit = aim in (Aim.ACTION, *OF_THE_CLINIC) or (
            aim is Aim.CAUSE and (question.things or not (side_of(text) or "cause" in text))
        )
        is_of_it = points_back and not (aim in _OF_A_NAMED_TEST and pattern("names_another").search(text))
        may_be_a_test = is_new and not (is_a_habit or is_of_it)
        return not (may_be_a_test or names_an_illness(question))
    rarities = [rarity(word) for word in WORD.findall(text) if term_of(word) not in {"", *asking_terms()}]
    everyday = len(rarities) <= _FOLLOW_UP_WORDS and max(rarities, default=0) < _EVERYDAY
    return bool(refers_back) and everyday and not (question.corrected.findings or index.names_a_subject(text))
