"""The trials, their rules, cohorts and logs."""

from collections import Counter
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.audit.services import audit_change, audit_list
from clinicassist.content.fingerprints import draft_fingerprint, fingerprint_of
from clinicassist.content.services import content_approve_seen
from clinicassist.downloads import csv_download, file_download
from clinicassist.errors import Refusal
from clinicassist.ratelimit import check_rate
from clinicassist.records.access import access_patient
from clinicassist.records.whose import patients_numbered
from screening import presenters, protocols
from screening.cohort import cohort_start
from screening.domain.assessing import Assessor
from screening.domain.describe import describe
from screening.domain.parsing import Criterion
from screening.domain.screen import OUTCOME_ORDER, judge_line
from screening.forms import NumberForm, PasteForm, RuleForm, TrialFilesForm
from screening.matching import charts_of, criteria_of
from screening.models import CohortRun, LineDecision, LogEntry, Protocol, Worksheet
from screening.protocol_lines import protocol_lines
from screening.standings import standings
from screening.training import training_lines
from screening.uploads import trials_upload_start


@allow(Role.CLINICIAN)
def protocol_list(request: UserRequest) -> HttpResponse:
    query, everywhere = request.GET.get("query", "")[:200].replace("\0", ""), bool(request.GET.get("all"))
    found = Protocol.objects.filter(Q(title__icontains=query) | Q(key__icontains=query)).defer(
        "criteria", "source_text"
    )
    found = found if everywhere else found.filter(recruiting=True)
    page = Paginator(found.order_by("title", "pk"), 25).get_page(request.GET.get("page"))
    in_review = Worksheet.objects.filter(protocol__in=list(page), state=Worksheet.State.IN_REVIEW)
    waiting = dict(in_review.order_by().values_list("protocol").annotate(Count("pk")))
    context = {
        "page": page,
        "rows": [(protocol, waiting.get(protocol.pk)) for protocol in page],
        "query": query,
        "everywhere": everywhere,
    }
    return render(request, "screening/protocols.html", context)


@allow(Role.CLINICIAN)
def protocol_add(request: UserRequest) -> HttpResponse:
    way = request.POST.get("way")
    paste = PasteForm(request.POST if way == "paste" else None)
    number = NumberForm(request.POST if way == "number" else None)
    upload = TrialFilesForm(request.POST, request.FILES) if way == "files" else TrialFilesForm()
    amendment = None
    try:
        if way:
            check_rate("load_trial", request.user.pk, limit=120, per_seconds=600)
        if upload.is_valid():
            return redirect(trials_upload_start(files=upload.cleaned_data["uploads"], actor=request.user))
        if paste.is_valid() or number.is_valid():
            trial = paste.trial() if way == "paste" else protocols.fetch_trial(number.cleaned_data["number"])
            amendment = protocols.amendment_of(trial)
            if not amendment or request.POST.get("seen") == amendment["seen"]:
                return redirect(protocols.protocol_load(trial=trial, actor=request.user))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return render(
        request,
        "screening/protocol_add.html",
        {
            "paste": paste,
            "number": number,
            "upload": upload,
            "can_fetch": protocols.registry_url(),
            "amendment": amendment,
            "way": way,
        },
    )


@allow(Role.CLINICIAN)
def protocol_page(request: UserRequest, protocol_id: int) -> HttpResponse:
    protocol, action = get_object_or_404(Protocol, pk=protocol_id), request.POST.get("action")
    if action == "approve":
        content_approve_seen(content=protocol, seen=request.POST.get("seen", ""), actor=request.user)
        messages.success(request, _("The rules are approved, and patients can be screened against them."))
    elif action == "delete":
        protocols.protocol_delete(protocol=protocol, actor=request.user)
        messages.success(request, _("The draft is deleted."))
        return redirect("screening:protocols")
    elif action in ("open", "close"):
        protocols.protocol_set_recruiting(protocol=protocol, recruiting=action == "open", actor=request.user)
    if action:
        return redirect(protocol)
    lines = protocol.lines
    counts = Counter("checklist" if line["checklist"] else line["parsed"] for line in lines)
    context = {
        "protocol": protocol,
        "lines": lines,
        "counts": dict(counts),
        "seen": draft_fingerprint(protocol),
        "tab": "rules",
    }
    return render(request, "screening/protocol.html", context)


