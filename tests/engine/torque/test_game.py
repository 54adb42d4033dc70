"""A game on staged cubes. A `check` is one of the designers' examples, and an `h` a house rule."""

from copy import deepcopy

import pytest

from engine.errors import Refused
from engine.torque.opening import Deal, open_game
from tests.engine.torque.support import LAWS, altered, camp, knight, of_type, play, staged, wizard

FULL_ROUND = ("A end done", "B start", "B end done", "A start")


def refusal(game, line):
    """Its reason, having made sure that it changed nothing."""
    before = deepcopy((game.state, game.events, game.lines))
    with pytest.raises(Refused) as caught:
        play(game, line)
    assert (game.state, game.events, game.lines) == before
    return str(caught.value)


def hyper(chosen, cube, enemy=None, **meters):
    return play(staged(camp(cube, rage=30, **meters), enemy), f"A1 hyper {chosen}")


def test_check_1_position_is_the_sum_of_the_move_faces():
    assert LAWS.position(camp(knight(move=(3, 4)))) == 7


def test_check_2_damage_is_attack_less_defence():
    game = play(staged(camp(knight(attack=6)), camp(knight(defence=5))), "A1 arrive", "A1 strike")
    assert game.enemy.health == 39


@pytest.mark.parametrize(
    ("chosen", "faces", "expected"),
    [
        pytest.param("offender", (6, 4), (8, 4), id="check 3"),
        pytest.param("protector", (5, 6), (5, 8), id="check 4"),
    ],
)
def test_hyper_bonuses(chosen, faces, expected):
    own = hyper(chosen, knight(attack=faces[0], defence=faces[1])).own
    assert (LAWS.attack(own), LAWS.defence(own)) == expected


@pytest.mark.parametrize(("level", "health", "mana"), [(1, 22, 27), (2, 24, 24), (3, 26, 21)])
def test_check_5_heal(level, health, mana):
    own = play(staged(camp(health=20)), f"A2 cast moon heal {level}").own
    assert (own.health, own.mana) == (health, mana)


def test_check_6_a_channel_casts_when_its_pair_matches_the_knight():
    game = staged(camp(knight(move=(5, 5)), wizard(moon=(6, 4)), health=20))
    assert refusal(game, "A2 cast star heal 1") == "the star channel aims at 8 and the knight is at 10"
    assert play(game, "A2 cast moon heal 1").own.health == 22


def test_check_7_the_surcharge_can_put_a_spell_out_of_reach():
    game = staged(camp(knight(move=(5, 5)), wizard(moon=(6, 4), moon_cost=5), mana=6))
    assert refusal(game, "A2 cast moon heal 1") == "it costs 8 mana and the wizard has 6"


@pytest.mark.parametrize(("before", "after"), [(6, 11), (30, 30)])
def test_check_8_mana_recovers_up_to_its_cap(before, after):
    assert play(staged(camp(mana=before)), "A end done").state.camps["A"].mana == after


def test_h1_the_knight_that_takes_more_in_the_clash_loses_it_and_starts():
    scrambles = set()
    for seed in range(40):
        state, (*_, clash) = open_game(LAWS, str(seed), Deal(1, 0, exchanged=False))
        loser, winner = state.camps[state.first], state.camps[clash.actor[0]]
        damage = LAWS.attack(winner) - LAWS.defence(loser)
        assert damage > max(0, LAWS.attack(loser) - LAWS.defence(winner))
        assert (loser.health, loser.extra_mana, loser.mana) == (40 - damage, damage, 30)
        assert (winner.health, winner.extra_mana, state.side) == (40, 0, clash.target[0])
        scrambles.add(clash.after["scrambles"])
    assert {1, 2} <= scrambles


def test_a_clash_that_can_only_be_level_still_starts_the_game():
    faces = ("up", "right", "front", "down", "left", "back")
    laws = altered({f"faces.{face}.stickers": "o.o .*. o.o" for face in faces}).laws
    openings = [open_game(laws, "", Deal(1, 0, exchanged)) for exchanged in (False, True)]
    assert [(state.first, state.score, events[-1].cause) for state, events in openings] == [
        ("A", (40, 40), "level"),
        ("B", (40, 40), "level"),
    ]


