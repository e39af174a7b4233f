"""Letters in words that no rule knows."""

from datetime import date

import pytest

from clinicassist.records.importers import Entry
from clinicassist.records.notes import Specialty, interpret
from clinicassist.records.values import needs_attention


def facts(text):
    return interpret([Entry("note", "Letter", excerpt=text, effective_on=date.today())], Specialty())[1:]


def current(text):
    return {(one.kind, one.concept) for one in facts(text) if one.status == "present" and not one.is_past}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Codeine makes him vomit.", {("allergy", "codeine")}),
        ("Amoxicillin gave her hives.", {("allergy", "amoxicillin")}),
        ("Trimethoprim caused a rash so should be avoided.", {("allergy", "trimethoprim")}),
        (
            "Allergies: Penicillin (anaphylaxis). Tolerates doxycycline.",
            {("allergy", "penicillin_antibiotic")},
        ),
        ("She used to rely on zopiclone but now sleeps well without it.", set()),
        ("She takes metformin for her asthma.", {("medicine", "metformin"), ("condition", "asthma")}),
    ],
)
def test_only_what_is_so_now_is_current(text, expected):
    assert current(text) == expected


@pytest.mark.parametrize(
    ("text", "latest", "alarming"),
    [
        ("Her potassium was 4.5 mmol/L on Monday; repeat today 7.0.", [7.0], [7.0]),
        ("Sodium on admission 134 mmol/L, now 116.", [116], [116]),
        ("Hb was 62 g/L before transfusion and 101 afterwards.", [101], []),
        ("Her potassium was 6.9 mmol/L but the sample was haemolysed; repeat today 4.1.", [4.1], []),
        (
            "Creatinine was 310 umol/L and potassium 6.6 mmol/L; these had come down to 98 and 4.4.",
            [98, 4.4],
            [],
        ),
        ("Potassium was 3.0. We gave 40 mmol intravenously and it was 3.7 afterwards.", [3.7], []),
        ("Potassium 6.8 mmol/L. She is on 2.5 mg of it, and saw us on the 4th.", [6.8], [6.8]),
        ("Potassium 4.1, osmolar gap 7.2.", [4.1], []),
    ],
)
def test_the_latest_value_stands_and_only_it_alarms(text, latest, alarming):
    results = [one for one in facts(text) if one.kind == "observation"]
    written = {id(one): float(one.reported_value or one.value) for one in results}
    standing = [one for one in results if one.status == "present" and not one.details.get("outdated")]
    assert [written[id(one)] for one in standing] == latest
    assert [written[id(one)] for one in results if needs_attention(one)] == alarming


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Weight 14 st 2 lb.", [("Weight", "14 st 2 lb")]),
        ("Adj calcium 2.71, calcium 2.4.", [("Adjusted calcium", "2.71"), ("Calcium", "2.4")]),
        ("Trop T 45 ng/L.", [("Troponin T", "45")]),
    ],
)
def test_a_value_keeps_its_own_name_and_number(text, shown):
    assert [(one.label, one.reported_value) for one in facts(text)] == shown


def test_a_medicine_on_hold_is_recorded_but_not_as_taken():
    assert [(one.concept, one.is_past) for one in facts("Apixaban on hold.")] == [("apixaban", True)]
