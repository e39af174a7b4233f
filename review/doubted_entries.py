"""What came from an account that someone else was in. Some may be the patient's own, so a person decides."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.accounts.request import UserRequest
from clinicassist.agents.models import Conversation
from clinicassist.records.models import Evidence, Patient
from clinicassist.records.withholding import CAUTION
from review import storage
from review.models import Decision, ReviewItem
from review.submissions import item_submit


def doubted_entries_submit(
    *, account: User, chats: Sequence[Conversation], entries: Iterable[Evidence]
) -> None:
    for item in ReviewItem.objects.select_for_update(no_key=True).filter(conversation__in=chats):
        item.marks, item.revision = [str(CAUTION), *item.marks], item.revision + 1
        storage.save(item)
    by_patient: dict[Patient, dict[str, list[str]]] = defaultdict(lambda: {"entries": [], "chats": []})
    for entry in entries:
        by_patient[entry.patient]["entries"].append(str(entry.pk))
    for chat in chats:
        if chat.patient:
            by_patient[chat.patient]["chats"].append(str(chat.pk))
    for patient, ids in by_patient.items():
        item_submit(
            kind="doubted_entries",
            key=(ids["entries"] or ids["chats"])[0],
            patient=patient,
            title=_("Someone else may have answered for this patient"),
            summary=_("Check what was entered from the account of %s.") % account,
            data=ids,
        )


def item_context(request: UserRequest, item: ReviewItem) -> dict[str, Any]:
    entries = Evidence.objects.filter(patient=item.patient, pk__in=item.data["entries"])
    filed = Decision.objects.filter(item__conversation=OuterRef("pk"), filing__isnull=False)
    chats = item.patient.conversations.filter(pk__in=item.data.get("chats", ())).defer("checkpoint")
    return {
        "entries": entries.order_by("-recorded_at", "label"),
        "chats": chats.annotate(is_filed=Exists(filed)).order_by("-created_at"),
    }
