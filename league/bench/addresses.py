"""An address for every public page, feed and API route. They come from the routes, so none is forgotten."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from django.urls import URLResolver, get_resolver

from league.http.access import Rule, rule_of
from league.news.models import ArticleKind
from league.news.queries import news
from league.seasons.models import FixtureState, FixtureStatus, Season, SeasonStatus
from league.standings.models import RobotLine

# These read no league, or are rate limited or versioned and read one match alone.
_LEFT_OUT = (
    "schema/",
    "verify/",
    "archive",
    "factcheck/",
    "health/",
    "ready/",
    "metrics",
    "bare/",
    "account/",
    "<slug:",
    "designs/<",
    "evidence/matches/<",
)
_QUERIES = {"search/": "?q=sea"}


def addresses() -> dict[str, str]:
    """By route. They are about the first match played, those in it, and the last season finished."""
    match = FixtureState.objects.filter(status=FixtureStatus.PLAYED).earliest("pk")
    ids = {
        "seasons": Season.objects.filter(state__status=SeasonStatus.FINISHED).latest("id").id,
        "matches": match.pk,
        "news": news(kind=ArticleKind.REPORT, match_id=match.pk).earliest("pk").pk,
        "rulesets": match.fixture.ruleset_id,
        "teams": match.team_a_id,
        "versus": match.team_b_id,
        "robots": RobotLine.objects.get(fixture_id=match.pk, side="A", slot=1).robot_id,
    }
    found = {}
    for route, view in routes():
        if rule_of(view) is Rule.PUBLIC and not any(part in route for part in _LEFT_OUT):
            path = re.sub(r"(\w+)/<id:\w+>", lambda part: f"{part[1]}/{ids[part[1]]}", route)
            query = _QUERIES.get(route.removeprefix("api/v1/"), "")
            found["/" + re.sub(r"<id:\w+>", "{id}", route)] = f"/{path}{query}"
    return found


def routes(within: URLResolver | None = None, prefix: str = "") -> Iterator[tuple[str, Callable[..., Any]]]:
    for each in (within or get_resolver()).url_patterns:
        if isinstance(each, URLResolver):
            yield from routes(each, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern}", each.callback
