"""Plain-text email to an account."""

import logging
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.template import Context, Engine

from league.accounts.models import Account

_log = logging.getLogger(__name__)


def send(account: Account, template_name: str, context: Mapping[str, Any]) -> bool:
    """Whether it went. A failure is logged and marked on the account, for administrators to see.

    `template_name` is a file such as `email/reset.txt`, whose first line is the subject. It also gets
    `account` and `site_url`, and nothing in it is escaped.
    """
    subject, body = _render(template_name, {"account": account, "site_url": settings.TWL_SITE_URL, **context})
    try:
        send_mail(subject, body, None, [account.email])
        account.mail_failed = False
    except Exception as error:
        # Each backend has errors of its own, and their text may quote the address.
        reason = f"{type(error).__name__}: {error}".replace(account.email, "the recipient")
        _log.error("%s could not be sent to account %s (%s)", template_name, account.actor, reason)
        account.mail_failed = True
    Account.objects.filter(pk=account.pk).update(mail_failed=account.mail_failed)
    return not account.mail_failed


def _render(template_name: str, values: dict[str, Any]) -> tuple[str, str]:
    text = Engine.get_default().get_template(template_name).render(Context(values, autoescape=False))
    # One line, whatever a user's text holds, so that it cannot add a header.
    subject, _, body = text.strip().partition("\n")
    return " ".join(subject.split()), f"{body.strip()}\n"
