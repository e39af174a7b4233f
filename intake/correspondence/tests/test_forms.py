import json
import uuid

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from clinicassist.agents.models import Conversation
from clinicassist.agents.runner import conversation_drain
from clinicassist.agents.services import message_send
from clinicassist.content.services import content_approve, content_retire
from clinicassist.errors import Refusal
from clinicassist.jobs.models import Job
from clinicassist.jobs.runner import job_run
from clinicassist.records.demo import invent_account, invent_patient
from clinicassist.records.documents import document_import, fact_add
from clinicassist.records.erasure import patient_erase
from clinicassist.records.ledger import evidence_retract
from clinicassist.records.models import Patient
from clinicassist.records.selectors import evidence_visible_to
from intake.correspondence.models import FormCopy, Questionnaire
from intake.correspondence.selectors import trends_of
from intake.correspondence.sending import forms_send, reminders_send, sending_plan
from intake.correspondence.tests.test_definitions import INSTRUMENT
from review.models import ReviewItem
from review.routines import queue_sweep

pytestmark = pytest.mark.usefixtures("forms")
RESULT = {"worse": "No"}
NOTE = {"illness": "A sprained ankle", "first_day": "2026-05-01", "follows": "No"}
CALM = dict.fromkeys(("days", "nights", "reliever", "limits"), "Never") | {"preventer": "Every day"}
CALM |= dict.fromkeys(("now", "wearing_off", "attack", "smokes"), "No")
MOOD = dict.fromkeys(("spirits", "worry", "rest", "days", "people"), "Hard") | {"course": "The same"}


def settled(response):
    assert response.status_code == 201, response.json()
    conversation_drain(response.json()["conversation"])
    chat = Conversation.objects.get(pk=response.json()["conversation"])
    assert not chat.messages.exclude(state="done").exists()
    return chat


@pytest.fixture
def ask(api_for, patient, patient_user):
    def post(key, answers, user=patient_user, **more):
        return api_for(user).post(f"/api/patients/{patient.pk}/requests/{key}/", {"answers": answers, **more})

    return post


@pytest.fixture
def answer(api_for, patient, patient_user, clinician):
    def post(key, answers):
        [copy] = forms_send(
            plan=sending_plan(key=key, patients=[patient]), actor=clinician, remind_after_days=3
        )
        return settled(api_for(patient_user).post(f"/api/forms/{copy.pk}/", {"answers": answers}))

    return post


def test_a_request_reaches_the_queue_once(ask, clinician, client_for):
    first, again = (settled(ask("fit-note", NOTE, client_id="1")) for _twice in range(2))
    item = ReviewItem.objects.get()
    assert first == again and (item.kind, item.title, item.urgency) == ("request", "Fit note", "routine")
    assert "A sprained ankle" in client_for(clinician).get(item.get_absolute_url()).text


@pytest.mark.parametrize(
    ("key", "answers"),
    [
        (
            "fit-note",
            NOTE | {"illness": "Back pain.\nAlso I have crushing chest pain spreading to my arm right now"},
        ),
        ("result", RESULT | {"test": "potassium blood test, hospital rang and said it was 6.8"}),
        ("letter", {"for_whom": "Work", "content": "I have taken an overdose of paracetamol"}),
        ("change-of-details", {"address": "help, my husband is not breathing"}),
    ],
)
def test_every_request_meets_the_emergency_check_before_any_worker(ask, key, answers):
    assert "999" in ask(key, answers).json()["emergency_advice"]
    assert ReviewItem.objects.get().urgency == "emergency"


@pytest.mark.parametrize(
    ("key", "answers", "items"),
    [
        (
            "change-of-details",
            {"given_name": "Oluwaseun", "email": "jo.b@example.org", "address": "Flat 2, 180/120 High St"},
            0,
        ),
        ("letter", {"for_whom": "Aviva", "content": "That I am fit to travel"}, 1),
        (
            "referral",
            {"stage": "News of a referral", "service": "Stroke clinic", "reason": "I have not heard"},
            1,
        ),
    ],
)
def test_names_and_addresses_raise_no_alarm(ask, key, answers, items):
    settled(ask(key, answers))
    assert [item.urgency for item in ReviewItem.objects.all()] == ["routine"] * items


def test_emergency_advice_does_not_wait_for_the_form_to_be_complete(patient, patient_user, client_for):
    page = client_for(patient_user).post(
        f"/requests/{patient.pk}/fit-note/", {"answer-illness": "I have crushing chest pain right now"}
    )
    assert all(words in page.text for words in ("get help now", "has not been told", "crushing chest pain"))
    assert not FormCopy.objects.exists()


