"""A case as rows that an educator edits. Its snapshot is the engine's own format."""

import re
import uuid
from typing import TYPE_CHECKING, Any, ClassVar

from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.roles import Role
from clinicassist.content.models import ApprovedContent
from clinicassist.urgency import Urgency

if TYPE_CHECKING:
    from simulator.domain.edits import Edit

_KEY_LISTS = (
    "complaint",
    "alternatives",
    "reasonable_tests",
    "reasonable_care",
    "findings",
    "treatments",
    "do",
    "avoid",
    "look",
)
# A snapshot leaves these out while they are empty, so it still equals a release that was made without them.
_OPTIONAL = (
    "openings",
    "incidentals",
    "facts",
    "reasonable_care",
    "informant",
    "look",
    "since",
    "amount",
    "more",
)
_PERSONA = ("name", "age", "sex", "vagueness", "literacy", "informant")
_VITALS = ("pulse", "systolic", "diastolic", "breathing", "spo2", "temperature")


def _dump(row: models.Model, names: tuple[str, ...]) -> dict[str, Any]:
    return {
        name: re.findall(r"[^,;\s]+", getattr(row, name).lower())
        if name in _KEY_LISTS
        else getattr(row, name)
        for name in names
        if name not in _OPTIONAL or getattr(row, name)
    }


def _load(model: type[models.Model], data: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    blank = model()
    return {
        name: ", ".join(data.get(name, ())) if name in _KEY_LISTS else data.get(name, getattr(blank, name))
        for name in names
    }


def _choices(*values: str) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]


