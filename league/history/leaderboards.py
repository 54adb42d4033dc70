"""Teams and robots ranked by any statistic, over a season or all time."""

from typing import Any

from django.db.models import BigIntegerField, F, OuterRef, QuerySet, Subquery, Window
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Rank

from engine.sport import Sport
from league.history.models import ALL_TIME, Campaign, RobotTotals, TeamTotals

HOLDERS = ("robots", "teams")
MATCHES = "matches"


def sort_keys(sport: Sport) -> list[str]:
    return [MATCHES, *(statistic.key for statistic in sport.statistics)]


def leaderboard(
    sport: Sport, period: int, holders: str, key: str, *, lowest_first: bool = False
) -> QuerySet[Any]:
    """Rows have a `place`, shared by equals, and a `team_name` as it was in that season or is today."""
    totals: QuerySet[Any] = TeamTotals.objects.all()
    if holders == "robots":
        totals = RobotTotals.objects.select_related("robot")
    value = F(MATCHES) if key == MATCHES else Cast(KT(f"statistics__{key}"), BigIntegerField())
    order = value.asc() if lowest_first else value.desc()
    then = Campaign.objects.filter(season_id=period, team_id=OuterRef("team_id")).values("name")
    ranked: QuerySet[Any] = (
        totals.filter(sport=sport.key, period=period)
        .annotate(team_name=F("team__profile__name") if period == ALL_TIME else Subquery(then))
        .annotate(place=Window(Rank(), order_by=order))
        .order_by(order, "pk")
    )
    return ranked
