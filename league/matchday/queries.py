"""What is due. The schedule lives in the database, so nothing is lost with a worker or a queue."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from league.coaches.staffing import Meeting
from league.ledger.restorations import restored_seasons
from league.live.models import Game, GameStatus
from league.matchday.models import MOST_CRASHES, Lease
from league.seasons.fixture_lists import involving, playable
from league.seasons.models import FixtureState, FixtureStatus, Season, SeasonStatus


def due_to_lock(**narrowed_by: object) -> list[int]:
    due = playable().filter(status=FixtureStatus.SCHEDULED, locks_at__lte=timezone.now())
    return _in_order(due.filter(**narrowed_by))


def due_to_play(**narrowed_by: int) -> list[int]:
    """A match that people are playing is due again when they have finished."""
    now = timezone.now()
    due = playable().filter(status=FixtureStatus.LOCKED, starts_at__lte=now, **narrowed_by)
    in_play = Game.objects.filter(status=GameStatus.PLAYING, match__isnull=False)
    due = due.exclude(pk__in=in_play.values("match"))
    return _in_order(due.exclude(pk__in=Lease.objects.exclude(expires_at__lte=now).values("pk")))


def next_due_to_lock(team_id: int) -> list[int]:
    """At most one."""
    due = involving(team_id).filter(status=FixtureStatus.SCHEDULED, locks_at__lte=timezone.now())
    return _in_order(due.exclude(season__in=restored_seasons()))[:1]


def awaits_results(match: Meeting) -> bool:
    """Whether either team has still to play a match that kicks off before this one's deadline.

    Coaches wait for those, so that what they know depends on the schedule and not on the workers.
    They do not wait for one that is set aside.
    """
    earlier = playable().filter(
        Q(team_a__in=match.team_ids) | Q(team_b__in=match.team_ids),
        status__in=(FixtureStatus.SCHEDULED, FixtureStatus.LOCKED),
        starts_at__lt=match.locks_at,
        season__sport=match.sport,
    )
    return earlier.exclude(fixture__lease__crashes__gte=MOST_CRASHES).exists()


def seasons_in_play() -> QuerySet[Season]:
    begun = Season.objects.filter(state__status__in=[SeasonStatus.UNDER_WAY, SeasonStatus.PLAYOFFS])
    return begun.exclude(pk__in=restored_seasons())


def _in_order(fixtures: QuerySet[FixtureState]) -> list[int]:
    return list(fixtures.order_by("starts_at", "pk").values_list("pk", flat=True))
