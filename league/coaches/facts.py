"""What a coach knows: lineups that matches have made public, and the designs that it was handed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import cycle
from typing import NamedTuple

from engine.coaching import Robots
from engine.sport import Entrant, Rules
from league.ledger.events import decode
from league.ledger.models import LedgerEntry
from league.seasons.eligibility import of_division
from league.seasons.fixture_lists import involving
from league.seasons.models import LineupSlot, Season
from league.teams.events import BuildSaved, TacticsSaved
from league.teams.models import COACH, RobotIdentity

MATCHES_REMEMBERED = 10
HANDING_OVER = "hand_to_coach"


class Form(NamedTuple):
    """A team's public lineups, the latest first: its last few, and the last few that an owner picked."""

    recent: list[Robots]
    by_owners: list[Robots]


def form_of(team_id: int, season: Season, deadline: datetime | None = None) -> Form:
    """In that season's sport and division. It goes by kick-off, not by when workers finished."""
    alike = involving(team_id).filter(of_division(season.terms.division), season__sport=season.sport)
    played = alike.filter(was_played=True)
    if deadline:
        played = played.filter(starts_at__lt=deadline)
    columns = (f"fixture__match__lineup_{side}{more}" for side in "ab" for more in ("", "__entry__actor"))
    rows = played.order_by("-starts_at", "-pk").values_list("team_a", *columns)
    pinned = [(a, by_a) if home == team_id else (b, by_b) for home, a, by_a, b, by_b in rows]
    recent = [lineup_id for lineup_id, _ in pinned[:MATCHES_REMEMBERED]]
    by_owners = [lineup_id for lineup_id, author in pinned if author != COACH][:MATCHES_REMEMBERED]
    slots = LineupSlot.objects.filter(lineup__in={*recent, *by_owners}).order_by("number")
    robots = defaultdict(list)
    for lineup_id, name, build, tactics in slots.values_list(
        "lineup", "robot__name", "build__document", "tactics__document"
    ):
        robots[lineup_id].append(Entrant(name, build, tactics))
    return Form(*([tuple(robots[each]) for each in ids] for ids in (recent, by_owners)))


def roster_of(robots: Sequence[RobotIdentity], form: Form, rules: Rules) -> Robots:
    """The team's usual lineup and sheets, then its reserves, each with the build that it last played with.

    The usual ones are an owner's last, or else those handed over or the starter set's. Not the coach's
    own last: those suited one opponent, and a team that builds on them week after week gets worse.
    """
    usual = _latest_of(form.by_owners)
    handed = _handed_over([robot for robot in robots if robot.name not in usual])
    for robot, starter in zip(robots, cycle(rules.starters)):
        usual.setdefault(robot.name, handed.get(robot.id) or replace(starter, name=robot.name))
    latest = _latest_of(form.recent)
    return tuple(replace(each, build=latest.get(name, each).build) for name, each in usual.items())


def handing_key(robot: RobotIdentity) -> str:
    """A team's designs in one sport are handed over together."""
    return f"{robot.team_id}:{robot.sport}"


def _latest_of(lineups: Iterable[Robots]) -> dict[str, Entrant]:
    """By name, the latest lineup first and in slot order."""
    found: dict[str, Entrant] = {}
    for robot in (robot for lineup in lineups for robot in lineup):
        found.setdefault(robot.name, robot)
    return found


def _handed_over(robots: Sequence[RobotIdentity]) -> dict[int, Entrant]:
    if not robots:
        return {}
    key = f"{HANDING_OVER}:{handing_key(robots[0])}"
    events = [decode(entry) for entry in LedgerEntry.objects.filter(command_key=key, actor=COACH)]
    builds, sheets = (
        {event.robot_id: event.document for event in events if isinstance(event, kind)}
        for kind in (BuildSaved, TacticsSaved)
    )
    return {
        robot.id: Entrant(robot.name, builds[robot.id], sheets[robot.id])
        for robot in robots
        if robot.id in builds.keys() & sheets.keys()
    }
