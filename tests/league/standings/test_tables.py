from itertools import permutations

import pytest
from django.db import transaction

from league.matchday.tasks import close_weeks
from league.seasons.services.results import record_result, simulate
from league.standings.models import LiveTable, Rating, StandingSnapshot
from tests.league.histories import short_rounds


def enter(world, season, results):
    for result in results.split(", "):
        first, score, second = result.split()
        scores = dict(zip((first, second), map(int, score.split("-")), strict=True))
        world.award(world.fixture(season, first, second), scores)


def standings(client, query=""):
    rows = client.get(f"/api/v1/seasons/1/standings/{query}").json()["rows"]
    return [(row["rank"], row["team"], row["decided_by"]) for row in rows]


@pytest.mark.parametrize("entered", ["ABCD", "DCBA", "BDAC"])
def test_a_mini_table_separates_three_level_teams(world, client, entered):
    season = world.season(entered, legs=1)
    enter(world, season, "A 30-10 B, B 20-10 C, C 20-10 A, A 30-10 D, B 40-0 D, C 40-10 D")

    mini = "head_to_head_difference"
    assert standings(client) == [(1, "A", mini), (2, "C", mini), (3, "B", None), (4, "D", None)]


def test_teams_level_on_everything_share_a_rank(world, client):
    season = world.season("ABCD", legs=1)
    enter(world, season, "A 30-10 B, A 30-10 C, A 30-10 D, B 20-20 C, B 20-10 D, C 20-10 D")
    close_weeks(season.id)

    expected = [(1, "A", None), (2, "B", None), (2, "C", None), (4, "D", None)]
    assert standings(client) == standings(client, "?week=3") == expected


def test_a_season_keeps_its_own_points_and_tie_order(world, client):
    season = world.season("ABC", legs=1, win_points=2, tie_order=["points", "scored"])
    enter(world, season, "A 10-0 C, B 50-49 C")

    assert standings(client)[:2] == [(1, "B", "scored"), (2, "A", None)]
    assert LiveTable.objects.get().rows[0]["points"] == 2


def test_a_week_closes_in_its_turn_and_counts_no_later_result(world):
    season = world.season("AB")
    first, second = season.fixtures.order_by("week")

    world.award(second, {"A": 5, "B": 0})
    close_weeks(season.id)
    assert not season.snapshots.exists()

    world.award(first, {"A": 0, "B": 7})
    close_weeks(season.id)
    leaders = [(each.rows[0]["team"], each.rows[0]["played"]) for each in season.snapshots.order_by("week")]
    assert leaders == [("B", 1), ("B", 2)]


def outcomes_in_every_order(world, season, fixtures):
    for fixture in fixtures:
        world.submit(fixture)
    reports = [(match, simulate(match)) for match in map(world.lock, fixtures)]
    for order in permutations(reports):
        with transaction.atomic():
            for match, played in order:
                record_result(match, played)
                close_weeks(season.id)
            yield (
                LiveTable.objects.get().rows,
                list(Rating.objects.order_by("pk").values_list()),
                list(StandingSnapshot.objects.order_by("week").values_list("week", "rows")),
            )
            transaction.set_rollback(True)


@pytest.mark.slow
def test_a_weeks_results_may_arrive_in_any_order(world):
    season = world.season("ABCDEFGH", ruleset=short_rounds())
    first, *others = outcomes_in_every_order(world, season, list(season.fixtures.filter(week=1)))

    table, ratings, snapshots = first
    assert others == [first] * 23
    assert snapshots == [(1, table)]
    assert {value for *_, value in ratings} == {1484, 1500, 1516}


def test_ratings_follow_the_schedule_even_when_weeks_are_played_out_of_order(world):
    season = world.season("ABC", legs=1, ruleset=short_rounds())
    first, *others = outcomes_in_every_order(world, season, list(season.fixtures.all()))

    assert others == [first] * 5
    assert len({value for *_, value in first[1]}) > 3


def test_a_team_takes_its_rating_into_the_next_season(world):
    spring = world.played_season("AB", ruleset=short_rounds())
    autumn = world.season(world.teams, name="Autumn", first_date="2027-09-01")

    closing = dict(Rating.objects.filter(season=spring, week=3).values_list("team", "value"))
    assert dict(Rating.objects.filter(season=autumn, week=0).values_list("team", "value")) == closing
    assert sum(closing.values()) == 3000
    assert 1500 not in closing.values()
