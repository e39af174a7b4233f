"""An emergency that one reader doubts gets one direct question, and only a no keeps it from being one."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from clinicassist.agents import services
from clinicassist.agents.models import Conversation
from clinicassist.agents.runner import conversation_drain
from clinicassist.agents.services import doubts_sweep, message_send
from clinicassist.errors import NotStored
from clinicassist.language import frames
from clinicassist.language.types import Opinion
from intake.scripted import play, say
from intake.tests.chatting import asking, item, note, shown
from review.services import Verdict, item_claim, item_sign

DISPUTED = {"stroke": "I have a runny nose and my speech is slurred", "overdose": "I took an overdose"}


@pytest.fixture(autouse=True)
def _model_disputes(monkeypatch):
    """Which wordings the model doubts changes with its weights, so its opinion of these is set here."""
    read = frames.read

    def disputing(text, **options):
        reading = read(text, **options)
        return replace(reading, opinion=Opinion(0, 0, 0.01, 0.99)) if text in DISPUTED.values() else reading

    monkeypatch.setattr(frames, "read", disputing)


def lapse(chat, seconds):
    Conversation.objects.filter(pk=chat.pk).update(doubt_until=chat.doubt_until - timedelta(seconds=seconds))
    doubts_sweep()
    conversation_drain(chat.pk)
    chat.refresh_from_db()


def test_a_doubt_is_asked_about_and_queued_as_urgent_with_no_worker(chat):
    message_send(conversation=chat, text=DISPUTED["stroke"])
    assert "If the face has drooped" in shown(chat) and "call 999 now" in shown(chat)
    assert (item(chat).urgency, chat.emergency_advice) == ("urgent", "")
    asked = chat.question["id"]
    conversation_drain(chat.pk)
    chat.refresh_from_db()
    assert (chat.question["id"], item(chat).urgency) == (asked, "urgent")


@pytest.mark.parametrize(
    "reply", [{"choices": ["yes"]}, {"choices": ["unsure"]}, {"text": "yeah"}, {"text": "dunno"}]
)
def test_a_yes_or_not_sure_makes_it_an_emergency_with_no_worker(chat, reply):
    say(chat, DISPUTED["stroke"])
    message_send(conversation=chat, **reply)
    chat.refresh_from_db()
    assert item(chat).urgency == "emergency" and "999" in chat.emergency_advice


def test_two_minutes_of_silence_make_it_an_emergency_once(chat):
    say(chat, DISPUTED["stroke"])
    assert timedelta(seconds=110) < chat.doubt_until - timezone.now() <= timedelta(minutes=2)
    lapse(chat, 100)
    assert item(chat).urgency == "urgent"
    lapse(chat, 21)
    doubts_sweep()
    assert (item(chat).urgency, chat.view["urgency"]) == ("emergency", "emergency")
    assert shown(chat).count("Emergency: get help now") == 1
    assert "no answer in two minutes" in note(chat)


def test_silence_does_not_overrule_a_clinician_who_has_signed(chat, clinician):
    say(chat, DISPUTED["stroke"])
    claimed = item_claim(item=item(chat), clinician=clinician)
    verdict = Verdict(urgency="urgent", outcome="call", owner=clinician, due_on=timezone.localdate())
    item_sign(item=claimed, clinician=clinician, verdict=verdict, revision=claimed.revision)
    lapse(chat, 121)
    assert (item(chat).state, item(chat).urgency, chat.doubt_until) == ("signed", "urgent", None)
    assert "Emergency: get help now" not in shown(chat)


def test_after_a_no_the_interview_goes_on_never_to_home_care_and_the_clinician_sees_both(chat):
    say(chat, DISPUTED["stroke"])
    say(chat, "no, it is only because my nose is so stuffy")
    assert (asking(chat), chat.doubt_until) == ("confirm", None)
    play(chat, {})
    assert item(chat).urgency in ("routine", "urgent")
    assert DISPUTED["stroke"] in note(chat) and "only because my nose" in note(chat)


def test_an_overdose_stays_urgent_after_a_no(chat):
    say(chat, DISPUTED["overdose"])
    say(chat, "", "no")
    play(chat, {})
    assert item(chat).urgency == "urgent"


def test_words_that_do_not_answer_it_bring_the_question_back(chat):
    say(chat, DISPUTED["stroke"])
    say(chat, "what time do you open")
    assert chat.question["id"].startswith("doubt") and chat.doubt_until


def test_after_a_clear_emergency_they_can_explain_and_go_on_but_it_stands(chat):
    say(chat, "Crushing chest pain going down my left arm")
    say(chat, "it was last year, I am only asking")
    say(chat, "", "go_on")
    play(chat, {})
    assert chat.view["phase"] == "done" and "summary" in [one.route for one in chat.traces.all()]
    assert item(chat).urgency == "emergency" and chat.emergency_advice
    assert "it was last year" in note(chat)


def test_advice_is_given_even_if_the_message_cannot_be_stored(chat, monkeypatch):
    def locked(*_arguments):
        raise OperationalError("database is locked")

    monkeypatch.setattr(services, "Transcript", locked)
    with pytest.raises(NotStored, match=r"Call 999 now.*the clinic has not been told"):
        message_send(conversation=chat, text="Crushing chest pain going down my left arm")
    with pytest.raises(OperationalError):
        message_send(conversation=chat, text="I have a runny nose")


def test_more_about_a_known_complaint_is_asked_about_before_it_is_called_an_emergency(chat):
    play(chat, {"complaint": "My stomach hurts"}, until="details")
    say(
        chat,
        "Bad enough to come here.\nThe pain is a little better than last night.\n"
        "The pain is mostly round the middle, by my belly button. I can't point to one spot.",
    )
    assert item(chat).urgency != "emergency"


def test_a_new_sign_that_only_the_model_knows_is_still_an_emergency(chat):
    play(chat, {"complaint": "I have a headache"}, until="details")
    say(chat, "I have a headache and one side of me has stopped working")
    assert item(chat).urgency == "emergency"
