from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.sport import Sport
from league.api.base import PagedList, TallySerializer, documented
from league.coaches.staffing import coach_of, with_latest_terms
from league.history.campaigns import campaigns_of, rivalries_of
from league.history.models import Campaign, Rivalry
from league.history.rosters import teams_in
from league.http.choices import SportQuery, chosen_sport
from league.http.coaches import STYLES
from league.http.lookups import find, find_team
from league.http.parameters import number
from league.seasons.models import Stage
from league.standings.models import Rating


class RatingQuery(SportQuery):
    season = number("A season's ID.")


class CoachSerializer(api.Serializer[Any]):
    kind = api.CharField(default="computer", help_text="Always `computer`.")
    style = api.ChoiceField(STYLES)  # type: ignore[assignment]
    about = api.CharField()


class TeamSerializer(api.Serializer[Any]):
    id = api.IntegerField(source="pk")
    name = api.CharField()
    code = api.CharField()
    colour = api.CharField()
    city = api.CharField(allow_blank=True)
    about = api.CharField(allow_blank=True)
    fictional = api.BooleanField(source="team.fictional")
    titles = api.IntegerField()
    rating = api.IntegerField(allow_null=True, help_text="For display only. Null until it enters a season.")
    coach = CoachSerializer(
        allow_null=True, help_text="Null if it has an owner, or its latest season has no coaches."
    )


class CampaignSerializer(TallySerializer):
    season = api.IntegerField(source="season_id")
    season_name = api.CharField(source="season.name")
    team_id = api.IntegerField()
    team = api.CharField(source="name", help_text="Its name in that season.")
    rank = api.IntegerField(allow_null=True, help_text="In the league table. Null if it was expunged.")
    points = api.IntegerField()
    reached = api.ChoiceField(Stage.choices, help_text="The last stage in which it had a match.")
    champion = api.BooleanField()


class RatingSerializer(api.Serializer[Rating]):
    season = api.IntegerField(source="season_id")
    week = api.IntegerField(help_text="0 is the opening of the season.")
    rating = api.IntegerField(source="value")


class RivalrySerializer(TallySerializer):
    rival_id = api.IntegerField()
    rival = api.CharField(source="rival.profile.name")


def _with_coach(profile: Any, sport: Sport) -> Any:
    profile.coach = coach_of(profile, sport)
    return profile


@documented("list_teams", TeamSerializer(many=True), SportQuery)
class TeamList(PagedList):
    """Every team under today's name, with its titles and rating in a sport."""

    serializer_class = TeamSerializer

    def get_queryset(self) -> QuerySet[Any]:
        sport = chosen_sport(self.request)
        return with_latest_terms(teams_in(sport.key), sport)

    def complete(self, rows: list[Any]) -> list[Any]:
        return [_with_coach(row, chosen_sport(self.request)) for row in rows]


@documented("get_team", TeamSerializer, SportQuery)
class TeamDetail(APIView):
    """One team."""

    def get(self, request: Request, pk: int) -> Response:
        sport = chosen_sport(request)
        profile = find(with_latest_terms(teams_in(sport.key), sport), "team", pk)
        return Response(TeamSerializer(_with_coach(profile, sport)).data)


@documented("list_team_seasons", CampaignSerializer(many=True), SportQuery)
class TeamSeasons(PagedList):
    """A team's seasons, oldest first: its row of each table, and its honours."""

    serializer_class = CampaignSerializer
    page_key = "season_id"

    def get_queryset(self) -> QuerySet[Campaign]:
        return campaigns_of(find_team(self.kwargs["pk"]).pk, chosen_sport(self.request).key)


@documented("list_ratings", RatingSerializer(many=True), RatingQuery)
class Ratings(PagedList):
    """A team's rating after each match that it played, oldest first."""

    serializer_class = RatingSerializer
    page_key = None

    def get_queryset(self) -> QuerySet[Rating]:
        ratings = Rating.objects.filter(team_id=find_team(self.kwargs["pk"]).pk).order_by("season_id", "week")
        if season := RatingQuery.read(self.request).get("season"):
            return ratings.filter(season_id=season)
        return ratings.filter(season__sport=chosen_sport(self.request).key)


@documented("list_rivals", RivalrySerializer(many=True), SportQuery)
class Rivals(PagedList):
    """A team's record against each team that it has met, playoffs included."""

    serializer_class = RivalrySerializer
    page_key = "rival_id"

    def get_queryset(self) -> QuerySet[Rivalry]:
        return rivalries_of(find_team(self.kwargs["pk"]).pk, chosen_sport(self.request).key)


urlpatterns = [
    path("teams/", TeamList.as_view(), name="teams"),
    path("teams/<id:pk>/", TeamDetail.as_view(), name="team"),
    path("teams/<id:pk>/seasons/", TeamSeasons.as_view(), name="team_seasons"),
    path("teams/<id:pk>/ratings/", Ratings.as_view(), name="ratings"),
    path("teams/<id:pk>/rivals/", Rivals.as_view(), name="rivals"),
]
