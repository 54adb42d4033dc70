"""Each kind of weapon, about its own pivot. A kind that a ruleset adds is drawn as its action."""

from collections.abc import Iterator

from engine.canonical import Document
from engine.cfl.display.drawing.chassis import FRONT, ROUND_HULL, half_width, is_round
from engine.cfl.display.drawing.shapes import (
    ALLOY,
    BLACK,
    GLOW,
    HAZARD,
    IRON,
    STEEL,
    TEAM,
    Shape,
    around,
    box,
    circle,
    mirrored,
    pair,
    piece,
    polygon,
    spread,
)

_MOST_DRAWN = 6
_SIZES = {"compact": 1.0, "equal": 1.2, "wide": 1.4}
_HUB = ((circle(5), IRON), (circle(2), HAZARD))
_RIM_TEETH = (-7, 1 - ROUND_HULL), (7, -ROUND_HULL - 10), (7, 1 - ROUND_HULL)
_RING = circle(ROUND_HULL + 1) + circle(ROUND_HULL - 8, hole=True)
_FORKS = pair((6, 6), (6, -28), (9, -38), (12, -28), (12, 6))
_SPIKES = "".join(polygon((x - 5, 0), (x, -tip), (x + 5, 0)) for x, tip in ((-15, 22), (0, 32), (15, 22)))

_ART: dict[str, tuple[Shape, ...]] = {
    "ram": (
        (box(-12, -1, 6, 12) + box(12, -1, 6, 12), IRON),
        (mirrored((19, -14), (23, -10), (23, -5)), STEEL),
    ),
    "fixed_spike": ((_SPIKES, STEEL), (box(0, 1, 42, 6), IRON)),
    "spinner": ((around(3, (-6, 0), (-4, -21), (9, -24), (4, -14), (6, 0)), STEEL), *_HUB),
    "disc": (
        (around(2, (-9, -16), (8, -26), (8, -16)), HAZARD),
        (circle(19), STEEL),
        (around(4, (-3, -8), (-6, -14), (6, -14), (3, -8)), IRON),
        *_HUB,
    ),
    "bar": ((box(0, 0, 54, 10), STEEL), (around(2, (20, -5), (29, -10), (29, 5), (20, 5)), HAZARD), *_HUB),
    "saw": (
        (around(16, (-4, -16), (3, -23), (4, -16)), STEEL),
        (circle(17), STEEL),
        (circle(11), ALLOY),
        *_HUB,
    ),
    "drum": (
        (pair((20, 6), (20, -16), (25, -12), (25, 6)), IRON),
        ("".join(polygon((x - 4, -18), (x, -26), (x + 4, -18)) for x in (-12, 0, 12)), HAZARD),
        (box(0, -10, 40, 18), ALLOY),
        (box(0, -13, 40, 6), STEEL),
    ),
    "shell": (
        (around(4, *_RIM_TEETH), STEEL),
        (circle(ROUND_HULL + 1), ALLOY),
        (circle(ROUND_HULL - 4), TEAM),
        (around(4, (0, -9), (-9, -29), (5, -30)), STEEL),
        (circle(11), ALLOY),
        *_HUB,
    ),
    "ring": ((around(3, *_RIM_TEETH), HAZARD), (_RING, STEEL)),
    "cage": (
        (around(6, *_RIM_TEETH), STEEL),
        (around(6, (-2, 0), (-2, -30), (2, -30), (2, 0)), STEEL),
        (_RING, ALLOY),
        *_HUB,
    ),
    "lifter": ((_FORKS, STEEL), (box(0, 5, 32, 6), IRON)),
    "clamp": (
        (pair((11, 0), (14, -24), (18, 0)), ALLOY),
        (mirrored((4, 14), (4, -20), (9, -24), (6, -35), (2, -27)), STEEL),
        (box(0, 13, 15, 7), IRON),
    ),
    "flipper": (
        (mirrored((10, 26), (13, -6), (20, -26)), STEEL),
        (mirrored((18.5, -21), (20, -26)), HAZARD),
        (mirrored((0, -13), (7, -3), (3, -3), (3, 12)), IRON),
        (box(0, 26, 26, 5), IRON),
    ),
    "claw": (
        (pair((6, 2), (17, -15), (13, -27), (3, -40), (20, -31), (27, -14), (17, 4)), STEEL),
        (box(0, 3, 26, 8), IRON),
        (circle(4, -12, 2) + circle(4, 12, 2), HAZARD),
    ),
    "pneumatic_spike": (
        (mirrored((0, -44), (4, -31), (2, -31), (2, 0)), STEEL),
        (box(0, 4, 12, 28), ALLOY),
        (box(0, -6, 14, 3) + box(0, 14, 14, 3), GLOW),
    ),
    "piston_spike": (
        (mirrored((0, -34), (5, -18), (5, 0)), STEEL),
        ("".join(box(0, y, 15, 3) for y in (-14, -9, -4)), ALLOY),
        (circle(9, 0, 7), IRON),
        (circle(3, 4, 5), HAZARD),
    ),
    "ramming_bar": (
        (box(0, -10, 5, 30), STEEL),
        (box(0, 6, 12, 18), IRON),
        (box(0, -28, 40, 8), HAZARD),
        ("".join(box(x, -28, 4, 8) for x in spread(4, 40)), BLACK),
    ),
    "self_righter": (
        (polygon((-20, -2), (17, -2), (22, -9), (25, -7), (19, 3), (-20, 3)), STEEL),
        (circle(4, -19), HAZARD),
    ),
}
# At the end of an arm that is 56 long.
_HEADS: dict[str, Shape] = {
    "blunt": (mirrored((10, -65), (13, -62), (13, -51), (10, -48)), STEEL),
    "sharp": (mirrored((0, -72), (5, -60), (17, -56), (5, -51)), STEEL),
    "axe": ("M-3-62L8-61L15-70Q27-56 15-42L8-51L-3-50L-12-56Z", STEEL),
    "sword": (mirrored((0, -74), (5, -64), (5, -18), (12, -18), (12, -13)), STEEL),
}
_SWUNG = ("overhead", "overhead_thwack", "thwack")


