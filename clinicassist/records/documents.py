"""Files and typed statements into the ledger."""

from collections.abc import Sequence
from dataclasses import fields
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clinicassist import registry
from clinicassist.accounts.models import User
from clinicassist.audit.services import audit_change
from clinicassist.errors import Refusal, TooLarge
from clinicassist.records.importers import (
    MAX_FILE_BYTES,
    Entry,
    Identity,
    Imported,
    UnreadableFile,
    read_file,
)
from clinicassist.records.ledger import evidence_add, sha256_of
from clinicassist.records.models import Document, Evidence, Patient

MOST_FILES = 50
_COPIED = [field.name for field in fields(Entry) if field.name != "id"]


def check_upload(files: Sequence[Any]) -> None:
    if not 0 < len(files) <= MOST_FILES:
        raise Refusal(_("Choose from 1 to %d files.") % MOST_FILES)
    if sum(file.size for file in files) > MAX_FILE_BYTES:
        raise TooLarge(_("One upload can be at most %d MB.") % (MAX_FILE_BYTES // 2**20))


def read_document(name: str, content: bytes) -> Imported:
    """The slow part of an import, which needs no lock."""
    try:
        imported = read_file(name, content)
    except UnreadableFile as error:
        raise Refusal(str(error)) from error
    imported.entries = _interpreted(imported.entries)
    return imported


def _interpreted(entries: list[Entry]) -> list[Entry]:
    for path in registry.interpreters:
        entries = registry.call(path, entries)
    return entries


def identity_of(patient: Patient) -> Identity:
    numbers = (patient.record_number,) if patient.record_number else ()
    return Identity(patient.given_name, patient.family_name, patient.birth_date, patient.sex, numbers)


def check_same_patient(patient: Patient, imported: Imported) -> None:
    if len(imported.subjects) > 1:
        raise Refusal(_("This file is about several patients. Import it with the import_records command."))
    for identity in imported.identities:
        if difference := identity.differs_from(identity_of(patient)):
            raise Refusal(
                _("This file is about another patient: the %s differs. Nothing was imported.") % difference
            )
    if any(
        identity.birth_date or identity.family_name or identity.given_name for identity in imported.identities
    ):
        return
    numbers = imported.subjects.union(*(identity.identifiers for identity in imported.identities))
    earlier = patient.documents.values_list("report__subjects", flat=True)
    if numbers and not numbers & {patient.record_number}.union(*filter(None, earlier)):
        raise Refusal(
            _(
                "This file names its patient only by a number, which is not this patient's. Nothing was imported."
            )
        )


def _as_evidence(entry: Entry, **more: Any) -> Evidence:
    evidence = Evidence(**{name: getattr(entry, name) for name in _COPIED}, **more)
    for name, longest in {"label": 300, "value_text": 500, "source": 255, "limits": 500}.items():
        setattr(evidence, name, getattr(entry, name).replace("\0", "")[:longest])
    return evidence


@transaction.atomic
def document_store(
    *, patient: Patient, name: str, content: bytes, imported: Imported, actor: User | None
) -> tuple[Document, bool]:
    """Returns the document, and whether it is new. The same file again changes nothing."""
    patient.lock()
    checksum = sha256_of(content)
    if earlier := patient.documents.defer("content", "text").filter(sha256=checksum).first():
        return earlier, False
    check_same_patient(patient, imported)
    entries = _not_seen_before(patient, imported)
    report = {
        "entries": len(entries),
        "skipped": sorted(imported.skipped.items()),
        "subjects": sorted(imported.subjects),
    }
    document = Document.objects.create(
        patient=patient,
        name=name[:255],
        format=imported.format,
        sha256=checksum,
        content=content,
        text=imported.text.replace("\0", " "),
        report=report | {"identified": bool(imported.identities or imported.subjects)},
        added_by=actor,
    )
    if any(identity.deceased for identity in imported.identities):
        patient.deceased = True
        patient.save(update_fields=["deceased"])
    stored = [_as_evidence(entry, document=document, original_sha256=checksum) for entry in entries]
    evidence_add(patient=patient, entries=stored, actor=actor, withdrawn_keys=imported.withdrawn_keys)
    audit_change("document.import", actor=actor, patient_id=patient.pk, target=document)
    return document, True


def _not_seen_before(patient: Patient, imported: Imported) -> list[Entry]:
    """A later export repeats most of an earlier one. Storing that again would undo a clinician's retraction."""
    compared = ("key", "excerpt", "concept", "status", "is_past", "effective_on")
    seen = set(patient.evidence.exclude(key="").values_list(*compared))
    changed = {e.key for e in imported.entries if tuple(getattr(e, name) for name in compared) not in seen}
    entries = [entry for entry in imported.entries if entry.key in changed]
    if repeated := len(imported.entries) - len(entries):
        imported.skipped["Already in the record from an earlier file"] += repeated
    return entries


def document_import(*, patient: Patient, name: str, content: bytes, actor: User | None) -> Document:
    imported = read_document(name, content)
    return document_store(patient=patient, name=name, content=content, imported=imported, actor=actor)[0]


def read_statement(*, text: str, on: date, actor: User) -> list[Evidence]:
    """What a clinician's own sentence would add to the ledger: itself, and each fact in it."""
    note = Entry(
        "note",
        _("Clinician's statement"),
        excerpt=text,
        effective_on=on,
        origin="clinician",
        source=str(actor),
    )
    return [_as_evidence(entry) for entry in _interpreted([note])]


@transaction.atomic
def fact_add(*, patient: Patient, text: str, on: date, actor: User) -> list[Evidence]:
    if on > timezone.localdate():
        raise Refusal(_("The date cannot be in the future."))
    if patient.evidence.filter(origin="clinician", excerpt=text, effective_on=on, retracted_at=None).exists():
        return []
    entries = read_statement(text=text, on=on, actor=actor)
    evidence_add(patient=patient, entries=entries, actor=actor)
    return entries
