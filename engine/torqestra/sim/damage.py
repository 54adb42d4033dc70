"""What hits do to armour and components, and when that disables a robot."""

from mypy_extensions import i64

from engine.torqestra.sim import journal
from engine.torqestra.sim.geometry import HALF_TURN, lesser, turn_between
from engine.torqestra.sim.specs import Laws
from engine.torqestra.sim.state import AT_BODY, AT_WEAPON, NOBODY, Part, Robot, World
from engine.torqestra.sim.units import SHARES_PER_POINT


def apply_damage(world: World) -> None:
    """Hits on one robot land body aim first, then enemies before friends, then the lower slot."""
    for victim in world.active:
        had_drive = victim.drive.points > 0
        _land_hits(world, victim, AT_BODY, had_drive)
        _land_hits(world, victim, AT_WEAPON, had_drive)
        if had_drive and victim.drive.points == 0:
            victim.immobilised_tick = world.tick
            victim.halt()


def _land_hits(world: World, victim: Robot, aim: i64, had_drive: bool) -> None:
    for attacker in victim.others:
        if attacker.attack.victim == victim.index and attacker.attack.aim == aim:
            attacker.attack.victim = NOBODY
            _land(world, attacker, victim, had_drive)


def _land(world: World, attacker: Robot, victim: Robot, had_drive: bool) -> None:
    panel = panel_facing(world.laws, victim, attacker.attack.direction_mdeg)
    part = part_behind(victim, panel, attacker.attack.aim, had_drive)
    arms = attacker.machine.arms
    damage = arms.weapon_damage if attacker.attack.aim == AT_WEAPON else arms.body_damage
    absorbed = lesser(panel.points, damage)
    wound = lesser(part.points, damage - absorbed)
    journal.hit(world, attacker, victim, panel, part, damage, absorbed, wound)
    panel.points -= absorbed
    part.points -= wound
    if attacker.team is victim.team:
        return
    victim.struck_by, victim.struck_tick = attacker.index, world.tick
    if wound > (victim.wound if victim.wounded_tick == world.tick else 0):
        victim.wounded_by, victim.wounded_tick, victim.wound = attacker.index, world.tick, wound


def panel_facing(laws: Laws, robot: Robot, attack_direction_mdeg: i64) -> Part:
    """A sector includes its anticlockwise edge."""
    arrives_from = turn_between(robot.heading_mdeg, attack_direction_mdeg + HALF_TURN)
    rear_edge = HALF_TURN - laws.rear_half_arc_mdeg
    if arrives_from >= rear_edge or arrives_from < -rear_edge:
        return robot.rear
    if arrives_from >= laws.front_half_arc_mdeg:
        return robot.right
    return robot.front if arrives_from >= -laws.front_half_arc_mdeg else robot.left


def part_behind(robot: Robot, panel: Part, aim: i64, has_drive: bool) -> Part:
    if aim == AT_WEAPON:
        return robot.weapon
    return robot.drive if has_drive and (panel is robot.left or panel is robot.right) else robot.core


def apply_disables(world: World) -> None:
    for robot in world.active:
        if robot.core.points == 0:
            _disable(world, robot, "core")
        elif robot.energy_mj == 0:
            _disable(world, robot, "battery")
        elif robot.drive.points == 0 and immobilised_ticks_left(world, robot) == 0:
            _disable(world, robot, "immobilised")


def immobilised_ticks_left(world: World, robot: Robot) -> i64:
    return robot.immobilised_tick + world.laws.immobilised_limit_ticks - world.tick


def _disable(world: World, robot: Robot, cause: str) -> None:
    world.wreck(robot)
    robot.opponents.score += world.laws.disable_points
    credited: Robot | None = None
    if world.tick - robot.wounded_tick <= world.laws.knockout_window_ticks:
        credited = world.robots[robot.wounded_by]
        credited.contribution_shares += world.laws.disable_points * SHARES_PER_POINT
    journal.disable(world, robot, credited, cause)
