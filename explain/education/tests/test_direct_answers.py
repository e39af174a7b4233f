"""Replies give what was asked, over a record that is built in memory."""

import random
import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from clinicassist.language.types import Person
from clinicassist.language.units import convert
from clinicassist.language.values import Range
from clinicassist.triage import emergencies_in
from explain.education.domain.aims import Aim
from explain.education.domain.files import load
from explain.education.domain.importers import shipped_articles
from explain.education.domain.index import Index
from explain.education.domain.ranges import measures_in_order, written
from explain.education.domain.record import Comment, Record, Result, Value
from explain.education.domain.responding import respond
from explain.education.domain.routing import retrieve, screen
from explain.education.domain.thread import Thread
from explain.education.domain.topics import Topics
from explain.education.domain.words import plain, things_in

TODAY = date(2026, 6, 1)


def result(measure, unit, low, high, *numbers, days_ago=2):
    """The newest value first, and each other a year before the last."""
    usual = Range(*(limit and convert(measure, limit, unit) for limit in (low, high)))
    values = []
    for years, number in enumerate(convert(measure, one, unit) for one in numbers):
        day = TODAY - timedelta(days=days_ago + 365 * years)
        values.append(
            Value(written(measure, number, unit), number, usual.place(number), day, False, f"{measure}{day}")
        )
    return Result(measure, values, usual, unit)


PANEL = [
    result("ferritin", "ug/L", 15, 150, 8, 36),
    result("hemoglobin", "g/L", 120, 155, 108, 128),
    result("ldl", "mmol/L", None, 3, 4.2, 4.6),
    result("hdl", "mmol/L", 1, None, 1.4),
    result("fasting_glucose", "mmol/L", 3.9, 5.5, 5.9),
    result("alt", "U/L", None, 40, 52),
    result("potassium", "mmol/L", 3.5, 5.3, 5.2),
]
COMMENTS = [Comment("Dr Shah", TODAY, "Repeat the liver tests in July.")]


@pytest.fixture
def talk(encoder):
    index = Index(shipped_articles(), encoder, cache_name="articles")

    def last_reply(*texts, results=PANEL):
        def of(measures):
            return [one for one in results if not measures or one.measure in measures]

        record, thread = Record(of, lambda: COMMENTS, lambda: 0, TODAY), Thread()
        for text in texts:
            screened = screen(
                text, index, emergencies_in, known=Person(50, "female"), thread=thread, record=record
            )
            reply = respond(screened, retrieve(screened.question, index), index, 0.7, record, thread)
            thread = reply.thread
        return reply.words

    return last_reply


def unanswered(talk, wanted):
    replies = {texts: talk(*texts.split(" | ")) for texts in wanted}
    return {texts: reply for texts, reply in replies.items() if wanted[texts] not in reply}


def test_a_question_about_a_figure_gets_that_figure(talk):
    assert not unanswered(
        talk,
        {
            "how far below normal is my haemoglobin": "12 g/L (about 10%) below the lower limit",
            "what is my ldl | what should it be?": "The usual range for LDL cholesterol is up to 3 mmol/L",
            "what is my haemoglobin | and in g/dL?": "108 g/L is about 10.8 g/dL",
            "when were these taken?": "Taken on 30 May 2026",
            "how much has my ferritin dropped?": "a fall of 28 ug/L in about 12 months",
            "which is furthest out?": "Furthest from its range is ferritin",
            "which ones were normal?": "2 of these results are in their usual range",
            "am I near the edge on any?": "Potassium (30 May 2026) is 0.1 mmol/L inside the upper limit",
            "has anything improved?": "Moved the right way: LDL cholesterol.",
            "what is my alt | when do I retest?": "Repeat the liver tests in July.",
            "sugar 5.9, good or bad?": "Fasting glucose: 5.9 mmol/L",
        },
    )


def test_a_test_is_found_by_how_it_is_pointed_at(talk):
    assert not unanswered(
        talk,
        {
            "my wife says 4.2 is terrible": "LDL cholesterol: 4.2",
            "what is my ldl | and the good one?": "HDL cholesterol: 1.4",
            "what are my ferritin and alt | is the second one high?": "(ALT): 52",
            "has my ferritin gone down? | same for ldl": "LDL cholesterol is down",
            "what is my ferritin and has my ldl gone up?": "No, it has gone down",
        },
    )


