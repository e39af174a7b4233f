"""What an administrator can find, read in the log, and erase."""

import csv
import io

from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile

from clinicassist.accounts.models import User
from clinicassist.records.models import Patient
from tests.access.two_records import BORN, from_the_public_link, merge, undo
from tests.access.ways_in import ask_for_code, born


def find(office, family_name, day=BORN):
    return office.admin.post("/audit/find/", {"family_name": family_name} | born(day)).context["found"]


def erase(office, number, **ticked):
    """Each of these patients has an intake in the queue."""
    given = {"number": number, "understood": "on"} | born(BORN) | ticked
    assert "Ask a clinician first" in office.admin.post("/erase/", given).text
    assert office.admin.post("/erase/", given | {"despite_open_work": "on"}).status_code == 302


def exported(office, **filters):
    content = b"".join(office.admin.get("/audit/", {"export": 1, **filters}).streaming_content)
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_patient_with_no_number_is_found_audited_and_erased(clinic, office):
    _session, chat = from_the_public_link(clinic)
    assert find(office, "Var") == find(office, "arga") == find(office, "Varga", BORN.replace(day=10)) == []
    assert find(office, " VÁRGA") == [chat.patient]
    rows = exported(office, patient=chat.patient_id)
    assert {"message.send", "patient.find"} <= {row["action"] for row in rows} and "Varga" not in str(rows)
    erase(office, chat.patient_id)
    assert not Patient.objects.exists()


def test_the_export_names_staff_and_says_who_was_changed_and_how(office, clinician, doctor, kept):
    doctor.get(kept.get_absolute_url())
    [read] = [row for row in exported(office, patient="M100") if row["action"] == "patient.record"]
    assert (read["actor_name"], read["actor_role"], read["record_number"]) == (
        clinician.name,
        "clinician",
        "M100",
    )
    old = clinician.email
    office.change_staff(clinician, role="reception", email="new@clinic.example")
    changes = {row["action"]: row for row in exported(office) if row["person_affected"] == clinician.name}
    assert changes["account.role: clinician → reception"]["actor_role"] == "administrator"
    assert f"account.email: {old} → new@clinic.example" in changes
    page = office.admin.get("/audit/").text
    assert "account.role: clinician → reception" in page and "Changed an account" in page


def test_erasure_reaches_sessions_and_all_that_was_merged_in(clinic, office, doctor, kept, duplicate):
    neighbour = Patient.objects.create(
        given_name="Al", family_name="Roe", birth_date=BORN, email="al@example.org"
    )
    for patient in (kept, duplicate, neighbour):
        office.invite(patient).use()
        ask_for_code(patient.email).use()
        waiting = ask_for_code(patient.email.upper())
    merge(doctor, kept, duplicate)
    merge(doctor, kept, from_the_public_link(clinic)[1].patient)
    assert find(office, "Vargas") == [kept]
    given = {"number": "D200", "understood": "on", "despite_open_work": "on"} | born(BORN)
    asked = office.admin.post("/erase/", given).text
    assert "would all be erased: M100, " in asked and "D200" in asked
    erase(office, "D200", with_merged="on")
    held = str([session.get_decoded() for session in Session.objects.all()]).lower()
    assert "ines@" not in held and "ivarga@" not in held and waiting.works()
    assert [user.name for user in User.objects.filter(role="patient")] == ["Al Roe"]

    upload = SimpleUploadedFile("list.csv", b"Forename,Surname,DOB\nInez,Vargas,1961-04-09")
    assert doctor.post("/patients/import/", {"upload": upload}).context["report"].added == 0


def test_an_old_list_does_not_bring_back_someone_whose_birth_date_was_corrected(office, doctor, kept):
    office.admin.post("/erase/", {"number": "M100", "understood": "on"} | born(BORN))
    upload = SimpleUploadedFile("list.csv", b"MRN,Forename,Surname,DOB\nM100,Ines,Varga,1961-04-08")
    doctor.post("/patients/import/", {"upload": upload})
    assert not Patient.objects.exists()


def test_a_duplicates_events_keep_its_number_while_it_is_merged(office, doctor, kept, duplicate):
    doctor.get(f"/patients/{duplicate.pk}/record.json")
    merge(doctor, kept, duplicate)
    rows = exported(office, patient="M100")
    assert [row["record_number"] for row in rows if row["action"] == "patient.export"] == ["D200"]


def test_a_duplicates_log_shows_who_read_it_while_it_was_merged(office, doctor, kept, duplicate):
    doctor.get(f"/patients/{kept.pk}/record.json")
    merge(doctor, kept, duplicate)
    doctor.get(f"/patients/{kept.pk}/record.json")
    undo(doctor, duplicate)
    doctor.get(f"/patients/{kept.pk}/record.json")
    actions = [row["action"] for row in exported(office, patient="D200")]
    assert (actions.count("patient.merge"), actions.count("patient.export")) == (1, 1)


def test_erasing_a_carer_says_that_their_account_stays(office, kept, duplicate):
    office.invite(kept)
    office.invite(duplicate, name=str(kept), email=kept.email)
    page = office.admin.post("/erase/", {"number": "M100", "understood": "on"} | born(BORN), follow=True)
    assert "they care for another patient" in page.text
