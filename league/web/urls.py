from django.urls import include, path

from league.http.access import Rule, open_to
from league.web import (
    audit,
    calendars,
    crests,
    feeds,
    health,
    history,
    home,
    matches,
    metrics,
    replays,
    robots,
    rulebook,
    rulings,
    search,
    seasons,
    teams,
)
from league.web.account import urls as account
from league.web.designs import urls as designs
from league.web.desk import urls as desk
from league.web.garage import urls as garage
from league.web.lab import urls as lab
from league.web.live import urls as live
from league.web.news import urls as news
from league.web.office import urls as office

_PRIVATE = (account, office, garage, desk, lab)
_SECTIONS = (
    rulings,
    home,
    news,
    live,
    designs,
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
    audit,
)

urlpatterns = [
    *(path("", include(section.urlpatterns)) for section in (*_SECTIONS, *_PRIVATE)),
    path("health/", open_to(Rule.PUBLIC)(health.health), name="health"),
    path("ready/", open_to(Rule.PUBLIC)(health.ready), name="ready"),
    # Without a slash, where Prometheus looks. It has a token of its own, and needs no account.
    path("metrics", open_to(Rule.PUBLIC)(metrics.metrics), name="metrics"),
]
