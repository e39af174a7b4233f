"""Patients and ledger entries as FHIR R4 resources."""

import base64
import mimetypes
import uuid
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from django.utils import timezone

from clinicassist import registry
from clinicassist.language.concepts import lexicon
from clinicassist.language.units import analytes
from clinicassist.records.models import Document, Evidence, Patient

Resource = dict[str, Any]

_HL7 = "http://terminology.hl7.org/CodeSystem"
_SYSTEMS = {"snomed": "http://snomed.info/sct", "icd10": "http://hl7.org/fhir/sid/icd-10"}
_DATE_LENGTHS = {"day": 10, "month": 7, "year": 4}
_VERIFICATION = {"present": "unconfirmed", "uncertain": "unconfirmed", "absent": "refuted"}


def reference(resource_id: object) -> Resource:
    return {"reference": f"urn:uuid:{resource_id}"}


def bundle(kind: str, resources: Iterable[Resource]) -> Resource:
    return {
        "resourceType": "Bundle",
        "identifier": {"system": "urn:ietf:rfc:3986", "value": f"urn:uuid:{uuid.uuid4()}"},
        "type": kind,
        "timestamp": timezone.now().isoformat(),
        "entry": [{"fullUrl": f"urn:uuid:{resource['id']}", "resource": resource} for resource in resources],
    }


def whole_record(patient: Patient) -> Resource:
    """The ledger with its retractions, the originals, and whatever each app holds."""
    resources = [patient_resource(patient), *map(evidence_resource, patient.evidence.order_by("recorded_at"))]
    resources += map(_document, patient.documents.order_by("added_at"))
    return bundle(
        "collection",
        [*resources, *(one for path in registry.fhir_exporters for one in registry.call(path, patient))],
    )


def _document(document: Document) -> Resource:
    attachment = {
        "contentType": mimetypes.guess_type(document.name)[0] or "application/octet-stream",
        "title": document.name,
    }
    return {
        "resourceType": "DocumentReference",
        "id": str(document.pk),
        "status": "current",
        "subject": reference(document.patient_id),
        "date": document.added_at.isoformat(),
        "content": [{"attachment": attachment | {"data": base64.b64encode(document.content).decode()}}],
    }


def without_empties(value: Any) -> Any:
    """FHIR forbids null, empty strings, empty lists and empty objects. Zero and false are values."""
    if type(value) is dict:
        return {name: kept for name, part in value.items() if (kept := without_empties(part)) or kept == 0}
    if type(value) is list:
        return [kept for part in value if (kept := without_empties(part)) or kept == 0]
    return value


def patient_resource(patient: Patient) -> Resource:
    contacts = (("phone", patient.phone), ("email", patient.email))
    return without_empties(
        {
            "resourceType": "Patient",
            "id": str(patient.pk),
            "identifier": [{"value": patient.record_number}],
            "name": [{"family": patient.family_name, "given": [patient.given_name]}],
            "gender": patient.sex or "unknown",
            "birthDate": patient.birth_date.isoformat(),
            "deceasedBoolean": patient.deceased or None,
            "telecom": [{"system": system, "value": value} for system, value in contacts if value],
        }
    )


@cache
def _origin_in_words(origin: str) -> str:
    return str(Evidence.Origin(origin).label)


def evidence_resource(entry: Evidence) -> Resource:
    # An answer in the patient's own words names no one condition or medicine, so it stays an observation.
    is_worded = entry.origin == Evidence.Origin.PATIENT_REPORTED and not entry.concept
    build = _observation if is_worded else _BUILDERS.get(entry.kind, _observation)
    remarks = [
        f"{_origin_in_words(entry.origin)}: {entry.source}",
        entry.excerpt and f"“{entry.excerpt}”",
        entry.limits,
    ]
    return without_empties(
        {"id": str(entry.pk), **build(entry), "note": [{"text": remark} for remark in remarks]}
    )


def _code(entry: Evidence) -> Resource:
    codings = []
    if entry.kind == Evidence.Kind.OBSERVATION and entry.concept in analytes():
        codings = [
            {"system": "http://loinc.org", "code": code} for code in analytes()[entry.concept].loinc[:1]
        ]
    elif entry.concept in lexicon():
        codes = lexicon()[entry.concept].codes
        codings = [
            {"system": _SYSTEMS[name], "code": str(code)} for name, code in codes.items() if name in _SYSTEMS
        ]
    return {"coding": codings, "text": entry.label}


