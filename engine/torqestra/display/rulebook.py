"""Every figure that the rulebook quotes, taken from one ruleset."""

from dataclasses import asdict
from decimal import Decimal
from typing import Any

from engine.spelling import listed
from engine.sport import Figure
from engine.torqestra.builds import PANELS
from engine.torqestra.display import artwork
from engine.torqestra.display.floor_plan import floor_plan
from engine.torqestra.display.portrait import portrait_of, sectors_of
from engine.torqestra.display.wording import as_numbers, percent, spaced
from engine.torqestra.ruleset import Chassis, Item, Ruleset

_COST = (Figure("mass_kg", "Mass", "kg"), Figure("credits", "Credits"))
_INTEGRITY = Figure("integrity_ip", "Integrity", "IP")
_SHELF_LABELS = {
    "chassis": "Chassis",
    "weapon": "Weapons",
    "drive": "Drives",
    "battery": "Batteries",
    "cooling": "Cooling",
    "armour": "Armour panels",
    "utility": "Utilities",
}
_COLUMNS = {
    "chassis": (Figure("core_ip", "Core", "IP"),),
    "weapon": (
        Figure("damage_du", "Damage", "DU"),
        Figure("range_m", "Range", "m"),
        Figure("projectile_m_s", "Projectile", "m/s"),
        Figure("cooldown_s", "Cooldown", "s"),
        Figure("firing_kw", "Power", "kW"),
        Figure("shot_hu", "Heat", "HU"),
        _INTEGRITY,
    ),
    "drive": (
        Figure("acceleration_m_s2", "Acceleration", "m/s²"),
        Figure("speed_m_s", "Speed", "m/s"),
        Figure("turn_deg_s", "Turning", "°/s"),
        Figure("peak_kw", "Peak power", "kW"),
        _INTEGRITY,
    ),
    "battery": (Figure("capacity_kwh", "Capacity", "kWh"), Figure("output_kw", "Output", "kW")),
    "cooling": (Figure("removal_hu_s", "Cools", "HU/s"), Figure("active_kw", "Power", "kW")),
    "armour": (Figure("armour_ap", "Armour", "AP"),),
    "utility": (
        Figure("extra_armour_ap", "Extra armour a panel", "AP"),
        Figure("zone_reach_m", "Extra zone reach", "m"),
    ),
}
_DRAWN = ("chassis", "weapon", "drive")
_SECTOR_RADII = (42, 60)
_MOUNTS = {
    "mounts_melee": "melee weapon",
    "mounts_projectile": "projectile weapon",
    "mounts_utility": "utility",
}


def rulebook_of(ruleset: Ruleset) -> dict[str, Any]:
    book = ruleset.model_dump(exclude={"arena", "catalogue"})
    combat = ruleset.combat
    book["overtime"]["zones_in_words"] = listed(ruleset.overtime.zones)
    book["heat"]["overheated_speed_in_words"] = percent(ruleset.heat.overheated_speed_factor)
    book["combat"] |= {
        "weapon_aim_in_words": percent(combat.weapon_aim_factor),
        "sectors": [
            {"name": name, "d": artwork.arc(*edges, *_SECTOR_RADII)}
            for name, edges in sectors_of(ruleset).items()
        ],
        "arcs_deg": {
            "front": 2 * combat.front_half_arc_deg,
            "side": 180 - combat.front_half_arc_deg - combat.rear_half_arc_deg,
            "rear": 2 * combat.rear_half_arc_deg,
        },
    }
    book["arena"] = floor_plan(ruleset)
    book["catalogue"] = [_shelf(ruleset, slot) for slot in _SHELF_LABELS]
    book["example_hit"] = _example_hit(ruleset)
    figures: dict[str, Any] = as_numbers(book)
    return figures


def _shelf(ruleset: Ruleset, slot: str) -> dict[str, Any]:
    columns = [*_COST, *_COLUMNS[slot]]
    return {
        "slot": slot,
        "label": _SHELF_LABELS[slot],
        "columns": [asdict(column) for column in columns],
        "parts": [
            {
                "name": name,
                "label": spaced(name).capitalize(),
                "portrait": _portrait(ruleset, slot, name) if slot in _DRAWN else None,
                "note": _missing_mounts(part),
                "figures": {column.key: getattr(part, column.key) for column in columns},
            }
            for name, part in _lightest_first(ruleset, slot)
        ],
    }


def _portrait(ruleset: Ruleset, slot: str, name: str) -> dict[str, Any]:
    """The part on a robot that is otherwise as plain as the catalogue allows."""
    lightest = {each: _lightest_first(ruleset, each)[0][0] for each in _SHELF_LABELS}
    armour = dict.fromkeys(PANELS, lightest["armour"])
    return portrait_of(ruleset, lightest | {"armour": armour, slot: name})


def _lightest_first(ruleset: Ruleset, slot: str) -> list[tuple[str, Item]]:
    """A stored ruleset does not keep the order of its file."""
    return sorted(ruleset.catalogue.shelf(slot).items(), key=lambda part: (part[1].mass_kg, part[0]))


def _missing_mounts(part: Item) -> str:
    if not isinstance(part, Chassis):
        return ""
    missing = [f"no {words}" for mount, words in _MOUNTS.items() if not getattr(part, mount)]
    return f"Takes {listed(missing)}" if missing else ""


def _example_hit(ruleset: Ruleset) -> dict[str, str | Decimal]:
    """The hardest blow on the thinnest panel."""
    weapons, panels = ruleset.catalogue.weapon, ruleset.catalogue.armour
    weapon = max(sorted(weapons), key=lambda name: weapons[name].damage_du)
    panel = min(sorted(panels), key=lambda name: panels[name].armour_ap)
    damage = weapons[weapon].damage_du
    absorbed = min(damage, panels[panel].armour_ap)
    return {
        "weapon": spaced(weapon),
        "panel": spaced(panel),
        "damage_du": damage,
        "absorbed_du": absorbed,
        "through_du": damage - absorbed,
    }
