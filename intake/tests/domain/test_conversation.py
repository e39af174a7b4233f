import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.triage_accuracy import score_interviews
from clinicassist.language import read
from clinicassist.language.types import Person
from intake.domain import Picture, Question, absorb, answer, assess, next_question, shipped_library

ADULT = Person(age_years=30, sex="male")


class Chat:
    def __init__(self, opening, person=ADULT):
        self.library = shipped_library()
        self.picture = Picture(person=person)
        self.turns = 0
        self.say(opening)

    def say(self, text):
        self.turns += 1
        self.picture = absorb(self.picture, read(text), message_id=self.turns, library=self.library)

    @property
    def question(self):
        return next_question(self.picture, self.library)

    @property
    def result(self):
        return assess(self.picture, self.library, interactive=True)

    def reply(self, *choices, text=""):
        self.turns += 1
        self.picture, understood = answer(
            self.picture,
            self.question,
            choices=choices,
            text=text,
            message_id=self.turns,
            library=self.library,
        )
        return understood

    def deny_until(self, question_id=None):
        while (question := self.question) and question.id != question_id:
            values = [option.value for option in question.options] or ["unsure"]
            self.reply("none" if "none" in values else values[0])


def test_home_care_needs_the_warning_signs_denied():
    chat = Chat("I have a sore throat")
    assert chat.result.urgency == "routine"
    assert chat.question.options[-1].label == "None of these"
    chat.deny_until()
    assert chat.result.urgency == "self_care"
    assert chat.result.advice


@pytest.mark.parametrize(("choice", "urgency"), [("unsure", "urgent"), ("declined", "routine")])
def test_a_red_flag_that_is_not_denied_never_ends_in_home_care(choice, urgency):
    chat = Chat("I have a sore throat")
    chat.reply(choice)
    chat.deny_until()
    assert chat.result.urgency == urgency


def test_a_ticked_red_flag_ends_the_questions_with_emergency_advice():
    chat = Chat("I have a headache")
    line = next(option for option in chat.question.options if "within a minute" in option.label)
    chat.reply(line.value)
    assert chat.question is None
    assert chat.result.urgency == "emergency"
    assert "{emergency_number}" in chat.result.red_flags[0].advice


def test_a_bare_yes_to_a_checklist_is_asked_again_and_stays_a_doubt():
    chat = Chat("I have a sore throat")
    assert not chat.reply(text="yes")
    assert chat.question.repeated
    assert chat.result.urgency == "urgent"
    assert chat.reply(text="sorry, none of these") or chat.reply(text="none of these")
    chat.deny_until()
    assert chat.result.urgency == "self_care"


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("nope", "routine"),
        ("No, none of those thanks", "routine"),
        ("the first one", "emergency"),
        ("1 and 2", "emergency"),
    ],
)
def test_typed_replies_stand_for_taps(text, urgency):
    chat = Chat("I have a sore throat")
    asked = chat.question.id
    assert chat.reply(text=text)
    assert chat.result.urgency == urgency
    assert chat.question is None or chat.question.id != asked


def test_a_denial_with_a_new_symptom_keeps_the_symptom():
    chat = Chat("I have a sore throat")
    chat.reply(text="no, but I am vomiting blood")
    assert chat.result.urgency == "emergency"


@pytest.mark.parametrize(
    ("question_id", "text", "number"),
    [
        ("duration", "about 3 days", 3),
        ("severity", "7", 7),
        ("severity", "not too bad", 2),
        ("severity", "awful", 8),
    ],
)
def test_a_typed_measure_is_read_in_the_light_of_the_question(question_id, text, number):
    chat = Chat("I have a sore throat")
    chat.deny_until(question_id)
    assert chat.reply(text=text)
    assert chat.picture.facts[f"measure:{question_id}"].number == number


def test_what_was_said_is_not_asked():
    chat = Chat("Mild sore throat for 2 days, no fever")
    while question := chat.question:
        assert question.id not in ("duration", "severity")
        assert "Fever" not in [option.label for option in question.options]
        chat.reply("none")


