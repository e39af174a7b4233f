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
    expect(log).to_contain_text("bad pain in my stomach")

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


def test_an_educator_reads_the_class_then_edits_and_proves_a_case(demo, open_page):
    for phone in (True, False):
        page = open_page(demo, "educator", phone=phone)
        check_page(page, f"simulator-teach-{phone}")
        page.get_by_role("link", name="Year 3 acute medicine").click()
        expect(page.locator(".plot .main-svg").first).to_be_visible()
        check_page(page, f"simulator-class-{phone}")
    page.get_by_role("link", name="Week 2").click()
    check_page(page, "simulator-assignment")
    page.goto("/simulator/questions/")
    check_page(page, "simulator-questions")
    page.get_by_role("button", name="Do you drink alcohol?").click()
    expect(page.get_by_text("odd tipple")).to_have_count(0)

    page.goto("/admin/simulator/case/")
    page.get_by_role("link", name="A first flare").click()
    page.get_by_role("button", name="Clone").click()
    page.get_by_label("opening words").fill("My COPD is playing up.")
    for part in ("Answers", "Stages", "Rubric"):
        page.get_by_role("link", name=part, exact=True).click()
        check_page(page, f"simulator-case-{part}")
    page.get_by_role("link", name="Sandbox").click()
    expect(page.get_by_text("Leaked diagnosis: the opening")).to_be_visible()
    check_page(page, "simulator-sandbox")
    page.get_by_role("link", name="Edit the case").click()
    page.get_by_role("button", name="Play the saved draft").click()
    expect(page.locator(".chat-log")).to_contain_text("playing up")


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
    add_row(page, "stage", key="Eased", title="Eased", says="That is better.")
    add_row(page, "transition", source="arrival", target="eased", after="60", treatments="NSAID")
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
