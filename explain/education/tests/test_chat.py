import json
from datetime import timedelta

import pytest
from django.utils import timezone

from clinicassist.agents.models import Trace
from clinicassist.content.services import content_approve_many, content_retire
from clinicassist.records.ledger import evidence_retract
from clinicassist.records.models import Evidence
from explain.education.figures import answer_figures
from explain.education.improvement import sample_last_week, threshold_set
from explain.education.models import Article, Exchange
from explain.education.results import results_record, scan_record
from explain.education.services import chat_open
from explain.risk.domain.contract import RiskRequest
from explain.risk.knowledge import load_shipped_models
from explain.risk.models import RiskModel
from explain.risk.services import explanation_create
from review.models import ReviewItem
from review.services import Verdict, item_claim, item_sign


def sign(chat, clinician, **given):
    item = item_claim(item=chat.review_items.get(), clinician=clinician)
    verdict = Verdict(
        urgency=item.urgency, outcome="advice", owner=clinician, due_on=timezone.localdate(), **given
    )
    return item_sign(item=item, clinician=clinician, verdict=verdict, revision=item.revision)


def test_an_answer_has_the_patients_value_a_citation_and_a_next_step(
    ask, chat, patient, patient_user, client_for
):
    scan_record(patient=patient, scan={"heart_rate_bpm": 104}, actor=patient_user)
    reply = ask("is my hart rate normal?")
    for words in (
        "104 bpm",
        "above the usual range",
        "60 to 100 bpm",
        "cannot rule anything out",
        "Next step",
    ):
        assert words in reply.text
    assert (
        f"/library/{reply.data['card']['key']}/".encode()
        in client_for(patient_user).get(chat.get_absolute_url()).content
    )
    trace = Trace.objects.get(pk=reply.trace_id)
    assert [step["name"] for step in trace.steps][1:] == [
        "receive",
        "red_flags",
        "triggers",
        "retrieval",
        "gate",
    ]
    assert trace.route == "answer" and trace.versions["knowledge"] == reply.data["card"]["version"]
    assert not chat.review_items.exists()


def test_a_follow_up_keeps_its_subject(ask, chat):
    assert "Which result" in ask("is that bad?").text
    ask("what is my bmi about")
    assert ask("is that bad?").data["card"]["key"] == "bmi"
    assert "smaller portions" in ask("how can I lower it?").text
    assert "only help" in ask("what is the capital of France").text
    assert not chat.review_items.exists()
    assert "I don't know" in ask("What is a normal cortisol level?").text


def test_an_unreleased_value_is_not_spoken(ask, chat, patient, clinician):
    def whole_reply():
        turn = ask("what does my a1c mean").trace_id
        return " ".join(one.text for one in chat.messages.filter(trace_id=turn, author="assistant"))

    results_record(patient=patient, values={"hba1c": 6.1}, taken_on=timezone.localdate(), actor=clinician)
    assert "6.1%" in whole_reply()
    Evidence.objects.update(released_at=None)
    assert "6.1" not in whole_reply()


def test_a_hand_over_is_judged_answered_and_made_a_draft(ask, chat, clinician):
    reply = ask("What is a normal cortisol level?")
    assert "I don't know" in reply.text and "999" in reply.text
    details = {"needed": "no", "article_title": "Cortisol"}
    sign(chat, clinician, reply="Hello Owen. Cortisol is highest in the morning.", details=details)
    assert "highest in the morning" in chat.messages.last().text
    draft = Article.objects.get(title="Cortisol")
    assert draft.state == "draft" and "Owen" not in draft.text
    ask("what is hrv")
    assert chat.review_items.get().state == "signed"
    ask("cortisol range?")
    figures = answer_figures(timezone.now() - timedelta(days=1))
    assert (figures["handed_share"], figures["needed_share"], figures["judged"]) == (67, 0, 1)
    assert [(one["subject"], one["count"]) for one in figures["subjects"]] == [("cortisol", 2)]
    assert chat.review_items.get().state == "open"


def test_an_appointment_request_reaches_the_queue(ask, chat):
    ask("what is egfr")
    assert "appointment" in ask("", "appointment").text
    assert chat.review_items.get().title == "Appointment request"


@pytest.mark.parametrize("text", ["I have crushing chest pain", "my bp is 210/125, is that ok"])
def test_an_emergency_takes_the_shared_path_every_time(ask, chat, clinician, patient, patient_user, text):
    assert ask(text).data["emergency"] and "999" in ask(text).text
    ask("can I take aspirin")
    assert chat.review_items.get().urgency == "emergency"
    sign(chat, clinician, details={"needed": "yes"})
    assert chat_open(user=patient_user, patient=patient) != chat


def test_asking_what_an_illness_is_raises_no_alarm(ask, chat):
    ask("What causes a heart attack?")
    assert not chat.emergency_advice
    assert ask("Am I having a heart attack?").data["emergency"]


def test_retiring_an_article_and_moving_the_threshold_act_at_once(ask, clinician, patient_user, client_for):
    version = ask("what is bilirubin").data["card"]["version"]
    for article in Article.objects.filter(key__in=["bilirubin", "liver-terms"]):
        content_retire(content=article, actor=clinician)
    assert "I don't know" in ask("what is bilirubin").text
    cited = f"/library/bilirubin/?version={version}"
    assert client_for(patient_user).get(cited).status_code == 410
    assert b"yellow substance" in client_for(clinician).get(cited).content
    assert b"Bilirubin" in client_for(clinician).get(f"/library/?version={version}").content
    assert b"Bilirubin" not in client_for(patient_user).get(f"/library/?version={version}").content
    threshold_set(value=1.01, actor=clinician)
    assert "I don't know" in ask("what is hrv").text


