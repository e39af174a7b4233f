"""Rankings are kept between requests, so each thing that they rest on must change them at once."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clinicassist.content.services import content_approve
from clinicassist.jobs.runner import job_run
from clinicassist.jobs.services import job_cancel
from clinicassist.records.documents import fact_add
from clinicassist.records.ledger import evidence_retract
from screening.cohort import cohort_start
from screening.domain.parsing.trials import Trial
from screening.protocols import protocol_load, protocol_set_recruiting


@pytest.fixture
def approve(clinician):
    def load(criteria, key="one"):
        protocol = protocol_load(trial=Trial(key, criteria=criteria), actor=clinician)
        content_approve(content=protocol, actor=clinician)
        return protocol

    return load


@pytest.fixture
def outcomes(api_for, clinician, patient):
    api = api_for(clinician)
    return lambda: [
        each["outcome"] for each in api.get(f"/api/patients/{patient.pk}/trials/").json()["trials"]
    ]


def test_a_ranking_follows_the_ledger_and_the_protocol(approve, outcomes, patient, clinician):
    approve("ECOG 0-1")
    assert outcomes() == ["needs_review"]
    _note, score = fact_add(patient=patient, text="ECOG 2.", on=timezone.localdate(), actor=clinician)
    assert outcomes() == ["not_candidate"]
    protocol = approve("ECOG 0-2")
    assert outcomes() == ["candidate"]
    evidence_retract(entry=score, reason="Wrong patient", actor=clinician)
    assert outcomes() == ["needs_review"]
    protocol_set_recruiting(protocol=protocol, recruiting=False, actor=clinician)
    assert outcomes() == []


@pytest.mark.parametrize("change", [{"birth_date": date(1920, 1, 1)}, {"sex": "male"}, {"deceased": True}])
def test_a_ranking_follows_the_patients_details(change, approve, outcomes, patient):
    approve("Women aged 18 to 90 years")
    rows = type(patient).objects.filter(pk=patient.pk)
    rows.update(sex="female")
    assert outcomes() == ["candidate"]
    rows.update(**change)
    assert outcomes() == ["not_candidate"]


def test_a_ranking_follows_the_calendar(approve, outcomes, patient, clinician, monkeypatch):
    approve("Albumin ≥ 30 g/L within 7 days")
    today = timezone.localdate()
    fact_add(patient=patient, text="Albumin 40 g/L.", on=today - timedelta(7), actor=clinician)
    assert outcomes() == ["candidate"]
    monkeypatch.setattr(timezone, "localdate", lambda: today + timedelta(1))
    assert outcomes() == ["needs_review"]


def test_more_trials_take_no_more_queries(approve, client_for, clinician, patient):
    client, counts = client_for(clinician), []
    for keys in ("a", "b", "cdefgh"):
        for key in keys:
            approve("ECOG 0-1", key)
        with CaptureQueriesContext(connection) as queries:
            client.get(f"/patients/{patient.pk}/trials/")
        counts.append(len(queries))
    assert counts[2] == counts[1]


def test_a_search_shows_its_progress_and_only_a_whole_list(approve, client_for, api_for, clinician, patient):
    protocol, client = approve("ECOG 0-1"), client_for(clinician)
    page, listed = f"/trials/{protocol.pk}/cohort/", f"/api/protocols/{protocol.pk}/cohort/"
    job_run(str(cohort_start(protocol=protocol, actor=clinician).pk))
    job = cohort_start(protocol=protocol, actor=clinician)
    assert "cancel-job" in client.get(page).text
    job_cancel(job=job, actor=clinician)
    assert "did not finish" in client.get(page).text
    assert api_for(clinician).get(listed).json()["results"] == []
    job_run(str(cohort_start(protocol=protocol, actor=clinician).pk))
    assert [each["patient"] for each in api_for(clinician).get(listed).json()["results"]] == [str(patient.pk)]
