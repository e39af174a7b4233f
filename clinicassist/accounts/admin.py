from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.widgets import AdminEmailInputWidget
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.ending import access_end, second_factor_reset
from clinicassist.accounts.invitations import invitation_create, invitation_mail
from clinicassist.accounts.models import User
from clinicassist.accounts.role_admin import RoleAdmin
from clinicassist.accounts.roles import STAFF_ROLES, Role
from clinicassist.audit.services import audit_change

_LONGEST_ACTION = 120
_OLD_ADDRESS = [
    ("theirs", _("It was theirs, and they have a new one")),
    ("wrong", _("It was someone else's: sign that person out, and remove their password and second factor")),
]
_ROLES = [choice for choice in Role.choices if choice[0] != Role.PATIENT]


def _in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (", ".join(map(str, value)) if isinstance(value, list | QuerySet) else value) or "none"


class UserForm(forms.ModelForm):
    email = forms.EmailField(label=_("E-mail address"), widget=AdminEmailInputWidget)
    role = forms.ChoiceField(label=_("Role"), choices=_ROLES)
    old_address = forms.ChoiceField(
        label=_("Their old address"), choices=_OLD_ADDRESS, required=False, widget=forms.HiddenInput
    )

    class Meta:
        model = User
        fields = ["name", "email", "role", "departments", "on_call", "is_active"]
        widgets = {"departments": forms.CheckboxSelectMultiple}

    def clean(self) -> None:
        super().clean()
        is_readdressed = (
            "email" in self.changed_data and self.instance.email and not self.instance._state.adding
        )
        if is_readdressed and self.instance.was_entered:
            self.fields["old_address"].widget = forms.RadioSelect(choices=_OLD_ADDRESS)
            if not self.cleaned_data.get("old_address"):
                self.add_error("old_address", _("Someone has signed in with it. Say whose it was."))


class RoleFilter(admin.SimpleListFilter):
    title, parameter_name = _("role"), "role"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return _ROLES

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(role=role) if (role := self.value()) else queryset


@admin.register(User)
class UserAdmin(RoleAdmin):
    """Staff and students. Patients' accounts are looked after from their records, not from here."""

    roles = (Role.ADMINISTRATOR,)
    form = UserForm
    list_display = ["name", "email", "role", "on_call", "is_active", "last_login"]
    list_filter = [RoleFilter, "is_active", "departments"]
    search_fields = ["name", "email"]
    actions = ["invite", "sign_out_everywhere", "reset_second_factor"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).exclude(role=Role.PATIENT)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # signatures and audit rows must keep their author; deactivate instead

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)

        class OwnForm(form):  # type: ignore[valid-type,misc]
            def __init__(self, *args: Any, **options: Any) -> None:
                super().__init__(*args, **options)
                # Otherwise the last administrator could lock everyone out.
                self.fields["role"].disabled = self.fields["is_active"].disabled = True

        return OwnForm if obj == request.user else form

    def save_model(self, request: Any, obj: User, form: Any, change: bool) -> None:
        was_wrong_person = form.cleaned_data["old_address"] == "wrong"
        if was_wrong_person or not change:
            obj.set_unusable_password()
        on_call = User.objects.filter(on_call=True, is_active=True, role__in=STAFF_ROLES)
        was_covered = on_call.exists()
        obj.save()
        if was_wrong_person:
            second_factor_reset(user=obj, actor=request.user)
            advice = _("Whoever had got in is signed out. Now make a link for %s to set a password.")
            self.message_user(request, advice % obj, messages.WARNING)
        if was_covered and not on_call.exists():
            warning = _("Nobody is on call now. Until someone is, emergency alerts go to every clinician.")
            self.message_user(request, warning, messages.WARNING)
        for name in form.changed_data:
            before, after = (
                _in_words(form.initial.get(name) if change else None),
                _in_words(form.cleaned_data[name]),
            )
            action = f"account.{name}: {before} → {after}"
            audit_change(action[:_LONGEST_ACTION], actor=request.user, target=obj)

    def response_add(
        self, request: HttpRequest, obj: User, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self.invite(request, User.objects.filter(pk=obj.pk))

    @admin.action(description=_("Make a link to set a password"))
    def invite(self, request: Any, queryset: QuerySet[User]) -> HttpResponse:
        links = [invitation_create(user=user, actor=request.user) for user in queryset.filter(is_active=True)]
        return render(
            request, "accounts/links.html", {"links": [(link, invitation_mail(link)) for link in links]}
        )

    @admin.action(description=_("Sign out everywhere, and end tokens and links"))
    def sign_out_everywhere(self, request: Any, queryset: QuerySet[User]) -> None:
        for user in queryset:
            access_end(user=user, actor=request.user)
        self.message_user(request, _("They are signed out. Their passwords still work."))

    @admin.action(description=_("Reset the second factor (for a lost phone)"))
    def reset_second_factor(self, request: Any, queryset: QuerySet[User]) -> None:
        for user in queryset:
            second_factor_reset(user=user, actor=request.user)
        self.message_user(
            request,
            _(
                "They are signed out everywhere, and their API tokens have ended. "
                "They will set up a new second factor when they next sign in."
            ),
        )
