from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clinicassist.accounts.request import api_user
from clinicassist.accounts.roles import Role
from clinicassist.api import validated
from clinicassist.ratelimit import check_rate
from simulator.access import access_assignment, access_own_run
from simulator.domain.citing import findings_named
from simulator.domain.engine import ITEM_KINDS, Action
from simulator.knowledge import replay
from simulator.models import CaseRun
from simulator.models.teaching import Mode
from simulator.presenters.workspace import catalogue, noted_findings, run_state
from simulator.services import action_send, assignment_start, practice_start


class CaseRunSerializer(serializers.ModelSerializer):
    mark = serializers.IntegerField(allow_null=True)

    class Meta:
        model = CaseRun
        fields = [
            "id",
            "conversation",
            "assignment",
            "heading",
            "mode",
            "level",
            "started_at",
            "finished_at",
            "mark",
            "summary",
        ]


class CaseRunStartSerializer(serializers.Serializer):
    assignment = serializers.UUIDField(required=False)
    presentation = serializers.SlugField(default="", allow_blank=True)
    mode = serializers.ChoiceField(Mode.choices, default=Mode.GUIDED)


class CaseActionSerializer(serializers.Serializer):
    kind = serializers.ChoiceField([*ITEM_KINDS, "interpret", "wait", "hint", "rank", "finish", "misheard"])
    target = serializers.CharField(max_length=100, default="", allow_blank=True)
    values = serializers.ListField(child=serializers.CharField(max_length=100), max_length=60, default=list)
    text = serializers.CharField(
        max_length=2000,
        default="",
        allow_blank=True,
        help_text="The grounds for a diagnosis. They are not marked.",
    )
    cited = serializers.ListField(
        child=serializers.CharField(max_length=100),
        max_length=60,
        default=list,
        help_text="The uncovered findings that a diagnosis rests on.",
    )
    client_id = serializers.RegexField(
        r"^[\w.:-]*$", max_length=64, default="", help_text="Makes a resend harmless."
    )


class GroundsSerializer(serializers.Serializer):
    text = serializers.CharField(max_length=2000, allow_blank=True)


class CaseRuns(generics.ListAPIView):
    """Your runs of teaching cases."""

    roles = (Role.STUDENT,)
    serializer_class = CaseRunSerializer
    queryset = CaseRun.objects.none()

    def get_queryset(self) -> QuerySet[CaseRun]:
        return CaseRun.objects.filter(student=api_user(self.request))

    @extend_schema(request={"application/json": CaseRunStartSerializer}, responses={201: CaseRunSerializer})
    def post(self, request: Request) -> Response:
        """Start a run. Ask the patient questions by sending messages to its conversation."""
        student, given = api_user(request), validated(CaseRunStartSerializer, request.data)
        check_rate("simulator.start", student.pk, limit=60, per_seconds=600)
        if "assignment" in given:
            run = assignment_start(
                assignment=access_assignment(student, given["assignment"]), student=student
            )
        else:
            run = practice_start(student=student, **given)
        return Response(CaseRunSerializer(run).data, status=201)


class CaseRunDetail(APIView):
    roles = (Role.STUDENT, Role.EDUCATOR)

    @extend_schema(responses=OpenApiTypes.OBJECT, operation_id="simulator_run_read")
    def get(self, request: Request, case_run_id: UUID) -> Response:
        """The run, what has been uncovered in it (`state`), and what can be done (`catalogue`)."""
        case_run = access_own_run(api_user(request), case_run_id)
        run = replay(case_run.conversation)
        offered = {
            kind: {one.id: one.label for one in each} for kind, each in catalogue(run.scenario).items()
        }
        return Response(
            {
                **CaseRunSerializer(case_run).data,
                "state": run_state(run, case_run.conversation.context),
                "catalogue": offered,
            }
        )


class CaseActions(APIView):
    roles = (Role.STUDENT, Role.EDUCATOR)

    @extend_schema(request={"application/json": CaseActionSerializer}, responses={202: OpenApiTypes.OBJECT})
    def post(self, request: Request, case_run_id: UUID) -> Response:
        """Take a step. What comes of it follows in the run's conversation."""
        case_run = access_own_run(api_user(request), case_run_id)
        given: dict[str, Any] = validated(CaseActionSerializer, request.data)
        text, cited = (given["text"], given["cited"]) if given["kind"] == "finish" else ("", ())
        action = Action(given["kind"], given["target"], tuple(given["values"]), text, tuple(cited))
        message = action_send(case_run=case_run, action=action, client_id=given["client_id"])
        return Response({"sequence": message.sequence}, status=202)


class CaseGrounds(APIView):
    roles = (Role.STUDENT, Role.EDUCATOR)

    @extend_schema(request={"application/json": GroundsSerializer}, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request, case_run_id: UUID) -> Response:
        """The uncovered `findings` that written reasoning names. Nothing is stored: cite those that were meant."""
        user, given = api_user(request), validated(GroundsSerializer, request.data)
        check_rate("simulator.grounds", user.pk, limit=600, per_seconds=600)
        run = replay(access_own_run(user, case_run_id).conversation)
        named = findings_named(run, given["text"])
        return Response({"findings": [one for one in noted_findings(run) if one["id"] in named]})
