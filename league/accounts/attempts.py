"""Limits on guessing passwords and asking for resets. They are counted in the database, for all processes."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.db.models import QuerySet
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.crypto import salted_hmac
from rest_framework.exceptions import Throttled

from league.accounts.models import Attempt

_LONGEST_WINDOW = timedelta(hours=1)


@dataclass(frozen=True)
class Limit:
    """At most so many attempts that have the same value in each of the fields `by`."""

    by: tuple[str, ...]
    most: int
    minutes: int


class TooManyAttempts(Throttled):
    def __init__(self, seconds: int) -> None:
        minutes = ceil(seconds / 60)
        super().__init__(detail=f"Too many attempts. Try again in {minutes} minute{pluralize(minutes)}.")
        self.wait = seconds


def count_attempt(purpose: str, limits: tuple[Limit, ...], *, email: str, source: str) -> None:
    """Call it outside any transaction. An attempt that it refuses is not counted."""
    now = timezone.now()
    Attempt.objects.filter(made_at__lte=now - _LONGEST_WINDOW).delete()
    # Stored before the others are counted, so that guesses sent all at once see each other.
    attempt = Attempt.objects.create(
        purpose=purpose, email=_hashed(email), source=_hashed(source), made_at=now
    )
    if seconds := max(_seconds_to_wait(attempt, limit) for limit in limits):
        attempt.delete()
        raise TooManyAttempts(seconds)


def attempts_on(email: str, *, source: str | None = None) -> QuerySet[Attempt]:
    attempts = Attempt.objects.filter(email=_hashed(email))
    return attempts if source is None else attempts.filter(source=_hashed(source))


def _seconds_to_wait(attempt: Attempt, limit: Limit) -> int:
    window_start = attempt.made_at - timedelta(minutes=limit.minutes)
    alike = {field: getattr(attempt, field) for field in ("purpose", *limit.by)}
    others = Attempt.objects.filter(**alike, made_at__gt=window_start).exclude(pk=attempt.pk)
    in_the_way = others.order_by("-made_at")[limit.most - 1 :].first()
    return ceil((in_the_way.made_at - window_start).total_seconds()) if in_the_way else 0


def _hashed(address: str) -> str:
    return salted_hmac("attempt", address, algorithm="sha256").hexdigest()
