"""Patients and the evidence ledger. Whatever holds a patient's data cascades from `Patient`, so erasure reaches it."""

import uuid
from datetime import date
from typing import Any

from dateutil.relativedelta import relativedelta
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clinicassist.clinic.models import Department, validate_phone
from clinicassist.clinic.selectors import get_clinic
from clinicassist.records import keys
from clinicassist.records.copies import row_from

DAYS_A_YEAR = 365.2425


class Patient(models.Model):
    class Sex(models.TextChoices):
        FEMALE = "female", _("Female")
        MALE = "male", _("Male")

    OTHER_NUMBERS_LENGTH = 200

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    given_name = models.CharField(_("first name"), max_length=100)
    family_name = models.CharField(_("last name"), max_length=100)
    birth_date = models.DateField(_("date of birth"))
    sex = models.CharField(_("sex at birth"), max_length=6, choices=Sex, blank=True)
    record_number = models.CharField(_("record number"), max_length=64, blank=True)
    other_numbers = models.CharField(
        _("other numbers"),
        max_length=OTHER_NUMBERS_LENGTH,
        blank=True,
        help_text=_("Such as a national or hospital number. Put commas between them."),
    )
    phone = models.CharField(_("phone number"), max_length=26, blank=True, validators=[validate_phone])
    other_phone = models.CharField(
        _("other phone number"), max_length=26, blank=True, validators=[validate_phone]
    )
    email = models.EmailField(_("e-mail address"), blank=True)
    department = models.ForeignKey(
        Department, models.SET_NULL, null=True, blank=True, verbose_name=_("department")
    )
    identity_verified = models.BooleanField(_("identity checked by the clinic"), default=True)
    deceased = models.BooleanField(_("deceased"), default=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    # What searches and imports compare.
    name_key = models.TextField(default="", editable=False)
    number_key = models.TextField(default="", editable=False)
    other_number_keys = models.TextField(default="", editable=False)

    class Meta:
        ordering = ["family_name", "given_name", "id"]
        indexes = [
            # In the list's order, and with all that a search reads.
            models.Index(
                fields=[
                    "family_name",
                    "given_name",
                    "id",
                    "name_key",
                    "number_key",
                    "other_number_keys",
                    "birth_date",
                ],
                name="patients_by_name",
            ),
            models.Index(fields=["birth_date"]),
            models.Index(fields=["number_key"]),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["record_number"],
                condition=~models.Q(record_number=""),
                name="one_patient_per_record_number",
                violation_error_message=_("Another patient has this record number."),
            )
        ]

    def __str__(self) -> str:
        return f"{self.given_name} {self.family_name}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.refresh_keys()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("records:patient", args=[self.pk])

    def refresh_keys(self) -> None:
        self.name_key = keys.name_key(self.given_name, self.family_name)
        self.number_key = keys.number_key(self.record_number)
        self.other_number_keys = keys.listed_keys(self.other_numbers)

    def validate_constraints(self, exclude: Any = None) -> None:
        """Stricter than the database, which may hold both 00123 and 123 from before."""
        super().validate_constraints(exclude)
        key = keys.number_key(self.record_number)
        if key and key != self.number_key and Patient.objects.filter(number_key=key).exists():
            raise ValidationError({"record_number": _("Another patient has this record number.")})

    @property
    def numbers(self) -> list[str]:
        """The record number first, if there is one."""
        return [one.strip() for one in (self.record_number, *self.other_numbers.split(",")) if one.strip()]

    def lock(self) -> None:
        """Until this transaction ends, so that two clicks cannot both make what a patient has one of."""
        Patient.objects.select_for_update(no_key=True).only("pk").get(pk=self.pk)

    def age_years(self, on: date | None = None) -> float:
        """Whole years turn on the birthday; the fraction matters for infants."""
        on, born = on or timezone.localdate(), self.birth_date
        whole = on.year - born.year - ((on.month, on.day) < (born.month, born.day))
        return min(max((on - born).days / DAYS_A_YEAR, whole), whole + 0.999)

    @property
    def age_label(self) -> str:
        years, days = self.age_years(), (timezone.localdate() - self.birth_date).days
        if years >= 2:
            return _("%d years") % years
        if days >= 91:
            return _("%d months") % (years * 12)
        return _("%d weeks") % (days // 7) if days >= 14 else _("%d days") % days


class MarkKey(models.Model):
    """The one key of the marks below. It is stored with them, since they are useless in a backup without it."""

    key = models.CharField(max_length=64)

    def __str__(self) -> str:
        return str(self.pk)


class ErasureMark(models.Model):
    """A keyed hash by which an import recognises someone who was erased. It has no date, and no link to anything."""

    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return self.digest


class FormerMark(models.Model):
    """A keyed hash of details that were since corrected, by which an old list's line is still recognised."""

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="former_marks")
    digest = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return self.digest


