from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from simulator.models import Assignment, Case, CaseRun, Course


class CourseForm(forms.ModelForm):
    class Meta:
        model = Course
        fields = ["name"]


class CourseSettingsForm(forms.ModelForm):
    class Meta:
        model = Course
        fields = ["name", "archived"]
        help_texts = {"archived": _("Nobody can join it or start its assignments. Its marks are kept.")}


class AssignmentForm(forms.ModelForm):
    case = forms.ModelChoiceField(
        Case.objects.exclude(live=None), label=_("Case"), help_text=_("Only approved cases are listed.")
    )
    attempts = forms.IntegerField(
        label=_("Attempts allowed"),
        min_value=1,
        max_value=100,
        help_text=_("In practice the best counts, and in a test the first."),
    )

    class Meta:
        model = Assignment
        fields = ["title", "case", "purpose", "mode", "level", "due_at", "attempts"]
        help_texts = {
            "purpose": _("Each post-test has its own gain, measured from a pre-test."),
            "mode": _("An exam hides the hints and the agents' reasoning until the end."),
            "level": _("At a higher level the patient is vaguer, and hints come later."),
        }
        widgets = {"due_at": forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.case_id:
            field: Any = self.fields["case"]
            field.queryset |= Case.objects.filter(pk=self.instance.case_id)
            # Attempts at different cases cannot be compared, so only a retired case may be replaced.
            field.disabled = self.instance.runs.exists() and not self.instance.is_withdrawn

    def clean_due_at(self) -> Any:
        """One that is already set may be closed by moving its deadline back."""
        due_at = self.cleaned_data["due_at"]
        if due_at and due_at < timezone.now() and not self.instance.case_id:
            raise forms.ValidationError(
                _("That time has passed, so nobody could start it. Give a later one.")
            )
        return due_at


class OverrideForm(forms.Form):
    mark = forms.IntegerField(
        label=_("Mark out of 100"),
        min_value=0,
        max_value=100,
        required=False,
        help_text=_("Leave it empty to keep the rubric's."),
    )
    comment = forms.CharField(
        label=_("Comment for the student"),
        max_length=2000,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Required, even to go back to the rubric's mark."),
    )
    seen = forms.CharField(required=False, widget=forms.HiddenInput)


class RatingForm(forms.ModelForm):
    rating = forms.TypedChoiceField(
        label=_("How helpful were the explanations, from 1 to 5?"),
        choices=[(number, number) for number in range(1, 6)],
        coerce=int,
        widget=forms.RadioSelect,
    )

    class Meta:
        model = CaseRun
        fields = ["rating", "rating_comment"]
        widgets = {"rating_comment": forms.Textarea({"rows": 2})}

    def save(self, commit: bool = True) -> Any:
        """Only these fields, so that a mark given meanwhile is not overwritten."""
        self.instance.save(update_fields=self.Meta.fields)
        return self.instance
