from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from league.competition.table import MEASURE_LABELS
from league.seasons.models import FixtureState, Season, SeasonStatus


@require_safe
def season_page(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """Without an ID, the latest season that has a champion, or else the latest."""
    seasons = Season.objects.select_related("state", "table").order_by("id")
    if pk is not None:
        season = get_object_or_404(seasons, pk=pk)
    elif latest := seasons.filter(state__status=SeasonStatus.FINISHED).last() or seasons.last():
        season = latest
    else:
        return render(request, "empty.html")

    matches = FixtureState.objects.filter(season=season)
    context = {
        "season": season,
        "seasons": Season.objects.order_by("id").values("id", "name"),
        "rows": [row | {"tiebreak": MEASURE_LABELS.get(row["decided_by"])} for row in season.table.rows],
        "results": matches.filter(decided_by__isnull=False).order_by("-week", "pk"),
        "fixtures": matches.filter(decided_by__isnull=True).order_by("week", "pk"),
        "fictional": season.teams.filter(team__fictional=True).exists(),
    }
    return render(request, "season.html", context)
