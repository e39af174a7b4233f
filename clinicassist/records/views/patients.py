"""Staff pages: finding and adding patients, and letting people in."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import OuterRef, Subquery, UUIDField
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clinicassist import registry
from clinicassist.accounts.invitations import InvitationLink, invitation_mail
from clinicassist.accounts.models import Invitation
from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import FRONT_DESK, Role, allow
from clinicassist.audit.services import audit_list
from clinicassist.clinic.texts import texts_enabled
from clinicassist.errors import Refusal
from clinicassist.paging import IdsFirstPaginator
from clinicassist.ratelimit import check_rate
from clinicassist.records.access import access_grant, access_patient, access_patient_details
from clinicassist.records.forms import CarerAddressForm, CarerForm, PatientForm
from clinicassist.records.grants import SELF, access_revoke, carers_named, grants_standing
from clinicassist.records.growing_up import access_renew, grants_ending
from clinicassist.records.models import Merge, Patient, PatientAccess
from clinicassist.records.panels import filled_panels
from clinicassist.records.patients import (
    carer_address_change,
    check_is_only_carer,
    grants_used,
    patient_invite,
    patient_save,
    unmet_preconditions,
)
from clinicassist.records.selectors import merges_of, records_open_to, search_patients
from clinicassist.records.texting.numbers import numbers_to_call, texting_set
from clinicassist.records.texting.sending import invitation_text, texts_about
from clinicassist.records.views.evidence import timeline_context

_MOST_ENDING = 50


@allow(*FRONT_DESK)
def patient_list(request: UserRequest) -> HttpResponse:
    query = request.GET.get("query", "")[:200]
    page = IdsFirstPaginator(search_patients(query), 25).get_page(request.GET.get("page"))
    audit_list("patient.list", actor=request.user, patient_ids=(patient.pk for patient in page))
    ending = list(grants_ending()[:_MOST_ENDING])
    audit_list("patient.list", actor=request.user, patient_ids=(grant.patient_id for grant in ending))
    context = {"page": page, "query": query, "unmet": unmet_preconditions(), "ending": ending}
    return render(request, "records/patients.html", context)


@allow(*FRONT_DESK)
def patient_edit(request: UserRequest, patient_id: UUID | None = None) -> HttpResponse:
    patient = access_patient_details(request.user, patient_id) if patient_id else None
    form = PatientForm(request.POST or None, instance=patient)
    if form.is_valid():
        unused = Invitation.objects.to_record(form.instance.pk).filter(used_at=None)
        links_before = unused.count() if patient else 0
        was_wrong_person = form.cleaned_data["reason"] == "wrong"
        saved = patient_save(
            patient=form.save(commit=False), actor=request.user, was_wrong_person=was_wrong_person
        )
        if was_wrong_person:
            messages.warning(request, _("Whoever had got in is signed out. Invite the patient again."))
        elif links_before and unused.count() < links_before:
            messages.warning(
                request, _("A link made with the old details no longer works. Invite them again.")
            )
        if "birth_date" in form.changed_data and grants_used(saved).exists():
            advice = _(
                "Saved. Any device that is signed in stays so. If it is someone else's, use “Wrong person got in”."
            )
            messages.info(request, advice)
        return redirect(saved)
    return render(request, "records/patient_form.html", {"form": form, "patient": patient})


@allow(*FRONT_DESK)
def patient_page(request: UserRequest, patient_id: UUID) -> HttpResponse:
    if kept_id := Merge.objects.filter(pk=patient_id).values_list("patient", flat=True).first():
        messages.info(request, _("That record was merged into this one."))
        return redirect("records:patient", kept_id)
    if request.user.role == Role.CLINICIAN:
        patient = access_patient(request.user, patient_id)
        clinical = {"panels": filled_panels(registry.patient_panels, request, patient)} | timeline_context(
            request, patient
        )
    else:
        patient, clinical = access_patient_details(request.user, patient_id), {}
    own = PatientAccess.objects.filter(user=OuterRef("user"), relationship=SELF)
    standing = (
        grants_standing(patient)
        .annotate(own_record=Subquery(own.values("patient")[:1], output_field=UUIDField()))
        .order_by("-relationship")
    )
    grants = [(grant, _other_records(request, grant)) for grant in standing]
    context = {"patient": patient, "grants": grants, "merges": merges_of(patient), **clinical}
    context["carers_phones"] = [one for one, is_carers in numbers_to_call(patient).items() if is_carers]
    context["last_text"] = texts_about(patient).first() if texts_enabled() else None
    return render(request, "records/patient.html", context)


def _other_records(request: UserRequest, grant: PatientAccess) -> list[Patient]:
    others = [one.patient for one in records_open_to(grant.user).exclude(pk=grant.pk)]
    if others:
        audit_list("patient.list", actor=request.user, patient_ids=(other.pk for other in others))
    return others


def _warn_of_other_records(request: UserRequest, grant: PatientAccess, warning: str) -> None:
    if others := _other_records(request, grant):
        details = {"account": grant.user.email or grant.user.name, "records": ", ".join(map(str, others))}
        messages.warning(request, warning % details)


def _show_link(request: UserRequest, patient: Patient, link: InvitationLink) -> HttpResponse:
    is_own = patient.access.filter(user=link.user, relationship=SELF).exists()
    context = {"links": [(link, invitation_mail(link))], "back": patient, "is_own": is_own}
    return render(
        request, "accounts/links.html", context | {"text": invitation_text(patient=patient, link=link)}
    )


@allow(*FRONT_DESK)
@require_POST
def invite_patient(request: UserRequest, patient_id: UUID) -> HttpResponse:
    patient = access_patient_details(request.user, patient_id)
    check_rate("invite", request.user.pk, limit=600, per_seconds=3600)
    return _show_link(request, patient, patient_invite(patient=patient, actor=request.user))


@allow(*FRONT_DESK)
def invite_carer(request: UserRequest, patient_id: UUID) -> HttpResponse:
    patient = access_patient_details(request.user, patient_id)
    form = CarerForm(request.POST or None)
    if form.is_valid():
        try:
            check_rate("invite", request.user.pk, limit=600, per_seconds=3600)
            mobile = form.cleaned_data.pop("mobile", "")
            with transaction.atomic():
                link = patient_invite(patient=patient, actor=request.user, **form.cleaned_data)
                if mobile:
                    grant = patient.access.get(user=link.user)
                    texting_set(grant=grant, actor=request.user, wants_texts=True, written=mobile)
                    link = patient_invite(
                        patient=patient, actor=request.user, **form.cleaned_data
                    )  # a new number ends links
            warning = _("The earlier account, %(account)s, is separate and still has: %(records)s.")
            for earlier in carers_named(patient, link.user.name):
                if earlier.user != link.user:
                    _warn_of_other_records(request, earlier, warning)
            return _show_link(request, patient, link)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return render(request, "records/invite_carer.html", {"form": form, "patient": patient})


@allow(*FRONT_DESK)
def change_carer_address(request: UserRequest, patient_access_id: UUID) -> HttpResponse:
    grant = access_grant(request.user, patient_access_id)
    patient = access_patient_details(request.user, grant.patient_id)
    check_is_only_carer(grant.user)
    form = CarerAddressForm(request.POST or None)
    if form.is_valid():
        try:
            check_rate("invite", request.user.pk, limit=600, per_seconds=3600)
            link = carer_address_change(
                grant=grant,
                email=form.cleaned_data["email"],
                is_wrong_person=form.cleaned_data["reason"] == "wrong",
                actor=request.user,
            )
            return _show_link(request, patient, link)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "patient": patient, "grant": grant, "others": _other_records(request, grant)}
    return render(request, "records/carer_address.html", context)


@allow(*FRONT_DESK, Role.PATIENT)
@require_POST
def revoke_access(request: UserRequest, patient_access_id: UUID) -> HttpResponse:
    grant = access_grant(request.user, patient_access_id)
    is_wrong_person = request.user.role in FRONT_DESK and "wrong_person" in request.POST
    if is_wrong_person and request.POST["wrong_person"] != "confirmed":
        patient = access_patient_details(request.user, grant.patient_id)
        context = {"patient": patient, "grant": grant, "others": _other_records(request, grant)}
        return render(request, "records/wrong_person.html", context)
    access_revoke(grant=grant, actor=request.user, is_wrong_person=is_wrong_person)
    messages.success(request, _("%s can no longer open this record.") % grant.user)
    if request.user.role in FRONT_DESK and (is_wrong_person or grant.relationship == SELF):
        warning = _("Every device of %(account)s is signed out. They need a new link to open: %(records)s.")
        _warn_of_other_records(request, grant, warning)
    return redirect("records:portal" if request.user.role == Role.PATIENT else grant.patient)


@allow(*FRONT_DESK)
@require_POST
def renew_access(request: UserRequest, patient_access_id: UUID) -> HttpResponse:
    grant = access_grant(request.user, patient_access_id)
    access_renew(grant=grant, actor=request.user)
    messages.success(request, _("%s can open this record for another year.") % grant.user)
    return redirect(grant.patient)
