"""A robot's parts: what they add up to, and what is wrong with them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

from engine.canonical import Document
from engine.shapes import Shape, Word
from engine.spelling import plain, quoted, suggestion
from engine.torqestra.ruleset import (
    Battery,
    Catalogue,
    Chassis,
    Cooling,
    Drive,
    Item,
    Panel,
    Ruleset,
    Utility,
    Weapon,
)

SLOTS = ("chassis", "drive", "battery", "cooling", "weapon", "utility")
PANELS = ("front", "right", "rear", "left")
NO_UTILITY = "none"
_BUILDS_REMEMBERED = 256

Answer = TypeVar("Answer")


class Armour(Shape):
    front: Word | None = None
    right: Word | None = None
    rear: Word | None = None
    left: Word | None = None


class Build(Shape):
    """An empty slot has the right shape: it makes the build illegal, not unreadable."""

    chassis: Word | None = None
    drive: Word | None = None
    battery: Word | None = None
    cooling: Word | None = None
    weapon: Word | None = None
    armour: Annotated[Armour, BeforeValidator(lambda value: {} if value is None else value)] = Armour()
    utility: Annotated[Word, BeforeValidator(lambda value: NO_UTILITY if value in (None, "") else value)] = (
        NO_UTILITY
    )


@dataclass(frozen=True)
class Parts:
    """A build in which every slot names a part of the catalogue."""

    chassis: Chassis
    drive: Drive
    battery: Battery
    cooling: Cooling
    weapon: Weapon
    utility: Utility
    panels: dict[str, Panel]
    weapon_name: str
    mass_kg: Decimal


@dataclass(frozen=True)
class _Question:
    """Holding the ruleset keeps its `id`, which is in the key, from passing to another."""

    key: tuple[int, str]
    ruleset: Ruleset = field(compare=False)
    build: Document = field(compare=False)


def once_per_build(work_out: Callable[[Ruleset, Document], Answer]) -> Callable[[Ruleset, Document], Answer]:
    """The same builds play match after match. Answers are shared, so they must be immutable."""

    @lru_cache(_BUILDS_REMEMBERED)
    def answer(question: _Question) -> Answer:
        return work_out(question.ruleset, question.build)

    return lambda ruleset, build: answer(_Question((id(ruleset), repr(build)), ruleset, build))


def parts_of(catalogue: Catalogue, build: Document) -> Parts:
    return Parts(
        chassis=catalogue.chassis[build["chassis"]],
        drive=catalogue.drive[build["drive"]],
        battery=catalogue.battery[build["battery"]],
        cooling=catalogue.cooling[build["cooling"]],
        weapon=catalogue.weapon[build["weapon"]],
        utility=catalogue.utility[build["utility"]],
        panels={panel: catalogue.armour[build["armour"][panel]] for panel in PANELS},
        weapon_name=build["weapon"],
        mass_kg=cost_of(catalogue, build)[0],
    )


def has_launcher(catalogue: Catalogue, build: Document) -> bool:
    weapon = catalogue.weapon.get(build["weapon"])
    return weapon is not None and weapon.projectile_m_s is not None


def _slots(catalogue: Catalogue, build: Document) -> Iterator[tuple[str, str, dict[str, Item]]]:
    """What each slot is called, the name in it, and the parts that it can take."""
    for slot in SLOTS:
        yield slot, build.get(slot, ""), catalogue.shelf(slot)
    armour, shelf = build["armour"], catalogue.shelf("armour")
    for panel in PANELS:
        yield f"{panel} armour", armour.get(panel, ""), shelf


def cost_of(catalogue: Catalogue, build: Document) -> tuple[Decimal, int]:
    """The mass and credits of the parts that are known, so that a misspelling hides no broken limit."""
    mass_kg, credits = Decimal(0), 0
    for _, name, shelf in _slots(catalogue, build):
        if (item := shelf.get(name)) is not None:
            mass_kg += item.mass_kg
            credits += item.credits
    return mass_kg, credits


def slot_problems(catalogue: Catalogue, build: Document) -> list[str]:
    return [
        f"unknown {slot} {quoted(name)}; {suggestion(name, shelf)}"
        if name
        else f"{slot} is missing; choose from {', '.join(shelf)}"
        for slot, name, shelf in _slots(catalogue, build)
        if name not in shelf
    ]


def mount_problems(catalogue: Catalogue, chassis_name: str, weapon_name: str, utility_name: str) -> list[str]:
    chassis, weapon = catalogue.chassis.get(chassis_name), catalogue.weapon.get(weapon_name)
    if chassis is None:
        return []
    unmountable = []
    if weapon and not (chassis.mounts_projectile if weapon.projectile_m_s else chassis.mounts_melee):
        unmountable.append(weapon_name)
    if utility_name != NO_UTILITY and not chassis.mounts_utility:
        unmountable.append(utility_name)
    return [f"chassis {chassis_name} has no mount for {name}" for name in unmountable]


def build_problems(ruleset: Ruleset, build: Document) -> list[str]:
    catalogue, limits = ruleset.catalogue, ruleset.limits
    problems = slot_problems(catalogue, build)
    problems += mount_problems(catalogue, build.get("chassis", ""), build.get("weapon", ""), build["utility"])
    problems += limit_problems(cost_of(catalogue, build), limits.robot_mass_kg, limits.robot_credits)
    battery = catalogue.battery.get(build.get("battery", ""))
    cooling = catalogue.cooling.get(build.get("cooling", ""))
    idle_kw = ruleset.power.core_kw + (cooling.active_kw if cooling else 0)
    if battery and idle_kw > battery.output_kw:
        problems.append(f"idle draw {plain(idle_kw)} kW exceeds battery output {plain(battery.output_kw)} kW")
    return problems


def limit_problems(cost: tuple[Decimal, int], most_kg: Decimal, most_credits: int) -> Iterator[str]:
    mass_kg, credits = cost
    if mass_kg > most_kg:
        yield f"mass {plain(mass_kg)} kg exceeds {plain(most_kg)} kg"
    if credits > most_credits:
        yield f"cost {credits} credits exceeds {most_credits} credits"
