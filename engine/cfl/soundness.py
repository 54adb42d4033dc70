"""What a ruleset's values must satisfy together. Each problem begins with its place."""

from collections.abc import Iterator
from itertools import pairwise

from engine.cfl.ruleset import DRIVES, Ruleset
from engine.cfl.sheets import DEFAULT_CLASS, HEADED, UNPOWERED


def ruleset_problems(ruleset: Ruleset) -> list[str]:
    checks = (_classes, _drives, _weapons, _tables, _judging)
    return [problem for check in checks for problem in check(ruleset)]


def _classes(ruleset: Ruleset) -> Iterator[str]:
    keys = [each.key for each in ruleset.classes]
    if DEFAULT_CLASS not in keys:
        yield f"classes must include {DEFAULT_CLASS!r}, the class of a sheet that names none"
    for number, key in enumerate(keys, 1):
        if not key or key in keys[: number - 1]:
            yield f"classes[{number}].key must not be empty or the same as another's"


def _drives(ruleset: Ruleset) -> Iterator[str]:
    for name in DRIVES:
        drive = ruleset.drive(name)
        for stat, (least, most) in drive.limits().items():
            if most is not None and least > most:
                yield f"drives.{name}.least_{stat} must not be above the most, {most}"
        if (needed := sum(least for least, _ in drive.limits().values())) > drive.stat_points:
            yield f"drives.{name}.stat_points must cover the least of every stat, which is {needed}"


def _weapons(ruleset: Ruleset) -> Iterator[str]:
    default = ruleset.weapons.get(ruleset.arming.default_weapon)
    if default is None or default.action in (*UNPOWERED, "self_righter"):
        yield "arming.default_weapon must be one of the weapons that attack with weapon points"
    for name, kind in ruleset.weapons.items():
        if not name:
            yield "weapons must each have a name"
        if kind.action in HEADED and kind.head == "none":
            yield f"weapons.{name}.head must be blunt or sharp"
        if kind.action not in HEADED and kind.head != "none":
            yield f"weapons.{name}.head must be none, since only thwacks and overheads have heads"


def _tables(ruleset: Ruleset) -> Iterator[str]:
    for (_, lower), (name, higher) in pairwise(ruleset.tiers):
        for key in ("corner_gap", "flat_gap"):
            if getattr(higher, key) <= getattr(lower, key):
                yield f"tiers.{name}.{key} must be above that of the tier before, {getattr(lower, key)}"
    harm = ruleset.self_damage
    if harm.weapon_death_gap < harm.slowing_gap:
        yield f"self_damage.weapon_death_gap must be at least the slowing gap, {harm.slowing_gap}"
    if harm.drive_death_gap < harm.weapon_death_gap:
        yield f"self_damage.drive_death_gap must be at least the weapon's, {harm.weapon_death_gap}"


def _judging(ruleset: Ruleset) -> Iterator[str]:
    judging = ruleset.judging
    for key in ("judges", "category_points"):
        if getattr(judging, key) % 2 == 0:
            yield f"judging.{key} must be odd, so that no bout is drawn"
    if 2 * judging.knocked_out_points >= judging.card:
        yield f"judging.knocked_out_points must be under half the card of {judging.card}"