def test_h2_extra_mana_is_spent_first_and_lasts_one_turn():
    game = play(staged(camp(extra_mana=4)), "A2 cast moon heal 1")
    assert (game.own.extra_mana, game.own.mana) == (1, 30)
    assert play(game, "A2 cast star fury 1").own.mana == 27
    assert play(staged(camp(mana=0, extra_mana=3)), "A2 cast moon heal 1").own.mana_in_hand == 0
    assert play(staged(camp(extra_mana=4)), *FULL_ROUND).own.mana_in_hand == 30


def test_h3_halves_round_down_and_leave_spell_bonuses_alone():
    spells = "A2 cast moon attack_up 3", "A2 cast star defence_up 3"
    offender, protector = (
        play(hyper(each, knight(attack=5, defence=3)), *spells).own for each in ("offender", "protector")
    )
    assert (LAWS.attack(offender), LAWS.defence(offender)) == (5 + 1 + 6, 3 + 3)
    assert (LAWS.attack(protector), LAWS.defence(protector)) == (5 + 6, 3 + 2 + 3)


def test_h4_healing_stops_at_40():
    assert play(staged(camp(health=39)), "A2 cast moon heal 3").own.health == 40


def test_h5_each_spell_and_each_channel_once_a_turn():
    game = play(staged(camp(health=20)), "A2 cast moon heal 1")
    assert refusal(game, "A2 cast star heal 2") == "Heal has already been cast this turn"
    assert refusal(game, "A2 cast moon fury 1") == "the moon channel has already carried a spell this turn"
    assert play(game, *FULL_ROUND, "A2 cast moon heal 1").own.health == 24


def test_h7_arrival_holds_while_the_position_follows_the_cube():
    game = play(staged(camp(LAWS.pattern), camp(knight(defence=0))), "A1 arrive", "A1 twist R", "A1 strike")
    assert (LAWS.position(game.own), game.enemy.health) == (10, 37)
    game = play(hyper("offender", knight(move=(1, 1))), "A1 teleport", "A1 strike", "A end done")
    assert (game.events[-1].after["position"], game.state.score) == (2, (40, 38))


@pytest.mark.parametrize(
    ("own", "earlier", "line", "reason"),
    [
        (camp(knight(move=(1, 2))), [], "A1 arrive", "the knight is at 3 and the enemy is at 8"),
        (camp(knight(attack=8)), [], "A1 strike", "the knight has not arrived"),
        (camp(), ["A1 arrive"], "A1 strike", "attack 4 does not beat defence 4"),
        (camp(), ["A1 arrive"], "A1 arrive", "the knight has already arrived"),
        (camp(), ["A1 arrive"], "A2 cast moon blink 1", "the knight has already arrived"),
        (camp(knight(attack=8)), ["A1 arrive", "A1 strike"], "A1 strike", "already struck this turn"),
        (
            camp(knight(attack=8)),
            ["A1 arrive", "A1 strike"],
            "A1 twist U",
            "cannot twist after it has struck",
        ),
        (camp(), ["A2 twist U"] * 8, "A2 twist U", "allowance of 8 twists is used up"),
        (camp(), [], "A1 teleport", "only an Offender can teleport"),
        (camp(rage=30), ["A1 hyper protector"], "A1 teleport", "only an Offender can teleport"),
        (camp(rage=30), ["A1 hyper offender", "A1 teleport"], "A1 teleport", "already arrived"),
        (camp(rage=29), [], "A1 hyper offender", "the knight is not in hyper mode"),
        (camp(), [], "A2 cast moon fury 2", "Fury has only 1 level"),
        (camp(), [], "A1 cast moon heal 1", "only the wizard can cast a spell"),
        (camp(), [], "A2 strike", "only the knight can strike"),
        (camp(), [], "B1 twist U", "it is the other team's turn"),
        (camp(), ["A end done"], "B1 twist U", "the turn has not begun"),
        (camp(), [], "A start", "the turn has already begun"),
        (camp(), [], "A1 twist U @5", "a person's command has a time, and no other does"),
        (camp(), [], "A1 resign", "computers never resign"),
        (camp(), [], "B abandon", "computers never leave"),
    ],
)
def test_h8_a_failed_declaration_is_refused_at_no_cost(own, earlier, line, reason):
    assert reason in refusal(play(staged(deepcopy(own)), *earlier), line)


