import pytest

from tests.league.archive.support import empty_the_league, fault_in, members_of, write
from tests.league.histories import full_history, publish_news, rule


@pytest.fixture
def members(world):
    """Of a finished season that ends with a ruling. The league is left empty."""
    season = full_history(world)
    publish_news()
    rule("deduct", season=season.id, team=1, points=1, playoffs="keep")
    found = members_of(season)
    empty_the_league()
    return found


@pytest.fixture
def fault(tmp_path):
    return lambda members, *noted: fault_in(write(tmp_path / "season.zip", members), *noted)
