"""Chooses whom one robot fights."""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import greater
from engine.torqestra.sim.pilots.gunner import has_line_of_fire
from engine.torqestra.sim.pilots.orders import TOP_SCORER, WEAKEST, Orders
from engine.torqestra.sim.pilots.prospects import ending_would_cost, is_at
from engine.torqestra.sim.state import Robot, World, Zone
from engine.torqestra.sim.units import PERCENT

# An enemy at a robot's post concerns it from this far beyond its weapon's range.
ZONE_INTEREST_MM: Final = 5_000
# A melee robot squares up to an enemy this far beyond its reach.
MELEE_INTEREST_MM: Final = 1_200
# For this long after a hit, the attacker is a threat.
GRUDGE_SECONDS: Final = 4
# A target that slips behind something is kept for this many decisions, or the choice would flicker.
MEMORY_DECISIONS: Final = 6
# For the same reason, the square of the present target's distance counts as only this much of itself.
LOYALTY_PERCENT: Final = 60


@final
class Spotter:
    def __init__(self, world: World, robot: Robot, orders: Orders) -> None:
        self._world: Final = world
        self._robot: Final = robot
        self._orders: Final = orders
        self._target: Robot | None = None
        self._memory_decisions: i64 = 0

    def choose(self, post: Zone, quarry: Robot | None) -> Robot | None:
        """The priority picks among the enemies that concern this robot. Ties go by distance, then slot."""
        robot = self._robot
        best: Robot | None = None
        best_square: i64 = 0
        best_is_remembered = False
        for enemy in robot.opponents.robots:
            if enemy.disabled:
                continue
            remembered = enemy is not quarry and not self._concerns(post, enemy)
            if remembered and (enemy is not self._target or self._memory_decisions == 0):
                continue
            east, north = enemy.x - robot.x, enemy.y - robot.y
            square = (east * east + north * north) * (LOYALTY_PERCENT if enemy is self._target else PERCENT)
            preference: i64 = 1 if best is None else _preference(self._orders.priority, enemy, best)
            if preference > 0 or (preference == 0 and square < best_square):
                best, best_square, best_is_remembered = enemy, square, remembered
        self._memory_decisions = self._memory_decisions - 1 if best_is_remembered else MEMORY_DECISIONS
        self._target = best
        return best

    def is_threat(self, enemy: Robot) -> bool:
        world, robot = self._world, self._robot
        recently = world.tick - robot.struck_tick <= GRUDGE_SECONDS * world.laws.ticks_per_second
        return recently and robot.struck_by == enemy.index and enemy.is_armed()

    def nearest_armed_enemy(self) -> Robot | None:
        nearest: Robot | None = None
        nearest_square: i64 = 0
        for enemy in self._robot.opponents.robots:
            east, north = enemy.x - self._robot.x, enemy.y - self._robot.y
            square = east * east + north * north
            if enemy.is_armed() and (nearest is None or square < nearest_square):
                nearest, nearest_square = enemy, square
        return nearest

    def _concerns(self, post: Zone, enemy: Robot) -> bool:
        robot, arms = self._robot, self._robot.machine.arms
        if is_at(post, enemy) and robot.is_within(enemy, arms.range_mm + ZONE_INTEREST_MM):
            return True
        if self._is_worth_sparing(enemy):
            return False
        if self.is_threat(enemy):
            return True
        if arms.flight_mm == 0:
            if post.occupants & robot.opponents.mask != 0 and is_at(post, robot):
                # A bystander that it would only watch must not keep it from whoever is in its zone.
                return enemy.is_mobile() and robot.is_within(enemy, self._orders.distance_mm)
            return robot.is_within(
                enemy, greater(self._orders.distance_mm, arms.range_mm + MELEE_INTEREST_MM)
            )
        return robot.is_within(enemy, arms.range_mm) and has_line_of_fire(robot, enemy, enemy.x, enemy.y)

    def _is_worth_sparing(self, enemy: Robot) -> bool:
        robot = self._robot
        if not ending_would_cost(self._world, robot):
            return False
        outwards = enemy.moved_x * (enemy.x - robot.x) + enemy.moved_y * (enemy.y - robot.y)
        return not enemy.is_armed() or outwards > 0 or (outwards == 0 and not self.is_threat(enemy))


def _preference(priority: i64, enemy: Robot, rival: Robot) -> i64:
    """Positive if the priority puts `enemy` first, and zero if it cannot tell them apart."""
    if priority == WEAKEST:
        return rival.core.points * enemy.machine.core - enemy.core.points * rival.machine.core
    if priority == TOP_SCORER:
        return enemy.contribution_shares - rival.contribution_shares
    return 0
