"""Through Apprise, to a gateway on loopback."""

import re
from dataclasses import replace

import pytest
from django.test import Client
from django.utils import timezone

from clinicassist.config import ConfigurationError, load_config
from clinicassist.logs import JsonFormatter
from clinicassist.records.demo import born_years_ago, invent_account, invent_patient
from clinicassist.records.grants import access_give, access_revoke
from clinicassist.records.models import Patient, TextMessage
from clinicassist.records.texting.sending import checks, texts_send
from intake.services import intake_start
from review.submissions import item_submit
from review.tests.test_queue import sign
from tests.scripted_model import Reply, ScriptedModel

OWN, CARERS = "447700900111", "447700900222"


@pytest.fixture
def gateway(settings, pathways, patient):
    patient.phone, patient.other_phone = "020 7946 0123", "07700 900111"
    patient.save()
    with ScriptedModel(*[Reply()] * 9) as server:
        url = f"json://127.0.0.1:{server.server_port}/?:to={{number}}"
        settings.CONFIG = replace(settings.CONFIG, sms_url=url, sms_country="GB")
        yield server


@pytest.fixture
def desk(make_user, client_for):
    return client_for(make_user("reception"))


def sent(gateway):
    texts_send()
    return [(one["body"]["to"], one["body"]["message"]) for one in gateway.requests]


def reply_to(user, patient, clinician):
    chat = intake_start(user=user, patient=patient)
    item = item_submit(kind="message", key=chat.pk, patient=patient, conversation=chat, title="Thrush")
    sign(item, clinician, reply="Use the cream.")
    return item


def follow(words, patient):
    born = patient.birth_date
    answer = {"birth_date_day": born.day, "birth_date_month": born.month, "birth_date_year": born.year}
    return Client().post(re.search(r"/invitation/\S+", words)[0], answer, follow=True)


def note_mobile(desk, user, patient, written):
    return desk.post(
        f"/access/{patient.access.get(user=user).pk}/texts/", {"written": written, "wants_texts": "on"}
    )


def test_an_invitation_goes_to_the_mobile_and_lets_them_in(gateway, patient, desk):
    assert "Text sent" in desk.post(f"/patients/{patient.pk}/invite/").text
    [(number, words)] = sent(gateway)
    assert number == OWN and follow(words, patient).context["user"].name == "Owen Pritchard"


def test_a_notice_says_nothing_clinical_and_leads_to_the_reply(gateway, patient, patient_user, clinician):
    reply_to(patient_user, patient, clinician)
    [(_number, words)] = sent(gateway)
    assert sent(gateway) == [(OWN, words)] and not any(
        one in words for one in ("Thrush", "cream", "Owen", "Varga")
    )
    assert "Use the cream." in follow(words, patient).text


def test_each_person_hears_only_of_their_own_chat(gateway, patient, patient_user, clinician, desk):
    details = {"relationship": "carer", "name": "Nia Pritchard", "mobile": "+44 (0)7700 900222"}
    desk.post(f"/patients/{patient.pk}/invite-carer/", details)
    carer = follow(sent(gateway)[0][1], patient).context["user"]
    note_mobile(desk, patient_user, patient, "07700900111")
    reply_to(carer, patient, clinician), reply_to(patient_user, patient, clinician)
    assert [number for number, _words in sent(gateway)] == [CARERS, CARERS, OWN]


