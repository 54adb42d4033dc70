"""Whole-number geometry. Negating every coordinate and adding a half turn negates each result exactly.

Angles are compass millidegrees: 0 is north (+y) and 90,000 is east (+x).
"""

import math
from itertools import pairwise
from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.tables import ARCTANGENTS, SINES

DEGREE: Final = 1_000
QUARTER_TURN: Final = 90_000
HALF_TURN: Final = 180_000
FULL_TURN: Final = 360_000
# The length of a direction vector.
UNIT: Final = 1 << 20
_SLOPE_STEP: Final = UNIT // 64


@final
class _Row:
    """A table's value and the rise to the next, which compiled code reads without unboxing."""

    def __init__(self, value: i64, following: i64) -> None:
        self.value: Final = value
        self.rise: Final = following - value


def _rows(table: list[int]) -> list[_Row]:
    return [_Row(value, following) for value, following in pairwise([*table, table[-1]])]


_SINE_ROWS: Final = _rows(SINES)
_ARCTANGENT_ROWS: Final = _rows(ARCTANGENTS)


def magnitude(value: i64) -> i64:
    return -value if value < 0 else value


def lesser(first: i64, second: i64) -> i64:
    return first if first < second else second


def greater(first: i64, second: i64) -> i64:
    return first if first > second else second


def clamp(value: i64, limit: i64) -> i64:
    """The nearest value from `-limit` to `limit`."""
    capped = value if value < limit else limit
    return capped if capped > -limit else -limit


def divide(dividend: i64, divisor: i64) -> i64:
    """Rounds to the nearest, and ties away from zero. The divisor is positive."""
    quotient = (magnitude(dividend) + (divisor >> 1)) // divisor
    return -quotient if dividend < 0 else quotient


def divide_outwards(dividend: i64, divisor: i64) -> i64:
    """Rounds away from zero. The divisor is positive."""
    quotient = (magnitude(dividend) + divisor - 1) // divisor
    return -quotient if dividend < 0 else quotient


def unscale(value: i64) -> i64:
    """`divide(value, UNIT)`, without the cost of a division."""
    quotient = (magnitude(value) + UNIT // 2) >> 20
    return -quotient if value < 0 else quotient


def square_root(square: i64) -> i64:
    """Rounded down. The processor's root is only a first guess, so its last digit cannot affect a match."""
    root = i64(math.sqrt(float(square)))
    while root * root > square:
        root -= 1
    while square - root * root > 2 * root:
        root += 1
    return root


def length(x: i64, y: i64) -> i64:
    """Rounded down."""
    return square_root(x * x + y * y)


def within(x: i64, y: i64, distance: i64) -> bool:
    return x * x + y * y <= distance * distance


def compass(angle: i64) -> i64:
    """The same direction, from 0 up to a full turn."""
    return angle % FULL_TURN


def turn_between(start: i64, end: i64) -> i64:
    """The shorter turn, clockwise positive. An exact half turn is anticlockwise."""
    return compass(end - start + HALF_TURN) - HALF_TURN


def east_part(direction: i64) -> i64:
    """The sine of a compass direction, times `UNIT`."""
    if direction >= HALF_TURN:
        return -_half_turn_sine(direction - HALF_TURN)
    return _half_turn_sine(direction)


def north_part(direction: i64) -> i64:
    """The cosine of a compass direction, times `UNIT`."""
    return east_part(compass(direction + QUARTER_TURN))


def east_along(direction: i64, distance: i64) -> i64:
    return unscale(east_part(direction) * distance)


def north_along(direction: i64, distance: i64) -> i64:
    return unscale(north_part(direction) * distance)


def _half_turn_sine(angle: i64) -> i64:
    angle = lesser(angle, HALF_TURN - angle)
    degree, rest = angle // DEGREE, angle % DEGREE
    row = _SINE_ROWS[degree]
    return row.value + (row.rise * rest + DEGREE // 2) // DEGREE


def bearing(x: i64, y: i64, otherwise: i64) -> i64:
    """The direction of a vector. A zero vector has none, and a fixed answer would favour one side."""
    if x == 0 and y == 0:
        return otherwise
    across, up = magnitude(x), magnitude(y)
    angle = _arctangent(across, up) if across <= up else QUARTER_TURN - _arctangent(up, across)
    if y < 0:
        angle = HALF_TURN - angle
    return compass(-angle) if x < 0 else angle


def _arctangent(short: i64, long: i64) -> i64:
    slope = short * UNIT // long
    step, rest = slope // _SLOPE_STEP, slope % _SLOPE_STEP
    row = _ARCTANGENT_ROWS[step]
    return row.value + (row.rise * rest + _SLOPE_STEP // 2) // _SLOPE_STEP
