import pytest

from tests.league.people import Caller, person


@pytest.fixture(autouse=True)
def _lasting_sessions(settings):
    """The clock passes over more weeks than a session lasts."""
    settings.SESSION_COOKIE_AGE = 365 * 24 * 3600


@pytest.fixture
def admin(db, clock):
    return Caller(person("admin", is_administrator=True))


@pytest.fixture
def staff(db, clock):
    return Caller(person("staff", is_staff=True))
