"""What was added to a record after a merge, in entries that a person can tell apart.

A row goes with what it points to, or with the ids that its `belongs_with` gives: a result with its file, a queue
item with its chat. The rest are entries.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import DateTimeField, QuerySet
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.audit.models import AuditEvent
from clinicassist.records.merging.rows import rows_of, tables
from clinicassist.records.models import Evidence, Merge, PatientAccess
from clinicassist.records.withholding import chats_written_in

KEPT, DUPLICATE = "kept", "duplicate"
_UNASKED = ("jobs.Job", "agents.Trace")  # the machine's own notes stay, unless they go with something


@dataclass
class Entry:
    key: str
    kind: str
    title: str
    url: str
    at: datetime
    rows: list[Any] = field(default_factory=list)
    messages: list[Any] = field(default_factory=list)  # typed into an earlier chat


@dataclass
class Later:
    entries: list[Entry]
    duplicates: list[Any]  # rows that go with something that the duplicate had
    chats_withheld: list[Any]


def added_since(merge: Merge) -> Later:
    patient = merge.patient
    sides = {
        (label, pk): side
        for side in (KEPT, DUPLICATE)
        for label, ids in merge.rows[side].items()
        for pk in ids
    }
    earlier = {pk: side for (_label, pk), side in sides.items() if not pk.isdecimal()}
    rows = [
        row
        for label, model in tables().items()
        if model is not Merge
        for row in rows_of(model, patient).iterator()
        if (label, str(row.pk)) not in sides
    ]
    spoken = patient.conversations.filter(messages__created_at__gte=merge.merged_at)
    chat_of = {str(message): str(chat) for message, chat in spoken.values_list("messages", "pk")}
    known = defaultdict(list)
    for row in rows:
        known[str(row.pk)].append(row)  # a score and its trace share an id

    def leader(row: Any) -> Any:
        """An earlier side, or the later row that this one goes with in the end."""
        for one in _pointed_at(row):
            # Anyone with the account could have gone on in an earlier chat, so what they said is asked about.
            if isinstance(row, Evidence) and chat_of.get(one) in earlier:
                continue
            one = chat_of.get(one, one)
            if one in earlier:
                return earlier[one]
            if other := next((other for other in known.get(one, ()) if _may_lead(other, row)), None):
                return leader(other)
        return row

    entries: dict[str, Entry] = {}
    duplicates = []
    for row in rows:
        first = leader(row)
        if first == DUPLICATE:
            duplicates.append(row)
        elif first != KEPT and (entry := _entry_for(first)):
            entries.setdefault(entry.key, entry).rows.append(row)
    for chat in spoken.defer("checkpoint").distinct():
        typed = chat.messages.filter(created_at__gte=merge.merged_at, author="person")
        if str(chat.pk) in earlier and (messages := list(typed)):
            entry = _entry_for_words(chat, messages)
            entries[entry.key] = entry
    withheld = list(chats_written_in(patient, merge.merged_at).defer("checkpoint"))
    return Later(sorted(entries.values(), key=lambda entry: entry.at), duplicates, withheld)


def readers_since(merge: Merge) -> QuerySet[User]:
    """The patients and carers who opened anything of the joined record."""
    reads = AuditEvent.objects.filter(
        patient_id=merge.patient_id, outcome=AuditEvent.Outcome.READ, at__gte=merge.merged_at
    )
    return User.objects.filter(role=Role.PATIENT, pk__in=reads.values("actor_id"))


def _entry_for_words(chat: Any, messages: list[Any]) -> Entry:
    words = Truncator(" / ".join(message.text for message in messages)).chars(1000)
    url = reverse("agents:transcript", args=[chat.pk])
    kind = _("Written in an earlier chat")
    return Entry(f"words-{chat.pk}", kind, words, url, messages[0].created_at, messages=messages)


def _may_lead(other: Any, row: Any) -> bool:
    return other is not row and other._meta.label not in _UNASKED


def _pointed_at(row: Any) -> list[str]:
    if hasattr(row, "belongs_with"):
        ids = row.belongs_with()
    else:
        ids = [getattr(row, one.attname) for one in row._meta.concrete_fields if one.is_relation]
    return [str(one) for one in ids if isinstance(one, UUID | str)]


def _entry_for(row: Any) -> Entry | None:
    times = (getattr(row, one.name) for one in row._meta.concrete_fields if isinstance(one, DateTimeField))
    at = min(filter(None, times), default=None)
    if at is None or row._meta.label in _UNASKED:
        return None
    key, url = f"{row._meta.model_name}-{row.pk}", getattr(row, "get_absolute_url", str)()
    if isinstance(row, Evidence):
        words = row.excerpt[:200] or f"{row.label} {row.value_as_sent}"
        key = f"evidence-{row.message_id or int(row.recorded_at.timestamp() * 1e6)}"
        return Entry(key, str(row.get_origin_display()), words, url, row.recorded_at)
    if isinstance(row, PatientAccess):
        return Entry(key, _("Invitation"), f"{row.user.name} ({row.get_relationship_display()})", "", at)
    if row._meta.label == "agents.Conversation":  # its own address is its owner's
        url = reverse("agents:transcript", args=[row.pk])
    title = getattr(row, "title", "") or str(row)
    return Entry(
        key, str(row._meta.verbose_name).capitalize(), "" if title == str(row.pk) else title, url, at
    )