def test_a_fit_note_cannot_end_before_it_starts(ask):
    refusal = ask("fit-note", NOTE | {"last_day": "2026-04-30"})
    assert refusal.status_code == 400 and "on or after 1 May 2026" in refusal.text
    settled(ask("fit-note", NOTE | {"last_day": "2026-05-01"}))
    assert ReviewItem.objects.get().title == "Fit note"


def test_words_that_need_a_clinician_today_raise_the_request(ask, patient_user, client_for):
    chat = settled(
        ask("fit-note", NOTE | {"illness": "My left calf is swollen, red and painful since a long flight"})
    )
    assert ReviewItem.objects.get().urgency == "urgent"
    assert "speak to a clinician today" in client_for(patient_user).get(chat.get_absolute_url()).text


def test_medicines_are_ticked_from_the_record_and_a_carer_sees_none_of_them(
    ask, patient, patient_user, api_for
):
    def prescription(name, status):
        coded = {"text": name, "coding": [{"system": "http://example.org/drugs", "code": name}]}
        return {
            "resourceType": "MedicationRequest",
            "id": status,
            "status": status,
            "medicationCodeableConcept": coded,
        }

    content = json.dumps(
        [prescription("Ramipril 5 mg capsules", "active"), prescription("Atenolol", "stopped")]
    )
    document_import(patient=patient, name="a.json", content=content.encode(), actor=None)
    carer = invent_account(patient, name="Nia", relationship="carer")
    offered = [
        next(
            one["medicines"]
            for one in api_for(user).get(f"/api/patients/{patient.pk}/forms/").json()
            if "medicine" in one["url"]
        )
        for user in (patient_user, carer)
    ]
    assert offered == [["Ramipril 5 mg capsules"], []]
    for medicines in ([], ["Morphine"]):
        assert ask("repeat-medicine", {"medicines": medicines, "left": "More than a week"}).status_code == 400
    assert "vital" in ask("repeat-medicine", {"medicines": offered[0], "left": "None"}).json()["answers"]
    settled(ask("repeat-medicine", {"medicines": offered[0], "left": "None", "vital": "I'm not sure"}))
    assert ReviewItem.objects.get().urgency == "urgent"


@pytest.mark.parametrize(
    ("named", "urgency"),
    [
        ("Lantus solostar pens", "urgent"),
        ("blue inhaler (salbutamol 100mcg)", "urgent"),
        ("Epilim", "urgent"),
        ("omeprazole", "routine"),
    ],
)
def test_running_out_of_a_vital_medicine_is_urgent_whatever_was_tapped(ask, named, urgency):
    settled(ask("repeat-medicine", {"others": named, "left": "None", "vital": "No"}))
    item = ReviewItem.objects.get()
    assert item.urgency == urgency and named in item.summary


def test_an_older_change_never_overwrites_a_newer_one_and_a_detail_can_be_left_out(
    ask, client_for, make_user
):
    first = {
        "phone": "07700 900 45",
        "family_name": "Okafor",
        "given_name": "Typo",
        "remark": "Do not ring the old one",
    }
    older, newer = (settled(ask("change-of-details", one)).form for one in (first, {"phone": "07700 900456"}))
    desk, given_name = client_for(make_user("reception")), Patient.objects.get().given_name
    desk.post(f"/reception/details/{newer.pk}/", {"how_checked": "called"})
    assert "Do not ring the old one" in desk.get(f"/reception/details/{older.pk}/").text
    desk.post(
        f"/reception/details/{older.pk}/",
        {"how_checked": "called", "read_back_1": "on", "leave_out": "given_name"},
    )
    assert Patient.objects.values_list("phone", "family_name", "given_name").get() == (
        "07700 900456",
        "Okafor",
        given_name,
    )


@pytest.mark.parametrize(("how", "phone"), [("called", "07700 900999"), ("refused", "07700 900001")])
def test_a_new_contact_is_used_only_once_staff_have_checked_it(
    ask, patient, make_user, client_for, clinician, how, phone
):
    assert (
        ask("change-of-details", {"phone": "soon"}).status_code
        == ask("change-of-details", {}).status_code
        == 400
    )
    clinical = settled(ask("fit-note", NOTE)).form
    copy = settled(ask("change-of-details", {"phone": "07700 900999", "address": "4 Mill Lane, Leeds"})).form
    desk = client_for(make_user("reception"))
    assert Patient.objects.get().phone == "07700 900001" and ReviewItem.objects.count() == 1
    assert (
        desk.get(f"/reception/details/{clinical.pk}/").status_code == 404
        and str(copy.pk) in desk.get("/reception/").text
    )
    item_page = ReviewItem.objects.get().get_absolute_url()
    assert "A new number is waiting" in client_for(clinician).get(item_page).text
    assert desk.post(f"/reception/details/{copy.pk}/", {"how_checked": how}).status_code == 302
    assert "A new number is waiting" not in client_for(clinician).get(item_page).text
    assert ("4 Mill Lane" in desk.get("/reception/?view=done").text) is (how == "called")
    assert Patient.objects.get().phone == phone and str(copy.pk) not in desk.get("/reception/").text


