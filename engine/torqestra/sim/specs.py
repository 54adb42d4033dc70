"""A ruleset and a build in the engine's units. Nothing here changes during a match.

These are not dataclasses, because compiled code would check at every read that the field had been set.
"""

from typing import Final, final

from mypy_extensions import i64


@final
class Spot:
    """Millimetres east and north of the arena's centre."""

    def __init__(self, x: i64, y: i64) -> None:
        self.x: Final = x
        self.y: Final = y


@final
class Block:
    """A piece of cover."""

    def __init__(self, *, x: i64, y: i64, half_width_mm: i64, half_height_mm: i64) -> None:
        self.x: Final = x
        self.y: Final = y
        self.half_width_mm: Final = half_width_mm
        self.half_height_mm: Final = half_height_mm


@final
class Laws:
    """All of a ruleset that the tick needs. Spawns and covers are as the team in the west sees them."""

    def __init__(
        self,
        *,
        ticks_per_second: i64,
        decision_ticks: i64,
        half_width_mm: i64,
        half_height_mm: i64,
        robot_radius_mm: i64,
        spawns: list[Spot],
        covers: list[Block],
        zones: dict[str, Spot],
        zone_points: i64,
        zone_interval_ticks: i64,
        disable_points: i64,
        knockout_window_ticks: i64,
        immobilised_limit_ticks: i64,
        core_heat_nhu: i64,
        drive_heat_nhu_per_mj: i64,
        overheat_at_nhu: i64,
        recover_below_nhu: i64,
        firing_arc_mdeg: i64,
        front_half_arc_mdeg: i64,
        rear_half_arc_mdeg: i64,
    ) -> None:
        self.ticks_per_second: Final = ticks_per_second
        self.decision_ticks: Final = decision_ticks
        self.half_width_mm: Final = half_width_mm
        self.half_height_mm: Final = half_height_mm
        self.robot_radius_mm: Final = robot_radius_mm
        self.spawns: Final = spawns
        self.covers: Final = covers
        self.zones: Final = zones
        self.zone_points: Final = zone_points
        self.zone_interval_ticks: Final = zone_interval_ticks
        self.disable_points: Final = disable_points
        self.knockout_window_ticks: Final = knockout_window_ticks
        self.immobilised_limit_ticks: Final = immobilised_limit_ticks
        self.core_heat_nhu: Final = core_heat_nhu
        self.drive_heat_nhu_per_mj: Final = drive_heat_nhu_per_mj
        self.overheat_at_nhu: Final = overheat_at_nhu
        self.recover_below_nhu: Final = recover_below_nhu
        self.firing_arc_mdeg: Final = firing_arc_mdeg
        self.front_half_arc_mdeg: Final = front_half_arc_mdeg
        self.rear_half_arc_mdeg: Final = rear_half_arc_mdeg


@final
class Weapon:
    """`range_mm` is centre to centre, for melee too. `flight_mm` is per tick, and zero for melee."""

    def __init__(
        self,
        *,
        name: str,
        range_mm: i64,
        flight_mm: i64,
        body_damage: i64,
        weapon_damage: i64,
        cooldown_ticks: i64,
        shot_mj: i64,
        shot_nhu: i64,
    ) -> None:
        self.name: Final = name
        self.range_mm: Final = range_mm
        self.flight_mm: Final = flight_mm
        self.body_damage: Final = body_damage
        self.weapon_damage: Final = weapon_damage
        self.cooldown_ticks: Final = cooldown_ticks
        self.shot_mj: Final = shot_mj
        self.shot_nhu: Final = shot_nhu


@final
class Machine:
    """A fitted robot. Rates are per tick, and integrity and armour are in points."""

    def __init__(
        self,
        *,
        acceleration_um_s: i64,
        top_speed_um_s: i64,
        overheated_speed_um_s: i64,
        turn_mdeg: i64,
        capacity_mj: i64,
        output_mj: i64,
        idle_mj: i64,
        drive_mj_per_percent: i64,
        cooling_nhu: i64,
        zone_reach_mm: i64,
        core: i64,
        drive: i64,
        weapon: i64,
        front: i64,
        right: i64,
        rear: i64,
        left: i64,
        arms: Weapon,
    ) -> None:
        self.acceleration_um_s: Final = acceleration_um_s
        self.top_speed_um_s: Final = top_speed_um_s
        self.overheated_speed_um_s: Final = overheated_speed_um_s
        self.turn_mdeg: Final = turn_mdeg
        self.capacity_mj: Final = capacity_mj
        self.output_mj: Final = output_mj
        self.idle_mj: Final = idle_mj
        self.drive_mj_per_percent: Final = drive_mj_per_percent
        self.cooling_nhu: Final = cooling_nhu
        self.zone_reach_mm: Final = zone_reach_mm
        self.core: Final = core
        self.drive: Final = drive
        self.weapon: Final = weapon
        self.front: Final = front
        self.right: Final = right
        self.rear: Final = rear
        self.left: Final = left
        self.arms: Final = arms
