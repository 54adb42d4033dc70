"""A 3×3×3 cube as 54 characters: the faces U R F D L B, each row by row as it lies on the usual net."""

from collections.abc import Iterable
from operator import itemgetter

ORB, BLANK, CENTRE = "o", ".", "*"
FACES = "URFDLB"
FACELETS = 54
MOST_ORBS = 8
# In the order that breaks a computer's ties.
TWISTS = tuple(face + amount for face in FACES for amount in ("", "2", "'"))

_Vector = tuple[int, ...]
# For each face seen from outside: the way out, the way right and the way down.
_AXES: dict[str, tuple[_Vector, _Vector, _Vector]] = {
    "U": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "R": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "F": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "D": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "L": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "B": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
}
# The middle of each facelet, on a cube that is 6 units wide.
_POINTS = [
    tuple(3 * out + column * right + row * down for out, right, down in zip(*_AXES[face], strict=True))
    for face in FACES
    for row in (-2, 0, 2)
    for column in (-2, 0, 2)
]


def _clockwise(point: _Vector, axis: _Vector) -> _Vector:
    (x, y, z), (i, j, k) = point, axis
    height = x * i + y * j + z * k
    if height < 2:
        return point
    return i * height + y * k - z * j, j * height + z * i - x * k, k * height + x * j - y * i


def _destinations(twist: str) -> bytes:
    points = _POINTS
    for _ in range(1 + TWISTS.index(twist) % 3):
        points = [_clockwise(point, _AXES[twist[0]][0]) for point in points]
    return bytes(_POINTS.index(point) for point in points)


# Where each facelet goes under each twist.
DESTINATIONS = {twist: _destinations(twist) for twist in TWISTS}
_SOURCES = {twist: itemgetter(*map(places.index, range(FACELETS))) for twist, places in DESTINATIONS.items()}


def twisted(cube: str, twists: Iterable[str]) -> str:
    for twist in twists:
        cube = "".join(_SOURCES[twist](cube))
    return cube


def orbs_by_face(cube: str) -> list[int]:
    return [cube.count(ORB, start, start + 9) for start in range(0, FACELETS, 9)]
