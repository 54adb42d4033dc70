"""Teams' results over the years: season by season, against each rival, and all together."""

from typing import Any

from django.db.models import Count, F, Q, QuerySet, Sum, Window
from django.db.models.functions import Rank

from engine.sport import SIDES
from league.history.models import Campaign, Rivalry
from league.seasons.models import FixtureState, Stage
from league.standings.models import LiveTable

_TALLIES = ("played", "won", "drawn", "lost", "scored", "conceded")
_FROM_THE_TABLE = (*_TALLIES, "rank", "points")


def copy_table(season_id: int) -> None:
    campaigns = (
        Campaign(
            season_id=season_id,
            team_id=row["team_id"],
            name=row["team"],
            **{field: row[field] for field in _FROM_THE_TABLE},
        )
        for row in LiveTable.objects.get(pk=season_id).rows
    )
    Campaign.objects.bulk_create(
        campaigns, update_conflicts=True, unique_fields=["team", "season"], update_fields=_FROM_THE_TABLE
    )


def add_meeting(match: FixtureState) -> None:
    sport, teams = match.season.sport, (match.team_a_id, match.team_b_id)
    known = {
        each.team_id: each for each in Rivalry.objects.filter(sport=sport, team__in=teams, rival__in=teams)
    }
    for own in map(match.seen_by, SIDES):
        rivalry = known.setdefault(
            own.team_id, Rivalry(sport=sport, team_id=own.team_id, rival_id=own.rival_id)
        )
        rivalry.played += 1
        rivalry.won += own.result == "W"
        rivalry.drawn += own.result == "D"
        rivalry.lost += own.result == "L"
        rivalry.scored += own.scored or 0
        rivalry.conceded += own.conceded or 0
    Rivalry.objects.bulk_create(
        known.values(),
        update_conflicts=True,
        unique_fields=["team", "sport", "rival"],
        update_fields=_TALLIES,
    )


def campaigns_of(team_id: int, sport: str) -> QuerySet[Campaign]:
    """Latest first."""
    campaigns = Campaign.objects.filter(team_id=team_id, season__sport=sport)
    return campaigns.select_related("season__state").defer("season__settings").order_by("-season_id")


def rivalries_of(team_id: int, sport: str) -> QuerySet[Rivalry]:
    rivalries = Rivalry.objects.filter(team_id=team_id, sport=sport)
    return rivalries.select_related("rival__profile").order_by("rival__profile__name_key")


def all_time_table(sport: str) -> QuerySet[Any]:
    """The seasons' league tables added up, under today's names. Playoffs show only as finals and titles."""
    totals = {f"total_{field}": Sum(field) for field in (*_TALLIES, "points")}
    order = ("-total_points", "-total_difference", "-total_scored")
    return (
        Campaign.objects.filter(season__sport=sport)
        .values("team_id", current_name=F("team__profile__name"))
        .annotate(
            **totals,
            total_difference=F("total_scored") - F("total_conceded"),
            seasons=Count("season"),
            finals=Count("season", filter=Q(reached=Stage.FINAL)),
            titles=Count("season", filter=Q(champion=True)),
        )
        .annotate(place=Window(Rank(), order_by=order))
        .order_by(*order, "team_id")
    )
