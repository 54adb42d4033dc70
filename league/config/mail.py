"""Where email goes."""

import sys
from contextlib import suppress
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.backends import console

from engine.errors import Unreadable


class ConsoleBackend(console.EmailBackend):
    """Prints to standard error: under `--json`, standard output holds one value and nothing else."""

    def __init__(self, **options: Any) -> None:
        super().__init__(stream=sys.stderr, **options)


def mail_settings(url: str) -> dict[str, Any]:
    if url in ("", "consolemail://"):
        return {"EMAIL_BACKEND": "league.config.mail.ConsoleBackend"}
    with suppress(ImproperlyConfigured, ValueError):
        return dict(environ.Env.email_url_config(url))
    raise Unreadable("EMAIL_URL must be an address such as smtp+tls://user:password@host:587")
