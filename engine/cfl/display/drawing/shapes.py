"""SVG paths and paints. A part is drawn from above, about the origin, with its front up the page."""

from math import cos, sin, tau

from engine.canonical import Document

TEAM, STEEL, ALLOY, IRON, BLACK = "team", "#e4eaf6", "#9aa7c0", "#4b5774", "#141a29"
HAZARD, GLOW = "#ffb020", "#7fdcf5"

# A path and its fill.
Shape = tuple[str, str]


def piece(*shapes: Shape, at: str = "", **roles: object) -> Document:
    """Shapes that move as one. `at` is an SVG transform, and `roles` tell a viewer what they are."""
    return {"at": at, "shapes": [{"d": path, "fill": fill} for path, fill in shapes if path], **roles}


def polygon(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points) + "Z"


def mirrored(*points: tuple[float, float]) -> str:
    """From its right half."""
    return polygon(*points, *((-x, y) for x, y in reversed(points)))


def pair(*points: tuple[float, float]) -> str:
    """A polygon on the right, and its twin on the left."""
    return polygon(*points) + polygon(*((-x, y) for x, y in points))


def box(x: float, y: float, width: float, height: float) -> str:
    """About its centre."""
    left, right, top, bottom = x - width / 2, x + width / 2, y - height / 2, y + height / 2
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def circle(radius: float, x: float = 0, y: float = 0, *, hole: bool = False) -> str:
    """A `hole` is wound the other way, and so is cut from the path that it follows."""
    arc = f"a{radius:g} {radius:g} 0 1 {int(not hole)} "
    return f"M{x - radius:g} {y:g}{arc}{2 * radius:g} 0{arc}{-2 * radius:g} 0Z"


def around(count: int, *points: tuple[float, float]) -> str:
    """A polygon, repeated at equal turns about the origin."""
    turns = ((cos(tau * step / count), sin(tau * step / count)) for step in range(count))
    return "".join(polygon(*((x * c - y * s, x * s + y * c) for x, y in points)) for c, s in turns)


def spread(count: int, length: float) -> list[float]:
    """The middles of `count` equal lengths, about zero."""
    return [length * ((place + 0.5) / count - 0.5) for place in range(count)]
