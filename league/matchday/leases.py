"""Lets one worker at a time at a match, and sets aside a match that keeps crashing."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone

from league.config.logs import without_its_message
from league.config.outages import is_outage
from league.matchday.models import MOST_CRASHES, Lease
from league.seasons.models import FixtureStatus

WORKER_LOST = "WorkerLost"

_LONGEST_PAUSE = timedelta(minutes=10)
# These may be the machine's fault and not the match's, so what they set aside is still tried now and then.
_DOUBTFUL = (WORKER_LOST, MemoryError.__name__)
_LEASES_BETWEEN_DOUBTFUL_TRIES = 60

logger = logging.getLogger(__name__)


def claim(fixture_id: int) -> Lease | None:
    """The lease, if it was free. The conditional UPDATE lets only one of several claimants through."""
    now, holder = timezone.now(), uuid4()
    terms = {"holder": holder, "claimed_at": now, "expires_at": now + _leases(1)}
    Lease.objects.bulk_create([Lease(fixture_id=fixture_id, **terms)], ignore_conflicts=True)
    own = Lease.objects.filter(pk=fixture_id)
    if (found := own.first()) is None or found.holder == holder:
        return found
    if found.holder and found.expires_at and found.expires_at <= now:
        _note_the_loss(found)
    own.filter(holder=None, expires_at__lte=timezone.now()).update(**terms)
    return own.filter(holder=holder).first()


@contextmanager
def holding(lease: Lease) -> Iterator[None]:
    """Gives the lease up afterwards. A failure inside is logged and noted on the lease, and not raised."""
    try:
        yield
    except Exception as error:
        logger.error("match %d failed with %s", lease.pk, without_its_message(error))
        fail(lease, error)
    else:
        Lease.objects.filter(pk=lease.pk, holder=lease.holder).delete()


def fail(lease: Lease, error: Exception) -> None:
    """Each failure doubles the pause before the next try, so a match that keeps failing starves no other."""
    pause = min(timedelta(seconds=settings.TWL_SWEEP_SECONDS * 2 ** min(lease.failures, 16)), _LONGEST_PAUSE)
    # Only its kind: a message might quote a sealed lineup.
    _note(lease, type(error).__name__, pause, is_crash=not is_outage(error))


def release_all() -> None:
    """For a process that plays the matches itself: any lease still held is one that an earlier run left."""
    for lease in list(Lease.objects.filter(holder__isnull=False)):
        _note_the_loss(lease)


def put_back(fixture_id: int) -> bool:
    """Lets a match that failed be tried again at once. False if it is not waiting after a failure."""
    waiting = Lease.objects.filter(pk=fixture_id, holder=None, failures__gt=0)
    return bool(waiting.update(expires_at=timezone.now(), crashes=0))


def forget_the_outdated() -> None:
    """A ruling gives a match a fresh start, and a worker may die between its work and giving up the lease."""
    is_pending = Q(fixture__state__status__in=(FixtureStatus.SCHEDULED, FixtureStatus.LOCKED))
    has_changed = Q(fixture__state__changed_at__gt=F("claimed_at"))
    Lease.objects.filter(~is_pending | has_changed).delete()


def _note_the_loss(lease: Lease) -> None:
    """A match that kills its worker leaves no other trace than a lease that nobody gave up."""
    _note(lease, WORKER_LOST, timedelta(), is_crash=True)


def _note(lease: Lease, kind: str, pause: timedelta, *, is_crash: bool) -> None:
    now, crashes = timezone.now(), lease.crashes + is_crash
    sets_aside = is_crash and crashes >= MOST_CRASHES
    doubtful_try = now + _leases(_LEASES_BETWEEN_DOUBTFUL_TRIES) if kind in _DOUBTFUL else None
    noted = Lease.objects.filter(pk=lease.pk, holder=lease.holder).update(
        holder=None,
        expires_at=doubtful_try if sets_aside else now + pause,
        failures=lease.failures + 1,
        crashes=crashes,
        last_error=kind,
    )
    if noted and sets_aside:
        logger.error("match %d is set aside after %d crashes, the last with %s", lease.pk, crashes, kind)


def _leases(count: int) -> timedelta:
    return timedelta(seconds=count * settings.TWL_LEASE_SECONDS)
