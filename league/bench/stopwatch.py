"""Times the site on two leagues in turn, through the WSGI application, and prints the ratios."""

import json
import sys
import time
from collections import defaultdict
from statistics import median
from typing import Any

from django.core.cache import caches
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.http import HttpRequest, HttpResponse
from django.test import RequestFactory
from django.urls import get_resolver, path

from league.config.wsgi import application

# isort: split
# The import above is what starts Django.
from league.bench.addresses import addresses as routes_of_the_league
from league.http.access import Rule, open_to

_TURNS = 7
_PAIRS_IN_A_TURN = 3
_REQUESTS_FOR_A_RATE = 500
_TABLE_PAGE = "/seasons/{id}/"
# PostgreSQL works in another process, which CPU time would leave out.
_clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter


@open_to(Rule.PUBLIC)
def _bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok")


def _fetch(address: str, times: int = 1) -> tuple[float, Any]:
    environ = RequestFactory(headers={"host": "localhost"}).get(address).environ
    started = _clock()
    for _ in range(times):
        response = application(dict(environ), lambda *_: None)
        response.close()
    seconds = (_clock() - started) / times
    if response.status_code != 200:
        raise SystemExit(f"{address} answered {response.status_code}")
    return seconds, response


def _afresh(address: str) -> float:
    for cache in caches.all():
        cache.clear()
    return _fetch(address)[0]


class _League:
    """Each has its own connection, so that the two can take turns request by request."""

    def __init__(self, database: str) -> None:
        self._connection = connections.create_connection(DEFAULT_DB_ALIAS)
        usual = self._connection.settings_dict
        # A pool would hand out connections to the other league.
        options = {name: value for name, value in usual["OPTIONS"].items() if name != "pool"}
        self._connection.settings_dict = usual | {"NAME": database, "CONN_MAX_AGE": None, "OPTIONS": options}
        self.enter()
        self.addresses = routes_of_the_league()

    def enter(self) -> None:
        connections[DEFAULT_DB_ALIAS] = self._connection

    def afresh(self, route: str, query: str = "") -> float:
        self.enter()
        for cache in caches.all():
            cache.clear()
        return _fetch(self.addresses[route] + query)[0]


def _page_sizes(addresses: dict[str, str]) -> dict[str, str]:
    """A list's first page may not be full yet. Both leagues are asked for as many rows as this one has."""
    sizes = {}
    for route, address in addresses.items():
        if route.startswith("/api/") and (rows := json.loads(_fetch(address)[1].content).get("results")):
            sizes[route] = f"{'&' if '?' in address else '?'}limit={len(rows)}"
    return sizes


def measure(*databases: str) -> dict[str, Any]:
    # First, so that it pays for no other route's look-up.
    get_resolver().url_patterns.insert(0, path("bare/", _bare))
    short, long = map(_League, databases)
    short.enter()
    sizes = _page_sizes(short.addresses)
    ratios = defaultdict(list)
    for _ in range(_TURNS):
        for route in short.addresses:
            size = sizes.get(route, "")
            pairs = [[each.afresh(route, size) for each in (short, long)] for _ in range(_PAIRS_IN_A_TURN)]
            on_short, on_long = map(min, zip(*pairs, strict=True))
            ratios[route].append(on_long / on_short)
    afresh, table = [long.afresh(_TABLE_PAGE) for _ in range(_TURNS)], long.addresses[_TABLE_PAGE]
    rates = (
        _fetch("/bare/", _REQUESTS_FOR_A_RATE)[0] / _fetch(table, _REQUESTS_FOR_A_RATE)[0]
        for _ in range(_TURNS)
    )
    return {
        "ratios": {route: median(each) for route, each in ratios.items()},
        "table_rate": median(rates),
        "table_afresh_s": median(afresh),
    }


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
