"""Building a case with no code."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.roles import Role
from clinicassist.clinic.forms import UploadField
from clinicassist.content.admin_base import ApprovedContentAdmin
from clinicassist.downloads import file_download
from clinicassist.errors import Refusal
from clinicassist.ratelimit import check_rate
from simulator.admin import rows
from simulator.admin.fields import NamedFields, names_for
from simulator.admin.names import NameField
from simulator.admin.patient import FACTS, patient_form
from simulator.models import Case

if TYPE_CHECKING:
    from simulator.domain.edits import Edit
    from simulator.domain.onsets import Clash

MANY_RUNS = 300


class Part(NamedTuple):
    """A tab of the editor."""

    label: Any
    inlines: list[type[rows.Rows]]


PARTS = {
    "patient": Part(_("Patient"), []),
    "answers": Part(_("Answers"), [rows.Responses]),
    "stages": Part(_("Stages"), [rows.Stages, rows.Transitions]),
    "media": Part(_("Media"), [rows.Attachments]),
    "reasoning": Part(_("Reasoning"), [rows.Candidates, rows.Weights]),
    "rubric": Part(_("Rubric"), [rows.Criteria]),
}


def _part(request: HttpRequest, case: Case | None) -> str:
    return name if case and (name := request.GET.get("part", "")) in PARTS else "patient"


def _onset_clashes(case: Case) -> list["Clash"]:
    from simulator.domain.case import CaseError, parse_case
    from simulator.domain.onsets import onset_clashes
    from simulator.domain.scenario import Scenario

    try:
        return onset_clashes(Scenario(parse_case(case.snapshot())))
    except CaseError:  # the problems say why
        return []


def _warn_beside_answers(formset: Any, clashes: list["Clash"], edits: list["Edit"]) -> None:
    unchanged = [place for edit in edits for place in edit.unchanged]
    for form in formset.initial_forms:
        form.warnings = {
            place.field: gettext("A related answer has changed. Check that this still agrees.")
            for place in unchanged
            if (place.item, place.stage) == (form.instance.item, form.instance.stage)
        } | {
            onset.field: clash.message
            for clash in clashes
            for onset in (clash.first, clash.second)
            if (onset.item, "") == (form.instance.item, form.instance.stage)
        }


class ImportForm(forms.Form):
    file = UploadField(
        label=_("File"), megabytes=2, widget=forms.FileInput({"accept": ".yaml,.yml,.json,.jsonl"})
    )


@admin.register(Case)
class CaseAdmin(NamedFields, ApprovedContentAdmin):
    roles = (Role.EDUCATOR,)
    change_form_template = "simulator/admin/case_form.html"
    change_list_template = "simulator/admin/case_list.html"
    list_display = ["title", "state", "presents_with", "audience", "reviewed_by"]
    list_filter = ["state", "presentation"]
    actions = ["approve", "retire", "clone", "export"]
    preserve_filters = False  # it would drop the tab from the form's address
    fieldsets = [
        (None, {"fields": ["title", "key", "presentation", "diagnosis", "urgency", "audience", "reviewer"]}),
        (_("Persona"), {"fields": [("name", "age", "sex"), "vagueness", "literacy", "informant", "opening"]}),
        (
            _("The main complaint"),
            {
                "fields": ["complaint", *FACTS],
                "description": _(
                    "Yes-or-no questions are answered from these. Separate names with semicolons. Anything that a "
                    "list leaves out gets “no”, so write None for an empty one. A blank one gets neither answer."
                ),
            },
        ),
        (_("What varies between runs"), {"fields": [("youngest", "oldest"), "openings", "incidentals"]}),
        (
            _("Marks and debrief"),
            {"fields": ["alternatives", "reasonable_tests", "reasonable_care", "teaching"]},
        ),
    ]

    class Media:
        css = {"all": ["css/simulator_admin.css"]}
        js = ["js/simulator_admin.js"]

    @admin.display(description=_("Clinical reviewer"), ordering="reviewer")
    def reviewed_by(self, case: Case) -> str:
        return case.reviewer or str(_("unreviewed"))

    @admin.display(description=_("Presentation"), ordering="presentation")
    def presents_with(self, case: Case) -> str:
        from simulator.domain.library import library
        from simulator.domain.scenario import humanise

        known = library().presentations.get(case.presentation)
        return known.label if known else humanise(case.presentation)

    def extra_urls(self) -> list[URLPattern]:
        return [
            path("draft/", self.draft_by_model, name="simulator_case_draft"),
            path("import/", self.import_file, name="simulator_case_import"),
            path("library/", self.show_library, name="simulator_case_library"),
            path("<int:object_id>/sandbox/", self.run_sandbox, name="simulator_case_sandbox"),
            path("<int:object_id>/tools/", self.use_tool, name="simulator_case_tools"),
            *super().extra_urls(),
        ]

    def _page(self, request: HttpRequest, template: str, title: Any, **context: Any) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        return render(request, f"simulator/admin/{template}.html", shared | context)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.fieldsets if _part(request, obj) == "patient" else []

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        if _part(request, obj) == "patient":
            kwargs["form"] = patient_form(names_for(request))
        return super().get_form(request, obj, change, **kwargs)

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        return PARTS[_part(request, obj)].inlines

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"key": ["title"]}

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not change:
            obj.stages.create(key="arrival", title="On arrival")

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        stored = Case.objects.filter(pk=form.instance.pk)
        before = stored.get().snapshot() if _part(request, form.instance) == "answers" else None
        super().save_related(request, form, formsets, change)
        for edit in stored.get().edits_to_follow_up(before) if before else ():
            messages.warning(request, edit.message)

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> HttpResponse:
        messages.success(request, _("“%s” is a new draft. Now give its answers.") % obj)
        return redirect(reverse("admin:simulator_case_change", args=[obj.pk], query={"part": "answers"}))

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        if not request.POST.keys() & {"_then", "_tool", "_continue"}:
            for warning in dict.fromkeys(clash.message for clash in _onset_clashes(obj)):
                messages.warning(request, warning)
            return super().response_change(request, obj)
        messages.success(request, _("The draft is saved."))
        if "_tool" in request.POST:
            return self.use_tool(request, obj.pk)
        onward = request.POST.get("_then", "")
        is_ours = url_has_allowed_host_and_scheme(onward, {request.get_host()})
        return HttpResponseRedirect(onward if is_ours else request.get_full_path())

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        from simulator.admin.drawing import stage_graph
        from simulator.domain.case import CaseError, parse_case
        from simulator.domain.scenario import Scenario

        part = _part(request, context["original"])
        # Beside rows, these buttons would seem to add or delete a row.
        context |= {"show_save_and_add_another": False, "show_delete": part == "patient"}
        # A fresh copy, since a form that was refused has written its values on the original.
        if case := context["original"] and Case.objects.prefetch_related(*Case.ROWS).get(
            pk=context["original"].pk
        ):
            context |= {"problems": case.problems(), "parts": PARTS, "part": part}
            clashes, edits = _onset_clashes(case), case.edits_to_follow_up()
            context["edits"] = edits
            context["clashes"] = list(dict.fromkeys(clash.message for clash in clashes))
            if part == "answers":
                _warn_beside_answers(context["inline_admin_formsets"][0].formset, clashes, edits)
            if part == "stages":
                with suppress(CaseError):  # the problems say why
                    context["graph"] = stage_graph(Scenario(parse_case(case.snapshot())))
        shown = [
            context["adminform"].form,
            *(one.formset.empty_form for one in context["inline_admin_formsets"]),
        ]
        used = {one.names for form in shown for one in form.fields.values() if isinstance(one, NameField)}
        context["datalists"] = [one.datalist() for one in used]
        return super().render_change_form(request, context, *args, **kwargs)

    def run_sandbox(self, request: HttpRequest, object_id: int) -> HttpResponse:
        from simulator.domain.case import CaseError, parse_case
        from simulator.domain.sandbox import USUAL_RUNS, sandbox

        case, report = get_object_or_404(Case.objects.prefetch_related(*Case.ROWS), pk=object_id), None
        with suppress(CaseError):  # the problems say why
            report = sandbox(parse_case(case.snapshot()), MANY_RUNS if "many" in request.GET else USUAL_RUNS)
        problems = dict.fromkeys([*case.problems(), *(report.problems if report else [])])
        context = {"case": case, "report": report, "problems": problems, "many": MANY_RUNS}
        return self._page(request, "sandbox", _("Sandbox: %s") % case, **context)

    def use_tool(self, request: Any, object_id: int) -> HttpResponse:
        from simulator.services import preview_start

        case, tool = (
            get_object_or_404(Case, pk=object_id),
            request.POST.get("tool") or request.POST.get("_tool"),
        )
        try:
            if tool == "preview":
                return redirect(preview_start(case=case, educator=request.user))
            if tool == "clone":
                object_id = self._clone(request, case).pk
            elif tool == "export" and (download := self.export(request, [case])):
                return download
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect("admin:simulator_case_change", object_id)

    def _clone(self, request: HttpRequest, case: Case) -> Case:
        from simulator.knowledge import case_add

        changes = {"title": f"{case.title[:190]} (copy)", "reviewer": ""}
        copy = case_add(snapshot=case.snapshot() | changes, model_written=case.model_written)
        self.log_addition(request, copy, "Cloned")
        messages.success(request, _("“%s” is a new draft.") % copy)
        return copy

    @admin.action(description=_("Clone as drafts"))
    def clone(self, request: HttpRequest, queryset: Any) -> None:
        for case in queryset:
            self._clone(request, case)

    @admin.action(description=_("Export as YAML"))
    def export(self, request: HttpRequest, queryset: Any) -> HttpResponse | None:
        from simulator.domain.case import CaseError, parse_case
        from simulator.domain.case_files import case_as_yaml

        try:
            documents = [case_as_yaml(parse_case(case.snapshot())) for case in queryset]
        except CaseError as error:
            messages.error(request, _("Correct this first: %s") % error)
            return None
        name = queryset[0].key if len(documents) == 1 else "cases"
        return file_download(f"{name}.yaml", "---\n".join(documents), "application/yaml")

    def import_file(self, request: Any) -> HttpResponse:
        from simulator.domain.case import CaseError
        from simulator.domain.case_files import read_cases
        from simulator.knowledge import case_add

        if "shipped" in request.POST:
            return self._add_shipped(request)
        form = ImportForm(request.POST or None, request.FILES or None)
        if not form.is_valid():
            return self._page(request, "import", _("Import cases"), form=form)
        upload = form.cleaned_data["file"]
        check_rate("simulator.import", request.user.pk, limit=30, per_seconds=600)
        added = 0
        for name, case in read_cases(upload.name, upload.read()):
            try:
                if isinstance(case, CaseError):
                    raise case
                self.log_addition(request, case_add(snapshot=case.model_dump(mode="json")), "Imported")
                added += 1
            except (CaseError, Refusal) as error:
                messages.error(request, f"{name}: {error}")
        if not added:
            return redirect(request.path)
        messages.success(request, ngettext("%d draft was added.", "%d drafts were added.", added) % added)
        return redirect("admin:simulator_case_changelist")

    def _add_shipped(self, request: HttpRequest) -> HttpResponse:
        from simulator.knowledge import case_add, newer_shipped_cases

        cases = newer_shipped_cases()
        for case in cases:
            self.log_addition(
                request, case_add(snapshot=case.model_dump(mode="json"), model_written=True), "Imported"
            )
        messages.success(
            request, ngettext("%d draft was added.", "%d drafts were added.", len(cases)) % len(cases)
        )
        return redirect("admin:simulator_case_changelist")

    def draft_by_model(self, request: Any) -> HttpResponse:
        from simulator.admin.model_drafts import DraftForm, case_draft

        form, shown = DraftForm(request.POST or None), dict[str, Any]()
        if form.is_valid():
            check_rate("simulator.draft", request.user.pk, limit=10, per_seconds=600)
            case, shown = case_draft(request, form)
            if case:
                self.log_addition(request, case, f"Drafted by a language model: {shown['calls']}")
                return redirect("admin:simulator_case_change", case.pk)
        return self._page(request, "draft", _("Draft a case from a guideline"), form=form, **shown)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        from clinicassist.language.model_uses import Use, model_for

        can_draft = {"can_draft": bool(model_for(Use.CASE_DRAFTS))}
        return super().changelist_view(request, (extra_context or {}) | can_draft)

    def show_library(self, request: HttpRequest) -> HttpResponse:
        from simulator.domain.library import library

        shared = library(request.GET.get("presentation", ""))
        entries = [
            (item, [one for one in shared.findings.values() if item.id in one.settled_by])
            for item in shared.items.values()
        ]
        return self._page(request, "library", _("The library"), rows=entries, library=shared)
