"""Builds leagues for tests, through the same services as the product."""

import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from threading import Barrier

from django.db import connection

from engine.registry import sport_named
from engine.sport import Outcome, Score
from league.ledger.log import commit
from league.ledger.models import Projection, tables_of_kind
from league.matchday.tasks import sweep
from league.rulesets.services import freeze_ruleset
from league.seasons.events import MatchDecided, MatchForfeited
from league.seasons.models import OPEN, Fixture, Match
from league.seasons.services.lineups import Pick, lock_match, submit_lineup
from league.standings.services import create_season
from league.teams.services import register_robot, register_team

SPORT = sport_named("torqestra")
CLUBS = tomllib.loads((Path(__file__).parents[1] / "data/clubs.toml").read_text(encoding="utf-8"))["clubs"]
FIRST_DATE = date(2027, 3, 10)


@dataclass
class Clock:
    now: datetime


class World:
    def __init__(self, clock):
        self.clock = clock
        self.ruleset = freeze_ruleset(SPORT, SPORT.shipped_rules("founding"))
        self.clubs = {}

    def team(self, name, *, like=None):
        club = CLUBS[len(self.clubs) % len(CLUBS) if like is None else like]
        team = register_team(name, fictional=True)
        for robot in club["robots"]:
            register_robot(team, robot, self.ruleset)
        self.clubs[team.id] = club
        return team

    def season(self, teams, *, name="Spring", ruleset=None, **settings):
        """`teams` are registered first if they are only names, as in "ABCD". No coach helps them unasked."""
        self.teams = [self.team(team) if isinstance(team, str) else team for team in teams]
        usual = {"first_date": FIRST_DATE, "coaches": False}
        return create_season(name, ruleset or self.ruleset, self.teams, usual | settings)

    def picks(self, team, plan=0):
        club, roster = self.clubs[team.id], {robot.name: robot for robot in team.robots.all()}
        return [Pick(roster[name], **club["robots"][name]) for name in club["lineups"][plan]]

    def submit(self, fixture, *teams, plan=0):
        return [
            submit_lineup(fixture, team, self.picks(team, plan))
            for team in teams or (fixture.team_a, fixture.team_b)
        ]

    def submit_all(self, season):
        for fixture in season.fixtures.all():
            self.submit(fixture)

    def lock(self, fixture):
        self.clock.now = max(self.clock.now, fixture.starts_at)
        lock_match(fixture.id)
        return Match.objects.get(pk=fixture.id)

    def play_next_week(self, season):
        self.clock.now = undecided_fixtures(season.id).earliest("starts_at").starts_at
        sweep()

    def play_out(self, season):
        for _ in range(40):
            if not undecided_fixtures(season.id).exists():
                return
            self.play_next_week(season)
        raise AssertionError("the season never ends")

    def played_season(self, teams="ABCD", **settings):
        season = self.season(teams, **settings)
        self.submit_all(season)
        self.play_out(season)
        return season

    def fixture(self, season, first, second):
        names = (first, second)
        return season.fixtures.filter(
            stage="league", team_a__name__in=names, team_b__name__in=names
        ).earliest("id")

    def award(self, fixture, scores):
        """Enters a made-up result, such as {"A": 30, "B": 10} by team name, without playing."""
        self.lock(fixture)
        score = Score(scores[fixture.team_a.name], scores[fixture.team_b.name])
        winner = None if score.A == score.B else "AB"[score.B > score.A]
        event = MatchForfeited(
            match_id=fixture.id, **MatchDecided.fields_of(Outcome(score, winner, "regulation"))
        )
        commit("award", lambda: [event])


def undecided_fixtures(season_id):
    return Fixture.objects.filter(season_id=season_id, state__status__in=OPEN)


def at_once(*jobs):
    """Runs each job on its own thread and connection. Returns what each returned or raised."""
    start = Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            start.wait()
            return job()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def every_projection():
    return {
        table._meta.db_table: list(table.objects.order_by("pk").values_list())
        for table in tables_of_kind(Projection)
    }
