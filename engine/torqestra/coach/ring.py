"""Sparring: single rounds, counted against a budget."""

from dataclasses import replace
from typing import NamedTuple

from engine.canonical import canonical_json
from engine.coaching import Robots
from engine.sport import Score
from engine.torqestra.fitting import fitted
from engine.torqestra.match import Kickoff, pilots, play_round
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.specs import Laws
from engine.torqestra.sim.state import World
from engine.torqestra.tactics import orders_from, sheet_for_round


class Bout(NamedTuple):
    """A sparring round. Side A is the coach's own."""

    score: Score
    enemies_down: int
    friends_down: int

    @property
    def margin(self) -> int:
        return self.score.A - self.score.B


def in_round(robots: Robots, number: int, lead: int) -> Robots:
    """Each robot with only the sheet that it would follow then."""
    return tuple(replace(each, tactics=sheet_for_round(each.tactics, number, lead)) for each in robots)


class Ring:
    """The arena is symmetric, so one round from one end tells all about two sets of sheets."""

    def __init__(self, ruleset: Ruleset, laws: Laws, budget: int) -> None:
        self._ruleset, self._laws, self._budget = ruleset, laws, budget
        self._bouts: dict[str, Bout] = {}

    @property
    def played(self) -> int:
        return len(self._bouts)

    @property
    def left(self) -> int:
        return self._budget - self.played

    def spar(self, own: Robots, rival: Robots) -> Bout | None:
        """None once the budget is spent. A round that has been played before costs nothing."""
        key = canonical_json([(each.build, each.tactics) for each in (*own, *rival)])
        if key not in self._bouts and self.left > 0:
            self._bouts[key] = self._play(own, rival)
        return self._bouts.get(key)

    def _play(self, own: Robots, rival: Robots) -> Bout:
        robots, size = (*own, *rival), len(own)
        machines = [fitted(self._ruleset, each.build) for each in robots]
        last_tick = self._ruleset.ticks_in(self._ruleset.match.round_s)
        world = World(self._laws, machines[:size], machines[size:], "A", list(self._laws.zones), last_tick)
        orders = [orders_from(each.tactics, machine) for each, machine in zip(robots, machines, strict=True)]
        played = play_round(world, pilots(Kickoff(1, world, orders)), number=1, overtime=False, frames=False)
        return Bout(played.score, size - world.b.standing, size - world.a.standing)
