"""Registers the demo's teams and schedules its seasons. Every command has a key, so a rerun adds nothing."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from random import Random
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from engine.registry import DEFAULT_SPORT, sport_named
from league.demo.clubs import Club, demo_clubs
from league.demo.timeline import SeasonDates
from league.ledger.log import Origin
from league.ledger.models import LedgerEntry
from league.rulesets.models import Ruleset
from league.rulesets.services import freeze_ruleset
from league.seasons.models import Fixture, Lineup, Season
from league.seasons.services.lineups import Pick, submit_lineup
from league.seasons.services.scheduling import create_season
from league.teams.models import RobotIdentity, Team
from league.teams.services import register_robot, register_team

ACTOR = "demo"
# The fictional owner's account. The first team's lineups are submitted in its name, so it has their receipts.
OWNER_ID = UUID("de300000-0000-4000-8000-000000000001")

_SEASONS_BY_THE_BOOK = 2
_EXPERIMENTS = ("zone", "priority", "aim")


@dataclass(frozen=True)
class DemoTeam:
    club: Club
    team: Team
    robots: dict[str, RobotIdentity]


@dataclass(frozen=True)
class DemoLeague:
    ruleset: Ruleset
    teams: list[DemoTeam]


def is_someone_elses_league() -> bool:
    first = LedgerEntry.objects.order_by("sequence").first()
    return first is not None and first.actor != ACTOR


def demo_team_count() -> int:
    return Team.objects.filter(entry__actor=ACTOR).count()


def demo_seasons() -> list[Season]:
    return list(Season.objects.filter(entry__actor=ACTOR).order_by("id"))


@transaction.atomic
def found_league(team_count: int) -> DemoLeague:
    sport = sport_named(DEFAULT_SPORT)
    ruleset = freeze_ruleset(sport, sport.shipped_rules(sport.default_ruleset), origin=Origin(ACTOR, "rules"))
    teams = []
    for club in demo_clubs(team_count):
        details = club.model_dump(include={"name", "code", "colour", "city", "about"})
        team = register_team(**details, fictional=True, origin=Origin(ACTOR, club.code))
        robots = {
            name: register_robot(team, name, ruleset, origin=Origin(ACTOR, f"{club.code}:{name}"))
            for name in club.robots
        }
        teams.append(DemoTeam(club, team, robots))
    return DemoLeague(ruleset, teams)


# In one transaction, because a worker's sweep would lock a past fixture the moment that it could see it.
@transaction.atomic
def open_season(league: DemoLeague, number: int, dates: SeasonDates, *, rotate: bool) -> Season:
    """Schedule a season and submit its lineups, as its owners would have done before it began."""
    before_it_began = datetime.combine(dates.first_date - timedelta(days=1), time(), UTC)
    # Another order of entry gives another fixture list.
    turn = (number - 1) % len(league.teams)
    entered = [each.team for each in league.teams[turn:] + league.teams[:turn]]
    season = create_season(
        f"Season {number}",
        league.ruleset,
        entered,
        dates._asdict(),
        as_of=before_it_began,
        origin=Origin(ACTOR, str(number)),
    )
    # Another demo, started at the same moment, got here first.
    if Lineup.objects.filter(fixture__season=season).exists():
        return season
    up_to_next_week = timezone.now() + timedelta(days=dates.days_between)
    fixtures = list(season.fixtures.filter(starts_at__lte=up_to_next_week).order_by("week"))
    for position, demo_team in enumerate(league.teams):
        author = Origin(ACTOR if position else OWNER_ID.hex)
        own = [fixture for fixture in fixtures if demo_team.team.id in fixture.team_ids.values()]
        # A team that submits nothing more goes on fielding its last lineup.
        for played_before, fixture in enumerate(own if rotate else own[:1]):
            plan = played_before + number * position if rotate else 0
            picks = _picks(demo_team, plan, fixture)
            if rotate and number > _SEASONS_BY_THE_BOOK:
                picks = [
                    _experiment(pick, demo_team.club, Random(f"{fixture.id}:{pick.robot.id}"))
                    for pick in picks
                ]
            submit_lineup(fixture, demo_team.team, picks, as_of=before_it_began, origin=author)
    return season


def _picks(demo_team: DemoTeam, plan: int, fixture: Fixture) -> list[Pick]:
    club = demo_team.club
    refitted = fixture.week > fixture.season.league_weeks // 2
    robots = {name: club.robots[name] for name in club.lineups[plan % len(club.lineups)]}
    return [
        Pick(demo_team.robots[name], robot.build | (robot.refit if refitted else {}), robot.tactics)
        for name, robot in robots.items()
    ]


def _experiment(pick: Pick, club: Club, chance: Random) -> Pick:
    """Borrows one order from a club-mate's sheet. The same lineups would only give the same matches again."""
    order, lender = chance.choice(_EXPERIMENTS), chance.choice(list(club.robots.values()))
    borrowed = {order: lender.tactics[order]} if order in lender.tactics else {}
    return pick._replace(tactics=club.robots[pick.robot.name].tactics | borrowed)
