import pytest

from simulator.domain import Action, shipped_cases
from simulator.domain.citing import findings_named, other_names
from simulator.domain.engine import ActionError
from simulator.domain.evidence import Evidence
from simulator.domain.marking import mark_run, score, skill_scores
from simulator.domain.marking.care import PLACES
from simulator.domain.marking.rubric import criterion_items
from simulator.tests.test_engine import do

HISTORY = (
    "ask meals",
    "ask regurgitation",
    "ask antacids",
    "ask fever",
    "ask sweating",
    "examine chest_wall",
)


def finished(start, *moves, plan=("home",), cited=(), key="reflux"):
    do(run := start(key), *moves)
    run.do(Action("finish", run.scenario.case.diagnosis, plan, cited=cited))
    return mark_run(run)


def line(marks, title):
    return next(mark for mark in marks if mark.title.startswith(title))


def test_needless_and_harmful_care_cost_marks(start):
    home = finished(start, *HISTORY)
    everything = finished(start, *HISTORY, plan=("critical_care", "ventilation", "call_surgeons"))
    harmed = finished(start, *HISTORY, plan=("home", "prednisolone"))
    assert score(everything) < score(harmed) < score(home)
    assert line(everything, "Too much care").earned == -6 and line(harmed, "Harmful").unsafe
    assert score(finished(start, *HISTORY, plan=("home", "safety_net"))) == score(home)


def test_giving_no_place_of_care_is_sending_the_patient_home(start):
    assert line(finished(start, "wait", plan=(), key="infarction"), "Too little care").earned == -8


def test_a_result_left_unread_never_beats_one_misread(start):
    endings = ([], ["order ecg"], ["order ecg", "wait"], ["order ecg", "wait", "interpret ecg st_elevation"])
    marks = [
        finished(start, *HISTORY, *moves) for moves in (*endings, ["order ecg", "wait", "interpret ecg"])
    ]
    unordered, awaited, unread, misread, read = map(score, marks)
    assert unordered < awaited == unread < misread < read
    assert "ST elevation" in line(marks[3], "Read").lost


@pytest.mark.parametrize(
    ("cited", "earned"),
    [
        ((), 0),
        (("after_meals",), 3),
        (("after_meals", "acid_taste", "antacid_relief"), 9),
        (("after_meals", "acid_taste", "antacid_relief", "wall_tender"), 9),
        (("after_meals", "acid_taste", "antacid_relief", "reports_fever"), 8),
        (("reports_fever",), 0),
    ],
)
def test_the_findings_cited_are_marked(start, cited, earned):
    assert line(finished(start, *HISTORY, cited=cited), "Gave findings").earned == earned


def test_only_what_was_uncovered_can_be_cited(start):
    with pytest.raises(ActionError):
        finished(start, "wait", cited=("after_meals",))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("banana", []),
        (
            "Worse after meals, relieved by antacids, and acid in his mouth",
            ["after_meals", "antacid_relief", "acid_taste"],
        ),
        ("not related to meals; no sweating", ["sweaty"]),
        ("non-sweaty, fever -ve", ["sweaty", "reports_fever"]),
        ("non-radiating pain after meals", ["after_meals"]),
    ],
)
def test_findings_are_read_from_written_grounds(start, text, named):
    do(run := start("reflux"), *HISTORY)
    assert findings_named(run, text) == named


@pytest.mark.parametrize(
    ("key", "text", "present"),
    [
        (
            "infarction",
            "Inferior STEMI on ECG, sweaty, crushing pain. Not pleuritic, no tearing pain to the back and "
            "BP equal in both arms so dissection unlikely.",
            {"st_elevation", "sweaty", "pressure_pain"},
        ),
        (
            "pneumonia",
            "Fever and crackles. No wheeze.",
            {"reports_fever", "measured_fever", "focal_crackles"},
        ),
        (
            "embolism",
            "Pleuritic pain after long haul flight, on COCP. No fever, no wheeze.",
            {"pleuritic_pain", "immobile", "oestrogen"},
        ),
        ("appendicitis", "Migrating pain, tender RIF, CRP up", {"migrating_pain", "rlq_tender", "high_crp"}),
        ("ketoacidosis", "polyuria with glucose 28 and pH 7.1", {"much_urine", "high_glucose", "acidosis"}),
        ("ketoacidosis", "low glucose", set()),
    ],
)
def test_clinical_shorthand_names_what_was_uncovered_and_nothing_else(start, key, text, present):
    run = start(key)
    assert findings_named(run, text) == []
    true = run.scenario.true_findings()
    run.evidence = {one: Evidence(one, one in true, 0, "") for one in run.scenario.findings}
    assert set(findings_named(run, text)) & set(true) == present


