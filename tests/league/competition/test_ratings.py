from decimal import ROUND_DOWN, localcontext
from itertools import permutations

import pytest

from league.competition.ratings import OPENING_RATING, rating_change
from league.competition.table import league_table
from tests.league.competition.notation import results

LEADS = range(-1200, 1201)


@pytest.mark.parametrize(
    ("rating_a", "rating_b", "win", "draw", "loss"),
    [
        (OPENING_RATING, OPENING_RATING, 16, 0, -16),
        (1600, 1500, 12, -4, -20),
        (1500, 1900, 29, 13, -3),
        (10**9, 0, 0, -16, -32),
    ],
)
def test_a_surprise_moves_ratings_further(rating_a, rating_b, win, draw, loss):
    assert [rating_change(rating_a, rating_b, winner) for winner in ("A", None, "B")] == [win, draw, loss]


def test_the_change_is_elo_s_formula_rounded_whatever_the_caller_s_decimal_settings():
    with localcontext(prec=2, rounding=ROUND_DOWN):
        changes = [rating_change(1500 + lead, 1500, "A") for lead in LEADS]
    assert changes == [round(32 / (1 + 10 ** (lead / 400))) for lead in LEADS]


@pytest.mark.parametrize(("winner", "mirrored"), [("A", "B"), ("B", "A"), (None, None)])
def test_exchanging_sides_gives_exactly_the_opposite_change(winner, mirrored):
    for lead in LEADS:
        assert rating_change(1500 + lead, 1500, winner) == -rating_change(1500, 1500 + lead, mirrored)


def test_a_week_s_results_give_one_table_and_one_set_of_ratings_in_any_order():
    teams = "ABCDEFGH"
    outcomes = set()
    for week in permutations(results("A 30-10 B, C 20-20 D, E 10-30 F, G 5-0 H")):
        ratings = {team: OPENING_RATING + 40 * index for index, team in enumerate(teams)}
        for match in week:
            change = rating_change(ratings[match.a], ratings[match.b], match.winner)
            ratings[match.a] += change
            ratings[match.b] -= change
        outcomes.add((tuple(league_table(teams, week)), tuple(ratings.values())))
    [(_, ratings)] = outcomes
    assert ratings == (1518, 1522, 1582, 1618, 1646, 1714, 1758, 1762)
