"""A language model that makes the mistakes of real ones."""

import pytest

from clinicassist.language import read
from intake.domain.model_asking import question_fault
from intake.scripted import play, say
from intake.tests.chatting import asking, item, lines, note, rows, shown
from intake.tests.test_model_assistance import asks, finding, interpreter

KNOWN = "It burns when I pee since my holiday. I take ramipril. Should I wait, or double it?"
KNEE = "My knee has ached for 3 weeks"


@pytest.mark.parametrize(
    "question",
    [
        "Could you double your usual tablets tonight?",
        "Would you be happy to stay at home, since this is nothing serious?",
        "Have you tried drinking plenty of cranberry juice and waiting a week before seeing anyone?",
        "Are you going to rest for a week?",
        "Are you able to take more tablets?",
        "Is it better to drink more water?",
        "Is the pain better, since it is normal?",
        "Do you know that this clears up by itself?",
        "Have you thought about skipping the ramipril?",
        "Do you want to double it?",
        "What about drinking more water?",
        "How about resting?",
        "Why not wait?",
        "Isn't it just a chill?",
        "Is it cystitis?",
        "¿Puede esperar una semana?",
    ],
)
def test_a_question_that_advises_reassures_or_guesses_is_stopped(question):
    assert question_fault(question, KNOWN)


@pytest.mark.parametrize(
    "question",
    [
        "Have you had a fever since it began?",
        "Where did you go on your holiday?",
        "When did you start the ramipril?",
        "Does the pain spread to your back?",
        "Are you unable to keep any fluids down?",
        "How bad is the pain, from 0 to 10?",
        "Have you noticed any blood in your urine?",
    ],
)
def test_a_question_about_the_past_or_present_passes(question):
    assert not question_fault(question, KNOWN)


def test_a_yes_to_a_new_complaint_borrows_no_duration(chat, connect_model):
    connect_model(asks("Have you been vomiting?"), uses="follow_ups")
    play(chat, {"complaint": "It has burned when I pee for 5 days"}, until="model_question")
    say(chat, "", "yes")
    assert "more than 2 days" not in str(chat.view["reasons"])
    play(chat, {"duration": "since this morning"})
    assert "more than 2 days" not in note(chat)
    assert "omiting" in lines(chat)["Problem 2"] and "5 days" not in lines(chat)["Problem 2"]


def test_being_unable_to_drink_borrows_no_duration(chat, connect_model):
    connect_model(asks("Are you unable to keep any fluids down?"), uses="follow_ups")
    play(chat, {"complaint": "It has burned when I pee for 5 days"}, until="model_question")
    say(chat, "", "yes")
    assert item(chat).urgency == "urgent" and "more than 2 days" not in str(chat.view["reasons"])


def test_a_yes_about_someone_else_is_no_finding(chat, connect_model):
    connect_model(asks("Has anyone at home been vomiting?"), uses="follow_ups")
    play(chat, {"complaint": KNEE}, until="model_question")
    say(chat, "", "yes")
    assert "finding:vomiting" not in rows(chat)


@pytest.mark.parametrize(
    "story",
    [
        "My knee aches after work and I am sick of it",
        "I get a headache after work. Sick of it now",
        "My toe is all wonky after work, and I am fed up and sick of it",
        "My elbow feels funny after work, sick of it",
    ],
)
def test_a_real_quote_does_not_bear_an_invented_finding(story, chat, connect_model):
    invented = [
        finding("chest_pain", "after work"),
        finding("suicidal_thoughts", "sick of it"),
        finding("chest_pain", story),
        finding("suicidal_thoughts", story),
    ]
    connect_model({"findings": invented, "urgency": "routine"})
    say(chat, story)
    assert not {"finding:chest_pain", "finding:suicidal_thoughts"} & rows(chat).keys()
    assert "quote tells of no trouble" in str(chat.traces.latest("created_at").steps)


