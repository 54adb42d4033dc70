from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from league.http.lookups import find
from league.seasons.models import FixtureState
from league.web.base import page


@page
def match(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "pages/match.html", {"match": find(FixtureState.objects.all(), "match", pk)})


urlpatterns = [
    path("matches/<id:pk>/", match, name="match"),
    path("matches/<id:pk>/events/", match, name="match_events"),
    path("matches/<id:pk>/verify/", match, name="match_verify"),
]
