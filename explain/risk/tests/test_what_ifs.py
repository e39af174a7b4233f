"""A what-if is worked out only on what was understood, and says what was not."""

from datetime import date

import pytest

from clinicassist.agents.services import conversation_start, event_send
from clinicassist.language.units import convert
from clinicassist.records.ledger import evidence_add
from clinicassist.records.models import Evidence
from explain.education.services import chat_open
from explain.risk.domain.questions import understand
from explain.risk.domain.suppositions import Supposition
from intake.scripted import say

SMOKER = {"age": 55, "weight": 85, "bmi": 31, "waist": 101, "smoking": 2, "exercise": 0}
QUITS, EXERCISES, LOSES = Supposition("smoking", 1), Supposition("exercise", 1), Supposition("weight", by=-5)


@pytest.mark.parametrize(
    ("text", "changes", "kept", "unread"),
    [
        ("she doesn't stop smoking", [], ["smoking"], []),
        ("i dont stop smoking", [], ["smoking"], []),
        ("she never quits", [], ["smoking"], []),
        ("she won't quit smoking but loses 5 kg", [LOSES], ["smoking"], []),
        ("she loses 5 kg without quitting smoking", [LOSES], ["smoking"], []),
        ("she keeps smoking but starts exercising", [EXERCISES], ["smoking"], []),
        ("i don't lose any weight", [], ["weight"], []),
        ("she fails to lose the 5 kg", [], ["weight"], []),
        ("she doesn't stop smoking or lose weight", [], ["weight", "smoking"], []),
        ("she doesn't smoke", [QUITS], [], []),
        ("she loses 5kg and gives up the fags", [LOSES, QUITS], [], []),
        ("she quits smoking loses 5kg walks daily", [QUITS, LOSES, EXERCISES], [], []),
        ("she loses 5 kg and moves to spain", [LOSES], [], ["moves to spain"]),
        ("i don't quit smoking and lose 5 kg", [], ["smoking"], ["lose 5 kg"]),
        ("she cuts down on smoking", [], [], ["she cuts down on smoking"]),
        ("her husband stops smoking", [], [], ["her husband stops smoking"]),
        ("she stops smoking but relapses", [], [], ["she stops smoking but relapses"]),
        ("her husband loses 5 kg", [], [], ["her husband loses 5 kg"]),
        ("she doesnt manage to quit what's her risk", [], ["smoking"], []),
        ("hba1c goes up", [], [], ["hba1c goes up"]),
    ],
)
def test_each_clause_is_accounted_for(text, changes, kept, unread):
    question = understand(f"what if {text}", values=SMOKER)
    assert question.intent == "what_if"
    assert (question.suppositions, question.supposed.kept, question.supposed.unread) == (
        changes,
        kept,
        unread,
    )


@pytest.fixture
def ask(score, clinician, patient, patient_user):
    entries = [
        Evidence(
            kind="observation",
            origin="imported",
            concept="hba1c",
            label="HbA1c",
            value=convert("hba1c", value, "mmol/mol"),
            effective_on=day,
            released_at=None if value == 45 else "2024-12-01T00:00Z",
        )
        for day, value in {date(2024, 2, 10): 41, date(2024, 9, 8): 45}.items()
    ]
    evidence_add(patient=patient, entries=entries, actor=clinician)
    made = score(patient_user, inputs={"bmi": 29, "waist": 101, "hba1c": 43}, hba1c_unit="mmol/mol").json()
    theirs = chat_open(user=patient_user, patient=patient)
    event_send(conversation=theirs, event={"type": "risk"})
    context = {"explanation": made["trace_id"]}
    ours = conversation_start(kind="risk_chat", owner=clinician, patient=patient, context=context)

    def reply(text, *, as_patient=False):
        chat = theirs if as_patient else ours
        say(chat, text)
        return chat.messages.last().text

    return reply


def test_an_earlier_value_is_the_records_own_or_is_asked_for(ask):
    assert "With HbA1c at 45 mmol/mol" in ask("what if HbA1c goes back to what it was in September 2024")
    assert "With HbA1c at 41 mmol/mol" in ask("what if her HbA1c was back at its February 2024 level")
    assert "With HbA1c at 45" in ask("use the september 2024 hba1c instead")
    for time in ("in June 2024", "in 2024", "before the baby"):
        reply = ask(f"what if HbA1c goes back to what it was {time}")
        assert "I have not changed it" in reply and "the score goes" not in reply


def test_a_patient_cannot_reach_a_withheld_value(ask):
    reply = ask("what if my HbA1c goes back to what it was in September 2024", as_patient=True)
    assert "no value from that time" in reply and "41 mmol/mol" in reply and "45" not in reply


def test_a_correction_is_told_that_nothing_was_saved(ask):
    reply = ask("sorry her waist is actually 91 not 101")
    assert reply.startswith("Nothing was saved") and "Work out again" in reply and "Waist at 91 cm" in reply
    assert "saved" not in ask("what if her waist was 91 not 101")
