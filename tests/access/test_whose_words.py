"""Words that may be someone else's: who can read them, what says so, and whom staff are sent to."""

import uuid
from datetime import date

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from clinicassist.agents.models import Conversation, Message, Trace
from clinicassist.agents.runner import conversation_drain
from clinicassist.records.erasure import patient_erase
from clinicassist.records.models import Evidence, Patient
from clinicassist.records.selectors import evidence_visible_to
from clinicassist.records.withholding import CAUTION
from review.health_record.models import Filing
from review.health_record.notes import filing_add
from review.models import Decision, ReviewItem
from review.routines import queue_sweep
from tests.access.two_records import chat_of, chats_open_to, merge, undo

SAM = {"name": "Sam Reed", "email": "sam@example.org", "relationship": "carer"}
TABLETS = "I need more of my HIV tablets"


def say(session, chat, text):
    conversation_drain(chat.pk)
    path = f"/api/conversations/{chat.pk}/messages/"
    assert session.client().post(path, {"text": text}, "application/json").status_code < 300
    conversation_drain(chat.pk)


def begin(session, patient, text):
    started = session.client().post(f"/api/patients/{patient.pk}/intakes/").json()["id"]
    say(session, chat := Conversation.objects.get(pk=started), text)
    return chat


def promise_appointment(doctor, clinician, item):
    doctor.post(f"/api/queue/{item.pk}/claim/")
    item.refresh_from_db()
    verdict = {"revision": item.revision, "urgency": item.urgency, "outcome": "appointment"}
    verdict |= {"owner": clinician.pk, "due_on": timezone.localdate()}
    assert doctor.post(f"/api/queue/{item.pk}/decisions/", verdict, "application/json").status_code == 201
    item.refresh_from_db()


@pytest.mark.parametrize("writer", ["kept", "duplicate"])
def test_a_chat_written_in_while_merged_is_kept_from_both(office, doctor, kept, duplicate, writer):
    ann, anne = office.invite(kept).use(), office.invite(duplicate).use()
    untouched, shared = chat_of(anne, duplicate, "I have a cough"), begin(anne, duplicate, "My knee hurts")
    merge(doctor, kept, duplicate)
    say(ann, shared, TABLETS)
    page = doctor.get(f"/patients/merges/{duplicate.pk}/undo/").text
    assert TABLETS in page and "Nothing has been added" not in page
    undo(doctor, duplicate, lambda entry: writer)

    ann, anne = office.invite(kept).use(), office.invite(duplicate).use()
    assert (chats_open_to(ann), chats_open_to(anne)) == (set(), {str(untouched.pk)})
    assert shared.review_items.get().is_in_doubt is (writer == "duplicate")
    assert not untouched.review_items.get().is_in_doubt
    requests = [doctor.get(one.get_absolute_url()).text for one in kept.review_items.filter(kind="message")]
    assert [TABLETS in page for page in requests] == [True] * (writer == "kept")


def test_words_that_were_the_other_patients_leave_the_chat_and_are_erased_with_them(
    office, doctor, clinician, kept, duplicate
):
    ann, anne = office.invite(kept).use(), office.invite(duplicate).use()
    shared = begin(anne, duplicate, "I am vomiting lots of blood")
    merge(doctor, kept, duplicate)
    say(ann, shared, "Who wrote this? My own problem is a verruca")
    promise_appointment(doctor, clinician, shared.review_items.get())
    undo(doctor, duplicate, lambda entry: "kept")
    moved, left = kept.review_items.get(kind="message"), shared.review_items.get()
    assert (moved.urgency, left.urgency, left.state) == ("routine", "emergency", "open")
    assert moved.promise and not left.promise and "verruca" in doctor.get(moved.get_absolute_url()).text
    assert "vomiting" not in doctor.get(moved.get_absolute_url()).text
    for item, words in ((moved, "verruca"), (left, "vomiting")):
        assert words in doctor.get(reverse("agents:transcript", args=[item.conversation_id])).text
        assert doctor.get(item.patient.get_absolute_url()).status_code == 200

    patient_erase(patient=Patient.objects.get(pk=kept.pk), actor=None)
    assert "vomiting lots of blood" in doctor.get(left.get_absolute_url()).text
    for model in (Conversation, Message, Trace, ReviewItem, Decision, Evidence):
        assert "verruca" not in str(list(model.objects.values())).lower(), model


