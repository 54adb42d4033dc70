"""Private matches, and their replays."""

from typing import Any

from django.urls import path, reverse
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from engine.sport import SIDES
from league.api.garage import shapes
from league.api.private import Private, operation, read
from league.api.replays import ReplayRoundLinkSerializer, ReplayRoundSerializer, ReplayTeamSerializer
from league.garage import replays
from league.garage.models import Spar
from league.garage.sparring import spars_in
from league.http.access import Rule, open_to
from league.http.choices import SportQuery
from league.http.garage import find_bay, find_spar, find_spar_round, spar_within_limit


class NewSparSerializer(api.Serializer[Any]):
    opponent = api.CharField(
        max_length=40,
        help_text="`starters`, `drafts`, `submitted-12`, or a public lineup such as `match-12-B`.",
    )
    robots = shapes.robot_ids("Yours, in slot order. By default, the chosen lineup.")
    side = api.ChoiceField(SIDES, default="A")


class SparsSerializer(api.Serializer[Any]):
    rows = shapes.SparSerializer(many=True)


class SparReplaySerializer(shapes.SparSerializer):
    teams = api.DictField(child=ReplayTeamSerializer(), help_text="By side.")
    statistics = api.DictField(help_text="By robot.")
    rounds = ReplayRoundLinkSerializer(many=True)
    scene = api.DictField()


def _with_replay(spar: Spar) -> Any:
    def address(round: int) -> str:
        return reverse("api:garage_spar_round", args=[spar.team_id, spar.number, round])

    replay = replays.replay_of(spar, address) | {"statistics": replays.statistics_of(spar)}
    return SparReplaySerializer(vars(spar) | replay).data


@open_to(Rule.OWNER)
class Spars(Private):
    @operation("list_sparring_matches", SparsSerializer)
    def get(self, request: Request, team: int) -> Response:
        """Those that are kept, the latest first."""
        return Response(SparsSerializer({"rows": spars_in(find_bay(request, team)).defer("sides")}).data)

    @operation("spar", SparReplaySerializer, NewSparSerializer, status=201, query=SportQuery, limited=True)
    def post(self, request: Request, team: int) -> Response:
        """Play your drafts, in private and at once."""
        bay, given = find_bay(request, team), read(request, NewSparSerializer)
        spar = spar_within_limit(request, bay, given["opponent"], given.get("robots"), given["side"])
        return Response(_with_replay(spar), status=201)


@open_to(Rule.OWNER)
class SparReplay(Private):
    @operation("get_sparring_match", SparReplaySerializer)
    def get(self, request: Request, team: int, number: int) -> Response:
        """Its result, statistics and scene, and the address of each round."""
        return Response(_with_replay(find_spar(find_bay(request, team), number)))


@open_to(Rule.OWNER)
class SparReplayRound(Private):
    @operation("get_sparring_round", ReplayRoundSerializer)
    def get(self, request: Request, team: int, number: int, round: int) -> Response:
        """A round's frames and events, as in a public replay."""
        return Response(replays.round_of(find_spar_round(find_spar(find_bay(request, team), number), round)))


urlpatterns = [
    path("sparring/", Spars.as_view(), name="garage_sparring"),
    path("sparring/<id:number>/", SparReplay.as_view(), name="garage_spar"),
    path("sparring/<id:number>/rounds/<id:round>/", SparReplayRound.as_view(), name="garage_spar_round"),
]
