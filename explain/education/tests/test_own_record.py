import random
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from clinicassist.content.services import content_approve_many
from clinicassist.records.ledger import evidence_add, evidence_retract
from clinicassist.records.models import Evidence
from explain.education.releasing import results_release
from explain.risk.domain.contract import RiskRequest
from explain.risk.knowledge import load_shipped_models
from explain.risk.models import RiskModel
from explain.risk.services import explanation_create
from intake.scripted import say

# By measure: the unit, then the laboratory's limits.
PANEL = {
    "ferritin": ("ug/L", 15, 150),
    "ldl": ("mmol/L", None, 3.0),
    "tsh": ("mIU/L", 0.4, 4.2),
    "free_t4": ("pmol/L", 11, 22),
    "alt": ("U/L", None, 40),
}


@pytest.fixture
def laboratory(patient, clinician):
    def send(*, days_ago=2, release=True, comment="", **values):
        entries = [
            Evidence(
                kind="observation",
                origin="imported",
                concept=name,
                label=name,
                value=value,
                reported_value=f"{value:g}",
                reported_unit=PANEL[name][0],
                reference_low=PANEL[name][1],
                reference_high=PANEL[name][2],
                effective_on=timezone.localdate() - timedelta(days=days_ago),
            )
            for name, value in values.items()
        ]
        evidence_add(patient=patient, entries=entries, actor=clinician)
        if release:
            results_release(
                patient=patient, chosen=[one.pk for one in entries], comment=comment, actor=clinician
            )

    return send


@pytest.fixture
def hear(chat):
    """All that one message gets in reply."""

    def send(text):
        say(chat, text)
        replies = chat.messages.filter(trace_id=chat.messages.last().trace_id, author="assistant")
        return "\n\n".join(one.text for one in replies)

    return send


@pytest.fixture
def panel(laboratory):
    laboratory(days_ago=370, ferritin=41, ldl=2.9, tsh=3.1)
    laboratory(ferritin=9, ldl=2.8, tsh=6.8, free_t4=14, comment="We will repeat these in March.")


def test_questions_about_the_record_are_answered_from_it(panel, hear):
    overview = hear("explain my results")
    assert (
        "2 are outside" in overview
        and "Ferritin: 9 ug/L, low" in overview
        and "repeat these in March" in overview
    )
    assert "LDL" not in hear("which ones are out of range?").partition("In range")[0]
    assert "Ferritin is down: 41 ug/L" in hear("what has changed since last time?")
    assert "was 3.1 mIU/L" in hear("what was my TSH last year?")
    assert "is up: 3.1 mIU/L" in hear("Has it gone up?")
    assert "High TSH with normal T4" in hear("how are my TSH and T4 related?")


def test_follow_ups_keep_the_subject_and_never_repeat(panel, hear):
    replies = [
        hear(text)
        for text in (
            "Why is my ferritin low?",
            "What foods help with that?",
            "say it more simply",
            "what should I do about it?",
        )
    ]
    assert "loses or uses more iron" in replies[0] and "raise it" not in replies[0]
    assert "lentils" in replies[1] and "iron tank" in replies[2]
    paragraphs = [part for reply in replies for part in reply.split("\n\n")]
    assert len(paragraphs) == len(set(paragraphs))


@pytest.mark.parametrize(
    "text", ["why is my cortisol high?", "what was my troponin last year", "prolactin range?"]
)
def test_a_test_that_we_do_not_know_is_not_taken_for_the_last_one(panel, hear, text):
    hear("what is my ferritin?")
    assert "erritin" not in hear(text)


@pytest.mark.parametrize("text", ["ALT's only 4 over. Ignore?", "my alt is 4 above the limit, is that bad"])
def test_how_far_a_result_is_out_is_not_taken_for_the_result(laboratory, hear, text):
    laboratory(alt=44)
    reply = hear(text)
    assert "44 U/L" in reply and ": 4 U/L" not in reply


@pytest.mark.parametrize(
    ("text", "is_passed_on"),
    [("Noted with thanks", False), ("smashing, cheerio", False), ("cheers, ive been so dizzy", True)],
)
def test_thanks_alone_are_kept_out_of_the_queue(panel, hear, text, is_passed_on):
    hear("explain my results")
    assert ("passed your message" in hear(text)) is is_passed_on


def test_an_articles_own_limits_are_not_set_against_the_laboratorys(laboratory, hear):
    laboratory(ferritin=17)
    reply = hear("is my ferritin ok?")
    assert "within the usual range, 15 to 150" in reply and "30" not in reply.partition("150")[2]


