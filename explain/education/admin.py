from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _

from clinicassist.accounts.role_admin import RoleAdmin
from clinicassist.accounts.roles import Role
from clinicassist.content.admin_base import ApprovedContentAdmin
from explain.education.domain.ranges import measures_in_order
from explain.education.models import Article, KnownGap


@admin.register(Article)
class ArticleAdmin(ApprovedContentAdmin):
    roles = (Role.CLINICIAN,)
    fields = [
        "title",
        "key",
        "text",
        "also_called",
        "measures",
        "sources",
        "quality",
        "next_step",
        "review_on",
    ]
    list_display = ["title", "state", "quality", "review_on", "model_written"]
    list_filter = ["state", "quality", "model_written"]
    search_fields = ["title", "also_called"]
    list_per_page = 50
    view_on_site = False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if rows := {"text": 22, "also_called": 2, "measures": 1, "sources": 3}.get(db_field.name):
            kwargs["widget"] = forms.Textarea({"rows": rows, "class": "vLargeTextField"})
        if db_field.name == "measures":
            kwargs["help_text"] = _("Those that it explains, with commas between: %s.") % ", ".join(
                sorted(measures_in_order())
            )
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> dict[str, Any]:
        return {} if obj else {"key": ["title"]}

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        from explain.education.knowledge import next_review

        return {"review_on": next_review(), **super().get_changeform_initial_data(request)}


@admin.register(KnownGap)
class KnownGapAdmin(RoleAdmin):
    roles = (Role.CLINICIAN,)
    list_display = ["question", "answered_by"]
    list_select_related = ["answered_by"]
    autocomplete_fields = ["answered_by"]
    search_fields = ["question"]
