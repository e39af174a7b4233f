import uuid
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import FRONT_DESK, Role, allow
from clinicassist.agents.services import LONGEST_MESSAGE
from clinicassist.audit.services import audit_list, audit_refusal
from clinicassist.clinic.forms import UploadField
from clinicassist.errors import Refusal
from clinicassist.records.access import access_patient
from clinicassist.records.ledger import sha256_of
from clinicassist.records.models import Patient
from intake.correspondence import details, sending
from intake.correspondence.knowledge import approved_forms, questionnaire_import
from intake.correspondence.models import FormCopy
from intake.correspondence.selectors import unanswered


class SendForm(forms.Form):
    key = forms.ChoiceField(
        label=_("Questionnaire"),
        choices=lambda: [(key, one.title) for key, (_r, one) in approved_forms("questionnaire").items()],
    )
    numbers = forms.CharField(
        label=_("Record numbers"),
        required=False,
        widget=forms.Textarea({"rows": 4}),
        help_text=_("One on each line. You can paste a column from a spreadsheet."),
    )
    by_condition = forms.BooleanField(
        label=_("And everyone whose record here has the condition that it is about"), required=False
    )
    remind_after_days = forms.IntegerField(
        label=_("Remind them after this many days"),
        initial=3,
        min_value=0,
        max_value=60,
        help_text=_("0 sends no reminder."),
    )


class MessageForm(forms.Form):
    client_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4)
    grant: forms.Field = forms.ModelChoiceField(None, label=_("To"), widget=forms.RadioSelect)
    text = forms.CharField(
        label=_("Your message"), max_length=LONGEST_MESSAGE, widget=forms.Textarea({"rows": 5})
    )
    needs_answer = forms.BooleanField(label=_("Keep it in the queue until they answer"), required=False)
    photo = forms.BooleanField(label=_("Ask for a photo"), required=False)

    def __init__(self, data: Any, patient: Patient) -> None:
        grants = sending.reachable(patient)
        # A carer is never chosen for you.
        super().__init__(data, initial={"grant": grants.filter(relationship="self").first()})
        to: Any = self.fields["grant"]
        to.queryset, to.label_from_instance = (
            grants,
            lambda one: f"{one.user.name} ({one.get_relationship_display().lower()})",
        )


class ImportForm(forms.Form):
    file = UploadField(megabytes=2, label=_("A FHIR R4 Questionnaire, as JSON"))
    may_use = forms.BooleanField(label=_("The clinic has the right to use it"))


class CheckForm(forms.Form):
    how_checked = forms.ChoiceField(
        label=_("How did you check?"), choices=details.CHECKS, widget=forms.RadioSelect
    )

    def __init__(self, data: Any, written_since: int) -> None:
        super().__init__(data)
        # The name holds the count, so a tick never covers a message that came while the page was open.
        self.tick = f"read_back_{written_since}"
        if written_since:
            self.fields[self.tick] = forms.BooleanField(
                label=_("I have just read these details back to them, and they still want them"),
                required=False,
            )


@allow(Role.CLINICIAN)
def sent_page(request: UserRequest) -> HttpResponse:
    answered = request.GET.get("view") == "answered"
    copies = (
        FormCopy.objects.exclude(answered_at=None).exclude(sent_by=None).order_by("-answered_at")
        if answered
        else unanswered().order_by("created_at")
    )
    page = Paginator(copies.select_related("patient", "release", "sent_by"), 50).get_page(
        request.GET.get("page")
    )
    audit_list("form.list", actor=request.user, patient_ids=(copy.patient_id for copy in page))
    return render(request, "correspondence/sent.html", {"page": page, "answered": answered})


@allow(Role.CLINICIAN)
def send_page(request: UserRequest, patient_id: UUID | None = None) -> HttpResponse:
    patient = access_patient(request.user, patient_id) if patient_id else None
    form, plan = SendForm(request.POST or None), None
    if patient:
        del form.fields["numbers"], form.fields["by_condition"]
    if form.is_valid():
        days = form.cleaned_data.pop("remind_after_days")
        try:
            plan = sending.sending_plan(patients=[patient] if patient else [], **form.cleaned_data)
            if patient and plan.left_out:
                raise Refusal(plan.left_out[0][1])
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            shown = sha256_of(
                " ".join([str(plan.release.pk), *sorted(str(grant.pk) for grant in plan.recipients)])
            )
            if patient or request.POST.get("shown") == shown:
                sent = sending.forms_send(plan=plan, actor=request.user, remind_after_days=days)
                messages.success(request, _("Sent to %d.") % len(sent))
                return redirect(patient or "correspondence:sent")
            audit_list(
                "form.list", actor=request.user, patient_ids=(grant.patient_id for grant in plan.recipients)
            )
            return render(request, "correspondence/send.html", {"form": form, "plan": plan, "shown": shown})
    return render(request, "correspondence/send.html", {"form": form, "patient": patient})


@allow(Role.CLINICIAN)
@require_POST
def withdraw(request: UserRequest, form_copy_id: UUID) -> HttpResponse:
    if (copy := FormCopy.objects.filter(pk=form_copy_id).first()) is None:
        raise audit_refusal("form.withdraw", actor=request.user, target=form_copy_id)
    sending.form_withdraw(copy=copy, actor=request.user)
    messages.success(request, _("Withdrawn."))
    return redirect(copy.patient if "from_patient" in request.POST else "correspondence:sent")


@allow(Role.CLINICIAN)
def message_page(request: UserRequest, patient_id: UUID) -> HttpResponse:
    patient = access_patient(request.user, patient_id)
    form = MessageForm(request.POST or None, patient)
    if form.is_valid():
        try:
            item = sending.message_start(clinician=request.user, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(
                request, _("Sent. It comes back to the clinic if they answer, or do not read it.")
            )
            return redirect(item)
    context = {"form": form, "patient": patient, "is_reachable": sending.reachable(patient).exists()}
    return render(request, "correspondence/message.html", context)


@allow(Role.CLINICIAN)
def import_page(request: UserRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        try:
            draft = questionnaire_import(content=form.cleaned_data["file"].read(), actor=request.user)
        except Refusal as refusal:
            form.add_error("file", str(refusal))
        else:
            messages.info(request, _("It is a draft. Check its score, add your own rules, and approve it."))
            for problem in draft.problems():
                messages.warning(request, problem)
            return redirect("admin:correspondence_questionnaire_change", draft.pk)
    return render(request, "correspondence/import.html", {"form": form})


@allow(*FRONT_DESK)
def change_page(request: UserRequest, form_copy_id: UUID) -> HttpResponse:
    copy = details.access_change(request.user, form_copy_id)
    written_since = details.written_since(copy)
    form = CheckForm(request.POST or None, written_since)
    if form.is_valid():
        try:
            accepted = details.details_settle(
                copy=copy,
                actor=request.user,
                how_checked=form.cleaned_data["how_checked"],
                read_back_after=written_since if form.cleaned_data.get(form.tick) else 0,
                left_out=request.POST.getlist("leave_out"),
            )
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Noted for %s.") % copy.patient)
            for change in accepted:
                if change["field"] == "address":
                    messages.warning(
                        request, _("Copy this address to your record system: %s") % change["new"]
                    )
            return redirect("review:desk")
    context = {"copy": copy, "patient": copy.patient, "changes": details.changes_in(copy), "form": form}
    return render(
        request,
        "correspondence/change.html",
        context | {"written_since": written_since, "left_out": request.POST.getlist("leave_out")},
    )
