"""What is due. The schedule lives in the database, so nothing is lost with a worker or a queue."""

from django.db.models import QuerySet
from django.utils import timezone

from league.seasons.models import FixtureState, FixtureStatus, Season, SeasonStatus


def due_to_lock(**narrowed_by: int) -> list[int]:
    due = FixtureState.objects.filter(status=FixtureStatus.SCHEDULED, locks_at__lte=timezone.now())
    return _in_order(due.filter(**narrowed_by))


def due_to_play(**narrowed_by: int) -> list[int]:
    now = timezone.now()
    due = FixtureState.objects.filter(status=FixtureStatus.LOCKED, starts_at__lte=now)
    return _in_order(due.filter(**narrowed_by).exclude(fixture__match__lease__expires_at__gt=now))


def seasons_in_play() -> QuerySet[Season]:
    return Season.objects.filter(state__status__in=[SeasonStatus.UNDER_WAY, SeasonStatus.PLAYOFFS])


def _in_order(fixtures: QuerySet[FixtureState]) -> list[int]:
    return list(fixtures.order_by("starts_at", "pk").values_list("pk", flat=True))
