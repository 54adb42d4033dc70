"""Times the built-in writer and the checker on the demo's matches.

The slowest report is the one in which Python's garbage collector runs.
"""

import json
from statistics import median

from engine.registry import DEFAULT_SPORT
from league.bench.figures import Figure
from league.bench.scratch import scratch_league

_TARGET_MS = 50


def measure_news() -> list[Figure]:
    with scratch_league("the newsroom") as run:
        run("league", "demo", "--sport", DEFAULT_SPORT, "--no-serve")
        timed = json.loads(run("league.bench.news_stopwatch"))
    first, *others = timed["writing"]
    label = "Writing and checking a report"
    return [
        Figure("report_ms", f"{label}, median of {len(others)}", median(others), "ms", at_most=_TARGET_MS),
        Figure("report_slowest_ms", f"{label}, slowest", max(others), "ms", at_most=_TARGET_MS),
        Figure("report_first_ms", f"{label}, a process's first", first, "ms"),
        Figure(
            "report_reading_ms", "Reading a report's match and season, median", median(timed["reading"]), "ms"
        ),
    ]
