from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from league.history.models import Campaign
from league.seasons.models import FixtureState, Stage, Viewpoint


class Crown(NamedTuple):
    """A season without playoffs has no final."""

    campaign: Campaign
    final: Viewpoint | None


def champions_of(sport: str) -> QuerySet[Campaign]:
    """Latest first."""
    winners = Campaign.objects.filter(season__sport=sport, champion=True)
    return winners.select_related("season").defer("season__settings").order_by("-season_id")


def with_finals(champions: Sequence[Campaign]) -> list[Crown]:
    found = FixtureState.objects.filter(
        season_id__in=[each.season_id for each in champions], stage=Stage.FINAL, decided_by__isnull=False
    )
    finals = {final.season_id: final for final in found}
    return [
        Crown(each, finals[each.season_id].seen_by_team(each.team_id) if each.season_id in finals else None)
        for each in champions
    ]
