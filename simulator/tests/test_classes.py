import csv
import io

import pytest
from django.urls import reverse
from django.utils import timezone

from clinicassist.content.services import content_retire
from clinicassist.errors import Refusal
from simulator.domain import shipped_cases
from simulator.models import Assignment
from simulator.services import assignment_start, practice_start


@pytest.fixture
def teacher(client_for, educator):
    return client_for(educator)


@pytest.fixture
def assignment(cases, course):
    return course.assignments.create(title="One", case=cases["reflux"], attempts=3)


def sit(play, assignment, student, score):
    player = play(assignment_start(assignment=assignment, student=student))
    player.do("finish", "reflux", ("home",))
    assignment.runs.filter(pk=player.run.pk).update(score=score)
    return player.run


def table(teacher, url):
    return list(csv.DictReader(io.StringIO(b"".join(teacher.get(url).streaming_content).decode("utf-8-sig"))))


def test_a_reserved_case_is_never_offered_even_when_no_other_is_left(cases, course, student, client_for):
    for key, case in shipped_cases().items():
        if case.presentation == "fever_and_cough":
            course.assignments.create(title="Test", case=cases[key], mode="exam")
    client = client_for(student)
    assert b"fever_and_cough" not in client.get("/simulator/").content
    page = client.post("/simulator/practise/", {"presentation": "fever_and_cough"}, follow=True)
    assert page.status_code == 200 and b"open for practice" in page.content and not student.case_runs.exists()
    assignment_start(assignment=course.assignments.get(case__key="bronchitis"), student=student)
    course.assignments.update(due_at=timezone.now())
    assert {practice_start(student=student, presentation="fever_and_cough").case_key for _ in range(3)} == {
        "pneumonia"
    }


def test_no_kind_of_practice_shows_a_case_until_its_test_is_over(
    play, assignment, cases, course, student, client_for
):
    earlier, begun, client = sit(play, assignment, student, 50), play("reflux"), client_for(student)
    test = course.assignments.create(title="Test", case=cases["reflux"], purpose="post_test", mode="exam")

    def assert_closed():
        runs = student.case_runs.count()
        for url in (
            f"/simulator/assignments/{assignment.pk}/start/",
            reverse("simulator:branch", args=[earlier.pk]),
        ):
            assert b"not open for practice" in client.post(url, {"step": 1}, follow=True).content
        for [reply] in (begun.say("Do you smoke?"), begun.do("finish", "reflux", ("home",))):
            assert "not open for practice" in reply.text
        assert student.case_runs.count() == runs and not begun.actions and not begun.run.finished_at

    assert_closed()
    sitting = play(assignment_start(assignment=test, student=student))
    course.assignments.filter(pk=test.pk).update(due_at=timezone.now())
    assert_closed()
    other = course.assignments.create(title="Other", case=cases["reflux"], purpose="pre_test")
    with pytest.raises(Refusal, match="Finish the test"):
        assignment_start(assignment=other, student=student)
    sitting.do("finish", "reflux", ("home",))
    sit(play, other, student, 50)
    begun.do("finish", "reflux", ("home",))
    assert begun.run.finished_at and assignment_start(assignment=assignment, student=student)


def test_the_best_practice_mark_counts_and_the_pages_and_exports_agree(
    play, assignment, course, student, teacher, make_user
):
    course.students.add(make_user("student"))
    first = sit(play, assignment, student, 38)
    teacher.post(first.get_absolute_url(), {"mark": 40, "comment": "Generous."})
    best = sit(play, assignment, student, 96)
    assert b"Another attempt counts, with 96" in teacher.get(first.get_absolute_url()).content
    assert b"This attempt counts" in teacher.get(best.get_absolute_url()).content
    assert "96 · counts" in teacher.get(assignment.get_absolute_url()).content.decode()
    book = teacher.get(course.get_absolute_url()).context["gradebook"]
    marks = table(teacher, f"{course.get_absolute_url()}marks.csv")
    assert [(row["email"], row["mark"]) for row in marks] == [
        (who.email, str(run.mark) if run else "") for who, [run], _ in book
    ]
    assert sorted((row["mark"], row["status"]) for row in marks) == [("", "not started"), ("96", "marked")]
    attempts = table(teacher, f"{course.get_absolute_url()}attempts.csv")
    assert [(row["attempt"], row["mark"], row["counts"]) for row in attempts] == [
        ("1", "40", "False"),
        ("2", "96", "True"),
    ]


