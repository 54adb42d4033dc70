"""Times the garage's live validation in a scratch league, on SQLite."""

import json

from engine.registry import DEFAULT_SPORT
from league.bench.figures import Figure
from league.bench.scratch import scratch_league


def measure_validation() -> list[Figure]:
    with scratch_league("validation") as run:
        # The demo's owner has a full roster, played matches and one to prepare for.
        run("league", "demo", "--sport", DEFAULT_SPORT, "--no-serve", "--teams", "4")
        timed = json.loads(run("league.bench.validation_stopwatch"))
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
