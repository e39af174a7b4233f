"""The patient's one chat."""

from django.db import transaction

from clinicassist.accounts.models import User
from clinicassist.agents.access import own_conversations
from clinicassist.agents.models import Conversation
from clinicassist.agents.services import conversation_start
from clinicassist.records.models import Patient
from clinicassist.urgency import Urgency
from review.transitions import State


@transaction.atomic
def chat_open(*, user: User, patient: Patient) -> Conversation:
    """Carry on the latest chat, unless it ended in something pressing: its next question would be queued as that."""
    patient.lock()
    latest = own_conversations(user).filter(kind="education", patient=patient).order_by("-created_at").first()
    pressing = (Urgency.EMERGENCY, Urgency.URGENT)
    if latest and not latest.review_items.filter(state=State.SIGNED, urgency__in=pressing).exists():
        return latest
    return conversation_start(kind="education", owner=user, patient=patient)
