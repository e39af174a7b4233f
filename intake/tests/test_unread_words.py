"""Nothing is shown as denied beside words that may say it, and nonsense is no illness."""

import pytest

from clinicassist.records.selectors import current_evidence
from intake.scripted import play, say
from intake.tests.chatting import asking, edit, item, lines, note, rows


@pytest.mark.parametrize(
    ("complaint", "checklist", "words", "sign"),
    [
        ("I have a sore throat", "emergency", "spit keeps running out my gob", "drooling"),
        ("I have a sore throat", "signs", "theres white gunk at the back", "exudate"),
        ("I have a sore throat", "signs", "no but theres white gunk at the back", "discharge"),
        ("I have a cough", "signs", "my hanky had rusty streaks on", "coughing blood"),
        ("I have a headache", "signs", "the big light does my head in", "photophobia"),
    ],
)
@pytest.mark.parametrize("with_the_tap", [False, True])
def test_a_sign_that_was_typed_and_left_unticked_is_not_denied(
    chat, patient, complaint, checklist, words, sign, with_the_tap
):
    play(chat, {"complaint": complaint}, until=checklist)
    say(chat, words, *["none"] * with_the_tap)
    play(chat, {})
    assert words in note(chat) and "Denies" not in lines(chat) and item(chat).urgency != "self_care"
    assert not any(
        sign in row["label"].lower() for row in rows(chat).values() if row.get("status") == "absent"
    )
    assert not current_evidence(patient).filter(status="absent", kind="finding").exists()


def test_unread_words_in_the_story_turn_denials_into_lines_not_ticked(chat, patient):
    play(chat, {"complaint": "I have a headache, no fever, and the big light does my head in"})
    assert lines(chat)["Denies"] == "Fever." and "photophobia" in note(chat).partition("Not ticked")[2]
    assert not current_evidence(patient).filter(concept="photophobia").exists()


def test_unread_words_take_back_denials_that_were_recorded_before_them(chat, patient):
    play(chat, {"complaint": "I have a cough"}, until="summary")
    assert "coughing blood" in lines(chat)["Denies"]
    say(chat, "my hanky had rusty streaks on")
    play(chat, {})
    assert "Denies" not in lines(chat) and not current_evidence(patient).filter(
        status="absent", kind="finding"
    )


@pytest.mark.parametrize(
    "words", ["sorry, 4 days not 3 days", "I also take metformin 500mg twice a day", "same"]
)
def test_words_that_were_read_leave_the_checklist_to_be_denied(chat, words):
    play(chat, {"complaint": "I have had a cough for 3 days"}, until="signs")
    say(chat, words)
    assert asking(chat) == "signs"
    play(chat, {})
    assert "coughing blood" in lines(chat)["Denies"] and "Also wrote" not in lines(chat)


@pytest.mark.parametrize("words", ["asdf jkl", "qwe rty uio pas dfg", "blah cp dmk", "blah over", "banana"])
def test_nonsense_at_a_checklist_is_passed_on_and_is_no_problem(chat, words):
    play(chat, {"complaint": "I have a sore throat"}, until="signs")
    say(chat, words)
    play(chat, {})
    assert item(chat).title == "Sore throat" and item(chat).urgency == "routine" and words in note(chat)
    assert not chat.watch.get("doubts")


@pytest.mark.parametrize(
    "words", ["about a 4", "3 days, about a 4", "it's probably a four. since monday", "3 days, 4"]
)
def test_a_score_is_a_severity_on_the_card(chat, words):
    play(chat, {"complaint": "I have earache"}, until="details")
    say(chat, words)
    assert rows(chat)["measure:severity"]["value"] == "4/10"


def test_a_bare_number_that_could_be_days_is_no_severity(chat):
    play(chat, {"complaint": "I have earache"}, until="details")
    say(chat, "4")
    assert "measure:severity" not in rows(chat)


@pytest.mark.parametrize(
    ("complaint", "key", "old", "new"),
    [
        ("I have a cough and a temperature of 39.5", "measure:temperature", "39.5", "38.2"),
        ("I have a cough and a temperature of 39.5", "measure:temperature", "39.5", "37.1"),
        ("I have had earache for 2 days, pain is 9/10", "measure:severity", "9/10", "3/10"),
        ("I have had a cough for 5 weeks", "measure:duration", "5 weeks", "4 weeks"),
    ],
)
@pytest.mark.parametrize("by_typing", [False, True])
def test_a_corrected_value_is_no_longer_a_reason(chat, complaint, key, old, new, by_typing):
    play(chat, {"complaint": complaint}, until="details")
    say(chat, f"sorry I meant {new}") if by_typing else edit(chat, key, text=new)
    play(chat, {})
    assert old not in str(item(chat).data["reasons"]) + item(chat).title
    assert f"corrected from “{old}" in note(chat)


@pytest.mark.parametrize(
    ("words", "presses"),
    [
        ("my poo is black and sticky like tar and I feel faint", False),
        ("I am vomiting blood", False),
        ("I cut my hand and the bleeding won't stop", True),
    ],
)
def test_only_a_wound_gets_the_advice_to_press_on_it(chat, words, presses):
    say(chat, words)
    assert chat.emergency_advice and ("Press firmly" in str(chat.emergency_advice)) is presses