def test_other_names_are_of_findings_that_exist(start):
    assert set(other_names()) <= {one for key in shipped_cases() for one in start(key).scenario.findings}


def test_an_idle_finding_that_was_absent_is_called_absent(start):
    marks = finished(start, "examine lung_sounds", cited=("heard_wheeze",), key="embolism")
    assert "Widespread wheeze (absent)" in line(marks, "Gave findings").lost


@pytest.mark.parametrize("key", shipped_cases())
def test_every_lost_point_has_a_reason_and_the_rubrics_own_plan_loses_none_for_care(start, key):
    assert all(mark.lost for mark in finished(start, "wait", key=key) if mark.earned < mark.possible)
    scenario = start(key).scenario
    wanted = [criterion_items(scenario, one)[0] for one in scenario.case.rubric if one.do]
    plan = [one for one in wanted if scenario.items[one].kind == "treatment"]
    places = [finished(start, "hint", plan=(*plan, place), key=key) for place in PLACES]
    assert any(all(mark.earned >= 0 for mark in marks) for marks in places)
    assert not all(all(mark.earned >= 0 for mark in marks) for marks in places)


@pytest.mark.parametrize("key", ["ectopic", "abruption", "dissection", "subarachnoid", "subdural"])
@pytest.mark.parametrize("drug", ["nsaid", "aspirin", "anticoagulation"])
def test_what_hinders_clotting_is_harmful_to_a_patient_who_is_bleeding(start, key, drug):
    assert line(finished(start, "hint", plan=(drug,), key=key), "Harmful").earned == -8


def test_the_place_of_care_that_was_needed_is_the_rubrics_own(start):
    lost = line(finished(start, "hint", key="ectopic"), "Too little care").lost
    assert "theatre" in lost and "ward" not in lost


@pytest.mark.parametrize("key", shipped_cases())
def test_doing_nothing_shows_no_skill_and_a_test_not_ordered_is_charged_once(start, key):
    marks = finished(start, "hint", plan=(), key=key)
    assert skill_scores(marks).get("investigation", 0) == 0
    assert not any(mark.earned for mark in marks if mark.title.startswith("Avoid"))
    assert not any(mark.title.startswith("Read") for mark in marks)


def test_restraint_earns_once_the_patient_is_assessed(start):
    assert line(finished(start, *HISTORY), "Avoid").earned == 5
    assert line(finished(start, *HISTORY, "order ecg"), "Ordered no needless").earned == 6
    assert skill_scores(finished(start, *HISTORY))["investigation"] == 0
    assert line(finished(start, "ask fever", key="otitis_media"), "Ordered no needless").earned == 6


def test_a_run_under_the_second_scheme_keeps_its_marks(start):
    (run := start("reflux")).do(Action("finish", "reflux"))
    marks = mark_run(run, 2)
    assert [line(marks, title).earned for title in ("Read", "Avoid", "Ordered no")] == [0, 5, 6]


@pytest.mark.parametrize(
    ("more", "scheme", "earned"), [("", 3, 6), (", worse after meals", 3, 9), ("", 2, 0)]
)
def test_negatives_that_weaken_rivals_are_grounds(start, more, scheme, earned):
    tests = [move for key in ("ecg", "troponin") for move in (f"order {key}", "wait", f"interpret {key}")]
    do(run := start("reflux"), *HISTORY, "ask pleuritic", *tests)
    named = findings_named(run, f"not pleuritic, no sweats, trop negative and no ST elevation on ECG{more}")
    assert named[:4] == ["pleuritic_pain", "sweaty", "high_troponin", "st_elevation"]
    run.do(Action("finish", "reflux", cited=tuple(named)))
    assert line(mark_run(run, scheme), "Gave findings").earned == earned


def test_an_ecg_offers_the_same_ticks_in_every_case(start):
    assert len({tuple(start(key).scenario.settles["ecg"]) for key in shipped_cases()}) == 1
