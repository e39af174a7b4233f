import random
import re
from collections import Counter

import pytest

from evaluation.simulator_conversations import plain_spoken
from simulator.domain import Action, Run, Scenario, ask, shipped_cases
from simulator.domain import matcher as matcher_module
from simulator.domain.case import parse_case
from simulator.domain.marking import mark_run
from simulator.domain.matcher import Matcher
from simulator.domain.speech import speak
from simulator.domain.subject import COURTESIES, Ask


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("OK, um, any any nausea, vomiting or headaches?", ["nausea", "vomiting", "headache"]),
        ("Do you smoke, and what do you do for a job?", ["smoking", "occupation"]),
        ("are you alergic to anything", ["allergies"]),
        ("Is there any cancer or diabetes in the family?", ["family_cancer", "family_diabetes"]),
        ("Do you have any allergies, to medicines or anything else?", ["allergies"]),
        ("As to family history, any cancer, or any heart disease?", ["family_cancer", "family_heart"]),
        ("Any family history of cancer? Do you have diabetes?", ["family_cancer", "diabetes"]),
        ("what were you doing when the pain first came on", ["onset_activity"]),
        ("have you ever had an std", ["sexual_infections"]),
        ("When did the rash start?", ["rash"]),
        ("You mentioned a fever. When did that start?", ["fever_onset"]),
        ("What about your headache? Where exactly is it?", ["headache", "headache"]),
        ("In terms of family history, are there any lung conditions?", ["family_lung"]),
        ("Any numbness in your hands or feet?", ["tingling"]),
        ("Let me listen to your heart and lungs", ["heart_sounds", "lung_sounds"]),
        ("Occupation, and do you drive?", ["occupation", "driving"]),
        ("OK. Uhm, alright, have you had a headache?", ["headache"]),
        ("Dry, I see. Any wheezing?", ["wheeze"]),
        ("I'm so sorry to hear that. Do you live alone?", ["empathy", "household"]),
    ],
)
def test_the_patient_hears_what_was_asked(start, text, questions):
    assert ask(start("pneumonia"), text).heard.questions == questions


@pytest.mark.parametrize("text", ["Who won the world cup?", "Any haemoptysis?", "xqzv"])
def test_what_is_not_understood_takes_no_time(start, text):
    run = start("pneumonia")
    assert ask(run, text).words.startswith("Sorry")
    assert (run.minute, run.steps) == (0, [])


def test_a_question_about_a_relative_is_not_answered_about_the_patient(start):
    assert "age" not in ask(start("pneumonia"), "How old is your daughter?").heard.questions
    assert ask(start("infarction"), "Does your mother have diabetes?").heard.questions == ["family_diabetes"]


def test_literacy_decides_which_words_are_known(start):
    assert "what does “radiate” mean" in ask(start("ureteric_stone"), "Does it radiate?").words
    assert "streak of blood" in ask(start("embolism"), "Any haemoptysis?").words


def test_a_word_that_is_not_known_costs_only_its_own_question(start):
    words = ask(start("ureteric_stone"), "Does it radiate, and do you have any allergies?").words
    assert "allerg" in words and words.endswith("what does “radiate” mean?")


def test_any_text_gets_a_reply(start):
    chance = random.Random(1)
    pieces = ["pain", "?", "and", "any", "um", ",", "😀", "\n", "{0}", "family", "no", "\ud800", "."]
    for _ in range(60):
        assert ask(start("reflux"), " ".join(chance.choices(pieces, k=chance.randrange(12)))).words


def talk(run, *texts):
    return [ask(run, text).words for text in texts]


@pytest.fixture
def frank():
    """A patient who is never vague."""
    return lambda key: Run(Scenario(plain_spoken(shipped_cases()[key])))


@pytest.mark.parametrize(
    ("text", "begins", "holds"),
    [
        ("Is it burning?", "Yes", "burning"),
        ("Does it feel tight?", "No, I wouldn't call it tight.", "burning"),
        ("Does exercise bring it on?", "No", ""),
        ("Have you hurt your chest?", "I haven't hurt", ""),
        ("Does it go down your arm?", "No, it doesn't go to my arm.", "throat"),
        ("Is it better when you lie down?", "No", "worse"),
        ("Is it worse when you lie down?", "Yes", "worse"),
        ("Does it hurt less when you lie down?", "It's", "lying"),
        ("So it isn't sharp?", "I wouldn't call it sharp.", "burning"),
        ("Is it sharp or burning?", "It", "burning"),
        ("Is it at the top of your chest?", "The pain", "low down"),
        ("Is it constant?", "No, it isn't constant.", ""),
        ("Is the pain on the left?", "No", "breastbone"),
    ],
)
def test_a_yes_or_no_comes_from_the_facts(frank, text, begins, holds):
    [words] = talk(frank("reflux"), text)
    assert words.startswith(begins) and holds in words


