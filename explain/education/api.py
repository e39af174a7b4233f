from typing import Any
from uuid import UUID

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clinicassist.accounts.request import api_user
from clinicassist.accounts.roles import Role
from clinicassist.agents.api import ConversationSerializer
from clinicassist.api import validated
from clinicassist.clinic.selectors import with_numbers
from clinicassist.language.units import analytes
from clinicassist.language.values import Level
from clinicassist.ratelimit import check_rate
from clinicassist.records.access import access_patient
from clinicassist.records.models import Patient
from clinicassist.records.selectors import evidence_visible_to
from explain.education.domain.ranges import ADVICE, label_of
from explain.education.forms import LONGEST_COMMENT
from explain.education.releasing import expects_privacy, results_release
from explain.education.results import Received, observations_record, scan_record
from explain.education.selectors import person_for, result_series
from explain.education.services import chat_open

SENDERS = (Role.PATIENT, Role.CLINICIAN)


def _optional(**options: Any) -> serializers.FloatField:
    return serializers.FloatField(required=False, allow_null=True, **options)


class ScanSerializer(serializers.Serializer):
    heart_rate_bpm = _optional()
    hrv_sdnn_ms = _optional()
    breathing_rate_bpm = _optional()
    systolic_blood_pressure_mmhg = _optional()
    diastolic_blood_pressure_mmhg = _optional()
    bmi_kg_per_m2 = _optional()
    average_signal_quality = _optional(max_value=100, help_text="From 0 to 1; above 1, a percentage.")

    def validate_average_signal_quality(self, value: float | None) -> float | None:
        if value != value:
            raise serializers.ValidationError("It must be a number.")
        return value


class ReceivedResultsSerializer(serializers.Serializer):
    stored = serializers.IntegerField(help_text="Zero if all of it had been sent before.")
    repeat = serializers.BooleanField(help_text="The signal was poor: ask for another scan.")
    skipped = serializers.ListField(child=serializers.CharField())
    emergency_advice = serializers.CharField(allow_null=True, help_text="Show this to the patient at once.")
    urgent_advice = serializers.CharField(
        allow_null=True, help_text="Show this too: it needs a clinician today."
    )
    duplicates = serializers.IntegerField(
        help_text="How many values had been sent before, and were not stored again."
    )


class ResultReadingSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    value = serializers.FloatField()
    comparator = serializers.CharField(allow_blank=True)
    reported_value = serializers.CharField(allow_blank=True, help_text="The sender's own number.")
    reported_unit = serializers.CharField(allow_blank=True)
    effective_on = serializers.DateField(allow_null=True)


class ResultSeriesSerializer(serializers.Serializer):
    measure = serializers.CharField()
    name = serializers.CharField()
    unit = serializers.CharField()
    is_estimate = serializers.BooleanField()
    place = serializers.CharField(allow_blank=True, help_text="Of the latest: low, within, high, or empty.")
    low = serializers.FloatField(allow_null=True)
    high = serializers.FloatField(allow_null=True)
    range_source = serializers.CharField(allow_null=True)
    readings = ResultReadingSerializer(many=True)


class ReleaseResultsSerializer(serializers.Serializer):
    ids = serializers.ListField(child=serializers.UUIDField(), max_length=1000)
    comment = serializers.CharField(
        required=False, default="", allow_blank=True, max_length=LONGEST_COMMENT, help_text="For the patient."
    )
    hide_from_carers = serializers.BooleanField(
        default=None, allow_null=True, help_text="By default, true for a patient of 12 to 17."
    )


class ReleasedResultsSerializer(serializers.Serializer):
    released = serializers.IntegerField()


def _sending(request: Request, patient_id: UUID) -> Patient:
    patient = access_patient(api_user(request), patient_id, "results.add")
    check_rate("results", api_user(request).pk, limit=6000, per_seconds=3600)
    return patient


def _received(received: Received) -> Response:
    advice = {
        name: with_numbers(ADVICE[level]) if received.level is level else None
        for name, level in (("emergency_advice", Level.CRITICAL), ("urgent_advice", Level.URGENT))
    }
    data = ReceivedResultsSerializer(vars(received) | advice).data
    return Response(data, status=201 if received.stored else 200)


class Scans(APIView):
    roles = SENDERS

    @extend_schema(request=ScanSerializer, responses=dict.fromkeys((200, 201), ReceivedResultsSerializer))
    def post(self, request: Request, patient_id: UUID) -> Response:
        """Store a camera scan's estimates. Any field may be missing."""
        patient = _sending(request, patient_id)
        scan = validated(ScanSerializer, request.data)
        return _received(scan_record(patient=patient, scan=scan, actor=api_user(request)))


class Observations(APIView):
    roles = SENDERS

    @extend_schema(
        request=OpenApiTypes.OBJECT, responses=dict.fromkeys((200, 201), ReceivedResultsSerializer)
    )
    def post(self, request: Request, patient_id: UUID) -> Response:
        """Store a FHIR R4 Observation, or a Bundle of them. A clinician's wait for release."""
        patient = _sending(request, patient_id)
        return _received(observations_record(patient=patient, resource=request.data, actor=api_user(request)))


class Results(APIView):
    roles = SENDERS

    @extend_schema(responses=ResultSeriesSerializer(many=True))
    def get(self, request: Request, patient_id: UUID) -> Response:
        """Each measurement that you may see, with its range and its latest readings."""
        user = api_user(request)
        patient = access_patient(user, patient_id, "results.read")
        rows = [
            {
                **{name: getattr(one, name) for name in ("measure", "is_estimate", "place", "readings")},
                "name": label_of(one.measure),
                "unit": analytes()[one.measure].unit,
                "low": one.usual and one.usual.low,
                "high": one.usual and one.usual.high,
                "range_source": one.usual and one.usual.source,
            }
            for one in result_series(evidence_visible_to(user, patient), patient, person_for(user, patient))
        ]
        return Response(ResultSeriesSerializer(rows, many=True).data)


class Release(APIView):
    roles = (Role.CLINICIAN,)

    @extend_schema(request=ReleaseResultsSerializer, responses=ReleasedResultsSerializer)
    def post(self, request: Request, patient_id: UUID) -> Response:
        """Let the patient see these results."""
        user = api_user(request)
        patient = access_patient(user, patient_id, "results.release")
        given = validated(ReleaseResultsSerializer, request.data)
        hidden = expects_privacy(patient) if given["hide_from_carers"] is None else given["hide_from_carers"]
        released = results_release(
            patient=patient,
            chosen=given["ids"],
            comment=given["comment"],
            hide_from_carers=hidden,
            actor=user,
        )
        return Response({"released": released})


class Questions(APIView):
    roles = (Role.PATIENT,)

    @extend_schema(request=None, responses=ConversationSerializer)
    def post(self, request: Request, patient_id: UUID) -> Response:
        """Open your chat about results and risk. Then send it messages."""
        user = api_user(request)
        patient = access_patient(user, patient_id, "results.ask")
        return Response(ConversationSerializer(chat_open(user=user, patient=patient)).data)
