from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clinicassist.clinic.forms import UploadField
from clinicassist.records.models import Evidence
from explain.risk.domain.contract import RiskRequest
from explain.risk.domain.inputs import FLAGS, HBA1C_UNITS, shown_value, specs, unit_of
from explain.risk.prefill import Prefill, day_of
from explain.risk.reworking import Rework

LARGEST_UPLOAD_MB = 50
_SHIPPED_NAMES = ("nagala", "rich_healthcare", "nhanes")


class RiskForm(forms.Form):
    """Its fields come from the guideline table. Each names its unit, and an empty one stays unknown."""

    def __init__(
        self,
        data: Any = None,
        *,
        record: Prefill,
        units: str,
        models: dict[str, str],
        rework: Rework | None = None,
    ) -> None:
        super().__init__(data)
        self.units = units
        for name in specs():
            self.fields[name] = _input_field(name, units, _source_of(record, name))
        self.fields["hba1c_unit"] = forms.ChoiceField(
            label=_("HbA1c unit"), choices=[(unit, unit) for unit in HBA1C_UNITS]
        )
        for name, label in FLAGS.items():
            on_record = name in record.flags
            self.fields[name] = forms.BooleanField(
                label=label,
                required=False,
                initial=on_record,
                disabled=on_record,
                help_text=_source_of(record, name),
            )
        if models:
            self.fields["model"] = forms.ChoiceField(
                label=_("Model"),
                required=False,
                choices=[("", _("The one that fits")), *models.items()],
            )
            self.fields["clinical_context"] = forms.CharField(
                label=_("Clinical context"),
                required=False,
                max_length=8000,
                widget=forms.Textarea({"rows": 2}),
            )
        self._fill(record.values, record.hba1c_unit)
        if rework:
            self._carry_over(rework)

    def _fill(self, values: dict[str, float], hba1c_unit: str) -> None:
        for name, value in values.items():
            shown = shown_value(name, value, self.units, hba1c_unit)
            self.initial[name] = (
                shown if isinstance(shown, str) else f"{int(shown) if name == 'age' else round(shown, 2):g}"
            )
        if "hba1c" in values:
            self.initial["hba1c_unit"] = hba1c_unit

    def _carry_over(self, rework: Rework) -> None:
        earlier = rework.earlier
        day = date_format(timezone.localdate(earlier.as_of), "j M Y")
        self._fill(rework.typed, earlier.hba1c_unit)
        self.initial.update(dict.fromkeys(rework.left_out, "") | dict.fromkeys(rework.flags, True))
        self.initial.update(
            {"model": earlier.inputs.get("model"), "clinical_context": earlier.inputs["context"]}
        )
        for name in rework.typed:
            self.fields[name].help_text = _("Typed for the score of %s") % day
        for name in rework.left_out:
            self.fields[name].help_text = _("Left out of the score of %s") % day
        if rework.may_replace:
            self.fields["replaces"] = forms.BooleanField(
                label=_("This corrects the score of %s") % day,
                required=False,
                initial=rework.is_likely_a_correction,
                help_text=_("That score is then withdrawn. Untick this to keep both, as a change over time."),
            )

    def groups(self) -> list[tuple[str, list[Any]]]:
        measured = [name for name, spec in specs().items() if spec.analyte and not spec.blood]
        blood = [name for name, spec in specs().items() if spec.blood]
        blood.insert(blood.index("hba1c") + 1, "hba1c_unit")
        named: dict[str, list[str]] = {
            _("The person"): [name for name, spec in specs().items() if not spec.analyte],
            _("Measurements"): [
                "height",
                "weight",
                *(name for name in measured if name not in ("height", "weight")),
            ],
            _("Blood tests, if there are any"): blood,
            _("Tick any that apply"): list(FLAGS),
            _("Options"): [name for name in ("model", "clinical_context", "replaces") if name in self.fields],
        }
        return [(title, [self[name] for name in names]) for title, names in named.items() if names]

    def request(self, patient_id: Any) -> RiskRequest:
        given = {name: value for name, value in self.cleaned_data.items() if name != "replaces"}
        options = {
            name: given.pop(name) for name in ("hba1c_unit", "model", "clinical_context") if name in given
        }
        return RiskRequest(units=self.units, patient_id=patient_id, inputs=given, **options)  # type: ignore[arg-type]


