import pytest

from screening.domain.cases import chart_from_row
from screening.domain.parsing import parse_criterion
from screening.domain.suggestions.entailment import read_line
from screening.domain.treatment_lines import lines_given
from screening.management.commands.assess_criteria import assess_row

PATIENT = {"as_of": "2025-03-10", "patient": {"birth_date": "1960-01-01", "sex": "male"}}
TWO_LINES = (
    "Stage IV lung adenocarcinoma. Adjuvant cisplatin from 03/2019 to 06/2019. "
    "Carboplatin and pemetrexed from 01/2024 to 04/2024. Docetaxel from 09/2024 to 12/2024."
)
AUTOIMMUNE = "Active autoimmune disease that required systemic treatment in the past 2 years"
READ_FIRST = "a passage, and no status"
TOXICITY = "Unresolved toxicity from prior therapy above grade 1"


def row_with(note):
    return PATIENT | {"notes": [{"date": "2025-03-05", "text": note}]}


@pytest.mark.parametrize(
    ("kind", "criterion", "note", "suggestion"),
    [
        ("exclusion", AUTOIMMUNE, "Rheumatoid arthritis.\nMedications: methotrexate 15 mg weekly.", "met"),
        ("exclusion", AUTOIMMUNE, "History of vitiligo.\nMedications: ramipril 5 mg daily.", None),
        ("exclusion", TOXICITY, "She has grade 2 diarrhoea.", "met"),
        ("exclusion", TOXICITY, "She has grade 1 diarrhoea.", "not_met"),
        ("exclusion", f"{TOXICITY}, except alopecia", "She has grade 2 alopecia.", "not_met"),
        (
            "exclusion",
            "Another malignancy that needed active treatment within 3 years",
            "Stage IV NSCLC. Lung adenocarcinoma. Prostate cancer treated in 11/2023.",
            READ_FIRST,
        ),
        (
            "exclusion",
            "Systemic steroids within 7 days. Steroids for contrast allergy are permitted.",
            "Takes prednisone 40 mg daily.",
            "met",
        ),
        ("exclusion", "Prior radiotherapy to the target site", "Radiotherapy to the hip in 2023.", None),
        ("inclusion", "At most 1 prior line of therapy", TWO_LINES, READ_FIRST),
        ("inclusion", "Prior treatment with sotorasib", TWO_LINES, READ_FIRST),
        ("inclusion", "Adequate organ function", "ANC 3.1, Plt 210, Hgb 12.0, Cr 0.8, ALT 20.", "met"),
        ("exclusion", "Active infection", "Started cefalexin 500 mg today.", READ_FIRST),
        ("inclusion", "Cohort B: melanoma that is planned for resection", TWO_LINES, "not_applicable"),
        ("inclusion", "Platelets ≥ 100 x 10^9/L", TWO_LINES, None),
        ("exclusion", "Prior/concomitant therapy", TWO_LINES, None),
        (
            "inclusion",
            "Has a caregiver at home",
            "Lives alone, with no family nearby and nobody to help.",
            "not_met",
        ),
        ("inclusion", "Tumour is accessible for biopsy", "The liver lesion is easy to biopsy.", "met"),
        ("inclusion", "Albumin above 3 g/dL", "Albumin was not measured. Eats well.", None),
        ("exclusion", "Platelets below 100", "Well, with no bruising.", None),
    ],
)
def test_an_open_line_gets_its_likeliest_answer(kind, criterion, note, suggestion):
    result = assess_row(row_with(note) | {"criterion": criterion, "kind": kind})
    said = READ_FIRST if result.get("may_rule_out") else result["suggestion"]
    assert (result["status"], said) == ("unknown", suggestion)
    if suggestion in (READ_FIRST, "met" if kind == "exclusion" else "not_met"):
        assert result["suggestion_evidence"]
        assert all(each["quote"] in note for each in result["suggestion_evidence"])


def test_drugs_that_start_together_are_one_line_and_an_adjuvant_course_is_none():
    assert [fact.details["began"][0][:7] for fact in lines_given(chart_from_row(row_with(TWO_LINES)))] == [
        "2024-01",
        "2024-09",
    ]


@pytest.mark.parametrize("note", ["Seen.", "\ud800 odd " * 400, "cough " * 3000, TWO_LINES * 40], ids=len)
def test_the_network_reads_a_line_and_notes_of_any_length(note):
    criterion = parse_criterion("Any illness that makes travel unsafe, " * 70, "exclusion")
    reading = read_line(criterion, chart_from_row(row_with(note)), ())
    assert sum(reading.chances.values()) == pytest.approx(1, abs=0.001)
    assert all(entry.excerpt in note for _chance, entry in reading.passages if entry.source != "patient")


def test_the_network_is_told_how_long_ago_and_a_person_is_shown_the_words_as_written():
    chart = chart_from_row(row_with(note := "Craniotomy on 2025-02-17."))
    [found] = chart.passage_index.search(parse_criterion("Craniotomy", "exclusion"), (), 1)
    assert (found.told, found.entry.excerpt) == ("Craniotomy 3 weeks ago.", note)
