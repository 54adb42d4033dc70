from itertools import permutations, product

import pytest

from engine.draw import draw_order
from engine.errors import Refused
from engine.sport import Score
from league.competition.playoffs import (
    PLAYOFF_SIZES,
    next_pairings,
    opening_pairings,
    seed_order,
    stage_of,
    tie_across_cut,
    tiebreak_pairings,
)
from league.competition.table import Result, league_table
from tests.league.competition.notation import results

SEEDS = [f"seed {number}" for number in range(20)]


def table(shape):
    """In the shape "A BC D", B and C share second place."""
    behind = {team: gap for gap, group in enumerate(shape.split()) for team in group}
    return league_table(list(behind), [], deductions=behind)


def seeding(shape, size, played=(), seed="any"):
    return "".join(seed_order(table(shape), size, played, seed))


def drawn(seed, teams):
    return "".join(draw_order(seed, "seeding", teams))


@pytest.mark.parametrize(
    ("shape", "size", "tied"),
    [
        ("A B C D E", 4, ""),
        ("A B CD EF", 4, ""),
        ("ABCD", 4, ""),
        ("A B C DE F", 4, "DE"),
        ("A B CDEF G", 4, "CDEF"),
        ("AB C", 1, "AB"),
        ("ABCDEFGHI", 8, "ABCDEFGHI"),
    ],
)
def test_only_a_tie_that_straddles_the_cut_needs_extra_matches(shape, size, tied):
    assert tie_across_cut(table(shape), size) == list(tied)


def test_two_tied_teams_play_once_and_more_play_a_single_round_robin():
    assert tiebreak_pairings("DE") == [(1, "D", "E")]
    assert tiebreak_pairings("DEF") == [(1, "E", "F"), (2, "F", "D"), (3, "D", "E")]


@pytest.mark.parametrize("size", PLAYOFF_SIZES)
def test_a_table_without_ties_is_its_own_seeding(size):
    assert seeding("I H G F E D C B A", size) == "IHGFEDCBA"[:size]


def test_the_draw_orders_teams_that_share_a_rank_inside_the_cut():
    orders = [seeding("A BC D E", 4, seed=seed) for seed in SEEDS]
    assert orders == [f"A{drawn(seed, 'BC')}D" for seed in SEEDS]
    assert orders == [seeding("A CB D E", 4, seed=seed) for seed in SEEDS]
    assert set(orders) == {"ABCD", "ACBD"}


def test_the_extra_match_can_be_won_on_a_level_score():
    played = [Result("D", "E", Score(20, 20), "B")]
    assert {seeding("A B C DE", 4, played, seed) for seed in SEEDS} == {"ABCE"}


@pytest.mark.parametrize(
    "played",
    [
        pytest.param("E 1-0 D, E 1-0 C, D 50-0 C", id="wins"),
        pytest.param("E 5-0 C, C 21-20 D, D 22-20 E", id="difference"),
        pytest.param("E 9-8 D, D 2-1 C, C 4-3 E", id="score"),
    ],
)
def test_extra_matches_rank_by_wins_then_difference_then_score(played):
    assert {seeding("A B CDE F", 4, results(played), seed) for seed in SEEDS} == {"ABED"}


def test_the_draw_settles_what_extra_matches_leave_level():
    played = results("C 1-0 D, D 1-0 E, E 1-0 C")
    for seed in SEEDS:
        assert seeding("A B CDE", 4, played, seed) == "AB" + drawn(seed, "CDE")[:2]


def test_head_to_head_plays_no_part_among_the_extra_matches():
    played = results("A 1-0 B, A 1-0 C, D 1-0 A, B 1-0 C, B 1-0 D, C 1-0 D")
    assert {seeding("ABCD", 1, played, seed) for seed in SEEDS} == {"A", "B"}


@pytest.mark.parametrize(
    ("shape", "played", "problem"),
    [
        ("A B C DE", [], "one result for each pair"),
        ("A B CDE", results("C 1-0 D, D 1-0 E"), r"\(3 in all\)"),
        ("A B C DE", results("D 1-0 E, E 1-0 D"), "and no other"),
        ("A B C D E", results("D 1-0 E"), "and no other"),
        ("A B C DE", results("D 1-1 E"), "has no winner"),
        ("A B C DE", [Result("D", "E", Score(0, 0), None, both_lost=True)], "has no winner"),
        ("A B C", [], "need at least 4 teams, and the table has 3"),
    ],
)
def test_nobody_is_seeded_until_the_cut_is_settled(shape, played, problem):
    with pytest.raises(Refused, match=problem):
        seeding(shape, 4, played)


@pytest.mark.parametrize(
    ("size", "pairings"),
    [(1, []), (2, [(1, 2)]), (4, [(1, 4), (2, 3)]), (8, [(1, 8), (4, 5), (2, 7), (3, 6)])],
)
def test_the_bracket_opens_in_standard_order(size, pairings):
    assert opening_pairings(range(1, size + 1)) == pairings


def test_whoever_wins_neighbours_meet_and_the_higher_seed_is_side_a():
    # Keys that sort against their seeding, so that only the seeding can give the right sides.
    seeds = list("HGFEDCBA")
    for winners in product(*opening_pairings(seeds)):
        semifinals = next_pairings(seeds, winners)
        assert semifinals == [(max(pair), min(pair)) for pair in (winners[:2], winners[2:])]
        for finalists in product(*semifinals):
            assert next_pairings(seeds, finalists) == [(max(finalists), min(finalists))]
            assert next_pairings(seeds, finalists[:1]) == []


def test_the_order_in_which_matches_finish_does_not_change_the_bracket():
    for winners in permutations([8, 4, 2, 6]):
        assert next_pairings(range(1, 9), winners) == [(4, 8), (2, 6)]


@pytest.mark.parametrize(
    ("winners", "problem"),
    [
        ([1, 9], "9 is not in the playoffs"),
        ([1, 4], "one from each match"),
        ([1, 1], "one from each match"),
        ([1, 2, 3], "has 3 winners"),
        ([1, 2, 3, 4], "has 4 winners"),
        ([], "has 0 winners"),
    ],
)
def test_impossible_winners_are_refused(winners, problem):
    with pytest.raises(Refused, match=problem):
        next_pairings([1, 2, 3, 4], winners)


@pytest.mark.parametrize("size", [0, 3, 6, 16])
def test_other_sizes_are_refused(size):
    with pytest.raises(Refused, match=f"not {size}"):
        opening_pairings(range(size))
    with pytest.raises(Refused, match=f"not {size}"):
        tie_across_cut(table("ABCD"), size)
    with pytest.raises(Refused, match=f"not {size}"):
        stage_of(size)


def test_stages_are_named_by_their_size():
    assert [stage_of(count) for count in (8, 4, 2)] == ["quarterfinal", "semifinal", "final"]
