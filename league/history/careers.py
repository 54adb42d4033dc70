"""Statistics over seasons and careers, and the builds that each robot has fielded."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from django.db.models import OuterRef, QuerySet, Subquery

from league.history.models import ALL_TIME, FieldedBuild, RobotTotals, TeamTotals
from league.seasons.models import FixtureStatus, Season
from league.standings.models import RobotLine, StatisticLine, TeamLine

Kept = TypeVar("Kept", TeamTotals, RobotTotals)


def add_statistics(
    season: Season, teams: Sequence[TeamLine], robots: Sequence[RobotLine], sign: int = 1
) -> None:
    """A `sign` of -1 takes a match out again."""
    _add(TeamTotals, "team_id", season, teams, sign)
    _add(RobotTotals, "robot_id", season, robots, sign)


def _add(table: type[Kept], holder: str, season: Season, lines: Sequence[StatisticLine], sign: int) -> None:
    periods = (ALL_TIME, season.id)
    by_holder = {getattr(line, holder): line for line in lines}
    stored = table.objects.filter(sport=season.sport, period__in=periods, **{f"{holder}__in": by_holder})
    totals = {(each.period, getattr(each, holder)): each for each in stored}
    for period in periods:
        for holder_id, line in by_holder.items():
            whose = {"team_id": line.team_id, holder: holder_id}
            total = totals.setdefault((period, holder_id), table(sport=season.sport, period=period, **whose))
            total.matches += sign
            added = Counter(total.statistics)
            added.update({key: sign * steps for key, steps in line.statistics.items()})
            total.statistics = dict(sorted(added.items()))
    table.objects.bulk_create(
        totals.values(),
        update_conflicts=True,
        unique_fields=["period", "sport", holder],
        update_fields=["matches", "statistics"],
    )
    if sign < 0:
        stored.filter(matches=0).delete()


def add_builds(robots: Sequence[RobotLine]) -> None:
    builds = FieldedBuild.objects.in_bulk([line.build_id for line in robots])
    for line in robots:
        if line.build_id not in builds:
            builds[line.build_id] = FieldedBuild(
                build_id=line.build_id,
                robot_id=line.robot_id,
                number=FieldedBuild.objects.filter(robot_id=line.robot_id).count() + 1,
                first_match_id=line.fixture_id,
            )
        builds[line.build_id].last_match_id = line.fixture_id
        builds[line.build_id].matches += 1
    FieldedBuild.objects.bulk_create(
        builds.values(),
        update_conflicts=True,
        unique_fields=["build"],
        update_fields=["last_match", "matches"],
    )


def career_of(robot_id: int) -> QuerySet[RobotTotals]:
    """Season by season, latest first."""
    name = Subquery(Season.objects.filter(pk=OuterRef("period")).values("name"))
    seasons = RobotTotals.objects.filter(robot_id=robot_id).exclude(period=ALL_TIME)
    return seasons.annotate(season_name=name).order_by("-period")


def builds_of(robot_id: int) -> QuerySet[FieldedBuild]:
    """Latest first, each with the document of the one before as `previous`."""
    builds = FieldedBuild.objects.filter(robot_id=robot_id)
    before = Subquery(builds.filter(number=OuterRef("number") - 1).values("build__document"))
    return (
        builds.select_related("build", "first_match__season", "last_match")
        .annotate(previous=before)
        .order_by("-number")
    )


def latest_builds(robot_ids: Sequence[int]) -> dict[int, FieldedBuild]:
    """What each robot last took the field with, by robot. One that has not yet played is left out."""
    own = FieldedBuild.objects.filter(robot_id=OuterRef("robot_id")).order_by(
        "-last_match__starts_at", "-number"
    )
    latest = FieldedBuild.objects.filter(robot_id__in=robot_ids, pk=Subquery(own.values("pk")[:1]))
    return {each.robot_id: each for each in latest.select_related("build", "last_match")}


def matches_by_merit(robot_id: int) -> QuerySet[RobotLine]:
    lines = RobotLine.objects.filter(robot_id=robot_id, fixture__state__status=FixtureStatus.PLAYED)
    return lines.select_related("fixture__state__season").order_by("-merit", "fixture_id")
