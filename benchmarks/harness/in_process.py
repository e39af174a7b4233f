"""A throw-away clinic inside this process, with no server: the caller runs each turn itself."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django


@contextmanager
def scratch_clinic(*, demo: bool = False) -> Iterator[None]:
    """Nothing commits, so no task is queued and nothing is kept."""
    with tempfile.TemporaryDirectory() as home:
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(
            CLINICASSIST_REQUIRE_SECOND_FACTOR="false",
            CLINICASSIST_HOME=home,
            DJANGO_SETTINGS_MODULE="clinicassist.settings",
        )
        django.setup()
        from django.db import connection, transaction

        from clinicassist.operations.demo import seed_clinic, seed_demo
        from clinicassist.operations.prepare import prepare_database

        prepare_database()
        # A write-ahead log that is never committed grows without end, and slows every read.
        connection.cursor().execute("PRAGMA journal_mode = MEMORY")
        with transaction.atomic():
            seed_demo(lambda _line: None) if demo else seed_clinic()
            yield
            transaction.set_rollback(True)
