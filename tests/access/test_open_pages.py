"""In a real browser, a page stops showing a record as soon as its access ends."""

from playwright.sync_api import expect

from tests.support.browser import check_page

AT_ONCE_MS = 10_000  # well before any periodic check


def open_with_socket(page, act):
    with page.expect_websocket():
        act()
    page.wait_for_timeout(500)


def add_child(desk, first_name):
    desk.goto("/patients/new/")
    details = {"First name": first_name, "Last name": "Lobo", "Day": "4", "Month": "7", "Year": "2020"}
    for label, value in details.items():
        desk.get_by_label(label, exact=True).fill(value)
    desk.get_by_role("button", name="Save").click()


def invite_parent(desk, name, email):
    desk.get_by_role("link", name="Invite a parent or carer").click()
    desk.get_by_label("Parent or guardian").check()
    desk.get_by_label("Their full name").fill(name)
    desk.get_by_label("Their e-mail address").fill(email)
    check_page(desk, "invite-carer")
    desk.keyboard.press("Enter")
    link = desk.locator("#link-1").input_value()
    desk.get_by_role("link", name="Done").click()
    return link


def test_a_disabled_clinician_loses_their_open_pages_and_a_colleague_carries_on(demo, open_page):
    desk, office = open_page(demo, "clinician"), open_page(demo, "administrator")
    desk.locator("[data-row]").first.click()
    desk.get_by_role("button", name="Claim").click()
    with desk.expect_response(lambda response: "/act/" in response.url):
        desk.get_by_role("button", name="I am still on this").click()
    check_page(desk, "claimed-emergency")
    desk.get_by_label("Note for the record").fill("Rang twice, no answer")

    office.goto("/admin/accounts/user/add/")
    office.get_by_label("Full name").fill("Dr Ben Ng")
    office.get_by_label("E-mail address").fill("ben@riverside.example")
    office.get_by_label("Role").select_option("clinician")
    office.get_by_role("button", name="Save", exact=True).click()
    colleague = open_page(demo)
    colleague.goto(office.get_by_label("Link for Dr Ben Ng").input_value())
    colleague.get_by_label("Choose a password").fill("tall kettles hum at dawn")
    colleague.keyboard.press("Enter")
    expect(colleague.get_by_role("heading", name="Review queue")).to_be_visible()
    colleague.goto(desk.url)
    check_page(colleague, "take-over")
    colleague.get_by_label("Why are you taking over?").fill("Called to theatre")
    colleague.get_by_role("button", name="Take over").click()
    expect(desk.get_by_text("Called to theatre")).to_be_visible()
    expect(desk.locator("#unsent-words")).to_contain_text("Rang twice, no answer")
    check_page(desk, "draft-kept")
    check_page(colleague, "taken-over")

    colleague.get_by_label("Note for the record").fill("Sounds breathless")
    open_with_socket(colleague, colleague.locator("h1 a").click)
    assert "Sounds breathless" in colleague.evaluate("JSON.stringify(sessionStorage)")
    office.goto("/admin/accounts/user/")
    office.get_by_role("link", name="Dr Ben Ng").click()
    office.get_by_label("Active").uncheck()
    office.get_by_role("button", name="Save", exact=True).click()
    colleague.wait_for_url("**/account/login/**", timeout=AT_ONCE_MS)
    assert "Sounds breathless" not in colleague.evaluate("JSON.stringify(sessionStorage)")
    desk.reload()
    desk.get_by_role("button", name="Claim").click()
    expect(desk.get_by_label("Note for the record")).to_have_value("Rang twice, no answer")
    expect(desk.locator("#unsent-words")).to_be_hidden()


def test_a_parents_open_page_drops_the_record_that_was_closed(demo, open_page):
    phone, desk = open_page(demo, "patient", phone=True), open_page(demo, "reception")
    add_child(desk, "Rui")
    phone.goto(invite_parent(desk, "Maria Santos", "patient@riverside.example"))
    for label, value in {"Day": "4", "Month": "7", "Year": "2020"}.items():
        phone.get_by_label(label, exact=True).fill(value)
    with phone.expect_navigation():
        phone.keyboard.press("Enter")
    desk.reload()
    open_with_socket(phone, lambda: phone.goto("/home/"))
    expect(phone.get_by_text("Rui Lobo").first).to_be_visible()
    with phone.expect_navigation(timeout=AT_ONCE_MS):
        desk.get_by_role("button", name="End access").click()
    expect(phone.get_by_text("Rui Lobo")).to_have_count(0)
    assert phone.url.endswith("/home/")


def test_reception_confirms_before_the_wrong_person_is_put_out(demo, open_page):
    desk = open_page(demo, "reception", phone=True)
    add_child(desk, "Evangelina")
    invite_parent(desk, "Joana Lobo", "joana@example.org")
    check_page(desk, "phone-who-can-open")
    desk.get_by_role("link", name="Change address").click()
    check_page(desk, "phone-carer-address")
    desk.go_back()
    desk.get_by_role("button", name="Wrong person got in").click()
    check_page(desk, "phone-wrong-person")
    desk.get_by_role("link", name="Cancel").click()
    desk.get_by_role("button", name="Wrong person got in").click()
    desk.get_by_role("button", name="Yes, put them out").click()
    expect(desk.get_by_text("Only the clinic, so far.")).to_be_visible()
