"""Real workers on a backlog of matches: how many a second, and whether readers notice."""

import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import cycle, islice
from threading import Event
from typing import NamedTuple

import psutil

from league.bench.figures import Figure
from league.bench.scale.leagues import ScratchLeague

_BACKLOG = "league.bench.scale.backlog"
_TEAMS = 12
_MATCHES = _TEAMS * (_TEAMS - 1)
_TURNS = 3
_READERS = 50
_MATCHES_WHILE_READING = 2 * _TEAMS
_PLAYED = f"""
    SELECT count(*), extract(epoch FROM max(recorded_at) - min(recorded_at))::float FROM (
        SELECT recorded_at FROM ledger_ledgerentry WHERE type = 'MatchPlayed'
        ORDER BY sequence LIMIT {_MATCHES}
    ) AS league_phase"""
_ADDRESSES = (
    "/",
    "/results.atom",
    "/news/",
    "/history/records/",
    "/api/v1/matches/",
    "/api/v1/seasons/1/standings/",
    *(f"/seasons/1/{tab}" for tab in ("", "matches/", "leaders/")),
    *(f"/{kind}/{number}/" for kind in ("matches", "teams", "robots") for number in range(1, _TEAMS + 1)),
)


class _Play(NamedTuple):
    per_second: float
    busy_cores: float
    database_cores: float


def measure_workers() -> list[Figure]:
    with ScratchLeague() as backlog:
        backlog.run(_BACKLOG, "prepare", _TEAMS)
        turns = [(_play(backlog, 1), _play(backlog, 2)) for _ in range(_TURNS)]
    one, two = (
        _Play(*map(statistics.median, zip(*plays, strict=True))) for plays in zip(*turns, strict=True)
    )
    ratio = statistics.median(pair.per_second / alone.per_second for alone, pair in turns)
    return [
        Figure("one_worker_per_s", "Matches a second, one worker", one.per_second),
        Figure("two_workers_per_s", "Matches a second, two workers", two.per_second),
        Figure("two_workers_ratio", "Two workers against one", ratio, "×", at_least=1.7),
        Figure("one_worker_cores", "Busy cores, one worker", one.busy_cores),
        Figure("two_workers_cores", "Busy cores, two workers", two.busy_cores),
        Figure("database_cores", "Of those, PostgreSQL's", two.database_cores),
    ]


def measure_readers() -> list[Figure]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ScratchLeague() as league, ThreadPoolExecutor(_READERS) as threads:
        league.run(_BACKLOG, "prepare", _TEAMS)
        league.start("league", "serve", "--port", port)
        league.wait_until(lambda: _status_of(port, "/health/") == 200)
        done = Event()
        try:
            readers = [threads.submit(_read, port, number, done) for number in range(_READERS)]
            _set_to_work(league, 2)
            league.wait_until(lambda: league.row(_PLAYED)[0] >= _MATCHES_WHILE_READING)
        finally:
            done.set()
        replies = [reply for reader in readers for reply in reader.result()]
    slowest = statistics.quantiles((seconds for _, seconds in replies), n=20)[-1]
    return [
        Figure("reader_requests", f"Requests by {_READERS} readers during play", len(replies)),
        Figure("reader_errors", "Of those, errors", sum(status != 200 for status, _ in replies), at_most=0),
        Figure("reader_p95_s", "Their 95th percentile", slowest, "s"),
    ]


def _set_to_work(league: ScratchLeague, worker_count: int) -> None:
    for _ in range(worker_count):
        league.start("league", "worker", "--only", "league", "--concurrency", 1)
    league.run(_BACKLOG, "begin", worker_count, with_redis=True)


def _play(backlog: ScratchLeague, worker_count: int) -> _Play:
    with ScratchLeague(copy_of=backlog) as league:
        _set_to_work(league, worker_count)
        started, used = time.perf_counter(), league.database_seconds()
        psutil.cpu_percent(percpu=True)
        league.wait_until(lambda: league.row(_PLAYED)[0] == _MATCHES, every=1)
        busy = sum(psutil.cpu_percent(percpu=True)) / 100
        cores = (league.database_seconds() - used) / (time.perf_counter() - started)
        return _Play((_MATCHES - 1) / league.row(_PLAYED)[1], busy, cores)


def _read(port: int, number: int, done: Event) -> list[tuple[int, float]]:
    """With no pause between one page and the next."""
    replies = []
    for address in islice(cycle(_ADDRESSES), number, None):
        started = time.perf_counter()
        replies.append((_status_of(port, address), time.perf_counter() - started))
        if done.is_set():
            break
    return replies


def _status_of(port: int, address: str) -> int:
    """Zero if there is no whole reply."""
    with suppress(OSError, HTTPException), closing(HTTPConnection("127.0.0.1", port, timeout=30)) as site:
        site.request("GET", address)
        reply = site.getresponse()
        reply.read()
        return reply.status
    return 0