@allow(Role.CLINICIAN)
def rule_page(request: UserRequest, protocol_id: int, line: int) -> HttpResponse:
    protocol = get_object_or_404(Protocol, pk=protocol_id)
    if line >= len(protocol.criteria):
        raise Http404
    from clinicassist.language.model_uses import Use, model_for
    from screening.domain.proposals import propose_wording

    shown = protocol_lines([protocol.criteria[line]])[0]
    model = model_for(Use.RULE_WORDING)
    action, before = request.POST.get("action"), fingerprint_of(protocol.criteria[line])
    if request.POST.get("before", before) != before:
        messages.warning(
            request, _("Someone else changed this rule while you were editing. Read it, then save.")
        )
        action = "preview" if action == "save" else action
    kind = "inclusion" if presenters.passing_status(shown) == "met" else "exclusion"
    proposed = propose_wording(model, shown["shown"], kind)[0] if model and action == "propose" else ""
    initial = {"way": "words", "kind": kind, "words": shown["shown"]}
    initial |= {"words": proposed, "proposed": proposed} if proposed else shown.get("typed", {})
    form, preview = RuleForm(request.POST if action in ("preview", "save") else None, initial=initial), None
    if form.is_valid():
        corrected = form.criterion(shown["text"])
        preview = {
            "meaning": describe(corrected.rule),
            "parsed": corrected.parsed,
            "checklist": corrected.is_checklist,
            "passes_when": corrected.passes_when,
            **_tried_on_a_patient(request, form, corrected),
        }
        if action == "save" and request.POST.get("seen") == preview["meaning"]:
            typed = {name: value for name, value in form.cleaned_data.items() if name != "try_on"}
            protocols.criterion_correct(
                protocol=protocol, line=line, corrected=corrected, typed=typed, actor=request.user
            )
            messages.success(request, _("The rule is corrected. Approve the protocol to put it into use."))
            return redirect(f"{protocol.get_absolute_url()}#line-{line}")
    context = {"protocol": protocol, "line": shown, "form": form, "preview": preview, "model": model}
    return render(
        request,
        "screening/rule.html",
        context | {"has_no_proposal": action == "propose" and not proposed, "before": before},
    )


def _tried_on_a_patient(request: UserRequest, form: RuleForm, corrected: Criterion) -> dict[str, Any]:
    if not (number := form.cleaned_data["try_on"]):
        return {}
    if len(found := patients_numbered(number)) != 1:
        return {"unknown_number": number}
    patient = access_patient(request.user, found[0].pk)
    verdict = judge_line(corrected, Assessor(charts_of([patient])[0]))
    return {"patient": patient, "tried": presenters.stored_line(corrected, verdict, (), None, 0)}


@allow(Role.CLINICIAN)
def cohort_page(request: UserRequest, protocol_id: int) -> HttpResponse:
    protocol = get_object_or_404(Protocol, pk=protocol_id)
    if request.method == "POST":
        return redirect(cohort_start(protocol=protocol, actor=request.user))
    context: dict[str, Any] = {"protocol": protocol, "tab": "cohort"}
    decided = {
        patient_id: one for (patient_id, _protocol), one in standings(protocol.worksheets.all()).items()
    }
    context["decided"] = sorted(decided.values(), key=lambda one: OUTCOME_ORDER[one.outcome])
    audit_list("cohort.list", actor=request.user, patient_ids=decided)
    run = CohortRun.objects.filter(protocol=protocol).select_related("job").first()
    if run and not run.finished_at:
        context["unfinished"] = run.job
    elif run:
        criteria, total = criteria_of(run.release_id), sum(run.counts.get("outcomes", {}).values())
        steps = presenters.funnel(criteria, run.counts.get("patterns", {}))
        page = Paginator(run.matches.exclude(patient__in=decided).select_related("patient"), 25).get_page(
            request.GET.get("page")
        )
        audit_list("cohort.list", actor=request.user, patient_ids=(match.patient_id for match in page))
        figure = presenters.funnel_figure(total, steps, _("All patients"), _("After line %d"))
        context |= {
            "run": run,
            "page": page,
            "total": total,
            "steps": steps,
            "figure": figure,
            "length": len(criteria),
        }
    return render(request, "screening/cohort.html", context)


@allow(Role.CLINICIAN)
def log_page(request: UserRequest, protocol_id: int) -> HttpResponseBase:
    protocol = get_object_or_404(Protocol, pk=protocol_id)
    entries = protocol.log.select_related("patient", "recorded_by")
    if (number := request.POST.get("withdraw", "")[:9]).isdecimal():
        protocols.log_withdraw(entry=get_object_or_404(entries, pk=number), actor=request.user)
        messages.success(
            request, _("The entry is withdrawn. Add the right one from the patient's worksheet.")
        )
        return redirect(request.path)
    standing = entries.filter(withdrawn_at=None)
    if request.GET.get("format") == "csv":
        rows = list(standing.order_by("pk"))
        audit_list(
            "screening_log.export", actor=request.user, patient_ids=(entry.patient_id for entry in rows)
        )
        cells = (
            [e.recorded_at.date(), e.patient.record_number, e.patient, e.event, e.reason, e.recorded_by]
            for e in rows
        )
        return csv_download(
            f"{protocol.key}-screening-log.csv",
            ("date", "record_number", "patient", "event", "reason", "recorded_by"),
            cells,
        )
    page = Paginator(entries, 25).get_page(request.GET.get("page"))
    audit_list("screening_log.list", actor=request.user, patient_ids=(entry.patient_id for entry in page))
    counted = dict(standing.order_by().values_list("event").annotate(Count("patient", distinct=True)))
    counts = [(name, counted.get(event, 0)) for event, name in LogEntry.Event.choices]
    return render(
        request, "screening/log.html", {"protocol": protocol, "page": page, "counts": counts, "tab": "log"}
    )


@allow(Role.ADMINISTRATOR)
def training_page(request: UserRequest) -> HttpResponse:
    if (style := request.POST.get("style")) in ("chat", "preference"):
        audit_change(f"training.export.{style}", actor=request.user)
        content = "".join(training_lines(str(style), actor=request.user))
        return file_download(f"screening-{style}.jsonl", content, "application/jsonl")
    decided = (
        LineDecision.objects.filter(worksheet__state="signed").values("worksheet", "line").distinct().count()
    )
    return render(request, "screening/training.html", {"decided": decided})
