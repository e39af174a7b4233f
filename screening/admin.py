from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.roles import Role
from clinicassist.content.admin_base import ApprovedContentAdmin
from screening.models import Protocol


@admin.register(Protocol)
class ProtocolAdmin(ApprovedContentAdmin):
    """For versions, retiring and rolling back. Rules are corrected on the trial's own page."""

    roles = (Role.CLINICIAN,)
    fields = ["title", "key", "rules"]
    readonly_fields = ["rules"]
    list_display = ["title", "key", "state", "recruiting"]
    list_per_page = 50

    def get_queryset(self, request: HttpRequest) -> QuerySet[Protocol]:
        listed = getattr(request.resolver_match, "url_name", "") == "screening_protocol_changelist"
        protocols = super().get_queryset(request)
        return protocols.defer("criteria", "source_text") if listed and request.method == "GET" else protocols

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    @admin.display(description=_("Rules"))
    def rules(self, protocol: Protocol) -> str:
        return format_html(
            '<a href="{}">{}</a>', protocol.get_absolute_url(), _("Read and correct the rules")
        )
