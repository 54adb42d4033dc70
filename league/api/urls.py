from django.urls import include, path

from league.api import (
    audit,
    history,
    match_analysis,
    match_records,
    matches,
    replays,
    robots,
    rulesets,
    rulings,
    seasons,
    teams,
)
from league.api.account import urls as account
from league.api.designs import urls as designs
from league.api.desk import urls as desk
from league.api.garage import urls as garage
from league.api.lab import urls as lab
from league.api.live import urls as live
from league.api.news import urls as news
from league.api.office import urls as office
from league.api.schema_view import Schema

_PRIVATE = (account, office, garage, desk, lab)
_RESOURCES = (
    rulings,
    seasons,
    matches,
    match_records,
    match_analysis,
    replays,
    news,
    live,
    designs,
    teams,
    robots,
    history,
    rulesets,
    audit,
)

app_name = "api"
urlpatterns = [
    path("schema/", Schema.as_view(), name="schema"),
    *(path("v1/", include(resource.urlpatterns)) for resource in (*_RESOURCES, *_PRIVATE)),
]
