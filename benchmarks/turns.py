"""Intake turns through real sockets, PostgreSQL, Redis and two Celery workers: ours against the textbook stack."""

import asyncio
import json
import statistics
import sys
import tempfile
import time
import uuid
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness.chat import new_intakes
from benchmarks.harness.install import ROOT, Install
from benchmarks.harness.services import Postgres, Redis, postgres_and_redis

SOCKETS = 100
_TEXTBOOK = {"program": (sys.executable, "-m", "benchmarks.textbook"), "PYTHONPATH": str(ROOT)}
STACKS: dict[str, dict[str, Any]] = {
    "ours": {},
    "textbook": _TEXTBOOK,
    "tuned": _TEXTBOOK | {"TEXTBOOK_TUNED": "1"},
}
# One patient's intake. The greeting is not timed: it also runs the opening turn and warms each process.
SCRIPT = ("hello", "It's me", "yes", "I've had a cough for 3 days", *["no"] * 3, "mild", *["no"] * 9)
_SET_UP = """
from clinicassist.operations.demo import seed_clinic
from intake.knowledge import load_shipped_pathways
load_shipped_pathways()
seed_clinic()
"""


class Patient:
    def __init__(self, socket: ClientConnection, conversation: str) -> None:
        self.socket, self.conversation, self.said = socket, conversation, 0

    async def _receive(self) -> dict[str, Any]:
        event = json.loads(await asyncio.wait_for(self.socket.recv(), 120))
        if event["type"] == "refused":
            raise RuntimeError(event["detail"])
        return event

    async def subscribe(self) -> None:
        await self.socket.send(json.dumps({"type": "subscribe", "conversation": self.conversation}))
        await self._receive()

    async def turns(self, count: int) -> list[float]:
        """The seconds from each message to its reply."""
        waits = []
        for _turn in range(count):
            message = {
                "conversation": self.conversation,
                "text": SCRIPT[self.said],
                "client_id": uuid.uuid4().hex,
            }
            self.said, started = self.said + 1, time.perf_counter()
            await self.socket.send(json.dumps({"type": "send", **message}))
            stored, finished = None, 0
            while stored is None or finished < stored:
                event = await self._receive()
                stored, finished = event.get("sequence", stored), event.get("finished", finished)
            waits.append(time.perf_counter() - started)
        return waits


async def _measure(install: Install, chats: list[tuple[str, str]], turns_each: int) -> dict[str, float]:
    patients = []
    for token, conversation in chats:
        headers = {"Authorization": f"Bearer {token}"}
        socket = await connect(
            f"ws://127.0.0.1:{install.port}/ws/", additional_headers=headers, proxy=None, ping_interval=None
        )
        patients.append(Patient(socket, conversation))
    await asyncio.gather(*(patient.subscribe() for patient in patients))
    await asyncio.gather(*(patient.turns(1) for patient in patients))
    alone, *crowd = patients
    waits = await alone.turns(len(SCRIPT) - 1)
    started = time.perf_counter()
    await asyncio.gather(*(patient.turns(turns_each) for patient in crowd))
    rate = len(crowd) * turns_each / (time.perf_counter() - started)
    await asyncio.gather(*(patient.socket.close() for patient in patients))
    return {"turns_a_second": round(rate, 1), "one_socket_ms": round(1000 * statistics.median(waits), 1)}


def prepared_database(postgres: Postgres, home: Path) -> tuple[str, list[tuple[str, str]]]:
    """Each stack gets a copy of one database, with a new chat for each socket."""
    url = postgres.new_database()
    install = Install(home, DATABASE_URL=url)
    install.run("migrate", "--skip-checks")
    install.evaluate(_SET_UP)
    return url.rsplit("/", 1)[1], new_intakes(install, SOCKETS + 1)


def measure(
    stack: str,
    services: tuple[Postgres, Redis],
    home: Path,
    prepared: Any,
    *,
    turns_each: int,
    workers: int = 2,
) -> dict[str, float]:
    (postgres, redis), (template, chats) = services, prepared
    with Install(
        home, DATABASE_URL=postgres.new_database(template), REDIS_URL=redis.url, **STACKS[stack]
    ) as install:
        install.start("chat", "worker", "chat", "--concurrency", workers)
        return asyncio.run(_measure(install.serve(), chats, turns_each))


def run(*, quick: bool) -> dict[str, Any]:
    stacks, turns_each = (["ours", "textbook"], 1) if quick else (list(STACKS), 12)
    with postgres_and_redis() as services, tempfile.TemporaryDirectory() as folder:
        prepared = prepared_database(services[0], Path(folder))
        found = {
            name: measure(name, services, Path(folder), prepared, turns_each=turns_each) for name in stacks
        }
        for workers in () if quick else (1, 4):
            found[f"ours_with_{workers}_workers"] = measure(
                "ours", services, Path(folder), prepared, turns_each=turns_each, workers=workers
            )
    ours, textbook = found["ours"], found["textbook"]
    ratios = {
        "latency_ratio": textbook["one_socket_ms"] / ours["one_socket_ms"],
        "ratio": ours["turns_a_second"] / textbook["turns_a_second"],
    }
    if "tuned" in found:
        ratios["tuned_ratio"] = ours["turns_a_second"] / found["tuned"]["turns_a_second"]
    return {"name": "turns", **found, **{name: round(ratio, 2) for name, ratio in ratios.items()}}
