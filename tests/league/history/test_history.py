"""Each running total is compared with one worked out afresh from the matches."""

from collections import Counter, defaultdict
from itertools import permutations

import pytest
from django.db import transaction

from league.history.models import Feat
from league.seasons.models import LineupSlot, Match
from tests.league.histories import another_season, awarded_season, short_rounds
from tests.league.reading import csv_of, rows_of, table_on


def test_careers_leaders_rivalries_and_records_follow_from_the_matches(world, client):
    another_season(world, world.played_season("ABC", legs=1, ruleset=short_rounds()))
    matches = [client.get(f"/api/v1/matches/{each['id']}/").json() for each in rows_of(client, "matches/")]
    lines = [
        (match, slot.robot_id, match["statistics"]["robots"][f"{side}{slot.number}"])
        for match in matches
        for side, lineup in Match.objects.get(pk=match["id"]).lineup_ids.items()
        for slot in LineupSlot.objects.filter(lineup=lineup)
    ]

    for season in ("", 1, 2):
        totals = defaultdict(Counter)
        for match, robot, statistics in lines:
            if season in ("", match["season"]):
                totals[robot].update(statistics)
        for sort, order in (("hits", "desc"), ("energy_used", "asc")):
            query = f"leaders/?season={season}&sort={sort}&order={order}"
            rows = rows_of(client, f"{query}&limit=4")
            assert {row["robot_id"]: row["statistics"] for row in rows} == {
                robot: pytest.approx(dict(total)) for robot, total in totals.items()
            }
            values = [row["statistics"][sort] for row in rows]
            assert values == sorted(values, reverse=order == "desc")
            assert [row["rank"] for row in rows] == [values.index(value) + 1 for value in values]
            assert [row[0] for row in table_on(client, f"/history/{query}")] == [
                str(row["rank"]) for row in rows
            ]

    own = [
        (match, side, other)
        for match in matches
        for side, other in ("AB", "BA")
        if match[side.lower()] == "A"
    ]
    team = next(row for row in rows_of(client, "leaders/?of=teams") if row["team"] == "A")
    assert team["matches"] == len(own)
    assert team["statistics"]["shots"] == sum(
        match["statistics"]["teams"][side]["shots"] for match, side, _ in own
    )
    for rivalry in rows_of(client, "teams/1/rivals/"):
        met = [(match, side) for match, side, other in own if match[other.lower()] == rivalry["rival"]]
        assert (
            rivalry["played"]
            == len(met)
            == len(rows_of(client, f"matches/?team=1&rival={rivalry['rival_id']}"))
        )
        assert rivalry["won"] == sum(match["winner"] == side for match, side in met)
        assert rivalry["scored"] == sum(match["score"][side] for match, side in met)

    book = defaultdict(list)
    for row in rows_of(client, "records/"):
        book[row["kind"]].append((row["value"], row["match"]["id"]))
        assert f'href="/matches/{row["match"]["id"]}/"' in client.get("/history/records/").text

    def best(marks):
        return sorted(marks, key=lambda mark: (-mark[0], mark[1]))[:3]

    assert book["robot.hits"] == best((statistics["hits"], match["id"]) for match, _, statistics in lines)
    assert book["team.score"] == best(
        (score, match["id"]) for match in matches for score in match["score"].values()
    )
    assert book["team.margin"] == best(
        (abs(match["score"]["A"] - match["score"]["B"]), match["id"]) for match in matches
    )

    robot = lines[0][1]
    points = sorted((statistics["points"] for _, each, statistics in lines if each == robot), reverse=True)
    assert [row["statistics"]["points"] for row in rows_of(client, f"robots/{robot}/matches/")] == points
    assert sum(row["matches"] for row in rows_of(client, f"robots/{robot}/seasons/")) == len(points)
    assert client.get(f"/api/v1/robots/{robot}/").json()["statistics"]["points"] == pytest.approx(sum(points))


def test_the_all_time_table_adds_up_the_seasons(world, client):
    first = awarded_season(world, "A 30-10 B, A 20-20 C, B 5-0 C", playoff_size=1)
    second = world.season(world.teams[:2], name="Summer", legs=1, playoff_size=1, first_date="2027-09-01")
    world.award(second.fixtures.get(), {"A": 0, "B": 50})

    columns = ("team", "seasons", "played", "won", "drawn", "lost", "difference", "points", "titles")
    assert [[row[column] for column in columns] for row in rows_of(client, "all-time/")] == [
        ["B", 2, 3, 2, 0, 1, 35, 6, 0],
        ["A", 2, 3, 1, 1, 1, -30, 4, 1],
        ["C", 1, 2, 0, 1, 1, -5, 1, 0],
    ]
    assert [(row["season"], row["final"]) for row in rows_of(client, "champions/")] == [(first.id, None)]
    assert [row["rival"] for row in csv_of(client, "teams/1/rivals/")] == ["B", "C"]


@pytest.mark.slow
def test_a_run_of_wins_is_the_same_in_whatever_order_results_arrive(world):
    season = world.season("ABCDE", legs=1)
    own = [fixture for fixture in season.fixtures.order_by("week") if 1 in fixture.team_ids.values()]
    for order in permutations(own):
        with transaction.atomic():
            for fixture in order:
                world.award(fixture, dict.fromkeys("BCDE", 10) | {"A": 0 if fixture == own[0] else 20})
            assert list(Feat.objects.values_list("kind", "team", "value", "fixture")) == [
                ("team.streak", 1, 3, own[3].id)
            ]
            transaction.set_rollback(True)


def test_a_double_forfeit_is_a_loss_for_both_and_sets_no_record(world, client):
    world.play_next_week(world.season("AB"))
    for team in (1, 2):
        assert [
            (row["played"], row["drawn"], row["lost"]) for row in rows_of(client, f"teams/{team}/rivals/")
        ] == [(1, 0, 1)]
    assert rows_of(client, "records/") == rows_of(client, "leaders/") == []
