"""What a message does. Whatever was asked, it is read as a correction, an addition or a question before an answer.

The check for an emergency comes before all of this: see `clinicassist.agents.watch` and `judging`.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from clinicassist.language.frames import FREE_TEXT, STORY
from clinicassist.language.stance import Side, is_correcting, stance_of
from clinicassist.language.types import Reading, Role
from clinicassist.triage.gathering import absorb, key_of, measure_fact
from clinicassist.triage.picture import COMPLAINT_KINDS, NOTE, OF_ONE_PROBLEM, Fact
from intake.domain import (
    closing,
    corrections,
    history,
    medicines,
    model_questions,
    safety,
    sides,
    sorting,
    story,
    symptoms,
    unread,
)
from intake.domain.choosing import said_to, whole_card_answer
from intake.domain.filing import file_clauses
from intake.domain.problems import (
    Clause,
    clauses_of,
    is_asked_about,
    is_circumstance,
    is_repeat,
    measure_key,
    problems_of,
    sites_in,
)
from intake.domain.questions import DECLINED, UNSURE, Prompt, Question
from intake.domain.state import LONGEST_ANSWER, Grounds, Interview, Reply, Said

_MOST_MISSES = 2
_MOST_NOTES = 10
_FOREIGN_FROM_WORDS = 4  # fewer strange words than this may be a medicine or a name
_ABOUT_THE_QUESTION = re.compile(
    r"\W*(why\b.{0,40}|what (do|does|did) .{0,40}mean\b.{0,30}"
    r"|i (don.?t|do not) understand.{0,30}|what|sorry|pardon|eh)\W*",
    re.IGNORECASE,
)
_TAKERS: dict[str, Callable[[Interview, Grounds, Question, Said], bool]] = {
    story.COMPLAINT: story.take_story,
    story.ADD: story.take_story,
    story.CONFIRM: story.take_list,
    story.REMOVE: story.take_removal,
    story.SEARCH: story.take_topics,
    story.SUBJECT: story.take_subject,
    story.LANGUAGE: story.take_language,
    story.INTERPRETER: story.take_language,
    corrections.CONFLICT: corrections.take_conflict,
    safety.SAFETY: safety.take_reply,
    symptoms.WARNING_SIGNS: symptoms.take_checklist,
    symptoms.OTHER_SIGNS: symptoms.take_checklist,
    symptoms.COURSE: symptoms.take_detail,
    symptoms.DETAIL: symptoms.take_detail,
    symptoms.PREGNANCY: symptoms.take_choice,
    symptoms.FOLLOW_UP: symptoms.take_choice,
    model_questions.NAME: model_questions.take_reply,
    **dict.fromkeys(history.topics(), history.take_reply),
    **dict.fromkeys((closing.REQUEST, closing.HELP, closing.CONTACT, closing.WHEN), closing.take_want),
    closing.CALLBACK: closing.take_callback,
    closing.SUMMARY: closing.take_summary,
    closing.GO_ON: closing.take_go_on,
}
# These are asked again for as long as there is something new to show.
_NEVER_SETTLED = (
    story.COMPLAINT,
    story.ADD,
    story.CONFIRM,
    story.REMOVE,
    story.SEARCH,
    closing.SUMMARY,
    closing.GO_ON,
    symptoms.WARNING_SIGNS,
    symptoms.OTHER_SIGNS,
)
_ABOUT_HELP = (closing.REQUEST, closing.HELP, closing.CONTACT, closing.WHEN)
# Everyday words answer these without telling of a sign. Any that answer nothing are kept as unread.
_NOT_OF_SIGNS = (*_ABOUT_HELP, *history.topics(), "duration", "severity", symptoms.COURSE)
# Here the words are the answer, whatever else they might be taken for.
_OWN_WORDS = (story.LANGUAGE, story.REMOVE, closing.CALLBACK)


class Heard(Enum):
    TAKEN = auto()
    COURTESY = auto()
    WHY = auto()  # a question about the question
    QUESTION = auto()  # a question for a clinician
    KEPT = auto()  # words that were not understood, and go to the clinician as they are
    MISSED = auto()


def take_reply(interview: Interview, grounds: Grounds, prompt: Prompt | None, reply: Reply) -> Heard:
    """`prompt` is None for words that answer no open question."""
    before = interview.draft()
    reply = _take_sides(interview, prompt, reply)
    reply = sorting.into_their_boxes(interview, prompt, reply) if prompt else reply
    free = reply.readings.get(FREE_TEXT)
    text = free.text.strip() if free else ""
    if prompt and free and (heard := _take_whole(interview, grounds, prompt, reply, free)):
        return heard
    if grounds.setting.name and closing.take_number(interview, text, reply.message_id, asked=False):
        free = None
    if free and not interview.acknowledged:
        free = symptoms.with_score(interview, free, prompt)
    if prompt:
        return _take_at_question(interview, before, grounds, prompt, reply, free, text)
    if free and not stance_of(text).is_all:
        _take_words(interview, grounds, None, free, reply.message_id)
    return Heard.TAKEN if interview != before else _unused(interview, text, reply.message_id)


def _take_sides(interview: Interview, prompt: Prompt | None, reply: Reply) -> Reply:
    """Returns the reply with whatever else it says."""
    in_hand = prompt.parts[0].problem if prompt and prompt.parts else ""
    rest = {
        box: sides.take_side(interview, reading, in_hand, reply.message_id)
        for box, reading in reply.readings.items()
    }
    return replace(reply, readings={box: reading for box, reading in rest.items() if reading.text})


def _take_whole(
    interview: Interview, grounds: Grounds, prompt: Prompt, reply: Reply, free: Reading
) -> Heard | None:
    """Messages that do one thing only: ask about the question, deny, say how it is going, or strike a problem off."""
    if _ABOUT_THE_QUESTION.fullmatch(free.text.strip()) and not free.findings:
        return Heard.WHY
    if not reply.choices and (
        symptoms.take_denial(interview, prompt, free, reply.message_id)
        or symptoms.take_late_course(interview, grounds, prompt, free, reply.message_id)
    ):
        return Heard.TAKEN
    return Heard.TAKEN if story.take_striking(interview, prompt, free) else None


def _take_at_question(
    interview: Interview,
    before: Interview,
    grounds: Grounds,
    prompt: Prompt,
    reply: Reply,
    free: Reading | None,
    text: str,
) -> Heard:
    """`text` is what was typed outside any box, and `free` its reading unless that has been used already."""
    message_id = reply.message_id
    beside_lines = free is not None and _is_beside_lines(interview, prompt, reply, free)
    is_spare = (
        free is None or stance_of(text).is_all or _take_words(interview, grounds, prompt, free, message_id)
    )
    for part in prompt.parts:
        if part.id in reply.readings and part.name not in history.topics():
            _add(interview, grounds, reply.readings[part.id], message_id, part)
    queries = history.queried(interview) - history.queried(before)
    answered = _answer(interview, grounds, prompt, reply, free, takes_words=is_spare)
    if queries and free:  # "all right, but I stopped the metformin" does not confirm the metformin
        history.query_record(interview, grounds.setting, free)
    if beside_lines and not _holds_words_of(interview, message_id):
        heard = _keep(interview, text, message_id)
        if not answered and heard is Heard.KEPT:
            _miss(interview, prompt)
        return Heard.TAKEN if answered else heard
    has_changed = answered or interview != before
    if prompt.is_card and free and is_spare and not (reply.choices or message_id in interview.story_ids):
        interview.misses.setdefault(prompt.name, 0)  # someone who types is asked the rest one at a time
    if has_changed:
        if not answered and corrections.says_the_same(interview, before):
            _miss(interview, prompt)
        return Heard.TAKEN
    heard = _unused(interview, text, message_id)
    if heard in (Heard.KEPT, Heard.MISSED):
        _miss(interview, prompt)
    return heard


def _holds_words_of(interview: Interview, message_id: str) -> bool:
    return any(fact.message_id == message_id and fact.words for fact in interview.facts.values())


def _unused(interview: Interview, text: str, message_id: str) -> Heard:
    """Words that changed nothing go to the clinician, unless they are only a yes, a no or thanks."""
    stance = stance_of(text)
    if stance.is_all and stance.side is Side.THANKS:
        return Heard.COURTESY
    return _keep(interview, text, message_id) if text and not stance.is_all else Heard.MISSED


def _is_beside_lines(interview: Interview, prompt: Prompt, reply: Reply, free: Reading) -> bool:
    """Words at a checklist that choose no line may still mean one, so its lines can no longer be denied."""
    if prompt.name not in symptoms.CHECKLISTS or not unread.may_name_a_line(free):
        return False
    part = prompt.parts[0]
    if not reply.choices and any(line in part.lines for line in said_to(part, prompt, reply, free).chosen):
        return False
    unread.keep_open(interview, part.lines)
    return True


def _take_words(
    interview: Interview, grounds: Grounds, prompt: Prompt | None, reading: Reading, message_id: str
) -> bool:
    """Corrections, then additions. Says whether the words may still be taken whole, as the answer."""
    part = prompt.parts[0] if prompt and prompt.parts else None
    if part and part.name in _OWN_WORDS:
        return True
    earlier = set(interview.facts)
    if part and part.name == closing.REQUEST and not is_correcting(reading.text):
        # How long a note should last is not how long anything has.
        reading = replace(
            reading, quantities=tuple(one for one in reading.quantities if one.name not in OF_ONE_PROBLEM)
        )
    rest = corrections.take_numbers(interview, grounds, reading, message_id, part.problem if part else "")
    corrected = any(interview.facts[key].message_id == message_id for key in earlier & interview.facts.keys())
    queried = history.query_record(interview, grounds.setting, reading)
    asks_history = bool(prompt and not prompt.is_card and part and part.name in history.topics())
    if asks_history and not (corrected or queried or _is_complaint(reading)):
        return True
    _add(interview, grounds, rest, message_id, part)
    return not (corrected or queried or asks_history)


def _is_complaint(reading: Reading) -> bool:
    """Both readers must think so, since history is told in the same words as illness."""
    return any(phrase.role is Role.PROBLEM for phrase in reading.phrases) and any(
        finding.kind in COMPLAINT_KINDS for clause in clauses_of(reading) for finding in clause.findings
    )


def _add(
    interview: Interview, grounds: Grounds, reading: Reading, message_id: str, part: Question | None
) -> None:
    """New problems join the list, to be confirmed. Anything else that was read is weighed meanwhile."""
    is_story = part is None or part.frame == STORY
    _note_unread(interview, reading, message_id, part, is_story=is_story)
    reading = corrections.hold_back_denials(interview, replace(reading, understood=True), message_id)
    clauses = [clause for clause in clauses_of(reading) if _is_news(clause, part, is_story=is_story)]
    if part is None and stance_of(reading.text.strip()).side in (Side.YES, Side.NO):
        # "Yes, since the day after" answers a clinician, and names no new problem.
        clauses = [clause for clause in clauses if clause.is_request or _names_trouble(clause)]
    weighed = _to_weigh(reading, clauses, part)
    taken = {fact.concept for facts in history.told(interview, "medicines").values() for fact in facts}
    interview.picture = absorb(interview.picture, weighed, message_id=message_id, library=grounds.library)
    if not (part and part.name in history.topics()):
        taken |= medicines.taken_now(reading)
        named = (one for one in weighed.findings if one.kind == "medicine" and one.concept not in taken)
        interview.mark(map(key_of, named), only_named=True)
    known = {problem.id for problem in problems_of(interview.picture)}
    asked_about = part.problem if part else ""
    in_hand = asked_about or ("" if is_story else max(known, default=""))
    file_clauses(interview, grounds.library, reading, clauses, message_id, in_hand)
    sorting.note_in_passing(interview, reading, message_id)
    if asked_about:
        _time_in_hand(interview, reading, message_id, asked_about)
    fresh = [fact for fact in interview.facts.values() if fact.message_id == message_id and fact.problem]
    if clauses and (is_story or any(fact.problem not in known for fact in fresh)):
        story.note_story(interview, reading.text, message_id)
    elif not is_story:
        # More about a problem in hand is checked with the summary, and needs no list of its own.
        interview.settle(*(f"listed:{fact.key}" for fact in fresh if not interview.acknowledged))
    story.check_subject(interview, grounds.setting, reading)


def _note_unread(
    interview: Interview, reading: Reading, message_id: str, part: Question | None, *, is_story: bool
) -> None:
    may_tell_of_signs = is_story or (part and part.name not in _NOT_OF_SIGNS)
    if (may_tell_of_signs and unread.may_name_a_line(reading)) or any(
        clause.has_unread for clause in clauses_of(reading)
    ):
        unread.note(interview, reading, was_asked=bool(part and part.problem))
        interview.has_unread |= part is not None and part.name in symptoms.CHECKLISTS
    is_first_words = part is not None and part.name == story.COMPLAINT
    if not reading.understood and (is_first_words or len(reading.text.split()) >= _FOREIGN_FROM_WORDS):
        interview.change_picture(unreadable=True)
        story.note_story(interview, reading.text, message_id)
        _keep(interview, reading.text.strip(), message_id)


def _to_weigh(reading: Reading, news: list[Clause], part: Question | None) -> Reading:
    """The findings and measures that are true of the whole patient, and not merely asked about."""
    listed = {id(finding) for clause in news for finding in clause.findings}
    asked_for = [one for one in clauses_of(reading) if one.is_request and not is_repeat(one, reading)]
    findings = [
        finding
        for finding in reading.findings
        # A medicine that is asked about is not one that is taken, unless they want more of it.
        if id(finding) in listed
        or not (
            is_asked_about(finding, reading) or any(one.start <= finding.start < one.end for one in asked_for)
        )
    ]
    if part and part.name in (closing.REQUEST, closing.HELP, symptoms.DETAIL):
        findings = [finding for finding in findings if finding.kind not in ("medicine", "request")]
    if part and part.frame == STORY:
        findings = [finding for finding in findings if id(finding) in listed or not is_circumstance(finding)]
    measures = tuple(one for one in reading.quantities if one.name not in OF_ONE_PROBLEM)
    return replace(reading, findings=tuple(findings), quantities=measures)


def _names_trouble(clause: Clause) -> bool:
    return bool(clause.findings or sites_in(clause.words)) or clause.is_alarming


def _is_news(clause: Clause, part: Question | None, *, is_story: bool) -> bool:
    """Where help was asked about, asking for it is the answer. Words on a problem's details describe that problem."""
    if is_story or part is None:
        return True
    if clause.is_request:
        return part.name not in _ABOUT_HELP
    if part.name in (*_ABOUT_HELP, *history.topics()):
        # "Whatever you think" or "they swapped me to losartan" is the answer, and no illness.
        return bool(clause.findings) or (clause.is_alarming and not part.problem)
    if part.name in symptoms.CHECKLISTS:
        # Words that name no illness or part of the body, and alarm nobody, may be nonsense. They are kept as typed.
        return _names_trouble(clause)
    return bool(clause.findings) or not part.problem


