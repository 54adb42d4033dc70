"""A team's pilots, and where each of them is sent."""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.commands import Driver
from engine.torqestra.sim.geometry import length, lesser, within
from engine.torqestra.sim.pilots.orders import Orders
from engine.torqestra.sim.pilots.pilot import Pilot
from engine.torqestra.sim.pilots.prospects import (
    ending_would_cost,
    income_to_come,
    is_at,
    odds_against,
    odds_at,
    ticks_to_finish,
    ticks_to_reach,
    zone_points_in,
    zones_to_be_ahead,
)
from engine.torqestra.sim.pilots.routes import RouteFinder
from engine.torqestra.sim.state import Robot, Team, World, Zone

# Posts are reviewed at every so many decisions, and a new one is kept for a while, so that nobody dithers.
REVIEW_DECISIONS: Final = 2
COMMITMENT_SECONDS: Final = 4
# A zone can be left to a friend who is this near to it, unless an enemy this near is heading there.
KEEPER_MM: Final = 5_000
DANGER_MM: Final = 6_000
# A defended zone is as unattractive as one this much further away.
DEFENDED_MM: Final = 10_000
# The odds at which a robot leaves its zone to attack, or gives an attack up.
ATTACK_WHEN_LOSING: Final = 70
ATTACK_WHEN_WINNING: Final = 150
GIVE_UP_BELOW: Final = 50
LAST_RAID_SECONDS: Final = 10
# Each raid that leads to no shot doubles the wait before the next, up to this many times.
MAX_DOUBLINGS: Final = 5
# An enemy that stands this near to its spawn has left the fight.
SHELTER_MM: Final = 4_000
# The last enemy is left until the round has only this long to run, beyond the time that the hunt needs.
FINALE_SECONDS: Final = 4


@final
class _Member:
    """A pilot, and what the squad remembers of it."""

    def __init__(self, pilot: Pilot) -> None:
        self.pilot: Final = pilot
        self.committed_until_tick: i64 = 0
        self.raid_tick: i64 = 0
        self.fruitless_raids: i64 = 0


