from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import FRONT_DESK, allow
from clinicassist.audit.services import audit_list
from clinicassist.clinic.texts import texts_enabled
from clinicassist.errors import Refusal
from clinicassist.records.models import TextMessage
from clinicassist.records.texting.sending import recently_failed
from review.calling import patients_with_a_new_number
from review.desk.selectors import access_desk_decision, desk_decisions, desk_task
from review.desk.services import ACTIONS, desk_act
from review.kinds import desk_panels


@allow(*FRONT_DESK)
def desk(request: UserRequest) -> HttpResponse:
    done = request.GET.get("view") == "done"
    page = Paginator(desk_decisions(done=done), 25).get_page(request.GET.get("page"))
    tasks = [desk_task(one) for one in page]
    audit_list("desk.list", actor=request.user, patient_ids=(task.patient.pk for task in tasks))
    panels = [(one.template, one.context(request, done)) for one in desk_panels]
    context = {"page": page, "tasks": tasks, "done": done, "today": timezone.localdate(), "panels": panels}
    context["new_numbers"] = patients_with_a_new_number()
    if texts_enabled() and not done:
        later = TextMessage.objects.filter(
            grant=OuterRef("grant"), state="sent", created_at__gt=OuterRef("created_at")
        )
        failed = recently_failed().filter(~Exists(later)).select_related("grant__patient", "grant__user")
        context["failed_texts"] = shown = list(failed.order_by("-created_at")[:25])
        audit_list("desk.list", actor=request.user, patient_ids=(text.grant.patient_id for text in shown))
    return render(request, "review/desk.html", context)


@allow(*FRONT_DESK)
@require_POST
def act(request: UserRequest, decision_id: UUID) -> HttpResponse:
    decision = access_desk_decision(request.user, decision_id)
    if (action := request.POST.get("action", "")) not in ACTIONS:
        raise Http404
    try:
        desk_act(decision=decision, action=action, actor=request.user)
        messages.success(request, _("Noted for %s.") % decision.item.patient)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect("review:desk")
