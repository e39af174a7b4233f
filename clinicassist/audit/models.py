from django.db import models
from django.utils import timezone


class AuditEvent(models.Model):
    """One read, change or refusal. It holds ids and never patient text, so it outlives an erasure.

    The database refuses to update or delete a row.
    """

    class Outcome(models.TextChoices):
        READ = "read"
        CHANGED = "changed"
        REFUSED = "refused"

    at = models.DateTimeField(default=timezone.now, db_index=True)
    actor_id = models.UUIDField(null=True, help_text="Empty when the system acted, or nobody was signed in.")
    action = models.CharField(max_length=120)
    outcome = models.CharField(max_length=8, choices=Outcome)
    patient_id = models.UUIDField(null=True)
    object_id = models.CharField(max_length=100, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["patient_id", "-id"]),
            models.Index(fields=["actor_id", "-id"]),
            models.Index(fields=["-id"], condition=models.Q(outcome="refused"), name="refusals"),
        ]

    def __str__(self) -> str:
        return f"{self.action} ({self.outcome})"


class AuditLink(models.Model):
    """An event's place in the hash chain.

    Links are added a moment after their events, so that no transaction waits for a lock on the chain.
    """

    position = models.BigIntegerField(primary_key=True)
    event = models.OneToOneField(AuditEvent, models.DO_NOTHING, related_name="link")
    sha256 = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.sha256


class UnlinkedEvent(models.Model):
    """The events still to be chained. A database trigger adds each one, so none can be missed."""

    event = models.OneToOneField(AuditEvent, models.DO_NOTHING, primary_key=True)

    def __str__(self) -> str:
        return str(self.pk)
