from datetime import datetime, time
from functools import cache
from typing import Any
from uuid import UUID
from zoneinfo import available_timezones

from django import forms
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import STAFF_ROLES
from clinicassist.audit.models import AuditEvent
from clinicassist.clinic.forms import BirthDateField, DateInput
from clinicassist.clinic.models import Clinic
from clinicassist.records.erasure import is_awaiting_care
from clinicassist.records.former_carers import former_carers
from clinicassist.records.keys import word_key
from clinicassist.records.merging.joining import events_about
from clinicassist.records.models import Merge, Patient
from clinicassist.records.selectors import merges_of
from clinicassist.records.whose import patients_numbered

LARGEST_LOGO_BYTES = 512 * 1024
_LOGO_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg"}


@cache
def _time_zones() -> list[tuple[str, str]]:
    return [(zone, zone) for zone in sorted(available_timezones())]


class SetUpForm(forms.ModelForm):
    """What must be right before any patient is let in."""

    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_time_zones)

    class Meta:
        model = Clinic
        fields = [
            "name",
            "phone",
            "emergency_number",
            "crisis_number",
            "out_of_hours_number",
            "time_zone",
            "opening_hours",
        ]
        widgets = {"opening_hours": forms.Textarea({"rows": 3})}
        labels = {"name": _("Clinic's name")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Opening hours mean nothing in the wrong zone, so a new clinic starts from the browser's.
        self.fields["time_zone"].widget.attrs["data-browser-zone"] = not (
            self.is_bound or self.instance.is_set_up
        )


class ClinicForm(SetUpForm):
    booking_url = Clinic._meta.get_field("booking_url").formfield(assume_scheme="https")
    new_logo = forms.FileField(
        label=_("Logo"), required=False, help_text=_("A PNG or JPEG of at most 512 KB.")
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)

    def clean_new_logo(self) -> bytes:
        upload = self.cleaned_data["new_logo"]
        content = upload.read(LARGEST_LOGO_BYTES + 1) if upload else b""
        if len(content) > LARGEST_LOGO_BYTES or (content and not content.startswith(tuple(_LOGO_SIGNATURES))):
            raise forms.ValidationError(_("Choose a PNG or JPEG of at most 512 KB."))
        return content

    def save(self, commit: bool = True) -> Any:
        if (logo := self.cleaned_data["new_logo"]) or self.cleaned_data["remove_logo"]:
            self.instance.logo = logo
            self.instance.logo_media_type = next(
                (kind for start, kind in _LOGO_SIGNATURES.items() if logo.startswith(start)), ""
            )
        return super().save(commit)


def _patient_id(text: str) -> UUID:
    """From a record number, or from an id, which still finds an erased patient's entries."""
    if found := patients_numbered(text):
        return found[0].pk
    try:
        return UUID(text)
    except ValueError as error:
        raise forms.ValidationError(_("No patient has that record number or id.")) from error


class FindPatientForm(forms.Form):
    """Both must be known already, so that an administrator cannot browse the list of patients."""

    family_name = forms.CharField(label=_("Last name"), max_length=100)
    birth_date = BirthDateField()

    def patients(self) -> list[Patient]:
        born, ending = self.cleaned_data["birth_date"], f" {word_key(self.cleaned_data['family_name'])}"
        merges = Merge.objects.filter(birth_date=born).values_list("patient", "details__name_key")
        former = [patient_id for patient_id, name in merges if name.endswith(ending)]
        return list(Patient.objects.filter(Q(birth_date=born, name_key__endswith=ending) | Q(pk__in=former)))


class AuditFilterForm(forms.Form):
    patient = forms.CharField(label=_("Patient's number or id"), required=False, max_length=64)
    actor = forms.ModelChoiceField(
        User.objects.filter(role__in=STAFF_ROLES),
        label=_("Member of staff"),
        required=False,
        empty_label=_("Anyone"),
    )
    outcome = forms.ChoiceField(
        label=_("Kind"), required=False, choices=[("", _("Any")), *AuditEvent.Outcome.choices]
    )
    since = forms.DateField(label=_("From"), required=False, widget=DateInput)
    until = forms.DateField(label=_("To"), required=False, widget=DateInput)
    before = forms.IntegerField(required=False, min_value=1, max_value=2**62, widget=forms.HiddenInput)

    def clean_patient(self) -> UUID | None:
        return _patient_id(self.cleaned_data["patient"]) if self.cleaned_data["patient"] else None

    def events(self) -> QuerySet[AuditEvent]:
        given = self.cleaned_data
        filters = {
            "actor_id": given["actor"] and given["actor"].pk,
            "outcome": given["outcome"],
            "at__gte": given["since"] and timezone.make_aware(datetime.combine(given["since"], time.min)),
            "at__lte": given["until"] and timezone.make_aware(datetime.combine(given["until"], time.max)),
        }
        about = events_about(given["patient"]) if given["patient"] else Q()
        return AuditEvent.objects.filter(about, **{name: value for name, value in filters.items() if value})


class ErasureForm(forms.Form):
    number = forms.CharField(label=_("Record number or id"), max_length=64)
    birth_date = BirthDateField(help_text=_("It must match, so that a mistyped number erases nobody."))
    understood = forms.BooleanField(label=_("I understand that this cannot be undone"))
    despite_open_work = forms.BooleanField(
        label=_("Erase them even so"), required=False, widget=forms.HiddenInput
    )

    with_merged = forms.BooleanField(
        label=_("They are all one person: erase them all"), required=False, widget=forms.HiddenInput
    )

    def clean_number(self) -> UUID:
        return _patient_id(self.cleaned_data["number"])

    def clean(self) -> None:
        if self.errors:
            return
        found = Patient.objects.filter(
            pk=self.cleaned_data["number"], birth_date=self.cleaned_data["birth_date"]
        ).first()
        if found is None:
            raise forms.ValidationError(_("No patient has that number and date of birth."))
        self.patient = found
        if is_awaiting_care(found):
            advice = _(
                "This patient has an item in the queue, or a follow-up that is not done. Ask a clinician first."
            )
            self._insist("despite_open_work", str(advice))
        if merges := merges_of(found):
            records = (found, *(merge.duplicate for merge in merges))
            advice = _(
                "These records were merged, and would all be erased: %s. "
                "If they are not one person, ask a clinician to undo the merge first."
            )
            self._insist(
                "with_merged", advice % ", ".join(one.record_number or str(one.pk) for one in records)
            )

    def _insist(self, box: str, advice: str) -> None:
        self.fields[box].widget = forms.CheckboxInput()
        if not self.cleaned_data[box]:
            self.add_error(box, advice)


class FormerCarerForm(forms.Form):
    who = forms.CharField(label=_("Their whole name, or their e-mail address"), max_length=254)

    def carers(self) -> list[User]:
        who = " ".join(self.cleaned_data["who"].split())
        return list(former_carers().filter(Q(name__iexact=who) | Q(email=who.lower())))
