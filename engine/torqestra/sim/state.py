"""Everything that changes during a round. Positions are millimetres east and north of the arena's centre."""

from typing import Final, final

from mypy_extensions import i64

from engine.sport import Event
from engine.torqestra.sim.geometry import QUARTER_TURN, clamp, compass, greater, magnitude, within
from engine.torqestra.sim.specs import Laws, Machine, Spot

NOBODY: Final = -1
LONG_AGO: Final = -1_000_000

HOLD_FIRE: Final = 0
AT_BODY: Final = 1
AT_WEAPON: Final = 2
AIMS: Final = ("none", "body", "weapon")

# What a driver says that it is doing. Viewers show it, and the physics ignores it.
IDLE: Final = 0
ADVANCING: Final = 1
HOLDING: Final = 2
CONTESTING: Final = 3
CHASING: Final = 4
ATTACKING: Final = 5
FLANKING: Final = 6
OPENING_RANGE: Final = 7
EVADING: Final = 8
COOLING: Final = 9
RETREATING: Final = 10
SHELTERING: Final = 11
UNSTICKING: Final = 12
STRANDED: Final = 13
STANDING_OFF: Final = 14
INTENTS: Final = (
    "idle", "advancing", "holding", "contesting", "chasing", "attacking", "flanking", "opening_range",
    "evading", "cooling", "retreating", "sheltering", "unsticking", "stranded", "standing_off",
)  # fmt: skip


@final
class Command:
    """What a robot is told to do. It holds until it is changed."""

    def __init__(self) -> None:
        self.throttle_percent: i64 = 0
        self.turn_percent: i64 = 0
        self.target: i64 = NOBODY
        self.fire: i64 = HOLD_FIRE
        self.direction_mdeg: i64 = 0
        self.intent: i64 = IDLE

    def clear(self) -> None:
        self.throttle_percent = 0
        self.turn_percent = 0
        self.target = NOBODY
        self.fire = HOLD_FIRE
        self.direction_mdeg = 0
        self.intent = IDLE


@final
class Part:
    """An armour panel or a component: whatever a hit can wear down."""

    def __init__(self, name: str, points: i64) -> None:
        self.name = name
        self.points = points


@final
class Attack:
    """A swing or a projectile, on a straight line. A robot has one at a time, and reuses this record."""

    def __init__(self) -> None:
        self.under_way = False
        self.aim: i64 = AT_BODY
        self.origin_x: i64 = 0
        self.origin_y: i64 = 0
        self.direction_mdeg: i64 = 0
        self.unit_x: i64 = 0
        self.unit_y: i64 = 0
        self.travelled_mm: i64 = 0
        self.scenery_mm: i64 = 0
        self.victim: i64 = NOBODY


class Solid:
    """A box with rounded corners. Cover is all box, and a robot is all rounding."""

    def __init__(self, x: i64, y: i64, half_width_mm: i64, half_height_mm: i64, radius_mm: i64) -> None:
        self.x = x
        self.y = y
        self.half_width_mm = half_width_mm
        self.half_height_mm = half_height_mm
        self.radius_mm = radius_mm
        # The step that it wants this tick, a bound on that step's length, and the step that it last took.
        self.wanted_x: i64 = 0
        self.wanted_y: i64 = 0
        self.stride_mm: i64 = 0
        self.moved_x: i64 = 0
        self.moved_y: i64 = 0

    @final
    def east_of(self, x: i64) -> i64:
        """How far east of `x` the nearest point of the box lies."""
        return self.x - x - clamp(self.x - x, self.half_width_mm)

    @final
    def north_of(self, y: i64) -> i64:
        return self.y - y - clamp(self.y - y, self.half_height_mm)

    @final
    def crowds(self, x: i64, y: i64, radius_mm: i64) -> bool:
        """Whether a circle there would overlap this. Touching is not overlapping."""
        east = greater(0, magnitude(self.x - x) - self.half_width_mm)
        north = greater(0, magnitude(self.y - y) - self.half_height_mm)
        apart = self.radius_mm + radius_mm
        return east * east + north * north < apart * apart


@final
class Team:
    def __init__(self, side: str, facing: i64) -> None:
        self.side = side
        # 1 in the west and -1 in the east. Multiplying by it converts to and from the team's own frame.
        self.facing = facing
        self.score: i64 = 0
        self.robots: Final[list[Robot]] = []
        self.standing: i64 = 0
        self.mask: i64 = 0


