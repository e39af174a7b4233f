"""Pre-screening with a language model connected, against a scripted server."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from clinicassist.audit.models import AuditEvent
from clinicassist.records.documents import document_import
from clinicassist.records.ledger import evidence_retract
from clinicassist.records.removal import document_take_out
from screening import demo, worksheets
from screening.domain.cases import chart_from_row
from screening.domain.parsing import parse_criterion
from screening.domain.proposals import cited, weighed
from screening.domain.suggestions import Suggestion
from screening.management.commands import adapt
from screening.matching import charts_of
from screening.selectors import line_decisions
from tests.scripted_model import Reply

NOTE = b"Date: 2026-01-05\nThe liver is peppered with metastasis deposits.\nShe had the usual platinum stuff."


def number_of(worksheet, words):
    return next(n for n, line in enumerate(worksheet.lines) if words in line["text"])


@pytest.mark.parametrize(
    ("quote", "is_shown"),
    [("alk negative", True), ("EGFR negative", False), ("egfr testing was requested", False)],
)
def test_a_models_reading_needs_a_real_quote_and_a_persons_word(
    quote, is_shown, screened, connect_model, clinician, client_for
):
    connect_model(lambda request: {"status": "met", "quote": quote})
    worksheet = screened("Ivan")
    line = worksheet.lines[number := number_of(worksheet, "EGFR")]
    assert (line["status"], worksheet.outcome) == ("unknown", "needs_review")
    assert (line["suggestion_is_by_model"], line["suggestion_is_plain"]) == (is_shown, False)
    page = client_for(clinician).get(worksheet.get_absolute_url()).text
    assert ("A language model's suggestion" in page) == is_shown
    if is_shown:
        worksheets.suggestions_accept(worksheet=worksheet, line=None, actor=clinician)
        assert number not in line_decisions(worksheet)
        worksheets.suggestions_accept(worksheet=worksheet, line=number, actor=clinician)
        assert "language model" in line_decisions(worksheet)[number].reason


def test_a_quote_is_shown_with_the_denial_that_the_model_left_out():
    notes = chart_from_row({"notes": "Seen today. There is no sign of brain metastases. Well."}).notes
    assert "no sign of brain metastases" in cited("brain metastases", notes).excerpt


def test_a_model_cannot_hide_what_the_rules_think_rules_a_patient_out():
    criterion, quotes = parse_criterion("Prior stroke", "exclusion"), ("a quote",)
    fails, silent = Suggestion("met", quotes), Suggestion("not_met")
    model_passes, model_fails = (
        Suggestion(status, quotes, is_by_model=True) for status in ("not_met", "met")
    )
    assert weighed(fails, model_passes, criterion) is fails
    assert weighed(silent, model_fails, criterion) is model_fails
    assert weighed(silent, model_passes, criterion) is model_passes


@pytest.fixture
def drafted(connect_model, patient, clinician, client_for):
    document_import(patient=patient, name="letter.txt", content=NOTE, actor=clinician)
    statements = [
        {"quote": "liver is peppered", "sentence": "Liver metastasis."},
        {"quote": "usual platinum stuff", "sentence": "Given cisplatin."},
        {"quote": "spots in the brain", "sentence": "Brain metastasis."},
    ]
    connect_model({"statements": statements}, Reply(status=500), uses="oncology_summary")
    url, client = reverse("screening:summary", args=[patient.pk]), client_for(clinician)
    note = patient.evidence.get(kind="note")
    before = patient.evidence.count()
    drafts = client.post(url, {"draft_from": note.pk}).context["drafts"]
    assert patient.evidence.count() == before
    return patient, note, client, url, drafts


def has_liver_metastasis(patient):
    return bool(charts_of([patient])[0].exactly("liver_metastasis"))


@pytest.mark.parametrize("way_out", ["file", "note"])
def test_an_accepted_draft_quotes_its_note_and_leaves_with_it(way_out, drafted, clinician):
    patient, note, client, url, drafts = drafted
    assert [draft.sentence for draft in drafts] == ["Liver metastasis."]
    assert not has_liver_metastasis(patient)
    for _twice in range(2):
        client.post(url, {"accept": drafts[0].token})
    entry = patient.evidence.get(concept="liver_metastasis")
    assert "peppered" in entry.excerpt and "language model" in entry.limits
    if way_out == "file":
        document_take_out(document=note.document, reason="Wrong chart", misfiled=True, actor=clinician)
    else:
        evidence_retract(entry=note, reason="Wrong", actor=clinician, whole_statement=True)
    assert not has_liver_metastasis(patient)


def test_a_draft_cannot_be_altered_or_moved_to_another_patient(drafted, ines):
    patient, note, client, url, drafts = drafted
    other = ines
    client.post(url, {"accept": drafts[0].token[:-2]})
    client.post(reverse("screening:summary", args=[other.pk]), {"accept": drafts[0].token})
    assert not (has_liver_metastasis(patient) or other.evidence.exists())
    assert "no usable reply" in client.post(url, {"draft_from": note.pk}, follow=True).text


@pytest.fixture
def jobs(monkeypatch):
    given = []
    monkeypatch.setattr(
        adapt, "run_script", lambda name, **options: given.append(json.loads(options["given"]))
    )
    return given


@pytest.mark.parametrize("method", ["pretrain", "sft", "dpo", "grpo"])
def test_adapting_asks_first_and_never_learns_from_a_scored_patient(
    method, screened, clinician, jobs, tmp_path
):
    for name, words in (("Ivan", "EGFR"), ("Maria", "ECOG"), ("Amina", "ECOG")):
        worksheet = screened(name)
        line = number_of(worksheet, words)
        worksheets.line_decide(
            worksheet=worksheet, line=line, status="not_met", reason="Seen", actor=clinician
        )
        demo.sign(worksheet, "not_candidate", clinician)
    command = ["adapt", method, "--model", "any", "--to", str(tmp_path / "weights")]
    with pytest.raises(CommandError, match="Nothing was used"):
        call_command(*command, stderr=StringIO())
    assert not (jobs or AuditEvent.objects.filter(action="training.adapt").exists())
    call_command(*command, "--use-patient-data", stderr=StringIO())
    learnt, scored = ({example["patient"] for example in jobs[0][part]} for part in ("train", "test"))
    assert learnt and scored and learnt.isdisjoint(scored)
    assert AuditEvent.objects.filter(action="training.adapt").count() == len(learnt | scored)


def test_adapting_on_invented_cases_needs_no_leave(db, jobs, tmp_path):
    call_command("adapt", "dpo", "--model", "any", "--to", str(tmp_path / "weights"), "--invented")
    assert all(example["chosen"] != example["rejected"] for example in jobs[0]["train"])
    with pytest.raises(CommandError, match="there already"):
        call_command("adapt", "sft", "--model", "any", "--to", str(tmp_path), "--invented")
