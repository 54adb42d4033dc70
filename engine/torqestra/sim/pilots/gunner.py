"""Aims one robot's weapon, and decides whether a shot is worth its heat and its risk."""

from typing import Final, final

from mypy_extensions import i64

from engine.torqestra.sim.damage import panel_facing, part_behind
from engine.torqestra.sim.geometry import (
    DEGREE,
    bearing,
    clamp,
    compass,
    divide,
    greater,
    length,
    lesser,
    magnitude,
    square_root,
    turn_between,
    within,
)
from engine.torqestra.sim.pilots.routes import obstructs
from engine.torqestra.sim.state import AT_BODY, AT_WEAPON, Robot, World
from engine.torqestra.sim.units import PERCENT

# A line of fire must miss scenery by the first and friends by the second, plus however far they may move.
SCENERY_MARGIN_MM: Final = 30
FRIEND_MARGIN_MM: Final = 150
# Without perfect aim, a shot that passes this share of the target's radius from its centre will do.
GRAZE_PERCENT: Final = 60
# It keeps within this share of the firing arc, as its heading on the firing tick is only an estimate.
ARC_PERCENT: Final = 90
# An angle of one radian, for which the arc is as long as the radius.
_RADIAN_MDEG: Final = 57 * DEGREE


def has_line_of_fire(robot: Robot, target: Robot, x: i64, y: i64) -> bool:
    """Whether an attack towards that point would get there. Another enemy in the way is no loss."""
    for solid in robot.obstacles:
        margin_mm: i64 = SCENERY_MARGIN_MM
        if isinstance(solid, Robot) and not solid.disabled:
            if solid.team is target.team:
                continue
            margin_mm = FRIEND_MARGIN_MM + 2 * solid.stride_mm
        if obstructs(solid, robot.x, robot.y, x, y, margin_mm):
            return False
    return True


@final
class Gunner:
    """`take_aim` sets `direction_mdeg`, `in_range` and `line_is_clear`, which the pilot steers by."""

    def __init__(self, world: World, robot: Robot, preferred_aim: i64) -> None:
        self.direction_mdeg: i64 = 0
        self.in_range = False
        self.line_is_clear = False
        self._world: Final = world
        self._robot: Final = robot
        self._preferred_aim = preferred_aim
        self._distance_squared: i64 = 0
        self._wait_ticks: i64 = 0
        machine = robot.machine
        spare_mj = machine.output_mj - machine.idle_mj - machine.arms.shot_mj
        self._affordable_percent: i64 = -1 if spare_mj < 0 else spare_mj // machine.drive_mj_per_percent

    def can_ever_fire(self) -> bool:
        return self._robot.is_armed() and self._affordable_percent >= 0

    def is_nearly_ready(self) -> bool:
        """Whether it is time to line up for the next shot."""
        return self._wait_ticks < 2 * self._world.laws.decision_ticks

    def take_aim(self, target: Robot) -> None:
        """Aim at where the target will be when the attack arrives, if both keep their course."""
        robot, arms = self._robot, self._robot.machine.arms
        self._wait_ticks = greater(0, robot.ready_tick - self._world.tick)
        moves = lesser(self._wait_ticks, self._world.laws.decision_ticks) + 1
        east = target.x - robot.x + (target.moved_x - robot.moved_x) * moves
        north = target.y - robot.y + (target.moved_y - robot.moved_y) * moves
        if arms.flight_mm > 0 and (target.moved_x != 0 or target.moved_y != 0):
            flight_ticks = self._flight_ticks(east, north)
            flight_ticks = self._flight_ticks(
                east + target.moved_x * flight_ticks, north + target.moved_y * flight_ticks
            )
            east += target.moved_x * flight_ticks
            north += target.moved_y * flight_ticks
        if east * (target.x - robot.x) + north * (target.y - robot.y) <= 0:
            # They cannot pass through each other.
            east, north = target.x - robot.x, target.y - robot.y
        self.direction_mdeg = bearing(east, north, robot.heading_mdeg)
        self._distance_squared = east * east + north * north
        self.in_range = within(east, north, arms.range_mm)
        self.line_is_clear = has_line_of_fire(robot, target, robot.x + east, robot.y + north)

    def _flight_ticks(self, east: i64, north: i64) -> i64:
        """Whole ticks after the one on which it is fired."""
        arms = self._robot.machine.arms
        return (
            greater(0, lesser(length(east, north), arms.range_mm) - self._robot.radius_mm) // arms.flight_mm
        )

    def is_too_hot(self, target: Robot) -> bool:
        """Overheating is a fair price only for a finishing blow, or for a robot's own last one."""
        robot = self._robot
        if robot.overheated:
            return True
        laws, machine = self._world.laws, robot.machine
        driving_nhu = machine.drive_mj_per_percent * PERCENT * laws.drive_heat_nhu_per_mj
        gain_nhu = greater(0, driving_nhu + laws.core_heat_nhu - machine.cooling_nhu) * laws.decision_ticks
        if robot.heat_nhu + gain_nhu + machine.arms.shot_nhu < laws.overheat_at_nhu or robot.heat_nhu == 0:
            return False
        doomed = target.is_armed() and robot.core.points <= target.machine.arms.body_damage
        return not (doomed or self._would_finish(target))

    def _would_finish(self, target: Robot) -> bool:
        panel = panel_facing(self._world.laws, target, self.direction_mdeg)
        if part_behind(target, panel, AT_BODY, target.drive.points > 0) is not target.core:
            return False
        return self._robot.machine.arms.body_damage >= panel.points + target.core.points

    def fire_if_worthwhile(self, target: Robot) -> None:
        """Call once the helm has set the command. This may ease it off, to leave power for the shot."""
        robot, command, laws = self._robot, self._robot.command, self._world.laws
        ready = self._wait_ticks < laws.decision_ticks
        if not (ready and self.in_range and self.line_is_clear) or self.is_too_hot(target):
            return
        turn_percent = clamp(command.turn_percent, self._affordable_percent)
        distance_mm = greater(1, square_root(self._distance_squared))
        graze_mdeg = _RADIAN_MDEG * robot.radius_mm * GRAZE_PERCENT // (PERCENT * distance_mm)
        for tick in range(self._wait_ticks, laws.decision_ticks):
            heading_mdeg = robot.heading_mdeg + tick * divide(robot.machine.turn_mdeg * turn_percent, PERCENT)
            error_mdeg = turn_between(heading_mdeg, self.direction_mdeg)
            offset_mdeg = clamp(error_mdeg, laws.firing_arc_mdeg * ARC_PERCENT // PERCENT)
            if magnitude(error_mdeg - offset_mdeg) <= graze_mdeg:
                command.turn_percent = turn_percent
                command.throttle_percent = lesser(command.throttle_percent, self._affordable_percent)
                command.direction_mdeg = compass(heading_mdeg + offset_mdeg)
                command.fire = self._aim_for(target)
                return

    def _aim_for(self, target: Robot) -> i64:
        if self._preferred_aim == AT_WEAPON and target.weapon.points > 0 and not self._would_finish(target):
            return AT_WEAPON
        return AT_BODY
