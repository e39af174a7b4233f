from datetime import timedelta
from importlib import import_module
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.apps import apps
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import connection

from clinicassist.accounts.models import User
from clinicassist.accounts.reset_tokens import ResetTokens
from clinicassist.accounts.tokens import token_create_for_caller
from clinicassist.errors import Conflict
from clinicassist.records.demo import invent_account, invent_patient
from clinicassist.records.merging.joining import patient_merge
from tests.access.ways_in import PASSWORD, ask_for_code, ask_for_reset, born, browser, sign_in, signed_in

OLD, NEW = "old@example.org", "new@example.org"
by_page_and_api = pytest.mark.parametrize("by_page", [True, False])


@pytest.fixture
def doctor(make_user):
    return make_user("clinician", email=OLD, password=PASSWORD)


@pytest.fixture
def children(clinic):
    return [invent_patient(f"{name} Rees", age_years=5, sex="male") for name in ("Ifor", "Huw")]


@by_page_and_api
def test_a_patients_old_address_gets_no_code_even_if_it_comes_back(office, patient, by_page):
    office.correct(patient, email=OLD)
    office.invite(patient).use()
    phone, pending = ask_for_code(OLD).use(), ask_for_code(OLD)
    office.correct(patient, by_page=by_page, email=NEW)
    assert not ask_for_code(OLD) and not pending.works()
    assert ask_for_code(NEW).works() and phone.opens(patient)
    office.correct(patient, email=OLD)
    assert not pending.works()


def test_a_clinicians_old_address_opens_nothing(office, doctor):
    reset = ask_for_reset(OLD)
    welcome = office.act_on_staff(doctor, "invite").context["links"][0][0].url
    SocialAccount.objects.create(user=doctor, provider="staff", uid="matched by the old address")
    assert reset.works()
    office.change_staff(doctor, email=NEW)
    assert not (reset.works() or ask_for_reset(OLD) or sign_in(OLD) or SocialAccount.objects.exists())
    assert browser().get(welcome).status_code == 410
    assert ask_for_reset(NEW).works() and sign_in(NEW)


@pytest.mark.parametrize("how", ["reset_second_factor", "sign_out_everywhere", "is_active", "role"])
def test_ending_an_account_leaves_only_its_password(office, doctor, patient, how):
    session = sign_in(OLD)
    ways = [session, session.make_token(), ask_for_reset(OLD)]
    assert all(way.works() for way in ways)
    if there_and_back := {"is_active": (False, True), "role": ("reception", "clinician")}.get(how):
        for value in there_and_back:
            office.change_staff(doctor, **{how: value})
    else:
        office.act_on_staff(doctor, how)
    assert not any(way.works() for way in ways)
    assert sign_in(OLD).opens(patient)


def test_removing_ones_own_second_factor_signs_out_every_other_device(office, doctor):
    lost, laptop = sign_in(OLD), sign_in(OLD).client()
    token = lost.make_token()
    Authenticator.objects.create(user=doctor, type="totp", data={"secret": "A" * 32})
    Authenticator.objects.create(user=doctor, type="recovery_codes", data={"migrated_codes": ["12345678"]})
    laptop.post("/account/2fa/reauthenticate/", {"code": "12345678"})
    laptop.post("/account/2fa/totp/deactivate/")
    assert not Authenticator.objects.exists()
    assert signed_in(laptop) and not lost.works() and not token.works()


def test_a_request_under_way_brings_nothing_back(office, doctor):
    session, loaded_before = sign_in(OLD), User.objects.get(pk=doctor.pk)
    office.act_on_staff(doctor, "reset_second_factor")
    with pytest.raises(Conflict):
        token_create_for_caller(user=loaded_before, name="Late", days=1)
    loaded_before.save()
    assert not session.works()


def test_other_changes_end_nothing(office, doctor, patient):
    session, link = sign_in(OLD), office.invite(patient)
    office.change_staff(doctor, name="Dr Ng", on_call=True)
    office.correct(patient, sex="female", email=NEW)
    assert session.works() and link.works()


