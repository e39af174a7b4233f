"""The risk API under 100 users, and one person's trend among a million: `python -m benchmarks risk_load`."""

import asyncio
import json
import os
import random
import tempfile
import time
from pathlib import Path

from benchmarks.harness.install import Install
from benchmarks.harness.load import milliseconds, paced_users, peak_megabytes
from benchmarks.harness.processes import Process

_REQUEST = (
    "POST /api/risk/explanations/ HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    "Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
)
_TREND_AMONG_A_MILLION = """
import time, uuid
from django.db import connection, transaction
from clinicassist.records.demo import demo_user, story_patient
from explain.risk.selectors import trend_of
others = Patient.objects.bulk_create(Patient(birth_date="1970-01-01") for _ in range(10_000))
one = Explanation.objects.exclude(risk=None).first()
with transaction.atomic(), connection.cursor() as cursor:
    for patient in others:
        cursor.executemany(
            "INSERT INTO risk_explanation (id, patient_id, fitted_id, inputs, result, risk, as_of, reviewed) "
            "VALUES (%s, %s, %s, '{}', '{}', 0.1, %s, 0)",
            [(uuid.uuid4().hex, patient.pk.hex, one.fitted_id, "2026-01-01 00:00:00") for _ in range(100)],
        )
doctor, maria, result = demo_user("clinician"), story_patient(), []
for _ in range(101):
    started = time.perf_counter()
    assert trend_of(doctor, maria)
    result.append(time.perf_counter() - started)
"""


async def _load(install: Install, token: str) -> list[float]:
    chance = random.Random(0)
    # A bare connection each: a full HTTP client would take half as much of the shared cores as the server.
    connections = [await asyncio.open_connection("127.0.0.1", install.port) for _user in range(100)]

    async def ask(user: int) -> None:
        ranges = {
            "age": (25, 75),
            "bmi": (19, 34),
            "fbg": (4.4, 6.8),
            "hba1c": (4.8, 6.3),
            "sbp": (100, 160),
            "tg": (0.6, 3),
        }
        inputs = {
            name: round(chance.uniform(*limits), 1)
            for name, limits in ranges.items()
            if name == "age" or chance.random() < 0.85
        }
        body, (reader, writer) = json.dumps({"units": "si", "inputs": inputs}), connections[user]
        writer.write(_REQUEST.format(token=token, length=len(body), body=body).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 201"):
            raise RuntimeError(head.decode())
        await reader.readexactly(int(head.lower().partition(b"content-length:")[2].split()[0]))

    return await paced_users(ask, users=100, rounds=20, pause_seconds=1)


def _wait_until_warm(server: Process) -> None:
    """The server answers while it still loads its models. That is over once it uses little processor time."""
    before = -1.0
    while (now := _processor_seconds(server)) - before > 0.1:
        before = now
        time.sleep(1)


def _processor_seconds(server: Process) -> float:
    assert server.running
    fields = Path(f"/proc/{server.running.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main(argv: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home, Install(Path(home), demo=True) as install:
        install.serve().processes["web"].kill()  # the demo's making is no part of the measure
        server = install.serve().processes["web"]
        token = install.run("create_token", "clinician@riverside.example").stdout.strip()
        _wait_until_warm(server)
        before, waits = _processor_seconds(server), asyncio.run(_load(install, token))
        each_ms = round(1000 * (_processor_seconds(server) - before) / len(waits), 1)
        used = {"server_cpu_ms": each_ms, "peak_mb": peak_megabytes(server)}
        print(json.dumps({"users": 100, **milliseconds(waits), **used}), flush=True)
        server.kill()
        print(
            json.dumps(
                {"trend_among": 1_000_000, **milliseconds(install.evaluate(_TREND_AMONG_A_MILLION)[1:])}
            )
        )
