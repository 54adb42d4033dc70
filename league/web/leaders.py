"""Leaderboards as pages show them."""

from typing import Any

from django.http import HttpRequest

from engine.sport import Sport, Statistic
from league.history.leaderboards import MATCHES, leaderboard
from league.history.models import Totals
from league.http.choices import Leaders
from league.web.paging import page_of

_PAGE_SIZE = 25
_TOP = 3
_MATCHES = Statistic(MATCHES, "Matches", notable=True)


def shown_leaderboard(request: HttpRequest, leaders: Leaders) -> dict[str, Any]:
    measures = [_MATCHES, *leaders.sport.statistics]
    columns = [each for each in measures if each.notable or each.key == leaders.sort]
    page = page_of(request, leaders.rows, _PAGE_SIZE)
    return {
        "leaders": leaders,
        "measures": measures,
        "columns": columns,
        "other_order": "asc" if leaders.order == "desc" else "desc",
        "page": page,
        "lines": [(row, [(each, _value(row, each)) for each in columns]) for row in page],
    }


def top_robots(sport: Sport, period: int, *, lists: int) -> list[tuple[Statistic, list[tuple[Any, float]]]]:
    """The first few in each of the sport's first notable statistics. Nobody leads with nothing."""
    notable = [each for each in sport.statistics if each.notable][:lists]
    tops = ((each, leaderboard(sport, period, "robots", each.key)[:_TOP]) for each in notable)
    found = [(each, [(row, value) for row in rows if (value := _value(row, each))]) for each, rows in tops]
    return [(each, rows) for each, rows in found if rows]


def _value(row: Totals, measure: Statistic) -> float:
    return row.matches if measure is _MATCHES else measure.in_units(row.statistics[measure.key])
