from collections import Counter
from datetime import UTC, date, datetime, time

import pytest

from engine.errors import Refused
from league.seasons.models import FixtureState, Season


def test_five_teams_rest_in_turn_and_a_rest_is_no_fixture(world):
    season = world.season("ABCDE")
    fixtures = list(season.fixtures.all())

    assert (season.league_weeks, len(fixtures)) == (10, 20)
    assert set(Counter(team for fixture in fixtures for team in fixture.team_ids.values()).values()) == {8}

    world.submit_all(season)
    world.play_next_week(season)
    rows = season.snapshots.get(week=1).rows
    assert [(row["played"], row["points"]) for row in rows if row["played"] != 1] == [(0, 0)]


def test_eight_teams_meet_twice_with_sides_shared_evenly(world):
    season = world.season("ABCDEFGH")

    assert season.league_weeks == 14
    assert len(set(season.fixtures.values_list("team_a", "team_b"))) == season.fixtures.count() == 56
    for half in (range(1, 8), range(8, 15)):
        as_side_a = Counter(season.fixtures.filter(week__in=half).values_list("team_a", flat=True))
        assert sorted(as_side_a.values()) == [3, 3, 3, 3, 4, 4, 4, 4]


def test_the_local_kick_off_holds_when_the_clocks_change(world):
    season = world.season(
        "AB", kickoff=time(20, 30), time_zone="America/New_York", lineup_deadline_minutes=90
    )
    first, second = season.fixtures.order_by("week")

    assert first.starts_at == datetime(2027, 3, 11, 1, 30, tzinfo=UTC)
    assert second.starts_at == datetime(2027, 3, 18, 0, 30, tzinfo=UTC)
    assert second.locks_at == datetime(2027, 3, 17, 23, 0, tzinfo=UTC)


def test_a_skipped_local_time_is_resolved_where_fans_see_it(world, client):
    world.season("AB", first_date=date(2027, 3, 14), kickoff=time(2, 30), time_zone="America/New_York")

    assert "is skipped in America/New_York" in client.get("/api/v1/matches/1/").json()["time_note"]
    assert "Play starts at 03:30 EDT" in client.get("/").text


def test_a_blackout_date_moves_the_later_weeks(world):
    world.season("AB", blackout_dates=[date(2027, 3, 17)])
    assert [match.starts_at.day for match in FixtureState.objects.order_by("week")] == [10, 24]


@pytest.mark.parametrize(
    ("teams", "settings", "reason"),
    [
        ("A", {}, "at least 2 teams"),
        ("ABC", {"playoff_size": 4}, "playoffs for 4"),
        ("AB", {"playoff_size": 3}, "playoff_size"),
        ("AB", {"time_zone": "New York"}, "America/New_York"),
        ("AB", {"legs": 3}, "legs"),
        ("AB", {"win_points": 0}, "a win must earn more"),
        ("AB", {"tie_order": ["points", "luck"]}, "unknown measure 'luck'"),
        ("AB", {"lineup_deadline_minutes": 7 * 24 * 60}, "after the matchweek before"),
        ("AB", {"first_date": date(2027, 2, 1)}, "has passed"),
        ("AB", {"frist_date": "today"}, "frist_date"),
    ],
)
def test_bad_settings_are_refused_with_the_reason(world, teams, settings, reason):
    with pytest.raises(Refused, match=reason):
        world.season(teams, **settings)
    assert not Season.objects.exists()


def test_a_team_or_a_season_name_cannot_be_entered_twice(world):
    world.season("AB")
    a, b = world.teams
    with pytest.raises(Refused, match="listed more than once"):
        world.season([a, b, a], name="Autumn")
    with pytest.raises(Refused, match="already a season named"):
        world.season([a, b], name="SPRING")
