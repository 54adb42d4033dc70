"""Approved designs, for anyone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from engine.registry import sports
from league.designs import queries
from league.http.choices import sport_if_chosen
from league.http.designs import DesignQuery, find_design, narrowed, public_picture
from league.web.base import page, uncached_page
from league.web.designs.sheets import card_in, sheet_in
from league.web.paging import page_of

_DESIGNS_A_PAGE = 24


@page
def gallery(request: HttpRequest) -> HttpResponse:
    usual = {sport: sport.shipped_rules(sport.default_ruleset) for sport in sports()}
    sport = sport_if_chosen(request) or next((each for each in usual if usual[each].moderated), None)
    designs = page_of(request, narrowed(request, queries.latest_of_each_robot()), _DESIGNS_A_PAGE)
    context = {
        "sport": sport,
        "divisions": usual[sport].divisions if sport else (),
        "division": DesignQuery.read(request).get("division"),
        "page": designs,
        "designs": [(design, card_in(design)) for design in designs],
    }
    return render(request, "pages/designs/gallery.html", context)


@page
def design(request: HttpRequest, pk: int) -> HttpResponse:
    found = find_design(pk)
    sheet = sheet_in(found)
    others = page_of(request, queries.approved().filter(robot=found.robot).exclude(pk=pk))
    context = {"design": found, "sheet": sheet, "sport": sheet["sport"], "others": others}
    return render(request, "pages/designs/design.html", context)


@uncached_page
def picture(request: HttpRequest, pk: int) -> HttpResponse:
    return public_picture(pk)


urlpatterns = [
    path("designs/", gallery, name="designs"),
    path("designs/<id:pk>/", design, name="design"),
    path("designs/<id:pk>/picture.webp", picture, name="design_picture"),
]
