import json
import subprocess
import sys
from pathlib import Path

import pytest

from simulator.domain import shipped_cases
from simulator.domain.case import CaseError, parse_case
from simulator.domain.case_files import case_as_yaml, read_cases
from simulator.domain.sandbox import sandbox

MANAGE = Path(__file__).parents[2] / "manage.py"
BREAKAGES = {
    "Unreachable stage": lambda case: case["stages"].append({"id": "limbo", "title": "Limbo"}),
    "Unreachable stage: nothing leads to “Late”": lambda case: (
        case["stages"].append({"id": "late", "title": "Late"}),
        case["transitions"].append({"source": "inflamed", "target": "late", "after": 999}),
    ),
    "Never elicited": lambda case: case["responses"].pop("migration"),
    "Never considered: Asthma is not in": lambda case: case["alternatives"].append("asthma"),
    "Never considered: Asthma did not reach": lambda case: (
        case["alternatives"].append("asthma"),
        case["differential"].append({"id": "asthma", "weight": 0.0001}),
    ),
    "Leaked diagnosis": lambda case: case["responses"]["ct_abdomen"].update(report="Acute APPENDICITIS."),
    "Contradiction": lambda case: case["responses"].pop("vomiting"),
    "Unknown name": lambda case: case["responses"].update(tarot="The tower."),
    "Not solved": lambda case: case.update(diagnosis="pyelonephritis"),
    "No basic history: the patient has no answer to “When did it start?”": lambda case: case["responses"].pop(
        "onset"
    ),
    "No differential": lambda case: case.update(presentation="other"),
}


def command(*arguments):
    done = subprocess.run(
        [sys.executable, MANAGE, *map(str, arguments)], capture_output=True, text=True, check=False
    )
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_every_shipped_case_is_solved_with_no_problem():
    code, rows = command("sandbox", "--runs", 20)
    assert code == 0 and [row["id"] for row in rows] == list(shipped_cases())
    assert all(row["runs"] == 20 and row["correct"] >= 18 and row["problems"] == [] for row in rows)


@pytest.mark.parametrize("problem", BREAKAGES)
def test_each_way_of_breaking_a_case_is_reported(problem):
    case = shipped_cases()["appendicitis"].model_dump(mode="json")
    BREAKAGES[problem](case)
    assert any(found.startswith(problem) for found in sandbox(parse_case(case), 5).problems)


def test_exported_cases_read_back_unchanged():
    text = "---\n".join(map(case_as_yaml, shipped_cases().values()))
    assert dict(read_cases("cases.yaml", text.encode("utf-8-sig"))) == shipped_cases()


@pytest.mark.parametrize(
    "content", [b"", b"a: [", b"[" * 5000, b"a: &a [1]\nb: *a", b"\xff\x00", b"7", b"x" * 3_000_000], ids=len
)
def test_a_bad_file_gives_an_error(content):
    assert [type(case) for _, case in read_cases("case.yaml", content)] == [CaseError]


def test_a_bad_case_fails_alone(tmp_path):
    (path := tmp_path / "two.yaml").write_text("id: bad\n---\n" + case_as_yaml(shipped_cases()["reflux"]))
    code, (bad, good) = command("sandbox", "--runs", 2, path)
    assert code == 1 and "persona" in bad["error"] and good["correct"] == 2


def test_match_questions_labels_rows_in_order(tmp_path):
    (bank := tmp_path / "bank.csv").write_text(
        "Label;Question\nsmoking;do you smoke\njob;what is your job\nsite;where does it hurt\n"
    )
    rows = ['{"question": "Where is it hurting?"}', "{", '{"question": "do u smoke"}', '{"question": ""}']
    (file := tmp_path / "questions.jsonl").write_text("\n".join(rows))
    code, results = command("match_questions", bank, file)
    assert code == 1 and [row.get("label", "error") for row in results] == ["site", "error", "smoking", None]


@pytest.mark.parametrize(
    ("key", "response", "clashes"),
    [
        ("onset", "The cough started nine days ago, and the fever a day later.", True),
        ("onset", "It began 5 days ago and it's getting worse.", True),
        ("onset", "About three weeks.", True),
        ("fever_onset", "The fever started a week ago.", True),
        ("sputum", {"say": "I've had phlegm for six days.", "since": "For three days."}, True),
        ("onset", "The cough started 4 days ago, and it's been worse for two days.", False),
        ("fever", "Yes. It was 39 two days ago.", False),
    ],
)
def test_answers_that_give_one_symptom_different_onsets_are_reported(key, response, clashes):
    case = shipped_cases()["pneumonia"].model_dump()
    case["responses"][key] = response
    problems = sandbox(parse_case(case), 1).problems
    assert any(one.startswith("Different onsets") for one in problems) == clashes
