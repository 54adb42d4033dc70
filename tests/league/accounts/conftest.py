import pytest
from django.db import transaction

from tests.league.accounts.support import member
from tests.league.people import Caller


@pytest.fixture
def outbox(db, mailoutbox, monkeypatch):
    """A test's own transaction never commits, so what waits for that runs at once."""
    monkeypatch.setattr(transaction, "on_commit", lambda job: job())
    return mailoutbox


@pytest.fixture
def office(db):
    return Caller(member("administrator", is_administrator=True))


@pytest.fixture
def owner(db):
    return member("owner")
