"""One patient: their files, their trials and their worksheets."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.agents.views import chat_context
from clinicassist.downloads import csv_download, json_download
from clinicassist.errors import Refusal
from clinicassist.records.access import access_patient
from screening import presenters, selectors, worksheets
from screening.conflicts import conflict_resolve
from screening.domain.arms import arms_among
from screening.domain.parsing.words import unescape
from screening.domain.screen import FAILS, NOT_CANDIDATE, OPEN, effect_of, most_needed
from screening.forms import EFFECTS, ArmForm, LineForm, LogForm, ResolutionForm, SuggestionForm
from screening.matching import criteria_of
from screening.models import Export, Protocol, Worksheet
from screening.protocols import log_add
from screening.quotes import lines_today
from screening.standings import trials_with_standings

_FORMS = {"resolve": ResolutionForm, "log": LogForm, "arm": ArmForm, "accept": SuggestionForm}


@allow(Role.CLINICIAN)
def ranking_page(request: UserRequest, patient_id: UUID) -> HttpResponse:
    patient, everywhere = access_patient(request.user, patient_id), bool(request.GET.get("all"))
    ranked = trials_with_standings(patient, everywhere=everywhere)
    matches = [match for match, standing in ranked if not standing or standing.outcome != NOT_CANDIDATE]
    page = Paginator(ranked, 20).get_page(request.GET.get("page"))
    rows = [
        {
            "trial": match,
            "standing": standing,
            "counts": dict(Counter(match.screening.effects)),
            "against": [
                unescape(c.text)
                for c, effect in zip(criteria_of(match.release_id), match.screening.effects, strict=True)
                if effect == FAILS
            ][:2],
        }
        for match, standing in page
    ]
    needs = most_needed(match.screening for match in matches)[:10]
    wash_outs = sorted((day, match.title) for match in matches if (day := match.screening.clears_on))[:10]
    context = {"patient": patient, "page": page, "rows": rows, "needs": needs, "wash_outs": wash_outs}
    return render(request, "screening/ranking.html", context | {"everywhere": everywhere})


@allow(Role.CLINICIAN)
@require_POST
def start(request: UserRequest, patient_id: UUID, protocol_id: int) -> HttpResponse:
    patient, protocol = access_patient(request.user, patient_id), get_object_or_404(Protocol, pk=protocol_id)
    return redirect(worksheets.worksheet_start(patient=patient, protocol=protocol, actor=request.user))


def _suggested(line: dict[str, Any], is_decided: bool) -> dict[str, Any]:
    is_shown = not is_decided and (line.get("suggestion") or line.get("may_rule_out"))
    count = line["suggestion_quotes"] if is_shown else 0
    shown = {
        "for_a_person": presenters.is_for_a_person(line),
        "suggested_effect": effect_of(line.get("suggestion") or "", line["passes_when"]),
        "grounds": line["passages"][:count],
        "hints": line["passages"][count:],
    }
    return shown if is_shown else shown | {"suggestion": None, "may_rule_out": False}


def worksheet_context(worksheet: Worksheet) -> dict[str, Any]:
    decisions = selectors.line_decisions(worksheet)
    effects = selectors.reviewed_effects(worksheet, decisions)
    lines: list[dict[str, Any]] = [
        line
        | {"number": number, "review": decisions.get(number), "final": effects[number]}
        | _suggested(line, number in decisions)
        for number, line in enumerate(lines_today(worksheet.lines, worksheet.patient_id))
    ]
    return {
        "worksheet": worksheet,
        "lines": lines,
        "groups": (groups := presenters.line_groups(lines)),
        "next_suggested": next(
            (line["number"] for _name, group in groups for line in group if line["suggestion"]), None
        ),
        "plain_count": sum(bool(line["suggestion"] and line["suggestion_is_plain"]) for line in lines),
        "counts": dict(Counter(effects)),
        "reviewed_outcome": selectors.reviewed_outcome(worksheet, decisions) if decisions else "",
        "needs": list(
            dict.fromkeys(need for line in lines if line["final"] == OPEN for need in line["needs"])
        ),
        "changes": selectors.changes_since(worksheet) if worksheet.is_latest else None,
    }


@allow(Role.CLINICIAN)
def worksheet_page(request: UserRequest, worksheet_id: UUID) -> HttpResponse:
    worksheet = selectors.access_worksheet(request.user, worksheet_id)
    conversation, busy = worksheet.conversation, worksheets.is_busy(worksheet)
    if request.htmx:
        return HttpResponse(status=204) if busy else HttpResponseClientRefresh()
    if not busy and worksheet.state == worksheet.State.RUNNING:
        worksheet.refresh_from_db()  # the run may have ended since the row was read
    patient = worksheet.patient
    context = worksheet_context(worksheet) | {
        "patient": patient,
        "busy": busy,
        "editable": worksheet.state == Worksheet.State.IN_REVIEW,
        "effects": EFFECTS,
        "arms": arms_among(each.rule for each in criteria_of(worksheet.release_id)),
        "item": worksheets.item_of(worksheet),
        "export": Export.objects.filter(worksheet=worksheet)
        .select_related("approved_by")
        .defer("content")
        .first(),
        "log": worksheet.protocol.log.filter(patient=patient, withdrawn_at=None)[:5],
        "log_form": LogForm(),
        "resolutions": selectors.resolutions_of(patient),
        "others": patient.worksheets.filter(protocol=worksheet.protocol_id)
        .exclude(pk=worksheet.pk)
        .defer("lines")[:5],
    }
    if (
        worksheet.state == Worksheet.State.RUNNING
        and conversation
        and conversation.owner_id == request.user.pk
    ):
        context |= chat_context(conversation)
    return render(request, "screening/worksheet.html", context)


@allow(Role.CLINICIAN)
@require_POST
def act(request: UserRequest, worksheet_id: UUID) -> HttpResponse:
    worksheet, actor = selectors.access_worksheet(request.user, worksheet_id), request.user
    action = request.POST.get("action", "")
    form = _FORMS.get(action, LineForm)(request.POST)
    try:
        if action == "export":
            worksheets.export_approve(worksheet=worksheet, actor=actor)
        elif not form.is_valid():
            raise Refusal(_("Choose an answer, and give a reason of at most 500 characters."))
        elif action == "resolve":
            worksheet = conflict_resolve(worksheet=worksheet, actor=actor, **form.cleaned_data)
            messages.success(
                request, _("The conflict is resolved for every trial, and the worksheet was run again.")
            )
        elif action == "log":
            log_add(protocol=worksheet.protocol, patient=worksheet.patient, actor=actor, **form.cleaned_data)
            messages.success(request, _("It is in the screening log."))
        elif action == "arm":
            worksheet = worksheets.worksheet_rerun(worksheet=worksheet, actor=actor, **form.cleaned_data)
        elif action == "accept":
            worksheets.suggestions_accept(worksheet=worksheet, actor=actor, **form.cleaned_data)
            return redirect(f"{worksheet.get_absolute_url()}#next")
        else:
            line, effect, reason = (form.cleaned_data[name] for name in ("line", "effect", "reason"))
            status = (
                presenters.status_for(effect, worksheet.lines[line]) if line < len(worksheet.lines) else ""
            )
            worksheets.line_decide(worksheet=worksheet, line=line, status=status, reason=reason, actor=actor)
            return redirect(f"{worksheet.get_absolute_url()}#next")
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(worksheet)


@allow(Role.CLINICIAN)
def download(request: UserRequest, worksheet_id: UUID) -> HttpResponseBase:
    worksheet = selectors.access_worksheet(request.user, worksheet_id, "worksheet.download")
    if not (export := Export.objects.filter(worksheet=worksheet).first()):
        raise Http404
    name = f"{worksheet.protocol.key}-worksheet"
    content = (
        export.content
        | presenters.signature_json(worksheet)
        | {"criteria": lines_today(export.content["criteria"], export.worksheet.patient_id)}
    )
    if request.GET.get("format") == "csv":
        return csv_download(f"{name}.csv", presenters.CSV_HEADER, presenters.worksheet_rows(content))
    return json_download(f"{name}.json", content)
