"""Uses a release's league: reads it at the moment when it was left, and plays what was still to come."""

from datetime import datetime, timedelta
from unittest.mock import patch

from django.core.cache import caches
from django.test import Client

from league.accounts.models import Account
from league.matchday.tasks import sweep
from league.seasons.models import Season

PASSWORD = "a long enough phrase"
# These are about the running processes, or are kept in a file of their own.
_LEFT_OUT = ("/metrics", "/health/", "/ready/", "/api/schema/")


def visit(league):
    """The reply to the first who may have it, by address. Of all but the API's JSON, only its type."""
    with patch("django.utils.timezone.now", return_value=datetime.fromisoformat(league["now"])):
        clients = {"stranger": Client()}
        for email, token in league["tokens"].items():
            account = Account.objects.get(email=email)
            assert account.check_password(PASSWORD), email
            clients[email] = Client(headers={"authorization": token})
            clients[email].force_login(account)
        addresses = [each for each in league["addresses"] if not each.startswith(_LEFT_OUT)]
        return {address: reply for address in addresses if (reply := _first_reply(clients, address))}


def play_on(now):
    """Returns the sports whose next season has found a champion."""
    for weeks in range(1, 6):
        with patch(
            "django.utils.timezone.now", return_value=datetime.fromisoformat(now) + timedelta(weeks=weeks)
        ):
            sweep()
    crowned = Season.objects.filter(name__startswith="Next", titles__isnull=False)
    return sorted(crowned.values_list("sport", flat=True))


def _first_reply(clients, address):
    caches["limits"].clear()
    for reader, client in clients.items():
        reply = client.get(address)
        if reply.status_code == 200:
            is_data = address.startswith("/api/") and reply["Content-Type"] == "application/json"
            body = reply.json() if is_data and not reply.has_header("Content-Encoding") else None
            if isinstance(body, dict):
                # It is the viewer's, and no part of the promise.
                body.pop("scene", None)
            return {"reader": reader, "type": reply["Content-Type"], "body": body}
    return None
