"""An address for every page, feed and API route. They come from the routes, so none can be forgotten."""

import re
from collections.abc import Iterator, Sequence

from django.urls import URLPattern, URLResolver, get_resolver

from league.seasons.models import FixtureState, FixtureStatus, Season, SeasonStatus
from league.standings.models import RobotLine

# These read no league, or are rate limited or versioned and read one match alone.
_LEFT_OUT = ("schema/", "verify/", "health/", "bare/", "<slug:")
_QUERIES = {"search/": "?q=sea"}


def addresses() -> dict[str, str]:
    """By route. They are about the first match played, those in it, and the last season finished."""
    match = FixtureState.objects.filter(status=FixtureStatus.PLAYED).earliest("pk")
    ids = {
        "seasons": Season.objects.filter(state__status=SeasonStatus.FINISHED).latest("id").id,
        "matches": match.pk,
        "rulesets": match.fixture.ruleset_id,
        "teams": match.team_a_id,
        "versus": match.team_b_id,
        "robots": RobotLine.objects.get(fixture_id=match.pk, side="A", slot=1).robot_id,
    }
    found = {}
    for route in _routes(get_resolver().url_patterns):
        if not any(part in route for part in _LEFT_OUT):
            path = re.sub(r"(\w+)/<id:\w+>", lambda part: f"{part[1]}/{ids[part[1]]}", route)
            query = _QUERIES.get(route.removeprefix("api/v1/"), "")
            found["/" + re.sub(r"<id:\w+>", "{id}", route)] = f"/{path}{query}"
    return found


def _routes(patterns: Sequence[URLPattern | URLResolver], prefix: str = "") -> Iterator[str]:
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern}"
