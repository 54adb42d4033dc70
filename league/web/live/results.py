"""A finished pick-up game: its replay, its story in words, and its verification."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache

from engine.registry import sport_named
from league.http.limits import limit_rate
from league.http.live import find_finished, find_round
from league.live import records
from league.live.models import Game
from league.live.tasks import KEPT_FOR
from league.live.verification import verify_game
from league.seasons.replay_rounds import commentary
from league.web.base import uncached_page
from league.web.replays import MomentQuery


@uncached_page
def result(request: HttpRequest, game: str) -> HttpResponse:
    found, start = find_finished(game), MomentQuery.read(request)
    find_round(found, start.get("round", 1))
    if start.get("follow") not in [seat.key for seat in found.live.seats]:
        start.pop("follow", None)
    return _show(request, found, "result", {"start": start})


@uncached_page
def log(request: HttpRequest, game: str) -> HttpResponse:
    found = find_finished(game)
    played = find_round(found, MomentQuery.read(request).get("round", 1))
    lines = commentary(found.rules, played.events, records.names_in(found))
    return _show(request, found, "log", {"round": played.number, "lines": lines})


@never_cache
@uncached_page
def verify(request: HttpRequest, game: str) -> HttpResponse:
    limit_rate(request, "verify")
    found = find_finished(game)
    return _show(request, found, "verify", {"verification": verify_game(found)})


def _show(request: HttpRequest, game: Game, name: str, context: dict[str, Any]) -> HttpResponse:
    shared = {
        "sport": sport_named(game.sport),
        "game": game,
        "result": records.result_of(game),
        "rounds": game.rounds.defer("commands", "frames", "events").order_by("number"),
        "kept_until": game.changed_at + KEPT_FOR,
    }
    return render(request, f"pages/live/{name}.html", shared | context)


urlpatterns = [
    path("play/<slug:game>/result/", result, name="game_result"),
    path("play/<slug:game>/log/", log, name="game_log"),
    path("play/<slug:game>/verify/", verify, name="game_verify"),
]