def test_a_correction_replaces_the_fact():
    chat = Chat("I have had a cough and a fever for 3 days")
    chat.say("sorry, 3 weeks, not 3 days")
    chat.say("actually no fever")
    assert chat.picture.facts["measure:duration"].number == 21
    assert chat.picture.facts["finding:fever"].status == "absent"
    assert chat.picture.facts["finding:fever"].message_id == "3"


def test_a_second_reading_is_kept_beside_the_first_unless_it_corrects_it():
    chat = Chat("Cough. Oxygen saturation 86%")
    chat.say("Oxygen saturation 97%")
    assert chat.result.urgency == "emergency"
    chat = Chat("Cough. Oxygen saturation 86%")
    chat.say("Sorry, typo: oxygen saturation 96%")
    assert chat.result.urgency != "emergency"


def test_several_complaints_share_one_checklist():
    chat = Chat("I have a headache and a sore throat")
    labels = " ".join(option.label for option in chat.question.options)
    assert "within a minute" in labels
    assert "swallow" in labels


def test_nonsense_is_asked_again_once_and_then_goes_to_a_person():
    chat = Chat("xqzt vvbn")
    assert chat.question.repeated
    assert not chat.reply(text="pppl kkjw")
    assert chat.question is None
    assert chat.result.not_understood


def test_a_carer_is_not_asked_about_abuse():
    def asked(person):
        chat = Chat("low mood", person)
        chat.reply("none")
        labels = []
        while question := chat.question:
            labels += [option.label for option in question.options]
            chat.reply("declined")
        return any("threatened" in label for label in labels)

    assert asked(ADULT)
    assert not asked(Person(age_years=30, written_by_other=True))


def test_the_scripted_patient_needs_few_questions_and_nothing_is_invented():
    figures = score_interviews()
    assert figures["median_questions"] <= 10
    assert figures["key_facts_found"] >= 0.9 * figures["key_facts"]
    assert figures["invented"] == 0


OPENINGS = [
    "headache",
    "tummy pain and diarrhoea",
    "cough, fever, rash",
    "I feel low",
    "back pain",
    "hello",
    "I fell",
]
TYPED = ["yes", "no", "2 days", "what?", "zzkq", "I also feel dizzy", "7", "the last one", ""]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(OPENINGS), st.data())
def test_any_conversation_ends_and_survives_being_stored(opening, data):
    chat = Chat(
        opening, data.draw(st.sampled_from([Person(), ADULT, Person(age_years=1, written_by_other=True)]))
    )
    asked = []
    while question := chat.question:
        asked.append(question.id)
        assert asked.count(question.id) <= 2
        assert len(asked) < 40
        assert Question.model_validate_json(question.model_dump_json()) == question
        if data.draw(st.booleans()):
            chat.reply(text=data.draw(st.sampled_from(TYPED)))
        else:
            chat.reply(
                data.draw(st.sampled_from(["unsure", "declined", *(one.value for one in question.options)]))
            )
        assert Picture.model_validate_json(chat.picture.model_dump_json()) == chat.picture
    assert chat.result.reasons


def test_a_length_of_time_about_something_else_leaves_the_duration():
    chat = Chat("I have had a cough for 5 weeks")
    chat.say("I am not at home for a week")
    assert chat.picture.facts["measure:duration"].number == 35


def test_an_older_person_with_signs_of_pneumonia_is_asked_about_the_phlegm():
    chat = Chat("Coughing up phlegm, a fever, and short of breath for 3 days", Person(age_years=70))
    chat.deny_until("cough.phlegm")
    chat.reply("1")
    assert chat.result.urgency == "emergency"


def test_a_quality_in_the_patients_own_words_picks_its_answer():
    chat = Chat("I have been short of breath for 5 days")
    chat.deny_until("breathlessness.onset")
    assert chat.reply(text="It built up over a day or two")
    assert "gradual" in chat.picture.facts["finding:shortness_of_breath"].qualifiers
