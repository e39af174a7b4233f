"""A case's stages, answers, weights and rubric, edited as a card for each row."""

from typing import Any

from django import forms
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.role_admin import RolePermissions
from clinicassist.accounts.roles import Role
from simulator.admin.cards import RowForm
from simulator.admin.completion import Completing
from simulator.models import Candidate, Criterion, Response, Stage, Transition, Weight


class ResponseForm(RowForm):
    seldom_used = ("stage", "withheld", "report", "kind", "label")


class CriterionForm(RowForm):
    def clean(self) -> None:
        super().clean()
        if not self.errors and sum(bool(self.cleaned_data[name]) for name in ("finding", "do", "avoid")) != 1:
            raise forms.ValidationError(_("Fill in just one of the first three fields."))


class Rows(RolePermissions, Completing, admin.StackedInline):
    roles = (Role.EDUCATOR,)
    template = "simulator/admin/rows.html"
    form: Any = RowForm
    extra = 0
    advice: Any = ""


class Stages(Rows):
    model = Stage
    verbose_name_plural = _("stages")
    advice = _("The patient starts in the first. Add one for each way in which they get worse or better.")


class Transitions(Rows):
    model = Transition
    advice = _(
        "A transition fires that long after one of its treatments or, with none, after its stage began."
    )


class Responses(Rows):
    model = Response
    form = ResponseForm
    verbose_name, verbose_name_plural = _("answer"), _("answers")
    advice = _(
        "State only what is special: everything else gets its normal answer. Type a word to search the "
        "library. For a question, examination or test that it lacks, give a kind and a label under More."
    )


class Candidates(Rows):
    model = Candidate
    advice = _("The reasoner starts from these weights. A presentation from the library brings its own.")


class Weights(Rows):
    model = Weight
    verbose_name, verbose_name_plural = _("likelihood ratio"), _("likelihood ratios")
    advice = _(
        "Only for what the library lacks. Above 1 speaks for the diagnosis, and below 1 against it. "
        "A new finding needs an answer that shows it."
    )


class Criteria(Rows):
    model = Criterion
    form = CriterionForm
    verbose_name, verbose_name_plural = _("line"), _("rubric")
    advice = _(
        "Each line rewards one of three things: a finding uncovered, something done, or something avoided. "
        "The diagnosis, the differential and the use of tests are marked without a line."
    )
