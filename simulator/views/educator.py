from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from clinicassist.accounts.request import UserRequest
from clinicassist.accounts.roles import Role, allow
from clinicassist.downloads import csv_download
from simulator import reports
from simulator.access import access_assignment, access_course
from simulator.domain.library import library
from simulator.exports import MARKS_HEADER, marks_rows
from simulator.forms import AssignmentForm, CourseForm
from simulator.models import Assignment, Case, Course, MissedQuestion
from simulator.selectors import counted_runs
from simulator.services import question_teach


@allow(Role.EDUCATOR)
def home(request: UserRequest) -> HttpResponse:
    form = CourseForm(request.POST or None, instance=Course(educator=request.user))
    if form.is_valid():
        return redirect(form.save())
    courses = (
        Course.objects.filter(educator=request.user).annotate(size=Count("students")).order_by("name", "pk")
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
    assignments = list(course.assignments.all())
    page = Paginator(course.students.order_by("name", "pk"), 40).get_page(request.GET.get("page"))
    context = reports.class_report(course) | {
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
    form.fields["case"].disabled = assignment.runs.exists()
    if form.is_valid():
        return redirect(form.save())
    context = {
        "assignment": assignment,
        "form": form,
        "plots": reports.class_plots(
            list(counted_runs(assignment.runs.all()).order_by().values_list("summary", flat=True))
        ),
        "page": Paginator(assignment.runs.select_related("student"), 25).get_page(request.GET.get("page")),
        "launch_url": request.build_absolute_uri(reverse("simulator:lti_launch")),
        "unsent": assignment.grade_links.filter(failures__gt=0).count(),
    }
    return render(request, "simulator/assignment.html", context)


@allow(Role.EDUCATOR)
def questions(request: UserRequest) -> HttpResponse:
    taught, items = "taught" in request.GET, library().items
    rows = (
        MissedQuestion.objects.exclude(taught_as="")
        if taught
        else MissedQuestion.objects.filter(taught_as="", dismissed=False)
    )
    page = Paginator(rows, 20).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "taught": taught,
        "rows": [
            (one, [items[key] for key in one.suggestions if key in items], items.get(one.taught_as))
            for one in page
        ],
        "bank": library().of_kind("question"),
    }
    return render(request, "simulator/questions.html", context)


@allow(Role.EDUCATOR)
@require_POST
def teach(request: UserRequest, missed_question_id: int) -> HttpResponse:
    missed = get_object_or_404(MissedQuestion, pk=missed_question_id)
    chosen = request.POST.get("question", "").strip()
    by_label = {item.label: item.id for item in library().of_kind("question")}
    question_teach(missed=missed, question_id=by_label.get(chosen, chosen), educator=request.user)
    return redirect("simulator:questions")
