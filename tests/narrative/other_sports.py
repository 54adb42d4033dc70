"""Bouts and fixtures that are really played, as the newsroom is told of them."""

from dataclasses import replace
from functools import cache
from random import Random

from engine.sport import Lineup, MatchSetup
from narrative.dossier import Dossier, Kind, Meeting, Play, robot, team
from tests.engine.cfl import support as cfl
from tests.engine.torque import support as torque
from tests.narrative.newsdesk import TEAMS

ROBOTS = {
    "cfl": {"A1": "Anvil", "B1": "Bellows"},
    "torque": {"A1": "Gawain", "A2": "Merlin", "B1": "Brunhild", "B2": "Circe"},
}
SPELLS = ("heal", "attack_up", "defence_up", "fury", "blink")


def dossier_of(sport, rules, played, robots=None):
    a, b = team(1, TEAMS[0]), team(2, TEAMS[1])
    seats = {
        seat: robot(number, name, 1 + seat.startswith("B"))
        for number, (seat, name) in enumerate((robots or ROBOTS[sport]).items(), 1)
    }
    play = Play(rules, seats, [each.events for each in played.rounds])
    return Dossier(Kind.REPORT, sport, meeting=Meeting(100, a, b, played.outcome), play=play)


def bout_between(a, b, seed, rules=cfl.RULES):
    setup = MatchSetup(Lineup("A", (a,)), Lineup("B", (b,)), seed=str(seed))
    return dossier_of("cfl", rules, rules.play(setup))


@cache
def bout(seed):
    """Between random legal sheets or, for an odd seed, two of the starters."""
    dice = Random(seed)
    if seed % 2:
        a, b = (
            replace(each, build=each.build | {"weight_class": "middle"})
            for each in dice.sample(cfl.RULES.starters, 2)
        )
    else:
        a, b = cfl.random_robot(dice), cfl.random_robot(dice)
    return bout_between(a, b, seed)


def _style(dice):
    return {
        "attack_weight": dice.randint(2, 5),
        "defence_weight": dice.randint(1, 4),
        "heal_at": dice.randint(0, 30),
        "offender_above": dice.randint(0, 40),
        "spells": list(dict.fromkeys(["attack_up", *dice.sample(SPELLS, dice.randint(1, 4))])),
    }


@cache
def fixture(seed, *, twins=False, playoff=False, turn_limit=None):
    """Between random styles. Twins always draw."""
    dice, rules = (
        Random(seed),
        torque.altered({"fixture.turn_limit": turn_limit}) if turn_limit else torque.RULES,
    )
    a, b = ({}, {}) if twins else (_style(dice), _style(dice))
    setup = MatchSetup(torque.team("A", **a), torque.team("B", **b), playoff=playoff, seed=str(seed))
    return dossier_of("torque", rules, rules.play(setup))


@cache
def left_by(*people, resigns=False, single_round=False):
    """People sit down, and then resign or never move."""
    sitting = torque.Sitting(*people, single_round=single_round)
    while resigns and sitting.phase.kind != "over":
        sitting.order(people[0], "resign")
    sitting.run_out()
    return dossier_of("torque", torque.RULES, sitting.played())
