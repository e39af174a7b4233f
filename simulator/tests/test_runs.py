import csv
import io
import json
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.html import escape

from clinicassist.content.services import content_approve
from clinicassist.errors import Refusal
from simulator.domain import Action
from simulator.knowledge import replay
from simulator.models import MissedQuestion
from simulator.selectors import counted_runs
from simulator.services import assignment_start, practice_start, run_branch


def test_the_patient_answers_first_and_the_agents_follow(play):
    answer, thoughts = play("appendicitis").say("Has the pain moved since it began?")
    assert "belly button" in answer.text
    assert [note["agent"] for note in thoughts.data["card"]["notes"]] == ["Reasoner", "Explainer", "Tutor"]


def test_in_an_exam_no_reasoning_reaches_the_browser_until_the_end(play, student, client_for):
    player, client = play("appendicitis", "exam"), client_for(student)
    player.say("Has the pain moved since it began?")
    chat, run = player.run.conversation_id, player.run.pk
    for url in (
        f"/chat/{chat}/",
        f"/chat/{chat}/panel/?reasoning=1",
        f"/api/conversations/{chat}/messages/",
        f"/api/simulator/runs/{run}/",
    ):
        page = client.get(url).content.decode()
        assert (
            ("belly button" in page or "navel" in page)
            and "easoner" not in page
            and "in a student" not in page
        )
    assert "appendicitis" not in client.get("/api/conversations/").content.decode().lower()
    assert {client.get(f"/simulator/runs/{run}/{part}").status_code for part in ("", "traces/")} == {404}
    with pytest.raises(Refusal):
        player.do("hint")
    player.do("finish", "appendicitis", ("admit",))
    assert b"Reasoner" in client.get(f"/simulator/runs/{run}/").content
    assert b"Appendicitis" in client.get(f"/simulator/runs/{run}/traces/?page=2").content


def test_an_action_sent_twice_is_taken_once(play):
    player = play("reflux")
    for _ in range(2):
        player.do("wait", client_id="same")
    assert player.actions == [{"kind": "wait"}]


def test_a_misheard_question_is_taken_back_and_can_be_taught(play, educator, client_for):
    player = play("reflux")
    player.say("Any cough or fever?")
    player.do("misheard")
    assert player.actions == []
    player.say("Zibble wob?")
    assert player.actions == []
    missed = MissedQuestion.objects.get(text="zibble wob")
    client_for(educator).post(f"/simulator/questions/{missed.pk}/", {"question": "alcohol"})
    assert "most nights" in player.say("Zibble wob?")[0].text


def test_teaching_part_of_a_message_keeps_its_other_question(play, educator, client_for):
    player = play("reflux")
    player.say("Do you smoke? Zibble wob?")
    client_for(educator).post(
        f"/simulator/questions/{MissedQuestion.objects.get().pk}/", {"question": "diet"}
    )
    play_again = play("reflux")
    play_again.say("Zibble wob, and do you smoke?")
    assert [one["target"] for one in play_again.actions] == ["diet", "smoking"]


def test_a_whole_message_that_was_taught_keeps_its_other_question(play):
    MissedQuestion.objects.create(text="do you smoke? zibble wob?", taught_as="diet")
    (player := play("reflux")).say("Do you smoke? Zibble wob?")
    assert [one["target"] for one in player.actions] == ["smoking", "diet"]


def test_a_dismissed_question_comes_back_and_a_cases_own_can_be_taught(play, cases, educator, client_for):
    cases["reflux"].responses.create(
        item="belt", kind="question", label="Is your belt tight?", say="It pinches."
    )
    content_approve(content=cases["reflux"], actor=educator)
    teacher, player = client_for(educator), play("reflux")
    player.say("Zibble wob?")
    url = f"/simulator/questions/{MissedQuestion.objects.get().pk}/"
    assert b"zibble" not in teacher.post(url, {"dismiss": ""}, follow=True).content
    assert b"zibble" in teacher.get("/simulator/questions/?dismissed").content
    player.say("Zibble wob?")
    assert b"Is your belt tight?" in teacher.get("/simulator/questions/").content
    teacher.post(url, {"question": "Is your belt tight?"})
    assert player.say("Zibble wob?")[0].text == "It pinches."
    assert "pinches" in play("reflux").say("is that belt too tight?")[0].text
    assert play("copd").say("Zibble wob?")[0].text.startswith("Sorry")


