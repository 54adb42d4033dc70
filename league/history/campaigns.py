"""Teams' results over the years: season by season, against each rival, and all together."""

from typing import Any

from django.db.models import Count, F, Q, QuerySet, Sum, Window
from django.db.models.functions import Rank

from league.history.models import Campaign, Rivalry
from league.seasons.decisions import result_for
from league.seasons.fixture_lists import between
from league.seasons.models import FixtureState, SeasonState, Stage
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
        campaigns,
        update_conflicts=True,
        unique_fields=["team", "season"],
        update_fields=["name", *_FROM_THE_TABLE],
    )


def review(season_id: int) -> None:
    """After a ruling, which may take a team out of the table, the playoffs or the roll of champions."""
    campaigns = Campaign.objects.filter(season_id=season_id)
    campaigns.update(
        **dict.fromkeys((*_TALLIES, "points"), 0), rank=None, reached=Stage.LEAGUE, champion=False
    )
    copy_table(season_id)
    ties = FixtureState.objects.filter(season_id=season_id, dropped=False).exclude(stage=Stage.LEAGUE)
    for tie in ties.order_by("week"):
        campaigns.filter(team_id__in=(tie.team_a_id, tie.team_b_id)).update(reached=tie.stage)
    if champion := SeasonState.objects.get(pk=season_id).champion_id:
        campaigns.filter(team_id=champion).update(champion=True)


def count_meetings(sport: str, one: int, other: int) -> None:
    rivalries = {
        team: Rivalry(sport=sport, team_id=team, rival_id=rival)
        for team, rival in ((one, other), (other, one))
    }
    meetings = between(one, other).filter(season__sport=sport, decided_by__isnull=False)
    # The database adds them up, so a long rivalry costs hardly more than a short one.
    alike = meetings.values_list("team_a", "team_b", "winner", "decided_by")
    for a, b, winner, decided_by, count, score_a, score_b in alike.annotate(
        n=Count("pk"), for_a=Sum("score_a"), for_b=Sum("score_b")
    ):
        for side, team, scored, conceded in (("A", a, score_a, score_b), ("B", b, score_b, score_a)):
            rivalry, result = rivalries[team], result_for(side, winner, decided_by)
            rivalry.played += count
            rivalry.won += count * (result == "W")
            rivalry.drawn += count * (result == "D")
            rivalry.lost += count * (result == "L")
            rivalry.scored += scored
            rivalry.conceded += conceded
    Rivalry.objects.bulk_create(
        rivalries.values(),
        update_conflicts=True,
        unique_fields=["team", "sport", "rival"],
        update_fields=_TALLIES,
    )


def campaigns_of(team_id: int, sport: str) -> QuerySet[Campaign]:
    """Latest first."""
    campaigns = Campaign.objects.filter(team_id=team_id, season__sport=sport)
    return campaigns.select_related("season__state").defer("season__settings").order_by("-season_id")


def rivalries_of(team_id: int, sport: str) -> QuerySet[Rivalry]:
    rivalries = Rivalry.objects.filter(team_id=team_id, sport=sport, played__gt=0)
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
