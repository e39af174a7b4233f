"""Uploads of records and of trials, as jobs."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.urls import reverse
from django.utils.translation import ngettext

from clinicassist.accounts.models import User
from clinicassist.errors import Refusal
from clinicassist.jobs.models import Job
from clinicassist.jobs.runner import JobRun
from clinicassist.jobs.services import job_start
from clinicassist.ratelimit import check_rate
from clinicassist.records.documents import check_upload, document_store, read_document
from clinicassist.records.importers import UnreadableFile
from clinicassist.records.models import Patient
from screening.domain.parsing import parsed_or_refused
from screening.domain.parsing.trials import Trial, read_trials
from screening.protocols import protocol_load

_TRIALS_A_STEP = 10


def _contents(files: Sequence[Any]) -> Iterator[tuple[str, bytes]]:
    check_upload(files)
    return ((file.name.replace("\0", ""), file.read()) for file in files)


def upload_start(*, patient: Patient, files: Sequence[Any], actor: User) -> Job:
    check_rate("upload", actor.pk, limit=120, per_seconds=600)
    return job_start(kind="import_records", owner=actor, patient=patient, files=_contents(files))


def run_records_import(work: JobRun) -> dict[str, Any]:
    """The job behind an upload: one step a file, and one file's refusal does not stop the rest."""
    job = work.job
    assert job.patient
    outcomes = list(job.cursor or [])
    file_ids = list(job.files.order_by("pk").values_list("pk", flat=True))
    for file_id in file_ids[len(outcomes) :]:
        file = job.files.get(pk=file_id)
        content, outcome = bytes(file.content), dict[str, Any](name=file.name)
        outcomes.append(outcome)
        try:
            imported = read_document(file.name, content)
            with work.step(done=len(outcomes), total=len(file_ids), cursor=outcomes):
                document, new = document_store(
                    patient=job.patient, name=file.name, content=content, imported=imported, actor=job.owner
                )
                outcome |= {"document": str(document.pk), "new": new, "entries": document.report["entries"]}
                work.owned.update(cursor=outcomes)
        except Refusal as refusal:
            outcome["error"] = str(refusal)
            with work.step(done=len(outcomes), total=len(file_ids), cursor=outcomes):
                job.files.filter(pk=file_id).update(content=b"")  # it may be about someone else
    return {
        "files": outcomes,
        "url": reverse("screening:documents", args=[job.patient_id]) + f"?job={job.pk}",
    }


def trials_upload_start(*, files: Sequence[Any], actor: User) -> Job:
    return job_start(kind="import_trials", owner=actor, files=_contents(files))


def run_trials_import(work: JobRun) -> dict[str, Any]:
    """A trial that cannot be loaded is named, and does not stop the rest."""
    job = work.job
    trials: list[Trial] = []
    for file in job.files.order_by("pk"):
        try:
            trials += read_trials(file.name, bytes(file.content))
        except UnreadableFile as error:
            trials.append(Trial(file.name, error=str(error)))
    problems, url = list(job.cursor or []), reverse("screening:protocols") + "?all=1"
    for start in range(job.done, len(trials), _TRIALS_A_STEP):
        batch = list(map(parsed_or_refused, trials[start : start + _TRIALS_A_STEP]))
        with work.step(done=start + len(batch), total=len(trials), cursor=problems):
            for trial, criteria in batch:
                try:
                    protocol = protocol_load(trial=trial, criteria=criteria, actor=job.owner)
                    url = protocol.get_absolute_url() if len(trials) == 1 else url
                except Refusal as refusal:
                    problems.append(f"{trial.id}: {refusal}")
                    work.owned.update(cursor=problems)
    loaded = len(trials) - len(problems)
    summary = ngettext("%d trial was loaded as a draft.", "%d trials were loaded as drafts.", loaded) % loaded
    return {"summary": summary} | ({"problems": problems} if problems or not trials else {"url": url})
