from datetime import UTC, datetime

import pytest
from django.core.cache import caches
from django.utils import timezone

from league.ledger.guards import lift_guards
from tests.league.processes import Installation
from tests.league.world import Clock, World


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db", "installation"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture(autouse=True)
def empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock(datetime(2027, 3, 1, 12, tzinfo=UTC))
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def world(db, clock):
    return World(clock)


@pytest.fixture
def shared_world(transactional_db, clock):
    """Really commits, so that other threads see it."""
    yield World(clock)
    lift_guards()


@pytest.fixture
def installation(tmp_path):
    """A league of its own, run through real processes."""
    with Installation(tmp_path) as installation:
        yield installation
