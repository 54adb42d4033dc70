from django.urls import URLPattern, URLResolver, include, path

from league.web.garage import (
    approval,
    editor,
    files,
    matches,
    roster,
    scouting,
    sparring,
    suggestions,
    versions,
)

_SECTIONS = (roster, editor, approval, versions, matches, files, scouting, sparring, suggestions)

urlpatterns: list[URLPattern | URLResolver] = [
    path("garage/", roster.teams, name="garage"),
    *(path("garage/<id:team>/", include(section.urlpatterns)) for section in _SECTIONS),
]
