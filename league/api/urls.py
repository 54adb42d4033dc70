from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView

from league.api import (
    history,
    match_analysis,
    match_records,
    matches,
    replays,
    robots,
    rulesets,
    seasons,
    teams,
)

_RESOURCES = (seasons, matches, match_records, match_analysis, replays, teams, robots, history, rulesets)

app_name = "api"
urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    *(path("v1/", include(resource.urlpatterns)) for resource in _RESOURCES),
]
