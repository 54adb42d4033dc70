"""A ruleset and a build in the engine's units. Nothing here changes during a match."""

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64


@final
@dataclass
class Spot:
    """Millimetres east and north of the arena's centre."""

    x: i64
    y: i64


@final
@dataclass
class Block:
    """A piece of cover."""

    x: i64
    y: i64
    half_width_mm: i64
    half_height_mm: i64


@final
@dataclass
class Laws:
    """All of a ruleset that the tick needs. Spawns and covers are as the team in the west sees them."""

    ticks_per_second: i64
    decision_ticks: i64
    half_width_mm: i64
    half_height_mm: i64
    robot_radius_mm: i64
    spawns: list[Spot]
    covers: list[Block]
    zones: dict[str, Spot]
    zone_points: i64
    zone_interval_ticks: i64
    disable_points: i64
    knockout_window_ticks: i64
    immobilised_limit_ticks: i64
    core_heat_nhu: i64
    drive_heat_nhu_per_mj: i64
    overheat_at_nhu: i64
    recover_below_nhu: i64
    firing_arc_mdeg: i64
    front_half_arc_mdeg: i64
    rear_half_arc_mdeg: i64


@final
@dataclass
class Weapon:
    """`range_mm` is centre to centre, for melee too. `flight_mm` is per tick, and zero for melee."""

    name: str
    range_mm: i64
    flight_mm: i64
    body_damage: i64
    weapon_damage: i64
    cooldown_ticks: i64
    shot_mj: i64
    shot_nhu: i64


@final
@dataclass
class Machine:
    """A fitted robot. Rates are per tick, and integrity and armour are in points."""

    acceleration_um_s: i64
    top_speed_um_s: i64
    overheated_speed_um_s: i64
    turn_mdeg: i64
    capacity_mj: i64
    output_mj: i64
    idle_mj: i64
    drive_mj_per_percent: i64
    cooling_nhu: i64
    zone_reach_mm: i64
    core: i64
    drive: i64
    weapon: i64
    front: i64
    right: i64
    rear: i64
    left: i64
    arms: Weapon