def test_an_unsure_patient_offers_choices(play, monkeypatch):
    torn = dict.fromkeys(("kidney_history", "liver_history", "nocturia", "jaundice", "gut_history"), 0.2)
    monkeypatch.setattr("simulator.domain.listening.intents", lambda *_: torn)
    player = play("reflux")
    choices = player.say("anything with the old plumbing")[0].data["question"]["choices"]
    assert player.actions == []
    player.say(choices=[choices[0]["value"]])
    assert player.actions == [{"kind": "ask", "target": choices[0]["value"]}]


def test_a_run_keeps_its_version_and_so_does_another_way(play, cases, educator):
    player = play("reflux")
    cases["reflux"].responses.filter(item="alcohol").update(say="Never.")
    content_approve(content=cases["reflux"], actor=educator)
    assert "most nights" in player.do("ask", "alcohol")[0].text
    player.do("finish", "infarction", ("admit",))
    again = play(run_branch(case_run=player.run, before_step=2))
    assert again.actions == player.actions[:1] and "most nights" in again.do("ask", "alcohol")[0].text
    assert play("reflux").do("ask", "alcohol")[0].text == "Never."


def test_attempts_and_deadlines_are_kept(play, cases, course, student):
    assignment = course.assignments.create(title="One", case=cases["reflux"], attempts=1)
    first = assignment_start(assignment=assignment, student=student)
    assert assignment_start(assignment=assignment, student=student) == first
    play(first).do("finish", "reflux")
    with pytest.raises(Refusal, match="attempts"):
        assignment_start(assignment=assignment, student=student)
    assignment.attempts, assignment.due_at = 2, timezone.now() - timedelta(minutes=1)
    with pytest.raises(Refusal, match="deadline"):
        assignment_start(assignment=assignment, student=student)


def test_practice_does_not_rehearse_a_coming_exam(cases, course, student):
    course.assignments.create(title="Test", case=cases["pneumonia"], mode="exam")
    assert {practice_start(student=student, presentation="fever_and_cough").case_key for _ in range(3)} == {
        "bronchitis"
    }


def test_marks_are_overridden_gained_and_exported(
    play, cases, course, student, educator, client_for, make_user
):
    teacher, runs = client_for(educator), []
    for purpose, mark in (("pre_test", 40), ("post_test", 70)):
        given = {
            "title": "=1+1",
            "case": cases["reflux"].pk,
            "purpose": purpose,
            "mode": "exam",
            "level": 2,
            "attempts": 1,
        }
        teacher.post(f"{course.get_absolute_url()}assign/", given)
        player = play(assignment_start(assignment=course.assignments.get(purpose=purpose), student=student))
        player.do("finish", "reflux")
        teacher.post(player.run.get_absolute_url(), {"mark": mark, "comment": "Seen."})
        runs.append(player.run)
    client_for(student).post(runs[0].get_absolute_url(), {"rating": 4, "mark": 100, "comment": "Mine."})
    page = teacher.get(course.get_absolute_url())
    [gain] = page.context["gains"]
    assert (gain.points, gain.normalised, page.context["rating"]) == (30, 0.5, 4)
    exported = b"".join(teacher.get(f"{course.get_absolute_url()}marks.csv").streaming_content).decode(
        "utf-8-sig"
    )
    row = next(csv.DictReader(io.StringIO(exported)))
    assert (row["mark"], row["rubric_score"], row["assignment"]) == ("40", str(runs[0].score), "'=1+1")
    for role in ("student", "educator"):
        assert client_for(make_user(role)).get(runs[0].get_absolute_url()).status_code == 404
    assert client_for(make_user("educator")).get(course.get_absolute_url()).status_code == 404


def test_a_code_joins_a_class_however_it_is_typed(course, make_user, client_for):
    client = client_for(newcomer := make_user("student"))
    assert b"No class has that code" in client.post("/simulator/join/", {"code": "nope"}, follow=True).content
    client.post("/simulator/join/", {"code": f" {course.code[:4]}-{course.code[4:].lower()}"})
    assert newcomer in course.students.all()


def test_the_api_starts_a_run_and_refuses_nonsense(cases, student, api_for, play):
    api = api_for(student)
    run = api.post("/api/simulator/runs/", {"presentation": "chest_pain"}).json()
    assert not any(key in json.dumps(run) for key in cases)
    url = f"/api/simulator/runs/{run['id']}/"
    for bad in (
        {},
        [],
        {"kind": "order", "target": "abdomen"},
        {"kind": "finish"},
        {"kind": "rank", "values": [{}]},
    ):
        assert api.post(f"{url}actions/", bad).status_code == 400
    assert api.post(f"{url}actions/", {"kind": "examine", "target": "vitals"}).status_code == 202
    play(student.case_runs.get())
    assert api.get(url).json()["state"]["vitals"]["pulse"] > 50


