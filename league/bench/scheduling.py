"""Previews and publishes a large season in a scratch league, on SQLite."""

import json

from league.bench.figures import Figure
from league.bench.scratch import scratch_league

_TEAMS = 40


def measure_scheduling() -> list[Figure]:
    with scratch_league("scheduling") as run:
        timed = json.loads(run("league.bench.scheduling_stopwatch", str(_TEAMS)))
    size = f"{_TEAMS} teams ({timed['fixtures']:,} fixtures)"
    return [
        Figure("schedule_preview_s", f"Previewing {size}", timed["preview"], "s"),
        Figure("schedule_s", f"Scheduling {size}", timed["publish"], "s", at_most=2),
    ]
