"""Cuts each wanted step down to one that overlaps nothing, from the positions at the start of the tick.

Whatever is near a robot fences it in with a straight line, and two robots divide the gap between them. A step
that crosses no fence is safe whatever the others do, so each robot is solved alone and order cannot matter.
"""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.geometry import divide, divide_outwards, greater, length, magnitude, within
from engine.torqestra.sim.state import Robot, Solid, World

_WALLS: Final = 4
# Where a whole slide does not fit, a half, a quarter and so on down to this part are tried.
_SHORTEST_PART: Final = 16


@final
class Fence:
    """Allows a step whose dot product with (x, y) is at most `limit`. Standing still is always allowed."""

    def __init__(self) -> None:
        self.x: i64 = 0
        self.y: i64 = 0
        self.limit: i64 = 0

    def excess(self, step_x: i64, step_y: i64) -> i64:
        return step_x * self.x + step_y * self.y - self.limit


@final
class Collisions:
    def __init__(self, world: World) -> None:
        self._world: Final = world
        self._fences: Final = [Fence() for _ in range(len(world.robots) + len(world.laws.covers) + _WALLS)]
        self._count: i64 = 0

    def resolve(self) -> None:
        for robot in self._world.active:
            if robot.stride_mm > 0:
                self._fence_in(robot)
                self._choose_step(robot)
        for robot in self._world.active:
            robot.x += robot.moved_x
            robot.y += robot.moved_y

    def _fence_in(self, robot: Robot) -> None:
        self._count = 0
        room_x = self._world.laws.half_width_mm - robot.radius_mm
        room_y = self._world.laws.half_height_mm - robot.radius_mm
        if magnitude(robot.x) + robot.stride_mm > room_x:
            self._add(1, 0, room_x - robot.x)
            self._add(-1, 0, room_x + robot.x)
        if magnitude(robot.y) + robot.stride_mm > room_y:
            self._add(0, 1, room_y - robot.y)
            self._add(0, -1, room_y + robot.y)
        x, y, reach_mm = robot.x, robot.y, robot.radius_mm + robot.stride_mm
        for solid in robot.obstacles:
            east_mm = magnitude(solid.x - x) - solid.half_width_mm
            north_mm = magnitude(solid.y - y) - solid.half_height_mm
            if greater(east_mm, north_mm) <= reach_mm + solid.radius_mm + solid.stride_mm:
                self._fence_off(robot, solid)

    def _fence_off(self, robot: Robot, solid: Solid) -> None:
        """The gap is shared in proportion to how fast each is closing it."""
        x, y = solid.east_of(robot.x), solid.north_of(robot.y)
        distance_mm = length(x, y)
        gap_mm = distance_mm - robot.radius_mm - solid.radius_mm
        if solid.stride_mm > 0:
            mine = greater(0, robot.wanted_x * x + robot.wanted_y * y)
            theirs = greater(0, -solid.wanted_x * x - solid.wanted_y * y)
            gap_mm = gap_mm * mine // (mine + theirs) if mine + theirs > 0 else gap_mm // 2
        self._add(x, y, gap_mm * distance_mm)

    def _add(self, x: i64, y: i64, limit: i64) -> None:
        fence = self._fences[self._count]
        fence.x, fence.y, fence.limit = x, y, limit
        self._count += 1

    def _choose_step(self, robot: Robot) -> None:
        if self._allows(robot.wanted_x, robot.wanted_y):
            robot.moved_x, robot.moved_y = robot.wanted_x, robot.wanted_y
            return
        robot.moved_x = robot.moved_y = 0
        for index in range(self._count):
            self._try_sliding(robot, self._fences[index])
            for other in range(index):
                self._try_corner(robot, self._fences[index], self._fences[other])

    def _try_sliding(self, robot: Robot, fence: Fence) -> None:
        part: i64 = 1
        while part <= _SHORTEST_PART:
            x, y = divide(robot.wanted_x, part), divide(robot.wanted_y, part)
            excess = fence.excess(x, y)
            if excess > 0:
                square = fence.x * fence.x + fence.y * fence.y
                x -= divide_outwards(fence.x * excess, square)
                y -= divide_outwards(fence.y * excess, square)
            if self._allows(x, y):
                _keep_if_better(robot, x, y)
                return
            part *= 2

    def _try_corner(self, robot: Robot, one: Fence, other: Fence) -> None:
        """The point where two fences cross, if the wanted step is long enough to get there."""
        cross = one.x * other.y - one.y * other.x
        if cross == 0:
            return
        sign: i64 = 1 if cross > 0 else -1
        x = divide(sign * (one.limit * other.y - other.limit * one.y), magnitude(cross))
        y = divide(sign * (other.limit * one.x - one.limit * other.x), magnitude(cross))
        wanted_mm = length(robot.wanted_x, robot.wanted_y)
        if (
            greater(magnitude(x), magnitude(y)) <= wanted_mm
            and within(x, y, wanted_mm)
            and self._allows(x, y)
        ):
            _keep_if_better(robot, x, y)

    def _allows(self, step_x: i64, step_y: i64) -> bool:
        index: i64 = 0
        while index < self._count and self._fences[index].excess(step_x, step_y) <= 0:
            index += 1
        return index == self._count


def _keep_if_better(robot: Robot, x: i64, y: i64) -> None:
    """The step that goes furthest the wanted way wins, and of two such the one further to the right."""
    further = (x - robot.moved_x) * robot.wanted_x + (y - robot.moved_y) * robot.wanted_y
    rightwards = (x - robot.moved_x) * robot.wanted_y - (y - robot.moved_y) * robot.wanted_x
    if further > 0 or (further == 0 and rightwards > 0):
        robot.moved_x, robot.moved_y = x, y