def test_a_stale_page_does_not_replace_a_mark_and_keeps_what_was_typed(play, assignment, student, teacher):
    run = sit(play, assignment, student, 38)
    url = run.get_absolute_url()

    def save(page, **typed):
        answer = teacher.post(url, typed | {"seen": page.context["form"]["seen"].value()})
        run.refresh_from_db()
        return answer

    opened = teacher.get(url)
    assert b"Required, even to go back" in opened.content
    assert [save(opened, mark=55, comment="Good history.").status_code for _ in range(2)] == [302, 302]
    refused = save(opened, comment="Examine sooner.")
    assert (refused.status_code, run.mark, run.educator_comment) == (409, 55, "Good history.")
    assert b"the mark became 55" in refused.content and b"Examine sooner.</textarea>" in refused.content
    save(refused, mark=60, comment="Both.")
    assert run.mark == 60
    save(teacher.get(url), comment="The rubric was right.")
    assert run.mark == 38


def test_the_latest_step_is_shown_with_one_mark_of_punctuation(play, student, client_for):
    player, client = play("reflux"), client_for(student)
    for kind, target, shown in (("ask", "alcohol", "alcohol? Yes"), ("examine", "abdomen", "abdomen: ")):
        player.do(kind, target)
        assert shown in client.get(player.run.get_absolute_url()).content.decode().split("data-last=")[1][:80]


def test_deleting_an_assignment_leaves_students_their_debriefs(
    play, assignment, course, student, teacher, client_for, make_user
):
    run, url = sit(play, assignment, student, 50), f"{assignment.get_absolute_url()}delete/"
    assert client_for(make_user("educator")).post(url).status_code == 404
    assert b"one attempt" in teacher.get(url).content and course.assignments.exists()
    teacher.post(url)
    assert (
        not course.assignments.exists() and client_for(student).get(run.get_absolute_url()).status_code == 200
    )


def test_a_class_is_renamed_recoded_thinned_and_archived(
    play, assignment, course, student, teacher, client_for
):
    sit(play, assignment, student, 50)
    url, old_code, pupil = f"{course.get_absolute_url()}manage/", course.code, client_for(student)
    teacher.post(url, {"new_code": ""})
    teacher.post(url, {"remove": student.pk})
    pupil.post("/simulator/join/", {"code": old_code})
    assert teacher.get(course.get_absolute_url()).context["finished"] == 0 and not course.students.exists()
    course.refresh_from_db()
    pupil.post("/simulator/join/", {"code": course.code})
    assert teacher.get(course.get_absolute_url()).context["finished"] == 1
    teacher.post(url, {"name": "Last year", "archived": "on"})
    assert (
        b"Last year" in teacher.get("/simulator/classes/").content
        and not pupil.get("/simulator/").context["set_work"]
    )
    with pytest.raises(Refusal, match="ended"):
        assignment_start(assignment=Assignment.objects.get(), student=student)


def test_retiring_a_case_locks_nothing_and_shows_no_error_page(
    play, assignment, cases, student, educator, teacher, client_for
):
    sit(play, assignment, student, 50)
    content_retire(content=cases["reflux"], actor=educator)
    page = client_for(student).post(f"/simulator/assignments/{assignment.pk}/start/", follow=True)
    assert page.status_code == 200 and b"withdrawn" in page.content and b"Try again" not in page.content
    given = {"title": "Two", "purpose": "practice", "mode": "guided", "level": 2, "attempts": 3}
    for key in ("reflux", "copd"):
        assert teacher.post(assignment.get_absolute_url(), given | {"case": cases[key].pk}).status_code == 302
    assignment.refresh_from_db()
    assert (assignment.title, assignment_start(assignment=assignment, student=student).case_key) == (
        "Two",
        "copd",
    )


def test_a_new_assignment_cannot_be_due_in_the_past(cases, course, educator, student, client_for):
    teacher, url = client_for(educator), f"/simulator/classes/{course.pk}/assign/"
    given = {"title": "Exam", "case": cases["reflux"].pk, "purpose": "practice", "mode": "exam", "level": 2}
    given |= {"attempts": 1, "due_at": "2020-01-01T09:00"}
    assert "That time has passed" in teacher.post(url, given).text
    teacher.post(url, given | {"due_at": ""})
    closed = teacher.post(course.assignments.get().get_absolute_url(), given, follow=True)
    assert "Its deadline has passed" in closed.text
    home = client_for(student).get("/simulator/").text
    assert "Closed" in home and "attempt left" not in home
