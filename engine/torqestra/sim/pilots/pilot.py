"""One robot's pilot: what to do about its post and its target, five times a second."""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import (
    DEGREE,
    bearing,
    divide,
    east_part,
    greater,
    length,
    lesser,
    magnitude,
    north_part,
    turn_between,
    unscale,
    within,
)
from engine.torqestra.sim.pilots.gunner import Gunner
from engine.torqestra.sim.pilots.helm import Helm
from engine.torqestra.sim.pilots.orders import Orders
from engine.torqestra.sim.pilots.routes import RouteFinder
from engine.torqestra.sim.pilots.targets import choose_target, is_at, is_threat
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
    STRANDED,
    UNSTICKING,
    Robot,
    World,
    Zone,
)
from engine.torqestra.sim.units import PERCENT

# A robot settles this far inside the edge of its zone, and counts this near to its spawn as home.
ZONE_MARGIN_MM: Final = 400
HOME_MM: Final = 1_000
# A robot on watch turns only when the nearest enemy is further round than this.
WATCH_ARC_MDEG: Final = 20 * DEGREE
# However far off its sheet says to fight, it closes to this share of its weapon's reach.
SURE_REACH_PERCENT: Final = 90
MELEE_REACH_PERCENT: Final = 60
# It has arrived at its fighting distance when within this much of it.
DISTANCE_SLACK_MM: Final = 100
# It drives at where a target will be after this long at most.
INTERCEPT_TICKS: Final = 8
# A launcher runs from a slower melee robot inside the first share of its distance, until past the second.
CROWDED_PERCENT: Final = 55
ROOMY_PERCENT: Final = 85
OUTRUN_PERCENT: Final = 130
RUN_MM: Final = 4_000
# An unarmed robot dodges an armed one that is this far beyond its reach.
DODGE_MM: Final = 1_200


