"""Starting, killing and waiting for local processes."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

Found = TypeVar("Found")


class MissingProgram(Exception):
    """Says what to install."""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(
    condition: Callable[[], Found | None], what: str = "the condition", seconds: float = 60
) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return found


class Process:
    """A program in a process group of its own, so that killing it takes its children too."""

    def __init__(
        self, command: Sequence[object], log: Path, *, ready: Callable[[], object], **options: Any
    ) -> None:
        self.command = [str(part) for part in command]
        self.log = log
        self.ready = ready
        self.options = options
        self.running: subprocess.Popen[bytes] | None = None

    def start(self, *, wait: bool = True) -> "Process":
        with self.log.open("ab") as output:
            self.running = subprocess.Popen(
                self.command,
                stdout=output,
                stderr=output,
                stdin=subprocess.DEVNULL,
                start_new_session=True,
                **self.options,
            )
        if wait:
            self.wait_until_ready()
        return self

    def wait_until_ready(self) -> None:
        def started() -> object:
            if self.running is None or self.running.poll() is not None:
                raise RuntimeError(f"{' '.join(self.command)} stopped:\n{self.log.read_text()[-4000:]}")
            return self.ready()

        wait_for(started, " ".join(self.command), seconds=400)

    def kill(self, how: signal.Signals = signal.SIGKILL) -> None:
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self.running.pid, how)
            self.running.wait()
            self.running = None
