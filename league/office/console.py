"""All that the matchday console shows, in a fixed number of queries."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from django.db.models import Min, Q
from django.utils import timezone

from league.accounts.queries import accounts_by_actor
from league.competition.schedule import MIN_TEAMS
from league.matchday.heartbeat import Workers, workers
from league.matchday.models import MOST_CRASHES
from league.office.matchweeks import Progress, Readiness, Report, reports_on
from league.seasons.fixture_lists import playable
from league.seasons.models import (
    OPEN,
    PENDING,
    FixtureState,
    FixtureStatus,
    RefusedResult,
    Result,
    Season,
    SeasonState,
    SeasonStatus,
    Stage,
)
from league.teams.models import TeamProfile

MOST_MATCHES = 300
_MOST_RESULTS = 8
_MOST_REFUSALS = 10
_MOST_HOLD_UPS = 50


class Step(StrEnum):
    REGISTER_TEAMS = "register_teams"
    INVITE_OWNERS = "invite_owners"
    CREATE_SEASON = "create_season"


class Matchweek(NamedTuple):
    season: Season
    week: int
    reports: list[Report]

    @property
    def occasion(self) -> str:
        return self.reports[0].match.occasion

    @property
    def can_start(self) -> bool:
        return any(report.can_start and not report.is_put_back for report in self.reports)

    @property
    def submitted(self) -> int:
        return sum(
            each.readiness is Readiness.SUBMITTED for report in self.reports for each in report.entrants
        )

    @property
    def expected(self) -> int:
        return sum(bool(each.readiness) for report in self.reports for each in report.entrants)


class HoldUp(NamedTuple):
    """A match that its season cannot finish without a ruling on."""

    match: FixtureState

    @property
    def reason(self) -> str:
        if self.match.status == FixtureStatus.POSTPONED:
            return "Postponed, with no new date. Reschedule it, or decide it."
        cause = "Void" if self.match.status == FixtureStatus.VOID else "Both teams forfeited"
        return f"{cause}, so nobody goes through. Award it, or have it replayed."


class Console(NamedTuple):
    """`matchweeks` has each season's next, and any other match whose deadline has passed."""

    workers: Workers
    next_steps: list[Step]
    team_count: int
    unowned_count: int
    last_season_id: int | None
    matchweeks: list[Matchweek]
    hold_ups: list[HoldUp]
    set_aside: list[Report]
    results: list[FixtureState]
    refused: list[RefusedResult]

    @property
    def reports(self) -> list[Report]:
        return [report for matchweek in self.matchweeks for report in matchweek.reports]

    @property
    def is_cut_short(self) -> bool:
        return len(self.reports) == MOST_MATCHES

    @property
    def counts(self) -> dict[str, int]:
        shown = [report.progress for report in self.reports]
        counts = {each.label: shown.count(each) for each in (Progress.DUE, Progress.RUNNING, Progress.FAILED)}
        return counts | ({Progress.SET_ASIDE.label: len(self.set_aside)} if self.set_aside else {})


def console() -> Console:
    owners = list(TeamProfile.objects.values_list("owner", flat=True))
    accounts = accounts_by_actor(owners)
    unowned = sum(owner not in accounts for owner in owners)
    in_hand = SeasonState.objects.exclude(status=SeasonStatus.FINISHED)
    is_needed = {
        Step.REGISTER_TEAMS: len(owners) < MIN_TEAMS,
        Step.INVITE_OWNERS: unowned or not owners,
        Step.CREATE_SEASON: not in_hand.exists(),
    }
    refused = RefusedResult.objects.select_related("entry", "match__result", "match__fixture__state")
    return Console(
        workers=workers(),
        next_steps=[step for step, needed in is_needed.items() if needed],
        team_count=len(owners),
        unowned_count=unowned,
        last_season_id=Season.objects.order_by("id").values_list("id", flat=True).last(),
        matchweeks=list(_matchweeks()),
        hold_ups=_hold_ups(),
        set_aside=_set_aside(),
        results=_latest_results(),
        refused=list(refused.order_by("-pk")[:_MOST_REFUSALS]),
    )


def _matchweeks() -> Iterator[Matchweek]:
    pending = playable().filter(status__in=PENDING)
    latest_first = (
        pending.values_list("season", "week").annotate(start=Min("starts_at")).order_by("-start", "-week")
    )
    next_weeks = {season_id: week for season_id, week, _ in latest_first}
    wanted = Q(status__in=PENDING, locks_at__lte=timezone.now())
    for season_id, week in next_weeks.items():
        wanted |= Q(season=season_id, week=week)
    matches = playable().filter(wanted, dropped=False).order_by("season", "week", "pk")
    reports = reports_on(matches, limit=MOST_MATCHES)
    for (season, week), own in groupby(reports, key=lambda report: (report.match.season, report.match.week)):
        yield Matchweek(season, week, list(own))


def _hold_ups() -> list[HoldUp]:
    in_playoffs = SeasonState.objects.filter(status=SeasonStatus.PLAYOFFS).values("season")
    has_no_winner = (
        Q(season__in=in_playoffs, winner=None, dropped=False) & ~Q(stage=Stage.LEAGUE) & ~Q(status__in=OPEN)
    )
    matches = playable().filter(has_no_winner | Q(status=FixtureStatus.POSTPONED))
    return [HoldUp(match) for match in matches.select_related("season").order_by("pk")[:_MOST_HOLD_UPS]]


def _set_aside() -> list[Report]:
    matches = FixtureState.objects.filter(status__in=PENDING, fixture__lease__crashes__gte=MOST_CRASHES)
    return [each for each in reports_on(matches.order_by("pk"), limit=_MOST_HOLD_UPS) if each.failure]


def _latest_results() -> list[FixtureState]:
    latest = Result.objects.select_related("match__fixture__state__season").order_by("-entry_id")
    return [result.match.fixture.state for result in latest[:_MOST_RESULTS]]
