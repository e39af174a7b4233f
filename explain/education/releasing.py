"""What a patient is shown, and what is kept from them: releases, withholdings and a clinician's comments."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.audit.services import audit_change
from clinicassist.errors import Refusal
from clinicassist.language.units import analytes
from clinicassist.records.ledger import evidence_release
from clinicassist.records.models import Evidence, Patient, PatientAccess
from clinicassist.records.selectors import current_evidence, relationship_to
from explain.education.models import Comment, Withholding
from explain.education.selectors import unreleased
from review.models import Decision, ReviewItem

_MOST_COMMENTS = 20
_TEENAGE_YEARS = (12, 18)


@dataclass(frozen=True)
class ShownComment:
    comment: Comment
    is_out_of_date: bool


def carers_of(patient: Patient) -> list[str]:
    others = patient.access.filter(revoked_at=None).exclude(relationship=PatientAccess.Relationship.SELF)
    return list(others.values_list("user__name", flat=True))


def expects_privacy(patient: Patient) -> bool:
    """A teenager, though they have no account yet."""
    youngest, adult = _TEENAGE_YEARS
    return youngest <= patient.age_years() < adult


@transaction.atomic
def results_release(
    *,
    patient: Patient,
    chosen: Collection[UUID],
    unticked: Collection[UUID] = (),
    comment: str = "",
    hide_from_carers: bool = False,
    actor: User,
) -> int:
    """Release the chosen results, and remember that the unticked ones were a decision."""
    entries = unreleased(patient).filter(pk__in=chosen)
    ids = list(entries.values_list("pk", flat=True))
    if comment and not ids:
        raise Refusal(_("Tick the results that your comment is about. Nothing has been sent."))
    Withholding.objects.filter(evidence__in=ids).delete()
    if hide_from_carers:
        Evidence.objects.filter(pk__in=ids).update(confidential=True)
    released = evidence_release(patient=patient, entries=entries, actor=actor)
    _withhold(patient, list(unreleased(patient).filter(pk__in=unticked, withholding=None)), actor)
    if comment:
        _comment(patient, comment, ids, actor)
    return released


@transaction.atomic
def result_withhold(*, patient: Patient, entry_id: UUID, actor: User) -> None:
    """Take back a release. What the patient gave us cannot be kept from them."""
    entries = current_evidence(patient).filter(pk=entry_id, origin__in=Withholding.ORIGINS)
    if not entries.update(released_at=None):
        raise Refusal(_("That result is no longer in the record, or came from the patient."))
    _withhold(patient, list(entries.filter(withholding=None)), actor)


def _withhold(patient: Patient, entries: Sequence[Evidence], actor: User) -> None:
    if entries:
        Withholding.objects.bulk_create(Withholding(evidence=one, withheld_by=actor) for one in entries)
        audit_change("evidence.withhold", actor=actor, patient_id=patient.pk)


def _comment(patient: Patient, text: str, ids: Sequence[object], actor: User) -> None:
    comment = Comment.objects.create(
        patient=patient, text=text, author=actor, evidence_ids=list(map(str, ids))
    )
    audit_change("results.comment", actor=actor, patient_id=patient.pk, target=comment)


@transaction.atomic
def comment_remove(*, patient: Patient, comment_id: UUID, actor: User) -> None:
    if Comment.objects.filter(patient=patient, pk=comment_id, removed=False).update(removed=True):
        audit_change("results.comment_remove", actor=actor, patient_id=patient.pk, target=comment_id)


def value_signed(item: ReviewItem, decision: Decision) -> None:
    """A critical or urgent value has no chat, so the clinician's message goes beside the results."""
    ids = [reading["id"] for reading in item.data.get("readings", ())]
    stored = current_evidence(item.patient).filter(pk__in=ids)
    if decision.details.get("release"):
        results_release(
            patient=item.patient, chosen=list(stored.values_list("pk", flat=True)), actor=decision.signed_by
        )
    if text := decision.details.get("comment"):
        _comment(item.patient, text, list(stored.values_list("pk", flat=True)), decision.signed_by)


def reasons_to_hold(patient: Patient, entries: Sequence[Evidence]) -> dict[UUID, str]:
    """Why each of these starts unticked. A later version of a withheld result is withheld too."""
    withheld = Evidence.objects.filter(patient=patient, withholding__isnull=False)
    keys = set(withheld.exclude(key="").values_list("key", flat=True))
    tests = set(withheld.values_list("label", "effective_on"))
    reasons = {}
    for entry in entries:
        if entry.key in keys or (entry.label, entry.effective_on) in tests:
            reasons[entry.pk] = _("Withheld")
        elif entry.kind != Evidence.Kind.OBSERVATION:
            reasons[entry.pk] = entry.get_kind_display()
        elif entry.concept not in analytes():
            reasons[entry.pk] = _("Unfamiliar test")
        elif entry.result_status == Evidence.ResultStatus.PRELIMINARY:
            reasons[entry.pk] = _("Preliminary")
        elif entry.value is None or entry.status != Evidence.Status.PRESENT:
            reasons[entry.pk] = _("No usable value")
    return reasons


def comments_for(user: User, patient: Patient) -> list[ShownComment]:
    """The newest first. One about someone else's file, or about what a carer may not see, is left out."""
    comments = list(patient.result_comments.filter(removed=False).select_related("author")[:_MOST_COMMENTS])
    if not comments:
        return []
    about = Evidence.objects.filter(
        patient=patient, pk__in={pk for one in comments for pk in one.evidence_ids}
    )
    is_carer = (
        user.role == Role.PATIENT and relationship_to(user, patient.pk) != PatientAccess.Relationship.SELF
    )
    if is_carer:
        about = about.exclude(Q(confidential=True) | ~Q(origin__in=Withholding.ORIGINS))
    stands = {str(pk): retracted is None for pk, retracted in about.values_list("pk", "retracted_at")}
    return [
        ShownComment(one, not all(stands[pk] for pk in one.evidence_ids))
        for one in comments
        if stands.keys() >= set(one.evidence_ids) and (one.evidence_ids or not is_carer)
    ]