def _time_in_hand(interview: Interview, reading: Reading, message_id: str, problem: str) -> None:
    """ "About three days, not too bad" answers for the problem that was asked about."""
    filed = {fact.quote for fact in interview.facts.values() if fact.message_id == message_id}
    for quantity in (
        one for one in reading.quantities if one.name in OF_ONE_PROBLEM and one.quote not in filed
    ):
        if (key := measure_key(quantity.name, problem)) not in interview.facts:
            interview.put(measure_fact(quantity, message_id, key).model_copy(update={"problem": problem}))


def _answer(
    interview: Interview,
    grounds: Grounds,
    prompt: Prompt,
    reply: Reply,
    free: Reading | None,
    *,
    takes_words: bool,
) -> bool:
    whole = whole_card_answer(prompt, reply, free)
    is_sent = bool(whole or reply.choices or reply.fills_a_box)
    # On these cards, words outside the boxes are the answer to the first part, just as they stand.
    is_open_card = prompt.is_card and prompt.name in (closing.WANTS, story.LANGUAGE) and takes_words
    in_own_words = free if is_open_card and free and not stance_of(free.text.strip()).is_all else None
    answered = []
    for part in prompt.parts:
        said = said_to(part, prompt, reply, None if in_own_words else free)
        if not takes_words and part.id not in reply.readings:
            said = replace(said, reading=None)
        if whole in (UNSURE, DECLINED):
            said = replace(said, doubt=whole)
        elif prompt.name == history.HISTORY and not (said.chosen or said.words):
            said = history.left_blank(part, whole, said, is_sent=is_sent)
        elif in_own_words and part is prompt.parts[0]:
            said = said_to(part, prompt, replace(reply, readings={part.id: in_own_words}), None)
        taker = symptoms.take_measure if part.measure else _TAKERS[part.name]
        answered += [part] if taker(interview, grounds, part, said) else []
    if not (answered or (prompt.is_card and is_sent)):
        return False
    done = [part for part in prompt.parts if part in answered or part.optional]
    interview.settle(*(part.id for part in done if part.name not in _NEVER_SETTLED))
    if not prompt.is_card and prompt.name != closing.SUMMARY:
        interview.misses.pop(prompt.name, None)
    return True


