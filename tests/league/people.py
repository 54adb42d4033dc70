"""Accounts, and clients that act as them."""

import secrets

from django.test import Client
from django.utils import timezone

from engine.canonical import sha256_hex
from league.accounts.models import Account, ApiToken
from league.teams.services import change_team


def person(name, *, owns=(), **roles):
    account = Account.objects.create(email=f"{name}@example.test", name=name, password="unset", **roles)
    for team in owns:
        change_team(team.id, {"owner": account.actor})
    return account


class Caller(Client):
    """Signed in to the pages, and with a token for the API."""

    def __init__(self, account):
        token = secrets.token_urlsafe()
        ApiToken.objects.create(account=account, digest=sha256_hex(token), created_at=timezone.now())
        super().__init__(headers={"authorization": f"Bearer {token}"})
        self.account = account
        self.force_login(account)

    def send(self, method, route, body=None, **headers):
        call = getattr(self, method.lower())
        return call(f"/api/v1/{route}", body or {}, content_type="application/json", headers=headers)
