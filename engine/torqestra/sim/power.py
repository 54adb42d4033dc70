"""Who gets the battery's output, and what that does to energy and heat."""

from mypy_extensions import i64

from engine.torqestra.sim import journal
from engine.torqestra.sim.geometry import greater, lesser, magnitude, turn_between
from engine.torqestra.sim.state import AT_WEAPON, HOLD_FIRE, Robot, World


def reserve_power(world: World) -> None:
    """Core and cooling, then the drive, take what they can. A shot gets all that it needs or is rejected."""
    for robot in world.active:
        available_mj = lesser(robot.machine.output_mj, robot.energy_mj)
        left_mj = greater(0, available_mj - robot.machine.idle_mj)
        robot.drive_asked_mj = _drive_request_mj(robot)
        robot.drive_mj = lesser(robot.drive_asked_mj, left_mj)
        left_mj -= robot.drive_mj
        robot.firing = (
            robot.command.fire != HOLD_FIRE
            and left_mj >= robot.machine.arms.shot_mj
            and _may_fire(world, robot)
        )
        if robot.firing:
            left_mj -= robot.machine.arms.shot_mj
        robot.drawn_mj = available_mj - left_mj


def _drive_request_mj(robot: Robot) -> i64:
    if robot.drive.points == 0:
        return 0
    effort_percent = greater(robot.command.throttle_percent, magnitude(robot.command.turn_percent))
    return robot.machine.drive_mj_per_percent * effort_percent


def _may_fire(world: World, robot: Robot) -> bool:
    if robot.weapon.points == 0 or robot.overheated or world.tick < robot.ready_tick:
        return False
    command, arms = robot.command, robot.machine.arms
    target = world.robots[command.target]
    if target.disabled or (command.fire == AT_WEAPON and target.weapon.points == 0):
        return False
    if arms.flight_mm > 0 and not robot.is_within(target, arms.range_mm):
        return False
    return magnitude(turn_between(robot.heading_mdeg, command.direction_mdeg)) <= world.laws.firing_arc_mdeg


def update_energy_and_heat(world: World) -> None:
    laws = world.laws
    for robot in world.active:
        robot.energy_mj -= robot.drawn_mj
        before_nhu = robot.heat_nhu
        made_nhu = laws.core_heat_nhu + robot.drive_mj * laws.drive_heat_nhu_per_mj
        if robot.firing:
            made_nhu += robot.machine.arms.shot_nhu
        robot.heat_nhu = greater(0, before_nhu + made_nhu - robot.machine.cooling_nhu)
        overheated = robot.heat_nhu >= (laws.recover_below_nhu if robot.overheated else laws.overheat_at_nhu)
        if overheated != robot.overheated:
            robot.overheated = overheated
            journal.overheat_changed(world, robot, before_nhu)
