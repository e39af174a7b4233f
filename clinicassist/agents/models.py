import uuid

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist.accounts.roles import Role
from clinicassist.agents.kinds import AgentKind, agent_kinds
from clinicassist.records.currency import lapsed
from clinicassist.records.models import Patient
from clinicassist.records.withholding import CAUTION


class Conversation(models.Model):
    """One person's chat. Only its owner writes in it, so a carer never reads what the patient typed."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=40)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="conversations")
    patient = models.ForeignKey(Patient, models.CASCADE, null=True, related_name="conversations")
    by_carer = models.BooleanField(default=False)
    is_withheld = models.BooleanField(
        default=False,
        db_default=False,
        help_text="It may hold another person's words or details, so only the clinic reads it.",
    )
    is_writer_in_doubt = models.BooleanField(default=False, db_default=False)
    title = models.CharField(max_length=200, blank=True)
    context = models.JSONField(default=dict, help_text="Fixed at the start, such as the knowledge version.")

    checkpoint = models.BinaryField(default=b"")
    version = models.PositiveIntegerField(default=0, help_text="A turn commits only if this has not moved.")
    view = models.JSONField(default=dict, help_text="What pages show of the graph's state.")
    question = models.JSONField(default=dict, help_text="The question now open, with its offered answers.")

    last_sequence = models.PositiveIntegerField(default=0)
    reviewed_through = models.PositiveIntegerField(
        default=0, help_text="The last message that a signature covers."
    )
    watch = models.JSONField(
        default=dict, help_text="Recent findings, so red flags can combine across messages."
    )
    emergency_advice = models.TextField(blank=True, help_text="Stays in view until a clinician has signed.")
    doubt_until = models.DateTimeField(
        null=True, help_text="When silence turns the doubt that is open into an emergency."
    )
    recent_sends = models.JSONField(
        default=list, help_text="The current minute and its count, for the rate limit."
    )
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["doubt_until"], condition=~models.Q(doubt_until=None), name="open_doubts")
        ]

    def __str__(self) -> str:
        return self.title or str(self.agent.label)

    def get_absolute_url(self) -> str:
        return reverse("agents:conversation", args=[self.pk])

    @property
    def agent(self) -> AgentKind:
        return agent_kinds[self.kind]

    @property
    def caution(self) -> str:
        return str(CAUTION) if self.is_writer_in_doubt else ""

    @property
    def writer(self) -> str:
        return (
            _("Someone in the account of %s") % self.owner.name
            if self.is_writer_in_doubt
            else self.owner.name
        )

    @property
    def is_by_former_carer(self) -> bool:
        if not self.by_carer or self.owner.role != Role.PATIENT:
            return False
        return not self.owner.patient_access.filter(patient=self.patient_id, revoked_at=None).exists()

    @property
    def is_writer_barred(self) -> bool:
        """Nobody is sent to them, or to a number that they gave."""
        return self.is_writer_in_doubt or self.is_by_former_carer

    @property
    def group(self) -> str:
        return f"conversation.{self.pk}"


class Trace(models.Model):
    """How one machine answer came about: enough to rebuild it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=40)
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="traces")
    patient = models.ForeignKey(Patient, models.CASCADE, null=True, related_name="traces")
    inputs = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    steps = models.JSONField(default=list, encoder=DjangoJSONEncoder, help_text="Each: name, ms, and notes.")
    route = models.CharField(max_length=60, blank=True)
    outputs = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    versions = models.JSONField(default=dict)
    duration_ms = models.FloatField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["kind", "created_at"])]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("agents:trace", args=[self.pk])

    def belongs_with(self) -> list[object]:
        return [self.conversation_id, *self.outputs.values()]


class Message(models.Model):
    class Author(models.TextChoices):
        PERSON = "person"
        ASSISTANT = "assistant"
        CLINICIAN = "clinician"
        EVENT = "event"  # starts a turn and is never shown

    class State(models.TextChoices):
        PENDING = "pending"
        DONE = "done"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="messages", db_index=False)
    sequence = models.PositiveIntegerField()
    client_id = models.CharField(
        max_length=64, blank=True, help_text="The sender's own id, so a resend is harmless."
    )
    author = models.CharField(max_length=10, choices=Author)
    sender_name = models.CharField(max_length=200, blank=True)
    text = models.TextField(blank=True)
    data = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    confidential = models.BooleanField(default=False, help_text="Hidden when a carer owns the conversation.")
    state = models.CharField(max_length=8, choices=State, default=State.DONE)
    attempts = models.PositiveSmallIntegerField(default=0)
    retry_at = models.DateTimeField(null=True)
    trace_id = models.UUIDField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(null=True, help_text="When the owner saw a clinician's message.")

    class Meta:
        ordering = ["sequence"]
        constraints = [
            models.UniqueConstraint(fields=["conversation", "sequence"], name="one_message_per_place"),
            models.UniqueConstraint(
                fields=["conversation", "client_id"],
                condition=~models.Q(client_id=""),
                name="one_message_per_client_id",
            ),
        ]
        indexes = [
            models.Index(
                fields=["conversation", "sequence"],
                condition=models.Q(state="pending"),
                name="pending_messages",
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def is_out_of_date(self) -> bool:
        """A reply that used the ledger lists those entries under `evidence`."""
        return bool(self.data.get("evidence") and lapsed(self.data["evidence"], self.conversation.patient_id))
