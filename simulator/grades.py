"""Sends marks back to learning platforms, until each has arrived."""

import logging
from datetime import timedelta
from functools import partial
from typing import Any

import requests
from django.db import transaction
from django.utils import timezone

from clinicassist.jobs.runner import JobRun
from clinicassist.jobs.services import job_start
from simulator.models import CaseRun, GradeLink
from simulator.selectors import counted_runs

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
RETRY_MINUTES = 5
LONGEST_RETRY_MINUTES = 24 * 60


def platform_session() -> requests.Session:
    """The LTI library sets no timeout of its own."""
    session = requests.Session()
    session.request = partial(session.request, timeout=TIMEOUT_SECONDS)  # type: ignore[method-assign]
    return session


def grade_owe(*, case_run: CaseRun) -> None:
    for link in GradeLink.objects.filter(
        assignment=case_run.assignment_id, lti_user__auth_user=case_run.student_id
    ):
        _queue(link)


def grades_sweep() -> None:
    for link in GradeLink.objects.filter(send_at__lte=timezone.now())[:100]:
        _queue(link)


@transaction.atomic
def _queue(link: GradeLink) -> None:
    wait = timedelta(minutes=min(RETRY_MINUTES * 2**link.failures, LONGEST_RETRY_MINUTES))
    GradeLink.objects.filter(pk=link.pk).update(send_at=timezone.now() + wait)
    job_start(kind="simulator_grade", owner=None, parameters={"link": link.pk})


def grade_send(work: JobRun) -> dict[str, Any]:
    from pylti1p3.assignments_grades import AssignmentsGradesService
    from pylti1p3.exception import LtiException
    from pylti1p3.grade import Grade
    from pylti1p3.service_connector import ServiceConnector

    link = GradeLink.objects.select_related("assignment", "lti_user__registration").get(
        pk=work.job.parameters["link"]
    )
    # Stamped before the mark is read, since a platform keeps the score with the latest time.
    grade = (
        Grade()
        .set_timestamp(timezone.now().isoformat(timespec="milliseconds"))
        .set_user_id(link.lti_user.sub)
    )
    run = counted_runs(link.assignment.runs.filter(student=link.lti_user.auth_user_id)).get()
    assert run.mark is not None
    grade.set_score_given(run.mark).set_score_maximum(100).set_comment(run.educator_comment)
    grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
    connector = ServiceConnector(link.lti_user.registration.to_registration(), platform_session())
    unchanged = GradeLink.objects.filter(pk=link.pk, send_at=link.send_at)
    try:
        AssignmentsGradesService(connector, link.service).put_grade(grade)
    except (LtiException, requests.RequestException) as error:
        logger.warning("Grade link %s was not delivered: %s", link.pk, type(error).__name__)
        unchanged.update(failures=link.failures + 1)
        return {"sent": False}
    unchanged.update(send_at=None, failures=0)
    return {"sent": True}
