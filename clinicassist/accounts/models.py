import uuid
from collections.abc import Iterator
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from clinicassist.accounts.roles import Role
from clinicassist.clinic.models import Department


class UserManager(BaseUserManager["User"]):
    def create_user(
        self, *, name: str, role: str, email: str | None = None, password: str | None = None
    ) -> "User":
        user = self.model(name=name, role=role, email=email)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    """A person who signs in. One role each, so that a student or educator can never hold clinical access."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("full name"), max_length=200)
    # Null, not blank: many patients have no address, and addresses are unique.
    email = models.EmailField(_("e-mail address"), unique=True, null=True, blank=True)
    role = models.CharField(_("role"), max_length=16, choices=Role, db_index=True)
    is_active = models.BooleanField(
        _("active"),
        default=True,
        help_text=_("Untick to end this person's sessions, open pages, tokens, links and claims."),
    )
    departments = models.ManyToManyField(Department, blank=True, related_name="members")
    on_call = models.BooleanField(
        _("on call"), default=False, help_text=_("Gets an e-mail when nobody attends to an emergency.")
    )
    joined_at = models.DateTimeField(default=timezone.now, editable=False)
    # Only `ending.py` moves these on.
    session_generation = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    link_generation = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    address_corrected_at = models.DateTimeField(null=True, editable=False)
    address_changed_at = models.DateTimeField(null=True, editable=False, help_text="A carer's, by staff.")

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name", "role"]

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = (self.email or "").strip().lower() or None
        with transaction.atomic():  # with the receivers that end what the change outdates
            super().save(*args, **kwargs)

    def locked(self) -> "User":
        """The account as it is stored, held until this transaction ends."""
        return User.objects.select_for_update(no_key=True).get(pk=self.pk)

    def get_session_auth_hash(self) -> str:
        return self._in_generation(super().get_session_auth_hash())

    def get_session_auth_fallback_hash(self) -> Iterator[str]:
        return map(self._in_generation, super().get_session_auth_fallback_hash())

    def _in_generation(self, digest: str) -> str:
        if not self.session_generation:
            return digest
        return salted_hmac("session", str(self.session_generation), digest, algorithm="sha256").hexdigest()

    def clean(self) -> None:
        self.email = (self.email or "").strip().lower() or None

    def get_username(self) -> str:
        return self.email or ""

    def get_short_name(self) -> str:
        return self.name

    @property
    def was_entered(self) -> bool:
        return bool(self.last_login) or self.invitations.exclude(used_at=None).exists()

    @property
    def is_staff(self) -> bool:
        """Whether the admin site opens. Each model there names its own roles."""
        return self.role in (Role.CLINICIAN, Role.EDUCATOR, Role.ADMINISTRATOR)

    # Django's per-user permissions are not used, so a library's admin pages stay closed.
    def has_perm(self, permission: str, obj: object = None) -> bool:
        return False

    def has_module_perms(self, app_label: str) -> bool:
        return False


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def to_record(self, record_id: uuid.UUID) -> "InvitationQuerySet":
        return self.filter(next_path__contains=str(record_id))


class Invitation(models.Model):
    """A link that lets one person in, once. Only the hash of its secret is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="invitations")
    secret_sha256 = models.CharField(max_length=64, unique=True)
    birth_date = models.DateField(
        null=True, help_text="What the holder must state, so a mis-sent link opens nothing."
    )
    wrong_answers = models.PositiveSmallIntegerField(default=0)
    next_path = models.CharField(max_length=200, default="/")
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)

    objects = InvitationQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.id)


class ApiToken(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(_("what it is for"), max_length=80)
    secret_sha256 = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
