"""The shape of a ruleset, with each value's bounds.

The bounds keep every product in the tick inside an i64. The decimal places are those that the engine's units
hold exactly at every allowed tick rate.

Compiled arithmetic wraps silently beyond 9.2e18, so check these largest products before widening a bound:

- a checksum lane times its multiplier, of 32 and 31 bits: 4.8e18;
- acceleration times distance, for braking at 50 m/s² on a route of 10 km: 1e18;
- a position within 100 m, packed for the checksum: 5.1e16;
- speed times percent times energy, at 20 m/s, 200 kW and 10 ticks a second: 4e16;
- a pilot's odds, with 3,000 points of core and armour and 1,000 DU a tick: 3e16;
- heat, which has no cap, after 600 s of 200 kW at 10 HU/kJ and 1,000 HU/s: 1.8e15.

The tests play rulesets at the bounds both compiled and interpreted, where nothing can overflow.
"""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool

from engine.shapes import Between, ByWord, Name, Number, Shape, Whole, Word, as_keyword, whole

Kilograms = Annotated[Number, Between(0, 1000, places=3)]
Credits = Annotated[Whole, Between(0, 10_000)]
Kilowatts = Annotated[Number, Between(0, 200, places=2)]
PositiveKilowatts = Annotated[Number, Between("0.01", 200, places=2)]
Seconds = Annotated[Number, Between("0.02", 600, places=2)]
Coordinate = Annotated[Number, Between(0, 100, places=3)]
Acceleration = Annotated[Number, Between("0.1", 50, places=3)]
Speed = Annotated[Number, Between("0.1", 20, places=3)]
TurnRate = Annotated[Number, Between(10, 720, places=3)]
Integrity = Annotated[Number, Between(1, 1000, places=2)]
ArmourPoints = Annotated[Number, Between(0, 1000, places=2)]
Heat = Annotated[Number, Between(0, 1000, places=4)]
Factor = Annotated[Number, Between("0.01", 1, places=2)]
HalfArc = Annotated[Number, Between(1, 89, places=3)]


class Clock(Shape):
    ticks_per_second: Annotated[Literal[10, 20, 25, 50], BeforeValidator(whole)]
    decisions_per_second: Annotated[Whole, Between(1, 50)]


class MatchFormat(Shape):
    roster_size: Annotated[Whole, Between(1, 20)]
    lineup_size: Annotated[Whole, Between(1, 5)]
    rounds: Annotated[Whole, Between(1, 9)]
    round_s: Seconds


class Overtime(Shape):
    rounds: Annotated[Whole, Between(0, 9)]
    round_s: Seconds
    zones: Annotated[list[Word], Field(min_length=1, max_length=3)]


class Scoring(Shape):
    zone_points: Annotated[Whole, Between(0, 100)]
    zone_interval_s: Seconds
    disable_points: Annotated[Whole, Between(0, 1000)]
    knockout_window_s: Seconds


class Point(Shape):
    x_m: Coordinate
    y_m: Coordinate


class Cover(Shape):
    west_m: Coordinate
    east_m: Coordinate
    south_m: Coordinate
    north_m: Coordinate


class Zones(Shape):
    north: Point
    centre: Point
    south: Point


class Arena(Shape):
    width_m: Annotated[Number, Between(5, 100, places=2)]
    height_m: Annotated[Number, Between(5, 100, places=2)]
    robot_radius_m: Annotated[Number, Between("0.2", 2, places=3)]
    zone_radius_m: Annotated[Number, Between("0.5", 10, places=3)]
    west_spawns: Annotated[list[Point], Field(max_length=5)]
    east_spawns: Annotated[list[Point], Field(max_length=5)]
    covers: Annotated[list[Cover], Field(max_length=32)]
    zones: Zones


class Limits(Shape):
    robot_mass_kg: Annotated[Number, Between(1, 10_000, places=3)]
    team_mass_kg: Annotated[Number, Between(1, 50_000, places=3)]
    robot_credits: Annotated[Whole, Between(0, 100_000)]
    team_credits: Annotated[Whole, Between(0, 500_000)]


class Movement(Shape):
    reference_mass_kg: Annotated[Number, Between(1, 1000, places=3)]
    max_mass_factor: Annotated[Number, Between(1, 10, places=3)]
    max_acceleration_m_s2: Acceleration
    max_speed_m_s: Speed
    max_turn_deg_s: TurnRate


class Power(Shape):
    core_kw: Kilowatts


class HeatRules(Shape):
    core_hu_s: Heat
    drive_hu_per_kj: Annotated[Number, Between(0, 10, places=3)]
    overheat_at_hu: Annotated[Number, Between(1, 1000, places=4)]
    recover_below_hu: Annotated[Number, Between("0.0001", 1000, places=4)]
    overheated_speed_factor: Factor


class Combat(Shape):
    firing_arc_deg: Annotated[Number, Between(1, 45, places=3)]
    front_half_arc_deg: HalfArc
    rear_half_arc_deg: HalfArc
    weapon_aim_factor: Factor
    immobilised_limit_s: Seconds


class Item(Shape):
    mass_kg: Kilograms
    credits: Credits


class Chassis(Item):
    mass_kg: Annotated[Number, Between(1, 1000, places=3)]
    core_ip: Integrity
    mounts_melee: StrictBool = True
    mounts_projectile: StrictBool = True
    mounts_utility: StrictBool = True


class Drive(Item):
    acceleration_m_s2: Acceleration
    speed_m_s: Speed
    turn_deg_s: TurnRate
    peak_kw: PositiveKilowatts
    integrity_ip: Integrity


class Battery(Item):
    capacity_kwh: Annotated[Number, Between("0.0001", 100, places=4)]
    output_kw: PositiveKilowatts


class Cooling(Item):
    removal_hu_s: Heat
    active_kw: Kilowatts


class Weapon(Item):
    """With a projectile, the range is centre to centre. For melee it is the gap between surfaces."""

    range_m: Annotated[Number, Between("0.01", 100, places=3)]
    projectile_m_s: Annotated[Number, Between(1, 200, places=1)] | None = None
    damage_du: Annotated[Number, Between("0.01", 1000, places=2)]
    cooldown_s: Seconds
    firing_kw: Kilowatts
    shot_hu: Heat
    integrity_ip: Integrity


class Panel(Item):
    armour_ap: ArmourPoints


class Utility(Item):
    extra_armour_ap: ArmourPoints = Decimal(0)
    zone_reach_m: Annotated[Number, Between(0, 10, places=3)] = Decimal(0)


class Catalogue(Shape):
    chassis: ByWord[Chassis]
    drive: ByWord[Drive]
    battery: ByWord[Battery]
    cooling: ByWord[Cooling]
    weapon: ByWord[Weapon]
    armour: ByWord[Panel]
    utility: ByWord[Utility]

    def shelf(self, slot: str) -> dict[str, Item]:
        shelf: dict[str, Item] = getattr(self, slot)
        return shelf


class Ruleset(Shape):
    name: Name
    sport: Annotated[Literal["torqestra"], BeforeValidator(as_keyword)] = "torqestra"
    clock: Clock
    match: MatchFormat
    overtime: Overtime
    scoring: Scoring
    arena: Arena
    limits: Limits
    movement: Movement
    power: Power
    heat: HeatRules
    combat: Combat
    catalogue: Catalogue

    def ticks_in(self, seconds: Decimal | int) -> int:
        return int(seconds * self.clock.ticks_per_second)
