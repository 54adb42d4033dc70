import json
from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.sport import SIDES
from league.api.base import PagedList, ScoreSerializer, documented
from league.http.limits import limit_rate
from league.http.lookups import find_match
from league.http.match_parameters import EventQuery, events_matching
from league.http.parameters import Query
from league.http.replays import round_numbered, rounds_of
from league.seasons.models import Event, Result
from league.seasons.queries import document_of


class ExportQuery(Query):
    frames = api.BooleanField(default=False, help_text="Include every frame. Large, and rate limited.")


class StoredJsonField(api.DictField):
    def to_representation(self, value: Any) -> Any:
        return json.loads(value)


class RoundEventSerializer(api.Serializer[Event]):
    tick = api.IntegerField()
    type = api.CharField()
    actor = api.CharField(allow_null=True)
    target = api.CharField(allow_null=True)
    cause = api.CharField(allow_null=True)
    before = StoredJsonField()
    after = StoredJsonField()


class EventSerializer(RoundEventSerializer):
    match = api.IntegerField(source="match_id")
    position = api.IntegerField()
    round = api.IntegerField()


# The engine writes the match document. These three only describe it in the schema.


class RoundSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    overtime = api.BooleanField()
    west = api.ChoiceField(SIDES)
    ticks = api.IntegerField()
    score = ScoreSerializer()
    events = RoundEventSerializer(many=True)
    frames = api.ListField(child=api.DictField(), required=False)


class FieldedTeamSerializer(api.Serializer[Any]):
    name = api.CharField()
    robots = api.ListField(child=api.CharField())


class MatchDocumentSerializer(api.Serializer[Any]):
    sport = api.CharField()
    teams = api.DictField(child=FieldedTeamSerializer(), help_text="By side.")
    score = ScoreSerializer()
    winner = api.ChoiceField(SIDES, allow_null=True)
    decided_by = api.CharField()
    checksum = api.CharField()
    identity = api.DictField()
    rounds = RoundSerializer(many=True)


@documented("list_events", EventSerializer(many=True), EventQuery)
class EventList(PagedList):
    """A match's events in the order in which they happened. There are none until it is played."""

    serializer_class = EventSerializer
    page_key = "position"

    def get_queryset(self) -> QuerySet[Event]:
        wanted = EventQuery.read(self.request)
        match = find_match(self.kwargs["pk"])
        if "round" in wanted and match.was_played:
            round_numbered(rounds_of(match), wanted["round"])
        return events_matching(match.pk, wanted)


@documented("export_match", MatchDocumentSerializer, ExportQuery, also=(429,))
class MatchExport(APIView):
    """The match document, as `twl match --json` prints it."""

    def get(self, request: Request, pk: int) -> Response:
        frames = ExportQuery.read(request)["frames"]
        if frames:
            limit_rate(request, "frames")
        match = find_match(pk)
        result = Result.objects.filter(pk=pk).select_related("match__fixture__season").first()
        if result is None or not result.was_played:
            raise NotFound(f"Match {pk} is {match.status}, so it has no document.")
        return Response(document_of(result, frames=frames))


urlpatterns = [
    path("matches/<id:pk>/events/", EventList.as_view(), name="events"),
    path("matches/<id:pk>/export/", MatchExport.as_view(), name="export"),
]