@by_page_and_api
def test_after_a_new_invitation_only_the_new_link_lets_a_patient_back(office, patient, by_page):
    office.correct(patient, email=OLD)
    phone = office.invite(patient).use()
    ways = [phone, phone.make_token(), ask_for_code(OLD), office.invite(patient)]
    office.end(patient, by_page=by_page)
    link = office.invite(patient)
    assert not any(way.works() for way in ways) and not ask_for_code(OLD)
    assert link.use().opens(patient) and ask_for_code(OLD).works()
    assert not any(way.works() for way in ways)


def test_a_parent_keeps_their_other_child(office, children):
    ifor, huw = children
    parent = {"name": "Gwen Rees", "email": OLD}
    phone, link_to_huw = office.invite(ifor, **parent).use(), office.invite(huw, **parent)
    office.end(ifor)
    link_to_ifor = office.invite(ifor, **parent)
    for device in (phone, link_to_huw.use(), ask_for_code(OLD).use()):
        assert device.opens(huw) and not device.opens(ifor)
    tablet = link_to_ifor.use()
    assert tablet.opens(ifor) and tablet.opens(huw) and not phone.opens(ifor)


@by_page_and_api
@pytest.mark.parametrize("change", [{"email": NEW}, {"email": ""}, {"phone": "07700 900999"}])
def test_correcting_where_a_link_went_voids_it(office, patient, by_page, change):
    office.correct(patient, email=OLD)
    link = office.invite(patient)
    office.correct(patient, by_page=by_page, **change)
    assert not link.works() and office.invite(patient).works()


def test_correcting_a_birth_date_voids_everyones_link_to_that_record_and_says_so(office, children):
    ifor = children[0]
    own = office.invite(ifor)
    to_ifor, to_huw = (office.invite(child, name="Gwen Rees", email=OLD) for child in children)
    office.correct(ifor, by_page=True, birth_date=ifor.birth_date - timedelta(days=30))
    assert "no longer works" in office.desk.get(ifor.get_absolute_url()).text
    assert not own.works() and not to_ifor.works()
    assert to_huw.works() and office.invite(ifor).works()


@pytest.mark.parametrize("used", [True, False])
@pytest.mark.parametrize(("first", "second"), [("", OLD), (OLD, ""), (OLD, NEW), (OLD, OLD), ("", "")])
def test_a_carer_who_is_invited_twice_has_one_access_to_end(office, patient, first, second, used):
    link = office.invite(patient, name="Siân Rees", **({"email": first} if first else {}))
    earlier = link.use() if used else link
    later = office.invite(patient, name="SIÂN  rees", **({"email": second} if second else {})).use()
    assert len(office.listed(patient)) == 1 and later.opens(patient) and not link.works()
    office.end(patient)
    assert not earlier.works() and not later.works()


def test_a_carers_new_address_inherits_no_other_record(office, children):
    ifor, huw = children
    for child in children:
        phone = office.invite(child, name="Gwen Rees", email=OLD).use()
    other = office.invite(ifor, name="Gwen Rees", email=NEW).use()
    assert [(one.opens(ifor), one.opens(huw)) for one in (phone, other)] == [(False, True), (True, False)]


def test_ending_a_carers_access_ends_a_second_account_that_they_already_had(office, patient):
    for _account in range(2):
        invent_account(patient, name="Gwen Rees", relationship="carer")
    office.end(patient)
    assert not office.listed(patient)


def test_stored_sessions_and_reset_links_hold_until_they_are_ended(doctor):
    assert doctor.get_session_auth_hash() == AbstractBaseUser.get_session_auth_hash(doctor)
    assert ResetTokens().check_token(doctor, EmailAwarePasswordResetTokenGenerator().make_token(doctor))


def test_upgrading_forgets_former_addresses(doctor, make_user):
    for user, address in [
        (doctor, OLD),
        (doctor, "former@example.org"),
        (make_user("patient", email=None), NEW),
    ]:
        EmailAddress.objects.create(user=user, email=address)
    migration = import_module("clinicassist.accounts.migrations.0003_forget_former_addresses")
    migration.forget_former_addresses(apps, Mock(connection=connection))
    assert [address.email for address in EmailAddress.objects.all()] == [OLD]


