"""One ledger entry as a FHIR R4 resource."""

import base64
from collections.abc import Callable
from copy import copy
from functools import cache

from clinicassist.language.concepts import lexicon
from clinicassist.records.fhir_export.measurements import loinc_of, quantity_of
from clinicassist.records.fhir_export.parts import HL7, Resource, coded, moment_of, reference, without_empties
from clinicassist.records.importers.codebook import codes
from clinicassist.records.importers.ledger_extension import extension_for
from clinicassist.records.models import Evidence
from clinicassist.terminology.selectors import Codings, clinic_codings

Kind, Origin, Status = Evidence.Kind, Evidence.Origin, Evidence.Status
_SYSTEMS = {"icd10cm": "http://hl7.org/fhir/sid/icd-10-cm"}
_VERIFICATION = {"present": "unconfirmed", "uncertain": "unconfirmed", "absent": "refuted"}
_RESTRICTED = {"security": [{"system": f"{HL7}/v3-Confidentiality", "code": "R"}]}


@cache
def _origin_in_words(origin: str) -> str:
    return str(Origin(origin).label)


def evidence_resource(entry: Evidence, codings: Codings | None = None) -> Resource:
    """Give `codings` when exporting many, so that they are looked up once."""
    stated = _as_sent(entry)
    # An answer in the patient's own words names no one condition or medicine, so it stays an observation.
    is_worded = entry.origin == Origin.PATIENT_REPORTED and not entry.concept
    build = _observation if is_worded else _BUILDERS.get(stated.kind, _observation)
    source = f"{_origin_in_words(entry.origin)}: {entry.source}"
    remarks = (source, entry.excerpt and f"“{entry.excerpt}”", entry.comments, entry.limits)
    resource = build(stated)
    # An allergy's concept is what it is to, and a relative's condition is not the patient's.
    if (
        entry.concept
        and entry.kind not in (Kind.ALLERGY, Kind.FAMILY_HISTORY)
        and entry.status == stated.status
    ):
        _add_codes(resource, (clinic_codings() if codings is None else codings).get(entry.concept, []))
    resource |= {"description": source} if build is _note else {"note": [{"text": one} for one in remarks]}
    meta = _RESTRICTED if entry.confidential else None
    resource = without_empties({"id": str(entry.pk), "meta": meta} | resource)
    return resource if entry.retracted_at else resource | {"extension": [extension_for(entry, resource)]}


def _add_codes(resource: Resource, codings: list[dict[str, str]]) -> None:
    """The sender's own code in a system stands."""
    if codings and (code := resource.get("code") or resource.get("medicationCodeableConcept")):
        given = {one.get("system") for one in code["coding"]}
        code["coding"] += [
            {name: one[name] for name in ("system", "code", "display")}
            for one in codings
            if one["system"] not in given
        ]


def _as_sent(entry: Evidence) -> Evidence:
    """The statement that the sender's codes belong to, where the entry is our reading of it."""
    if not (sent := entry.details.get("as_sent")):
        return entry
    stated = copy(entry)
    stated.concept = ""
    vars(stated).update({name: sent[name] for name in ("kind", "label", "status", "is_past", "value_text")})
    if stated.value_text:
        stated.value = None
    return stated


def _code(entry: Evidence) -> Resource:
    # A sender's own name for a code system, such as "L" in HL7, is no address.
    codings = [
        {name: part for name, part in one.items() if name != "system" or ":" in part} for one in entry.codes
    ]
    if not any("system" in one for one in codings):
        if entry.kind == Kind.OBSERVATION:
            codings += loinc_of(entry)
        elif entry.concept in lexicon() and entry.kind != Kind.ALLERGY:
            known = lexicon()[entry.concept].codes
            codings += [{"system": _SYSTEMS[name], "code": known[name]} for name in known.keys() & _SYSTEMS]
    return {"coding": codings, "text": entry.details.get("test_name") or entry.label}


def _verification(entry: Evidence) -> str:
    if entry.retracted_at:
        return "entered-in-error"
    checked = entry.status == Status.PRESENT and entry.origin != Origin.PATIENT_REPORTED
    return "confirmed" if checked else _VERIFICATION[entry.status]


def _clinical_status(entry: Evidence) -> str | None:
    if entry.retracted_at or (entry.is_past and entry.details.get("may_go_on")):
        return None
    return "inactive" if entry.is_past or entry.status == "absent" else "active"


def _result_status(entry: Evidence) -> str:
    if entry.retracted_at:
        return "entered-in-error"
    if entry.origin in (Origin.PATIENT_REPORTED, Origin.CAMERA):
        return "preliminary"
    if entry.is_value_in_doubt:
        return "preliminary"
    # Older entries say so only in their limits.
    return entry.result_status or ("preliminary" if "reliminary" in entry.limits else "final")


