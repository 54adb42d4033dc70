"""Rough estimates of how fights and the round will go, on which pilots weigh their choices."""

from typing import Final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import greater, length, lesser, magnitude, within
from engine.torqestra.sim.state import RETREATING, SHELTERING, Robot, World, Zone
from engine.torqestra.sim.units import PERCENT, UM_PER_MM

# A robot this far outside a zone counts as being at it.
ZONE_APPROACH_MM: Final = 1_000
# A robot is bound for a zone if it moves aside by no more than this share of its progress towards it.
OFF_COURSE_PERCENT: Final = 45
# Odds are a percentage: how long a robot would last in a fight, against how long its enemies would.
CERTAIN: Final = 10_000


def is_at(zone: Zone, robot: Robot) -> bool:
    reach_mm = robot.machine.zone_reach_mm + ZONE_APPROACH_MM
    return within(robot.x - zone.x, robot.y - zone.y, reach_mm) and robot.is_mobile()


def is_bound_for(zone: Zone, robot: Robot) -> bool:
    east, north = zone.x - robot.x, zone.y - robot.y
    towards = robot.moved_x * east + robot.moved_y * north
    aside = magnitude(robot.moved_x * north - robot.moved_y * east)
    return towards > 0 and aside * PERCENT <= towards * OFF_COURSE_PERCENT


def odds_at(zone: Zone, robot: Robot) -> i64:
    toughness: i64 = 0
    firepower: i64 = 0
    for enemy in robot.opponents.robots:
        if is_at(zone, enemy):
            toughness += _toughness(enemy)
            firepower += _firepower(enemy)
    return _odds(robot, toughness, firepower)


def odds_against(enemy: Robot, robot: Robot) -> i64:
    return _odds(robot, _toughness(enemy), _firepower(enemy))


def _odds(robot: Robot, toughness: i64, firepower: i64) -> i64:
    if firepower == 0:
        return CERTAIN
    return _toughness(robot) * _firepower(robot) * PERCENT // (toughness * firepower)


def _toughness(robot: Robot) -> i64:
    return robot.core.points + robot.front.points


def _firepower(robot: Robot) -> i64:
    arms = robot.machine.arms
    return greater(1, arms.body_damage // arms.cooldown_ticks) if robot.is_armed() else 0


def ticks_to_finish(enemy: Robot, robot: Robot) -> i64:
    return _toughness(enemy) // greater(1, _firepower(robot))


def ticks_to_reach(world: World, enemy: Robot, robot: Robot) -> i64:
    """From a standstill facing the wrong way, to a standstill with the enemy well within range."""
    machine = robot.machine
    distance_mm = greater(0, length(enemy.x - robot.x, enemy.y - robot.y) - machine.arms.range_mm // 2)
    cruising = distance_mm * UM_PER_MM * world.laws.ticks_per_second // machine.top_speed_um_s
    return cruising + machine.top_speed_um_s // machine.acceleration_um_s + world.laws.ticks_per_second


def zone_points_in(world: World, ticks: i64) -> i64:
    return world.laws.zone_points * ticks // world.laws.zone_interval_ticks


def income_to_come(world: World, robot: Robot) -> i64:
    """How many more zone points its team will earn than the other, if no zone changes hands."""
    zones_ahead: i64 = 0
    for zone in world.zones:
        if zone.holder is not None:
            zones_ahead += 1 if zone.holder is robot.team else -1
    return zones_ahead * zone_points_in(world, world.last_tick - world.tick)


def ending_would_cost(world: World, robot: Robot) -> bool:
    """Disabling the last enemy ends the round, and with it the income from zones."""
    if robot.opponents.standing > 1:
        return False
    income = zones_to_be_ahead(world, robot) * zone_points_in(world, world.last_tick - world.tick)
    return income > world.laws.disable_points


def zones_to_be_ahead(world: World, robot: Robot) -> i64:
    """How many more zones than the other its team could hold without a fight."""
    theirs: i64 = 0
    for zone in world.zones:
        if zone.occupants & robot.opponents.mask != 0:
            theirs += 1
    holders: i64 = 0
    for friend in robot.team.robots:
        intent = friend.command.intent
        if friend.is_mobile() and intent != RETREATING and intent != SHELTERING:
            holders += 1
    return lesser(holders, len(world.zones) - theirs) - theirs
