"""Reads environment variables, and names any that cannot work. An empty one counts as unset."""

import os
from contextlib import suppress
from urllib.parse import urlsplit

from engine.errors import Unreadable


def text(name: str) -> str:
    """Not through django-environ, which takes a key that begins with `$` for another variable's name."""
    return os.environ.get(name, "")


def seconds(name: str, *, default: float) -> float:
    with suppress(ValueError):
        if 0 < (value := float(text(name) or default)) <= 3600:
            return value
    raise Unreadable(f"{name} must be a number of seconds, above 0 and at most 3600")


def site_url() -> str:
    url = (text("TWL_SITE_URL") or "http://127.0.0.1:8000").rstrip("/")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and url == f"{parts.scheme}://{parts.netloc}":
            return url
    raise Unreadable("TWL_SITE_URL must be an address with no path, such as https://league.example")


def writer_url() -> str:
    if not (url := text("TWL_WRITER_URL")):
        return ""
    if not text("TWL_WRITER_MODEL").strip():
        raise Unreadable("TWL_WRITER_URL needs TWL_WRITER_MODEL, the name of the model to ask")
    with suppress(ValueError):
        if (parts := urlsplit(url)).scheme in ("http", "https") and parts.hostname:
            return url
    raise Unreadable("TWL_WRITER_URL must be an address such as http://127.0.0.1:8080/v1")


def proxies(*, default: int) -> int:
    if (count := text("TWL_PROXIES") or str(default)).isdecimal():
        return int(count)
    raise Unreadable("TWL_PROXIES must be a whole number")
