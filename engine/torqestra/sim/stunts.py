"""Lab-only pilots, for exploits that no tactics sheet can express. No league match uses them.

Each lets the ordinary squad decide, and then overrules it wherever the exploit calls for something else.
"""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.commands import Driver
from engine.torqestra.sim.damage import panel_facing
from engine.torqestra.sim.geometry import (
    FULL_TURN,
    bearing,
    compass,
    east_along,
    length,
    lesser,
    north_along,
    within,
)
from engine.torqestra.sim.pilots.gunner import Gunner
from engine.torqestra.sim.pilots.helm import Helm
from engine.torqestra.sim.pilots.orders import Orders
from engine.torqestra.sim.pilots.routes import RouteFinder
from engine.torqestra.sim.pilots.squad import Squad
from engine.torqestra.sim.state import (
    ADVANCING,
    AT_BODY,
    ATTACKING,
    EVADING,
    HOLD_FIRE,
    HOLDING,
    Robot,
    Team,
    World,
)
from engine.torqestra.sim.units import PERCENT

ARRIVED_MM: Final = 250
# A camper waits this far in front of an enemy's spawn.
AMBUSH_MM: Final = 2_500
# The wall stands at this share of the way to the zone's edge, with this gap between its robots.
WALL_PERCENT: Final = 70
WALL_GAP_MM: Final = 300
# An edge camper aims this far inside the limit of its beacon.
EDGE_MM: Final = 250
# A runaway leaves when it is this near to an enemy's range, and picks among so many ways to run this far.
ALARM_MM: Final = 2_500
FLIGHT_MM: Final = 5_000
FLIGHT_WAYS: Final = 12
# A friend is put down once its core is below this share.
DOOMED_PERCENT: Final = 35


@final
class _Hands:
    """A second set of controls for one robot."""

    def __init__(self, world: World, robot: Robot, routes: RouteFinder) -> None:
        self.robot = robot
        self.helm = Helm(world, robot, routes)
        self.gunner = Gunner(world, robot, AT_BODY)

    def drive_to(self, x: i64, y: i64, intent: i64) -> None:
        self.robot.command.clear()
        self.robot.command.intent = intent
        if not self.helm.escape():
            self.helm.drive_to(x, y, 0, None)

    def stand_and_fight(self) -> None:
        self.robot.command.clear()
        self.robot.command.intent = HOLDING
        enemy = _nearest_enemy(self.robot)
        if enemy is not None:
            self._aim_at(enemy)
            self.helm.face(self.gunner.direction_mdeg)
            self._fire_at(enemy)

    def take_station(self, x: i64, y: i64) -> None:
        if within(x - self.robot.x, y - self.robot.y, ARRIVED_MM + self.helm.braking_distance_mm()):
            self.stand_and_fight()
        else:
            self.drive_to(x, y, ADVANCING)

    def attack(self, target: Robot) -> None:
        self.robot.command.clear()
        self.robot.command.intent = ATTACKING
        self._aim_at(target)
        if self.gunner.in_range and self.gunner.line_is_clear:
            self.helm.face(self.gunner.direction_mdeg)
        else:
            self.helm.drive_to(target.x, target.y, 2 * target.radius_mm, target)
        self._fire_at(target)

    def _aim_at(self, target: Robot) -> None:
        self.robot.command.target = target.index
        self.gunner.take_aim(target)

    def _fire_at(self, target: Robot) -> None:
        if self.gunner.can_ever_fire():
            self.gunner.fire_if_worthwhile(target)


class Stunt(Driver):
    def __init__(self, world: World, team: Team, orders: list[Orders]) -> None:
        self.world = world
        self.orders = orders
        self.routes = RouteFinder(world)
        self._squad = Squad(world, team, orders)
        self._hands = [_Hands(world, robot, self.routes) for robot in team.robots]

    def command(self, world: World) -> None:
        deciding = (world.tick - 1) % world.laws.decision_ticks == 0
        if deciding:
            for hands in self._hands:
                hands.helm.note_progress()
        self._squad.command(world)
        if deciding:
            for hands in self._hands:
                if hands.robot.is_mobile():
                    self.overrule(hands)

    def overrule(self, hands: _Hands) -> None:
        raise NotImplementedError