@pytest.mark.parametrize(
    ("offered", "said"),
    [
        ("Yes, I drink most nights, that is.", "Yes, I drink most nights, that is."),
        ("I never drink.", "Yes, I drink most nights."),
    ],
)
def test_a_model_may_reword_an_answer_but_not_change_it(play, connect_model, offered, said):
    server = connect_model({"sentences": [offered]}, uses="patient_voice")
    assert play("reflux").say("Do you drink alcohol?")[0].text == said
    assert "reflux" not in str(server.requests).lower()


def test_reading_a_run_leaves_what_the_next_turn_replays_unchanged(play):
    player = play("appendicitis")
    player.do("order", "blood_count")
    replay(player.run.conversation).do(Action("wait"))
    assert len(replay(player.run.conversation).awaited) == 1
    player.say("Any fever?")
    player.do("misheard")
    player.say("Do you smoke?")
    assert list(replay(player.run.conversation).done) == ["blood_count", "smoking"]


@pytest.mark.parametrize(
    ("purpose", "overrides", "mark"),
    [
        ("practice", {}, 80),
        ("pre_test", {}, 50),
        ("practice", {0: 52}, 80),
        ("practice", {1: 10}, 60),
        ("pre_test", {1: 0, 2: 90}, 90),
        ("pre_test", {0: 0, 1: 45}, 45),
        ("post_test", {0: 90, 1: 45}, 45),
        ("pre_test", {0: 20}, 20),
    ],
)
def test_which_attempt_counts(cases, course, student, purpose, overrides, mark):
    assignment = course.assignments.create(title="One", case=cases["reflux"], purpose=purpose, attempts=4)
    for attempt, score in enumerate((50, 80, 60)):
        assignment.runs.filter(pk=assignment_start(assignment=assignment, student=student).pk).update(
            finished_at=timezone.now(), score=score, educator_score=overrides.get(attempt)
        )
    assignment_start(assignment=assignment, student=student)
    assert counted_runs(assignment.runs.all()).get().mark == mark


def test_the_debrief_and_a_second_try_show_the_words_that_were_spoken(
    play, cases, course, student, educator, client_for
):
    assignment = course.assignments.create(title="Exam", case=cases["pneumonia"], mode="exam")
    player = play(assignment_start(assignment=assignment, student=student))
    texts = ["Are you ok with penicillin?", "is it on the left?", *["Do you smoke? Any fever?"] * 2]
    spoken = [(text, player.say(text)[0].text) for text in texts]
    player.do("finish", "pneumonia")
    for user in (student, educator):
        page = client_for(user).get(player.run.get_absolute_url())
        lines = [one["line"] for one in page.context["steps"][:-1]]
        assert [(line.typed, line.words) for line in lines if line.words] == spoken
        assert all(escape(words) in page.text for _, words in spoken)
    assert page.context["reasoner_plot"]["data"][-1]["name"] == "Your diagnosis"
    again = play(run_branch(case_run=player.run, before_step=3)).run.conversation
    recap = again.messages.get(data__card__template="simulator/cards/recap.html").data["card"]["lines"]
    assert [(line["label"], line["words"]) for line in recap] == spoken[:2]


def test_each_post_test_has_its_own_gain(cases, course, student, educator, client_for, play):
    tests = [("pre", "reflux", 40), ("pre", "copd", 10), ("post", "reflux", 70), ("post", "migraine", 20)]
    for when, key, mark in tests:
        test = course.assignments.create(title=key, case=cases[key], purpose=f"{when}_test", mode="exam")
        player = play(assignment_start(assignment=test, student=student))
        player.do("finish", key)
        test.runs.update(educator_score=mark)
    page = client_for(educator).get(course.get_absolute_url())
    for gains in (page.context["gains"], page.context["gradebook"][0][2]):
        assert [(one.pre_test.title, one.post_test.title, one.points) for one in gains] == [
            ("reflux", "reflux", 30),
            ("copd", "migraine", 10),
        ]


def test_written_reasoning_is_read_on_request_and_only_what_is_cited_is_marked(play, student, client_for):
    player, text = play("reflux", mode="exam"), "Worse after meals, with an acid taste"
    player.do("ask", "meals")
    url = f"/api/simulator/runs/{player.run.pk}/"
    client = client_for(student)
    read = client.post(f"{url}grounds/", {"text": text}, content_type="application/json").json()
    assert [one["id"] for one in read["findings"]] == ["after_meals"]
    finish = {"kind": "finish", "target": "reflux", "values": ["home"], "text": text}
    client.post(f"{url}actions/", finish, content_type="application/json")
    player._replies(0)
    assert player.actions[-1] == finish
