"""Times every page and API read in a busy clinic, and in one ten times as busy: `python -m benchmarks pages`.

Times are of the whole of Django's work, on SQLite. `--quick` leaves out the larger clinic.
"""

import json
import statistics
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchmarks.harness.in_process import scratch_clinic

ROUNDS = 20
SLOW_MS = 100
# The same pages as people narrow them.
_FILTERED = {
    "patients/": ("query=santos", "query=1970-03-04", "page=400"),
    "api/patients/": ("query=santos",),
    "patients/<uuid:patient_id>/": ("query=glucose",),
    "queue/": ("view=mine", "view=signed", "view=follow_up", "urgency=urgent&overdue=on", "page=200"),
    "queue/waits/": ("days=365",),
    "audit/": ("patient=RC-1001", "outcome=refused", "since=2020-01-01&until=2020-02-01"),
}


class Timing(NamedTuple):
    p95_ms: float
    queries: int


def _timed(client: Any, url: str) -> Timing | None:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    if client.get(url).status_code != 200:
        return None
    with CaptureQueriesContext(connection) as queries:
        b"".join(client.get(url))
    count = len(queries)
    times: list[float] = []
    while len(times) < ROUNDS and (len(times) < 2 or sum(times) < 3000):
        started = time.perf_counter()
        b"".join(client.get(url))
        times.append(1000 * (time.perf_counter() - started))
    return Timing(round(statistics.quantiles(times, n=20, method="inclusive")[-1], 1), count)


def reads() -> Iterator[tuple[str, str, str]]:
    """The role, name and address of each."""
    from django.contrib import admin
    from django.urls import reverse

    from benchmarks.harness.routes import ROUTES, roles_of, url_for
    from clinicassist.accounts.roles import EVERY_ROLE
    from clinicassist.records.demo import story_patient

    for route, view in ROUTES.items():
        url = url_for(route, story_patient())
        for role in set(roles_of(view)) & set(EVERY_ROLE):
            yield role, route, url
            yield from ((role, f"{route}?{query}", f"{url}?{query}") for query in _FILTERED.get(route, ()))
    for model, pages in admin.site._registry.items():
        name, row = f"admin:{model._meta.app_label}_{model._meta.model_name}", model._default_manager.first()
        for role in getattr(pages, "roles", ()):
            yield role, f"{name} list", reverse(f"{name}_changelist")
            if row:
                yield role, f"{name} form", reverse(f"{name}_change", args=[row.pk])


def time_reads(addresses: list[tuple[str, str, str]]) -> dict[str, Timing]:
    from django.test import Client

    from clinicassist.records.demo import demo_user

    clients = {role: Client(headers={"Host": "localhost"}) for role, _name, _url in addresses}
    for role, client in clients.items():
        client.force_login(demo_user(role))
    timings = {f"{role} {name}": _timed(clients[role], url) for role, name, url in addresses}
    return {name: timing for name, timing in timings.items() if timing}


def _summary(timings: dict[str, Timing], usual: dict[str, Timing]) -> dict[str, Any]:
    return {
        "reads": len(timings),
        "median_p95_ms": statistics.median(one.p95_ms for one in timings.values()),
        "over_100_ms": {name: one.p95_ms for name, one in timings.items() if one.p95_ms > SLOW_MS},
        "more_queries": [
            name for name, one in timings.items() if one.queries > usual.get(name, one).queries + 1
        ],
    }


def main(argv: list[str]) -> None:
    with scratch_clinic(demo=True):
        from benchmarks.harness.busy_clinic import add_clinics

        addresses, sizes = list(reads()), {}
        for size, added in [("usual", 1), ("ten_times", 9)][: 1 if "--quick" in argv else 2]:
            add_clinics(added)
            sizes[size] = time_reads(addresses)
    for name, timing in sorted(sizes["usual"].items(), key=lambda pair: pair[1]):
        times = "".join(f"{timings[name].p95_ms:9.1f} ms" for timings in sizes.values() if name in timings)
        print(f"{times} {timing.queries:4} queries  {name}")
    print(json.dumps({size: _summary(timings, sizes["usual"]) for size, timings in sizes.items()}))
