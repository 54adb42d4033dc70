"""Teams and robots as they are introduced: with their honours, rating, career and latest build."""

from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from engine.registry import sport_named
from league.history.careers import latest_builds
from league.history.models import ALL_TIME, Campaign, FieldedBuild, RobotTotals
from league.standings.models import Rating
from league.standings.queries import in_units
from league.teams.models import RobotIdentity, TeamProfile


class Member(NamedTuple):
    """A robot that has not yet played has no `build`: whatever it has been given is still sealed."""

    robot: RobotIdentity
    matches: int
    statistics: dict[str, int | float]
    build: FieldedBuild | None


def teams_in(sport: str) -> QuerySet[Any]:
    """Every team's profile, with its `titles` and its `rating` in that sport."""
    titles = Campaign.objects.filter(team_id=OuterRef("pk"), season__sport=sport, champion=True)
    ratings = Rating.objects.filter(team_id=OuterRef("pk"), season__sport=sport).order_by(
        "-season_id", "-week"
    )
    return TeamProfile.objects.select_related("team").annotate(
        titles=Coalesce(Subquery(titles.values("team_id").annotate(count=Count("*")).values("count")), 0),
        rating=Subquery(ratings.values("value")[:1]),
    )


def members(robots: list[RobotIdentity]) -> list[Member]:
    ids = [robot.id for robot in robots]
    builds = latest_builds(ids)
    careers = {each.robot_id: each for each in RobotTotals.objects.filter(period=ALL_TIME, robot_id__in=ids)}
    found = []
    for robot in robots:
        career = careers.get(robot.id, RobotTotals())
        statistics = in_units(sport_named(robot.sport), career.statistics)
        found.append(Member(robot, career.matches, statistics, builds.get(robot.id)))
    return found
