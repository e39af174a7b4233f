"""Finding a duplicate, comparing the two records, merging them and undoing that."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.audit.services import audit_list
from clinicassist.errors import Conflict, Refusal
from clinicassist.records.access import access_merge, access_patient
from clinicassist.records.copies import fields_of, row_from
from clinicassist.records.merging.forms import MergeForm, UndoForm
from clinicassist.records.merging.joining import patient_merge
from clinicassist.records.merging.later import added_since, readers_since
from clinicassist.records.merging.parting import check_can_undo, merge_undo
from clinicassist.records.merging.plan import Plan, merge_plan
from clinicassist.records.models import Patient
from clinicassist.records.selectors import current_evidence, search_patients

_COMPARED = (
    *("given_name", "family_name", "birth_date", "sex", "record_number", "other_numbers"),
    *("phone", "other_phone", "email", "department", "identity_verified", "deceased"),
)
_LATEST_ENTRIES = 5


@allow(Role.CLINICIAN)
def merge(request: UserRequest, patient_id: UUID) -> HttpResponse:
    kept = access_patient(request.user, patient_id, "patient.merge_search")
    if chosen := request.POST.get("duplicate") or request.GET.get("duplicate"):
        try:
            duplicate_id = UUID(chosen)
        except ValueError as error:
            raise Refusal(_("Choose another record.")) from error
        if kept.merges.filter(pk=duplicate_id).exists():  # a second click
            return redirect(kept)
        return _compare(request, kept, access_patient(request.user, duplicate_id))
    query = request.GET.get("query", "")[:200]
    found = search_patients(query) if query else Patient.objects.filter(birth_date=kept.birth_date)
    candidates = list(found.exclude(pk=kept.pk)[:20])
    audit_list("patient.list", actor=request.user, patient_ids=(one.pk for one in candidates))
    return render(request, "records/merge.html", {"patient": kept, "candidates": candidates, "query": query})


def _compare(request: UserRequest, kept: Patient, duplicate: Patient) -> HttpResponse:
    if duplicate.identity_verified and not kept.identity_verified:
        kept, duplicate = duplicate, kept
    plan = merge_plan(kept, duplicate)
    form = MergeForm(request.POST or None, initial={"duplicate": duplicate.pk, "shown": plan.fingerprint})
    if form.is_valid():
        try:
            patient_merge(
                kept=kept, duplicate=duplicate, actor=request.user, shown=form.cleaned_data["shown"]
            )
        except Conflict as conflict:
            messages.error(request, str(conflict))
            return redirect(f"{request.path}?duplicate={form.cleaned_data['duplicate']}")
        messages.success(
            request, _("The two records are now one. You can undo this under “The whole record”.")
        )
        return redirect(kept)
    records = [
        {
            "patient": one,
            "entries": current_evidence(one)[:_LATEST_ENTRIES],
            "count": current_evidence(one).count(),
        }
        for one in (kept, duplicate)
    ]
    context = {"patient": kept, "plan": plan, "details": _details(plan), "records": records, "form": form}
    return render(request, "records/merge_compare.html", context)


def _details(plan: Plan) -> list[dict[str, Any]]:
    afterwards = row_from(Patient, fields_of(plan.kept) | plan.details)
    rows = []
    for name in _COMPARED:
        ours, theirs, result = (_shown(one, name) for one in (plan.kept, plan.duplicate, afterwards))
        if ours or theirs or result:
            label = capfirst(Patient._meta.get_field(name).verbose_name)  # type: ignore[union-attr]
            differs = bool(ours and theirs and ours != theirs)
            rows.append(
                {"label": label, "ours": ours, "theirs": theirs, "result": result, "differs": differs}
            )
    return rows


def _shown(patient: Patient, name: str) -> str:
    value: Any = patient.get_sex_display() if name == "sex" else getattr(patient, name)
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return f"{value.day} {value:%b %Y}" if name == "birth_date" else str(value or "")


@allow(Role.CLINICIAN)
def undo(request: UserRequest, merge_id: UUID) -> HttpResponse:
    found = access_merge(request.user, merge_id)
    check_can_undo(found)
    later = added_since(found)
    form = UndoForm(request.POST if request.method == "POST" else None, merge=found, entries=later.entries)
    if form.is_valid():
        duplicate = merge_undo(merge=found, whose=form.cleaned_data, actor=request.user)
        messages.success(
            request,
            _("They are two records again. Check each, and invite anyone who should still have access."),
        )
        return redirect(duplicate)
    context = {"patient": found.patient, "merge": found, "later": later, "form": form}
    context["readers"] = readers_since(found)
    return render(request, "records/merge_undo.html", context)
