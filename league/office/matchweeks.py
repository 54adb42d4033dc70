"""Where matches stand, and who is ready for them. No lineup is read here, only whether there is one."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import Count, Exists, F, Min, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone
from rest_framework.exceptions import NotFound

from league.live.models import GameStatus
from league.matchday.leases import WORKER_LOST
from league.matchday.models import Lease
from league.seasons.models import OPEN, PENDING, FixtureState, Lineup, Season
from league.seasons.services.lineups import PUT_BACK

_CAUSES = {
    WORKER_LOST: "The worker died or stopped answering",
    "MemoryError": "The worker ran out of memory",
    "OperationalError": "The database was busy, full or out of reach",
    "InterfaceError": "The connection to the database was lost",
    "InternalError": "The database broke off the work",
    "OSError": "The worker's machine refused something, perhaps for want of disk space",
    "Refused": "The engine or the ledger refused the match",
}


class Readiness(StrEnum):
    SUBMITTED = "submitted"
    COACHED = "coached"
    FALLS_BACK = "falls_back"
    # Whether a sealed lineup is legal under other rules would tell something of it, so nobody is told.
    FALLS_BACK_IF_LEGAL = "falls_back_if_legal"
    FORFEITS = "forfeits"


class Progress(StrEnum):
    """A match's status, with more said of the time between its deadline and its result."""

    SCHEDULED = "scheduled"
    LOCKED = "locked"
    DUE = "due"
    RUNNING = "running"
    # People are playing it.
    LIVE = "live"
    FAILED = "failed"
    SET_ASIDE = "set_aside"
    PLAYED = "played"
    FORFEITED = "forfeited"
    POSTPONED = "postponed"
    AWARDED = "awarded"
    VOID = "void"

    @property
    def label(self) -> str:
        return self.replace("_", " ")


_READINESS_LABELS = {
    Readiness.SUBMITTED: "Submitted",
    Readiness.COACHED: "Its computer coach will submit",
    Readiness.FALLS_BACK: "Not submitted: last lineup",
    Readiness.FALLS_BACK_IF_LEGAL: "Not submitted: last lineup, if still legal",
    Readiness.FORFEITS: "Not submitted: would forfeit",
}


class Entrant(NamedTuple):
    """`readiness` is None once the match is decided."""

    team_id: int
    name: str
    readiness: Readiness | None

    @property
    def label(self) -> str:
        return _READINESS_LABELS[self.readiness] if self.readiness else ""

    @property
    def may_forfeit(self) -> bool:
        return self.readiness in (Readiness.FORFEITS, Readiness.FALLS_BACK_IF_LEGAL)


class Failure(NamedTuple):
    """`error` is only the kind of exception: its message might quote a sealed lineup."""

    error: str
    tries: int
    next_try: datetime | None

    @property
    def reason(self) -> str:
        return f"{_CAUSES.get(self.error, 'An unexpected error')} ({self.error})"


class Report(NamedTuple):
    match: FixtureState
    progress: Progress
    a: Entrant
    b: Entrant
    failure: Failure | None

    @property
    def entrants(self) -> tuple[Entrant, Entrant]:
        return self.a, self.b

    @property
    def can_start(self) -> bool:
        return self.progress in (Progress.SCHEDULED, Progress.LOCKED, Progress.POSTPONED)

    @property
    def is_put_back(self) -> bool:
        return self.progress is Progress.POSTPONED or self.match.starts_at > self.match.fixture.starts_at


def reports_on(
    matches: QuerySet[FixtureState], *, if_played_now: bool = False, limit: int | None = None
) -> list[Report]:
    """In one query."""
    now = timezone.now()
    facts = _lineup_facts(now if if_played_now else None)
    rows = matches.select_related("season", "fixture__lease").annotate(
        game_status=F("fixture__match__game__status"), **facts
    )
    seasons: dict[int, Season] = {}
    reports = []
    for match in rows[:limit]:
        # Shared, so that each season's terms are parsed once.
        match.season = seasons.setdefault(match.season_id, match.season)
        reports.append(_report(match, now))
    return reports


