"""Writes a round's replay frames.

A frame is a fixed row of whole numbers, called channels. Most change at a steady rate or not at all, so only
changes of rate are written.
"""

from typing import Final, final

from mypy_extensions import i64

from engine.canonical import canonical_json
from engine.torqestra.sim.damage import immobilised_ticks_left
from engine.torqestra.sim.geometry import unscale
from engine.torqestra.sim.state import IDLE, INTENTS, NOBODY, Robot, World, Zone
from engine.torqestra.sim.units import MDEG_PER_DEGREE, MJ_PER_J, NHU_PER_HU, POINTS_PER_DU, UM_PER_M

FORMAT: Final = 1
ZONE_STATES: Final = ("vacant", "A", "B", "contested")

# Each channel's name and its steps per unit, in the order of `_put_robot` and `_put_zone`.
_ROBOT_CHANNELS: Final[list[tuple[str, int]]] = [
    ("x_mm", 1),
    ("y_mm", 1),
    ("heading", MDEG_PER_DEGREE),
    ("speed", UM_PER_M),
    ("energy_j", MJ_PER_J),
    ("heat", NHU_PER_HU),
    ("core", POINTS_PER_DU),
    ("drive", POINTS_PER_DU),
    ("weapon", POINTS_PER_DU),
    ("front", POINTS_PER_DU),
    ("right", POINTS_PER_DU),
    ("rear", POINTS_PER_DU),
    ("left", POINTS_PER_DU),
    ("overheated", 1),
    ("disabled", 1),
    ("cooldown_ticks", 1),
    ("immobilised_ticks_left", 1),
    ("intent", 1),
    ("target", 1),
    ("projectile", 1),
    ("projectile_x_mm", 1),
    ("projectile_y_mm", 1),
    ("projectile_heading", MDEG_PER_DEGREE),
]
_ZONE_CHANNELS: Final[list[tuple[str, int]]] = [("state", 1), ("timer_ticks", 1)]
_SCORE_CHANNELS: Final = 2
_END_OF_FRAME: Final = 0


@final
class _Channel:
    def __init__(self) -> None:
        self.value: i64 = 0
        self.rate: i64 = 0


@final
class FrameRecorder:
    def __init__(self, world: World) -> None:
        self._world: Final = world
        count = len(world.robots) * len(_ROBOT_CHANNELS) + len(world.zones) * len(_ZONE_CHANNELS)
        self._channels: Final = [_Channel() for _ in range(_SCORE_CHANNELS + count)]
        self._position: i64 = 0
        self._last_written: i64 = 0
        self._bytes: list[int] = []

    def stream(self) -> bytes:
        world = self._world
        header = {
            "format": FORMAT,
            "ticks": world.tick,
            "ticks_per_second": world.laws.ticks_per_second,
            "robots": [robot.id for robot in world.robots],
            "robot_channels": _ROBOT_CHANNELS,
            "zones": [zone.name for zone in world.zones],
            "zone_channels": _ZONE_CHANNELS,
            "zone_states": ZONE_STATES,
            "intents": INTENTS,
        }
        return canonical_json(header).encode() + b"\n" + bytes(self._bytes)

    def record(self) -> None:
        self._position = self._last_written = 0
        self._put(self._world.a.score)
        self._put(self._world.b.score)
        for robot in self._world.robots:
            self._put_robot(robot)
            self._put_projectile(robot)
        for zone in self._world.zones:
            self._put_zone(zone)
        self._write(_END_OF_FRAME)

    def _put_robot(self, robot: Robot) -> None:
        world = self._world
        self._put(robot.x + world.laws.half_width_mm)
        self._put(robot.y + world.laws.half_height_mm)
        self._put(robot.heading_mdeg)
        self._put(robot.speed_um_s)
        self._put(robot.energy_mj)
        self._put(robot.heat_nhu)
        self._put(robot.core.points)
        self._put(robot.drive.points)
        self._put(robot.weapon.points)
        self._put(robot.front.points)
        self._put(robot.right.points)
        self._put(robot.rear.points)
        self._put(robot.left.points)
        self._put(1 if robot.overheated else 0)
        self._put(1 if robot.disabled else 0)
        active = not robot.disabled
        self._put(robot.ready_tick - world.tick if active and robot.ready_tick > world.tick else 0)
        self._put(immobilised_ticks_left(world, robot) if active and robot.drive.points == 0 else 0)
        self._put(robot.command.intent if active else IDLE)
        self._put(robot.command.target - NOBODY if active else 0)

    def _put_projectile(self, robot: Robot) -> None:
        attack, laws = robot.attack, self._world.laws
        flying: i64 = 1 if attack.under_way else 0
        self._put(flying)
        self._put(
            flying * (attack.origin_x + unscale(attack.unit_x * attack.travelled_mm) + laws.half_width_mm)
        )
        self._put(
            flying * (attack.origin_y + unscale(attack.unit_y * attack.travelled_mm) + laws.half_height_mm)
        )
        self._put(flying * attack.direction_mdeg)

    def _put_zone(self, zone: Zone) -> None:
        state: i64 = 1 if zone.occupants & self._world.a.mask != 0 else 0
        self._put(state + (2 if zone.occupants & self._world.b.mask != 0 else 0))
        self._put(zone.timer_ticks)

    def _put(self, value: i64) -> None:
        channel = self._channels[self._position]
        self._position += 1
        change = value - channel.value - channel.rate
        channel.value = value
        if change != 0:
            channel.rate += change
            self._write(self._position - self._last_written)
            self._write(2 * change if change > 0 else -2 * change - 1)
            self._last_written = self._position

    def _write(self, number: i64) -> None:
        """Seven bits to a byte, lowest first. The top bit says that more follow."""
        while number > 0x7F:
            self._bytes.append(number & 0x7F | 0x80)
            number >>= 7
        self._bytes.append(number)
