"""The evidence timeline, and each entry in its source."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models.functions import Substr
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.downloads import file_download
from clinicassist.records.access import access_document, access_evidence, access_patient
from clinicassist.records.documents import fact_add, read_statement
from clinicassist.records.forms import EvidenceFilterForm, FactForm, RetractionForm
from clinicassist.records.ledger import evidence_retract
from clinicassist.records.models import Document, Evidence, Patient
from clinicassist.records.selectors import search_evidence

_CONTEXT_CHARACTERS = 700


def timeline_context(request: UserRequest, patient: Patient) -> dict[str, Any]:
    filters = EvidenceFilterForm(request.GET)
    entries = search_evidence(patient, **(filters.cleaned_data if filters.is_valid() else {}))
    return {"filters": filters, "page": Paginator(entries, 30).get_page(request.GET.get("page"))}


@allow(Role.CLINICIAN)
def evidence_page(request: UserRequest, evidence_id: UUID) -> HttpResponse:
    entry = access_evidence(request.user, evidence_id)
    form = RetractionForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        evidence_retract(entry=entry, reason=form.cleaned_data["reason"], actor=request.user)
        messages.success(request, _("The entry is retracted. It stays in the history."))
        return redirect(entry)
    versions = entry.patient.evidence.filter(key=entry.key).exclude(pk=entry.pk) if entry.key else []
    context = {"entry": entry, "patient": entry.patient, "form": form, "versions": versions}
    context |= {"around": _around(entry), "details": _details(entry)}
    return render(request, "records/evidence.html", context)


def _around(entry: Evidence) -> tuple[str, str, str] | None:
    """The excerpt with the text before and after it in its document."""
    if entry.document_id is None or entry.excerpt_start is None or entry.kind == Evidence.Kind.NOTE:
        return None
    first = max(0, entry.excerpt_start - _CONTEXT_CHARACTERS)
    start, end = entry.excerpt_start - first, entry.excerpt_start - first + len(entry.excerpt)
    stretch = Substr("text", first + 1, end + _CONTEXT_CHARACTERS)
    text = Document.objects.filter(pk=entry.document_id).values_list(stretch, flat=True).get()
    return text[:start], text[start:end], text[end:]


def _details(entry: Evidence) -> list[tuple[str, str]]:
    names = {
        "specimen": _("Specimen"),
        "method": _("Method"),
        "edition": _("TNM edition"),
        "covered": _("The assay covered"),
        "qualifiers": _("Described as"),
        "to": _("Last happened by"),
        "accession": _("Accession"),
    }
    values = ((label, entry.details.get(name)) for name, label in names.items())
    rows = [
        (label, ", ".join(value) if isinstance(value, list) else str(value))
        for label, value in values
        if value
    ]
    if prefix := {"c": _("Clinical"), "p": _("Pathological")}.get(entry.details.get("prefix")):
        rows.append((_("Staging basis"), prefix))
    if entry.reference_high is not None:
        rows.append(
            (_("Reference range"), f"{entry.reference_low or 0:g} – {entry.reference_high:g} {entry.unit}")
        )
    return rows


@allow(Role.CLINICIAN)
def document_page(request: UserRequest, document_id: UUID) -> HttpResponse:
    document = access_document(request.user, document_id, leave="content")
    entries = document.evidence.order_by("excerpt_start", "id")
    context = {"document": document, "page": Paginator(entries, 50).get_page(request.GET.get("page"))}
    return render(request, "records/document.html", context)


@allow(Role.CLINICIAN)
def document_original(request: UserRequest, document_id: UUID) -> HttpResponse:
    document = access_document(request.user, document_id, leave="text")
    return file_download(document.name, bytes(document.content))


@allow(Role.CLINICIAN)
def fact_page(request: UserRequest, patient_id: UUID) -> HttpResponse:
    """The clinician sees how their sentence was read before it is stored."""
    patient = access_patient(request.user, patient_id)
    form, preview = FactForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        if request.POST.get("confirmed") == f"{form.cleaned_data['on']} {form.cleaned_data['text']}":
            fact_add(patient=patient, actor=request.user, **form.cleaned_data)
            messages.success(request, _("It is in the record."))
            return redirect(f"{patient.get_absolute_url()}#evidence")
        preview = read_statement(actor=request.user, **form.cleaned_data)
    context = {"patient": patient, "form": form, "preview": preview}
    context["confirmed"] = preview and f"{form.cleaned_data['on']} {form.cleaned_data['text']}"
    return render(request, "records/evidence_add.html", context)
