"""Single matches of each kind, for the tests of their pages and routes."""

from league.seasons.models import FixtureState
from league.teams.services import register_robot, register_team
from tests.league.histories import short_rounds
from tests.league.world import CLUBS


def played_match(world, teams="AB", ruleset=None):
    season = world.season(teams, legs=1, playoff_size=1, ruleset=ruleset)
    world.submit_all(season)
    world.play_next_week(season)
    return FixtureState.objects.get(pk=1)


def mirrored_final(world):
    """Not yet played. Twins draw their league match, and will stay level through all of overtime."""
    season = world.season([world.team(name, like=0) for name in "AB"], legs=1, ruleset=short_rounds())
    world.submit_all(season)
    world.play_next_week(season)
    return FixtureState.objects.get(stage="final")


def team_with(world, name, **looks):
    club, team = CLUBS[len(world.clubs)], register_team(name, **looks)
    for robot in club["robots"]:
        register_robot(team, robot, world.ruleset)
    world.clubs[team.id] = club
    return team
