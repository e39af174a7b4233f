from typing import Any

from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.role_admin import RoleAdmin
from clinicassist.accounts.roles import Role
from clinicassist.clinic.models import Clinic, Department
from clinicassist.operations.forms import ClinicForm
from clinicassist.records.growing_up import carers_sweep


@admin.register(Clinic)
class ClinicAdmin(RoleAdmin):
    roles = (Role.ADMINISTRATOR,)
    form = ClinicForm
    fieldsets = [
        (None, {"fields": ["name", "new_logo", "remove_logo", "time_zone", "units", "day_first"]}),
        (
            _("Whom to call"),
            {"fields": ["phone", "emergency_number", "crisis_number", "out_of_hours_number"]},
        ),
        (_("Intake"), {"fields": ["opening_hours", "booking_url", "public_intake", "intake_paused"]}),
        (
            _("Queue"),
            {
                "fields": [
                    "emergency_alert_minutes",
                    "urgent_deadline_hours",
                    "routine_deadline_hours",
                    "claim_minutes",
                ]
            },
        ),
        (_("Records"), {"fields": ["carer_access_ends_at_age", "retention_days"]}),
    ]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "carer_access_ends_at_age" in form.changed_data:
            transaction.on_commit(carers_sweep)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:clinic_clinic_change", 1)


@admin.register(Department)
class DepartmentAdmin(RoleAdmin):
    roles = (Role.ADMINISTRATOR,)
