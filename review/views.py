from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.agents.models import Message
from clinicassist.attachments.selectors import attachments_in
from clinicassist.audit.services import audit_list
from clinicassist.clinic.models import Department
from clinicassist.clinic.texts import texts_enabled
from clinicassist.errors import Refusal
from clinicassist.feed.inbox import inbox_counts
from clinicassist.paging import IdsFirstPaginator
from clinicassist.records.patients import unmet_preconditions
from clinicassist.records.selectors import merges_of
from clinicassist.records.texting.sending import texts_about
from review import services
from review.access import access_item
from review.calling import numbers_for, patients_with_a_new_number
from review.figures import decision_figures
from review.forms import VIEWS, AskForm, AssignForm, QueueFilterForm, SignForm, TakeOverForm
from review.health_record.models import Filing
from review.health_record.notes import is_filed
from review.health_record.status import filing_counts
from review.models import ReviewItem
from review.selectors import next_item, queue_counts, queue_items
from review.values import items_with_lapsed_values

_LATEST_MESSAGES = 6


@allow(Role.CLINICIAN)
def queue(request: UserRequest) -> HttpResponse:
    filters = QueueFilterForm(request.GET)
    filters.is_valid()  # a filter that makes no sense is left out
    if not Department.objects.exists():
        del filters.fields["department"]
    page = IdsFirstPaginator(queue_items(request.user, **filters.cleaned_data), 25).get_page(
        request.GET.get("page")
    )
    shown = {item.patient_id for item in page}
    # A live list is fetched again at every change; only the patients who are new to it are audited again.
    already = set(request.headers.get("X-Shown", "").split())
    seen_before = {item.patient_id for item in page if _shown_mark(request, item) in already}
    audit_list("queue.list", actor=request.user, patient_ids=shown - seen_before)
    context = {
        "filters": filters,
        "views": VIEWS,
        "view": filters.cleaned_data.get("view", ""),
        "page": page,
        "lapsed": items_with_lapsed_values(page),
        "counts": queue_counts(),
        "inbox": inbox_counts(),
        "filings": settings.CONFIG.fhir_write and filing_counts(),
        "has_feed": bool(settings.CONFIG.feed_url),
        "unmet": unmet_preconditions,
        "shown": " ".join(_shown_mark(request, item) for item in page),
    }
    return render(request, "review/queue_rows.html" if request.htmx else "review/queue.html", context)


@allow(Role.CLINICIAN, Role.ADMINISTRATOR)
def dashboard(request: UserRequest) -> HttpResponse:
    days = {"7": 7, "365": 365}.get(request.GET.get("days", ""), 30)
    return render(
        request, "review/dashboard.html", {"days": days, "counts": queue_counts(), **decision_figures(days)}
    )


def _shown_mark(request: UserRequest, item: ReviewItem) -> str:
    """Proof that this session was shown this patient, which a client cannot make up."""
    return salted_hmac("queue.shown", f"{request.session.session_key}:{item.patient_id}").hexdigest()[:12]


def _version_of(item: ReviewItem) -> str:
    claimed_at = int(item.claimed_at.timestamp()) if item.claimed_at else 0
    return f"{item.revision}.{_actions_of(item)}.{claimed_at}"


def _actions_of(item: ReviewItem) -> str:
    """Changes whenever there is something else that a clinician can do with the item."""
    filings = Filing.objects.filter(decision__item=item).order_by("created_at") if is_filed(item) else ()
    filed = "".join(f"{one.state}{bool(one.problem):d}" for one in filings)
    return f"{item.state}.{item.claimed_by_id}.{item.decision_id}.{item.promise_id}.{filed}"


def _item_context(request: UserRequest, item: ReviewItem) -> dict[str, Any]:
    context: dict[str, Any] = {
        "item": item,
        "shown": _version_of(item),
        "actions": _actions_of(item),
        "patient": item.patient,
        "decisions": item.decisions.select_related("signed_by", "owner", "arranged_by", "filing")
        .defer("seen")
        .order_by("-signed_at"),
        "takeovers": item.takeovers.select_related("taken_from", "taken_by"),
        "reachable": (reachable := services.can_reach_patient(item)),
        "is_cut_off": services.has_patients_chat(item) and not reachable,
        "merges": merges_of(item.patient),
        "numbers": list(numbers_for(item).items()),
        "has_new_number": item.patient_id in patients_with_a_new_number(),
    }
    if item.conversation:
        if texts_enabled():
            context["text"] = (
                texts_about(item.patient).filter(path=item.conversation.get_absolute_url()).first()
            )
        context["attachments"] = list(attachments_in(item.conversation.pk))
        spoken = item.conversation.messages.exclude(author=Message.Author.EVENT).exclude(text="")
        context["latest_messages"] = list(spoken.order_by("-sequence")[:_LATEST_MESSAGES])[::-1]
    return context | (item.spec.context(request, item) if item.spec.context else {})


