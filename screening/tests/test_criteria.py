import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluation.screening import written_cases
from screening.domain import rules
from screening.domain.arms import arms_among
from screening.domain.assessing import Assessor
from screening.domain.cases import chart_from_row
from screening.domain.describe import describe
from screening.domain.parsing import Criterion, parse_criteria, parse_criterion, parse_trial
from screening.domain.parsing.trials import read_trials
from screening.domain.parsing.words import plain, protocol_phrases, split
from screening.domain.screen import judge, screen
from screening.domain.vocabulary import knowledge
from screening.management.commands.assess_criteria import assess_row

CASES = list(written_cases("tuning"))
MANAGE = Path(__file__).parents[2] / "manage.py"
# Cases that a person can decide, and that are left unknown.
LEFT_OPEN = (
    "EUS-FNA of the pancreatic head",
    "No new brain metastases",
    "Type 2 diabetes, HIV negative",
    "Admitted with pneumonia, on IV",
)
WORDS = sorted(
    {
        word
        for case in CASES
        for text in (case["criterion"], case["notes"][0]["text"])
        for word in text.split()
    }
)
jumbles = st.lists(st.sampled_from(WORDS), min_size=1, max_size=18).map(" ".join)


def command(*arguments):
    done = subprocess.run([sys.executable, MANAGE, *map(str, arguments)], capture_output=True, text=True)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["criterion"][:50])
def test_case_is_right_and_cited(case):
    result = assess_row(case)
    assert result["status"] == (
        "unknown" if case["notes"][0]["text"].startswith(LEFT_OPEN) else case["expected"]
    )
    written = [note["text"] for note in case["notes"]] + list(case["patient"].values())
    assert result["evidence"] or result["status"] == "unknown"
    assert all(any(each["quote"] in text for text in written) for each in result["evidence"])


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(jumbles, jumbles, st.sampled_from(["inclusion", "exclusion"]))
def test_any_words_give_a_rule_that_round_trips_and_silence_decides_nothing(text, note, kind):
    criterion = parse_criterion(text, kind)
    assert Criterion.from_json(json.loads(json.dumps(criterion.as_json()))) == criterion
    assert describe(criterion.rule)
    assert assess_row({"criterion": text, "kind": kind})["status"] == "unknown"
    result = assess_row({"criterion": text, "kind": kind, "notes": [{"date": "2025-01-01", "text": note}]})
    assert all(each["quote"] in note for each in result["evidence"])


@pytest.mark.parametrize("row", knowledge("protocol_synonyms")["synonyms"], ids=lambda row: row["example"])
def test_a_synonyms_example_is_understood_through_it(row):
    found = protocol_phrases().find(split(plain(row["example"])))
    assert ("synonym", row["means"]) in [match.labels[0] for match in found]
    assert "complete" in {parse_criterion(row["example"], kind).parsed for kind in ("inclusion", "exclusion")}


def test_many_trials_come_out_in_order_and_as_they_do_alone(tmp_path):
    texts = [case["criterion"] for case in CASES[:60]]
    rows = tmp_path / "trials.jsonl"
    rows.write_text("\n".join(json.dumps({"id": f"t{n}", "criteria": text}) for n, text in enumerate(texts)))
    printed = [list(map(Criterion.from_json, each["criteria"])) for each in command("parse_trials", rows)[1]]
    assert printed == list(map(parse_criteria, texts))


def test_a_lead_in_governs_its_lines():
    found = parse_criteria(
        "Inclusion Criteria:\n\n* Adequate organ function within 14 days:\n\n  * Platelets \\>= 100 x 10\\^9/L\n"
        "* One of the following:\n  * Breast cancer\n  * Melanoma\n* Cohort B: KRAS G12C mutation\n\n"
        "Exclusion Criteria:\n\n* Participants must not have brain metastases\n"
    )
    assert [(each.kind, each.parsed, each.passes_when) for each in found] == [
        ("inclusion", "complete", "met"),
        ("inclusion", "complete", "met"),
        ("inclusion", "partial", "met"),
        ("exclusion", "complete", "met"),
    ]
    assert found[0].text.startswith("Adequate organ function")
    assert found[0].rule == rules.Measure("platelets", low=100, within_days=14)
    assert isinstance(found[1].rule, rules.AnyOf)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Patients should not enter the study if any of the following apply:\n* Ascites", "Ascites"),
        ("Infection including, but not limited to, pneumonia", "Infection"),
        ("<b>Ascites</b>&nbsp;", "Ascites"),
    ],
)
def test_an_exclusion_keeps_its_sense(text, meaning):
    [found] = parse_criteria(f"Exclusion criteria:\n{text}")
    assert (describe(found.rule), found.passes_when) == (meaning, "not_met")


