from collections import Counter, defaultdict
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

import pytest

from engine.errors import Refused
from league.competition.schedule import MAX_TEAMS, round_robin

SIZES = [*range(2, 42), 63, 64, 101, 102, MAX_TEAMS - 1, MAX_TEAMS]


class Outing(NamedTuple):
    week: int
    side: str
    opponent: int


class Season:
    def __init__(self, size):
        self.teams = range(size)
        self.weeks_per_leg = size if size % 2 else size - 1
        self.fixtures = round_robin(self.teams)
        self.outings = defaultdict(list)
        for week, a, b in self.fixtures:
            self.outings[a].append(Outing(week, "A", b))
            self.outings[b].append(Outing(week, "B", a))


@pytest.fixture(scope="module", params=SIZES)
def season(request):
    return Season(request.param)


def test_each_ordered_pair_meets_once(season):
    assert sorted((a, b) for _, a, b in season.fixtures) == list(permutations(season.teams, 2))


def test_weeks_run_in_order_from_one_and_are_all_full(season):
    weeks = range(1, 2 * season.weeks_per_leg + 1)
    assert [week for week, _, _ in season.fixtures] == sorted([*weeks] * (len(season.teams) // 2))


def test_a_team_plays_once_a_week_apart_from_one_rest_a_leg_in_an_odd_league(season):
    for team in season.teams:
        weeks = {outing.week for outing in season.outings[team]}
        assert len(weeks) == len(season.outings[team])
        assert sum(week <= season.weeks_per_leg for week in weeks) == len(season.teams) - 1


def test_sides_are_balanced_in_each_leg(season):
    for team in season.teams:
        sides = Counter((week <= season.weeks_per_leg, side) for week, side, _ in season.outings[team])
        assert abs(sides[True, "A"] - sides[True, "B"]) <= 1
        assert abs(sides[False, "A"] - sides[False, "B"]) <= 1


def test_nobody_has_one_side_three_matches_running_even_across_rests_and_legs(season):
    # No schedule of four teams with a mirrored second leg can avoid it.
    longest_run = 3 if len(season.teams) == 4 else 2
    for team in season.teams:
        sides = "".join(outing.side for outing in season.outings[team])
        assert "A" * (longest_run + 1) not in sides
        assert "B" * (longest_run + 1) not in sides


def test_nobody_meets_one_opponent_twice_running_unless_there_is_no_other(season):
    repeats = any(
        first.opponent == second.opponent
        for team in season.teams
        for first, second in pairwise(season.outings[team])
    )
    assert repeats == (len(season.teams) == 2)


@pytest.mark.parametrize(("size", "weeks", "fixtures", "each"), [(5, 10, 20, 8), (8, 14, 56, 14)])
def test_the_length_of_a_season(size, weeks, fixtures, each):
    season = Season(size)
    assert (season.fixtures[-1].week, len(season.fixtures)) == (weeks, fixtures)
    assert [len(season.outings[team]) for team in season.teams] == [each] * size


@pytest.mark.parametrize("size", range(2, 12))
def test_a_single_leg_is_the_first_half_of_a_double(size):
    single, double = round_robin(range(size), legs=1), round_robin(range(size))
    assert sorted(tuple(sorted((a, b))) for _, a, b in single) == list(combinations(range(size), 2))
    assert single == double[: len(double) // 2]


def test_any_hashable_value_names_a_team():
    assert round_robin([None, ("x", 1)]) == [(1, None, ("x", 1)), (2, ("x", 1), None)]


@pytest.mark.parametrize(
    ("teams", "legs", "problem"),
    [
        ([], 2, "from 2 to 256 teams, not 0"),
        (["Owls"], 2, "not 1"),
        (range(MAX_TEAMS + 1), 2, "not 257"),
        (["Owls", "Bats", "Owls"], 2, "'Owls' is listed more than once"),
        (range(4), 0, "1 or 2 legs, not 0"),
        (range(4), 3, "1 or 2 legs, not 3"),
    ],
)
def test_an_impossible_schedule_is_refused(teams, legs, problem):
    with pytest.raises(Refused, match=problem):
        round_robin(teams, legs=legs)