@pytest.mark.parametrize(
    ("sentences", "is_used"),
    [
        (["A resting heart rate is 60 to 100."], True),
        (["A resting heart rate is 40 to 120."], False),
        (["A resting heart rate is 60 to 100. Garlic lowers it."], False),
        ([], False),
    ],
)
def test_a_models_answer_is_used_only_if_every_sentence_is_supported(sentences, is_used, ask, connect_model):
    connect_model({"sentences": sentences}, uses="answers")
    reply = ask("what is a normal resting heart rate")
    plain = reply.data["card"].get("plain")
    assert "60 to 100" in reply.text and "Garlic" not in reply.text
    assert reply.text.startswith("A resting heart rate is 60 to 100.") == bool(plain) == is_used


@pytest.mark.parametrize(
    ("uses", "has_gate", "text"),
    [
        ("", True, "what is a normal resting heart rate"),
        ("answers", False, "what is a normal resting heart rate"),
        ("answers", True, "should I stop my bisoprolol"),
    ],
)
def test_a_model_is_not_asked_unless_switched_on_gated_and_routed_to(
    uses, has_gate, text, ask, connect_model
):
    server = connect_model(uses=uses, has_gate=has_gate)
    ask(text)
    assert not server.requests


def test_last_weeks_answers_are_sampled_once(ask, clinician, client_for):
    for _ in range(12):
        ask("what is hrv")
    sample_last_week()
    assert not ReviewItem.objects.exists()
    Exchange.objects.update(created_at=timezone.now() - timedelta(days=7))
    sample_last_week()
    sample_last_week()
    assert ReviewItem.objects.filter(kind="education_audit").count() == 10
    assert b"what is hrv" in client_for(clinician).get(ReviewItem.objects.first().get_absolute_url()).content


def test_traces_export_without_identifiers(ask, patient, clinician, client_for):
    ask(
        "I'm Owen Pritchard, born 03/04/1981, 07700 900123, o.p@mail.example. Is 120/80 a normal blood pressure?"
    )
    exported = b"".join(client_for(clinician).get("/answers/traces/")).decode()
    assert "120/80" in json.loads(exported)["question"]
    for identifier in ("owen", "pritchard", "1981", "900123", "mail.example", str(patient.pk)):
        assert identifier not in exported.lower()


def test_risk_and_results_share_one_chat(ask, patient, patient_user):
    load_shipped_models()
    content_approve_many(contents=RiskModel.objects.all(), actor=None)
    inputs = {"height": 175, "weight": 92, "waist": 104, "exercise": "no"}
    explanation_create(
        user=patient_user, request=RiskRequest(units="si", patient_id=patient.pk, inputs=inputs)
    )
    for text in ("what is my risk of diabetes?", "why?", "what if I lose 5 kg?"):
        assert ask(text).data["card"]["template"] == "risk/source_card.html", text
    last = ask("is 135/78 a normal blood pressure?")
    first = last.conversation.messages.filter(trace_id=last.trace_id, author="assistant").earliest("sequence")
    assert "135/78 mmHg (as you typed it). The top number is above" in first.text
    assert "medicines need a clinician" in ask("would metformin lower my risk?").text


def test_an_emergency_that_only_a_pathway_names_takes_the_emergency_path(pathways, ask, chat):
    ask("I cut my foot 10 days ago. Now I cannot open my jaw and have painful spasms of the back.")
    assert chat.review_items.get().urgency == "emergency"


def test_only_a_reading_taken_at_home_is_to_be_repeated_after_a_rest(ask):
    assert "after five minutes of rest" in ask("what is a normal pulse?").text
    assert ask("what is hba1c?").text.endswith("ask the clinic when this should be checked again.")


def test_each_of_several_questions_gets_its_own_citation_or_an_admission(ask, chat):
    last = ask("What is a normal pulse? What is a normal breathing rate, and what is cortisol?")
    replies = chat.messages.filter(trace_id=last.trace_id, author="assistant")
    assert [one.data["card"]["key"] for one in replies] == ["heart-rate", "breathing-rate"]
    assert "I don't know the answer to “what is cortisol?”" in last.text


def test_the_question_chooses_the_passage_and_the_story_is_said_to_be_left_out(ask):
    reply = ask("I drive a taxi so I sit a lot. what can i do about my blood pressure")
    assert reply.data["card"]["key"] == "lowering-blood-pressure"
    assert "does not take in the rest of what you wrote" in reply.text
    assert "the rest of what you wrote" not in ask("how can I lower my blood pressure?").text


def test_a_declined_message_is_one_tap_from_a_clinician(ask, chat):
    ask("tell me a joke")
    assert not chat.review_items.exists()
    ask("", "unhelpful")
    assert chat.review_items.exists()


def test_an_answer_is_marked_once_its_value_is_retracted(
    ask, chat, patient, patient_user, clinician, client_for
):
    scan_record(patient=patient, scan={"heart_rate_bpm": 104}, actor=patient_user)
    ask("is my heart rate normal?")
    assert b"out of date" not in client_for(patient_user).get(chat.get_absolute_url()).content
    evidence_retract(entry=patient.evidence.get(), reason="Not hers", actor=clinician)
    assert b"This answer is out of date" in client_for(patient_user).get(chat.get_absolute_url()).content