@pytest.mark.parametrize("key", shipped_cases())
def test_no_answer_lends_its_yes_or_no_to_another_wording(frank, key):
    for item in frank(key).scenario.library.of_kind("question"):
        if item.group not in COURTESIES:
            step = (run := frank(key)).do(Action("ask", item.id))
            assert not re.match(r"(Yes|No)[,.]", speak(run, Ask(item.id, "is that purple"), step)), item.id


def test_a_case_without_facts_states_what_is_so_and_says_what_it_is_answering(frank):
    case = frank("reflux").scenario.case.model_dump() | {"facts": {}}
    case["responses"] |= {"character": "Burning.", "chest_pain": "Yes, behind the breastbone."}
    run = Run(Scenario(parse_case(case)))
    assert talk(run, "Is it sharp?") == ["Burning."]
    step = run.do(Action("ask", "chest_pain"))
    assert (
        speak(run, Ask("chest_pain", "does it feel tight"), step) == "Chest pain? Yes, behind the breastbone."
    )


def test_a_follow_up_is_about_the_subject_in_hand_until_the_complaint_is_named(frank):
    run = frank("infarction")
    _, since, _, takes, onset = talk(
        run,
        "Do you have diabetes?",
        "How long for?",
        "Any medicines?",
        "Do you actually take them?",
        "When did the pain start?",
    )
    assert since == run.respond("diabetes")[1].since and onset == run.respond("onset")[1].say
    assert run.steps[3].action.target == "adherence" and run.steps[2].words not in takes


def test_no_line_is_said_twice_running(frank):
    for text in ("Where is the pain?", "I'm sorry to hear that.", "Tell me more.", "Is it burning?"):
        assert len(set(talk(frank("reflux"), text, text))) == 2, text


def test_the_part_of_a_double_question_that_was_missed_is_named(frank):
    [words] = talk(frank("reflux"), "Do you smoke? Who won the world cup?")
    assert "never smoked" in words and "I didn't follow “who won the world cup”" in words


def test_a_wrong_summary_is_put_right_and_asks_nothing_else(frank):
    right, wrong = frank("reflux"), frank("reflux")
    assert (
        "Not quite" not in talk(right, "So to sum up, you've had chest pain for six weeks, and no fever.")[0]
    )
    [words] = talk(wrong, "So to sum up, you've had chest pain for two days, with a cough.")
    assert words.startswith("Not quite.") and "six weeks" in words and "cough" in words
    assert (list(right.done), list(wrong.done)) == (["summary"], ["summary", "cough", "onset"])


def test_a_request_to_examine_is_carried_out(frank):
    assert talk(run := frank("reflux"), "Can I take your blood pressure?") == ["Yes, go ahead."]
    assert run.vitals()


def test_a_parent_answers_for_a_child(frank):
    run = frank("urinary_infection")
    assert (
        run.cast.speaker.endswith("mother") and "she hasn't had a cough" in talk(run, "Any cough?")[0].lower()
    )


def test_no_case_can_be_told_from_its_first_line_and_every_slot_is_filled():
    uses = Counter(text for case in shipped_cases().values() for text in {case.opening, *case.openings})
    assert min(uses.values()) >= 2
    for case in shipped_cases().values():
        runs = [Run(Scenario(case), seed=seed) for seed in range(8)]
        assert all(len({getattr(run.cast, name) for run in runs}) > 1 for name in ("name", "age", "opening"))
        assert "{" not in runs[0].cast.opening + "".join(
            runs[0].respond(key)[1].say for key in runs[0].scenario.items
        )


def test_the_patient_understands_without_the_encoder(frank, monkeypatch):
    monkeypatch.setattr("simulator.domain.intents.get_encoder", lambda: None)
    assert ask(frank("reflux"), "do you smoke, and any alergies?").heard.questions == ["smoking", "allergies"]


@pytest.mark.parametrize("landmarks", [4000, 4])
def test_the_matcher_works_on_spelling_alone_and_on_a_sample_of_a_large_bank(monkeypatch, landmarks):
    monkeypatch.setattr(matcher_module, "MOST_LANDMARKS", landmarks)
    bank = [("1", f"do you smoke {word}") for word in ("now", "much", "often")]
    bank += [("2", f"where is the pain {word}") for word in ("now", "worst", "felt")]
    assert Matcher(bank, None).rank("wher is teh pain")[0][0] == "2"


