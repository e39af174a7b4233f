import os
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from clinicassist.celery import BATCH_QUEUE, CHAT_QUEUE, app
from clinicassist.language.model_client import MAX_CONCURRENT_CALLS, get_model_client
from clinicassist.operations.lifespan import warm_up


def _pool(queue: str, concurrency: int) -> list[str]:
    if queue == BATCH_QUEUE or get_model_client() is None:
        return [f"--concurrency={concurrency}"]
    # A process that waits for a model answers nobody else, so chats get threads, and more than can be waiting.
    # Threads acknowledge lazily, so any prefetch limit would stall them.
    return [
        "--pool=threads",
        f"--concurrency={concurrency + MAX_CONCURRENT_CALLS}",
        "--prefetch-multiplier=0",
    ]


class Command(BaseCommand):
    help = "Start Celery workers for chat turns or for long jobs."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=[CHAT_QUEUE, BATCH_QUEUE])
        parser.add_argument("--concurrency", type=int, default=2)

    def handle(self, *args: Any, queue: str, concurrency: int, **options: Any) -> None:
        if settings.EMBEDDED:
            raise CommandError(
                "Set REDIS_URL and DATABASE_URL. Without them, `serve` runs the workers itself."
            )
        warm_up(graphs=queue == CHAT_QUEUE)  # before the fork, so that the processes share the memory
        flags = [f"--queues={queue}", f"--hostname={queue}.{os.getpid()}@%h", *_pool(queue, concurrency)]
        app.worker_main(
            ["--quiet", "worker", *flags, "--without-gossip", "--without-mingle", "--without-heartbeat"]
        )
