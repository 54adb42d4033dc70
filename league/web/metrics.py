"""Prometheus metrics. Each is read from the database, so every server gives the whole league's."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from league.http.access import bearer_token
from league.ledger.guards import missing_guards
from league.ledger.queries import current_head
from league.live.models import Game, GameStatus
from league.matchday import heartbeat
from league.matchday.models import MOST_CRASHES, Lease
from league.monitoring.match_times import match_metrics
from league.news.models import Assignment
from league.seasons.fixture_lists import playable
from league.seasons.models import FixtureStatus


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not _may_read(request):
        advice = "Send TWL_METRICS_TOKEN, as `Authorization: Bearer TOKEN`.\n"
        return HttpResponse(advice, "text/plain", 401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(_League()), CONTENT_TYPE_PLAIN_0_0_4)


def _may_read(request: HttpRequest) -> bool:
    if not settings.TWL_METRICS_TOKEN:
        return not settings.TWL_PRODUCTION
    return constant_time_compare(bearer_token(request), settings.TWL_METRICS_TOKEN)


class _League:
    def collect(self) -> Iterator[Metric]:
        now = timezone.now()
        undecided = playable().filter(status__in=(FixtureStatus.SCHEDULED, FixtureStatus.LOCKED))
        in_play = Game.objects.filter(status=GameStatus.PLAYING, match__isnull=False).values("match")
        due = undecided.filter(starts_at__lte=now).exclude(pk__in=in_play)
        # By then a sweep has taken over even from a worker that died.
        grace = timedelta(seconds=settings.TWL_LEASE_SECONDS) + heartbeat.patience()
        found = due.aggregate(
            due=Count("pk"), late=Count("pk", Q(starts_at__lt=now - grace)), oldest=Min("starts_at")
        )
        failing = Lease.objects.filter(failures__gt=0, pk__in=undecided.values("pk"))
        last_sweep = heartbeat.workers().last_sweep
        gauges = {
            "fixtures_due": ("Fixtures past kick-off with no result.", found["due"]),
            "fixtures_late": ("Due fixtures that a worker should have finished.", found["late"]),
            "fixtures_longest_wait_seconds": (
                "Time since the earliest due fixture's kick-off.",
                (now - (found["oldest"] or now)).total_seconds(),
            ),
            "matches_failing": (
                "Undecided matches that have failed at least once.",
                failing.count(),
            ),
            "matches_set_aside": (
                "Those of them that wait for staff.",
                failing.filter(crashes__gte=MOST_CRASHES).count(),
            ),
            "articles_due": ("News that is owed.", Assignment.objects.filter(due_at__lte=now).count()),
            "last_sweep_timestamp_seconds": (
                "When a worker last began a sweep, or 0.",
                last_sweep.timestamp() if last_sweep else 0,
            ),
            "ledger_entries": ("The length of the ledger.", current_head().sequence),
            "guards_missing": ("Append-only guards that are not in place.", len(missing_guards())),
        }
        for name, (meaning, value) in gauges.items():
            yield GaugeMetricFamily(f"twl_{name}", meaning, value)
        yield from match_metrics()
