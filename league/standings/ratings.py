"""Keeps the ratings projection. Results count in the order of the schedule, not the order they came in."""

from collections.abc import Iterable

from league.competition.ratings import rating_change
from league.seasons.docket import Docket
from league.seasons.models import Season
from league.standings.models import Rating


def carried_ratings(sport: str, division: str, team_ids: Iterable[int]) -> dict[int, int]:
    """Of the teams that have one: from their latest season in the sport and division, as that stands now."""
    history = Rating.objects.filter(season__sport=sport, season__settings__division=division)
    latest = (history.filter(team_id=team_id).order_by("season_id", "week").last() for team_id in team_ids)
    return {rating.team_id: rating.value for rating in latest if rating}


def open_ratings(season: Season, recorded: dict[int, int]) -> None:
    """The entry's own figure counts only where there is no history to work it out from."""
    ratings = recorded | carried_ratings(season.sport, season.terms.division, recorded)
    Rating.objects.bulk_create(
        Rating(season=season, week=0, team_id=team_id, value=value) for team_id, value in ratings.items()
    )


def rate_from(week: int, docket: Docket) -> None:
    """Redo the ratings from this week on, as later weeks may have been played first."""
    season_id = docket.season.id
    ratings = Rating.objects.filter(season_id=season_id)
    current = dict(ratings.filter(week__lt=week).order_by("week").values_list("team_id", "value"))
    rows = []
    for item in docket.items.values():
        # A forfeit or an award says nothing of strength.
        if item.week >= week and item.stands_as_played and item.outcome:
            change = rating_change(current[item.a], current[item.b], item.outcome.winner)
            current[item.a] += change
            current[item.b] -= change
            rows += [
                Rating(season_id=season_id, week=item.week, team_id=team, value=current[team])
                for team in (item.a, item.b)
            ]
    ratings.filter(week__gte=week).delete()
    Rating.objects.bulk_create(rows)
