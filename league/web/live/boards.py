"""The page that holds the sport's board, for a player or a spectator."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache

from engine.registry import sport_named
from league.http import live
from league.live.models import Game, GameStatus, Ticket
from league.web.base import uncached_page


def _unlisted(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """The address is all that lets anyone in, so no cache, search engine or linked page may learn it."""

    @wraps(view)
    def unlisted(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        response = view(request, **arguments)
        response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex"
        return response

    return never_cache(unlisted)


@_unlisted
@uncached_page
def watch(request: HttpRequest, game: str) -> HttpResponse:
    return board(request, live.find_game(game), None)


@_unlisted
@uncached_page
def seat(request: HttpRequest, game: str, key: str) -> HttpResponse:
    return board(request, live.find_game(game), live.find_ticket(game, key))


def board(request: HttpRequest, game: Game, ticket: Ticket | None) -> HttpResponse:
    links = live.links_of(game)
    if game.status == GameStatus.OVER and not game.match_id:
        return redirect("game_result", game.pk)
    context = {
        "sport": sport_named(game.sport),
        "game": game,
        "links": links,
        "ticket": ticket and live.with_invitations(game, ticket),
        "watch_url": f"{settings.TWL_SITE_URL}{links['watch']}",
    }
    return render(request, "pages/live/board.html", context)


urlpatterns = [
    path("play/<slug:game>/", watch, name="game"),
    path("play/<slug:game>/seat/<slug:key>/", seat, name="game_seat"),
]