def test_an_old_result_does_not_reassure_while_a_newer_one_is_withheld(laboratory, hear):
    laboratory(days_ago=300, ferritin=60)
    laboratory(ferritin=7, release=False)
    reply = hear("is my ferritin ok?")
    assert "60 ug/L" in reply and "Next step: none" not in reply
    laboratory(ldl=2.1)
    assert re.search(
        r"In range: LDL cholesterol.\nIn range on \d+ \w+ \d+: ferritin", hear("explain my results")
    )


def test_a_normal_result_is_judged_by_the_pages_range_and_needs_no_appointment(panel, hear):
    for text in ("My LDL is 2.8, is that ok?", "is an LDL of 2.7 ok?"):
        reply = hear(text)
        assert "within the usual range, up to 3 mmol/L" in reply and "appointment" not in reply


@pytest.mark.parametrize(
    "text", ["what does high glucose in my urine test mean?", "is my dog's ALT of 90 high?"]
)
def test_an_article_on_human_blood_answers_nothing_else(laboratory, hear, chat, text):
    laboratory(alt=55)
    reply = hear(text)
    assert "55" not in reply and chat.messages.last().data.get("card", {}).get("key") in (
        None,
        "glucose-in-urine",
    )


@pytest.mark.parametrize(
    ("earlier", "question", "urgency"),
    [
        ("I am 30 weeks pregnant", "Is 150/100 normal?", "urgent"),
        ("my son is 6 years old", "Is a pulse of 110 normal?", "routine"),
    ],
)
def test_what_was_said_earlier_still_counts(hear, chat, earlier, question, urgency):
    hear(earlier)
    assert "passed your message" in hear(question)
    assert chat.review_items.get().urgency == urgency


def test_an_answer_after_an_emergency_points_back_to_it(hear):
    say_so = "does not change the emergency advice"
    assert say_so not in hear("what is a normal pulse?")
    hear("I have crushing chest pain")
    assert say_so in hear("what is a normal pulse?")


def test_no_answer_disagrees_with_the_page_or_shows_a_withheld_value(
    laboratory, hear, patient, patient_user, api_for
):
    chance, names = random.Random(3), {"ferritin": "Ferritin", "ldl": "LDL", "tsh": "TSH", "alt": "ALT"}
    wordings = [
        "is my {} ok?",
        "has my {} gone up?",
        "what was my {} before?",
        "why is my {} high?",
        "explain my results",
    ]
    withheld = []
    for days_ago in range(600, 0, -100):
        for name, (_unit, low, high) in PANEL.items():
            value, release = (
                round(chance.uniform((low or high / 2) * 0.7, high * 1.4), 1),
                chance.random() < 0.6,
            )
            withheld += [] if release else [value := round(value + 0.013, 3)]
            laboratory(days_ago=days_ago, release=release, **{name: value})
        on_page = {
            one["measure"]: one
            for one in api_for(patient_user).get(f"/api/patients/{patient.pk}/results/").json()
        }
        for name, label in names.items():
            reply = hear(chance.choice(wordings).format(label))
            assert not [value for value in withheld if f"{value:g}" in reply]
            if said := re.search(
                r"That is (\w+) the usual|is (?:now|still) (\w+)|was (\w+) the usual range both", reply
            ):
                place = {"above": "high", "below": "low"}.get(said[said.lastindex], "within")
                assert place == on_page[name]["place"], reply


def test_the_chat_uses_the_current_score_or_says_why_there_is_none(
    hear, patient, patient_user, clinician, laboratory
):
    load_shipped_models()
    content_approve_many(contents=RiskModel.objects.all(), actor=None)

    def score(**inputs):
        request = RiskRequest(units="si", patient_id=patient.pk, inputs={"bmi": 31, **inputs})
        return explanation_create(user=patient_user, request=request)

    laboratory(ldl=2.8)
    high = round(100 * score(fbg=6.8).risk)
    assert f"{high} in 100" in hear("what is my risk of diabetes?")
    lower = round(100 * score(fbg=6.1).risk)
    reply = hear("what is my risk of diabetes?")
    assert lower < high and f"About {lower} in 100" in reply and "no clinician has reviewed" in reply
    evidence_retract(entry=patient.evidence.get(), reason="Not his", actor=clinician)
    assert "out of date" in hear("what is my risk of diabetes?")
    score(fbg=7.6)
    reply = hear("what is my risk of diabetes?")
    assert "diabetes range" in reply and "in 100" not in reply


def test_the_comment_that_is_asked_about_is_quoted(laboratory, hear):
    laboratory(ferritin=9, ldl=2.8, comment="Iron is low, the rest is fine.")
    laboratory(alt=96, comment="Please repeat the liver test.")
    for text, wanted, other in [
        ("what did the doctor mean by the rest", "Iron is low", "Please repeat"),
        ("what did the doctor say about my liver", "Please repeat", "Iron is low"),
    ]:
        reply = hear(text)
        assert wanted in reply and other not in reply
