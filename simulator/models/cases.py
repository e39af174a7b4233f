"""A case as rows that an educator edits. Its snapshot is the engine's own format."""

import re
from typing import Any, ClassVar

from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.roles import Role
from clinicassist.content.models import ApprovedContent
from clinicassist.urgency import Urgency

_KEY_LISTS = ("complaint", "alternatives", "reasonable_tests", "findings", "treatments", "do", "avoid")
_PERSONA = ("name", "age", "sex", "vagueness", "literacy")
_VITALS = ("pulse", "systolic", "diastolic", "breathing", "spo2", "temperature")
_COMMAS = _("Identifiers from the library, separated by commas.")


def _dump(row: models.Model, names: tuple[str, ...]) -> dict[str, Any]:
    return {
        name: re.findall(r"[^,;\s]+", getattr(row, name).lower())
        if name in _KEY_LISTS
        else getattr(row, name)
        for name in names
    }


def _load(data: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: ", ".join(data[name]) if name in _KEY_LISTS else data[name] for name in names}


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
    opening = models.TextField(_("opening words"))
    complaint = models.TextField(
        _("main symptom"), blank=True, help_text=_("The question that “it” refers to, such as chest_pain.")
    )
    alternatives = models.TextField(_("diagnoses to consider too"), blank=True, help_text=_COMMAS)
    reasonable_tests = models.TextField(_("reasonable tests"), blank=True, help_text=_COMMAS)
    teaching = models.TextField(_("teaching points"), blank=True)

    ROWS = ("responses", "stages", "transitions", "differential", "weights", "rubric")
    approver_roles = (Role.EDUCATOR,)
    snapshot_fields = (
        "title",
        "presentation",
        "diagnosis",
        "urgency",
        "audience",
        "reviewer",
        "opening",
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
                "vitals": _dump(stage, _VITALS),
                "responses": responses.get(stage.key, {}),
            }
            for stage in self.stages.all()
        ]
        return {
            "id": self.key,
            **_dump(self, self.snapshot_fields),
            "persona": _dump(self, _PERSONA),
            "responses": responses.get("", {}),
            "stages": stages,
            "transitions": [row.dump() for row in self.transitions.all()],
            "differential": [{"id": row.key, **row.dump()} for row in self.differential.all()],
            "weights": [row.dump() for row in self.weights.all()],
            "rubric": [row.dump() for row in self.rubric.all()],
        }

    @transaction.atomic
    def restore(self, snapshot: dict[str, Any]) -> None:
        for name, value in (_load(snapshot, self.snapshot_fields) | snapshot["persona"]).items():
            setattr(self, name, value)
        self.save()
        stages = snapshot["stages"]
        Stage.replace(self, [(one, {"key": one["id"], **one["vitals"]}) for one in stages])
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
        for model, name in ((Transition, "transitions"), (Weight, "weights"), (Criterion, "rubric")):
            model.replace(self, [(one, {}) for one in snapshot[name]])

    def problems(self) -> list[str]:
        from simulator.domain.case import CaseError, parse_case
        from simulator.domain.sandbox import written_problems
        from simulator.domain.scenario import Scenario

        try:
            scenario = Scenario(parse_case(self.snapshot()))
        except CaseError as error:
            return [str(error)]
        strays = {one.stage for one in self.responses.all()} - {"", *scenario.stages}
        return written_problems(scenario) + [
            f"Unknown name: there is no stage “{key}”." for key in sorted(strays)
        ]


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
            cls(**_load(data, cls.plain_fields) | more | {"case": case}) for data, more in rows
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

    plain_fields = ("title", "outcome", "says")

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
    kind = models.CharField(
        _("new kind"), max_length=12, blank=True, choices=_choices("question", "examination", "test")
    )
    label = models.CharField(_("new label"), max_length=200, blank=True)

    plain_fields = ("say", "findings", "withheld", "report", "kind", "label")

    class Meta(Row.Meta):
        verbose_name_plural = _("answers and findings (anything not listed is normal)")
        unique_together = [("case", "item", "stage")]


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
