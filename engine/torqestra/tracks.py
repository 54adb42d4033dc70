"""Reads only the robots' positions from a round's frames, many times faster than `read_frames`."""

import json
import re
from itertools import accumulate
from typing import NamedTuple

_SCORE_CHANNELS = 2
# The end of a frame, or a gap and a change of rate. The other channels' changes are never decoded.
_RECORD = re.compile(rb"\x00|([\x80-\xff]*[\x00-\x7f])([\x80-\xff]*[\x00-\x7f])")


class Track(NamedTuple):
    """A robot's centre in each frame: at the start, and after every tick."""

    x_mm: list[int]
    y_mm: list[int]


def read_tracks(stream: bytes) -> dict[str, Track]:
    first_line, _, body = bytes(stream).partition(b"\n")
    header = json.loads(first_line)
    names = [name for name, _ in header["robot_channels"]]
    channels = {
        robot: [_SCORE_CHANNELS + index * len(names) + names.index(axis) for axis in Track._fields]
        for index, robot in enumerate(header["robots"])
    }
    changes = {channel: [0] * (header["ticks"] + 1) for pair in channels.values() for channel in pair}
    channel, tick = -1, 0
    for gap, change in _RECORD.findall(body):
        if not gap:
            channel, tick = -1, tick + 1
        elif (channel := channel + _number(gap)) in changes:
            zigzag = _number(change)
            changes[channel][tick] = -(zigzag + 1) // 2 if zigzag % 2 else zigzag // 2
    # Changes add up to rates, and rates to values.
    return {
        robot: Track(*(list(accumulate(accumulate(changes[channel]))) for channel in pair))
        for robot, pair in channels.items()
    }


def _number(digits: bytes) -> int:
    return digits[0] if len(digits) == 1 else digits[0] & 0x7F | _number(digits[1:]) << 7
