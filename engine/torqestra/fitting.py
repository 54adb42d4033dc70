"""Converts a ruleset, and a build under it, from the rulebook's units to the engine's.

Energy, heat and damage are exact. Acceleration, top speed and turn rate are rounded once here, and a robot's
step and turn once a tick: to the nearest, ties away from zero, so that a half turn of the arena changes
nothing. Distances are rounded down. Interpolated sines are within 0.00004, and arctangents within 0.003°.
"""

from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from engine.canonical import Document
from engine.torqestra.builds import Parts, once_per_build, parts_of
from engine.torqestra.ruleset import Arena, Cover, Point, Ruleset
from engine.torqestra.sim.specs import Block, Laws, Machine, Spot, Weapon
from engine.torqestra.sim.units import (
    MDEG_PER_DEGREE,
    MJ_PER_J,
    MM_PER_M,
    NHU_PER_HU,
    PERCENT,
    POINTS_PER_DU,
    UM_PER_M,
)

MJ_PER_KJ = 1000 * MJ_PER_J
KJ_PER_KWH = 3600


class Handling(NamedTuple):
    acceleration_m_s2: Decimal
    top_speed_m_s: Decimal
    turn_deg_s: Decimal


def handling_of(ruleset: Ruleset, parts: Parts) -> Handling:
    """Decimal arithmetic is specified to the last digit, so every machine gets the same answer."""
    movement, drive = ruleset.movement, parts.drive
    lightness = movement.reference_mass_kg / parts.mass_kg
    factor = min(movement.max_mass_factor, lightness.sqrt())
    return Handling(
        acceleration_m_s2=min(movement.max_acceleration_m_s2, drive.acceleration_m_s2 * lightness),
        top_speed_m_s=min(movement.max_speed_m_s, drive.speed_m_s * factor),
        turn_deg_s=min(movement.max_turn_deg_s, drive.turn_deg_s * factor),
    )


def nearest(value: Decimal) -> int:
    """Ties go away from zero."""
    return int(value.to_integral_value(ROUND_HALF_UP))


def _mm(metres: Decimal) -> int:
    return int(metres * MM_PER_M)


def _points(units: Decimal) -> int:
    return int(units * POINTS_PER_DU)


def _mj_a_tick(ruleset: Ruleset, kilowatts: Decimal) -> int:
    return int(kilowatts * MJ_PER_KJ) // ruleset.clock.ticks_per_second


def _spot(arena: Arena, point: Point) -> Spot:
    return Spot(_mm(point.x_m - arena.width_m / 2), _mm(point.y_m - arena.height_m / 2))


def _block(arena: Arena, cover: Cover) -> Block:
    return Block(
        x=_mm((cover.west_m + cover.east_m - arena.width_m) / 2),
        y=_mm((cover.south_m + cover.north_m - arena.height_m) / 2),
        half_width_mm=_mm((cover.east_m - cover.west_m) / 2),
        half_height_mm=_mm((cover.north_m - cover.south_m) / 2),
    )


