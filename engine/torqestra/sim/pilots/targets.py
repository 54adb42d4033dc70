"""Chooses whom a robot fights."""

from typing import Final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import greater, within
from engine.torqestra.sim.pilots.gunner import has_line_of_fire
from engine.torqestra.sim.pilots.orders import TOP_SCORER, WEAKEST, Orders
from engine.torqestra.sim.state import Robot, World, Zone

# A robot this far outside a zone counts as being at it.
ZONE_APPROACH_MM: Final = 1_000
# An enemy at a robot's post concerns it from this far beyond its weapon's range.
ZONE_INTEREST_MM: Final = 5_000
# A melee robot squares up to an enemy this far beyond its reach.
MELEE_INTEREST_MM: Final = 1_200
# For this long after a hit, the attacker is a threat.
GRUDGE_SECONDS: Final = 4
# Under `nearest`, another enemy must be this much nearer to displace the present target.
LOYALTY_PERCENT: Final = 20


def choose_target(
    world: World, robot: Robot, orders: Orders, post: Zone, present: Robot | None
) -> Robot | None:
    """The priority picks among the enemies that concern this robot. Ties go by distance, then slot."""
    best: Robot | None = None
    best_square: i64 = 0
    for enemy in robot.opponents.robots:
        if enemy.disabled or not _concerns(world, robot, orders, post, enemy):
            continue
        east, north = enemy.x - robot.x, enemy.y - robot.y
        square = (east * east + north * north) * (100 - 2 * LOYALTY_PERCENT if enemy is present else 100)
        preference: i64 = 1 if best is None else _preference(orders.priority, enemy, best)
        if preference > 0 or (preference == 0 and square < best_square):
            best, best_square = enemy, square
    return best


def _preference(priority: i64, enemy: Robot, rival: Robot) -> i64:
    """Positive if the priority puts `enemy` first, and zero if it cannot tell them apart."""
    if priority == WEAKEST:
        return rival.core.points * enemy.machine.core - enemy.core.points * rival.machine.core
    if priority == TOP_SCORER:
        return enemy.contribution_shares - rival.contribution_shares
    return 0


def _concerns(world: World, robot: Robot, orders: Orders, post: Zone, enemy: Robot) -> bool:
    arms = robot.machine.arms
    if is_threat(world, robot, enemy):
        return True
    if is_at(post, enemy) and robot.is_within(enemy, arms.range_mm + ZONE_INTEREST_MM):
        return True
    if arms.flight_mm == 0:
        near = robot.is_within(enemy, greater(orders.distance_mm, arms.range_mm + MELEE_INTEREST_MM))
    else:
        near = robot.is_within(enemy, arms.range_mm) and has_line_of_fire(robot, enemy, enemy.x, enemy.y)
    return near and not _is_worth_sparing(world, robot, enemy)


def is_at(zone: Zone, robot: Robot) -> bool:
    reach_mm = robot.machine.zone_reach_mm + ZONE_APPROACH_MM
    return within(robot.x - zone.x, robot.y - zone.y, reach_mm) and robot.is_mobile()


def is_threat(world: World, robot: Robot, enemy: Robot) -> bool:
    recently = world.tick - robot.struck_tick <= GRUDGE_SECONDS * world.laws.ticks_per_second
    return recently and robot.struck_by == enemy.index and enemy.is_armed()


def _is_worth_sparing(world: World, robot: Robot, enemy: Robot) -> bool:
    """Disabling the last enemy ends the round, and with it the income from zones."""
    leaving = enemy.moved_x * (enemy.x - robot.x) + enemy.moved_y * (enemy.y - robot.y) > 0
    return (leaving or not enemy.is_armed()) and ending_would_cost(world, robot)


def ending_would_cost(world: World, robot: Robot) -> bool:
    return robot.opponents.standing == 1 and income_to_come(world, robot) > world.laws.disable_points


def income_to_come(world: World, robot: Robot) -> i64:
    """How many more zone points its team will earn than the other, if no zone changes hands."""
    zones_ahead: i64 = 0
    for zone in world.zones:
        if zone.holder is not None:
            zones_ahead += 1 if zone.holder is robot.team else -1
    return (
        zones_ahead
        * world.laws.zone_points
        * (world.last_tick - world.tick)
        // world.laws.zone_interval_ticks
    )
