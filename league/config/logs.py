"""The server's log, as text or JSON. What is sealed stays out of it, and so do the keys in links."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from typing import Any

from django.db import OperationalError

from engine.errors import Unreadable

_KEY_IN_A_PATH = re.compile(r"/(seat|set-up|invitation|reset)/[^/\s]+")
_PRIVATE_PATH = re.compile("/(garage|play|games|account)/|/(live|seats)/$")
# These speak of the surroundings, and quote no data.
_OUTAGES = (OperationalError, ConnectionError)


def logging_settings(style: str) -> dict[str, Any]:
    formatters: dict[str, dict[str, str]] = {
        "text": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"},
        "json": {"()": f"{__name__}.JsonLines"},
    }
    if style not in formatters:
        raise Unreadable("TWL_LOG_FORMAT must be text or json")
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": formatters,
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": style}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "filters": {
            "requests": {"()": f"{__name__}.RequestErrors"},
            "tasks": {"()": f"{__name__}.TaskErrors"},
        },
        "loggers": {
            # A program gets a line for each request and match. A person gets only what went wrong.
            "league": {"level": "INFO" if style == "json" else "WARNING"},
            # A request that is merely refused is no news.
            "django.request": {"level": "ERROR", "filters": ["requests"]},
            "django.security": {"level": "CRITICAL"},
            "celery.app.trace": {"filters": ["tasks"]},
        },
    }


def without_its_message(error: BaseException) -> str:
    """Its kind and where it was raised. The message might quote a draft or a sealed lineup."""
    reason = f": {error}".splitlines()[0] if isinstance(error, _OUTAGES) else ""
    return f"{type(error).__name__}{reason}\n{''.join(traceback.format_tb(error.__traceback__))}"


class RequestErrors(logging.Filter):
    """Django logs a request that failed with its address and the whole error."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _KEY_IN_A_PATH.sub(r"/\1/…", record.getMessage()), ()
        if _PRIVATE_PATH.search(getattr(getattr(record, "request", None), "path", "")):
            _drop_the_message(record)
        return True


class TaskErrors(logging.Filter):
    """Celery logs a task that failed with the whole error, both in the line and after it."""

    def filter(self, record: logging.LogRecord) -> bool:
        if isinstance(record.args, dict) and "exc" in record.args:
            record.msg = "task %(name)s %(description)s"
            _drop_the_message(record)
        return True


def _drop_the_message(record: logging.LogRecord) -> None:
    if record.exc_info and (error := record.exc_info[1]):
        record.exc_info, record.exc_text = None, without_its_message(error)


class JsonLines(logging.Formatter):
    """Of a record's extras it takes only `fields`: Django's hold the request, and Celery's the error."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        stack = without_its_message(error) if error else record.exc_text
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        return json.dumps(line | ({"error": stack} if stack else {}))
