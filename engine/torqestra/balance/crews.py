"""Who drives in the lab: the league's pilots, a stunt, or pilots whose robots have been renumbered."""

from collections.abc import Callable, Sequence

from engine.torqestra.match import Crew, Kickoff
from engine.torqestra.sim import stunts
from engine.torqestra.sim.commands import Driver
from engine.torqestra.sim.pilots.orders import Orders
from engine.torqestra.sim.pilots.squad import Squad
from engine.torqestra.sim.state import Team, World

_RENUMBERED = "slots "
_STUNTS: dict[str, Callable[[World, Team, list[Orders]], Driver]] = {
    "spawn_camper": stunts.SpawnCamper,
    "wreck_wall": stunts.WreckWall,
    "edge_camper": stunts.EdgeCamper,
    "runaway": stunts.Runaway,
    "executioner": stunts.Executioner,
    "death_pact": stunts.DeathPact,
}


def renumbering(order: Sequence[int]) -> str:
    """The name of the pilot that starts each robot from the spawn of the slot that it came from."""
    return _RENUMBERED + "".join(str(place + 1) for place in order)


def crew_of(pilot_a: str, pilot_b: str) -> Crew:
    def crew(kickoff: Kickoff) -> list[Driver]:
        # B decides first, so that a stunt can see its commands. The league's pilots do not look.
        return [_driver(kickoff, kickoff.world.b, pilot_b), _driver(kickoff, kickoff.world.a, pilot_a)]

    return crew


def _driver(kickoff: Kickoff, team: Team, pilot: str) -> Driver:
    if pilot.startswith(_RENUMBERED):
        spawns = [(robot.x, robot.y) for robot in team.robots]
        for robot, slot in zip(team.robots, pilot.removeprefix(_RENUMBERED), strict=True):
            robot.x, robot.y = robot.spawn_x, robot.spawn_y = spawns[int(slot) - 1]
    orders = [kickoff.orders[robot.index] for robot in team.robots]
    return _STUNTS.get(pilot, Squad)(kickoff.world, team, orders)
