"""A league match that people play. Its own page is cached, and so only links to these."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache

from league.http import live
from league.http.access import Rule
from league.live.fixtures import owners_in
from league.live.models import GameStatus
from league.seasons.models import FixtureState
from league.web.base import page_for, uncached_page
from league.web.live.boards import board
from league.web.match_header import find_with_teams, header_of


@never_cache
@uncached_page
def watch(request: HttpRequest, pk: int) -> HttpResponse:
    match = find_with_teams(pk)
    game = live.game_of(match) if match.is_open else None
    if game and game.status == GameStatus.PLAYING:
        return board(request, game, None)
    context = {"game": game, "for_people": _is_for_people(match)}
    return render(request, "pages/live/not_in_play.html", header_of(match) | context)


@page_for(Rule.SIGNED_IN, "GET HEAD")
def seats(request: HttpRequest, pk: int) -> HttpResponse:
    match = find_with_teams(pk)
    sides, game = live.own_sides(request, match), live.game_of(match)
    in_play = game and game.status == GameStatus.PLAYING
    context = {
        "game": game,
        "for_people": _is_for_people(match),
        "teams": live.team_links(game, sides) if game and in_play else [],
    }
    return render(request, "pages/live/seats.html", header_of(match) | context)


def _is_for_people(match: FixtureState) -> bool:
    return match.season.terms.players == "people" and bool(owners_in(match.fixture))


urlpatterns = [
    path("matches/<id:pk>/live/", watch, name="match_live"),
    path("account/matches/<id:pk>/seats/", seats, name="match_seats"),
]
