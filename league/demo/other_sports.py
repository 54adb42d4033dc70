"""A finished season of each other sport, or one for each of its divisions, from the files in `sports/`."""

import tomllib
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from importlib.resources import files
from typing import Any, NamedTuple

from django.db import transaction
from pydantic import BaseModel

from engine.sport import Division, Rules, Sport
from league.demo.clubs import club_coded
from league.demo.founding import ACTOR, register_club
from league.demo.timeline import first_date_of_a_short_season
from league.designs.services import enter_and_approve
from league.ledger.log import Origin
from league.rulesets.models import Ruleset
from league.rulesets.services import freeze_ruleset
from league.seasons.models import Lineup, Season
from league.seasons.services.lineups import Pick, submit_lineup
from league.standings.services import create_season
from league.teams.models import RobotIdentity, Team
from league.teams.services import register_robot

_FOLDER = files("league.demo") / "sports"


class Member(BaseModel):
    name: str
    build: dict[str, Any]
    # Used in turn, week by week.
    tactics: list[dict[str, Any]]
    description: str = ""
    picture: str = ""


class Squad(BaseModel):
    code: str
    robots: list[Member]


class _Entry(NamedTuple):
    team: Team
    robots: list[tuple[RobotIdentity, Member]]


def squads_of(sport: Sport) -> list[Squad]:
    text = (_FOLDER / f"{sport.key}.toml").read_text(encoding="utf-8")
    return [Squad.model_validate(each) for each in tomllib.loads(text)["teams"]]


def open_seasons(sport: Sport, today: date, *, coaches: bool) -> Iterator[Season]:
    """Every command has a key, so a rerun gives the same seasons."""
    rules = sport.shipped_rules(sport.default_ruleset)
    with transaction.atomic():
        ruleset = freeze_ruleset(sport, rules, origin=Origin(ACTOR, f"rules:{sport.key}"))
        entries = [_enter(squad, ruleset, rules) for squad in squads_of(sport)]
    for turn, division in enumerate(rules.divisions or [Division("", "")]):
        # Another order of entry gives another fixture list.
        entered = entries[turn:] + entries[:turn]
        yield _open_season(sport, ruleset, division, entered, today, coaches=coaches)


def _enter(squad: Squad, ruleset: Ruleset, rules: Rules) -> _Entry:
    team, robots = register_club(club_coded(squad.code)), []
    for member in squad.robots:
        origin = Origin(ACTOR, f"{ruleset.sport}:{squad.code}:{member.name}")
        robot = register_robot(team, member.name, ruleset, origin=origin)
        if rules.moderated:
            picture = (_FOLDER / "pictures" / member.picture).read_bytes()
            enter_and_approve(robot, ruleset, member.build, member.description, picture, origin=origin)
        robots.append((robot, member))
    return _Entry(team, robots)


# In one transaction, because a worker's sweep would lock a past fixture the moment that it could see it.
@transaction.atomic
def _open_season(
    sport: Sport, ruleset: Ruleset, division: Division, entries: list[_Entry], today: date, *, coaches: bool
) -> Season:
    rules = sport.shipped_rules(sport.default_ruleset)
    first_date = first_date_of_a_short_season(len(entries), today)
    before_it_began = datetime.combine(first_date - timedelta(weeks=1), time(), UTC)
    # Playoff lineups cannot be submitted yet. Where the last one does not stand, coaches see to them.
    coached = coaches and rules.customs.missing_lineup == "forfeit"
    settings: dict[str, object] = {
        "first_date": first_date,
        "legs": 1,
        "division": division.key,
        "coaches": coached,
        "missing_lineup": "forfeit" if coached else "last_legal",
    }
    season = create_season(
        " ".join(filter(None, (sport.name, division.label, str(first_date.year)))),
        ruleset,
        [each.team for each in entries],
        settings,
        as_of=before_it_began,
        origin=Origin(ACTOR, f"{sport.key}:{division.key}"),
    )
    if not Lineup.objects.filter(fixture__season=season).exists():
        _submit_lineups(season, rules, entries, before_it_began)
    return season


def _submit_lineups(season: Season, rules: Rules, entries: list[_Entry], as_of: datetime) -> None:
    fixtures = list(season.fixtures.select_related("season").order_by("id"))
    for team, robots in entries:
        fielded = [
            (robot, member)
            for robot, member in robots
            if rules.division_of(rules.read_build(member.build)) == season.terms.division
        ]
        for fixture in (each for each in fixtures if team.id in each.team_ids.values()):
            picks = [
                Pick(robot, member.build, member.tactics[fixture.week % len(member.tactics)])
                for robot, member in fielded
            ]
            submit_lineup(fixture, team, picks, as_of=as_of, origin=Origin(ACTOR))
