"""Checksums of short matches under ordinary and extreme rulesets, for comparing two builds of the engine."""

import json

from engine.canonical import sha256_hex
from engine.torqestra.sim import round as tick
from tests.engine.support import FOUNDING, altered, random_setup


def every(slot, **values):
    parts = FOUNDING.document["catalogue"][slot]
    return {f"catalogue.{slot}.{part}.{key}": value for part in parts for key, value in values.items()}


def points(*pairs):
    return [{"x_m": x, "y_m": y} for x, y in pairs]


SHORT = {"match.rounds": 1, "match.round_s": 25}
NO_LIMITS = {"limits.robot_mass_kg": 10_000, "limits.team_mass_kg": 50_000, "limits.team_credits": 500_000}
LARGEST = {
    **NO_LIMITS,
    "clock.ticks_per_second": 10,
    "match.lineup_size": 5,
    "arena.width_m": 100,
    "arena.height_m": 100,
    "arena.robot_radius_m": 2,
    "arena.zone_radius_m": 10,
    "arena.covers": [],
    "arena.west_spawns": points(*((2, y) for y in (2, 30, 50, 70, 98))),
    "arena.east_spawns": points(*((98, y) for y in (98, 70, 50, 30, 2))),
    "arena.zones": dict(zip(["north", "centre", "south"], points((90, 95), (50, 50), (10, 5)), strict=True)),
    "movement.reference_mass_kg": 1000,
    "movement.max_acceleration_m_s2": 50,
    "movement.max_speed_m_s": 20,
    "movement.max_turn_deg_s": 720,
    "heat.drive_hu_per_kj": 10,
    "heat.overheat_at_hu": 1000,
    "scoring.zone_points": 100,
    "scoring.disable_points": 1000,
    "catalogue.weapon.launcher.range_m": 100,
    "catalogue.weapon.launcher.projectile_m_s": 200,
    **every("chassis", core_ip=1000),
    **every("armour", armour_ap=1000),
    **every("drive", speed_m_s=20, acceleration_m_s2=50, turn_deg_s=720, peak_kw=200),
    **every("battery", capacity_kwh=100, output_kw=200),
    **every("cooling", removal_hu_s=1000),
    **every("weapon", damage_du=1000, shot_hu=300),
}
SMALLEST = {
    **NO_LIMITS,
    "clock.ticks_per_second": 50,
    "match.round_s": 2,
    "movement.reference_mass_kg": 1,
    "power.core_kw": 0,
    "heat.drive_hu_per_kj": 0,
    "scoring.zone_points": 0,
    **every("chassis", mass_kg=1000),
    **every("armour", mass_kg=1000),
    **every("drive", speed_m_s=0.1, acceleration_m_s2=0.1, turn_deg_s=10, peak_kw=0.01),
    **every("weapon", damage_du=0.01, firing_kw=0, range_m=0.01, cooldown_s=0.02),
}


def fingerprint():
    found = {"tick_file": tick.__file__}
    for name, changes, seeds in [("founding", {}, 6), ("largest", LARGEST, 3), ("smallest", SMALLEST, 1)]:
        rules = altered({**SHORT, **changes})
        for seed in range(seeds):
            played = rules.play(random_setup(seed, rules), frames=True)
            found[f"{name} {seed}"] = [played.checksum, sha256_hex(played.rounds[0].frames)]
    return found


if __name__ == "__main__":
    print(json.dumps(fingerprint()))
