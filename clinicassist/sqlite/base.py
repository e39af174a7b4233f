import threading
from typing import Any

from django.db.backends.sqlite3 import base

# SQLite makes a blocked writer sleep for ever longer and try again, so under load a few wait for seconds
# while the lock stands free. Within a process, writers queue here instead and go as soon as it is their turn.
_writing = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._write_in_turn)

    def _write_in_turn(self, execute: Any, statement: str, *rest: Any) -> Any:
        """A write outside any transaction, such as the audit row of a read."""
        if self.in_atomic_block or not statement.startswith(("INSERT", "UPDATE", "DELETE")):
            return execute(statement, *rest)
        self._wait_for_turn()
        try:
            return execute(statement, *rest)
        finally:
            self._end_turn()

    def _wait_for_turn(self) -> None:
        self._has_turn = _writing.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"])

    def _start_transaction_under_autocommit(self) -> None:
        self._wait_for_turn()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _writing.release()

    def _commit(self) -> None:
        try:
            super()._commit()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()
