"""A merge, a backup, its restoring, an undo and an erasure, in a browser on PostgreSQL."""

import psycopg
from playwright.sync_api import expect

from benchmarks.harness.install import Install
from tests.support.browser import check_page
from tests.test_api_journey import staff_api
from tests.test_backup import check_restored_whole

_HER_ROWS = """
from clinicassist.records.merging.rows import ids_of
result = {label: sorted(ids) for label, ids in ids_of(Patient.objects.get(record_number="RC-1001")).items()}
"""


def undo_merge(desk, kept, whose):
    desk.goto(f"/patients/{kept}/")
    check_page(desk, "merged-record")
    desk.get_by_role("link", name="Undo the merge").click()
    desk.get_by_role("button", name="Make them two records again").click()
    expect(desk.locator(".error-summary")).to_contain_text("Has gout")
    check_page(desk, "phone-merge-undo")
    desk.get_by_label(whose).check()
    desk.get_by_role("button", name="Make them two records again").click()
    expect(desk.get_by_text("two records again. Check each")).to_be_visible()


def test_a_merge_survives_a_backup_is_undone_and_the_record_is_erased(
    make_demo, services, open_page, tmp_path
):
    first_url, second_url = services[0].new_database(), services[0].new_database()
    make_demo().run("move_to_postgres", first_url)
    with Install(tmp_path / "first", demo=True, DATABASE_URL=first_url) as first:
        doctor, before = staff_api(first.serve()), first.evaluate(_HER_ROWS)
        [maria] = doctor.get("patients/?query=RC-1001").json()["results"]
        details = {
            "given_name": "Mariah",
            "family_name": "Costa",
            "record_number": "NEW-1",
            "phone": "07700 900777",
        }
        kept = doctor.post("patients/", json=details | {"birth_date": maria["birth_date"]}).json()["id"]
        for name, page in (
            ("phone-", open_page(first, "clinician", phone=True)),
            ("", open_page(first, "clinician")),
        ):
            page.goto(f"/patients/{kept}/merge/")
            page.get_by_role("link", name="Compare the two").click()
            check_page(page, f"{name}merge-compare")
        page.get_by_label("I have checked").check()
        page.get_by_role("button", name="Merge them").click()
        expect(page.get_by_text("The two records are now one")).to_be_visible()
        assert [one["id"] for one in doctor.get("patients/?query=RC-1001").json()["results"]] == [kept]
        doctor.post(
            f"patients/{kept}/facts/", json={"text": "Has gout", "on": "2020-01-01"}
        ).raise_for_status()
        first.run("backup", tmp_path / "first.zip")

    with Install(tmp_path / "second", demo=True, DATABASE_URL=second_url) as second:
        assert "intact" in second.run("restore", tmp_path / "first.zip").stdout
        second.run("backup", tmp_path / "second.zip")
        check_restored_whole(tmp_path / "first.zip", tmp_path / "second.zip")

        undo_merge(open_page(second.serve(), "clinician", phone=True), kept, "Mariah Costa")
        assert second.evaluate(_HER_ROWS) == before

        admin = open_page(second, "administrator")
        admin.goto("/erase/")
        admin.get_by_role("link", name="Find a patient who has no number").click()
        admin.get_by_label("Last name").fill("Santos")
        for button in ("Find", "Erase for good"):
            for label, value in zip(("Year", "Month", "Day"), maria["birth_date"].split("-"), strict=True):
                admin.get_by_label(label, exact=True).fill(value)
            admin.get_by_role("button", name=button).click()
            if button == "Find":
                check_page(admin, "find-patient")
                admin.get_by_role("link", name="Erase", exact=True).click()
                admin.get_by_label("I understand").check()
        admin.get_by_label("Erase them even so").check()
        admin.get_by_role("button", name="Erase for good").click()
        expect(admin.get_by_text("The record is erased")).to_be_visible()
        assert "intact" in second.run("verify").stdout

    with psycopg.connect(second_url) as database:
        tables = [
            name
            for (name,) in database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        ]
        holding = {
            words: {
                table
                for table in tables
                if database.execute(
                    f"SELECT 1 FROM {table} t WHERE strpos(t::text, %s) > 0", [words]
                ).fetchone()
            }
            for words in ("Santos", "Amlodipine 5 mg", maria["id"])
        }
    assert holding == {"Santos": set(), "Amlodipine 5 mg": set(), maria["id"]: {"audit_auditevent"}}