class Case(ApprovedContent):
    presentation = models.SlugField(_("presentation"), max_length=100, default="other")
    diagnosis = models.SlugField(_("diagnosis"), max_length=100)
    urgency = models.CharField(_("urgency"), max_length=10, choices=Urgency, default=Urgency.URGENT)
    audience = models.CharField(
        _("audience"), max_length=10, choices=_choices("student", "resident"), default="student"
    )
    reviewer = models.CharField(
        _("clinical reviewer"),
        max_length=200,
        blank=True,
        help_text=_("If empty, the case is shown as unreviewed."),
    )
    name = models.CharField(_("name"), max_length=200)
    age = models.PositiveSmallIntegerField(_("age"))
    sex = models.CharField(_("sex"), max_length=6, choices=_choices("female", "male"))
    vagueness = models.FloatField(
        _("vagueness"),
        default=0.2,
        help_text=_("From 0 to 1: how often a first answer about the main symptom is vague."),
    )
    literacy = models.CharField(
        _("health literacy"), max_length=8, choices=_choices("low", "average", "high"), default="average"
    )
    youngest = models.PositiveSmallIntegerField(_("youngest age"), null=True, blank=True)
    oldest = models.PositiveSmallIntegerField(_("oldest age"), null=True, blank=True)
    informant = models.CharField(_("who speaks for a child"), max_length=200, blank=True)
    opening = models.TextField(_("opening words"))
    openings = models.JSONField(_("other openings"), default=list, blank=True)
    incidentals = models.JSONField(_("incidental details"), default=dict, blank=True)
    facts = models.JSONField(default=dict, blank=True)
    complaint = models.TextField(
        _("main symptom"), blank=True, help_text=_("The question that “it” refers to, such as chest pain.")
    )
    alternatives = models.TextField(_("diagnoses to consider too"), blank=True)
    reasonable_tests = models.TextField(_("reasonable tests"), blank=True)
    reasonable_care = models.TextField(_("reasonable care"), blank=True)
    teaching = models.TextField(_("teaching points"), blank=True)

    ROWS = ("responses", "stages", "transitions", "differential", "weights", "rubric", "attachments")
    approver_roles = (Role.EDUCATOR,)
    snapshot_fields = (
        "title",
        "presentation",
        "diagnosis",
        "urgency",
        "audience",
        "reviewer",
        "opening",
        "openings",
        "incidentals",
        "facts",
        "reasonable_care",
        "complaint",
        "alternatives",
        "reasonable_tests",
        "teaching",
    )

    def snapshot(self) -> dict[str, Any]:
        responses: dict[str, dict[str, Any]] = {}
        for response in self.responses.all():
            responses.setdefault(response.stage, {})[response.item] = response.dump()
        stages = [
            {
                "id": stage.key,
                **stage.dump(),
                **({} if stage.ecg is None else {"ecg": stage.ecg}),
                "vitals": _dump(stage, _VITALS),
                "responses": responses.get(stage.key, {}),
            }
            for stage in self.stages.all()
        ]
        ages = {} if self.youngest is None else {"age_range": [self.youngest, self.oldest]}
        media = [{"file": str(row.file_id), **row.dump()} for row in self.attachments.all()]
        return {
            "id": self.key,
            **_dump(self, self.snapshot_fields),
            "persona": _dump(self, _PERSONA) | ages,
            **({"media": media} if media else {}),
            "responses": responses.get("", {}),
            "stages": stages,
            "transitions": [row.dump() for row in self.transitions.all()],
            "differential": [{"id": row.key, **row.dump()} for row in self.differential.all()],
            "weights": [row.dump() for row in self.weights.all()],
            "rubric": [row.dump() for row in self.rubric.all()],
        }

    @transaction.atomic
    def restore(self, snapshot: dict[str, Any]) -> None:
        persona = snapshot["persona"]
        for name, value in (
            _load(Case, snapshot, self.snapshot_fields) | _load(Case, persona, _PERSONA)
        ).items():
            setattr(self, name, value)
        self.youngest, self.oldest = persona.get("age_range") or (None, None)
        self.facts = {name: values for name, values in self.facts.items() if values is not None}
        self.save()
        stages = snapshot["stages"]
        Stage.replace(
            self, [(one, {"key": one["id"], "ecg": one.get("ecg"), **one["vitals"]}) for one in stages]
        )
        holders = [("", snapshot), *((stage["id"], stage) for stage in stages)]
        Response.replace(
            self,
            [
                (one, {"stage": key, "item": item})
                for key, part in holders
                for item, one in part["responses"].items()
            ],
        )
        Candidate.replace(self, [(one, {"key": one["id"]}) for one in snapshot["differential"]])
        Attachment.replace(self, [(one, {"file_id": one["file"]}) for one in snapshot.get("media", ())])
        for model, name in ((Transition, "transitions"), (Weight, "weights"), (Criterion, "rubric")):
            model.replace(self, [(one, {}) for one in snapshot[name]])

    def problems(self) -> list[str]:
        from simulator.domain.case import CaseError, parse_case
        from simulator.domain.checks import written_problems
        from simulator.domain.scenario import Scenario

        try:
            scenario = Scenario(parse_case(self.snapshot()))
        except CaseError as error:
            return [str(error)]
        named = {one.stage for one in self.responses.all()} | {one.stage for one in self.attachments.all()}
        strays = named - {"", *scenario.stages}
        return written_problems(scenario) + [
            f"Unknown name: there is no stage “{key}”." for key in sorted(strays)
        ]

    def warnings(self) -> list[str]:
        from simulator.domain.case import parse_case
        from simulator.domain.sandbox import sandbox

        if self.problems():
            return []
        return [
            *(edit.message for edit in self.edits_to_follow_up()),
            *sandbox(parse_case(self.snapshot())).problems,
        ]

    def edits_to_follow_up(self, before: dict[str, Any] | None = None) -> list["Edit"]:
        """Since that snapshot or, by default, the version in use."""
        from simulator.domain.case import CaseError, parse_case
        from simulator.domain.edits import edits_to_follow_up

        before = before or (self.live.snapshot if self.live else None)
        try:
            return edits_to_follow_up(parse_case(before), parse_case(self.snapshot())) if before else []
        except CaseError:  # the problems say why
            return []


class Row(models.Model):
    plain_fields: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True
        ordering = ["pk"]

    def __str__(self) -> str:
        return ""

    def dump(self) -> dict[str, Any]:
        return _dump(self, self.plain_fields)

    @classmethod
    def replace(cls, case: Case, rows: list[tuple[dict[str, Any], dict[str, Any]]]) -> None:
        manager = cls._default_manager
        manager.filter(**{"case": case}).delete()  # noqa: PIE804 - only the subclasses have the field
        manager.bulk_create(
            cls(**_load(cls, data, cls.plain_fields) | more | {"case": case}) for data, more in rows
        )


class Stage(Row):
    case = models.ForeignKey(Case, models.CASCADE, related_name="stages")
    key = models.SlugField(_("identifier"), max_length=100, db_index=False)
    title = models.CharField(_("title"), max_length=200)
    outcome = models.CharField(max_length=6, choices=_choices("stable", "worse", "better"), default="stable")
    says = models.TextField(_("the patient says"), blank=True)
    pulse = models.PositiveSmallIntegerField(default=76)
    systolic = models.PositiveSmallIntegerField(default=124)
    diastolic = models.PositiveSmallIntegerField(default=78)
    breathing = models.PositiveSmallIntegerField(default=14)
    spo2 = models.PositiveSmallIntegerField("SpO₂", default=98)
    temperature = models.FloatField("°C", default=36.8)
    look = models.TextField(_("the patient looks"), blank=True)
    ecg = models.JSONField(null=True, blank=True)

    plain_fields = ("title", "outcome", "says", "look")

    class Meta(Row.Meta):
        verbose_name_plural = _("stages (the first is where the patient starts)")
        unique_together = [("case", "key")]