def armament(part: Document) -> Iterator[Document]:
    """Each piece has its weapon's number, and says whether it spins about its pivot or strikes forward."""
    weapons = part["weapons"][:_MOST_DRAWN]
    for mount in ("body", "front", "back", "deck", "top"):
        sharing = [weapon for weapon in weapons if _mount_of(weapon) == mount]
        for weapon, x in zip(sharing, spread(len(sharing), 2 * half_width(part)), strict=True):
            at = _placed(part, weapon, x, len(sharing))
            if weapon["turret"]:
                gear = around(12, (-2, -12), (-1.5, -17), (1.5, -17), (2, -12))
                yield piece((gear, ALLOY), (circle(14), IRON), at=at)
            spins = weapon["action"] == "spinner" and weapon["kind"] != "drum"
            motion = "spin" if spins else "whirl" if weapon["action"] == "thwack" else "strike"
            yield piece(*_art(part, weapon), at=at, weapon=weapon["number"], motion=motion)


def _mount_of(weapon: Document) -> str:
    if weapon["full_body"] or weapon["kind"] == "y_drive":
        return "body"
    mounts = {"thwack": "back", "self_righter": "deck", "overhead": "top", "overhead_thwack": "top"}
    return mounts.get(weapon["action"], "front")


def _placed(part: Document, weapon: Document, x: float, sharing: int) -> str:
    mount, turn = _mount_of(weapon), 22 * weapon["turret"]
    if mount == "body":
        return ""
    if mount == "deck":
        return f"translate(0 {12 + x / 3:.1f})"
    if mount != "front":
        return f"translate({x:.1f} 4)rotate({180 if mount == 'back' else turn})"
    scale = (0.9 + max(0, min(weapon["power"], 14)) / 70) / sharing**0.6 * _SIZES.get(weapon["size"], 1)
    y = (4 - ROUND_HULL if is_round(part) else FRONT) - 7 * (
        weapon["action"] == "spinner" and weapon["kind"] != "drum"
    )
    return f"translate({x:.1f} {y})rotate({turn})scale({scale:.2f})"


def _art(part: Document, weapon: Document) -> tuple[Shape, ...]:
    kind, action = weapon["kind"], weapon["action"]
    if action == "ram" and part["teeth"] and kind != "fixed_spike":
        teeth = "".join(polygon((x - 3, -13), (x, -21), (x + 3, -13)) for x in spread(5, 38))
        return ((teeth, HAZARD), *_ART["ram"])
    if action not in _SWUNG:
        return _ART.get(kind) or _ART["ring" if weapon["full_body"] else action]
    is_sharp = weapon["head"] == "sharp"
    if kind == "y_drive":
        head = (
            ((0, -70), (10, -52), (-10, -52)) if is_sharp else ((-10, -64), (10, -64), (10, -51), (-10, -51))
        )
        return ((around(3, (-4, 0), (-3, -54), (3, -54), (4, 0)), ALLOY), (around(3, *head), STEEL), *_HUB)
    tip = _HEADS[kind if is_sharp and kind in _HEADS else "sharp" if is_sharp else "blunt"]
    if action == "overhead":
        return ((box(0, -26, 5, 56), ALLOY), tip, (box(0, 0, 18, 10), BLACK), (box(0, 0, 8, 13), HAZARD))
    # A thwack is fixed to the chassis: by a fork if it swings overhead, and by a boom if it swings round.
    arm = (
        pair((14, 0), (0, -44), (0, -52), (3, -52), (19, 0))
        if action == "overhead_thwack"
        else mirrored((2.5, -54), (6, -14))
    )
    return ((arm, ALLOY), tip)
