"""The arena as a page draws it, in metres from its south-west corner."""

from typing import Any

from engine.torqestra.display.wording import as_numbers
from engine.torqestra.ruleset import Ruleset


def floor_plan(ruleset: Ruleset) -> dict[str, Any]:
    arena = ruleset.arena
    ends = {"west": arena.west_spawns, "east": arena.east_spawns}
    plan: dict[str, Any] = as_numbers(
        {
            "width_m": arena.width_m,
            "height_m": arena.height_m,
            "halfway_m": arena.width_m / 2,
            "robot_radius_m": arena.robot_radius_m,
            "zone_radius_m": arena.zone_radius_m,
            "zones": [{"name": name, **dict(centre)} for name, centre in arena.zones],
            "covers": [
                {**dict(each), "width_m": each.east_m - each.west_m, "height_m": each.north_m - each.south_m}
                for each in arena.covers
            ],
            "spawns": [
                {"end": end, "slot": slot, **dict(spawn)}
                for end, spawns in ends.items()
                for slot, spawn in enumerate(spawns, 1)
            ],
        }
    )
    return plan
