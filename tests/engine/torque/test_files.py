"""Team files and rulesets, well and badly written."""

from dataclasses import asdict
from pathlib import Path

import pytest

from engine.errors import Unreadable
from engine.files import read_file
from engine.sport import Entrant, Lineup
from tests.engine.torque.support import RULES, SPORT, altered, team

EXAMPLES = sorted((Path(__file__).parents[3] / "docs" / "examples").glob("torque-*.toml"))


def problems_of(*players):
    robots = [{"name": f"P{slot}", **player} for slot, player in enumerate(players, 1)]
    return list(RULES.appraise_lineup(RULES.read_team({"name": "T", "robots": robots})).problems)


def test_a_name_is_a_whole_team():
    assert RULES.read_team({"name": "Owls"}).robots == (
        Entrant("Owls Knight", {"role": "knight"}, {}),
        Entrant("Owls Wizard", {"role": "wizard"}, {}),
    )
    assert [len(each.name) for each in RULES.read_team({"name": "x" * 80}).robots] == [80, 80]


def test_a_flat_style_is_shared_out_and_reads_as_people_type_it():
    lineup = RULES.read_team({"Name": "T", "Style": {"Attack Weight": "4", "spells": ["Attack Up", "FURY"]}})
    assert [each.tactics for each in lineup.robots] == [
        {"attack_weight": 4},
        {"spells": ["attack_up", "fury"]},
    ]
    assert RULES.read_team(asdict(lineup)) == lineup


def test_the_examples_and_the_starters_are_legal():
    lineups = [RULES.read_team(read_file(path)) for path in EXAMPLES]
    lineups += [Lineup("", RULES.starters[:2]), Lineup("", RULES.starters[2:])]
    assert [RULES.appraise_lineup(each).problems for each in lineups] == [()] * 4


@pytest.mark.parametrize(
    ("value", "complaint"),
    [
        ({}, "name is missing"),
        ({"name": "T", "style": {"heal": 3}}, "did you mean 'heal_at'"),
        ({"name": "T", "style": {"heal_at": 2.5}}, "style.heal_at must be a whole number"),
        ({"name": "T", "style": {"spells": []}}, "style.spells needs at least 1"),
        ({"name": "T", "knight": "K", "robots": []}, "lists robots, so it cannot also have a knight"),
    ],
)
def test_a_malformed_team_is_unreadable(value, complaint):
    with pytest.raises(Unreadable, match=complaint):
        RULES.read_team(value)


def test_an_illegal_lineup_has_every_problem_listed():
    style = {"attack_weight": 6, "heal_at": 41, "spells": ["heal", "heal", "blinc"]}
    assert RULES.appraise_lineup(team("A", **style)).problems == (
        "player 1 (Axe): attack_weight must be from 1 to 5, not 6",
        "player 2 (Amber): heal_at must be from 0 to 40, not 41",
        "player 2 (Amber): spells has heal more than once",
        "player 2 (Amber): spells has the unknown spell 'blinc'; did you mean 'blink'?",
    )
    assert problems_of(
        {"build": {"role": "wizard"}, "tactics": {"attack_weight": 2}}, {"build": {"role": "wizzard"}}
    ) == [
        "player 1 (P1): attack_weight is not a wizard's choice",
        "player 2 (P2): unknown role 'wizzard'; did you mean 'wizard'?",
        "player 1 (P1): slot 1 is for the knight, not a wizard",
    ]
    assert problems_of({"build": {}}) == [
        "a lineup has exactly 2 players, not 1",
        "player 1 (P1): no role is chosen: a player is a knight or a wizard",
    ]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"knight.health": 8}, "knight.health must be from 10 to 200"),
        ({"faces.up.stickers": "ooo ooo ooo"}, "faces.up.stickers must be three rows"),
        ({"faces.up.stickers": "ooo o*o ooo"}, "24 orbs in all, not 28"),
        ({"faces.up.knight": "attack"}, "the knight 2 move faces, not 1"),
        ({"computers.easy_twists": 9}, "standard_twists must lie between"),
        ({"style.most_weight": 2}, "style.attack_weight must be at most"),
        ({"style.heal_at": 41}, "style.heal_at must be at most"),
        ({"style.spells": ["smite"]}, "unknown spell 'smite'"),
        ({"spells.blink.levels": 2}, "spells.blink must have 1 level"),
    ],
)
def test_an_unsound_ruleset_is_unreadable(changes, complaint):
    with pytest.raises(Unreadable, match=complaint):
        altered(changes)


def test_a_ruleset_reads_as_people_type_it():
    changes = {
        "faces.up.stickers": "OO..*..OO",
        "faces.front.wizard": "Moon cost",
        "computers.level": " Standard",
    }
    assert altered(changes).digest == RULES.digest


def test_there_are_no_drills():
    with pytest.raises(Unreadable, match="no drills"):
        SPORT.run_drills({}, Path())


def test_every_value_of_a_ruleset_has_a_heading_written_for_it():
    def keys(value):
        for key, each in value.items():
            yield from keys(each) if isinstance(each, dict) else [key]

    plain = {
        key
        for key in keys(RULES.document)
        if SPORT.ruleset_heading(key).label == key.replace("_", " ").capitalize()
    }
    assert plain == {"name", "sport", "levels"}
