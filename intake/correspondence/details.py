"""A change of details is used only once staff have checked it: a new phone or address is a way into the account."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clinicassist.accounts.models import User
from clinicassist.accounts.request import UserRequest
from clinicassist.agents.models import Message
from clinicassist.agents.transcript import Transcript
from clinicassist.audit.services import audit_change, audit_list, audit_read, audit_refusal
from clinicassist.clinic.selectors import with_numbers
from clinicassist.errors import Conflict, Refusal
from clinicassist.records.models import Patient
from clinicassist.records.patients import patient_save
from clinicassist.records.texting.numbers import carers_mobile_change
from intake.correspondence.models import FormCopy

REFUSED = "refused"
CHECKS = {
    "called": gettext_lazy("I called a number that we already had, and they confirmed it"),
    "in_person": gettext_lazy("I checked who they are in person"),
    "document": gettext_lazy("I saw proof of identity and of the change"),
    REFUSED: gettext_lazy("I could not confirm it, so change nothing"),
}
_MOST_SHOWN = 50


def _unchecked() -> QuerySet[FormCopy]:
    return (
        FormCopy.objects.filter(is_unchecked=True)
        .select_related("patient", "release", "carer")
        .order_by("created_at")
    )


def _saved() -> QuerySet[FormCopy]:
    return FormCopy.objects.exclude(how_checked__in=("", REFUSED)).select_related("patient", "release")


def desk_panel(request: UserRequest, done: bool) -> dict[str, Any] | None:
    """What is done stays listed, since a home address is held nowhere else."""
    copies = list((_saved().order_by("-answered_at") if done else _unchecked())[:_MOST_SHOWN])
    audit_list("desk.list", actor=request.user, patient_ids=(copy.patient_id for copy in copies))
    rows = [
        {"copy": copy, "asked": _asked_for(copy), "written_since": not done and written_since(copy)}
        for copy in copies
    ]
    return {"rows": rows} if rows else None


def patients_with_a_new_number() -> list[UUID]:
    return [copy.patient_id for copy in _unchecked() if "phone" in _asked_for(copy)]


def access_change(user: User, form_copy_id: UUID) -> FormCopy:
    """Reception can open no other kind of form."""
    if (copy := _unchecked().filter(pk=form_copy_id).first()) is None:
        raise audit_refusal("details.read", actor=user, target=form_copy_id)
    audit_read("details.read", actor=user, patient_id=copy.patient_id, target=copy)
    return copy


def _asked_for(copy: FormCopy) -> dict[str, tuple[str, str]]:
    questions = copy.definition.questions
    return {
        one.changes: (one.text, copy.answers[name]) for name, one in questions.items() if name in copy.answers
    }


def changes_in(copy: FormCopy) -> list[dict[str, Any]]:
    """A detail that a later form has changed already is shown, but never saved over that."""
    settled = _saved().filter(patient=copy.patient_id, answered_at__gt=copy.answered_at)
    later = {field for one in settled for field in _asked_for(one)}
    return [
        {
            "label": label,
            "field": field,
            "old": getattr(copy.patient, field, ""),
            "new": new,
            "is_outdated": field in later - {"remark"},
        }
        for field, (label, new) in _asked_for(copy).items()
    ]


def written_since(copy: FormCopy) -> int:
    """Later messages in its chat, and later changes of details. Reception may not read a correction."""
    changes = FormCopy.objects.filter(Q(is_unchecked=True) | ~Q(how_checked=""), patient=copy.patient_id)
    chats = changes.filter(answered_at__gte=copy.answered_at).values("conversation")
    written = Message.objects.filter(conversation__in=chats, author=Message.Author.PERSON)
    return written.exclude(conversation=copy.conversation_id, sequence=1).count()


@transaction.atomic
def details_settle(
    *, copy: FormCopy, how_checked: str, actor: User, read_back_after: int = 0, left_out: Collection[str] = ()
) -> list[dict[str, Any]]:
    """`read_back_after` is how many later messages staff knew of when they confirmed the details.

    Returns the changes that were accepted.
    """
    assert copy.conversation_id
    transcript = Transcript(copy.conversation_id)
    if (
        not _unchecked()
        .filter(pk=copy.pk)
        .update(is_unchecked=False, checked_by=actor, how_checked=how_checked)
    ):
        raise Conflict(_("Someone has dealt with this already."))
    wanted = [one for one in changes_in(copy) if not one["is_outdated"]]
    accepted = [one for one in wanted if one["field"] not in left_out and how_checked != REFUSED]
    if how_checked != REFUSED:
        if transcript.conversation.is_withheld:
            raise Refusal(_("Someone else had got into the account that asked for this. Do not use it."))
        patient = Patient.objects.select_for_update(no_key=True).get(pk=copy.patient_id)
        if written_since(copy) > read_back_after:
            raise Refusal(_("Nothing was changed. They have written since, so check with them first."))
        for change in accepted:
            if hasattr(patient, change["field"]):  # we hold no home address
                setattr(patient, change["field"], change["new"])
            if change["field"] == "phone" and copy.carer:
                carers_mobile_change(carer=copy.carer, old=change["old"], new=change["new"], actor=actor)
        patient_save(patient=patient, actor=actor)
    audit_change(f"details.{how_checked}", actor=actor, patient_id=copy.patient_id, target=copy)
    told = (
        _(
            "Reception could not confirm this change, so your details are as they were. Please call {clinic_number}."
        )
        if how_checked == REFUSED
        else _("Reception has checked and changed your details.")
        if accepted == wanted
        else _("Reception has changed only some of these details. Please call {clinic_number}.")
    )
    transcript.add(Message.Author.ASSISTANT, with_numbers(told))
    transcript.save()
    return accepted
