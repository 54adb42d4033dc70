"""Sets a drill's robots up, and gives them its orders."""

from collections.abc import Iterator
from decimal import Decimal

from engine.errors import Refused, Unreadable
from engine.spelling import quoted, suggestion
from engine.sport import SIDES
from engine.torqestra.builds import parts_of, slot_problems
from engine.torqestra.drills.shape import Drill, Order, Start
from engine.torqestra.fitting import machine_of, nearest
from engine.torqestra.rules import TorqestraRules
from engine.torqestra.sim.commands import Driver
from engine.torqestra.sim.geometry import bearing, compass
from engine.torqestra.sim.state import AT_BODY, AT_WEAPON, Robot, World
from engine.torqestra.sim.units import MDEG_PER_DEGREE, MJ_PER_J, NHU_PER_HU, POINTS_PER_DU, UM_PER_M


def stage(rules: TorqestraRules, drill: Drill) -> World:
    """The world at the drill's start, with A in the west. It ends no later than a real round would."""
    ruleset, size = rules.ruleset, rules.lineup_size
    ids = [f"{side}{slot}" for side in SIDES for slot in range(1, size + 1)]
    starts = [drill.robots.get(name, Start()) for name in ids]
    builds = [start.build.stored() for start in starts]
    if problems := [*_id_problems(drill, ids), *_order_problems(drill)]:
        raise Unreadable(*problems)
    for name, build in zip(ids, builds, strict=True):
        problems += [f"robots.{name}.build: {problem}" for problem in slot_problems(ruleset.catalogue, build)]
    if problems:
        raise Refused(*problems)
    machines = [machine_of(ruleset, parts_of(ruleset.catalogue, build)) for build in builds]
    last_tick = min(drill.ticks, ruleset.ticks_in(ruleset.match.round_s))
    world = World(rules.laws, machines[:size], machines[size:], "A", list(rules.laws.zones), last_tick)
    for robot, start in zip(world.robots, starts, strict=True):
        _set_state(world, robot, start)
        problems += [f"robots.{robot.id}.{problem}" for problem in _state_problems(robot)]
    problems += [
        f"robots.{problem}" for robot in world.robots for problem in _position_problems(world, robot)
    ]
    if problems:
        raise Unreadable(*problems)
    return world


def _id_problems(drill: Drill, ids: list[str]) -> Iterator[str]:
    mentions = [("robots", name) for name in drill.robots]
    for number, order in enumerate(drill.orders, 1):
        mentions.append((f"orders[{number}].robot", order.robot))
        if order.fire is not None:
            mentions.append((f"orders[{number}].fire", order.fire))
    for place, name in mentions:
        if name not in ids:
            yield f"{place} names an unknown robot {quoted(name)}; {suggestion(name, ids)}"


def _order_problems(drill: Drill) -> Iterator[str]:
    for number, order in enumerate(drill.orders, 1):
        if order.last < order.first:
            yield f"orders[{number}] ends at tick {order.last}, before it starts at tick {order.first}"
        if order.fire == order.robot:
            yield f"orders[{number}] has {order.robot} fire at itself"


def _steps(value: Decimal | None, steps_per_unit: int, otherwise: int) -> int:
    return otherwise if value is None else nearest(value * steps_per_unit)


def _set_state(world: World, robot: Robot, start: Start) -> None:
    if start.x_mm is not None:
        robot.x = start.x_mm - world.laws.half_width_mm
    if start.y_mm is not None:
        robot.y = start.y_mm - world.laws.half_height_mm
    robot.heading_mdeg = compass(_steps(start.heading, MDEG_PER_DEGREE, robot.heading_mdeg))
    robot.speed_um_s = _steps(start.speed, UM_PER_M, 0)
    robot.energy_mj = _steps(start.energy_j, MJ_PER_J, robot.energy_mj)
    robot.heat_nhu = _steps(start.heat, NHU_PER_HU, 0)
    robot.overheated = start.overheated
    robot.ready_tick = start.cooldown_ticks
    if start.immobilised_ticks_left and start.drive == 0:
        robot.immobilised_tick = start.immobilised_ticks_left - world.laws.immobilised_limit_ticks
    for part in (robot.core, robot.drive, robot.weapon):
        part.points = _steps(getattr(start, part.name), POINTS_PER_DU, part.points)
    for panel in (robot.front, robot.right, robot.rear, robot.left):
        panel.points = _steps(getattr(start.armour, panel.name), POINTS_PER_DU, panel.points)
    if start.disabled:
        world.wreck(robot)
    elif robot.drive.points == 0:
        robot.halt()


def _state_problems(robot: Robot) -> Iterator[str]:
    """A drill may make a robot tougher than its parts, but not give it more energy than it can hold."""
    if robot.energy_mj > robot.machine.capacity_mj:
        yield f"energy_j is more than its battery's {robot.machine.capacity_mj // MJ_PER_J} J"


def _position_problems(world: World, robot: Robot) -> Iterator[str]:
    where = f"{robot.id} at ({robot.x + world.laws.half_width_mm}, {robot.y + world.laws.half_height_mm})"
    if not world.is_inside_walls(robot.x, robot.y, robot.radius_mm):
        yield f"{where} overlaps a wall"
    for solid in robot.obstacles:
        if solid.crowds(robot.x, robot.y, robot.radius_mm):
            yield f"{where} overlaps {solid.id if isinstance(solid, Robot) else 'cover'}"


class Script(Driver):
    """A robot with no order stands idle. Where orders overlap, the later one's choices win."""

    def __init__(self, world: World, orders: list[Order]) -> None:
        self._robots = {robot.id: robot for robot in world.robots}
        self._orders = orders
        self._scripted = [self._robots[name] for name in sorted({order.robot for order in orders})]

    def command(self, world: World) -> None:
        due = [order for order in self._orders if order.first <= world.tick <= order.last]
        self._place(world, due)
        for robot in self._scripted:
            robot.command.clear()
        aims = {order.robot: order.aim for order in due if order.aim}
        for order in due:
            robot = self._robots[order.robot]
            if order.throttle is not None:
                robot.command.throttle_percent = order.throttle
            if order.turn is not None:
                robot.command.turn_percent = order.turn
            if order.fire is not None:
                target = self._robots[order.fire]
                robot.command.target = target.index
                robot.command.fire = AT_WEAPON if aims.get(order.robot) == "weapon" else AT_BODY
                robot.command.direction_mdeg = bearing(
                    target.x - robot.x, target.y - robot.y, robot.heading_mdeg
                )

    def _place(self, world: World, due: list[Order]) -> None:
        places = {order.robot: order.place for order in due if order.place}
        for name, (x_mm, y_mm) in places.items():
            robot = self._robots[name]
            robot.x, robot.y = x_mm - world.laws.half_width_mm, y_mm - world.laws.half_height_mm
        problems = [problem for name in places for problem in _position_problems(world, self._robots[name])]
        if problems:
            raise Unreadable(*(f"tick {world.tick}: placing {problem}" for problem in problems))