@pytest.mark.parametrize(
    ("last", "phone"),
    [
        ({"how_checked": "called", "read_back_2": "on"}, "07400 111222"),
        ({"how_checked": "refused"}, "07700 900001"),
    ],
)
def test_details_that_were_written_about_since_are_read_back_first(ask, client_for, make_user, last, phone):
    chat = settled(ask("change-of-details", {"phone": "07400 111222"}))
    desk, page = client_for(make_user("reception")), f"/reception/details/{chat.form.pk}/"
    settled(ask("fit-note", NOTE))
    assert "written since" not in desk.get("/reception/").text
    message_send(conversation=chat, text="Sorry I typed that wrong, do not use it. It is 07400 111333")
    assert "written since" in desk.get("/reception/").text
    refused = desk.post(page, {"how_checked": "called"}).text
    assert "Nothing was changed" in refused and "read_back_1" in refused and "typed that" not in refused
    settled(ask("change-of-details", {"phone": "07400 111444"}))
    assert "Nothing was changed" in desk.post(page, {"how_checked": "called", "read_back_1": "on"}).text
    assert Patient.objects.get().phone == "07700 900001"
    assert desk.post(page, last).status_code == 302 and Patient.objects.get().phone == phone


@pytest.mark.parametrize(
    ("key", "answers", "urgency"),
    [
        ("asthma-review", CALM, None),
        ("asthma-review", CALM | {"nights": "About once a week"}, "routine"),
        ("asthma-review", CALM | {"more": "Could I have a new spacer?"}, "routine"),
        ("asthma-review", CALM | {"wearing_off": "Yes"}, "urgent"),
        ("asthma-review", CALM | {"now": "Yes"}, "emergency"),
        ("mood-review", MOOD | {"harm": "No"}, "routine"),
        ("mood-review", MOOD | {"harm": "Yes", "safe": "Yes"}, "urgent"),
        ("mood-review", MOOD | {"harm": "I would rather talk about it", "safe": "I'm not sure"}, "emergency"),
    ],
)
def test_rules_raise_an_item_and_the_patient_is_told(answer, client_for, key, answers, urgency):
    chat = answer(key, answers)
    page = client_for(chat.owner).get(chat.get_absolute_url()).text
    told = {
        None: "may not read them",
        "routine": "will read it",
        "urgent": "today",
        "emergency": "get help now",
    }
    assert [item.urgency for item in ReviewItem.objects.all()] == [urgency] * bool(urgency) and told[
        urgency
    ] in page
    assert ("116 123" in page) == ("safe" in answers)


def test_writing_after_a_quiet_questionnaire_reaches_a_person(answer):
    chat = answer("asthma-review", CALM)
    for text, items in (("thank you", 0), ("Can I get a new spacer?", 1)):
        message_send(conversation=chat, text=text)
        conversation_drain(chat.pk)
        assert ReviewItem.objects.count() == items


def test_scores_make_a_trend_that_follows_a_retraction_and_stays_private(answer, patient, clinician):
    for days in ("Every day", "Never", "About once a week"):
        answer("asthma-review", CALM | {"days": days})
    assert trends_of(patient)[0]["figure"]["data"][0]["y"] == [4, 0, 2]
    evidence_retract(entry=patient.evidence.get(value=0), reason="Mistake", actor=clinician)
    assert trends_of(patient)[0]["figure"]["data"][0]["y"] == [4, 2]
    assert not evidence_visible_to(
        invent_account(patient, name="Nia", relationship="carer"), patient
    ).exists()
    patient_erase(patient=patient, actor=None)
    assert not FormCopy.objects.exists()


