"""Everything that is wrong with a stat sheet."""

from collections.abc import Collection, Iterator

from engine.cfl.fitting import allowance_of, motors_of, weapons_of
from engine.cfl.ruleset import DRIVES, Kind, Ruleset
from engine.cfl.sheets import GUARDS, HEADS, MOUNTS, SIZES, STATS, UNPOWERED, Build, Part, Weapon
from engine.spelling import counted, quoted, suggestion


def sheet_problems(ruleset: Ruleset, build: Build) -> Iterator[str]:
    building, designs = ruleset.building, build.designs
    yield from _unknown("weight class", build.weight_class, [each.key for each in ruleset.classes])
    if not 1 <= build.parts <= building.most_parts:
        yield f"a robot has from 1 to {building.most_parts} parts, not {build.parts}"
    elif len(designs) > build.parts:
        yield f"{len(designs)} parts are described, but the robot has {build.parts}"
    if len(designs) > building.most_different_parts:
        yield f"{len(designs)} parts are described, and at most {building.most_different_parts} may differ"
    allowed = allowance_of(ruleset, build)
    for number, part in enumerate(designs, 1):
        place = f"part {number}: " if len(designs) > 1 else ""
        problems = [*_stats(ruleset, part), *_chassis(ruleset, part), *_weapons(ruleset, part)]
        if part.spent > allowed:
            whose = f"each of {build.parts} parts" if build.parts > 1 else "this drive"
            over = part.spent - allowed
            problems.insert(0, f"the stats cost {part.spent} points, {over} over the {allowed} for {whose}")
        yield from (place + problem for problem in problems)


def _unknown(what: str, word: str | None, choices: Collection[str]) -> Iterator[str]:
    if word is None:
        yield f"the {what} is missing; choose from {', '.join(choices)}"
    elif word not in choices:
        yield f"unknown {what} {quoted(word)}; {suggestion(word, choices)}"


def _stats(ruleset: Ruleset, part: Part) -> Iterator[str]:
    yield from _unknown("drive", part.drive, DRIVES)
    is_known = part.drive in DRIVES
    limits = ruleset.drive(part.drive).limits()
    for stat in STATS:
        value = getattr(part, stat)
        least, most = limits[stat] if is_known else (0, None)
        where = f" on a {part.drive} drive" if is_known else ""
        if value is None:
            yield f"{stat} is missing"
        elif least == most != value:
            yield f"{stat} must be {least}{where}, not {value}"
        elif value < least:
            yield f"{stat} must be at least {least}{where}, not {value}"
        elif most is not None and value > most:
            yield f"{stat} must be at most {most}{where}, not {value}"


def _chassis(ruleset: Ruleset, part: Part) -> Iterator[str]:
    building = ruleset.building
    if not 0 <= part.wheels <= building.most_wheels:
        yield f"wheels must be from 0 to {building.most_wheels}, not {part.wheels}"
    if part.exposed_wheels and not ruleset.drive(part.drive).has_wheels:
        yield f"a {part.drive} drive has no wheels to expose"
    if not 0 <= part.guard <= building.most_guard_bonus:
        yield f"the guard's bonus must be from 0 to {building.most_guard_bonus}, not {part.guard}"
    if (
        part.guard > 0
        and part.armour is not None
        and part.armour - part.guard < building.least_guarded_armour
    ):
        yield (
            f"a guard of +{part.guard} leaves armour {part.armour - part.guard} elsewhere, "
            f"and the least is {building.least_guarded_armour}"
        )
    yield from _unknown("guard kind", part.guard_kind, GUARDS)
    if part.guard_pieces < 1:
        yield f"a guard has at least 1 piece, not {part.guard_pieces}"
    is_shell = part.guard_kind == "shell"
    if is_shell and not any(kind.full_body for _, kind in weapons_of(ruleset, part).values()):
        yield "a shell guard needs a full-body spinner"
    most = 100 if is_shell else building.most_guard_percent
    if part.guard_percent is not None and not 1 <= part.guard_percent <= most:
        yield f"the guard must cover from 1% to {most}% of the robot, not {part.guard_percent}%"


def _weapons(ruleset: Ruleset, part: Part) -> Iterator[str]:
    arming, weapons, motors = ruleset.arming, weapons_of(ruleset, part), motors_of(ruleset, part)
    if len(part.weapons) > arming.most_weapons:
        yield f"{len(part.weapons)} weapons are listed, and the most is {arming.most_weapons}"
    problems = [
        (number, problem)
        for number, weapon in enumerate(part.weapons, 1)
        for problem in (
            _fittings(*weapons[number])
            if number in weapons
            else _unknown("kind", weapon.kind, sorted(ruleset.weapons))
        )
    ]
    for motor in motors:
        power = motor.points - motor.penalty
        for number in motor.numbers:
            weapon, kind = weapons[number]
            least = arming.self_righter_power if kind.action == "self_righter" else 1
            if number == motor.numbers[0] and weapon.mount in MOUNTS[1:]:
                problems.append((number, "it can share a motor only with a powered weapon just before it"))
            if number != motor.numbers[0] and weapon.power not in (None, motor.points):
                problems.append((number, f"it shares a motor of power {motor.points}, not {weapon.power}"))
            if power < least:
                after = f" after losing {motor.penalty} for separate axles" if motor.penalty else ""
                problems.append((number, f"its power is {power}{after}, and it needs {least}"))
            if weapon.turret and power < arming.turret_power:
                problems.append((number, f"a turret needs power {arming.turret_power}, not {power}"))
    yield from (f"weapon {number}: {problem}" for number, problem in sorted(problems, key=lambda p: p[0]))
    if part.weapon is not None and (needed := sum(motor.points for motor in motors)) > max(0, part.weapon):
        yield f"the motors need {counted(needed, 'weapon point')}, and the sheet has {part.weapon}"


def _fittings(weapon: Weapon, kind: Kind) -> Iterator[str]:
    yield from _unknown("mount", weapon.mount, MOUNTS)
    if weapon.head is not None:
        yield from _unknown("head", weapon.head, HEADS)
        if kind.head == "none":
            yield "only thwacks and overhead weapons have a head"
    if weapon.size is not None:
        yield from _unknown("size", weapon.size, SIZES)
        if kind.action != "spinner":
            yield "only a spinner has a size"
    if kind.action in UNPOWERED and (weapon.power is not None or weapon.turret or weapon.mount in MOUNTS[1:]):
        yield "its power comes from the drive, so it takes no power, shared motor or turret"
