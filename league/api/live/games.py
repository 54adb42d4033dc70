"""Starting a game, following it and playing it."""

from typing import Any

from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import ProblemSerializer
from league.api.live import shapes
from league.api.parsing import WholeTextParser
from league.api.private import Private, operation, read
from league.http import live
from league.http.access import Rule, open_to
from league.http.choices import SportQuery
from league.http.limits import limit_rate
from league.http.lookups import find_match
from league.http.problems import sentence
from league.live import pickup, play
from league.live.play import Reason

KEY_HEADER = "Seat-Key"
LARGEST_BODY_BYTES = 1024

_STATUSES = {Reason.MALFORMED: 400, Reason.NOT_YOURS: 403}


def _key(*, required: bool) -> OpenApiParameter:
    return OpenApiParameter(KEY_HEADER, str, "header", required, "The last part of a seat's private link.")


def _problems(*statuses: int) -> dict[int, Any]:
    return dict.fromkeys(statuses, ProblemSerializer)


def _too_large(request: Request) -> Response | None:
    if len(request.body) <= LARGEST_BODY_BYTES:
        return None
    return Response({"detail": f"The body may be {LARGEST_BODY_BYTES:,} bytes at most."}, status=413)


@open_to(Rule.PUBLIC)
class Games(APIView):
    parser_classes = [WholeTextParser]

    @extend_schema(
        operation_id="get_game_choices",
        parameters=[SportQuery],
        responses={200: shapes.GameOfferSerializer} | _problems(400, 404),
    )
    def get(self, request: Request) -> Response:
        """The seats and levels that a pick-up game can have. Games themselves are never listed."""
        sport = live.sport_to_play(request)
        _, offered = pickup.rules_for(sport)
        offer = {"sport": sport.key, "seats": offered.seats, "levels": offered.levels}
        return Response(shapes.GameOfferSerializer(offer).data)

    @extend_schema(
        operation_id="start_game",
        request=shapes.NewGameSerializer,
        parameters=[SportQuery],
        responses={201: shapes.StartedGameSerializer} | _problems(400, 404, 409, 413, 429),
    )
    def post(self, request: Request) -> Response:
        """Start a pick-up game. The reply has your key, and those to send to friends."""
        if refusal := _too_large(request):
            return refusal
        sport, given = live.sport_to_play(request), read(request, shapes.NewGameSerializer)
        limit_rate(request, "new_games")
        ticket = pickup.start(sport, given["seats"], level=given["level"], single_round=given["single_round"])
        links = shapes.HostLinkSerializer(live.with_invitations(ticket.game, ticket)).data
        return Response({**links, "state": live.state_of(ticket.game, ticket)}, status=201)


@open_to(Rule.PUBLIC)
class State(APIView):
    @extend_schema(
        operation_id="get_game",
        parameters=[shapes.StateQuery, _key(required=False)],
        responses={200: shapes.GameStateSerializer, 204: None} | _problems(400, 403, 404),
    )
    def get(self, request: Request, game: str) -> Response:
        """How a game stands. Poll it with `since`: it never waits, and is not rate limited."""
        since, found = shapes.StateQuery.read(request).get("since"), live.find_game(game)
        if since == found.sequence:
            return Response(status=204)
        key = request.headers.get(KEY_HEADER)
        return Response(live.state_of(found, live.find_ticket(game, key) if key else None))


@open_to(Rule.PUBLIC)
class Commands(APIView):
    parser_classes = [WholeTextParser]

    @extend_schema(
        operation_id="send_command",
        request=shapes.CommandSerializer,
        parameters=[_key(required=True)],
        responses={200: shapes.GameStateSerializer}
        | dict.fromkeys((400, 403, 409), shapes.CommandRefusalSerializer)
        | _problems(404, 413, 429),
    )
    def post(self, request: Request, game: str) -> Response:
        """Give an order for one of your seats. One that is refused changes nothing."""
        if too_large := _too_large(request):
            return too_large
        ticket = live.find_ticket(game, request.headers.get(KEY_HEADER, ""))
        command = play.Command(**read(request, shapes.CommandSerializer))
        # By seat and not by address, which a whole room of players may share.
        seat = command.seat if command.seat in ticket.seats else ""
        limit_rate(request, "commands", holder=f"{ticket.key}:{seat}")
        found, refusal = play.obey(ticket, command)
        state = live.state_of(found, ticket)
        if refusal is None:
            return Response(state)
        reply = {"detail": sentence(refusal.detail), "reason": refusal.reason, "state": state}
        return Response(reply, status=_STATUSES.get(refusal.reason, 409))


@open_to(Rule.SIGNED_IN)
class MatchSeats(Private):
    @operation("get_match_seats", shapes.MatchSeatsSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """The keys to your team's seats, in a match of a season for people."""
        match = find_match(pk, "fixture")
        sides, game = live.own_sides(request, match), live.game_of(match)
        rows = live.team_links(game, sides) if game else []
        return Response(shapes.MatchSeatsSerializer({"game": game and game.pk, "rows": rows}).data)


urlpatterns = [
    path("games/", never_cache(Games.as_view()), name="games"),
    path("games/<slug:game>/", never_cache(gzip_page(State.as_view())), name="game"),
    path("games/<slug:game>/commands/", never_cache(gzip_page(Commands.as_view())), name="game_commands"),
    path("account/matches/<id:pk>/seats/", MatchSeats.as_view(), name="match_seats"),
]
