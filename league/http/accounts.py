"""What the pages and the API routes about accounts share."""

from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

from django.http import HttpResponseBase
from rest_framework.exceptions import NotFound
from rest_framework.throttling import BaseThrottle

from league.accounts.models import Account

Reply = TypeVar("Reply", bound=HttpResponseBase)


def find_account(pk: UUID) -> Account:
    if account := Account.objects.filter(pk=pk).first():
        return account
    raise NotFound("There is no such account. It may have been erased.")


def source_of(request: Any) -> str:
    """The network address that asks, seen through as many proxies as `TWL_PROXIES` trusts."""
    return str(BaseThrottle().get_ident(request))


def and_then(reply: Reply, job: Callable[[], None]) -> Reply:
    """Runs the job once the reply has been sent, which is when a WSGI server closes it."""
    close = reply.close

    def close_after_job() -> None:
        try:
            job()
        finally:
            close()

    reply.close = close_after_job  # type: ignore[method-assign]
    return reply
