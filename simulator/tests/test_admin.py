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


def as_posted(page):
    """What a browser would send for the editor's page, unchanged."""
    forms = [page.context["adminform"].form]
    for inline in page.context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset]
    given = {field.html_name: field.value() for form in forms for field in form}
    return {name: value for name, value in given.items() if value is not None and value is not False} | {
        "seen": forms[0].seen
    }


@pytest.mark.parametrize("key", ["infarction", "heart_failure"])
def test_saving_each_tab_as_it_is_shown_changes_nothing(cases, teacher, key):
    for part in PARTS:
        url = f"{CASES}{cases[key].pk}/change/?part={part}"
        assert teacher.post(url, as_posted(teacher.get(url))).status_code == 302, part
    assert parse_case(Case.objects.get(key=key).snapshot()) == shipped_cases()[key]


@pytest.mark.parametrize(
    ("part", "field", "typed", "message"),
    [
        ("stages", "stages-0-temperature", "98.6", "less than or equal to 45"),
        ("stages", "stages-0-st", "V9 2", "Write “V9 2” like"),
        ("stages", "transitions-0-treatments", "Diclofenak", "Did you mean “Diclofenac”?"),
        ("stages", "transitions-0-target", "Nowhere", "is not in the list"),
        ("answers", "responses-0-item", "Wen did it start?", "Did you mean “When did it start?”"),
        ("patient", "vagueness", "3", "less than or equal to 1"),
        ("patient", "character", "purple", "is not in the list"),
        ("patient", "incidentals", "plumber", "a word, a colon"),
    ],
)
def test_a_mistake_is_named_beside_its_field_and_nothing_is_saved(
    cases, teacher, part, field, typed, message
):
    url, before = f"{CASES}{cases['reflux'].pk}/change/?part={part}", cases["reflux"].snapshot()
    page = teacher.post(url, as_posted(teacher.get(url)) | {field: typed})
    forms = [
        page.context["adminform"].form,
        *(form for one in page.context["inline_admin_formsets"] for form in one.formset),
    ]
    assert message in next(one.errors[0] for form in forms for one in form if one.html_name == field)
    assert Case.objects.get(key="reflux").snapshot() == before


def test_the_editor_shows_names_and_saves_before_it_leads_elsewhere(cases, teacher):
    url = f"{CASES}{cases['reflux'].pk}/change/"
    given = as_posted(teacher.get(url))
    assert given["diagnosis"] == "Gastro-oesophageal reflux" and given["reasonable_tests"].startswith(
        "12-lead ECG; "
    )
    given |= {"diagnosis": "Pneumothorax", "_then": url.replace("change", "versions")}
    assert b"Not solved" in teacher.post(url, given, follow=True).content
    assert teacher.post(url, as_posted(teacher.get(url)) | {"_then": "//elsewhere.invalid/"}).url == url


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


def test_the_latest_shipped_case_is_added_once_beside_a_copy_that_differs(cases, teacher):
    cases["reflux"].responses.filter(item="alcohol").update(say="Never.")
    for _ in range(2):
        teacher.post(f"{CASES}import/", {"shipped": ""})
    assert list(Case.objects.filter(state="draft").values_list("key", flat=True)) == ["reflux-2"]
    assert cases["reflux"].responses.get(item="alcohol").say == "Never."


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


def test_an_onset_that_other_answers_contradict_is_saved_and_warned_of(cases, teacher):
    url = f"{CASES}{cases['pneumonia'].pk}/change/?part=answers"
    given = as_posted(teacher.get(url))
    field = next(name for name, value in given.items() if "and the fever a day later" in str(value))
    saved = teacher.post(url, given | {field: "The cough started nine days ago."}, follow=True)
    assert "Different onsets" in saved.text
    forms = teacher.get(url).context["inline_admin_formsets"][0].formset
    warned = {form.instance.item for form in forms if "<em>Different onsets" in form.card()}
    assert warned == {"onset", "tell_more", "cough", "cough_onset"}
    case = Case.objects.get(key="pneumonia")
    assert case.problems() == [] and any("nine days" in one for one in case.warnings())


def test_an_edited_answer_points_to_those_that_it_leaves_behind(cases, teacher):
    home = f"{CASES}{cases['pneumonia'].pk}"
    url = f"{home}/change/?part=answers"
    given = as_posted(teacher.get(url))
    field = next(name for name, value in given.items() if name.endswith("say") and "at forty" in str(value))
    saved = teacher.post(url, given | {field: "Yes, I still smoke twenty a day."}, follow=True)
    for page in (saved, teacher.get(url), teacher.get(f"{home}/versions/")):
        assert "still gets “I smoked ten a day for twenty years.”" in page.text
    forms = teacher.get(url).context["inline_admin_formsets"][0].formset
    warned = {form.instance.item for form in forms if "A related answer has changed" in form.card()}
    assert {"smoking", "smoking_amount"} <= warned and "cough" not in warned
