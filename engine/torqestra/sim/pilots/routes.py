"""Finds ways round cover, wrecks and robots.

It is A* over a visibility graph that grows as it is searched: an obstacle's corners join the graph only once
that obstacle has blocked a leg. Most searches meet one obstacle, and nothing has to be worked out beforehand.
"""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import HALF_TURN, bearing, greater, length, magnitude, turn_between, within
from engine.torqestra.sim.state import Robot, Solid, World

# Corners stand this much further off than a robot needs, so that the legs between them are clear.
CORNER_MARGIN_MM: Final = 200
# A robot that is faster than this will have gone by the time that it matters.
STANDING_MM_S: Final = 1_000
# Turning right round is as bad as a way that is this much longer.
HALF_TURN_COST_MM: Final = 3_000
MAX_CORNERS: Final = 64
MAX_EXPANSIONS: Final = 24
_UNREACHED: Final = 1 << 40


def obstructs(solid: Solid, x: i64, y: i64, to_x: i64, to_y: i64, radius_mm: i64) -> bool:
    """Whether a circle moving along the line would meet the solid between the two ends."""
    line_x, line_y = to_x - x, to_y - y
    apart_mm = solid.radius_mm + radius_mm
    # How far the box is from the endless line, multiplied by the line's length. Most are nowhere near.
    aside = magnitude((solid.x - x) * line_y - (solid.y - y) * line_x)
    aside -= solid.half_width_mm * magnitude(line_y) + solid.half_height_mm * magnitude(line_x)
    if aside > apart_mm * (magnitude(line_x) + magnitude(line_y)) or not _lies_between(
        solid, x, y, to_x, to_y
    ):
        return False
    return aside <= 0 or aside < apart_mm * length(line_x, line_y)


