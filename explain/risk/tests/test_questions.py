"""Questions about a score: how they are read, and whole conversations through the chats."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinicassist.agents.models import Trace
from clinicassist.agents.services import conversation_start, event_send
from explain.education.services import chat_open
from explain.risk.domain.answers import Subject, percent
from explain.risk.domain.explanation import Knowledge, explain
from explain.risk.domain.guideline import guideline
from explain.risk.domain.inputs import read_profile
from explain.risk.domain.model import shipped_models
from explain.risk.domain.questions import understand
from explain.risk.domain.replies import composition
from explain.risk.domain.replies.occasion import Occasion
from explain.risk.domain.suppositions import Supposition
from intake.scripted import say

PERSON = {
    "age": 55,
    "sex": "male",
    "height": 175,
    "weight": 90,
    "sbp": 140,
    "dbp": 88,
    "fbg": 5.9,
    "hba1c": 5.8,
    "tg": 2.2,
}


@pytest.mark.parametrize(
    ("text", "intent", "suppositions"),
    [
        ("Why is my risk so high?", "why", []),
        ("how much does my blood sugar affect it", "why", []),
        ("if I lose 5 kg", "what_if", [Supposition("weight", by=-5)]),
        ("if I lose twenty-five kilos", "what_if", [Supposition("weight", by=-25)]),
        ("if my BP was one forty over ninety", "what_if", [Supposition("sbp", 140), Supposition("dbp", 90)]),
        (
            "What if I lost ten kilos and quit smoking?",
            "what_if",
            [Supposition("weight", by=-10), Supposition("smoking", to=1)],
        ),
        ("would losing 10% of my weight help", "what_if", [Supposition("weight", share=-0.1)]),
        ("suppose my BP was 120/75", "what_if", [Supposition("sbp", to=120), Supposition("dbp", to=75)]),
        ("if I get my a1c down to 5.4", "what_if", [Supposition("hba1c", to=5.4)]),
        ("what if my waist was 5 cm less", "what_if", [Supposition("waist", by=-5)]),
        ("what if TG 1.5 HDL 1.1", "what_if", [Supposition("tg", to=1.5), Supposition("hdl", to=1.1)]),
        ("what if 1.5 TG 1.1 HDL", "what_if", [Supposition("tg", to=1.5), Supposition("hdl", to=1.1)]),
        ("what if in 2 years I lose 5 kg", "what_if", [Supposition("weight", by=-5)]),
        ("what if she were a healthy weight 63yo", "what_if", []),
        ("if I walk more", "what_if", [Supposition("exercise", to=1)]),
        ("how much weight do I need to lose?", "smallest_change", None),
        ("has it got worse since last year", "trend", []),
        ("what can I do about it", "next_steps", []),
        ("how sure are you", "certainty", []),
        ("Why does she differ from RC-1002?", "compare", []),
        ("What is her cardiovascular risk?", "out_of_scope", []),
        ("What if she loses 5 kg?", "what_if", [Supposition("weight", by=-5)]),
        ("what if she declines the HbA1c?", "without", []),
    ],
)
def test_questions_are_understood(text, intent, suppositions):
    question = understand(text)
    assert question.intent == intent
    assert suppositions is None or question.suppositions == suppositions


@pytest.mark.parametrize(
    ("text", "suppositions"),
    [
        ("what if 55M, wt 90 → 80", [Supposition("weight", to=80)]),
        ("what if he goes from 90 kg to 84", [Supposition("weight", to=84)]),
        ("what if he loses 5 to 10 kg", [Supposition("weight", by=-10)]),
        ("same numbers at 65", [Supposition("age", to=65)]),
        ("what if he drinks 30 units a week", []),
        ("what if he did the better of the two", []),
        ("what if the repeat comes back 42", [Supposition("hba1c", to=pytest.approx(5.99, abs=0.01))]),
        ("suppose his father had diabetes", [Supposition("family_history", to=1)]),
    ],
)
def test_the_persons_values_say_what_a_number_is(text, suppositions):
    assert understand(text, values=read_profile(PERSON).values).suppositions == suppositions


@pytest.fixture
def ask(score, clinician, patient):
    score(inputs=PERSON | {"weight": 84, "fbg": 5.4})
    context = {"explanation": score(inputs=PERSON).json()["trace_id"]}
    chat = conversation_start(kind="risk_chat", owner=clinician, patient=patient, context=context)

    def reply(text):
        say(chat, text)
        return chat.messages.last().text

    return reply


def risk_with(**changes):
    return percent(shipped_models()["nagala"].risks([read_profile(PERSON | changes).values])[0])


def test_changes_are_repeated_back_compared_and_combined(ask):
    reply = ask("what if he loses a stone")
    assert risk_with(weight=83.6497) in reply and "not a promised effect" in reply and "Hamman" in reply
    assert risk_with(weight=80) in ask("what about 10 kg?")
    assert "HbA1c at 36 mmol/mol" in ask("what if his HbA1c was 36?")
    compared = ask("which of the two helps more")
    assert compared.index("HbA1c at 36") < compared.index("Weight down by 10 kg")
    both = risk_with(weight=80, hba1c="36 mmol/mol")
    assert both in ask("the two together")
    assert both in ask("does that change his band").split("As things stand")[0]
    assert "too low" in ask("what if he loses 50 kg")
    steps = [step["name"] for step in Trace.objects.filter(route="risk_what_if").first().steps]
    assert [name for name in steps if name in ("understand", "work_out", "answer")] == [
        "understand",
        "work_out",
        "answer",
    ]


def test_a_change_can_point_to_normal_or_earlier_values(ask):
    assert risk_with(sbp=119, dbp=79) in ask("what if his blood pressure was normal")
    assert risk_with(tg=1.6) in ask("and the triglycerides?")
    assert risk_with(fbg=5.4) in ask("what if the glucose went back to what it was before")


def test_a_follow_up_is_about_the_last_answer(ask):
    assert "With HbA1c unknown" in ask("what if he declines the HbA1c?")
    assert "With HbA1c unknown" in ask("would the interval widen")
    assert ask("and the glucose?").startswith("With Fasting glucose unknown")
    ask("how has it changed over time")
    assert ask("real change or noise").startswith(f"It was {risk_with(weight=84, fbg=5.4)}")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("when should I rescreen him", "• Recall: test again in a year"),
        (
            "is he eligible for the prevention programme",
            "• Referral: a glucose test is in the prediabetes range",
        ),
        ("how do I explain this to him", "You could say"),
        ("where does the high band start", "Low is under 3.0%, and high starts at 10.0%"),
        ("has this been reviewed", "This score is from"),
        ("is he diabetic on these bloods", "In the prediabetes range, and under the line for diabetes"),
        (
            "is his PCOS or steroid use accounted for",
            "Not an input of this model: polycystic ovaries, medicines",
        ),
        ("what is his FINDRISC", "FINDRISC: 9 to 23 points"),
        ("Framingham cardiovascular risk?", "That is outside what I can answer"),
    ],
)
def test_what_was_asked_comes_first(ask, text, start):
    assert ask(text).startswith(start)


def test_a_patient_hears_the_band_before_any_figure_of_an_unchecked_model(score, patient, patient_user):
    level, chat = (
        score(patient_user, inputs=PERSON).json()["risk_level"],
        chat_open(user=patient_user, patient=patient),
    )
    event_send(conversation=chat, event={"type": "risk"})
    for text in ("what is my risk of diabetes?", "why is my risk so high?", "what if I lose 5 kg?"):
        say(chat, text)
    replies = [
        one.text for one in chat.messages.filter(author="assistant") if re.search("%|in 100", one.text)
    ]
    assert len(replies) == 4
    assert all(one.startswith(f"Your risk of getting diabetes within 5 years is {level}.") for one in replies)


WORDS = "what if and why without normal both back 0 5 300 1.2 % kg mg/dl"
WORDS += " age bmi hba1c bp lipids smokes height ldl sex up off"


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    known=st.sets(st.sampled_from(sorted(PERSON.keys() - {"age", "height", "weight"}))),
    text=st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=6).map(" ".join),
    intent=st.sampled_from(sorted(composition.ANSWERS)),
    facet=st.sampled_from(
        ["general", "normal", "earlier", "both", "upward", "range", "others", "missing", "plain"]
    ),
)
def test_every_aim_has_an_answer_whatever_is_known_and_named(known, text, intent, facet):
    knowledge = Knowledge(shipped_models(), guideline())
    profile = read_profile({name: PERSON[name] for name in {"age", "height", "weight"} | known})
    result = explain(profile, knowledge)
    subject = Subject(profile, result, knowledge.models[result.model], knowledge.table)
    question = replace(understand(text, values=profile.values), intent=intent, facet=facet)
    occasion = Occasion(subject, question, knowledge, for_clinician=True)
    words = composition.answer(replace(occasion, question=composition.in_context(occasion)))
    assert words and not re.search(r"\b(nan|inf|None)\b", words)
