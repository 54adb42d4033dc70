from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.registry import sport_named
from engine.sport import SIDES
from league.api.base import PagedList, ScoreSerializer, documented
from league.http.choices import SportQuery
from league.http.lookups import find_match
from league.http.parameters import number
from league.seasons.fixture_lists import between, featured_among, involving
from league.seasons.models import FixtureState, FixtureStatus, Stage
from league.standings.queries import statistics_of


class MatchQuery(SportQuery):
    season = number("A season's ID.")
    team = number("A team's ID: only its matches.")
    rival = number("Another team's ID: only its matches, so with `team` their meetings.")
    week = number("A matchweek. Playoff weeks carry on from the league's.")
    stage = api.ChoiceField(Stage.choices, required=False)
    status = api.ChoiceField(FixtureStatus.choices, required=False)
    featured = api.BooleanField(default=False, help_text="Only the one that the home page would feature.")


class MatchSerializer(api.Serializer[FixtureState]):
    id = api.IntegerField(source="pk")
    season = api.IntegerField(source="season_id")
    stage = api.ChoiceField(Stage.choices)
    week = api.IntegerField()
    a = api.CharField(source="name_a")
    b = api.CharField(source="name_b")
    a_id = api.IntegerField(source="team_a_id")
    b_id = api.IntegerField(source="team_b_id")
    status = api.ChoiceField(FixtureStatus.choices)
    locks_at = api.DateTimeField()
    starts_at = api.DateTimeField()
    time_note = api.CharField(
        allow_blank=True, help_text="How a skipped or repeated local time was resolved."
    )
    score = api.SerializerMethodField(help_text="In regulation. Null until the match is decided.")
    winner = api.ChoiceField(SIDES, allow_null=True)
    decided_by = api.CharField(allow_null=True, help_text="`seeded_draw` is an administrative tiebreak.")
    was_played = api.BooleanField(help_text="It has events and a replay, whatever has been ruled since.")
    ruling = api.IntegerField(
        source="ruling_id", allow_null=True, help_text="The last in force that bears on it."
    )
    seed_commitment = api.CharField(allow_null=True, help_text="SHA-256 of the seed, if chance can enter.")
    seed = api.CharField(allow_null=True, help_text="Revealed with the result.")

    @extend_schema_field(ScoreSerializer(allow_null=True))
    def get_score(self, match: FixtureState) -> dict[str, int | None] | None:
        return None if match.decided_by is None else {"A": match.score_a, "B": match.score_b}


class StatisticsSerializer(api.Serializer[Any]):
    teams = api.DictField(child=api.DictField(child=api.FloatField()), help_text="By side.")
    robots = api.DictField(child=api.DictField(child=api.FloatField()), help_text="By side and slot: `A1`.")


class MatchDetailSerializer(MatchSerializer):
    statistics = api.SerializerMethodField(help_text="Folded from the stored events. Null unless played.")

    @extend_schema_field(StatisticsSerializer(allow_null=True))
    def get_statistics(self, match: FixtureState) -> dict[str, Any] | None:
        if not match.was_played:
            return None
        return statistics_of(match.pk, sport_named(match.season.sport))


@documented("list_matches", MatchSerializer(many=True), MatchQuery)
class MatchList(PagedList):
    """Matches, played or not, in the order in which they were scheduled."""

    serializer_class = MatchSerializer

    def get_queryset(self) -> QuerySet[FixtureState]:
        wanted = MatchQuery.read(self.request)
        teams = [wanted.pop(name) for name in ("team", "rival") if name in wanted]
        featured = wanted.pop("featured")
        if sport := wanted.pop("sport", None):
            wanted["season__sport"] = sport
        matches = (
            between(*teams) if len(teams) == 2 else involving(*teams) if teams else FixtureState.objects.all()
        )
        return featured_among(matches.filter(**wanted)) if featured else matches.filter(**wanted)


@documented("get_match", MatchDetailSerializer)
class MatchDetail(APIView):
    """One match, with its statistics."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(MatchDetailSerializer(find_match(pk)).data)


urlpatterns = [
    path("matches/", MatchList.as_view(), name="matches"),
    path("matches/<id:pk>/", MatchDetail.as_view(), name="match"),
]
