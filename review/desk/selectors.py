from dataclasses import dataclass
from datetime import date, datetime, timedelta
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import FRONT_DESK, Role
from clinicassist.audit.services import audit_refusal
from clinicassist.records.models import Patient
from clinicassist.records.texting.numbers import numbers_to_call
from review.kinds import CARE_OUTCOMES, FOR_RECEPTION
from review.models import Decision
from review.transitions import State

DONE_SHOWN_FOR = timedelta(days=7)


@dataclass(frozen=True)
class DeskTask:
    """All that reception's pages and API are given, so that they cannot show anything clinical."""

    id: UUID
    type: str
    label: str
    due_on: date | None
    promised_by: str
    patient: Patient
    phones: list[str]
    carers_phones: list[str]
    carer: str  # who wrote, if it was not the patient
    is_writer_barred: bool
    is_reopened: bool  # they may have changed their mind
    has_booking_link: bool
    tries: int
    tried_at: datetime | None
    done_at: datetime | None
    done_by: str


def desk_decisions(*, done: bool = False) -> QuerySet[Decision]:
    decisions = (
        Decision.objects.filter(outcome__in=FOR_RECEPTION)
        .select_related("item__patient", "item__conversation__owner", "signed_by", "arranged_by")
        .defer(
            "seen", "item__data", *(f"item__conversation__{name}" for name in ("checkpoint", "view", "watch"))
        )
        .annotate(callback_number=F("item__data__callback_number"))
    )
    if done:
        return decisions.filter(arranged_at__gte=timezone.now() - DONE_SHOWN_FOR).order_by(
            "-arranged_at", "id"
        )
    return decisions.filter(is_outstanding=True, arranged_at=None).order_by(
        "due_on", "item__priority", "signed_at"
    )


def desk_task(decision: Decision) -> DeskTask:
    patient, chat = decision.item.patient, decision.item.conversation
    is_barred = chat is not None and chat.is_writer_barred
    is_by_carer = chat is not None and chat.by_carer and chat.owner.role == Role.PATIENT
    given = "" if is_barred else str(getattr(decision, "callback_number", "") or "")
    phones = numbers_to_call(patient, given, carer_wrote=is_by_carer and not is_barred)
    return DeskTask(
        id=decision.pk,
        type=decision.outcome,
        label=str(CARE_OUTCOMES[decision.outcome]),
        due_on=decision.due_on,
        promised_by=decision.signed_by.name,
        patient=patient,
        phones=list(phones),
        carers_phones=[one for one, is_carers in phones.items() if is_carers],
        carer=chat.owner.name if chat and is_by_carer and not is_barred else "",
        is_writer_barred=is_barred,
        is_reopened=decision.item.state != State.SIGNED,
        has_booking_link=decision.has_booking_link and not is_barred,
        tries=decision.tries,
        tried_at=decision.tried_at,
        done_at=decision.arranged_at,
        done_by=decision.arranged_by.name if decision.arranged_by else "",
    )


def access_desk_decision(user: User, decision_id: UUID) -> Decision:
    decision = Decision.objects.select_related("item").filter(pk=decision_id).first()
    if decision is None or user.role not in FRONT_DESK or decision.outcome not in FOR_RECEPTION:
        patient_id = decision.item.patient_id if decision else None
        raise audit_refusal("desk.read", actor=user, patient_id=patient_id, target=decision_id)
    return decision
