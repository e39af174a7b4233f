"""Pushes events to open pages. A push may be lost: pages catch up from the database."""

import asyncio
import logging
from functools import cache
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

_sockets_loop: asyncio.AbstractEventLoop | None = None


def use_running_loop() -> None:
    """The web process calls this at start: the in-memory layer works only on the sockets' own loop."""
    global _sockets_loop
    _sockets_loop = asyncio.get_running_loop()


@cache
def _redis() -> Any:
    from redis import Redis

    return Redis.from_url(settings.CONFIG.redis_url, socket_connect_timeout=1, socket_timeout=1, retry=None)


def _publish_on_redis(group: str, message: dict[str, Any]) -> None:
    """What the layer's `group_send` sends, without the event loop and the thread that calling it would need."""
    from redis import RedisError

    try:
        _redis().publish(f"asgi__group__{group}", get_channel_layer().serialize(message))
    except RedisError as error:
        logger.warning("A push was lost (%s)", type(error).__name__)


def publish(group: str, event: dict[str, Any]) -> None:
    """From any thread."""
    message = {"type": "push", "event": event}
    if not settings.EMBEDDED:
        _publish_on_redis(group, message)
    elif _sockets_loop and not _sockets_loop.is_closed():  # embedded sockets exist only in the web process
        asyncio.run_coroutine_threadsafe(get_channel_layer().group_send(group, message), _sockets_loop)


def publish_on_commit(group: str, event: dict[str, Any]) -> None:
    transaction.on_commit(lambda: publish(group, event))


def recheck_sockets(user_id: object) -> None:
    """Make a user's open sockets prove their access again, now."""
    publish_on_commit(f"user.{user_id}", {"type": "recheck"})
