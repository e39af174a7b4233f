"""A person's word, wherever a trial is shown, and the ways to give it or take it back."""

import csv
import io

import pytest
from django.urls import reverse
from django.utils import timezone

from clinicassist.agents.runner import conversation_drain
from clinicassist.content.services import content_approve
from clinicassist.jobs.runner import job_run
from clinicassist.records.documents import fact_add
from review.services import Verdict, item_amend
from screening import demo, worksheets
from screening.cohort import cohort_start
from screening.domain.parsing.trials import Trial
from screening.matching import ranked_trials
from screening.models import Protocol, Worksheet
from screening.protocols import log_add, protocol_load
from screening.selectors import changes_since, line_decisions, reviewed_effects


@pytest.fixture
def nurse(client_for, clinician):
    return client_for(clinician)


@pytest.fixture
def record(patient, clinician):
    def add(*texts):
        for text in texts:
            fact_add(patient=patient, text=text, on=timezone.localdate(), actor=clinician)

    return add


@pytest.fixture
def sheet(patient, clinician):
    def run(criteria, key="trial"):
        protocol = protocol_load(trial=Trial(key, key.title(), criteria), actor=clinician)
        content_approve(content=protocol, actor=clinician)
        return demo.run_worksheet(patient, protocol, clinician)

    return run


@pytest.fixture
def act(nurse):
    def post(worksheet, action, **data):
        """Returns the latest worksheet for the same trial."""
        nurse.post(reverse("screening:act", args=[worksheet.pk]), {"action": action, **data})
        latest = Worksheet.objects.filter(protocol=worksheet.protocol, is_latest=True)
        conversation_drain(latest.get().conversation_id)
        return latest.get()

    return post


def effects(worksheet):
    return reviewed_effects(worksheet, line_decisions(worksheet))


def statuses(worksheet):
    return [line["status"] for line in worksheet.lines]


def test_a_signed_candidate_is_one_in_every_list_until_something_changes(
    record, sheet, act, nurse, patient, clinician, api_for
):
    record("ECOG 3.")
    worksheet = act(sheet("ECOG 0-1"), "decide", line=0, effect="passes", reason="Seen walking today")
    demo.sign(worksheet, "candidate", clinician)
    job_run(str(cohort_start(protocol=worksheet.protocol, actor=clinician).pk))
    pages = [
        reverse("screening:cohort", args=[worksheet.protocol_id]),
        reverse("screening:ranking", args=[patient.pk]),
        patient.get_absolute_url(),
    ]
    for text in (nurse.get(page).text for page in pages):
        assert "Candidate" in text and "Not a candidate" not in text and "Out of date" not in text
    [trial] = api_for(clinician).get(f"/api/patients/{patient.pk}/trials/").json()["trials"]
    assert (trial["outcome"], trial["machine_outcome"]) == ("candidate", "not_candidate")
    [decision] = api_for(clinician).get(f"/api/protocols/{worksheet.protocol_id}/cohort/").json()["decisions"]
    assert decision["outcome"] == "candidate"
    record("Has asthma.")
    assert all("Out of date" in nurse.get(page).text for page in pages)
    patient.deceased = True
    patient.save()
    assert all("The patient has died" in nurse.get(page).text for page in pages)


def test_passes_means_the_same_however_a_line_is_worded(sheet, act):
    worksheet = sheet("Exclusion criteria:\n- Ascites\n- Patients must not have brain metastases")
    for line in (0, 1):
        act(worksheet, "decide", line=line, effect="passes", reason="Asked")
    assert effects(worksheet) == ["passes", "passes"]
    assert [one.status for one in line_decisions(worksheet).values()] == ["not_met", "met"]