def test_a_link_to_a_duplicate_does_not_open_the_record_that_is_kept(office, children, clinician):
    kept, duplicate = children
    link = office.invite(duplicate)
    patient_merge(kept=kept, duplicate=duplicate, actor=clinician)
    assert not link.works()


def test_staff_see_which_address_signs_in_and_why_a_link_was_not_mailed(office, kept):
    office.invite(kept, name="Ana Varga", email="ana@example.org")
    office.correct(kept, email="ana@example.org")
    assert "ana@example.org is someone else" in office.desk.post(f"/patients/{kept.pk}/invite/").text
    page = office.desk.get(kept.get_absolute_url()).text
    assert "comes in by link only" in page and page.count("ana@example.org") == 2
    office.invite(kept).use()
    office.correct(kept, by_page=True, birth_date="1961-04-10")
    assert "signed in stays so" in office.desk.get(kept.get_absolute_url()).text


def test_a_further_record_opens_only_by_its_own_link(office, children):
    first, second = children
    mother = {"name": "Nia Rees", "email": "nia@example.org"}
    phone = office.invite(first, **mother).use()
    link = office.invite(second, **mother)
    assert phone.opens(first) and not phone.opens(second)
    assert "has not used the new link" in office.desk.get(second.get_absolute_url()).text
    phone.client().post(urlsplit(link.url).path, born(second.birth_date))
    assert phone.opens(first) and phone.opens(second)


def test_correcting_a_staff_address_asks_whose_the_old_one_was(office, doctor, patient):
    stranger = sign_in(OLD)
    details = {"name": doctor.name, "email": NEW, "role": "clinician", "is_active": True}
    assert "Say whose it was" in office.admin.post(f"/admin/accounts/user/{doctor.pk}/change/", details).text
    office.change_staff(doctor, email=NEW, old_address="wrong")
    assert not (stranger.opens(patient) or sign_in(NEW) or sign_in(OLD))


@pytest.mark.parametrize("mother_comes_first", [True, False])
def test_a_familys_address_never_signs_in_as_a_child(office, children, patient, mother_comes_first):
    child = children[0]
    for one in (patient, child) if mother_comes_first else (child,):
        office.correct(one, email=OLD)
    own_phone = office.invite(child).use()
    office.correct(patient, email=OLD)
    assert not ask_for_code(OLD) and own_phone.opens(child)
    office.invite(patient).use()
    by_code = ask_for_code(OLD).use()
    assert by_code.opens(patient) and not by_code.opens(child)


def test_an_address_that_is_no_longer_shared_goes_to_whoever_still_has_it(office, patient):
    husband = invent_patient("Dai Pritchard", age_years=50, sex="male")
    for one in (patient, husband):
        office.correct(one, email=OLD)
        office.invite(one).use()
    office.correct(patient, email=NEW)
    assert ask_for_code(OLD).use().opens(husband)


def test_a_couples_code_opens_only_for_the_one_whose_account_has_the_address(office, patient):
    wife = invent_patient("Nia Pritchard", age_years=44, sex="female")
    for one in (patient, wife):
        office.correct(one, email=OLD)
        office.invite(one).use()
    code = ask_for_code(OLD)
    client, path = browser(code.cookie), "/account/login/code/confirm/"
    assert "Your own date of birth" in client.post(path, {"code": code.code}).text
    assert client.post(path, {"code": code.code} | born(wife.birth_date)).status_code == 200
    client.post(path, {"code": code.code} | born(patient.birth_date))
    assert signed_in(client).opens(patient)


def test_a_death_ends_the_patients_own_access_and_not_a_carers(office, patient):
    office.correct(patient, email=OLD)
    own, carer = office.invite(patient).use(), office.invite(patient, name="Nia", email=NEW).use()
    office.correct(patient, deceased=True)
    assert not (own.opens(patient) or ask_for_code(OLD)) and carer.opens(patient)