@pytest.mark.parametrize(
    "doubt", ["child", "unknown carer", "carer's noted", "carer's own record", "former carer", "stopped"]
)
def test_a_private_chat_never_reaches_what_may_be_a_carers_phone(
    gateway, patient, patient_user, clinician, desk, client_for, doubt
):
    item = reply_to(patient_user, patient, clinician)  # the doubt arises while the text waits
    if doubt == "child":
        Patient.objects.update(birth_date=born_years_ago(15))
    elif doubt == "stopped":
        client_for(patient_user).post(f"/access/{patient.access.get().pk}/my-texts/", {"stop": ""})
    elif doubt == "unknown carer":
        invent_account(patient, name="Nia", relationship="carer")
    else:
        note_mobile(desk, patient_user, patient, "07700 900111")
        carer = invent_account(hers := invent_patient("Nia Pritchard", age_years=44, sex="female"))
        grant = access_give(patient=patient, user=carer, relationship="carer", actor=None)
        if doubt == "carer's own record":
            Patient.objects.filter(pk=hers.pk).update(phone="+447700900111")
        else:
            note_mobile(desk, carer, patient, "0044 7700-900111")
        if doubt == "former carer":
            access_revoke(grant=grant, actor=None)
        assert "a carer" in note_mobile(desk, patient_user, patient, "07700 900111").text
    assert sent(gateway) == [] and "No text sent" in client_for(clinician).get(item.get_absolute_url()).text


@pytest.mark.parametrize("own", ["07700 900111", ""])
def test_a_call_prefers_the_patients_own_number_and_marks_a_carers(
    gateway, patient, patient_user, clinician, desk, client_for, own
):
    Patient.objects.update(phone="07700 900222", other_phone=own)
    note_mobile(desk, invent_account(patient, name="Nia", relationship="carer"), patient, "+447700900222")
    chat = intake_start(user=patient_user, patient=patient)
    item = item_submit(kind="message", key=chat.pk, patient=patient, conversation=chat, title="Thrush")
    sign(item, clinician, outcome="appointment")

    def offered(page):
        return re.findall(r'href="tel:07.*?(07700 .*?)</a>', page.text)

    expected = [*filter(None, [own]), "07700 900222 (a carer's)"]
    assert offered(desk.get("/reception/")) == expected
    assert "07700 900222</a> (a carer's)" in desk.get(patient.get_absolute_url()).text
    assert offered(client_for(clinician).get(item.get_absolute_url())) == expected[:1]
    assert desk.get("/api/reception/").json()["results"][0]["carers_phones"] == ["07700 900222"]


def test_a_link_ends_when_its_phone_turns_out_to_be_a_carers(gateway, patient, patient_user, clinician, desk):
    reply_to(patient_user, patient, clinician)
    [(_number, words)] = sent(gateway)
    note_mobile(desk, invent_account(patient, name="Nia", relationship="carer"), patient, "07700 900111")
    assert follow(words, patient).status_code == 410


def test_a_failure_is_tried_again_and_then_shows(
    gateway, patient, patient_user, clinician, desk, client_for, caplog
):
    gateway.replies.clear()
    gateway.replies.append(Reply(status=429))
    item = reply_to(patient_user, patient, clinician)
    for _try in range(5):
        texts_send()
        TextMessage.objects.update(retry_at=timezone.now())
    assert len(gateway.requests) == 3 and checks()[0].is_up is False
    assert "Text failed" in client_for(clinician).get(item.get_absolute_url()).text
    assert (
        "Text failed" in desk.get(patient.get_absolute_url()).text
        and f"+{OWN}" in desk.get("/reception/").text
    )
    assert caplog.records and not any(OWN in JsonFormatter().format(one) for one in caplog.records)


@pytest.mark.parametrize(
    ("url", "country"), [("json://127.0.0.1/", "GB"), ("json://127.0.0.1/{number}", "UK")]
)
def test_settings_that_would_misdirect_texts_are_refused(url, country):
    with pytest.raises(ConfigurationError, match="CLINICASSIST_SMS"):
        load_config({"CLINICASSIST_SMS_URL": url, "CLINICASSIST_SMS_COUNTRY": country})


def test_a_carers_texts_leave_the_number_that_leaves_their_own_record(gateway, patient, desk):
    mother = invent_account(hers := invent_patient("Nia Pritchard", age_years=44, sex="female"))
    Patient.objects.filter(pk=hers.pk).update(phone="07700 900222")
    grant = access_give(patient=patient, user=mother, relationship="carer", actor=None)
    note_mobile(desk, mother, patient, "07700 900222")
    desk.patch(f"/api/patients/{hers.pk}/", {"phone": "07700 900333"}, "application/json")
    grant.refresh_from_db()
    assert grant.mobile == "+447700900333"
