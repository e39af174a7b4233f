"""Whatever a patient types or taps, the chat ends, reaches the queue, and never lowers an emergency."""

import random

import pytest

from clinicassist.agents.runner import conversation_drain
from clinicassist.records.demo import invent_account, invent_patient
from intake.scripted import MOST_TURNS, say
from intake.services import fact_edit, intake_start

TEXTS = [
    "yes",
    "no",
    "dunno",
    "3",
    "38.9",
    "about a week",
    "the first one",
    "?",
    "😀",
    "thanks",
    "07700 900123",
    "my knee hurts",
    "I feel sick and dizzy",
    "actually no fever",
    "I'm 7 months pregnant",
    "ibuprofen",
    "my mum is confused",
    "I need a sick note",
    "rash on my arm for 2 weeks",
    "pain is 9/10",
    "not 3 days, 3 weeks",
]


@pytest.mark.parametrize("seed", range(25))
def test_random_answers(pathways, seed):
    chance = random.Random(seed)
    patient = invent_patient(
        "Kit Doe", age_years=chance.choice([0.1, 6, 29, 81]), sex=chance.choice(["female", "male", ""])
    )
    chat = intake_start(
        user=invent_account(patient, relationship=chance.choice(["self", "parent"])), patient=patient
    )
    say(chat, chance.choice(TEXTS))
    was_emergency = False
    for turn in range(2 * MOST_TURNS):
        offered = [choice["value"] for choice in chat.question.get("choices", [])]
        editable = [row for row in chat.view["rows"] if row.get("edit")]
        if chat.view["phase"] == "done":
            break
        if turn < 20 and editable and chance.random() < 0.15:
            row = chance.choice(editable)
            change = (
                {"status": chance.choice(["present", "absent", "uncertain"])}
                if row["edit"] == "status"
                else {"text": chance.choice(TEXTS)}
            )
            fact_edit(conversation=chat, key=row["key"], **change)
            conversation_drain(chat.pk)
            chat.refresh_from_db()
        elif offered and (turn >= 20 or chance.random() < 0.6):
            say(chat, "", chance.choice(offered))
        else:
            say(chat, chance.choice(TEXTS))
        is_emergency = chat.review_items.get().urgency == "emergency"
        assert is_emergency or not was_emergency
        was_emergency = is_emergency
    assert chat.view["phase"] == "done"
    assert not chat.messages.exclude(state="done")
    assert not chat.messages.filter(attempts__gt=0)
