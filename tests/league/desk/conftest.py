import pytest

from tests.league.desk.support import Staff


@pytest.fixture
def staff(db, clock, settings):
    # The clock passes over more weeks than a session lasts.
    settings.SESSION_COOKIE_AGE = 365 * 24 * 3600
    return Staff("staff")


@pytest.fixture
def draft(staff):
    return staff.start("winter")
