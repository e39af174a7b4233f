import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clinicassist.content.services import content_approve, content_roll_back
from clinicassist.errors import Refusal
from simulator.admin.cases import PARTS
from simulator.domain import shipped_cases
from simulator.domain.case import parse_case
from simulator.models import Case

CASES = "/admin/simulator/case/"
OSCE = {
    "id": "osce-1",
    "patient_actor": {
        "Demographics": "52-year-old woman",
        "History": "A hot toe since Monday.",
        "Symptoms": {"Primary_Symptom": "A painful toe"},
    },
    "physical_examination_findings": {
        "Vital_Signs": {"Temperature": "37.4°C (99.3°F)", "Blood_Pressure": "141/88 mmHg"},
        "Foot": "Red.",
    },
    "test_results": {"Imaging": {"Foot_X-ray": {"Findings": "Typical of gout"}}},
    "correct_diagnosis": "Gout",
}


@pytest.fixture
def teacher(client_for, educator):
    return client_for(educator)


def upload(teacher, name, content):
    return teacher.post(f"{CASES}import/", {"file": SimpleUploadedFile(name, content)}, follow=True)


def test_rows_hold_a_case_exactly_and_every_page_opens(cases, teacher):
    assert {key: parse_case(case.snapshot()) for key, case in cases.items()} == shipped_cases()
    for page in (
        "",
        "add/",
        "library/",
        "import/",
        *(f"{cases['copd'].pk}/{part}/" for part in ("versions", "sandbox")),
        *(f"{cases['copd'].pk}/change/?part={part}" for part in PARTS),
    ):
        assert teacher.get(CASES + page).status_code == 200


def test_an_export_imports_as_a_new_draft(cases, teacher):
    upload(
        teacher, "copd.yaml", teacher.post(f"{CASES}{cases['copd'].pk}/tools/", {"tool": "export"}).content
    )
    copy = Case.objects.get(key="copd-2")
    assert copy.state == "draft" and copy.snapshot() == cases["copd"].snapshot() | {"id": "copd-2"}


def test_a_broken_draft_is_not_published_and_a_roll_back_restores_its_rows(cases, educator):
    case = cases["reflux"]
    before, first = case.snapshot(), case.live
    case.stages.filter(key="settled").delete()
    with pytest.raises(Refusal, match="settled"):
        content_approve(content=case, actor=educator)
    content_roll_back(content=case, release=first, actor=educator)
    assert case.snapshot() == before


def test_an_osce_case_becomes_a_draft_that_can_be_finished_and_played(teacher, educator, play):
    page = upload(teacher, "osce.jsonl", f"{json.dumps(OSCE)}\n{{}}\n".encode())
    assert b"1 draft was added" in page.content and b"Field required" in page.content
    case = Case.objects.get(key="osce_1")
    assert (case.age, case.sex, case.stages.get().systolic, case.stages.get().temperature) == (
        52,
        "female",
        141,
        37.4,
    )
    assert [problem.split(":")[0] for problem in case.problems()] == ["No differential", "Leaked diagnosis"]
    case.responses.filter(item="test_foot_x_ray").update(say="Punched-out erosions.", findings="erosions")
    case.differential.create(key="cellulitis", weight=20)
    case.weights.create(finding="erosions", diagnosis="gout", present=30)
    assert teacher.get(f"{CASES}{case.pk}/sandbox/").context["report"].correct == 30
    teacher.post(f"{CASES}{case.pk}/tools/", {"tool": "preview"})
    player = play(educator.case_runs.get())
    player.do("finish", "gout")
    assert b"Correct" in teacher.get(player.run.get_absolute_url()).content
