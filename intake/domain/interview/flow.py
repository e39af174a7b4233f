"""Which question comes next, and what a reply does, across the four phases."""

import re
from dataclasses import replace

from clinicassist.language.types import Finding, Status
from intake.domain import Assessment, Library, Urgency, absorb, assess
from intake.domain.assessment import POLICY, Reason
from intake.domain.gathering import absorb_finding
from intake.domain.interview import basics, history, symptoms
from intake.domain.interview.replies import chosen_value, record
from intake.domain.interview.state import Correction, Interview, Phase, Prompt, Reply, Setting, offered
from intake.domain.picture import CHECK, NOTE, STATUS_WORDS, Fact, note_fact
from intake.domain.safety_net import with_second_look
from intake.domain.wording import short_reply

REQUEST = "request"
SEND, CHANGE = "send", "change"
_MOST_CORRECTIONS = 5
_MOST_NOTES = 20
_COURTESY = re.compile(
    r"\W*((ok(ay)?|thanks?( you)?|cheers|great|will do|bye|hello|hi|very much|so much|doctor)\W*)+", re.I
)


def begin(setting: Setting) -> Interview:
    interview = basics.opening(setting)
    history.recall_record(interview, setting)
    return interview


def judge(interview: Interview, library: Library) -> Assessment:
    """The pathways' verdict, raised by anything that may only ever raise it."""
    assessment = assess(interview.picture, library, interactive=True)
    if interview.model_facts:
        by_rules_alone = assess(interview.picture.without(*interview.model_facts), library, interactive=True)
        assessment = max(assessment, by_rules_alone, key=lambda one: one.urgency.rank)
    floors = []
    if interview.emergencies and assessment.urgency is not Urgency.EMERGENCY:
        text = "An emergency sign was reported earlier, and only a clinician can clear it"
        floors.append(
            Reason(rule="policy.emergency_stands", urgency=Urgency.EMERGENCY, text=text, source=POLICY)
        )
    if interview.model_urgency and Urgency(interview.model_urgency).rank > assessment.urgency.rank:
        text = "A language model judged this more urgent than the rules did"
        floors.append(
            Reason(rule="model", urgency=Urgency(interview.model_urgency), text=text, source=POLICY)
        )
    if not floors:
        return assessment
    urgency = floors[0].urgency
    reasons = (*floors, *(reason for reason in assessment.reasons if reason.urgency is not Urgency.SELF_CARE))
    return assessment.model_copy(
        update={"urgency": urgency, "reasons": reasons, "time_frame": urgency.time_frame, "advice": ()}
    )


def next_prompt(interview: Interview, setting: Setting, library: Library, assessment: Assessment) -> Prompt:
    """Each phase is asked in turn whether it knows enough, so a late fact can reopen an earlier one."""
    finished = Prompt(id=Phase.DONE, phase=Phase.DONE, text="")
    if assessment.urgency is Urgency.EMERGENCY:
        unreachable = setting.name and not setting.phone and "callback" not in interview.answers
        return basics.prompt_for("callback", interview, setting) if unreachable else finished
    if interview.picture.gave_up:
        return finished
    if prompt := basics.next_prompt(interview, setting) or symptoms.next_prompt(interview, library):
        return prompt
    if assessment.administrative and REQUEST not in interview.answers:
        text, why = "What exactly do you need?", "The clinic can then deal with it without calling you."
        hint = "For a medicine, give its name and strength. For a form or note, say what it is for, and the dates."
        choices = offered((history.THAT_IS_ALL, "I have said it all"), doubts=False)
        return Prompt(
            id=REQUEST, phase=Phase.SYMPTOMS, text=text, why=why, hint=hint, choices=choices, frame="history"
        )
    if not assessment.administrative and (prompt := history.next_prompt(interview, setting)):
        return prompt
    if interview.acknowledged:
        return finished
    changing = interview.misses.get(Phase.SUMMARY)
    return Prompt(
        id=Phase.SUMMARY,
        phase=Phase.SUMMARY,
        text="Tell me what to change, or use Change beside an answer." if changing else "Is this right?",
        why="You have the last word on what you told us.",
        choices=offered(
            (SEND, "Yes, this is right"), *([] if changing else [(CHANGE, "Change something")]), doubts=False
        ),
    )


