from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.downloads import csv_download
from clinicassist.errors import Refusal
from simulator import reports
from simulator.access import access_assignment, access_course
from simulator.classes import assignment_delete, course_change_code, course_remove_student
from simulator.exports import ATTEMPTS_HEADER, MARKS_HEADER, attempts_rows, marks_rows
from simulator.forms import AssignmentForm, CourseForm, CourseSettingsForm
from simulator.missed_questions import question_teach, teachable
from simulator.models import Assignment, Case, Course, MissedQuestion
from simulator.selectors import class_runs, counted_runs


@allow(Role.EDUCATOR)
def home(request: UserRequest) -> HttpResponse:
    form = CourseForm(request.POST or None, instance=Course(educator=request.user))
    if form.is_valid():
        return redirect(form.save())
    courses = (
        Course.objects.filter(educator=request.user)
        .annotate(size=Count("students"))
        .order_by("archived", "name", "pk")
    )
    context = {
        "form": form,
        "page": Paginator(courses, 20).get_page(request.GET.get("page")),
        "cases": Case.objects.aggregate(
            total=Count("pk"), published=Count("live"), unreviewed=Count("pk", filter=Q(reviewer=""))
        ),
        "missed": MissedQuestion.objects.filter(taught_as="", dismissed=False).count(),
    }
    return render(request, "simulator/educator_home.html", context)


@allow(Role.EDUCATOR)
def course(request: UserRequest, course_id: UUID) -> HttpResponse:
    course = access_course(request.user, course_id)
    assignments = list(course.assignments.select_related("case"))
    page = Paginator(course.students.order_by("name", "pk"), 40).get_page(request.GET.get("page"))
    context = reports.class_report(course, assignments) | {
        "course": course,
        "assignments": assignments,
        "page": page,
        "gradebook": reports.gradebook(list(page), assignments),
    }
    return render(request, "simulator/course.html", context)


@allow(Role.EDUCATOR)
def marks_csv(request: UserRequest, course_id: UUID) -> StreamingHttpResponse:
    course = access_course(request.user, course_id)
    return csv_download(f"{slugify(course.name) or 'class'}-marks.csv", MARKS_HEADER, marks_rows(course))


@allow(Role.EDUCATOR)
def attempts_csv(request: UserRequest, course_id: UUID) -> StreamingHttpResponse:
    course = access_course(request.user, course_id)
    name = f"{slugify(course.name) or 'class'}-attempts.csv"
    return csv_download(name, ATTEMPTS_HEADER, attempts_rows(course))


@allow(Role.EDUCATOR)
def manage(request: UserRequest, course_id: UUID) -> HttpResponse:
    course = access_course(request.user, course_id)
    students = course.students.order_by("name", "pk")
    if "new_code" in request.POST:
        course_change_code(course=course, educator=request.user)
        messages.success(request, _("The code is now %s. The old one no longer works.") % course.code)
        return redirect(request.path)
    if "remove" in request.POST:
        for student in (one for one in students if str(one.pk) == request.POST["remove"]):
            course_remove_student(course=course, student=student, educator=request.user)
            messages.success(
                request, _("%s has left the class. If they rejoin, their marks return.") % student
            )
        return redirect(request.get_full_path())
    form = CourseSettingsForm(request.POST or None, instance=course)
    if form.is_valid():
        return redirect(form.save())
    page = Paginator(students, 40).get_page(request.GET.get("page"))
    return render(request, "simulator/course_manage.html", {"course": course, "form": form, "page": page})


@allow(Role.EDUCATOR)
def delete_assignment(request: UserRequest, assignment_id: UUID) -> HttpResponse:
    assignment = access_assignment(request.user, assignment_id)
    if request.method != "POST":
        context = {"assignment": assignment, "attempts": assignment.runs.count()}
        return render(request, "simulator/assignment_delete.html", context)
    assignment_delete(assignment=assignment, educator=request.user)
    messages.success(request, _("“%s” is deleted.") % assignment)
    return redirect(assignment.course)


@allow(Role.EDUCATOR)
def new_assignment(request: UserRequest, course_id: UUID) -> HttpResponse:
    course = access_course(request.user, course_id)
    form = AssignmentForm(request.POST or None, instance=Assignment(course=course))
    if form.is_valid():
        form.save()
        return redirect(course)
    return render(request, "simulator/assignment_form.html", {"form": form, "course": course})


@allow(Role.EDUCATOR)
def assignment(request: UserRequest, assignment_id: UUID) -> HttpResponse:
    assignment = access_assignment(request.user, assignment_id)
    form = AssignmentForm(request.POST or None, instance=assignment)
    if form.is_valid():
        if form.save().is_closed:
            messages.warning(request, _("Its deadline has passed, so nobody can start it."))
        return redirect(assignment)
    runs = class_runs(assignment.course).filter(assignment=assignment)
    counted = dict(counted_runs(runs).order_by().values_list("pk", "summary"))
    context = {
        "assignment": assignment,
        "form": form,
        "counted": counted,
        "plots": reports.class_plots(list(counted.values())),
        "page": Paginator(runs.select_related("student"), 25).get_page(request.GET.get("page")),
        "launch_url": request.build_absolute_uri(reverse("simulator:lti_launch")),
        "unsent": assignment.grade_links.filter(failures__gt=0).count(),
    }
    return render(request, "simulator/assignment.html", context)


@allow(Role.EDUCATOR)
def questions(request: UserRequest) -> HttpResponse:
    shown = next((name for name in ("taught", "dismissed") if name in request.GET), "")
    rows = MissedQuestion.objects.filter(taught_as="", dismissed=shown == "dismissed")
    if shown == "taught":
        rows = MissedQuestion.objects.exclude(taught_as="")
    page = Paginator(rows, 20).get_page(request.GET.get("page"))
    items = teachable(page)
    context = {
        "page": page,
        "shown": shown,
        "rows": [
            (one, [items[key] for key in one.suggestions if key in items], items.get(one.taught_as))
            for one in page
        ],
        "bank": items.values(),
    }
    return render(request, "simulator/questions.html", context)


@allow(Role.EDUCATOR)
@require_POST
def teach(request: UserRequest, missed_question_id: int) -> HttpResponse:
    missed = get_object_or_404(MissedQuestion, pk=missed_question_id)
    question, dismiss = request.POST.get("question", "").strip(), "dismiss" in request.POST
    try:
        question_teach(missed=missed, question=question, educator=request.user, dismiss=dismiss)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect("simulator:questions")