def test_an_everyday_thing_gets_the_part_on_that_thing_and_that_test(talk):
    assert not unanswered(
        talk,
        {
            "what is my ferritin | does tea matter?": "keep them an hour or so away from meals",
            "what is my alt | does tea matter?": "Ordinary tea is fine",
            "what is my alt | I had a few pints before the test, could that be it": "Alcohol can raise liver",
            "what is my ldl | I had toast before the test, could that be it": "fasting is often not needed",
            "is porridge good for cholesterol?": "Oats, barley and beans do help",
            "what is my alt | would losing weight help?": "fat in the liver",
            "what is my alt | can it go back to normal?": "Liver results often do come back down",
            "whats the difference between ferritin and haemoglobin": "Ferritin is the iron in store",
        },
    )


@pytest.mark.parametrize(
    "text",
    [
        "what causes a stress fracture",
        "does tea matter? I am worn out by lunchtime",
        "how far off is it, and should I double what I take at night",
        "could it be the gym? my pee has gone brown",
    ],
)
def test_an_everyday_thing_does_not_get_another_question_answered(talk, text):
    assert "passed your message" in talk("what is my ferritin", text)


def test_a_yes_or_a_no_agrees_with_the_record(talk):
    chance = random.Random(5)
    for _ in range(12):
        now, then = chance.sample([6, 14, 15, 60, 150, 151, 400], 2)
        place = "low" if now < 15 else "high" if now > 150 else "normal"
        truths = {f"is my ferritin {one}?": one == place for one in ("low", "normal", "high")}
        truths |= {"has my ferritin gone up?": now > then, "has my ferritin gone down?": now < then}
        for text, is_so in truths.items():
            reply = talk(text, results=[result("ferritin", "ug/L", 15, 150, now, then)])
            assert reply.startswith("Yes, " if is_so else "No, "), (now, then, text)


@pytest.mark.parametrize(
    ("text", "days_ago"),
    [("is my ferritin ok?", 200), ("isnt my ferritin low?", 2), ("is my ferritin high or low", 2)],
)
def test_no_yes_or_no_is_given_where_it_could_mislead(talk, text, days_ago):
    reply = talk(text, results=[result("ferritin", "ug/L", 15, 150, 60, days_ago=days_ago)])
    assert "60 ug/L" in reply and not re.match("Yes|No", reply)


def test_every_laboratory_test_is_defined_and_every_everyday_thing_has_a_part():
    topics = Topics(shipped_articles())
    undefined = {one for one in measures_in_order() if not topics.passages(one, "", Aim.DEFINITION)}
    at_home = {one for panel in load("ranges.yaml")["panels"][-2:] for one in panel["measures"]}
    assert undefined - at_home == {"glucose", "inr"}
    headings = [plain(heading) for article in shipped_articles() for heading in article.headings]
    assert {thing for heading in headings for thing in things_in(heading)} == load("everyday.yaml").keys()


def test_a_distance_is_worked_out_in_the_unit_that_is_shown(talk):
    reply = talk("how far over the limit is my hba1c?", results=[result("hba1c", "mmol/mol", 20, 40, 50)])
    assert "(30 May 2026) is 10 mmol/mol (about 25%) above the upper limit" in reply


def test_limits_ideals_marks_and_outlook_each_get_their_own_answer(talk):
    assert not unanswered(
        talk,
        {
            "what is my potassium | at what level is it dangerous?": "below about 3 mmol/L or above about 5.6",
            "what is my haemoglobin | how low is an emergency?": "the same day if it is below about 85 g/L.",
            "what is my ldl | what level is dangerous?": "I have no one figure",
            "what is my hdl | is higher better?": "Higher is usually better for HDL",
            "what does the H beside it stand for?": "above the usual range",
            "what is my ldl | what happens if I ignore it?": "narrows arteries",
        },
    )


def test_a_narrow_question_gets_the_part_that_asks_the_same(talk):
    assert not unanswered(
        talk,
        {
            "what is my ldl | which number do the doctors go by?": "mostly go by LDL or non-HDL",
            "what is my ferritin | is it my own fault?": "nobody's fault",
        },
    )


def test_the_subject_widens_and_narrows_as_it_is_meant(talk):
    assert "erritin" in talk("what is my hdl", "so what should I change?")
    both = talk("what are my ldl and alt", "which of the two is worse?")
    assert "LDL" in both and "erritin" not in both


def test_figures_that_take_two_results_are_worked_out(talk):
    results = [
        result("total_cholesterol", "mmol/L", None, 5, 6.3),
        result("hdl", "mmol/L", 1, None, 1.4),
        result("bmi", "kg/m2", 18.5, 25, 30),
        result("weight", "kg", None, None, 90),
    ]
    assert "ratio is about 4.5" in talk("what is my cholesterol ratio?", results=results)
    assert "about 75 kg, which is about 15 kg less" in talk("what should my BMI be?", results=results)
    results[1] = result("hdl", "mmol/L", 1, None, 1.4, days_ago=300)
    assert "ratio is about" not in talk("what is my cholesterol ratio?", results=results)