def test_an_emergency_goes_with_the_words_that_raised_it(office, doctor, kept, duplicate):
    ann, anne = office.invite(kept).use(), office.invite(duplicate).use()
    shared = begin(anne, duplicate, "Sore left knee for a month")
    merge(doctor, kept, duplicate)
    say(ann, shared, "my face has drooped and my speech is slurred")
    undo(doctor, duplicate, lambda entry: "kept")
    moved, left = kept.review_items.get(kind="message"), ReviewItem.objects.get(conversation=shared)
    assert (moved.urgency, left.urgency, left.red_flags) == ("emergency", "routine", [])
    assert "stroke" in doctor.get(moved.get_absolute_url()).text and not moved.is_in_doubt
    assert "words were taken out" in left.attention and not left.conversation.emergency_advice


@pytest.mark.parametrize("mistake", ["address", "merge"])
def test_advice_that_someone_else_opened_returns_to_the_queue(office, doctor, kept, duplicate, mistake):
    office.invite(kept).use()
    if mistake == "merge":
        merge(doctor, kept, duplicate)
    sent = {"text": "Stop spironolactone today", "needs_answer": False, "client_id": uuid.uuid4()}
    doctor.post(f"/api/patients/{kept.pk}/messages/", sent, "application/json")
    advice = Message.objects.filter(author="clinician")
    advice.update(read_at=timezone.now())
    assert ReviewItem.objects.get().state == "signed"
    if mistake == "merge":
        undo(doctor, duplicate)
    else:
        office.desk.post(f"/api/access/{office.listed(kept)[0]['id']}/wrong-person/")
    item = ReviewItem.objects.get()
    assert (item.state, advice.get().read_at) == ("open", None) and "call them" in item.attention


def test_the_audit_log_shows_whose_chat_was_opened_while_merged(office, doctor, kept, duplicate):
    ann = office.invite(kept).use()
    theirs = begin(office.invite(duplicate).use(), duplicate, "My knee hurts")
    merge(doctor, kept, duplicate)
    assert ann.client().get(theirs.get_absolute_url()).status_code == 200
    undo(doctor, duplicate)
    page = office.admin.get("/audit/")
    moved = {(row.number, row.moved_to) for row in page.context["rows"] if row.moved_to}
    assert moved == {(kept.record_number, duplicate.record_number)} and "It is now in record" in page.text


def test_words_typed_before_a_merge_are_not_doubted_for_a_reply_during_it(
    office, doctor, clinician, kept, duplicate
):
    chat = begin(office.invite(kept).use(), kept, "My knee hurts")
    merge(doctor, kept, duplicate)
    chat.messages.create(sequence=99, author="clinician", text="Come in today")
    undo(doctor, duplicate)
    item = ReviewItem.objects.get(conversation=chat)
    assert item.conversation.is_withheld and not (item.is_in_doubt or item.conversation.is_writer_barred)


def test_a_chat_begun_while_merged_and_its_entries_are_kept_from_both(office, doctor, kept, duplicate):
    ann = office.invite(kept).use()
    merge(doctor, kept, duplicate)
    chat = chat_of(ann, kept, "I have a cough")
    undo(doctor, duplicate)
    assert not chats_open_to(office.invite(kept).use())
    assert kept.evidence.exists() and not evidence_visible_to(chat.owner, kept).exists()


