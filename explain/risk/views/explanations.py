"""Working out one person's risk, and reading it."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.agents.access import own_conversations
from clinicassist.agents.services import conversation_start, event_send
from clinicassist.clinic.selectors import get_clinic
from clinicassist.errors import Refusal
from clinicassist.ratelimit import check_rate
from clinicassist.records.access import access_patient
from clinicassist.records.models import Patient
from explain.education.services import chat_open
from explain.risk import plots, presenters
from explain.risk.access import access_explanation, is_withdrawn_from, unreleased_inputs
from explain.risk.conversation import subject_of
from explain.risk.domain.changes import ASSOCIATION
from explain.risk.domain.explanation import Knowledge, explain
from explain.risk.domain.inputs import UNIT_SYSTEMS, InputError, read_profile
from explain.risk.exports import evidence_bundle
from explain.risk.forms import RiskForm
from explain.risk.knowledge import current_knowledge
from explain.risk.models import Explanation
from explain.risk.prefill import Prefill, prefill
from explain.risk.reworking import rework_of, scored_today
from explain.risk.selectors import trend_of
from explain.risk.services import (
    BadInputs,
    explanation_create,
    explanation_release,
    explanation_replay,
    explanation_restore,
    explanation_withdraw,
)


@allow(Role.CLINICIAN, Role.PATIENT)
def calculate(request: UserRequest, patient_id: UUID | None = None) -> HttpResponse:
    if not (patient_id or request.user.role == Role.CLINICIAN):
        raise Http404
    patient = access_patient(request.user, patient_id, "risk.prefill") if patient_id else None
    return _form_page(request, patient, scored_today(request.user, patient) if patient else None)


@allow(Role.CLINICIAN, Role.PATIENT)
def rework(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    if is_withdrawn_from(request.user, explanation_id):
        return render(request, "risk/withdrawn.html")
    earlier = access_explanation(request.user, explanation_id)
    patient = access_patient(request.user, earlier.patient_id, "risk.prefill") if earlier.patient_id else None
    # After Back or a second click, it is the correction that is corrected.
    while earlier.replaced_by:
        earlier = earlier.replaced_by
    return _form_page(request, patient, earlier)


def _form_page(request: UserRequest, patient: Patient | None, earlier: Explanation | None) -> HttpResponse:
    usual = earlier.inputs["units"] if earlier else get_clinic().units
    units = request.GET["units"] if request.GET.get("units") in UNIT_SYSTEMS else usual
    record = prefill(request.user, patient) if patient else Prefill()
    form = RiskForm(
        request.POST or None,
        record=record,
        units=units,
        models={name: one.definition.title for name, one in current_knowledge().models.items()}
        if request.user.role == Role.CLINICIAN
        else {},
        rework=rework_of(request.user, earlier, record) if earlier else None,
    )
    if form.is_valid():
        check_rate("risk", request.user.pk, limit=300, per_seconds=3600)
        try:
            asked = form.request(patient.pk if patient else None)
            replaces = earlier if form.cleaned_data.get("replaces") else None
            return redirect(explanation_create(user=request.user, request=asked, replaces=replaces))
        except BadInputs as bad:
            for name, problem in bad.problems.items():
                form.add_error(name if name in form.fields else None, problem)
    return render(
        request, "risk/form.html", {"form": form, "patient": patient, "units": units, "notes": record.notes}
    )


@allow(Role.CLINICIAN, Role.PATIENT)
def explanation_page(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    if is_withdrawn_from(request.user, explanation_id):
        return render(request, "risk/withdrawn.html")
    explanation = access_explanation(request.user, explanation_id)
    context: dict[str, Any] = {"explanation": explanation, "patient": explanation.patient}
    context["unreleased"] = unreleased_inputs(explanation.evidence_ids).values_list("label", flat=True)
    if explanation.risk is None:
        return render(request, "risk/referral.html", context)
    subject = subject_of(explanation)
    trend = presenters.trend_context(
        trend_of(request.user, explanation.patient, until=explanation) if explanation.patient else None
    )
    if request.user.role == Role.PATIENT or request.GET.get("view") == "patient":
        return render(request, "risk/for_patient.html", context | trend | presenters.for_patient(subject))
    return render(
        request,
        "risk/for_clinician.html",
        context | trend | presenters.for_clinician(subject, explanation.inputs["sources"]),
    )


def _scored(request: UserRequest, explanation_id: UUID) -> Explanation:
    explanation = access_explanation(request.user, explanation_id)
    if explanation.risk is None:
        raise Refusal(_("There is no score here to ask about."))
    return explanation


@allow(Role.CLINICIAN)
def what_if(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    """Nothing is stored. A slider that was not moved keeps the exact value, not its rounded one."""
    subject = subject_of(_scored(request, explanation_id))
    moved = {
        one["name"]: request.GET[one["name"]]
        for one in presenters.sliders(subject)
        if _differs(request.GET.get(one["name"]), one["value"])
    }
    coded = {name: value for name, value in moved.items() if subject.table.inputs[name].categories}
    try:
        words = {
            name: dict(enumerate(subject.table.inputs[name].categories)).get(int(value), "")
            for name, value in coded.items()
        }
        changed = read_profile(
            {"age": subject.profile.values["age"]} | moved | words,
            units=subject.units,
            hba1c_unit=subject.hba1c_unit,
        ).values
    except (InputError, ValueError) as error:
        return render(request, "risk/what_if.html", {"problem": str(error)})
    knowledge = Knowledge({subject.model.name: subject.model}, subject.table)
    result = explain(
        replace(subject.profile, values=subject.profile.values | changed),
        knowledge,
        model_name=subject.model.name,
        units=subject.units,
        hba1c_unit=subject.hba1c_unit,
    )
    if result.risk is None:
        return render(request, "risk/what_if.html", {"problem": result.referral})
    assert subject.result.risk is not None
    context = {
        "change": 100 * (result.risk - subject.result.risk),
        "waterfall": plots.waterfall(result),
        "association": ASSOCIATION,
    }
    return render(
        request, "risk/what_if.html", context | presenters.headline(replace(subject, result=result))
    )


def _differs(given: str | None, shown: str) -> bool:
    return given is not None and given not in (shown, f"{float(shown):g}")


@allow(Role.CLINICIAN, Role.PATIENT)
@require_POST
def ask(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    explanation = _scored(request, explanation_id)
    context = {"explanation": str(explanation.pk)}
    if request.user.role == Role.PATIENT:
        assert explanation.patient
        chat = chat_open(user=request.user, patient=explanation.patient)
        event_send(conversation=chat, event={"type": "risk"})
        return redirect(chat)
    earlier = (
        own_conversations(request.user)
        .filter(kind="risk_chat", context__explanation=context["explanation"])
        .first()
    )
    return redirect(
        earlier
        or conversation_start(
            kind="risk_chat", owner=request.user, patient=explanation.patient, context=context
        )
    )


@allow(Role.CLINICIAN)
@require_POST
def release(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    explanation = access_explanation(request.user, explanation_id)
    explanation_release(explanation=explanation, actor=request.user)
    if unreleased_inputs(explanation.evidence_ids).exists():
        messages.info(request, _("The patient will see this once the results that it uses are released."))
    else:
        messages.success(request, _("The patient can now see this."))
    return redirect(explanation)


@allow(Role.CLINICIAN)
@require_POST
def withdraw(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    explanation = access_explanation(request.user, explanation_id)
    explanation_withdraw(explanation=explanation, actor=request.user)
    return redirect(explanation)


@allow(Role.CLINICIAN)
@require_POST
def restore(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    explanation = access_explanation(request.user, explanation_id)
    explanation_restore(explanation=explanation, actor=request.user)
    messages.success(request, _("This score counts again."))
    return redirect(explanation)


@allow(Role.CLINICIAN)
@require_POST
def replay(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    explanation = access_explanation(request.user, explanation_id)
    if explanation_replay(explanation)[1]:
        messages.success(request, _("Worked out again under its own versions: every number is the same."))
    else:
        messages.error(request, _("Worked out again, the numbers differ from those that were stored."))
    return redirect(explanation)


@allow(Role.CLINICIAN)
def bundle(request: UserRequest, explanation_id: UUID) -> HttpResponse:
    return evidence_bundle(access_explanation(request.user, explanation_id))
