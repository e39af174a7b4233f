from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clinicassist.accounts.request import api_user
from clinicassist.accounts.roles import FRONT_DESK
from clinicassist.api import validated
from clinicassist.audit.services import audit_list
from review.desk.selectors import access_desk_decision, desk_decisions, desk_task
from review.desk.services import ACTIONS, desk_act
from review.models import Decision


class DeskTaskSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    type = serializers.CharField()
    due_on = serializers.DateField()
    promised_by = serializers.CharField()
    patient = serializers.UUIDField(source="patient.pk")
    patient_name = serializers.CharField(source="patient")
    phones = serializers.ListField(child=serializers.CharField())
    carers_phones = serializers.ListField(
        child=serializers.CharField(), help_text="Those known to be a carer's."
    )
    carer = serializers.CharField(help_text="Who wrote, if it was not the patient.")
    is_reopened = serializers.BooleanField(
        help_text="It is back with a clinician, and may no longer be wanted."
    )
    has_booking_link = serializers.BooleanField()
    tries = serializers.IntegerField()


class DeskActionSerializer(serializers.Serializer):
    action = serializers.ChoiceField(ACTIONS)


class Desk(generics.ListAPIView):
    """Appointments and paperwork that clinicians have promised, by due date."""

    roles = FRONT_DESK
    serializer_class = DeskTaskSerializer

    def get_queryset(self) -> QuerySet[Decision]:
        return desk_decisions()

    def paginate_queryset(self, queryset: Any) -> Any:
        tasks = [desk_task(one) for one in super().paginate_queryset(queryset) or []]
        audit_list("desk.list", actor=self.request.user, patient_ids=(task.patient.pk for task in tasks))
        return tasks


class DeskAction(APIView):
    roles = FRONT_DESK

    @extend_schema(request=DeskActionSerializer, responses={204: None}, summary="Note what reception did")
    def post(self, request: Request, decision_id: UUID) -> Response:
        decision = access_desk_decision(api_user(request), decision_id)
        desk_act(decision=decision, actor=api_user(request), **validated(DeskActionSerializer, request.data))
        return Response(status=204)
