"""Times the site on two leagues in turn, through the WSGI application, and prints the ratios."""

import json
import sys
import time
from collections import defaultdict
from statistics import median
from typing import Any

from django.core.cache import caches
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.test import RequestFactory
from django.urls import get_resolver, path

from league.config.wsgi import application

# isort: split
# The import above is what starts Django.
from league.bench.addresses import addresses as routes_of_the_league
from league.http.access import Rule, open_to

_TURNS = 7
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


def _open(database: str) -> dict[str, str]:
    connection.close()
    # A pool would go on handing out connections to the other league.
    connection.settings_dict["OPTIONS"].pop("pool", None)
    connection.settings_dict.update(NAME=database, CONN_MAX_AGE=None)
    return routes_of_the_league()


def _page_sizes(addresses: dict[str, str]) -> dict[str, str]:
    """A list's first page may not be full yet. Both leagues are asked for as many rows as this one has."""
    sizes = {}
    for route, address in addresses.items():
        if route.startswith("/api/") and (rows := json.loads(_fetch(address)[1].content).get("results")):
            sizes[route] = f"{'&' if '?' in address else '?'}limit={len(rows)}"
    return sizes


def measure(short: str, long: str) -> dict[str, Any]:
    # First, so that it pays for no other route's look-up.
    get_resolver().url_patterns.insert(0, path("bare/", _bare))
    sizes = _page_sizes(_open(short))
    times: dict[str, dict[str, list[float]]] = {short: defaultdict(list), long: defaultdict(list)}
    rates = []
    for _ in range(_TURNS):
        for database in (short, long):
            addresses = _open(database)
            for route, address in addresses.items():
                times[database][route].append(min(_afresh(address + sizes.get(route, "")) for _ in range(2)))
        _fetch(addresses[_TABLE_PAGE])
        bare, table = (_fetch(each, _REQUESTS_FOR_A_RATE)[0] for each in ("/bare/", addresses[_TABLE_PAGE]))
        rates.append(bare / table)
    return {
        "ratios": {
            route: median(times[long][route]) / median(taken) for route, taken in times[short].items()
        },
        "table_rate": median(rates),
        "table_afresh_s": median(times[long][_TABLE_PAGE]),
    }


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