class Transition(Row):
    case = models.ForeignKey(Case, models.CASCADE, related_name="transitions")
    source = models.SlugField(_("from stage"), max_length=100, db_index=False)
    target = models.SlugField(_("to stage"), max_length=100, db_index=False)
    after = models.PositiveIntegerField(_("after minutes"), default=0)
    treatments = models.TextField(_("of any of these treatments (or just of waiting)"), blank=True)

    plain_fields = ("source", "target", "after", "treatments")


class Response(Row):
    case = models.ForeignKey(Case, models.CASCADE, related_name="responses")
    item = models.SlugField(_("question, examination or test"), max_length=100, db_index=False)
    stage = models.SlugField(_("only in stage"), max_length=100, blank=True, db_index=False)
    say = models.TextField(_("answer or result"))
    findings = models.TextField(_("findings that it shows"), blank=True)
    withheld = models.TextField(_("said instead, until put at ease"), blank=True)
    report = models.TextField(_("a test's report"), blank=True)
    since = models.TextField(_("if asked how long for"), blank=True)
    amount = models.TextField(_("if asked how much"), blank=True)
    more = models.TextField(_("if asked for more"), blank=True)
    kind = models.CharField(
        _("new kind"), max_length=12, blank=True, choices=_choices("question", "examination", "test")
    )
    label = models.CharField(_("new label"), max_length=200, blank=True)

    plain_fields = ("say", "findings", "withheld", "report", "since", "amount", "more", "kind", "label")

    class Meta(Row.Meta):
        verbose_name_plural = _("answers and findings (anything not listed is normal)")
        unique_together = [("case", "item", "stage")]


class MediaFile(models.Model):
    """An image, sound or video, with no name and no tags. Never changed, since releases point to it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    media_type = models.CharField(max_length=40)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.media_type


class Attachment(Row):
    case = models.ForeignKey(Case, models.CASCADE, related_name="attachments")
    item = models.SlugField(_("examination or test"), max_length=100, db_index=False)
    stage = models.SlugField(_("only in stage"), max_length=100, blank=True, db_index=False)
    file = models.ForeignKey(MediaFile, models.PROTECT, related_name="+")
    description = models.TextField(_("what it shows, for those who cannot see or hear it"))
    credit = models.CharField(_("credit and licence"), max_length=200, blank=True)

    plain_fields = ("item", "stage", "description", "credit")


class Candidate(Row):
    case = models.ForeignKey(Case, models.CASCADE, related_name="differential")
    key = models.SlugField(_("diagnosis"), max_length=100, db_index=False)
    weight = models.FloatField(_("starting weight"), default=10)
    label = models.CharField(_("label, if new"), max_length=200, blank=True)
    dangerous = models.BooleanField(default=False)

    plain_fields = ("weight", "label", "dangerous")

    class Meta(Row.Meta):
        verbose_name = _("diagnosis")
        verbose_name_plural = _("diagnoses besides the presentation's own")


class Weight(Row):
    case = models.ForeignKey(Case, models.CASCADE, related_name="weights")
    finding = models.SlugField(max_length=100, db_index=False)
    diagnosis = models.SlugField(max_length=100, db_index=False)
    present = models.FloatField(_("likelihood ratio if present"))
    absent = models.FloatField(_("if absent"), default=1)
    label = models.CharField(_("label, if new"), max_length=200, blank=True)
    source = models.CharField(_("source (else an estimate)"), max_length=200, blank=True)

    plain_fields = ("finding", "diagnosis", "present", "absent", "label", "source")


class Criterion(Row):
    case = models.ForeignKey(Case, models.CASCADE, related_name="rubric")
    finding = models.SlugField(_("uncover this finding"), max_length=100, blank=True, db_index=False)
    do = models.TextField(_("or do any of"), blank=True)
    avoid = models.TextField(_("or avoid all of"), blank=True)
    within = models.PositiveIntegerField(_("within minutes"), null=True, blank=True)
    points = models.PositiveSmallIntegerField(default=4)
    why = models.TextField(_("why it matters"))

    plain_fields = ("finding", "do", "avoid", "within", "points", "why")

    class Meta(Row.Meta):
        verbose_name_plural = _("rubric")
