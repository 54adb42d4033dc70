"""A report, its matches and their replays: a run's for staff, and a frozen ruleset's for anyone."""

from typing import Any

from django.urls import URLPattern, path, reverse
from django.views.decorators.gzip import gzip_page
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import Cached, PagedList, documented
from league.api.lab.shapes import REPORT, LabMatchSerializer, LabReplaySerializer
from league.api.paging import PageQuery
from league.api.private import Private, operation
from league.api.replays import ReplayRoundSerializer
from league.http.access import Rule, open_to
from league.http.lab import SelectionQuery, find_lab_match, find_source, replay_within_limit
from league.lab import replays
from league.lab.matches import Selection, select
from league.lab.sources import RULESET, RUN, Source

_ROUTE_NAMES = {RUN: "lab_report", RULESET: "evidence"}


class _OfASource(APIView):
    kind = RULESET

    def source(self) -> Source:
        return find_source(f"{self.kind}-{self.kwargs['pk']}")


class _OfARun(Private, _OfASource):
    kind = RUN


class _Report(_OfASource):
    def get(self, request: Request, pk: int) -> Response:
        """The whole report, as `twl balance --json` prints it."""
        return Response(self.source().report)


class _Matches(_OfASource, PagedList):
    serializer_class = LabMatchSerializer
    page_key = None

    def get_queryset(self) -> Any:
        return select(self.source().report, Selection(**SelectionQuery.read(self.request)))

    def get(self, request: Request, *arguments: Any, **named: Any) -> Response:
        """The matches behind a figure of the report."""
        return self.list(request)


class _Replay(_OfASource):
    def get(self, request: Request, pk: int, number: int) -> Response:
        """One match, played again: its teams and scene, and the address of each round."""
        match = find_lab_match(source := self.source(), number)

        def address(round: int) -> str:
            return reverse(f"api:{_ROUTE_NAMES[self.kind]}_round", args=[pk, number, round])

        replay = replays.replay_of(source, match, replay_within_limit(request, source, match), address)
        return Response(LabReplaySerializer(replay).data)


class _Round(_OfASource):
    def get(self, request: Request, pk: int, number: int, round: int) -> Response:
        """A round's frames and events, as in a league match's replay."""
        match = find_lab_match(source := self.source(), number)
        return Response(replays.round_of(replay_within_limit(request, source, match, round), round))


def _for_staff(name: str, reply: Any, *queries: Any, limited: bool = False) -> Any:
    get = [operation(name, reply, limited=limited), extend_schema(parameters=list(queries))]
    described = extend_schema_view(get=get)
    return lambda view: open_to(Rule.STAFF)(described(view))


@_for_staff("get_run_report", REPORT)
class RunReport(_OfARun, _Report): ...


@_for_staff("list_run_matches", LabMatchSerializer(many=True), SelectionQuery, PageQuery)
class RunMatches(_OfARun, _Matches): ...


@_for_staff("get_run_replay", LabReplaySerializer, limited=True)
class RunReplay(_OfARun, _Replay): ...


@_for_staff("get_run_replay_round", ReplayRoundSerializer, limited=True)
class RunRound(_OfARun, _Round): ...


@documented("get_evidence", REPORT)
class Evidence(_Report, Cached): ...


@documented("list_evidence_matches", LabMatchSerializer(many=True), SelectionQuery)
class EvidenceMatches(_Matches): ...


@documented("get_evidence_replay", LabReplaySerializer, also=(409, 429))
class EvidenceReplay(_Replay): ...


@documented("get_evidence_replay_round", ReplayRoundSerializer, also=(409, 429))
class EvidenceRound(_Round): ...


def _routes(kind: str, report: Any, matches: Any, replay: Any, round: Any) -> list[URLPattern]:
    name = _ROUTE_NAMES[kind]
    return [
        path("", report, name=name),
        path("matches/", matches.as_view(), name=f"{name}_matches"),
        path("matches/<id:number>/", replay.as_view(), name=f"{name}_match"),
        path("matches/<id:number>/rounds/<id:round>/", gzip_page(round.as_view()), name=f"{name}_round"),
    ]


of_a_run = _routes(RUN, gzip_page(RunReport.as_view()), RunMatches, RunReplay, RunRound)
of_a_ruleset = _routes(RULESET, Evidence.as_view(), EvidenceMatches, EvidenceReplay, EvidenceRound)
