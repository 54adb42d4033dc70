from dataclasses import replace
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Refused
from engine.sport import Score
from league.competition.table import MEASURE_LABELS, Result, Row, TableRules, league_table
from tests.league.competition.notation import result, results

TEAMS = "ABCDE"
PAIRS = st.sampled_from(list(permutations(TEAMS, 2)))
# Low scores, so that ties are common.
SCORES = st.integers(0, 2)
SEASONS = st.lists(st.builds(lambda pair, a, b: result(pair[0], a, b, pair[1]), PAIRS, SCORES, SCORES))
THREE_WAY_TIE = results("A 30-10 B, B 20-10 C, C 20-10 A, A 30-10 D, B 40-0 D, C 40-10 D")


def outline(rows):
    return [(row.rank, row.team, row.decided_by) for row in rows]


def test_a_row_adds_up_a_team_s_matches():
    rows = league_table("ABC", results("A 40-30 B, C 20-20 A, B 5-0 A, A 9-1 C"), deductions={"A": 2})
    assert rows[0] == Row(
        rank=1,
        team="A",
        played=4,
        won=2,
        drawn=1,
        lost=1,
        scored=69,
        conceded=56,
        difference=13,
        points=5,
        deducted=2,
        decided_by=None,
    )


def test_before_any_match_all_share_first_place_in_the_order_given():
    assert outline(league_table("CAB", [])) == [(1, "C", None), (1, "A", None), (1, "B", None)]


@pytest.mark.parametrize(
    ("measure", "played"),
    [
        ("difference", "A 2-0 C, B 9-8 C"),
        ("scored", "A 3-2 C, B 1-0 C"),
        ("head_to_head_points", "A 1-0 B, B 1-0 C, D 1-0 A"),
        ("head_to_head_difference", "A 2-0 B, B 1-0 A, A 1-0 C, B 3-0 C, D 1-0 A, D 1-0 B, A 1-1 E, B 0-0 E"),
    ],
)
def test_the_first_measure_that_differs_decides(measure, played):
    rows = league_table("EDCBA", results(played))
    upper, lower = (row for row in rows if row.team in "AB")
    assert (upper.team, upper.decided_by, lower.rank) == ("A", measure, upper.rank + 1)


def test_a_mini_table_separates_three_teams_in_whatever_order_they_were_entered():
    for teams in permutations("ABCD"):
        assert outline(league_table(teams, THREE_WAY_TIE)) == [
            (1, "A", "head_to_head_difference"),
            (2, "C", "head_to_head_difference"),
            (3, "B", None),
            (4, "D", None),
        ]


def test_the_mini_table_is_applied_once_and_not_again_to_those_it_leaves_level():
    # The mini-table gives A and B 3 points, no difference and 4 scored. That A beat B counts no further.
    played = results("A 2-1 B, B 3-2 C, C 3-2 A, A 2-1 D, B 2-1 D, C 1-0 D")
    assert outline(league_table("BACD", played)) == [
        (1, "C", "head_to_head_scored"),
        (2, "B", None),
        (2, "A", None),
        (4, "D", None),
    ]


def test_a_team_level_only_on_points_stays_out_of_the_mini_table():
    played = results("A 1-0 B, B 1-0 C, C 9-0 D, D 1-0 A")
    assert outline(league_table("BADC", played))[1:3] == [
        (2, "A", "head_to_head_points"),
        (3, "B", "difference"),
    ]


def test_teams_level_on_everything_share_a_rank():
    played = results("A 30-10 B, A 30-10 C, A 30-10 D, B 20-20 C, B 20-10 D, C 20-10 D")
    for teams in permutations("ABCD"):
        rows = league_table(teams, played)
        assert [(row.rank, row.decided_by) for row in rows] == [(1, None), (2, None), (2, None), (4, None)]
        assert [row.team for row in rows[1:3]] == [team for team in teams if team in "BC"]


def test_a_double_forfeit_is_two_losses_and_not_a_draw():
    rows = league_table("AB", [Result("A", "B", Score(0, 0), None, both_lost=True)])
    assert [(row.played, row.drawn, row.lost, row.points) for row in rows] == [(1, 0, 1, 0)] * 2


def test_the_winner_need_not_have_the_higher_score():
    rows = league_table("AB", [Result("A", "B", Score(20, 20), "B")])
    assert [(row.team, row.won, row.drawn, row.points) for row in rows] == [("B", 1, 0, 3), ("A", 0, 0, 0)]


