"""Adding patients from a clinic's CSV list."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from clinicassist.accounts.models import User
from clinicassist.audit.services import audit_changes
from clinicassist.clinic.forms import could_be_birth_date
from clinicassist.errors import Refusal
from clinicassist.queries import insert
from clinicassist.records.models import Patient
from clinicassist.tabular import Row, TableError, parse_date, read_rows

MOST_ROWS = 50_000
_REQUIRED = ("given_name", "family_name", "birth_date")
_SPELLINGS = {
    "given_name": "first_name firstname forename forenames given first given_names",
    "family_name": "last_name lastname surname family last",
    "birth_date": "dob d_o_b date_of_birth birthdate born birthday",
    "record_number": "mrn id patient_id patient_number nhs_number nhs_no hospital_number number",
    "phone": "telephone tel mobile phone_number cell",
    "email": "e_mail email_address e_mail_address",
    "sex": "gender sex_at_birth",
}
_SEXES = {"f": "female", "female": "female", "woman": "female", "m": "male", "male": "male", "man": "male"}
_SEXES |= dict.fromkeys(("", "u", "unknown", "other", "o", "x", "n/a"), "")


@dataclass
class ListReport:
    added: int = 0
    known: int = 0
    problems: list[str] = field(default_factory=list)


def _read(upload: Any) -> list[Row]:
    aliases = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings.split()}
    rows = []
    try:
        for row in read_rows(upload, expected=_REQUIRED, aliases=aliases):
            rows.append(row)
            if len(rows) > MOST_ROWS:
                raise Refusal(_("A list can hold at most %s patients. Split it.") % f"{MOST_ROWS:,}")
    except TableError as error:
        raise Refusal(str(error)) from error
    if not rows:
        raise Refusal(_("The list has a header and no patients."))
    if absent := [name for name in _REQUIRED if not any(name in row.values for row in rows)]:
        raise Refusal(_("The list has no column for: %s.") % ", ".join(absent).replace("_", " "))
    return rows


def _plain(text: str) -> str:
    """The same name, whichever computer or word processor typed it."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())


def _patient(row: Row, day_first: bool | None) -> Patient:
    if row.error:
        raise ValueError(row.error)
    cells = {name: _plain(str(row.values.get(name) or "")) for name in _SPELLINGS}
    born, sex = parse_date(cells.pop("birth_date"), day_first=day_first), cells.pop("sex").lower()
    if not could_be_birth_date(born):
        raise ValueError(_("The date of birth must be between 1900 and today."))
    if sex not in _SEXES:
        raise ValueError(_("The sex must be female, male or empty."))
    patient = Patient(birth_date=born, sex=_SEXES[sex], **cells)
    try:
        patient.clean_fields(exclude=["department"])
    except ValidationError as error:
        raise ValueError(
            " ".join(
                f"{name.replace('_', ' ').capitalize()}: {said[0]}"
                for name, said in error.message_dict.items()
            )
        ) from error
    return patient


def _identity(given_name: str, family_name: str, birth_date: date) -> tuple[str, str, date]:
    return _plain(given_name).casefold(), _plain(family_name).casefold(), birth_date


def _new_patients(rows: Iterable[Row], day_first: bool | None, report: ListReport) -> list[Patient]:
    numbered, numbers_of, new = {}, {}, []
    for number, *person in Patient.objects.values_list("record_number", *_REQUIRED):
        numbered[number.casefold()], numbers_of[_identity(*person)] = _identity(*person), number
    for row in rows:
        try:
            patient = _patient(row, day_first)
            identity = _identity(patient.given_name, patient.family_name, patient.birth_date)
            number = patient.record_number.casefold()
            if number and numbered.get(number, identity) != identity:
                raise ValueError(
                    _("That record number belongs to someone with another name or date of birth.")
                )
        except ValueError as error:
            report.problems.append(
                _("Line %(line)d: %(cause)s") % {"line": row.line or row.number, "cause": error}
            )
            continue
        # Two people can share a name and a birthday only if each has a number of their own.
        if (number and number in numbered) or (
            identity in numbers_of and not (number and numbers_of[identity])
        ):
            report.known += 1
        else:
            numbered[number], numbers_of[identity] = identity, number
            new.append(patient)
    return new


def patients_import(*, upload: Any, day_first: bool | None, actor: User) -> ListReport:
    """Adds those who are new and changes nobody, so a corrected list can simply be imported again."""
    report = ListReport()
    new = _new_patients(_read(upload), day_first, report)
    with transaction.atomic():
        insert(*new)
        audit_changes("patient.add", actor=actor, patient_ids=(one.pk for one in new))
    report.added = len(new)
    return report
