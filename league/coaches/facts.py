"""What a coach knows: lineups that matches have made public, and the designs that it was handed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import cycle

from engine.coaching import Robots
from engine.sport import Entrant, Rules
from league.seasons.fixture_lists import involving
from league.seasons.models import LineupSlot
from league.teams.models import COACH, BuildVersion, RobotIdentity, TacticsVersion

MATCHES_REMEMBERED = 10
HANDING_OVER = "hand_to_coach"


def lineups_before(team_id: int, sport: str, deadline: datetime | None) -> list[Robots]:
    """The latest first. They go by kick-off, so the order in which workers finished makes no difference."""
    played = involving(team_id).filter(season__sport=sport, was_played=True)
    if deadline:
        played = played.filter(starts_at__lt=deadline)
    pinned = played.order_by("-starts_at", "-pk").values_list(
        "team_a", "fixture__match__lineup_a", "fixture__match__lineup_b"
    )
    ids = [a if home == team_id else b for home, a, b in pinned[:MATCHES_REMEMBERED]]
    slots = LineupSlot.objects.filter(lineup__in=ids).order_by("number")
    robots = defaultdict(list)
    for lineup_id, *robot in slots.values_list(
        "lineup", "robot__name", "build__document", "tactics__document"
    ):
        robots[lineup_id].append(Entrant(*robot))
    return [tuple(robots[lineup_id]) for lineup_id in ids]


def roster_of(robots: Sequence[RobotIdentity], fielded: Sequence[Robots], rules: Rules) -> Robots:
    """The last lineup, then the rest. Each is as last fielded, or as handed over, or a starter design."""
    known: dict[str, Entrant] = {}
    for robot in (robot for lineup in fielded for robot in lineup):
        known.setdefault(robot.name, robot)
    handed = _handed_over([robot for robot in robots if robot.name not in known])
    for robot, starter in zip(robots, cycle(rules.starters)):
        known.setdefault(robot.name, handed.get(robot.id) or replace(starter, name=robot.name))
    return tuple(known.values())


def _handed_over(robots: Sequence[RobotIdentity]) -> dict[int, Entrant]:
    if not robots:
        return {}
    handed = {"robot__in": robots, "entry__actor": COACH, "entry__command_key__startswith": HANDING_OVER}
    builds, sheets = (
        dict(table.objects.filter(**handed).values_list("robot", "document"))
        for table in (BuildVersion, TacticsVersion)
    )
    return {
        robot.id: Entrant(robot.name, builds[robot.id], sheets[robot.id])
        for robot in robots
        if robot.id in builds.keys() & sheets.keys()
    }