def _input_field(name: str, units: str, source: str) -> forms.Field:
    spec = specs()[name]
    label = spec.label if spec.categories or name == "hba1c" else f"{spec.label} ({unit_of(name, units)})"
    options: dict[str, Any] = {"label": label, "required": name == "age", "help_text": source}
    if spec.categories:
        choices = [("", _("Not known")), *((word, word.capitalize()) for word in spec.categories)]
        return forms.ChoiceField(choices=choices, **options)
    return forms.CharField(widget=forms.TextInput({"inputmode": "decimal"}), max_length=20, **options)


def _source_of(record: Prefill, name: str) -> str:
    source = record.sources.get(name)
    if not source:
        return _("Worked out from height and weight, if left empty") if name == "bmi" else ""
    return f"{Evidence.Origin(source['origin']).label}, {day_of(source) or _('no date')}"


class CohortForm(forms.Form):
    people = UploadField(
        label=gettext_lazy("CSV or Excel file"),
        help_text=gettext_lazy(
            "One person a row, with columns such as id, age, sex, bmi, fbg and hba1c. At most 50 MB."
        ),
        megabytes=LARGEST_UPLOAD_MB,
    )
    units = forms.ChoiceField(
        label=gettext_lazy("Its units"),
        choices=[("si", "SI: mmol/L, umol/L, cm"), ("conventional", "US: mg/dL, in")],
        widget=forms.RadioSelect,
    )
    hba1c_unit = forms.ChoiceField(
        label=gettext_lazy("HbA1c unit"), choices=[(unit, unit) for unit in HBA1C_UNITS]
    )


class OutcomesForm(CohortForm):
    people = UploadField(
        label=gettext_lazy("CSV or Excel file"),
        help_text=gettext_lazy("One person a row, with no identifiers. At most 50 MB."),
        megabytes=LARGEST_UPLOAD_MB,
    )


class ModelUploadForm(forms.Form):
    name = forms.SlugField(
        label=gettext_lazy("Short name"),
        max_length=40,
        help_text=gettext_lazy("Use an earlier upload's name to make a new version of it."),
    )
    title = forms.CharField(label=gettext_lazy("Title"), max_length=200)
    horizon_years = forms.IntegerField(
        label=gettext_lazy("Years that it predicts over"),
        min_value=0,
        max_value=30,
        help_text=gettext_lazy("0 if it finds diabetes that is there now."),
    )
    model = UploadField(
        label=gettext_lazy("Model (.skops)"),
        megabytes=LARGEST_UPLOAD_MB,
        help_text=gettext_lazy("A classifier or pipeline fitted on named columns."),
    )
    sample = UploadField(
        label=gettext_lazy("Validation sample (CSV)"),
        megabytes=LARGEST_UPLOAD_MB,
        help_text=gettext_lazy(
            "At least 200 people whom it was not fitted on, with no identifiers: "
            "its inputs in SI units, age, and an outcome of 0 or 1."
        ),
    )

    sex_codes = forms.CharField(
        label=gettext_lazy("Its numbers for female and male"),
        required=False,
        max_length=40,
        help_text=gettext_lazy("Only if it takes sex as a number. Such as: 0, 1"),
    )
    smoking_codes = forms.CharField(
        label=gettext_lazy("Its numbers for never, former and current smokers"),
        required=False,
        max_length=40,
        help_text=gettext_lazy("Only if it takes smoking as a number. Such as: 0, 1, 2 or 0, 0, 1"),
    )

    def _codes(self, name: str) -> list[str]:
        codes, categories = (
            self.cleaned_data[f"{name}_codes"].replace(",", " ").split(),
            specs()[name].categories,
        )
        if codes and (len(codes) != len(categories) or len(set(codes)) < 2):
            raise forms.ValidationError(_("Give one for each, in this order: %s.") % ", ".join(categories))
        return codes

    def clean_sex_codes(self) -> list[str]:
        return self._codes("sex")

    def clean_smoking_codes(self) -> list[str]:
        return self._codes("smoking")

    def clean_name(self) -> str:
        if self.cleaned_data["name"] in _SHIPPED_NAMES:
            raise forms.ValidationError(_("That is the name of a model that comes with ClinicAssist."))
        return self.cleaned_data["name"]

    def about(self) -> dict[str, Any]:
        years = self.cleaned_data["horizon_years"]
        outcome = (
            {"predicts": "incidence", "horizon": f"within {years} year{'s' * (years != 1)}"}
            if years
            else {"predicts": "prevalence", "horizon": "now, undiagnosed"}
        )
        codes = {name: given for name in ("sex", "smoking") if (given := self.cleaned_data[f"{name}_codes"])}
        return {
            "name": self.cleaned_data["name"],
            "title": self.cleaned_data["title"],
            "codes": codes,
            **outcome,
        }
