import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinicassist.language import check_red_flags, lexicon, read
from clinicassist.language.conditions import Facts, RuleError, parse_condition
from clinicassist.language.types import Person


def reading(text):
    return read(text, use_encoder=False)


def flags(*texts, **person):
    return {flag.id for flag in check_red_flags([reading(text) for text in texts], Person(**person))}


@pytest.mark.parametrize(
    ("text", "concept", "expected"),
    [
        ("There is a pressure in my chest", "chest_pressure", "present patient current"),
        ("My knee is red, hot and swollen", "joint_swelling", "present patient current"),
        ("I have never had a headache this bad", "headache", "present patient current"),
        ("I can't stop coughing", "cough", "present patient current"),
        ("They would be better off if I were gone", "suicidal_thoughts", "present patient current"),
        ("I can barley breathe", "severe_breathing_difficulty", "present patient current"),
        ("I can't seem to get my breath", "shortness_of_breath", "present patient current"),
        ("A drink or two at the weekend, no more", "alcohol_use", "present patient current"),
        ("I haven't felt this ill in years", "malaise", "present patient current"),
        ("Never-smoker with lung cancer", "lung_cancer", "present patient current"),
        ("baby is blue", "cyanosis", "present patient current"),
        ("I have the baby blues", "postnatal_depression", "present patient current"),
        ("I can't face food", "loss_of_appetite", "present patient current"),
        ("Getting dressed left me puffed", "shortness_of_breath", "present patient current"),
        ("A sharp pain on the right when I breathe in", "pleuritic_pain", "present patient current"),
        ("My sight has gone", "vision_loss", "present patient current"),
        ("My appetite has gone", "loss_of_appetite", "present patient current"),
        ("Never received chemotherapy", "chemotherapy", "absent patient current"),
        ("No end-stage renal disease", "kidney_failure", "absent patient current"),
        ("I have not been treated for my chest pain", "chest_pain", "present patient current"),
        ("I dont see the point in carrying on", "suicidal_thoughts", "present patient current"),
        ("bad diarhoea", "diarrhoea", "present patient current"),
        ("No fever, rash or vomiting", "vomiting", "absent patient current"),
        ("No fever, cough since Monday", "cough", "present patient current"),
        ("Wheeze: No", "wheeze", "absent patient current"),
        ("I haven't seen any black stools", "black_stool", "absent patient current"),
        ("I've never fainted or blacked out or anything like that", "fainting", "absent patient current"),
        ("A history of diabetes and sudden chest pain", "chest_pain", "present patient current"),
        ("I am not feeling well", "malaise", "present patient current"),
        ("A man with a previous hernia repair has colicky pain", "pain", "present patient current"),
        ("No change in vision or fever", "fever", "absent patient current"),
        ("Threw up a bowl of bright red blood", "vomiting_blood", "present patient current"),
        ("Coughing up mouthfuls of blood", "coughing_blood", "present patient current"),
        ("My daughter has nappy rash", "nappy_rash", "present patient current"),
        ("She is afebrile", "fever", "absent patient current"),
        ("It might be shingles", "shingles", "uncertain patient current"),
        ("I doubt I'm pregnant", "pregnant", "uncertain patient current"),
        ("I wouldn't have thought I was pregnant", "pregnant", "uncertain patient current"),
        ("I had pneumonia in 2019", "pneumonia", "present patient past"),
        ("A 3-day history of cough", "cough", "present patient current"),
        ("Return if you develop a fever", "fever", "present patient hypothetical"),
        ("My son has a fever", "fever", "present patient current"),
        ("My son has a fever and now I have a cough", "fever", "present other current"),
    ],
)
def test_finding_has_its_context(text, concept, expected):
    found = {f"{f.status} {f.subject} {f.time}" for f in reading(text).findings if f.concept == concept}
    assert found == {expected}


@pytest.mark.parametrize(
    "text",
    [
        "I play chess",
        "A drink",
        "I can't shake it off",
        "It is severe",
        "my skin",
        "my pants",
        "my teeth",
        "I fell asleep",
        "It caught me off guard",
        "a blood test",
    ],
)
def test_ordinary_words_are_no_finding(text):
    assert reading(text).findings == ()


