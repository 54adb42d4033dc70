"""The cube, and the search through it."""

import random
from itertools import pairwise

import magiccube
import pytest

from engine.dice import Dice
from engine.torque.cube import FACES, TWISTS, orbs_by_face, twisted
from engine.torque.opening import scramble
from engine.torque.search import best_sequence, goal_of, sequences
from tests.engine.torque.support import LAWS


def scrambled(seed):
    return twisted(LAWS.pattern, scramble(Dice(seed), 25))


@pytest.mark.parametrize(
    ("twists", "orbs"),
    [
        pytest.param("", [4] * 6, id="pattern"),
        pytest.param("R", [5, 4, 3, 5, 4, 3], id="check 9"),
        pytest.param("R U R' U'", [2, 5, 5, 3, 5, 4], id="check 10"),
        pytest.param("F2 L D' B U2 R'", [4, 1, 4, 5, 7, 3], id="check 11"),
    ],
)
def test_orbs_after_twists_from_the_pattern(twists, orbs):
    assert orbs_by_face(twisted(LAWS.pattern, twists.split())) == orbs


def test_it_agrees_with_magiccube():
    chance, solved = random.Random(1), "".join(face * 9 for face in FACES)
    for _ in range(20):
        twists, theirs = chance.choices(TWISTS, k=25), magiccube.Cube(3)
        theirs.rotate(" ".join(twists))
        assert twisted(solved, twists) == theirs.get_kociemba_facelet_positions()


def test_h6_h11_every_edge_has_one_orb_and_the_centres_never_move():
    for seed in range(20):
        cube = scrambled(seed)
        assert (cube[4::9], cube.count("o"), len(TWISTS)) == ("******", 24, 18)
        assert sum(cube[place] == "o" for place in range(54) if place % 9 % 2) == 12


def test_h12_a_scramble_is_seeded_and_never_repeats_a_face():
    twists = [scramble(Dice(seed), 25) for seed in (1, 1, *range(2, 30))]
    assert twists[0] == twists[1] != twists[2]
    assert {len(each) for each in twists} == {25}
    assert all(one[0] != following[0] for each in twists for one, following in pairwise(each))


def test_there_are_3502_different_sequences_in_the_order_of_ties():
    numbered = "".join(map(chr, range(54)))
    assert len({twisted(numbered, each) for each in sequences()}) == len(sequences()) == 3502
    assert list(sequences()) == sorted(sequences(), key=lambda each: (len(each), [*map(TWISTS.index, each)]))
    assert sequences()[1:5] == (("U",), ("U2",), ("U'",), ("R",))
    assert [("U", "D") in sequences(), ("D", "U") in sequences()] == [True, False]


@pytest.mark.parametrize("seed", range(4))
def test_the_search_picks_what_a_plain_one_picks(seed):
    cube = scrambled(seed)
    orbs = {each: orbs_by_face(twisted(cube, each)) for each in sequences()}
    goals = [
        ((0, 3), (), lambda position, _: -abs(position - 4 * seed)),
        ((2,), (5,), lambda attack, defence: 3 * (attack + defence // 2) + 2 * defence),
        ((1, 4), (5,), lambda aim, cost: -10 * abs(aim - 11) - cost),
    ]
    for major, minor, score in goals:
        scores = {
            each: score(sum(counts[face] for face in major), sum(counts[face] for face in minor))
            for each, counts in orbs.items()
        }
        for longest in (1, 2, 3):
            plain = max(sequences(longest), key=scores.get)
            assert best_sequence(cube, goal_of(major, minor, score), longest) == plain


@pytest.mark.parametrize(
    ("targets", "least", "most"),
    [
        (range(4, 13), 0.93, 1),
        ((3, 13), 0.65, 0.83),
        ((2, 14), 0.28, 0.46),
        ((1, 15), 0.03, 0.13),
        ((0, 16), 0, 0.02),
    ],
)
def test_how_often_each_position_is_within_three_twists(targets, least, most):
    cubes = [scrambled(seed) for seed in range(120)]
    reached = 0
    for target in targets:
        goal = goal_of((0, 3), (), lambda position, _, target=target: position == target)
        reached += sum(
            LAWS.read(twisted(each, best_sequence(each, goal, 3)), "move") == target for each in cubes
        )
    assert least <= reached / (len(cubes) * len(targets)) <= most