def _keep(interview: Interview, text: str, message_id: str) -> Heard:
    notes = [key for key, fact in interview.facts.items() if fact.kind == NOTE]
    quote, interview.has_unread = text[:LONGEST_ANSWER], True
    interview.forget(*notes[_MOST_NOTES - 1 :])
    interview.put(
        Fact(
            key=f"{NOTE}:{message_id}",
            kind=NOTE,
            concept="",
            label="",
            value=quote,
            quote=quote,
            message_id=message_id,
        )
    )
    return Heard.QUESTION if text.endswith("?") else Heard.KEPT


def _miss(interview: Interview, prompt: Prompt) -> None:
    """Ask once more, then move on and leave it unknown: no question may trap the patient."""
    interview.misses[prompt.name] = interview.misses.get(prompt.name, 0) + 1
    if interview.misses[prompt.name] < _MOST_MISSES or prompt.name in (closing.SUMMARY, closing.GO_ON):
        return
    interview.misses[prompt.name] = 0
    interview.detour = ""
    for part in prompt.parts:
        story.leave_unconfirmed(interview, part)
        interview.forget(f"query:{part.id}")
        interview.settle(
            part.id, f"{part.name}@{part.problem}", *(line.value for line in part.lines if ":" in line.value)
        )


def take_edit(interview: Interview, grounds: Grounds, key: str, status: str, reply: Reply) -> Heard:
    """A change made beside the chat. Words that could not be used for it are heard like any others."""
    reading = reply.readings.get(FREE_TEXT)
    if corrections.take_edit(interview, grounds, key, status, reading, reply.message_id):
        return Heard.TAKEN
    return take_reply(interview, grounds, None, reply)
