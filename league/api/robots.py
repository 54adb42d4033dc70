from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.registry import sport_named
from league.api.base import PagedList, StatisticsField, documented
from league.api.matches import MatchSerializer
from league.history.builds import Described, described
from league.history.careers import builds_of, career_of, matches_by_merit
from league.history.models import FieldedBuild, RobotTotals
from league.history.rosters import Member, members
from league.http.choices import SportQuery
from league.http.lookups import find_robot
from league.http.parameters import number
from league.standings.models import RobotLine
from league.standings.queries import in_units
from league.teams.models import RobotIdentity


class RobotQuery(SportQuery):
    team = number("A team's ID.")


class RobotSerializer(api.Serializer[Member]):
    id = api.IntegerField(source="robot.id")
    name = api.CharField(source="robot.name")
    sport = api.CharField(source="robot.sport")
    team_id = api.IntegerField(source="robot.team_id")
    version = api.IntegerField(source="build.number", allow_null=True, help_text="Of the build last fielded.")
    matches = api.IntegerField()
    statistics = api.DictField(help_text="Over its career. Empty until it has played.")


class RobotSeasonSerializer(api.Serializer[RobotTotals]):
    season = api.IntegerField(source="period")
    season_name = api.CharField()
    matches = api.IntegerField()
    statistics = StatisticsField()


class ChangeSerializer(api.Serializer[Any]):
    before = api.CharField(allow_null=True)
    after = api.CharField(allow_null=True)


class BuildSerializer(api.Serializer[Described]):
    version = api.IntegerField(source="version.number")
    matches = api.IntegerField(source="version.matches")
    first_match = api.IntegerField(source="version.first_match_id")
    last_match = api.IntegerField(source="version.last_match_id")
    build = api.DictField(source="version.build.document", help_text="As in a team file.")
    figures = api.DictField(help_text="As `twl validate` gives them.")
    changes = api.SerializerMethodField(help_text="From the version before, in words, by slot.")

    @extend_schema_field(api.DictField(child=ChangeSerializer()))
    def get_changes(self, build: Described) -> dict[str, Any]:
        return {change.slot: ChangeSerializer(change).data for change in build.changes}


class PerformanceSerializer(api.Serializer[RobotLine]):
    match = MatchSerializer(source="fixture.state")
    side = api.CharField()
    slot = api.IntegerField()
    statistics = api.SerializerMethodField()

    @extend_schema_field(api.DictField(child=api.FloatField()))
    def get_statistics(self, line: RobotLine) -> dict[str, int | float]:
        return in_units(sport_named(line.fixture.state.season.sport), line.statistics)


@documented("list_robots", RobotSerializer(many=True), RobotQuery)
class RobotList(PagedList):
    """Robots, in the order in which they were registered."""

    serializer_class = RobotSerializer

    def get_queryset(self) -> QuerySet[RobotIdentity]:
        return RobotIdentity.objects.filter(**RobotQuery.read(self.request))

    def complete(self, rows: list[Any]) -> list[Member]:
        return members(rows)


@documented("get_robot", RobotSerializer)
class RobotDetail(APIView):
    """One robot."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(RobotSerializer(members([find_robot(pk)])[0]).data)


@documented("list_robot_seasons", RobotSeasonSerializer(many=True))
class RobotSeasons(PagedList):
    """A robot's statistics in each season in which it played, oldest first."""

    serializer_class = RobotSeasonSerializer
    page_key = "period"

    def get_queryset(self) -> QuerySet[RobotTotals]:
        return career_of(find_robot(self.kwargs["pk"]).id)


@documented("list_robot_builds", BuildSerializer(many=True))
class RobotBuilds(PagedList):
    """The builds that a robot has fielded, oldest first. Any other is sealed."""

    serializer_class = BuildSerializer
    page_key = "number"

    def get_queryset(self) -> QuerySet[FieldedBuild]:
        return builds_of(find_robot(self.kwargs["pk"]).id)

    def complete(self, rows: list[Any]) -> list[Described]:
        return described(rows)


@documented("list_robot_matches", PerformanceSerializer(many=True))
class RobotMatches(PagedList):
    """A robot's matches, best first."""

    serializer_class = PerformanceSerializer
    page_key = None

    def get_queryset(self) -> QuerySet[RobotLine]:
        return matches_by_merit(find_robot(self.kwargs["pk"]).id)


urlpatterns = [
    path("robots/", RobotList.as_view(), name="robots"),
    path("robots/<id:pk>/", RobotDetail.as_view(), name="robot"),
    path("robots/<id:pk>/seasons/", RobotSeasons.as_view(), name="robot_seasons"),
    path("robots/<id:pk>/builds/", RobotBuilds.as_view(), name="robot_builds"),
    path("robots/<id:pk>/matches/", RobotMatches.as_view(), name="robot_matches"),
]
