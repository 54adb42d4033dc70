"""A finished pick-up game."""

from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import documented
from league.api.live import shapes
from league.api.match_records import ExportQuery, MatchDocumentSerializer
from league.api.replays import ReplayRoundSerializer
from league.http.limits import limit_rate
from league.http.live import find_finished, find_round
from league.live import records
from league.live.verification import verify_game
from league.seasons.replay_rounds import contents_of


@documented("get_game_replay", shapes.GameReplaySerializer)
class GameReplay(APIView):
    """A finished pick-up game's teams and scene, and the address of each round."""

    def get(self, request: Request, game: str) -> Response:
        def address(number: int) -> str:
            return reverse("api:game_round", args=[game, number])

        return Response(records.replay_of(find_finished(game), address))


@documented("get_game_replay_round", ReplayRoundSerializer)
class GameReplayRound(APIView):
    """A round's frames and events, as in a league match's replay."""

    def get(self, request: Request, game: str, number: int) -> Response:
        played = find_round(find_finished(game), number)
        return Response(contents_of(played.number, played.frames, played.events))


@documented("export_game", MatchDocumentSerializer, ExportQuery, also=(429,))
class GameExport(APIView):
    """A finished pick-up game's match document."""

    def get(self, request: Request, game: str) -> Response:
        if frames := ExportQuery.read(request)["frames"]:
            limit_rate(request, "frames")
        return Response(records.document_of(find_finished(game), frames=frames))


@documented("verify_game", shapes.GameVerificationSerializer, also=(429,))
class GameVerification(APIView):
    """Re-simulates a finished pick-up game from its commands, and compares."""

    def get(self, request: Request, game: str) -> Response:
        limit_rate(request, "verify")
        return Response(verify_game(find_finished(game)))


urlpatterns = [
    path("games/<slug:game>/replay/", GameReplay.as_view(), name="game_replay"),
    path("games/<slug:game>/rounds/<id:number>/", gzip_page(GameReplayRound.as_view()), name="game_round"),
    path("games/<slug:game>/export/", gzip_page(GameExport.as_view()), name="game_export"),
    path("games/<slug:game>/verify/", never_cache(GameVerification.as_view()), name="game_verify"),
]
