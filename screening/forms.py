from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clinicassist.language.units import analytes
from clinicassist.uploads.forms import UploadsField
from screening.domain import rules
from screening.domain.parsing import Criterion, parse_criterion
from screening.domain.parsing.criterion import usually_passes_when
from screening.domain.parsing.trials import MAX_CRITERIA_CHARACTERS, NCT_NUMBER, Trial, trial_from_text
from screening.domain.vocabulary import label, scores, unit_of
from screening.models import LogEntry

EFFECTS = [
    ("passes", _("Passes")),
    ("fails", _("Rules out")),
    ("not_applicable", _("Does not apply")),
    ("open", _("Still open")),
]


class TrialFilesForm(forms.Form):
    uploads = UploadsField(_("ClinicalTrials.gov JSON or XML, CSV, text or PDF."))


class PasteForm(forms.Form):
    key = forms.SlugField(
        label=_("Identifier"),
        max_length=120,
        help_text=_("Such as its NCT number. Use it again to load an amendment."),
    )
    title = forms.CharField(label=_("Title"), max_length=300)
    criteria = forms.CharField(
        label=_("Eligibility criteria"),
        max_length=MAX_CRITERIA_CHARACTERS,
        widget=forms.Textarea({"rows": 9}),
        help_text=_(
            "With the headings “Inclusion criteria” and “Exclusion criteria”, one criterion to a line."
        ),
    )

    def trial(self) -> Trial:
        data = self.cleaned_data
        return Trial(
            data["key"], data["title"], trial_from_text(data["criteria"], fallback_id=data["key"]).criteria
        )


class NumberForm(forms.Form):
    number = forms.RegexField(
        rf"(?i)^{NCT_NUMBER.pattern}$",
        label=_("NCT number"),
        strip=True,
        error_messages={"invalid": _("An NCT number is “NCT” and eight digits.")},
    )


def _measures() -> list[tuple[str, str]]:
    names = (
        (name, f"{label(name)} ({unit_of(name)})".removesuffix(" ()")) for name in (*scores(), *analytes())
    )
    return [("", ""), *sorted(names, key=lambda pair: pair[1].lower())]


class RuleForm(forms.Form):
    """Three ways to correct a rule: simpler words, a limit on one measure, or leaving it to a person."""

    way = forms.ChoiceField(
        label=_("Correct it by"),
        choices=[
            ("words", _("Simpler words")),
            ("limit", _("A limit")),
            ("checklist", _("Leaving it to a person")),
        ],
        widget=forms.RadioSelect,
    )
    kind = forms.ChoiceField(
        label=_("If it is true of a patient, it"),
        choices=[("inclusion", _("Lets them in")), ("exclusion", _("Keeps them out"))],
        widget=forms.RadioSelect,
    )
    words = forms.CharField(
        label=_("The same criterion in simpler words"),
        required=False,
        max_length=3000,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Such as “Stage IIIB or IV NSCLC” or “Chemotherapy or radiotherapy within 21 days”."),
    )
    proposed = forms.CharField(
        required=False, max_length=300, widget=forms.HiddenInput
    )  # by a language model
    measure = forms.ChoiceField(label=_("Measure"), required=False, choices=_measures)
    low = forms.FloatField(label=_("At least"), required=False, min_value=0)
    high = forms.FloatField(label=_("At most"), required=False, min_value=0)
    times_uln = forms.BooleanField(label=_("In multiples of the upper limit of normal"), required=False)
    within_days = forms.IntegerField(
        label=_("Measured within (days)"), required=False, min_value=1, max_value=36_500
    )

    try_on = forms.CharField(
        label=_("Try it on a patient"), required=False, max_length=60, help_text=_("Their record number.")
    )

    def clean(self) -> dict[str, Any]:
        data = super().clean() or {}
        low, high = data.get("low"), data.get("high")
        if data.get("way") != "words":
            data["proposed"] = ""
        if data.get("way") == "words" and not data.get("words"):
            self.add_error("words", _("Write the criterion in simpler words."))
        if data.get("way") == "limit" and not data.get("measure"):
            self.add_error("measure", _("Choose what the limit is on."))
        if data.get("way") == "limit" and (
            (low is None and high is None) or (low is not None and high is not None and low > high)
        ):
            self.add_error("low", _("Give a lower limit, an upper limit, or both in order."))
        return data

    def criterion(self, text: str) -> Criterion:
        data = self.cleaned_data
        rule: rules.Rule = rules.Checklist(text)
        passes_when = usually_passes_when(data["kind"])
        if data["way"] == "words":
            # "Must not have…" lets a patient in, whichever heading it stands under.
            parsed = parse_criterion(data["words"], data["kind"])
            rule, passes_when = parsed.rule, parsed.passes_when or passes_when
        elif data["way"] == "limit":
            rule = rules.Measure(
                data["measure"],
                data["low"],
                data["high"],
                relative_to="uln" if data["times_uln"] else "",
                within_days=data["within_days"],
            )
        return Criterion(text, data["kind"], rule, passes_when)


class LineForm(forms.Form):
    line = forms.IntegerField(min_value=0)
    effect = forms.ChoiceField(choices=EFFECTS)
    reason = forms.CharField(max_length=500, required=False)


class ResolutionForm(forms.Form):
    line = forms.IntegerField(min_value=0)
    keep = forms.CharField(max_length=40)
    reason = forms.CharField(max_length=500)


class UndoResolutionForm(forms.Form):
    undo = forms.UUIDField()


class SuggestionForm(forms.Form):
    line = forms.IntegerField(min_value=0, required=False)


class ArmForm(forms.Form):
    arm = forms.CharField(max_length=60, required=False)


class LogForm(forms.Form):
    event = forms.ChoiceField(label=_("What happened?"), choices=LogEntry.Event.choices)
    reason = forms.CharField(label=_("Reason"), max_length=500, required=False)
