from django.urls import URLPattern, URLResolver, include, path

from league.api.garage import approval, drafts, files, matches, roster, scouting, sparring, suggestions

_RESOURCES = (roster, drafts, approval, files, matches, scouting, sparring, suggestions)

urlpatterns: list[URLPattern | URLResolver] = [
    path("garage/", roster.OwnTeams.as_view(), name="garage"),
    *(path("garage/<id:team>/", include(resource.urlpatterns)) for resource in _RESOURCES),
]
