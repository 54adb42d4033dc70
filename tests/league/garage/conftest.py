import pytest

from tests.league.garage.support import owners_in_a_season


@pytest.fixture(autouse=True)
def _quick_lasting_sessions(settings):
    """The clock passes over more weeks than a session lasts, and no test here fetches a static file."""
    settings.SESSION_COOKIE_AGE = 365 * 24 * 3600
    settings.SESSION_ENGINE = "django.contrib.sessions.backends.cache"
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if "whitenoise" not in each]


@pytest.fixture
def pair(world):
    """A season of two matches, and its two owners."""
    return owners_in_a_season(world, ["Owls", "Foxes"], playoff_size=1)


@pytest.fixture
def owner(pair):
    return pair[1][0]


@pytest.fixture
def rival(pair):
    return pair[1][1]
