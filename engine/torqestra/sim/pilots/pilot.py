"""One robot's pilot: what to do, at each decision, about its post and its target."""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import (
    DEGREE,
    FULL_TURN,
    bearing,
    clamp,
    compass,
    divide,
    east_along,
    greater,
    length,
    lesser,
    magnitude,
    north_along,
    turn_between,
    within,
)
from engine.torqestra.sim.pilots.gunner import Gunner
from engine.torqestra.sim.pilots.helm import Helm
from engine.torqestra.sim.pilots.orders import Orders
from engine.torqestra.sim.pilots.prospects import is_at, is_bound_for
from engine.torqestra.sim.pilots.routes import RouteFinder
from engine.torqestra.sim.pilots.spotter import Spotter
from engine.torqestra.sim.state import (
    ADVANCING,
    ATTACKING,
    CHASING,
    CONTESTING,
    COOLING,
    EVADING,
    FLANKING,
    HOLDING,
    OPENING_RANGE,
    RETREATING,
    SHELTERING,
    STANDING_OFF,
    STRANDED,
    UNSTICKING,
    Robot,
    World,
    Zone,
)
from engine.torqestra.sim.units import PERCENT

# When a zone's centre is taken, so many berths round it are tried, at this share of the way to its edge.
BERTHS: Final = 12
BERTH_PERCENT: Final = 75
# A robot starts braking once it would stop within this share of the way to the edge.
SETTLED_PERCENT: Final = 90
# This near to its spawn, a retreating robot is home.
HOME_MM: Final = 700
# A robot on watch turns only when the nearest enemy is further round than this.
WATCH_ARC_MDEG: Final = 20 * DEGREE
# However far off its sheet says to fight, it closes to this share of its weapon's reach.
LAUNCHER_REACH_PERCENT: Final = 90
MELEE_REACH_PERCENT: Final = 60
# It has arrived at its fighting distance when within this much of it.
DISTANCE_SLACK_MM: Final = 100
# It drives at where a target will be after this long at most.
INTERCEPT_TICKS: Final = 8
# A race to a zone is close if the enemy has at most this much further to go.
CLOSE_RACE_MM: Final = 4_000
# A launcher that is too hot to fire runs this far from melee that is within this share of its distance.
RUN_MM: Final = 4_000
CROWDED_PERCENT: Final = 70
# An unarmed robot dodges melee that is this far beyond its reach, for this many decisions between hits.
DODGE_MM: Final = 1_200
DODGE_DECISIONS: Final = 20
# After so many decisions of flanking a moving target this near, with no shot, the two are circling something.
# The one with the upper hand carries on for longer, so that the other has stopped first.
CIRCLING_MM: Final = 6_000
CIRCLING_DECISIONS: Final = 15
UPPER_HAND_DECISIONS: Final = 10
# It then keeps to its post for this long, and for twice as long each time that the circling starts again.
PAUSE_SECONDS: Final = 3


