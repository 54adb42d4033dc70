"""Times the garage's live validation in a scratch league, on SQLite."""

import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from engine.errors import Refused
from league.bench.figures import Figure


def measure_validation() -> list[Figure]:
    with TemporaryDirectory(prefix="twl-bench-") as home:
        environment = os.environ | {"TWL_HOME": home, "DATABASE_URL": "", "REDIS_URL": ""}
        # The demo's owner has a full roster, played matches and one to prepare for.
        _run(environment, "league", "demo", "--no-serve", "--teams", "4")
        timed = json.loads(_run(environment, "league.bench.validation_stopwatch"))
    return [
        Figure(
            f"validation_{way}_{rank}_ms",
            f"Live validation {where}, {words}",
            timed[way][rank],
            "ms",
            at_most=50,
        )
        for way, where in (("page", "in the editor"), ("api", "through the API"))
        for rank, words in (("median", "median"), ("p95", "95th percentile"))
    ]


def _run(environment: dict[str, str], *arguments: str) -> str:
    done = subprocess.run([sys.executable, "-m", *arguments], env=environment, capture_output=True, text=True)
    if done.returncode:
        raise Refused(f"validation could not be measured: {done.stderr.strip().rpartition(os.linesep)[2]}")
    return done.stdout
