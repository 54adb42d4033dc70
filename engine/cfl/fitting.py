"""A stat sheet under a ruleset, with every default filled in. An illegal one is fitted as best it can be."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cfl.ruleset import Kind, Ruleset
from engine.cfl.sheets import HEADS, UNPOWERED, Build, Part, Weapon


@dataclass(frozen=True, slots=True)
class Attack:
    """A weapon, numbered from 1 as on the sheet, or the body's own ram or shove, numbered 0."""

    number: int
    kind: str
    action: str
    power: int = 0
    armour: int = 0
    head: str | None = None
    size: str | None = None
    turret: bool = False
    self_rights: bool = False
    # Whether it can make openings, and whether it must spin up again after a hit.
    cuts: bool = False
    spins: bool = False
    # Its power less its own armour, or 0 for what cannot harm itself.
    strain: int = 0


SHOVE = Attack(0, "shove", "shove")


@dataclass(frozen=True, slots=True)
class Body:
    """One part of a robot. `front` is its guard's armour, and `rest` that of everywhere else."""

    drive: str
    speed: int
    traction: int
    torque: int
    front: int
    rest: int
    wheel_pairs: int
    exposed_wheels: bool
    invertible: bool
    weapons: tuple[Attack, ...]
    ram: Attack

    @property
    def attacks(self) -> dict[int, Attack]:
        return {each.number: each for each in self.weapons if each.action != "self_righter"}

    def attack_for(self, order: str) -> Attack:
        """Ordered to use a weapon that it lacks, a part uses its first, and with none it rams."""
        if order in ("ram", "shove"):
            return self.ram if order == "ram" else SHOVE
        attacks = self.attacks
        return attacks.get(int(order.partition("_")[2] or 1)) or next(iter(attacks.values()), self.ram)


@dataclass(frozen=True)
class Motor:
    """The numbers of the weapons that it drives, and the weapon points that it takes."""

    numbers: tuple[int, ...]
    points: int
    penalty: int


def allowance_of(ruleset: Ruleset, build: Build) -> int:
    """The points of each part."""
    drives = {each.drive for each in build.designs}
    drive = ruleset.drive(build.drive if len(drives) == 1 else "wheeled")
    if build.parts <= 1:
        return drive.stat_points
    return drive.multibot_points - ruleset.building.points_per_part * build.parts


def bodies_of(ruleset: Ruleset, build: Build) -> tuple[Body, ...]:
    designs = [body_of(ruleset, each) for each in build.designs]
    count = max(1, min(build.parts, ruleset.building.most_parts))
    return (*designs, *[designs[0]] * count)[:count]


def weapons_of(ruleset: Ruleset, part: Part) -> dict[int, tuple[Weapon, Kind]]:
    """By number, those of known kinds. Weapon points with no weapon listed buy the default one."""
    listed = part.weapons or ([Weapon(kind=ruleset.arming.default_weapon)] if (part.weapon or 0) > 0 else [])
    return {
        number: (each, ruleset.weapons[each.kind])
        for number, each in enumerate(listed, 1)
        if each.kind is not None and each.kind in ruleset.weapons
    }


def motors_of(ruleset: Ruleset, part: Part) -> list[Motor]:
    """Motors of no stated power share the points that are left, the earlier ones taking any odd points."""
    weapons, arming = weapons_of(ruleset, part), ruleset.arming
    groups: list[list[int]] = []
    for number, (weapon, kind) in weapons.items():
        if kind.action in UNPOWERED:
            continue
        if weapon.mount != "own_motor" and groups and groups[-1][-1] == number - 1:
            groups[-1].append(number)
        else:
            groups.append([number])
    stated = [
        arming.self_righter_power if weapon.power is None and kind.action == "self_righter" else weapon.power
        for weapon, kind in (weapons[group[0]] for group in groups)
    ]
    left = max(0, (part.weapon or 0) - sum(points or 0 for points in stated))
    shares = _shares(left, stated.count(None))
    motors = []
    for group, points in zip(groups, stated, strict=True):
        has_axles = any(weapons[number][0].mount == "own_axle" for number in group[1:])
        are_pistons = all(weapons[number][1].action == "piston_spike" for number in group)
        is_free = not has_axles or (are_pistons and len(group) <= arming.pistons_per_motor)
        taken = next(shares) if points is None else points
        motors.append(Motor(tuple(group), taken, 0 if is_free else arming.axle_penalty))
    return motors


def _shares(points: int, count: int) -> Iterator[int]:
    return (points // count + (place < points % count) for place in range(count))


def body_of(ruleset: Ruleset, part: Part) -> Body:
    speed, torque, armour = part.speed or 0, part.torque or 0, part.armour or 0
    weapons, has_wheels = weapons_of(ruleset, part), ruleset.drive(part.drive).has_wheels
    has_teeth = any(weapon.teeth or kind.teeth for weapon, kind in weapons.values())
    ram = Attack(
        number=0,
        kind="ram",
        action="ram",
        power=(speed + torque) // ruleset.arming.ram_divisor,
        armour=armour + part.guard,
        cuts=has_teeth or (part.guard > 0 and part.guard_kind == "spike"),
    )
    powers = {
        number: motor.points - motor.penalty for motor in motors_of(ruleset, part) for number in motor.numbers
    }
    return Body(
        drive=part.drive or "",
        speed=speed,
        traction=part.traction or 0,
        torque=torque,
        front=armour + part.guard,
        rest=armour - part.guard,
        wheel_pairs=max(1, part.wheels // 2) if has_wheels else 1,
        exposed_wheels=part.exposed_wheels and has_wheels,
        invertible=part.invertible,
        weapons=tuple(
            _attack(ruleset, part, ram, number, weapon, kind, powers.get(number, 0))
            for number, (weapon, kind) in weapons.items()
        ),
        ram=ram,
    )


def _attack(
    ruleset: Ruleset, part: Part, ram: Attack, number: int, weapon: Weapon, kind: Kind, motor_power: int
) -> Attack:
    action = kind.action
    power = (part.speed or 0) if action == "thwack" else ram.power if action in UNPOWERED else motor_power
    head = None if kind.head == "none" else weapon.head if weapon.head in HEADS else kind.head
    size = None if action != "spinner" else "wide" if kind.full_body else weapon.size or "compact"
    armour = _weapon_armour(ruleset, part, action, power, size)
    return Attack(
        number=number,
        kind=weapon.kind or "",
        action=action,
        power=power,
        armour=armour,
        head=head,
        size=size,
        turret=weapon.turret,
        self_rights=kind.self_rights,
        cuts=ram.cuts if action == "ram" else (action, head) != ("thwack", "blunt"),
        spins=action in ("spinner", "thwack"),
        strain=0 if action in ("ram", "lifter", "self_righter") else max(0, power - armour),
    )


def _weapon_armour(ruleset: Ruleset, part: Part, action: str, power: int, size: str | None) -> int:
    armour, arming = part.armour or 0, ruleset.arming
    if action == "ram" or (action in UNPOWERED and part.guard_kind == "thwack_head"):
        return armour + part.guard
    if action in UNPOWERED or power < arming.armoured_from_power:
        return armour - part.guard
    return (
        armour
        - part.guard
        + (arming.compact_armour_bonus if size == "compact" else arming.active_armour_bonus)
    )
