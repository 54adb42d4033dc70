"""Where commands come from, and the stream in which they are stored."""

import struct
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from engine.errors import Unreadable
from engine.torqestra.sim.geometry import FULL_TURN, magnitude
from engine.torqestra.sim.state import AT_WEAPON, HOLD_FIRE, INTENTS, NOBODY, Command, Robot, World
from engine.torqestra.sim.units import PERCENT

_SIGNATURE: Final = b"TQC1"
_RECORD_BYTES: Final = 8
_INTENT_COUNT: Final[i64] = len(INTENTS)

# A record is one 64-bit number. Each field starts at its bit here and runs up to the next.
_DIRECTION_BIT: Final = 0
_FIRE_BIT: Final = 19
_TARGET_BIT: Final = 21
_TURN_BIT: Final = 25
_THROTTLE_BIT: Final = 33
_INTENT_BIT: Final = 40
_ROBOT_BIT: Final = 44
_TICK_BIT: Final = 48


@mypyc_attr(allow_interpreted_subclasses=True)
class Driver:
    """Gives robots their commands: a team's pilots, a stored stream, a drill's script, or an experiment."""

    def command(self, world: World) -> None:
        """Called at the start of every tick, with `world.tick` already that tick's number."""
        raise NotImplementedError

    def kept_quiet(self) -> bool:
        """Whether the last call surely left every command alone, which saves looking for changes."""
        return False


@final
class CommandLog:
    """Checks and records each command that differs from the robot's last."""

    def __init__(self, world: World) -> None:
        self._last: Final = [_LastCommand(robot) for robot in world.robots]
        self._records: list[int] = []

    def record(self, world: World) -> None:
        for last in self._last:
            packed = _pack(last.robot.command)
            if packed != last.packed and not last.robot.disabled:
                _check(world, last.robot)
                last.packed = packed
                self._records.append(world.tick << _TICK_BIT | last.robot.index << _ROBOT_BIT | packed)

    def stream(self) -> bytes:
        return _SIGNATURE + struct.pack(f"<{len(self._records)}q", *self._records)


@final
class _LastCommand:
    def __init__(self, robot: Robot) -> None:
        self.robot: Final = robot
        self.packed = _pack(robot.command)


@final
class StoredCommands(Driver):
    """Drives both teams from a stored stream."""

    def __init__(self, stream: bytes) -> None:
        count, spare = divmod(len(stream) - len(_SIGNATURE), _RECORD_BYTES)
        if not stream.startswith(_SIGNATURE) or spare:
            raise Unreadable("the command stream is cut short or of an unknown format")
        self._records: list[int] = list(struct.unpack_from(f"<{count}q", stream, len(_SIGNATURE)))
        self._next: i64 = 0

    def command(self, world: World) -> None:
        while self._next < len(self._records):
            record: i64 = self._records[self._next]
            if record >> _TICK_BIT != world.tick:
                return
            index = _field(record, _ROBOT_BIT, _TICK_BIT)
            if index >= len(world.robots):
                raise Unreadable(f"tick {world.tick} has a command for a robot that is not in the match")
            _unpack(record, world.robots[index].command)
            self._next += 1


def _pack(command: Command) -> i64:
    return (
        command.direction_mdeg << _DIRECTION_BIT
        | command.fire << _FIRE_BIT
        | (command.target - NOBODY) << _TARGET_BIT
        | (command.turn_percent + PERCENT) << _TURN_BIT
        | command.throttle_percent << _THROTTLE_BIT
        | command.intent << _INTENT_BIT
    )


def _unpack(record: i64, command: Command) -> None:
    command.direction_mdeg = _field(record, _DIRECTION_BIT, _FIRE_BIT)
    command.fire = _field(record, _FIRE_BIT, _TARGET_BIT)
    command.target = _field(record, _TARGET_BIT, _TURN_BIT) + NOBODY
    command.turn_percent = _field(record, _TURN_BIT, _THROTTLE_BIT) - PERCENT
    command.throttle_percent = _field(record, _THROTTLE_BIT, _INTENT_BIT)
    command.intent = _field(record, _INTENT_BIT, _ROBOT_BIT)


def _field(record: i64, first_bit: i64, next_bit: i64) -> i64:
    return (record & ((1 << next_bit) - 1)) >> first_bit


def _check(world: World, robot: Robot) -> None:
    command = robot.command
    if not (
        0 <= command.throttle_percent <= PERCENT
        and magnitude(command.turn_percent) <= PERCENT
        and 0 <= command.direction_mdeg < FULL_TURN
        and 0 <= command.intent < _INTENT_COUNT
        and HOLD_FIRE <= command.fire <= AT_WEAPON
        and NOBODY <= command.target < len(world.robots)
        and command.target != robot.index
        and (command.fire == HOLD_FIRE or command.target != NOBODY)
    ):
        raise Unreadable(f"tick {world.tick} has an impossible command for {robot.id}")
