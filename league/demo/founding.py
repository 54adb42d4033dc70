"""Registers the demo's teams and schedules its seasons. Every command has a key, so a rerun adds nothing."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from engine.registry import DEFAULT_SPORT, sport_named
from league.coaches.services import hand_to_coach
from league.demo.clubs import Club, demo_clubs
from league.demo.timeline import SeasonDates
from league.ledger.log import Origin
from league.ledger.models import LedgerEntry
from league.rulesets.models import Ruleset
from league.rulesets.services import freeze_ruleset
from league.seasons.models import Lineup, Season
from league.seasons.services.lineups import Pick, submit_lineup
from league.standings.services import create_season
from league.teams.models import RobotIdentity, Team
from league.teams.services import register_robot, register_team

ACTOR = "demo"
# The fictional owner's account. Without coaches, the first team's lineups are submitted in its name.
OWNER_ID = UUID("de300000-0000-4000-8000-000000000001")


@dataclass(frozen=True)
class DemoTeam:
    club: Club
    team: Team
    robots: dict[str, RobotIdentity]

    def pick(self, name: str) -> Pick:
        return Pick(self.robots[name], self.club.robots[name].build, self.club.robots[name].tactics)


@dataclass(frozen=True)
class DemoLeague:
    ruleset: Ruleset
    teams: list[DemoTeam]


def is_someone_elses_league() -> bool:
    first = LedgerEntry.objects.order_by("sequence").first()
    return first is not None and first.actor != ACTOR


def demo_team_count() -> int:
    """In the default sport, as are `demo_seasons`."""
    robots = RobotIdentity.objects.filter(entry__actor=ACTOR, sport=DEFAULT_SPORT)
    return robots.values("team").distinct().count()


def demo_seasons() -> list[Season]:
    return list(Season.objects.filter(entry__actor=ACTOR, sport=DEFAULT_SPORT).order_by("id"))


def register_club(club: Club) -> Team:
    details = club.model_dump(include={"name", "code", "colour", "city", "about"})
    return register_team(**details, fictional=True, origin=Origin(ACTOR, club.code))


@transaction.atomic
def found_league(team_count: int) -> DemoLeague:
    sport = sport_named(DEFAULT_SPORT)
    rules = sport.shipped_rules(sport.default_ruleset)
    ruleset = freeze_ruleset(sport, rules, origin=Origin(ACTOR, "rules"))
    teams = []
    for club in demo_clubs(team_count):
        team = register_club(club)
        robots = {
            name: register_robot(team, name, ruleset, origin=Origin(ACTOR, f"{club.code}:{name}"))
            for name in club.roster
        }
        teams.append(DemoTeam(club, team, robots))
        hand_to_coach([*map(teams[-1].pick, club.roster)], rules)
    return DemoLeague(ruleset, teams)


# In one transaction, because a worker's sweep would lock a past fixture the moment that it could see it.
@transaction.atomic
def open_season(league: DemoLeague, number: int, dates: SeasonDates, *, coaches: bool) -> Season:
    """Schedule a season. Without coaches, submit its lineups too, as owners would have before it began."""
    before_it_began = datetime.combine(dates.first_date - timedelta(days=1), time(), UTC)
    # Another order of entry gives another fixture list.
    turn = (number - 1) % len(league.teams)
    entered = [each.team for each in league.teams[turn:] + league.teams[:turn]]
    season = create_season(
        f"Season {number}",
        league.ruleset,
        entered,
        dates._asdict() | {"coaches": coaches},
        as_of=before_it_began,
        origin=Origin(ACTOR, str(number)),
    )
    # Another demo, started at the same moment, may have got here first.
    if not season.terms.coaches and not Lineup.objects.filter(fixture__season=season).exists():
        _submit_first_lineups(league, season, before_it_began)
    return season


def _submit_first_lineups(league: DemoLeague, season: Season, as_of: datetime) -> None:
    """A team that submits nothing more goes on fielding its last lineup."""
    for position, each in enumerate(league.teams):
        first = season.fixtures.filter(Q(team_a=each.team) | Q(team_b=each.team)).earliest("week")
        picks = [each.pick(name) for name in each.club.lineup]
        submit_lineup(
            first, each.team, picks, as_of=as_of, origin=Origin(ACTOR if position else OWNER_ID.hex)
        )
