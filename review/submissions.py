"""How the apps put things before a clinician."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clinicassist.agents.models import Conversation
from clinicassist.attachments.selectors import attachments_in
from clinicassist.audit.services import audit_change
from clinicassist.records.models import Patient
from clinicassist.urgency import Urgency, most_urgent, urgency_rank
from review import storage
from review.models import ReviewItem
from review.transitions import State


def _cautions(conversation: Conversation | None) -> list[str]:
    return [caution] if conversation and (caution := conversation.caution) else []


def _item_for(
    kind: str, key: str, patient: Patient, conversation: Conversation | None, urgency: str
) -> ReviewItem:
    if item := ReviewItem.objects.select_for_update(no_key=True).filter(kind=kind, key=key).first():
        return item
    item = ReviewItem(kind=kind, key=key, patient=patient, conversation=conversation, machine_urgency=urgency)
    item.department_id, item.marks = patient.department_id, _cautions(conversation)
    storage.place(item, urgency)
    audit_change("item.create", actor=None, patient_id=patient.pk, target=item)
    return item


@transaction.atomic(savepoint=False)
def item_submit(
    *,
    kind: str,
    key: object,
    patient: Patient,
    title: str,
    urgency: str = Urgency.ROUTINE,
    summary: str = "",
    data: dict[str, Any] | None = None,
    marks: Sequence[str] = (),
    conversation: Conversation | None = None,
    trace_id: UUID | None = None,
) -> ReviewItem:
    """Create the subject's item or bring it up to date. A change reopens a signed one; nothing clears an emergency."""
    if urgency == Urgency.SELF_CARE and conversation and attachments_in(conversation.pk).exists():
        urgency = Urgency.ROUTINE  # no machine has read them
    item = _item_for(kind, str(key), patient, conversation, urgency)
    if item.machine_urgency == Urgency.EMERGENCY:
        urgency = Urgency.EMERGENCY
    content = {
        "title": title[:200],
        "summary": summary[:300],
        "data": data or {},
        "marks": [*_cautions(conversation), *marks],
    }
    unchanged = urgency == item.machine_urgency and all(
        getattr(item, name) == content[name] for name in content
    )
    if unchanged and not item._state.adding:
        return item
    for name, value in content.items():
        setattr(item, name, value)
    item.trace_id = trace_id or item.trace_id
    if item.state == State.ASKED and urgency_rank(urgency) >= urgency_rank(item.machine_urgency):
        item.revision += 1
    else:
        storage.reopen(item, _("New information since it was signed"))
    if item.decision_id is None:
        storage.place(item, urgency)
    elif urgency_rank(urgency) < urgency_rank(item.machine_urgency):
        # A clinician's urgency stands until the machine finds something worse than what they saw.
        storage.place(item, most_urgent(item.urgency, urgency))
    item.machine_urgency = urgency
    storage.save(item)
    return item


@transaction.atomic(savepoint=False)
def item_escalate(
    *,
    kind: str,
    key: object,
    patient: Patient,
    title: str,
    urgency: str,
    attention: str,
    red_flags: Sequence[dict[str, Any]] = (),
    conversation: Conversation | None = None,
) -> ReviewItem:
    """Bring the subject's item to a clinician at this urgency or above, keeping whatever else it holds."""
    item = _item_for(kind, str(key), patient, conversation, urgency)
    item.title = item.title or title[:200]
    item.red_flags += [flag for flag in red_flags if flag not in item.red_flags]
    item.machine_urgency = most_urgent(item.machine_urgency, urgency)
    storage.reopen(item, attention)
    storage.place(item, most_urgent(item.urgency, urgency))
    item.attention = attention
    storage.save(item)
    audit_change("item.escalate", actor=None, patient_id=patient.pk, target=item)
    return item
