"""People type where they could tap, tell two things at once, and change their minds."""

import pytest

from clinicassist.records.demo import invent_account, invent_patient
from clinicassist.records.selectors import current_evidence
from intake.exports import summary_bundle
from intake.scripted import play, say
from intake.services import intake_start
from intake.tests.chatting import asking, edit, item, lines, note, rows


@pytest.mark.parametrize(
    "text",
    [
        "I take metformin. penicillin gives me a rash",
        "metformin, and amoxicillin brought me out in a rash",
    ],
)
@pytest.mark.parametrize("one_at_a_time", [False, True])
def test_a_reaction_typed_beside_a_medicine_is_an_allergy(chat, patient, text, one_at_a_time):
    play(chat, {"complaint": "I have earache"}, until="history")
    if one_at_a_time:
        say(chat, "asthma")
    say(chat, text)
    play(chat, {})
    kinds = dict(current_evidence(patient).filter(status="present").values_list("concept", "kind"))
    assert kinds["metformin"] == "medicine" and "rash" not in kinds
    assert [kind for concept, kind in kinds.items() if "cillin" in concept] == ["allergy"]
    assert "No known allergies" not in note(chat) and "Problem 2" not in note(chat)


def test_a_list_typed_outside_the_boxes_is_sorted_in_the_patients_words(chat):
    play(chat, {"complaint": "I have an itchy rash on my arm"}, until="history")
    say(chat, "asthma, sertraline 50mg and the pill, no allergies")
    play(chat, {})
    for line in ("Conditions: Asthma.", "Medicines: Sertraline 50mg; the pill.", "Allergies: No allergies."):
        assert line in note(chat)


def test_a_medicine_that_is_reordered_is_weighed_as_taken_and_a_no_does_not_make_it_routine(chat):
    play(chat, {"complaint": "Need my warfarin and ramipril reordering please"}, until="summary")
    say(chat, "oh and my poo has been like tar the last couple days")
    play(chat, {})
    assert item(chat).urgency in ("urgent", "emergency") and "Medicines: Warfarin" in note(chat)


def test_a_day_of_the_week_can_be_corrected(chat):
    play(chat, {"complaint": "stinging when i wee since tuesday"}, until="details")
    say(chat, "not too bad, sorry it started monday not tuesday")
    play(chat, {})
    assert "uesday" not in item(chat).title and "monday" in note(chat).partition("Problem")[2].lower()


def test_wanting_only_advice_is_no_request(chat):
    play(chat, {"complaint": "runny nose and sneezing for 2 days, just want advice"})
    assert item(chat).urgency == "self_care"


def test_a_problem_can_be_taken_off_at_any_question(chat):
    play(chat, {"complaint": "I have a cough. Separately, a rash on my arm"}, until="details")
    say(chat, "forget the rash its gone")
    play(chat, {})
    assert (
        "rash" not in item(chat).title.lower()
        and "rash" in note(chat).partition("Taken off the list")[2].lower()
    )


def test_repeating_an_earlier_answer_does_not_trap_anyone(chat):
    play(chat, {"complaint": "I have earache"}, until="details")
    asked = []
    for _ in range(6):
        say(chat, "3 days")
        asked.append(asking(chat))
    assert asked.count("severity") <= 2


@pytest.mark.parametrize("text", ["whatever you think", "not fussed really"])
def test_an_answer_about_help_is_no_new_problem(chat, text):
    play(chat, {"complaint": "I have earache", "wants": text})
    assert "Problem 2" not in note(chat) and f"Wants: {text.capitalize()}" in note(chat)


def test_a_sentence_that_points_back_stays_with_its_problem(chat):
    play(
        chat,
        {"complaint": "I've got a mouth ulcer. its on the side of my tongue and feels firm round the edge"},
    )
    assert "Problem 2" not in note(chat) and "side of my tongue" in note(chat).partition("Problem:")[2]


def test_an_adult_who_is_not_breastfeeding_is_no_baby_off_its_feeds(chat):
    play(chat, {"complaint": "im not breastfeeding but my left nipple has been crusty for 2 months"})
    assert "napp" not in note(chat) and "crying" not in note(chat)


def test_agreeing_or_asking_at_a_history_question_is_no_history(chat):
    play(chat, {"complaint": "I have earache"}, until="history")
    say(chat, "asthma")
    say(chat, "That is right. I take the pill, and trimethoprim brought me out in hives")
    say(chat, "just a prescription please, ring me in the morning")
    play(chat, {})
    lines = dict(line.split(": ", 1) for line in note(chat).splitlines() if ": " in line)
    assert (lines["Conditions"], lines["Medicines"]) == ("Asthma.", "The pill.")
    assert lines["Allergies"] == "Trimethoprim brought me out in hives." and "ring me" in note(chat)