def _forms(request: UserRequest, item: ReviewItem) -> dict[str, Any]:
    return {
        "sign_form": SignForm(item=item, clinician=request.user),
        "ask_form": AskForm(),
        "take_over_form": TakeOverForm(),
        "assign_form": AssignForm(
            initial={"assigned_to": item.assigned_to_id, "department": item.department_id}
        ),
    }


def _item_page(request: UserRequest, item: ReviewItem, *, status: int = 200, **bound: Any) -> HttpResponse:
    context = _item_context(request, item) | _forms(request, item) | bound
    return render(request, "review/item.html", context, status=status)


@allow(Role.CLINICIAN)
def item_page(request: UserRequest, review_item_id: UUID) -> HttpResponse:
    item = access_item(request.user, review_item_id)
    if request.GET.get("shown") == _version_of(item):
        return HttpResponse(status=204)  # leaves open whatever the clinician is reading
    if request.htmx:
        forms = {} if request.GET.get("actions") == _actions_of(item) else _forms(request, item)
        return render(request, "review/item_update.html", _item_context(request, item) | forms)
    return _item_page(request, item)


@allow(Role.CLINICIAN)
@require_POST
def sign(request: UserRequest, review_item_id: UUID) -> HttpResponse:
    item = access_item(request.user, review_item_id)
    form = SignForm(request.POST.copy(), item=item, clinician=request.user)
    if form.is_valid():
        try:
            decision = form.save()
        except Refusal as refusal:
            # The page now shows the item as it is, and keeps what the clinician wrote.
            item.refresh_from_db()
            form.add_error(None, str(refusal))
            form.data["revision"] = str(item.revision)  # type: ignore[index]
            return _item_page(request, item, sign_form=form, status=refusal.status)
        messages.success(request, _("Signed for %s.") % item.patient)
        if decision.needs_call:
            advice = _(
                "Nothing reached them, since nobody can open their chat. A call is listed under “To follow up”."
            )
            messages.warning(request, advice)
        following = next_item(request.user) if "next" in request.POST else None
        return redirect(following or "review:queue")
    return _item_page(request, item, sign_form=form, status=400)


@allow(Role.CLINICIAN)
@require_POST
def ask(request: UserRequest, review_item_id: UUID) -> HttpResponse:
    item, form = access_item(request.user, review_item_id), AskForm(request.POST)
    if form.is_valid():
        try:
            services.item_ask(item=item, clinician=request.user, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Sent. The item returns to the queue when they answer."))
            return redirect(item)
    return _item_page(request, item, ask_form=form, status=400)


@allow(Role.CLINICIAN)
@require_POST
def take_over(request: UserRequest, review_item_id: UUID) -> HttpResponse:
    item, form = access_item(request.user, review_item_id), TakeOverForm(request.POST)
    if not form.is_valid():
        return _item_page(request, item, take_over_form=form, status=400)
    try:
        services.item_take_over(item=item, clinician=request.user, **form.cleaned_data)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(item)


@allow(Role.CLINICIAN)
@require_POST
def act(request: UserRequest, review_item_id: UUID) -> HttpResponse:
    item, form = access_item(request.user, review_item_id), AssignForm(request.POST)
    try:
        match request.POST.get("action"):
            case "claim":
                services.item_claim(item=item, clinician=request.user)
            case "release":
                services.item_release(item=item, clinician=request.user)
            case "follow_up":
                services.item_follow_up(
                    item=item, actor=request.user, decision_id=request.POST.get("decision", "")
                )
            case "assign" if form.is_valid():
                services.item_assign(item=item, actor=request.user, **form.cleaned_data)
            case _:
                raise Http404
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(item)