@pytest.mark.parametrize("lines", [["A1 twist U"], ["A1 arrive", "A1 strike"], ["A end done"]])
def test_h9_a_knight_that_does_not_choose_is_a_protector(lines):
    game = play(staged(camp(knight(attack=8), rage=30)), *lines)
    assert [event.cause for event in of_type(game.events, "hyper")] == ["protector"]


def test_h9_only_the_knights_own_twist_closes_the_choice():
    assert play(staged(camp(rage=30)), "A2 twist U", "A1 hyper offender").own.hyper == "offender"
    game = play(staged(camp(rage=30)), "A1 twist U")
    assert refusal(game, "A1 hyper offender") == "Protector is already chosen"


@pytest.mark.parametrize(("health", "winner"), [(39, "B"), (40, None)])
def test_h10_after_60_turns_the_healthier_knight_wins(health, winner):
    game = play(staged(camp(health=health)), *FULL_ROUND * 29, *FULL_ROUND[:2])
    assert game.state.ending is None
    end = play(game, "B end done").events[-1]
    assert (end.type, end.cause, end.after["turn"], end.after["winner"]) == (
        "game_end",
        "turn_limit",
        60,
        winner,
    )


def test_h11_a_cube_stays_as_it_was_left():
    game = play(staged(camp(LAWS.pattern)), "A1 twist R", *FULL_ROUND, "A1 twist R'")
    assert game.own.cubes["knight"] == LAWS.pattern


def test_rage_comes_only_from_a_turn_with_a_wound():
    cube = knight(attack=8, rage=(3, 6))
    assert play(staged(camp(cube)), "A1 arrive", *FULL_ROUND).own.rage == 0
    assert play(staged(camp(cube)), "A1 arrive", "A1 strike", *FULL_ROUND).own.rage == 9


def test_hyper_mode_covers_a_turn_and_the_reply_and_then_empties_the_meter():
    game = play(hyper("protector", knight(attack=6)), "A1 arrive", "A1 strike", *FULL_ROUND[:2])
    assert (LAWS.defence(game.enemy), game.enemy.rage) == (7, 38)
    own = play(game, *FULL_ROUND[2:]).own
    assert (own.hyper, own.rage, LAWS.defence(own)) == (None, 0, 4)


@pytest.mark.parametrize(
    ("chosen", "before", "after"), [("protector", 20, 24), ("protector", 38, 40), ("offender", 20, 20)]
)
def test_only_a_protector_heals_by_its_strike(chosen, before, after):
    assert play(hyper(chosen, knight(attack=8), health=before), "A1 arrive", "A1 strike").own.health == after


def test_attack_up_lasts_the_turn_and_defence_up_the_reply():
    game = play(staged(), "A2 cast moon attack_up 2", "A2 cast star defence_up 2")
    own = game.own
    assert (LAWS.attack(own), LAWS.defence(own), own.mana) == (8, 6, 18)
    play(game, *FULL_ROUND[:2])
    assert (LAWS.attack(own), LAWS.defence(own)) == (4, 6)
    assert LAWS.defence(play(game, *FULL_ROUND[2:]).own) == 4


def test_fury_brings_hyper_mode_on_the_next_turn():
    game = play(staged(camp(wizard_cube=wizard(star_cost=2), rage=25)), "A2 cast star fury 1")
    assert (game.own.rage, game.own.mana, game.own.hyper) == (30, 24, None)
    assert play(game, *FULL_ROUND).own.hyper == "choosing"


def test_blink_lets_a_distant_knight_strike_and_the_wizard_casts_on_afterwards():
    game = staged(camp(knight(attack=7), health=30), camp(knight(move=(0, 0))))
    play(game, "A2 cast moon blink 1", "A1 strike", "A2 cast star heal 1", "A2 twist U")
    assert (game.state.score, game.own.mana) == ((32, 37), 21)


def test_zero_health_ends_the_game_at_once():
    game = play(staged(camp(knight(attack=8)), camp(health=3)), "A1 arrive", "A1 strike")
    assert (game.state.ending, game.state.score) == ("knockout", (40, 0))
    assert refusal(game, "A end done") == "the game is over"
