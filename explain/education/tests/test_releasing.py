import pytest
from django.urls import reverse
from django.utils import timezone

from clinicassist.content.services import content_approve_many
from clinicassist.records.demo import invent_account, invent_patient
from clinicassist.records.ledger import evidence_add
from clinicassist.records.models import Evidence
from explain.education.models import Comment
from explain.risk.domain.contract import RiskRequest
from explain.risk.knowledge import load_shipped_models
from explain.risk.models import RiskModel
from explain.risk.services import explanation_create, explanation_release
from review.models import ReviewItem
from review.services import item_claim


def imported(patient, concept, value, **fields):
    entry = Evidence(
        kind="observation",
        concept=concept,
        label=concept,
        value=value,
        origin="imported",
        effective_on=timezone.localdate(),
        **fields,
    )
    evidence_add(patient=patient, entries=[entry], actor=None)
    return entry


@pytest.fixture
def desk(client_for, clinician):
    return client_for(clinician)


@pytest.fixture
def release(desk, patient):
    def press(*, untick=(), tick=(), comment=""):
        url = f"/results/{patient.pk}/release/"
        rows = desk.get(url).context["rows"]
        chosen = [
            row["entry"].pk
            for row in rows
            if (row["ticked"] or row["entry"].concept in tick) and row["entry"].concept not in untick
        ]
        return desk.post(
            url, {"listed": [row["entry"].pk for row in rows], "chosen": chosen, "comment": comment}
        )

    return press


def released(patient):
    return set(
        patient.evidence.filter(retracted_at=None).exclude(released_at=None).values_list("concept", flat=True)
    )


def test_an_unticked_result_stays_withheld_through_later_visits_and_corrections(patient, release, desk):
    imported(patient, "psa", 7.1, key="psa")
    imported(patient, "sodium", 140)
    release(untick=["psa"])
    assert not desk.get("/results/waiting/").context["waiting"]
    imported(patient, "ferritin", 50)
    release()
    imported(patient, "psa", 7.4, key="psa")
    release()
    assert released(patient) == {"sodium", "ferritin"}
    release(tick=["psa"])
    assert "psa" in released(patient)


def test_preliminary_and_unusable_results_start_unticked(patient, release):
    imported(patient, "sodium", 140, result_status="preliminary")
    imported(patient, "potassium", None, value_text="Haemolysed")
    imported(patient, "ferritin", 50)
    release()
    assert released(patient) == {"ferritin"}


def test_a_release_and_its_comment_can_be_taken_back(patient, patient_user, release, desk, client_for):
    entry = imported(patient, "ferritin", 9, reference_low=15, reference_high=150)
    assert b"Tick the results" in release(untick=["ferritin"], comment="Iron is <low>.").content
    release(comment="Iron is <low>.")
    phone, url = client_for(patient_user), f"/results/{patient.pk}/"
    assert (
        b"Iron is &lt;low&gt;." in phone.get(url).content
        and b"Below the range:</b> Ferritin" in phone.get(url).content
    )
    desk.post(f"{url}take-back/", {"result": entry.pk})
    desk.post(f"{url}take-back/", {"comment": Comment.objects.get().pk})
    release()
    assert b"Iron is" not in phone.get(url).content and b"Ferritin" not in phone.get(url).content


def test_a_carer_does_not_see_a_comment_on_a_confidential_result(patient, release, client_for):
    imported(patient, "hcg", 900, confidential=True)
    release(comment="This one is positive.")
    carer = client_for(invent_account(patient, name="Jo Reed", relationship="carer"))
    assert b"positive" not in carer.get(f"/results/{patient.pk}/").content