@final
class Pilot:
    def __init__(self, world: World, robot: Robot, orders: Orders, post: Zone, routes: RouteFinder) -> None:
        self.robot = robot
        self.gunner = Gunner(world, robot, orders.aim)
        # The zone that it is to take or keep, which the squad may change.
        self.post = post
        self.posted_tick: i64 = 0
        self._world = world
        self._orders = orders
        self._routes = routes
        self._helm = Helm(world, robot, routes)
        self._target: Robot | None = None
        self._home_x = robot.x
        self._home_y = robot.y
        self._fighting_distance_mm = _fighting_distance_mm(robot, orders)
        self._opening_range = False

    def is_retreating(self) -> bool:
        return self.robot.core.points < self._orders.retreat_below

    def is_on_duty(self) -> bool:
        return self.robot.is_mobile() and not self.is_retreating()

    def decide(self) -> None:
        robot, command = self.robot, self.robot.command
        self._helm.note_progress()
        command.clear()
        target: Robot | None = None
        if self.gunner.can_ever_fire():
            target = choose_target(self._world, robot, self._orders, self.post, self._target)
        self._target = target
        if target is not None:
            command.target = target.index
            self.gunner.take_aim(target)
        command.intent = self._manoeuvre(target)
        if target is not None:
            self.gunner.fire_if_worthwhile(target)
        self._mind_the_heat()

    def _manoeuvre(self, target: Robot | None) -> i64:
        """Sets the throttle and the turn, and returns the intent behind them."""
        if not self.robot.is_mobile():
            self._watch(target)
            return STRANDED
        if self._helm.escape():
            return UNSTICKING
        if self.is_retreating():
            return self._retreat(target)
        if target is not None and self._should_engage(target):
            return self._engage(target)
        self._opening_range = False
        if not self.gunner.can_ever_fire() and self._dodge():
            return EVADING
        return self._occupy(target)

    def _retreat(self, target: Robot | None) -> i64:
        if within(self._home_x - self.robot.x, self._home_y - self.robot.y, HOME_MM + self.robot.radius_mm):
            self._watch(target)
            return SHELTERING
        self._helm.drive_to(self._home_x, self._home_y, 0, None)
        return RETREATING

    def _should_engage(self, target: Robot) -> bool:
        """Whether to move for the fight's sake. A robot that does not still shoots from where it is."""
        robot, post = self.robot, self.post
        if post.counts(target):
            return True
        scoring = post.counts(robot) and not post.contested
        if robot.machine.arms.flight_mm > 0:
            if post.contested:
                return post.counts(robot) or self.gunner.line_is_clear
            return not scoring and (is_at(post, target) or post.holder is robot.opponents)
        if is_threat(self._world, robot, target):
            return True
        if robot.is_within(target, self._orders.distance_mm) and target.is_mobile():
            return True
        return not scoring and is_at(post, target)

    def _engage(self, target: Robot) -> i64:
        robot, gunner = self.robot, self.gunner
        if self._open_range(target):
            return OPENING_RANGE
        near_enough = robot.is_within(target, self._fighting_distance_mm + DISTANCE_SLACK_MM)
        if near_enough and gunner.line_is_clear:
            if not gunner.is_too_hot(target):
                self._helm.face(gunner.direction_mdeg)
                return ATTACKING
            if robot.machine.arms.flight_mm > 0 and self.post.holder is robot.opponents:
                # It cannot shoot them out of the zone for now, but it can stop them scoring.
                return self._occupy(target)
            self._helm.face(gunner.direction_mdeg)
            return COOLING
        ticks = lesser(INTERCEPT_TICKS, length(target.x - robot.x, target.y - robot.y) // robot.radius_mm)
        x, y = target.x + target.moved_x * ticks, target.y + target.moved_y * ticks
        if not gunner.line_is_clear:
            self._helm.drive_to(x, y, 2 * robot.radius_mm, target)
            return FLANKING
        self._helm.drive_to(x, y, self._fighting_distance_mm, target)
        if gunner.in_range and robot.ready_tick < self._world.tick + 2 * self._world.laws.decision_ticks:
            self._helm.face(gunner.direction_mdeg)
        return CHASING

    def _open_range(self, target: Robot) -> bool:
        """There is no reverse, so regaining distance means turning away: worth it only for a faster robot."""
        robot = self.robot
        share = ROOMY_PERCENT if self._opening_range else CROWDED_PERCENT
        self._opening_range = (
            robot.machine.arms.flight_mm > 0
            and target.machine.arms.flight_mm == 0
            and target.is_armed()
            and robot.is_within(target, self._fighting_distance_mm * share // PERCENT)
            and robot.top_speed_um_s() * PERCENT >= target.top_speed_um_s() * OUTRUN_PERCENT
            and (self._opening_range or not robot.is_within(target, target.machine.arms.range_mm + DODGE_MM))
            and self._run_from(target)
        )
        return self._opening_range

    def _run_from(self, enemy: Robot) -> bool:
        robot = self.robot
        away_mdeg = bearing(robot.x - enemy.x, robot.y - enemy.y, robot.heading_mdeg)
        x = robot.x + unscale(east_part(away_mdeg) * RUN_MM)
        y = robot.y + unscale(north_part(away_mdeg) * RUN_MM)
        if not self._routes.has_room(robot, x, y, None):
            return False
        self._helm.drive_to(x, y, 0, None)
        return True

    def _dodge(self) -> bool:
        """An unarmed robot still denies a zone, and lasts longer by keeping to its far side."""
        robot, post = self.robot, self.post
        enemy = self._nearest_armed_enemy()
        if enemy is None or not post.counts(robot) or enemy.machine.arms.flight_mm > 0:
            return False
        if not robot.is_within(enemy, enemy.machine.arms.range_mm + DODGE_MM):
            return False
        away_mdeg = bearing(post.x - enemy.x, post.y - enemy.y, robot.heading_mdeg)
        edge_mm = robot.machine.zone_reach_mm - ZONE_MARGIN_MM
        x = post.x + unscale(east_part(away_mdeg) * edge_mm)
        y = post.y + unscale(north_part(away_mdeg) * edge_mm)
        if within(x - robot.x, y - robot.y, robot.radius_mm) or not self._routes.has_room(robot, x, y, None):
            return False
        self._helm.drive_to(x, y, 0, None)
        return True

    def _occupy(self, target: Robot | None) -> i64:
        robot, post = self.robot, self.post
        if not (post.counts(robot) and self._would_stop_in_post()):
            self._helm.drive_to(post.x, post.y, 0, None)
            return ADVANCING
        self._watch(target)
        return CONTESTING if post.contested else HOLDING

    def _would_stop_in_post(self) -> bool:
        robot, post = self.robot, self.post
        east, north = robot.x - post.x, robot.y - post.y
        if robot.speed_um_s == 0:
            return True
        # A turning robot could stop anywhere within its braking distance.
        reach_mm = robot.machine.zone_reach_mm
        room_mm = reach_mm - lesser(ZONE_MARGIN_MM, reach_mm // 4) - self._helm.braking_distance_mm()
        return room_mm > 0 and within(east, north, room_mm)

    def _watch(self, target: Robot | None) -> None:
        """Face the target, or else keep the front panel towards whoever is most likely to come."""
        robot = self.robot
        if target is not None:
            self._helm.face(self.gunner.direction_mdeg)
            return
        enemy = self._nearest_armed_enemy()
        if enemy is not None:
            direction_mdeg = bearing(enemy.x - robot.x, enemy.y - robot.y, robot.heading_mdeg)
            if magnitude(turn_between(robot.heading_mdeg, direction_mdeg)) > WATCH_ARC_MDEG:
                self._helm.face(direction_mdeg)

    def _nearest_armed_enemy(self) -> Robot | None:
        nearest: Robot | None = None
        nearest_square: i64 = 0
        for enemy in self.robot.opponents.robots:
            east, north = enemy.x - self.robot.x, enemy.y - self.robot.y
            square = east * east + north * north
            if enemy.is_armed() and (nearest is None or square < nearest_square):
                nearest, nearest_square = enemy, square
        return nearest

    def _mind_the_heat(self) -> None:
        """Never overheat by driving alone."""
        robot, command, laws = self.robot, self.robot.command, self._world.laws
        per_percent_nhu = robot.machine.drive_mj_per_percent * laws.drive_heat_nhu_per_mj
        room_nhu = laws.overheat_at_nhu - 1 - robot.heat_nhu
        if (
            robot.overheated
            or per_percent_nhu * PERCENT * laws.decision_ticks < room_nhu
            or per_percent_nhu == 0
        ):
            return
        spare_nhu = room_nhu // laws.decision_ticks + robot.machine.cooling_nhu - laws.core_heat_nhu
        most_percent = greater(0, spare_nhu // per_percent_nhu)
        command.throttle_percent = lesser(command.throttle_percent, most_percent)
        command.turn_percent = greater(-most_percent, lesser(command.turn_percent, most_percent))


def _fighting_distance_mm(robot: Robot, orders: Orders) -> i64:
    arms, touching_mm = robot.machine.arms, 2 * robot.radius_mm
    share = SURE_REACH_PERCENT if arms.flight_mm > 0 else MELEE_REACH_PERCENT
    furthest_mm = touching_mm + divide((arms.range_mm - touching_mm) * share, PERCENT)
    return greater(touching_mm, lesser(orders.distance_mm, furthest_mm))
