"""Starting, stopping and finding runs. None of this plays a match: a conductor takes up what is queued."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from engine.balance.report import Report
from engine.balance.study import Scope, expected_matches
from engine.errors import Refused
from engine.sport import Rules, Sport
from league.lab.models import ACTIVE, STOPPED, Run, RunStatus
from league.lab.packing import unpacked
from league.lab.playing import MOST_SEED
from league.ledger.refusals import Conflict

MOST_ACTIVE = 5
MOST_KEPT = 100
# Any number that no other program on the database uses for its advisory locks.
_QUEUE_LOCK = int.from_bytes(b"lab")


def start_run(sport: Sport, rules: Rules, scope: Scope) -> Run:
    """If the same study is already queued or running, that is the run: a double click acts once."""
    scope.check()
    if not 0 <= scope.seed <= MOST_SEED:
        raise Refused(f"the seed must be from 0 to {MOST_SEED}")
    expected = expected_matches(rules, scope)
    with _queue_locked():
        if same := runs_of(sport.key, rules.digest).filter(status__in=ACTIVE, **scope._asdict()).first():
            return same
        _require_room()
        run = Run.objects.create(
            sport=sport.key,
            ruleset_name=rules.name,
            ruleset_digest=rules.digest,
            ruleset_document=rules.document,
            **scope._asdict(),
            matches_expected=expected,
            created_at=timezone.now(),
            queued_at=timezone.now(),
        )
        oldest = list(all_runs().values_list("pk", flat=True)[MOST_KEPT:])
        Run.objects.filter(pk__in=oldest).exclude(status__in=ACTIVE).only("pk").delete()
    return run


def cancel_run(run: Run) -> Run:
    """What has been played is kept."""
    Run.objects.filter(pk=run.pk, status__in=ACTIVE).update(
        status=RunStatus.CANCELLED, finished_at=timezone.now(), holder=None, lease_ends_at=None
    )
    return _still_incomplete(run, "cancel")


def resume_run(run: Run) -> Run:
    with _queue_locked():
        if (stopped := Run.objects.filter(pk=run.pk, status__in=STOPPED)).exists():
            _require_room()
            stopped.update(
                status=RunStatus.QUEUED, queued_at=timezone.now(), finished_at=None, error="", false_starts=0
            )
    return _still_incomplete(run, "resume")


def all_runs() -> QuerySet[Run]:
    """The latest first."""
    return Run.objects.defer("report", "ruleset_document").order_by("-pk")


def runs_of(sport_key: str, digest: str) -> QuerySet[Run]:
    return all_runs().filter(sport=sport_key, ruleset_digest=digest)


def report_of(run: Run) -> Report:
    if not run.is_complete or run.report is None:
        raise Refused(f"run {run.pk} has no report, since it is {run.status} and not complete")
    report: Report = unpacked(run.report)
    return report


@contextmanager
def _queue_locked() -> Iterator[None]:
    """Two requests at once would both find room. SQLite's transactions already go one at a time."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_QUEUE_LOCK])
        yield


def _require_room() -> None:
    if Run.objects.filter(status__in=ACTIVE).count() >= MOST_ACTIVE:
        raise Conflict(f"{MOST_ACTIVE} runs are already queued or running; wait for one, or cancel one")


def _still_incomplete(run: Run, action: str) -> Run:
    run.refresh_from_db()
    if run.is_complete:
        raise Conflict(f"run {run.pk} is complete, so there is nothing to {action}")
    return run
