import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_student_works_a_case_then_tries_another_way(demo, open_page, phone):
    size = "phone" if phone else "desktop"
    page = open_page(demo, "student", phone=phone)
    check_page(page, f"simulator-home-{size}")
    page.goto("/demo/")
    page.get_by_role("button", name="Work a teaching case").click()
    log = page.locator(".chat-log")
    expect(log).to_contain_text(re.compile("stomach|belly"))

    page.get_by_label("Your message").fill("Has the pain moved at all? And any vomiting or diarrhoea?")
    page.get_by_label("Your message").press("Enter")
    expect(log).to_contain_text("belly button")
    expect(log).to_contain_text("No diarrhoea")
    expect(log.locator(".by-reasoner")).to_contain_text("Appendicitis")
    page.get_by_role("button", name="Attach the monitor").click()
    expect(page.locator("#monitor")).to_contain_text("38.0")
    page.wait_for_timeout(1100)
    check_page(page, f"simulator-interview-{size}")

    if phone:
        page.get_by_role("button", name="Act", exact=True).click()
    for diagnosis in ("Gastroenteritis", "Appendicitis"):
        page.get_by_label("A diagnosis to add").select_option(label=diagnosis)
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.locator("#ranking")).to_contain_text(diagnosis)
    page.get_by_role("tab", name="Examine").click()
    page.get_by_role("button", name="Palpate the abdomen").click()
    page.get_by_role("tab", name="Orders").click()
    page.get_by_role("button", name="Full blood count").click()
    page.get_by_role("button", name="CT of the head").click()
    expect(page.locator("[data-target=ct_head]")).to_have_class("is-done")
    check_page(page, f"simulator-orders-{size}")
    page.get_by_role("tab", name="Results").click()
    page.get_by_role("button", name="Wait for the next result").click()
    page.get_by_label("White cells over").check()
    check_page(page, f"simulator-result-{size}")
    page.get_by_role("button", name="See the report").click()
    expect(log).to_contain_text("You read it correctly")
    page.get_by_role("tab", name="Reasoning").click()
    page.get_by_label("Diagnosis 2").select_option(label="Ureteric stone")
    expect(page.locator("#scale-right option[selected]")).to_have_text("Ureteric stone")
    check_page(page, f"simulator-reasoning-{size}")

    page.get_by_role("tab", name="Finish").click()
    page.get_by_label("Your diagnosis").select_option(label="Appendicitis")
    page.get_by_label("Admit to a ward").check()
    page.locator("#pane-finish summary", has_text="Referral").click()
    page.get_by_label("Call the general surgeons").check()
    page.get_by_role("button", name="Finish and see the debrief").click()
    expect(page.get_by_role("heading", name="Needless tests: £200")).to_be_visible()
    expect(page.get_by_role("heading", name="A sign of anchoring")).to_be_visible()
    expect(page.locator(".plot .main-svg").first).to_be_visible()
    check_page(page, f"simulator-debrief-{size}")

    page.get_by_role("button", name="Try another way").nth(2).click()
    expect(page.locator(".sim-recap li")).to_have_count(2)


def test_the_finish_form_outlasts_a_pause_and_a_reload(demo, open_page):
    page = open_page(demo, "student")
    page.goto("/demo/")
    page.get_by_role("button", name="Work a teaching case").click()
    expect(page.locator(".chat-log")).to_contain_text(re.compile("stomach|belly"))
    page.get_by_role("button", name="Attach the monitor").click()
    page.get_by_role("tab", name="Finish").click()
    page.get_by_label("Your diagnosis").select_option(label="Appendicitis")
    page.locator("#pane-finish summary", has_text="Referral").click()
    ticks = [
        page.get_by_label("Admit to a ward"),
        page.get_by_label("Call the general surgeons"),
        page.locator("#cited input").first,
    ]
    for tick in ticks:
        tick.check()
    page.get_by_label("Your reasoning").fill("Fever & pain\nthat moved")
    workspace = page.url
    page.get_by_role("link", name="Pause").click()
    page.wait_for_url(lambda url: url != workspace)
    page.goto(workspace)
    page.reload()
    expect(page.get_by_label("Your diagnosis")).to_have_value("appendicitis")
    expect(page.get_by_label("Your reasoning")).to_have_value("Fever & pain\nthat moved")
    for tick in ticks:
        expect(tick).to_be_checked()
    expect(page.locator("#pane-finish input:checked")).to_have_count(len(ticks))