@final
class Robot(Solid):
    def __init__(self, index: i64, team: Team, opponents: Team, machine: Machine, laws: Laws) -> None:
        slot: i64 = len(team.robots)
        spawn = laws.spawns[slot]
        super().__init__(spawn.x * team.facing, spawn.y * team.facing, 0, 0, laws.robot_radius_mm)
        self.id: Final = f"{team.side}{slot + 1}"
        self.spawn_x = self.x
        self.spawn_y = self.y
        self.index = index
        self.slot = slot
        self.team: Final = team
        self.opponents: Final = opponents
        self.machine: Final = machine
        self.heading_mdeg = compass(QUARTER_TURN * team.facing)
        self.speed_um_s: i64 = 0
        self.core: Final = Part("core", machine.core)
        self.drive: Final = Part("drive", machine.drive)
        self.weapon: Final = Part("weapon", machine.weapon)
        self.front: Final = Part("front", machine.front)
        self.right: Final = Part("right", machine.right)
        self.rear: Final = Part("rear", machine.rear)
        self.left: Final = Part("left", machine.left)
        self.energy_mj = machine.capacity_mj
        self.heat_nhu: i64 = 0
        self.overheated = False
        self.disabled = False
        self.ready_tick: i64 = 0
        self.immobilised_tick: i64 = 0
        self.command: Final = Command()
        self.attack: Final = Attack()
        # This tick's reservation of power.
        self.drive_asked_mj: i64 = 0
        self.drive_mj: i64 = 0
        self.drawn_mj: i64 = 0
        self.firing = False
        # The enemy that last hit it, and the one that would be credited with a knockout.
        self.struck_by: i64 = NOBODY
        self.struck_tick: i64 = LONG_AGO
        self.wounded_by: i64 = NOBODY
        self.wounded_tick: i64 = LONG_AGO
        self.wound: i64 = 0
        self.contribution_shares: i64 = 0
        # In this robot's own order, which is the same from either end: cover, enemies, then friends.
        self.others: list[Robot] = []
        self.obstacles: list[Solid] = []

    def is_mobile(self) -> bool:
        return not self.disabled and self.drive.points > 0

    def is_armed(self) -> bool:
        return not self.disabled and self.weapon.points > 0

    def top_speed_um_s(self) -> i64:
        return self.machine.overheated_speed_um_s if self.overheated else self.machine.top_speed_um_s

    def is_within(self, other: "Robot", distance_mm: i64) -> bool:
        return within(other.x - self.x, other.y - self.y, distance_mm)

    def halt(self) -> None:
        self.speed_um_s = 0
        self.wanted_x = self.wanted_y = self.stride_mm = 0
        self.moved_x = self.moved_y = 0


@final
class Zone:
    def __init__(self, name: str, centre: Spot) -> None:
        self.name = name
        self.x = centre.x
        self.y = centre.y
        # The robots that qualify: one bit for each, by index, and their IDs.
        self.occupants: i64 = 0
        self.occupant_ids: list[str] = []
        self.holder: Team | None = None
        self.contested = False
        self.timer_ticks: i64 = 0

    def counts(self, robot: Robot) -> bool:
        return (self.occupants >> robot.index) & 1 == 1


@final
class World:
    """One round, from its starting positions. Robots are listed A1, A2 and so on, then B1."""

    def __init__(
        self, laws: Laws, a: list[Machine], b: list[Machine], west: str, zones: list[str], last_tick: i64
    ) -> None:
        self.laws: Final = laws
        self.tick: i64 = 0
        self.last_tick = last_tick
        self.a: Final = Team("A", 1 if west == "A" else -1)
        self.b: Final = Team("B", 1 if west == "B" else -1)
        self.zones: Final = [Zone(name, centre) for name, centre in laws.zones.items() if name in zones]
        self.events: list[Event] = []
        self.attacks_under_way: i64 = 0
        self.robots: Final[list[Robot]] = []
        self.active: list[Robot] = []
        self._field(self.a, self.b, a)
        self._field(self.b, self.a, b)
        self._introduce(self.a, self.b)
        self._introduce(self.b, self.a)

    def _field(self, team: Team, opponents: Team, machines: list[Machine]) -> None:
        for machine in machines:
            robot = Robot(len(self.robots), team, opponents, machine, self.laws)
            team.robots.append(robot)
            team.standing += 1
            team.mask |= 1 << robot.index
            self.robots.append(robot)
            self.active.append(robot)

    def _introduce(self, team: Team, opponents: Team) -> None:
        covers = [
            Solid(block.x * team.facing, block.y * team.facing, block.half_width_mm, block.half_height_mm, 0)
            for block in self.laws.covers
        ]
        for robot in team.robots:
            robot.others = opponents.robots + [friend for friend in team.robots if friend is not robot]
            robot.obstacles = [*covers, *robot.others]

    def wreck(self, robot: Robot) -> None:
        robot.disabled = True
        robot.halt()
        robot.team.standing -= 1
        # A new list, so that a loop over the old one is undisturbed.
        self.active = [other for other in self.active if other is not robot]

    def is_inside_walls(self, x: i64, y: i64, radius_mm: i64) -> bool:
        laws = self.laws
        return x == clamp(x, laws.half_width_mm - radius_mm) and y == clamp(
            y, laws.half_height_mm - radius_mm
        )
