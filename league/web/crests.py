"""Each team's crest, drawn from its ID, colour and code. A new name leaves it as it is."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from league.http.lookups import find
from league.teams.models import TeamProfile
from league.web.base import page

# Their counts have no common factor, so it takes 35 teams for a design to come round again.
_OUTLINES = (
    "M8 5H56V34C56 48 44 56 32 61 20 56 8 48 8 34Z",
    "M32 3 58 17V47L32 61 6 47V17Z",
    "M32 4A28 28 0 1 0 32 60 28 28 0 1 0 32 4Z",
    "M7 10 20 4 32 9 44 4 57 10V44L32 61 7 44Z",
    "M20 4H44L59 19V45L44 60H20L5 45V19Z",
)
_PATTERNS = (
    "M32 0H64V64H32Z",
    "M0 22 32 2 64 22V32L32 12 0 32ZM0 62 32 42 64 62V72L32 52 0 72Z",
    "M14 0H23V64H14ZM41 0H50V64H41Z",
    "M0 0H32V64H64V32H0Z",
    "M0 48 48 0H64V16L16 64H0Z",
    "M0 0 64 64V0L0 64Z",
    "M0 10H64V17H0ZM0 47H64V54H0Z",
)


@page
def crest(request: HttpRequest, pk: int) -> HttpResponse:
    profile = find(TeamProfile.objects.all(), "team", pk)
    context = {
        "profile": profile,
        "outline": _OUTLINES[pk % len(_OUTLINES)],
        "pattern": _PATTERNS[pk % len(_PATTERNS)],
        "font_size": 15 if len(profile.code) <= 4 else 12,
    }
    response = render(request, "partials/crest.svg", context, content_type="image/svg+xml")
    response["Cache-Control"] = "max-age=600"
    return response


urlpatterns = [path("teams/<id:pk>/crest.svg", crest, name="crest")]
