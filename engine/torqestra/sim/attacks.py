"""Starts swings and projectiles, and finds what each runs into."""

from typing import Final

from mypy_extensions import i64

from engine.torqestra.sim import journal
from engine.torqestra.sim.geometry import (
    UNIT,
    east_part,
    greater,
    lesser,
    magnitude,
    north_part,
    square_root,
    unscale,
)
from engine.torqestra.sim.state import NOBODY, Attack, Robot, World

_NEVER: Final = 1 << 40


def launch_attacks(world: World) -> None:
    for robot in world.active:
        if robot.firing:
            journal.fire(world, robot)
            robot.ready_tick = world.tick + robot.machine.arms.cooldown_ticks
            world.attacks_under_way += 1
            _launch(world, robot)


def _launch(world: World, robot: Robot) -> None:
    attack = robot.attack
    attack.under_way = True
    attack.aim = robot.command.fire
    attack.origin_x, attack.origin_y = robot.x, robot.y
    attack.direction_mdeg = robot.command.direction_mdeg
    attack.unit_x, attack.unit_y = east_part(attack.direction_mdeg), north_part(attack.direction_mdeg)
    attack.travelled_mm = 0
    attack.scenery_mm = _distance_to_scenery_mm(world, attack)


def collect_hits(world: World) -> bool:
    """Moves every attack on, a wreck's projectile too. Says whether any has found a victim."""
    found = False
    if world.attacks_under_way > 0:
        for robot in world.robots:
            if robot.attack.under_way:
                _sweep(world, robot)
                found = found or robot.attack.victim != NOBODY
    return found


def _sweep(world: World, attacker: Robot) -> None:
    attack, arms = attacker.attack, attacker.machine.arms
    melee = arms.flight_mm == 0
    end_mm = arms.range_mm if melee else lesser(arms.range_mm, attack.travelled_mm + arms.flight_mm)
    first_mm = attack.scenery_mm
    first: Robot | None = None
    # Equal distances go to scenery or a wreck, and then to whichever `others` lists first.
    for other in attacker.others:
        contact_mm = _contact_mm(attack, other)
        if contact_mm < first_mm or (contact_mm == first_mm and other.disabled):
            first_mm, first = contact_mm, other
    attack.travelled_mm = lesser(first_mm, end_mm)
    if first_mm <= end_mm or end_mm == arms.range_mm:
        attack.under_way = False
        world.attacks_under_way -= 1
    if first is None or first_mm > end_mm or first.disabled:
        return
    if not melee or attacker.is_within(first, arms.range_mm):
        attack.victim = first.index


def _contact_mm(attack: Attack, robot: Robot) -> i64:
    """How far from its origin the rest of the attack's line first touches a robot."""
    x, y = robot.x - attack.origin_x, robot.y - attack.origin_y
    aside_mm = magnitude(unscale(x * attack.unit_y - y * attack.unit_x))
    if aside_mm > robot.radius_mm:
        return _NEVER
    along_mm = unscale(x * attack.unit_x + y * attack.unit_y)
    half_chord_mm = square_root(robot.radius_mm * robot.radius_mm - aside_mm * aside_mm)
    if along_mm + half_chord_mm < attack.travelled_mm:
        return _NEVER
    return greater(attack.travelled_mm, along_mm - half_chord_mm)


def _distance_to_scenery_mm(world: World, attack: Attack) -> i64:
    laws = world.laws
    x, y, unit_x, unit_y = attack.origin_x, attack.origin_y, attack.unit_x, attack.unit_y
    nearest_mm = lesser(
        _leaves_mm(-x, laws.half_width_mm, unit_x), _leaves_mm(-y, laws.half_height_mm, unit_y)
    )
    for cover in laws.covers:
        east, north, half_width, half_height = (
            cover.x - x,
            cover.y - y,
            cover.half_width_mm,
            cover.half_height_mm,
        )
        # Entering a band is leaving it, backwards.
        enters_mm = -lesser(_leaves_mm(east, half_width, -unit_x), _leaves_mm(north, half_height, -unit_y))
        leaves_mm = lesser(_leaves_mm(east, half_width, unit_x), _leaves_mm(north, half_height, unit_y))
        if 0 <= enters_mm <= leaves_mm:
            nearest_mm = lesser(nearest_mm, enters_mm)
    return nearest_mm


def _leaves_mm(middle: i64, half_size: i64, unit: i64) -> i64:
    """How far along a line it leaves a band of one axis. `middle` is the band's, from the line's origin."""
    if unit == 0:
        return _NEVER if magnitude(middle) <= half_size else -_NEVER
    return ((middle if unit > 0 else -middle) + half_size) * UNIT // magnitude(unit)