def take_reply(
    interview: Interview, setting: Setting, library: Library, prompt: Prompt | None, reply: Reply
) -> None:
    """`prompt` is None for words that answer no open question. Whatever was asked, all that is said is heard."""
    if basics.took_late_number(interview, setting, prompt, reply):
        return
    if not (interview.picture.complaints or interview.picture.alarm or (prompt and prompt.frame)):
        interview.picture = with_second_look(interview.picture, reply.reading, reply.message_id)
    if prompt and prompt.symptom:
        symptoms.take_reply(interview, library, prompt.symptom, reply)
        basics.check_subject(interview, setting, reply.reading)
        return
    answered_before = dict(interview.answers)
    if prompt and prompt.phase is Phase.BASICS:
        basics.take_reply(interview, setting, prompt, reply)
    elif prompt and prompt.phase is Phase.HISTORY:
        history.take_reply(interview, setting, prompt, reply)
    elif prompt and prompt.id == REQUEST:
        record(
            interview, prompt, reply, *(reply.choices[:1] or ("typed", reply.text[: history.LONGEST_ANSWER]))
        )
    elif prompt and prompt.phase is Phase.SUMMARY:
        value = chosen_value(prompt, reply, yes=SEND, no=CHANGE)
        interview.acknowledged = value == SEND
        interview.misses = interview.misses | {Phase.SUMMARY: int(value == CHANGE)}
        if value:
            return
    answer = interview.answers.get(prompt.id) if prompt else None
    was_the_answer = (
        answer is not None
        and answer != answered_before.get(prompt.id if prompt else "")
        and answer.text != "Not answered"
    )
    _hear(interview, setting, library, reply, was_the_answer=was_the_answer)


def _hear(
    interview: Interview, setting: Setting, library: Library, reply: Reply, *, was_the_answer: bool
) -> None:
    if not reply.text or short_reply(reply.text) or _COURTESY.fullmatch(reply.text):
        return
    before = interview.picture
    # A phone number or a medicine's name is not a failure to understand.
    reading = replace(reply.reading, understood=True) if was_the_answer else reply.reading
    interview.picture = absorb(before, reading, message_id=reply.message_id, library=library)
    if not was_the_answer:
        basics.check_subject(interview, setting, reading)
        if interview.picture.facts == before.facts and interview.picture.person == before.person:
            _keep_note(interview, reply)


def _keep_note(interview: Interview, reply: Reply) -> None:
    notes = [key for key, fact in interview.picture.facts.items() if fact.kind == NOTE]
    note = note_fact(reply.text, reply.message_id)
    interview.picture = interview.picture.without(*notes[_MOST_NOTES - 1 :]).with_facts(note)


def take_edit(
    interview: Interview, setting: Setting, library: Library, key: str, status: str, reply: Reply
) -> None:
    """A change made beside the chat: a new status for a finding, new words for an answer, or its removal."""
    fact = interview.picture.facts.get(key)
    if key in basics.LABELS:
        interview.answers.pop(key, None)  # asked again, with its answers on offer
        person = interview.picture.person
        person = {"pregnancy": replace(person, pregnant=None), "sex": replace(person, sex=None)}.get(
            key, person
        )
        interview.picture = interview.picture.model_copy(update={"person": person})
    elif key in history.topics() or key == REQUEST:
        history.forget_answer(interview, key)
        if reply.text:
            prompt = (
                Prompt(id=key, phase=Phase.SYMPTOMS, text="")
                if key == REQUEST
                else history.prompt_for(key, interview, setting)
            )
            take_reply(interview, setting, library, prompt, reply)
    elif fact and status in STATUS_WORDS:
        _set_status(interview, fact, Status(status), reply)
    elif fact and not reply.text:
        interview.picture = interview.picture.without(key)
    elif fact and fact.kind == NOTE:
        interview.picture = interview.picture.without(key)
        _hear(interview, setting, library, reply, was_the_answer=False)
    elif fact:
        symptoms.remeasure(interview, library, fact, reply)


def _set_status(interview: Interview, fact: Fact, status: Status, reply: Reply) -> None:
    facts, word = dict(interview.picture.facts), STATUS_WORDS[status]
    if fact.kind == CHECK:
        changed = {"status": status, "value": word, "quote": word, "message_id": reply.message_id}
        facts[fact.key] = fact.model_copy(update=changed)
    else:
        finding = Finding(fact.concept, fact.kind, word, 0, 0, status, fact.subject, fact.time)
        absorb_finding(facts, fact.key, finding, reply.message_id)
    interview.picture = interview.picture.model_copy(update={"facts": facts})


def note_corrections(interview: Interview, before: Interview) -> list[str]:
    """Keep what each changed fact or answer said before. Returns their keys."""
    earlier, now = _statements(before), _statements(interview)
    changed = [key for key, (text, _source) in earlier.items() if key in now and now[key][0] != text]
    for key in changed:
        was = Correction(was=earlier[key][0], message_id=earlier[key][1])
        interview.corrections[key] = [*interview.corrections.get(key, []), was][-_MOST_CORRECTIONS:]
    return changed


def _statements(interview: Interview) -> dict[str, tuple[str, str]]:
    # A finding that only gains detail has not been corrected, so it is compared by its status.
    facts = {
        key: (STATUS_WORDS[fact.status] if fact.is_finding else fact.value, fact.message_id)
        for key, fact in interview.picture.facts.items()
    }
    return facts | {key: (answer.text, answer.message_id) for key, answer in interview.answers.items()}
