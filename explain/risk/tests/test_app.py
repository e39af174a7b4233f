import hashlib
import io
import zipfile
from datetime import timedelta

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from clinicassist.agents.services import conversation_start, event_send
from clinicassist.jobs.models import Job
from clinicassist.jobs.runner import job_run
from clinicassist.records.demo import invent_patient
from clinicassist.records.ledger import evidence_add, evidence_retract
from clinicassist.records.models import Evidence
from explain.education.services import chat_open
from explain.risk.models import Explanation, RiskModel
from explain.risk.prefill import prefill
from intake.scripted import say

INPUTS = {"bmi": 28, "fbg": 5.9, "hba1c": 5.8, "tg": 2.2, "alt": 45}
URL = "/api/risk/explanations/"

pytestmark = pytest.mark.usefixtures("models_in_use")


def record(patient, concept, value=None, days_ago=0, **fields):
    fields = {"kind": "condition" if value is None else "observation", "origin": "imported"} | fields
    entry = Evidence(
        concept=concept,
        label=concept,
        value=value,
        effective_on=timezone.localdate() - timedelta(days_ago),
        **fields,
    )
    evidence_add(patient=patient, entries=[entry], actor=None)


def test_a_result_keeps_to_the_contract_replays_and_exports(score, api_for, clinician):
    api, result = api_for(clinician), score(clinical_context="Her mother has diabetes. No thirst.").json()
    jsonschema.validate(result, api.get("/api/risk/schema/").json())
    assert result["regulatory_compliance"] == []
    assert {(one["status"], one["subject"]) for one in result["context_findings"]} == {
        ("present", "other"),
        ("absent", "patient"),
    }
    RiskModel.objects.update(live=None)
    assert api.get(f"{URL}{result['trace_id']}/replay/").json()["identical"] is True
    archive = zipfile.ZipFile(io.BytesIO(api.get(f"{URL}{result['trace_id']}/bundle/").content))
    sums = dict(line.split()[::-1] for line in archive.read("SHA256SUMS").decode().splitlines())
    assert len(sums) == 6 and all(
        hashlib.sha256(archive.read(name)).hexdigest() == digest for name, digest in sums.items()
    )
    Explanation.objects.update(result=result | {"risk": result["risk"] + 1e-12})
    assert api.get(f"{URL}{result['trace_id']}/replay/").json()["identical"] is False


def test_a_wrong_hash_missing_units_or_a_misspelt_input_is_refused(score):
    assert score(preprocessing_hash=score().json()["preprocessing_hash"]).status_code == 201
    assert score(preprocessing_hash="0" * 64).status_code == 409
    assert "units" in score(units=None).json()["detail"]
    assert "hba1" in score(inputs={"hba1": 7}).json()["detail"]


def test_the_same_result_comes_from_a_job(score, api_for, clinician, patient):
    body = {"units": "si", "patient_id": patient.pk, "inputs": INPUTS}
    job = api_for(clinician).post(URL, body, headers={"Prefer": "respond-async"}).json()["id"]
    job_run(job)
    assert Job.objects.get(pk=job).result["risk"] == score().json()["risk"]


def test_referrals_reach_the_queue_and_a_later_score_does_not_bury_them(score, patient):
    score(inputs={"fbg": 27})
    score(inputs={"hba1c": 7})
    score()
    assert sorted(patient.review_items.values_list("urgency", flat=True)) == [
        "emergency",
        "routine",
        "routine",
    ]


def test_what_rules_out_a_score_counts_in_the_record_and_in_the_context(score, patient):
    assert score(clinical_context="He has type 2 diabetes").json()["risk"] is None
    assert score(clinical_context="Crushing chest pain").json()["referral_urgency"] == "emergency"
    record(patient, "type_2_diabetes")
    assert score(inputs=INPUTS | {"known_diabetes": False}).json()["risk"] is None


def test_prefilling_takes_the_latest_sound_value_that_the_user_may_see(patient, patient_user, clinician):
    record(patient, "hba1c", 5.4, days_ago=200)
    record(patient, "hba1c", 5.9, days_ago=10)
    record(patient, "creatinine", 1.0)
    record(patient, "fasting_glucose", 5.0, days_ago=900)
    record(patient, "systolic_bp", 120, origin="camera")
    record(patient, "alt", 5, comparator="<")
    record(patient, "type_2_diabetes", kind="family_history")
    found = prefill(clinician, patient)
    assert found.values == pytest.approx(
        {"age": 45.5, "sex": 1, "hba1c": 5.9, "creatinine": 88.4, "family_history": 1}, abs=0.05
    )
    assert not found.flags
    assert set(prefill(patient_user, patient).values) == {"age", "sex"}


def test_a_patient_sees_a_clinicians_score_only_once_it_is_shared(score, patient_user, clinician, client_for):
    url = Explanation.objects.get(pk=score().json()["trace_id"]).get_absolute_url()
    assert client_for(patient_user).get(url).status_code == 404
    client_for(clinician).post(f"{url}release/")
    assert "in 100" in client_for(patient_user).get(url).content.decode()


def chat_about(result, user, patient):
    if user.role == "patient":
        chat = chat_open(user=user, patient=patient)
        event_send(conversation=chat, event={"type": "risk", "explanation": result.json()["trace_id"]})
        return chat
    return conversation_start(
        kind="risk_chat", owner=user, patient=patient, context={"explanation": result.json()["trace_id"]}
    )


