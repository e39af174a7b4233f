"""A definition as a Django form. The page and the API both fill in this one."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clinicassist.clinic.forms import DateInput
from clinicassist.clinic.models import validate_phone
from clinicassist.language.units import analytes
from clinicassist.tabular import parse_number
from intake.correspondence.domain.answers import Answers, canonical, pressures_in
from intake.correspondence.domain.definition import Definition, Question

LONGEST_ANSWER = 1500
_LONGEST_DETAIL = {"given_name": 100, "family_name": 100, "email": 254}


class _Number(forms.CharField):
    def __init__(self, question: Question, **options: Any) -> None:
        super().__init__(max_length=20, widget=forms.TextInput({"inputmode": "decimal"}), **options)
        self.question = question

    def clean(self, value: Any) -> float | None:
        question = self.question
        if not (written := super().clean(value)):
            return None
        with suppress(ValueError):
            number = float(parse_number(written.lower().removesuffix(question.unit.lower()).strip()))
            is_within = (question.min is None or number >= question.min) and (
                question.max is None or number <= question.max
            )
            if is_within and (
                not question.measure or analytes()[question.measure].is_plausible(canonical(question, number))
            ):
                return number
        ends = (("from", question.min), ("up to", question.max))
        limits = [f"{word} {end:g}" for word, end in ends if end is not None] + [
            f"in {question.unit}"
        ] * bool(question.unit)
        raise forms.ValidationError(_("Check this. Enter a number %s") % " ".join(limits))


def _check_pressures(text: str) -> None:
    try:
        pressures_in(text)
    except ValueError as error:
        raise forms.ValidationError(str(error)) from error


def _field(question: Question, medicines: list[str]) -> forms.Field:
    label = (
        question.text
        if question.required or question.changes or question.type == "medicines"
        else _("%s (optional)") % question.text
    )
    options: dict[str, Any] = {"label": label, "help_text": question.hint, "required": False}
    choices = [(one, one) for one in (medicines if question.type == "medicines" else question.offered)]
    match question.type:
        case "choice" | "yes_no":
            return forms.ChoiceField(choices=choices, widget=forms.RadioSelect, **options)
        case "choices" | "medicines":
            return forms.MultipleChoiceField(choices=choices, widget=forms.CheckboxSelectMultiple, **options)
        case "number":
            return _Number(question, **options)
        case "date":
            return forms.DateField(widget=DateInput, **options)
        case "text":
            return forms.CharField(max_length=LONGEST_ANSWER, widget=forms.Textarea({"rows": 3}), **options)
        case "blood_pressures":
            box = forms.Textarea({"rows": 4})
            return forms.CharField(
                max_length=LONGEST_ANSWER, widget=box, validators=[_check_pressures], **options
            )
    kind = forms.EmailField if question.changes == "email" else forms.CharField
    validators = [validate_phone] if question.changes == "phone" else []
    return kind(max_length=_LONGEST_DETAIL.get(question.changes, 300), validators=validators, **options)


class AnswerForm(forms.Form):
    def __init__(self, data: Any = None, *, definition: Definition, medicines: list[str]) -> None:
        super().__init__(data, prefix="answer")
        self.definition = definition
        for name, question in definition.questions.items():
            if question.type != "note" and (medicines or question.type != "medicines"):
                self.fields[name] = _field(question, medicines)

    @property
    def answers(self) -> Answers:
        """Of those that are valid so far."""
        return Answers(self.definition, getattr(self, "cleaned_data", {}))

    def parts(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "question": question, "field": self[name] if name in self.fields else None}
            for name, question in self.definition.questions.items()
        ]

    def clean(self) -> None:
        answers = self.answers
        for name in self.fields:
            question = answers.applying.get(name)
            if question is None:
                self.errors.pop(name, None)
            elif question.required and name not in answers.kept and name not in self.errors:
                self.add_error(name, _("Answer this question."))
            elif (day := answers.kept.get(name)) and day < answers.kept.get(question.not_before, day):
                first = date_format(answers.kept[question.not_before], "j F Y")
                self.add_error(name, _("Give a day on or after %s.") % first)
        names = list(self.definition.questions)
        for name, question in answers.applying.items():
            # The question after a list of medicines is for those that are not on it.
            other = next(iter(names[names.index(name) + 1 :]), "")
            if (
                question.type == "medicines"
                and other in self.fields
                and answers.kept.keys().isdisjoint((name, other))
            ):
                self.add_error(other, _("Tick or name at least one medicine."))
        if not (answers.kept or self.errors):
            raise forms.ValidationError(_("Answer at least one question."))
