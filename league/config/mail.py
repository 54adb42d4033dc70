"""Where email goes."""

import sys
from contextlib import suppress
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.backends import console
from django.core.mail.backends.base import BaseEmailBackend

from engine.errors import Unreadable


class ConsoleBackend(console.EmailBackend):
    """Prints to standard error: under `--json`, standard output holds one value and nothing else."""

    def __init__(self, **options: Any) -> None:
        super().__init__(stream=sys.stderr, **options)


class NoServerBackend(BaseEmailBackend):
    """In production, standard error is the log, which is no place for a link that sets a password."""

    def send_messages(self, email_messages: object) -> int:
        raise ImproperlyConfigured("EMAIL_URL is not set")


def mail_settings(url: str, *, production: bool = False) -> dict[str, Any]:
    if production and not url:
        return {"EMAIL_BACKEND": "league.config.mail.NoServerBackend"}
    if url in ("", "consolemail://"):
        return {"EMAIL_BACKEND": "league.config.mail.ConsoleBackend"}
    with suppress(ImproperlyConfigured, ValueError):
        return dict(environ.Env.email_url_config(url))
    raise Unreadable("EMAIL_URL must be an address such as smtp+tls://user:password@host:587")
