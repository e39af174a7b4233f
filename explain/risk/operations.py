"""What REST and MCP both offer, so that the two cannot drift apart."""

from functools import cache
from typing import Any
from uuid import UUID

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import models_json_schema

from clinicassist.accounts.models import User
from clinicassist.accounts.roles import Role
from clinicassist.errors import Refusal
from clinicassist.records.access import access_patient
from explain.risk.access import access_explanation
from explain.risk.domain.contract import RiskRequest, RiskResponse
from explain.risk.knowledge import current_knowledge
from explain.risk.selectors import trend_of
from explain.risk.services import explanation_create, explanation_replay

ROLES = (Role.CLINICIAN, Role.PATIENT)


class ExplanationAddress(BaseModel):
    trace_id: UUID


class PatientAddress(BaseModel):
    patient_id: UUID


class Nothing(BaseModel):
    pass


def parsed(schema: type[BaseModel], given: Any) -> Any:
    try:
        return schema.model_validate(given)
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, one['loc'][:2])) or 'body'}: {one['msg']}." for one in error.errors()[:5]
        )
        raise Refusal(" ".join(problems)) from error


@cache
def contract() -> dict[str, Any]:
    _names, schema = models_json_schema(
        [(RiskRequest, "validation"), (RiskResponse, "serialization")], title="Diabetes risk"
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$ref": "#/$defs/RiskResponse",
        **schema,
    }


def explain_risk(user: User, request: RiskRequest) -> dict[str, Any]:
    """Score one person's diabetes risk and explain it, or give the reason for a referral instead."""
    return explanation_create(user=user, request=request).result


def get_explanation(user: User, address: ExplanationAddress) -> dict[str, Any]:
    """Fetch a stored explanation by its trace id."""
    explanation = access_explanation(user, address.trace_id)
    if explanation.withdrawn_at:
        caution = {"code": "withdrawn", "text": "It was withdrawn, or replaced by a corrected score."}
    elif explanation.is_out_of_date:
        caution = {
            "code": "out_of_date",
            "text": "A result that it used has been corrected or taken out of the record.",
        }
    else:
        return explanation.result
    return explanation.result | {"cautions": [caution, *explanation.result["cautions"]]}


def replay_explanation(user: User, address: ExplanationAddress) -> dict[str, Any]:
    """Work a stored explanation out again under its own versions, and say whether every number is the same."""
    again, identical = explanation_replay(access_explanation(user, address.trace_id))
    return {"identical": identical, "result": again.model_dump(mode="json")}


def risk_trend(user: User, address: PatientAddress) -> dict[str, Any]:
    """A patient's scores over time under one model, and what drove the change in percentage points."""
    if (trend := trend_of(user, access_patient(user, address.patient_id, "risk.trend"))) is None:
        return {"points": [], "drivers": []}
    points = zip(trend.explanations, trend.risks, strict=True)
    return {
        "points": [
            {"trace_id": str(one.pk), "as_of": one.as_of.isoformat(), "risk": risk} for one, risk in points
        ],
        "drivers": [{"label": label, "percentage_points": points} for label, points in trend.change.parts],
    }


def list_models(user: User, _nothing: Nothing) -> dict[str, Any]:
    """The models in use, with their inputs, versions and preprocessing hashes."""
    return {
        "models": [
            {
                "name": name,
                "title": model.definition.title,
                "horizon": model.definition.horizon,
                "inputs": model.names,
            }
            | {"model_version": model.version, "preprocessing_hash": model.preprocessing_hash}
            for name, model in current_knowledge().models.items()
        ]
    }
