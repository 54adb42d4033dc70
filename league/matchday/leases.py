from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.utils import timezone

from league.matchday.models import Lease

_LONGEST_PAUSE = timedelta(minutes=10)


def claim(match_id: int) -> Lease | None:
    """The lease, if it was free. The conditional UPDATE lets only one of several claimants through."""
    now, holder = timezone.now(), uuid4()
    Lease.objects.bulk_create([Lease(match_id=match_id, expires_at=now)], ignore_conflicts=True)
    free = Lease.objects.filter(match_id=match_id, expires_at__lte=now)
    free.update(holder=holder, expires_at=now + timedelta(seconds=settings.TWL_LEASE_SECONDS))
    return Lease.objects.filter(match_id=match_id, holder=holder).first()


def release_all() -> None:
    """For a process that plays the matches itself: any lease still held is one that an earlier run left."""
    Lease.objects.filter(holder__isnull=False).update(holder=None, expires_at=timezone.now())


def finish(lease: Lease) -> None:
    Lease.objects.filter(pk=lease.pk).delete()


def end_pause(match_id: int) -> bool:
    """Lets a match that failed be tried again at once. False if it is not waiting after a failure."""
    paused = Lease.objects.filter(match_id=match_id, holder__isnull=True, failures__gt=0)
    return bool(paused.update(expires_at=timezone.now()))


def fail(lease: Lease, error: Exception) -> None:
    """Each failure doubles the pause before the next try, so a match that keeps failing starves no other."""
    pause = timedelta(seconds=settings.TWL_SWEEP_SECONDS * 2 ** min(lease.failures, 16))
    Lease.objects.filter(pk=lease.pk, holder=lease.holder).update(
        holder=None,
        expires_at=timezone.now() + min(pause, _LONGEST_PAUSE),
        failures=lease.failures + 1,
        # Only its kind: a message might quote a sealed lineup.
        last_error=type(error).__name__,
    )
