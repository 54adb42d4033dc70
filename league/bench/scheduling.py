"""Previews and publishes a large season in a scratch league, on SQLite."""

import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from engine.errors import Refused
from league.bench.figures import Figure

_TEAMS = 40


def measure_scheduling() -> list[Figure]:
    with TemporaryDirectory(prefix="twl-bench-") as home:
        environment = os.environ | {"TWL_HOME": home, "DATABASE_URL": "", "REDIS_URL": ""}
        command = [sys.executable, "-m", "league.bench.scheduling_stopwatch", str(_TEAMS)]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise Refused(f"scheduling could not be measured: {done.stderr.strip().rpartition(os.linesep)[2]}")
    timed = json.loads(done.stdout)
    size = f"{_TEAMS} teams ({timed['fixtures']:,} fixtures)"
    return [
        Figure("schedule_preview_s", f"Previewing {size}", timed["preview"], "s"),
        Figure("schedule_s", f"Scheduling {size}", timed["publish"], "s", at_most=2),
    ]
