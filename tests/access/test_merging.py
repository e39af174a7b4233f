"""Merging two records and parting them again, by the pages."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clinicassist.accounts.models import User
from clinicassist.records.copies import fields_of
from clinicassist.records.merging.rows import ids_of
from clinicassist.records.models import Evidence, Patient
from explain.risk.models import Explanation
from tests.access.two_records import BORN, chat_of, chats_open_to, from_the_public_link, merge, undo
from tests.access.ways_in import ask_for_code, trial
from tests.support.records import standing, store
from tests.support.samples.hl7 import message, potassium


def test_both_records_are_shown_first_and_nothing_of_the_duplicate_is_lost(doctor, kept, duplicate):
    path = f"/patients/{kept.pk}/merge/"
    page = doctor.get(path, {"duplicate": duplicate.pk})
    assert all(words in page.text for words in ("M100", "D200", "ines@", "ivarga@", "Vargas", "Differs"))
    Patient.objects.filter(pk=duplicate.pk).update(birth_date=date(1999, 1, 1))
    stale = doctor.post(path, page.context["form"].initial | {"is_checked": "on"}, follow=True)
    assert "Compare them again" in stale.text and Patient.objects.count() == 2

    merge(doctor, kept, duplicate)
    for query in ("d200", "Vargas, Inez"):
        assert list(doctor.get("/patients/", {"query": query}).context["page"]) == [kept]
    assert (kept.record_number, kept.other_phone, kept.sex) == ("M100", "07700 900002", "female")
    assert "ivarga@example.org" in doctor.get(kept.get_absolute_url()).text


@pytest.mark.parametrize(("ours", "theirs"), [("M100", "D200"), ("", "D200"), ("M100", ""), ("", "")])
def test_importing_the_list_again_does_not_bring_the_duplicate_back(doctor, ours, theirs):
    lines = f"MRN,Forename,Surname,DOB\n{ours},Ines,Varga,1961-04-09\n{theirs},Inez,Kovacs,1961-09-04\n"

    def load():
        upload = SimpleUploadedFile("list.csv", lines.encode())
        return doctor.post("/patients/import/", {"upload": upload}).context["report"]

    load()
    merge(doctor, *Patient.objects.order_by("birth_date"))
    report = load()
    assert (report.added, report.known, report.skipped, Patient.objects.count()) == (0, 2, [], 1)


def test_the_patient_is_left_with_one_account_that_has_every_chat(office, doctor, kept, duplicate):
    first, second = office.invite(kept).use(), office.invite(duplicate).use()
    chats = [chat_of(first, kept, "I have a cough"), chat_of(second, duplicate, "I have a rash")]
    merge(doctor, kept, duplicate)
    assert chats_open_to(first) == {str(chat.pk) for chat in chats}
    assert not second.works() and not ask_for_code("ivarga@example.org")
    assert len(office.listed(kept)) == 1

    undo(doctor, duplicate)
    assert chats_open_to(first) == {str(chats[0].pk)} and not first.opens(duplicate) and not second.works()
    assert chats_open_to(office.invite(duplicate).use()) == {str(chats[1].pk)}
    assert ask_for_code("ivarga@example.org").use().opens(duplicate)


def test_the_account_that_is_in_use_is_the_one_that_stays(office, doctor, kept, duplicate):
    unused, in_use = office.invite(kept), office.invite(duplicate).use()
    merge(doctor, kept, duplicate)
    assert in_use.opens(kept) and not unused.works()
    office.correct(kept, phone="07700 900003")
    assert ask_for_code("ivarga@example.org").use().opens(kept)
    assert "ines@example.org" in doctor.get(kept.get_absolute_url()).text


def test_whoever_opened_an_unverified_record_gains_nothing(clinic, office, doctor, kept):
    stranger, chat = from_the_public_link(clinic)
    Patient.objects.filter(pk=chat.patient_id).update(email="stranger@example.org")
    office.correct(kept, email="")
    carer = office.invite(kept, name="Ana Varga").use()
    merge(doctor, kept, chat.patient)
    assert not stranger.works() and (kept.email, kept.other_phone) == ("", "")
    assert "07700 900666" in doctor.get(kept.get_absolute_url()).text
    assert chats_open_to(office.invite(kept).use()) == set() and not stranger.works()
    assert carer.client().get(f"/api/patients/{kept.pk}/evidence/").json()["results"] == []


def test_merging_two_unverified_records_opens_neither_to_the_other(clinic, office, doctor):
    (one, first), (other, second) = from_the_public_link(clinic), from_the_public_link(clinic)
    merge(doctor, first.patient, second.patient)
    assert not one.works() and not other.works()


def test_a_carer_whose_access_was_ended_does_not_come_back_with_the_duplicate(
    office, doctor, kept, duplicate
):
    office.invite(kept, name="Ana Varga")
    office.end(kept)
    carer = office.invite(duplicate, name="ana varga").use()
    merge(doctor, kept, duplicate)
    assert not carer.opens(kept)


def test_undoing_ends_the_access_that_the_merge_gave(office, doctor, kept, duplicate):
    ours, theirs = (
        office.invite(kept, name="Ana Varga").use(),
        office.invite(duplicate, name="Bo Vargas").use(),
    )
    office.invite(kept).use()
    merge(doctor, kept, duplicate)
    assert theirs.opens(kept)
    either_patient, unused = office.invite(kept).use(), office.invite(kept, name="Cy Vargas")
    undo(doctor, duplicate, lambda entry: "duplicate")
    assert [(one.opens(kept), one.opens(duplicate)) for one in (ours, theirs)] == [
        (True, False),
        (False, True),
    ]
    assert not either_patient.works() and not unused.works()


def test_undoing_asks_whose_each_later_entry_is(office, doctor, kept, duplicate):
    session = office.invite(kept).use()
    merge(doctor, kept, duplicate)
    chat = chat_of(session, kept, "I have a cough")
    store(kept, "potassium.hl7", message(potassium(7.1)))
    doctor.post(
        f"/api/patients/{kept.pk}/facts/",
        {"text": "Has asthma and gout", "on": "2020-01-01"},
        "application/json",
    )

    page = doctor.post(f"/patients/merges/{duplicate.pk}/undo/")
    assert "Choose a record." in page.text and Patient.objects.count() == 1
    entries = undo(doctor, duplicate, lambda entry: "kept" if "asthma" in entry.title else "duplicate")
    assert [entry.kind for entry in entries] == ["Conversation", "Document", "Entered by a clinician"]
    assert {"asthma", "gout"} <= set(standing(kept, "concept"))
    assert {"cough", "potassium"} <= set(standing(duplicate, "concept")) - set(standing(kept, "concept"))
    assert set(duplicate.review_items.values_list("kind", flat=True)) == {
        "intake",
        "critical_value",
        "doubted_entries",
    }
    assert not kept.review_items.exists() and not kept.traces.exists()
    assert chats_open_to(session) == set() and duplicate.conversations.get() == chat


def test_a_score_that_stood_on_the_other_persons_results_is_out_of_date(doctor, clinician, kept, duplicate):
    glucose = store(duplicate, "glucose.csv", "Test,Result,Unit,Date\nFasting glucose,6.4,mmol/L,2026-12-20")
    merge(doctor, kept, duplicate)
    inputs = {"sources": {"fbg": {"evidence": str(Evidence.objects.get().pk)}}}
    score = Explanation.objects.create(patient=kept, inputs=inputs, result={})
    assert glucose and score.evidence_ids and not score.is_out_of_date
    undo(doctor, duplicate)
    assert score.is_out_of_date


def test_a_result_stands_again_if_its_correction_was_the_other_persons(doctor, kept, duplicate):
    store(kept, "first.hl7", message(potassium(4.1)))
    merge(doctor, kept, duplicate)
    store(kept, "second.hl7", message(potassium(4.9, "C"), sent="1000"))
    assert standing(kept, "value") == [4.9]
    undo(doctor, duplicate, lambda entry: "duplicate")
    assert (standing(kept, "value"), standing(duplicate, "value")) == ([4.1], [4.9])


def state_of(patients):
    entries = Evidence.even_hidden.order_by("pk").values_list("patient", "document", "retracted_at")
    records = [Patient.objects.get(pk=one.pk) for one in patients]
    files = [{one.pk: one.content for one in record.documents.all()} for record in records]
    rows = [{label: set(ids) for label, ids in ids_of(record).items()} for record in records]
    details = [fields_of(record) | {"created_at": None} for record in records]
    return details, rows, files, list(entries), set(User.objects.values_list("pk", "email"))


@settings(
    max_examples=12, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(
    records=st.lists(
        st.fixed_dictionaries(
            {name: st.booleans() for name in ("record_number", "phone", "email", "account", "file")}
        ),
        min_size=3,
        max_size=3,
    ),
    is_chain=st.booleans(),
)
def test_undoing_merges_gives_back_what_there_was(office, doctor, records, is_chain):
    with trial():
        patients = []
        for number, has in enumerate(records):
            details = {
                "record_number": f"N{number}",
                "phone": f"0770090{number}",
                "email": f"{number}@example.org",
            }
            patient = Patient.objects.create(
                given_name="Ines",
                family_name="Varga",
                birth_date=BORN,
                **{name: value for name, value in details.items() if has[name]},
            )
            if has["account"]:
                office.invite(patient).use()
            if has["file"]:
                store(patient, "potassium.hl7", message(potassium(4.1)))
            patients.append(patient)
        before, (first, second, third) = state_of(patients), patients
        merge(doctor, second if is_chain else first, third)
        merge(doctor, first, second)
        assert len(standing(first, "value")) == any(has["file"] for has in records)
        assert doctor.get(f"/patients/merges/{third.pk}/undo/").status_code == 409
        undo(doctor, second)
        undo(doctor, third)
        assert state_of(patients) == before


def test_a_link_to_the_duplicate_leads_to_the_kept_record(office, doctor, kept, duplicate):
    old_link = duplicate.get_absolute_url()
    merge(doctor, kept, duplicate)
    for staff in (doctor, office.desk):
        page = staff.get(old_link, follow=True)
        assert page.context["patient"] == kept and "was merged into this one" in page.text


def test_undoing_names_whoever_opened_the_joined_record(office, doctor, kept, duplicate):
    mother = office.invite(kept, name="Ana Varga", email="ana@example.org").use()
    office.invite(kept, name="Bo Varga", email="bo@example.org").use().client().get("/home/")
    path = f"/patients/merges/{duplicate.pk}/undo/"
    merge(doctor, kept, duplicate)
    assert "Opened while" not in doctor.get(path).text
    mother.client().get("/home/")
    assert "one record by: Ana Varga." in doctor.get(path).text


def test_an_emergency_keeps_its_reason_through_an_undone_merge(office, doctor, kept, duplicate):
    chat = chat_of(office.invite(kept).use(), kept, "crushing chest pain down my left arm and sweating")
    reason = chat.review_items.get().attention
    merge(doctor, kept, duplicate)
    undo(doctor, duplicate)
    assert reason and chat.review_items.get().attention.startswith(f"{reason}; A merge was undone")