def laws_of(ruleset: Ruleset) -> Laws:
    arena, clock, scoring = ruleset.arena, ruleset.clock, ruleset.scoring
    heat, combat = ruleset.heat, ruleset.combat
    return Laws(
        ticks_per_second=clock.ticks_per_second,
        decision_ticks=clock.ticks_per_second // clock.decisions_per_second,
        half_width_mm=_mm(arena.width_m / 2),
        half_height_mm=_mm(arena.height_m / 2),
        robot_radius_mm=_mm(arena.robot_radius_m),
        spawns=[_spot(arena, spawn) for spawn in arena.west_spawns],
        covers=[_block(arena, cover) for cover in arena.covers],
        zones={name: _spot(arena, centre) for name, centre in arena.zones},
        zone_points=scoring.zone_points,
        zone_interval_ticks=ruleset.ticks_in(scoring.zone_interval_s),
        disable_points=scoring.disable_points,
        knockout_window_ticks=ruleset.ticks_in(scoring.knockout_window_s),
        immobilised_limit_ticks=ruleset.ticks_in(combat.immobilised_limit_s),
        core_heat_nhu=int(heat.core_hu_s * NHU_PER_HU) // clock.ticks_per_second,
        drive_heat_nhu_per_mj=int(heat.drive_hu_per_kj * NHU_PER_HU) // MJ_PER_KJ,
        overheat_at_nhu=int(heat.overheat_at_hu * NHU_PER_HU),
        recover_below_nhu=int(heat.recover_below_hu * NHU_PER_HU),
        firing_arc_mdeg=int(combat.firing_arc_deg * MDEG_PER_DEGREE),
        front_half_arc_mdeg=int(combat.front_half_arc_deg * MDEG_PER_DEGREE),
        rear_half_arc_mdeg=int(combat.rear_half_arc_deg * MDEG_PER_DEGREE),
    )


@once_per_build
def fitted(ruleset: Ruleset, build: Document) -> Machine:
    return machine_of(ruleset, parts_of(ruleset.catalogue, build))


def machine_of(ruleset: Ruleset, parts: Parts) -> Machine:
    """Only handling is rounded. The bounds of a ruleset make all the rest exact."""
    ticks_per_second = ruleset.clock.ticks_per_second
    handling = handling_of(ruleset, parts)
    top_speed_um_s = handling.top_speed_m_s * UM_PER_M
    armour = {name: panel.armour_ap + parts.utility.extra_armour_ap for name, panel in parts.panels.items()}
    return Machine(
        acceleration_um_s=max(1, nearest(handling.acceleration_m_s2 * UM_PER_M / ticks_per_second)),
        top_speed_um_s=nearest(top_speed_um_s),
        overheated_speed_um_s=nearest(top_speed_um_s * ruleset.heat.overheated_speed_factor),
        turn_mdeg=nearest(handling.turn_deg_s * MDEG_PER_DEGREE / ticks_per_second),
        capacity_mj=int(parts.battery.capacity_kwh * KJ_PER_KWH * MJ_PER_KJ),
        output_mj=_mj_a_tick(ruleset, parts.battery.output_kw),
        idle_mj=_mj_a_tick(ruleset, ruleset.power.core_kw + parts.cooling.active_kw),
        drive_mj_per_percent=_mj_a_tick(ruleset, parts.drive.peak_kw) // PERCENT,
        cooling_nhu=int(parts.cooling.removal_hu_s * NHU_PER_HU) // ticks_per_second,
        zone_reach_mm=_mm(ruleset.arena.zone_radius_m + parts.utility.zone_reach_m),
        core=_points(parts.chassis.core_ip),
        drive=_points(parts.drive.integrity_ip),
        weapon=_points(parts.weapon.integrity_ip),
        front=_points(armour["front"]),
        right=_points(armour["right"]),
        rear=_points(armour["rear"]),
        left=_points(armour["left"]),
        arms=_weapon(ruleset, parts),
    )


def _weapon(ruleset: Ruleset, parts: Parts) -> Weapon:
    weapon = parts.weapon
    between_centres_m = 0 if weapon.projectile_m_s else 2 * ruleset.arena.robot_radius_m
    return Weapon(
        name=parts.weapon_name,
        range_mm=_mm(weapon.range_m + between_centres_m),
        flight_mm=_mm(weapon.projectile_m_s or Decimal(0)) // ruleset.clock.ticks_per_second,
        body_damage=_points(weapon.damage_du),
        weapon_damage=_points(weapon.damage_du * ruleset.combat.weapon_aim_factor),
        cooldown_ticks=ruleset.ticks_in(weapon.cooldown_s),
        shot_mj=_mj_a_tick(ruleset, weapon.firing_kw),
        shot_nhu=int(weapon.shot_hu * NHU_PER_HU),
    )
