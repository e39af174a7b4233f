from datetime import timedelta
from importlib import import_module

import pytest
from dateutil.relativedelta import relativedelta
from django.apps import apps
from django.core import mail
from django.utils import timezone

from clinicassist.records.growing_up import carers_sweep
from clinicassist.records.models import Patient, PatientAccess

MOTHER = {"name": "Ana Varga", "email": "ana@example.org"}


def turning_sixteen(*, in_days):
    born = timezone.localdate() - relativedelta(years=16) + timedelta(days=in_days)
    return Patient.objects.create(given_name="Kit", family_name="Varga", birth_date=born)


@pytest.fixture
def days_pass(monkeypatch):
    """For the sweep alone, so that sessions do not idle out."""

    def until_day(day):
        today = timezone.localdate() + timedelta(days=day)
        for module in ("growing_up", "grants"):
            monkeypatch.setattr(f"clinicassist.records.{module}.clinic_today", lambda: today)
        carers_sweep()

    return until_day


def test_a_parents_access_ends_on_the_birthday_after_notice(office, days_pass):
    child, sibling = turning_sixteen(in_days=40), turning_sixteen(in_days=2000)
    office.invite(sibling, **MOTHER).use()
    mother, own = office.invite(child, **MOTHER).use(), office.invite(child).use()
    mail.outbox = []
    days_pass(9)
    assert not mail.outbox and "growing up" not in mother.client().get("/home/").text
    for day in (10, 11, 39):
        days_pass(day)
    [notice] = mail.outbox
    assert notice.to == [MOTHER["email"]] and "Kit" not in notice.body
    assert "Kit is growing up" in mother.client().get("/home/").text and mother.opens(child)
    assert "Ana Varga" in office.desk.get("/patients/").text
    days_pass(40)
    assert (mother.opens(child), mother.opens(sibling), own.opens(child)) == (False, True, True)

    invited_again = office.invite(child, **MOTHER).use()
    days_pass(300)
    assert invited_again.opens(child)


def test_staff_renew_it_for_a_year_at_a_time(office, days_pass):
    child = turning_sixteen(in_days=20)
    mother = office.invite(child, **MOTHER).use()
    days_pass(0)
    path = f"/access/{child.access.get().pk}/renew/"
    assert path in office.desk.get(child.get_absolute_url()).text
    assert mother.client().post(path).status_code == 403
    for _click in range(2):
        office.desk.post(path)
    for day in (20, 360, 384):
        days_pass(day)
    assert mother.opens(child)
    days_pass(386)
    assert not mother.opens(child)


@pytest.mark.parametrize("change", ["age", "birth date"])
def test_access_that_is_found_overdue_ends_after_a_week(clinic, office, days_pass, change):
    child = turning_sixteen(in_days=400)
    mother = office.invite(child, **MOTHER).use()
    if change == "age":
        clinic.carer_access_ends_at_age = 13
        clinic.save()
    else:
        office.correct(child, birth_date=child.birth_date - relativedelta(years=2))
    for day in (0, 6):
        days_pass(day)
    assert mother.opens(child)
    days_pass(7)
    assert not mother.opens(child)


def test_an_adults_carer_stays_and_stored_access_to_a_child_is_found(office, days_pass):
    adult, grown = turning_sixteen(in_days=-9000), turning_sixteen(in_days=-400)
    carers = [office.invite(one, name=f"Carer {one.pk}").use() for one in (adult, grown)]
    PatientAccess.objects.update(granted_at=timezone.now() - timedelta(days=800))
    import_module("clinicassist.records.migrations.0012_mark_childrens_carers").mark_childrens_carers(
        apps, None
    )
    for day in (0, 7):
        days_pass(day)
    assert [carers[0].opens(adult), carers[1].opens(grown)] == [True, False]


def test_a_corrected_birth_date_shows_the_real_end_at_once(office, django_capture_on_commit_callbacks):
    child = turning_sixteen(in_days=400)
    office.invite(child, **MOTHER).use()
    with django_capture_on_commit_callbacks(execute=True):
        office.correct(child, birth_date=child.birth_date - relativedelta(years=2))
    page, day = office.desk.get(child.get_absolute_url()).text, timezone.localdate() + timedelta(days=7)
    assert f"ends on {day.day} {day:%b %Y}" in page and "Renew for a year" in page
