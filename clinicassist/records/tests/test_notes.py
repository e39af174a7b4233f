"""Notes into facts, with no specialty: only the shared lexicon is known."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinicassist.records.importers import Entry
from clinicassist.records.notes import Specialty, interpret

GENERAL = Specialty()
TODAY = date(2025, 3, 5)


def facts(text, **options):
    return interpret([Entry("note", "Note", excerpt=text, effective_on=TODAY)], GENERAL, **options)[1:]


def states(text):
    return {
        one.concept: "ended"
        if one.details.get("ended")
        else one.kind
        if one.kind == "allergy"
        else one.status
        for one in facts(text)
        if one.concept
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Asthma: N\nDiabetes: Y", {"asthma": "absent", "diabetes": "present"}),
        ("Asthma?\r\nNo\r\nDiabetes?\r\nYes", {"asthma": "absent", "diabetes": "present"}),
        ("☐ Asthma ☑ Diabetes", {"diabetes": "present"}),
        ("Asthma  Yes [ ] No [x]\nDiabetes  Yes [ ] No [ ]", {"asthma": "absent"}),
        ("Asthma:\n\nMedications: warfarin", {"warfarin": "present"}),
        ("Asthma: not applicable", {}),
        ("Asthma: not assessed", {"asthma": "uncertain"}),
        ("Negative for hepatitis B/C.", {"hepatitis_b": "absent", "hepatitis_c": "absent"}),
        ("Test: Hepatitis C antibody\nMethod: EIA\nResult: Negative", {"hepatitis_c": "absent"}),
        ("Her grandma has diabetes.", {}),
        ("Mother asthma; she has diabetes.", {"diabetes": "present"}),
        ("Diabetes in her maternal aunt.", {}),
        ("Seen with her son for her asthma.", {"asthma": "present"}),
        ("Lives with his wife, who has dementia.", {}),
        ("FH: asthma. Diabetes.\nTakes warfarin.", {"warfarin": "present"}),
        ("Warfarin was offered.", {}),
        ("Warfarin provisionally booked.", {}),
        ("Warfarin prescribed in January but never started.", {}),
        ("Discussed the risk of stroke.", {}),
        ("Possible side effects:\n- asthma\n- stroke", {}),
        ("Warfarin was stopped in January.", {"warfarin": "ended"}),
        ("No longer taking: warfarin, aspirin", {"warfarin": "ended", "aspirin": "ended"}),
        ("Allergies: aspirin (rash)", {"aspirin": "allergy"}),
        (
            "Medications STOPPED:\nRamipril 10mg od\nMedications to continue:\nMetformin 500mg bd",
            {"ramipril": "ended", "metformin": "present"},
        ),
        ("Drugs discontinued this admission: warfarin", {"warfarin": "ended"}),
        (
            "I have switched simvastatin to atorvastatin 40mg.",
            {"simvastatin": "ended", "atorvastatin": "present"},
        ),
        ("We changed her warfarin 3 mg to apixaban.", {"warfarin": "ended", "apixaban": "present"}),
        (
            "I changed ramipril to 10 mg, and she takes aspirin.",
            {"ramipril": "present", "aspirin": "present"},
        ),
        ("Nitrofurantoin  S\nTrimethoprim    R", {}),
        ("Sensitivities: amoxicillin (R), nitrofurantoin sensitive", {}),
        ("Resistant to amoxicillin and trimethoprim. Started nitrofurantoin.", {"nitrofurantoin": "present"}),
        ("Sensitivities: amoxicillin", {"amoxicillin": "allergy"}),
        ("By discharge she was walking.", {}),
        ("No cough on ramipril.", {"cough": "absent", "ramipril": "present"}),
        ("No asthma, and not on ramipril.", {"asthma": "absent", "ramipril": "absent"}),
        ("He lives with his wife. She takes warfarin. He takes aspirin.", {"aspirin": "present"}),
        ("She came with her sister. She takes warfarin.", {"warfarin": "present"}),
    ],
)
def test_what_a_note_says(text, expected):
    assert states(text) == expected


def results(text, **options):
    return [(one.value, str(one.effective_on)) for one in facts(text, **options) if one.status == "present"]


@pytest.mark.parametrize(
    "text",
    [
        "Test | 2025-01-02 | 4 Mar 2025\nHaemoglobin (g/L) | 121 | 84 L",
        "Test\tUnits\t02/01/2025\t04/03/2025\r\nHb\tg/L\t121\t84\r\n",
        "             02/01/25  04/03/25   Range\nHaemoglobin  121       84 L       120-150 g/L",
        "Test 02-Jan-2025 04-Mar-2025\nHb 12.1 8.4",
        "Hb 12.1 on 2 January, 8.4 on 4 March",
    ],
)
def test_each_date_has_its_own_result(text):
    assert results(text, day_first=True) == [(12.1, "2025-01-02"), (8.4, "2025-03-04")]


@pytest.mark.parametrize(
    "text",
    [
        "Test 02/01/25 04/02/25 04/03/25\nHb 12.1 8.4",
        "Hb 12.1 8.4",
        "Test  02/01/25  04/03/25  Target\nHb 8.8 11",
    ],
)
def test_values_that_cannot_be_told_apart_are_in_doubt(text):
    assert {one.status for one in facts(text)} == {"uncertain"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bilirubin   2.0 H   0.1-1.2 mg/dL", (2.0, 1.2)),
        ("Haemoglobin   87   L   g/L   130-180", (8.7, 18)),
        ("Haemoglobin   8.7 L   13.5-17.5 g/dL", (8.7, 17.5)),
        ("Potassium was 6.8, now 4.4", (4.4, None)),
        ("Urine: clear, but potassium 6.8", (6.8, None)),
        ("Bilirubin (mg/dL): 15", (15, None)),
    ],
)
def test_a_result_with_its_flag_and_range(text, expected):
    assert [(one.value, one.reference_high) for one in facts(text)] == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Radiotherapy (60/30).",
        "CA 19-9 sent; Ca 15-3 too.",
        "Transfuse if Hb < 7.",
        "His wife's potassium was 6.8.",
        "MSU: White cells >100 x10^6/L.",
        "CSF: clear, WCC 300",
        "Urine dipstick: glucose 28 mmol/L",
    ],
)
def test_a_number_that_is_no_result(text):
    assert not [one for one in facts(text) if one.kind == "observation"]


def test_a_note_shows_the_order_of_its_own_dates():
    assert results("Seen on 25/02/2025. Hb 9.1 on 01/02/2025.", day_first=False) == [(9.1, "2025-02-01")]


PIECES = [
    *"\n\n\r\t:?.,;()|-",
    "[x]",
    "[ ]",
    "No",
    "Yes",
    "Result:",
    "asthma",
    "warfarin",
    "Hb",
    "9.1",
    "04/03/25",
]
PIECES += [
    "2 January",
    "not",
    "her son",
    "Medications:",
    "BP",
    "120/80",
    "from",
    "to",
    "0",
    "H",
    "years ago",
    "é",
]


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join))
def test_every_quote_is_whole_words_of_the_note(text):
    note = Entry("note", "Note", excerpt=text, excerpt_start=0, effective_on=TODAY)
    for fact in interpret([note], GENERAL):
        start, end = fact.excerpt_start, fact.excerpt_start + len(fact.excerpt)
        assert text[start:end] == fact.excerpt
        assert not text[end - 1 : end + 1].isalpha() or end == len(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Her husband has COPD.", []),
        ("He cares for his wife. She has breast cancer.", []),
        ("Mother-in-law has diabetes.", []),
        ("Her husband has COPD and her sister has asthma.", ["In a relative: Asthma"]),
    ],
)
def test_only_a_blood_relatives_illness_is_family_history(text, expected):
    assert [one.label for one in facts(text)] == expected


@pytest.mark.parametrize(
    "words", ["We changed {} for {}.", "I have swapped her {} for {}", "Replaced {} with {}."]
)
def test_a_swap_ends_one_medicine_and_starts_the_other(words):
    assert states(words.format("ramipril", "losartan")) == {"ramipril": "ended", "losartan": "present"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He never started the ezetimibe.", {"ezetimibe": "absent"}),
        ("He never took the sertraline.", {"sertraline": "absent"}),
        ("WITHHELD: metformin", {"metformin": "ended"}),
    ],
)
def test_a_medicine_that_was_never_begun_or_is_held_is_not_current(text, expected):
    assert states(text) == expected


def test_an_allergy_that_was_taken_off_the_record_is_in_doubt():
    found = facts("Penicillin allergy was de-labelled after a negative oral challenge.")
    assert [(one.kind, one.status) for one in found] == [("allergy", "uncertain")]


@pytest.mark.parametrize(
    ("leaving", "expected"),
    [("Bumetanide 1 mg", {"bumetanide", "digoxin"}), ("Others unchanged", {"furosemide", "digoxin"})],
)
def test_the_list_on_discharge_replaces_the_list_on_admission(leaving, expected):
    text = "Medication on admission:\nFurosemide 40 mg\nDigoxin 125 mcg\n\nMedication on discharge:\nDigoxin 62.5 mcg\n"
    assert {one.concept for one in facts(text + leaving) if not one.is_past} == expected
