"""Each web process keeps its own pages. The counts behind rate limits are shared, where there is a Redis."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import ConnectionPool, RedisError

from engine.errors import Unreadable

logger = logging.getLogger(__name__)

# Apart, so that pages cannot crowd out the counts of requests.
_MOST_ENTRIES = {"default": 10_000, "limits": 10_000, "pages": 300, "replays": 24}
_REDIS_OPTIONS = {
    "socket_connect_timeout": 0.5,
    "socket_timeout": 0.5,
    # Not pickle, which would run whatever was put into Redis.
    "serializer": "django.core.signing.JSONSerializer",
}
_RETRY_SECONDS = 5


def cache_settings(redis_url: str) -> dict[str, dict[str, Any]]:
    caches: dict[str, dict[str, Any]] = {
        name: {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "LOCATION": name,
            "OPTIONS": {"MAX_ENTRIES": most},
        }
        for name, most in _MOST_ENTRIES.items()
    }
    if redis_url:
        caches["limits"] |= {"BACKEND": f"{__name__}.SharedCounts", "REDIS_URL": _checked(redis_url)}
    return caches


def _checked(redis_url: str) -> str:
    with suppress(ValueError):
        if redis_url.startswith(("redis://", "rediss://")) and ConnectionPool.from_url(redis_url):
            return redis_url
    raise Unreadable("REDIS_URL must be an address such as redis://127.0.0.1:6379/0")


class SharedCounts(LocMemCache):
    """Shares `get` and `set` through Redis. While Redis is down, each process goes on from its own copy."""

    # For all threads, so that an outage makes one request wait and not each.
    retry_at = 0.0

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, params)
        self._redis = RedisCache([params["REDIS_URL"]], {"KEY_PREFIX": "twl", "OPTIONS": _REDIS_OPTIONS})

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        if time.monotonic() >= SharedCounts.retry_at:
            with _noting_an_outage():
                return self._redis.get(key, default, version)
        return super().get(key, default, version)

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        super().set(key, value, timeout, version)
        if time.monotonic() >= SharedCounts.retry_at:
            with _noting_an_outage():
                self._redis.set(key, value, timeout, version)


@contextmanager
def _noting_an_outage() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        SharedCounts.retry_at = time.monotonic() + _RETRY_SECONDS
        logger.warning("Redis failed with %s, so this process counts requests alone", type(error).__name__)
