from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import PagedList, Table, documented
from league.http.lookups import find
from league.http.parameters import Query, number
from league.seasons.models import Season, SeasonStatus

_SEASONS = Season.objects.select_related("state")


class StandingsQuery(Query):
    week = number("The table as published when this matchweek closed. Without it, the table as it stands.")


class SeasonSerializer(api.Serializer[Season]):
    id = api.IntegerField()
    sport = api.CharField()
    name = api.CharField()
    status = api.ChoiceField(SeasonStatus.choices, source="state.status")
    champion = api.CharField(source="state.champion_name", allow_null=True)
    champion_id = api.IntegerField(source="state.champion_id", allow_null=True)
    league_weeks = api.IntegerField()
    settings = api.DictField()
    draw_commitment = api.CharField(help_text="SHA-256 of the seed that orders qualifiers who are level.")
    draw_seed = api.CharField(
        source="state.draw_seed", allow_null=True, help_text="Once playoffs are seeded."
    )


class TableRowSerializer(api.Serializer[Any]):
    rank = api.IntegerField()
    team = api.CharField()
    team_id = api.IntegerField()
    played = api.IntegerField()
    won = api.IntegerField()
    drawn = api.IntegerField()
    lost = api.IntegerField()
    scored = api.IntegerField()
    conceded = api.IntegerField()
    difference = api.IntegerField()
    points = api.IntegerField()
    deducted = api.IntegerField()
    decided_by = api.CharField(
        allow_null=True, help_text="What put this row above the next, if level on points."
    )


class StandingsSerializer(api.Serializer[Any]):
    rows = TableRowSerializer(many=True)


@documented("list_seasons", SeasonSerializer(many=True))
class SeasonList(PagedList):
    """Every season, oldest first."""

    queryset = _SEASONS
    serializer_class = SeasonSerializer


@documented("get_season", SeasonSerializer)
class SeasonDetail(APIView):
    """One season."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(SeasonSerializer(find(_SEASONS, "season", pk)).data)


@documented("get_standings", StandingsSerializer, StandingsQuery)
class Standings(Table):
    """A season's league table. Playoffs never change it."""

    def get(self, request: Request, pk: int) -> Response:
        week = StandingsQuery.read(request).get("week")
        season = find(_SEASONS, "season", pk)
        table = season.table if week is None else season.snapshots.filter(week=week).first()
        if table is None:
            closed = (
                f"{season.snapshots.count()} of this season's {season.league_weeks} matchweeks have closed"
            )
            raise NotFound(f"Week {week} has no table: {closed}.")
        return Response(StandingsSerializer(table).data)


urlpatterns = [
    path("seasons/", SeasonList.as_view(), name="seasons"),
    path("seasons/<id:pk>/", SeasonDetail.as_view(), name="season"),
    path("seasons/<id:pk>/standings/", Standings.as_view(), name="standings"),
]
