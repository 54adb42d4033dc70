"""A replay in two parts: what can change, such as colours and wording, and rounds, which never do."""

from base64 import b64encode
from typing import Any

from django.urls import path, reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.gzip import gzip_page
from pydantic_core import from_json
from rest_framework import serializers as api
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.canonical import sha256_hex
from engine.sport import SIDES, Score
from league.api.base import Cached, ScoreSerializer, documented
from league.api.match_records import RoundEventSerializer
from league.api.news.shapes import CallSerializer
from league.http.lookups import find_match
from league.http.replays import round_numbered, rounds_of
from league.news.queries import commentary_of
from league.rulesets.queries import rules_of
from league.seasons.models import Event, FixtureState, Result, Round
from league.seasons.queries import setup_of
from league.seasons.replay_rounds import link_to
from league.teams.kits import kits_for
from league.teams.queries import profiles_of

# Part of every round's address. Raise it with any change to what `ReplayRound` sends: browsers keep the old.
ROUND_FORMAT = 1
_YEAR_S = 365 * 24 * 60 * 60


class ReplayTeamSerializer(api.Serializer[Any]):
    id = api.IntegerField()
    name = api.CharField(help_text="As it was in that season.")
    code = api.CharField()
    colour = api.CharField()
    kit = api.CharField(
        help_text="What it wears in the arena: its colour, unless too dark or like the other's."
    )


class ReplayRoundLinkSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    overtime = api.BooleanField()
    west = api.ChoiceField(SIDES)
    ticks = api.IntegerField()
    score = ScoreSerializer()
    url = api.CharField(help_text="The path of its frames and events.")


class ReplaySerializer(api.Serializer[Any]):
    match = api.IntegerField()
    sport = api.CharField()
    teams = api.DictField(child=ReplayTeamSerializer(), help_text="By side.")
    score = ScoreSerializer()
    winner = api.ChoiceField(SIDES, allow_null=True)
    decision = api.CharField(allow_blank=True, help_text="How it was decided, if not by the score.")
    rounds = ReplayRoundLinkSerializer(many=True)
    scene = api.DictField(help_text="The sport's arena, drawings and explanations.")
    commentary = CallSerializer(many=True, help_text="Empty until it is published.")


class ReplayEventSerializer(RoundEventSerializer):
    position = api.IntegerField()


class ReplayRoundSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    frames = api.CharField(help_text="The sport's stored frames: compressed with zlib, then in base64.")
    events = ReplayEventSerializer(many=True)


def _version(result: Result) -> str:
    """The checksum leaves frames out; the storage digest has them."""
    return sha256_hex(f"{ROUND_FORMAT} {result.checksum} {result.storage_digest}")[:16]


def _teams(match: FixtureState) -> dict[str, Any]:
    profiles = profiles_of([match.team_a_id, match.team_b_id])
    teams: dict[str, Any] = {}
    for side, kit in kits_for(profiles[match.team_a_id].colour, profiles[match.team_b_id].colour).items():
        own = match.seen_by(side)
        looks = {
            "code": profiles[own.team_id].code,
            "colour": profiles[own.team_id].colour,
            "kit": kit.on_dark,
        }
        teams[side] = {"id": own.team_id, "name": own.name, **looks}
    return teams


def _round_link(played: Round, version: str) -> dict[str, Any]:
    return link_to(played, reverse("api:replay_round", args=[played.match_id, version, played.number]))


def _events(match_id: int, number: int) -> list[dict[str, Any]]:
    """Plain rows: a serializer takes several times as long over so many."""
    events = Event.objects.filter(match_id=match_id, round=number).order_by("position")
    rows = events.values("position", "tick", "type", "actor", "target", "cause", "before", "after")
    return [{**row, "before": from_json(row["before"]), "after": from_json(row["after"])} for row in rows]


@documented("get_replay", ReplaySerializer)
class Replay(Cached):
    """A played match's teams and scene, and the address of each round."""

    def get(self, request: Request, pk: int) -> Response:
        match = find_match(pk, "season")
        rounds = rounds_of(match)
        result = Result.objects.select_related("match__fixture").get(pk=pk)
        display = rules_of(result.match.fixture.ruleset_id).display
        scores = [Score(played.score_a, played.score_b) for played in rounds]
        replay = {
            "match": pk,
            "sport": match.season.sport,
            "teams": _teams(match),
            "score": result.outcome.score._asdict(),
            "winner": match.winner,
            "decision": match.decision,
            "rounds": [_round_link(played, _version(result)) for played in rounds],
            "scene": display.scene(setup_of(result.match, result.seed or None), scores),
            "commentary": CallSerializer(commentary_of(pk), many=True).data,
        }
        return Response(replay)


@documented("get_replay_round", ReplayRoundSerializer)
class ReplayRound(APIView):
    """A round's frames and events as they are stored. Take its address from the replay; keep it for ever."""

    def get(self, request: Request, pk: int, version: str, number: int) -> Response:
        played = round_numbered(rounds_of(find_match(pk)), number)
        if version != _version(Result.objects.get(pk=pk)):
            index = reverse("api:replay", args=[pk])
            raise NotFound(f"That is not this replay's version. {index} has each round's address.")
        frames = b64encode(played.frames).decode()
        response = Response({"number": number, "frames": frames, "events": _events(pk, number)})
        patch_cache_control(response, public=True, max_age=_YEAR_S, immutable=True)
        return response


urlpatterns = [
    path("matches/<id:pk>/replay/", Replay.as_view(), name="replay"),
    path(
        "matches/<id:pk>/replay/<slug:version>/rounds/<id:number>/",
        gzip_page(ReplayRound.as_view()),
        name="replay_round",
    ),
]