def test_a_clinicians_own_message_is_not_taken_for_a_strangers(office, doctor, kept, duplicate):
    office.invite(kept).use()
    merge(doctor, kept, duplicate)
    sent = {"text": "Your smear is due", "needs_answer": False, "client_id": uuid.uuid4()}
    doctor.post(f"/api/patients/{kept.pk}/messages/", sent, "application/json")
    undo(doctor, duplicate)
    item = kept.review_items.get()
    assert item.conversation.is_withheld and not item.is_in_doubt
    assert "could use this account" not in doctor.get(item.get_absolute_url()).text


@pytest.mark.parametrize("start", [begin, chat_of])
def test_a_strangers_item_says_so_wherever_it_goes(office, doctor, clinician, kept, start):
    item = start(office.invite(kept).use(), kept, "My knee hurts").review_items.get()
    office.desk.post(f"/api/access/{office.listed(kept)[0]['id']}/wrong-person/")
    assert kept.review_items.filter(kind="doubted_entries").count() == 1
    page = doctor.get(item.get_absolute_url())
    assert "Call instead" not in page.text and "In their words" not in page.text
    printable, bundle = (reverse(f"intake:{name}", args=[item.pk]) for name in ("printable", "fhir"))
    for path in (item.get_absolute_url(), "/queue/", printable, kept.get_absolute_url()):
        assert escape(str(CAUTION)) in doctor.get(path).text, path
    for path in (bundle, f"/api/queue/{item.pk}/", f"/api/patients/{kept.pk}/fhir/"):
        assert "Someone else could use this account" in doctor.get(path).getvalue().decode(), path
    promise_appointment(doctor, clinician, item)
    for with_confidential in (False, True):
        filing_add(decision=item.decision, attachment_ids=(), with_confidential=with_confidential)
        assert Filing.objects.get().note.startswith(str(CAUTION))
        Filing.objects.all().delete()


@pytest.mark.parametrize("as_wrong_person", [False, True])
def test_nobody_is_sent_to_a_carer_whose_access_has_ended(office, doctor, clinician, kept, as_wrong_person):
    item = chat_of(office.invite(kept, **SAM).use(), kept, "She has a cough").review_items.get()
    item.data["callback_number"] = "07700 900777"
    item.save()
    promise_appointment(doctor, clinician, item)
    desk = reverse("review:desk")
    assert "Ask for Sam Reed" in office.desk.get(desk).text and "900777" in office.desk.get(desk).text
    if as_wrong_person:
        office.desk.post(f"/api/access/{office.listed(kept)[0]['id']}/wrong-person/")
    else:
        office.end(kept)
    assert "Sam Reed" not in office.desk.get(desk).text and "900777" not in office.desk.get(desk).text
    page = doctor.get(item.get_absolute_url()).text
    assert "tel:07700900777" not in page and "Call instead" not in page


def test_a_carer_who_is_a_patient_is_not_offered_a_change_of_address(office, kept):
    ben = Patient.objects.create(given_name="Ben", family_name="Varga", birth_date=date(2020, 6, 21))
    office.invite(kept).use()
    office.invite(ben, name=str(kept), email=kept.email)
    page = office.desk.get(ben.get_absolute_url()).text
    assert "Change address" not in page and f"/patients/{kept.pk}/edit/" in page


def test_disabling_a_clinician_leaves_nothing_silently_theirs(office, doctor, clinician, make_user, kept):
    leaver, session = make_user("clinician"), office.invite(kept).use()
    leaver.on_call = True
    leaver.save()
    promised, assigned = (chat_of(session, kept, story).review_items.get() for story in ("A cough", "A rash"))
    promise_appointment(doctor, leaver, promised)
    assigned.assigned_to = leaver
    assigned.save()
    office.change_staff(leaver, is_active=False, on_call=True)
    assert "Nobody is on call now" in office.admin.get("/admin/accounts/user/").text
    queue_sweep()
    assigned.refresh_from_db()
    assert assigned.assigned_to is None and "Its clinician has left" in doctor.get("/queue/").text
    assert "Its owner has left" in doctor.get("/queue/?view=follow_up").text