def test_an_earlier_value_that_is_quoted_back_is_not_taken_for_the_latest(talk):
    results = [result("hba1c", "mmol/mol", 20, 41, 56, 62)]
    for texts in (["my hba1c is down from 62, is it ok?"], ["my hba1c is down from 62", "is it high?"]):
        reply = talk(*texts, results=results)
        assert "56 mmol/mol" in reply and "HbA1c: 62" not in reply


@pytest.mark.parametrize(
    ("text", "is_handed_over"),
    [
        ("should I eat less cheese?", False),
        ("I don't eat much fried food so why is it high?", False),
        ("I don't eat much any more, I am never hungry", True),
        ("I keep panicking at night", True),
        ("I am anxious all the time, is that why?", True),
    ],
)
def test_a_diet_is_told_from_a_symptom_in_the_same_words(talk, text, is_handed_over):
    assert ("passed your message" in talk("what is my ldl", text)) == is_handed_over


def test_an_answer_about_some_tests_never_speaks_for_the_rest(talk):
    before = ("was my ALT done?", "is my good cholesterol high enough")
    for text in ("which ones have got worse", "which have got worse", "has anything else got worse"):
        assert "wrong way: ferritin and h" in talk(*before, text)
    reply = talk("has my cholesterol panel changed")
    assert "other tests" not in reply and "ferritin" not in reply.lower()
    assert "covers only" in talk(*before, "are they ok")


def test_a_month_that_is_named_gets_its_own_values(talk):
    ldl = "what is my ldl"
    assert talk("what was my LDL in may").startswith("LDL cholesterol was 4.2 mmol/L on 30 May 2026")
    assert talk("was my ferritin low in may 2025").startswith("Ferritin was 36 ug/L")
    assert talk("what was my LDL in sept").startswith("I can see no result from September 2025")
    assert talk(ldl, "and in 2025?").startswith("LDL cholesterol was 4.6")
    since = talk(ldl, "what about since february")
    assert "no result from February 2026" in since and "is down: 4.6" in since and "erritin" not in since


@pytest.mark.parametrize(
    "text", ["not the LDL, i meant ferritin", "no, ferritin not LDL", "i didn't mean ldl i meant my ferritin"]
)
def test_a_test_that_was_not_meant_is_dropped(talk, text):
    reply = talk("has my LDL gone up", text)
    assert "Ferritin is down" in reply and "LDL" not in reply


def test_a_change_to_a_bound_gives_both_values(talk):
    egfr = result("egfr", "mL/min/1.73m2", 60, None, 90, 82)
    egfr = replace(egfr, values=[replace(egfr.latest, words=">90", is_bound=True), egfr.values[1]])
    reply = talk("have my kidneys got worse", results=[egfr])
    assert "is up: 82" in reply and ">90" in reply and "a rise of" not in reply


def test_a_number_that_they_misremember_never_passes_for_their_result(talk):
    for question in ("Is my LDL 2.6?", "so is my ldl 2.6 mmol/L now", "my LDL is 2.6, is that ok?"):
        reply = talk(question)
        assert "4.2 mmol/L (your result" in reply and "Next step: none" not in reply, question
        assert "2.6" not in reply or "2.6 mmol/L (as you typed it)" in reply
    assert "4.6 mmol/L on 30 May 2025" in talk("was my LDL 3.1 in may 2025?")
    high = [result("ferritin", "ug/L", 15, 300, 410)]
    reply = talk("is my iron 410?", results=high)
    assert "410 ug/L (your result" in reply and "good sources" not in reply


def test_a_season_picks_its_result_and_an_event_gets_no_yes_or_no(talk):
    ldl = result("ldl", "mmol/L", None, 3, 3.6, 3.2, 4.4)
    days = (TODAY, date(2026, 3, 2), date(2025, 10, 14))
    ldl = replace(ldl, values=[replace(one, day=day) for one, day in zip(ldl.values, days, strict=True)])
    assert talk("has my LDL come down since the autumn?", results=[ldl]).startswith("Yes")
    assert talk("has my LDL come down since last time?", results=[ldl]).startswith("No")
    assert not talk("has my LDL come down since my holiday?", results=[ldl]).startswith(("Yes", "No"))
