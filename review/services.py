"""What clinicians do with an item. Each action locks it, checks the transition, and commits with its audit row."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.agents.models import Message
from clinicassist.agents.notices import clinician_write
from clinicassist.audit.services import audit_change
from clinicassist.clinic.models import Department
from clinicassist.errors import Conflict, Refusal
from clinicassist.urgency import Urgency
from review import storage
from review.health_record.notes import filing_add, is_filed
from review.kinds import CARE_OUTCOMES, DONE_BY_SAYING
from review.models import Decision, ReviewItem, Takeover
from review.replies import GAP
from review.selectors import REACHABLE
from review.transitions import State, next_state

# How long a reply may stay unread before someone must try another way.
UNREAD_LIMITS: dict[str, timedelta] = {
    Urgency.EMERGENCY: timedelta(minutes=10),
    Urgency.URGENT: timedelta(hours=1),
}
LONGEST_UNREAD = timedelta(days=2)


@dataclass(frozen=True)
class Verdict:
    urgency: str
    outcome: str
    override_reason: str = ""
    owner: User | None = None
    due_on: date | None = None
    note: str = ""
    reply: str = ""
    details: dict[str, Any] = field(default_factory=dict)
    links: list[dict[str, str]] = field(default_factory=list)
    file_attachments: Collection[str] = ()  # in the health record
    file_confidential: bool = False


def _finish(item: ReviewItem, action: str, actor: User | None) -> ReviewItem:
    storage.save(item)
    audit_change(f"item.{action}", actor=actor, patient_id=item.patient_id, target=item)
    return item


def _held_by(item: ReviewItem, clinician: User) -> ReviewItem:
    item = storage.locked(item)
    if item.state == State.CLAIMED and item.claimed_by_id != clinician.pk:
        raise Conflict(_("%s has claimed this item.") % item.claimed_by)
    return item


def _hold(item: ReviewItem, clinician: User) -> None:
    # An earlier alert has been answered, so it must not delay one about this claim.
    item.claimed_by, item.claimed_at, item.alerted_at = clinician, timezone.now(), None


def _let_go(item: ReviewItem, action: str) -> None:
    item.state, item.claimed_by, item.claimed_at = next_state(item.state, action), None, None


@transaction.atomic
def item_claim(*, item: ReviewItem, clinician: User) -> ReviewItem:
    """Claiming again renews one's own claim."""
    item = _held_by(item, clinician)
    if item.state != State.CLAIMED:
        item.state = next_state(item.state, "claim")
    _hold(item, clinician)
    return _finish(item, "claim", clinician)


@transaction.atomic
def item_take_over(*, item: ReviewItem, clinician: User, reason: str) -> ReviewItem:
    """Claim an item, whoever holds it."""
    if not reason.strip():
        raise Refusal(_("Say why you are taking over."))
    item = storage.locked(item)
    if item.claimed_by in (None, clinician):
        return item_claim(item=item, clinician=clinician)
    Takeover.objects.create(item=item, taken_from=item.claimed_by, taken_by=clinician, reason=reason.strip())
    _hold(item, clinician)
    return _finish(item, "take_over", clinician)


def claims_end(
    *, items: QuerySet[ReviewItem], attention: str, action: str, actor: User | None = None
) -> None:
    """Put those of the items that are claimed back in the queue, where an emergency alerts afresh."""
    claimed = items.filter(state=State.CLAIMED)
    for candidate in claimed:
        with transaction.atomic():
            item = storage.locked(candidate)
            if claimed.filter(pk=item.pk).exists():
                _let_go(item, "release")
                item.add_attention(attention)
                item.alerted_at = None
                _finish(item, action, actor)


@transaction.atomic
def item_release(*, item: ReviewItem, clinician: User) -> ReviewItem:
    item = _held_by(item, clinician)
    _let_go(item, "release")
    return _finish(item, "release", clinician)


@transaction.atomic
def item_assign(
    *, item: ReviewItem, actor: User, assigned_to: User | None, department: Department | None
) -> ReviewItem:
    item = storage.locked(item)
    item.assigned_to, item.department = assigned_to, department
    return _finish(item, "assign", actor)


@transaction.atomic
def item_ask(*, item: ReviewItem, clinician: User, text: str, photo: bool = False) -> ReviewItem:
    item = _held_by(item, clinician)
    if not can_reach_patient(item):
        raise Refusal(_("This item has no chat that the patient can read. Call them instead."))
    assert item.conversation
    _let_go(item, "ask")
    item.assigned_to, item.attention = clinician, ""
    offer = {"template": "attachments/offer.html", "conversation": str(item.conversation_id)}
    data: dict[str, Any] = {"card": offer} if photo else {}
    message = clinician_write(
        conversation=item.conversation, clinician=clinician, text=text, asks=True, **data
    )
    _expect_reading(item, message)
    return _finish(item, "ask", clinician)


@transaction.atomic
def item_sign(*, item: ReviewItem, clinician: User, verdict: Verdict, revision: int) -> Decision:
    item = _held_by(item, clinician)
    _let_go(item, "sign")
    return _decide(item, clinician, verdict, revision)


@transaction.atomic
def item_amend(
    *, item: ReviewItem, clinician: User, verdict: Verdict, revision: int, reason: str
) -> Decision:
    item = storage.locked(item)
    item.state = next_state(item.state, "amend")
    if not reason.strip():
        raise Refusal(_("Say why the decision is being amended."))
    return _decide(item, clinician, verdict, revision, amends=item.decision, amendment_reason=reason)


