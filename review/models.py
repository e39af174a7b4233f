import re
import uuid
from typing import Any

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clinicassist.agents.models import Conversation
from clinicassist.clinic.models import Department
from clinicassist.content.models import ApprovedContent
from clinicassist.records.models import Patient
from clinicassist.records.withholding import CAUTION
from clinicassist.urgency import Urgency
from review.kinds import CARE_OUTCOMES, ItemKind, item_kinds
from review.transitions import State


class ReviewItem(models.Model):
    """Something that waits for a clinician. What the machine says is here; what a person decides is a `Decision`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=40)
    key = models.CharField(
        max_length=100, help_text="Names the subject within its kind, so that it has one item."
    )
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="review_items")
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="review_items")
    department = models.ForeignKey(Department, models.SET_NULL, null=True)

    title = models.CharField(max_length=200)
    summary = models.CharField(max_length=300, blank=True)
    data = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    marks = models.JSONField(default=list, help_text="Short warnings, such as “Not finished”.")
    trace_id = models.UUIDField(null=True)
    machine_urgency = models.CharField(max_length=10, choices=Urgency)
    red_flags = models.JSONField(default=list, help_text="Only ever added to.")
    revision = models.PositiveIntegerField(default=0, help_text="A decision must be made on the latest one.")

    state = models.CharField(max_length=8, choices=State, default=State.OPEN)
    urgency = models.CharField(max_length=10, choices=Urgency, help_text="Its place in the queue.")
    priority = models.PositiveSmallIntegerField()
    attention = models.CharField(max_length=200, blank=True, help_text="Why it is back in the queue.")
    created_at = models.DateTimeField(default=timezone.now)
    waiting_since = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField()
    assigned_to = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    claimed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    claimed_at = models.DateTimeField(null=True)
    alerted_at = models.DateTimeField(null=True)
    unread_message_id = models.UUIDField(null=True, help_text="An urgent reply that the patient must see.")
    unread_deadline = models.DateTimeField(null=True)
    decision = models.ForeignKey("Decision", models.SET_NULL, null=True, related_name="+")
    signed_at = models.DateTimeField(null=True, help_text="Its latest decision's, to list by.")
    promise = models.ForeignKey(
        "Decision",
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="The outstanding one that is due first.",
    )
    followed_up_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="one_item_per_subject")]
        indexes = [
            models.Index(
                fields=["state", "-signed_at", "id", "priority", "kind", "department"],
                name="signed_items",
            ),
            # In the queue's order, and with all that its counts and filters need.
            models.Index(
                fields=[
                    "priority",
                    "waiting_since",
                    "id",
                    "due_at",
                    "state",
                    "kind",
                    "department",
                    "claimed_by",
                    "assigned_to",
                ],
                condition=~models.Q(state=State.SIGNED),
                name="unsigned_items",
            ),
            models.Index(
                fields=["unread_deadline"], condition=~models.Q(unread_deadline=None), name="unread_replies"
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("review:item", args=[self.pk])

    def add_attention(self, words: str) -> None:
        """An emergency keeps its first reason, which is what the queue shows of it."""
        first = self.attention.partition("; ")[0] if self.urgency == Urgency.EMERGENCY else ""
        self.attention = "; ".join(dict.fromkeys(filter(None, [first, words])))[:200]

    def belongs_with(self) -> list[object]:
        return [self.conversation_id, self.key, *self.data.values()]

    @property
    def spec(self) -> ItemKind:
        return item_kinds[self.kind]

    @property
    def is_in_doubt(self) -> bool:
        """Someone else was in the account that it came from."""
        return CAUTION in self.marks

    @property
    def is_overdue(self) -> bool:
        return self.state != State.SIGNED and self.due_at < timezone.now()


class Takeover(models.Model):
    """One clinician took an item that another had claimed. The audit log holds no text, so the reason is here."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    item = models.ForeignKey(ReviewItem, models.CASCADE, related_name="takeovers")
    taken_from = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    taken_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    taken_at = models.DateTimeField(default=timezone.now)
    reason = models.CharField(max_length=300)

    class Meta:
        ordering = ["taken_at"]

    def __str__(self) -> str:
        return str(self.id)


class Decision(models.Model):
    """A clinician's signed word. It is amended by another decision, never edited."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    item = models.ForeignKey(ReviewItem, models.CASCADE, related_name="decisions")
    signed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    signed_at = models.DateTimeField(default=timezone.now)
    urgency = models.CharField(max_length=10, choices=Urgency)
    machine_urgency = models.CharField(max_length=10, choices=Urgency)
    override_reason = models.TextField(blank=True)
    outcome = models.CharField(max_length=40)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    due_on = models.DateField(null=True)
    note = models.TextField(blank=True)
    reply = models.TextField(blank=True)
    details = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    seen = models.JSONField(encoder=DjangoJSONEncoder, help_text="The item as it stood when it was signed.")
    waited_seconds = models.PositiveIntegerField()
    amends = models.OneToOneField("self", models.CASCADE, null=True, related_name="amended_by")
    amendment_reason = models.TextField(blank=True)
    is_outstanding = models.BooleanField(
        default=False, help_text="It promises something that is not yet done."
    )

    needs_call = models.BooleanField(
        default=False, help_text="Its message has not reached the patient, so someone must tell them."
    )
    links = models.JSONField(
        default=list, help_text="Sent with the reply. Each has a kind, a label and a url."
    )

    # Reception's work on what it promises.
    tries = models.PositiveSmallIntegerField(default=0, help_text="Calls that nobody answered.")
    tried_at = models.DateTimeField(null=True)
    arranged_at = models.DateTimeField(null=True)
    arranged_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )

    class Meta:
        ordering = ["signed_at"]
        # With all that the figures on waits need.
        indexes = [
            models.Index(
                fields=["signed_at", "amends", "machine_urgency", "urgency", "waited_seconds", "item"],
                name="decisions_by_time",
            ),
            models.Index(
                fields=["due_on"], condition=models.Q(is_outstanding=True), name="outstanding_decisions"
            ),
            models.Index(
                fields=["arranged_at"], condition=~models.Q(arranged_at=None), name="arranged_decisions"
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A signed decision is amended, never edited.")
        super().save(*args, **kwargs)

    @property
    def outcome_label(self) -> str:
        return str((CARE_OUTCOMES | self.item.spec.outcomes).get(self.outcome, self.outcome))

    @property
    def has_booking_link(self) -> bool:
        return any(link["kind"] == "booking" for link in self.links)


class ReplyTemplate(ApprovedContent):
    """Words that a clinician starts a reply from, and can change before signing."""

    PLACEHOLDERS = ("{first_name}", "{clinic_number}", "{emergency_number}", "{crisis_number}")

    text = models.TextField(
        _("text"),
        max_length=4000,
        help_text=_(
            "{first_name}, {clinic_number}, {emergency_number} and {crisis_number} are filled in. "
            "Write [[what goes here]] for a gap that the clinician must fill."
        ),
    )
    outcome = models.CharField(_("outcome"), max_length=40, choices=CARE_OUTCOMES, default="advice")
    with_booking_link = models.BooleanField(_("add the booking link"), default=False)
    position = models.PositiveSmallIntegerField(
        _("place in the list"), default=50, help_text=_("The first nine are chosen with the keys 1 to 9.")
    )

    snapshot_fields = ("title", "text", "outcome", "with_booking_link", "position")

    def problems(self) -> list[str]:
        unknown = sorted(set(re.findall(r"\{[^{}]*\}", self.text)) - set(self.PLACEHOLDERS))
        return [_("Nothing would fill in %s.") % ", ".join(unknown)] if unknown else []