def test_a_request_typed_at_a_history_question_is_kept_as_written(chat):
    play(chat, {"complaint": "I have earache"}, until="history")
    say(chat, "Medicines: just the letter please, ring me in the morning")
    play(chat, {})
    assert "Medicines: None" in note(chat) and "ring me in the morning" in note(chat)


def test_troubles_in_two_parts_of_the_body_are_two_problems(chat):
    play(chat, {"complaint": "knee has been sore for 2 months after football, itchy rash on my elbows"})
    assert "Problem 2: Itchy rash on my elbows" in note(chat)


def test_words_that_the_rules_know_as_minor_get_a_question_at_most(chat):
    say(
        chat,
        "this sore throat is killing me lol, 2 days, cant breathe through my nose. just want to know what to take",
    )
    assert not chat.emergency_advice


def test_no_allergies_is_exported_as_such(chat):
    play(
        chat, {"complaint": "I have earache", "history": "asthma, blue inhaler, no allergies"}, until="wants"
    )
    resources = [entry["resource"] for entry in summary_bundle(item(chat))["entry"]]
    (allergy,) = [one for one in resources if one["resourceType"] == "AllergyIntolerance"]
    assert allergy["code"]["text"] == "No known allergies"


def test_someone_who_wants_a_call_is_asked_for_a_number_if_there_is_none(pathways):
    patient = invent_patient("Kim Vale", age_years=31, sex="female")
    patient.phone = ""
    chat = intake_start(user=invent_account(patient), patient=patient)
    play(chat, {"complaint": "I have earache", "wants": "a phone call", "callback": "07700 900321"})
    assert chat.view["callback_number"] == "07700 900321"


def test_a_severity_can_be_changed_in_words(chat):
    play(chat, {"complaint": "my back hurts"}, until="history")
    edit(chat, "measure:severity", text="Severe")
    assert "Problem 2" not in note(chat) and rows(chat)["measure:severity"]["was"] == ["Mild"]


def test_a_correction_counts_beside_an_answer(chat):
    play(chat, {"complaint": "I hurt my back 3 days ago"}, until="details")
    say(chat, "moderate, about the same. sorry it was 3 weeks ago not 3 days")
    assert "3 weeks" in rows(chat)["measure:duration"]["value"]


def test_a_change_of_medicine_at_the_history_asks_about_taking_the_old_one_off(chat, patient, patient_user):
    play(chat, {"complaint": "I have earache", "medicines": "amlodipine"})
    again = intake_start(user=patient_user, patient=patient)
    play(again, {"complaint": "I have earache"}, until="history")
    say(again, "I stopped the amlodipine, they swapped me to losartan")
    assert "Take off: amlodipine" in str(again.question) and "Problem 2" not in note(again)


def test_a_reaction_and_plain_denials_at_the_history_are_no_symptoms(chat):
    play(chat, {"complaint": "I have earache"}, until="history")
    say(chat, "no conditions, no meds. allergic to amoxicillin, came out in a rash")
    lines = dict(line.split(": ", 1) for line in note(chat).splitlines() if ": " in line)
    assert (lines["Conditions"], lines["Medicines"]) == ("None.", "None.")
    assert "rash" in lines["Allergies"] and "rash" not in lines["Problem"]


def test_a_late_same_denies_no_warning_sign(chat):
    play(chat, {"complaint": "I have a sore throat"}, until="signs")
    say(chat, "same")
    assert asking(chat) == "signs"


@pytest.mark.parametrize("again", ["just checked again and its 39.8 now", "she's 39.5 now", "gone up to 39"])
def test_a_temperature_that_is_taken_again_is_kept_beside_the_first(chat, again):
    play(chat, {"complaint": "earache since yesterday, temp was 37.9 this morning"}, until="details")
    say(chat, f"mild, same. {again}")
    measured = [row["value"][:2] for key, row in rows(chat).items() if key.startswith("measure:temperature")]
    assert measured == ["37", "39"] and again in lines(chat)["Problem"]


def test_a_duration_that_is_shortened_is_no_longer_long_standing(chat):
    play(chat, {"complaint": "my right shoulder has been aching for 3 months"}, until="details")
    say(chat, "sorry 3 days not 3 months")
    assert "long-standing" not in str(item(chat).data["reasons"])


def test_a_no_that_goes_on_to_disclose_is_not_recorded_as_a_no(chat):
    play(chat, {"complaint": "feeling really down for a month or so"}, until="safety")
    say(chat, "not really. sometimes i think theyd all be better off without me but i wouldnt do anything")
    assert "self-harm: No" not in note(chat) and "Denies" not in note(chat) and item(chat).urgency == "urgent"
    assert "month or so" in note(chat).split("Problem")[1]


def test_how_long_a_note_should_last_times_no_complaint(chat):
    play(chat, {"complaint": "I need a sick note. I also have a sore knee"}, until="request")
    say(chat, "from monday, for another 2 weeks")
    assert "2 weeks" not in lines(chat)["Problem"] and "2 weeks" in lines(chat)["Requests"]
