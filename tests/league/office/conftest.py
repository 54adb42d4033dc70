import pytest

from tests.league.people import Caller, person


@pytest.fixture
def admin(db, clock):
    return Caller(person("admin", is_administrator=True))


@pytest.fixture
def staff(db, clock):
    return Caller(person("staff", is_staff=True))
