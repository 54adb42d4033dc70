"""Writes what happens as events, in the rulebook's units and coordinates.

Every object lists its keys in alphabetical order: a match's checksum relies on it, and does not sort them.
"""

from typing import Any, Final

from mypy_extensions import i64

from engine.sport import Event
from engine.torqestra.sim.geometry import unscale
from engine.torqestra.sim.state import AIMS, Part, Robot, Team, World, Zone
from engine.torqestra.sim.units import MDEG_PER_DEGREE, MJ_PER_J, NHU_PER_HU, POINTS_PER_DU, in_units

EVENT_TYPES: Final = (
    "fire", "hit", "armour_depleted", "component_destroyed", "overheat_started", "overheat_ended", "disable",
    "zone_changed", "zone_contested", "zone_point", "tactics_changed", "round_end", "match_end",
)  # fmt: skip

# Calling `Event` runs Python code, which costs as much as the rest of writing one.
_new_tuple: Final[Any] = tuple.__new__


def _write(
    world: World,
    kind: str,
    actor: str | None,
    target: str | None,
    cause: str,
    before: dict[str, object],
    after: dict[str, object],
) -> None:
    world.events.append(_new_tuple(Event, (world.tick, kind, actor, target, cause, before, after)))


def fire(world: World, robot: Robot) -> None:
    arms, command = robot.machine.arms, robot.command
    after = {
        "aim": AIMS[command.fire],
        "direction": in_units(command.direction_mdeg, MDEG_PER_DEGREE),
        "heat": in_units(robot.heat_nhu + arms.shot_nhu, NHU_PER_HU),
    }
    before = {"heat": in_units(robot.heat_nhu, NHU_PER_HU)}
    _write(world, "fire", robot.id, world.robots[command.target].id, arms.name, before, after)


def hit(
    world: World,
    attacker: Robot,
    victim: Robot,
    panel: Part,
    part: Part,
    damage: i64,
    absorbed: i64,
    wound: i64,
) -> None:
    """Call before the damage is taken off."""
    attack = attacker.attack
    from_x = attack.origin_x + world.laws.half_width_mm
    from_y = attack.origin_y + world.laws.half_height_mm
    to_x = from_x + unscale(attack.unit_x * attack.travelled_mm)
    to_y = from_y + unscale(attack.unit_y * attack.travelled_mm)
    armour, integrity = in_units(panel.points, POINTS_PER_DU), in_units(part.points, POINTS_PER_DU)
    after = {
        "armour": in_units(panel.points - absorbed, POINTS_PER_DU),
        "component": part.name,
        "damage": in_units(damage, POINTS_PER_DU),
        "integrity": in_units(part.points - wound, POINTS_PER_DU),
        "line_mm": [from_x, from_y, to_x, to_y],
        "overflow": in_units(damage - absorbed - wound, POINTS_PER_DU),
        "sector": panel.name,
    }
    by, on, weapon = attacker.id, victim.id, attacker.machine.arms.name
    _write(world, "hit", by, on, weapon, {"armour": armour, "integrity": integrity}, after)
    if absorbed > 0 and absorbed == panel.points:
        _write(world, "armour_depleted", by, on, panel.name, {"armour": armour}, {"armour": 0})
    if wound > 0 and wound == part.points:
        _write(world, "component_destroyed", by, on, part.name, {"integrity": integrity}, {"integrity": 0})


def overheat_changed(world: World, robot: Robot, heat_before_nhu: i64) -> None:
    before = {"heat": in_units(heat_before_nhu, NHU_PER_HU)}
    after = {"heat": in_units(robot.heat_nhu, NHU_PER_HU)}
    if robot.overheated:
        cause = "shot" if robot.firing else "drive" if robot.drive_mj > 0 else "core"
        _write(world, "overheat_started", robot.id, None, cause, before, after)
    else:
        _write(world, "overheat_ended", robot.id, None, "cooling", before, after)


def disable(world: World, robot: Robot, credited: Robot | None, cause: str) -> None:
    """Call after the award is added."""
    score = robot.opponents.score
    actor = None if credited is None else credited.id
    after: dict[str, object] = {"score": score, "side": robot.opponents.side}
    _write(world, "disable", actor, robot.id, cause, {"score": score - world.laws.disable_points}, after)


def zone_changed(world: World, zone: Zone, ids_before: list[str]) -> None:
    holder = zone.holder
    side = None if holder is None else holder.side
    state = "contested" if zone.contested else "vacant" if holder is None else "held"
    after: dict[str, object] = {"robots": zone.occupant_ids.copy()}
    _write(world, "zone_changed", side, zone.name, state, {"robots": ids_before}, after)


def zone_contested(world: World, zone: Zone, holder_before: Team | None) -> None:
    before: dict[str, object] = {"holder": None if holder_before is None else holder_before.side}
    after: dict[str, object] = {"holder": None, "robots": zone.occupant_ids.copy()}
    _write(world, "zone_contested", None, zone.name, "arrival", before, after)


def zone_point(world: World, zone: Zone, team: Team) -> None:
    """Call after the point is added."""
    before: dict[str, object] = {"score": team.score - world.laws.zone_points}
    after: dict[str, object] = {"robots": zone.occupant_ids.copy(), "score": team.score}
    _write(world, "zone_point", team.side, zone.name, "occupation", before, after)


def energies(world: World) -> dict[str, object]:
    return {robot.id: in_units(robot.energy_mj, MJ_PER_J) for robot in world.robots}


def round_end(world: World, cause: str, energies_at_start: dict[str, object]) -> None:
    before: dict[str, object] = {"energy_j": energies_at_start}
    after: dict[str, object] = {
        "energy_j": energies(world),
        "score": {"A": world.a.score, "B": world.b.score},
    }
    _write(world, "round_end", None, None, cause, before, after)
