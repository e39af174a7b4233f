"""The roles, and how a page says which of them may open it."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db import models
from django.utils.translation import gettext_lazy as _

View = TypeVar("View", bound=Callable[..., Any])


class Role(models.TextChoices):
    PATIENT = "patient", _("Patient or carer")
    CLINICIAN = "clinician", _("Clinician")
    RECEPTION = "reception", _("Reception")
    EDUCATOR = "educator", _("Educator")
    STUDENT = "student", _("Student")
    ADMINISTRATOR = "administrator", _("Administrator")


EVERY_ROLE = tuple(Role)
STAFF_ROLES = (Role.CLINICIAN, Role.RECEPTION, Role.EDUCATOR, Role.ADMINISTRATOR)
FRONT_DESK = (Role.CLINICIAN, Role.RECEPTION)
ANYONE = ("anyone",)


def allow(*roles: str) -> Callable[[View], View]:
    """Name the roles that may open a page. A page of ours that names none is refused to everybody."""

    def mark(view: View) -> View:
        view.roles = roles  # type: ignore[attr-defined]
        return view

    return mark


def public(view: View) -> View:
    return allow(*ANYONE)(view)