def test_an_educator_reads_the_class_then_edits_and_proves_a_case(demo, open_page):
    for phone in (True, False):
        page = open_page(demo, "educator", phone=phone)
        check_page(page, f"simulator-teach-{phone}")
        page.get_by_role("link", name="Year 3 acute medicine").click()
        expect(page.locator(".plot .main-svg").first).to_be_visible()
        check_page(page, f"simulator-class-{phone}")
    page.get_by_role("link", name="Week 2").click()
    check_page(page, "simulator-assignment")
    page.get_by_role("link", name="Delete").click()
    check_page(page, "simulator-delete")
    page.goto("/simulator/classes/")
    page.get_by_role("link", name="Year 3 acute medicine").click()
    page.get_by_role("link", name="Manage").click()
    check_page(page, "simulator-manage")
    page.goto("/simulator/questions/")
    check_page(page, "simulator-questions")
    page.get_by_role("button", name="Do you drink alcohol?").click()
    expect(page.get_by_text("odd tipple")).to_have_count(0)

    page.goto("/admin/simulator/case/")
    page.get_by_role("link", name="A first flare").click()
    page.get_by_role("button", name="Clone").click()
    page.get_by_label("opening words").fill("My COPD is playing up.")
    page.get_by_role("link", name="Sandbox").click()
    expect(page.get_by_text("Leaked diagnosis: the opening")).to_be_visible()
    check_page(page, "simulator-sandbox")
    page.get_by_role("link", name="Edit the case").click()
    for part in ("Answers", "Stages", "Media", "Rubric", "Patient"):
        page.get_by_role("link", name=part, exact=True).click()
        check_page(page, f"simulator-case-{part}")
    page.get_by_label("Other openings").fill("")
    page.get_by_label("opening words").fill("My chest is playing up.")
    page.get_by_role("button", name="Play the draft").click()
    expect(page.locator(".chat-log")).to_contain_text("My chest is playing up")


