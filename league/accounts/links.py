"""Signed links that expire. None is stored, and each dies with the state that it was made to change."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.urls import reverse
from django.utils import timezone

from league.accounts.models import Account

SET_UP_LIFETIME = timedelta(days=1)
INVITATION_LIFETIME = timedelta(days=7)
RESET_LIFETIME = timedelta(hours=1)

_ACCOUNT_TOKEN = re.compile(r"([0-9a-f]{32})\.([\w.-]+)", re.ASCII)


def set_up_link() -> str:
    return _link("account_set_up", _sign("set-up", timezone.now() + SET_UP_LIFETIME))


def is_set_up_token(token: str) -> bool:
    return _is_live("set-up", token)


def password_link(account: Account, made_at: datetime | None = None) -> str:
    """Lets its holder choose the password: an invitation if the account is pending, otherwise a reset."""
    route, lifetime = (
        ("account_invitation", INVITATION_LIFETIME)
        if account.is_pending
        else ("account_reset", RESET_LIFETIME)
    )
    signed = _sign(_state_of(account), (made_at or timezone.now()) + lifetime)
    return _link(route, f"{account.actor}.{signed}")


def account_opened_by(token: str) -> Account | None:
    if not (parts := _ACCOUNT_TOKEN.fullmatch(token)):
        return None
    account = Account.objects.filter(pk=parts[1]).first()
    return account if account and _is_live(_state_of(account), parts[2]) else None


def _state_of(account: Account) -> str:
    # Every hash has a new salt, so setting any password ends all earlier links.
    return f"password:{account.actor}:{account.password}"


def _sign(state: str, expires_at: datetime) -> str:
    return Signer(salt=state, sep=".").sign(str(int(expires_at.timestamp())))


def _is_live(state: str, signed: str) -> bool:
    with suppress(BadSignature):
        return timezone.now().timestamp() < int(Signer(salt=state, sep=".").unsign(signed))
    return False


def _link(route: str, token: str) -> str:
    return f"{settings.TWL_SITE_URL}{reverse(route, args=[token])}"