def _lineup_facts(played_at: datetime | None) -> dict[str, Any]:
    """What `lock_match` would find for each side, short of reading a lineup."""
    as_scheduled, as_moved = Q(), Q()
    for field in ("locks_at", "starts_at"):
        in_force = Least(OuterRef(field), Value(played_at)) if played_at else OuterRef(field)
        as_scheduled &= Q(**{f"fixture__{field}__lte": OuterRef(f"fixture__{field}")})
        as_moved &= Q(**{f"fixture__state__{field}__lte": in_force})
    earlier = Lineup.objects.filter(
        as_moved | (as_scheduled & PUT_BACK),
        fixture__season__sport=OuterRef("season__sport"),
        fixture__season__settings__division=OuterRef("season__settings__division"),
    )
    facts: dict[str, Any] = {"is_locked": Q(fixture__match__isnull=False)}
    for side in "ab":
        own = Q(team=OuterRef(f"team_{side}"))
        facts |= {
            f"pinned_{side}": Q(**{f"fixture__match__lineup_{side}__isnull": False}),
            f"owner_{side}": F(f"team_{side}__profile__owner"),
            f"submitted_{side}": Exists(Lineup.objects.filter(own, fixture=OuterRef("pk"))),
            f"earlier_{side}": Exists(earlier.filter(own)),
            f"legal_{side}": Exists(earlier.filter(own, fixture__ruleset=OuterRef("fixture__ruleset"))),
        }
    return facts


def _report(match: Any, now: datetime) -> Report:
    lease: Lease | None = getattr(match.fixture, "lease", None)
    progress, failure = Progress(match.status), None
    if match.status in PENDING:
        has_begun = match.starts_at <= now
        if has_begun and match.game_status == GameStatus.PLAYING:
            progress = Progress.LIVE
        elif has_begun and lease and lease.holder and lease.expires_at and lease.expires_at > now:
            progress = Progress.RUNNING
        elif lease and lease.failures:
            progress = Progress.SET_ASIDE if lease.is_set_aside else Progress.FAILED
            failure = Failure(lease.last_error, lease.failures, lease.expires_at)
        elif has_begun:
            progress = Progress.DUE
    a = Entrant(match.team_a_id, match.name_a, _readiness(match, "a"))
    b = Entrant(match.team_b_id, match.name_b, _readiness(match, "b"))
    return Report(match, progress, a, b, failure)


def _readiness(match: Any, side: str) -> Readiness | None:
    if not match.is_open:
        return None
    if getattr(match, f"submitted_{side}"):
        return Readiness.SUBMITTED
    if match.is_locked:
        return Readiness.FALLS_BACK if getattr(match, f"pinned_{side}") else Readiness.FORFEITS
    if match.season.terms.coaches and not getattr(match, f"owner_{side}"):
        return Readiness.COACHED
    if match.season.terms.missing_lineup == "forfeit" or not getattr(match, f"earlier_{side}"):
        return Readiness.FORFEITS
    return Readiness.FALLS_BACK if getattr(match, f"legal_{side}") else Readiness.FALLS_BACK_IF_LEGAL


def matches_in_week(season: Season, week: int) -> QuerySet[FixtureState]:
    matches = FixtureState.objects.filter(season=season, week=week, dropped=False).order_by("pk")
    if not matches.exists():
        raise NotFound(f"Season {season.id} has no week {week}.")
    return matches


def weeks_of(season: Season) -> Iterable[dict[str, Any]]:
    """Each matchweek's stage, first kick-off, and counts of matches."""
    matches = (
        FixtureState.objects.filter(season=season, dropped=False).values("week", "stage").order_by("week")
    )
    return matches.annotate(
        start=Min("starts_at"), matches=Count("pk"), decided=Count("pk", filter=~Q(status__in=OPEN))
    )
