"""Rules, teams and staged games for Torque's tests."""

import json

from engine.canonical import canonical_json
from engine.live import Seating
from engine.sport import MatchSetup
from engine.torque.commands import read_command
from engine.torque.game import Game
from engine.torque.seating import settled
from engine.torque.sport import Torque
from engine.torque.state import Camp, State
from tests.engine.support import edited

SPORT = Torque()
RULES = SPORT.shipped_rules("torque-founding")
LAWS = RULES.laws
NAMES = {"A": "Ash", "B": "Birch", "A1": "Axe", "A2": "Amber", "B1": "Blade", "B2": "Beryl"}


def altered(changes):
    return SPORT.rules(edited(RULES.document, changes))


def team(side, **style):
    value = {"name": NAMES[side], "knight": NAMES[f"{side}1"], "wizard": NAMES[f"{side}2"], "style": style}
    return RULES.read_team(value)


def sample_setup(seed="sample", **options):
    """With the usual seed, A moves first in the first game."""
    bold = team("A", attack_weight=4, heal_at=8, spells=["blink", "attack_up", "heal", "fury"])
    return MatchSetup(bold, team("B"), seed=seed, **options)


def twins(seed="sample", **options):
    return MatchSetup(team("A"), team("B"), seed=seed, **options)


def as_stored(value):
    return json.loads(canonical_json(value), parse_float=lambda text: 1 / 0)


def cube(*orbs):
    """With so many orbs on U R F D L B. No twisting need lead to it."""
    faces = ("o" * count + "." * (8 - count) for count in orbs)
    return "".join(f"{face[:4]}*{face[4:]}" for face in faces)


def knight(move=(4, 4), attack=4, defence=4, rage=(4, 4)):
    return cube(move[0], rage[0], attack, move[1], rage[1], defence)


def wizard(moon=(4, 4), star=(4, 4), moon_cost=0, star_cost=0):
    return cube(moon[0], star[0], moon_cost, moon[1], star[1], star_cost)


def camp(knight_cube=None, wizard_cube=None, health=40, mana=30, **meters):
    return Camp(
        {"knight": knight_cube or knight(), "wizard": wizard_cube or wizard()}, health, mana, **meters
    )


def staged(a=None, b=None, *, rules=RULES, level="", started=True):
    """A game between computers' seats in which A has the turn."""
    state = State(1, 0, {"A": a or camp(), "B": b or camp()}, "A", "A")
    game = Game(rules.laws, settled(rules.ruleset, Seating((), level)), state)
    return play(game, "A start") if started else game


def play(game, *lines):
    for line in lines:
        game.apply(read_command(line))
    return game


def of_type(events, kind):
    return [event for event in events if event.type == kind]


class Sitting:
    """Live play as a league runs it: the position is stored as JSON between orders."""

    def __init__(self, *people, rules=RULES, setup=None, **terms):
        self.rules, self.live = rules, rules.live
        self.setup, self.seating, self.lines = setup or sample_setup(), Seating(people, **terms), []
        self._keep(self.live.begin(self.setup, self.seating))

    def _keep(self, step):
        self.position = as_stored(step.position)
        self.lines += step.lines
        return list(step.lines)

    def order(self, seat, kind, at=100, **more):
        return self._keep(self.live.obey(self.position, seat, {"type": kind, **more}, at))

    def time_out(self):
        return self._keep(self.live.time_out(self.position))

    def run_out(self):
        """Gives the milliseconds that pass before it is over."""
        waited_ms = 0
        while (phase := self.phase).kind != "over":
            waited_ms += phase.limit_ms
            self.time_out()
        return waited_ms

    @property
    def phase(self):
        return self.live.phase(self.position)

    @property
    def view(self):
        return self.live.view(self.position)

    def played(self):
        return self.live.played(self.setup, self.seating, self.lines)
