"""All that a played match's page shows. A match that was not played has none of it, and gets 404."""

from typing import Any, get_args

from django.urls import path
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from rest_framework import serializers as api
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.sport import SIDES
from league.api.base import PagedList, ScoreSerializer, Table, documented
from league.audit.one_match import Status, verify_match
from league.http.limits import limit_rate
from league.http.lookups import find_match
from league.http.match_parameters import EventQuery, RoundQuery, events_matching, require_known
from league.http.parameters import Query
from league.seasons.models import Event
from league.standings.match_sheet import MatchSheet, Unavailable, require_played

_SUBJECT = "A side, or a side and slot such as `A1`."


class RoundScoreSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    title = api.CharField(help_text="Such as `Round 2` or `Overtime 1`.")
    overtime = api.BooleanField(help_text="Overtime picks the winner and adds nothing to the score.")
    west = api.ChoiceField(SIDES)
    ticks = api.IntegerField()
    length = api.CharField(help_text="As the clock shows it.")
    score = ScoreSerializer()


class AwardSerializer(api.Serializer[Any]):
    round = api.IntegerField()
    tick = api.IntegerField()
    clock = api.CharField()
    type = api.CharField(help_text="Of the event that scored.")
    target = api.CharField(help_text="The zone or the robot that it was for.")
    side = api.ChoiceField(SIDES)
    points = api.IntegerField()
    score = ScoreSerializer(help_text="The round's, after this award.")
    total = ScoreSerializer(help_text="The match's, after this award.")


class SpellSerializer(api.Serializer[Any]):
    round = api.IntegerField()
    zone = api.CharField()
    state = api.CharField(help_text="The side that held it, `contested` or `vacant`.")
    first_tick = api.IntegerField()
    ticks = api.IntegerField()


class ZoneTotalSerializer(api.Serializer[Any]):
    zone = api.CharField()
    A = api.FloatField(help_text="The seconds for which this side held it.")
    B = api.FloatField()
    contested = api.FloatField()
    vacant = api.FloatField()


class ZoneTotalsSerializer(api.Serializer[Any]):
    rows = ZoneTotalSerializer(many=True)


class HeatCellSerializer(api.Serializer[Any]):
    subject = api.CharField(help_text=_SUBJECT)
    x_m = api.FloatField(help_text="Of the cell's centre.")
    y_m = api.FloatField()
    seconds = api.FloatField()


class BoxScoreRowSerializer(api.Serializer[Any]):
    subject = api.CharField(help_text=_SUBJECT)
    side = api.ChoiceField(SIDES)
    name = api.CharField()
    robot_id = api.IntegerField(allow_null=True, help_text="Null in a team's row.")
    statistics = api.DictField(child=api.FloatField())


class FieldedRobotSerializer(api.Serializer[Any]):
    subject = api.CharField(help_text="Its side and slot, as events name it.")
    side = api.ChoiceField(SIDES)
    slot = api.IntegerField()
    team = api.CharField()
    name = api.CharField()
    robot_id = api.IntegerField()
    build = api.DictField()
    figures = api.DictField(help_text="Derived from the build, under the match's ruleset.")
    tactics = api.DictField()
    tactics_in_words = api.DictField(child=api.CharField(), help_text="By when each sentence applies.")


class RoundScoresSerializer(api.Serializer[Any]):
    rows = RoundScoreSerializer(many=True)


class BoxScoreSerializer(api.Serializer[Any]):
    rows = BoxScoreRowSerializer(many=True)


class FieldedLineupsSerializer(api.Serializer[Any]):
    rows = FieldedRobotSerializer(many=True)


class AnalysisSerializer(api.Serializer[Any]):
    ruleset_id = api.IntegerField()
    summary = api.DictField(help_text="In the sport's own shape: totals by zone, key events and so on.")
    heat_maps = api.DictField(
        allow_null=True, help_text="In the sport's own shape, with the arena and each map's totals."
    )


class LogLineSerializer(api.Serializer[Event]):
    position = api.IntegerField()
    round = api.IntegerField()
    tick = api.IntegerField()
    clock = api.SerializerMethodField()
    type = api.CharField()
    text = api.SerializerMethodField()

    def get_clock(self, event: Event) -> str:
        sheet: MatchSheet = self.context["view"].sheet
        return sheet.rules.display.clock(event.tick)

    def get_text(self, event: Event) -> str:
        sheet: MatchSheet = self.context["view"].sheet
        return sheet.sentence(event, sheet.names)


class FindingSerializer(api.Serializer[Any]):
    name = api.CharField()
    claim = api.CharField()
    status = api.CharField(help_text=f"One of: {', '.join(get_args(Status))}.")
    detail = api.CharField()


class VerificationSerializer(api.Serializer[Any]):
    match = api.IntegerField()
    verified = api.BooleanField(help_text="False if any check failed.")
    checksum = api.CharField()
    checks = FindingSerializer(many=True)


class OfPlayedMatch(APIView):
    def open_sheet(self, query: type[Query] = Query) -> dict[str, Any]:
        """Returns the query's values, once they are known to fit the match."""
        wanted = query.read(self.request)
        self.sheet = MatchSheet(find_match(self.kwargs["pk"]))
        require_known(self.sheet, wanted)
        return wanted

    def handle_exception(self, exc: Exception) -> Response:
        return super().handle_exception(NotFound(str(exc)) if isinstance(exc, Unavailable) else exc)


