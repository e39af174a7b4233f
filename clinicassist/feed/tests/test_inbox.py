from datetime import date, timedelta

import hl7
import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from clinicassist.audit.models import AuditEvent
from clinicassist.feed import inbox
from clinicassist.feed.acknowledgements import header_of
from clinicassist.feed.models import HeldResult
from clinicassist.feed.receiving import message_receive
from clinicassist.records.erasure import patient_erase
from clinicassist.records.models import Document, Patient
from clinicassist.records.selectors import current_evidence
from review.alerts import alert_on_call
from review.models import ReviewItem
from review.services import Verdict, item_claim, item_sign
from tests.support.samples.hl7 import INES, TOR, message, potassium, result


def receive(text):
    content = text if isinstance(text, bytes) else text.encode()
    message_receive(content, header_of(content))


def add_ines(**changes):
    details = {
        "given_name": "Ines",
        "family_name": "Varga",
        "birth_date": date(1961, 4, 9),
        "record_number": "M100",
    }
    return Patient.objects.create(**details | changes)


@pytest.fixture
def ines(clinic):
    return add_ines()


def values(patient):
    return [entry.value for entry in current_evidence(patient)]


def test_a_result_lands_once_however_it_is_repeated_and_a_correction_replaces_it(ines):
    for sent in ("0900", "0900", "0905"):
        receive(message(potassium(6.8), sent=sent))
    assert values(ines) == [6.8] and not HeldResult.objects.exists()
    assert [item.urgency for item in ReviewItem.objects.all()] == ["emergency"]
    receive(message(potassium(4.1, "C"), sent="1000"))
    receive(message(potassium(6.8)))
    assert values(ines) == [4.1]
    assert not current_evidence(ines).exclude(released_at=None).exists()


def test_abnormal_results_gather_in_one_routine_item_until_it_is_signed(ines, clinician, client_for):
    receive(message(potassium(4.0), result("R^Rubella IgG^L", "Positive", flag="N", kind="ST")))
    assert not ReviewItem.objects.exists()
    receive(message(result("PSA^PSA^L", 48, "ng/mL", flag="H"), potassium(6.8, flag="HH"), order="F2"))
    receive(message(result("CT^Chlamydia NAAT^L", "Positive", kind="ST"), order="F3"))
    receive(message(result("ZN^Zinc^L", 7, "umol/L", normal="10-18"), order="F4"))
    receive(message(result("HB^HBsAg^L", "Reactive", flag="A", kind="ST"), order="F5"))
    item = ReviewItem.objects.get(kind="abnormal_result", urgency="routine")
    assert [one["value"].split()[0] for one in item.data["readings"]] == ["48", "Positive", "7", "Reactive"]
    assert "Chlamydia NAAT" in client_for(clinician).get(item.get_absolute_url()).text
    item = item_claim(item=item, clinician=clinician)
    item_sign(item=item, clinician=clinician, verdict=Verdict("routine", "no_action"), revision=item.revision)
    receive(message(result("ZN^Zinc^L", 6, "umol/L", flag="L"), order="F6", taken="0830"))
    assert ReviewItem.objects.get(kind="abnormal_result", state="open").title == "Zinc 6 umol/L"


@pytest.mark.parametrize(
    ("line", "is_queued"),
    [
        (result("MSU^Urine culture^L", "E. coli. Resistant to trimethoprim", kind="TX"), True),
        (result("MSU^Urine culture^L", "Heavy growth of Escherichia coli", kind="ST"), True),
        (result("MSU^Urine culture^L", "No growth", kind="ST"), False),
        (result("CT^Chlamydia NAAT^L", "Not detected", kind="ST"), False),
        (result("A1C^HbA1c^L", 97, "mmol/mol"), True),
        (result("A1C^HbA1c^L", 34, "mmol/mol"), False),
    ],
)
def test_a_result_with_no_flag_or_range_is_queued_unless_it_is_plainly_normal(ines, line, is_queued):
    receive(message(line))
    titles = list(ReviewItem.objects.filter(kind="abnormal_result").values_list("title", flat=True))
    assert len(titles) == is_queued and all("coli" in one or "97" in one for one in titles)


def test_each_patient_of_one_message_gets_only_their_own(ines):
    receive(message(potassium(4.0), TOR, "OBR|2|P2|F2|K^Potassium^L", potassium(6.9)))
    assert values(ines) == [4.0] and b"Olsen" not in Document.objects.get().content
    assert "Tor Olsen" in HeldResult.objects.get(priority=0).person


def test_a_name_in_latin_1_matches(clinic):
    patient = add_ines(given_name="Inés", family_name="Müller")
    receive(message(potassium(4.0), person=INES.replace("Varga^Ines", "Müller^Inés")).encode("latin-1"))
    assert values(patient) == [4.0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (message(potassium(4), person=INES.replace("19610409", "19610904")), "No patient"),
        (message(potassium(4), person=INES.replace("Ines", "Marta")), "No patient"),
        (message(potassium(4), person="PID|1||M100"), "no name"),
        (message(potassium(4), person="PV1|1"), "no name"),
        (message(potassium(4)).replace("|P|2.5.1", "|T|2.5.1"), "testing"),
    ],
    ids=["birth date", "twin", "number alone", "no PID", "test message"],
)
def test_what_is_in_any_doubt_waits(ines, text, reason):
    receive(text)
    receive(text)
    assert reason in HeldResult.objects.get().reason and not Document.in_any_state.exists()


def test_namesakes_and_unchecked_records_get_nothing(clinic):
    add_ines(record_number="", identity_verified=False)
    receive(message(potassium(4)))
    add_ines(record_number="")
    receive(message(potassium(5), order="F2"))
    assert sorted(HeldResult.objects.values_list("reason", flat=True)) == [
        "It fits a patient whose identity nobody has checked.",
        "Several patients fit it.",
    ]