@transaction.atomic
def item_follow_up(*, item: ReviewItem, actor: User, decision_id: str = "") -> ReviewItem:
    """Note that what a decision promised has been done: by default, the promise that is due first."""
    item = storage.locked(item)
    if item.decision_id is None:
        raise Conflict(_("There is no decision to follow up yet."))
    outstanding = item.decisions.filter(is_outstanding=True).values_list("pk", flat=True)
    promises_discharge(item, [pk for pk in outstanding if str(pk) == (decision_id or str(item.promise_id))])
    if item.state == State.SIGNED and item.promise is None:
        item.attention, item.unread_message_id, item.unread_deadline = "", None, None
    return _finish(item, "follow_up", actor)


def call_owe(item: ReviewItem) -> None:
    """The latest decision's message has not been read, so telling the patient becomes a promise."""
    decision = item.decision
    assert decision
    item.decisions.filter(pk=decision.pk).update(
        needs_call=True,
        is_outstanding=True,
        owner=decision.owner_id or decision.signed_by_id,
        due_on=decision.due_on or timezone.localdate(),
    )
    item.attention = _("Not delivered: call the patient")
    promises_discharge(item, [])


def promises_discharge(item: ReviewItem, decision_ids: list[UUID]) -> None:
    """A promise stays listed, whatever else happens to its item, until it is carried out or amended."""
    item.decisions.filter(pk__in=decision_ids).update(is_outstanding=False)
    item.promise = item.decisions.filter(is_outstanding=True).defer("seen").order_by("due_on").first()
    item.followed_up_at = None if item.promise else item.followed_up_at or timezone.now()


def can_reach_patient(item: ReviewItem) -> bool:
    """Whether a patient or carer can still open the item's chat."""
    return has_patients_chat(item) and ReviewItem.objects.filter(REACHABLE, pk=item.pk).exists()


def has_patients_chat(item: ReviewItem) -> bool:
    return item.conversation is not None and item.conversation.owner.role == "patient"


def verdict_problems(item: ReviewItem, verdict: Verdict) -> dict[str, str]:
    """What is wrong with a verdict, by field."""
    problems = {}
    if verdict.outcome not in item.spec.outcomes:
        problems["outcome"] = _("Choose one of this item's outcomes.")
    if (
        verdict.urgency != item.urgency
        and verdict.urgency != item.machine_urgency
        and not verdict.override_reason.strip()
    ):
        problems["override_reason"] = _("Say why you are changing the urgency.")
    if verdict.outcome in CARE_OUTCOMES and verdict.owner is None:
        problems["owner"] = _("Choose who will see this through.")
    if verdict.outcome in CARE_OUTCOMES and (verdict.due_on is None or verdict.due_on < timezone.localdate()):
        problems["due_on"] = _("Give a due date, today or later.")
    if gap := GAP.search(verdict.reply):
        problems["reply"] = _("Fill in %s, or take it out.") % gap[0]
    return problems


def _decide(item: ReviewItem, clinician: User, verdict: Verdict, revision: int, **amendment: Any) -> Decision:
    if revision != item.revision:
        raise Conflict(_("This item changed while you were reading it. Read what is new, then sign again."))
    if problems := verdict_problems(item, verdict):
        raise Refusal(" ".join(problems.values()))
    tells = verdict.outcome in CARE_OUTCOMES or bool(verdict.reply or verdict.links)
    reachable = can_reach_patient(item)
    needs_call = tells and has_patients_chat(item) and not reachable
    if needs_call:
        verdict = replace(
            verdict, owner=verdict.owner or clinician, due_on=verdict.due_on or timezone.localdate()
        )
    # Advice given in the chat, or an outcome that promises nothing, leaves nothing to follow up.
    done = verdict.outcome not in CARE_OUTCOMES or (verdict.outcome in DONE_BY_SAYING and reachable)
    decision = Decision.objects.create(
        item=item,
        is_outstanding=needs_call or not done,
        needs_call=needs_call,
        signed_by=clinician,
        machine_urgency=item.machine_urgency,
        seen={"title": item.title, "data": item.data, "red_flags": item.red_flags, "trace_id": item.trace_id},
        waited_seconds=max(0, int((timezone.now() - item.waiting_since).total_seconds())),
        **{name: value for name, value in vars(verdict).items() if not name.startswith("file_")},
        **amendment,
    )
    item.decision, item.revision = decision, item.revision + 1
    item.signed_at, item.attention = decision.signed_at, _("Not delivered: call the patient") * needs_call
    promises_discharge(item, [decision.amends_id] if decision.amends_id else [])
    storage.place(item, verdict.urgency)
    if item.conversation and tells:
        card: dict[str, Any] = {
            "template": "review/decision_card.html",
            "urgency": verdict.urgency,
            "outcome": verdict.outcome,
        }
        card |= {
            "due_on": verdict.due_on and f"{verdict.due_on:%A} {verdict.due_on.day} {verdict.due_on:%B}",
            "amended": bool(amendment),
            "links": verdict.links,
            "can_book": decision.has_booking_link,
        }
        message = clinician_write(
            conversation=item.conversation, clinician=clinician, text=verdict.reply, signs=True, card=card
        )
        _expect_reading(item, message)
    _finish(item, "amend" if amendment else "sign", clinician)
    if item.spec.on_signed:
        item.spec.on_signed(item, decision)
    if is_filed(item):
        filing_add(
            decision=decision,
            attachment_ids=verdict.file_attachments,
            with_confidential=verdict.file_confidential,
        )
    return decision


def _expect_reading(item: ReviewItem, message: Message) -> None:
    limit = UNREAD_LIMITS.get(item.urgency, LONGEST_UNREAD) if can_reach_patient(item) else None
    item.unread_message_id, item.unread_deadline = (
        (message.pk, timezone.now() + limit) if limit else (None, None)
    )
