"""Turns an OSCE case in the AgentClinic layout into a draft. The educator then adds its weights and rubric."""

import re
from collections.abc import Iterator
from typing import Any

from simulator.domain.case import Case, CaseError, parse_case
from simulator.domain.library import library

_HISTORY = {
    "history": "tell_more",
    "past_medical_history": "past_history",
    "social_history": "occupation",
    "family_history": "family_history",
    "review_of_systems": "other_symptoms",
    "medications": "medicines",
    "current_medications": "medicines",
    "allergies": "allergies",
}
_SAME_AS = {
    "general_examination": "appearance",
    "general_appearance": "appearance",
    "abdominal_examination": "abdomen",
    "neurological_examination": "neurology",
    "cardiovascular_examination": "heart_sounds",
    "respiratory_examination": "lung_sounds",
    "skin_examination": "skin",
    "complete_blood_count": "blood_count",
    "cbc": "blood_count",
    "chest_x_ray": "chest_xray",
    "electrocardiogram": "ecg",
    "echocardiogram": "echo",
    "liver_function_tests": "liver_tests",
}
_FOLDERS = (
    "imaging",
    "imaging_studies",
    "blood_tests",
    "blood_work",
    "laboratory_tests",
    "laboratory_studies",
)
_VITALS = {
    "pulse": r"(?:heart rate|pulse)\D{0,5}(\d{2,3})\b",
    "systolic": r"pressure\D{0,5}(\d{2,3})/",
    "diastolic": r"pressure\D{0,5}\d{2,3}/(\d{2,3})",
    "breathing": r"respirat\w+(?: rate)?\D{0,5}(\d{1,2})\b",
    "spo2": r"(?:saturation|spo2|oximetry)\D{0,5}(\d{2,3})",
    "temperature": r"\b([34]\d(?:\.\d)?) ?°? ?c\b",
}


def _key(name: object) -> str:
    return re.sub(r"\W+", "_", str(name).casefold()).strip("_")[:80] or "item"


def _keyed(given: object) -> dict[str, Any]:
    return {_key(name): value for name, value in given.items()} if isinstance(given, dict) else {}


def _prose(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(
            f"{str(name).replace('_', ' ')}: {_prose(one).rstrip('.')}." for name, one in value.items()
        )
    return "; ".join(map(_prose, value)) if isinstance(value, list) else str(value)


def is_osce(given: object) -> bool:
    return bool(_keyed(given).keys() & {"patient_actor", "osce_examination"})


def _responses(section: object, kind: str) -> Iterator[tuple[str, dict[str, str]]]:
    for name, value in section.items() if isinstance(section, dict) else ():
        key = _SAME_AS.get(_key(name), _key(name))
        if key in _FOLDERS and isinstance(value, dict):
            yield from _responses(value, kind)
        elif key in library().items and library().items[key].kind == kind:
            yield key, {"say": _prose(value)}
        elif key != "vital_signs":
            yield (
                f"{kind}_{key}",
                {"say": _prose(value), "kind": kind, "label": str(name).replace("_", " ")[:200]},
            )


def osce_draft(given: dict[str, Any]) -> Case:
    source = _keyed(given)
    source |= _keyed(source.get("osce_examination"))
    actor, answer = _keyed(source.get("patient_actor")), str(source.get("correct_diagnosis") or "")
    if not (actor and answer):
        raise CaseError("An OSCE case needs a patient_actor and a correct_diagnosis.")
    examination = source.get("physical_examination_findings")
    signs = _prose(_keyed(examination).get("vital_signs", "")).casefold()
    who = _prose(actor.get("demographics", "")).casefold()
    years = re.search(r"(\d{1,3})[- ]?(?:year|y/?o)|age: (\d+)", who)
    infant = re.search(r"month|week|day|born", who)
    symptoms = _keyed(actor.get("symptoms"))
    responses: dict[str, Any] = {
        to: {"say": _prose(actor[name])} for name, to in _HISTORY.items() if actor.get(name)
    }
    if "occupation" in responses:  # one paragraph covers them all, and a stock answer might contradict it
        responses |= dict.fromkeys(("smoking", "alcohol", "drugs", "household"), responses["occupation"])
    if others := symptoms.get("secondary_symptoms"):
        review = responses.get("other_symptoms", {}).get("say", "")
        responses["other_symptoms"] = {"say": f"{_prose(others)}. {review}".strip()}
    responses |= dict(_responses(examination, "examination")) | dict(
        _responses(source.get("test_results"), "test")
    )
    known = {one.label.casefold(): one.id for one in library().diagnoses.values()}
    diagnosis = known.get(answer.casefold(), _key(answer))
    vitals = {name: match[1] for name, pattern in _VITALS.items() if (match := re.search(pattern, signs))}
    return parse_case(
        {
            "id": _key(source.get("id") or answer),
            "title": answer[:200],
            "presentation": "other",
            "diagnosis": diagnosis,
            "persona": {
                "name": "Sam Taylor",
                "age": int(years[1] or years[2]) if years else 0 if infant else 40,
                "sex": "female" if re.search(r"female|woman|girl", who) else "male",
            },
            "opening": _prose(symptoms.get("primary_symptom") or "I am not well"),
            "responses": responses,
            "stages": [{"id": "arrival", "title": "On arrival", "vitals": vitals}],
            "differential": [{"id": diagnosis, "label": answer[:200]}],
            "teaching": _prose(source.get("objective_for_doctor", "")),
        }
    )