def _value(entry: Evidence) -> Resource:
    if entry.value is not None:
        quantity = quantity_of(entry, entry.value, entry.reported_value)
        return {"valueQuantity": quantity | {"comparator": entry.comparator}}
    if entry.value_text and (entry.kind == Kind.OBSERVATION or not entry.concept):
        return {"valueString": entry.value_text}
    status = entry.details.get("when_final", entry.status)
    return {"valueString": ", ".join(filter(None, [status, "in the past" * entry.is_past, entry.value_text]))}


def _observation(entry: Evidence) -> Resource:
    is_standard = entry.flag in codes()["flags"]
    ends = {"low": entry.reference_low, "high": entry.reference_high}
    normal = {end: quantity_of(entry, value, entry.reported_range) for end, value in ends.items()}
    return {
        "resourceType": "Observation",
        "status": _result_status(entry),
        "code": _code(entry),
        "subject": reference(entry.patient_id),
        "effectiveDateTime": moment_of(entry),
        "issued": entry.issued_at and entry.issued_at.isoformat(),
        **_value(entry),
        "interpretation": [
            coded("v3-ObservationInterpretation", entry.flag) if is_standard else {"text": entry.flag}
        ],
        "specimen": {"display": entry.specimen or entry.details.get("specimen")},
        "method": {"text": entry.details.get("method")},
        "referenceRange": [normal | {"text": entry.reported_range}],
    }


def _note(entry: Evidence) -> Resource:
    words = base64.b64encode((entry.excerpt or entry.label).encode()).decode()
    status = _result_status(entry)
    return {
        "resourceType": "DocumentReference",
        "status": "entered-in-error" if entry.retracted_at else "current",
        "docStatus": "amended" if status == "corrected" else status,
        "type": {"text": entry.label},
        "subject": reference(entry.patient_id),
        "content": [{"attachment": {"contentType": "text/plain; charset=utf-8", "data": words}}],
        "context": {"period": {"start": moment_of(entry)}},
    }


def _condition(entry: Evidence) -> Resource:
    return {
        "resourceType": "Condition",
        "clinicalStatus": coded("condition-clinical", _clinical_status(entry)),
        "verificationStatus": coded("condition-ver-status", _verification(entry)),
        "code": _code(entry),
        "subject": reference(entry.patient_id),
        "recordedDate": moment_of(entry),
    }


def _allergy(entry: Evidence) -> Resource:
    # The code for "no known allergy" is a denial already, which must not be denied again.
    denies = entry.label.lower().startswith("no known") or any(
        one.get("code") in codes()["no_allergy"] for one in entry.codes
    )
    if (denies or entry.concept == "allergy") and entry.status == Status.ABSENT:
        entry = copy(entry)
        if not denies:  # "no allergies", in other words
            entry.label, entry.concept = "No known allergies", ""
        entry.status = Status.PRESENT
    return {
        "resourceType": "AllergyIntolerance",
        "clinicalStatus": coded("allergyintolerance-clinical", _clinical_status(entry)),
        "verificationStatus": coded("allergyintolerance-verification", _verification(entry)),
        "criticality": entry.details.get("criticality"),
        "code": _code(entry),
        "patient": reference(entry.patient_id),
        "recordedDate": moment_of(entry),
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
        "dateAsserted": moment_of(entry),
    }


def _procedure(entry: Evidence) -> Resource:
    status = {
        "present": "in-progress" if entry.details.get("open") else "completed",
        "absent": "not-done",
        "uncertain": "unknown",
    }
    # A report or a letter is dated by when it was said, which is not when the operation was.
    first, last = entry.details.get("from"), entry.details.get("to")
    return {
        "resourceType": "Procedure",
        "status": "entered-in-error" if entry.retracted_at else status[entry.status],
        "code": _code(entry),
        "subject": reference(entry.patient_id),
        **(
            {"performedDateTime": last}
            if first == last
            else {"performedPeriod": {"start": first, "end": last}}
        ),
    }


def _family_history(entry: Evidence) -> Resource:
    if entry.status != Status.PRESENT:
        return _observation(entry) | {"code": {"text": f"Family history: {entry.label}"}}
    return {
        "resourceType": "FamilyMemberHistory",
        "status": "entered-in-error" if entry.retracted_at else "partial",
        "patient": reference(entry.patient_id),
        "date": moment_of(entry),
        "relationship": coded("v3-RoleCode", "FAMMEMB"),
        "condition": [{"code": _code(entry)}],
    }


_BUILDERS: dict[str, Callable[[Evidence], Resource]] = {
    Kind.CONDITION: _condition,
    Kind.ALLERGY: _allergy,
    Kind.MEDICINE: _medicine,
    Kind.PROCEDURE: _procedure,
    Kind.FAMILY_HISTORY: _family_history,
    Kind.NOTE: _note,
}
