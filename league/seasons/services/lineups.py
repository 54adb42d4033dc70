"""Submitting a lineup, and making the submissions final at the deadline."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import F, Q
from django.utils import timezone

from engine import sport
from engine.errors import Refused
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.ledger.restorations import require_not_restored
from league.rulesets.queries import rules_of
from league.seasons.eligibility import eligibility_problems, of_division
from league.seasons.events import FilledSlot, LineupSubmitted, MatchLocked
from league.seasons.models import Fixture, FixtureState, FixtureStatus, Lineup, Match
from league.seasons.queries import slots_of
from league.teams.events import BuildSaved, TacticsSaved
from league.teams.models import RobotIdentity, Team
from league.teams.services import version_for

# Of lineups: a ruling has put their match back.
PUT_BACK = Q(fixture__state__status=FixtureStatus.POSTPONED) | Q(
    fixture__state__starts_at__gt=F("fixture__starts_at")
)


class Pick(NamedTuple):
    """A robot with its build and tactics, each as a team file gives it."""

    robot: RobotIdentity
    build: object
    tactics: object


def submit_lineup(
    fixture: Fixture,
    team: Team,
    picks: Sequence[Pick],
    *,
    as_of: datetime | None = None,
    origin: Origin = THE_LEAGUE,
) -> Lineup:
    """Seal a legal lineup for a fixture, in place of any that the team submitted for it before."""
    entrants = _legal_entrants(fixture, team, picks)

    def decide() -> Iterator[LedgerEvent]:
        # Asked under the lock that `lock_match` also takes: a submission is in the match or it is refused.
        require_open(fixture.id, as_of or timezone.now())
        slots = []
        for pick, entrant in zip(picks, entrants, strict=True):
            build_id = yield from version_for(BuildSaved, pick.robot.id, entrant.build)
            tactics_id = yield from version_for(TacticsSaved, pick.robot.id, entrant.tactics)
            slots.append(FilledSlot(robot_id=pick.robot.id, build_id=build_id, tactics_id=tactics_id))
        yield LineupSubmitted(
            lineup_id=Lineup.next_id(), fixture_id=fixture.id, team_id=team.id, slots=tuple(slots)
        )

    return Lineup.objects.get(entry=commit("submit_lineup", decide, origin)[-1])


def require_open(fixture_id: int, now: datetime) -> None:
    """Refuses unless the match still takes lineups. One that is postponed with no date has no deadline."""
    state = FixtureState.objects.only("season", "locks_at", "status").get(pk=fixture_id)
    require_not_restored(state.season_id)
    is_late = state.locks_at <= now and state.status == FixtureStatus.SCHEDULED
    if is_late or Match.objects.filter(pk=fixture_id).exists():
        raise Refused(f"submissions for match {fixture_id} locked at {state.locks_at:%Y-%m-%d %H:%M} UTC")
    if not state.is_open:
        raise Refused(f"match {fixture_id} is {state.status}, so it takes no submissions")


def lock_match(fixture_id: int) -> None:
    """Pin each side's lineup, once the deadline has come. Doing it again, or too early, does nothing."""

    def decide() -> Iterator[LedgerEvent]:
        due = Fixture.objects.filter(
            pk=fixture_id, state__locks_at__lte=timezone.now(), state__status=FixtureStatus.SCHEDULED
        )
        if fixture := due.select_related("season", "state").first():
            yield MatchLocked(
                match_id=fixture.id,
                lineup_a_id=lineup_to_field(fixture, fixture.team_a_id),
                lineup_b_id=lineup_to_field(fixture, fixture.team_b_id),
            )

    commit("lock_match", decide)


def _legal_entrants(fixture: Fixture, team: Team, picks: Sequence[Pick]) -> tuple[sport.Entrant, ...]:
    if team.id not in fixture.team_ids.values():
        raise Refused(f"{team.name} is not in match {fixture.id}")
    rules = rules_of(fixture.ruleset_id)
    entrants = tuple(
        sport.Entrant(pick.robot.name, rules.read_build(pick.build), rules.read_tactics(pick.tactics))
        for pick in picks
    )
    problems = [
        f"{pick.robot.name} is not on the team's roster"
        for pick in picks
        if (pick.robot.team_id, pick.robot.sport) != (team.id, fixture.season.sport)
    ]
    problems += rules.appraise_lineup(sport.Lineup(team.name, entrants)).problems
    robots = zip((pick.robot.id for pick in picks), entrants, strict=True)
    problems += eligibility_problems(rules, fixture.season.terms.division, robots)
    if problems:
        raise Refused(*problems)
    return entrants


def lineup_to_field(fixture: Fixture, team_id: int) -> int | None:
    submitted = max(
        Lineup.objects.filter(team_id=team_id, fixture=fixture).values_list("id", flat=True), default=None
    )
    if submitted is not None or fixture.season.terms.missing_lineup == "forfeit":
        return submitted
    return next((each for each in earlier_lineups(fixture, team_id) if may_field(fixture, each)), None)


def may_field(fixture: Fixture, lineup_id: int) -> bool:
    """Whether a lineup that was submitted for another match could play this one."""
    rules = rules_of(fixture.ruleset_id)
    robots = {
        slot.robot_id: sport.Entrant(slot.robot.name, slot.build.document, slot.tactics.document)
        for slot in slots_of(lineup_id)
    }
    is_legal = rules.appraise_lineup(sport.Lineup("", tuple(robots.values()))).legal
    return is_legal and not any(eligibility_problems(rules, fixture.season.terms.division, robots.items()))


def earlier_lineups(fixture: Fixture, team_id: int) -> Iterator[int]:
    """The IDs of those that a silent team could fall back on, in the order that they are tried."""
    # Only those for matches that come no later: fielding any other would reveal it too soon. One that a
    # ruling has since put back comes last, when the team would otherwise forfeit through no fault of its own.
    as_scheduled = Q(fixture__locks_at__lte=fixture.locks_at, fixture__starts_at__lte=fixture.starts_at)
    as_moved = Q(
        fixture__state__locks_at__lte=fixture.state.locks_at,
        fixture__state__starts_at__lte=fixture.state.starts_at,
    )
    earlier = Lineup.objects.filter(
        as_moved | (as_scheduled & PUT_BACK),
        of_division(fixture.season.terms.division, "fixture__season"),
        team_id=team_id,
        fixture__season__sport=fixture.season.sport,
    ).alias(comes_first=as_moved & ~Q(fixture__state__status=FixtureStatus.POSTPONED))
    order = ("-comes_first", "-fixture__state__locks_at", "-fixture__locks_at", "-id")
    considered = set()
    for lineup_id, fixture_id in earlier.order_by(*order).values_list("id", "fixture"):
        if fixture_id not in considered:
            yield lineup_id
        considered.add(fixture_id)
