import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from pydantic_core import from_json

from clinicassist.accounts.roles import Role
from clinicassist.content.models import ApprovedContent
from clinicassist.records.currency import lapsed
from clinicassist.records.models import Patient
from explain.risk.domain.cards import problems_of, warnings_of


class RiskSettings(models.Model):
    population = models.CharField(
        _("most patients here are"),
        max_length=12,
        default="general",
        choices=[("general", _("Of mixed or other ancestry")), ("east_asian", _("East Asian"))],
        help_text=_("It guides the choice of model, and the warnings beside a score."),
    )
    regulatory_references = models.TextField(
        _("regulatory references"),
        blank=True,
        help_text=_("One a line. They are passed on with each result, unchecked."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("risk settings")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)


class FittedModel(models.Model):
    """A model's numbers, under their own hash. Never changed or deleted, so every explanation can be replayed."""

    sha256 = models.CharField(max_length=64, primary_key=True)
    text = models.TextField()

    def __str__(self) -> str:
        return self.sha256[:12]

    @property
    def card(self) -> dict[str, Any]:
        return from_json(self.text)["card"]


class RiskModel(ApprovedContent):
    fitted = models.ForeignKey(FittedModel, models.PROTECT, editable=False, related_name="+")

    approver_roles = (Role.CLINICIAN, Role.ADMINISTRATOR)
    snapshot_fields = ("title", "fitted_id")
    preview_template = "risk/model_preview.html"

    def get_absolute_url(self) -> str:
        return reverse("risk:card", args=[self.fitted_id])

    def problems(self) -> list[str]:
        return problems_of(self.fitted.card)

    def warnings(self) -> list[str]:
        return warnings_of(self.fitted.card)


class Explanation(models.Model):
    """One result, with all that is needed to work it out again. Its id is also its trace's."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    patient = models.ForeignKey(
        Patient, models.CASCADE, null=True, related_name="explanations", db_index=False
    )
    requested_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    fitted = models.ForeignKey(FittedModel, models.PROTECT, null=True, related_name="+", db_index=False)
    inputs = models.JSONField(help_text="The values in the models' units, their flags and their sources.")
    result = models.JSONField()
    risk = models.FloatField(null=True)
    as_of = models.DateTimeField(default=timezone.now)
    released_at = models.DateTimeField(null=True, help_text="When the patient could first see it.")
    reviewed = models.BooleanField(default=False)
    withdrawn_at = models.DateTimeField(null=True, help_text="From then on it is kept only for audit.")
    replaced_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["patient", "-as_of"])]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("risk:explanation", args=[self.pk])

    @property
    def evidence_ids(self) -> list[str]:
        return [
            source["evidence"] for source in self.inputs.get("sources", {}).values() if "evidence" in source
        ]

    @property
    def hba1c_unit(self) -> str:
        return self.inputs.get("hba1c_unit", "%")

    @property
    def is_out_of_date(self) -> bool:
        return bool(lapsed(self.evidence_ids, self.patient_id))
