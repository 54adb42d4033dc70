"""Runs the real demo in a scratch folder, on SQLite, and measures it from outside."""

import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from engine.errors import Refused
from league.bench.figures import Figure
from league.bench.scratch import environment_of

_POLL_SECONDS = 0.1
_MEGABYTE = 1_000_000
_KILOBYTE = 1_000
_BYTES_PER_MATCH = """
    SELECT (SELECT sum(length(commands) + length(frames)) FROM seasons_round r WHERE r.match_id = m.match_id),
           (SELECT count(*) FROM seasons_event e WHERE e.match_id = m.match_id)
    FROM seasons_result m"""


def measure_demo() -> list[Figure]:
    with TemporaryDirectory(prefix="twl-bench-") as home:
        seconds, peak_bytes = _run_until_served(home)
        with closing(sqlite3.connect(Path(home) / "league.sqlite3")) as database:
            storage = _storage(database)
    return [
        Figure("demo_ready_s", "Demo, from start to first reply", seconds, "s", at_most=45),
        Figure(
            "demo_memory_mb", "Demo, peak memory of all processes", peak_bytes / _MEGABYTE, "MB", at_most=400
        ),
        *storage,
    ]


def _run_until_served(home: str) -> tuple[float, int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = environment_of(home)
    command = [sys.executable, "-m", "league", "demo", "--port", str(port)]
    started, peak_bytes, answered = time.perf_counter(), 0, False
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as demo:
        try:
            while not answered:
                if demo.poll() is not None:
                    raise Refused("the demo stopped before it served; `twl demo` will say why")
                time.sleep(_POLL_SECONDS)
                answered = _answers(port)
                peak_bytes = max(peak_bytes, _resident_bytes(demo.pid))
            return time.perf_counter() - started, peak_bytes
        finally:
            demo.terminate()


def _answers(port: int) -> bool:
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", "/")
        return connection.getresponse().status == 200
    return False


def _resident_bytes(pid: int) -> int:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
    return 0


def _storage(database: sqlite3.Connection) -> list[Figure]:
    """All that is not a round's streams, indexes and ledger included, is shared out by number of events."""
    (total,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    matches = database.execute(_BYTES_PER_MATCH).fetchall()
    per_event = (total - sum(streams for streams, _ in matches)) / sum(events for _, events in matches)
    largest = max(streams + events * per_event for streams, events in matches)
    return [
        Figure("match_mean_kb", "Stored match, mean", total / len(matches) / _KILOBYTE, "kB"),
        Figure("match_largest_kb", "Stored match, largest", largest / _KILOBYTE, "kB", at_most=1000),
    ]
