"""Who qualifies in each zone, and the points that earns."""

from mypy_extensions import i64

from engine.torqestra.sim import journal
from engine.torqestra.sim.geometry import within
from engine.torqestra.sim.state import Team, World, Zone
from engine.torqestra.sim.units import SHARES_PER_POINT


def score_zones(world: World) -> None:
    for zone in world.zones:
        occupants = _occupants(world, zone)
        if occupants != zone.occupants:
            _change_occupants(world, zone, occupants)
        holder = zone.holder
        if holder is not None:
            zone.timer_ticks += 1
            if zone.timer_ticks == world.laws.zone_interval_ticks:
                zone.timer_ticks = 0
                _award(world, zone, holder)


def _occupants(world: World, zone: Zone) -> i64:
    occupants: i64 = 0
    for robot in world.active:
        if within(robot.x - zone.x, robot.y - zone.y, robot.machine.zone_reach_mm) and robot.drive.points > 0:
            occupants |= 1 << robot.index
    return occupants


def _change_occupants(world: World, zone: Zone, occupants: i64) -> None:
    ids_before, holder_before, contested_before = zone.occupant_ids, zone.holder, zone.contested
    has_a, has_b = occupants & world.a.mask != 0, occupants & world.b.mask != 0
    zone.occupants = occupants
    zone.occupant_ids = [robot.id for robot in world.active if zone.counts(robot)]
    zone.contested = has_a and has_b
    zone.holder = None if has_a == has_b else world.a if has_a else world.b
    if zone.holder is not holder_before:
        zone.timer_ticks = 0
    journal.zone_changed(world, zone, ids_before)
    if zone.contested and not contested_before:
        journal.zone_contested(world, zone, holder_before)


def _award(world: World, zone: Zone, team: Team) -> None:
    team.score += world.laws.zone_points
    sharers: i64 = len(zone.occupant_ids)
    for robot in team.robots:
        if zone.counts(robot):
            robot.contribution_shares += world.laws.zone_points * SHARES_PER_POINT // sharers
    journal.zone_point(world, zone, team)
