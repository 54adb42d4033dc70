"""Steers one robot: follows routes, brakes in time, and works free when it is stuck."""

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
    square_root,
    turn_between,
    within,
)
from engine.torqestra.sim.pilots.routes import RouteFinder
from engine.torqestra.sim.state import Robot, World
from engine.torqestra.sim.units import PERCENT, UM_PER_MM

# A detour is kept for this many decisions, unless its corner is reached or the direct way opens.
DETOUR_DECISIONS: Final = 3
CORNER_REACHED_MM: Final = 500
# Beyond this error a robot turns on the spot. Below it, speed is limited so that it swings only so wide.
PIVOT_ABOVE_MDEG: Final = 70 * DEGREE
SWING_MM: Final = 1_000
# It looks this many decisions ahead for a friend crossing its path.
LOOK_AHEAD_DECISIONS: Final = 5
# A robot is stuck when it has driven for this many decisions without leaving a small circle.
STUCK_DECISIONS: Final = 8
STUCK_WITHIN_MM: Final = 250
ESCAPE_DECISIONS: Final = 14
ESCAPE_DIRECTIONS: Final = 12
ESCAPE_MM: Final = 1_500


@final
class Helm:
    def __init__(self, world: World, robot: Robot, routes: RouteFinder) -> None:
        self._robot: Final = robot
        self._routes: Final = routes
        self._decision_ticks = world.laws.decision_ticks
        self._um_s_per_mm_a_tick = UM_PER_MM * world.laws.ticks_per_second
        self._detour_x: i64 = 0
        self._detour_y: i64 = 0
        self._beyond_detour_mm: i64 = 0
        self._detour_decisions: i64 = 0
        self._anchor_x = robot.x
        self._anchor_y = robot.y
        self._decisions_at_anchor: i64 = 0
        self._escape_x: i64 = 0
        self._escape_y: i64 = 0
        self._escape_decisions: i64 = 0
        self._escapes: i64 = 0

    def face(self, direction_mdeg: i64) -> None:
        """Turn so as to point that way at the next decision, or as nearly as can be."""
        robot = self._robot
        error_mdeg = turn_between(robot.heading_mdeg, direction_mdeg)
        full_turn_mdeg = robot.machine.turn_mdeg * self._decision_ticks
        robot.command.turn_percent = clamp(divide(error_mdeg * PERCENT, full_turn_mdeg), PERCENT)

    def drive_to(self, x: i64, y: i64, stop_short_mm: i64, quarry: Robot | None) -> None:
        """Take the shortest clear way, and come to rest `stop_short_mm` before the goal."""
        robot = self._robot
        if self._routes.is_clear(robot, x, y, quarry) or not self._keep_or_find_detour(x, y, quarry):
            self._detour_decisions = 0
            self._steer(x - robot.x, y - robot.y, -stop_short_mm)
        else:
            beyond_mm = greater(0, self._beyond_detour_mm - stop_short_mm)
            self._steer(self._detour_x - robot.x, self._detour_y - robot.y, beyond_mm)

    def _keep_or_find_detour(self, x: i64, y: i64, quarry: Robot | None) -> bool:
        robot, routes = self._robot, self._routes
        reach_mm = CORNER_REACHED_MM + robot.stride_mm * self._decision_ticks
        self._detour_decisions -= 1
        if self._detour_decisions > 0 and not within(
            self._detour_x - robot.x, self._detour_y - robot.y, reach_mm
        ):
            return True
        if not routes.find(robot, x, y, quarry):
            return False
        self._detour_x, self._detour_y = routes.x, routes.y
        self._beyond_detour_mm = routes.length_mm - length(routes.x - robot.x, routes.y - robot.y)
        self._detour_decisions = DETOUR_DECISIONS
        return True

    def _steer(self, east: i64, north: i64, beyond_mm: i64) -> None:
        robot = self._robot
        direction_mdeg = bearing(east, north, robot.heading_mdeg)
        self.face(direction_mdeg)
        error_mdeg = magnitude(turn_between(robot.heading_mdeg, direction_mdeg))
        if error_mdeg > PIVOT_ABOVE_MDEG or self._must_give_way():
            return
        distance_mm = length(east, north)
        speed_um_s = self._speed_to_stop_in(distance_mm + beyond_mm)
        if error_mdeg > 0:
            swing_mm = lesser(distance_mm // 2, SWING_MM)
            turning_um_s = robot.machine.turn_mdeg * swing_mm * self._um_s_per_mm_a_tick // error_mdeg
            speed_um_s = lesser(speed_um_s, turning_um_s)
        robot.command.throttle_percent = lesser(PERCENT, speed_um_s * PERCENT // robot.top_speed_um_s())

    def _must_give_way(self) -> bool:
        """Of two friends on a collision course, the one that has the other more squarely ahead brakes."""
        robot = self._robot
        for friend in robot.team.robots:
            if friend is not robot and friend.stride_mm > 0 and self._would_meet(friend):
                east, north = friend.x - robot.x, friend.y - robot.y
                ahead = east_along(robot.heading_mdeg, east) + north_along(robot.heading_mdeg, north)
                ahead_of_friend = -east_along(friend.heading_mdeg, east) - north_along(
                    friend.heading_mdeg, north
                )
                if ahead > ahead_of_friend or (ahead == ahead_of_friend and robot.slot > friend.slot):
                    return True
        return False

    def _would_meet(self, friend: Robot) -> bool:
        robot = self._robot
        east, north = friend.x - robot.x, friend.y - robot.y
        closing_x, closing_y = robot.moved_x - friend.moved_x, robot.moved_y - friend.moved_y
        approach = east * closing_x + north * closing_y
        if approach <= 0:
            return False
        ticks_to_nearest = approach // (closing_x * closing_x + closing_y * closing_y)
        ticks = lesser(ticks_to_nearest, LOOK_AHEAD_DECISIONS * self._decision_ticks)
        return within(east - closing_x * ticks, north - closing_y * ticks, robot.radius_mm + friend.radius_mm)

    def _speed_to_stop_in(self, distance_mm: i64) -> i64:
        robot = self._robot
        top_um_s = robot.top_speed_um_s()
        # The command holds until the next decision, so that much of the way is already spoken for.
        left_mm = distance_mm - robot.speed_um_s * self._decision_ticks // self._um_s_per_mm_a_tick
        if left_mm <= 0:
            return 0
        square = 2 * robot.machine.acceleration_um_s * left_mm * self._um_s_per_mm_a_tick
        return top_um_s if square >= top_um_s * top_um_s else square_root(square)

    def braking_distance_mm(self) -> i64:
        speed_um_s = self._robot.speed_um_s
        return (
            speed_um_s * speed_um_s // (2 * self._robot.machine.acceleration_um_s * self._um_s_per_mm_a_tick)
        )

    def note_progress(self) -> None:
        """Call at each decision, while the last command still stands."""
        robot = self._robot
        if not within(robot.x - self._anchor_x, robot.y - self._anchor_y, STUCK_WITHIN_MM):
            self._anchor_x, self._anchor_y = robot.x, robot.y
            self._decisions_at_anchor = 0
        elif robot.command.throttle_percent > 0:
            self._decisions_at_anchor += 1
        if self._decisions_at_anchor >= STUCK_DECISIONS:
            self._decisions_at_anchor = self._detour_decisions = 0
            self._plan_escape()

    def _plan_escape(self) -> None:
        """Each attempt starts its search further round to the right, so that a failure is not repeated.

        A robot wedged between two others has no clear way out, but can slide out towards any open place.
        """
        robot = self._robot
        self._escapes += 1
        for attempt in range(i64(ESCAPE_DIRECTIONS)):
            turn_mdeg = (attempt + 2 * self._escapes) * FULL_TURN // ESCAPE_DIRECTIONS
            direction_mdeg = compass(robot.heading_mdeg + turn_mdeg)
            x = robot.x + east_along(direction_mdeg, ESCAPE_MM)
            y = robot.y + north_along(direction_mdeg, ESCAPE_MM)
            if self._routes.has_room(robot, x, y):
                clear = self._routes.is_clear(robot, x, y, None)
                if clear or self._escape_decisions == 0:
                    self._escape_x, self._escape_y, self._escape_decisions = x, y, ESCAPE_DECISIONS
                if clear:
                    return

    def escape(self) -> bool:
        """Carry on working free, if that is under way."""
        east, north = self._escape_x - self._robot.x, self._escape_y - self._robot.y
        if self._escape_decisions == 0 or within(east, north, CORNER_REACHED_MM):
            self._escape_decisions = 0
            return False
        self._escape_decisions -= 1
        self._steer(east, north, 0)
        return True
