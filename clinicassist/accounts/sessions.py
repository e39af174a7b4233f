"""What a session remembers: when its person last acted or proved who they are, and the code that it waits for."""

import json
import time
from collections.abc import Iterable
from uuid import UUID

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session

from clinicassist.accounts.models import User

_RENEW_AFTER_SECONDS = 30
_PROOF_LASTS_SECONDS = 300


def note_activity(session: SessionBase) -> None:
    """Changing a session renews its expiry when it is saved. Only what a person did should call this."""
    now = int(time.time())
    if now - session.get("active_at", 0) >= _RENEW_AFTER_SECONDS:
        session["active_at"] = now


def note_proved_who(session: SessionBase) -> None:
    session["proved_at"] = time.time()


def has_just_proved_who(session: SessionBase) -> bool:
    return 0 <= time.time() - session.get("proved_at", 0) < _PROOF_LASTS_SECONDS


def note_code_sent(session: SessionBase, user: User) -> None:
    session["code_generation"], session["code_for"] = user.link_generation, str(user.pk)


def code_sent_to(session: SessionBase) -> UUID | None:
    return UUID(session["code_for"]) if "code_for" in session else None


def is_code_void(session: SessionBase, user: User) -> bool:
    return session.get("code_generation", 0) != user.link_generation


def sessions_erase(*, user_ids: Iterable[UUID], addresses: Iterable[str | None]) -> None:
    """Sessions, live or lapsed, note the address that someone signed in with or asked for a code at."""
    given = {address.lower() for address in addresses if address}
    still_used = set(User.objects.filter(email__in=given).values_list("email", flat=True))
    marks = [json.dumps(address) for address in given - still_used]
    marks += [form for user_id in user_ids for form in (str(user_id), user_id.hex)]
    for session in Session.objects.iterator() if marks else ():
        held = json.dumps(session.get_decoded()).lower()
        if any(mark in held for mark in marks):
            session.delete()
