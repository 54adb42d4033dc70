"""What a stat sheet works out to."""

from engine.cfl.fitting import Attack, Body, allowance_of, body_of
from engine.cfl.sheets import STATS, Build, Part
from engine.cfl.sim.tables import INCHES_PER_FOOT, Tables
from engine.sport import Figure

FIGURES = (
    Figure("points_spent", "Points spent"),
    Figure("attack_power", "Attack power"),
    Figure("points_allowed", "Points allowed"),
    Figure("points_left", "Points left"),
    Figure("parts", "Parts"),
    *(Figure(stat, stat.capitalize()) for stat in STATS),
    Figure("front_armour", "Front armour"),
    Figure("other_armour", "Armour elsewhere"),
    Figure("weapon_armour", "Weapon armour"),
    Figure("self_damage", "Power over weapon armour"),
    Figure("ram_power", "Ram power"),
    Figure("instant_speed", "Speed from a standstill"),
    Figure("top_speed_s", "Time to top speed", "s"),
    Figure("initiative", "Initiative bonus"),
    Figure("mishandling_percent", "Chance of losing grip", "%"),
    Figure("spin_up_percent", "Chance of spinning up", "%"),
    Figure("recoil_ft", "Recoil", "ft"),
    Figure("recoil_spin_deg", "Recoil spin", "°"),
    Figure("spinning_speed", "Speed while spinning"),
    Figure("throw_ft", "Throw", "ft"),
    Figure("lift_percent", "Chance of a lift", "%"),
    Figure("claw_deg_s", "Claw speed", "°/s"),
    Figure("hits_per_s", "Piston rate", "hits/s"),
)
POINTS = ("points_allowed", "points_spent", "points_left")

Figures = dict[str, int | float | None]


def quotient(dividend: int, divisor: int) -> int | float:
    return dividend // divisor if dividend % divisor == 0 else round(dividend / divisor, 2)


def feet(inches: int) -> int | float:
    return quotient(inches, INCHES_PER_FOOT)


def chance(needs: int, die: int) -> int | float:
    """In per cent, of rolling `needs` or less."""
    return quotient(100 * max(0, min(needs, die)), die)


def build_figures(tables: Tables, build: Build) -> Figures:
    """The points are those of the part that spends most. The rest is the first part's, or its attack's."""
    ruleset = tables.ruleset
    body, allowed = body_of(ruleset, build), allowance_of(ruleset, build)
    spent = max(part.spent for part in build.designs)
    found = {
        "points_spent": spent,
        "points_allowed": allowed,
        "points_left": allowed - spent,
        "parts": build.parts,
        **body_figures(tables, build, body),
        **attack_figures(tables, build, body, body.attack_for("weapon")),
    }
    return {figure.key: found.get(figure.key) for figure in FIGURES}


def body_figures(tables: Tables, part: Part, body: Body) -> Figures:
    movement, bout = tables.ruleset.movement, tables.ruleset.bout
    pull = movement.acceleration_divisor * body.torque
    return {
        **{stat: getattr(part, stat) for stat in STATS},
        "front_armour": body.front,
        "other_armour": body.rest,
        "ram_power": body.ram.power,
        "instant_speed": quotient(body.speed * movement.instant_percent, 100),
        # With no torque it never passes its speed from a standstill.
        "top_speed_s": quotient(body.speed, pull) if pull > 0 else None,
        "initiative": tables.agility(body),
        "mishandling_percent": chance(body.speed - body.traction, bout.handling_die),
    }


def attack_figures(tables: Tables, part: Part, body: Body, attack: Attack) -> Figures:
    """Only those that such an attack has."""
    ruleset = tables.ruleset
    found: Figures = {"attack_power": attack.power}
    if attack.action != "ram":
        found |= {"weapon_armour": attack.armour, "self_damage": attack.strain}
    if attack.spins:
        found["spin_up_percent"] = chance(tables.spin_up_needs(attack, 0), ruleset.bout.spin_up_die)
    match attack.action:
        case "spinner":
            found["recoil_ft"] = feet(tables.recoil_in(attack, body))
            found["recoil_spin_deg"] = tables.recoil_spin_deg(body)
        case "thwack":
            found["spinning_speed"] = min(part.weapon or 0, body.speed)
        case "flipper":
            found["throw_ft"] = feet(tables.throw_in(attack))
        case "lifter":
            found["lift_percent"] = chance(
                attack.power + ruleset.specials.lift_bonus, ruleset.specials.lift_die
            )
        case "claw":
            found["claw_deg_s"] = ruleset.movement.claw_deg_s
        case "piston_spike":
            found["hits_per_s"] = quotient(attack.power, ruleset.movement.piston_divisor)
    return found