def test_only_quoted_passes_are_accepted_as_a_group(record, sheet, act, nurse):
    record("No stroke.", "Has asthma.")
    worksheet = sheet(
        "Inclusion criteria:\n- Men must use condoms\n- Signed informed consent\n- Platelets ≥ 100\n"
        "Exclusion criteria:\n- No-show risk in the investigator's opinion\n- Cirrhosis\n"
        "- History of stroke. Imaging is not needed if there are no symptoms\n- Asthma. Inhalers are allowed"
    )
    assert [line["suggestion"] for line in worksheet.lines[:5]] == [None, None, None, None, "not_met"]
    assert "Searched 1 document; no mention" in nurse.get(worksheet.get_absolute_url()).text
    before = effects(worksheet)
    act(worksheet, "accept")
    assert effects(worksheet) == before
    act(worksheet, "accept", line=4)
    assert (effects(worksheet)[4], statuses(worksheet)[4]) == ("passes", "unknown")


def test_a_passage_that_may_rule_out_comes_first_and_cannot_be_accepted(record, sheet, act, nurse):
    record("Started cefalexin 500 mg today.")
    worksheet = sheet("Exclusion criteria:\n- Cirrhosis\n- Active infection")
    page = nurse.get(worksheet.get_absolute_url()).text
    assert page.index("Read first") < page.index("cefalexin") < page.index("Cirrhosis")
    assert effects(act(worksheet, "accept", line=1)) == ["open", "open"]


def test_a_quoted_pass_is_accepted_with_the_group(record, sheet, act):
    record("No new pneumonitis.")
    worksheet = sheet("No history of pneumonitis")
    assert (statuses(worksheet), effects(act(worksheet, "accept"))) == (["unknown"], ["passes"])


def test_the_chosen_arm_decides_which_lines_apply(record, sheet, act, clinician):
    record("ECOG 2.")
    worksheet = sheet("- Cohort A: ECOG 0-1\n- Cohort B: ECOG 0-2\n- Women must not be breastfeeding\nNotes:")
    assert statuses(worksheet) == ["unknown", "met", "not_applicable"]
    worksheet = act(worksheet, "arm", arm="Cohort A")
    assert statuses(worksheet) == ["not_met", "not_applicable", "not_applicable"]
    worksheet = act(worksheet, "arm", arm="Cohort B")
    assert worksheet.outcome == "candidate" and not changes_since(worksheet)
    demo.sign(worksheet, "candidate", clinician)


def test_a_complete_list_settles_what_it_lacks_until_a_record_arrives(record, sheet, nurse, patient):
    record("Lung adenocarcinoma, T2a N2 M0. Carboplatin from March to June 2020, stopped for progression.")
    sheet("Inclusion criteria:\n- Stage IIIA\nExclusion criteria:\n- Prior docetaxel\n- EGFR mutation")
    path = reverse("screening:summary", args=[patient.pk])
    page = nurse.get(path)
    assert all(words in page.text for words in ("IIIA", "2020-03 to 2020-06", "stopped for progression"))
    assert ranked_trials(patient)[0].screening.statuses == ("met", "unknown", "unknown")
    nurse.post(path, {"complete": "complete_treatments", "seen": page.context["seen"]})
    assert ranked_trials(patient)[0].screening.statuses == ("met", "not_met", "unknown")
    record("ECOG 1.")
    nurse.post(path, {"complete": "complete_treatments", "seen": page.context["seen"]})
    assert ranked_trials(patient)[0].screening.statuses == ("met", "unknown", "unknown")


def test_a_fact_is_resolved_once_and_a_change_of_mind_keeps_one_side(record, sheet, act, nurse, patient):
    record(
        "Has cirrhosis.",
        "Known cirrhosis.",
        "Cirrhosis, seen today.",
        "No history of cirrhosis.",
        "Never had cirrhosis.",
    )
    first, second = sheet("Cirrhosis", "one"), sheet("Cirrhosis", "two")

    def keep(worksheet, status):
        ids = [quote["id"] for quote in worksheet.lines[0]["evidence"]]
        kept = patient.evidence.filter(pk__in=ids, status=status).first()
        return kept, statuses(act(worksheet, "resolve", line=0, keep=kept.pk, reason="Checked"))

    assert keep(first, "absent")[1] == ["not_met"]
    kept, now = keep(second, "present")
    assert now == ["met"]
    nurse.post(reverse("screening:summary", args=[patient.pk]), {"undo": kept.pk})
    assert {match.screening.statuses for match in ranked_trials(patient)} == {("conflict",)}