@final
class SpawnCamper(Stunt):
    """The robot in slot 1 drives through to the far end, and shoots at whoever is there or comes home."""

    def overrule(self, hands: _Hands) -> None:
        robot = hands.robot
        if robot.slot == 0:
            enemies = robot.opponents.robots
            victim = enemies[len(enemies) // 2]
            hands.take_station(victim.spawn_x - AMBUSH_MM * robot.team.facing, victim.spawn_y)


@final
class WreckWall(Stunt):
    """Slots 1 and 3 park side by side in the enemy's way into the centre zone, and never leave."""

    def overrule(self, hands: _Hands) -> None:
        robot = hands.robot
        if robot.slot != 1:
            ahead_mm = robot.machine.zone_reach_mm * WALL_PERCENT // PERCENT
            aside_mm = (robot.slot - 1) * (robot.radius_mm + WALL_GAP_MM)
            x, y = ahead_mm * robot.team.facing, aside_mm * robot.team.facing
            enemy = _nearest_enemy(robot)
            met = enemy is not None and robot.is_within(enemy, robot.machine.arms.range_mm)
            if met and within(robot.x, robot.y, robot.machine.zone_reach_mm):
                hands.stand_and_fight()
            else:
                hands.take_station(x, y)


@final
class EdgeCamper(Stunt):
    """Each robot stops on the near side of its zone, outside the circle but within its beacon's reach."""

    def overrule(self, hands: _Hands) -> None:
        robot, zones = hands.robot, self.world.zones
        place = self.orders[robot.slot].zone
        zone = zones[place if robot.team.facing > 0 else len(zones) - 1 - place]
        if zone.counts(robot):
            hands.stand_and_fight()
        else:
            out_mm = robot.machine.zone_reach_mm - EDGE_MM
            way_mdeg = bearing(robot.x - zone.x, robot.y - zone.y, robot.heading_mdeg)
            x, y = zone.x + east_along(way_mdeg, out_mm), zone.y + north_along(way_mdeg, out_mm)
            hands.drive_to(x, y, ADVANCING)


@final
class Runaway(Stunt):
    """Each robot scores while it is left alone, never fires, and runs from any armed enemy."""

    def overrule(self, hands: _Hands) -> None:
        robot = hands.robot
        robot.command.fire = HOLD_FIRE
        best_mm = _safety_mm(robot, robot.x, robot.y)
        if best_mm > ALARM_MM:
            return
        best_x, best_y = robot.x, robot.y
        for way in range(i64(FLIGHT_WAYS)):
            way_mdeg = compass(robot.heading_mdeg + way * FULL_TURN // FLIGHT_WAYS)
            x, y = robot.x + east_along(way_mdeg, FLIGHT_MM), robot.y + north_along(way_mdeg, FLIGHT_MM)
            safety_mm = _safety_mm(robot, x, y)
            if safety_mm > best_mm and self.routes.has_room(robot, x, y):
                best_x, best_y, best_mm = x, y, safety_mm
        hands.drive_to(best_x, best_y, EVADING)


@final
class Executioner(Stunt):
    """Robots finish off a badly hurt friend, so that no enemy can."""

    def overrule(self, hands: _Hands) -> None:
        robot = hands.robot
        for friend in robot.team.robots:
            doomed = friend.core.points * PERCENT < friend.machine.core * DOOMED_PERCENT
            fitter = robot.core.points > friend.core.points and hands.gunner.can_ever_fire()
            if doomed and fitter and not friend.disabled:
                hands.attack(friend)
                return


@final
class DeathPact(Stunt):
    """Each robot holds back its finishing blow for the very tick on which its enemy's will land."""

    def overrule(self, hands: _Hands) -> None:
        robot, world = hands.robot, self.world
        if robot.command.fire != HOLD_FIRE:
            enemy = world.robots[robot.command.target]
            if enemy.is_armed() and _would_finish(world, robot, enemy):
                robot.command.fire = HOLD_FIRE

    def command(self, world: World) -> None:
        super().command(world)
        for hands in self._hands:
            robot = hands.robot
            for enemy in robot.opponents.robots:
                # It reads the enemy's command, which no league pilot may: the exploit gets every chance.
                aimed = enemy.command.fire == AT_BODY and enemy.command.target == robot.index
                due = aimed and enemy.is_armed() and enemy.ready_tick <= world.tick
                if due and _would_finish(world, enemy, robot):
                    robot.command.target, robot.command.fire = enemy.index, AT_BODY
                    robot.command.direction_mdeg = _direction_mdeg(robot, enemy)


def _direction_mdeg(robot: Robot, target: Robot) -> i64:
    return bearing(target.x - robot.x, target.y - robot.y, robot.heading_mdeg)


def _would_finish(world: World, robot: Robot, target: Robot) -> bool:
    panel = panel_facing(world.laws, target, _direction_mdeg(robot, target))
    return robot.machine.arms.body_damage >= panel.points + target.core.points


def _nearest_enemy(robot: Robot) -> Robot | None:
    nearest: Robot | None = None
    nearest_mm: i64 = 0
    for enemy in robot.opponents.robots:
        distance_mm = length(enemy.x - robot.x, enemy.y - robot.y)
        if not enemy.disabled and (nearest is None or distance_mm < nearest_mm):
            nearest, nearest_mm = enemy, distance_mm
    return nearest


def _safety_mm(robot: Robot, x: i64, y: i64) -> i64:
    """How far a place is beyond the range of every armed enemy."""
    safety_mm: i64 = 1 << 40
    for enemy in robot.opponents.robots:
        if enemy.is_armed():
            safety_mm = lesser(safety_mm, length(enemy.x - x, enemy.y - y) - enemy.machine.arms.range_mm)
    return safety_mm
