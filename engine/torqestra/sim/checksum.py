"""A checksum that rolls over the state after every tick, so that its last value vouches for them all."""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.state import Robot, World

# Lanes of 32 bits and multipliers under 31 keep every product inside an i64, compiled or not.
_LANE: Final = 0xFFFF_FFFF
_LOW_MULTIPLIER: Final = 16_777_619
_HIGH_MULTIPLIER: Final = 1_103_515_245
_PACKING: Final = 1_000_003


@final
class StateChecksum:
    def __init__(self) -> None:
        self._low: i64 = 1
        self._high: i64 = 0

    def hexadecimal(self) -> str:
        return f"{self._high:08x}{self._low:08x}"

    def fold(self, world: World) -> None:
        self._mix(world.a.score * _PACKING + world.b.score)
        for robot in world.robots:
            self._fold_robot(robot)
        for zone in world.zones:
            self._mix(zone.occupants * _PACKING + zone.timer_ticks)

    def _fold_robot(self, robot: Robot) -> None:
        self._mix((robot.x * _PACKING + robot.y) * _PACKING + robot.heading_mdeg)
        self._mix((robot.speed_um_s * _PACKING + robot.ready_tick) * 4 + _flags(robot))
        self._mix(robot.energy_mj)
        self._mix(robot.heat_nhu)
        self._mix(robot.core.points * _HIGH_MULTIPLIER + robot.drive.points * _PACKING + robot.weapon.points)
        self._mix(robot.front.points * _HIGH_MULTIPLIER + robot.rear.points)
        self._mix(robot.right.points * _HIGH_MULTIPLIER + robot.left.points)
        if robot.attack.under_way:
            self._mix(robot.attack.travelled_mm * _PACKING + robot.attack.direction_mdeg)

    def _mix(self, value: i64) -> None:
        self._low = (self._low * _LOW_MULTIPLIER + (value & _LANE)) & _LANE
        self._high = (self._high * _HIGH_MULTIPLIER + (value >> 32) + (self._low >> 7)) & _LANE


def _flags(robot: Robot) -> i64:
    return (2 if robot.disabled else 0) + (1 if robot.overheated else 0)
