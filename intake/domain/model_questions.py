"""A few questions that a language model draws from the story. They come after the clinic's own, and only ask."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, Field

from clinicassist.language import lexicon, model_client, read
from clinicassist.language.model_gates import gated
from clinicassist.language.stance import Side
from clinicassist.language.types import Status, Subject
from clinicassist.triage.assessment import POLICY, Reason
from clinicassist.triage.picture import COMPLAINT_KINDS
from clinicassist.triage.urgency import Urgency
from intake.domain.model_asking import listed, question_fault
from intake.domain.problems import FIRST, next_problem
from intake.domain.questions import Option, Phase, Prompt, Question, ask
from intake.domain.recording import report
from intake.domain.state import Grounds, Interview, Said

NAME = "model_question"
MOST_QUESTIONS = 3
_LONGEST = 160
_ASK = model_client.Prompt(
    "follow_up_questions",
    "2",
    "The text is what a patient has told a clinic so far. Give the reason why a clinician does or does not know "
    f"enough to decide how soon to see them. If not, ask up to {MOST_QUESTIONS} short, plain questions, one thing "
    "in each, about what is missing. Ask only how things are or were, in everyday words, starting with a word "
    "such as do, is, have, what, when or how. Never name a diagnosis or a medicine, and give no advice.",
)
_UNWEIGHED = Reason(
    rule="policy.model_question",
    urgency=Urgency.ROUTINE,
    text="Answered a language model's question, which no pathway weighs",
    source=POLICY,
)


class FollowUps(BaseModel):
    reason: Annotated[str, Field(max_length=300)]
    knows_enough: bool
    questions: list[Annotated[str, Field(max_length=_LONGEST)]] = Field(max_length=MOST_QUESTIONS)


def propose(client: model_client.ModelClient, known: str) -> tuple[list[str], dict[str, Any]]:
    """The model's reason is for the trace alone."""
    reply = client.ask(_ASK, known, FollowUps)
    if not (said := reply.value):
        return [], reply.record
    offered = [] if said.knows_enough else list(dict.fromkeys(map(str.strip, said.questions)))
    faults = {question: question_fault(question, known) for question in offered}
    record = reply.record | gated(faults.values()) | said.model_dump(include={"reason", "knows_enough"})
    return [question for question in offered if not faults[question]], record


def next_prompt(interview: Interview) -> Prompt | None:
    for number, text in enumerate([] if interview.acknowledged else interview.model_questions or [], 1):
        if not interview.is_settled(name := f"{NAME}@{number}"):
            question = Question(
                name=NAME,
                id=name,
                text=text,
                kind="text",
                options=_answers_to(text),
                label=f"Asked by a language model, “{text}”",
                hint="A language model chose this question.",
                problem=FIRST,
            )
            return ask(Phase.SYMPTOMS, "It may help the clinician to understand what you told me.", question)
    return None


def _answers_to(text: str) -> tuple[Option, ...]:
    """A yes reports the signs that the question names, so it meets the red flags as a ticked line does."""
    if re.match(r"(?i)\W*(?:wh\w+|how)\b", text):
        return ()
    is_of_others = not listed("about_others").isdisjoint(re.findall(r"\w+", text.lower()))
    signs = tuple(
        ":".join((one.concept, *sorted(one.qualifiers)))
        for one in read(text).findings
        if one.kind in COMPLAINT_KINDS and one.subject is Subject.PATIENT and not is_of_others
    )
    return (
        Option(value="no", label="No", means=(Side.NO,)),
        Option(value="yes", label="Yes", means=(Side.YES,), present=signs),
    )


def _is_new(interview: Interview, concept: str) -> bool:
    """ "Is the pain worse at night?" speaks of the pain that they told of."""
    told = (fact.concept for fact in interview.facts.values() if fact.is_true_now and fact.problem)
    return not lexicon()[concept].generic and not any(lexicon().is_a(one, concept) for one in told)


def take_reply(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    if not (answer := said.as_answer(question.label, question.problem)):
        return False
    interview.answers[question.id] = answer
    # Of "fever or a rash", a yes does not say which.
    status = Status.UNCERTAIN if " or " in question.text else Status.PRESENT
    new_problem = next_problem(interview)
    for test in (test for option in said.chosen for test in option.present):
        concept = test.partition(":")[0]
        if status is Status.UNCERTAIN and f"finding:{concept}" in interview.facts:
            continue
        # A new complaint has a duration and a severity of its own, which are then asked for.
        place = (
            {"problem": new_problem, "words": lexicon()[concept].label.lower()}
            if _is_new(interview, concept)
            else {"problem": question.problem}
        )
        report(interview, [test], f"{question.text} Yes", said.message_id, status, **place)
    if _UNWEIGHED not in interview.worries:
        interview.worries = [*interview.worries, _UNWEIGHED]
    return True
