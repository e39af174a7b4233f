"""The intake graph: `listen` waits for a message and takes it in, and `respond` judges, reports and asks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypedDict

from django.utils import timezone
from django.utils.translation import gettext as _
from langgraph.channels import UntrackedValue
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from clinicassist.agents.emergencies import DOUBT, Outcome
from clinicassist.agents.turn import Turn
from clinicassist.agents.watch import ABOUT_ANOTHER, ABOUT_PATIENT, Check, doubted_words, message_check
from clinicassist.attachments.selectors import attachments_in
from clinicassist.language.frames import FREE_TEXT, read_reply
from clinicassist.language.types import Reading, RedFlag
from clinicassist.triage import Urgency
from clinicassist.versions import code_versions
from intake import assist, narration, translating
from intake.domain import corrections, flow, hearing, judging, model_denials, model_marks, story
from intake.domain.hearing import Heard
from intake.domain.judging import Doubt, Judgement
from intake.domain.medicines import with_past_effects
from intake.domain.onsets import with_dated_onsets
from intake.domain.questions import Prompt
from intake.domain.state import Grounds, Interview, Reply, Setting
from intake.domain.summary import summarise
from intake.knowledge import approved_library
from intake.reporting import report


@dataclass
class Step:
    """What `listen` hands to `respond` within one turn."""

    grounds: Grounds
    interview: Interview
    before: Interview
    heard: Heard | None = None
    readings: Sequence[Reading] = field(default_factory=tuple)
    in_english: Check | None = None  # the emergency check of a translation, which the web process never saw
    model_doubts: Sequence[RedFlag] = ()


class IntakeState(TypedDict, total=False):
    """What is stored is JSON, so that a checkpoint never names a class."""

    interview: str
    prompt: str
    asking: dict[str, Any]
    step: Annotated[Step, UntrackedValue]


def _grounds(turn: Turn) -> Grounds:
    context = turn.conversation.context
    library = approved_library(context["version"], context["department"], context.get("draft", ""))
    return Grounds(Setting(**context["setting"]), library)


def listen(state: IntakeState, runtime: Runtime[Turn]) -> IntakeState:
    """Resuming runs this from its top, so nothing comes before the interrupt."""
    if "asking" in state:
        interrupt(state["asking"])
    turn = runtime.context
    grounds = _grounds(turn)
    stored = state.get("interview")
    before = Interview.model_validate_json(stored) if stored else flow.begin(grounds.setting)
    step = Step(grounds, before.draft(), before)
    if turn.event.get("type") == "start":
        narration.greet(turn)
    elif turn.event.get("type") in (None, "edit"):
        _hear(turn, step, Prompt.model_validate_json(state["prompt"]) if stored else None)
    return {"step": step}


def _hear(turn: Turn, step: Step, prompt: Prompt | None) -> None:
    edit = turn.event if turn.event.get("type") == "edit" else None
    if turn.text:
        turn.think(_("Reading your message for symptoms and warning signs"), passing=True)
    # A message sent before the question appeared is heard, but is not taken for its answer.
    answered = prompt if prompt and turn.answers == prompt.id else None
    asked = turn.asked if answered else replace(turn.asked, boxes=())
    readings = read_reply(turn.text, asked)
    if translated := translating.in_english(turn, step.interview, asked, readings):
        readings, step.in_english = translated, message_check(turn.conversation, translated.values(), ())
        readings = model_denials.without_denials(readings)
    if FREE_TEXT in readings:
        readings[FREE_TEXT], step.model_doubts = assist.widen(turn, step.interview, readings[FREE_TEXT])
    today = timezone.localdate(turn.message.created_at)
    readings = {
        box: corrections.with_new_temperature(
            step.interview, with_dated_onsets(with_past_effects(one), today)
        )
        for box, one in readings.items()
    }
    step.readings = list(readings.values())
    turn.note(
        "Read",
        findings=[
            f"{one.concept} ({one.status}, {one.method})" for read in step.readings for one in read.findings
        ],
        phrases=[f"{one.quote} ({one.role})" for read in step.readings for one in read.phrases],
    )
    choices = tuple(turn.choices) if answered else ()
    reply = Reply(
        str(turn.message.pk), turn.text, choices, readings, fills_a_box=bool(readings.keys() - {FREE_TEXT})
    )
    if edit:
        step.heard = hearing.take_edit(step.interview, step.grounds, edit["key"], edit["status"], reply)
    else:
        heard = hearing.take_reply(step.interview, step.grounds, answered, reply)
        step.heard = Heard.TAKEN if turn.answers.startswith(DOUBT) or turn.answers_clinician else heard
    if translated:
        model_denials.undo_denials(step.interview, step.before, reply)


def respond(state: IntakeState, runtime: Runtime[Turn]) -> IntakeState:
    turn, step = runtime.context, state["step"]
    interview, grounds = step.interview, step.grounds
    if corrected := corrections.note_corrections(interview, step.before):
        judging.drop_follow_ups(interview, grounds)
        judging.revise_worries(interview, step.before, corrected)
    judgement = _judge(turn, step, corrected)
    judging.hold(interview, judgement.assessment)
    _keep_private(turn, interview, judgement)
    prompt = flow.next_prompt(interview, grounds, judgement)
    summary = summarise(interview, grounds.setting, judgement, prompt.phase)
    waiting = not turn.red_flags and (turn.doubts or turn.conversation.doubt_until)
    is_sent = interview.acknowledged and not step.before.acknowledged
    if not waiting and (assist.draft_histories if is_sent else assist.choose_questions)(
        turn, interview, summary
    ):
        prompt = flow.next_prompt(interview, grounds, judgement)
        summary = summarise(interview, grounds.setting, judgement, prompt.phase)
    asking = (
        {} if waiting else narration.speak(turn, interview, grounds, summary, prompt, step.heard, corrected)
    )
    if not turn.red_flags:  # emergency advice waits for no model
        translating.translate_replies(turn, interview, asking)
    turn.route, turn.view = prompt.phase.value, summary
    turn.title = summary["title"] if turn.conversation.patient else None
    if story.SUBJECT in interview.answers:
        turn.about = ABOUT_PATIENT if interview.is_about_patient else ABOUT_ANOTHER
    turn.versions |= {"pathways": turn.conversation.context["version"], **code_versions()}
    turn.outputs = {name: summary[name] for name in ("urgency", "reasons", "pathways")}
    is_courtesy = step.heard is Heard.COURTESY and turn.conversation.reviewed_through
    if turn.conversation.patient and turn.event.get("type") != "start" and not is_courtesy:
        report(turn, grounds.setting, interview, step.before, summary)
    return {
        "interview": interview.model_dump_json(exclude_defaults=True),
        "prompt": prompt.model_dump_json(exclude_defaults=True),
        "asking": asking,
    }


def _judge(turn: Turn, step: Step, corrected: list[str]) -> Judgement:
    """The message has met the shared red flags already. What only the pathways can see is weighed here."""
    interview, grounds, watch = step.interview, step.grounds, turn.conversation.watch
    interview.emergencies = sorted({*interview.emergencies, *watch.get("raised", [])})
    interview.change_picture(doubted=tuple(sorted(doubted_words(watch))))
    doubts = [
        Doubt(RedFlag(**flag), is_open=doubt["outcome"] == Outcome.OPEN)
        for doubt in watch.get("doubts", ())
        if doubt["outcome"] in (Outcome.OPEN, Outcome.NO)
        for flag in doubt["flags"]
    ]
    judgement = judging.judge(interview, grounds, doubts, corrected)
    unweighed = interview.draft()
    if judgement.assessment.urgency is Urgency.SELF_CARE:
        interview.has_photo = attachments_in(turn.conversation.pk).exists()
    clear, doubtful = judging.weigh_message(
        interview, grounds, step.readings, judgement, str(turn.message.pk)
    )
    clear, doubtful = _with_models_part(step, clear, doubtful)
    if not turn.message.data.get("raised"):  # else the advice is on the screen already
        turn.red_flags, turn.doubts = clear, doubtful
    interview.emergencies = sorted({*interview.emergencies, *(flag.id for flag in clear)})
    if doubtful and not interview.emergencies:
        doubts += [Doubt(flag, is_open=True) for flag in doubtful]
        interview.change_picture(
            doubted=(*interview.picture.doubted, *(q for one in doubtful for q in one.quotes))
        )
    return judgement if interview == unweighed else judging.judge(interview, grounds, doubts, corrected)


def _with_models_part(
    step: Step, clear: list[RedFlag], doubtful: list[RedFlag]
) -> tuple[list[RedFlag], list[RedFlag]]:
    """A language model's guess is asked about. Plain words in its translation are acted on, and marked."""
    guessed = [flag for flag in clear if model_marks.is_models_guess(step.interview, flag)]
    clear, doubtful = [flag for flag in clear if flag not in guessed], [*doubtful, *guessed]
    if check := step.in_english:
        clear, doubtful = (
            list(
                (
                    {one.id: model_marks.marked_flag(one, model_marks.TRANSLATED) for one in seen}
                    | {one.id: one for one in own}
                ).values()
            )
            for seen, own in ((check.emergencies, clear), (check.doubts, doubtful))
        )
    return clear, doubtful or list(step.model_doubts)


def _keep_private(turn: Turn, interview: Interview, judgement: Judgement) -> None:
    """A disclosure is kept from any carer."""
    message_id, facts = str(turn.message.pk), interview.facts
    disclosed = any(
        facts[key].message_id == message_id for key in judgement.assessment.confidential if key in facts
    )
    if turn.message.confidential or disclosed:
        turn.confidential = True
        interview.private_messages = [*interview.private_messages, message_id]


def build_graph() -> StateGraph[IntakeState, Turn]:
    graph = StateGraph(IntakeState, context_schema=Turn)
    graph.add_node("listen", listen)
    graph.add_node("respond", respond)
    graph.add_edge(START, "listen")
    graph.add_edge("listen", "respond")
    graph.add_edge("respond", "listen")
    return graph
