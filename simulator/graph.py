"""One turn of a run: the patient answers, then the other agents read the blackboard in turn."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import pairwise
from typing import Annotated, Any, TypedDict

from langgraph.channels import UntrackedValue
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from clinicassist.agents.turn import Turn, question
from clinicassist.errors import Refusal
from clinicassist.language.model_uses import Use, model_for
from simulator.domain.agents.blackboard import Blackboard, Memory
from simulator.domain.agents.hearing import hear
from simulator.domain.agents.patient import ask
from simulator.domain.agents.team import AGENTS
from simulator.domain.clauses import split_clauses, split_sentences
from simulator.domain.engine import Action, ActionError, Run, Step
from simulator.domain.voice import in_character
from simulator.knowledge import replay, scheme_of, taught_phrasings
from simulator.missed_questions import question_missed
from simulator.models.teaching import Mode
from simulator.presenters.exhibits import exhibits_of
from simulator.presenters.transcript import transcript
from simulator.services import check_may_continue, run_finish

NONE_OF_THESE = "none"
HOW_TO_BEGIN = (
    "Ask in your own words. Then examine, order tests and finish, in the tabs (under Act on a phone)."
)


class State(TypedDict, total=False):
    memory: dict[str, Any]
    board: Annotated[Blackboard | None, UntrackedValue]  # lasts for one turn


def patient(state: State, runtime: Runtime[Turn]) -> State:
    turn = runtime.context
    context, kind = turn.conversation.context, turn.event.get("type", "message")
    turn.route, turn.versions = kind, {"case": context.get("release", "draft"), "seed": context["seed"]}
    if kind == "prepare":
        hear(replay(turn.conversation), "Hello", taught_phrasings())
        return {"board": None}
    stored = context["replay"] if kind == "start" else turn.conversation.view.get("actions", [])
    run = replay(turn.conversation, stored)
    taken, was_finished = len(run.steps), run.finished and kind != "start"
    try:
        if kind != "start" and not run.finished:
            check_may_continue(context["run"])
        if kind == "start":
            _open(turn, run)
        elif run.finished:
            turn.say(
                "This case is finished.",
                card={"template": "simulator/cards/finished.html", "run": context["run"]},
            )
        elif kind == "misheard":
            run = _take_back(turn, run)
        elif kind == "action":
            _act(turn, run, Action.from_json(turn.event["action"]))
        else:
            _answer(turn, run)
    except (ActionError, Refusal) as error:
        turn.say(str(error))
    steps = run.steps[taken:]
    _announce(turn, run, steps)
    turn.view = {"actions": stored[: len(run.steps)] + [step.action.as_json() for step in steps]}
    if run.finished and not was_finished:
        turn.when_stored(partial(run_finish, run_id=context["run"], run=run, scheme=scheme_of(context)))
        turn.say("", card={"template": "simulator/cards/finished.html", "run": context["run"]})
    return {"board": Blackboard(run, steps, Memory(**state.get("memory", {}))) if steps else None}


def _open(turn: Turn, run: Run) -> None:
    turn.say(run.cast.opening, speaker=run.cast.speaker, hint="" if run.steps else HOW_TO_BEGIN)
    if run.steps:
        lines = [{"label": line.typed or line.label, "words": line.words} for line in transcript(run.steps)]
        turn.say("", card={"template": "simulator/cards/recap.html", "lines": lines})
    if not run.finished:  # load the model while the student reads the opening
        turn.next_event = {"type": "prepare"}


def _answer(turn: Turn, run: Run) -> None:
    persona, items = run.scenario.case.persona, run.scenario.items
    if turn.choices and not turn.text:
        if turn.choices[0] == NONE_OF_THESE:
            turn.say("Could you put it another way?", speaker=run.cast.speaker)
        else:
            turn.say(run.do(Action("ask", turn.choices[0])).words, speaker=run.cast.speaker)
        return
    reply = ask(run, turn.text, taught_phrasings())
    heard, words = reply.heard, reply.words
    turn.note("Matched the question", scores=heard.scores)
    for clause in heard.missed:
        _record_miss(turn, run, clause, heard.suggestions if clause is heard.missed[-1] else [])
    extras: dict[str, Any] = {"speaker": run.cast.speaker}
    if reply.steps and words and (client := model_for(Use.PATIENT_VOICE)):
        person = (
            f"{persona.informant or 'the patient'}, {persona.literacy} literacy; patient aged {run.cast.age}"
        )
        earlier = [step.words for step in run.steps[: -len(reply.steps)] if step.action.kind == "ask"]
        words, call = in_character(client, words, question=turn.text, person=person, said_before=earlier)
        turn.note_model_call(call)
        extras |= {"hint": "In a language model's words."} if words != reply.words else {}
        reply.spoken_as(words)
    if reply.steps:
        extras["card"] = {
            "template": "simulator/cards/heard.html",
            "questions": [step.label for step in reply.steps],
        }
    if heard.suggestions:
        choices: list[dict[str, Any]] = [
            {"value": key, "label": items[key].label} for key in heard.suggestions
        ]
        choices.append({"value": NONE_OF_THESE, "label": "None of these", "quiet": True})
        turn.say(**question(words, choices=choices, **extras))
    else:
        turn.say(words, **extras)
    for step in reply.steps:
        if step.action.kind == "examine":
            _tell_what_was_found(turn, run, step)


def _record_miss(turn: Turn, run: Run, clause: str, suggestions: list[str]) -> None:
    turn.when_stored(
        partial(question_missed, text=clause, suggestions=suggestions, case_key=run.scenario.case.id)
    )


def _tell_what_was_found(turn: Turn, run: Run, step: Step) -> None:
    hint = "There is more to see or hear under Results." if exhibits_of(run, step) else ""
    turn.say(step.words, speaker="You find", hint=hint)


def _take_back(turn: Turn, run: Run) -> Run:
    """Undo the last typed question, with the time that it took."""
    actions = run.actions
    text = actions[-1].text if actions and actions[-1].kind in ("ask", "examine") else ""
    if not text:
        raise ActionError("Only the question that you have just typed can be taken back.")
    while actions and actions[-1].text == text:
        actions.pop()
    for clause in (one for sentence in split_sentences(text) for one in split_clauses(sentence)):
        _record_miss(turn, run, clause.text, [])
    turn.say("Sorry, I misunderstood. Could you put it another way?", speaker=run.cast.speaker)
    return Run(run.scenario, seed=run.seed, level=run.level, actions=actions)


def _act(turn: Turn, run: Run, action: Action) -> None:
    step = run.do(action)
    if action.kind == "ask":
        turn.say(step.words, speaker=run.cast.speaker)
    elif action.kind == "interpret":
        guided = turn.conversation.context["mode"] == Mode.GUIDED
        verdict = "That differs from your reading." if step.misread else "You read it correctly."
        turn.say(step.words, speaker="Report", hint=verdict if guided else "")
    elif action.kind == "examine":
        _tell_what_was_found(turn, run, step)
    elif step.words and action.kind != "finish":
        turn.say(step.words, speaker="Nurse")


def _announce(turn: Turn, run: Run, steps: list[Step]) -> None:
    for step in () if run.finished else steps:
        for stage in (run.scenario.stages[key] for key in step.entered):
            if stage.says:
                turn.say(run.cast.fill(stage.says), speaker=run.cast.speaker)
        for order in step.arrived:
            prompt = "Read it under Results." if order.read_as is None else ""
            # Words that describe a picture would do the reading for the student.
            pictured = exhibits_of(run, run.steps[order.step - 1])
            words = "It is ready, under Results." if pictured else order.response.say
            turn.say(words, speaker=f"Result: {order.item.label}", hint="" if pictured else prompt)


def _agent_node(agent: Callable[[Blackboard], None], state: State, runtime: Runtime[Turn]) -> State:
    board = state["board"]
    assert board
    posted = len(board.notes)
    agent(board)
    for note in board.notes[posted:]:
        runtime.context.note(note.text, kind=note.kind, grounds=[asdict(one) for one in note.grounds])
    if agent is AGENTS["tutor"]:
        # In an exam the notes stay in the trace, which opens only once the run is over.
        if (
            board.notes
            and runtime.context.conversation.context["mode"] == Mode.GUIDED
            and not board.run.finished
        ):
            notes = [asdict(note) for note in board.notes]
            runtime.context.say("", card={"template": "simulator/cards/thoughts.html", "notes": notes})
        return {"memory": asdict(board.memory)}
    return {}


def build_graph() -> StateGraph[State, Turn]:
    graph = StateGraph(State, context_schema=Turn)
    graph.add_node("patient", patient)
    for name, agent in AGENTS.items():
        graph.add_node(name, partial(_agent_node, agent))
    graph.add_edge(START, "patient")
    graph.add_conditional_edges(
        "patient", lambda state: "reasoner" if state["board"] else END, ["reasoner", END]
    )
    for earlier, later in pairwise([*AGENTS, END]):
        graph.add_edge(earlier, later)
    return graph