def reply(chat, text):
    say(chat, text)
    return chat.messages.last().text


def test_the_chat_asks_for_a_height_shows_the_trend_and_hands_over(score, patient, patient_user):
    score(patient_user, inputs=INPUTS | {"hba1c": 5.3})
    chat = chat_about(score(patient_user), patient_user, patient)
    assert "How tall" in reply(chat, "what if I lose 5 kg?")
    assert "BMI at 26.4" in reply(chat, "I'm 175 cm tall")
    assert "HbA1c (5.3% against 5.8%)" in reply(chat, "how has it changed?").splitlines()[1]
    assert ["clinician" in reply(chat, "tell me a joke") for _turn in range(5)] == [False] * 4 + [True]
    assert chat.review_items.count() == 1


@pytest.mark.parametrize("text", ["what if I take metformin?", "why am I so thirsty and tired"])
def test_a_medicine_or_symptom_goes_to_a_clinician_at_once(score, patient, patient_user, text):
    assert "passed your message" in reply(chat_about(score(patient_user), patient_user, patient), text)


def test_only_a_clinician_can_compare_two_people(score, patient, patient_user, clinician):
    score(of=invent_patient("Mina Park", age_years=60, sex="female"), inputs=INPUTS | {"fbg": 5.0})
    compared = reply(chat_about(score(), clinician, patient), "Why does he differ from Mina Park?")
    assert "Fasting glucose (5.9 mmol/L against 5 mmol/L)" in compared and "years apart" in compared
    assert "against" not in reply(
        chat_about(score(patient_user), patient_user, patient), "compare me with Mina Park"
    )


def test_a_csv_is_scored_summarised_and_downloaded_as_text(clinician, client_for):
    client, content = (
        client_for(clinician),
        b"id,Age,BMI,fbg,Usual GP,Risk\n=1+1,50,27,5.6,@Dr Lee,007\nb,50,27,30\nc,old,27,5\n",
    )
    client.post(
        reverse("risk:upload_cohort"),
        {"people": SimpleUploadedFile("people.csv", content), "units": "si", "hba1c_unit": "%"},
    )
    job = Job.objects.get()
    job_run(str(job.pk))
    page = client.get(job.get_absolute_url(), follow=True).content.decode()
    assert "critical value" in page and "Age:" in page
    lines = (
        client.get(reverse("risk:cohort_download", args=[job.pk])).content.decode("utf-8-sig").splitlines()
    )
    assert len(lines) == 4 and lines[1].startswith("'=1+1,rich_healthcare,0.0")
    assert lines[0].endswith(",Age,BMI,fbg,Usual GP,your_Risk") and lines[1].endswith(
        ",50,27,5.6,'@Dr Lee,007"
    )


def test_a_cohorts_dangerous_values_reach_the_queue_of_the_patients_that_it_names(
    clinician, client_for, ines
):
    age, client = int(ines.age_years()), client_for(clinician)
    rows = f"m100,{age},F,27,3.2,?\nM100,{age},F,27,30,\nM100,30,F,27,31,\nM100,{age},M,27,32,\nX9,{age},F,27,33,"
    for _again in range(2):
        people = SimpleUploadedFile("people.csv", f"Patient No,age,sex,bmi,fbg,smoking\n{rows}".encode())
        url = client.post(
            reverse("risk:upload_cohort"), {"people": people, "units": "si", "hba1c_unit": "%"}
        ).url
        job_run(str(Job.objects.get(state="waiting").pk))
    assert sorted(ines.review_items.values_list("urgency", "title")) == [
        ("emergency", "Unconfirmed: Fasting glucose 30 mmol/L"),
        ("urgent", "Unconfirmed: Fasting glucose 3.2 mmol/L"),
    ]
    page = client.get(url, follow=True).text
    assert page.count("is a critical value") == 4 and page.count("In the queue") == 2
    assert not ines.evidence.exists()


def test_a_score_is_marked_once_a_result_that_it_used_is_retracted(
    score, patient, clinician, client_for, api_for
):
    record(patient, "hba1c", 5.8)
    trace_id = score(inputs={"bmi": 28, "fbg": 5.9}, use_record=True).json()["trace_id"]
    pages = (Explanation.objects.get().get_absolute_url(), patient.get_absolute_url())
    assert not any(b"out of date" in client_for(clinician).get(page).content for page in pages)
    evidence_retract(entry=patient.evidence.get(), reason="Wrong tube", actor=clinician)
    assert all(b"out of date" in client_for(clinician).get(page).content for page in pages)
    api = api_for(clinician)
    result = api.get(f"{URL}{trace_id}/").json()
    jsonschema.validate(result, api.get("/api/risk/schema/").json())
    assert result["cautions"][0]["code"] == "out_of_date"


def test_a_score_still_replays_after_the_limits_for_danger_have_moved(score, api_for, clinician, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("explain.risk.domain.gates.levels_of", lambda profile: {})
        result = score(inputs=INPUTS | {"sbp": 188}).json()
    assert result["risk"] and score(inputs=INPUTS | {"sbp": 188}).json()["risk"] is None
    assert api_for(clinician).get(f"{URL}{result['trace_id']}/replay/").json()["identical"]
