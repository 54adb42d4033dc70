"""The shape of a ruleset, with each value's bounds. Every number is whole, and distances are in inches."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field, StrictBool

from engine.shapes import Between, ByWord, Name, Shape, Whole, Word, as_keyword

Stat = Annotated[Whole, Between(0, 100)]
Points = Annotated[Whole, Between(0, 20)]
Modifier = Annotated[Whole, Between(-20, 20)]
Divisor = Annotated[Whole, Between(1, 20)]
Die = Annotated[Whole, Between(1, 100)]
Percent = Annotated[Whole, Between(0, 100)]
Degrees = Annotated[Whole, Between(0, 360)]
Inches = Annotated[Whole, Between(0, 1200)]
Count = Annotated[Whole, Between(1, 100)]
TierNumber = Annotated[Whole, Between(0, 5)]

# How a kind of weapon fights.
Action = Literal[
    "ram",
    "overhead_thwack",
    "thwack",
    "spinner",
    "lifter",
    "flipper",
    "overhead",
    "claw",
    "pneumatic_spike",
    "piston_spike",
    "ramming_bar",
    "self_righter",
]
CATEGORIES = ("aggression", "control", "damage")
DRIVES = ("wheeled", "hover", "walker")
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[str, ...] = get_args(Weekday)


class Season(Shape):
    roster_size: Annotated[Whole, Between(1, 20)]
    lateness_forfeits: StrictBool
    deadline_day: Annotated[Weekday, BeforeValidator(as_keyword)]
    deadline_hour: Annotated[Whole, Between(0, 23)]
    notes_characters: Annotated[Whole, Between(1, 10_000)]


class WeightClass(Shape):
    key: Word
    label: Name


class Drive(Shape):
    stat_points: Stat
    multibot_points: Stat
    least_speed: Stat
    most_speed: Stat
    least_traction: Stat
    most_traction: Stat
    least_torque: Stat
    most_torque: Stat
    least_armour: Stat
    has_wheels: StrictBool

    def limits(self) -> dict[str, tuple[int, int | None]]:
        return {
            "speed": (self.least_speed, self.most_speed),
            "traction": (self.least_traction, self.most_traction),
            "torque": (self.least_torque, self.most_torque),
            "weapon": (0, None),
            "armour": (self.least_armour, None),
        }


class Drives(Shape):
    wheeled: Drive
    hover: Drive
    walker: Drive


class Building(Shape):
    points_per_part: Points
    most_parts: Annotated[Whole, Between(1, 10)]
    most_different_parts: Annotated[Whole, Between(1, 7)]
    most_wheels: Annotated[Whole, Between(2, 100)]
    most_guard_bonus: Points
    least_guarded_armour: Stat
    most_guard_percent: Annotated[Whole, Between(1, 100)]


class Arming(Shape):
    default_weapon: Word
    most_weapons: Annotated[Whole, Between(1, 6)]
    axle_penalty: Points
    pistons_per_motor: Divisor
    turret_power: Stat
    self_righter_power: Annotated[Whole, Between(1, 100)]
    armoured_from_power: Stat
    active_armour_bonus: Points
    compact_armour_bonus: Points
    ram_divisor: Divisor


class Kind(Shape):
    action: Annotated[Action, BeforeValidator(as_keyword)]
    head: Annotated[Literal["none", "blunt", "sharp"], BeforeValidator(as_keyword)] = "none"
    teeth: StrictBool = False
    full_body: StrictBool = False
    self_rights: StrictBool = False


class Movement(Shape):
    instant_percent: Percent
    acceleration_divisor: Divisor
    knockback_per_point_in: Inches
    knockback_per_wheel_in: Inches
    recoil_per_point_in: Inches
    recoil_spin_deg: Degrees
    spin_per_pair_deg: Degrees
    least_spin_deg: Degrees
    throw_per_power_in: Inches
    claw_deg_s: Degrees
    piston_divisor: Divisor


class Tier(Shape):
    corner_gap: Stat
    flat_gap: Stat
    damage_points: Points
    corner_opens_on: Stat
    flat_opens_on: Stat
    needs_opening: StrictBool
    rolls_from_hit: Count
    ko_percent: Percent


class Tiers(Shape):
    minor: Tier
    some: Tier
    significant: Tier
    severe: Tier
    catastrophic: Tier


class Damage(Shape):
    overhead_tiers: Annotated[list[TierNumber], Field(min_length=1, max_length=20)]
    blunt_ko_tier: Annotated[Whole, Between(1, 6)]
    sharp_ko_tier: Annotated[Whole, Between(1, 6)]
    wheel_gap: Stat
    wheel_tier: Annotated[Whole, Between(1, 5)]
    claw_gap: Stat


class SelfDamage(Shape):
    slowing_gap: Count
    weapon_death_gap: Count
    drive_death_gap: Count
    fatal_hit: Count
    slow_from_exchange: Count
    slow_divisor: Divisor


class Bout(Shape):
    exchanges: Count
    exchange_s: Annotated[Whole, Between(1, 600)]
    spin_up_die: Die
    spin_up_bonus: Modifier
    initiative_dice: Annotated[Whole, Between(1, 5)]
    initiative_die: Die
    agility_divisor: Divisor
    handling_die: Die
    handling_penalty: Points
    aim_margin: Modifier
    margin_per_stance: Points
    aggression_points: Points
    stance_control: Points
    knockback_control: Points
    control_from_in: Annotated[Whole, Between(1, 1200)]


class Stances(Shape):
    wait: Modifier
    steady: Modifier
    press: Modifier


class Specials(Shape):
    shove_control: Points
    lift_control: Points
    lift_die: Die
    lift_bonus: Modifier
    flip_control: Points
    overturn_die: Die
    overturn_divisor: Divisor
    bar_control: Points
    bar_margin: Stat
    slip_die: Die
    slip_up_to: Stat
    quick_initiative: Points
    blunt_thwack_percent: Percent


class Judging(Shape):
    judges: Annotated[Whole, Between(1, 9)]
    category_points: Annotated[Whole, Between(1, 21)]
    judge_die: Die
    knocked_out_points: Stat

    @property
    def card(self) -> int:
        return self.judges * len(CATEGORIES) * self.category_points


class Ruleset(Shape):
    name: Name
    sport: Annotated[Literal["cfl"], BeforeValidator(as_keyword)] = "cfl"
    season: Season
    classes: Annotated[list[WeightClass], Field(min_length=1, max_length=12)]
    drives: Drives
    building: Building
    arming: Arming
    weapons: ByWord[Kind]
    movement: Movement
    tiers: Tiers
    damage: Damage
    self_damage: SelfDamage
    bout: Bout
    stances: Stances
    specials: Specials
    judging: Judging

    def drive(self, name: str | None) -> Drive:
        """An unknown drive, which is illegal, is figured as wheeled."""
        drive: Drive = getattr(self.drives, name if name in DRIVES else "wheeled")
        return drive

    def outflanking_margin(self, stance: str) -> int:
        """The least by which a robot in this stance must lose the initiative to be outflanked."""
        step: int = getattr(self.stances, stance)
        return max(1, self.bout.aim_margin - self.bout.margin_per_stance * step)
