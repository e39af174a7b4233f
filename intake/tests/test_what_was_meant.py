"""A number, a medicine, a side or a circumstance is taken for no more than the words say."""

from datetime import date

import pytest

from clinicassist.language import read
from intake.domain.medicines import taken_now, with_past_effects
from intake.domain.onsets import with_dated_onsets
from intake.domain.problems import clauses_of
from intake.scripted import play, say
from intake.services import intake_start
from intake.tests.chatting import asking, intake_for, item, lines, note, rows, shown


@pytest.mark.parametrize(
    ("complaint", "question", "words"),
    [
        ("need more of my ramipril please", "request", "10mg one a day, got 3 left"),
        ("need more of my ramipril please", "request", "about a 5"),
        ("I have earache", "details", "10mg one a day"),
    ],
)
def test_a_dose_or_a_number_with_no_symptom_is_no_score(chat, complaint, question, words):
    play(chat, {"complaint": complaint}, until=question)
    say(chat, words)
    assert "measure:severity" not in rows(chat) and words in note(chat)


@pytest.mark.parametrize(
    ("words", "taken"),
    [
        ("had it before and nitrofurantoin sorted it", set()),
        ("last year they gave me amoxicillin 500mg for it", set()),
        ("I was on sertraline, my friend says naproxen is good", set()),
        ("I take ramipril, amlodipine and aspirin", {"ramipril", "amlodipine", "aspirin"}),
        ("been on warfarin since last year", {"warfarin"}),
        ("paracetamol isnt helping", {"paracetamol"}),
        ("repeat prescription for ramipril please", {"ramipril"}),
    ],
)
def test_a_medicine_is_current_only_where_the_words_say_so(words, taken):
    assert taken_now(read(words)) == taken


def test_a_medicine_from_another_time_is_not_offered_but_can_be_added(chat):
    story = "sore throat since friday. last year they gave me amoxicillin for it"
    play(chat, {"complaint": story}, until="history")
    assert "moxicillin" not in str(chat.question)
    play(chat, {"medicines": "amoxicillin"})
    assert lines(chat)["Medicines"] == "Amoxicillin."


def test_a_problem_among_several_is_as_urgent_as_it_is_alone(pathways):
    chat = intake_for(31, "female")
    say(
        chat,
        "not sleeping and feel rubbish since the baby came, also need my pill. "
        "oh and my calf is a bit sore and puffy on one side",
    )
    calf = rows(chat)["finding:calf_swelling"]["problem"]
    assert chat.view["problems"][calf] == "urgent"


@pytest.mark.parametrize(
    ("part", "question", "words"),
    [
        ("knee", "details", "knee is not too bad, actually its the right knee not the left sorry"),
        ("ankle", "confirm", "sorry its the right ankle not left"),
        ("knee", "emergency", "no sorry, the right one not the left"),
        ("knee", "summary", "oops I meant right"),
    ],
)
def test_a_side_can_be_corrected(chat, part, question, words):
    play(chat, {"complaint": f"my left {part} has been playing up for 3 weeks"}, until=question)
    say(chat, words)
    play(chat, {})
    assert f"right {part}" in item(chat).title.lower() and "left" not in item(chat).title.lower()
    assert "corrected from “" in lines(chat)["Problem"] and f"left {part}" in lines(chat)["Problem"]


def test_the_other_side_as_well_corrects_nothing(chat):
    play(chat, {"complaint": "my left knee hurts"}, until="confirm")
    say(chat, "actually the right knee too")
    assert "left knee" in item(chat).title.lower() and "corrected" not in note(chat)


@pytest.mark.parametrize(
    "words",
    [
        "sorry the cough is 2 weeks not 2 days, the ear only started last night",
        "the ear started last night. sorry, not 2 days, 2 weeks",
    ],
)
def test_x_not_y_replaces_y_whatever_else_is_timed(chat, words):
    play(chat, {"complaint": "ive had a cough for 2 days and my right ear hurts"}, until="confirm")
    say(chat, words)
    duration = rows(chat)["measure:duration"]
    assert (duration["value"], duration["was"]) == ("2 weeks", ["2 days"]) and "last night" in note(chat)
    assert "Problem 2" not in note(chat)


@pytest.mark.parametrize(
    "story",
    [
        "did my back in lifting boxes. also a letter for the gym to freeze my membership",
        "went to the gym. also I have a sore throat",
    ],
)
def test_a_circumstance_is_no_problem_of_its_own(chat, story):
    say(chat, story)
    assert len({row["problem"] for row in rows(chat).values() if row["section"] == "complaint"}) == 1


def test_what_is_no_problem_comes_off_the_list(chat):
    play(chat, {"complaint": "I have earache. also my knee hurts"}, until="confirm")
    say(chat, "the knee isnt a problem, its just the letter")
    assert item(chat).title == "Earache" and asking(chat) == "confirm"


def test_what_is_no_problem_is_still_a_request(chat):
    play(chat, {"complaint": "my back hurts. also a letter for the gym"}, until="confirm")
    say(chat, "the gym isnt a problem, its just the letter")
    assert "letter for the gym" in lines(chat)["Requests"].lower()


def test_a_no_to_a_sign_that_the_story_resembles_is_queried_once(chat):
    play(chat, {"complaint": "my calf aches. there is some swelling"}, until="signs")
    say(chat, "", "none")
    assert "You wrote “there is some swelling”" in shown(chat) and "Only one leg" in str(chat.question)
    say(chat, "", "none")
    assert asking(chat) != "signs"


def test_what_a_stopped_medicine_did_is_no_illness_now(chat, patient, patient_user):
    play(chat, {"complaint": "I have earache", "medicines": "metformin"})
    again = intake_start(user=patient_user, patient=patient)
    play(again, {"complaint": "I have earache"}, until="history")
    say(again, "all right but i stopped the metformin, it upset my stomach")
    assert "Take off: metformin" in str(again.question) and item(again).title == "Earache"
    play(again, {})
    assert "upset my stomach" in note(again) and not {"finding:diarrhoea", "finding:indigestion"} & {
        *rows(again)
    }


@pytest.mark.parametrize(
    "words",
    [
        "i stopped the metformin, it gave me diarrhoea and I still have it",
        "i stopped the metformin and I have diarrhoea",
    ],
)
def test_what_outlasts_a_stopped_medicine_is_a_problem(words):
    assert clauses_of(with_past_effects(read(words)))


@pytest.mark.parametrize(
    "story",
    [
        "hiya, cough for 3 days, my daughter said I ought to get in touch before the holiday",
        "sore throat since friday. last year they gave me amoxicillin for it",
        "stings when i wee, started saturday. had it before and nitrofurantoin sorted it",
    ],
)
def test_words_that_could_mean_no_line_leave_a_checklist_denied(chat, story):
    play(chat, {"complaint": story})
    assert "Denies" in lines(chat) and "Not ticked" not in note(chat)


@pytest.mark.parametrize("onset", ["since 27th december", "since December 27", "started on the 27th of dec"])
def test_an_onset_can_be_a_date(onset):
    (duration,) = with_dated_onsets(read(f"cough {onset}"), date(2027, 1, 4)).quantities
    assert (duration.value, duration.quote) == (8, onset)


def test_a_dangerous_effect_of_a_stopped_medicine_is_still_urgent(chat):
    play(chat, {"complaint": "I have earache"}, until="history")
    say(chat, "i stopped the naproxen, it gave me black tarry stools")
    assert item(chat).urgency in ("urgent", "emergency")