def test_an_export_follows_an_amended_decision(record, sheet, act, nurse, clinician, patient):
    record("ECOG 1.")
    worksheet = sheet("ECOG 0-1")
    demo.sign(worksheet, "candidate", clinician)
    act(worksheet, "export")
    item = worksheets.item_of(worksheet)
    item_amend(
        item=item,
        clinician=clinician,
        verdict=Verdict(urgency=item.urgency, outcome="not_candidate"),
        revision=item.revision,
        reason="Unfit",
    )
    path = reverse("screening:download", args=[worksheet.pk])
    assert nurse.get(path).json()["signed"]["outcome"] == "not_candidate"
    [row] = csv.DictReader(
        io.StringIO(b"".join(nurse.get(path, {"format": "csv"}).streaming_content).decode())
    )
    assert [row[name] for name in ("patient", "version", "outcome", "signed_by")] == [
        str(patient),
        "1",
        "not_candidate",
        str(clinician),
    ]


def correct(nurse, protocol, **changes):
    path = reverse("screening:rule", args=[protocol.pk, 0])
    data = nurse.get(path).context["form"].initial | changes | {"action": "save"}
    data = {name: value for name, value in data.items() if value is not None}
    preview = nurse.post(path, data).context["preview"]
    nurse.post(path, data | {"seen": preview["meaning"]})
    protocol.refresh_from_db()
    return preview


def test_saving_a_rule_with_the_forms_defaults_keeps_its_sense(record, nurse, clinician, patient):
    record("Has brain metastases.")
    protocol = protocol_load(
        trial=Trial("t", "T", "Exclusion criteria:\n- Must not have brain metastases"), actor=clinician
    )
    for changes in ({}, {"kind": "exclusion"}, {"kind": "exclusion", "words": "Brain metastases"}):
        assert correct(nurse, protocol, try_on=patient.record_number, **changes)["tried"]["effect"] == "fails"
    assert (
        nurse.get(reverse("screening:rule", args=[protocol.pk, 0])).context["form"].initial["words"]
        == "Brain metastases"
    )


def test_pasting_under_an_identifier_in_use_shows_the_differences_first(nurse, clinician):
    protocol = protocol_load(trial=Trial("t", "First", "Up and about most of the day"), actor=clinician)
    correct(nurse, protocol, words="ECOG 0-2")
    pasted = {"way": "paste", "key": "t", "title": "Second", "criteria": "Up and about for half of the day"}
    page = nurse.post("/trials/new/", pasted)
    assert "With its correction" in page.text and Protocol.objects.get().title == "First"
    page = nurse.post("/trials/new/", pasted | {"seen": page.context["amendment"]["seen"]}, follow=True)
    assert "Reworded since it was corrected" in page.text and Protocol.objects.get().title == "Second"


def test_a_draft_can_be_deleted_and_a_log_entry_withdrawn(sheet, nurse, clinician, patient):
    used, draft = (
        sheet("ECOG 0").protocol,
        protocol_load(trial=Trial("draft", "Draft", "ECOG 0"), actor=clinician),
    )
    for protocol in (used, draft):
        nurse.post(protocol.get_absolute_url(), {"action": "delete"})
    assert list(Protocol.objects.all()) == [used]
    entry, path = (
        log_add(protocol=used, patient=patient, event="consented", actor=clinician),
        reverse("screening:log", args=[used.pk]),
    )
    assert "Withdrawn on" in nurse.post(path, {"withdraw": entry.pk}, follow=True).text
    assert b"consented" not in b"".join(nurse.get(path, {"format": "csv"}).streaming_content)