def test_a_shared_score_waits_for_the_results_that_it_used(
    patient, patient_user, clinician, release, client_for
):
    load_shipped_models()
    content_approve_many(contents=RiskModel.objects.all(), actor=None)
    imported(patient, "hba1c", 6.2)
    imported(patient, "bmi", 31)
    release(untick=["hba1c"])
    explanation = explanation_create(user=clinician, request=RiskRequest(units="si", patient_id=patient.pk))
    explanation_release(explanation=explanation, actor=clinician)
    phone = client_for(patient_user)
    assert phone.get(explanation.get_absolute_url()).status_code == 404
    assert b"in 100" not in phone.get("/", follow=True).content
    release(tick=["hba1c"])
    assert phone.get(explanation.get_absolute_url()).status_code == 200
    assert b"in 100" in phone.get("/", follow=True).content


def test_signing_a_critical_value_can_tell_the_patient(patient, patient_user, clinician, desk, client_for):
    imported(patient, "potassium", 6.9)
    item = item_claim(item=ReviewItem.objects.get(), clinician=clinician)
    form = {"revision": item.revision, "urgency": item.urgency, "outcome": "call", "owner": clinician.pk}
    form |= {"due_on": timezone.localdate(), "comment": "Go to the hospital now.", "release": "on"}
    desk.post(f"{item.get_absolute_url()}sign/", form)
    assert b"Go to the hospital now." in client_for(patient_user).get("/", follow=True).content
    assert released(patient) == {"potassium"}


def test_the_list_to_release_says_when_there_are_more(clinic, desk):
    for number in range(12):
        imported(invent_patient(f"Pat Number{number}", age_years=50, sex="male"), "sodium", 140)
    assert b"More patients are waiting" in desk.get("/answers/").content
    assert len(desk.get("/results/waiting/").context["waiting"]) == 12


@pytest.mark.parametrize(("age", "is_hidden"), [(15, True), (8, False)])
@pytest.mark.parametrize("through", ["page", "api"])
def test_a_teenagers_results_are_kept_from_a_parent_unless_shared(
    desk, clinician, client_for, api_for, age, is_hidden, through
):
    child = invent_patient("Ellie Reed", age_years=age, sex="female")
    own, parent = invent_account(child), invent_account(child, name="Jo Reed", relationship="parent")
    entry, comment = imported(child, "ferritin", 5417), "Your test is positive."
    if through == "page":
        page = desk.get(url := f"/results/{child.pk}/release/")
        assert "Jo Reed" in page.content.decode()
        as_offered = {"hide_from_carers": "on"} if page.context["form"]["hide_from_carers"].value() else {}
        desk.post(url, {"chosen": [entry.pk], "comment": comment, **as_offered})
    else:
        body = {"ids": [str(entry.pk)], "comment": comment}
        api_for(clinician).post(f"/api/patients/{child.pk}/results/release/", body, format="json")
    for user, sees in ((own, True), (parent, not is_hidden)):
        seen = client_for(user).get(f"/results/{child.pk}/").content.decode()
        assert (comment in seen, "Ferritin" in seen) == (sees, sees)
        assert (comment in client_for(user).get("/", follow=True).content.decode()) is sees


def test_a_result_with_no_range_can_be_withheld_again(desk, patient, patient_user, client_for, release):
    entry = imported(patient, "chlamydia_dna", None, value_text="Detected")
    release(tick=["chlamydia_dna"])
    url = f"/results/{patient.pk}/"
    assert "Detected" in client_for(patient_user).get(url).content.decode()
    assert f'name="result" value="{entry.pk}"' in desk.get(url).content.decode()
    desk.post(reverse("education:take_back", args=[patient.pk]), {"result": entry.pk})
    assert "Detected" not in client_for(patient_user).get(url).content.decode()


def test_a_teenager_with_no_account_is_private_too(desk):
    child = invent_patient("Ellie Reed", age_years=15, sex="female")
    invent_account(child, name="Jo Reed", relationship="parent")
    imported(child, "ferritin", 5417)
    page = desk.get(f"/results/{child.pk}/release/")
    assert page.context["form"]["hide_from_carers"].value() and "no account yet" in page.text
