from typing import TypeVar

from django.db.models import Model, QuerySet
from rest_framework.exceptions import NotFound

from league.seasons.models import FixtureState, Season
from league.teams.models import RobotIdentity, TeamProfile

Row = TypeVar("Row", bound=Model)


def find(rows: QuerySet[Row], kind: str, pk: int) -> Row:
    if row := rows.filter(pk=pk).first():
        return row
    raise NotFound(f"There is no {kind} {pk}.")


def find_season(pk: int) -> Season:
    return find(Season.objects.select_related("state", "table"), "season", pk)


def find_match(pk: int, *related: str) -> FixtureState:
    """`related` is fetched in the same query."""
    matches = FixtureState.objects.select_related(*related) if related else FixtureState.objects.all()
    return find(matches, "match", pk)


def find_team(pk: int) -> TeamProfile:
    return find(TeamProfile.objects.select_related("team"), "team", pk)


def find_robot(pk: int) -> RobotIdentity:
    return find(RobotIdentity.objects.select_related("team__profile"), "robot", pk)
