"""Whole records at a time: importing a list, merging two, exporting one."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import FRONT_DESK, Role, allow
from clinicassist.audit.services import audit_list
from clinicassist.downloads import json_download
from clinicassist.errors import Refusal
from clinicassist.ratelimit import check_rate
from clinicassist.records.access import access_patient
from clinicassist.records.fhir_export import whole_record
from clinicassist.records.forms import MergeForm, PatientListForm
from clinicassist.records.merging import patient_merge
from clinicassist.records.models import Patient
from clinicassist.records.patient_list import patients_import
from clinicassist.records.selectors import search_patients


@allow(*FRONT_DESK)
def import_patients(request: UserRequest) -> HttpResponse:
    form, report = PatientListForm(request.POST or None, request.FILES or None), None
    if form.is_valid():
        try:
            check_rate("upload", request.user.pk, limit=120, per_seconds=3600)
            report = patients_import(
                upload=form.cleaned_data["upload"].file,
                day_first=form.cleaned_data["day_first"],
                actor=request.user,
            )
        except Refusal as refusal:
            form.add_error("upload", str(refusal))
    return render(request, "records/import_patients.html", {"form": form, "report": report})


@allow(Role.CLINICIAN)
def merge(request: UserRequest, patient_id: UUID) -> HttpResponse:
    kept = access_patient(request.user, patient_id, "patient.merge_search")
    form = MergeForm(request.POST or None)
    if form.is_valid():
        patient_merge(
            kept=kept,
            duplicate=access_patient(request.user, form.cleaned_data["duplicate"]),
            actor=request.user,
        )
        messages.success(request, _("The two records are now one."))
        return redirect(kept)
    query = request.GET.get("query", "")[:200]
    found = search_patients(query) if query else Patient.objects.filter(birth_date=kept.birth_date)
    candidates = list(found.exclude(pk=kept.pk)[:20])
    audit_list("patient.list", actor=request.user, patient_ids=(one.pk for one in candidates))
    return render(request, "records/merge.html", {"patient": kept, "candidates": candidates, "query": query})


@allow(Role.CLINICIAN)
def export(request: UserRequest, patient_id: UUID) -> HttpResponse:
    record = whole_record(access_patient(request.user, patient_id, "patient.export"))
    return json_download(f"record-{patient_id}.json", record, "application/fhir+json")
