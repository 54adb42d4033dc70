import pytest

from league.seasons import seeds
from league.seasons.models import Result


@pytest.mark.slow
def test_a_playoffs_seed_does_not_depend_on_other_seasons(world, monkeypatch):
    monkeypatch.setattr(seeds, "new_secret", lambda: "5" * 64)
    seasons = [world.season(teams, name=teams, legs=1) for teams in ("AB", "CD")]
    for season in seasons:
        world.submit_all(season)
    world.play_out(seasons[0])

    first, second = (Result.objects.get(match__fixture__season=each, seed__gt="").seed for each in seasons)
    assert first == second