class SummaryRows(OfPlayedMatch, PagedList):
    page_key = None
    section: str

    def get_queryset(self) -> Any:
        wanted = self.open_sheet(RoundQuery).get("round")
        rounds = (each for each in self.sheet.summary()["rounds"] if wanted in (None, each["number"]))
        return [{"round": each["number"], **row} for each in rounds for row in each.get(self.section, ())]


@documented("get_round_scores", RoundScoresSerializer)
class RoundScores(OfPlayedMatch, Table):
    """The score by round, overtime included."""

    def get(self, request: Request, pk: int) -> Response:
        self.open_sheet()
        return Response(RoundScoresSerializer({"rows": self.sheet.rounds}).data)


@documented("list_awards", AwardSerializer(many=True), RoundQuery)
class Timeline(SummaryRows):
    """Every change of the score, in order. Empty in a sport whose points do not come one award at a time."""

    serializer_class = AwardSerializer
    section = "timeline"


@documented("list_zone_spells", SpellSerializer(many=True), RoundQuery)
class ZoneSpells(SummaryRows):
    """Who held each zone when. A zone's spells cover its round with no gap. Empty in a sport with none."""

    serializer_class = SpellSerializer
    section = "zones"


@documented("get_zone_totals", ZoneTotalsSerializer)
class ZoneTotals(OfPlayedMatch, Table):
    """How each zone's time was shared, over the whole match."""

    def get(self, request: Request, pk: int) -> Response:
        self.open_sheet()
        return Response(ZoneTotalsSerializer({"rows": self.sheet.summary().get("zone_seconds", ())}).data)


@documented("list_heat_cells", HeatCellSerializer(many=True), RoundQuery)
class HeatCells(OfPlayedMatch, PagedList):
    """The time that each side and robot spent in each cell of the arena, until it was disabled.

    Without `round`, the rounds played from the other ends are given a half turn to match the first.
    Empty in a sport that has no positions on a floor.
    """

    serializer_class = HeatCellSerializer
    page_key = None

    def get_queryset(self) -> Any:
        wanted = self.open_sheet(RoundQuery).get("round")
        maps = (self.sheet.heat_maps(wanted) or {}).get("maps", {})
        return [{"subject": subject, **cell} for subject, each in maps.items() for cell in each["cells"]]


@documented("get_analysis", AnalysisSerializer, RoundQuery)
class Analysis(OfPlayedMatch):
    """Everything that the page's charts are drawn from, in one reply. `round` narrows the heat maps."""

    def get(self, request: Request, pk: int) -> Response:
        wanted = self.open_sheet(RoundQuery).get("round")
        sheet = self.sheet
        return Response(
            {"ruleset_id": sheet.ruleset.pk, "summary": sheet.summary(), "heat_maps": sheet.heat_maps(wanted)}
        )


@documented("get_box_score", BoxScoreSerializer)
class BoxScore(OfPlayedMatch, Table):
    """Every statistic, for each team and then each of its robots."""

    def get(self, request: Request, pk: int) -> Response:
        self.open_sheet()
        return Response(BoxScoreSerializer({"rows": self.sheet.box_score()}).data)


@documented("get_lineups", FieldedLineupsSerializer)
class Lineups(OfPlayedMatch, Table):
    """The builds and tactics as they were fielded. They are sealed until the match is played."""

    def get(self, request: Request, pk: int) -> Response:
        self.open_sheet()
        return Response(FieldedLineupsSerializer({"rows": self.sheet.lineups()}).data)


@documented("list_log_lines", LogLineSerializer(many=True), EventQuery)
class Log(OfPlayedMatch, PagedList):
    """The event log in words, one sentence to an event."""

    serializer_class = LogLineSerializer
    page_key = "position"

    def get_queryset(self) -> Any:
        wanted = self.open_sheet(EventQuery)
        self.sheet.require_intact()
        return events_matching(self.kwargs["pk"], wanted)


@documented("verify_match", VerificationSerializer, also=(429,))
@method_decorator(never_cache, name="dispatch")
class Verify(OfPlayedMatch):
    """Re-simulates the match and reports each check. It is rate limited, and never cached."""

    def get(self, request: Request, pk: int) -> Response:
        limit_rate(request, "verify")
        require_played(find_match(pk))
        return Response(VerificationSerializer(verify_match(pk)).data)


urlpatterns = [
    path("matches/<id:pk>/rounds/", RoundScores.as_view(), name="round_scores"),
    path("matches/<id:pk>/timeline/", Timeline.as_view(), name="timeline"),
    path("matches/<id:pk>/zones/", ZoneSpells.as_view(), name="zone_spells"),
    path("matches/<id:pk>/zone-totals/", ZoneTotals.as_view(), name="zone_totals"),
    path("matches/<id:pk>/heat-maps/", HeatCells.as_view(), name="heat_maps"),
    path("matches/<id:pk>/analysis/", Analysis.as_view(), name="analysis"),
    path("matches/<id:pk>/box-score/", BoxScore.as_view(), name="box_score"),
    path("matches/<id:pk>/lineups/", Lineups.as_view(), name="lineups"),
    path("matches/<id:pk>/log/", Log.as_view(), name="match_log"),
    path("matches/<id:pk>/verify/", Verify.as_view(), name="verify"),
]
