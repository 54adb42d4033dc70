"""A build as a drawing and in words. A part that has no artwork of its own borrows that of one like it."""

from decimal import Decimal
from typing import Any

from engine.canonical import Document
from engine.torqestra.builds import PANELS, SLOTS
from engine.torqestra.display import artwork
from engine.torqestra.display.wording import spaced
from engine.torqestra.ruleset import Catalogue, Ruleset

_MOST_CELLS = 3
_THINNEST, _THICKEST = 1.5, 12
_GAP_DEG = 3


def portrait_of(ruleset: Ruleset, build: Document) -> dict[str, Any]:
    """`body` and `weapon` are layers of `artwork`. The weapon is apart so that a replay can move it."""
    catalogue = ruleset.catalogue
    return {
        "body": _body(catalogue, build),
        "weapon": _weapon(catalogue, build),
        "armour": [_panel(ruleset, build, sector, *edges) for sector, edges in sectors_of(ruleset).items()],
    }


def parts_in_words(build: Document) -> dict[str, str]:
    names = {slot: build.get(slot) for slot in SLOTS}
    names |= {f"{panel} armour": build["armour"].get(panel) for panel in PANELS}
    return {slot.capitalize(): spaced(name or "none").capitalize() for slot, name in names.items()}


def sectors_of(ruleset: Ruleset) -> dict[str, tuple[float, float]]:
    """Where each sector starts and ends, in degrees clockwise from the nose."""
    front, rear = float(ruleset.combat.front_half_arc_deg), float(ruleset.combat.rear_half_arc_deg)
    edges = (-front, front, 180 - rear, 180 + rear, 360 - front)
    return {panel: (edges[index], edges[index + 1]) for index, panel in enumerate(PANELS)}


def _body(catalogue: Catalogue, build: Document) -> list[artwork.Layer]:
    hull = _hull(build.get("chassis", ""))
    drive = artwork.tracks if "track" in build.get("drive", "") else artwork.wheels
    cooling = catalogue.cooling.get(build.get("cooling", ""))
    utility = catalogue.utility.get(build["utility"])
    return [
        *drive(hull.axle),
        *artwork.hull(hull),
        *(artwork.fan() if cooling and cooling.active_kw else artwork.fins()),
        *(artwork.spare_plates() if utility and utility.extra_armour_ap else ()),
        *(artwork.beacon() if utility and utility.zone_reach_m else ()),
        *artwork.core(_cells(catalogue, build)),
    ]


def _hull(chassis: str) -> artwork.Hull:
    hulls = list(artwork.HULLS.values())
    return artwork.HULLS.get(chassis, hulls[sum(chassis.encode()) % len(hulls)])


def _cells(catalogue: Catalogue, build: Document) -> int:
    fitted = catalogue.battery.get(build.get("battery", ""))
    no_larger = [
        each for each in catalogue.battery.values() if fitted and each.capacity_kwh <= fitted.capacity_kwh
    ]
    return min(len(no_larger), _MOST_CELLS)


def _weapon(catalogue: Catalogue, build: Document) -> list[artwork.Layer]:
    name = build.get("weapon", "")
    if name not in catalogue.weapon:
        return []
    if catalogue.weapon[name].projectile_m_s:
        return artwork.WEAPONS["launcher"]
    return artwork.WEAPONS["hammer" if "hammer" in name else "ram"]


def _panel(
    ruleset: Ruleset, build: Document, sector: str, start_deg: float, end_deg: float
) -> dict[str, Any]:
    """Its thickness is in proportion to the most armour that the catalogue allows."""
    catalogue = ruleset.catalogue
    panel, utility = (
        catalogue.armour.get(build["armour"].get(sector, "")),
        catalogue.utility.get(build["utility"]),
    )
    points = (panel.armour_ap if panel else 0) + (utility.extra_armour_ap if utility else Decimal(0))
    most = max(each.armour_ap for each in catalogue.armour.values())
    most += max(each.extra_armour_ap for each in catalogue.utility.values())
    thickness = round(max(_THINNEST, _THICKEST * float(points / (most or 1))), 1)
    gap = min(_GAP_DEG, (end_deg - start_deg) / 4)
    start_deg, end_deg = start_deg + gap, end_deg - gap
    return {
        "sector": sector,
        "start_deg": start_deg,
        "end_deg": end_deg,
        "thickness": thickness,
        "d": artwork.arc(start_deg, end_deg, artwork.ARMOUR_RADIUS, artwork.ARMOUR_RADIUS + thickness),
    }
