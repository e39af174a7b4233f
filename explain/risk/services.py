"""Making, storing, sharing and replaying explanations."""

import time
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.agents.models import Trace
from clinicassist.audit.services import audit_change
from clinicassist.errors import Conflict, Refusal
from clinicassist.records.access import access_patient
from clinicassist.records.models import Patient
from clinicassist.versions import code_versions
from explain.risk.domain.contract import Caution, RiskRequest, RiskResponse
from explain.risk.domain.explanation import DOUBT, Knowledge, explain, not_scored, scored
from explain.risk.domain.gates import prediabetic_inputs, pressing_referral
from explain.risk.domain.guideline import guideline
from explain.risk.domain.inputs import (
    InputError,
    Profile,
)
from explain.risk.knowledge import current_knowledge, load_model, risk_settings
from explain.risk.models import Explanation
from explain.risk.prefill import Prefill, prefill
from explain.risk.profiles import profile_for, profile_of, read_context
from review.models import Decision, ReviewItem
from review.submissions import item_submit

_REPLAYED = {
    "risk_level",
    "risk",
    "base",
    "referral",
    "primary_drivers",
    "interactions",
    "confidence_interval",
}


class BadInputs(Refusal):
    def __init__(self, error: InputError) -> None:
        super().__init__(str(error))
        self.problems = error.problems


class _Stopwatch:
    def __init__(self) -> None:
        self.steps: list[dict[str, Any]] = []
        self._last = time.perf_counter()

    def lap(self, name: str) -> None:
        now = time.perf_counter()
        self.steps.append({"name": name, "ms": round((now - self._last) * 1000, 2), "notes": []})
        self._last = now


def explanation_create(
    *, user: User, request: RiskRequest, as_of: datetime | None = None, replaces: Explanation | None = None
) -> Explanation:
    """The one path behind the pages, REST and MCP."""
    watch, as_of = _Stopwatch(), as_of or timezone.now()
    if request.patient_id is None and user.role != Role.CLINICIAN:
        raise Refusal(_("Give the patient_id of your record."))
    patient = access_patient(user, request.patient_id, "risk.explain") if request.patient_id else None
    record = prefill(user, patient, on=timezone.localdate(as_of)) if patient else Prefill()
    settings = risk_settings()
    knowledge = current_knowledge(settings)
    watch.lap("load")
    try:
        profile, sources = profile_for(request, record)
        profile, findings, emergency = (
            read_context(request.clinical_context, profile)
            if request.clinical_context
            else (profile, [], None)
        )
        hba1c_unit = record.hba1c_unit if "hba1c" in sources else profile.written_in.get("hba1c", "%")
        watch.lap("check_inputs")
        result = (
            not_scored(emergency, knowledge.table)
            if emergency
            else explain(
                profile, knowledge, model_name=request.model, units=request.units, hba1c_unit=hba1c_unit
            )
        )
    except InputError as error:
        # A slip in one input must not hide a dangerous value in another.
        referral = pressing_referral(error.readable, knowledge.table)
        if referral is None:
            raise BadInputs(error) from error
        if "age" not in error.readable.values:
            raise BadInputs(
                InputError(error.problems | {"age": f"{referral.reason} {error.problems['age']}"})
            ) from error
        profile, sources, findings, hba1c_unit = error.readable, {}, [], request.hba1c_unit
        result = not_scored(replace(referral, reason=f"{referral.reason} Not read: {error}"), knowledge.table)
    if result.model and request.preprocessing_hash not in (None, result.preprocessing_hash):
        raise Conflict(
            _("The preprocessing_hash is not that of %(model)s, which is %(hash)s.")
            % {"model": result.model, "hash": result.preprocessing_hash}
        )
    watch.lap("score_and_explain")

    explanation = Explanation(patient=patient, requested_by=user, risk=result.risk, as_of=as_of)
    explanation.fitted_id = knowledge.models[result.model].sha256 if result.model else None
    explanation.released_at = as_of if user.role == Role.PATIENT else None
    result.trace_id, result.context_findings = explanation.pk, findings
    result.cautions += [Caution(code="readings_disagree", text=note) for note in record.notes]
    result.regulatory_compliance = [
        line.strip() for line in settings.regulatory_references.splitlines() if line.strip()
    ]
    explanation.result = result.model_dump(mode="json")
    explanation.inputs = {
        "values": profile.values,
        "flags": sorted(profile.flags),
        "sources": sources,
        "units": request.units,
        "written_in": profile.written_in,
        "hba1c_unit": hba1c_unit,
        "left_out": sorted(record.values.keys() - profile.values.keys()),
        "model": request.model,
    }
    explanation.inputs |= {"population": knowledge.population, "context": request.clinical_context}
    _store(explanation, profile, result, watch, replaces)
    return explanation