class Merge(models.Model):
    """A duplicate that was folded into this record, with what it takes to recognise it and to part them again."""

    id = models.UUIDField(primary_key=True, editable=False, help_text="The duplicate's.")
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="merges")
    details = models.JSONField(encoder=DjangoJSONEncoder, help_text="The duplicate's fields.")
    birth_date = models.DateField(db_index=True)
    number_key = models.TextField(db_index=True)
    filled = models.JSONField(help_text="Each field of the kept record that changed: before and after.")
    accounts = models.JSONField(encoder=DjangoJSONEncoder, help_text="The access that it took away.")
    rows = models.JSONField(encoder=DjangoJSONEncoder, help_text="Whose each row was, and clashes settled.")
    merged_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    merged_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-merged_at"]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def duplicate(self) -> Patient:
        """As it was, unsaved."""
        return row_from(Patient, self.details)

    @property
    def other_contacts(self) -> list[str]:
        """Numbers and addresses for which the kept record had no room, or which nobody has checked."""
        contacts = ("phone", "other_phone", "email")
        held = {keys.word_key(getattr(self.patient, name)) for name in contacts} | {""}
        known = [*(self.details[name] for name in contacts), self.filled.get("email", [""])[0]]
        return [one for one in known if keys.word_key(one) not in held]


class PatientAccess(models.Model):
    """One person's right to one record: their own, or that of someone they care for."""

    class Relationship(models.TextChoices):
        SELF = "self", _("The patient")
        PARENT = "parent", _("Parent or guardian")
        CARER = "carer", _("Carer")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="patient_access")
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="access")
    relationship = models.CharField(max_length=8, choices=Relationship)
    granted_at = models.DateTimeField(default=timezone.now)
    revoked_at = models.DateTimeField(null=True, help_text="While it is set, the record is closed to them.")
    awaits_first_link = models.BooleanField(
        default=False, db_default=False, help_text="It is closed only because it was never opened."
    )
    is_for_child = models.BooleanField(default=False, help_text="It ends as the child grows up.")
    renewed_until = models.DateField(null=True)
    ends_on = models.DateField(null=True, help_text="Set when notice is given.")
    mobile = models.CharField(
        max_length=16,
        blank=True,
        db_default="",
        help_text="A number that staff know to be this person's own.",
    )
    wants_texts = models.BooleanField(default=True, db_default=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "patient"], name="one_access_per_person_and_record")
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def due_on(self) -> date:
        """For a child's parent or carer: the birthday on which it ends, or the end of its renewal."""
        birthday = self.patient.birth_date + relativedelta(years=get_clinic().carer_access_ends_at_age)
        return max(birthday, self.renewed_until or birthday)

    @property
    def ending_on(self) -> date | None:
        return self.ends_on or (self.due_on if self.is_for_child else None)


class TextMessage(models.Model):
    """A text to one person about one record. Its words are not kept, since they can hold a link that signs in."""

    class Kind(models.TextChoices):
        INVITATION = "invitation", _("Invitation")
        MESSAGE = "message", _("Notice of a message")
        FORM = "form", _("Notice of a form")

    class State(models.TextChoices):
        WAITING = "waiting", _("Text waiting")
        SENT = "sent", _("Text sent")
        FAILED = "failed", _("Text failed")
        WITHHELD = "withheld", _("No text sent")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    grant = models.ForeignKey(PatientAccess, models.CASCADE, related_name="texts")
    kind = models.CharField(max_length=12, choices=Kind)
    path = models.CharField(max_length=150, blank=True, help_text="The page that it leads to.")
    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    mobile = models.CharField(max_length=16, blank=True)
    problem = models.CharField(max_length=200, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    retry_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["state", "created_at"])]

    def __str__(self) -> str:
        return str(self.id)


class _Stored(models.Manager["Document"]):
    def get_queryset(self) -> models.QuerySet["Document"]:
        return super().get_queryset().filter(state=Document.State.STORED)


