from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.exceptions import NotFound
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import AnonRateThrottle, BaseThrottle
from rest_framework.views import APIView

from league.api import parameters as query
from league.api import serializers as shapes
from league.api.paging import KeysetPages
from league.seasons.models import Event, FixtureState, Result, Season
from league.seasons.queries import document_of

Row = TypeVar("Row", bound=Model)

_SEASONS = Season.objects.select_related("state")


def _documented(operation: str, reply: Any, *queries: type[query.Query], also: tuple[int, ...] = ()) -> Any:
    refusals = dict.fromkeys((400, 404, *also), shapes.ProblemSerializer)
    return extend_schema_view(
        get=extend_schema(
            operation_id=operation, parameters=list(queries), responses={200: reply, **refusals}
        )
    )


def _find(rows: QuerySet[Row], kind: str, pk: int) -> Row:
    if row := rows.filter(pk=pk).first():
        return row
    raise NotFound(f"There is no {kind} {pk}.")


class PagedList(ListAPIView[Any]):
    pagination_class = KeysetPages
    page_key = "pk"


@_documented("list_seasons", shapes.SeasonSerializer(many=True), query.PageQuery)
class SeasonList(PagedList):
    """Every season, oldest first."""

    queryset = _SEASONS
    serializer_class = shapes.SeasonSerializer


@_documented("get_season", shapes.SeasonSerializer)
class SeasonDetail(APIView):
    """One season."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(shapes.SeasonSerializer(_find(_SEASONS, "season", pk)).data)


@_documented("get_standings", shapes.StandingsSerializer, query.StandingsQuery)
class Standings(APIView):
    """A season's league table. Playoffs never change it."""

    def get(self, request: Request, pk: int) -> Response:
        week = query.StandingsQuery.read(request).get("week")
        season = _find(_SEASONS, "season", pk)
        table = season.table if week is None else season.snapshots.filter(week=week).first()
        if table is None:
            closed = (
                f"{season.snapshots.count()} of this season's {season.league_weeks} matchweeks have closed"
            )
            raise NotFound(f"Week {week} has no table: {closed}.")
        return Response(shapes.StandingsSerializer(table).data)


@_documented("list_matches", shapes.MatchSerializer(many=True), query.MatchQuery, query.PageQuery)
class MatchList(PagedList):
    """Matches, played or not, in the order in which they were scheduled."""

    serializer_class = shapes.MatchSerializer

    def get_queryset(self) -> QuerySet[FixtureState]:
        return FixtureState.objects.filter(**query.MatchQuery.read(self.request))


@_documented("get_match", shapes.MatchDetailSerializer)
class MatchDetail(APIView):
    """One match, with its statistics."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(shapes.MatchDetailSerializer(_find(FixtureState.objects.all(), "match", pk)).data)


@_documented("list_events", shapes.EventSerializer(many=True), query.EventQuery, query.PageQuery)
class EventList(PagedList):
    """A match's events in the order in which they happened. There are none until it is played."""

    serializer_class = shapes.EventSerializer
    page_key = "position"

    def get_queryset(self) -> QuerySet[Event]:
        wanted = query.EventQuery.read(self.request)
        if types := wanted.pop("type", None):
            wanted["type__in"] = types
        match = _find(FixtureState.objects.all(), "match", self.kwargs["pk"])
        return Event.objects.filter(match_id=match.pk, **wanted)


class FramesThrottle(AnonRateThrottle):
    scope = "frames"


@_documented("export_match", shapes.MatchDocumentSerializer, query.ExportQuery, also=(429,))
class MatchExport(APIView):
    """The match document, as `twl match --json` prints it."""

    def get_throttles(self) -> list[BaseThrottle]:
        return [FramesThrottle()] if query.ExportQuery.read(self.request)["frames"] else []

    def get(self, request: Request, pk: int) -> Response:
        match = _find(FixtureState.objects.all(), "match", pk)
        result = Result.objects.filter(pk=pk).select_related("match__fixture__season").first()
        if result is None or not result.was_played:
            raise NotFound(f"Match {pk} is {match.status}, so it has no document.")
        return Response(document_of(result, **query.ExportQuery.read(request)))