def test_a_fault_in_filing_keeps_the_message_and_half_of_nothing(ines, monkeypatch):
    monkeypatch.setattr("clinicassist.records.storing.report_of", lambda *_: 1 / 0)
    receive(message(potassium(6.8)))
    assert HeldResult.objects.get().urgency == "emergency" and not Document.in_any_state.exists()


def test_a_critical_result_in_no_record_shows_in_the_queue_and_alerts(
    settings, clinician, client_for, mailoutbox
):
    settings.EMAIL_ENABLED = True
    receive(message(potassium(4.0), order="F0"))
    receive(message(potassium(6.8)))
    assert "1 critical result in no record" in client_for(clinician).get("/queue/").text
    HeldResult.objects.update(received_at=timezone.now() - timedelta(minutes=6))
    alert_on_call()
    alert_on_call()
    [mail] = mailoutbox
    assert "Varga" not in mail.body and "6.8" not in mail.body


def test_a_clinician_files_it_and_must_explain_a_difference(ines, clinician, client_for):
    text = message(potassium(6.8), person=INES.replace("19610409", "19610904"))
    receive(text)
    client, url = client_for(clinician), HeldResult.objects.get().get_absolute_url()
    assert str(ines.pk) in client.get(url).text
    refused = client.post(url, {"action": "file", "patient": ines.pk})
    assert "say how you know" in refused.text and HeldResult.objects.exists() and values(ines) == []
    client.post(url, {"action": "file", "patient": ines.pk, "reason": "The laboratory confirmed it."})
    receive(text)
    assert values(ines) == [6.8] and not HeldResult.objects.exists()
    assert ReviewItem.objects.get().urgency == "emergency"
    assert Document.objects.get().override_reason == "The laboratory confirmed it."
    assert (
        AuditEvent.objects.filter(action="feed.file", patient_id=ines.pk, actor_id=clinician.pk).count() == 1
    )


def test_a_dismissal_needs_a_reason_can_be_undone_and_expires(clinician, api_for, client_for):
    receive(message(potassium(6.8)))
    api, held = api_for(clinician), HeldResult.objects.get()
    assert api.get("/api/laboratory-inbox/").json()["results"][0]["alarming"] == "Potassium 6.8 mmol/L"
    url = f"/api/laboratory-inbox/{held.pk}/dismissal/"
    assert [api.post(url, {"reason": one}).status_code for one in (" ", "Rang them", "Again")] == [
        400,
        204,
        409,
    ]
    assert inbox.inbox_counts()["waiting"] == 0
    client_for(clinician).post(held.get_absolute_url(), {"action": "restore"})
    assert inbox.inbox_counts()["critical"] == 1
    HeldResult.objects.update(dismissed_at=timezone.now() - timedelta(days=31))
    inbox.dismissed_expire()
    assert not HeldResult.objects.exists()


def test_erasure_reaches_the_inbox(clinic):
    receive(message(potassium(4)))
    receive(message(potassium(4), person=TOR))
    patient_erase(patient=add_ines(), actor=None)
    assert "Olsen" in HeldResult.objects.get().person


@pytest.mark.parametrize(
    ("modes", "taken", "refused"),
    [
        ("|", "AA", "AR"),
        ("AL|NE", "CA", "CR"),
        ("NE|AL", "AA", "AR"),
        ("ER|NE", None, "CR"),
        ("SU|", "CA", None),
        ("NE|NE", None, None),
    ],
)
def test_the_acknowledgement_is_the_one_that_was_asked_for(modes, taken, refused):
    header = header_of(rf"MSH|^~\&|LAB|X|CA|Y|2026||ORU^R01|c7|P|2.5.1|||{modes}".encode())
    replies = [header.acknowledgement(), header.acknowledgement(refusal="No | thanks")]
    assert [one and hl7.parse(one.decode())["MSA.F1"] for one in replies] == [taken, refused]
    assert all(hl7.parse(one.decode())["MSA.F2"] == "c7" for one in replies if one)


@hypothesis_settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.sampled_from([b"", b"MSH", b"MSH|^~\\&", b"MSH|^~\\&|", b"MSH|^~\\&#|"]),
    st.text("|^~\\&#AMSH1 \r\n\x1d\x85\xa0é"),
)
def test_any_header_can_be_answered(start, rest):
    header = header_of(start + rest.encode("latin-1"))
    assert header.file_name.endswith(".hl7")
    assert (header.acknowledgement(refusal="No.") or b"MSH").startswith(b"MSH")


@pytest.mark.parametrize(
    ("name", "words", "is_critical"),
    [
        ("Blood culture", "POSITIVE: Staphylococcus aureus", True),
        ("Blood Cultures", "Gram positive cocci in both bottles", True),
        ("Culture, blood", "Gram-negative rods seen, sensitivities to follow", True),
        ("CSF culture", "Neisseria meningitidis isolated", True),
        ("Blood culture", "No growth at 48 hours. Any growth will be telephoned.", False),
        ("Blood culture", "Negative", False),
        ("Malaria film", "Plasmodium falciparum seen, parasitaemia 6%", True),
        ("Malaria film", "No malarial parasites seen", False),
        ("Blood film", "Numerous blasts, some with Auer rods", True),
        ("Blood film", "Mild anisocytosis. No blasts seen", False),
        ("Urine culture", "Heavy growth of Escherichia coli", False),
    ],
)
def test_some_results_in_words_are_critical(ines, name, words, is_critical):
    receive(message(result(f"X^{name}^L", words, kind="TX")))
    assert ReviewItem.objects.filter(urgency="emergency").exists() is is_critical
