"""Fields that take identifiers complete them, from the library and from the case itself."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django import forms
from django.db import models
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.text import capfirst

from simulator.models import Case, Stage

_FIELDS_OF_LIST = {
    "symptoms": ("Case.complaint",),
    "tests": ("Case.reasonable_tests",),
    "presentations": ("Case.presentation",),
    "diagnoses": ("Case.diagnosis", "Case.alternatives", "Candidate.key", "Weight.diagnosis"),
    "stages": ("Transition.source", "Transition.target", "Response.stage"),
    "treatments": ("Transition.treatments",),
    "items": ("Response.item", "Criterion.do", "Criterion.avoid"),
    "findings": ("Response.findings", "Weight.finding", "Criterion.finding"),
}
_LIST_OF_FIELD = {field: name for name, fields in _FIELDS_OF_LIST.items() for field in fields}


class IdentifierField(forms.CharField):
    """Takes "Septic joint" for septic_joint. A list keeps its commas."""

    def __init__(self, *, allow_unicode: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # a slug column passes allow_unicode, and checks the value itself

    def to_python(self, value: Any) -> str:
        names = re.split("[,;]", (super().to_python(value) or "").lower())
        return ", ".join(filter(None, ("_".join(name.split()) for name in names)))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.to_python(initial), data)


class Completing:
    def formfield_for_dbfield(self, db_field: models.Field, request: HttpRequest, **kwargs: Any) -> Any:
        if name := _LIST_OF_FIELD.get(f"{db_field.model.__name__}.{db_field.name}"):
            kwargs["widget"] = forms.TextInput(
                {"list": f"known-{name}", "autocomplete": "off", "autocapitalize": "off"}
            )
            kwargs["form_class"] = IdentifierField
        elif db_field.model is Stage and db_field.name == "key":
            kwargs["form_class"] = IdentifierField
        elif isinstance(db_field, models.TextField):
            kwargs["widget"] = forms.Textarea({"rows": 5 if db_field.name == "teaching" else 2})
        kwargs["label"] = capfirst(str(db_field.verbose_name))  # translated once, not for each row
        return super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]


@lru_cache(maxsize=32)
def _datalist(name: str, entries: tuple[tuple[str, str], ...]) -> str:
    options = format_html_join("", '<option value="{}">{}</option>', entries)
    return format_html('<datalist id="known-{}">{}</datalist>', name, options)


def datalists(case: Case | None, edited: Iterable[type[models.Model]]) -> list[str]:
    """The lists that the fields of the `edited` models use."""
    from simulator.domain.library import library

    shared, names = library(), {model.__name__ for model in edited}
    known: dict[str, Iterable[Any]] = {
        "symptoms": [item for item in shared.items.values() if item.group == "symptom"],
        "tests": shared.of_kind("test"),
        "treatments": shared.of_kind("treatment") + shared.of_kind("disposition"),
        "items": shared.items.values(),
        "findings": shared.findings.values(),
        "diagnoses": shared.diagnoses.values(),
    }
    lists = {name: {one.id: one.label for one in each} for name, each in known.items()}
    lists["presentations"] = {key: one.label for key, one in shared.presentations.items()}
    if case:
        lists["stages"] = {one.key: one.title for one in case.stages.all()}
        for name, own in (
            ("items", {one.item: one.label for one in case.responses.all() if one.kind}),
            ("findings", {one.finding: one.label for one in case.weights.all()}),
            ("diagnoses", {one.key: one.label for one in case.differential.all()}),
        ):
            lists[name] = own | lists[name]
    return [
        _datalist(name, tuple(entries.items()))
        for name, entries in lists.items()
        if any(field.partition(".")[0] in names for field in _FIELDS_OF_LIST[name])
    ]
