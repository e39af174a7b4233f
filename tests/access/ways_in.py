"""What staff do, and each way in that a person can hold, all by real requests."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date

from django.core import mail
from django.db import transaction
from django.test import Client
from rest_framework.test import APIClient

from clinicassist.accounts.invitations import further_proof, open_invitation
from clinicassist.agents.socket_auth import Credentials
from clinicassist.records.models import PatientAccess

PASSWORD = "tall kettles hum at dawn"


@contextmanager
def trial():
    """Trying a link or a code uses it up, so each try is undone."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def born(day):
    return {"birth_date_day": day.day, "birth_date_month": day.month, "birth_date_year": day.year}


def browser(cookie=""):
    client = Client()
    client.cookies["session"] = cookie
    return client


def signed_in(client):
    return Session(client.cookies["session"].value) if client.get("/api/me/").status_code == 200 else None


class Device:
    def works(self):
        with trial():
            on_socket = self.credentials().user() is not None
        with trial():
            assert (self.client().get("/api/me/").status_code == 200) == on_socket
        return on_socket

    def opens(self, patient):
        with trial():
            return self.client().get(f"/api/patients/{patient.pk}/evidence/").status_code == 200


@dataclass
class Session(Device):
    cookie: str

    def client(self):
        return browser(self.cookie)

    def credentials(self):
        return Credentials(session_key=self.cookie)

    def make_token(self):
        return Token(self.client().post("/profile/", {"name": "Phone", "days": 1}).context["secret"])


@dataclass
class Token(Device):
    secret: str

    def client(self):
        return Client(headers={"Authorization": f"Bearer {self.secret}"})

    def credentials(self):
        return Credentials(token=self.secret)


@dataclass
class Link:
    url: str
    birth_date: date

    def other_birth_date(self):
        """A carer knows those of their other children."""
        invitation = open_invitation(self.url.split("/")[-2])
        return next(iter(further_proof(invitation).other_birth_dates if invitation else ()), self.birth_date)

    def use(self, client=None):
        other = {f"other_{name}": value for name, value in born(self.other_birth_date()).items()}
        (client := client or browser()).post(self.url, born(self.birth_date) | other)
        return signed_in(client)

    def exchange(self):
        given = {"secret": self.url.split("/")[-2], "birth_date": self.birth_date}
        given["other_birth_date"] = self.other_birth_date()
        return Token(APIClient().post("/api/invitations/accept/", given).json()["token"])

    def works(self):
        with trial():
            return self.use() is not None


@dataclass
class Code:
    cookie: str
    code: str

    def use(self):
        (client := browser(self.cookie)).post("/account/login/code/confirm/", {"code": self.code})
        return signed_in(client)

    def works(self):
        with trial():
            return self.use() is not None


@dataclass
class ResetLink:
    url: str

    def works(self):
        with trial():
            return browser().get(self.url).status_code == 302


def _mailed(client, path, address, pattern):
    mail.outbox = []
    client.post(path, {"email": address})
    return re.search(pattern, mail.outbox[0].body, re.MULTILINE)[0] if mail.outbox else None


def ask_for_code(address):
    code = _mailed(client := browser(), "/account/login/code/", address, r"^[A-Z0-9-]{6,}$")
    return code and Code(client.cookies["session"].value, code)


def ask_for_reset(address):
    url = _mailed(browser(), "/account/password/reset/", address, r"http\S+/reset/key/\S+")
    return url and ResetLink(url)


def sign_in(address):
    (client := browser()).post("/account/login/", {"login": address, "password": PASSWORD})
    return signed_in(client)


class Office:
    def __init__(self, receptionist, administrator):
        self.desk, self.admin = Client(), Client()
        self.desk.force_login(receptionist)
        self.admin.force_login(administrator)

    def invite(self, patient, **carer):
        patient.refresh_from_db()
        given = {"relationship": "parent", **carer} if carer else {}
        response = self.desk.post(f"/api/patients/{patient.pk}/invitations/", given, "application/json")
        return Link(response.json()["url"], patient.birth_date)

    def listed(self, patient):
        return self.desk.get(f"/api/patients/{patient.pk}/access/").json()["results"]

    def end(self, patient, *, by_page=False):
        grant = PatientAccess.objects.get(pk=self.listed(patient)[0]["id"])
        if by_page:
            assert self.desk.post(f"/access/{grant.pk}/revoke/").status_code == 302
        else:
            assert self.desk.delete(f"/api/access/{grant.pk}/").status_code == 204

    def correct(self, patient, *, by_page=False, **changes):
        path = f"/api/patients/{patient.pk}/"
        if by_page:
            details = {name: value for name, value in self.desk.get(path).json().items() if value} | changes
            details = {"reason": "moved"} | details
            details |= born(date.fromisoformat(str(details["birth_date"])))
            assert self.desk.post(f"/patients/{patient.pk}/edit/", details).status_code == 302
        else:
            assert self.desk.patch(path, changes, "application/json").status_code == 200
        patient.refresh_from_db()

    def change_staff(self, user, **changes):
        user.refresh_from_db()
        details = {name: getattr(user, name) for name in ("name", "email", "role", "is_active")} | changes
        details = {"old_address": "theirs"} | details if "email" in changes else details
        assert self.admin.post(f"/admin/accounts/user/{user.pk}/change/", details).status_code == 302
        user.refresh_from_db()

    def act_on_staff(self, user, action):
        response = self.admin.post("/admin/accounts/user/", {"action": action, "_selected_action": user.pk})
        assert response.status_code in (200, 302)
        return response
