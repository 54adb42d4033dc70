"""What the computer players choose."""

from collections import Counter

import pytest

from engine.torque.computer import Computer
from engine.torque.cube import twisted
from engine.torque.teams import style_of
from tests.engine.torque import trial
from tests.engine.torque.support import (
    LAWS,
    RULES,
    altered,
    camp,
    knight,
    of_type,
    play,
    sample_setup,
    staged,
    wizard,
)


def computer(game, **choices):
    return Computer(game, style_of(RULES.ruleset, choices))


def spells_cast(game, **choices):
    computer(game, **choices).cast_spells(beside_computer=False)
    return [line.removeprefix("A2 cast ") for line in game.lines if "cast" in line]


@pytest.mark.parametrize(("level", "budget"), [("easy", 4), ("standard", 8), ("hard", 12)])
def test_each_level_keeps_to_its_budget(level, budget):
    rules = altered({"computers.level": level})
    rounds = [each for seed in range(3) for each in rules.play(sample_setup(str(seed))).rounds]
    twists = Counter(
        (id(each), event.actor, event.after["turn"])
        for each in rounds
        for event in of_type(each.events, "twist")
    )
    assert budget - 4 < max(twists.values()) <= budget


@pytest.mark.parametrize(
    ("health", "choices", "opening"),
    [
        (21, {}, ["A1 hyper offender", "A1 teleport"]),
        (20, {}, ["A1 hyper protector", "A1 arrive"]),
        (6, {"offender_above": 5}, ["A1 hyper offender", "A1 teleport"]),
    ],
)
def test_it_is_an_offender_above_its_threshold(health, choices, opening):
    game = staged(camp(LAWS.pattern, health=health, rage=30))
    computer(game, **choices).advance()
    assert game.lines[1:3] == opening


def test_the_knight_takes_the_first_of_the_shortest_ways_to_the_enemy():
    game = staged(camp(LAWS.pattern), camp(twisted(LAWS.pattern, ["R"])))
    computer(game).advance()
    assert game.lines[1:3] == ["A1 twist R", "A1 arrive"]


def test_weights_decide_between_attack_and_defence():
    def faces(**weights):
        game = play(staged(camp(LAWS.pattern), level="easy"), "A1 arrive")
        computer(game, **weights).arm()
        return LAWS.attack(game.own), LAWS.defence(game.own)

    bold, wary = faces(attack_weight=5, defence_weight=1), faces(attack_weight=1, defence_weight=5)
    assert bold[0] > wary[0]
    assert bold[1] < wary[1]


@pytest.mark.parametrize(
    ("meters", "enemy_defence", "choices", "casts"),
    [
        ({"arrived": True, "health": 10}, 4, {}, ["moon attack_up 3", "star heal 3"]),
        ({"arrived": True, "health": 11}, 4, {}, ["moon attack_up 3", "star defence_up 3"]),
        ({"arrived": True, "mana": 7}, 4, {}, ["moon attack_up 2"]),
        ({"arrived": True, "mana": 7}, 8, {}, []),
        ({"mana": 24}, 4, {}, []),
        ({"mana": 22, "extra_mana": 3}, 4, {}, ["moon defence_up 3"]),
        ({"health": 30}, 4, {"heal_at": 30, "spells": ["fury", "heal"]}, ["moon fury 1", "star heal 3"]),
        ({"hyper": "offender"}, 4, {"spells": ["fury"]}, []),
        ({}, 4, {"spells": ["attack_up", "blink"]}, ["moon blink 1", "star attack_up 3"]),
    ],
)
def test_the_wizard_takes_the_first_two_spells_that_apply(meters, enemy_defence, choices, casts):
    game = staged(b=camp(knight(defence=enemy_defence)))
    vars(game.own).update(meters)
    assert spells_cast(game, **choices) == casts


def test_the_wizard_twists_to_the_knight_and_lowers_the_surcharge():
    game = staged(camp(knight(move=(5, 5)), LAWS.pattern))
    assert spells_cast(game) == ["moon defence_up 3"]
    assert (LAWS.aim(game.own, "moon"), game.events[-1].after["cost"] < 9 + 4) == (10, True)


def test_a_wizard_that_cannot_reach_casts_nothing():
    assert spells_cast(staged(camp(knight(move=(8, 8)), wizard((0, 0), (0, 0))))) == []


@pytest.mark.slow
def test_standard_games_go_as_in_the_rules_trial():
    figures = trial.standard_games(300)
    assert figures["knockouts"] >= 294
    assert (figures["median_turns"], figures["turns_95"]) == (
        pytest.approx(15, abs=1),
        pytest.approx(23, abs=2),
    )
    assert figures["first_mover"] == pytest.approx(0.71, abs=0.06)
    assert trial.share_won("standard", "easy", 200) > 0.55
