"""Times a report on each decided match of a league, and prints the milliseconds."""

import json
import time

from league.config.startup import start_django

start_django()

# These need Django to have started.
# ruff: noqa: E402
from league.news.dossiers import facts_of
from league.news.topics import match_topic
from league.seasons.models import FixtureState
from narrative import press

_MS_PER_S = 1000


def measure() -> dict[str, list[float]]:
    """Each report is written once, so that no cache can answer for a second time."""
    times: dict[str, list[float]] = {"reading": [], "writing": []}
    for match in FixtureState.objects.order_by("pk"):
        if match.is_open:
            continue
        started = time.process_time()
        dossier = facts_of(match_topic(match)).dossier
        read = time.process_time()
        # The writer puts every sentence through the checker.
        press.write(press.fact_sheet(dossier))
        times["writing"].append((time.process_time() - read) * _MS_PER_S)
        times["reading"].append((read - started) * _MS_PER_S)
    return times


if __name__ == "__main__":
    print(json.dumps(measure()))
