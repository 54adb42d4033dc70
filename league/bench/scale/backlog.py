"""Runs inside a scratch league: makes a season whose matches are all due, or sets the workers on it."""

import sys
import time

from league.config.startup import start_django

start_django()

# These need Django to have started.
# ruff: noqa: E402
from django.core.management import call_command
from django.utils import timezone

from league.config.celery import app
from league.demo.founding import found_league, open_season
from league.demo.timeline import season_dates
from league.matchday.tasks import sweep
from league.seasons.services.lineups import lock_match


def prepare(team_count: int) -> None:
    call_command("migrate", verbosity=0)
    dates = season_dates(1, team_count, timezone.now().date())[0]
    season = open_season(found_league(team_count), 1, dates, coaches=False)
    for fixture_id in season.fixtures.order_by("id").values_list("id", flat=True):
        lock_match(fixture_id)


def begin(worker_count: int) -> None:
    """Once all are ready, so that none has a head start."""
    give_up_at = time.monotonic() + 120
    while len(app.control.ping(limit=worker_count) or ()) < worker_count:
        if time.monotonic() > give_up_at:
            raise SystemExit("the workers did not start")
    sweep.delay()


if __name__ == "__main__":
    {"prepare": prepare, "begin": begin}[sys.argv[1]](int(sys.argv[2]))