@transaction.atomic
def _store(
    explanation: Explanation,
    profile: Profile,
    result: RiskResponse,
    watch: _Stopwatch,
    replaces: Explanation | None,
) -> None:
    explanation.save(force_insert=True)
    if replaces:
        explanation_withdraw(explanation=replaces, actor=explanation.requested_by, replacement=explanation)
    if explanation.patient:
        _refer(explanation, explanation.patient, profile, result, replaces)
    audit_change(
        "risk.explain", actor=explanation.requested_by, patient_id=explanation.patient_id, target=explanation
    )
    watch.lap("store")
    trace = Trace(
        id=explanation.pk,
        kind="risk",
        patient=explanation.patient,
        # Without a patient, the inputs are the requester's alone.
        inputs=explanation.inputs if explanation.patient else {},
        steps=watch.steps,
        route=result.model or "referral",
        outputs={"explanation": str(explanation.pk)},
        versions={"model": result.model_version, "guideline": result.guideline_version, **code_versions()},
        duration_ms=sum(step["ms"] for step in watch.steps),
    )
    trace.save()


def _refer(
    explanation: Explanation,
    patient: Patient,
    profile: Profile,
    result: RiskResponse,
    replaces: Explanation | None,
) -> None:
    needs_review = result.risk_level == "high" or (
        result.risk is not None and prediabetic_inputs(profile, guideline())
    )
    # The queue must not go on showing the score that this one corrects.
    items = ReviewItem.objects.filter(kind="risk", key=str(patient.pk))
    corrects_an_item = replaces and items.filter(data__explanation=str(replaces.pk)).exists()
    if not (result.referral_urgency or needs_review or corrects_an_item):
        return
    urgency = result.referral_urgency or "routine"
    title = _("Diabetes risk %(risk).0f%% %(horizon)s") % {
        "risk": 100 * (result.risk or 0),
        "horizon": result.horizon,
    }
    item_submit(
        kind="risk",
        # Scores share one item, but a referral has its own, so that a later, better score cannot bury it.
        key=f"{patient.pk}:{urgency}:{explanation.as_of.date()}" if result.referral else patient.pk,
        patient=patient,
        title=result.referral.split(". ")[0] if result.referral else title,
        summary=", ".join(
            f"{driver.label} {driver.value}" for driver in result.primary_drivers[:3] if driver.name != DOUBT
        ),
        urgency=urgency,
        data={"explanation": str(explanation.pk)},
        marks=[_("Entered by the patient")] if explanation.released_at else [],
        trace_id=explanation.pk,
    )


@transaction.atomic
def explanation_release(*, explanation: Explanation, actor: User) -> None:
    """A clinician has looked at it, and the patient may."""
    if explanation.withdrawn_at:
        raise Refusal(_("This score was withdrawn, so it cannot be shared."))
    Explanation.objects.filter(pk=explanation.pk).update(
        released_at=explanation.released_at or timezone.now(), reviewed=True
    )
    audit_change("risk.release", actor=actor, patient_id=explanation.patient_id, target=explanation)


@transaction.atomic
def explanation_withdraw(
    *, explanation: Explanation, actor: User | None, replacement: Explanation | None = None
) -> None:
    """It leaves the patient's pages, the trend and the chats. Clinicians can still open it."""
    standing = Explanation.objects.filter(pk=explanation.pk, withdrawn_at=None)
    if standing.update(withdrawn_at=timezone.now(), replaced_by=replacement):
        audit_change("risk.withdraw", actor=actor, patient_id=explanation.patient_id, target=explanation)


@transaction.atomic
def explanation_restore(*, explanation: Explanation, actor: User) -> None:
    withdrawn = Explanation.objects.filter(pk=explanation.pk).exclude(withdrawn_at=None)
    if withdrawn.update(withdrawn_at=None, replaced_by=None):
        audit_change("risk.restore", actor=actor, patient_id=explanation.patient_id, target=explanation)


def release_on_signing(item: ReviewItem, decision: Decision) -> None:
    explanation = Explanation.objects.get(pk=item.data["explanation"])
    # News of diabetes should come from a person, so a clinician's referral is shared only by hand.
    if not explanation.withdrawn_at and (explanation.risk is not None or explanation.released_at):
        explanation_release(explanation=explanation, actor=decision.signed_by)


def explanation_replay(explanation: Explanation) -> tuple[RiskResponse, bool]:
    """Work it out again under its own model and guideline. Says whether every number is the same."""
    stored, inputs = explanation.result, explanation.inputs
    table = guideline(stored["guideline_version"])
    models = {stored["model"]: load_model(explanation.fitted_id)} if explanation.fitted_id else {}
    profile, _findings, emergency = read_context(inputs["context"], profile_of(explanation))
    knowledge = Knowledge(models, table, inputs["population"])
    if (
        explanation.risk is not None
    ):  # the limits for dangerous values have no version, and may have moved since
        again = scored(
            profile,
            knowledge,
            model_name=stored["model"],
            units=inputs["units"],
            hba1c_unit=explanation.hba1c_unit,
        )
    else:
        again = not_scored(emergency, table) if emergency else explain(profile, knowledge)
    return again, again.model_dump(mode="json", include=_REPLAYED) == {
        name: stored[name] for name in _REPLAYED
    }
