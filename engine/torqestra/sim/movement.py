"""Turns each robot's command and power into a heading, a speed and the step that it wants to take."""

from typing import Final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import UNIT, clamp, compass, divide, east_part, lesser, north_part
from engine.torqestra.sim.state import Robot, World
from engine.torqestra.sim.units import PERCENT, UM_PER_MM

# Rounding a step, and then its slide, lengthens it by less than this.
_ROUNDING_MM: Final = 4


def integrate_movement(world: World) -> None:
    um_s_per_mm_a_tick = UM_PER_MM * world.laws.ticks_per_second
    for robot in world.active:
        if robot.drive_mj > 0 or robot.speed_um_s > 0:
            _turn_and_accelerate(robot)
        if robot.speed_um_s == 0:
            robot.halt()
            continue
        robot.wanted_x = divide(robot.speed_um_s * east_part(robot.heading_mdeg), UNIT * um_s_per_mm_a_tick)
        robot.wanted_y = divide(robot.speed_um_s * north_part(robot.heading_mdeg), UNIT * um_s_per_mm_a_tick)
        robot.stride_mm = robot.speed_um_s // um_s_per_mm_a_tick + _ROUNDING_MM


def _turn_and_accelerate(robot: Robot) -> None:
    turn_mdeg = _as_supplied(robot, robot.machine.turn_mdeg, robot.command.turn_percent)
    robot.heading_mdeg = compass(robot.heading_mdeg + turn_mdeg)
    top_um_s = robot.top_speed_um_s()
    change_um_s = _as_supplied(robot, top_um_s, robot.command.throttle_percent) - robot.speed_um_s
    robot.speed_um_s = lesser(
        top_um_s, robot.speed_um_s + clamp(change_um_s, robot.machine.acceleration_um_s)
    )


def _as_supplied(robot: Robot, full: i64, percent: i64) -> i64:
    """A drive that gets only part of the power it asked for does that part of what it was told."""
    if percent == 0:
        return 0
    if robot.drive_mj == robot.drive_asked_mj:
        return divide(full * percent, PERCENT)
    return divide(full * percent * robot.drive_mj, PERCENT * robot.drive_asked_mj)
