"""Submitting a lineup, and making the submissions final at the deadline."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from engine import sport
from engine.errors import Refused
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.rulesets.queries import rules_of
from league.seasons.events import FilledSlot, LineupSubmitted, MatchLocked
from league.seasons.models import Fixture, Lineup, Match
from league.seasons.queries import fielded
from league.teams.events import BuildSaved, TacticsSaved
from league.teams.models import RobotIdentity, Team
from league.teams.services import version_for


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
        if fixture.locks_at <= (as_of or timezone.now()) or Match.objects.filter(fixture=fixture).exists():
            raise Refused(f"lineups for match {fixture.id} locked at {fixture.locks_at:%Y-%m-%d %H:%M} UTC")
        slots = []
        for pick, entrant in zip(picks, entrants, strict=True):
            build_id = yield from version_for(BuildSaved, pick.robot.id, entrant.build)
            tactics_id = yield from version_for(TacticsSaved, pick.robot.id, entrant.tactics)
            slots.append(FilledSlot(robot_id=pick.robot.id, build_id=build_id, tactics_id=tactics_id))
        yield LineupSubmitted(
            lineup_id=Lineup.next_id(), fixture_id=fixture.id, team_id=team.id, slots=tuple(slots)
        )

    return Lineup.objects.get(entry=commit("submit_lineup", decide, origin)[-1])


def lock_match(fixture_id: int) -> None:
    """Pin each side's lineup, once the deadline has come. Doing it again, or too early, does nothing."""

    def decide() -> Iterator[LedgerEvent]:
        due = Fixture.objects.filter(pk=fixture_id, locks_at__lte=timezone.now(), match__isnull=True)
        if fixture := due.select_related("season").first():
            yield MatchLocked(
                match_id=fixture.id,
                lineup_a_id=_lineup_to_field(fixture, fixture.team_a_id),
                lineup_b_id=_lineup_to_field(fixture, fixture.team_b_id),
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
    if problems:
        raise Refused(*problems)
    return entrants


def _lineup_to_field(fixture: Fixture, team_id: int) -> int | None:
    lineups = Lineup.objects.filter(team_id=team_id)
    submitted = lineups.filter(fixture=fixture).order_by("id").values_list("id", flat=True).last()
    if submitted is not None or fixture.season.terms.missing_lineup == "forfeit":
        return submitted

    # Only final submissions, for matches that start no later: fielding any other would reveal it too soon.
    earlier = lineups.filter(
        fixture__season__sport=fixture.season.sport,
        fixture__locks_at__lte=fixture.locks_at,
        fixture__starts_at__lte=fixture.starts_at,
    )
    rules = rules_of(fixture.ruleset_id)
    considered = set()
    for lineup_id, fixture_id in earlier.order_by("-fixture__locks_at", "-id").values_list("id", "fixture"):
        if fixture_id not in considered and rules.appraise_lineup(fielded(lineup_id, "")).legal:
            return lineup_id
        considered.add(fixture_id)
    return None
