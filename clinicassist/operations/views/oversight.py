"""The administrator's duties towards patients' data: who opened it, and erasing it. Neither shows anything clinical."""

from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.audit.models import AuditEvent
from clinicassist.audit.services import audit_list, audit_read
from clinicassist.downloads import csv_download
from clinicassist.operations.audit_rows import EXPORTED, described, exported
from clinicassist.operations.forms import AuditFilterForm, ErasureForm, FindPatientForm, FormerCarerForm
from clinicassist.ratelimit import check_rate
from clinicassist.records.erasure import former_carer_erase, patient_erase
from clinicassist.records.grants import SELF
from clinicassist.records.models import PatientAccess

_PAGE = 50


@allow(Role.ADMINISTRATOR)
def audit_log(request: UserRequest) -> HttpResponseBase:
    form = AuditFilterForm(request.GET)
    events = form.events() if form.is_valid() else AuditEvent.objects.none()
    patient_id = form.cleaned_data.get("patient")
    if "export" in request.GET and form.is_valid():
        audit_read("audit.export", actor=request.user, patient_id=patient_id)
        return csv_download("audit.csv", EXPORTED, exported(events))
    # Paged by id and never counted, since the log is the largest table by far.
    before = form.cleaned_data.get("before")
    page = list((events.filter(pk__lt=before) if before else events).order_by("-id")[:_PAGE])
    audit_read("audit.read", actor=request.user, patient_id=patient_id)
    rows = described(page)
    return render(
        request,
        "operations/audit.html",
        {"form": form, "rows": rows, "older": page[-1].pk if len(page) == _PAGE else None},
    )


@allow(Role.ADMINISTRATOR)
def find_patient(request: UserRequest) -> HttpResponse:
    form, found = FindPatientForm(request.POST or None), None
    if form.is_valid():
        check_rate("find_patient", request.user.pk, limit=60, per_seconds=3600)
        found = form.patients()
        audit_list("patient.find", actor=request.user, patient_ids=(one.pk for one in found))
    return render(request, "operations/find_patient.html", {"form": form, "found": found})


@allow(Role.ADMINISTRATOR)
def erase(request: UserRequest) -> HttpResponse:
    form = ErasureForm(request.POST or None, initial={"number": request.GET.get("number", "")})
    if form.is_valid():
        own = list(form.patient.access.filter(relationship=SELF).values_list("user", flat=True))
        patient_erase(patient=form.patient, actor=request.user)
        messages.success(request, _("The record is erased. Earlier backups still hold it."))
        if PatientAccess.objects.filter(user__in=own, revoked_at=None).exists():
            advice = _(
                "Their account, with their name and address, stays because they care for another patient. "
                "To remove it, have reception end that access, then use “Erase a former carer”."
            )
            messages.warning(request, advice)
        return redirect("operations:overview")
    return render(request, "operations/erase.html", {"form": form})


@allow(Role.ADMINISTRATOR)
def erase_carer(request: UserRequest) -> HttpResponse:
    form, found = FormerCarerForm(request.POST or None), None
    if form.is_valid():
        check_rate("find_patient", request.user.pk, limit=60, per_seconds=3600)
        audit_read("account.find", actor=request.user, patient_id=None)
        found = form.carers()
        if chosen := next((one for one in found if str(one.pk) == request.POST.get("erase")), None):
            former_carer_erase(user=chosen, actor=request.user)
            messages.success(request, _("The account is erased. Earlier backups still hold it."))
            return redirect("operations:overview")
    return render(request, "operations/erase_carer.html", {"form": form, "found": found})