def _lies_between(solid: Solid, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
    line_x, line_y = to_x - x, to_y - y
    is_ahead = solid.east_of(x) * line_x + solid.north_of(y) * line_y > 0
    return is_ahead and solid.east_of(to_x) * line_x + solid.north_of(to_y) * line_y <= 0


@final
class _Corner:
    def __init__(self) -> None:
        self.x: i64 = 0
        self.y: i64 = 0
        self.behind_mm: i64 = 0
        self.ahead_mm: i64 = 0
        # The first corner of the best way here, which is all that a helm needs.
        self.first: i64 = 0
        self.expanded = False


def _may_be_shortcut(start: _Corner, corner: _Corner) -> bool:
    """A leg is no shorter than its longer side, which rules most out without a square root."""
    least_mm = greater(magnitude(corner.x - start.x), magnitude(corner.y - start.y))
    return start.behind_mm + least_mm < corner.behind_mm


@final
class RouteFinder:
    """One serves a whole team. After `find`, the route starts towards (`x`, `y`) and is `length_mm` long."""

    def __init__(self, world: World) -> None:
        self.x: i64 = 0
        self.y: i64 = 0
        self.length_mm: i64 = 0
        self._world: Final = world
        self._standing_mm_a_tick = STANDING_MM_S // world.laws.ticks_per_second
        self._corners: Final[list[_Corner]] = []
        self._count: i64 = 0
        self._met: i64 = 0
        self._goal_x: i64 = 0
        self._goal_y: i64 = 0

    def is_clear(self, robot: Robot, to_x: i64, to_y: i64, quarry: Robot | None) -> bool:
        return self._blocker(robot, robot.x, robot.y, to_x, to_y, quarry) < 0

    def has_room(self, robot: Robot, x: i64, y: i64) -> bool:
        return self._crowder(robot, x, y, None) < 0 and self._world.is_inside_walls(x, y, robot.radius_mm)

    def find(self, robot: Robot, to_x: i64, to_y: i64, quarry: Robot | None) -> bool:
        """`quarry` is a robot being driven at, and so no obstacle."""
        self._count = self._met = 0
        self._goal_x, self._goal_y = to_x, to_y
        self._add_corner(robot.x, robot.y)
        self._corners[0].behind_mm = 0
        for _ in range(MAX_EXPANSIONS):
            index = self._most_promising()
            if index < 0:
                break
            corner = self._corners[index]
            if self._reaches(robot, corner, to_x, to_y, quarry):
                first = self._corners[corner.first]
                self.x, self.y = (to_x, to_y) if index == 0 else (first.x, first.y)
                turning_mm = 0 if index == 0 else self._turning_cost_mm(robot, first)
                self.length_mm = corner.behind_mm + corner.ahead_mm - turning_mm
                return True
            self._expand(robot, index, quarry)
        return False

    def _most_promising(self) -> i64:
        best: i64 = -1
        best_mm: i64 = _UNREACHED
        for index in range(self._count):
            corner = self._corners[index]
            if not corner.expanded and corner.behind_mm + corner.ahead_mm < best_mm:
                best, best_mm = index, corner.behind_mm + corner.ahead_mm
        return best

    def _expand(self, robot: Robot, start_index: i64, quarry: Robot | None) -> None:
        start = self._corners[start_index]
        start.expanded = True
        index: i64 = 1
        while index < self._count:
            corner = self._corners[index]
            if not corner.expanded and _may_be_shortcut(start, corner):
                behind_mm = start.behind_mm + length(corner.x - start.x, corner.y - start.y)
                if start_index == 0:
                    behind_mm += self._turning_cost_mm(robot, corner)
                if behind_mm < corner.behind_mm and self._reaches(robot, start, corner.x, corner.y, quarry):
                    corner.behind_mm = behind_mm
                    corner.first = index if start_index == 0 else start.first
            index += 1

    def _reaches(self, robot: Robot, start: _Corner, to_x: i64, to_y: i64, quarry: Robot | None) -> bool:
        blocker = self._blocker(robot, start.x, start.y, to_x, to_y, quarry)
        if blocker >= 0:
            self._meet(robot, blocker, quarry)
        return blocker < 0

    def _blocker(self, robot: Robot, x: i64, y: i64, to_x: i64, to_y: i64, quarry: Robot | None) -> i64:
        """Which of the robot's obstacles is across the line, or -1."""
        for index in range(i64(len(robot.obstacles))):
            solid = robot.obstacles[index]
            if obstructs(solid, x, y, to_x, to_y, robot.radius_mm) and self._is_in_the_way(solid, quarry):
                return index
        return -1

    def _meet(self, robot: Robot, obstacle: i64, quarry: Robot | None) -> None:
        """Add an octagon of corners round an obstacle, listed in the team's own frame."""
        if (self._met >> obstacle) & 1 == 1:
            return
        self._met |= 1 << obstacle
        solid = robot.obstacles[obstacle]
        far_mm = solid.radius_mm + robot.radius_mm + CORNER_MARGIN_MM
        near_mm = far_mm * 5 // 12
        for corner in range(i64(8)):
            east_mm = solid.half_width_mm + (far_mm if corner & 1 else near_mm)
            north_mm = solid.half_height_mm + (near_mm if corner & 1 else far_mm)
            x = solid.x + robot.team.facing * (east_mm if corner & 2 else -east_mm)
            y = solid.y + robot.team.facing * (north_mm if corner & 4 else -north_mm)
            neighbour = self._crowder(robot, x, y, quarry)
            if neighbour >= 0:
                # There is no way between the two, so the way round goes round both.
                self._meet(robot, neighbour, quarry)
            elif self._is_worth_visiting(robot, x, y):
                self._add_corner(x, y)

    def _is_worth_visiting(self, robot: Robot, x: i64, y: i64) -> bool:
        """A corner that the robot stands on would be no step forward."""
        reached = within(x - robot.x, y - robot.y, CORNER_MARGIN_MM)
        return (
            self._count < MAX_CORNERS and not reached and self._world.is_inside_walls(x, y, robot.radius_mm)
        )

    def _crowder(self, robot: Robot, x: i64, y: i64, quarry: Robot | None) -> i64:
        for index in range(i64(len(robot.obstacles))):
            solid = robot.obstacles[index]
            if solid.crowds(x, y, robot.radius_mm) and self._is_in_the_way(solid, quarry):
                return index
        return -1

    def _add_corner(self, x: i64, y: i64) -> None:
        if self._count == len(self._corners):
            self._corners.append(_Corner())
        corner = self._corners[self._count]
        self._count += 1
        corner.x, corner.y = x, y
        corner.behind_mm = _UNREACHED
        corner.ahead_mm = length(self._goal_x - x, self._goal_y - y)
        corner.first = 0
        corner.expanded = False

    def _turning_cost_mm(self, robot: Robot, corner: _Corner) -> i64:
        """Without it, two ways of nearly equal length would each win in turn."""
        direction_mdeg = bearing(corner.x - robot.x, corner.y - robot.y, robot.heading_mdeg)
        return magnitude(turn_between(robot.heading_mdeg, direction_mdeg)) * HALF_TURN_COST_MM // HALF_TURN

    def _is_in_the_way(self, solid: Solid, quarry: Robot | None) -> bool:
        return solid is not quarry and within(solid.moved_x, solid.moved_y, self._standing_mm_a_tick)