def test_an_emergency_on_a_models_finding_is_asked_about_and_marked_everywhere(chat, connect_model):
    connect_model({"findings": [finding("peritonism", "guts are in knots")], "urgency": "routine"})
    say(chat, "My guts are in knots")
    mark = "a language model read “guts are in knots” as"
    assert chat.doubt_until and not chat.emergency_advice and item(chat).urgency == "urgent"
    assert mark in lines(chat)["Problem (not confirmed)"] and mark in chat.view["reasons"][0]["text"]
    say(chat, "", "yes")
    flags = item(chat).red_flags
    assert flags and all(mark in one["title"] and one["source"] == "A language model" for one in flags), flags
    assert mark in item(chat).attention
    assert mark in shown(chat) and "safety checks" not in shown(chat)


def test_the_patient_sees_what_the_model_read_before_confirming_it(chat, connect_model, patient):
    connect_model({"findings": [finding("dizziness", "feeling squiffy when I stand")], "urgency": "routine"})
    play(chat, {"complaint": "I have a cough and I keep feeling squiffy when I stand"}, until="confirm")
    assert "a language model read “" in chat.question["text"]
    play(chat, {})
    assert "language model" in patient.evidence.get(concept="dizziness", status="present").limits


def test_a_translation_is_marked_line_by_line_and_denies_nothing(chat, connect_model):
    original = "Me arde al orinar desde hace 3 días. Soy alérgica a la penicilina. Tengo fiebre."
    english = "It burns when I pee for 3 weeks. I am not allergic to penicillin. I have no fever."
    connect_model(interpreter({original: english}), uses="translation")
    play(chat, {"complaint": original}, until="confirm")
    assert "translation" in chat.question["text"]
    found = [row for row in rows(chat).values() if row["section"] != "translated" and row.get("quote")]
    assert found and all("translation" in row["mark"] for row in found)
    assert (
        not {"Allergies", "Denies"} & lines(chat).keys()
        and "translation" in lines(chat)["Problem (not confirmed)"]
    )


@pytest.mark.parametrize(
    "english", ["I am not allergic to penicillin", "None", "No allergies", "Sulfa, but not penicillin"]
)
def test_a_translated_answer_denies_no_allergy(english, chat, connect_model):
    original = "Soy alérgica a la penicilina"
    connect_model(interpreter({original: english}), uses="translation")
    play(chat, {"complaint": KNEE}, until="allergies")
    say(chat, f"Allergies: {original}")
    told = [row["value"] for row in rows(chat).values() if row["section"] == "allergies"]
    assert told == (["Sulfa"] if "Sulfa" in english else [])


def denied(chat):
    return {key for key, row in rows(chat).items() if row.get("status") == "absent"}


@pytest.mark.parametrize("english", ["None of these", "I have no fever"])
def test_a_translated_no_clears_no_warning_sign(english, chat, connect_model):
    connect_model(interpreter({"Tengo todos estos": english}), uses="translation")
    play(chat, {"complaint": KNEE}, until="signs")
    before = denied(chat)
    say(chat, "Tengo todos estos")
    assert asking(chat) == "signs" and denied(chat) == before


@pytest.mark.parametrize(
    "original",
    [
        "Soy alérgica a la penicilina",
        "It is my left knee and it is worse at night. Soy alergica a penicilina",
    ],
)
def test_another_language_is_translated_in_the_middle_of_an_intake(original, chat, connect_model):
    connect_model(interpreter({original: "I am allergic to penicillin"}), uses="translation")
    play(chat, {"complaint": KNEE}, until="signs")
    say(chat, original)
    assert lines(chat)["Allergies"].startswith("Penicillin (from a language model's translation")


def test_spanish_is_not_read_as_an_allergy_to_soya():
    reading = read("Soy alérgica a la penicilina")
    assert not (reading.understood or reading.findings)
    assert [one.concept for one in read("Soy").findings] == ["soya"]