# Stands in for the device's voices, which a headless browser lacks, and keeps what was spoken.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  {name: "far", lang: "en-GB", default: true}, {name: "near", lang: "en-GB", localService: true}];
speechSynthesis.speak = ({text, voice}) => spoken.push([voice.name, text]);
"""


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_student_sees_and_hears_the_patient(demo, open_page, phone):
    size, page = "phone" if phone else "desktop", open_page(demo, "educator", phone=phone)
    page.add_init_script(VOICES)
    page.goto("/admin/simulator/case/?q=inferior")
    page.get_by_role("link", name="An inferior myocardial").click()
    page.get_by_role("button", name="Play the draft").click()
    expect(page.locator(".chat-log .bubble")).to_have_count(1)
    page.get_by_role("button", name="Speak the replies").click()
    page.get_by_label("Your message").fill("Have you been sweaty or clammy?")
    page.get_by_label("Your message").press("Enter")
    expect(page.locator("#cited")).to_contain_text("Sweating")
    page.get_by_role("button", name="Attach the monitor").click()
    expect(page.locator("#lines img")).to_have_js_property("naturalWidth", 800)
    [(voice, words)] = page.evaluate("spoken")
    assert voice == "near" and "sweat" in words
    check_page(page, f"simulator-bedside-{size}")

    if phone:
        page.get_by_role("button", name="Act", exact=True).click()
    page.get_by_role("tab", name="Finish").click()
    page.get_by_label("Sweating with the pain").check()
    page.get_by_role("tab", name="Examine").click()
    page.get_by_role("button", name="Chest", exact=True).click()
    expect(page.get_by_role("button", name="Palpate the abdomen")).to_be_hidden()
    page.get_by_role("button", name="Listen to the heart").click()
    check_page(page, f"simulator-body-{size}")
    page.get_by_role("tab", name="Orders").click()
    page.get_by_role("button", name="12-lead ECG").click()
    page.get_by_role("tab", name="Results").click()
    page.get_by_role("button", name="Wait for the next result").click()
    expect(page.locator(".sim-exhibit img")).to_have_js_property("naturalWidth", 1350)
    expect(page.locator(".chat-log")).not_to_contain_text("ST segment")
    check_page(page, f"simulator-ecg-{size}")
    page.locator("[data-zoom]").click()
    check_page(page, f"simulator-zoom-{size}")
    assert page.locator("#viewer img").bounding_box()["height"] > 0.7 * page.viewport_size["height"]
    page.locator("#zoom").fill("300")
    assert page.locator("#viewer img").bounding_box()["width"] > 2.5 * page.viewport_size["width"]
    page.locator("#viewer").get_by_role("button", name="Close").click()
    page.get_by_role("tab", name="Finish").click()
    expect(page.get_by_label("Sweating with the pain")).to_be_checked()

    page.get_by_label("Sweating with the pain").uncheck()
    page.get_by_label("Your diagnosis", exact=True).select_option("infarction")
    page.locator("#pane-finish [type=radio]").first.check()
    page.get_by_label("Your reasoning").fill("Clammy, so a heart attack. No pericardial rub.")
    expect(page.get_by_label("Not found: A pericardial rub")).to_be_checked()
    page.get_by_label("Not found: A pericardial rub").uncheck()
    expect(page.locator("#grounds-read")).to_contain_text("read as: Sweating with the pain")
    expect(page.get_by_label("Sweating with the pain")).to_be_checked()
    check_page(page, f"simulator-grounds-{size}")
    page.get_by_label("Sweating with the pain").uncheck()
    page.get_by_role("button", name="Finish and see the debrief").click()
    expect(page.locator("main")).to_contain_text("You cited 0 that support")


def add_row(page, kind, **values):
    page.get_by_role("button", name=f"Add another {kind}").click()
    row = page.locator(".inline-related:focus-within")
    for name, value in values.items():
        row.locator(f"[name$='-{name}']").fill(value)


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_an_educator_builds_a_case_from_nothing_and_sets_it(demo, open_page, phone):
    size, page = "phone" if phone else "desktop", open_page(demo, "educator", phone=phone)
    page.goto("/admin/simulator/case/")
    check_page(page, f"simulator-build-list-{size}")
    page.get_by_role("link", name="Add case").click()
    page.locator("#id_title").press_sequentially(f"Gout {size}")
    given = {"diagnosis": "Gout", "name": "Ian Ross", "age": "52", "opening": "My big toe is killing me."}
    for name, value in (given | {"vagueness": "0"}).items():
        page.locator(f"#id_{name}").fill(value)
    page.locator("#id_sex").select_option("male")
    check_page(page, f"simulator-build-patient-{size}")
    page.get_by_role("button", name="Save", exact=True).click()

    add_row(page, "answer", item="onset speed", say="It came on <overnight>.", findings="overnight")
    check_page(page, f"simulator-build-answers-{size}")
    page.get_by_role("link", name="Stages").click()
    add_row(page, "stage", title="Eased", says="That is better.")
    add_row(page, "transition", source="On arrival", target="Eased", after="60", treatments="NSAID")
    page.get_by_role("button", name="Save and continue editing").click()
    expect(page.locator(".sim-graph")).to_contain_text("On arrival → Eased")
    check_page(page, f"simulator-build-course-{size}")
    page.get_by_role("link", name="Reasoning").click()
    add_row(page, "diagnosis", key="gout", weight="30")
    add_row(page, "diagnosis", key="Septic joint")
    add_row(page, "likelihood ratio", finding="overnight", diagnosis="gout", present="5")
    check_page(page, f"simulator-build-reasoning-{size}")
    page.get_by_role("link", name="Rubric").click()
    add_row(page, "line", why="It settles the inflammation.")
    page.get_by_role("link", name="Patient", exact=True).click()
    expect(page.get_by_text("Fill in just one")).to_be_visible()
    check_page(page, f"simulator-build-rubric-{size}")
    page.locator("[name=rubric-0-do]").fill("nsaid")
    page.get_by_role("button", name="Save, then review and approve").click()
    check_page(page, f"simulator-build-approve-{size}")
    page.get_by_role("button", name="Approve and put into use").click()

    page.goto("/simulator/classes/")
    page.get_by_label("Name of the class").fill(f"Joints {size}")
    page.get_by_role("button", name="Make the class").click()
    code = page.locator(".sim-stats strong").first.inner_text()
    check_page(page, f"simulator-build-class-{size}")
    page.get_by_role("link", name="Set an assignment").click()
    page.get_by_label("Title").fill(f"A sore foot, {size}")
    page.get_by_label("Case").select_option(label=f"Gout {size}")
    check_page(page, f"simulator-build-assign-{size}")
    page.get_by_role("button", name="Set it").click()

    pupil = open_page(demo, "student", phone=phone)
    pupil.get_by_label("Join a class").fill(code)
    pupil.get_by_role("button", name="Join").click()
    pupil.locator("li", has_text=f"A sore foot, {size}").get_by_role("button", name="Start").click()
    pupil.get_by_label("Your message").fill("Did it come on suddenly?")
    pupil.get_by_label("Your message").press("Enter")
    expect(pupil.locator(".chat-log")).to_contain_text("It came on <overnight>.")
    check_page(pupil, f"simulator-build-work-{size}")
