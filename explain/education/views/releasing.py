"""A clinician's choice of what the patient sees."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.audit.services import audit_list
from clinicassist.clinic.selectors import get_clinic
from clinicassist.errors import Refusal
from clinicassist.language.units import analytes
from clinicassist.records.access import access_patient
from clinicassist.records.grants import SELF
from explain.education.domain.ranges import shown_unit
from explain.education.forms import ReleaseForm, TakeBackForm
from explain.education.presenters import place_words, value_words
from explain.education.releasing import (
    carers_of,
    comment_remove,
    expects_privacy,
    reasons_to_hold,
    result_withhold,
    results_release,
)
from explain.education.selectors import (
    named,
    patients_waiting,
    person_for,
    place_of,
    range_of,
    unreleased,
)


@allow(Role.CLINICIAN)
def waiting(request: UserRequest) -> HttpResponse:
    page = Paginator(patients_waiting(), 50).get_page(request.GET.get("page"))
    rows = named(page)
    audit_list("results.waiting", actor=request.user, patient_ids=[one["patient"] for one in rows])
    return render(request, "education/waiting.html", {"page": page, "waiting": rows})


@allow(Role.CLINICIAN)
def release(request: UserRequest, patient_id: UUID) -> HttpResponse:
    patient = access_patient(request.user, patient_id, "results.release")
    is_private = expects_privacy(patient)
    form = ReleaseForm(request.POST or None, initial={"hide_from_carers": is_private})
    if form.is_valid():
        given = form.cleaned_data
        unticked = set(given["listed"]) - set(given["chosen"])
        count = results_release(
            patient=patient,
            chosen=given["chosen"],
            unticked=unticked,
            comment=given["comment"],
            hide_from_carers=given["hide_from_carers"],
            actor=request.user,
        )
        messages.success(
            request, ngettext("%d result is released.", "%d results are released.", count) % count
        )
        return redirect(request.path)
    page = Paginator(unreleased(patient), 100).get_page(request.GET.get("page"))
    person, units, rows = person_for(request.user, patient), get_clinic().units, []
    reasons = reasons_to_hold(patient, page)
    for entry in page:
        row: dict[str, Any] = {"entry": entry, "held": reasons.get(entry.pk, "")}
        row["ticked"] = entry.pk in form.cleaned_data.get("chosen", ()) if form.is_bound else not row["held"]
        if entry.concept in analytes() and entry.value is not None:
            place = place_of(entry, range_of(entry, patient, person))
            value = value_words(entry, shown_unit(entry.concept, units))
            row |= {"value": value, "flag": "" if place == "within" else place_words(place)}
        rows.append(row)
    context = {"patient": patient, "page": page, "rows": rows, "form": form}
    context |= {"carers": carers_of(patient), "is_private": is_private}
    context["has_account"] = patient.access.filter(relationship=SELF, revoked_at=None).exists()
    return render(request, "education/release.html", context)


@allow(Role.CLINICIAN)
@require_POST
def take_back(request: UserRequest, patient_id: UUID) -> HttpResponse:
    patient = access_patient(request.user, patient_id, "results.release")
    form = TakeBackForm(request.POST)
    if not (form.is_valid() and any(form.cleaned_data.values())):
        raise Refusal(_("Choose a result or a comment."))
    if entry_id := form.cleaned_data["result"]:
        result_withhold(patient=patient, entry_id=entry_id, actor=request.user)
    else:
        comment_remove(patient=patient, comment_id=form.cleaned_data["comment"], actor=request.user)
    messages.success(request, _("The patient no longer sees it here, but may have read it already."))
    return redirect("education:results", patient.pk)
