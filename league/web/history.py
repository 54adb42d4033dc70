from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from league.history.campaigns import all_time_table
from league.history.champions import champions_of, with_finals
from league.history.record_book import record_book
from league.http.choices import chosen_leaders, chosen_sport
from league.seasons.models import Season
from league.web.base import page
from league.web.leaders import shown_leaderboard
from league.web.paging import page_of

_TEAMS_PER_PAGE = 64
_CHAMPIONS_PER_PAGE = 8


@page
def overview(request: HttpRequest) -> HttpResponse:
    sport = chosen_sport(request)
    champions = page_of(request, champions_of(sport.key), _CHAMPIONS_PER_PAGE)
    context = {
        "sport": sport,
        "page": champions,
        "champions": with_finals(list(champions)),
        "all_time": page_of(request, all_time_table(sport.key), _TEAMS_PER_PAGE, "teams"),
    }
    return render(request, "pages/history/overview.html", context)


@page
def leaders(request: HttpRequest) -> HttpResponse:
    chosen = chosen_leaders(request)
    seasons = Season.objects.filter(sport=chosen.sport.key).order_by("-id").values_list("id", "name")
    context = {"sport": chosen.sport, "seasons": seasons} | shown_leaderboard(request, chosen)
    return render(request, "pages/history/leaders.html", context)


@page
def records(request: HttpRequest) -> HttpResponse:
    sport = chosen_sport(request)
    return render(request, "pages/history/records.html", {"sport": sport, "marks": record_book(sport)})


urlpatterns = [
    path("history/", overview, name="history"),
    path("history/leaders/", leaders, name="leaders"),
    path("history/records/", records, name="records"),
]
