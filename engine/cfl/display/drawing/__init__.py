"""A robot's drawing, from its portrait's values. A page and the bout viewer paint the same pieces."""

from math import cos, pi, sin

from engine.canonical import Document
from engine.cfl.display.drawing import chassis, weapons

_FLOOR_RADIUS, _PART_RADIUS = 82, 52


def pieces_of(part: Document) -> list[Document]:
    """From the floor up."""
    return [*chassis.drive(part), *chassis.guard(part), *chassis.hull(part), *weapons.armament(part)]


def places_of(count: int) -> list[str]:
    """An SVG transform for each part, which stands them in a ring on the portrait's floor."""
    if count == 1:
        return ["rotate(35)scale(1.14)translate(0 4)"]
    half_angle = pi / count
    ring = _FLOOR_RADIUS / (1 + sin(half_angle))
    scale = ring * sin(half_angle) / _PART_RADIUS
    angles = (2 * half_angle * place + pi * 1.15 for place in range(count))
    return [
        f"translate({ring * 0.88 * cos(each):.1f} {ring * 0.88 * sin(each):.1f})rotate(28)scale({scale:.2f})"
        for each in angles
    ]
