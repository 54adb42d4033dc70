from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import PagedList, StatisticsField, Table, documented
from league.api.matches import MatchSerializer
from league.history.campaigns import all_time_table
from league.history.champions import Crown, champions_of, with_finals
from league.history.models import Campaign, Searchable, SearchEntry
from league.history.record_book import Mark, record_book
from league.http.choices import (
    LeadersQuery,
    SearchQuery,
    SportQuery,
    chosen_leaders,
    chosen_sport,
    searched_for,
)


@extend_schema_field(float)
class NumberField(api.ReadOnlyField):
    """Unlike a FloatField, it leaves a count whole."""


class ChampionSerializer(api.Serializer[Crown]):
    season = api.IntegerField(source="campaign.season_id")
    season_name = api.CharField(source="campaign.season.name")
    team_id = api.IntegerField(source="campaign.team_id")
    team = api.CharField(source="campaign.name", help_text="Its name in that season.")
    rank = api.IntegerField(source="campaign.rank", allow_null=True, help_text="In the league table.")
    final = MatchSerializer(source="final.match", allow_null=True)


class AllTimeRowSerializer(api.Serializer[Any]):
    rank = api.IntegerField(source="place")
    team = api.CharField(source="current_name")
    team_id = api.IntegerField()
    seasons = api.IntegerField()
    played = api.IntegerField(source="total_played")
    won = api.IntegerField(source="total_won")
    drawn = api.IntegerField(source="total_drawn")
    lost = api.IntegerField(source="total_lost")
    scored = api.IntegerField(source="total_scored")
    conceded = api.IntegerField(source="total_conceded")
    difference = api.IntegerField(source="total_difference")
    points = api.IntegerField(source="total_points")
    finals = api.IntegerField()
    titles = api.IntegerField()


class LeaderSerializer(api.Serializer[Any]):
    rank = api.IntegerField(source="place")
    robot = api.CharField(source="robot.name", allow_null=True, help_text="Null in a ranking of teams.")
    robot_id = api.IntegerField(allow_null=True)
    team = api.CharField(source="team_name")
    team_id = api.IntegerField()
    matches = api.IntegerField()
    statistics = StatisticsField()


class RecordSerializer(api.Serializer[Mark]):
    kind = api.CharField(source="feat.kind")
    title = api.CharField(source="heading.title")
    place = api.IntegerField(source="feat.place")
    value = NumberField()
    unit = api.CharField(source="heading.measure.unit", allow_blank=True)
    robot = api.CharField(source="feat.robot.name", allow_null=True)
    robot_id = api.IntegerField(source="feat.robot_id", allow_null=True)
    team = api.CharField(source="own.name")
    team_id = api.IntegerField(source="own.team_id")
    match = MatchSerializer(source="own.match")


class RecordBookSerializer(api.Serializer[Any]):
    rows = RecordSerializer(many=True)


class FoundSerializer(api.Serializer[SearchEntry]):
    kind = api.ChoiceField(Searchable.choices)
    id = api.IntegerField(source="target")
    name = api.CharField()
    team_id = api.IntegerField(allow_null=True)


@documented("list_champions", ChampionSerializer(many=True), SportQuery)
class Champions(PagedList):
    """Each finished season's champion, oldest first."""

    serializer_class = ChampionSerializer
    page_key = "season_id"

    def get_queryset(self) -> QuerySet[Campaign]:
        return champions_of(chosen_sport(self.request).key)

    def complete(self, rows: list[Any]) -> list[Crown]:
        return with_finals(rows)


@documented("list_all_time", AllTimeRowSerializer(many=True), SportQuery)
class AllTime(PagedList):
    """Every season's league table added up, under today's names."""

    serializer_class = AllTimeRowSerializer
    page_key = None

    def get_queryset(self) -> QuerySet[Any]:
        return all_time_table(chosen_sport(self.request).key)


@documented("list_leaders", LeaderSerializer(many=True), LeadersQuery)
class Leaders(PagedList):
    """Robots or teams, ranked by a statistic over a season or all time. Playoffs count."""

    serializer_class = LeaderSerializer
    page_key = None

    def get_queryset(self) -> QuerySet[Any]:
        return chosen_leaders(self.request).rows


@documented("get_records", RecordBookSerializer, SportQuery)
class Records(Table):
    """The best three marks under each heading of the record book, each with its match."""

    def get(self, request: Request) -> Response:
        return Response(RecordBookSerializer({"rows": record_book(chosen_sport(request))}).data)


@documented("search", FoundSerializer(many=True), SearchQuery, also=(429,))
class Search(PagedList):
    """Teams, robots and seasons whose names hold every word of `q`, whatever the case and accents."""

    serializer_class = FoundSerializer
    page_key = None
    cached = False

    def get_queryset(self) -> QuerySet[SearchEntry]:
        return searched_for(self.request)[1]


urlpatterns = [
    path("champions/", Champions.as_view(), name="champions"),
    path("all-time/", AllTime.as_view(), name="all_time"),
    path("leaders/", Leaders.as_view(), name="leaders"),
    path("records/", Records.as_view(), name="records"),
    path("search/", Search.as_view(), name="search"),
]
