from django.urls import include, path

from league.web import (
    calendars,
    crests,
    feeds,
    health,
    history,
    home,
    matches,
    replays,
    robots,
    rulebook,
    search,
    seasons,
    teams,
)

_SECTIONS = (
    home,
    seasons,
    matches,
    replays,
    teams,
    crests,
    robots,
    history,
    rulebook,
    search,
    feeds,
    calendars,
)

urlpatterns = [
    *(path("", include(section.urlpatterns)) for section in _SECTIONS),
    path("health/", health.health, name="health"),
]
