"""A part's drive, hull and guard."""

from collections.abc import Iterator

from engine.canonical import Document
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

FRONT, BACK = -24, 32
ROUND_HULL = 35
_MOST_GUARD_PIECES = 4


def is_round(part: Document) -> bool:
    return any(weapon["full_body"] for weapon in part["weapons"])


def half_width(part: Document) -> int:
    """Armour shows as bulk."""
    return ROUND_HULL if is_round(part) else 21 + min(int(part["stats"]["armour"]), 14) // 2


def drive(part: Document) -> Iterator[Document]:
    """What shows from beneath the hull."""
    half = half_width(part)
    if part["drive"] == "hover":
        yield piece((_skirt(part, 11), GLOW), (_skirt(part, 8), BLACK))
        for x in (-14, 14):
            blades = around(4, (0, 0), (-4, -8), (3, -8))
            yield piece((circle(11), ALLOY), (circle(9), BLACK), (blades, GLOW), at=f"translate({x} 44)")
    elif part["drive"] == "walker":
        for y, splay in ((-13, -13), (4, 0), (21, 15)):
            knee, foot = half + 11, half + 20
            leg = pair(
                (half - 9, y - 3),
                (knee, y - 9),
                (foot + 2, y + splay),
                (foot - 3, y + splay + 2),
                (knee - 1, y - 2),
                (half - 9, y + 4),
            )
            feet, knees = (
                "".join(circle(radius, sign * x, at) for sign in (-1, 1))
                for radius, x, at in ((5, foot, y + splay), (3, knee, y - 5))
            )
            yield piece((feet, IRON), (leg, ALLOY), (knees, TEAM))
    elif part["exposed_wheels"]:
        yield from _wheels(part, half + 7, 12, 60)


def hull(part: Document) -> Iterator[Document]:
    half, rim = half_width(part), 2 + min(part["stats"]["armour"], 12) / 4
    if is_round(part):
        yield piece((circle(half - 2), IRON), (circle(half - 9), TEAM))
    else:
        # Speed shows as a tapered nose.
        nose = 3 + min(part["stats"]["speed"], 14) * 0.7
        yield piece((_outline(half, nose, 0), ALLOY), (_outline(half, nose, rim), TEAM))
    if part["drive"] == "wheeled" and not part["exposed_wheels"]:
        yield from _wheels(part, 18 if is_round(part) else half - rim - 4, 5.5, 26 if is_round(part) else 38)
    # Arrows both ways on a robot that runs either way up, and vents on one that does not.
    arrows = polygon((0, 13), (5, 19), (-5, 19)) + polygon((0, 27), (-5, 21), (5, 21))
    vents = "".join(box(0, y, 13, 1.6) for y in (17, 20.5, 24))
    yield piece(
        (box(0, 0, 15, 18), IRON),
        (circle(2.4, 0, 4), GLOW),
        (arrows, STEEL) if part["invertible"] else (vents, BLACK),
    )


def guard(part: Document) -> Iterator[Document]:
    if not (fitted := part["guard"]):
        return
    half, depth = half_width(part), 2 * min(fitted["bonus"], 3)
    front = -ROUND_HULL + 6 if is_round(part) else FRONT
    count = max(1, min(fitted["pieces"], _MOST_GUARD_PIECES))
    shapes: list[Shape]
    match fitted["kind"]:
        case "wedge":
            width = (2 * half + 6) / count
            edge, tip = width / 2 - (count > 1) * 2, front - 15 - depth
            shapes = []
            for x in spread(count, 2 * half + 6):
                slope = polygon(
                    (x - edge + 4, front + 3), (x - edge, tip), (x + edge, tip), (x + edge - 4, front + 3)
                )
                shapes += [(slope, ALLOY), (box(x, tip + 1, 2 * edge, 3), HAZARD)]
        case "wheel_guard":
            x = half + (17 if part["exposed_wheels"] else 4)
            bars = pair(
                (half - 8, front - 7),
                (x - 4, front - 7),
                (x + 4, front + 1),
                (x + 4, BACK + 2),
                (x - 1, BACK + 2),
                (x - 1, front + 3),
                (x - 6, front - 2),
                (half - 8, front - 2),
            )
            shapes = [(bars, HAZARD)]
        case "spike":
            tips = (
                polygon((x - 4, front), (x, front - 13 - depth), (x + 4, front)) for x in spread(5, 2 * half)
            )
            shapes = [("".join(tips), STEEL), (box(0, front - 1, 2 * half + 2, 5), HAZARD)]
        case "thwack_head":
            shapes = [(box(0, 46, 6, 30), ALLOY), (mirrored((11, 48), (19, 54), (19, 66), (11, 72)), HAZARD)]
        case "shell":
            shapes = [(circle(ROUND_HULL + 7) + circle(ROUND_HULL - 3, hole=True), HAZARD)]
        case _:
            wing, lip = half + 10, front - 7 - depth
            blade = mirrored((half - 7, lip), (wing, lip - 8), (wing + 1, lip - 1), (half - 3, front + 2))
            seams = "".join(box(x, (lip + front) / 2, 2, front - lip) for x in spread(count - 1, half))
            shapes = [(blade, HAZARD), (seams, BLACK)]
    yield piece(*shapes)


def _outline(half: float, nose: float, inset: float) -> str:
    side, front, back = half - inset, FRONT + inset, BACK - inset
    return mirrored((side - nose, front), (side, front + nose), (side, back - 4), (side - 4, back))


def _skirt(part: Document, margin: int) -> str:
    half = half_width(part)
    if is_round(part):
        return circle(half + margin)
    reach, straight = half + margin, 2 * half - 24
    bend = f"a{margin + 12} {margin + 12} 0 0 1 "
    turn, length = margin + 12, BACK - FRONT - 24
    return (
        f"M{-reach} {FRONT + 12}{bend}{turn} {-turn}h{straight}{bend}{turn} {turn}"
        f"v{length}{bend}{-turn} {turn}h{-straight}{bend}{-turn} {-turn}Z"
    )


def _wheels(part: Document, x: float, width: float, track: float) -> Iterator[Document]:
    pairs = max(1, part["wheels"] // 2)
    length = min(0.72 * track / pairs, track / 2)
    for side, sign in enumerate((-1, 1)):
        for place, y in enumerate(spread(pairs, track)):
            at = f"translate({sign * x:g} {y + 5:.1f})"
            yield piece(
                (box(0, 0, width, length), IRON),
                (box(0, 0, width / 3, length * 0.6), ALLOY),
                at=at,
                wheel=[side, place],
            )
