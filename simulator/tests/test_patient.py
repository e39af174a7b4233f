import random

import pytest

from simulator.domain import ask
from simulator.domain import matcher as matcher_module
from simulator.domain.matcher import Matcher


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
        ("What about your headache? Where exactly is it?", ["headache"]),
        ("In terms of family history, are there any lung conditions?", ["family_lung"]),
        ("Dry, I see. Any wheezing?", ["wheeze"]),
        ("I'm so sorry to hear that. Do you live alone?", ["empathy", "household"]),
    ],
)
def test_the_patient_hears_what_was_asked(start, text, questions):
    assert ask(start("pneumonia"), text).heard.questions == questions


@pytest.mark.parametrize(
    "text", ["How old is your daughter?", "Who won the world cup?", "Any haemoptysis?", "xqzv", "Which one?"]
)
def test_what_is_not_understood_takes_no_time(start, text):
    run = start("pneumonia")
    assert ask(run, text).words.startswith("Sorry")
    assert (run.minute, run.steps) == (0, [])


def test_literacy_decides_which_words_are_known(start):
    assert "what does “radiate” mean" in ask(start("ureteric_stone"), "Does it radiate?").words
    assert "streak of blood" in ask(start("embolism"), "Any haemoptysis?").words


def test_any_text_gets_a_reply(start):
    chance = random.Random(1)
    pieces = ["pain", "?", "and", "any", "um", ",", "😀", "\n", "{0}", "family", "no", "\ud800", "."]
    for _ in range(60):
        assert ask(start("reflux"), " ".join(chance.choices(pieces, k=chance.randrange(12)))).words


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
