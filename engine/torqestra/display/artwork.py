"""The shapes that a robot is drawn from, as SVG paths: seen from above, nose up, centred on the origin.

Portraits and the replay's canvas both paint these, so a robot looks the same everywhere.
"""

import math
from typing import NamedTuple, TypedDict

# The collision circle, and the circle from which armour grows outwards.
RADIUS = 56
ARMOUR_RADIUS = 49

TEAM = "team"
_INK = "#0a0f1c"
_RUBBER = "#252d40"
_IRON = "#66738f"
_STEEL = "#c3ccdd"
_WHITE = "#ffffff"
_AMBER = "#ffb020"
_CYAN = "#7fe9ff"
_GREEN = "#7be3a0"

Points = tuple[tuple[float, float], ...]


class Layer(TypedDict):
    """`fill` is a colour, or `team` for the team's own. `edge` is the outline's colour, if it has one."""

    d: str
    fill: str
    opacity: float
    edge: str


class Hull(NamedTuple):
    """The right half of the outline from nose to tail, and how far out the wheels or tracks begin."""

    half: Points
    axle: int


def _layer(fill: str, *paths: str, opacity: float = 1, edge: str = "") -> Layer:
    return {"d": "".join(paths), "fill": fill, "opacity": opacity, "edge": edge}


def _polygon(points: Points) -> str:
    return "M" + "L".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points) + "Z"


def _mirrored(half: Points, scale: float = 1) -> str:
    whole = (*half, *((-x, y) for x, y in reversed(half) if x))
    return _polygon(tuple((x * scale, y * scale) for x, y in whole))


def _box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    """Centred on x and y."""
    if not corner:
        return f"M{x - width / 2:g} {y - height / 2:g}h{width:g}v{height:g}h{-width:g}Z"
    across, down, bend = width - 2 * corner, height - 2 * corner, f"a{corner:g} {corner:g} 0 0 1"
    return (
        f"M{x - across / 2:g} {y - height / 2:g}h{across:g}{bend} {corner:g} {corner:g}v{down:g}"
        f"{bend} {-corner:g} {corner:g}h{-across:g}{bend} {-corner:g} {-corner:g}v{-down:g}"
        f"{bend} {corner:g} {-corner:g}Z"
    )


def _disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0Z"


def _towards(degrees: float, distance: float, y: float = 0) -> tuple[float, float]:
    """Clockwise from the nose."""
    return distance * math.sin(math.radians(degrees)), y - distance * math.cos(math.radians(degrees))


def arc(start_deg: float, end_deg: float, inner: float, outer: float, y: float = 0) -> str:
    """Part of a ring, of less than half a turn."""
    corners = ((start_deg, outer), (end_deg, outer), (end_deg, inner), (start_deg, inner))
    a, b, c, d = ("{:.1f} {:.1f}".format(*_towards(*corner, y)) for corner in corners)
    return f"M{a}A{outer:g} {outer:g} 0 0 1 {b}L{c}A{inner:g} {inner:g} 0 0 0 {d}Z"


_ROUND_NOSE = tuple(_towards(degrees, 28, -7) for degrees in range(0, 136, 15))
HULLS = {
    "swift": Hull(((0, -45), (9, -28), (14, -6), (29, 24), (27, 35), (12, 29), (0, 35)), axle=15),
    "scout": Hull((*_ROUND_NOSE, (8, 36), (0, 43)), axle=22),
    "striker": Hull(((11, -28), (20, -41), (33, -16), (30, -2), (19, 7), (23, 33), (0, 38)), axle=23),
    "anchor": Hull(((18, -35), (42, 0), (18, 36)), axle=25),
    "bastion": Hull(
        ((13, -32), (13, -37), (26, -37), (32, -29), (32, 29), (26, 37), (13, 37), (13, 33)), axle=29
    ),
    "utility": Hull(
        ((15, -40), (15, -17), (19, -13), (43, -13), (43, 11), (19, 11), (15, 15), (15, 41)), axle=17
    ),
}