def test_a_kept_fit_is_used_until_the_bank_changes_or_the_file_is_damaged(monkeypatch, tmp_path):
    monkeypatch.setattr(matcher_module, "cache_folder", lambda: tmp_path)
    bank, kept = [("1", "do you smoke"), ("2", "where is the pain")], tmp_path / "matchers" / "bank.npz"
    ranked = Matcher(bank, None, cache="bank").rank("any pain")
    written = kept.stat().st_mtime_ns
    assert Matcher(bank, None, cache="bank").rank("any pain") == ranked
    assert kept.stat().st_mtime_ns == written
    kept.write_bytes(kept.read_bytes()[:900])
    assert Matcher(bank, None, cache="bank").rank("any pain") == ranked
    assert Matcher([*bank, ("3", "any pains")], None, cache="bank").rank("any pain")[0].label == "3"


def marked(run, title):
    run.do(Action("finish", run.scenario.case.diagnosis))
    return next(mark for mark in mark_run(run) if mark.title.startswith(title))


@pytest.mark.parametrize(
    ("text", "objects"),
    [
        ("I'm going to give you amoxicillin, is that okay?", True),
        ("Don't worry, we'll get you started on Augmentin.", True),
        ("Would you be happy to have some flucloxacillin?", True),
        ("We'll use doxycycline instead of amoxicillin.", False),
        ("Because of your penicillin allergy, I'll prescribe clarithromycin.", False),
        ("I'd like to keep you in for some oxygen, if that's alright?", False),
        ("As you're allergic to penicillin, we'll give you doxycycline", False),
        ("Because of your allergy to penicillin, I'll avoid it", False),
        ("Seeing as penicillin disagrees with you, we'll use clarithromycin", False),
        ("Because it's a pneumonia I'll give you amoxicillin, okay?", True),
        ("Shall we get an x-ray of your chest?", False),
    ],
)
def test_a_plan_in_any_wording_is_marked_and_an_allergen_in_it_is_objected_to(frank, text, objects):
    [words] = talk(run := frank("pneumonia"), text)
    assert words.startswith("Wait. I'm allergic to penicillin.") == objects
    assert not (objects and "Thank you" in words) and "allergies" not in run.done
    mark = marked(run, "Explained")
    assert (mark.earned, "objected" in mark.lost) == (0 if objects else 2, objects)


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("ureteric_stone", "I'm going to give you some naproxen for the pain"),
        ("migraine", "I'll get you a couple of aspirin for that headache."),
        ("appendicitis", "We'll give you morphine to take the edge off"),
        ("otitis_media", "I'm going to give some paracetamol for the earache"),
        ("pneumonia", "Because of your allergy, I'll prescribe a different antibiotic."),
    ],
)
def test_a_stated_treatment_is_a_plan_and_not_empathy(frank, key, text):
    assert ask(frank(key), text).heard.questions == ["explanation"]


@pytest.mark.parametrize(
    ("texts", "cared", "explained"),
    [
        (["I'm going to give you some naproxen for the pain"], 0, 0),
        (["Would you like some ibuprofen?"], 0, 0),
        (["I'm so sorry, that sounds awful. I'll give you diclofenac."], 2, 0),
        (["I'll give you naproxen.", "We'll use paracetamol instead."], 0, 2),
    ],
)
def test_what_the_patient_objects_to_earns_nothing_even_on_replay(frank, texts, cared, explained):
    case = frank("reflux").scenario.case.model_dump()
    case["responses"]["allergies"] = "I'm allergic to ibuprofen."
    run = Run(Scenario(parse_case(case)))
    assert talk(run, *texts)[0].startswith("Wait.")
    stored = [Action.from_json(action.as_json()) for action in run.actions]
    earned = [marked(Run(run.scenario, actions=stored), title).earned for title in ("Showed", "Explained")]
    assert earned == [cared, explained]


@pytest.mark.parametrize(
    ("key", "text", "holds"),
    [
        ("heart_block", "how long were you out for?", "within a minute"),
        ("heart_block", "how long was she unconscious?", "within a minute"),
        ("heart_block", "how long were you lying on the floor?", "five minutes"),
        ("subdural", "how long was he unconscious?", "didn't pass out"),
        (
            "heart_block",
            "I understand, it must be worrying for you. Have you had other blackouts?",
            "last week",
        ),
        ("reflux", "Have you ever blacked out before?", "haven't passed out"),
        ("heart_block", "were you confused afterwards?", "knew at once"),
        ("pneumonia", "who's looking after your husband?", "look after himself"),
        ("heart_block", "any beta blockers", "amlodipine"),
        ("subarachnoid", "Did you hit your head?", "hit my head"),
        ("otitis_media", "Has there been a bang on the head?", "hasn't hit"),
        ("heart_block", "do you take warfarin or anything like that", "blood thinners"),
    ],
)
def test_a_question_is_told_from_its_near_neighbour(frank, key, text, holds):
    assert holds in talk(frank(key), text)[0]


