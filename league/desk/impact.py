"""What some rules would outlaw, of what anyone may see. Nothing here is sealed, or an owner's draft."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.balance.suite import Field
from engine.sport import Entrant, Lineup, Rules
from league.garage import scouting
from league.teams.models import RobotIdentity


class IllegalRobot(NamedTuple):
    id: int
    name: str
    team_id: int
    team: str
    problems: Sequence[str]


class IllegalLineup(NamedTuple):
    team_id: int
    team: str
    match_id: int
    problems: Sequence[str]


class IllegalComposition(NamedTuple):
    name: str
    problems: Sequence[str]


class Impact(NamedTuple):
    robots: list[IllegalRobot]
    robots_checked: int
    lineups: list[IllegalLineup]
    lineups_checked: int
    compositions: list[IllegalComposition]
    compositions_checked: int


def impact_of(sport_key: str, rules: Rules) -> Impact:
    """Each robot and each team's lineup counts as it was last fielded."""
    robots, lineups = list(_robots(sport_key, rules)), list(_lineups(sport_key, rules))
    compositions = [IllegalComposition(*each) for each in Field(rules).problems.items()]
    return Impact(
        [each for each in robots if each.problems],
        len(robots),
        [each for each in lineups if each.problems],
        len(lineups),
        [each for each in compositions if each.problems],
        len(compositions),
    )


def robot_problems(rules: Rules, robot: Entrant) -> list[str]:
    return [*rules.appraise_build(robot.build).problems, *rules.tactics_problems(robot.tactics)]


def _robots(sport_key: str, rules: Rules) -> Iterator[IllegalRobot]:
    robots = RobotIdentity.objects.filter(sport=sport_key).select_related("team__profile")
    robots = robots.order_by("team__profile__name_key", "id")
    fielded = scouting.last_fielded([robot.id for robot in robots])
    for robot in robots:
        if slot := fielded.get(robot.id):
            problems = robot_problems(rules, Entrant(robot.name, slot.build.document, slot.tactics.document))
            yield IllegalRobot(robot.id, robot.name, robot.team_id, robot.team.profile.name, problems)


def _lineups(sport_key: str, rules: Rules) -> Iterator[IllegalLineup]:
    for own, _ in scouting.latest_lineups(sport_key):
        (outing,) = scouting.outings([own.match], own.team_id)
        problems = rules.appraise_lineup(Lineup(own.name, tuple(outing.robots))).problems
        yield IllegalLineup(own.team_id, own.name, own.match.pk, problems)