def test_a_list_is_shown_before_it_is_sent_and_accounts_for_everyone(
    patient, patient_user, clinician, client_for
):
    child, uninvited, found = (
        invent_patient(f"Test {name}", age_years=12, sex="male") for name in ("Child", "Out", "Found")
    )
    parent = invent_account(child, name="Mum", relationship="parent")
    invent_account(found)
    fact_add(patient=found, text="Has asthma.", on=timezone.localdate(), actor=clinician)
    own = patient.record_number
    numbers = f"{own}\r\n{child.record_number.lower()}, {uninvited.record_number}\nXX9\n{own}"
    client, given = (
        client_for(clinician),
        {"key": "asthma-review", "numbers": numbers, "by_condition": "on", "remind_after_days": 3},
    )
    page = client.post("/forms/send/", given)
    assert [who for who, _why in page.context["plan"].left_out] == [
        "XX9",
        "Test Out",
    ] and not FormCopy.objects.exists()
    for _twice in range(2):
        client.post("/forms/send/", given | {"shown": page.context["shown"]})
    assert dict(FormCopy.objects.values_list("patient", "carer")) == {
        patient.pk: None,
        found.pk: None,
        child.pk: parent.pk,
    }
    assert "private" in sending_plan(key="mood-review", patients=[child]).left_out[0][1]
    carer = invent_account(patient, name="Nia", relationship="carer")
    assert [
        client_for(one).get(patient.forms.get().fill_url).status_code for one in (patient_user, carer)
    ] == [200, 404]


def test_one_reminder_goes_and_names_no_illness(settings, patient, patient_user, clinician, mailoutbox):
    settings.EMAIL_ENABLED, patient_user.email = True, "owen@example.org"
    patient_user.save()
    forms_send(plan=sending_plan(key="mood-review", patients=[patient]), actor=clinician, remind_after_days=3)
    for is_due in (False, True, False):
        FormCopy.objects.filter(pk__isnull=not is_due).update(remind_at=timezone.now())
        reminders_send()
        for job in Job.objects.filter(state="waiting"):
            job_run(str(job.pk))
    assert [mail.subject.startswith("Reminder") for mail in mailoutbox] == [False, True]
    assert not any("ood" in mail.subject + mail.body for mail in mailoutbox)


def test_a_copy_keeps_its_version_and_ends_when_the_form_is_retired(
    patient, patient_user, clinician, client_for
):
    [copy] = forms_send(
        plan=sending_plan(key="asthma-review", patients=[patient]), actor=clinician, remind_after_days=0
    )
    content = Questionnaire.objects.get(key="asthma-review")
    content.definition = content.definition.replace("smoke or vape", "use tobacco")
    content_approve(content=content, actor=clinician)
    assert "smoke or vape" in client_for(patient_user).get(copy.fill_url).text
    content_retire(content=content, actor=clinician)
    assert client_for(patient_user).get(copy.fill_url).status_code == 409


def test_an_import_is_a_draft_that_waits_for_what_was_not_read(clinician, client_for):
    for content in (b"<Questionnaire/>", *[json.dumps(INSTRUMENT).encode()] * 2):
        page = client_for(clinician).post(
            "/forms/import/", {"file": SimpleUploadedFile("q.json", content), "may_use": "on"}, follow=True
        )
        assert ("not JSON" if content.startswith(b"<") else "A diary") in page.text
    with pytest.raises(Refusal, match="not_read"):
        content_approve(content=Questionnaire.objects.get(state="draft"), actor=clinician)


@pytest.mark.parametrize(("needs_answer", "state"), [(False, "signed"), (True, "asked")])
def test_a_clinician_starts_a_message_and_the_answer_comes_back(
    patient, patient_user, clinician, api_for, client_for, needs_answer, state
):
    carer = invent_account(patient, name="Nia", relationship="carer")
    given = {"text": "How is the knee?", "needs_answer": needs_answer, "client_id": uuid.uuid4()}
    for _twice in range(2):
        api_for(clinician).post(f"/api/patients/{patient.pk}/messages/", given)
    item = ReviewItem.objects.get()
    url = item.conversation.get_absolute_url()
    assert item.state == state and client_for(carer).get(url).status_code == 404
    page = client_for(patient_user).get(url).text
    assert "How is the knee?" in page and "Reviewed by" not in page
    message_send(conversation=item.conversation, text="A bit stiff still")
    conversation_drain(item.conversation_id)
    assert ReviewItem.objects.get().state == "open"


def test_a_message_that_stays_unread_becomes_a_call(patient, patient_user, clinician, api_for):
    api_for(clinician).post(f"/api/patients/{patient.pk}/messages/", {"text": "Please stop the tablets."})
    ReviewItem.objects.update(unread_deadline=timezone.now())
    queue_sweep()
    assert ReviewItem.objects.get().promise.needs_call
