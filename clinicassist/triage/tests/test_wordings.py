"""Kinds of wording that are easy to misjudge."""

import pytest

from clinicassist.language import read
from clinicassist.language.types import Person
from clinicassist.triage import emergencies_in, shipped_library, triage_text
from clinicassist.triage.single_text import triage_reading


def judged(text):
    return triage_text(text, shipped_library())[1]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("I've never been so short of breath", "present"),
        ("never felt this dizzy", "present"),
        ("I have never had chest pain", "absent"),
        ("No urinary symptoms or chest pain", "absent"),
        ("No visual problems or neck stiffness", "absent"),
        ("no urine since last night", "present"),
    ],
)
def test_what_a_negation_really_denies(text, status):
    assert {finding.status for finding in read(text).findings} == {status}


@pytest.mark.parametrize("when", ["since October", "since the spring", "months now"])
def test_a_minor_complaint_that_has_lasted_is_not_self_care(when):
    assert judged("A stiff shoulder, since Monday").urgency == "self_care"
    assert judged(f"A stiff shoulder, {when}").urgency == "routine"


def test_the_model_raises_an_emergency_that_no_rule_names_and_says_so():
    found = judged("he has suddenly gone a terrible colour and we cannot get anything out of him at all")
    assert (found.urgency, found.reasons[0].rule, found.red_flags[0].id) == (
        "emergency",
        "model_emergency",
        "model_emergency",
    )
    assert found.reasons[0].quotes


@pytest.mark.parametrize("text", ["Heavy, like someone sitting on me.", "Breathing in deeply."])
def test_half_a_description_is_not_guessed_to_be_a_symptom(text):
    assert read(text).findings == ()


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("I have the tablets laid out and I've written the notes", "emergency"),
        ("The cut is spreading and the pain is much worse than it looks", "emergency"),
        ("My sight's gone now in the left eye", "emergency"),
        ("Twisted my ankle and can only limp a few steps", "urgent"),
        ("A cough and a fever, and I'm bringing up green gunk", "urgent"),
    ],
)
def test_the_rules_know_everyday_wordings_of_warning_signs(text, urgency):
    assert triage_reading(read(text, use_encoder=False), shipped_library()).urgency == urgency


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("BP 124/78", "routine"),
        ("Potassium 4.1", "routine"),
        ("temp 36.8", "routine"),
        ("Potassium 6.9", "emergency"),
        ("took 30 paracetamol", "emergency"),
    ],
)
def test_a_number_on_its_own_is_judged_by_the_rules(text, urgency):
    assert judged(text).urgency == urgency


@pytest.mark.parametrize(
    "text",
    [
        "I have a headache and one side of me has stopped working",
        "Dad can't make sense of anything since breakfast and his mouth has slid down",
    ],
)
def test_an_emergency_in_words_that_the_lexicon_lacks_is_one_and_quotes_them(text):
    found = judged(text)
    assert found.urgency == "emergency"
    assert all(quote in text for flag in found.red_flags for quote in flag.quotes)


def test_a_minor_complaint_beside_another_that_no_pathway_knows_is_not_self_care():
    assert judged("I've had a runny nose since Monday").urgency == "self_care"
    assert (
        judged("I've had a runny nose since Monday and one of my breasts has changed shape").urgency
        != "self_care"
    )


def test_a_disputed_rule_is_urgent_with_advice_on_when_to_call():
    text = "We covered choking on my first aid course. Could you sign the certificate?"
    found = judged(text)
    assert (found.urgency, found.red_flags, found.reasons[0].rule) == ("urgent", (), "doubt.unresponsive")
    assert found.advice[0].startswith("If ")
    assert "unresponsive" in [flag.id for flag in emergencies_in(text, Person())]


@pytest.mark.parametrize("text", ["What is sepsis?", "sore wrist from typing, confused on how to treat it"])
def test_an_alarming_word_alone_raises_nothing(text):
    assert judged(text).urgency in ("routine", "self_care")


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Paracetamol helps for a few hours", []),
        ("Calpol brings the fever down for about 4 hours", []),
        ("The cream eased it for two days", []),
        ("Nothing has helped, I have had it for two days", [2]),
    ],
)
def test_how_long_relief_lasts_is_no_duration(text, days):
    assert [one.value for one in read(text).quantities if one.name == "duration"] == days


def test_a_reaction_in_childhood_is_no_emergency_today():
    text = (
        "Could I have two more adrenaline pens please. I had anaphylaxis to nuts when I was 9 where my "
        "throat closed up and I couldnt breathe, nothing since and im 31 now"
    )
    assert judged(text).urgency != "emergency"


@pytest.mark.parametrize("text", ["Crushing pain in my chest", "a stabbing pain in the chest"])
def test_the_feel_of_a_pain_is_no_injury(text):
    assert "chest_injury" not in {one.concept for one in read(text).findings}
    assert judged(text).urgency == "emergency"


@pytest.mark.parametrize("text", ["I am sick of this headache", "A headache after work, it never wakes me"])
def test_words_about_putting_up_with_a_complaint_add_no_other(text):
    assert {one.concept for one in read(text).with_overruled().findings} == {"headache"}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("INR, the clinic nurse said it was 8.5", [("inr", 8.5)]),
        ("I took his temperature an hour ago and it's 39.2", [("temperature", 39.2)]),
        ("sodium and potassium tests, the nurse rang to say it was 6.8", []),
        ("my sugar is fine but the pain, it was 7", []),
        ("I had the potassium test, it was 3 weeks ago", []),
    ],
)
def test_a_number_belongs_to_the_one_test_that_it_can_mean(text, values):
    assert [
        (one.name, one.value) for one in read(text).quantities if one.name not in ("duration", "severity")
    ] == values


@pytest.mark.parametrize(
    "text", ["I'm not passing much water", "hardly passed any urine today", "passing less water"]
)
def test_passing_little_water_needs_a_clinician_today(text):
    assert "reduced_urine" in {one.concept for one in read(text).findings}
    assert judged(text).urgency in ("urgent", "emergency")