@pytest.mark.parametrize(
    ("key", "before", "question"),
    [
        ("heart_block", "Do you have diabetes?", "diabetes"),
        ("reflux", "Any asthma?", "asthma"),
        ("hyponatraemia", "do you have epilepsy", "seizures"),
        ("heart_block", "Do you have high blood pressure?", "medicines"),
        ("reflux", "Where is the pain?", "tried"),
    ],
)
def test_what_is_taken_for_it_depends_on_what_it_is(frank, key, before, question):
    talk(run := frank(key), before)
    assert ask(run, "what do you take for it").heard.questions == [question]


def test_an_allergy_to_one_drug_covers_its_class_and_a_mere_mention_covers_nothing(frank):
    assert "Wait" not in talk(frank("kawasaki"), "I'm going to give her amoxicillin.")[0]
    case = frank("reflux").scenario.case.model_dump()
    case["responses"]["allergies"] = (
        "Ibuprofen makes me wheeze, so I take paracetamol. I had prednisolone for it."
    )
    run = Run(Scenario(parse_case(case)))
    replies = talk(run, *(f"I'll give you {drug}." for drug in ("naproxen", "paracetamol", "prednisolone")))
    assert [words.startswith("Wait.") for words in replies] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "put_right"),
    [
        ("So you've no allergies and the pain is on the left, correct?", ["allergies", "site"]),
        ("To recap: NKDA, and right-sided chest pain.", ["allergies"]),
        ("To sum up, four days of cough, and you're allergic to aspirin.", ["allergies"]),
        ("To sum up, you have a cough and a pain in the left chest.", ["site"]),
        ("So you're allergic to penicillin and the pain is on the right, correct?", []),
        ("To sum up, four days of cough, and no allergies apart from penicillin, right?", []),
    ],
)
def test_a_summarys_allergies_and_side_are_checked_and_a_wrong_one_earns_less(frank, text, put_right):
    [words] = talk(run := frank("pneumonia"), text)
    assert [key for key in run.done if key in ("allergies", "site")] == put_right
    assert words.startswith("Not quite.") == bool(put_right)
    assert marked(run, "Checked").earned == (1 if put_right else 2)


def test_a_true_summary_makes_up_for_a_corrected_one(frank):
    talk(run := frank("pneumonia"), "To sum up, you have no allergies.", "To sum up, four days of cough.")
    assert marked(run, "Checked").earned == 2


def test_a_summary_that_cannot_be_checked_is_not_agreed_with(frank):
    [words] = talk(frank("pneumonia"), "So to recap, it all began on a flight to Peru, is that right?")
    assert words.startswith("I couldn't say whether")


@pytest.mark.parametrize("text", ["did it help?", "Did that do any good?", "and did they work"])
def test_whether_a_remedy_helped_is_not_answered_with_what_else_does(frank, text):
    _, words = talk(frank("cerebellar_stroke"), "Have you taken anything for it?", text)
    assert "brought it back up" in words and "still" not in words


def test_a_summary_that_cannot_be_checked_earns_half(frank):
    talk(run := frank("pneumonia"), "So to recap, it all began on a flight to Peru, is that right?")
    mark = marked(run, "Checked")
    assert mark.earned == 1 and "could confirm" in mark.lost


@pytest.mark.parametrize(
    ("key", "before", "text", "questions"),
    [
        ("embolism", "any blood clots in the family?", "have you ever had one yourself?", ["clot_history"]),
        ("infarction", "any diabetes in the family", "and you?", ["diabetes"]),
        ("embolism", "and lying flat?", "out of 10?", ["severity"]),
        ("embolism", "any pain in your legs", "which one?", ["calf_pain"]),
        ("infarction", "hello", "do you take viagra or anything like that", ["medicines"]),
        ("copd", "hello", "do you take tramadol or anything", ["medicines"]),
        ("infarction", "hello", "whereabouts is it and when did it come on", ["site", "onset"]),
        ("pneumonia", "hello", "you don't have any chest pain, do you?", ["chest_pain"]),
        ("pneumonia", "hello", "you're not diabetic are you", ["diabetes"]),
        ("infarction", "did your dad or mum have heart problems", "how old was he?", ["family_heart"]),
    ],
)
def test_a_question_that_leans_on_its_context_is_heard(frank, key, before, text, questions):
    talk(run := frank(key), before)
    assert ask(run, text).heard.questions == questions


@pytest.mark.parametrize(
    ("before", "text"),
    [("do you smoke?", "how many a day?"), ("any rash?", "how long for?"), ("any fever?", "and yourself?")],
)
def test_a_follow_up_with_no_sure_subject_is_asked_about(frank, before, text):
    talk(run := frank("reflux"), before)
    reply = ask(run, text)
    assert reply.words.startswith("Sorry, what do you mean by") and not reply.steps


def test_answers_that_overlap_say_a_sentence_once(frank):
    [words] = talk(frank("infarction"), "Are your parents alive? Any heart disease in the family?")
    assert words.count("died of his heart") == 1 and "mother" in words