class Document(models.Model):
    """A file that arrived for a patient. Only a stored one is part of their record."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Not stored yet")
        STORED = "stored", _("Stored")
        TAKEN_OUT = "taken_out", _("Taken out")
        MISFILED = "misfiled", _("To be refiled")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="documents")
    name = models.CharField(max_length=255)
    format = models.CharField(max_length=30)
    sha256 = models.CharField(max_length=64)
    state = models.CharField(max_length=10, choices=State, default=State.STORED)
    choices = models.JSONField(default=dict, help_text="What a person settled, such as the order of dates.")
    preview = models.JSONField(null=True, encoder=DjangoJSONEncoder, help_text="What storing it would do.")
    report = models.JSONField(default=dict, help_text="What was read, and what was skipped and why.")
    readings = models.PositiveIntegerField(default=0, help_text="How often it was stored, or taken out.")
    added_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    added_at = models.DateTimeField(default=timezone.now)
    checked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Who saw the preview, and any scan's image, and stored it.",
    )
    override_reason = models.CharField(
        max_length=500, blank=True, help_text="Why it is this patient's after all."
    )
    removal_reason = models.CharField(max_length=400, blank=True)

    objects = _Stored()
    in_any_state = models.Manager["Document"]()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["patient", "sha256"], name="one_copy_per_patient")]
        indexes = [models.Index(fields=["state", "sha256"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("uploads:document", args=[self.pk])

    @property
    def content(self) -> bytes:
        return bytes(Original.objects.get(document=self).content)


class Original(models.Model):
    """A file's bytes. They have a row of their own, since SQLite rewrites a whole row to change any of it."""

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True, related_name="+")
    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)


class Transcript(models.Model):
    """The text that a file's entries quote from."""

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True, related_name="+")
    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return str(self.pk)


