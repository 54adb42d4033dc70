"""Records the same matches in two leagues in turn, undoing each, and prints the time that each took."""

import json
import sys
import time
from statistics import median
from unittest.mock import patch

from league.config.startup import start_django

start_django()

# These need Django to have started.
# ruff: noqa: E402
from django.db import connection, transaction

from league.seasons.models import FixtureState, FixtureStatus, Match
from league.seasons.services.lineups import lock_match
from league.seasons.services.results import record_result, simulate

_MATCHES = 4
_TURNS = 7


def _still_to_play(database: str) -> dict[tuple[int, int], FixtureState]:
    connection.close()
    connection.settings_dict["NAME"] = database
    scheduled = FixtureState.objects.filter(status=FixtureStatus.SCHEDULED)
    return {(each.team_a_id, each.team_b_id): each for each in scheduled}


def _seconds_to_record(fixture: FixtureState) -> float:
    with patch("django.utils.timezone.now", return_value=fixture.starts_at), transaction.atomic():
        lock_match(fixture.pk)
        match = Match.objects.select_related("fixture__season").get(pk=fixture.pk)
        played, started = simulate(match), time.perf_counter()
        record_result(match, played)
        seconds = time.perf_counter() - started
        if not FixtureState.objects.get(pk=fixture.pk).was_played:
            raise SystemExit(f"match {fixture.pk} was not recorded")
        transaction.set_rollback(True)
    return seconds


def measure(*databases: str) -> list[float]:
    pairs = sorted(set.intersection(*(set(_still_to_play(each)) for each in databases)))[:_MATCHES]
    times: dict[str, list[float]] = {each: [] for each in databases}
    for _ in range(_TURNS):
        for database in databases:
            fixtures = _still_to_play(database)
            # The first warms the new connection.
            _, *taken = (_seconds_to_record(fixtures[pair]) for pair in (pairs[0], *pairs))
            times[database].append(sum(taken) / len(taken))
    return [median(times[each]) for each in databases]


if __name__ == "__main__":
    print(json.dumps(measure(*sys.argv[1:])))
