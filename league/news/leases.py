"""Lets one worker at a time at an assignment, and none for a while after it fails."""

import logging
from collections.abc import Callable
from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from league.ledger.refusals import Conflict
from league.ledger.restorations import restored_seasons
from league.news.models import Assignment, AssignmentLease

_LONGEST_PAUSE = timedelta(hours=1)

logger = logging.getLogger(__name__)


def unclaimed() -> QuerySet[Assignment]:
    """Those that are due. The latest come first, so that fresh news never waits for a backlog."""
    now = timezone.now()
    held = AssignmentLease.objects.filter(expires_at__gt=now).values("pk")
    due = Assignment.objects.filter(due_at__lte=now).exclude(season__in=restored_seasons())
    return due.exclude(pk__in=held).order_by("-due_at", "key")


def attempt(key: str, work: Callable[[Assignment], None], *, seconds: float) -> None:
    """Does the work if it is still owed and nobody else has it. A failure is logged, and not raised."""
    now, holder = timezone.now(), uuid4()
    AssignmentLease.objects.bulk_create([AssignmentLease(key=key, expires_at=now)], ignore_conflicts=True)
    free = AssignmentLease.objects.filter(pk=key, expires_at__lte=now)
    if not free.update(holder=holder, expires_at=now + timedelta(seconds=seconds)):
        return
    held = AssignmentLease.objects.filter(pk=key, holder=holder)
    try:
        if assignment := Assignment.objects.filter(pk=key).first():
            work(assignment)
    except Conflict:
        logger.info("the facts of %s changed meanwhile, so it is left to the next sweep", key)
    except Exception:
        logger.exception("the news assignment %s failed", key)
        _pause(held)
        return
    held.delete()


def _pause(held: QuerySet[AssignmentLease]) -> None:
    """Each failure doubles it."""
    for failures in held.values_list("failures", flat=True):
        pause = min(
            timedelta(seconds=settings.TWL_SWEEP_SECONDS * 2 ** min(failures + 1, 16)), _LONGEST_PAUSE
        )
        held.update(holder=None, expires_at=timezone.now() + pause, failures=failures + 1)
