"""A team's pilots, and which zone each of them is posted to."""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.commands import Driver
from engine.torqestra.sim.geometry import length, lesser, within
from engine.torqestra.sim.pilots.orders import Orders
from engine.torqestra.sim.pilots.pilot import Pilot
from engine.torqestra.sim.pilots.routes import RouteFinder
from engine.torqestra.sim.pilots.targets import ending_would_cost, income_to_come, is_at
from engine.torqestra.sim.state import Robot, Team, World, Zone
from engine.torqestra.sim.units import PERCENT

# Posts are reviewed at every so many decisions, and a new one is kept for a while, so that nobody dithers.
REVIEW_DECISIONS: Final = 2
COMMITMENT_SECONDS: Final = 4
# A zone is safe to leave to a friend who is this near to it, when no enemy is within the second distance.
KEEPER_MM: Final = 5_000
DANGER_MM: Final = 6_000
# A defended zone is as unattractive as one this much further away.
DEFENDED_MM: Final = 10_000
# The odds, 100 being even, at which a robot gives up its zone to attack another, or gives up an attack.
RAID_WHEN_LOSING: Final = 70
RAID_WHEN_WINNING: Final = 150
GIVE_UP_BELOW: Final = 50
LAST_RAID_SECONDS: Final = 10
_CERTAIN: Final = 10_000


@final
class Squad(Driver):
    def __init__(self, world: World, team: Team, orders: list[Orders]) -> None:
        self._world = world
        self._team = team
        # From the team's own left to its right.
        self._zones = world.zones if team.facing > 0 else world.zones[::-1]
        routes = RouteFinder(world)
        self._pilots = [
            Pilot(world, robot, orders[robot.slot], self._preferred_zone(orders[robot.slot]), routes)
            for robot in team.robots
        ]
        self._ticks_to_wait: i64 = 0
        self._decisions: i64 = 0

    def _preferred_zone(self, orders: Orders) -> Zone:
        """Overtime may close some zones, but what is left is always symmetric."""
        count: i64 = len(self._zones)
        return self._zones[orders.zone * (count - 1) // 2]

    def command(self, world: World) -> None:
        if self._ticks_to_wait == 0:
            self._ticks_to_wait = world.laws.decision_ticks
            self._decide()
        self._ticks_to_wait -= 1

    def _decide(self) -> None:
        self._decisions += 1
        for pilot in self._pilots:
            if self._decisions % REVIEW_DECISIONS == 0 and pilot.is_on_duty():
                self._review_post(pilot)
            if not pilot.robot.disabled:
                pilot.decide()

    def _review_post(self, pilot: Pilot) -> None:
        world = self._world
        if (
            pilot.posted_tick > 0
            and world.tick - pilot.posted_tick < COMMITMENT_SECONDS * world.laws.ticks_per_second
        ):
            return
        post = self._better_post(pilot)
        if post is not None:
            pilot.post, pilot.posted_tick = post, world.tick

    def _better_post(self, pilot: Pilot) -> Zone | None:
        robot, post = pilot.robot, pilot.post
        if self._is_spare(pilot):
            return self._unclaimed_zone(robot, defended_too=True) or self._zone_needing_help(pilot)
        if post.holder is self._team:
            return self._zone_to_raid(pilot) if post.counts(robot) else None
        if post.occupants & robot.opponents.mask == 0:
            return None
        # With a weapon, it is too late to turn away once in the zone.
        if not pilot.gunner.can_ever_fire() or (
            not post.counts(robot) and self._odds(pilot, post) < GIVE_UP_BELOW
        ):
            return self._unclaimed_zone(robot, defended_too=False)
        return None

    def _is_spare(self, pilot: Pilot) -> bool:
        """Whether a friend is better placed to keep this pilot's post, and needs no help there."""
        post = pilot.post
        for friend in self._pilots:
            if friend is not pilot and friend.post is post and friend.is_on_duty():
                distance_mm = _distance_mm(friend.robot, post)
                if distance_mm <= lesser(KEEPER_MM, _distance_mm(pilot.robot, post)):
                    return not (pilot.gunner.can_ever_fire() and _is_in_danger(post, pilot.robot.opponents))
        return False

    def _is_claimed(self, zone: Zone) -> bool:
        claims: i64 = 0
        for pilot in self._pilots:
            if pilot.post is zone and pilot.is_on_duty():
                claims += 1
        return claims > 0

    def _unclaimed_zone(self, robot: Robot, *, defended_too: bool) -> Zone | None:
        best: Zone | None = None
        best_mm: i64 = 0
        for zone in self._zones:
            defended = zone.occupants & robot.opponents.mask != 0
            if (defended_too or not defended) and not self._is_claimed(zone):
                cost_mm = _distance_mm(robot, zone) + (DEFENDED_MM if defended else 0)
                if best is None or cost_mm < best_mm:
                    best, best_mm = zone, cost_mm
        return best

    def _zone_needing_help(self, pilot: Pilot) -> Zone | None:
        for zone in self._zones:
            if zone is not pilot.post and zone.occupants & pilot.robot.opponents.mask != 0:
                return zone
        return None

    def _zone_to_raid(self, pilot: Pilot) -> Zone | None:
        """Trading one's own zone for a contest of theirs costs nothing, and a fight won there gains a lot."""
        world, robot = self._world, pilot.robot
        best: Zone | None = None
        best_odds: i64 = 0
        for zone in self._zones:
            if zone.holder is robot.opponents and not self._is_claimed(zone):
                odds = self._odds(pilot, zone)
                if odds > best_odds:
                    best, best_odds = zone, odds
        if best is None or world.last_tick - world.tick < LAST_RAID_SECONDS * world.laws.ticks_per_second:
            return None
        if ending_would_cost(world, robot):
            return None
        losing = robot.team.score + income_to_come(world, robot) < robot.opponents.score
        return best if best_odds >= (RAID_WHEN_LOSING if losing else RAID_WHEN_WINNING) else None

    def _odds(self, pilot: Pilot, zone: Zone) -> i64:
        """How long it would last against those at the zone, as a percentage of how long they would last."""
        if not pilot.gunner.can_ever_fire():
            return 0
        toughness: i64 = 0
        firepower: i64 = 0
        for enemy in pilot.robot.opponents.robots:
            if is_at(zone, enemy):
                toughness += _toughness(enemy)
                firepower += _firepower(enemy)
        if firepower == 0:
            return _CERTAIN
        return _toughness(pilot.robot) * _firepower(pilot.robot) * PERCENT // (toughness * firepower)


def _toughness(robot: Robot) -> i64:
    return robot.core.points + robot.front.points


def _firepower(robot: Robot) -> i64:
    arms = robot.machine.arms
    return arms.body_damage // arms.cooldown_ticks if robot.is_armed() else 0


def _distance_mm(robot: Robot, zone: Zone) -> i64:
    return length(zone.x - robot.x, zone.y - robot.y)


def _is_in_danger(zone: Zone, opponents: Team) -> bool:
    """An enemy that has settled in a neighbouring zone is no danger to this one."""
    for enemy in opponents.robots:
        approaching = enemy.moved_x * (zone.x - enemy.x) + enemy.moved_y * (zone.y - enemy.y) > 0
        if is_at(zone, enemy) or (approaching and within(enemy.x - zone.x, enemy.y - zone.y, DANGER_MM)):
            return True
    return False
