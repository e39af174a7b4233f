from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clinicassist.accounts.request import api_user
from clinicassist.accounts.roles import EVERY_ROLE, Role
from clinicassist.jobs.api import JobSerializer
from clinicassist.jobs.services import job_start
from clinicassist.records.access import access_patient
from explain.risk import operations
from explain.risk.access import access_explanation
from explain.risk.domain.contract import RiskRequest, RiskResponse
from explain.risk.exports import evidence_bundle
from explain.risk.operations import ROLES, ExplanationAddress, Nothing, PatientAddress


class Explanations(APIView):
    roles = ROLES

    @extend_schema(
        request={"application/json": RiskRequest},
        responses={201: RiskResponse, 202: JobSerializer},
        parameters=[
            OpenApiParameter(
                "Prefer", location="header", description="From a clinician, `respond-async` runs it as a job."
            )
        ],
        description=operations.explain_risk.__doc__,
    )
    def post(self, request: Request) -> Response:
        user, asked = api_user(request), operations.parsed(RiskRequest, request.data)
        if request.headers.get("Prefer") == "respond-async" and user.role == Role.CLINICIAN:
            patient = access_patient(user, asked.patient_id, "risk.explain") if asked.patient_id else None
            job = job_start(
                kind="risk_explain", owner=user, patient=patient, parameters=asked.model_dump(mode="json")
            )
            return Response(JobSerializer(job).data, status=202)
        return Response(operations.explain_risk(user, asked), status=201)


class ExplanationDetail(APIView):
    roles = ROLES

    @extend_schema(responses=RiskResponse, description=operations.get_explanation.__doc__)
    def get(self, request: Request, explanation_id: UUID) -> Response:
        return Response(
            operations.get_explanation(api_user(request), ExplanationAddress(trace_id=explanation_id))
        )


class Replay(APIView):
    roles = ROLES

    @extend_schema(responses=OpenApiTypes.OBJECT, description=operations.replay_explanation.__doc__)
    def get(self, request: Request, explanation_id: UUID) -> Response:
        return Response(
            operations.replay_explanation(api_user(request), ExplanationAddress(trace_id=explanation_id))
        )


class Bundle(APIView):
    roles = (Role.CLINICIAN,)

    @extend_schema(
        responses={(200, "application/zip"): OpenApiTypes.BINARY},
        summary="The evidence bundle, with checksums",
    )
    def get(self, request: Request, explanation_id: UUID) -> HttpResponse:
        return evidence_bundle(access_explanation(api_user(request), explanation_id))


class TrendDetail(APIView):
    roles = ROLES

    @extend_schema(responses=OpenApiTypes.OBJECT, description=operations.risk_trend.__doc__)
    def get(self, request: Request, patient_id: UUID) -> Response:
        return Response(operations.risk_trend(api_user(request), PatientAddress(patient_id=patient_id)))


class Models(APIView):
    roles = ROLES

    @extend_schema(responses=OpenApiTypes.OBJECT, description=operations.list_models.__doc__)
    def get(self, request: Request) -> Response:
        return Response(operations.list_models(api_user(request), Nothing()))


class Contract(APIView):
    roles = EVERY_ROLE

    @extend_schema(responses=OpenApiTypes.OBJECT, summary="The JSON Schema that REST and MCP share")
    def get(self, request: Request) -> Response:
        return Response(operations.contract())