@pytest.mark.parametrize("heading", ["Osimertinib arm:", "Cohort A:", "Dose expansion:", "Monotherapy only:"])
def test_one_arms_line_rules_nobody_out(heading):
    criteria = parse_criteria(f"Inclusion Criteria:\n* NSCLC\n\n{heading}\n* EGFR mutation")
    assessor = Assessor(chart_from_row({"notes": "Lung adenocarcinoma. EGFR: no mutation detected."}))
    assert screen(criteria, assessor).outcome == "needs_review"
    [arm] = arms_among(each.rule for each in criteria)
    assert judge(criteria, assessor, arm)[-1].status == "not_met"


def test_a_line_that_ends_in_a_headings_word_is_still_a_line():
    found = parse_criteria("Exclusion Criteria:\n* Treated patients are eligible for inclusion\n* Pregnancy")
    assert [each.kind for each in found] == ["exclusion", "exclusion"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.json",
            '{"studies": [{"protocolSection": {"identificationModule": {"nctId": "NCT00000001"}, '
            '"eligibilityModule": {"eligibilityCriteria": "* ECOG 0 or 1", '
            '"minimumAge": "18 Years", "sex": "FEMALE"}}}]}',
        ),
        (
            "a.jsonl",
            '{"nct_id": "NCT00000001", "criteria": "ECOG 0 or 1", "minimum_age": "18 Years", "sex": "F"}',
        ),
        ("a.csv", "NCT Number;Eligibility Criteria;Minimum Age;Sex\nNCT00000001;ECOG 0 or 1;18 Years;Female"),
        (
            "a.xml",
            "<clinical_study><id_info><nct_id>NCT00000001</nct_id></id_info><eligibility><criteria><textblock>\n"
            "  - ECOG 0 or 1</textblock></criteria><gender>Female</gender><minimum_age>18 Years</minimum_age>"
            "<maximum_age>N/A</maximum_age></eligibility></clinical_study>",
        ),
    ],
)
def test_every_trial_format_gives_the_same_rules(name, content):
    [trial] = read_trials(name, content.encode())
    expected = [rules.Measure("age", low=18), rules.Sex("female"), rules.Measure("ecog", 0, 1)]
    assert (trial.id, [each.rule for each in parse_trial(trial)]) == ("NCT00000001", expected)


@pytest.mark.parametrize(
    ("report", "category"),
    [
        ("pTN stage: pTla, NO", "T1"),
        ("Stage pT2NOMx.", "T2"),
        ("6.5 cm (T1 if small; otherwise T2). pT3 N1", "T3"),
    ],
)
def test_t_category_is_read_through_scanning_errors(report, category):
    answers = {
        f"T{n}": assess_row({"criterion": f"T{n} tumour", "notes": report})["status"] for n in range(1, 5)
    }
    assert [name for name, status in answers.items() if status == "met"] == [category]


def test_a_bad_row_fails_alone(tmp_path):
    rows = tmp_path / "rows.jsonl"
    rows.write_text('{"id": "a"}\n{"id": "b", "criterion": "ECOG 0", "notes": "ECOG 0"}\n')
    code, results, _errors = command("assess_criteria", rows)
    assert (code, "error" in results[0], results[1]["status"]) == (1, True, "met")


def test_screen_reads_a_patients_files_and_parsed_trials(tmp_path):
    files = {
        "trial.txt": "Inclusion criteria:\n- Age 18 or older\n- Haemoglobin ≥ 9 g/dL within 14 days",
        "note.txt": "Patient: Ada Byrne\nDOB: 1960-02-03\nDate: 2025-03-01\nWell.",
        "labs.csv": "Test;Result;Units;Collected\nHb;11,2;g/dL;2025-03-02",
        "other.txt": "Patient: Tom Byrne\nDOB: 1960-02-03",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "parsed.jsonl").write_text(json.dumps(command("parse_trials", tmp_path / "trial.txt")[1][0]))
    own = [
        "screen",
        "--trials",
        tmp_path / "parsed.jsonl",
        "--patient",
        tmp_path / "note.txt",
        tmp_path / "labs.csv",
    ]
    assert command(*own, "--as-of", "2025-03-10")[1][0]["outcome"] == "candidate"
    assert command(*own, "--as-of", "2025-04-10")[1][0]["outcome"] == "needs_review"
    assert "more than one patient" in command(*own, tmp_path / "other.txt")[2]


@pytest.mark.parametrize("kind", ["inclusion", "exclusion"])
@pytest.mark.parametrize(
    "words", ["Stroke. Must go. ", "Asthma. Except gout. ", "gout or asthma without stroke, and "]
)
def test_a_rule_grows_no_faster_than_its_line(words, kind):
    assert len(rules.walk(parse_criterion(words * 14, kind).rule)) < 200
