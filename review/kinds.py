"""Apps register their kinds of item here; the queue imports none of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from clinicassist.registry import Text

if TYPE_CHECKING:
    from django.forms import Form

    from clinicassist.accounts.request import UserRequest
    from review.health_record.notes import Account
    from review.models import Decision, ReviewItem

CARE_OUTCOMES: dict[str, Text] = {
    "call": _("Call the patient"),
    "appointment": _("Appointment"),
    "rebooking": _("Cancel or move an appointment"),
    "advice": _("Advice"),
    "prescription": _("Prescription"),
    "pharmacy": _("Pharmacy"),
    "test": _("Test"),
    "referral": _("Referral"),
    "fit_note": _("Fit note"),
    "letter": _("Letter"),
    "emergency_referral": _("Emergency referral"),
}
DONE_BY_SAYING = ("advice", "pharmacy")  # nothing is left to do once the patient has been told
FOR_RECEPTION = ("appointment", "rebooking", "test", "referral", "fit_note", "letter")


@dataclass(frozen=True)
class ItemKind:
    label: Text
    icon: str
    template: str  # shows `item` on its page, and is fetched again when the item changes
    context: Callable[[UserRequest, ReviewItem], dict[str, Any]] | None = None
    # Outcomes other than those of care need no owner or due date, and tell the patient nothing.
    outcomes: dict[str, Text] = field(default_factory=CARE_OUTCOMES.copy)
    sign_form: type[Form] | None = (
        None  # its fields join the signing form; its values are the decision's `details`
    )
    # Runs in the signing transaction, and a Refusal undoes it all.
    on_signed: Callable[[ReviewItem, Decision], object] | None = None
    reopens_on_message: bool = True
    # Words the item for the health record. By default, that gets its title and its chat.
    account: Callable[[ReviewItem], Account] | None = None


@dataclass(frozen=True)
class DeskPanel:
    """More work for reception's list."""

    template: str
    context: Callable[[UserRequest, bool], Mapping[str, Any] | None]  # told whether what is done is wanted


item_kinds: dict[str, ItemKind] = {}
article_lists: list[Callable[[], Mapping[str, str]]] = []  # {title: path} of what a reply may link to
desk_panels: list[DeskPanel] = []