def test_a_deduction_can_make_teams_level_but_does_not_enter_their_mini_table():
    played = results("A 1-0 B, B 1-0 C, C 1-0 A, D 0-0 E")
    rows = league_table("BACDE", played, deductions={"A": 1, "B": 1, "E": 4})
    assert outline(rows)[:3] == [(1, "C", None), (2, "A", "head_to_head_points"), (3, "B", None)]
    assert rows[-1].points == -3


def test_a_season_sets_its_own_points():
    rows = league_table("ABC", results("A 1-0 B, B 1-1 C"), TableRules(win=4, draw=2, loss=1))
    assert [(row.team, row.points) for row in rows] == [("A", 4), ("B", 3), ("C", 2)]


@pytest.mark.parametrize(
    ("measure", "leader"), [("won", "A"), ("difference", "B"), ("head_to_head_points", "A"), ("scored", "B")]
)
def test_a_season_sets_its_own_tie_order(measure, leader):
    played = results("A 1-0 B, C 5-0 A, B 2-2 D, B 2-2 E, B 2-2 D")
    rows = league_table(TEAMS, played, TableRules(tie_order=("points", measure)), {"C": 3})
    assert outline(rows)[0] == (1, leader, measure)


@pytest.mark.parametrize("measure", [measure for measure in MEASURE_LABELS if measure != "points"])
def test_every_labelled_measure_can_decide(measure):
    rules = TableRules(tie_order=("points", measure))
    rows = league_table("BA", results("A 1-0 B"), rules, deductions={"A": 3})
    assert outline(rows) == [(1, "A", measure), (2, "B", None)]


@given(SEASONS, st.data())
def test_the_order_of_results_and_of_teams_changes_no_rank(season, data):
    def by_team(rows):
        # Among teams that share a rank, `decided_by` belongs to whichever is listed last.
        return {row.team: replace(row, decided_by=None) for row in rows}

    table = league_table(TEAMS, season)
    assert league_table(TEAMS, data.draw(st.permutations(season))) == table
    assert by_team(league_table(data.draw(st.permutations(TEAMS)), season)) == by_team(table)


@given(SEASONS)
def test_neighbours_are_ranked_as_a_mini_table_worked_out_by_itself_would_rank_them(season):
    def figures(row):
        return row.points, row.difference, row.scored

    rows = league_table(TEAMS, season)
    for position, (upper, lower) in enumerate(pairwise(rows), start=2):
        group = [row.team for row in rows if figures(row) == figures(upper)]
        among = [match for match in season if match.a in group and match.b in group]
        mini = {row.team: figures(row) for row in league_table(TEAMS, among)}
        ours, theirs = (figures(row) + mini[row.team] for row in (upper, lower))
        differing = [name for name, a, b in zip(TableRules().tie_order, ours, theirs, strict=True) if a != b]
        assert ours >= theirs
        assert lower.rank == (position if differing else upper.rank)
        assert upper.decided_by == (differing[0] if differing and upper.points == lower.points else None)


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"win": 1}, "a win must earn more than a draw"),
        ({"loss": 2}, "no less than a loss"),
        ({"loss": -1}, "whole numbers from 0 to 100"),
        ({"draw": 0.5}, "whole numbers"),
        ({"win": 101}, "whole numbers"),
        ({"tie_order": ()}, "must begin with 'points'"),
        ({"tie_order": ("difference", "points")}, "must begin with 'points'"),
        ({"tie_order": ("points", "luck")}, "unknown measure 'luck'"),
        ({"tie_order": ("points", "won", "won")}, "'won' more than once"),
    ],
)
def test_senseless_rules_are_refused(settings, problem):
    with pytest.raises(Refused, match=problem):
        TableRules(**settings)


@pytest.mark.parametrize(
    ("teams", "played", "deductions", "problem"),
    [
        ("ABA", [], {}, "'A' is listed more than once"),
        ("AB", results("A 1-0 Z"), {}, "'Z' is not in this table"),
        ("AB", results("A 1-0 A"), {}, "cannot play itself"),
        ("AB", [result("A", -1, 0, "B")], {}, "cannot be negative"),
        ("AB", [Result("A", "B", Score(1, 0), "home")], {}, "must be side 'A' or 'B'"),
        ("AB", [Result("A", "B", Score(0, 0), "A", both_lost=True)], {}, "has no winner"),
        ("AB", [], {"Z": 1}, "deducted from team 'Z'"),
        ("AB", [], {"A": -1}, "cannot be negative"),
    ],
)
def test_contradictory_input_is_refused(teams, played, deductions, problem):
    with pytest.raises(Refused, match=problem):
        league_table(teams, played, deductions=deductions)
