"""Has a season played as far as its dates allow: by workers if there is Redis, and otherwise here."""

import time
from concurrent.futures import Executor

from celery.exceptions import OperationalError
from celery.signals import task_postrun
from django.conf import settings
from django.utils import timezone

from engine.errors import Unreadable
from league.config.celery import app
from league.demo.spare_cores import play_league_matches
from league.ledger.queries import one_moment
from league.matchday import leases
from league.matchday.models import Lease
from league.matchday.tasks import sweep
from league.progress import Watcher
from league.seasons.fixture_lists import matches_of
from league.seasons.models import PENDING, Season, Stage
from league.standings.services import can_advance, weeks_to_close

_POLL_SECONDS = 0.2
_PATIENCE_SECONDS = 30
_TRIES_PER_MATCH = 3


class _Progress:
    def __init__(self, season: Season, watch: Watcher) -> None:
        due = season.fixtures.filter(stage=Stage.LEAGUE, starts_at__lte=timezone.now())
        reaches_playoffs = due.filter(week=season.league_weeks).exists()
        self._advance = watch(season.name, due.count() + reaches_playoffs * (season.terms.playoff_size - 1))
        self._decided = matches_of(season.id).filter(decided_by__isnull=False)
        self._seen = 0
        self.last_made = time.monotonic()

    def look(self, **_: object) -> None:
        if newly := self._decided.count() - self._seen:
            self._seen, self.last_made = self._seen + newly, time.monotonic()
            self._advance(newly)


def play_what_is_due(season: Season, watch: Watcher, cores: Executor | None) -> None:
    if not settings.REDIS_URL:
        leases.release_all()
    progress = _Progress(season, watch)
    # Without Redis a sweep returns only when all is played, so progress comes from the tasks inside it.
    # Celery holds the receiver weakly: it goes when this function returns.
    task_postrun.connect(progress.look)
    if cores:
        play_league_matches(season, cores, progress.look)
    next_sweep = 0.0
    while _has_work_due(season):
        if time.monotonic() < next_sweep:
            time.sleep(_POLL_SECONDS)
        else:
            _sweep(progress)
            next_sweep = time.monotonic() + settings.TWL_SWEEP_SECONDS
        progress.look()
        _give_up_on_a_failing_match(season)


def _sweep(progress: _Progress) -> None:
    """Asked for here too, as the workers may have no beat."""
    out_of_patience = bool(settings.REDIS_URL) and time.monotonic() - progress.last_made > _PATIENCE_SECONDS
    try:
        sweep.apply_async(expires=2 * settings.TWL_SWEEP_SECONDS)
        if out_of_patience and not app.control.ping():
            raise Unreadable("REDIS_URL is set but no worker answers; start `twl worker` and run this again")
    except OperationalError as error:
        if out_of_patience:
            raise Unreadable(f"cannot reach the Redis at REDIS_URL: {error}") from error


def _has_work_due(season: Season) -> bool:
    with one_moment():
        due = matches_of(season.id).filter(status__in=PENDING, starts_at__lte=timezone.now())
        return due.exists() or bool(weeks_to_close(season)) or can_advance(season)


def _give_up_on_a_failing_match(season: Season) -> None:
    failing = Lease.objects.filter(fixture__season=season, failures__gte=_TRIES_PER_MATCH).first()
    if failing:
        raise Unreadable(f"match {failing.pk} has failed {failing.failures} times with {failing.last_error}")
