"""A patient's inputs from the evidence ledger, each with its date and its entry."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

from django.db.models import Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.language import lexicon
from clinicassist.language.units import analytes
from clinicassist.records.models import Evidence, Patient
from clinicassist.records.selectors import evidence_visible_to
from clinicassist.records.values import LONGEST_PREGNANCY
from explain.risk.domain.inputs import BODY, from_ledger, specs

_SMOKING = {("smoker", "absent"): 0, ("ex_smoker", "present"): 1, ("smoker", "present"): 2}
_NOT_DIABETES_NOW = ("gestational_diabetes", "prediabetes", "diabetes_insipidus")


@dataclass
class Prefill:
    values: dict[str, float] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    sources: dict[str, dict[str, Any]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    hba1c_unit: str = "%"  # the laboratory's own

    def take(self, name: str, entry: Evidence, value: float | None = None) -> None:
        """Entries come newest first, so the first for a name stands."""
        if name not in self.sources:
            self.sources[name] = {
                "evidence": str(entry.pk),
                "date": str(entry.effective_on or ""),
                "origin": entry.origin,
            }
            if value is None:
                self.flags.add(name)
            else:
                self.values[name] = value
            if name == "hba1c":
                self.hba1c_unit = analytes()[name].find_unit(entry.reported_unit) or self.hba1c_unit


def day_of(source: dict[str, Any]) -> str:
    return date_format(date.fromisoformat(source["date"]), "j M Y") if source.get("date") else ""


def history_input(concept: str, *, of_family: bool = False) -> str | None:
    """The input or flag that a finding in the lexicon speaks to."""
    if concept not in lexicon():
        return None
    is_diabetes = lexicon().is_a(concept, "diabetes") and concept not in _NOT_DIABETES_NOW
    if of_family:
        return "family_history" if is_diabetes else None
    if is_diabetes:
        return "known_diabetes"
    return concept if concept in ("gestational_diabetes", "pregnant", "hypertension") else None


@cache
def _history_concepts() -> list[str]:
    return [concept for concept in lexicon() if concept in ("smoker", "ex_smoker") or history_input(concept)]


def prefill(user: User, patient: Patient, *, on: date | None = None) -> Prefill:
    """Only what this user may see. Camera estimates, bounds such as "<5", and stale values are never used."""
    on = on or timezone.localdate()
    found = Prefill({"age": round(patient.age_years(on) - 0.005, 2)})
    if patient.sex:
        found.values["sex"] = specs()["sex"].categories.index(patient.sex)
    names = {spec.analyte: name for name, spec in specs().items() if spec.analyte}
    entries = (
        evidence_visible_to(user, patient)
        .filter(concept__in=[*names, *_history_concepts()])
        .exclude(origin=Evidence.Origin.CAMERA)
    )
    same_day = defaultdict(set)
    for entry in entries.filter(Q(effective_on__lte=on) | Q(effective_on=None)).defer("excerpt", "details"):
        if name := names.get(entry.concept):
            fresh = entry.effective_on and (on - entry.effective_on).days <= specs()[name].fresh_days
            if fresh and entry.value is not None and not entry.comparator:
                found.take(name, entry, from_ledger(name, entry.value))
                if name in ("fbg", "hba1c") and found.sources[name]["date"] == str(entry.effective_on):
                    same_day[name].add(entry.value)
        else:
            _take_history(found, entry, on)
    for name in (name for name, values in same_day.items() if len(values) > 1):
        found.values[name] = from_ledger(name, max(same_day[name]))
        found.notes.append(
            _("The record has different %s values for one day. The higher is used.") % specs()[name].label
        )
    if BODY.keys() <= found.values.keys() and found.sources["weight"]["date"] > found.sources.get(
        "bmi", {}
    ).get("date", ""):
        found.values.pop("bmi", None)  # a newer weight makes a newer BMI
        found.sources.pop("bmi", None)
    return found


def measurements_of(user: User, patient: Patient, name: str) -> list[tuple[date, float]]:
    """Every dated value of one input that this user may see and a score could use."""
    entries = (
        evidence_visible_to(user, patient)
        .filter(kind=Evidence.Kind.OBSERVATION, concept=specs()[name].analyte, comparator="")
        .exclude(origin=Evidence.Origin.CAMERA)
        .values_list("effective_on", "value")
    )
    return [(day, from_ledger(name, value)) for day, value in entries if day and value is not None]


def _take_history(found: Prefill, entry: Evidence, on: date) -> None:
    name = history_input(entry.concept, of_family=entry.kind == Evidence.Kind.FAMILY_HISTORY)
    present = entry.status == "present"
    if (
        entry.kind != Evidence.Kind.FAMILY_HISTORY
        and (code := _SMOKING.get((entry.concept, entry.status))) is not None
    ):
        found.take("smoking", entry, 1 if entry.is_past and code == 2 else code)
    elif name in ("family_history", "hypertension") and entry.status != Evidence.Status.UNCERTAIN:
        found.take(name, entry, float(present))
    elif name == "pregnant":
        if (
            present
            and not entry.is_past
            and entry.effective_on
            and on - entry.effective_on <= LONGEST_PREGNANCY
        ):
            found.take(name, entry)
        found.sources.setdefault(name, {})  # a later "not pregnant" ends it
    elif name and present:
        found.take(name, entry)
