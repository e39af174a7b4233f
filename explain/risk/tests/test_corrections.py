"""Working a score out again, withdrawing one, and values as clinics write them."""

import pytest
from django.urls import reverse
from django.utils import timezone

from clinicassist.language.units import convert
from clinicassist.records.ledger import evidence_add
from clinicassist.records.models import Evidence
from clinicassist.tabular import Row
from explain.risk.access import explanations_of
from explain.risk.domain.columns import label_of, read_row
from explain.risk.exports import risk_assessments
from explain.risk.models import Explanation
from explain.risk.selectors import trend_of
from explain.risk.services import explanation_replay
from review.models import ReviewItem

TYPED = {
    "height": "165",
    "weight": "85",
    "waist": "111",
    "sbp": "142",
    "smoking": "current",
    "exercise": "no",
}


def submit(client, url, **changes):
    """As a browser does: what the form shows, with these changes."""
    shown = {field.name: field.value() for field in client.get(url).context["form"]}
    data = {name: value for name, value in ({"hba1c_unit": "%"} | shown | changes).items() if value}
    return Explanation.objects.get(pk=client.post(url, data).url.split("/")[-2])


def at(name, explanation):
    return reverse(f"risk:{name}", args=[explanation.pk])


@pytest.fixture
def shared(models_in_use, client, clinician, patient):
    hba1c = Evidence(
        kind="observation",
        origin="imported",
        concept="hba1c",
        label="HbA1c",
        value=convert("hba1c", 43, "mmol/mol"),
        reported_value="43",
        reported_unit="mmol/mol",
        effective_on=timezone.localdate(),
        released_at=timezone.now(),
    )
    evidence_add(patient=patient, entries=[hba1c], actor=clinician)
    client.force_login(clinician)
    first = submit(client, reverse("risk:calculate", args=[patient.pk]) + "?units=si", **TYPED)
    client.post(at("release", first))
    return first


def test_the_form_keeps_what_was_typed_and_the_laboratorys_unit(shared, client, patient_user):
    form = client.get(at("rework", shared)).context["form"]
    assert {name: form[name].value() for name in TYPED} == TYPED
    assert (form["hba1c"].value(), form["hba1c_unit"].value(), form["bmi"].value()) == (
        "43",
        "mmol/mol",
        None,
    )
    assert "hba1c" in shared.inputs["sources"] and explanation_replay(shared)[1]
    client.force_login(patient_user)
    assert "43 mmol/mol" in client.get(shared.get_absolute_url()).text


def test_a_reworked_score_replaces_the_one_that_it_corrects(shared, client, patient, patient_user):
    second = submit(client, at("rework", shared), waist="91")
    client.post(at("release", second))
    assert second.risk < shared.risk and second.inputs["values"]["smoking"] == 2
    assert list(explanations_of(patient_user, patient)) == [second] and not trend_of(patient_user, patient)
    assert second.get_absolute_url() in client.get(shared.get_absolute_url()).text
    assert ReviewItem.objects.get(kind="risk").data["explanation"] == str(second.pk)
    assert [one["status"] for one in risk_assessments(patient)] == ["entered-in-error", "final"]
    client.force_login(patient_user)
    page = client.get(shared.get_absolute_url()).text
    assert "This score was withdrawn" in page and "111 cm" not in page


def test_unticking_keeps_both_scores(shared, client, clinician, patient):
    submit(client, at("rework", shared), waist="91", replaces=False)
    assert len(trend_of(clinician, patient).risks) == 2


def test_only_a_clinician_withdraws_a_shared_score_and_can_undo_it(
    shared, client, clinician, patient, patient_user
):
    client.force_login(patient_user)
    client.post(at("withdraw", shared))
    submit(client, at("rework", shared), replaces="on")
    assert shared in explanations_of(patient_user, patient)
    client.force_login(clinician)
    client.post(at("withdraw", shared))
    assert shared not in explanations_of(patient_user, patient)
    client.post(at("restore", shared))
    assert shared in explanations_of(patient_user, patient)


@pytest.mark.parametrize(
    "blank", ["not done", "Not Done.", "ND", "n/k", "pending", "--", "#N/A", "haemolysed"]
)
@pytest.mark.parametrize("heading", ["fh_diabetes", "fhx_dm", "family_hx_of_t2dm"])
def test_a_row_is_read_as_clinics_write_it(blank, heading):
    row = read_row({"age": "50", "fbg": blank, heading: "Y"}, units="si", hba1c_unit="%")
    assert row.values == {"age": 50, "family_history": 1}


def test_a_row_number_cannot_pass_for_a_patients():
    assert label_of(Row(3, {"pt_no": "1042"}, line=4)) == "1042"
    assert label_of(Row(3, {"age": "50"}, line=4)) == "Line 4 of the file (no patient number)"
