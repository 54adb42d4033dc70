from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import PagedList, Table, documented
from league.http.choices import SportQuery
from league.http.lookups import find, find_season
from league.http.tables import TableQuery, chosen_table
from league.seasons.fixture_lists import matches_of
from league.seasons.models import Season, SeasonStatus
from league.seasons.queries import team_names

_SEASONS = Season.objects.select_related("state")


class SeasonQuery(SportQuery):
    status = api.ChoiceField(SeasonStatus.choices, required=False)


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
    withdrawn = api.BooleanField()


class RowWithFormSerializer(TableRowSerializer):
    form = api.ListField(child=api.CharField(), help_text="Its last five results, oldest first: W, D or L.")
    form_matches = api.ListField(child=api.IntegerField(), help_text="The IDs of those matches.")


class StandingsSerializer(api.Serializer[Any]):
    rows = RowWithFormSerializer(many=True)


class RankSerializer(api.Serializer[Any]):
    week = api.IntegerField()
    rank = api.IntegerField()
    team = api.CharField()
    team_id = api.IntegerField()
    points = api.IntegerField()


class RanksSerializer(api.Serializer[Any]):
    rows = RankSerializer(many=True)


class SeedSerializer(api.Serializer[Any]):
    seed = api.IntegerField()
    team = api.CharField()
    team_id = api.IntegerField()


class SeedsSerializer(api.Serializer[Any]):
    rows = SeedSerializer(many=True)


@documented("list_seasons", SeasonSerializer(many=True), SeasonQuery)
class SeasonList(PagedList):
    """Every season, oldest first."""

    serializer_class = SeasonSerializer

    def get_queryset(self) -> QuerySet[Season]:
        wanted = SeasonQuery.read(self.request)
        if status := wanted.pop("status", None):
            wanted["state__status"] = status
        return _SEASONS.filter(**wanted)


@documented("get_season", SeasonSerializer)
class SeasonDetail(APIView):
    """One season."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(SeasonSerializer(find(_SEASONS, "season", pk)).data)


@documented("get_standings", StandingsSerializer, TableQuery)
class Standings(Table):
    """A season's league table. Playoffs never change it."""

    def get(self, request: Request, pk: int) -> Response:
        table = chosen_table(request, find_season(pk), list(matches_of(pk)))
        rows = []
        for row in table.rows:
            form = table.form.get(row["team_id"], [])
            rows.append(
                row | {"form": [own.result for own in form], "form_matches": [own.match.pk for own in form]}
            )
        return Response(StandingsSerializer({"rows": rows}).data)


@documented("get_ranks", RanksSerializer)
class Ranks(Table):
    """Each team's rank and points in every table that the season has published."""

    def get(self, request: Request, pk: int) -> Response:
        tables = find_season(pk).snapshots.order_by("week")
        rows = [row | {"week": table.week} for table in tables for row in table.rows]
        return Response(RanksSerializer({"rows": rows}).data)


@documented("get_seeds", SeedsSerializer)
class Seeds(Table):
    """The qualifiers, top seed first. There are none until the league phase is over."""

    def get(self, request: Request, pk: int) -> Response:
        seeds, names = find_season(pk).state.seeds, team_names(pk)
        rows = [
            {"seed": seed, "team": names[team], "team_id": team} for seed, team in enumerate(seeds, start=1)
        ]
        return Response(SeedsSerializer({"rows": rows}).data)


urlpatterns = [
    path("seasons/", SeasonList.as_view(), name="seasons"),
    path("seasons/<id:pk>/", SeasonDetail.as_view(), name="season"),
    path("seasons/<id:pk>/standings/", Standings.as_view(), name="standings"),
    path("seasons/<id:pk>/ranks/", Ranks.as_view(), name="ranks"),
    path("seasons/<id:pk>/seeds/", Seeds.as_view(), name="seeds"),
]