def _coded(system: str, code: str | None) -> Resource:
    return {"coding": [{"system": f"{_HL7}/{system}", "code": code}]} if code else {}


def _date(entry: Evidence) -> str | None:
    return (
        entry.effective_on.isoformat()[: _DATE_LENGTHS[entry.date_precision]] if entry.effective_on else None
    )


def _verification(entry: Evidence) -> str:
    if entry.retracted_at:
        return "entered-in-error"
    checked = entry.status == Evidence.Status.PRESENT and entry.origin != Evidence.Origin.PATIENT_REPORTED
    return "confirmed" if checked else _VERIFICATION[entry.status]


def _clinical_status(entry: Evidence) -> str | None:
    return (
        None if entry.retracted_at else "inactive" if entry.is_past or entry.status == "absent" else "active"
    )


def _observation(entry: Evidence) -> Resource:
    def quantity(value: float | None) -> Resource:
        return {} if value is None else {"value": value, "unit": entry.unit}

    stated = ", ".join(filter(None, [entry.status, "in the past" if entry.is_past else "", entry.value_text]))
    value: Resource = {"valueString": entry.value_text if entry.value_text and not entry.concept else stated}
    if entry.value is not None:
        value = {"valueQuantity": quantity(entry.value) | {"comparator": entry.comparator}}
    unchecked = entry.origin in (Evidence.Origin.PATIENT_REPORTED, Evidence.Origin.CAMERA)
    return {
        "resourceType": "Observation",
        "status": "entered-in-error" if entry.retracted_at else "preliminary" if unchecked else "final",
        "code": _code(entry),
        "subject": reference(entry.patient_id),
        "effectiveDateTime": _date(entry),
        "referenceRange": [{"low": quantity(entry.reference_low), "high": quantity(entry.reference_high)}],
        **value,
    }


def _condition(entry: Evidence) -> Resource:
    return {
        "resourceType": "Condition",
        "clinicalStatus": _coded("condition-clinical", _clinical_status(entry)),
        "verificationStatus": _coded("condition-ver-status", _verification(entry)),
        "code": _code(entry),
        "subject": reference(entry.patient_id),
        "recordedDate": _date(entry),
    }


def _allergy(entry: Evidence) -> Resource:
    return {
        "resourceType": "AllergyIntolerance",
        "clinicalStatus": _coded("allergyintolerance-clinical", _clinical_status(entry)),
        "verificationStatus": _coded("allergyintolerance-verification", _verification(entry)),
        "code": _code(entry),
        "patient": reference(entry.patient_id),
        "recordedDate": _date(entry),
    }


def _medicine(entry: Evidence) -> Resource:
    status = {
        "present": "completed" if entry.is_past else "active",
        "absent": "not-taken",
        "uncertain": "unknown",
    }
    return {
        "resourceType": "MedicationStatement",
        "status": "entered-in-error" if entry.retracted_at else status[entry.status],
        "medicationCodeableConcept": _code(entry),
        "subject": reference(entry.patient_id),
        "dateAsserted": _date(entry),
    }


def _procedure(entry: Evidence) -> Resource:
    status = {"present": "completed", "absent": "not-done", "uncertain": "unknown"}
    return {
        "resourceType": "Procedure",
        "status": "entered-in-error" if entry.retracted_at else status[entry.status],
        "code": _code(entry),
        "subject": reference(entry.patient_id),
        # A patient's report is dated by when they said it, which is not when the operation was.
        "performedDateTime": None if entry.origin == Evidence.Origin.PATIENT_REPORTED else _date(entry),
    }


def _family_history(entry: Evidence) -> Resource:
    if entry.status != Evidence.Status.PRESENT:
        return _observation(entry) | {"code": {"text": f"Family history: {entry.label}"}}
    return {
        "resourceType": "FamilyMemberHistory",
        "status": "entered-in-error" if entry.retracted_at else "partial",
        "patient": reference(entry.patient_id),
        "date": _date(entry),
        "relationship": _coded("v3-RoleCode", "FAMMEMB"),
        "condition": [{"code": _code(entry)}],
    }


_BUILDERS: dict[str, Callable[[Evidence], Resource]] = {
    Evidence.Kind.CONDITION: _condition,
    Evidence.Kind.ALLERGY: _allergy,
    Evidence.Kind.MEDICINE: _medicine,
    Evidence.Kind.PROCEDURE: _procedure,
    Evidence.Kind.FAMILY_HISTORY: _family_history,
}