@final
class Squad(Driver):
    def __init__(self, world: World, team: Team, orders: list[Orders]) -> None:
        self._world: Final = world
        # From the team's own left to its right.
        self._zones: Final = world.zones if team.facing > 0 else world.zones[::-1]
        routes = RouteFinder(world)
        self._pilots: Final = [
            Pilot(world, robot, orders[robot.slot], self._preferred_zone(orders[robot.slot]), routes)
            for robot in team.robots
        ]
        self._members: Final = [_Member(pilot) for pilot in self._pilots]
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

    def kept_quiet(self) -> bool:
        return self._ticks_to_wait != self._world.laws.decision_ticks - 1

    def _decide(self) -> None:
        self._decisions += 1
        for member in self._members:
            if self._decisions % REVIEW_DECISIONS == 0:
                self._review(member)
            if not member.pilot.robot.disabled:
                member.pilot.decide()

    def _review(self, member: _Member) -> None:
        pilot, quarry = member.pilot, member.pilot.quarry
        committed = self._world.tick < member.committed_until_tick
        if quarry is not None and not (committed and quarry.is_mobile() and _can_fight(pilot)):
            pilot.quarry, member.committed_until_tick = None, 0
        if committed or not pilot.is_on_duty():
            return
        if self._is_spare(pilot):
            self._post(member, self._unclaimed_zone(pilot, defended_too=True) or self._zone_to_help(pilot))
        elif _is_outmatched(pilot):
            self._post(member, self._unclaimed_zone(pilot, defended_too=False))
        elif _is_scoring(pilot) and _can_fight(pilot) and not self._raid(member):
            self._hunt(member)

    def _post(self, member: _Member, zone: Zone | None) -> None:
        if zone is not None:
            member.pilot.post = zone
            member.committed_until_tick = self._world.tick + self._ticks_in(COMMITMENT_SECONDS)

    def _ticks_in(self, seconds: i64) -> i64:
        return seconds * self._world.laws.ticks_per_second

    def _is_spare(self, pilot: Pilot) -> bool:
        """Whether a friend is better placed to keep this pilot's post, and needs no help there."""
        post = pilot.post
        for friend in self._pilots:
            if friend is not pilot and friend.post is post and friend.is_on_duty():
                if _can_fight(friend) and not _can_fight(pilot) and is_at(post, friend.robot):
                    return True
                if _distance_mm(friend.robot, post) <= lesser(KEEPER_MM, _distance_mm(pilot.robot, post)):
                    return not (_can_fight(pilot) and _is_in_danger(post, pilot.robot.opponents))
        return False

    def _claims(self, zone: Zone, *, armed_only: bool) -> i64:
        claims: i64 = 0
        for pilot in self._pilots:
            if pilot.post is zone and (_can_fight(pilot) if armed_only else pilot.is_on_duty()):
                claims += 1
        return claims

    def _unclaimed_zone(self, pilot: Pilot, *, defended_too: bool) -> Zone | None:
        best: Zone | None = None
        best_mm: i64 = 0
        for zone in self._zones:
            defended = _is_defended(zone, pilot.robot)
            if (defended_too or not defended) and self._claims(zone, armed_only=False) == 0:
                cost_mm = _distance_mm(pilot.robot, zone) + (DEFENDED_MM if defended else 0)
                if best is None or cost_mm < best_mm:
                    best, best_mm = zone, cost_mm
        return best

    def _zone_to_help(self, pilot: Pilot) -> Zone | None:
        for zone in self._zones:
            if zone is not pilot.post and _is_defended(zone, pilot.robot):
                return zone
        return None

    def _raid(self, member: _Member) -> bool:
        """Trading one's own zone for a contest of theirs costs nothing, and a fight won there gains a lot."""
        world, robot = self._world, member.pilot.robot
        best: Zone | None = None
        best_odds: i64 = 0
        for zone in self._zones:
            if _is_defended(zone, robot) and self._claims(zone, armed_only=True) == 0:
                odds = odds_at(zone, robot)
                if odds > best_odds:
                    best, best_odds = zone, odds
        if best is None or best_odds < self._odds_needed(robot) or ending_would_cost(world, robot):
            return False
        if robot.ready_tick > member.raid_tick:
            member.fruitless_raids = 0
        rest_ticks = self._ticks_in(COMMITMENT_SECONDS) << member.fruitless_raids
        too_soon = member.fruitless_raids > 0 and world.tick < member.raid_tick + 2 * rest_ticks
        if too_soon or world.last_tick - world.tick < self._ticks_in(LAST_RAID_SECONDS):
            return False
        member.raid_tick = world.tick
        member.fruitless_raids = lesser(member.fruitless_raids + 1, MAX_DOUBLINGS)
        self._post(member, best)
        return True

    def _odds_needed(self, robot: Robot) -> i64:
        losing = robot.team.score + income_to_come(self._world, robot) < robot.opponents.score
        return ATTACK_WHEN_LOSING if losing else ATTACK_WHEN_WINNING

    def _hunt(self, member: _Member) -> None:
        """Finish off an enemy that is sheltering, if the award outweighs the zone points that it costs."""
        world, pilot, robot = self._world, member.pilot, member.pilot.robot
        left_ticks = world.last_tick - world.tick
        for enemy in robot.opponents.robots:
            if not _is_sheltering(enemy) or self._hunters_of(enemy) > 0:
                continue
            way_ticks = ticks_to_reach(world, enemy, robot)
            hunt_ticks = way_ticks + ticks_to_finish(enemy, robot)
            cost = zone_points_in(world, lesser(left_ticks, hunt_ticks + way_ticks))
            if hunt_ticks > left_ticks or cost >= world.laws.disable_points:
                continue
            finale = left_ticks <= hunt_ticks + self._ticks_in(FINALE_SECONDS)
            if not finale and self._would_be_last(enemy) and zones_to_be_ahead(world, robot) > 0:
                continue
            if odds_against(enemy, robot) >= self._odds_needed(robot):
                pilot.quarry, member.committed_until_tick = enemy, world.tick + 2 * hunt_ticks
                return

    def _hunters_of(self, enemy: Robot) -> i64:
        hunters: i64 = 0
        for pilot in self._pilots:
            if pilot.quarry is enemy:
                hunters += 1
        return hunters

    def _would_be_last(self, enemy: Robot) -> bool:
        """Unless another is safe in shelter, the fighting may leave this one the last."""
        for other in enemy.team.robots:
            if other is not enemy and _is_sheltering(other) and self._hunters_of(other) == 0:
                return False
        return True


def _is_sheltering(robot: Robot) -> bool:
    home = within(robot.x - robot.spawn_x, robot.y - robot.spawn_y, SHELTER_MM)
    return home and robot.speed_um_s == 0 and robot.is_mobile()


def _can_fight(pilot: Pilot) -> bool:
    return pilot.is_on_duty() and pilot.gunner.can_ever_fire()


def _is_scoring(pilot: Pilot) -> bool:
    return pilot.post.counts(pilot.robot) and not pilot.post.contested


def _is_defended(zone: Zone, robot: Robot) -> bool:
    return zone.occupants & robot.opponents.mask != 0


def _is_outmatched(pilot: Pilot) -> bool:
    """With a weapon, it is too late to turn away once in the zone."""
    robot, post = pilot.robot, pilot.post
    if not _is_defended(post, robot):
        return False
    return not _can_fight(pilot) or (not post.counts(robot) and odds_at(post, robot) < GIVE_UP_BELOW)


def _distance_mm(robot: Robot, zone: Zone) -> i64:
    return length(zone.x - robot.x, zone.y - robot.y)


def _is_in_danger(zone: Zone, opponents: Team) -> bool:
    """An enemy that has settled in a neighbouring zone is no danger to this one."""
    for enemy in opponents.robots:
        approaching = enemy.moved_x * (zone.x - enemy.x) + enemy.moved_y * (zone.y - enemy.y) > 0
        if is_at(zone, enemy) or (approaching and within(enemy.x - zone.x, enemy.y - zone.y, DANGER_MM)):
            return True
    return False