@final
class Pilot:
    def __init__(self, world: World, robot: Robot, orders: Orders, post: Zone, routes: RouteFinder) -> None:
        self.robot: Final = robot
        self.gunner: Final = Gunner(world, robot, orders.aim)
        # The squad sets these: a zone to take or keep, and perhaps an enemy to finish off first.
        self.post = post
        self.quarry: Robot | None = None
        self._world: Final = world
        self._orders: Final = orders
        self._routes: Final = routes
        self._helm: Final = Helm(world, robot, routes)
        self._spotter: Final = Spotter(world, robot, orders)
        self._berth_x = post.x
        self._berth_y = post.y
        self._fighting_distance_mm = _fighting_distance_mm(robot, orders)
        self._dodges: i64 = 0
        self._circling_decisions: i64 = 0
        self._pauses: i64 = 0
        self._paused_until_tick: i64 = 0

    def is_retreating(self) -> bool:
        return self.robot.core.points < self._orders.retreat_below

    def is_on_duty(self) -> bool:
        return self.robot.is_mobile() and not self.is_retreating()

    def decide(self) -> None:
        command = self.robot.command
        self._helm.note_progress()
        command.clear()
        target = self._spotter.choose(self.post, self.quarry) if self.gunner.can_ever_fire() else None
        if target is not None:
            command.target = target.index
            self.gunner.take_aim(target)
        command.intent = self._manoeuvre(target)
        self._mind_the_circling(target)
        self._mind_the_heat()
        if target is not None:
            self.gunner.fire_if_worthwhile(target)

    def _manoeuvre(self, target: Robot | None) -> i64:
        """Sets the throttle and the turn, and returns the intent behind them."""
        if not self.robot.is_mobile():
            return STRANDED
        if self._helm.escape():
            return UNSTICKING
        if self.is_retreating():
            return self._retreat(target)
        if target is not None and self._should_engage(target):
            return self._engage(target)
        if not self.gunner.can_ever_fire() and self._dodge():
            return EVADING
        if self._should_stand_off():
            return self._stand_off(target)
        return self._occupy(target)

    def _retreat(self, target: Robot | None) -> i64:
        robot = self.robot
        taken = not self._routes.has_room(robot, robot.spawn_x, robot.spawn_y)
        near_mm = HOME_MM + (2 * robot.radius_mm if taken else 0)
        if within(robot.spawn_x - robot.x, robot.spawn_y - robot.y, near_mm):
            self._watch(target)
            return SHELTERING
        self._helm.drive_to(robot.spawn_x, robot.spawn_y, 0, None)
        return RETREATING

    def _should_engage(self, target: Robot) -> bool:
        """Whether to move for the fight's sake. A robot that does not still shoots from where it is."""
        robot, post = self.robot, self.post
        if self._world.tick < self._paused_until_tick and not self.gunner.line_is_clear:
            return False
        if target is self.quarry or post.counts(target):
            return True
        scoring = post.counts(robot) and not post.contested
        if robot.machine.arms.flight_mm > 0:
            defended = post.occupants & robot.opponents.mask != 0
            return not scoring and (defended or is_at(post, target))
        if self._spotter.is_threat(target):
            return True
        if robot.is_within(target, self._orders.distance_mm) and target.is_mobile():
            return True
        return not scoring and is_at(post, target)

    def _engage(self, target: Robot) -> i64:
        robot, gunner, post = self.robot, self.gunner, self.post
        too_hot = gunner.is_too_hot(target)
        if robot.machine.arms.flight_mm > 0 and too_hot:
            if self._open_range(target):
                return OPENING_RANGE
            if post.holder is robot.opponents:
                # It cannot shoot them out of the zone for now, but it can stop them scoring.
                return self._occupy(target)
        near_enough = robot.is_within(target, self._fighting_distance_mm + DISTANCE_SLACK_MM)
        # Chasing an outsider would hand the zone to whoever is contesting it.
        keeps_contest = post.contested and post.counts(robot) and not post.counts(target) and gunner.in_range
        if (near_enough or keeps_contest) and gunner.line_is_clear:
            self._helm.face(gunner.direction_mdeg)
            return COOLING if too_hot else ATTACKING
        return self._close_on(target)

    def _close_on(self, target: Robot) -> i64:
        robot, gunner = self.robot, self.gunner
        ticks = lesser(INTERCEPT_TICKS, length(target.x - robot.x, target.y - robot.y) // robot.radius_mm)
        x, y = target.x + target.moved_x * ticks, target.y + target.moved_y * ticks
        if not gunner.line_is_clear:
            self._helm.drive_to(x, y, robot.radius_mm, target)
            return FLANKING
        self._helm.drive_to(x, y, self._fighting_distance_mm, target)
        if gunner.is_nearly_ready() and gunner.in_range and not gunner.is_too_hot(target):
            self._helm.face(gunner.direction_mdeg)
        return CHASING

    def _should_stand_off(self) -> bool:
        """A long-range launcher lets an enemy win a close race to the zone, and shoots it there."""
        robot, post = self.robot, self.post
        if robot.machine.arms.flight_mm == 0 or not self.gunner.can_ever_fire() or is_at(post, robot):
            return False
        if self._fighting_distance_mm < 2 * robot.machine.zone_reach_mm:
            return False
        race_mm = length(post.x - robot.x, post.y - robot.y) + CLOSE_RACE_MM
        for enemy in robot.opponents.robots:
            if within(post.x - enemy.x, post.y - enemy.y, race_mm) and is_bound_for(post, enemy):
                return True
        return False

    def _stand_off(self, target: Robot | None) -> i64:
        robot, post = self.robot, self.post
        if within(post.x - robot.x, post.y - robot.y, self._fighting_distance_mm + DISTANCE_SLACK_MM):
            self._watch(target)
        else:
            self._helm.drive_to(post.x, post.y, self._fighting_distance_mm, None)
        return STANDING_OFF

    def _open_range(self, target: Robot) -> bool:
        """There is no reverse, so regaining distance means turning away: worth it only between shots."""
        robot = self.robot
        crowded = robot.is_within(target, self._fighting_distance_mm * CROWDED_PERCENT // PERCENT)
        outruns = robot.top_speed_um_s() > target.top_speed_um_s()
        if not (crowded and outruns and target.is_armed() and target.machine.arms.flight_mm == 0):
            return False
        away_mdeg = bearing(robot.x - target.x, robot.y - target.y, robot.heading_mdeg)
        return self._go_if_free(
            robot.x + east_along(away_mdeg, RUN_MM), robot.y + north_along(away_mdeg, RUN_MM)
        )

    def _dodge(self) -> bool:
        """An unarmed robot still denies a zone, and lasts longer by keeping to its far side."""
        robot, post = self.robot, self.post
        if self._world.tick - robot.struck_tick <= self._world.laws.decision_ticks:
            self._dodges = 0
        enemy = self._spotter.nearest_armed_enemy()
        if enemy is None or self._dodges == DODGE_DECISIONS or not post.counts(robot):
            return False
        arms = enemy.machine.arms
        if arms.flight_mm > 0 or not robot.is_within(enemy, arms.range_mm + DODGE_MM):
            return False
        self._dodges += 1
        away_mdeg = bearing(post.x - enemy.x, post.y - enemy.y, robot.heading_mdeg)
        out_mm = robot.machine.zone_reach_mm * BERTH_PERCENT // PERCENT
        return self._go_if_free(
            post.x + east_along(away_mdeg, out_mm), post.y + north_along(away_mdeg, out_mm)
        )

    def _go_if_free(self, x: i64, y: i64) -> bool:
        robot = self.robot
        if within(x - robot.x, y - robot.y, robot.radius_mm) or not self._routes.has_room(robot, x, y):
            return False
        self._helm.drive_to(x, y, 0, None)
        return True

    def _occupy(self, target: Robot | None) -> i64:
        robot, post = self.robot, self.post
        if not (post.counts(robot) and self._would_stop_in_post()):
            self._drive_to_berth()
            return ADVANCING
        # Turning while it brakes could carry it anywhere within its braking distance.
        room_mm = robot.machine.zone_reach_mm - self._helm.braking_distance_mm()
        if room_mm > 0 and within(robot.x - post.x, robot.y - post.y, room_mm):
            self._watch(target)
        return CONTESTING if post.contested else HOLDING

    def _would_stop_in_post(self) -> bool:
        robot, post = self.robot, self.post
        if robot.moved_x == 0 and robot.moved_y == 0:
            return True
        braking_mm = self._helm.braking_distance_mm()
        east = robot.x + east_along(robot.heading_mdeg, braking_mm) - post.x
        north = robot.y + north_along(robot.heading_mdeg, braking_mm) - post.y
        return within(east, north, robot.machine.zone_reach_mm * SETTLED_PERCENT // PERCENT)

    def _drive_to_berth(self) -> None:
        robot, post = self.robot, self.post
        in_post = within(self._berth_x - post.x, self._berth_y - post.y, robot.machine.zone_reach_mm)
        if not (in_post and self._routes.has_room(robot, self._berth_x, self._berth_y)):
            self._choose_berth()
        self._helm.drive_to(self._berth_x, self._berth_y, 0, None)

    def _choose_berth(self) -> None:
        """The centre of its post if that is free, or else the nearest free place in it."""
        robot, post = self.robot, self.post
        self._berth_x, self._berth_y = post.x, post.y
        if self._routes.has_room(robot, post.x, post.y):
            return
        out_mm = robot.machine.zone_reach_mm * BERTH_PERCENT // PERCENT
        near_side_mdeg = bearing(robot.x - post.x, robot.y - post.y, robot.heading_mdeg)
        for berth in range(i64(BERTHS)):
            turn_mdeg = (berth + 1) // 2 * FULL_TURN // BERTHS
            side_mdeg = compass(near_side_mdeg + (turn_mdeg if berth & 1 else -turn_mdeg))
            x, y = post.x + east_along(side_mdeg, out_mm), post.y + north_along(side_mdeg, out_mm)
            if self._routes.has_room(robot, x, y):
                self._berth_x, self._berth_y = x, y
                return

    def _watch(self, target: Robot | None) -> None:
        """Face the target, or else keep the front panel towards whoever is most likely to come."""
        robot = self.robot
        if target is not None:
            self._helm.face(self.gunner.direction_mdeg)
            return
        enemy = self._spotter.nearest_armed_enemy()
        if enemy is not None:
            direction_mdeg = bearing(enemy.x - robot.x, enemy.y - robot.y, robot.heading_mdeg)
            if magnitude(turn_between(robot.heading_mdeg, direction_mdeg)) > WATCH_ARC_MDEG:
                self._helm.face(direction_mdeg)

    def _mind_the_circling(self, target: Robot | None) -> None:
        """Two robots that each go round an obstacle to get at the other never meet, until one stops."""
        robot, world = self.robot, self._world
        if target is None or robot.ready_tick > world.tick:
            self._circling_decisions = self._pauses = self._paused_until_tick = 0
            return
        if robot.command.intent == FLANKING and target.stride_mm > 0 and robot.is_within(target, CIRCLING_MM):
            self._circling_decisions += 1
            patience = CIRCLING_DECISIONS + (UPPER_HAND_DECISIONS if _has_upper_hand(robot, target) else 0)
            if self._circling_decisions >= patience:
                pause_ticks = PAUSE_SECONDS * world.laws.ticks_per_second << self._pauses
                self._paused_until_tick = world.tick + pause_ticks
                self._circling_decisions = 0
                self._pauses += 1

    def _mind_the_heat(self) -> None:
        """Never overheat by driving alone."""
        robot, command, laws = self.robot, self.robot.command, self._world.laws
        per_percent_nhu = robot.machine.drive_mj_per_percent * laws.drive_heat_nhu_per_mj
        room_nhu = (laws.overheat_at_nhu - 1 - robot.heat_nhu) // laws.decision_ticks
        spare_nhu = room_nhu + robot.machine.cooling_nhu - laws.core_heat_nhu
        if not robot.overheated and 0 <= spare_nhu < per_percent_nhu * PERCENT:
            command.throttle_percent = lesser(command.throttle_percent, spare_nhu // per_percent_nhu)
            command.turn_percent = clamp(command.turn_percent, spare_nhu // per_percent_nhu)


def _has_upper_hand(robot: Robot, target: Robot) -> bool:
    if robot.top_speed_um_s() != target.top_speed_um_s():
        return robot.top_speed_um_s() > target.top_speed_um_s()
    return robot.core.points > target.core.points


def _fighting_distance_mm(robot: Robot, orders: Orders) -> i64:
    arms, touching_mm = robot.machine.arms, 2 * robot.radius_mm
    share = LAUNCHER_REACH_PERCENT if arms.flight_mm > 0 else MELEE_REACH_PERCENT
    furthest_mm = touching_mm + divide((arms.range_mm - touching_mm) * share, PERCENT)
    return greater(touching_mm, lesser(orders.distance_mm, furthest_mm))
