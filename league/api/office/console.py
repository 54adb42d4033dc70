from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.private import Private, operation, read
from league.http.access import Rule, open_to
from league.http.lookups import find_match, find_season
from league.http.writing import origin_of
from league.ledger.queries import one_moment
from league.matchday.heartbeat import Pulse
from league.office import play_now as office
from league.office.console import Step, console
from league.office.matchweeks import Progress, Readiness, Report, matches_in_week, reports_on
from league.seasons.models import FixtureState, Stage


class ConsoleEntrantSerializer(api.Serializer[Any]):
    team_id = api.IntegerField()
    name = api.CharField()
    readiness = api.ChoiceField(
        [each.value for each in Readiness], allow_null=True, help_text="Null once decided."
    )


class MatchFailureSerializer(api.Serializer[Any]):
    reason = api.CharField()
    tries = api.IntegerField()
    next_try = api.DateTimeField(allow_null=True, help_text="Null if it waits for staff to put it back.")


class MatchInBriefSerializer(api.Serializer[Any]):
    id = api.IntegerField(source="match.pk")
    season = api.IntegerField(source="match.season_id")
    week = api.IntegerField(source="match.week")
    stage = api.ChoiceField(Stage.choices, source="match.stage")
    headline = api.CharField(source="match.labelled_headline")


class MatchReportSerializer(MatchInBriefSerializer):
    progress = api.ChoiceField([each.value for each in Progress])
    locks_at = api.DateTimeField(source="match.locks_at")
    starts_at = api.DateTimeField(source="match.starts_at")
    a = ConsoleEntrantSerializer()
    b = ConsoleEntrantSerializer()
    failure = MatchFailureSerializer(allow_null=True)


class MatchReportsSerializer(api.Serializer[Any]):
    rows = MatchReportSerializer(many=True)


class HoldUpSerializer(MatchInBriefSerializer):
    reason = api.CharField()


class RefusedResultSerializer(api.Serializer[Any]):
    match = api.IntegerField(source="match_id")
    score_a = api.IntegerField()
    score_b = api.IntegerField()
    checksum = api.CharField()
    refused_at = api.DateTimeField(source="entry.recorded_at")


class WorkersSerializer(api.Serializer[Any]):
    pulse = api.ChoiceField([each.value for each in Pulse])
    last_sweep = api.DateTimeField(allow_null=True)
    uses_redis = api.BooleanField()
    advice = api.CharField(help_text="What to do, if they are silent.")


class ConsoleSerializer(api.Serializer[Any]):
    workers = WorkersSerializer()
    next_steps = api.ListField(child=api.ChoiceField([each.value for each in Step]))
    matches = MatchReportSerializer(
        source="reports",
        many=True,
        help_text="Each season's next matchweek, and any match past its deadline.",
    )
    set_aside = MatchReportSerializer(many=True, help_text="Matches that kept crashing.")
    waiting_for_a_ruling = HoldUpSerializer(source="hold_ups", many=True)
    refused_results = RefusedResultSerializer(source="refused", many=True)


class PlayNowSerializer(api.Serializer[Any]):
    accept_forfeits = api.BooleanField(default=False, help_text="Without it, 409 if a team might forfeit.")


@open_to(Rule.OFFICIAL)
class MatchdayConsole(Private):
    @operation("get_console", ConsoleSerializer)
    def get(self, request: Request) -> Response:
        """Who has submitted, what is due, running or failed, and whether workers are alive."""
        with one_moment():
            return Response(ConsoleSerializer(console()).data)


@open_to(Rule.OFFICIAL)
class Week(Private):
    @operation("get_office_week", MatchReportsSerializer)
    def get(self, request: Request, pk: int, week: int) -> Response:
        """Where each match of a matchweek stands."""
        return _rows(reports_on(matches_in_week(find_season(pk), week)))


@open_to(Rule.ADMINISTRATOR)
class PlayWeek(Private):
    @operation("preview_playing_week", MatchReportsSerializer)
    def get(self, request: Request, pk: int, week: int) -> Response:
        """The matches that playing the week now would start, and who would forfeit."""
        return _rows(office.startable(matches_in_week(find_season(pk), week), as_a_week=True))

    @operation("play_week", MatchReportsSerializer, PlayNowSerializer)
    def post(self, request: Request, pk: int, week: int) -> Response:
        """Play a matchweek now, but for any match that a ruling has put back."""
        return _play(request, matches_in_week(find_season(pk), week), as_a_week=True)


@open_to(Rule.ADMINISTRATOR)
class PlayMatch(Private):
    @operation("preview_playing_match", MatchReportsSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Who would forfeit if the match were played now. There is no row if it is decided."""
        return _rows(office.startable(_only(pk), as_a_week=False))

    @operation("play_match", MatchReportsSerializer, PlayNowSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Play a match now."""
        return _play(request, _only(pk), as_a_week=False)


@open_to(Rule.ADMINISTRATOR)
class Retry(Private):
    @operation("retry_match", MatchReportsSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Try a failed match again at once, or put back one that is set aside. Any other is left alone."""
        match = _only(pk)
        office.retry(pk)
        return _rows(reports_on(match))


def _only(match_id: int) -> QuerySet[FixtureState]:
    return FixtureState.objects.filter(pk=find_match(match_id).pk)


def _play(request: Request, matches: QuerySet[FixtureState], *, as_a_week: bool) -> Response:
    accepted = read(request, PlayNowSerializer)["accept_forfeits"]
    office.play_now(matches, origin_of(request), as_a_week=as_a_week, accept_forfeits=accepted)
    return _rows(reports_on(matches))


def _rows(reports: Iterable[Report]) -> Response:
    return Response(MatchReportsSerializer({"rows": reports}).data)


urlpatterns = [
    path("console/", MatchdayConsole.as_view(), name="office"),
    path("seasons/<id:pk>/weeks/<id:week>/", Week.as_view(), name="office_week"),
    path("seasons/<id:pk>/weeks/<id:week>/play/", PlayWeek.as_view(), name="office_play_week"),
    path("matches/<id:pk>/play/", PlayMatch.as_view(), name="office_play_match"),
    path("matches/<id:pk>/retry/", Retry.as_view(), name="office_retry"),
]