@pytest.mark.parametrize(("text", "sex"), [("I'm 58", None), ("I'm a 40 year old woman", "female")])
def test_sex_is_known_only_when_stated(text, sex):
    assert reading(text).person.sex == sex


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("Chest pain spreading to my jaw", "heart_attack"),
        ("My wife's speech is slurred", "stroke"),
        ("I keep throwing up and there's blood in it", "internal_bleeding"),
        ("Stung by a wasp and now wheezing", "anaphylaxis"),
        ("I took about 30 paracetamol", "poisoning"),
        ("I took too many pills", "poisoning"),
        ("I am going to kill myself", "suicide"),
        ("Ich bekomme keine Luft", "breathing"),
    ],
)
def test_emergency_is_flagged(text, flag):
    assert flag in flags(text)


@pytest.mark.parametrize(
    "text",
    [
        "I can't breathe through my nose",
        "My breathing is 15 bpm",
        "I have aplastic anemia",
        "My heart pressure is 130/85",
        "My father had a stroke in 2010",
        "No bowel or bladder problems, just back pain",
    ],
)
def test_harmless_wording_is_not_flagged(text):
    assert flags(text) == set()


def test_flags_combine_messages_and_the_record():
    assert flags("I have a fever", "My neck is stiff") == {"meningitis"}
    assert flags("a fever", age_years=0.2) == {"baby"}
    assert flags("a fever", age_years=2) == set()


@pytest.mark.parametrize(
    ("text", "value", "unknown"),
    [("fever and a dry cough", True, ()), ("no fever", False, ()), ("fever", None, ("cough",))],
)
def test_rule_has_three_values(text, value, unknown):
    result = parse_condition(["fever", "cough"]).evaluate(Facts.from_readings([reading(text)]))
    assert (result.value, result.unknown) == (value, unknown)


@pytest.mark.parametrize("rule", ["feaver", "fever:purple", {"some": ["fever"]}, [], 3])
def test_bad_rule_is_refused(rule):
    with pytest.raises(RuleError):
        parse_condition(rule)


def test_every_parent_is_a_concept():
    assert {parent for concept in lexicon().values() for parent in concept.parents} <= set(lexicon())


WORDS = [
    "no",
    "not",
    "never",
    "my",
    "son",
    "I",
    "if",
    "chest",
    "pain",
    "fever",
    "in",
    "it",
    "or",
    "and",
    ",",
    ":",
    ".",
    "39.5",
    "history of",
    "İ",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=20).map(" ".join))
def test_any_text_is_read_with_exact_quotes(text):
    assert all(f.quote and text[f.start : f.end] == f.quote for f in reading(text).findings)


@pytest.mark.parametrize(
    ("text", "concept", "found"),
    [
        ("She coughed up a small amount of blood", "coughing_blood", True),
        ("A cough and blood in my urine", "coughing_blood", False),
        ("A cough with no blood", "coughing_blood", False),
        ("I used my inhaler all night and it is not helping", "inhaler_not_helping", True),
        ("The rash doesn't fade under a glass", "non_blanching_rash", True),
        ("The rash fades under a glass", "non_blanching_rash", False),
        ("My arm has gone numb", "arm_numbness", True),
        ("The arm pain has gone", "arm_pain", False),
        ("A man with no history of asthma has had wheeze", "wheeze", True),
        ("His mother is worried about meningitis", "meningitis", False),
        ("I am worried about chest pain", "chest_pain", True),
        ("My insulin pump is beeping", "uncontrolled_bleeding", False),
        ("My spine aches", "vertigo", False),
    ],
)
def test_wording_is_read_as_a_current_finding_or_not(text, concept, found):
    current = {one.concept for one in read(text).findings if (one.status, one.time) == ("present", "current")}
    assert (concept in current) is found


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("He has chickenpox and his aunt is 20 weeks pregnant", "chickenpox"),
        ("She's 3 with a fever, I am pregnant so worried", "fever"),
        ("she has a faint rash on her tummy", "rash"),
    ],
)
def test_a_child_has_their_own_complaint_and_nobody_elses_pregnancy(text, concept):
    read = reading(text)
    own = {one.concept for one in read.findings if one.subject == "patient"}
    assert concept in own and not own & {"pregnant", "fainting"} and not read.person.pregnant
