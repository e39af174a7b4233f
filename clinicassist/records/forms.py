from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clinicassist.clinic.forms import BirthDateField, DateInput, UploadField
from clinicassist.clinic.models import Department
from clinicassist.clinic.selectors import get_clinic
from clinicassist.clinic.texts import texts_enabled
from clinicassist.records.keys import name_key
from clinicassist.records.models import Evidence, Patient, PatientAccess
from clinicassist.records.patients import grants_used, is_readdressed

_ADDRESS_REASONS = [
    ("moved", _("They have a new address. They keep their chats.")),
    ("wrong", _("The old address was someone else's. The chats so far stay with the clinic only.")),
]


class PatientForm(forms.ModelForm):
    birth_date = BirthDateField()
    is_another_person = forms.BooleanField(
        label=_("This is another person with the same name and date of birth"),
        required=False,
        widget=forms.HiddenInput,
    )
    reason = forms.ChoiceField(
        choices=_ADDRESS_REASONS,
        label=_("Why are their contact details changing?"),
        required=False,
        widget=forms.HiddenInput,
    )

    class Meta:
        model = Patient
        fields = [
            "given_name",
            "family_name",
            "birth_date",
            "sex",
            "record_number",
            "other_numbers",
            "phone",
            "other_phone",
            "email",
            "department",
            "identity_verified",
            "deceased",
        ]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance._state.adding:
            del self.fields["identity_verified"], self.fields["deceased"]
        if not Department.objects.exists():
            del self.fields["department"]

    def clean(self) -> None:
        if self.errors:
            return
        if self.instance._state.adding:
            self._ask_if_twin()
        else:
            self._ask_why_readdressed()

    def _ask_why_readdressed(self) -> None:
        """Whoever got in by the old details stays in, unless we are told that they were someone else."""
        given = self.cleaned_data
        is_changed = is_readdressed(self.instance, Patient(email=given["email"], phone=given["phone"]))
        if is_changed and not given["reason"] and grants_used(self.instance).exists():
            self.fields["reason"].widget = forms.RadioSelect(choices=_ADDRESS_REASONS)
            self.add_error(
                "reason", _("Someone has signed in to this record. Say why its contact details change.")
            )

    def _ask_if_twin(self) -> None:
        given = self.cleaned_data
        if given["is_another_person"]:
            return
        key = name_key(given["given_name"], given["family_name"])
        if Patient.objects.filter(birth_date=given["birth_date"], name_key=key).exists():
            self.fields["is_another_person"].widget = forms.CheckboxInput()
            self.add_error(
                "is_another_person", _("A patient with this name and date of birth is here already.")
            )


class CarerForm(forms.Form):
    relationship = forms.ChoiceField(
        label=_("They are the patient's"),
        choices=PatientAccess.Relationship.choices[1:],
        widget=forms.RadioSelect,
    )
    name = forms.CharField(
        label=_("Their full name"),
        max_length=200,
        help_text=_("This replaces any earlier invitation to this record in the same name."),
    )
    email = forms.EmailField(
        label=_("Their e-mail address"),
        required=False,
        help_text=_(
            "If they have an account here, use its address: once they use the link, they see both records. "
            "Another address makes a separate account, without their chats. If their address has changed, "
            "use Change address on the patient's page."
        ),
    )
    mobile = forms.CharField(
        label=_("Their own mobile number"),
        max_length=26,
        required=False,
        help_text=_("The link is texted to it."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not texts_enabled():
            del self.fields["mobile"]


class CarerAddressForm(forms.Form):
    email = forms.EmailField(label=_("Their new e-mail address"), max_length=254)
    reason = forms.ChoiceField(
        choices=_ADDRESS_REASONS, label=_("Why is it changing?"), widget=forms.RadioSelect
    )


class EvidenceFilterForm(forms.Form):
    query = forms.CharField(label=_("Search the evidence"), required=False, max_length=200)
    kind = forms.ChoiceField(
        label=_("Kind"), required=False, choices=[("", _("Every kind")), *Evidence.Kind.choices]
    )
    retracted = forms.BooleanField(label=_("Show retracted"), required=False)


class RetractionForm(forms.Form):
    reason = forms.CharField(label=_("Why is this entry wrong?"), max_length=500)

    def __init__(self, *args: Any, others: int) -> None:
        super().__init__(*args)
        if others:
            label = _("Also retract all else that was read from the same statement (%d)") % others
            self.fields["whole_statement"] = forms.BooleanField(label=label, required=False, initial=True)


class FactForm(forms.Form):
    text = forms.CharField(
        label=_("What do you want to record?"),
        help_text=_("As you would in a note, such as “ECOG 1. No history of interstitial lung disease.”"),
        max_length=4000,
        widget=forms.Textarea({"rows": 3}),
    )
    on = forms.DateField(label=_("True on"), initial=timezone.localdate, widget=DateInput)

    def clean_text(self) -> str:
        return " ".join(self.cleaned_data["text"].split())

    def clean_on(self) -> date:
        if self.cleaned_data["on"] > timezone.localdate():
            raise forms.ValidationError(_("The date cannot be in the future."))
        return self.cleaned_data["on"]


class PatientListForm(forms.Form):
    upload = UploadField(
        label=_("CSV or Excel file"),
        megabytes=20,
        help_text=_(
            "Columns: first name, last name, date of birth; and any of sex, record numbers, phones, e-mail."
        ),
    )
    day_first = forms.NullBooleanField(
        required=False,
        label=_("03/04/1980 in this file means"),
        help_text=_("A date such as 25/11/1975 settles it for the whole file."),
        initial=lambda: get_clinic().day_first,
        widget=forms.Select(
            choices=[
                ("", _("No date is written like that")),
                ("True", _("3 April")),
                ("False", _("March 4")),
            ]
        ),
    )
