"""A coach at work for a team with no owner. It registers and submits as an owner does."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import DatabaseError, InterfaceError
from django.utils import timezone

from engine.coaching import Brief, Plan
from engine.errors import Refused
from engine.sport import Rules
from league.coaches import facts
from league.coaches.rosters import roster_for
from league.coaches.staffing import Duty, duties_due, style_of
from league.config.logs import without_its_message
from league.ledger.events import LedgerEvent
from league.ledger.log import Origin, commit, ledger_locked
from league.rulesets.queries import rules_of
from league.seasons.models import Fixture
from league.seasons.services.lineups import Pick, lineup_to_field, submit_lineup
from league.teams.events import BuildSaved, TacticsSaved
from league.teams.models import COACH, RobotIdentity, Team
from league.teams.services import version_for

TRIALS_A_MATCH = 15

logger = logging.getLogger(__name__)


class Assignment(NamedTuple):
    """A duty, with all that it takes to carry it out."""

    fixture: Fixture
    team: Team
    robots: Sequence[RobotIdentity]
    rules: Rules
    brief: Brief


def hand_to_coach(designs: Sequence[Pick], rules: Rules) -> None:
    """Seal the first designs of a new team's robots, for its coach to start from. It acts once."""

    def decide() -> Iterator[LedgerEvent]:
        for robot, build, tactics in designs:
            yield from version_for(BuildSaved, robot.id, rules.read_build(build))
            yield from version_for(TacticsSaved, robot.id, rules.read_tactics(tactics))

    commit(facts.HANDING_OVER, decide, Origin(COACH, facts.handing_key(designs[0].robot)))


def coach_match(duties: Sequence[Duty]) -> None:
    """A failure is raised, to be tried again, if it may pass or if the team would forfeit for it."""
    for duty in duties:
        try:
            (assignment,) = assignments_for([duty])
            submit_plans([(assignment, plan_for(assignment))])
        except (DatabaseError, InterfaceError, MemoryError, OSError):
            raise
        except Exception as error:
            # A refusal is the rules' doing: this roster can make no legal lineup.
            if not isinstance(error, Refused) and _would_forfeit(duty):
                raise
            logger.error("a coach in match %d failed with %s", duty.match.id, without_its_message(error))


def _would_forfeit(duty: Duty) -> bool:
    return lineup_to_field(Fixture.objects.get(pk=duty.match.id), duty.team_id) is None


def assignments_for(duties: Sequence[Duty]) -> list[Assignment]:
    """For the sides of one match, once all that kicks off before its deadline has been played."""
    match = duties[0].match
    fixture = Fixture.objects.select_related("season", "team_a", "team_b").get(pk=match.id)
    rules, teams = rules_of(fixture.ruleset_id), {team.id: team for team in (fixture.team_a, fixture.team_b)}
    forms = {team_id: facts.form_of(team_id, fixture.season, match.locks_at) for team_id in teams}
    assignments = []
    for duty in duties:
        team_id = duty.team_id
        robots, admitted = roster_for(fixture, teams[team_id], forms[team_id])
        brief = Brief(
            style=style_of(team_id),
            roster=admitted,
            rival_lineups=forms[duty.rival_id].recent,
            week=match.week,
            seed=f"{match.season_id}:{match.week}:{team_id}",
            budget=TRIALS_A_MATCH,
        )
        assignments.append(Assignment(fixture, teams[team_id], robots, rules, brief))
    return assignments


def plan_for(assignment: Assignment) -> Plan:
    """If sparring fails, and the machine is not to blame, the team plays as it stands."""
    coach = assignment.rules.coach
    try:
        return coach.plan(assignment.brief)
    except (MemoryError, OSError):
        raise
    except Exception as error:
        logger.error(
            "sparring for match %d failed with %s", assignment.fixture.id, without_its_message(error)
        )
        return coach.plan(replace(assignment.brief, budget=0))


def submit_plans(plans: Sequence[tuple[Assignment, Plan]]) -> None:
    """For one match. A plan is dropped if its duty has lapsed meanwhile, as when an owner has come."""
    with ledger_locked():
        deadlines = {team_id: match.locks_at for match, team_id in duties_due(pk=plans[0][0].fixture.id)}
        for (fixture, team, roster, *_), plan in plans:
            if team.id in deadlines:
                robots = {robot.name: robot for robot in roster}
                picks = [Pick(robots[each.name], each.build, each.tactics) for each in plan.robots]
                submit_lineup(
                    fixture, team, picks, as_of=_in_time_for(deadlines[team.id]), origin=Origin(COACH)
                )


def _in_time_for(deadline: datetime) -> datetime:
    """A coach that workers kept waiting is not late: it knows only what was public at the deadline."""
    return min(timezone.now(), deadline - timedelta(microseconds=1))
