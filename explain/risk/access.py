from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.audit.services import audit_read, audit_refusal
from clinicassist.records.models import Evidence, Patient, PatientAccess
from clinicassist.records.selectors import records_open_to, relationship_to
from explain.risk.models import Explanation


def _visible_explanations(user: User) -> QuerySet[Explanation]:
    """A patient sees what was released. A carer does not see what the patient worked out for themselves."""
    if user.role == Role.CLINICIAN:
        return Explanation.objects.filter(Q(patient__isnull=False) | Q(requested_by=user))
    grants = records_open_to(user)
    own = Q(patient__in=grants.filter(relationship="self").values("patient"))
    shared = Q(patient__in=grants.values("patient")) & (
        Q(requested_by=user) | Q(requested_by__role=Role.CLINICIAN)
    )
    return Explanation.objects.filter(own | shared).exclude(released_at=None)


def explanations_of(user: User, patient: Patient) -> QuerySet[Explanation]:
    """The newest first, without those that were withdrawn or replaced."""
    explanations = _visible_explanations(user).filter(patient=patient, withdrawn_at=None).order_by("-as_of")
    if user.role == Role.CLINICIAN:
        return explanations
    used = {explanation.pk: explanation.evidence_ids for explanation in explanations.only("inputs")}
    unseen = _kept_from(user, patient, {one for ids in used.values() for one in ids})
    return explanations.exclude(pk__in=[pk for pk, ids in used.items() if not unseen.isdisjoint(ids)])


def is_withdrawn_from(user: User, explanation_id: UUID) -> bool:
    """Whether a patient's old link leads to a score that they may no longer read."""
    withdrawn = _visible_explanations(user).filter(pk=explanation_id).exclude(withdrawn_at=None)
    return user.role != Role.CLINICIAN and withdrawn.exists()


def unreleased_inputs(evidence_ids: Iterable[str]) -> QuerySet[Evidence]:
    """A score shows its inputs, so the patient sees it only once these are released."""
    return Evidence.objects.filter(pk__in=evidence_ids, kind=Evidence.Kind.OBSERVATION, released_at=None)


def _kept_from(user: User, patient: Patient, evidence_ids: set[str]) -> set[str]:
    if not evidence_ids:
        return set()
    kept = unreleased_inputs(evidence_ids)
    if relationship_to(user, patient.pk) != PatientAccess.Relationship.SELF:
        private = Q(confidential=True) | (Q(origin=Evidence.Origin.PATIENT_REPORTED) & ~Q(recorded_by=user))
        kept |= Evidence.objects.filter(private, pk__in=evidence_ids)
    return set(map(str, kept.values_list("pk", flat=True)))


def access_explanation(user: User, explanation_id: UUID) -> Explanation:
    explanation = (
        _visible_explanations(user)
        .select_related("patient", "requested_by")
        .filter(pk=explanation_id)
        .first()
    )
    if explanation and explanation.patient and user.role != Role.CLINICIAN:
        explanation = (
            explanation if explanations_of(user, explanation.patient).filter(pk=explanation_id) else None
        )
    if explanation is None:
        patient_id = (
            Explanation.objects.filter(pk=explanation_id).values_list("patient_id", flat=True).first()
        )
        raise audit_refusal("risk.read", actor=user, patient_id=patient_id, target=explanation_id)
    audit_read("risk.read", actor=user, patient_id=explanation.patient_id, target=explanation)
    return explanation
