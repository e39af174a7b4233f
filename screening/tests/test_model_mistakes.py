"""A language model that makes the mistakes of real ones."""

import pytest
from django.urls import reverse

from clinicassist.language.model_client import get_model_client
from screening.domain.cases import chart_from_row
from screening.domain.model_gates import wording_fault
from screening.domain.parsing import parse_criterion
from screening.domain.proposals import propose_status
from screening.domain.vocabulary import knowledge
from screening.models import Protocol

PLATELETS = "Thrombocytes numbering no fewer than 100 x 10^9/L"
CRANIUM = "Tumour that has found its way inside the cranium"


@pytest.mark.parametrize(
    ("kind", "original", "sentence", "fault"),
    [
        ("inclusion", PLATELETS, "Platelets >= 100 x 10^9/L", ""),
        ("inclusion", PLATELETS, "Platelets >= 10 x 10^9/L", "a changed number"),
        ("inclusion", PLATELETS, "Platelets >= 100 x 10^9/L within 14 days", "a changed number"),
        ("inclusion", PLATELETS, "Platelets < 100 x 10^9/L", "a changed limit"),
        ("inclusion", PLATELETS, "Platelets > 100 x 10^9/L", "a changed limit"),
        ("inclusion", "Enough thrombocytes", "Platelets >= 100 x 10^9/L", "a changed number"),
        ("exclusion", CRANIUM, "Brain metastases", ""),
        (
            "inclusion",
            "Cancer has found its way and spread to the liver or to the skeleton",
            "Liver metastases and bone metastases",
            "and for or",
        ),
        ("exclusion", CRANIUM, "No brain metastases", "a changed negation"),
        ("exclusion", CRANIUM, "Must have brain metastases", "a changed negation"),
        ("inclusion", f"No {CRANIUM}", "Brain metastases", "a changed negation"),
        (
            "exclusion",
            "Went under the knife in the past 4 weeks",
            "Surgery within 4 months",
            "a changed unit",
        ),
        ("exclusion", "Laid low by asthma or diabetes", "Asthma with diabetes", "and for or"),
        ("exclusion", "Asthma, or diabetes, or a dodgy ticker", "Asthma", "a lost condition"),
    ],
)
def test_a_rewording_keeps_the_criterions_terms(kind, original, sentence, fault):
    assert wording_fault(original, sentence, kind) == fault


def suggested(connect_model, note, kind, text, status, quote):
    connect_model({"status": status, "quote": quote})
    suggestion, call = propose_status(
        get_model_client(), parse_criterion(text, kind), chart_from_row({"notes": note})
    )
    assert bool(suggestion) != bool(call["rejected"])
    return "".join(call["rejected_because"])


@pytest.mark.parametrize(
    ("note", "text", "status", "quote", "fault"),
    [
        ("Her sister had a clot in the leg.", "Prior thrombosis", "met", "had a clot", "someone else"),
        (
            "Hepatitis B screen was sent today and the result is awaited.",
            "Hepatitis B carrier",
            "not_met",
            "Hepatitis B screen was sent today",
            "leaves it open",
        ),
        (
            "Her sister had a clot in the leg.",
            "Prior thrombosis",
            "met",
            "Her sister had a clot",
            "someone else",
        ),
        ("Her sister had a clot in the leg.", "Prior thrombosis", "not_met", "a clot", "someone else"),
        ("Her sister had a clot in the leg.", "Family history of thrombosis", "met", "a clot", ""),
        ("She had a clot in the leg.", "Prior thrombosis", "met", "had a clot", ""),
        ("She has never had a fit.", "History of seizures", "met", "had a fit", "denies"),
        (
            "She has never had a fit or blackout.",
            "History of seizures",
            "met",
            "She has never had a fit",
            "denies",
        ),
        ("She has never had a fit.", "No history of seizures", "not_met", "a fit", "denies"),
        ("She has never had a fit.", "History of seizures", "not_met", "never had a fit", ""),
        ("She had a stroke in 2019.", "History of stroke", "not_met", "stroke in 2019", "affirms"),
        ("We plan to start cisplatin.", "Prior chemotherapy", "met", "cisplatin", "does not say"),
    ],
)
def test_a_suggestion_cannot_go_against_its_own_sentence(note, text, status, quote, fault, connect_model):
    found = suggested(connect_model, note, "exclusion", text, status, quote)
    assert fault in found and bool(found) == bool(fault)


def test_right_suggestions_pass_unless_their_sentence_turns_to_a_relative(connect_model):
    stopped = {
        quote: fault
        for patient in knowledge("model_cases")["patients"]
        for kind, text, status, quote in patient["lines"]
        if status != "unknown"
        and (fault := suggested(connect_model, patient["note"], kind, text, status, quote))
    }
    assert stopped.keys() <= {"his wife helps him dress", "Kidney from his sister in 2015"}


def test_a_proposed_wording_stays_marked_up_to_the_approval(screened, connect_model, clinician, client_for):
    protocol = screened("Ivan").protocol
    protocol.criteria[0] = parse_criterion(CRANIUM, "exclusion").as_json()
    protocol.save()
    connect_model({"sentence": "Brain metastases.."})
    client, url = client_for(clinician), reverse("screening:rule", args=[protocol.pk, 0])
    typed = client.post(url, {"action": "propose"}).context["form"].initial
    preview = client.post(url, typed | {"action": "preview"})
    assert "A language model proposed “Brain metastases.”" in preview.text
    assert 'name="proposed" value="Brain metastases."' in preview.text
    client.post(url, typed | {"action": "save", "seen": preview.context["preview"]["meaning"]})
    page = client.get(Protocol.objects.get(pk=protocol.pk).get_absolute_url()).text
    assert "From a language model's words" in page
