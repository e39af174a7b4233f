"""The audit log's ids, with the names of staff and the numbers of patients beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

import yaml
from django.db.models import F, QuerySet

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.agents.models import Conversation
from clinicassist.audit.models import AuditEvent
from clinicassist.records.models import Merge, Patient

_STORED = ("position", "id", "at", "actor_id", "action", "outcome", "patient_id", "object_id", "sha256")
EXPORTED = (*_STORED, "actor_name", "actor_role", "record_number", "person_affected", "in_words")
_ABOUT_PEOPLE = ("account.", "admin.accounts.user.", "invitation.", "access.")
_OPENED_A_CHAT = "conversation.read"
_ROWS_A_STEP = 500


@dataclass(frozen=True)
class Row:
    event: AuditEvent
    actor: str
    role: str
    number: str
    affected: str
    moved_to: str  # the record that a chat is in now, if that is another

    @property
    def words(self) -> str:
        subject, _dot, verb = self.event.action.partition(".")
        known = _words().get(subject, {})
        return known.get(verb) or known.get("*", "")


@cache
def _words() -> dict[str, dict[str, str]]:
    return yaml.safe_load((files(__package__) / "audit_words.yaml").read_text(encoding="utf-8"))


def _name(user: User | None) -> str:
    """An administrator is not shown patients' or carers' names."""
    if user is None:
        return ""
    return f"{user.get_role_display()} {str(user.pk)[:8]}" if user.role == Role.PATIENT else user.name


def described(events: Sequence[AuditEvent]) -> list[Row]:
    affected = {one.pk: one.object_id for one in events if one.action.startswith(_ABOUT_PEOPLE)}
    user_ids = {str(one) for one in (*(one.actor_id for one in events), *affected.values()) if one}
    people = {str(user.pk): user for user in User.objects.filter(pk__in=user_ids)}
    opened = [one.object_id for one in events if one.action == _OPENED_A_CHAT and one.outcome == "read"]
    homes = {
        str(pk): home for pk, home in Conversation.objects.filter(pk__in=opened).values_list("pk", "patient")
    }
    patient_ids = {one.patient_id for one in events if one.patient_id} | set(filter(None, homes.values()))
    numbers: dict[Any, str] = dict(
        Patient.objects.filter(pk__in=patient_ids).values_list("pk", "record_number")
    )
    # A duplicate's events keep its own number, so that a wrong merge can be looked into.
    merged = Merge.objects.filter(pk__in=patient_ids).values_list("pk", "details", "patient__record_number")
    numbers |= {pk: details["record_number"] or kept for pk, details, kept in merged}
    return [
        Row(
            event,
            _name(actor := people.get(str(event.actor_id))),
            actor.role if actor else "",
            numbers.get(event.patient_id, ""),
            _name(people.get(affected.get(event.pk, ""))),
            numbers.get(home) or str(home)
            if (home := homes.get(event.object_id)) not in (None, event.patient_id)
            else "",
        )
        for event in events
    ]


def exported(events: QuerySet[AuditEvent]) -> Iterator[tuple[Any, ...]]:
    chained = events.annotate(position=F("link__position"), sha256=F("link__sha256"))
    remaining = chained.order_by("id").iterator(5000)
    while part := list(islice(remaining, _ROWS_A_STEP)):
        for row in described(part):
            yield (
                *(getattr(row.event, name) for name in _STORED),
                row.actor,
                row.role,
                row.number,
                row.affected,
                row.words,
            )
