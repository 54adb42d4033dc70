import hashlib
from datetime import timedelta

import pytest

from league.audit.verify import verify_league
from league.matchday.tasks import close_weeks, sweep
from league.seasons.models import FixtureState, SeasonState
from league.standings.models import LiveTable
from tests.league.histories import short_rounds
from tests.league.world import undecided_fixtures


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def decide_what_is_scheduled(world, season, *, favouring=min):
    """Every match goes to the team whose name `favouring` picks. Returns those matches."""
    fixtures = list(undecided_fixtures(season.id).select_related("team_a", "team_b").order_by("id"))
    for fixture in fixtures:
        names = (fixture.team_a.name, fixture.team_b.name)
        world.award(fixture, {name: 20 if name == favouring(names) else 10 for name in names})
    close_weeks(season.id)
    return [(each.stage, each.week, each.team_a.name + each.team_b.name) for each in fixtures]


@pytest.mark.slow
def test_the_fourth_seed_can_be_champion_and_the_table_does_not_change(world, client):
    season = world.season("ABCDEFGH")
    decide_what_is_scheduled(world, season)
    table = client.get("/api/v1/seasons/1/standings/").json()["rows"]
    assert SeasonState.objects.get().status == "playoffs"

    semifinals = decide_what_is_scheduled(world, season, favouring=max)
    assert semifinals == [("semifinal", 15, "AD"), ("semifinal", 15, "BC")]
    assert decide_what_is_scheduled(world, season, favouring=max) == [("final", 16, "CD")]

    shown = client.get("/api/v1/seasons/1/").json()
    assert (shown["status"], shown["champion"]) == ("finished", "D")
    assert client.get("/api/v1/seasons/1/standings/").json()["rows"] == table
    assert {row["played"] for row in table} == {14}
    assert (table[3]["team"], season.snapshots.count()) == ("D", 14)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "stages"), [(1, []), (2, ["final"]), (8, ["quarterfinal"] * 4 + ["semifinal"] * 2 + ["final"])]
)
def test_other_playoff_sizes(world, size, stages):
    season = world.season("ABCDEFGH", legs=1, playoff_size=size)
    decide_what_is_scheduled(world, season)
    played = [match for _ in range(3) for match in decide_what_is_scheduled(world, season)]

    assert [stage for stage, *_ in played] == stages
    assert SeasonState.objects.get().champion_name == "A"


def test_two_teams_level_across_the_cut_play_for_the_place(world):
    season = world.season("ABC", legs=1)
    for scores in ({"A": 9, "B": 0}, {"A": 9, "C": 0}, {"B": 5, "C": 5}):
        world.award(world.fixture(season, *scores), scores)
    close_weeks(season.id)

    ((stage, week, teams),) = decide_what_is_scheduled(world, season, favouring=max)
    assert (stage, week, sorted(teams)) == ("tiebreak", 4, ["B", "C"])
    assert decide_what_is_scheduled(world, season) == [("final", 5, "AC")]
    assert [row["rank"] for row in LiveTable.objects.get().rows] == [1, 2, 2]


@pytest.mark.slow
def test_identical_teams_are_separated_only_by_draws_that_anyone_can_check(world, client):
    season = world.season([world.team(name, like=1) for name in "ABC"], legs=1, ruleset=short_rounds())
    world.submit_all(season)
    for _ in range(3):
        world.play_next_week(season)
    promised = client.get("/api/v1/matches/?stage=tiebreak").json()["results"]
    assert [(match["status"], match["seed"]) for match in promised] == [("scheduled", None)] * 3
    assert client.get("/api/v1/seasons/1/").json()["draw_seed"] is None

    world.play_out(season)

    matches = [
        match for match in client.get("/api/v1/matches/").json()["results"] if match["stage"] != "league"
    ]
    assert [match["stage"] for match in matches] == ["tiebreak"] * 3 + ["final"]
    assert [match["seed_commitment"] for match in matches[:3]] == [
        match["seed_commitment"] for match in promised
    ]
    for match in matches:
        assert match["decided_by"] == "seeded_draw"
        assert sha256(match["seed"]) == match["seed_commitment"]
        assert match["winner"] == min("AB", key=lambda side, m=match: sha256(f"{m['seed']}:{m['id']}:{side}"))
    shown = client.get("/api/v1/seasons/1/").json()
    assert sha256(shown["draw_seed"]) == shown["draw_commitment"]
    assert client.get("/seasons/1/playoffs/").text.count("won by administrative tiebreak") == 4
    assert verify_league().fault is None


def test_a_double_forfeit_in_the_playoffs_waits(world):
    season = world.season("AB", legs=1)
    decide_what_is_scheduled(world, season)
    world.play_next_week(season)
    sweep()

    assert FixtureState.objects.get(stage="final").decided_by == "double_forfeit"
    assert (SeasonState.objects.get().status, season.titles.count()) == ("playoffs", 0)


def test_playoffs_are_not_scheduled_for_a_deadline_that_the_workers_slept_through(world):
    season = world.season("AB", legs=1)
    world.submit_all(season)
    league_match = season.fixtures.get()
    world.clock.now = league_match.starts_at + timedelta(days=15)
    sweep()

    final = FixtureState.objects.get(stage="final")
    assert (final.status, final.starts_at) == ("scheduled", league_match.starts_at + timedelta(days=21))