class HiddenBatch(models.Model):
    """While this row exists, nobody sees the entries of its batch. So any number appear, or go, at once."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    document = models.ForeignKey(Document, models.CASCADE, related_name="+")
    is_unfinished = models.BooleanField(default=True, help_text="Its entries have never been shown.")

    def __str__(self) -> str:
        return str(self.pk)


class _Shown(models.Manager["Evidence"]):
    def get_queryset(self) -> models.QuerySet["Evidence"]:
        return super().get_queryset().exclude(batch__in=HiddenBatch.objects.values("pk"))


class Evidence(models.Model):
    """One statement about a patient, with where it came from. It is retracted or replaced, never edited."""

    class Kind(models.TextChoices):
        FINDING = "finding", _("Symptom or sign")
        CONDITION = "condition", _("Condition")
        PROCEDURE = "procedure", _("Operation or procedure")
        MEDICINE = "medicine", _("Medicine")
        ALLERGY = "allergy", _("Allergy")
        OBSERVATION = "observation", _("Measurement")
        FAMILY_HISTORY = "family_history", _("Family history")
        SOCIAL = "social", _("Lifestyle and circumstances")
        PATHOLOGY = "pathology", _("Pathology and staging")
        GENOMICS = "genomics", _("Genomics and biomarkers")
        IMAGING = "imaging", _("Imaging")
        NOTE = "note", _("Note")

    class Status(models.TextChoices):
        PRESENT = "present", _("Present")
        ABSENT = "absent", _("Absent")
        UNCERTAIN = "uncertain", _("Uncertain")

    class Origin(models.TextChoices):
        PATIENT_REPORTED = "patient_reported", _("Patient-reported")
        CLINICIAN = "clinician", _("Entered by a clinician")
        IMPORTED = "imported", _("Imported")
        CAMERA = "camera", _("Camera estimate")

    class Precision(models.TextChoices):
        DAY = "day"
        MONTH = "month"
        YEAR = "year"

    class ResultStatus(models.TextChoices):
        PRELIMINARY = "preliminary", _("Preliminary")
        FINAL = "final", _("Final")
        CORRECTED = "corrected", _("Corrected")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    class Cause(models.TextChoices):
        WRONG = "wrong", _("A clinician retracted it")
        REPLACED = "replaced", _("A later version replaced it")
        WITHDRAWN = "withdrawn", _("It is the sender's notice of a withdrawal")
        TAKEN_OUT = "taken_out", _("Its file was taken out")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="evidence", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    concept = models.CharField(
        max_length=100, blank=True, help_text="A lexicon or analyte id, where one fits."
    )
    label = models.CharField(max_length=300)
    status = models.CharField(max_length=10, choices=Status, default=Status.PRESENT)
    is_past = models.BooleanField(default=False, help_text="It was so once, and is not said to be so now.")

    value = models.FloatField(null=True, help_text="In the analyte's canonical unit.")
    comparator = models.CharField(max_length=2, blank=True)
    unit = models.CharField(max_length=40, blank=True)
    value_text = models.CharField(max_length=500, blank=True)
    reference_low = models.FloatField(null=True)
    reference_high = models.FloatField(null=True)
    details = models.JSONField(default=dict, help_text="What only some kinds have, such as a specimen.")

    reported_value = models.CharField(
        max_length=60, blank=True, help_text="The number as sent, such as <0.30."
    )
    reported_unit = models.CharField(max_length=60, blank=True)
    reported_range = models.CharField(max_length=120, blank=True)
    flag = models.CharField(
        max_length=20, blank=True, help_text="The laboratory's, as an HL7 code such as HH."
    )
    specimen = models.CharField(max_length=100, blank=True, help_text="In the sender's words.")
    comments = models.TextField(blank=True, help_text="The sender's, such as a warning of haemolysis.")
    result_status = models.CharField(max_length=11, choices=ResultStatus, blank=True)
    codes = models.JSONField(
        default=list, help_text="The sender's, as FHIR codings: system, code and display."
    )
    sender = models.CharField(
        max_length=100, blank=True, help_text="The system within which `key` is unique."
    )
    issued_at = models.DateTimeField(null=True, help_text="When the sender issued this version.")

    effective_on = models.DateField(null=True)
    effective_time = models.TimeField(null=True)
    date_precision = models.CharField(max_length=5, choices=Precision, default=Precision.DAY)

    origin = models.CharField(max_length=16, choices=Origin)
    source = models.CharField(max_length=255, help_text="Where it came from, in words.")
    document = models.ForeignKey(Document, models.CASCADE, null=True, related_name="evidence")
    message_id = models.UUIDField(null=True)
    excerpt = models.TextField(blank=True)
    excerpt_start = models.PositiveIntegerField(null=True)
    original_sha256 = models.CharField(max_length=64)
    limits = models.CharField(
        max_length=500, blank=True, help_text="What a reader must not conclude from it."
    )

    key = models.CharField(
        max_length=200, blank=True, help_text="A later entry with this key replaces this one."
    )
    confidential = models.BooleanField(default=False, help_text="Never shown to a carer.")
    released_at = models.DateTimeField(null=True, help_text="When the patient could first see it.")
    recorded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    recorded_at = models.DateTimeField(default=timezone.now)
    retracted_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    retracted_at = models.DateTimeField(null=True)
    retraction_reason = models.CharField(max_length=500, blank=True)
    retraction_cause = models.CharField(max_length=9, choices=Cause, blank=True)
    replaced_by = models.ForeignKey(Document, models.SET_NULL, null=True, related_name="+", db_index=False)
    batch = models.UUIDField(null=True, help_text="Shared by the entries of one reading of a file.")

    objects = _Shown()
    even_hidden = models.Manager["Evidence"]()

    class Meta:
        verbose_name_plural = "evidence"
        indexes = [
            models.Index(fields=["patient", "concept"]),
            models.Index(fields=["patient", "key"]),
            models.Index(
                fields=["replaced_by"],
                condition=models.Q(replaced_by__isnull=False),
                name="replaced_evidence",
            ),
            models.Index(
                fields=["kind", "patient", "recorded_at", "released_at", "retracted_at"],
                condition=models.Q(released_at=None, retracted_at=None),
                name="held_evidence",
            ),
        ]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("records:evidence", args=[self.pk])

    def belongs_with(self) -> list[object]:
        return [self.document_id, self.message_id]

    @property
    def is_value_in_doubt(self) -> bool:
        """A number was read from prose that may not mean it as the patient's value on that day."""
        return self.status == self.Status.UNCERTAIN and self.value is not None and not self.result_status

    @property
    def value_as_sent(self) -> str:
        """The sender's own number and unit, where they were kept."""
        if self.reported_value:
            return f"{self.reported_value} {self.reported_unit}".strip()
        if self.value is None:
            return self.value_text
        return f"{self.comparator}{round(self.value, 2):.10g} {self.unit}".strip()
