"""Low spirits and grief get a kind word, one direct question, and the crisis line."""

from dataclasses import asdict

from clinicassist.language.concepts import lexicon
from clinicassist.language.red_flags import red_flag_rules
from clinicassist.language.stance import Side
from clinicassist.language.types import Status
from clinicassist.triage.picture import Fact
from intake.domain.questions import UNSURE, Option, Phase, Prompt, Question, ask
from intake.domain.recording import report
from intake.domain.state import Grounds, Interview, Said, interview_data

SAFETY = "safety"
_OF_HARM = ("suicidal_thoughts", "self_harm")


def _is_one_of(fact: Fact, name: str) -> bool:
    return any(lexicon().is_a(fact.concept, one) for one in interview_data("wording.yaml")[name])


def low_spirits(interview: Interview) -> list[Fact]:
    """The facts that tell of low mood, or of a loss that is being felt."""
    told = [
        fact
        for fact in interview.facts.values()
        if fact.is_true_now and fact.problem and fact.kind != "request"
    ]
    story = " ".join(interview.story.lower().split())
    has_lost = any(words in story for words in interview_data("wording.yaml")["loss"])
    felt = has_lost and all(
        not fact.concept or _is_one_of(fact, "grieving") or _is_one_of(fact, "low_spirits") for fact in told
    )
    worried = {key for worry in interview.worries if worry.crisis for key in worry.fact_keys}
    return [
        fact
        for fact in told
        if felt or fact.key in worried or fact.pathway == "low_mood" or _is_one_of(fact, "low_spirits")
    ]


def next_prompt(interview: Interview) -> Prompt | None:
    facts = [] if interview.is_settled(SAFETY) else low_spirits(interview)
    if not facts:
        return None
    you, your, self = (
        ("they", "their", "themselves")
        if interview.picture.person.written_by_other
        else ("you", "your", "yourself")
    )
    flag = next(flag for flag, _rule in red_flag_rules() if flag.id == "suicide")
    unsafe = f"Yes, and {'they' if you == 'they' else 'I'} may not be safe"
    options = (
        Option(value="no", label="No", means=(Side.NO,), absent=_OF_HARM),
        Option(
            value="thoughts",
            label="Yes, but with no plan to act",
            means=(Side.YES,),
            present=("suicidal_thoughts",),
        ),
        Option(
            value="unsafe",
            label=unsafe,
            present=("suicide_plan",),
            red_flag=asdict(flag) | {"quotes": (unsafe,)},
        ),
    )
    question = Question(
        name=SAFETY,
        id=SAFETY,
        text="I am sorry that things are so hard. I ask everyone who is going through this: "
        f"have {you} had thoughts of ending {your} life, or of harming {self}?",
        hint="You can talk to someone at any hour on the crisis line: {crisis_number}.",
        options=options,
        problem=facts[0].problem,
    )
    return ask(Phase.SYMPTOMS, "Asking directly helps the clinic to keep people safe.", question)


def take_reply(interview: Interview, grounds: Grounds, question: Question, said: Said) -> bool:
    reported = {fact.concept for fact in interview.facts.values() if fact.is_true_now}
    # "Not really, but they would be better off without me" is no denial.
    is_disclosed = any(
        fact.concept in _OF_HARM and fact.is_true_now and fact.message_id == said.message_id
        for fact in interview.facts.values()
    )
    if is_disclosed and not any(option.present for option in said.chosen):
        return True
    for option in said.chosen:
        report(interview, option.present, option.label, said.message_id, problem=question.problem)
        # A no does not undo what they wrote earlier: the clinician sees both.
        denied = [concept for concept in option.absent if concept not in reported]
        report(interview, denied, said.quote, said.message_id, Status.ABSENT)
    if said.doubt == UNSURE:
        report(
            interview,
            ["suicidal_thoughts"],
            "Not sure",
            said.message_id,
            Status.UNCERTAIN,
            problem=question.problem,
        )
    answer = said.as_answer("Thoughts of suicide or self-harm", question.problem)
    if answer and (answer.code != "no" or reported.intersection(_OF_HARM)):
        interview.answers[SAFETY] = answer
    return bool(answer) or "suicidal_thoughts" in reported