def hull(shape: Hull) -> list[Layer]:
    """The pale outline keeps a dark team's robot visible on the dark floor."""
    shaded = ((0, shape.half[0][1]), *shape.half, (0, shape.half[-1][1]))
    return [
        _layer(TEAM, _mirrored(shape.half), edge=_STEEL),
        _layer(_INK, _polygon(shaded), opacity=0.22),
        _layer(_WHITE, _mirrored(shape.half, 0.74), opacity=0.16),
    ]


def wheels(axle: int) -> list[Layer]:
    hubs = [(side * (axle + 6), y) for side in (-1, 1) for y in (-20, 20)]
    return [
        _layer(_IRON, *(_box(0, y, 2 * axle, 4) for y in (-20, 20))),
        _layer(_RUBBER, *(_box(x, y, 12, 20, 4) for x, y in hubs), edge=_IRON),
        _layer(_STEEL, *(_box(x, y + tread, 8, 1.4) for x, y in hubs for tread in (-5, 0, 5)), opacity=0.7),
    ]


def tracks(axle: int) -> list[Layer]:
    belts = (-axle - 5, axle + 5)
    return [
        _layer(_IRON, *(_box(0, y, 2 * axle, 4) for y in (-20, 20))),
        _layer(_RUBBER, *(_box(x, 0, 14, 58, 5) for x in belts), edge=_IRON),
        _layer(_STEEL, *(_box(x, y, 11, 2) for x in belts for y in range(-24, 25, 6)), opacity=0.7),
    ]


def fins() -> list[Layer]:
    return [
        _layer(_INK, _box(0, 22, 20, 15, 2), opacity=0.85),
        _layer(_STEEL, *(_box(x, 22, 2, 11) for x in (-6, -2, 2, 6))),
    ]


def fan() -> list[Layer]:
    return [
        _layer(_INK, _disc(0, 22, 10), edge=_STEEL),
        _layer(_CYAN, *(arc(degrees, degrees + 42, 2, 8, y=22) for degrees in range(0, 360, 72))),
    ]


def core(cells: int) -> list[Layer]:
    """With a battery of so many cells behind it."""
    places = [(index - (cells - 1) / 2) * 5.5 for index in range(cells)]
    return [
        _layer(_INK, _box(0, 7, 5.5 * cells + 3, 7, 1.5), _disc(0, -5, 8), opacity=0.9),
        _layer(_GREEN, *(_box(x, 7, 4, 4) for x in places)),
        _layer(_AMBER, _disc(0, -5, 5)),
        _layer(_WHITE, _disc(-1.2, -6.2, 1.8), opacity=0.85),
    ]


def beacon() -> list[Layer]:
    waves = (arc(side - 38, side + 38, reach, reach + 2.4, y=-5) for side in (90, 270) for reach in (11, 17))
    return [_layer(_CYAN, *waves, edge=_INK)]


def spare_plates() -> list[Layer]:
    return [
        _layer(_STEEL, *(_box(x, -2, 6, 20, 1) for x in (-14, 14)), edge=_INK),
        _layer(_INK, *(_disc(x, y, 1.1) for x in (-14, 14) for y in (-8, -2, 4))),
    ]


WEAPONS = {
    "ram": [
        _layer(_IRON, *(_box(x, -40, 5, 42) for x in (-8, 8)), _box(0, -21, 24, 8, 2), edge=_INK),
        _layer(_STEEL, _mirrored(((0, -76), (25, -63), (25, -55), (0, -61))), edge=_INK),
        _layer(_AMBER, _mirrored(((0, -72.5), (20, -62), (20, -59.5), (0, -68)))),
    ],
    "hammer": [
        _layer(_IRON, _box(0, -42, 7, 46), _box(0, -21, 18, 10, 3), edge=_INK),
        _layer(_STEEL, _box(0, -69, 36, 18, 3), edge=_INK),
        _layer(_AMBER, *(_box(x, -69, 4, 16) for x in (-11, 11))),
        _layer(_INK, _box(0, -63, 34, 4), opacity=0.25),
    ],
    "launcher": [
        _layer(_STEEL, _box(0, -50, 9, 52), edge=_INK),
        _layer(_IRON, _box(0, -24, 19, 18, 4), _box(0, -75, 14, 7, 1.5), edge=_INK),
        _layer(_CYAN, *(_box(0, y, 14, 3.4, 1) for y in (-39, -46, -53)), edge=_INK),
    ],
}
