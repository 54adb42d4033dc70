import math

from hypothesis import given
from hypothesis import strategies as st

from engine.torqestra.sim import geometry
from engine.torqestra.sim.geometry import FULL_TURN, HALF_TURN, UNIT

MILLIMETRES = st.integers(-200_000, 200_000)


def test_rounding_is_on_magnitudes_with_ties_away_from_zero():
    assert [geometry.divide(dividend, 4) for dividend in (5, 6, -5, -6)] == [1, 2, -1, -2]
    assert [geometry.divide_outwards(dividend, 4) for dividend in (4, 5, -4, -5)] == [1, 2, -1, -2]
    assert [geometry.unscale(value) for value in (UNIT // 2 - 1, UNIT // 2, -UNIT // 2)] == [0, 1, -1]


def test_sines_are_accurate_and_negate_exactly_at_a_half_turn():
    for angle in range(0, HALF_TURN, 37):
        assert abs(geometry.east_part(angle) / UNIT - math.sin(math.radians(angle / 1000))) < 4e-5
        assert geometry.east_part(angle + HALF_TURN) == -geometry.east_part(angle)
        assert geometry.north_part(angle + HALF_TURN) == -geometry.north_part(angle)


def test_the_eight_points_of_the_compass_are_exact():
    points = [(0, 7), (7, 7), (7, 0), (7, -7), (0, -7), (-7, -7), (-7, 0), (-7, 7)]
    assert [geometry.bearing(x, y, 1) for x, y in points] == list(range(0, FULL_TURN, 45_000))
    assert geometry.bearing(0, 0, 123) == 123


@given(MILLIMETRES, MILLIMETRES.filter(bool))
def test_bearings_are_accurate_and_turn_exactly(x, y):
    bearing = geometry.bearing(x, y, 0)
    assert abs(geometry.turn_between(bearing, round(math.degrees(math.atan2(x, y)) * 1000))) <= 3
    assert geometry.bearing(-x, -y, 0) == (bearing + HALF_TURN) % FULL_TURN


@given(MILLIMETRES, MILLIMETRES)
def test_roots_are_exact(x, y):
    assert geometry.length(x, y) == geometry.square_root(x * x + y * y) == math.isqrt(x * x + y * y)
