"""Runs the real `twl balance` on two cores, and measures it from outside."""

import subprocess
import sys
import time
from contextlib import suppress

import psutil

from engine.errors import Refused
from league.bench.figures import Figure
from league.bench.scratch import environment_of
from league.config.home import home_folder

_CORES = 2
_POLL_SECONDS = 0.2
_MEGABYTE = 1_000_000


def measure_balance() -> list[Figure]:
    command = [sys.executable, "-m", "league", "balance", "--json"]
    environment = environment_of(home_folder())
    started, peak_bytes = time.perf_counter(), 0
    with psutil.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as study:
        try:
            # In time, since it counts its cores only after its imports. macOS cannot pin a process.
            if hasattr(study, "cpu_affinity"):
                study.cpu_affinity(study.cpu_affinity()[:_CORES])
            while study.poll() is None:
                with suppress(psutil.Error):
                    family = (study, *study.children(recursive=True))
                    peak_bytes = max(peak_bytes, sum(each.memory_info().rss for each in family))
                time.sleep(_POLL_SECONDS)
        finally:
            with suppress(psutil.Error):
                study.terminate()
    if study.returncode:
        raise Refused("the study stopped before its report; `twl balance` will say why")
    return [
        Figure("balance_s", "Balance study, on two cores", time.perf_counter() - started, "s", at_most=120),
        Figure(
            "balance_memory_mb",
            "Balance study, peak memory of all processes",
            peak_bytes / _MEGABYTE,
            "MB",
            at_most=500,
        ),
    ]
