from django.urls import path

from simulator import api
from simulator.views import debrief, educator, exhibits, lti, student

app_name = "simulator"
urlpatterns = [
    path("simulator/", student.home, name="home"),
    path("simulator/practise/", student.practise, name="practise"),
    path("simulator/join/", student.join, name="join"),
    path("simulator/assignments/<uuid:assignment_id>/start/", student.start_assignment, name="start"),
    path("simulator/runs/<uuid:case_run_id>/", debrief.debrief, name="debrief"),
    path("simulator/runs/<uuid:case_run_id>/branch/", debrief.branch, name="branch"),
    path("simulator/runs/<uuid:case_run_id>/traces/", debrief.traces, name="traces"),
    path(
        "simulator/runs/<uuid:case_run_id>/exhibits/<int:step>/<int:place>/", exhibits.exhibit, name="exhibit"
    ),
    path("simulator/runs/<uuid:case_run_id>/monitor.svg", exhibits.monitor, name="monitor"),
    path("simulator/classes/", educator.home, name="teach"),
    path("simulator/classes/<uuid:course_id>/", educator.course, name="course"),
    path("simulator/classes/<uuid:course_id>/marks.csv", educator.marks_csv, name="marks_csv"),
    path("simulator/classes/<uuid:course_id>/attempts.csv", educator.attempts_csv, name="attempts_csv"),
    path("simulator/classes/<uuid:course_id>/manage/", educator.manage, name="manage"),
    path(
        "simulator/classes/assignments/<uuid:assignment_id>/delete/",
        educator.delete_assignment,
        name="delete_assignment",
    ),
    path("simulator/classes/<uuid:course_id>/assign/", educator.new_assignment, name="new_assignment"),
    path("simulator/classes/assignments/<uuid:assignment_id>/", educator.assignment, name="assignment"),
    path("simulator/questions/", educator.questions, name="questions"),
    path("simulator/questions/<int:missed_question_id>/", educator.teach, name="teach_question"),
    path("simulator/lti/keys/", lti.keys, name="lti_keys"),
    path("simulator/lti/login/<uuid:registration>/", lti.begin, name="lti_login"),
    path("simulator/lti/launch/", lti.launch, name="lti_launch"),
    path("api/simulator/runs/", api.CaseRuns.as_view(), name="api_runs"),
    path("api/simulator/runs/<uuid:case_run_id>/", api.CaseRunDetail.as_view(), name="api_run"),
    path("api/simulator/runs/<uuid:case_run_id>/actions/", api.CaseActions.as_view(), name="api_actions"),
    path("api/simulator/runs/<uuid:case_run_id>/grounds/", api.CaseGrounds.as_view(), name="api_grounds"),
]
